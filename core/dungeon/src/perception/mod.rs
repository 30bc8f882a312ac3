//! The player looking round: noticing what comes into sight, and missing what happens out of it.

mod cache;

use bevy_ecs::prelude::{DetectChanges, Has};
use bevy_ecs::query::ROQueryItem;
use bevy_ecs::system::SystemParam;
use grond_engine::prelude::*;
use grond_engine::space::{Appeared, Moved, Removed};
use grond_engine::things::Things;
use grond_engine::turns::StepEnded;

pub(crate) use self::cache::SightCache;
use crate::levels::{Arrive, Freeze};
use crate::memory::{MapMemory, Remembered};
use crate::sight::{Seen, Senses, Sight};

pub(crate) fn add_field_of_view(rules: &mut Rules, radius: i32) {
    rules.leave_appearances_to_sight();
    rules.unseen(|world, id| world.resource::<Sight>().hides(Space::of(world), id));
    rules
        .resource::<Sight>()
        .resource::<MapMemory>()
        .unsaved(SightCache::new(radius))
        .handler_if(Phase::Before, i32::MAX, has_news::<Move>, keep_secrets)
        .handler_if(Phase::Before, i32::MAX, has_news::<Remove>, keep_secrets)
        .handler(Phase::After, i32::MIN, follow(|new: &Introduce| new.thing))
        .handler(Phase::After, i32::MIN, follow(|gone: &Remove| gone.thing))
        .handler(Phase::After, i32::MIN, note_look)
        .handler_if(Phase::After, i32::MIN, may_show, follow(|step: &Move| step.thing))
        .handler_if(Phase::After, i32::MAX, has_news::<StepEnded>, keep_secrets)
        .handler(Phase::After, i32::MAX, end_step)
        .resolve(|_: InMut<LookRound>, mut perception: Perception| perception.look())
        .before(keep_secrets::<Freeze>)
        .before(|_: InMut<Freeze>, mut perception: Perception| perception.turn_away())
        .before(keep_secrets::<Arrive>)
        .before(|_: InMut<Arrive>, mut perception: Perception| {
            perception.turn_away();
            *perception.knowledge.memory = MapMemory::default();
        });
}

/// The player looks round from where they stand.
struct LookRound;

impl Intent for LookRound {}

type Appearance = (&'static At, Option<&'static Look>, Option<&'static Stats>, Has<Actor>);

#[derive(SystemParam)]
struct Perception<'w, 's> {
    level: Res<'w, Level>,
    cache: ResMut<'w, SightCache>,
    things: Res<'w, Things>,
    appearances: Query<'w, 's, Appearance>,
    knowledge: Knowledge<'w, 's>,
}

/// Where the player takes note of things.
#[derive(SystemParam)]
struct Knowledge<'w, 's> {
    sight: ResMut<'w, Sight>,
    memory: ResMut<'w, MapMemory>,
    events: ResMut<'w, Events>,
    names: Query<'w, 's, (Option<&'static Name>, Has<Item>)>,
}

impl Perception<'_, '_> {
    fn follow(&mut self, thing: Id) {
        if thing == Id::PLAYER { self.look() } else { self.notice(thing) }
    }

    /// Looks round from where the player stands.
    fn look(&mut self) {
        let Self { level, cache, things, appearances, knowledge } = self;
        let find = |id| appearances.get(things.entity(id)?).ok();
        let player = find(Id::PLAYER);
        if !knowledge.memory.fits(level) {
            *knowledge.memory = MapMemory::blank(level);
        }
        if let Some((at, _, stats, _)) = player
            && let Some(origin) = at.place().pos()
        {
            let radius = stats.map_or(cache.radius, |it| it.sight_or(cache.radius)).max(0);
            let senses = stats.map(|stats| Senses::of(stats, origin)).unwrap_or_default();
            cache.aim(&level.tiles, level.last_changed(), origin, radius);
            cache.memorise(&level.tiles, &mut knowledge.memory);
            cache.sweep(things, senses, &mut knowledge.sight);
        } else {
            cache.shut(&mut knowledge.sight);
        }
        let is_unrevised = std::mem::take(&mut cache.is_unrevised);
        for &id in cache.watched() {
            if id == Id::PLAYER {
                knowledge.notice(id, player, things);
            } else if !(is_unrevised && knowledge.sight.stays_in_view(id)) {
                knowledge.notice(id, find(id), things);
            }
        }
    }

    /// Loses sight of all but the player, who is leaving the level.
    fn turn_away(&mut self) {
        let sight = &mut *self.knowledge.sight;
        (sight.tiles, sight.senses) = Default::default();
        let others: Vec<_> = sight.on_record().filter(|id| *id != Id::PLAYER).collect();
        others.into_iter().for_each(|id| self.notice(id));
    }

    fn notice(&mut self, id: Id) {
        let appearance = self.things.entity(id).and_then(|it| self.appearances.get(it).ok());
        self.knowledge.notice(id, appearance, &self.things);
    }
}

impl Knowledge<'_, '_> {
    /// Logs how a thing differs from what events have told of it so far.
    #[inline]
    fn notice(&mut self, id: Id, appearance: Option<ROQueryItem<Appearance>>, things: &Things) {
        let (pos, look, stats, is_actor) = match appearance {
            Some((at, look, stats, is_actor)) => (at.place().pos(), look, stats, is_actor),
            None => Default::default(),
        };
        let sight = &mut *self.sight;
        let is_perceived = sight.judge(id, pos, stats, is_actor);
        let now = pos.zip(look).filter(|_| is_perceived);
        let at = sight.things.partition_point(|seen| seen.id < id);
        let seen = sight.things.get_mut(at).filter(|seen| seen.id == id);
        match (seen, now) {
            (Some(seen), Some((to, Look { key, .. }))) if seen.key == *key => {
                if std::mem::replace(&mut seen.pos, to) != to {
                    self.events.log(Moved::new(id, key.clone(), to));
                }
                return;
            }
            (Some(_), _) => self.lose(at, look, is_actor, things),
            (None, _) => {}
        }
        if let Some((pos, look)) = now {
            self.find(at, Seen { id, key: look.key.clone(), pos });
        }
    }

    /// Takes the thing at that index out of sight. One with a `look` is remembered on its tile,
    /// unless it is seen to be gone from there, or is an actor that does not pass for an item.
    #[cold]
    fn lose(&mut self, at: usize, look: Option<&Look>, is_actor: bool, things: &Things) {
        let Seen { id, key, pos } = self.sight.things.remove(at);
        self.events.log(Removed::new(id, key));
        if let Some(look) = look.filter(|_| !self.sight.sees(pos))
            && let Some(Ok((name, is_item))) = things.entity(id).map(|it| self.names.get(it))
            && (is_item || !is_actor)
        {
            let (name, look) = (name.map_or("", Name::as_str).into(), look.clone());
            self.memory.remember(Remembered { id, pos, name, look, is_fixture: !is_item });
        }
    }

    #[cold]
    fn find(&mut self, at: usize, new: Seen) {
        self.memory.forget(new.id);
        self.events.log(Appeared::new(new.id, new.key.clone(), Some(new.pos)));
        self.sight.things.insert(at, new);
    }
}

/// A handler that keeps an eye on the thing that an intent has brought or taken.
fn follow<I: Intent>(thing: fn(&I) -> Id) -> impl FnMut(InMut<I>, Perception) {
    move |InMut(intent), mut perception| perception.follow(thing(intent))
}

/// Most moves are out of sight.
fn may_show(step: &Move, world: &World) -> bool {
    step.thing == Id::PLAYER || {
        let sight = world.resource::<Sight>();
        step.to.pos().is_some_and(|pos| sight.covers(pos)) || sight.knows(step.thing)
    }
}

/// The player is about to look round from their new tile.
fn note_look(InMut(step): InMut<Move>, world: &mut Context) {
    if step.thing == Id::PLAYER {
        let revision = world.revision();
        world.resource_mut::<SightCache>().announce(revision);
    }
}

/// A door may have opened, or a light gone out. What happened before is judged by the last look.
fn end_step(_: InMut<StepEnded>, world: &mut Context) {
    let memorised = world.resource_ref::<MapMemory>().last_changed();
    let (revision, mut cache) = (world.revision(), world.resource_mut::<SightCache>());
    if !cache.is_current(revision, memorised) {
        cache.announce(revision);
        world.raise(LookRound);
    }
}

fn has_news<I>(_: &I, world: &World) -> bool {
    world.resource::<Events>().has_unjudged()
}

/// Judges the events so far by where things are now, before that changes.
fn keep_secrets<I: Intent>(
    _: InMut<I>,
    spatial: Spatial,
    sight: Res<Sight>,
    mut events: ResMut<Events>,
) {
    events.conceal(|thing| sight.hides(spatial.space(), thing));
}
