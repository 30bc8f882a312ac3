//! The loop that runs the other actors until the player must choose.
//!
//! Both orders cut a turn into segments, and list at the start of each who acts in it.

use std::collections::VecDeque;

use bevy_ecs::prelude::{Entity, Mut, QueryState, World};
use smallvec::SmallVec;

use super::{ACTION_COST, MonsterTurn, PlayerTurn, Timer, TurnOrder, TurnPassed, Turns};
use crate::actions::Questions;
use crate::ending::Ending;
use crate::game::Fault;
use crate::intents::Handlers;
use crate::rooms::RoomGraph;
use crate::space::{At, Place, Space};
use crate::stats::{NORMAL_SPEED, Stats};
use crate::things::{Actor, Id, Things};

/// The turns that may pass in one step. Then a player who cannot act gets a frame, and `wait`.
const PATIENCE: u64 = 100;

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
fn is_interrupted(world: &World) -> bool {
    world.resource::<Ending>().outcome().is_some() || world.resource::<Questions>().open().is_some()
}

pub(crate) struct Scheduler {
    order: TurnOrder,
    /// In a world of rooms, only those in the player's room act.
    in_rooms: bool,
    actors: QueryState<Turner>,
}

impl Scheduler {
    pub(crate) fn new(order: TurnOrder, world: &mut World) -> Self {
        Self { order, in_rooms: world.contains_resource::<RoomGraph>(), actors: world.query() }
    }

    /// Charges the player for the action just taken, and ends their turn unless it was free.
    pub(crate) fn settle_player(&self, world: &mut World) {
        let mut turns = world.resource_mut::<Turns>();
        if turns.awaits_player && turns.cost > 0 {
            turns.awaits_player = false;
            self.settle(world, Id::PLAYER, None);
        }
    }

    pub(crate) fn advance(
        &mut self,
        world: &mut World,
        handlers: &mut Handlers,
    ) -> Result<(), Fault> {
        let mut patience = PATIENCE;
        while patience > 0 && !is_interrupted(world) {
            match self.next(world) {
                Next::Nobody => break,
                Next::Actor(Id::PLAYER) => {
                    handlers.run(world, PlayerTurn)?;
                    if world.resource::<Turns>().awaits_player {
                        break;
                    }
                    self.settle(world, Id::PLAYER, None);
                }
                Next::Actor(actor) => {
                    let entity = world.resource::<Things>().entity(actor);
                    if entity.and_then(|entity| world.get(entity)).is_some_and(Actor::is_alive) {
                        handlers.run(world, MonsterTurn { actor })?;
                        self.settle(world, actor, entity);
                    }
                }
                Next::EndOfTurn { mut timer } => {
                    patience -= 1;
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
    fn next(&mut self, world: &mut World) -> Next {
        // No rule runs within this loop, so segments in which nobody will act can pass at one go.
        let mut stride = 1;
        loop {
            let turns = world.resource_mut::<Turns>().into_inner();
            if turns.awaits_player {
                return Next::Nobody;
            }
            turns.cost = ACTION_COST;
            if let Some(actor) = turns.ready.pop_front() {
                return Next::Actor(actor);
            }
            if turns.segment >= self.segments() {
                (turns.segment, turns.skips_others) = (0, false);
                turns.turn = turns.turn.saturating_add(1);
                return Next::EndOfTurn { timer: turns.take_due_timer() };
            }
            let segments = stride.min(self.segments() - turns.segment);
            turns.segment += segments;
            match (self.order, turns.segment) {
                (TurnOrder::Fixed, 1) => return Next::Actor(Id::PLAYER),
                (TurnOrder::Fixed, _) if turns.skips_others => {}
                _ => {
                    let mut ready = std::mem::take(&mut turns.ready);
                    stride = self.list_ready(world, segments, &mut ready);
                    world.resource_mut::<Turns>().ready = ready;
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

    /// Lets `segments` pass, and lists who acts in the last. If nobody does, it gives a number of
    /// further segments, at least 1, before the last of which nobody will.
    fn list_ready(&mut self, world: &mut World, segments: u8, ready: &mut VecDeque<Id>) -> u8 {
        let (order, mut stride) = (self.order, self.segments());
        let mut consider = |(&id, mut actor, at, stats): (&Id, Mut<Actor>, &At, Option<&Stats>)| {
            if id != Id::PLAYER && (!actor.alive || at.place() == Place::Nowhere) {
                return;
            }
            let acts = match order {
                TurnOrder::Fixed => id != Id::PLAYER,
                TurnOrder::Energy => {
                    let speed = i64::from(stats.map_or(NORMAL_SPEED, Stats::speed).max(1));
                    let energy = i64::from(actor.energy) + speed * i64::from(segments);
                    actor.energy = energy.try_into().unwrap_or(i32::MAX);
                    while stride > 1 && energy + speed * i64::from(stride - 1) >= ACTION_COST.into()
                    {
                        stride -= 1;
                    }
                    actor.energy >= ACTION_COST
                }
            };
            if acts {
                ready.push_back(id);
            }
        };
        if self.in_rooms {
            let (space, things) = (Space::of(world), world.resource::<Things>());
            let present =
                space.place(Id::PLAYER).into_iter().flat_map(|room| space.actors_at(room));
            let present: SmallVec<[_; 8]> = present.filter_map(|id| things.entity(id)).collect();
            for entity in present {
                self.actors.get_mut(world, entity).into_iter().for_each(&mut consider);
            }
        } else {
            self.actors.iter_mut(world).for_each(consider);
        }
        ready.make_contiguous().sort_unstable();
        stride
    }

    /// `entity` is the actor's as of before its action, if that is known.
    fn settle(&self, world: &mut World, actor: Id, entity: Option<Entity>) {
        if self.order == TurnOrder::Energy {
            let cost = world.resource::<Turns>().cost;
            let entity = entity.filter(|entity| world.get_entity(*entity).is_ok());
            let entity = entity.or_else(|| world.resource::<Things>().entity(actor));
            if let Some(mut actor) = entity.and_then(|entity| world.get_mut::<Actor>(entity)) {
                actor.energy = actor.energy.saturating_sub(cost);
            }
        }
    }
}
