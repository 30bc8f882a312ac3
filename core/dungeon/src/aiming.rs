//! Whom and where a bolt, a ball or a shot reaches, and asking the player to aim one.

use grond_engine::prelude::*;
use grond_grid::grid;
use serde::{Deserialize, Serialize};

use crate::dialogue::{Halt, Words, seen_actor_at};
use crate::memory::MapMemory;
use crate::sight::Sight;

/// How far a direction points.
const FAR: i32 = 100;

/// Whom effects reach: `shape = "touch"`, or `shape = { bolt = 6 }`. Only `caster` reaches the one
/// who aims.
///
/// ```
/// use grond_core::dungeon::{Effect, Halt, Launch, Shape, Words};
/// use grond_core::prelude::*;
///
/// fn fireball(words: &mut Words) -> Result<Launch, Halt> {
///     let burn = Effect::damage(Pool::HEALTH, "3d6".parse().unwrap());
///     words.launch(Shape::Burst(2), &[burn])
/// }
///
/// fn build(rules: &mut Rules) {
///     rules.command("fireball", "[TARGET]", "Burn all around a tile.", fireball);
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// The one who casts, drinks or reads.
    #[default]
    Caster,
    /// The next tile in a direction.
    Touch,
    /// Everything along a line, for this many tiles.
    Bolt(i32),
    /// Everyone else within this radius of the caster.
    Ball(i32),
    /// Everyone else within this radius of a tile in sight. At 0, that tile alone.
    Burst(i32),
    /// The first actor along a line who does not get out of its way, within this many tiles.
    Shot(i32),
}

impl Shape {
    /// Has the build fail if the shape of the row called `owner` has a negative size.
    pub(crate) fn check(self, rules: &mut Rules, owner: impl std::fmt::Display) {
        if let Self::Bolt(..0) | Self::Ball(..0) | Self::Burst(..0) | Self::Shot(..0) = self {
            let advice = format!("a shape of `{owner}` has a negative size; use 0 or more");
            rules.reject(BuildError::Content(advice));
        }
    }
}

/// Where a [`Shape`] is pointed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toward {
    /// It needs no aim.
    Nowhere,
    /// Along the compass.
    Direction(Direction),
    /// At an actor, wherever they stand.
    Actor(Id),
    /// At a tile. A bolt or a shot flies on past it.
    Tile(Pos),
}

/// The level as a shape meets it.
#[derive(Clone, Copy)]
pub struct Course<'a> {
    world: &'a Context<'a>,
    /// Whether to go by what the player knows, and not by what is there.
    is_as_known: bool,
    digs: bool,
    pierces: bool,
}

impl<'a> Course<'a> {
    /// The level as it is.
    pub const fn of(world: &'a Context<'a>) -> Self {
        Self { world, is_as_known: false, digs: false, pierces: false }
    }

    /// The level as the player knows it: unknown ground is open, and unseen actors are not there.
    pub const fn as_known(world: &'a Context<'a>) -> Self {
        Self { is_as_known: true, ..Self::of(world) }
    }

    /// Sets whether bolts go through walls.
    #[must_use]
    pub const fn digging(self, digs: bool) -> Self {
        Self { digs, ..self }
    }

    /// Lets shapes pass through all that is not an actor, as a thought might.
    #[must_use]
    pub const fn piercing(self) -> Self {
        Self { pierces: true, ..self }
    }

    fn tile(self, pos: Pos) -> Tile {
        match self.is_as_known.then(|| self.world.get_resource::<MapMemory>()).flatten() {
            _ if self.pierces => Tile::Floor,
            Some(memory) => memory.recall(pos).unwrap_or(Tile::Floor),
            None => self.world.tile(pos),
        }
    }

    fn is_taken(self, pos: Pos) -> bool {
        let find =
            if self.is_as_known { seen_actor_at } else { |it: &Context, pos| it.actor_at(pos) };
        find(self.world, pos).is_some()
    }

    /// The tile that `toward` points at from `start`.
    fn aim(self, start: Pos, toward: Toward) -> Option<Pos> {
        match toward {
            Toward::Nowhere => None,
            Toward::Direction(way) => Some((0..FAR).fold(start, |pos, _| pos.step(way))),
            Toward::Actor(actor) => self.world.pos(actor),
            Toward::Tile(pos) => Some(pos),
        }
    }

    /// Up to `reach` tiles of the map along a line, through its aim and on, whatever is in the way.
    /// One that `avoids_actors`, and could pass on either side of a tile, takes the free side.
    fn ray(self, start: Pos, toward: Toward, reach: i32, avoids_actors: bool) -> Vec<Pos> {
        let Some(aim) = self.aim(start, toward).filter(|aim| *aim != start) else {
            return Vec::new();
        };
        let tiles = &self.world.resource::<Level>().tiles;
        let is_clear = |pos| self.tile(pos).is_clear();
        let is_free = |pos| is_clear(pos) && self.tile(pos).is_walkable() && !self.is_taken(pos);
        let line = avoids_actors.then(|| grid::line_of_sight(start, aim, is_free)).flatten();
        let line = line.or_else(|| grid::line_of_sight(start, aim, is_clear));
        let leg = line.unwrap_or_else(|| grid::line(start, aim)).skip(1);
        let (dx, dy) = (aim.x - start.x, aim.y - start.y);
        let legs = (0..)
            .flat_map(|n| leg.clone().map(move |pos| Pos::new(pos.x + n * dx, pos.y + n * dy)));
        legs.take(reach.max(0) as usize).take_while(|pos| tiles.contains(*pos)).collect()
    }

    /// The tiles that a shot passes if it hits nobody, until a wall or its `range` stops it.
    pub fn line_of_fire(self, start: Pos, toward: Toward, range: i32) -> Vec<Pos> {
        let ray = self.ray(start, toward, range, true).into_iter();
        ray.take_while(|pos| self.tile(*pos).is_walkable()).collect()
    }

    /// Whether its `range`, and no wall, stops a line short of the tile that it is aimed at, or of
    /// the first actor that the player sees in its direction.
    pub(crate) fn falls_short(self, start: Pos, toward: Toward, range: i32) -> bool {
        let line = self.line_of_fire(start, toward, FAR);
        let meant = match toward {
            Toward::Direction(_) => {
                line.iter().copied().find(|pos| seen_actor_at(self.world, *pos).is_some())
            }
            _ => self.aim(start, toward),
        };
        line.len() as i32 >= range && meant.is_some_and(|pos| start.distance(pos) > range)
    }

    /// The tiles within `radius` that can be seen from `centre`.
    fn area(self, centre: Pos, radius: i32) -> Vec<Pos> {
        let tiles = &self.world.resource::<Level>().tiles;
        let span = |middle: i32, size: i32| {
            middle.saturating_sub(radius).max(0)..=middle.saturating_add(radius).min(size - 1)
        };
        span(centre.y, tiles.height())
            .flat_map(|y| span(centre.x, tiles.width()).map(move |x| Pos::new(x, y)))
            .filter(|pos| grid::sees(centre, *pos, |between| self.tile(between).is_clear()))
            .collect()
    }

    /// The tiles that a shape flies through from `start`, in order. A bolt's last may be the wall
    /// that stops it. A burst's last is where it goes off.
    pub fn path(self, shape: Shape, start: Pos, toward: Toward) -> Vec<Pos> {
        let up_to = |mut path: Vec<Pos>, stops: &dyn Fn(Pos) -> bool| {
            path.truncate(path.iter().position(|pos| stops(*pos)).map_or(usize::MAX, |it| it + 1));
            path
        };
        let is_open = |pos| self.tile(pos).is_walkable();
        let ray = |reach| self.ray(start, toward, reach, matches!(shape, Shape::Shot(_)));
        match shape {
            Shape::Caster | Shape::Ball(_) => Vec::new(),
            Shape::Touch => ray(1),
            Shape::Bolt(reach) => up_to(ray(reach), &|pos| {
                !(is_open(pos) || (self.digs && self.tile(pos) == Tile::Wall))
            }),
            Shape::Shot(reach) => up_to(ray(reach), &|pos| !is_open(pos) || self.is_taken(pos)),
            Shape::Burst(_) => {
                let reach = self.aim(start, toward).map_or(0, |aim| start.distance(aim));
                let open = ray(reach).into_iter().take_while(|it| is_open(*it));
                let has_no_tile = matches!(toward, Toward::Direction(_));
                up_to(open.collect(), &|pos| has_no_tile && self.is_taken(pos))
            }
        }
    }

    /// The tiles that a shape reaches from `start`.
    pub fn tiles(self, shape: Shape, start: Pos, toward: Toward) -> Vec<Pos> {
        let path = self.path(shape, start, toward);
        match shape {
            Shape::Ball(radius) | Shape::Burst(radius) => {
                self.area(path.last().copied().unwrap_or(start), radius)
            }
            _ => path,
        }
    }

    /// What a shape reaches when `from` lets it loose. In a world of rooms it has no tiles: a ball
    /// reaches everyone else in the room, and a wide burst all who side with its target.
    pub fn reach(self, shape: Shape, from: Id, toward: Toward) -> Reach {
        let world = self.world;
        if shape == Shape::Caster {
            return Reach { actors: vec![from], ..Reach::default() };
        }
        let mut reach = Reach::default();
        if let Some(start) = world.pos(from) {
            reach.path = self.path(shape, start, toward);
            reach.tiles = self.tiles(shape, start, toward);
            reach.actors.extend(reach.tiles.iter().filter_map(|pos| world.actor_at(*pos)));
        } else {
            reach.actors.extend(world.space().within(from, 0).filter(|id| match (shape, toward) {
                (Shape::Ball(_), _) => true,
                (Shape::Burst(1..), Toward::Actor(it)) => world.attitude(*id) == world.attitude(it),
                _ => toward == Toward::Actor(*id),
            }));
        }
        reach.actors.retain(|id| *id != from && world.is_alive(*id));
        reach
    }
}

/// What a shape [reaches](Course::reach).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// The tiles that it flies through, in order.
    pub path: Vec<Pos>,
    /// The tiles that it acts on.
    pub tiles: Vec<Pos>,
    /// The living actors that it acts on, in the order of their tiles.
    pub actors: Vec<Id>,
}

/// Something flew across the map. It holds only the tiles that the player saw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Projectile {
    /// How to draw it.
    pub glyph: Glyph,
    /// The tiles that it flew through, in order.
    pub path: Vec<Pos>,
    /// The tiles that it then burst over, if it did.
    pub area: Vec<Pos>,
}

impl Event for Projectile {
    const KIND: &'static str = "projectile";
}

impl Projectile {
    /// How magic is drawn, unless it has a glyph of its own.
    pub const SPARK: Glyph = Glyph::new('*', Colour::LightYellow);

    /// Logs as much of a flight as the player sees, if that is any of it. `tiles` are those that
    /// it acts on, which count as a burst unless they are the path.
    pub fn log(world: &mut Context, glyph: Glyph, path: &[Pos], tiles: &[Pos]) {
        let sight = world.get_resource::<Sight>();
        let seen = |tiles: &[Pos]| -> Vec<Pos> {
            tiles.iter().copied().filter(|pos| sight.is_none_or(|it| it.sees(*pos))).collect()
        };
        let (path, area) = (seen(path), seen(if tiles == path { &[] } else { tiles }));
        if !path.is_empty() || !area.is_empty() {
            world.log(Self { glyph, path, area });
        }
    }
}

impl Words<'_> {
    /// Where the player points a shape, which is [previewed](crate::Preview) as they choose. If it
    /// `is_harmful`, they must [confirm](Self::confirm_attack) that it is to reach the peaceful.
    pub fn aim(&mut self, shape: Shape, is_harmful: bool) -> Result<Toward, Halt> {
        self.aim_along(Course::as_known(self.world), shape, is_harmful)
    }

    /// [Aims](Self::aim) a shape that takes another `course`, such as a [piercing](Course::piercing) one.
    pub fn aim_along(
        &mut self,
        course: Course,
        shape: Shape,
        is_harmful: bool,
    ) -> Result<Toward, Halt> {
        let toward = self.point(shape)?;
        if shape != Shape::Caster {
            let tiles = course.tiles(shape, self.here()?, toward);
            self.preview(|| tiles.clone());
            if is_harmful {
                self.confirm_attack(tiles)?;
            }
        }
        Ok(toward)
    }

    /// Where the player points a shape: in a direction, or at a target. Unlike [`aim`](Self::aim),
    /// it previews and confirms nothing.
    pub fn point(&mut self, shape: Shape) -> Result<Toward, Halt> {
        const QUESTION: &str = "Aim at what?";
        let is_direction = self.peek().map(|word| word.parse::<Direction>().is_ok());
        let range = match (shape, is_direction) {
            (Shape::Caster | Shape::Ball(_), _) => return Ok(Toward::Nowhere),
            (Shape::Touch, None) | (_, Some(true)) => {
                return self.direction("Which way?").map(Toward::Direction);
            }
            (Shape::Touch, _) => 1,
            (Shape::Bolt(range) | Shape::Shot(range), _) => range,
            (Shape::Burst(_), _) => {
                let (sight, pos) = (self.world.get_resource::<Sight>(), self.target(QUESTION)?);
                return match sight.is_none_or(|sight| sight.sees(pos)) {
                    true => Ok(Toward::Tile(pos)),
                    false => Err("You must see the place to aim at it.".into()),
                };
            }
        };
        match self.target_within(QUESTION, range)? {
            pos if pos == self.here()? => Err("Aim at some other tile than your own.".into()),
            pos => Ok(Toward::Tile(pos)),
        }
    }
}
