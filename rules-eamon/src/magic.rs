//! Blast, Heal, Speed and Power, and the fatigue of casting them.

use grond_core::stats::{Afflict, Cure, Healed, Status, StatusBegan, StatusEnded, Statuses};

use crate::combat::roll;
use crate::prelude::*;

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
        let heal_offers = |world: &World, offers: &mut Offers| {
            offers.add("");
            Aim::offer(world, offers);
        };
        let verb = |which: EamonSpell, help| {
            Verb::new(NAMES[which as usize].as_str(), check(which)).help(help)
        };
        let blast = verb(EamonSpell::Blast, "Cast Blast: 2d5 damage, through any armour.");
        let heal = verb(EamonSpell::Heal, "Cast Heal: 1d12 health, for you or another.");
        rules
            .verb(blast.taking("TARGET", Aim::offer))
            .verb(heal.taking("[WHO]", heal_offers))
            .verb(verb(EamonSpell::Speed, "Cast Speed: double agility for 11 to 20 turns."))
            .verb(verb(EamonSpell::Power, "Cast Power, and see what happens."))
            .alias("b", Action::new("blast"))
            .alias("h", Action::new("heal"))
            .key('B', Command::Target(Action::new("blast")))
            .key('H', Command::Act(Action::new("heal")))
            .key('F', Command::Act(Action::new("speed")))
            .key('O', Command::Act(Action::new("power")));
        rules.resource::<Fatigue>().resolve(cast).resolve(take_effect);
        rules.after(recover).after(slow_down).after(school).draw(2, draw);
        rules.watch(CAST, attempt, |_, _| {});
        let works = |it: &SpellWorks| Some(TriggerEvent::new(NAMES[it.which as usize], it.target));
        NAMES.into_iter().for_each(|name| _ = rules.watch(name, works, |_, _| {}));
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
        let mut selves = ["", "me", "self", "myself"].into_iter();
        let is_self = which != EamonSpell::Blast
            && selves.any(|me| action.operand().eq_ignore_ascii_case(me));
        let aim = if is_self { Aim::Caster } else { Aim::read(world, action)? };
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

fn cast(InMut(cast): InMut<Cast>, world: &mut Context) {
    let (caster, which) = (cast.caster, EamonSpell::of(cast.spell));
    let stats = world.read::<Stats>(caster).filter(|_| caster == Id::PLAYER);
    let own = stats.map(|stats| world.resource::<Fatigue>().ability(which as usize, stats));
    let ability = own.unwrap_or(UNSCHOOLED);
    let left = match casting(world.dice(DICE).die(100), ability) {
        Casting::Works => {
            cast.worked = true;
            let target = cast.aim.target(world.space(), caster);
            world.raise(SpellWorks { caster, which, target });
            tired(ability)
        }
        Casting::Overloads if own.is_some() => {
            let words = "The spell roars through your mind, and is gone until you are home again.";
            world.say("overload", words);
            0
        }
        _ => {
            world.log(Notice::new("fizzle", "{A's} spell fizzles.").of(caster));
            return;
        }
    };
    if own.is_some() {
        world.resource_mut::<Fatigue>().0[which as usize] = Some(left);
    }
}

fn take_effect(InMut(works): InMut<SpellWorks>, world: &mut Context) {
    let (caster, dice) = (works.caster, world.dice(DICE));
    match (works.which, works.target) {
        (EamonSpell::Blast, Some(target)) => {
            let damage = roll(2, 5, dice);
            let blast = Notice::new("blast", "{A's} Blast strikes {b} for {n}!");
            world.log(blast.of(caster).and(target).amount(damage));
            world.raise(Damage::new(target, Pool::HEALTH, damage).by(caster));
        }
        (EamonSpell::Heal, Some(target)) => {
            let points = dice.die(12);
            world.log(Notice::new("heal", "{A's} wounds begin to close.").of(target));
            world.raise(Heal::new(target, Pool::HEALTH, points));
        }
        (EamonSpell::Blast | EamonSpell::Heal, None) => {
            world.say("stray", "The spell finds nobody.")
        }
        (EamonSpell::Speed, _) => speed_up(world, caster),
        (EamonSpell::Power, _) if dice.die(100) > 50 => {
            world.say("boom", "A huge boom rolls away into the distance.");
        }
        (EamonSpell::Power, _) => {
            let fortune = *dice.pick(&FORTUNES).unwrap_or(&FORTUNES[0]);
            world.say("fortune", fortune);
        }
    }
}

/// Casting Speed again adds time, and no more agility.
fn speed_up(world: &mut Context, caster: Id) {
    let until = world.read::<Statuses>(caster).and_then(|statuses| statuses.get(SPEED)?.until);
    let left = u32::try_from(until.unwrap_or(0).saturating_sub(world.turn())).unwrap_or(u32::MAX);
    let turns = left.saturating_add(11 + world.dice(DICE).below(10));
    world.edit(caster, |stats: &mut Stats| {
        stats.modify(Stat::AGILITY, stats.base(Stat::AGILITY).unwrap_or(0), SPEED.key());
    });
    world.raise(Afflict::new(caster, SPEED).lasting(turns));
    world.log(Notice::new("speed", "The world slows down around {a}.").of(caster));
}

fn recover(_: InMut<TurnPassed>, world: &mut Context) {
    let Fatigue(abilities) = *world.resource();
    for (spell, ability) in abilities.into_iter().enumerate() {
        let Some(ability) = ability else { continue };
        let permanent = world.stat(Id::PLAYER, SPELLS[spell]);
        let ability = Some(rested(ability, permanent)).filter(|ability| *ability < permanent);
        world.resource_mut::<Fatigue>().0[spell] = ability;
    }
}

fn slow_down(InMut(cure): InMut<Cure>, world: &mut Context) {
    if cure.status == SPEED {
        world.log(Notice::new("slow", "{A's} Speed wears off.").of(cure.target));
    }
}

/// Eamon's own world says which spells the character knows. In another, they know all four.
fn school(InMut(new): InMut<Introduce>, world: &mut Context) {
    if let (Id::PLAYER, Some(stats)) = (new.thing, world.write::<Stats>(new.thing)) {
        for spell in SPELLS {
            stats.set(spell, stats.base(spell).unwrap_or(UNSCHOOLED));
        }
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let Some(stats) = world.read::<Stats>(Id::PLAYER) else { return };
    for (spell, key) in ["blast", "heal", "speed", "power"].into_iter().enumerate() {
        if let permanent @ 1.. = stats.get(SPELLS[spell]) {
            let ability = world.resource::<Fatigue>().ability(spell, stats);
            let mut field = Field::number(key, SPELL_NAMES[spell], ability);
            field.max = Some(permanent.into());
            scene.status.push(field);
        }
    }
}
