//! Kinds of monster, as a table writes them, and making one.

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::hunting::Hunter;
use crate::aiming::Shape;
use crate::effects::{Effect, MonsterKey, Summon, room_near};
use crate::items::{ItemKey, SpawnItem};

/// What a kind of monster is and does. Only its `glyph` and its `health` must be written.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MonsterKind {
    /// What one is called. Unless it is written, it is the key, with spaces for `_`.
    #[serde(default)]
    pub name: String,
    /// Whether its name stands with no article.
    #[serde(default)]
    pub unique: bool,
    /// How it is drawn.
    pub glyph: Glyph,
    /// What looking at one tells.
    #[serde(default)]
    pub description: String,
    /// Its greatest health, which is at least 1.
    pub health: Dice,
    /// Its stats.
    #[serde(default)]
    pub stats: BTreeMap<Stat, i32>,
    /// The percentage of its health under which it runs.
    #[serde(default)]
    pub flees_below: u8,
    /// The side that it is on. Any word will do.
    pub faction: Option<Key>,
    /// The factions that it fights, and that therefore fight it.
    #[serde(default)]
    pub hates: Vec<Key>,
    /// When it sees the player, the enemies within so many steps of it join the hunt.
    #[serde(default)]
    pub calls_pack: u8,
    /// Whether it comes along by the stairs, if it is hunting the player and beside them. A friend
    /// always does.
    #[serde(default)]
    pub follows: bool,
    /// Whether it opens the shut doors in its way.
    #[serde(default)]
    pub opens_doors: bool,
    /// Whether it goes into water. Unless it is written, it does.
    #[serde(default = "crate::table::yes")]
    pub swims: bool,
    /// It comes no nearer to a foe that it sees within so many steps, and often backs off.
    #[serde(default)]
    pub keeps_off: u8,
    /// What it shoots and casts. It uses the first whose chance comes up and that reaches.
    #[serde(default)]
    pub powers: Vec<Power>,
    /// A [mind of the game's own](super::MindRules::mind), which has the first say in its turn.
    pub mind: Option<Key>,
    /// What it carries, and leaves when it dies.
    #[serde(default)]
    pub carries: Vec<ItemKey>,
}

/// A missile or a spell of a monster's.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Power {
    /// What the player reads after the monster's name, such as `shoots an arrow`.
    pub does: String,
    /// The percentage of its turns in which it tries.
    pub chance: u8,
    /// Whom it reaches: the monster itself, unless it is written. A monster heals itself only when
    /// it has under half of its health.
    #[serde(default)]
    pub shape: Shape,
    /// What it does to each.
    pub effects: Vec<Effect>,
    /// How it is drawn in flight.
    pub glyph: Option<Glyph>,
}

/// The kinds of monster, by key: `[monsters.KEY]`. A clone shares them.
#[derive(Resource, Clone, Debug, Default, Deserialize)]
#[serde(from = "BTreeMap<Key, MonsterKind>")]
pub struct MonsterKinds(Arc<BTreeMap<Key, MonsterKind>>);

impl From<BTreeMap<Key, MonsterKind>> for MonsterKinds {
    fn from(mut kinds: BTreeMap<Key, MonsterKind>) -> Self {
        kinds.iter_mut().for_each(|(key, kind)| crate::table::name_by_key(&mut kind.name, *key));
        Self(kinds.into())
    }
}

impl MonsterKinds {
    /// The kind with that key.
    pub fn get(&self, key: MonsterKey) -> Option<&MonsterKind> {
        self.0.get(&key.0)
    }

    /// The kind of an actor, if it was made from these.
    pub fn of(&self, world: &Context, actor: Id) -> Option<&MonsterKind> {
        self.get(world.read::<OfKind>(actor)?.0)
    }

    /// Every kind, in the order of their keys.
    pub fn iter(&self) -> impl Iterator<Item = (MonsterKey, &MonsterKind)> + Clone {
        self.0.iter().map(|(key, kind)| (MonsterKey(*key), kind))
    }
}

/// The [kind](MonsterKind) that a monster was made from.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OfKind(pub MonsterKey);

impl Saved for OfKind {
    const NAME: &'static str = "core.monster_kind";
}

pub(super) fn make(InMut(summon): InMut<Summon>, world: &mut Context) -> Result {
    let (kinds, key) = (world.resource::<MonsterKinds>().clone(), summon.kind);
    let kind = kinds.get(key).ok_or_else(|| format!("no monster has the key `{}`", key.0))?;
    let is_taken = world.actor_at(summon.pos).is_some();
    let pos = if is_taken { room_near(world, summon.pos) } else { Some(summon.pos) };
    let Some(pos) = pos else { return Ok(()) };
    let health = kind.health.roll(world.dice(super::DICE)).max(1);
    let name = if kind.unique { Name::proper } else { Name::common };
    let body = (
        (name(&kind.name), Look::new(key.as_str(), kind.glyph), Actor::new(summon.attitude)),
        Pools::default().with(Pool::HEALTH, health, Fatal::AtZero),
        kind.stats.iter().fold(Stats::default(), |stats, (stat, value)| stats.with(*stat, *value)),
        (OfKind(key), Hunter::fleeing_below(kind.flees_below.into())),
    );
    let monster = world.make(pos, body);
    kind.carries
        .iter()
        .for_each(|item| world.raise(SpawnItem::new(*item, Place::CarriedBy(monster))));
    Ok(())
}

pub(super) fn describe(world: &World, scene: &mut Scene) {
    let (kinds, world) = (world.resource::<MonsterKinds>(), &Context::of(world));
    for figure in scene.actors.iter_mut().filter(|it| it.note.is_empty()) {
        if let Some(kind) = kinds.of(world, figure.id) {
            figure.note.clone_from(&kind.description);
        }
    }
}
