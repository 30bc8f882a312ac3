//! The invariants that every game has, and the checks of those that are about its world.

use std::collections::BTreeSet;
use std::fmt::Display;

use bevy_ecs::prelude::{Entity, Has, QueryState};
use grond_engine::combat::{Attacked, Died, Healed};
use grond_engine::errors::Fault;
use grond_engine::game::Step;
use grond_engine::items::MAX_NESTING;
use grond_engine::prelude::*;
use grond_engine::rooms::RoomGraph;
use grond_engine::saved::SaveError;
use grond_engine::state::StateHash;
use grond_engine::things::Things;

use super::zone::is_alive;

pub(super) const BUILDS: &str = "the game builds";
pub(super) const NO_PANIC: &str = "nothing panics";
pub(super) const NO_FAULT: &str = "no rule faults";
pub(super) const LISTED: &str = "each listed action is accepted";
pub(super) const REFUSAL: &str = "a refusal changes nothing";
pub(super) const SAVED: &str = "all state is saved";
pub(super) const LOAD: &str = "a loaded game plays on the same";
pub(super) const RESTORE: &str = "a restored game plays on the same";
pub(super) const RESET: &str = "a reset game plays the same";
pub(super) const REPLAY: &str = "a replay gives the same game";
const CAN_ACT: &str = "a living player has a legal action";
const PARSES: &str = "every action's text parses back";
const POOLS: &str = "pools stay in range";
const ONE_PLACE: &str = "each item is in exactly one place";
const ONE_ACTOR: &str = "no two actors share a tile";
const DEAD: &str = "the dead do not act";

/// An invariant that does not hold.
#[derive(Clone, Debug)]
pub(super) struct Breach {
    pub(super) invariant: &'static str,
    pub(super) finding: String,
}

pub(super) type Checked<T = ()> = Result<T, Breach>;

impl Breach {
    pub(super) fn new(invariant: &'static str, finding: impl Display) -> Self {
        Self { invariant, finding: finding.to_string() }
    }

    /// For `map_err`.
    pub(super) fn of<E: Display>(invariant: &'static str) -> impl Fn(E) -> Self {
        move |finding| Self::new(invariant, finding)
    }
}

impl From<Fault> for Breach {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Unregistered { .. } | Fault::WithoutId { .. } => Self::new(SAVED, fault),
            Fault::SharedId => Self::new(ONE_PLACE, fault),
            _ => Self::new(NO_FAULT, fault),
        }
    }
}

impl From<BuildError> for Breach {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Fault(fault) => fault.into(),
            _ => Self::new(BUILDS, error),
        }
    }
}

impl From<SaveError> for Breach {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::Incomplete(fault) => fault.into(),
            _ => Self::new(SAVED, error),
        }
    }
}

/// Whether an invariant is about two games that must stay alike. What breaks one may be state that
/// no snapshot holds, so it shows reliably only in games that were newly built.
pub(super) fn compares_games(invariant: &str) -> bool {
    [REFUSAL, LOAD, RESTORE, RESET, REPLAY].contains(&invariant)
}

/// Whether one fault may break either. State that is not saved shows in whichever copy is made.
pub(super) fn are_alike(a: &str, b: &str) -> bool {
    a == b || [a, b].iter().all(|it| [LOAD, RESTORE].contains(it))
}

/// Whether what breaks an invariant may leave in the game something that no restore takes out.
pub(super) fn spoils_the_game(invariant: &str) -> bool {
    [NO_PANIC, NO_FAULT, SAVED, ONE_PLACE].contains(&invariant)
}

/// Plays an action that another game has accepted.
pub(super) fn follow(invariant: &'static str, game: &mut Game, action: &Action) -> Checked {
    let failed = |error| Breach::new(invariant, format!("`{action}` fails this time: {error}"));
    game.act(action.clone()).map_err(failed)
}

pub(super) fn agree(invariant: &'static str, game: &Game, hash: StateHash) -> Checked {
    let cause = match invariant {
        _ if game.hash() == hash => return Ok(()),
        REFUSAL => "a verb's check that changes something",
        REPLAY => "a `HashMap`'s order, a clock, or a static",
        _ => "state in a `Local`, in an unsaved resource, or in the order of a query",
    };
    Err(Breach::new(invariant, format!("step {} has another hash; look for {cause}", game.step())))
}

/// What the core's invariants read of each thing.
pub(super) type Census = QueryState<(
    (Entity, &'static Id),
    Option<&'static Pools>,
    (Option<&'static At>, Has<Item>),
    Option<&'static Actor>,
)>;

/// Checks the core's invariants of a state, and then the plug-ins'.
pub(super) fn check_state(game: &Game, census: &mut Census) -> Checked {
    let world = game.world();
    let (things, space) = (world.resource::<Things>(), Space::of(world));
    let mut breaches = Vec::new();
    for ((entity, &id), pools, (at, is_item), actor) in census.iter(world) {
        if things.entity(id) != Some(entity) {
            return Err(Fault::SharedId.into());
        }
        let mut note = |invariant, finding: Result<(), String>| {
            if let Err(finding) = finding {
                breaches.push((id, Breach::new(invariant, about(world, id, finding))));
            }
        };
        note(POOLS, pools.map_or(Ok(()), pools_are_in_range));
        match at {
            Some(at) => note(ONE_PLACE, has_one_place(world, space, id, at.place())),
            None if is_item => note(ONE_PLACE, Err("has no `At`".to_owned())),
            None => {}
        }
        if actor.is_some_and(Actor::is_alive) {
            note(ONE_ACTOR, stands_alone(world, space, id));
        }
    }
    // The order of a query must not decide which is reported.
    if let Some((_, breach)) = breaches.into_iter().min_by_key(|(id, _)| *id) {
        return Err(breach);
    }
    let mut promised = game.invariants().states.iter();
    promised.try_for_each(|(name, check)| check(world).map_err(Breach::of(name)))
}

/// Checks the invariants of a step that `game` has just taken.
pub(super) fn check_step(game: &Game, step: Step) -> Checked {
    dead_lie_still(step).map_err(Breach::of(DEAD))?;
    let mut promised = game.invariants().steps.iter();
    promised.try_for_each(|(name, check)| check(step).map_err(Breach::of(name)))
}

pub(super) fn check_listed(outcome: Option<Outcome>, actions: &[Action]) -> Checked {
    if outcome.is_none() && actions.is_empty() {
        return Err(Breach::new(CAN_ACT, "the game goes on, but no action is listed"));
    }
    Ok(())
}

pub(super) fn check_frame(frame: &Frame) -> Checked {
    check_listed(frame.outcome, &frame.actions)?;
    let mut actions = frame.actions.iter().chain(&frame.action);
    match actions.find(|action| action.as_str().parse().as_ref() != Ok(*action)) {
        Some(action) => Err(Breach::new(PARSES, format!("{action:?} does not"))),
        None => Ok(()),
    }
}

fn called(world: &World, id: Id) -> String {
    match world.read::<Name>(id) {
        _ if id == Id::PLAYER => "the player".to_owned(),
        Some(name) => format!("{} (id {id})", name.definite()),
        None => format!("thing {id}"),
    }
}

fn about(world: &World, id: Id, predicate: String) -> String {
    format!("{} {predicate}", called(world, id))
}

/// A fatal pool may go below 0, since that is how its owner dies.
fn pools_are_in_range(pools: &Pools) -> Result<(), String> {
    for (pool, gauge) in pools.iter() {
        let least = if gauge.fatal == Fatal::Never { 0 } else { i32::MIN };
        if gauge.max < 0 || !(least..=gauge.max).contains(&gauge.current) {
            return Err(format!("has {} of {} {pool}", gauge.current, gauge.max));
        }
    }
    Ok(())
}

fn has_one_place(world: &World, space: Space, id: Id, place: Place) -> Result<(), String> {
    if space.place(id) != Some(place) {
        return Err(format!("is at {place:?}, but is indexed elsewhere; move it with `Move`"));
    }
    let exists = match place {
        Place::Tile(pos) => space.level().tiles.contains(pos),
        Place::Room(room) | Place::Embedded(room) => {
            world.get_resource::<RoomGraph>().is_some_and(|graph| graph.get(room).is_some())
        }
        Place::CarriedBy(holder) | Place::WornBy(holder) | Place::Inside(holder) => {
            world.resource::<Things>().entity(holder).is_some()
        }
        _ => true,
    };
    if !exists {
        return Err(format!("is at {place:?}, and there is no such place"));
    }
    if place.holder().is_some() && space.holders(id).count() > MAX_NESTING {
        return Err("is inside itself, or nested too deep".to_owned());
    }
    Ok(())
}

fn stands_alone(world: &World, space: Space, id: Id) -> Result<(), String> {
    let Some(pos) = space.pos(id) else { return Ok(()) };
    match space.actors_at(pos).find(|other| *other != id && is_alive(world, *other)) {
        Some(other) => Err(format!("and {} are at {}, {}", called(world, other), pos.x, pos.y)),
        None => Ok(()),
    }
}

fn dead_lie_still(step: Step) -> Result<(), String> {
    let was_dead = |id| step.before().read::<Actor>(id).is_some_and(|actor| !actor.is_alive());
    if step.events().of::<Attacked>().all(|blow| is_alive(step.after(), blow.actor)) {
        return Ok(());
    }
    // Reviving has no event of its own, but healing goes with it.
    let (mut fallen, mut revived) = (BTreeSet::new(), BTreeSet::new());
    for event in step.events().all_reports() {
        if let Some(&Died { actor, .. }) = event.get() {
            fallen.insert(actor);
            revived.remove(&actor);
        } else if let Some(&Healed { target, .. }) = event.get() {
            revived.insert(target);
        } else if let Some(&Attacked { actor, .. }) = event.get()
            && (was_dead(actor) || fallen.contains(&actor))
            && !revived.contains(&actor)
            && !is_alive(step.after(), actor)
        {
            return Err(about(step.before(), actor, "attacks after dying".to_owned()));
        }
    }
    Ok(())
}
