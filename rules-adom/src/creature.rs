//! Monsters as things in the world: making one, and how it stands towards the player.

use grond_core::items::Weapon;

use crate::content::POINT;
use crate::content::{Family, RaceId, Species, Tables};
use crate::gear::{self, Gear};
use crate::prelude::*;

/// A companion that was raised from the dead, and obeys without question.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Slave;

/// The player has given a monster cause to turn on them.
pub(crate) struct Provoke(pub(crate) Id);

/// The player strikes a neighbour with all that they wield.
pub(crate) struct Melee(pub(crate) Id);

/// The player talks to a neighbour. One who has business with them cancels this in `Before`.
pub(crate) struct Chat(pub(crate) Id);

/// The player hands an item to a neighbour. One who wants it specially cancels this in `Before`.
pub(crate) struct Give {
    pub(crate) item: Id,
    pub(crate) to: Id,
}

intents!(notices: Provoke, Melee, Chat, Give);
saved!(Slave = "slave");

/// Whether a species leaves the player alone, as one whom no animal willingly harms. ADOM manual,
/// "The Classes", the druid.
pub(crate) fn spares(world: &Context, species: &Species) -> bool {
    matches!(species.family, Family::Animal | Family::Insect)
        && world.has(Id::PLAYER, Trait::AnimalFriend)
}

fn is_among(world: &Context, races: &[RaceId]) -> bool {
    world.character().is_some_and(|character| races.contains(&character.race))
}

/// How a new monster of this species takes to the player, whatever their looks.
fn first_attitude(world: &Context, species: &Species) -> Attitude {
    let among = |races| is_among(world, races);
    let peaceful = species.habits.has(Habit::Peaceful)
        || among(&species.kin)
        || spares(world, species)
        || (species.habits.has(Habit::Partisan)
            && species.alignment == world.resource::<Alignment>().side());
    if peaceful && !among(&species.foes) { Attitude::Neutral } else { Attitude::Hostile }
}

/// The percentage of hostile folk whom the player's looks and manner disarm or, if it is negative,
/// of peaceful folk whom they offend. ADOM manual, "Attributes"; the numbers are ours.
pub(crate) fn impression(appearance: i32, charisma: i32) -> i32 {
    match 2 * (appearance - 10) + (charisma - 10) {
        points @ 0.. => points.min(25),
        points => (2 * points).max(-50),
    }
}

/// How one that is met by chance takes to the player, with a roll of 1d100. Only nameless folk go
/// by looks, and not those who know the player's race for kin or for foes.
pub(crate) fn reaction(world: &Context, species: &Species, roll: i32) -> Attitude {
    let judges = matches!(species.family, Family::Humanoid | Family::Giant)
        && species.frequency > 0
        && !species.unique
        && species.office.is_none()
        && !is_among(world, &species.kin)
        && !is_among(world, &species.foes);
    match impression(world.attribute(Attribute::Appearance), world.attribute(Attribute::Charisma)) {
        charm if judges && roll <= charm => Attitude::Neutral,
        charm if judges && roll <= -charm => Attitude::Hostile,
        _ => first_attitude(world, species),
    }
}

/// A species that is met at this danger level. Those near it are the likeliest.
pub(crate) fn random_species(tables: &Tables, danger: i32, dice: &mut Stream) -> Option<SpeciesId> {
    tables.draw(dice, |species: &Species| match danger - i32::from(species.level) {
        ..0 => 0,
        0..=4 => species.frequency,
        5..=9 => species.frequency.div_ceil(3),
        _ => species.frequency.div_ceil(10),
    })
}

/// Makes a monster, with what it carries. The tile must be free.
pub(crate) fn summon(
    world: &mut Context,
    id: SpeciesId,
    place: impl Into<Place>,
    attitude: Option<Attitude>,
    dice: &mut Stream,
) -> Id {
    let content = world.content().clone();
    let species = &content[id];
    let attitude = attitude.unwrap_or_else(|| first_attitude(world, species));
    let boost = if attitude == Attitude::Friendly { world.bonus(Bonus::Companions) } else { 0 };
    let level = i32::from(species.level);
    let mut stats = Stats::default()
        .with(Stat::SPEED, species.speed.map_or(100, i32::from))
        .with(Stat::LEVEL, level)
        .with(Stat::ACCURACY, level * POINT)
        .with(Stat::EVASION, (species.dv - 10) * POINT)
        .with(Stat::ARMOUR, species.pv);
    // For other games' combat and magic, which go by these.
    for stat in [Stat::STRENGTH, Stat::AGILITY, Stat::INTELLECT, Stat::WILL] {
        stats.set(stat, 6 + level);
    }
    if species.traits.has(Trait::Invisible) {
        stats.set(Stat::INVISIBILITY, 1);
    }
    let hp = scaled(species.hp.roll(dice), boost).max(1);
    let monster = world.make(
        place,
        (
            Monster { species: id, gifts: Default::default() },
            Actor::new(attitude),
            species.outside(),
            Pools::default().with(Pool::HEALTH, hp, Fatal::AtZero),
            Weapon::new(species.damage.dice, species.damage.sides),
            stats,
        ),
    );
    for &kind in &species.carries {
        gear::conjure(world, Gear::found(&content, kind, level, dice), Place::CarriedBy(monster));
    }
    monster
}

/// Every monster on the map, in the order of their ids.
pub(crate) fn monsters(world: &Context) -> Vec<Id> {
    let things = world.resource::<grond_core::things::Things>().in_order().into_iter();
    let is_monster = |(id, entity): &(Id, _)| {
        world.get::<Monster>(*entity).is_some() && world.pos(*id).is_some()
    };
    things.filter(is_monster).map(|(id, _)| id).collect()
}

/// Whether the player is shown a thing now, by sight or another sense.
pub(crate) fn is_shown(world: &Context, id: Id) -> bool {
    world.resource::<grond_core::dungeon::Sight>().shows(id)
}
