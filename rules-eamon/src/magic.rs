//! Blast, Heal, Speed and Power, and the fatigue of casting them.

use grond_adventure::triggers::{Subject, TriggerEvent};
use grond_core::prelude::*;
use grond_core::stats::{Afflict, Cure, Healed, Status, StatusBegan, StatusEnded, Statuses};
use serde::{Deserialize, Serialize};

use crate::abilities::{SPELL_NAMES, SPELLS};
use crate::combat::roll;

const DICE: Key = Key::new("eamon.magic");
const SPEED: Status = Status::new("speed");
/// The spells' names, as verbs, as [`Spell::Named`] and as hooks.
pub(crate) const NAMES: [Key; 4] =
    [Key::new("blast"), Key::new("heal"), Key::new("speed"), Key::new("power")];
/// The hook for any attempt to cast.
const CAST: Key = Key::new("cast");
/// The ability of a monster, and of a character from another game's world.
const UNSCHOOLED: i32 = 60;

const FORTUNES: [&str; 4] = [
    "A slip of paper flutters down. It reads: \"You will meet a tall, dark corridor.\"",
    "A slip of paper flutters down. It reads: \"He who hesitates is lunch.\"",
    "A slip of paper flutters down. It reads: \"Your lucky number is 1d100.\"",
    "A slip of paper flutters down. It reads: \"That door was not there to be admired.\"",
];

/// Eamon's magic.
#[derive(Clone, Copy, Debug, Default)]
pub struct EamonMagic;

impl Plugin for EamonMagic {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Magic
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.event::<Healed>().event::<StatusBegan>().event::<StatusEnded>();
        let heal_offers = |world: &World, offers: &mut grond_core::actions::Offers| {
            offers.add("");
            Aim::offer(world, offers);
        };
        rules
            .verb(
                Verb::new("blast", check(EamonSpell::Blast))
                    .taking("TARGET", Aim::offer)
                    .help("Cast Blast: 2d5 damage, through any armour."),
            )
            .verb(
                Verb::new("heal", check(EamonSpell::Heal))
                    .taking("[WHO]", heal_offers)
                    .help("Cast Heal: 1d12 health, for you or another."),
            )
            .verb(
                Verb::new("speed", check(EamonSpell::Speed))
                    .help("Cast Speed: double agility for 11 to 20 turns."),
            )
            .verb(
                Verb::new("power", check(EamonSpell::Power))
                    .help("Cast Power, and see what happens."),
            )
            .alias("b", Action::new("blast"))
            .alias("h", Action::new("heal"))
            .key('B', Command::Target(Action::new("blast")))
            .key('H', Command::Act(Action::new("heal")))
            .key('F', Command::Act(Action::new("speed")))
            .key('O', Command::Act(Action::new("power")));
        rules
            .resource::<Fatigue>()
            .resolve(cast)
            .resolve(take_effect)
            .after(recover)
            .after(slow_down)
            .after(school)
            .draw(2, draw);
        rules.watch(CAST, attempt, |_, _| {});
        for name in NAMES {
            rules.watch(
                name,
                |works: &SpellWorks| {
                    Some(TriggerEvent::new(NAMES[works.which as usize], works.target))
                },
                |_, _| {},
            );
        }
        rules.invariant("Speed's agility lasts as long as Speed", |world| {
            let is_sped =
                world.read::<Statuses>(Id::PLAYER).is_some_and(|it| it.get(SPEED).is_some());
            let modifiers = world.read::<Stats>(Id::PLAYER).map_or(&[][..], Stats::modifiers);
            match modifiers.iter().any(|modifier| modifier.source == SPEED.key()) == is_sped {
                true => Ok(()),
                false => Err(format!("Speed is on: {is_sped}; the modifiers are {modifiers:?}")),
            }
        });
        Ok(())
    }
}

/// What comes of trying a spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Casting {
    /// It works.
    Works,
    /// It does not.
    Fails,
    /// It does not, and will not again on this adventure.
    Overloads,
}

/// What a d100 `roll` makes of a spell at that current ability.
pub const fn casting(roll: i32, ability: i32) -> Casting {
    match roll {
        ..=4 => Casting::Works,
        95..=99 => Casting::Fails,
        100.. => Casting::Overloads,
        _ if roll <= ability => Casting::Works,
        _ => Casting::Fails,
    }
}

/// The current ability after a spell has worked: half, plus 1.
pub const fn tired(ability: i32) -> i32 {
    ability / 2 + 1
}

/// The current ability a turn later: a tenth more and at least 1, up to the permanent ability.
/// An overloaded spell stays at 0.
pub fn rested(ability: i32, permanent: i32) -> i32 {
    if ability <= 0 { 0 } else { ability.saturating_add((ability / 10).max(1)).min(permanent) }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EamonSpell {
    Blast,
    Heal,
    Speed,
    Power,
}

impl EamonSpell {
    /// Blast is what Eamon has that harms.
    fn of(spell: Spell) -> Self {
        let named = |which: &Self| spell == Spell::Named(NAMES[*which as usize]);
        [Self::Heal, Self::Speed, Self::Power].into_iter().find(named).unwrap_or(Self::Blast)
    }
}

/// The player's current ability with each spell, where it is below the permanent one.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Fatigue([Option<i32>; 4]);

impl Fatigue {
    fn ability(&self, spell: usize, stats: &Stats) -> i32 {
        self.0[spell].unwrap_or_else(|| stats.get(SPELLS[spell]))
    }
}

impl Saved for Fatigue {
    const NAME: &'static str = "eamon.fatigue";
}

/// A spell has been cast well.
struct SpellWorks {
    caster: Id,
    which: EamonSpell,
    target: Option<Id>,
}

impl Intent for SpellWorks {}

fn check(which: EamonSpell) -> impl Fn(&World, &Action) -> Result<Cast, Refusal> {
    move |world, action| {
        let stats =
            world.read::<Stats>(Id::PLAYER).filter(|stats| stats.get(SPELLS[which as usize]) > 0);
        let stats = stats.ok_or(Refusal::new("You do not know that spell."))?;
        if world.resource::<Fatigue>().ability(which as usize, stats) <= 0 {
            return Err(Refusal::new("That spell is burned out until you are home again."));
        }
        let aim = match (which, action.operand()) {
            (EamonSpell::Blast, _) => Aim::read(world, action)?,
            (_, words)
                if ["", "me", "self", "myself"].iter().any(|me| words.eq_ignore_ascii_case(me)) =>
            {
                Aim::Caster
            }
            _ => Aim::read(world, action)?,
        };
        let cast = Cast::new(Id::PLAYER, Spell::Named(NAMES[which as usize]), aim);
        match (which, aim) {
            (EamonSpell::Blast, _) => Ok(cast.hostile()),
            (_, Aim::At(thing)) if world.read::<Actor>(thing).is_none() => {
                Err(Refusal::new("Only the living can be healed."))
            }
            _ => Ok(cast),
        }
    }
}

fn attempt(cast: &Cast) -> Option<TriggerEvent> {
    let spell = Subject::words(NAMES[EamonSpell::of(cast.spell) as usize].as_str());
    (cast.caster == Id::PLAYER).then(|| TriggerEvent::new(CAST, spell))
}

fn cast(
    InMut(cast): InMut<Cast>,
    (stats, spatial): (Lookup<&Stats>, Spatial),
    (mut fatigue, mut streams): (ResMut<Fatigue>, ResMut<Streams>),
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) {
    let (caster, which) = (cast.caster, EamonSpell::of(cast.spell));
    let own = stats.get(caster).ok().filter(|_| caster == Id::PLAYER);
    let ability = own.map_or(UNSCHOOLED, |stats| fatigue.ability(which as usize, stats));
    let result = casting(streams.get(DICE).die(100), ability);
    let left = match result {
        Casting::Works => {
            cast.worked = true;
            intents.raise(SpellWorks {
                caster,
                which,
                target: cast.aim.target(spatial.space(), caster),
            });
            tired(ability)
        }
        Casting::Overloads if own.is_some() => {
            events.log(Notice::new(
                "overload",
                "The spell roars through your mind, and is gone until you are home again.",
            ));
            0
        }
        _ => {
            events.log(Notice::new("fizzle", "{A's} spell fizzles.").of(caster));
            return;
        }
    };
    if own.is_some() {
        fatigue.0[which as usize] = Some(left);
    }
}

fn take_effect(
    InMut(&mut SpellWorks { caster, which, target }): InMut<SpellWorks>,
    (mut actors, turns): (Lookup<(&mut Stats, Option<&Statuses>)>, Res<Turns>),
    mut streams: ResMut<Streams>,
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) -> Result {
    let dice = streams.get(DICE);
    match (which, target) {
        (EamonSpell::Blast, Some(target)) => {
            let damage = roll(2, 5, dice);
            events.log(
                Notice::new("blast", "{A's} Blast strikes {b} for {n}!")
                    .of(caster)
                    .and(target)
                    .amount(damage),
            );
            intents.raise(Damage::new(target, Pool::HEALTH, damage).by(caster));
        }
        (EamonSpell::Heal, Some(target)) => {
            events.log(Notice::new("heal", "{A's} wounds begin to close.").of(target));
            intents.raise(Heal::new(target, Pool::HEALTH, dice.die(12)));
        }
        (EamonSpell::Blast | EamonSpell::Heal, None) => {
            _ = events.log(Notice::new("stray", "The spell finds nobody."))
        }
        (EamonSpell::Speed, _) => {
            // Casting it again adds time, and no more agility.
            let (mut stats, statuses) = actors.get_mut(caster)?;
            let until = statuses.and_then(|statuses| statuses.get(SPEED)?.until);
            let left =
                u32::try_from(until.unwrap_or(0).saturating_sub(turns.turn())).unwrap_or(u32::MAX);
            let agility = stats.base(Stat::AGILITY).unwrap_or(0);
            stats.modify(Stat::AGILITY, agility, SPEED.key());
            intents.raise(
                Afflict::new(caster, SPEED).lasting(left.saturating_add(10 + dice.below(10) + 1)),
            );
            events.log(Notice::new("speed", "The world slows down around {a}.").of(caster));
        }
        (EamonSpell::Power, _) if dice.die(100) > 50 => {
            _ = events.log(Notice::new("boom", "A huge boom rolls away into the distance."))
        }
        (EamonSpell::Power, _) => {
            _ = events.log(Notice::new("fortune", dice.pick(&FORTUNES).unwrap_or(&FORTUNES[0])))
        }
    }
    Ok(())
}

fn recover(_: InMut<TurnPassed>, stats: Lookup<&Stats>, mut fatigue: ResMut<Fatigue>) {
    let Ok(stats) = stats.get(Id::PLAYER) else { return };
    for (current, spell) in fatigue.0.iter_mut().zip(SPELLS) {
        let permanent = stats.get(spell);
        *current = current
            .map(|ability| rested(ability, permanent))
            .filter(|ability| *ability < permanent);
    }
}

fn slow_down(InMut(cure): InMut<Cure>, mut events: ResMut<Events>) {
    if cure.status == SPEED {
        events.log(Notice::new("slow", "{A's} Speed wears off.").of(cure.target));
    }
}

/// Eamon's own world says which spells the character knows. In another, they know all four.
fn school(InMut(new): InMut<Introduce>, mut stats: Lookup<&mut Stats>) {
    if let (Id::PLAYER, Ok(mut stats)) = (new.thing, stats.get_mut(new.thing)) {
        for spell in SPELLS {
            let ability = stats.base(spell).unwrap_or(UNSCHOOLED);
            stats.set(spell, ability);
        }
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let Some(stats) = world.read::<Stats>(Id::PLAYER) else { return };
    for (spell, key) in ["blast", "heal", "speed", "power"].into_iter().enumerate() {
        if let permanent @ 1.. = stats.get(SPELLS[spell]) {
            let mut field = Field::number(
                key,
                SPELL_NAMES[spell],
                world.resource::<Fatigue>().ability(spell, stats),
            );
            field.max = Some(permanent.into());
            scene.status.push(field);
        }
    }
}
