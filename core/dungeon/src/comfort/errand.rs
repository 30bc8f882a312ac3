//! An action of the player's that goes on for many turns, and what disturbs it.

use grond_engine::prelude::*;
use grond_engine::stats::Afflict;
use grond_engine::turns::{PlayerTurn, StepEnded};

use crate::dialogue::seen_actors;
use crate::ground::{Found, Sprung};
use crate::hunger::HungerChanged;
use crate::levels::Enter;

type Turn = Box<dyn FnMut(&mut Context) -> bool + Send + Sync>;
type Lookout = Box<dyn Fn(&Context) -> Option<Id> + Send + Sync>;

/// Has the player go on with something for many turns, as one action. It needs
/// [`errands`](super::ComfortRules::errands).
///
/// It ends when they are attacked, hurt or given a status, spring a trap, find a secret or leave the
/// level; when their hunger changes or a question is asked; and, after its first turn, with an enemy
/// in sight.
///
/// ```
/// use grond_core::dungeon::{Errand, Search};
/// use grond_core::prelude::*;
///
/// fn build(rules: &mut Rules) {
///     let search = |world: &mut Context| {
///         world.raise(Search);
///         true
///     };
///     rules.errands().verb(Verb::new("scour", move |_, _| Ok(Errand::new(20, search))));
/// }
/// ```
pub struct Errand(Option<Task>);

struct Task {
    turn: Turn,
    turns_left: u32,
    lookout: Lookout,
}

impl Intent for Errand {}

impl Errand {
    /// At most so many `turns`. `turn` takes one and gives `true`, or else takes none and ends the errand.
    pub fn new(turns: u32, turn: impl FnMut(&mut Context) -> bool + Send + Sync + 'static) -> Self {
        let (turn, lookout) = (Box::new(turn), Box::new(enemy_in_sight));
        Self(Some(Task { turn, turns_left: turns, lookout }))
    }

    /// Has it stop for the thing that `lookout` finds, in place of an enemy. The player is told for what.
    #[must_use]
    pub fn stopping_for(
        self,
        lookout: impl Fn(&Context) -> Option<Id> + Send + Sync + 'static,
    ) -> Self {
        Self(self.0.map(|task| Task { lookout: Box::new(lookout), ..task }))
    }

    /// Ends the errand that is under way, if there is one.
    pub fn interrupt(world: &mut Context) {
        if world.resource::<Current>().0.is_some() {
            world.resource_mut::<Current>().0 = None;
        }
    }
}

/// It is empty between steps, so it is not saved.
#[derive(Resource, Default)]
struct Current(Option<Task>);

pub(super) fn add_errand(rules: &mut Rules) {
    rules.unsaved(Current::default());
    rules.resolve(|InMut(errand): InMut<Errand>, world: &mut Context| {
        _ = go_on(world, errand.0.take())
    });
    // After all that may cost the player their turn.
    rules.handler(Phase::Before, 1_000, take_turn);
    rules.after(stop_if(|it: &Damage| it.target == Id::PLAYER));
    rules.after(stop_if(|it: &Afflict| it.target == Id::PLAYER));
    rules.after(stop_if(|it: &Attack| it.target == Id::PLAYER));
    rules.after(stop_if(|it: &Sprung| it.victim == Id::PLAYER));
    rules.after(stop_if(|_: &Found| true)).after(stop_if(|_: &Enter| true));
    rules.after(stop_if(|_: &HungerChanged| true)).after(stop_if(|_: &StepEnded| true));
}

fn stop_if<I: Intent>(disturbs: fn(&I) -> bool) -> impl Fn(InMut<I>, &mut Context) {
    move |InMut(intent), world| {
        if disturbs(intent) {
            Errand::interrupt(world);
        }
    }
}

pub(super) fn enemy_in_sight(world: &Context) -> Option<Id> {
    seen_actors(world).find(|id| world.attitude(*id) == Some(Attitude::Hostile))
}

/// Says whether the task took a turn.
fn go_on(world: &mut Context, task: Option<Task>) -> bool {
    let Some(mut task) = task.filter(|task| task.turns_left > 0) else { return false };
    task.turns_left -= 1;
    let took_turn = (task.turn)(world);
    world.resource_mut::<Current>().0 = took_turn.then_some(task);
    took_turn
}

fn take_turn(_: InMut<PlayerTurn>, world: &mut Context) {
    let Some(task) = &world.resource::<Current>().0 else { return };
    let sighting = (task.lookout)(world);
    let task = world.resource_mut::<Current>().0.take();
    if let Some(thing) = sighting {
        world.log(Notice::new("wary", "You stop, with {b} in sight.").of(Id::PLAYER).and(thing));
    } else if go_on(world, task) {
        world.resource_mut::<Turns>().keep_busy();
        world.cancel();
    }
}
