//! Bringing an adventure's artifacts and monsters into the world.
//!
//! A thing is spawned only when it first matters: when the player enters its room, or a trigger
//! or a thing already in play refers to it. So a reset, a hash and a save cost what has been
//! explored, whatever the size of the adventure. Once spawned, a thing is never despawned.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use grond_core::items::Weight;

use crate::world::prelude::*;

/// The weight of what is fixed in place.
pub(super) const FIXED: i32 = -999;
/// The intellect and will that other games' parts find here, where nobody has any.
pub(super) const ORDINARY_WITS: i32 = 13;

/// The adventure being played.
#[derive(Resource, Clone)]
pub(super) struct LoadedAdventure(pub(super) Arc<IndexedAdventure>);

pub(super) struct IndexedAdventure {
    pub(super) adventure: Arc<Adventure>,
    /// What starts in each place, in the order of ids.
    starts_in: HashMap<Place, Vec<Id>>,
    /// The monsters that start as an artifact: bound, or in disguise.
    concealed: HashSet<Id>,
}

impl LoadedAdventure {
    pub(super) fn new(adventure: Arc<Adventure>) -> Self {
        let in_play =
            adventure.artifacts.iter().filter(|artifact| artifact.entry.place != Place::Nowhere);
        let concealed: HashSet<Id> =
            in_play.filter_map(|artifact| inner_monster(&artifact.kind)).collect();
        let mut starts_in = HashMap::<_, Vec<_>>::new();
        for (id, entry) in adventure.entries().filter(|(id, _)| !concealed.contains(id)) {
            starts_in.entry(entry.place).or_default().push(id);
        }
        Self(Arc::new(IndexedAdventure { adventure, starts_in, concealed }))
    }
}

impl IndexedAdventure {
    fn starting_in<const N: usize>(&self, places: [Place; N]) -> impl Iterator<Item = Id> {
        places.into_iter().filter_map(|place| self.starts_in.get(&place)).flatten().copied()
    }

    fn is_secret(&self, id: Id) -> bool {
        self.adventure.artifact(id).is_some_and(|artifact| artifact.secret)
    }

    /// What is hidden in a room or a thing at the start, for `look` or `examine` to find.
    pub(super) fn secrets_in(&self, place: Place) -> impl Iterator<Item = Id> {
        self.starting_in([place]).filter(|id| self.is_secret(*id))
    }

    fn held_by(&self, id: Id) -> impl Iterator<Item = Id> {
        self.starting_in([Place::CarriedBy(id), Place::WornBy(id), Place::Inside(id)])
    }

    /// The things that rules may reach from this one.
    fn ties(&self, id: Id, entry: &Entry) -> impl Iterator<Item = Id> {
        let inner = self.adventure.kind(id).and_then(inner_monster);
        let body = self.adventure.monster(id).and_then(|monster| monster.body);
        let others = [entry.place.holder(), self.adventure.twin(id), inner, body];
        self.held_by(id).chain(others.into_iter().flatten())
    }
}

pub(super) const fn inner_monster(kind: &ArtifactKind) -> Option<Id> {
    match kind {
        ArtifactKind::Bound { monster, .. } | ArtifactKind::Disguised { monster, .. } => *monster,
        _ => None,
    }
}

/// How a monster of random friendliness takes to the player, given two d100 `rolls`.
///
/// Charisma moves its chance by 2 for each point from 10, and by 28 at most. If it passes both
/// rolls it is a friend, and if only the first, neutral.
pub fn reaction(chance: i32, charisma: i32, rolls: [i32; 2]) -> Attitude {
    let charm = charisma.saturating_sub(10).saturating_mul(2).min(28);
    let charm = if matches!(chance, 0 | 100) { 0 } else { charm };
    match rolls.map(|roll| roll <= chance.saturating_add(charm)) {
        [false, _] => Attitude::Hostile,
        [true, false] => Attitude::Neutral,
        [true, true] => Attitude::Friendly,
    }
}

/// Spawns what the player starts with, and what the triggers speak of.
pub(super) fn spawn_at_start(world: &mut Context) {
    let LoadedAdventure(loaded) = world.resource::<LoadedAdventure>().clone();
    let script = &loaded.adventure.script;
    let all = script.picks_from_afar().then(|| loaded.adventure.entries().map(|(id, _)| id));
    let wanted =
        loaded.held_by(Id::PLAYER).chain(script.mentions()).chain(all.into_iter().flatten());
    spawn_missing(world, &loaded, wanted);
}

/// Spawns what starts in a room, and the doors of its exits.
pub(super) fn spawn_room(world: &mut Context, room: RoomId) {
    let LoadedAdventure(loaded) = world.resource::<LoadedAdventure>().clone();
    let exits = loaded.adventure.graph.get(room).into_iter().flat_map(|room| &room.exits);
    let inside = loaded.starting_in([Place::Room(room), Place::Embedded(room)]);
    spawn_missing(world, &loaded, inside.chain(exits.filter_map(|(_, exit)| exit.door)));
}

/// Spawns what a new edition of the adventure has tied to the things that are in play.
pub(super) fn catch_up(world: &mut Context, in_play: &[Id]) {
    let LoadedAdventure(loaded) = world.resource::<LoadedAdventure>().clone();
    let ties = in_play.iter().filter_map(|id| Some(loaded.ties(*id, loaded.adventure.entry(*id)?)));
    spawn_missing(world, &loaded, ties.flatten());
    spawn_at_start(world);
}

fn spawn_missing(world: &mut Context, loaded: &IndexedAdventure, wanted: impl Iterator<Item = Id>) {
    let mut waiting: Vec<Id> = wanted.filter(|id| world.entity_of(*id).is_none()).collect();
    // Lowest ids first, which the index of places takes fastest.
    waiting.reverse();
    while let Some(id) = waiting.pop() {
        let (Some(entry), None) = (loaded.adventure.entry(id), world.entity_of(id)) else {
            continue;
        };
        spawn(world, loaded, id);
        world.raise(Introduce::new(id));
        waiting.extend(loaded.ties(id, entry));
    }
}

/// Spawns one thing as the adventure has it, unannounced.
pub(super) fn spawn(world: &mut Context, loaded: &IndexedAdventure, id: Id) {
    let Some(entry) = loaded.adventure.entry(id) else { return };
    let is_away = loaded.concealed.contains(&id) || loaded.is_secret(id);
    let place = if is_away { Place::Nowhere } else { entry.place };
    let name = if entry.proper { Name::proper(&entry.name) } else { Name::common(&entry.name) };
    let look = |symbol| Look::new(&entry.key, Glyph::new(symbol, Colour::Plain));
    let common = |symbol| (id, At::new(place), name, look(symbol), Known::default());
    if let Some(artifact) = loaded.adventure.artifact(id) {
        spawn_artifact(world, common('*'), artifact);
    } else if let Some(monster) = loaded.adventure.monster(id) {
        spawn_monster(world, common('m'), monster);
    }
}

fn fastening(lock: Lock, hidden: bool) -> (Latch, Fastening) {
    let Lock { open, key, strength } = lock;
    let locked = lock.is_locked();
    let fastening = Fastening { locked, key, strength, broken: false, opened_before: false };
    (Latch::new(open, hidden), fastening)
}

fn spawn_artifact(world: &mut Context, common: impl Bundle, artifact: &Artifact) {
    let weight = Weight(if artifact.weight == FIXED { 0 } else { artifact.weight });
    let mut thing = world.spawn((common, Item, Value(artifact.value), weight));
    match artifact.kind {
        ArtifactKind::Weapon { class, odds, dice, sides, two_handed, magic } => {
            let mut weapon = Weapon::new(dice, sides);
            (weapon.odds, weapon.class, weapon.unbreakable) = (odds, Some(class_key(class)), magic);
            thing.insert(weapon);
            if two_handed {
                thing.insert(TwoHanded);
            }
        }
        ArtifactKind::Container { lock, .. } => _ = thing.insert(fastening(lock, false)),
        ArtifactKind::Door { lock, hidden, .. } => _ = thing.insert(fastening(lock, hidden)),
        ArtifactKind::Light { fuel } => _ = thing.insert(Lamp::new(fuel, false)),
        ArtifactKind::Drink(fare) | ArtifactKind::Food(fare) => {
            if !fare.open {
                thing.insert(Latch::new(false, false));
            }
            if let Some(portions) = fare.portions {
                thing.insert(Portions(portions));
            }
        }
        ArtifactKind::Readable { open: false } => _ = thing.insert(Latch::new(false, false)),
        ArtifactKind::Wearable { slot, absorbs, penalty } => {
            _ = thing.insert(Wearable { slot, absorbs, penalty })
        }
        _ => {}
    }
}

fn spawn_monster(world: &mut Context, common: impl Bundle, monster: &Monster) {
    let attitude = match monster.friendliness {
        Friendliness::Fixed(attitude) => attitude,
        Friendliness::Random(chance) => {
            let charisma =
                world.read::<Stats>(Id::PLAYER).map_or(10, |stats| stats.get(Stat::CHARISMA));
            let dice = world.dice(DICE);
            reaction(chance, charisma, [dice.die(100), dice.die(100)])
        }
    };
    let stats = Stats::default()
        .with(Stat::STRENGTH, monster.hardiness)
        .with(Stat::AGILITY, monster.agility)
        .with(Stat::ARMOUR, monster.armour)
        .with(Stat::ACCURACY, monster.attack_odds.saturating_sub(50))
        .with(Stat::EVASION, monster.defence_bonus)
        .with(Stat::INTELLECT, monster.hardiness.min(ORDINARY_WITS))
        .with(Stat::WILL, monster.hardiness.min(ORDINARY_WITS));
    world.spawn((
        common,
        Actor::new(attitude),
        stats,
        Pools::default().with(Pool::HEALTH, monster.hardiness, Fatal::AtZero),
        Weapon::new(monster.dice, monster.sides),
        Hands { ready: monster.weapons.iter().copied().collect(), dropped: monster.wants },
        Members(monster.count),
    ));
}
