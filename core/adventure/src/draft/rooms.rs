//! The rooms of a generated adventure, and their tables in its file.

use grond_engine::text::capitalised;
use grond_floorplans::{FloorPlan, Locks, Loops, Warren};
use grond_grid::generation::{GenerationError, Generator};

use super::words::{DraftThing, Words};
use super::{Gate, keys};
use crate::passages::Doors;
use crate::prelude::*;

const MOST_LOCKS: i32 = 12;
/// Percentages: of the loops that could be made, of the dead ends that are secret, and of the rooms
/// below the first floor that are dark.
const LOOPS: i32 = 30;
const SECRET: i32 = 35;
const DARK: i32 = 30;

pub(super) struct Map {
    pub(super) plan: FloorPlan,
    /// The rooms in an order in which they can be visited.
    pub(super) tour: Vec<RoomId>,
    pub(super) names: Vec<DraftThing>,
    /// For each room, whether the way into it is secret. Nothing that is needed lies in one.
    pub(super) is_secret: Vec<bool>,
    /// One for each of the plan's keys.
    pub(super) gates: Vec<Gate>,
}

impl Map {
    pub(super) fn new(rooms: i32, words: &mut Words) -> Result<Self, GenerationError> {
        let floors = (rooms / 5).isqrt().max(1);
        let side = (rooms / floors + 1).isqrt() + 2;
        let plan = Warren::new(rooms)
            .floors(floors)
            .then(Locks::new(((rooms + 4) / 10).min(MOST_LOCKS) as usize))
            .then(Loops::new(LOOPS))
            .generate(side, side, &mut words.stream)?;
        let name = |room: RoomId| words.thing(if room.index() == 0 { "entrance" } else { "room" });
        let names: Vec<DraftThing> = plan.rooms().map(name).collect();
        let (tour, mut is_secret) = (plan.tour(), vec![false; names.len()]);
        let mut gates = Vec::new();
        for (index, &(room, entry)) in tour.iter().enumerate() {
            let Some((from, direction)) = entry else { continue };
            if let Some(door) = plan.exit(from, direction).and_then(|exit| exit.door) {
                let mark = words.say("mark");
                let [name, key] = ["door", "key"].map(|list| format!("{mark} {}", words.say(list)));
                let (from, to) = (names[from.index()].id.clone(), names[room.index()].id.clone());
                let key = DraftThing {
                    description: words.say("key_text"),
                    ..words.distinct(&key, "key")
                };
                let gate = Gate { door: words.distinct(&name, "door"), key, from, direction, to };
                gates.push((door, gate));
                continue;
            }
            let is_spare = index > 2 && index + 1 < tour.len() && !plan.keys().contains(&room);
            let is_closet = direction < Direction::Up && plan.passages(room).count() == 1;
            is_secret[room.index()] = is_spare && is_closet && words.stream.percent(SECRET);
        }
        gates.sort_by_key(|(door, _)| *door);
        let gates = gates.into_iter().map(|(_, gate)| gate).collect();
        let tour = tour.into_iter().map(|(room, _)| room).collect();
        Ok(Self { plan, tour, names, is_secret, gates })
    }

    /// Each passage is written once, in the room that it is first seen from.
    pub(super) fn write(&self, words: &mut Words, doors: Doors) -> String {
        let (mut text, mut is_written) = (String::new(), vec![false; self.names.len()]);
        for &room in &self.tour {
            is_written[room.index()] = true;
            let DraftThing { id, name, .. } = &self.names[room.index()];
            let (name, description) = (capitalised(name), self.describe(room, words));
            text += &format!("\n[room.{id}]\n");
            text += &keys(&[("name", &name), ("description", &description)]);
            if self.plan.spots()[room.index()].floor > 0 && words.stream.percent(DARK) {
                text += "dark = true\n";
            }
            if room.index() == 0 {
                text += "south = \"home\"\n";
            }
            let passages = self.plan.passages(room);
            for (way, next, door) in passages.filter(|(_, next, _)| !is_written[next.index()]) {
                let (way, to) = (way.name(), &self.names[next.index()].id);
                text += &match door.filter(|_| doors == Doors::Items) {
                    Some(door) => {
                        let door = &self.gates[door].door.id;
                        format!("{way} = {{ to = \"{to}\", door = \"{door}\" }}\n")
                    }
                    None if self.is_secret[next.index()] => {
                        format!("{way} = {{ to = \"{to}\", secret = true }}\n")
                    }
                    None => format!("{way} = \"{to}\"\n"),
                };
            }
        }
        text
    }

    fn describe(&self, room: RoomId, words: &mut Words) -> String {
        let mut sentences = vec![self.names[room.index()].description.clone()];
        if room.index() > 0 && words.stream.percent(70) {
            sentences.push(words.say("detail"));
        }
        let (mut open, mut others) = (Vec::new(), Vec::new());
        for (way, next, door) in self.plan.passages(room) {
            words.fix("way", way.name());
            match door {
                Some(door) => {
                    words.fix("gate", &self.gates[door].door.name);
                    others.push(words.say("gated"));
                }
                None if self.is_secret[next.index()] => others.push(words.say("secret")),
                None if way >= Direction::Up => others.push(words.say(way.name())),
                None => open.push(way.name()),
            }
        }
        if !open.is_empty() {
            words.fix("ways", &listed(&open, "and"));
            sentences.push(words.say(if open.len() == 1 { "one_exit" } else { "exits" }));
        }
        sentences.extend(others);
        sentences.extend((room.index() == 0).then(|| words.say("home")));
        sentences.join(" ")
    }
}
