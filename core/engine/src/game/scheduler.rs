//! The loop that runs the other actors until the player must choose.
//!
//! Both orders cut a turn into segments, and list at the start of each who acts in it.

use bevy_ecs::prelude::{InMut, Mut, QueryState, World};
use smallvec::SmallVec;

use crate::actions::Questions;
use crate::ending::Ending;
use crate::errors::Fault;
use crate::intents::{Context, Handlers};
use crate::stats::{NORMAL_SPEED, Stats};
use crate::things::{Actor, At, Id, Place};
use crate::turns::{ACTION_COST, MonsterTurn, PlayerTurn, Timer, TurnOrder, TurnPassed, Turns};

/// The turns that may pass before a player who cannot act gets a frame, and `wait`.
const PATIENCE: u64 = 100;
/// The most turns in a step of a player who is [kept busy](Turns::keep_busy), so that none is endless.
const LONGEST_STEP: u64 = 100_000;

type Turner = (&'static Id, &'static mut Actor, &'static At, Option<&'static Stats>);

enum Next {
    /// The player has the turn already.
    Nobody,
    Actor(Id),
    /// With the first timer that is due.
    EndOfTurn {
        timer: Option<Timer>,
    },
}

/// Whether the game is over, or waits for an answer.
fn is_interrupted(world: &Context) -> bool {
    world.resource::<Ending>().outcome().is_some() || world.resource::<Questions>().open().is_some()
}

fn takes_turns(id: Id, actor: &Actor, at: &At) -> bool {
    id == Id::PLAYER || (actor.alive && !matches!(at.place(), Place::Nowhere))
}

fn speed(stats: Option<&Stats>) -> i64 {
    stats.map_or(NORMAL_SPEED, Stats::speed).max(1).into()
}

/// Adds to an actor's energy, and says whether it has enough to act.
fn gather(energy: &mut i32, gain: i64) -> bool {
    *energy = (i64::from(*energy) + gain).try_into().unwrap_or(i32::MAX);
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
    actor: QueryState<&'static mut Actor>,
}

impl Scheduler {
    pub(crate) fn new(order: TurnOrder, in_rooms: bool, world: &mut World) -> Self {
        Self { order, in_rooms, actors: world.query(), actor: world.query() }
    }

    /// Charges the player for the action just taken, and ends their turn unless it was free.
    pub(crate) fn settle_player(&mut self, world: &mut Context) {
        let mut turns = world.resource_mut::<Turns>();
        if turns.awaits_player && turns.cost > 0 {
            turns.awaits_player = false;
            let cost = turns.cost;
            self.settle(world, Id::PLAYER, cost);
        }
    }

    pub(crate) fn advance(
        &mut self,
        world: &mut Context,
        handlers: &mut Handlers,
    ) -> Result<(), Fault> {
        let (mut passed, mut limit) = (0, PATIENCE);
        while passed < limit && !is_interrupted(world) {
            match self.next(world) {
                Next::Nobody => break,
                Next::Actor(Id::PLAYER) => {
                    handlers.run(world, PlayerTurn)?;
                    let turns = world.resource::<Turns>();
                    if turns.awaits_player {
                        break;
                    }
                    if turns.is_busy {
                        limit = (passed + PATIENCE).min(LONGEST_STEP);
                    }
                    let cost = turns.cost;
                    self.settle(world, Id::PLAYER, cost);
                }
                Next::Actor(actor) => {
                    let entity = world.entity_of(actor);
                    let found = entity.and_then(|it| self.actor.get(world, it).ok());
                    if found.is_some_and(Actor::is_alive) {
                        handlers.run(world, MonsterTurn { actor })?;
                        if self.order == TurnOrder::Energy {
                            let cost = world.resource::<Turns>().cost;
                            self.settle(world, actor, cost);
                        }
                    }
                }
                Next::EndOfTurn { mut timer } => {
                    passed += 1;
                    while let Some(due) = timer {
                        handlers.run(world, due)?;
                        timer = world.resource_mut::<Turns>().take_due_timer();
                    }
                    handlers.run(world, TurnPassed)?;
                }
            }
        }
        Ok(())
    }

    /// Moves the clock on to the next thing that happens.
    fn next(&mut self, world: &mut Context) -> Next {
        let mut turns = world.resource_mut::<Turns>().into_inner();
        if turns.awaits_player {
            return Next::Nobody;
        }
        (turns.cost, turns.is_busy) = (ACTION_COST, false);
        loop {
            if let Some(actor) = turns.ready.pop_front() {
                return Next::Actor(actor);
            }
            let left = self.segments().saturating_sub(turns.segment);
            match (self.order, left) {
                (_, 0) => {
                    (turns.segment, turns.skips_others) = (0, false);
                    turns.turn = turns.turn.saturating_add(1);
                    return Next::EndOfTurn { timer: turns.take_due_timer() };
                }
                (TurnOrder::Fixed, 2) => {
                    turns.segment += 1;
                    return Next::Actor(Id::PLAYER);
                }
                (TurnOrder::Fixed, _) if turns.skips_others => turns.segment += 1,
                _ => {
                    let mut ready = Vec::from(std::mem::take(&mut turns.ready));
                    let passed = self.list_ready(world, left, &mut ready);
                    ready.sort_unstable();
                    turns = world.resource_mut::<Turns>().into_inner();
                    turns.segment += passed;
                    turns.ready = ready.into();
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
    fn settle(&mut self, world: &mut Context, actor: Id, cost: i32) {
        if self.order == TurnOrder::Energy
            && let Some(entity) = world.entity_of(actor)
            && let Ok(mut actor) = self.actor.get_mut(world.components_mut(), entity)
        {
            actor.energy = actor.energy.saturating_sub(cost);
        }
    }
}
