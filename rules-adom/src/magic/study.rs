//! Learning spells from books. The manual names what helps; the numbers are ours.

use grond_core::dungeon::Apply;
use grond_core::notice::Told;
use grond_core::turns::ACTION_COST;

use super::spellbook::Spellbook;
use super::{DICE, Study};
use crate::content::{Effect, School, SpellKind};
use crate::harm::{self, Hurt};
use crate::prelude::*;
use crate::{gear, skills};

/// A roll that fails by more than this turns the spell on its reader.
const MISHAP: i32 = 25;
/// So many readings of a shop's book cost as much as the book.
const READINGS: i32 = 4;

/// All that a reader brings to a book.
#[derive(Clone, Copy)]
pub(super) struct Scholar {
    pub(super) level: i32,
    pub(super) learning: i32,
    pub(super) literacy: i32,
    pub(super) concentration: i32,
    /// Whether their class casts spells.
    pub(super) is_trained: bool,
    /// Whether books go against their grain, which halves both the chance and the memory.
    pub(super) is_averse: bool,
}

impl Scholar {
    fn of(world: &Context, spell: &SpellKind) -> Self {
        let school = world.class().and_then(|class| class.school);
        Self {
            level: world.level(Id::PLAYER).min(50),
            learning: world.attribute(Attribute::Learning),
            literacy: skills::score(world, Skill::Literacy),
            concentration: skills::score(world, Skill::Concentration),
            is_trained: school.is_some() || world.class().is_some_and(|it| !it.spells.is_empty()),
            is_averse: world.has(Id::PLAYER, Trait::Mindcraft)
                || (school == Some(School::Elemental) && !spell.schools.has(School::Elemental)),
        }
    }

    /// In percent, with `bonus` points more.
    pub(super) fn chance(self, spell_level: i32, bonus: i32) -> i32 {
        let reader = 2 * (self.learning + self.level) + (self.literacy + self.concentration) / 4;
        let chance = 15 + reader + 20 * i32::from(self.is_trained) + bonus - 4 * spell_level;
        (chance.min(95) >> u8::from(self.is_averse)).max(2)
    }

    /// What one reading adds, with `percent` more.
    pub(super) fn memory(self, percent: i32) -> i32 {
        let memory = 20 + 3 * self.learning + self.concentration + 50 * i32::from(self.is_trained);
        (scaled(memory, percent) >> u8::from(self.is_averse)).max(1)
    }
}

fn study(InMut(&mut Study(book)): InMut<Study>, world: &mut Context) {
    let content = world.content().clone();
    let Some((id, sanctity, is_lasting)) = gear::piece(world, book)
        .and_then(|piece| Some((piece.kind.spell?, piece.gear.sanctity, piece.kind.artifact)))
    else {
        return;
    };
    let spell = &content[id];
    let scholar = Scholar::of(world, spell);
    if scholar.literacy == 0 {
        return world.say("illiterate", "The signs mean nothing to you.");
    }
    world.charge(3 * ACTION_COST);
    if let Some(kind) = gear::piece(world, book).map(|piece| piece.gear.kind) {
        gear::learn_kind(world, kind);
    }
    let bonus = world.bonus(Bonus::SpellChance) + 15 * (sanctity.index() as i32 - 1);
    let margin = scholar.chance(spell.level.into(), bonus) - world.dice(DICE).die(100);
    skills::practise(world, Skill::Concentration);
    skills::practise(world, Skill::Literacy);
    if margin >= 0 {
        let memory = scholar.memory(world.bonus(Bonus::SpellMemory));
        let verb = if world.resource::<Spellbook>().memory(id) == 0 { "learn" } else { "go over" };
        world.resource_mut::<Spellbook>().add(id, memory);
        world.log(Told::new(format!("You {verb} the spell {}.", spell.name)));
    } else if margin < -MISHAP {
        backfire(world, spell.level.into());
    } else {
        world.say("baffled", "The spell eludes you.");
    }
    let wear = match sanctity {
        Sanctity::Cursed => 50,
        Sanctity::Uncursed => 25,
        Sanctity::Blessed => 12,
    };
    if world.dice(DICE).percent(wear) && !is_lasting {
        world.say("worn out", "The book falls to dust.");
        gear::use_up(world, book, 1);
    } else if let Some(price) = gear::piece(world, book).and_then(|piece| piece.gear.price) {
        world.raise(gear::Consumed { price: (price / READINGS).max(1) });
    }
}

fn backfire(world: &mut Context, spell_level: i32) {
    const YOU: Id = Id::PLAYER;
    world.say("backfire", "The runes writhe, and lash out!");
    let dice = world.dice(DICE);
    let (mishap, amount) = (dice.die(4), spell_level + dice.die(4 + spell_level));
    match mishap {
        1 => world.raise(Hurt::because(YOU, amount, Element::Magic, "a book of spells")),
        2 => harm::afflict(world, YOU, Condition::Confused, amount),
        3 => harm::afflict(world, YOU, Condition::Blind, 2 * amount),
        _ => {
            world.say("drain", "Power drains from you.");
            world.raise(Spend::new(YOU, Pool::POWER, 2 * amount));
        }
    }
}

/// Amnesia takes half of each spell's memory, unless it came of something blessed.
fn forget(InMut(it): InMut<Apply<Effect>>, mut book: ResMut<Spellbook>) {
    if (it.target, it.effect) == (Id::PLAYER, Effect::Amnesia)
        && it.potency.sanctity != Sanctity::Blessed
    {
        for spell in book.known().collect::<Vec<_>>() {
            let half = book.memory(spell) / 2;
            book.add(spell, -half);
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(study).after(forget);
}
