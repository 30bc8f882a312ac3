//! What a map of rooms shows, whatever it is drawn in.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use grond_engine::rooms::{Destination, Exit, Room, RoomGraph};
use grond_engine::things::{Id, RoomId};
use grond_grid::grid::{Direction, Pos};

use crate::added::AddedExit;
use crate::layout::{Layout, Link, Links, is_level};
use crate::lettering::{caption, tame};
use crate::routes::{Lattice, Wish};
use crate::ruler::middle;

/// A map is of the adventure before play, and each legend says so.
pub(super) const UNSHOWN: &str = "what else triggers change is not shown";

/// How a door is at the outset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Door {
    /// Anyone can open it.
    #[default]
    Plain,
    /// It passes for a wall, so its exit is shown as secret.
    Hidden,
    /// It takes a key, force or a trigger.
    Locked,
    /// It is both hidden and locked.
    HiddenAndLocked,
}

/// A map of rooms, floor by floor, as their [`Layout`] has them.
///
/// Every exit is either a line, which never runs through a room, or a note in its room's box.
///
/// ```
/// use grond_core::grid::Direction;
/// use grond_core::maps::{Door, RoomMap};
/// use grond_core::rooms::{Destination, Exit, Room, RoomGraph, RoomId};
///
/// let mut yard = Room::new(1, "Yard");
/// yard.exits.push((Direction::East, Exit::new(Destination::Room(RoomId::nth(1)))));
/// let graph: RoomGraph = [yard, Room::new(2, "Mill")].into_iter().collect();
///
/// let map = RoomMap::new("The Mill", &graph, RoomId::nth(0), |_| Door::Plain);
/// assert!(map.to_text(80).contains("├──►─┤"));
/// assert!(map.to_svg().contains(">Mill</text>"));
/// ```
#[derive(Clone, Debug)]
pub struct RoomMap {
    pub(super) title: String,
    pub(super) floors: Vec<Floor>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Floor {
    /// Empty if it is the only one.
    pub(super) title: String,
    pub(super) rooms: Vec<Plaque>,
    pub(super) lines: Vec<Line>,
}

/// A room's box.
#[derive(Clone, Debug)]
pub(super) struct Plaque {
    pub(super) cell: Pos,
    pub(super) number: i64,
    pub(super) name: String,
    pub(super) caption: String,
    pub(super) is_dark: bool,
    pub(super) is_start: bool,
    pub(super) notes: Vec<(Lead, String)>,
}

/// Where the exits of a note go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lead {
    Home,
    Up,
    Down,
    Elsewhere,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Its nodes, from the middle of a room. A stub has only one more.
    pub(super) path: Vec<Pos>,
    pub(super) marks: Marks,
    /// For a stub, what its note says.
    pub(super) stub: Option<Lead>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Marks {
    pub(super) is_locked: bool,
    pub(super) has_door: bool,
    pub(super) is_secret: bool,
    pub(super) is_one_way: bool,
    /// Whether a trigger adds it.
    pub(super) is_added: bool,
}

impl Marks {
    fn of(exit: Exit, door: impl Fn(Id) -> Door, is_one_way: bool) -> Self {
        let door = exit.door.map(door);
        Self {
            is_locked: matches!(door, Some(Door::Locked | Door::HiddenAndLocked)),
            has_door: door.is_some(),
            is_secret: exit.secret || matches!(door, Some(Door::Hidden | Door::HiddenAndLocked)),
            is_one_way,
            is_added: false,
        }
    }

    const fn or(self, other: Self) -> Self {
        Self {
            is_locked: self.is_locked || other.is_locked,
            has_door: self.has_door || other.has_door,
            is_secret: self.is_secret || other.is_secret,
            is_one_way: self.is_one_way || other.is_one_way,
            is_added: self.is_added || other.is_added,
        }
    }

    fn words(self) -> String {
        let words = [
            (self.is_secret, " secret"),
            (self.is_locked, " locked"),
            (self.has_door && !self.is_locked, " door"),
            (self.is_one_way, " one-way"),
            (self.is_added, " by trigger"),
        ];
        words.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect()
    }
}

/// For each room and direction, the marks of an exit that no line shows yet.
type Undrawn = Vec<[Option<Marks>; Direction::ALL.len()]>;

impl RoomMap {
    /// The map of a graph. `door` tells how each thing is that an [`Exit`] has for its door.
    pub fn new(title: &str, graph: &RoomGraph, start: RoomId, door: impl Fn(Id) -> Door) -> Self {
        Self::with_added(title, graph, start, door, &[])
    }

    /// The map of a graph with the exits that triggers add. One that takes another's place is a note.
    pub fn with_added(
        title: &str,
        graph: &RoomGraph,
        start: RoomId,
        door: impl Fn(Id) -> Door,
        added: &[AddedExit],
    ) -> Self {
        let (graph, fitted) = match added {
            [] => (graph.clone(), Vec::new()),
            _ => AddedExit::apply(added, graph.iter().map(|(_, room)| room.clone()).collect()),
        };
        let (graph, mut rivals) = (&graph, BTreeMap::<RoomId, Vec<_>>::new());
        for new in added {
            let drawn = graph.get(new.from).and_then(|room| room.exit(new.direction));
            if drawn.is_some_and(|exit| exit.to != new.to) {
                rivals.entry(new.from).or_default().push(rival_note(graph, *new));
            }
        }
        let (layout, links) = (Layout::of(graph), Links::of(graph));
        let place = |room: usize| {
            let spot = layout.spot(RoomId::nth(room)).unwrap_or_default();
            (spot.floor as usize, Pos::new(spot.x as i32, spot.y as i32))
        };
        let marks =
            |room: &Room| Direction::ALL.map(|way| Some(Marks::of(room.exit(way)?, &door, false)));
        let mut undrawn: Undrawn = graph.iter().map(|(_, room)| marks(room)).collect();
        for new in fitted {
            let marks = &mut undrawn[new.from.index()][new.direction as usize];
            marks.iter_mut().for_each(|marks| marks.is_added = true);
        }
        for link in &links.all {
            if let Some(marks) = &mut undrawn[link.from][link.out as usize] {
                marks.is_one_way = link.back.is_none();
            }
        }
        let count = (0..undrawn.len()).map(|room| place(room).0 + 1).max().unwrap_or(0);
        let mut floors = vec![Floor::default(); count];
        for (floor, line) in draw_lines(links.all, count, place, &mut undrawn) {
            floors[floor].lines.push(line);
        }
        for (id, room) in graph.iter() {
            let ((floor, cell), name) = (place(id.index()), tame(&room.name));
            let (number, is_dark, is_start) = (room.number, room.dark, id == start);
            let (caption, mut notes) = (caption(&name), Vec::new());
            for (lead, ways, marks, words) in notes_of(graph, id, &undrawn[id.index()]) {
                let stubs = ways.into_iter().filter(|way| is_level(*way)).map(|way| Line {
                    path: vec![middle(cell), middle(cell).step(way)],
                    marks: Marks { is_secret: marks.is_secret, ..Marks::default() },
                    stub: Some(lead),
                });
                floors[floor].lines.extend(stubs);
                notes.push((lead, words));
            }
            notes.extend(rivals.remove(&id).unwrap_or_default());
            let plaque = Plaque { cell, number, name, caption, is_dark, is_start, notes };
            floors[floor].rooms.push(plaque);
        }
        for (index, floor) in floors.iter_mut().enumerate().filter(|_| count > 1) {
            floor.title = floor_title(index, place(start.index()).0);
        }
        Self { title: tame(title), floors }
    }

    /// Such as `26 rooms on 3 floors`.
    pub(super) fn summary(&self) -> String {
        let rooms: usize = self.floors.iter().map(|floor| floor.rooms.len()).sum();
        match (rooms, self.floors.len()) {
            (1, _) => "1 room".to_owned(),
            (_, ..=1) => format!("{rooms} rooms"),
            (_, floors) => format!("{rooms} rooms on {floors} floors"),
        }
    }
}

/// The note for an added exit whose way is taken by one that leads elsewhere.
fn rival_note(graph: &RoomGraph, new: AddedExit) -> (Lead, String) {
    let (lead, whither) = match new.to {
        Destination::Room(to) if let Some(to) = graph.get(to) => {
            (Lead::Elsewhere, to.number.to_string())
        }
        _ => (Lead::Home, "home".to_owned()),
    };
    (lead, format!("{} → {whither} by trigger", new.direction.abbreviation().to_uppercase()))
}

fn floor_title(floor: usize, start: usize) -> String {
    let way = if floor < start { "up" } else { "down" };
    match floor.abs_diff(start) {
        0 => "Starting floor".to_owned(),
        1 => format!("1 floor {way}"),
        floors => format!("{floors} floors {way}"),
    }
}

/// A line for each link that can have one, with its floor. Straight ones have the first choice.
fn draw_lines(
    mut links: Vec<Link>,
    floors: usize,
    place: impl Fn(usize) -> (usize, Pos),
    undrawn: &mut Undrawn,
) -> Vec<(usize, Line)> {
    let mut lattices: Vec<Lattice> = (0..floors).map(|_| Lattice::default()).collect();
    for (room, exits) in undrawn.iter().enumerate() {
        let ways = Direction::COMPASS.into_iter().filter(|way| exits[*way as usize].is_some());
        lattices[place(room).0].add_room(middle(place(room).1), ways);
    }
    links.retain(|link| place(link.from).0 == place(link.to).0);
    links.sort_by_key(|link| (link.back.is_none(), place(link.from).1.distance(place(link.to).1)));
    let mut lines = Vec::new();
    for route in [Lattice::straight, Lattice::bent] {
        for link in &links {
            // Stairs are never lines. Of the rest, a line starts at the end that has the door.
            let end = |room: usize, way: Option<Direction>| {
                let way = way.filter(|way| is_level(*way))?;
                Some((undrawn[room][way as usize]?, Reverse(room), way))
            };
            let (near, far) = (end(link.from, Some(link.out)), end(link.to, link.back));
            let (Some((marks, Reverse(from), out)), far) = (near.max(far), near.min(far)) else {
                continue;
            };
            let (to, marks) = (link.beyond(from), far.map_or(marks, |far| marks.or(far.0)));
            let wish = Wish {
                from: middle(place(from).1),
                out,
                to: middle(place(to).1),
                back: far.map(|(.., back)| back),
                is_marked: marks.has_door || marks.is_secret || marks.is_one_way || marks.is_added,
            };
            if let Some(path) = route(&mut lattices[place(from).0], wish) {
                undrawn[from][out as usize] = None;
                wish.back.into_iter().for_each(|back| undrawn[to][back as usize] = None);
                lines.push((place(from).0, Line { path, marks, stub: None }));
            }
        }
    }
    lines
}

/// A room's exits that have no line. Those that differ only in their direction share a note.
fn notes_of(
    graph: &RoomGraph,
    id: RoomId,
    undrawn: &[Option<Marks>],
) -> Vec<(Lead, Vec<Direction>, Marks, String)> {
    let mut notes: Vec<(Lead, Vec<Direction>, Marks, String)> = Vec::new();
    for (way, marks) in Direction::ALL.into_iter().zip(undrawn) {
        let exit = graph.get(id).and_then(|room| room.exit(way));
        let (Some(exit), &Some(marks)) = (exit, marks) else { continue };
        let lead = match way {
            Direction::Up => Lead::Up,
            Direction::Down => Lead::Down,
            _ => Lead::Elsewhere,
        };
        let (lead, whither) = match exit.to {
            Destination::Home => (Lead::Home, "home".to_owned()),
            Destination::Room(to) if to == id => (Lead::Elsewhere, "here".to_owned()),
            Destination::Room(to) if let Some(to) = graph.get(to) => (lead, to.number.to_string()),
            _ => (Lead::Elsewhere, "?".to_owned()),
        };
        let words = whither + &marks.words();
        match notes.iter_mut().find(|note| (note.0, &note.3) == (lead, &words)) {
            Some((_, ways, ..)) => ways.push(way),
            None => notes.push((lead, vec![way], marks, words)),
        }
    }
    for (lead, ways, _, words) in &mut notes {
        let ways: Vec<String> = ways.iter().map(|way| way.abbreviation().to_uppercase()).collect();
        *words = match lead {
            Lead::Up => format!("▲ {words}"),
            Lead::Down => format!("▼ {words}"),
            Lead::Home | Lead::Elsewhere => format!("{} → {words}", ways.join("/")),
        };
    }
    notes
}
