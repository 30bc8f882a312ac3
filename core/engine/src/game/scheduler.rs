//! The loop that runs the other actors until the player must choose.
//!
//! Both orders cut a turn into segments, and list at the start of each who acts in it.

use std::collections::VecDeque;

use bevy_ecs::prelude::{InMut, Mut, QueryState, World};
use smallvec::SmallVec;

use crate::errors::Fault;
use crate::intents::{Context, Handlers, Revision};
use crate::stat::{NORMAL_SPEED, Stats};
use crate::things::{Actor, At, Id, Place};
use crate::turns::{ACTION_COST, MonsterTurn, PlayerTurn, TurnOrder, TurnPassed, Turns};

/// The turns that may pass before a player who cannot act gets a frame, and `wait`.
const PATIENCE: u64 = 100;
/// The most turns in a step of a player who is [kept busy](Turns::keep_busy), so that none is endless.
const LONGEST_STEP: u64 = 100_000;

type Turner = (&'static Id, &'static mut Actor, &'static At, Option<&'static Stats>);

/// What the scheduler takes out of [`Turns`] while it runs.
struct Round {
    segment: u8,
    ready: VecDeque<Id>,
    skips_others: bool,
    /// Whether the game is over, or waits for the player.
    is_halted: bool,
    /// How things stood when `ready` was listed. Until that changes, all in it are alive.
    listed_at: Option<Revision>,
}

/// What the action just taken came to.
struct Charge {
    cost: i32,
    is_busy: bool,
    awaits_player: bool,
}

impl Round {
    /// Reads what handlers may have changed, and readies the clock for the next action.
    #[inline]
    fn review(&mut self, world: &mut Context) -> Charge {
        let mut charge = Charge { cost: ACTION_COST, is_busy: false, awaits_player: false };
        if world.take_wrote_turns() {
            let mut turns = world.components_mut().resource_mut::<Turns>();
            charge.cost = std::mem::replace(&mut turns.cost, ACTION_COST);
            charge.is_busy = std::mem::take(&mut turns.is_busy);
            (charge.awaits_player, self.skips_others) = (turns.awaits_player, turns.skips_others);
        }
        self.is_halted = charge.awaits_player || world.is_interrupted();
        charge
    }
}

fn takes_turns(id: Id, actor: &Actor, at: &At) -> bool {
    id == Id::PLAYER || (actor.alive && !matches!(at.place(), Place::Nowhere))
}

fn speed(stats: Option<&Stats>) -> i64 {
    stats.map_or(NORMAL_SPEED, Stats::speed).max(1).into()
}

/// Adds to an actor's energy, and says whether it has enough to act.
fn gather(energy: &mut i32, gain: i64) -> bool {
    *energy = (i64::from(*energy) + gain).min(i32::MAX.into()) as i32;
    *energy >= ACTION_COST
}

pub(super) fn await_player(_: InMut<PlayerTurn>, world: &mut Context) {
    world.resource_mut::<Turns>().awaits_player = true;
}

pub(crate) struct Scheduler {
    order: TurnOrder,
    /// In a world of rooms, only those in the player's room act.
    in_rooms: bool,
    actors: QueryState<Turner>,
}

impl Scheduler {
    pub(crate) fn new(order: TurnOrder, in_rooms: bool, world: &mut World) -> Self {
        Self { order, in_rooms, actors: world.query() }
    }

    /// Charges the player for the action just taken, and ends their turn unless it was free. Then,
    /// if it was `performed` without a fault, runs the other actors and the clock until the player
    /// must choose.
    pub(crate) fn advance(
        &mut self,
        performed: Result<(), Fault>,
        world: &mut Context,
        handlers: &mut Handlers,
    ) -> Result<(), Fault> {
        let is_halted = performed.is_err() || world.is_interrupted();
        world.take_wrote_turns();
        let mut turns = world.components_mut().resource_mut::<Turns>();
        let cost = std::mem::replace(&mut turns.cost, ACTION_COST);
        if turns.awaits_player && cost == 0 {
            return performed;
        }
        let has_acted = std::mem::take(&mut turns.awaits_player);
        turns.is_busy = false;
        let ready = std::mem::take(&mut turns.ready);
        let Turns { segment, skips_others, .. } = *turns;
        let mut round = Round { segment, ready, skips_others, is_halted, listed_at: None };
        if has_acted {
            self.settle(world, Id::PLAYER, cost);
        }
        let played = self.play(&mut round, world, handlers);
        let mut turns = world.components_mut().resource_mut::<Turns>();
        (turns.segment, turns.ready) = (round.segment, round.ready);
        performed.and(played)
    }

    fn play(
        &mut self,
        round: &mut Round,
        world: &mut Context,
        handlers: &mut Handlers,
    ) -> Result<(), Fault> {
        let (mut passed, mut limit) = (0, PATIENCE);
        while passed < limit && !round.is_halted {
            match self.next(round, world) {
                Some(Id::PLAYER) => {
                    handlers.run(world, PlayerTurn)?;
                    let charge = round.review(world);
                    if charge.is_busy {
                        limit = (passed + PATIENCE).min(LONGEST_STEP);
                    }
                    if !charge.awaits_player {
                        self.settle(world, Id::PLAYER, charge.cost);
                    }
                }
                Some(actor)
                    if round.listed_at == Some(world.revision()) || world.is_alive(actor) =>
                {
                    handlers.run(world, MonsterTurn { actor })?;
                    let cost = round.review(world).cost;
                    self.settle(world, actor, cost);
                }
                Some(_) => {}
                None => {
                    passed += 1;
                    end_turn(world, handlers)?;
                    round.review(world);
                }
            }
        }
        Ok(())
    }

    /// Moves on to whoever acts next in this turn, if anyone does.
    fn next(&mut self, round: &mut Round, world: &mut Context) -> Option<Id> {
        loop {
            if let Some(actor) = round.ready.pop_front() {
                return Some(actor);
            }
            match (self.order, self.segments().saturating_sub(round.segment)) {
                (_, 0) => {
                    (round.segment, round.skips_others) = (0, false);
                    return None;
                }
                (TurnOrder::Fixed, 2) => {
                    round.segment += 1;
                    return Some(Id::PLAYER);
                }
                (TurnOrder::Fixed, _) if round.skips_others => round.segment += 1,
                (_, left) => {
                    // Clearing an empty queue saves the conversion from moving anything.
                    round.ready.clear();
                    let mut ready = Vec::from(std::mem::take(&mut round.ready));
                    round.segment += self.list_ready(world, left, &mut ready);
                    ready.sort_unstable();
                    (round.ready, round.listed_at) = (ready.into(), Some(world.revision()));
                }
            }
        }
    }

    const fn segments(&self) -> u8 {
        match self.order {
            // The player's, then everyone else's.
            TurnOrder::Fixed => 2,
            TurnOrder::Energy => (ACTION_COST / NORMAL_SPEED) as u8,
        }
    }

    /// Lets from 1 to `left` segments pass, lists who acts in the last, and says how many passed.
    /// Nobody acts in the others.
    fn list_ready(&mut self, world: &mut Context, left: u8, ready: &mut Vec<Id>) -> u8 {
        if self.order == TurnOrder::Energy && !self.in_rooms {
            return self.skip_to_ready(world, left, ready);
        }
        let order = self.order;
        let mut consider = |(&id, mut actor, at, stats): (&Id, Mut<Actor>, &At, Option<&Stats>)| {
            let acts = takes_turns(id, &actor, at)
                && match order {
                    TurnOrder::Fixed => id != Id::PLAYER,
                    TurnOrder::Energy => gather(&mut actor.energy, speed(stats)),
                };
            if acts {
                ready.push(id);
            }
        };
        if self.in_rooms {
            let mut present = SmallVec::<[_; 8]>::new();
            if let Some(room) = world.place(Id::PLAYER) {
                let actors = world.index().places.occupants(room, Some(true));
                actors.filter_map(|id| world.entity_of(id)).for_each(|entity| present.push(entity));
            }
            for entity in present {
                self.actors
                    .get_mut(world.components_mut(), entity)
                    .into_iter()
                    .for_each(&mut consider);
            }
        } else {
            self.actors.iter_mut(world.components_mut()).for_each(consider);
        }
        1
    }

    /// Lists who is ready by energy, with one walk over the actors however many segments pass.
    fn skip_to_ready(&mut self, world: &mut Context, left: u8, ready: &mut Vec<Id>) -> u8 {
        let mut segments = i64::from(left);
        let mut all = SmallVec::<[_; 48]>::new();
        self.actors.iter_mut(world.components_mut()).for_each(|(&id, actor, at, stats)| {
            if takes_turns(id, &actor, at) {
                let (speed, lacks) =
                    (speed(stats), i64::from(ACTION_COST) - i64::from(actor.energy));
                while segments > 1 && speed * (segments - 1) >= lacks {
                    segments -= 1;
                }
                all.push((id, &mut actor.into_inner().energy, speed));
            }
        });
        for (id, energy, speed) in &mut all {
            if gather(energy, *speed * segments) {
                ready.push(*id);
            }
        }
        segments as u8
    }

    /// Takes the cost of its action from an actor's energy.
    fn settle(&self, world: &mut Context, actor: Id, cost: i32) {
        if self.order == TurnOrder::Energy
            && let Some(entity) = world.entity_of(actor)
            && let Some(mut actor) = world.components_mut().get_mut::<Actor>(entity)
        {
            actor.energy = actor.energy.saturating_sub(cost);
        }
    }
}

/// Begins the next turn, fires the timers that are due, and raises [`TurnPassed`].
fn end_turn(world: &mut Context, handlers: &mut Handlers) -> Result<(), Fault> {
    let mut turns = world.components_mut().resource_mut::<Turns>();
    (turns.turn, turns.skips_others) = (turns.turn.saturating_add(1), false);
    let (turn, mut timer) = (turns.turn, turns.take_due_timer());
    world.begin_turn(turn);
    while let Some(due) = timer {
        handlers.run(world, due)?;
        timer = world.components_mut().resource_mut::<Turns>().take_due_timer();
    }
    handlers.run(world, TurnPassed)
}
