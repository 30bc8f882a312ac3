//! An adventure in Eamon Deluxe's codes, as nearly as they allow. Design manual, 2 to 5.

use std::collections::HashMap;

use super::TEXT;
use crate::adventure::original::translation::{ANY_NUMBER, free_fields};
use crate::adventure::original::{DIRECTIONS, Dungeon, Edition, Stored};
use crate::prelude::*;

/// The most things of a kind that the codes can tell apart: monster 998 would carry at -999.
const MOST: usize = 997;
/// The last effect that three digits can name.
const LAST_EFFECT: usize = 999;
/// What a record holds beside a mark such as `**012`.
const BESIDE_MARK: usize = TEXT - 5;

/// The records, or why there can be none.
pub(super) fn dungeon(adventure: &Adventure) -> Result<Dungeon, String> {
    let Adventure { rooms, artifacts, effects, monsters, hints, .. } = adventure;
    let counts = [
        ("rooms", rooms.len()),
        ("artifacts", artifacts.len()),
        ("effects", effects.len()),
        ("monsters", monsters.len()),
    ];
    if let Some((kind, count)) = counts.into_iter().find(|(_, count)| *count > MOST) {
        return Err(format!("the adventure has {count} {kind}; Eamon Deluxe takes {MOST} at most"));
    }
    let mut coder =
        Coder { adventure, effects: vec![String::new(); effects.len()], beyond: beyond(adventure) };
    for (index, effect) in effects.iter().enumerate() {
        coder.effects[index] = coder.text(&effect.text);
    }
    let hint = |hint: &Hint| {
        let joined = |answer: &String| answer.split_whitespace().collect::<Vec<_>>().join(" ");
        let question = if hint.question.is_empty() { "?" } else { &hint.question };
        (question.to_owned(), hint.answers.iter().map(joined).collect())
    };
    Ok(Dungeon {
        edition: Edition::Deluxe,
        title: adventure.title.clone(),
        rooms: (0..rooms.len()).map(|index| coder.room(RoomId::nth(index))).collect(),
        artifacts: (0..artifacts.len()).map(|index| coder.artifact(index)).collect(),
        monsters: monsters.iter().map(|monster| coder.monster(monster)).collect(),
        effects: coder.effects,
        hints: hints.iter().map(hint).collect(),
        warnings: Vec::new(),
    })
}

/// Where each door leads: that of an exit from its own room, or else of any.
fn beyond(adventure: &Adventure) -> HashMap<Id, Destination> {
    let mut beyond = HashMap::new();
    for (id, room) in adventure.graph.iter() {
        for (door, to) in room.exits.iter().filter_map(|(_, exit)| Some((exit.door?, exit.to))) {
            let place = adventure.entry(door).map(|entry| entry.place);
            if !beyond.contains_key(&door)
                || [Some(Place::Room(id)), Some(Place::Embedded(id))].contains(&place)
            {
                beyond.insert(door, to);
            }
        }
    }
    beyond
}

/// A text in pieces of at most `width`, each with whether the next goes on in its paragraph.
fn pieces(text: &str, width: usize) -> Vec<(String, bool)> {
    let mut pieces = Vec::new();
    for mut line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        while let Some((end, c)) = line.char_indices().nth(width) {
            let end = line[..end + c.len_utf8()].rfind(' ').unwrap_or(end);
            pieces.push((line[..end].to_owned(), true));
            line = line[end..].trim_start();
        }
        pieces.push((line.to_owned(), false));
    }
    pieces
}

/// A space keeps the text's own last asterisk from being read as part of the mark.
fn marked(text: &str, effect: usize, inline: bool) -> String {
    let gap = if inline {
        "*"
    } else if text.ends_with('*') {
        " "
    } else {
        ""
    };
    format!("{text}{gap}*{effect:03}")
}

const fn destination(to: Destination) -> i64 {
    match to {
        Destination::Room(room) => room.index() as i64 + 1,
        Destination::Home => -999,
        _ => -1,
    }
}

/// The author's own field of that number, or else 0.
fn free_field(entry: &Entry, number: usize) -> i64 {
    match entry.fields.get(&format!("field_{number}")) {
        Some(FieldValue::Number(value)) => *value,
        _ => 0,
    }
}

struct Coder<'a> {
    adventure: &'a Adventure,
    /// The adventure's effects, and then those that long texts go on in.
    effects: Vec<String>,
    beyond: HashMap<Id, Destination>,
}

impl Coder<'_> {
    /// One record. What does not fit goes on in new effects, as long as there are numbers.
    fn text(&mut self, text: &Text) -> String {
        let is_short =
            text.then.is_none() && !text.body.contains('\n') && text.body.chars().count() <= TEXT;
        let mut pieces = pieces(&text.body, if is_short { TEXT } else { BESIDE_MARK });
        pieces.truncate(1 + LAST_EFFECT.saturating_sub(self.effects.len()));
        let (last, _) = pieces.pop().unwrap_or_default();
        let last =
            text.then.map_or(last.clone(), |then| marked(&last, then.effect + 1, then.inline));
        let first_new = self.effects.len() + 1;
        let linked =
            (first_new..).zip(&pieces).map(|(next, (text, inline))| marked(text, next, *inline));
        let mut records = linked.chain([last]);
        let first = records.next().unwrap_or_default();
        self.effects.extend(records);
        first
    }

    /// The first of a run of effects that tell these texts, and how many there are.
    fn run(&mut self, texts: &[Text]) -> (i64, i64) {
        let Some(first) = texts.first() else { return (0, 0) };
        let first = first.then.map_or(0, |then| then.effect);
        let is_effect = |(effect, text): (usize, &Text)| {
            text.body.is_empty() && text.then.is_some_and(|then| then.effect == effect)
        };
        if (first..).zip(texts).all(is_effect) {
            return (first as i64 + 1, texts.len() as i64);
        }
        let told: Vec<String> = texts.iter().map(|text| self.adventure.in_full(text)).collect();
        let record = self.text(&Text { body: told.join("\n\n"), then: None });
        self.effects.push(record);
        (self.effects.len() as i64, 1)
    }

    /// The number of an artifact or a monster among its kind, or 0 for none.
    fn number(&self, id: Option<Id>) -> i64 {
        let among =
            |index: usize| index.checked_sub(self.adventure.artifacts.len()).unwrap_or(index);
        id.and_then(Id::index).map_or(0, |index| among(index) as i64 + 1)
    }

    fn key(&self, keyhole: Keyhole) -> i64 {
        match keyhole {
            Keyhole::None => 0,
            Keyhole::Key(key) => self.number(Some(key)),
            Keyhole::Sealed => -1,
        }
    }

    fn stored(&mut self, name: &str, description: &Text, numbers: Vec<i64>) -> Stored {
        Stored {
            name: name.into(),
            description: self.text(description),
            numbers,
            added: Vec::new(),
        }
    }

    fn room(&mut self, id: RoomId) -> Stored {
        let Some(room) = self.adventure.graph.get(id) else { return Stored::default() };
        let code = |Exit { to, door, .. }| match door {
            Some(door) if self.beyond.get(&door) == Some(&to) => 1000 + self.number(Some(door)),
            _ => destination(to),
        };
        let exits = DIRECTIONS.map(|direction| room.exit(direction).map_or(0, code));
        let numbers = exits.into_iter().chain([(!room.dark).into()]).collect();
        self.stored(&room.name, &self.adventure.rooms[id.index()].description, numbers)
    }

    fn artifact(&mut self, index: usize) -> Stored {
        let artifact = &self.adventure.artifacts[index];
        let location = match artifact.entry.place {
            Place::Room(room) => destination(Destination::Room(room)),
            Place::Embedded(room) => 2000 + destination(Destination::Room(room)),
            Place::Inside(container) => 1000 + self.number(Some(container)),
            Place::CarriedBy(carrier) => -1 - self.number(Some(carrier)),
            Place::WornBy(Id::PLAYER) => -999,
            Place::WornBy(wearer) => -1000 - self.number(Some(wearer)),
            _ => 0,
        };
        let (kind, details) = self.kind(Id::nth(index), artifact);
        let mut numbers = vec![artifact.value.into(), kind, artifact.weight.into(), location];
        numbers.extend(details);
        for number in free_fields(kind) {
            numbers[number - 1] = free_field(&artifact.entry, number);
        }
        self.stored(&artifact.entry.name, &artifact.entry.description, numbers)
    }

    /// The type, and fields 5 to 8.
    fn kind(&mut self, id: Id, artifact: &Artifact) -> (i64, [i64; 4]) {
        let fare = |Consumable { heals, portions, open, .. }| {
            [
                i64::from(heals.min()).midpoint(heals.max().into()),
                portions.map_or(-1, i64::from),
                open.into(),
                0,
            ]
        };
        match artifact.kind {
            ArtifactKind::Gold => (0, [0; 4]),
            ArtifactKind::Treasure => (1, [0; 4]),
            ArtifactKind::Weapon { class, odds, dice, sides, magic, .. } => {
                (2 + i64::from(magic), [odds.into(), class as i64 + 1, dice.into(), sides.into()])
            }
            ArtifactKind::Container { lock, max_items, .. } => {
                let (key, state) = match (lock.open, lock.strength, self.key(lock.key)) {
                    (true, _, key) => (key, 1),
                    (_, Some(strength), key) => (key, 1000 + i64::from(strength)),
                    (.., -1) => (0, -1),
                    (.., key) => (key, 0),
                };
                let artifacts = self.adventure.artifacts.iter();
                let inside = artifacts.filter(|it| it.entry.place == Place::Inside(id));
                (4, [key, state, inside.count() as i64, max_items.map_or(ANY_NUMBER, i64::from)])
            }
            ArtifactKind::Light { fuel } => (5, [fuel.map_or(-1, i64::from), 0, 0, 0]),
            ArtifactKind::Drink(it) => (6, fare(it)),
            ArtifactKind::Readable { open } => {
                let (first, count) = self.run(&artifact.writing);
                (7, [first, count, open.into(), 0])
            }
            ArtifactKind::Door { lock, hidden, .. } => {
                let state = match lock.strength.map(i64::from) {
                    _ if lock.open => 0,
                    Some(strength) => strength + if strength < 900 { 100 } else { 1000 },
                    None => 1,
                };
                let beyond = self.beyond.get(&id).map_or(0, |to| destination(*to));
                (8, [beyond, self.key(lock.key), state, hidden.into()])
            }
            ArtifactKind::Food(it) => (9, fare(it)),
            ArtifactKind::Bound { monster, key } => {
                (10, [self.number(monster), self.key(key), self.number(artifact.guard), 0])
            }
            ArtifactKind::Wearable { slot, absorbs, .. } => {
                let (class, clothing) = match (slot, absorbs) {
                    (Slot::Clothing, _) => (0, 0),
                    (Slot::Shield, _) => (1, 0),
                    (Slot::Body, ..=1) => (2, 0),
                    (Slot::Body, 2..=4) => (4, 0),
                    (Slot::Body, 5) => (6, 0),
                    (Slot::Body, _) => (2 * i64::from(absorbs.min(9) - 2), 0),
                    (Slot::Coat, _) => (0, 1),
                    (Slot::Shoes, _) => (0, 2),
                    (Slot::Underwear, _) => (0, 6),
                    (Slot::Hands, _) => (0, 3),
                    (Slot::Head, _) => (0, 4),
                    (Slot::Ring, _) => (0, 5),
                };
                let kept = |number, usual| match free_field(&artifact.entry, number) {
                    0 => usual,
                    code => code,
                };
                (11, [kept(5, class), kept(6, clothing), 0, 0])
            }
            ArtifactKind::Disguised { monster, ref on_springing } => {
                let (first, count) = self.run(on_springing);
                (12, [self.number(monster), first, count, 0])
            }
            ArtifactKind::Body { takeable } => (13, [takeable.into(), 0, 0, 0]),
            ArtifactKind::User(code) => (code.into(), [0; 4]),
        }
    }

    fn monster(&mut self, monster: &Monster) -> Stored {
        let entry = &monster.entry;
        let room = entry.place.room().map_or(0, |room| destination(Destination::Room(room)));
        let combat = match monster.combat {
            CombatCode::Normal => 0,
            CombatCode::Plain => 1,
            CombatCode::Fierce => -1,
            CombatCode::Peaceful => -2,
        };
        let weapon = match monster.weapons.first() {
            Some(weapon) => self.number(Some(*weapon)),
            None if monster.natural => 0,
            None => -1 - self.number(monster.wants),
        };
        let friendliness = match monster.friendliness {
            Friendliness::Fixed(Attitude::Hostile) => 1,
            Friendliness::Fixed(Attitude::Friendly) => 3,
            Friendliness::Fixed(_) => 2,
            Friendliness::Random(odds) => 100 + i64::from(odds),
        };
        let [hardiness, agility, courage, armour, dice, sides] = [
            monster.hardiness,
            monster.agility,
            monster.courage,
            monster.armour,
            monster.dice,
            monster.sides,
        ]
        .map(i64::from);
        let mut numbers = vec![hardiness, agility, monster.count.into(), courage, room, combat];
        numbers.extend([armour, weapon, dice, sides, friendliness]);
        numbers.extend([12, 13].map(|number| free_field(entry, number)));
        self.stored(&entry.name, &entry.description, numbers)
    }
}
