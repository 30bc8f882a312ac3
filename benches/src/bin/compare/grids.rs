//! Sight, distance maps and paths beside other libraries, on the same maps and from the same tiles.
//! Each row first checks that the answers agree.

use std::fmt;
use std::hint::black_box;

use grond_core::chance::Stream;
use grond_core::generation::{Caves, Generator, RoomsAndCorridors, ScatteredWalls};
use grond_core::grid::{
    DistanceMap, FieldOfView, Grid, Mask, Moves, Pathfinder, Pos, Radius, Tile,
};

use crate::clock::seconds_each;
use crate::peers::{Doryen, JumpPoints, Plan};
use crate::report::{Cost, Goal};
use crate::{Bench, Result};

/// Enough places that the branch predictor cannot learn them.
const PLACES: usize = 2048;

/// A map of 80 × 50, and random walkable tiles on it.
struct Course {
    name: &'static str,
    /// Whether it is the map for which goals are set.
    has_goals: bool,
    tiles: Grid<Tile>,
    plan: Plan,
    walkable: Mask,
    places: Vec<Pos>,
}

impl Course {
    fn all(places: usize) -> Result<Vec<Self>> {
        let generators: [(_, _, &dyn Generator); 3] = [
            ("15% walls", true, &ScatteredWalls::new(15)),
            ("rooms", false, &RoomsAndCorridors::new()),
            ("a cave", false, &Caves::new()),
        ];
        let course = |(name, has_goals, generator): (_, _, &dyn Generator)| {
            let mut dice = Stream::new(1, "courses");
            let tiles = generator.generate(80, 50, &mut dice)?;
            let walkable = Mask::from_grid(&tiles, |tile| tile.is_walkable());
            let floor: Vec<_> = walkable.iter().collect();
            let places = (0..places).filter_map(|_| dice.pick(&floor).copied()).collect();
            Ok(Self { name, has_goals, plan: Plan::new(&tiles), tiles, walkable, places })
        };
        generators.into_iter().map(course).collect()
    }

    fn time<T>(&self, mut work: impl FnMut(Pos) -> T) -> f64 {
        seconds_each(&self.places, |&pos| drop(black_box(work(pos))))
    }

    fn trips(&self) -> impl ExactSizeIterator<Item = (Pos, Pos)> {
        self.places.windows(2).map(|pair| (pair[0], pair[1]))
    }

    fn time_trips(&self, mut work: impl FnMut(Pos, Pos) -> Option<usize>) -> f64 {
        seconds_each(self.trips(), |(from, to)| _ = black_box(work(from, to)))
    }

    fn report(
        &self,
        bench: &mut Bench,
        work: &str,
        ours: f64,
        peer: (&str, f64),
        goal: Option<Goal>,
    ) {
        let (work, goal) = (format!("{work}, {}", self.name), goal.filter(|_| self.has_goals));
        let (name, theirs) = (format!("`{}`", peer.0), Some(Cost::Time(peer.1)));
        bench.report.compare(&work, Cost::Time(ours), (&name, theirs), goal);
    }
}

pub fn sight(bench: &mut Bench) -> Result {
    let mut shares = Vec::new();
    for course in Course::all(bench.clock.amount(PLACES, 16))? {
        let clear = Mask::from_grid(&course.tiles, |tile| tile.is_clear());
        let (mut view, mut doryen) = (FieldOfView::new(), Doryen::new(&course.plan));

        let (mut ours, mut doryens, mut shared, mut brackets) = (0, 0, 0, 0);
        for &from in &course.places {
            view.compute(&clear, from, Radius::Round(8));
            let seen = doryen.view(from, 8);
            ours += view.iter().count();
            doryens += seen.iter().filter(|is_seen| **is_seen).count();
            shared += view.iter().filter(|&pos| seen[course.plan.index(pos)]).count();
            brackets += course.plan.bracket_view(from, 8);
        }
        if 3 * shared < 2 * ours.max(doryens) {
            return Err(format!("{}: only {shared} of {ours} tiles are shared", course.name).into());
        }
        let [ours, doryens, shared, brackets] =
            [ours, doryens, shared, brackets].map(|tiles| tiles / course.places.len());
        shares.push(format!("{ours}, {doryens} ({shared}) and {brackets} with {}", course.name));

        for (radius, goal) in [(8, Some(Goal { must: 1.5, aim: 4.0 })), (20, None)] {
            let [ours, doryen, bracket] = bench.clock.race([
                &mut || {
                    course.time(|from| {
                        black_box(&mut view).compute(&clear, from, Radius::Round(radius))
                    })
                },
                &mut || course.time(|from| black_box(doryen.view(from, radius)).len()),
                &mut || course.time(|from| course.plan.bracket_view(from, radius)),
            ]);
            let work = format!("Field of view, radius {radius}");
            course.report(bench, &work, ours, ("doryen-fov", doryen), goal);
            if goal.is_some() {
                course.report(bench, &work, ours, ("bracket-pathfinding", bracket), None);
            }
        }
    }
    bench.report.note(&format!(
        "Tiles in a view of radius 8, for Grond, `doryen-fov` (both) and `bracket-pathfinding`: {}.",
        shares.join("; ")
    ));
    Ok(())
}

pub fn distances(bench: &mut Bench) -> Result {
    for course in Course::all(bench.clock.amount(PLACES / 8, 2))? {
        let Course { plan, walkable, .. } = &course;
        let floor: Vec<_> = walkable.iter().collect();
        let (mut map, mut theirs) = (DistanceMap::new(Moves::Eight), plan.bracket_distances());
        for &goal in &course.places {
            map.compute(walkable, [goal]);
            plan.bracket_flood(&mut theirs, goal);
            let differs =
                |pos: &&Pos| map.distance(**pos) != Some(theirs.map[plan.index(**pos)] as u64);
            if let Some(pos) = floor.iter().find(differs) {
                return Err(
                    format!("{}: the distances from {pos} to {goal} differ", course.name).into()
                );
            }
        }

        let [ours, bracket] = bench.clock.race([
            &mut || course.time(|goal| black_box(&mut map).compute(walkable, [goal])),
            &mut || course.time(|goal| plan.bracket_flood(black_box(&mut theirs), goal)),
        ]);
        let goal = Some(Goal { must: 6.0, aim: 20.0 });
        course.report(bench, "Distance map", ours, ("bracket-pathfinding", bracket), goal);

        // Grond's distances are packed, so reading one costs more than it does in an array.
        let [ours, bracket] = bench.clock.race([
            &mut || {
                course.time(|goal| {
                    map.compute(walkable, [goal]);
                    floor.iter().filter_map(|&pos| map.distance(pos)).sum::<u64>()
                })
            },
            &mut || {
                course.time(|goal| {
                    plan.bracket_flood(&mut theirs, goal);
                    floor.iter().map(|&pos| theirs.map[plan.index(pos)]).sum::<f32>()
                })
            },
        ]);
        let work = "Distance map with every tile read";
        course.report(bench, work, ours, ("bracket-pathfinding", bracket), None);
    }
    Ok(())
}

/// How far a peer's paths fall short of the best.
#[derive(Default)]
struct Detours {
    fewest_steps: usize,
    extra_steps: usize,
    trips: usize,
    given_up: usize,
}

impl Detours {
    fn add(&mut self, fewest: usize, theirs: Option<usize>) -> Result {
        self.trips += 1;
        match theirs {
            Some(steps) => {
                self.extra_steps += steps.checked_sub(fewest).ok_or("a peer's path is shorter")?;
                self.fewest_steps += fewest;
            }
            None => self.given_up += 1,
        }
        Ok(())
    }
}

impl fmt::Display for Detours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}%", 100.0 * self.extra_steps as f64 / self.fewest_steps.max(1) as f64)?;
        if self.given_up > 0 {
            write!(f, " (it gave up on {} of {} trips)", self.given_up, self.trips)?;
        }
        Ok(())
    }
}

pub fn paths(bench: &mut Bench) -> Result {
    let mut excesses = Vec::new();
    for mut course in Course::all(bench.clock.amount(PLACES, 4))? {
        if !course.has_goals {
            // `bracket-pathfinding` needs milliseconds for a path here.
            course.places.truncate(PLACES / 8);
        }
        let (plan, jumps) = (&course.plan, JumpPoints::new(&course.tiles));
        let mut finder = Pathfinder::new(Moves::Eight);
        let mut find = |from, to| Some(finder.find(&course.walkable, from, to)?.steps().len());

        let (mut by_jumps, mut by_bracket) = (Detours::default(), Detours::default());
        for (from, to) in course.trips() {
            let steps = find(from, to).ok_or("the map is not connected")?;
            if plan.pathfinding_path(from, to) != Some(steps) {
                return Err(format!("{}: the paths from {from} to {to} differ", course.name).into());
            }
            by_jumps.add(steps, jumps.path(from, to))?;
            by_bracket.add(steps, plan.bracket_path(from, to))?;
        }
        excesses.push(format!("{by_jumps} and {by_bracket} with {}", course.name));

        let [ours, astar, jump, bracket] = bench.clock.race([
            &mut || course.time_trips(&mut find),
            &mut || course.time_trips(|from, to| plan.pathfinding_path(from, to)),
            &mut || course.time_trips(|from, to| jumps.path(from, to)),
            &mut || course.time_trips(|from, to| plan.bracket_path(from, to)),
        ]);
        let (work, goal) = ("Shortest path", Some(Goal { must: 4.0, aim: 10.0 }));
        course.report(bench, work, ours, ("pathfinding", astar), goal);
        course.report(bench, work, ours, ("grid_pathfinding", jump), None);
        course.report(bench, work, ours, ("bracket-pathfinding", bracket), None);
    }
    bench.report.note(&format!(
        "Steps beyond the fewest, for `grid_pathfinding` and `bracket-pathfinding`: {}.",
        excesses.join("; ")
    ));
    Ok(())
}
