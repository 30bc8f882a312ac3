//! Speed, Heal, Blast and Power, each of which is half as sure after every time that it works.

pub(crate) mod powers;

pub use powers::Power;

use self::powers::Invoke;
use crate::prelude::*;

const DICE: Key = Key::new("imagery.magic");
/// The hook for any attempt to cast.
const CAST: Key = Key::new("cast");

/// The ability with a spell that is bought, or restored at home. Line 4610.
pub const FULL_ABILITY: i32 = 100;
/// The ability of a monster from another game's world. Imagery!'s own cast nothing.
const MONSTER_ABILITY: i32 = 50;

/// Imagery!'s magic.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImageryMagic;

impl Plugin for ImageryMagic {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Magic
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        for spell in ImagerySpell::ALL {
            let verb =
                Verb::new(spell.key().as_str(), move |world, action| check(world, action, spell));
            let offer = move |world: &World, offers: &mut Offers| offer(world, offers, spell);
            let (key, help) = match spell {
                ImagerySpell::Speed => ('F', "Cast Speed: double dexterity for up to 25 turns."),
                ImagerySpell::Heal => ('H', "Cast Heal: up to 20 hit points, for you or another."),
                ImagerySpell::Blast => {
                    ('B', "Cast Blast: up to 10 damage for each of your levels.")
                }
                ImagerySpell::Power => ('O', "Cast Power, for good or ill."),
            };
            let action = Action::new(spell.key().as_str());
            let (verb, command) = match spell {
                ImagerySpell::Heal => (verb.taking("[WHO]", offer), Command::Act(action)),
                ImagerySpell::Blast => (verb.taking("TARGET", offer), Command::Target(action)),
                _ => (verb, Command::Act(action)),
            };
            rules.verb(verb.help(help)).key(key, command);
            let trigger_event =
                |works: &SpellWorks| Some(TriggerEvent::new(works.spell.key(), works.target));
            rules.watch(spell.key(), trigger_event, |_, _| {});
        }
        // The original lists `heal` before `help`.
        for start in ["h", "he"] {
            rules.alias(start, Action::new("heal"));
        }
        rules.resolve(cast).resolve(work).draw(2, draw).watch(CAST, attempt, |_, _| {});
        if rules.recipe().game() != crate::NAME {
            // Imagery!'s own world has the powers already, for its magic items.
            powers::install(rules);
            rules.after(school).after(recover).before(pass_unseen).before(dodge_unseen);
        }
        Ok(())
    }
}

/// Whether a spell works on a `roll` of 1 to 100. Line 4400 is empty, so the rule is ours.
pub const fn spell_works(roll: i32, ability: i32) -> bool {
    roll <= ability
}

/// The ability after a spell has worked. Line 4440.
pub const fn tired(ability: i32) -> i32 {
    ability / 2
}

/// The ability at home. A spell that has been halved to nothing is lost. Line 4610.
pub const fn restored(ability: i32) -> i32 {
    if ability > 0 { FULL_ABILITY } else { 0 }
}

/// Blast's damage for a `roll` of 0 to 10. Level 0 counts as 1. Line 6560.
pub fn blast_damage(roll: i32, level: i32) -> i32 {
    roll.saturating_mul(level.max(1))
}

/// What Power brings, and for how many turns, on a `roll` of 0 to 99. Lines 6620 to 6680.
pub const fn fortune(roll: i32) -> Option<(Power, i32)> {
    Some(match roll {
        ..10 => (Power::Cursing, 25),
        10..20 => (Power::Protection, 25),
        20..30 => (Power::Regeneration, 25),
        30..40 => (Power::Poison, 25),
        40..50 => (Power::Invisibility, 10),
        50..60 => (Power::Sleep, 10),
        60.. => return None,
    })
}

/// One of the four spells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImagerySpell {
    Speed,
    Heal,
    Blast,
    Power,
}

impl ImagerySpell {
    pub(crate) const ALL: [Self; 4] = [Self::Speed, Self::Heal, Self::Blast, Self::Power];

    /// Its verb, its [`Spell::Named`] and its hook.
    pub(crate) const fn key(self) -> Key {
        const KEYS: [Key; 4] =
            [Key::new("speed"), Key::new("heal"), Key::new("blast"), Key::new("power")];
        KEYS[self as usize]
    }

    pub(crate) const fn title(self) -> &'static str {
        ["Speed", "Heal", "Blast", "Power"][self as usize]
    }

    /// The stat that holds the player's ability with it now.
    pub(crate) const fn ability(self) -> Stat {
        const STATS: [Stat; 4] = [
            Stat::new("imagery.speed_spell"),
            Stat::new("imagery.heal_spell"),
            Stat::new("imagery.blast_spell"),
            Stat::new("imagery.power_spell"),
        ];
        STATS[self as usize]
    }

    /// Blast is what Imagery! has that harms.
    fn of(spell: Spell) -> Self {
        let named = Self::ALL.into_iter().find(|own| spell == Spell::Named(own.key()));
        named.unwrap_or(Self::Blast)
    }
}

/// A spell has been cast well.
struct SpellWorks {
    caster: Id,
    spell: ImagerySpell,
    target: Option<Id>,
}

impl Intent for SpellWorks {}

fn ability(world: &World, spell: ImagerySpell) -> i32 {
    world.read::<Stats>(Id::PLAYER).map_or(0, |stats| stats.get(spell.ability()))
}

fn offer(world: &World, offers: &mut Offers, spell: ImagerySpell) {
    if ability(world, spell) > 0 {
        if spell == ImagerySpell::Heal {
            offers.add("");
        }
        Aim::offer(world, offers);
    }
}

fn check(world: &World, action: &Action, spell: ImagerySpell) -> Result<Cast, Refusal> {
    if ability(world, spell) <= 0 {
        return Err(Refusal::new("You have no ability with that spell."));
    }
    let own_name = world.read::<Name>(Id::PLAYER).map_or("", Name::as_str);
    let mut selves = ["", "me", "myself", "self", own_name].into_iter();
    let is_self =
        spell != ImagerySpell::Blast && selves.any(|it| it.eq_ignore_ascii_case(action.operand()));
    let aim = if is_self { Aim::Caster } else { Aim::read(world, action)? };
    if matches!(aim, Aim::At(thing) if world.read::<Actor>(thing).is_none()) {
        return Err(Refusal::new("That spell is for the living."));
    }
    let cast = Cast::new(Id::PLAYER, Spell::Named(spell.key()), aim);
    Ok(if spell == ImagerySpell::Blast { cast.hostile() } else { cast })
}

fn attempt(cast: &Cast) -> Option<TriggerEvent> {
    let name = ImagerySpell::of(cast.spell).key();
    (cast.caster == Id::PLAYER).then(|| TriggerEvent::new(CAST, Subject::words(name.as_str())))
}

fn cast(InMut(cast): InMut<Cast>, world: &mut Context) {
    let (caster, spell) = (cast.caster, ImagerySpell::of(cast.spell));
    // Line 6510.
    if spell == ImagerySpell::Blast && world.rooms().is_some_and(|rooms| !rooms.can_see()) {
        return world.say("dark", "It is too dark to aim a Blast.");
    }
    let ability = if caster == Id::PLAYER { ability(world, spell) } else { MONSTER_ABILITY };
    if !spell_works(world.dice(DICE).die(100), ability) {
        world.log(Notice::new("fizzle", "{A's} spell fails.").of(caster));
        return;
    }
    // Line 6320 leaves the ability as it is.
    if spell == ImagerySpell::Speed && Power::Speed.is_on(world) {
        return world.say("already_fast", "You are already as fast as can be.");
    }
    if caster == Id::PLAYER {
        world.edit(caster, |stats: &mut Stats| stats.set(spell.ability(), tired(ability)));
    }
    cast.worked = true;
    world.raise(SpellWorks { caster, spell, target: cast.aim.target(world.space(), caster) });
}

fn work(InMut(&mut SpellWorks { caster, spell, target }): InMut<SpellWorks>, world: &mut Context) {
    let level = world.read::<Stats>(caster).map_or(1, Stats::level);
    let dice = world.dice(DICE);
    match (spell, target) {
        (ImagerySpell::Speed, _) => {
            let turns = dice.between(0, 25);
            world.raise(Invoke { power: Power::Speed, turns });
        }
        (ImagerySpell::Heal, Some(target)) => {
            let amount = dice.between(0, 20);
            world.log(Notice::new("heal", "A healing warmth runs through {a}.").of(target));
            world.raise(Heal::new(target, Pool::HEALTH, amount));
        }
        (ImagerySpell::Blast, Some(target)) => {
            let amount = blast_damage(dice.between(0, 10), level);
            let told = Notice::new("blast", "{A} {blast|blasts} {b} for {n}!");
            world.log(told.of(caster).and(target).amount(amount));
            world.raise(Damage::new(target, Pool::HEALTH, amount).by(caster));
        }
        (ImagerySpell::Heal | ImagerySpell::Blast, None) => {
            world.say("stray", "The spell finds nobody.");
        }
        (ImagerySpell::Power, _) => match fortune(dice.between(0, 99)) {
            Some((power, turns)) => world.raise(Invoke { power, turns }),
            None => world.say("no_effect", "The air hums, and nothing comes of it."),
        },
    }
}

/// In another game's world, the player knows all four spells.
fn school(InMut(new): InMut<Introduce>, world: &mut Context) {
    if let (Id::PLAYER, Some(stats)) = (new.thing, world.write::<Stats>(new.thing)) {
        ImagerySpell::ALL.iter().for_each(|spell| stats.set(spell.ability(), FULL_ABILITY));
    }
}

/// Another game's world has no Towne to restore a spell, so each regains a point a turn.
fn recover(_: InMut<TurnPassed>, world: &mut Context) {
    let Some(stats) = world.write::<Stats>(Id::PLAYER) else { return };
    for stat in ImagerySpell::ALL.map(ImagerySpell::ability) {
        let ability = stats.get(stat).saturating_add(1).min(FULL_ABILITY);
        stats.set(stat, ability);
    }
}

/// Another game's monsters may know nothing of invisibility, so their blows are stopped here.
fn pass_unseen(InMut(attack): InMut<Attack>, world: &mut Context) {
    if attack.target == Id::PLAYER && Power::Invisibility.is_on(world) {
        world.cancel();
    }
}

/// So are their spells.
fn dodge_unseen(InMut(cast): InMut<Cast>, world: &mut Context) {
    let is_at_player = cast.aim.target(world.space(), cast.caster) == Some(Id::PLAYER);
    let is_attack = cast.hostile && cast.caster != Id::PLAYER && is_at_player;
    if is_attack && Power::Invisibility.is_on(world) {
        world.cancel();
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let keys = ["speed_spell", "heal_spell", "blast_spell", "power_spell"];
    for (spell, key) in ImagerySpell::ALL.into_iter().zip(keys) {
        if let ability @ 1.. = ability(world, spell) {
            let mut field = Field::number(key, spell.title(), ability);
            field.max = Some(FULL_ABILITY.into());
            scene.status.push(field);
        }
    }
}
