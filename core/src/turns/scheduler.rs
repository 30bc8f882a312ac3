//! The loop that runs the other actors until the player must choose.
//!
//! Both orders cut a turn into segments, and list at the start of each who acts in it.

use bevy_ecs::prelude::{QueryState, With, World};

use super::{ACTION_COST, MonsterTurn, PlayerTurn, TurnOrder, TurnPassed, Turns};
use crate::actions::Questions;
use crate::ending::Ending;
use crate::game::Fault;
use crate::intents::Handlers;
use crate::space::At;
use crate::stats::{Stat, Stats};
use crate::things::{Actor, Id, ReadThings, Things};

/// The turns that may pass in one step. Then a player who cannot act gets a frame, and `wait`.
const PATIENCE: u64 = 100;
const NORMAL_SPEED: i32 = 100;

type Cast = (&'static Id, &'static mut Actor, Option<&'static Stats>);

pub(crate) struct Scheduler {
    order: TurnOrder,
    actors: QueryState<Cast, With<At>>,
}

impl Scheduler {
    pub(crate) fn new(order: TurnOrder, world: &mut World) -> Self {
        Self { order, actors: world.query_filtered() }
    }

    /// Charges the player for the action just taken, and ends their turn unless it was free.
    pub(crate) fn settle_player(&self, world: &mut World) {
        let mut turns = world.resource_mut::<Turns>();
        if turns.awaits_player && turns.cost > 0 {
            turns.awaits_player = false;
            self.settle(world, Id::PLAYER);
        }
    }

    pub(crate) fn advance(
        &mut self,
        world: &mut World,
        handlers: &mut Handlers,
    ) -> Result<(), Fault> {
        let give_up = world.resource::<Turns>().turn.saturating_add(PATIENCE);
        while world.resource::<Ending>().outcome().is_none()
            && world.resource::<Questions>().open().is_none()
        {
            let mut turns = world.resource_mut::<Turns>();
            if turns.awaits_player || turns.turn >= give_up {
                break;
            }
            if let Some(actor) = turns.ready.pop_front() {
                turns.cost = ACTION_COST;
                self.give_turn(world, handlers, actor)?;
            } else if turns.segment >= self.segments() {
                (turns.segment, turns.skips_others) = (0, false);
                turns.turn += 1;
                while let Some(timer) = world.resource_mut::<Turns>().take_due_timer() {
                    handlers.run(world, timer)?;
                }
                handlers.run(world, TurnPassed)?;
            } else {
                self.begin_segment(world);
            }
        }
        Ok(())
    }

    const fn segments(&self) -> u8 {
        match self.order {
            // The player's, then everyone else's.
            TurnOrder::Fixed => 2,
            TurnOrder::Energy => (ACTION_COST / NORMAL_SPEED) as u8,
        }
    }

    fn begin_segment(&mut self, world: &mut World) {
        let mut turns = world.resource_mut::<Turns>();
        turns.segment += 1;
        match (self.order, turns.segment) {
            (TurnOrder::Fixed, 1) => return turns.ready.push_back(Id::PLAYER),
            (TurnOrder::Fixed, _) if turns.skips_others => return,
            _ => {}
        }
        let mut ready = std::mem::take(&mut turns.ready);
        for (&id, mut actor, stats) in self.actors.iter_mut(world) {
            let acts = match self.order {
                TurnOrder::Fixed => id != Id::PLAYER,
                TurnOrder::Energy => {
                    let speed =
                        stats.map_or(NORMAL_SPEED, |stats| stats.get_or(Stat::SPEED, NORMAL_SPEED));
                    actor.energy = actor.energy.saturating_add(speed.max(1));
                    actor.energy >= ACTION_COST
                }
            };
            if acts {
                ready.push_back(id);
            }
        }
        ready.make_contiguous().sort_unstable();
        world.resource_mut::<Turns>().ready = ready;
    }

    fn give_turn(
        &self,
        world: &mut World,
        handlers: &mut Handlers,
        actor: Id,
    ) -> Result<(), Fault> {
        if actor == Id::PLAYER {
            handlers.run(world, PlayerTurn)?;
            if world.resource::<Turns>().awaits_player {
                return Ok(());
            }
        } else if world.read(actor).is_some_and(Actor::is_alive) {
            handlers.run(world, MonsterTurn { actor })?;
        }
        self.settle(world, actor);
        Ok(())
    }

    fn settle(&self, world: &mut World, actor: Id) {
        if self.order == TurnOrder::Energy {
            let cost = world.resource::<Turns>().cost;
            let entity = world.resource::<Things>().entity(actor);
            if let Some(mut actor) = entity.and_then(|entity| world.get_mut::<Actor>(entity)) {
                actor.energy = actor.energy.saturating_sub(cost);
            }
        }
    }
}
