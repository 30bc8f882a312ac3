//! The `invoke` command: a mindcrafter's powers, or a necromancer's commands.

use grond_core::dungeon::{Course, Projectile};
use grond_core::notice::Told;
use grond_core::stats::Modify;
use grond_core::turns::Timer;

use super::casting::{self, Chant};
use super::mindcraft::{self, Mind, Power};
use super::{DICE, necromancy, spellbook};
use crate::content::{Effect, Family, Shape};
use crate::ground::{self, AlterTile, TileChange};
use crate::harm::{self, Hurt, Origin, Toward};
use crate::offence;
use crate::orders;
use crate::prelude::*;
use crate::{effects, skills};

const YOU: Id = Id::PLAYER;
/// The timer that takes the price of the continuous powers.
const UPKEEP: Key = Key::new("adom.upkeep");
const EYES: Key = Key::new("adom.eyes");
/// The hit points that Regeneration gives back each turn.
const REGENERATION: i32 = 3;

/// The continuous powers that are at work.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Trance {
    /// What Mental Shield adds to DV and PV.
    shield: Option<(i32, i32)>,
    regenerates: bool,
}
saved!(Trance = "trance");

pub(super) fn is_sustained(world: &Context, power: Power) -> bool {
    world.get_resource::<Trance>().is_some_and(|trance| match power {
        Power::MentalShield => trance.shield.is_some(),
        Power::Regeneration => trance.regenerates,
        _ => false,
    })
}

enum Invocation {
    Power(Chant),
    Command(orders::Order),
}

/// Its resolver takes the invocation out, to raise it.
struct Invoke(Option<Invocation>);
intents!(Invoke);

fn check_invoke(words: &mut Words) -> Result<Invoke, Halt> {
    let world = words.world;
    if !world.has(YOU, Trait::Mindcraft) && world.has(YOU, Trait::Necromancer) {
        return necromancy::check_command(words)
            .map(|order| Invoke(Some(Invocation::Command(order))));
    }
    let is_offered = |power: &Power| *power != Power::TeleportControl || words.peek().is_some();
    let powers: Vec<_> =
        mindcraft::awakened(world).filter(is_offered).map(|it| (it, it.name())).collect();
    let is_beyond =
        |power: Power| power.cost() > spellbook::power(world) && !is_sustained(world, power);
    let power =
        casting::choose(words, "Use which power?", "You have no class power.", &powers, |it| {
            (it.row(world), if is_beyond(it) { Colour::LightRed } else { Colour::Plain })
        })?;
    if power == Power::TeleportControl {
        return Err("That power is always at work.".into());
    }
    if is_beyond(power) {
        return Err(format!(
            "You are at a loss: {power} needs {} power. Rest to regain it.",
            power.cost()
        )
        .into());
    }
    let shape = power.shape(Mind::of(world));
    let toward = words.aim_along(power.course(Course::as_known(world)), shape, true)?;
    let chant = Chant::new(casting::POWER, power as usize, toward, shape != Shape::Caster);
    Ok(Invoke(Some(Invocation::Power(chant))))
}

fn invoke(InMut(Invoke(it)): InMut<Invoke>, world: &mut Context) {
    match it.take() {
        Some(Invocation::Power(chant)) => world.raise(chant),
        Some(Invocation::Command(order)) => world.raise(order),
        None => {}
    }
}

/// Uses a power, and says whether it worked.
pub(super) fn exert(world: &mut Context, power: Power, toward: Toward) -> bool {
    if power.is_continuous() {
        sustain(world, power, !is_sustained(world, power));
        return true;
    }
    if power.cost() > spellbook::power(world) {
        return false;
    }
    world.log(Told::new(format!("You invoke {power}.")));
    world.raise(Spend::new(YOU, Pool::POWER, power.cost()));
    skills::practise(world, Skill::Concentration);
    let mind = Mind::of(world);
    match power {
        Power::EyesOfTheMind => {
            world.raise(Modify::new(
                YOU,
                Stat::SENSE,
                mind.sense(),
                EYES,
                20 + mind.level.unsigned_abs(),
            ));
        }
        Power::TeleportSelf => harm::apply_effect(world, YOU, &[Effect::Teleport], Origin::by(YOU)),
        _ => {
            let reach = power.course(Course::of(world)).reach(power.shape(mind), YOU, toward);
            Projectile::log(world, Projectile::SPARK, &reach.path, &reach.tiles);
            if matches!(power, Power::TelekineticBlast | Power::GreaterTelekineticBlast) {
                reach.tiles.into_iter().for_each(|pos| shove(world, power, mind, pos));
            } else if reach.actors.is_empty() {
                world.say("wasted", "You touch no mind.");
            } else {
                reach.actors.into_iter().for_each(|target| assail(world, power, mind, target));
            }
        }
    }
    true
}

/// One mind is reached. A construct has none, and that of the undead turns the power back.
fn assail(world: &mut Context, power: Power, mind: Mind, target: Id) {
    let damage = power.damage(mind).map(|blows| blows.roll(world.dice(DICE)));
    match world.species(target).map(|species| species.family) {
        Some(Family::Construct) => {
            world.log(Notice::new("mindless", "{A} has no mind to touch.").of(target));
            return;
        }
        Some(Family::Undead) => {
            world.say("backlash", "A dead mind lashes back at you!");
            let sides = 3 + world.level(target);
            let amount = damage.unwrap_or_else(|| world.dice(DICE).die(sides));
            return world.raise(Hurt::because(
                YOU,
                amount,
                Element::Magic,
                "a backlash from the undead",
            ));
        }
        _ => offence::take_offence(world, target, YOU),
    }
    match damage {
        Some(amount) => world.raise(Hurt {
            target,
            amount,
            element: Element::Magic,
            source: Some(YOU),
            cause: None,
        }),
        None if effects::resists(world, target, YOU) => {}
        None if power == Power::TeleportOther => {
            harm::apply_effect(world, target, &[Effect::Teleport], Origin::by(YOU))
        }
        None => {
            let turns = 2 + mind.willpower / 5 + world.dice(DICE).die(4);
            harm::afflict(world, target, Condition::Confused, turns);
        }
    }
}

/// Telekinesis reaches a tile. PV stops it, and it needs no mind to work on. It may shatter a door,
/// and the greater blast cracks stone.
fn shove(world: &mut Context, power: Power, mind: Mind, pos: Pos) {
    let is_door = ground::fixture_at(world, pos).is_some_and(|(_, it)| it == Fixture::Door);
    let is_ball = power == Power::GreaterTelekineticBlast;
    if let Some(target) = world.actor_at(pos).filter(|id| *id != YOU) {
        let amount = power.damage(mind).map_or(0, |blows| blows.roll(world.dice(DICE)));
        offence::take_offence(world, target, YOU);
        let element = Element::Force;
        world.raise(Hurt { target, amount, element, source: Some(YOU), cause: None });
    } else if is_door && (is_ball || !world.tile(pos).is_walkable()) {
        if world.dice(DICE).percent(50 + mind.willpower) {
            world.raise(AlterTile { pos, labour: TileChange::Shatter });
        }
    } else if is_ball && world.tile(pos) == Tile::Wall && world.dice(DICE).percent(mind.willpower) {
        world.raise(AlterTile { pos, labour: TileChange::Dig });
    }
}

/// Starts or ends a continuous power.
fn sustain(world: &mut Context, power: Power, on: bool) {
    let shield = Mind::of(world).shield();
    let mut trance = world.resource_mut::<Trance>();
    match power {
        Power::MentalShield => trance.shield = on.then_some(shield),
        _ => trance.regenerates = on,
    }
    world.log(Told::new(format!("You {} {power}.", if on { "take up" } else { "let go of" })));
    let mut turns = world.resource_mut::<Turns>();
    turns.cancel_timer(Timer::new(UPKEEP, YOU));
    turns.set_timer(1, Timer::new(UPKEEP, YOU));
    world.raise(Refresh::default());
}

fn upkeep(InMut(timer): InMut<Timer>, world: &mut Context) {
    if timer.name != UPKEEP || *world.resource::<Trance>() == Trance::default() {
        return;
    }
    world.resource_mut::<Turns>().set_timer(1, *timer);
    let mut left = spellbook::power(world);
    for power in [Power::MentalShield, Power::Regeneration] {
        if is_sustained(world, power) && left < power.cost() {
            sustain(world, power, false);
        } else if is_sustained(world, power) {
            left -= power.cost();
            world.raise(Spend::new(YOU, Pool::POWER, power.cost()));
        }
    }
    let (Trance { shield, regenerates }, due) =
        (world.resource::<Trance>().clone(), Mind::of(world).shield());
    if regenerates {
        world.raise(Heal::new(YOU, Pool::HEALTH, REGENERATION));
    }
    if shield.is_some_and(|shield| shield != due) {
        world.resource_mut::<Trance>().shield = Some(due);
        world.raise(Refresh::default());
    }
}

fn add_boons(InMut(Refresh(modifiers)): InMut<Refresh>, trance: Res<Trance>) {
    if modifiers.traits.has(Trait::Mindcraft) {
        modifiers.traits.insert(Trait::TeleportControl);
    }
    if let Some((dv, pv)) = trance.shield {
        modifiers.add(Bonus::Dv, dv);
        modifiers.add(Bonus::Pv, pv);
    }
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Use your class power: mindcraft, or a command to your slaves.";
    rules.command("invoke", "POWER, TARGET", help, check_invoke).resolve(invoke);
    rules.resource::<Trance>().after(upkeep).handler(Phase::Before, 1, add_boons);
}
