//! The player's field of view, their memory of the map, and keeping the rest from them.

use bevy_ecs::prelude::{InMut, Query, Res, ResMut, Resource};
use bevy_ecs::system::SystemParam;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::levels::Arrive;
use crate::events::Events;
use crate::game::Rules;
use crate::grid::{FieldOfView, Grid, Mask, Pos, Radius, Tile};
use crate::intents::{Intent, Phase};
use crate::persistence::Saved;
use crate::space::{Appeared, At, Introduce, Level, Move, Moved, Remove, Removed, Space, Spatial};
use crate::stats::{Stat, Stats};
use crate::text::ShortText;
use crate::things::{Id, Look, Lookup};
use crate::turns::StepEnded;

impl Rules {
    /// Lets the player see only what is within `radius` and not behind a wall. A
    /// [`Stat::SIGHT`] of theirs takes the place of `radius`, and its modifiers apply to either.
    ///
    /// - [`Scene::show_level`](crate::frame::Scene::show_level) shows what is in sight, and the
    ///   ground that they remember.
    /// - A thing [appears](Appeared) as it comes into sight, and is [removed](Removed) as it goes
    ///   out of it.
    /// - Frames leave out an event that [concerns](crate::events::Event::concerns) only things
    ///   out of sight. In other events, such a thing is "something".
    pub fn field_of_view(&mut self, radius: i32) -> &mut Self {
        self.events_mut().leave_comings_to_sight();
        self.resource::<Sight>()
            .resource::<MapMemory>()
            .unsaved(Lens { radius, ..Lens::default() })
            .handler(Phase::Before, i32::MAX, keep_secrets::<Move>)
            .handler(Phase::Before, i32::MAX, keep_secrets::<Remove>)
            .handler(Phase::After, i32::MIN, follow(|new: &Introduce| new.thing))
            .handler(Phase::After, i32::MIN, follow(|step: &Move| step.thing))
            .handler(Phase::After, i32::MIN, follow(|gone: &Remove| gone.thing))
            .handler(Phase::After, i32::MAX, keep_secrets::<StepEnded>)
            // A door may have opened, or a light gone out.
            .handler(Phase::After, i32::MAX, |_: InMut<StepEnded>, mut eyes: Eyes| eyes.look())
            .before(|_: InMut<Arrive>, mut memory: ResMut<MapMemory>| {
                *memory = MapMemory::default();
            })
    }
}

/// What the player sees now. Only a game with a [field of view](Rules::field_of_view) has it.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sight {
    tiles: Mask,
    /// What events have told of, in the order of ids.
    things: Vec<Seen>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Seen {
    id: Id,
    key: ShortText,
    pos: Pos,
}

impl Sight {
    /// Whether the player sees that tile.
    pub fn sees(&self, pos: Pos) -> bool {
        self.tiles.get(pos)
    }

    /// Whether the thing, or what holds it, is on a tile that the player does not see.
    pub fn hides(&self, space: Space, thing: Id) -> bool {
        let outermost = space.holders(thing).last().unwrap_or(thing);
        outermost != Id::PLAYER && space.pos(outermost).is_some_and(|pos| !self.sees(pos))
    }
}

/// The ground of this level, as the player last saw it.
///
/// It is wiped on each new level. A world whose levels last keeps a copy with each, and puts it
/// back after [`Enter`](super::Enter).
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct MapMemory {
    depth: i32,
    tiles: Grid<Option<Tile>>,
}

impl MapMemory {
    /// The ground at `pos`, if the player has seen it.
    pub fn recall(&self, pos: Pos) -> Option<Tile> {
        *self.tiles.get(pos)?
    }

    /// Has the player know the ground at `pos`, as a magic map would.
    pub fn learn(&mut self, pos: Pos, tile: Tile) {
        if let Some(known) = self.tiles.get_mut(pos) {
            *known = Some(tile);
        }
    }

    fn fit(&mut self, level: &Level) {
        let (width, height) = (level.tiles.width(), level.tiles.height());
        if (self.depth, self.tiles.width(), self.tiles.height()) != (level.depth(), width, height) {
            *self = Self { depth: level.depth(), tiles: Grid::filled(width, height, None) };
        }
    }
}

impl Saved for Sight {
    const NAME: &'static str = "core.sight";
}
impl Saved for MapMemory {
    const NAME: &'static str = "core.map_memory";
}

/// Scratch space. It checks all that a view depends on before it gives the last one again.
#[derive(Resource, Default)]
struct Lens {
    radius: i32,
    clear: Mask,
    view: FieldOfView,
    focus: Option<(Pos, i32)>,
}

impl Lens {
    fn view(&mut self, tiles: &Grid<Tile>, origin: Pos, radius: i32) -> &FieldOfView {
        let (width, height) = (tiles.width(), tiles.height());
        if (self.clear.width(), self.clear.height()) != (width, height) {
            (self.clear, self.focus) = (Mask::new(width, height), None);
        }
        let mut is_stale = self.focus.replace((origin, radius)) != Some((origin, radius));
        // Only the tiles within reach matter, so a look costs no more on a large map.
        let span = |middle: i32, size: i32| {
            middle.saturating_sub(radius).max(0)..=middle.saturating_add(radius).min(size - 1)
        };
        for y in span(origin.y, height) {
            for pos in span(origin.x, width).map(|x| Pos::new(x, y)) {
                let is_clear = tiles[pos].is_clear();
                if self.clear.get(pos) != is_clear {
                    self.clear.set(pos, is_clear);
                    is_stale = true;
                }
            }
        }
        if is_stale {
            self.view.compute(&self.clear, origin, Radius::Round(radius));
        }
        &self.view
    }
}

#[derive(SystemParam)]
struct Eyes<'w, 's> {
    spatial: Spatial<'w>,
    stats: Lookup<'w, 's, &'static Stats>,
    looks: Lookup<'w, 's, &'static Look>,
    places: Query<'w, 's, (&'static Id, &'static At)>,
    lens: ResMut<'w, Lens>,
    sight: ResMut<'w, Sight>,
    memory: ResMut<'w, MapMemory>,
    events: ResMut<'w, Events>,
}

impl Eyes<'_, '_> {
    /// Looks round from where the player stands.
    fn look(&mut self) {
        let space = self.spatial.space();
        let (level, usual) = (space.level(), self.lens.radius);
        self.memory.fit(level);
        if let Some(origin) = space.pos(Id::PLAYER) {
            let radius =
                self.stats.get(Id::PLAYER).map_or(usual, |it| it.get_or(Stat::SIGHT, usual));
            let (view, memory) =
                (self.lens.view(&level.tiles, origin, radius.max(0)), &mut *self.memory);
            view.iter().for_each(|pos| memory.learn(pos, level.tiles[pos]));
            self.sight.tiles.clone_from(view.mask());
        } else {
            self.sight.tiles = Mask::default();
        }

        let in_view = |(_, at): &(_, &At)| at.place().pos().is_some_and(|pos| self.sight.sees(pos));
        let mut things: SmallVec<[Id; 32]> = self.sight.things.iter().map(|it| it.id).collect();
        things.extend(self.places.iter().filter(in_view).map(|(id, _)| *id));
        things.sort_unstable();
        things.dedup();
        things.into_iter().for_each(|id| self.notice(id));
    }

    /// Logs how a thing differs from what events have told of it so far.
    fn notice(&mut self, id: Id) {
        let pos = self.spatial.space().pos(id).filter(|pos| self.sight.sees(*pos));
        let now = pos.and_then(|pos| Some((pos, &self.looks.get(id).ok()?.key)));
        let things = &mut self.sight.things;
        let at = things.partition_point(|seen| seen.id < id);
        match (things.get_mut(at).filter(|seen| seen.id == id), now) {
            (Some(seen), Some((to, key))) if seen.key == *key => {
                if std::mem::replace(&mut seen.pos, to) != to {
                    self.events.log(Moved { id, key: key.clone(), to });
                }
                return;
            }
            (Some(_), _) => _ = self.events.log(Removed { id, key: things.remove(at).key }),
            (None, _) => {}
        }
        if let Some((pos, key)) = now {
            things.insert(at, Seen { id, key: key.clone(), pos });
            self.events.log(Appeared { id, key: key.clone(), at: Some(pos) });
        }
    }
}

/// A handler that keeps an eye on the thing that an intent has moved.
fn follow<I: Intent>(thing: fn(&I) -> Id) -> impl FnMut(InMut<I>, Eyes) {
    move |InMut(intent), mut eyes| match thing(intent) {
        Id::PLAYER => eyes.look(),
        other => eyes.notice(other),
    }
}

/// Judges the events so far by where things are now, before that changes.
fn keep_secrets<I: Intent>(
    _: InMut<I>,
    (spatial, sight): (Spatial, Res<Sight>),
    mut events: ResMut<Events>,
) {
    events.conceal(|thing| sight.hides(spatial.space(), thing));
}
