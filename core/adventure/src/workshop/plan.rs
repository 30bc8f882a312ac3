//! The map of a file that is being written. An exit with a mistake in it is left out.

use std::collections::BTreeMap;

use grond_engine::rooms::Spot;
use grond_maps::{AddedExit, Layout};

use crate::passages::{Doors, Passage};
use crate::prelude::*;
use crate::sections::Section;
use crate::triggers::exits::GO_HOME;
use crate::triggers::{Hook, Names, ScriptReader, Sort};

/// The rooms of a file, with their places on a map and their exits, written or implied.
///
/// It serialises as a list of rooms. Each has `id`, `x`, `y`, `floor` and `exits`. An exit has
/// `direction`, `to` (an id, `"home"` or `"nowhere"`), `secret`, `door` and `implied_by`, which is
/// the direction of the exit at the other end, if only that one is written. A room's `added`
/// are the exits that triggers give it, each with `direction` and `to`.
///
/// ```
/// use grond_adventure::workshop::Plan;
/// use grond_core::document::{Document, Source};
///
/// let source = Source::new("cave.toml", "room.hall = { north = 'pit', up = 'slip' }\nroom.pit = {}");
/// let plan = serde_json::to_value(Plan::of(Document::parse(&source)?.root())).unwrap();
/// assert_eq!(plan[0]["exits"].as_array().unwrap().len(), 1);
/// assert_eq!(plan[1]["exits"][0]["implied_by"], "north");
/// # Ok::<(), grond_core::document::DocumentError>(())
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "Vec<Plot>"))]
#[serde(transparent)]
pub struct Plan {
    plots: Vec<Plot>,
    /// What was laid out: the rooms' numbers and exits.
    #[serde(skip)]
    graph: RoomGraph,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Plot {
    id: String,
    #[serde(flatten)]
    spot: Spot,
    exits: Vec<Way>,
    added: Vec<AddedWay>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct AddedWay {
    direction: &'static str,
    to: String,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Way {
    direction: &'static str,
    to: String,
    secret: bool,
    door: bool,
    implied_by: Option<&'static str>,
}

impl Plan {
    /// The plan of the file whose top is `root`.
    pub fn of(root: Node) -> Self {
        Self::default().revised(root, None)
    }

    /// Makes the plan again, and quickly if the exits are those of this one, as after most edits.
    /// The exits that the triggers of a `script` add are shown too.
    #[must_use]
    pub fn revised(&self, root: Node, script: Option<Node>) -> Self {
        let rooms = Section::named(root, "room").unwrap_or_else(|_| unnumbered(root));
        let names = names(&rooms);
        let passages = |room| {
            let read = |(way, exit)| Passage::read(way, exit, &names, Doors::Items).ok();
            exits(room).filter_map(read).collect()
        };
        let written: Vec<Vec<Passage>> = rooms.iter().map(passages).collect();
        let (mut map, mut implied) = (written.clone(), BTreeMap::new());
        for (room, passages) in written.iter().enumerate() {
            for passage in passages {
                let Destination::Room(to) = passage.exit.to else { continue };
                let before = map[to.index()].len();
                _ = passage.lead_back(RoomId::nth(room), &rooms, &written, &mut map);
                if let Some(back) = map[to.index()].get(before) {
                    implied.insert((to.index(), back.direction), passage.direction.name());
                }
            }
        }
        map.iter_mut().for_each(|passages| passages.sort_by_key(|passage| passage.direction));

        let room = |(section, passages): (&Section, &Vec<Passage>)| Room {
            exits: passages.iter().map(|passage| (passage.direction, passage.exit)).collect(),
            ..Room::new(section.number, "")
        };
        let mut added = added_exits(&names, std::iter::once(root).chain(script));
        let (graph, _) = AddedExit::apply(&added, rooms.iter().zip(&map).map(room).collect());
        added.sort_by_key(|exit| exit.from);
        let layout = (graph != self.graph).then(|| Layout::of(&graph));
        let id = |room: usize| rooms[room].id.as_str().unwrap_or_default().to_owned();
        let name = |to| match to {
            Destination::Room(to) => id(to.index()),
            Destination::Home => "home".into(),
            Destination::Nowhere => "nowhere".into(),
        };
        let plot = |(room, passages): (usize, &Vec<Passage>)| {
            let own = added[added.partition_point(|exit| exit.from.index() < room)..].iter();
            let own = own.take_while(|exit| exit.from.index() == room);
            let added = own.map(|it| AddedWay { direction: it.direction.name(), to: name(it.to) });
            let way = |&Passage { direction, exit, .. }: &Passage| Way {
                direction: direction.name(),
                to: name(exit.to),
                secret: exit.secret,
                door: exit.door.is_some(),
                implied_by: implied.get(&(room, direction)).copied(),
            };
            let spot = match &layout {
                Some(layout) => layout.spot(RoomId::nth(room))?,
                None => self.plots.get(room)?.spot,
            };
            Some(Plot {
                id: id(room),
                spot,
                exits: passages.iter().map(way).collect(),
                added: added.collect(),
            })
        };
        Self { plots: map.iter().enumerate().filter_map(plot).collect(), graph }
    }
}

fn added_exits<'a>(names: &Names, files: impl Iterator<Item = Node<'a>>) -> Vec<AddedExit> {
    let mut dialect = crate::scripts::dialect();
    dialect.hook(Hook::attempt("go {direction} from {room}", "")).effect(GO_HOME, "", |_, _| {});
    let mut reader = ScriptReader::new(&dialect, names);
    files.for_each(|root| reader.sketch(root));
    reader.finish().added_exits()
}

/// The rooms in written order, for when their numbers are at fault.
fn unnumbered(root: Node<'_>) -> Vec<Section<'_>> {
    let rooms = root.get("room").and_then(|rooms| rooms.entries().ok()).into_iter().flatten();
    let section = |((id, body), (written, number))| Section { id, body, number, written };
    rooms.zip((0..).zip(1..)).map(section).collect()
}

fn exits<'a>(room: &Section<'a>) -> impl Iterator<Item = (Direction, Node<'a>)> + use<'a> {
    let body = room.body;
    Direction::ALL.into_iter().filter_map(move |way| Some((way, body.get(way.name())?)))
}

/// The rooms' names. Whatever an exit names as its door passes for one.
fn names(rooms: &[Section]) -> Names {
    let mut names = Names::new("door");
    let mut doors = std::collections::BTreeSet::new();
    for (index, room) in rooms.iter().enumerate() {
        names.add(Sort::Room, room.id.as_str().unwrap_or_default(), index);
        names.number(Sort::Room, room.number, index);
        let named = exits(room).filter_map(|(_, exit)| exit.get("door")?.as_str());
        doors.extend(named.map(grond_documents::folded));
    }
    for door in doors {
        match door.strip_prefix('#').and_then(|number| number.parse().ok()) {
            Some(number) => names.number(Sort::Item, number, 0),
            None => names.add(Sort::Item, &door, 0),
        }
    }
    names
}
