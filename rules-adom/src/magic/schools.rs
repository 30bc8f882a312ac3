//! The spells that come without books: a class's first ones, and those of its school.
//! ADOM manual, "The Classes"; how each school works is ours.

use grond_core::notice::Told;
use grond_core::text::listed;

use super::spellbook::Spellbook;
use crate::character::Born;
use crate::clock::ClockTick;
use crate::content::{School, SpellId};
use crate::prelude::*;

/// The memory of a spell that is known from the start.
const FIRST_MEMORY: i32 = 200;
/// A school brings each of its spells up to this.
const GRANTED: i32 = 150;
/// How many turns pass between one look at what nature or a god owes and the next.
const VIGIL: u64 = 50;

/// The level up to which the player's school has given its spells.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Initiation(i32);
saved!(Initiation = "initiation");

/// Whether the character is the test bench's toughest.
#[derive(Resource)]
struct Prodigy(bool);

fn born(_: InMut<Born>, world: &mut Context) {
    let (spells, memory): (Vec<SpellId>, _) = match world.resource::<Prodigy>().0 {
        true => (world.content().all().map(|(id, _)| id).collect(), 5_000),
        false => {
            (world.class().map(|class| class.spells.clone()).unwrap_or_default(), FIRST_MEMORY)
        }
    };
    let memory = scaled(memory, world.bonus(Bonus::SpellMemory));
    spells.into_iter().for_each(|spell| world.resource_mut::<Spellbook>().add(spell, memory));
    world.resource_mut::<Initiation>().0 = 1;
}

/// Brings the school's spells, up to the player's level, nearer to [`GRANTED`] by at most `step`.
/// Gives the names of those that were unknown.
fn renew(world: &mut Context, school: School, level: i32, step: i32) -> Vec<String> {
    let content = world.content().clone();
    let mut book = world.resource_mut::<Spellbook>();
    let mut new = Vec::new();
    for (id, spell) in content.all::<SpellId>() {
        let memory = book.memory(id);
        if spell.schools.has(school) && i32::from(spell.level) <= level {
            book.add(id, (GRANTED - memory).clamp(0, step));
            new.extend((memory == 0).then(|| spell.name.clone()));
        }
    }
    new
}

/// The level or the hour may have brought spells.
struct Vigil;
crate::macros::intents!(Vigil);

fn watch(
    InMut(tick): InMut<ClockTick>,
    (stats, initiation): (Lookup<&Stats>, Res<Initiation>),
    mut intents: ResMut<Intents>,
) {
    if tick.marks(VIGIL) || stats.get(Id::PLAYER).is_ok_and(|it| it.level() > initiation.0) {
        intents.raise(Vigil);
    }
}

/// Every progression raises the player's health with their level.
fn grown(
    InMut(grow): InMut<Grow>,
    stats: Lookup<&Stats>,
    initiation: Res<Initiation>,
    mut intents: ResMut<Intents>,
) {
    if grow.target == Id::PLAYER
        && initiation.0 > 0
        && stats.get(Id::PLAYER).is_ok_and(|it| it.level() > initiation.0)
    {
        intents.raise(Vigil);
    }
}

/// A god withholds spells while angry, and nature from one who has taken a side. Nature alone
/// also renews them, under the open sky.
fn vigil(_: InMut<Vigil>, world: &mut Context) {
    let level = world.level(Id::PLAYER);
    let Some(school) = world.class().and_then(|class| class.school) else {
        world.resource_mut::<Initiation>().0 = level;
        return;
    };
    let (is_granted, giver) = match school {
        School::Divine => {
            (!crate::piety::is_angry(world), format!("{} grants you", crate::piety::deity(world)))
        }
        School::Nature => {
            (world.resource::<Alignment>().side() == Side::Neutral, "The Old Gods teach you".into())
        }
        School::Elemental => (true, "Within yourself you find".into()),
    };
    let step = match world.resource::<Initiation>().0 {
        _ if !is_granted => return,
        initiation if level > initiation => GRANTED,
        _ if school == School::Nature && world.resource::<Locale>().terrain.is_some() => 5,
        _ => return,
    };
    world.resource_mut::<Initiation>().0 = level;
    let new = renew(world, school, level, step);
    if !new.is_empty() {
        world.log(Told::new(format!("{giver} {}.", listed(new, "and"))));
    }
}

pub(super) fn install(rules: &mut Rules) {
    let is_tough =
        rules.recipe().setting("bench").is_some_and(|it| it.eq_ignore_ascii_case("tough"));
    rules.unsaved(Prodigy(is_tough)).resource::<Initiation>();
    rules.after(born).after(watch).after(grown).resolve(vigil);
}
