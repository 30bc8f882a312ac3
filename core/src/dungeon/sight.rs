//! What the player sees, and keeping the rest from them.

use bevy_ecs::prelude::{DetectChanges, Has, InMut, Res, ResMut, Resource, Result, World};
use bevy_ecs::system::{SystemParam, SystemState};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::lasting::Freeze;
use super::lens::Lens;
use super::levels::Arrive;
use super::memory::{MapMemory, Remembered};
use crate::events::Events;
use crate::game::Rules;
use crate::grid::{Mask, Pos};
use crate::intents::{Intent, Phase};
use crate::persistence::{OldValue, Saved};
use crate::space::{
    Appeared, At, Introduce, Level, Move, Moved, Remove, Removed, Space, Spatial, Whereabouts,
};
use crate::stats::{Stat, Stats};
use crate::text::ShortText;
use crate::things::{Actor, Id, Item, Look, Lookup, Name};
use crate::turns::StepEnded;

impl Rules {
    /// Lets the player see only what is within `radius` and not behind a wall. A
    /// [`Stat::SIGHT`] of theirs takes the place of `radius`, and its modifiers apply to either.
    ///
    /// - A thing is not seen if its [`Stat::INVISIBILITY`] exceeds their [`Stat::TRUE_SIGHT`].
    ///   Any actor within their [`Stat::SENSE`] is, even so and through walls.
    /// - [`Scene::show_level`](crate::frame::Scene::show_level) shows what is seen, and what
    ///   they [remember](MapMemory).
    /// - A thing with a [`Look`] [appears](Appeared) as it comes into sight, and is
    ///   [removed](Removed) as it goes out of it.
    /// - Frames leave out an event that [concerns](crate::events::Event::concerns) only things
    ///   out of sight. In other events, such a thing is "something".
    ///
    /// The player looks round when they move, and at the end of each step. A change to a tile, a
    /// stat or a `Look` counts from then. A write to the [`Level`] or the [`MapMemory`] must not
    /// bypass Bevy's change detection.
    pub fn field_of_view(&mut self, radius: i32) -> &mut Self {
        self.events_mut().leave_comings_to_sight();
        self.resource::<Sight>()
            .resource::<MapMemory>()
            .unsaved(Lens::new(radius))
            .handler(Phase::Before, i32::MAX, keep_secrets::<Move>)
            .handler(Phase::Before, i32::MAX, keep_secrets::<Remove>)
            .handler(Phase::After, i32::MIN, follow(|new: &Introduce| new.thing))
            .handler(Phase::After, i32::MIN, follow_move)
            .handler(Phase::After, i32::MIN, follow(|gone: &Remove| gone.thing))
            .handler(Phase::After, i32::MAX, keep_secrets::<StepEnded>)
            // A door may have opened, or a light gone out.
            .handler(Phase::After, i32::MAX, |_: InMut<StepEnded>, mut eyes: Eyes| eyes.look())
            .before(keep_secrets::<Freeze>)
            .before(|_: InMut<Freeze>, mut eyes: Eyes| eyes.turn_away())
            .before(keep_secrets::<Arrive>)
            .before(|_: InMut<Arrive>, mut eyes: Eyes| {
                eyes.turn_away();
                *eyes.memory = MapMemory::default();
            })
    }
}

/// What the player sees now. Only a game with a [field of view](Rules::field_of_view) has it.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sight {
    tiles: Mask,
    /// What events have told of, in the order of ids.
    things: Vec<Seen>,
    senses: Senses,
    /// The invisible on tiles in sight, and the sensed on other tiles, in the order of ids, each
    /// with whether it is perceived.
    exceptions: Vec<(Id, bool)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Seen {
    id: Id,
    key: ShortText,
    pos: Pos,
}

/// What the player had beyond plain sight, when they last looked.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Senses {
    true_sight: i32,
    /// From where, and how far, they sense actors.
    reach: Option<(Pos, i32)>,
}

impl Senses {
    fn of(stats: &Stats, origin: Pos) -> Self {
        let range = stats.get(Stat::SENSE);
        let reach = (range > 0).then_some((origin, range));
        Self { true_sight: stats.get(Stat::TRUE_SIGHT).max(0), reach }
    }

    fn reaches(self, pos: Pos) -> bool {
        self.reach.is_some_and(|(origin, range)| origin.distance(pos) <= range)
    }
}

impl Sight {
    /// Whether the player sees that tile.
    pub fn sees(&self, pos: Pos) -> bool {
        self.tiles.get(pos)
    }

    /// Whether the thing is one of [`things`](Self::things).
    pub fn shows(&self, id: Id) -> bool {
        self.things.binary_search_by_key(&id, |seen| seen.id).is_ok()
    }

    /// The things on the map that have a [`Look`] and are seen or sensed, in the order of their
    /// ids. The player is among them.
    pub fn things(&self) -> impl Iterator<Item = Id> {
        self.things.iter().map(|seen| seen.id)
    }

    /// Whether the thing, or what holds it, is on the map and is neither seen nor sensed.
    pub fn hides(&self, space: Space, thing: Id) -> bool {
        let outermost = space.holders(thing).last().unwrap_or(thing);
        let is_perceived = |pos| match self.exception(outermost) {
            Ok(at) => self.exceptions[at].1,
            Err(_) => self.sees(pos),
        };
        outermost != Id::PLAYER && space.pos(outermost).is_some_and(|pos| !is_perceived(pos))
    }

    pub(crate) const fn tiles(&self) -> &Mask {
        &self.tiles
    }

    /// Whether anything on that tile could be perceived.
    fn covers(&self, pos: Pos) -> bool {
        self.sees(pos) || self.senses.reaches(pos)
    }

    fn exception(&self, id: Id) -> Result<usize, usize> {
        self.exceptions.binary_search_by_key(&id, |(id, _)| *id)
    }

    /// Decides whether a thing is perceived, and keeps that for [`hides`](Self::hides).
    fn judge(&mut self, id: Id, pos: Option<Pos>, stats: Option<&Stats>, is_actor: bool) -> bool {
        let in_view = pos.is_some_and(|pos| self.sees(pos));
        let is_veiled = |stats: &Stats| stats.get(Stat::INVISIBILITY) > self.senses.true_sight;
        let is_perceived = (in_view && (id == Id::PLAYER || !stats.is_some_and(is_veiled)))
            || (is_actor && pos.is_some_and(|pos| self.senses.reaches(pos)));
        match (self.exception(id), is_perceived == in_view) {
            (Ok(at), true) => _ = self.exceptions.remove(at),
            (Ok(at), false) => self.exceptions[at].1 = is_perceived,
            (Err(at), false) => self.exceptions.insert(at, (id, is_perceived)),
            (Err(_), true) => {}
        }
        is_perceived
    }

    /// Every thing of which something is on record, in no order.
    fn on_record(&self) -> SmallVec<[Id; 32]> {
        self.things().chain(self.exceptions.iter().map(|(id, _)| *id)).collect()
    }
}

impl Saved for Sight {
    const NAME: &'static str = "core.sight";
    const VERSION: u32 = 2;

    fn upgrade(old: OldValue) -> Option<Self> {
        let (tiles, things) = old.read()?;
        Some(Self { tiles, things, ..Self::default() })
    }
}

type Appearance = (
    &'static At,
    Option<&'static Look>,
    Option<&'static Stats>,
    Option<&'static Name>,
    Has<Actor>,
    Has<Item>,
);

#[derive(SystemParam)]
struct Eyes<'w, 's> {
    level: Res<'w, Level>,
    things: Lookup<'w, 's, Appearance>,
    whereabouts: Res<'w, Whereabouts>,
    lens: ResMut<'w, Lens>,
    sight: ResMut<'w, Sight>,
    memory: ResMut<'w, MapMemory>,
    events: ResMut<'w, Events>,
}

impl Eyes<'_, '_> {
    fn follow(&mut self, thing: Id) {
        if thing == Id::PLAYER { self.look() } else { self.notice(thing) }
    }

    /// Looks round from where the player stands.
    fn look(&mut self) {
        let (level, sight, lens) = (&*self.level, &mut *self.sight, &mut *self.lens);
        let player = self.things.get(Id::PLAYER).ok();
        let mut things = sight.on_record();
        if !self.memory.fits(level) {
            *self.memory = MapMemory::blank(level);
        }
        if let Some((at, _, stats, ..)) = player
            && let Some(origin) = at.place().pos()
        {
            let radius = stats.map_or(lens.radius, |it| it.get_or(Stat::SIGHT, lens.radius)).max(0);
            lens.aim(&level.tiles, self.level.last_changed(), origin, radius);
            if lens.memorised != Some(self.memory.last_changed()) {
                self.memory.refresh(&level.tiles, lens.view());
                lens.memorised = Some(self.memory.last_changed());
            }
            sight.tiles.clone_from(lens.view().mask());
            sight.senses = stats.map(|stats| Senses::of(stats, origin)).unwrap_or_default();
            let now = Some((self.whereabouts.last_changed(), sight.senses.reach));
            if std::mem::replace(&mut lens.swept, now) != now {
                lens.covered.clear();
                let covered = self.whereabouts.on_map().filter(|(_, pos, _)| sight.covers(*pos));
                covered.for_each(|(id, ..)| lens.covered.push(id));
            }
            things.extend_from_slice(&lens.covered);
        } else {
            (sight.tiles, sight.senses) = Default::default();
        }
        things.sort_unstable();
        things.dedup();
        things.iter().for_each(|id| self.notice(*id));
    }

    /// Loses sight of all but the player, who is leaving the level.
    fn turn_away(&mut self) {
        (self.sight.tiles, self.sight.senses) = Default::default();
        let others = self.sight.on_record().into_iter().filter(|id| *id != Id::PLAYER);
        others.for_each(|id| self.notice(id));
    }

    /// Logs how a thing differs from what events have told of it so far.
    fn notice(&mut self, id: Id) {
        let (pos, look, stats, name, is_actor, is_item) = match self.things.get(id) {
            Ok((at, look, stats, name, is_actor, is_item)) => {
                (at.place().pos(), look, stats, name, is_actor, is_item)
            }
            Err(_) => Default::default(),
        };
        let sight = &mut *self.sight;
        let is_perceived = sight.judge(id, pos, stats, is_actor);
        let now = pos.zip(look).filter(|_| is_perceived);
        let at = sight.things.partition_point(|seen| seen.id < id);
        match (sight.things.get_mut(at).filter(|seen| seen.id == id), now) {
            (Some(seen), Some((to, Look { key, .. }))) if seen.key == *key => {
                if std::mem::replace(&mut seen.pos, to) != to {
                    self.events.log(Moved { id, key: key.clone(), to });
                }
                return;
            }
            (Some(_), _) => {
                let Seen { key, pos, .. } = sight.things.remove(at);
                self.events.log(Removed { id, key });
                if let Some(look) = look.filter(|_| !is_actor && !sight.sees(pos)).cloned() {
                    let name = name.map_or("", Name::as_str).into();
                    self.memory.remember(Remembered { id, pos, name, look, is_fixture: !is_item });
                }
            }
            (None, _) => {}
        }
        if let Some((pos, Look { key, .. })) = now {
            sight.things.insert(at, Seen { id, key: key.clone(), pos });
            self.memory.forget(id);
            self.events.log(Appeared { id, key: key.clone(), at: Some(pos) });
        }
    }
}

/// A handler that keeps an eye on the thing that an intent has brought or taken.
fn follow<I: Intent>(thing: fn(&I) -> Id) -> impl FnMut(InMut<I>, Eyes) {
    move |InMut(intent), mut eyes| eyes.follow(thing(intent))
}

/// The same for a move. Most are out of sight, and for those it fetches only [`Sight`].
fn follow_move(step: InMut<Move>, world: &mut World, eyes: &mut SystemState<Eyes>) -> Result {
    let (sight, id) = (world.resource::<Sight>(), step.thing);
    if id == Id::PLAYER
        || step.to.pos().is_some_and(|pos| sight.covers(pos))
        || sight.shows(id)
        || sight.exception(id).is_ok()
    {
        eyes.get_mut(world)?.follow(id);
    }
    Ok(())
}

type Secrets<'w> = (Spatial<'w>, Res<'w, Sight>, ResMut<'w, Events>);

/// Judges the events so far by where things are now, before that changes. Mostly there are none.
fn keep_secrets<I: Intent>(
    _: InMut<I>,
    world: &mut World,
    all: &mut SystemState<Secrets>,
) -> Result {
    if world.resource::<Events>().has_unjudged() {
        let (spatial, sight, mut events) = all.get_mut(world)?;
        events.conceal(|thing| sight.hides(spatial.space(), thing));
    }
    Ok(())
}
