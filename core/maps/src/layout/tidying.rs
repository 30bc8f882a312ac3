//! Pulling a sketch's rooms apart, and drawing its passages tight.
//!
//! Rooms in trouble are shifted at random. A shift is kept unless it makes the picture worse by
//! more than a tolerance, which falls to nothing.

use grond_grid::chance::Stream;
use grond_grid::grid::{Direction, Pos};
use rustc_hash::FxHashMap;

use super::links::offset;
use super::sketch::{Escort, Shift, Sketch, sum};

/// What each blemish costs.
const ROOM_ON_ROOM: i32 = 120;
const LINE_ON_ROOM: i32 = 50;
const LINE_ON_LINE: i32 = 16;
const STEP: i32 = 2;
const SKEW: i32 = 3;
/// The tolerance of the first round.
const TOLERANCE: usize = 24;
/// No longer passage is followed cell by cell.
const LONGEST: i32 = 24;
/// How many shifts are tried in all, as far as `ROUNDS` allows.
const SHIFTS: usize = 24_000;
/// The least and the most for one room.
const ROUNDS: (usize, usize) = (4, 200);

/// What lies on a cell.
#[derive(Clone, Copy, Default)]
struct Cell {
    rooms: i32,
    lines: i32,
}

impl Cell {
    const fn cost(self) -> i32 {
        let Self { rooms, lines } = self;
        ROOM_ON_ROOM * rooms * (rooms - 1) / 2
            + LINE_ON_ROOM * rooms * lines
            + LINE_ON_LINE * lines * (lines - 1) / 2
    }
}

/// The cells of every piece, and what the whole costs.
#[derive(Default)]
struct Tally {
    cells: FxHashMap<(usize, Pos), Cell>,
    cost: i64,
}

impl Tally {
    /// Adds rooms and links as they now lie, or with a `sign` of -1 takes them away.
    fn count(&mut self, sketch: &Sketch, rooms: &[usize], links: &[usize], sign: i32) {
        for &room in rooms {
            self.change((sketch.pieces[room], sketch.places[room]), |cell| cell.rooms += sign);
        }
        for &link in links {
            self.cost += i64::from(sign * slack(sketch, link));
            let from = sketch.links.all[link].from;
            let Pos { x, y } = sketch.span(link);
            let length = x.abs().max(y.abs());
            for step in (1..length).take_while(|_| sketch.held[link] && length <= LONGEST) {
                let pos = sum(sketch.places[from], Pos::new(x * step / length, y * step / length));
                self.change((sketch.pieces[from], pos), |cell| cell.lines += sign);
            }
        }
    }

    fn change(&mut self, place: (usize, Pos), change: impl Fn(&mut Cell)) {
        let cell = self.cells.entry(place).or_default();
        self.cost -= i64::from(cell.cost());
        change(cell);
        self.cost += i64::from(cell.cost());
    }

    /// Makes the shift, and takes it back if it costs more than `tolerance`.
    fn attempt(&mut self, sketch: &mut Sketch, shift: &Shift, tolerance: u32) {
        let rooms: Vec<usize> = shift.iter().map(|(room, _)| *room).collect();
        let mut links: Vec<usize> =
            rooms.iter().flat_map(|room| &sketch.links.at[*room]).copied().collect();
        links.sort_unstable();
        links.dedup();
        let most = self.cost + i64::from(tolerance);
        for sign in [1, -1] {
            self.count(sketch, &rooms, &links, -1);
            sketch.apply(shift, sign);
            self.count(sketch, &rooms, &links, 1);
            if self.cost <= most {
                return;
            }
        }
    }
}

/// What a link costs by being longer than a step.
fn slack(sketch: &Sketch, index: usize) -> i32 {
    let (link, span) = (sketch.links.all[index], sketch.span(index));
    let (long, short) = (span.x.abs().max(span.y.abs()), span.x.abs().min(span.y.abs()));
    match sketch.held[index] {
        true if short == 0 => STEP * (long - 1),
        true => (STEP + SKEW) * (long - 1),
        false if link.is_stairs() || sketch.pieces[link.from] != sketch.pieces[link.to] => 0,
        false => (long + short - 1).clamp(0, 6),
    }
}

pub(super) fn tidy(sketch: &mut Sketch) {
    let links = sketch.links;
    let rooms: Vec<usize> = (0..links.at.len()).collect();
    let mut tally = Tally::default();
    tally.count(sketch, &rooms, &(0..links.all.len()).collect::<Vec<_>>(), 1);
    let mut stream = Stream::new(0, "layout");
    let rounds = (SHIFTS / rooms.len().max(1)).clamp(ROUNDS.0, ROUNDS.1);
    for round in 0..rounds {
        // The last quarter only settles.
        let tolerance = TOLERANCE.saturating_sub(TOLERANCE * 4 * round / (3 * rounds)) as u32;
        for &room in &rooms {
            let is_crowded = tally.cells[&(sketch.pieces[room], sketch.places[room])].cost() > 0;
            if !is_crowded && links.at[room].iter().all(|link| slack(sketch, *link) == 0) {
                continue;
            }
            // The cure is often to stretch a passage a few rooms away.
            let mut first = room;
            for _ in 0..stream.below(if is_crowded { 8 } else { 2 }) {
                let link = stream.pick(&links.at[first]).filter(|link| sketch.held[**link]);
                first = link.map_or(first, |link| links.all[*link].beyond(first));
            }
            let way = offset(Direction::CARDINAL[stream.below(4) as usize]);
            let steps = [1, 1, 1, 1, 2, 2, 3, 5][stream.below(8) as usize];
            let escort = [Escort::Nobody, Escort::Ahead, Escort::Behind][stream.below(3) as usize];
            if let Some(shift) = sketch.plan(first, way, steps, escort) {
                let tolerance = stream.below(tolerance + 1);
                tally.attempt(sketch, &shift, stream.below(tolerance + 1));
            }
        }
    }
}
