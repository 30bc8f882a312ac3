//! Walk mode: one action that goes on for many turns. ADOM manual, "Movement".

use grond_core::dungeon::{LongTask, Search, Sight};
use grond_core::items::Weight;
use grond_core::turns::StepEnded;

use super::{hazards, known_trap, moving};
use crate::character::Hunger;
use crate::content::Terrain;
use crate::gear;
use crate::ground::{Stride, fixture_at};
use crate::prelude::*;

/// What the player keeps doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Gait {
    Walk(Direction),
    Recover,
    Scour,
}

/// Walk mode under way, with how things stood at its last turn.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Errand {
    gait: Gait,
    /// The turns that it may still take.
    left: i32,
    /// Where the player should be by now.
    due_at: Pos,
    terrain: Option<Terrain>,
    hunger: Hunger,
    load: i64,
    /// The peaceful creatures that were in sight at its start.
    met: Vec<Id>,
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct WalkMode(Option<Errand>);

intents!(Gait);
saved!(WalkMode = "walk_mode");

/// Ends walk mode.
pub(super) fn halt(world: &mut Context) {
    world.resource_mut::<WalkMode>().0 = None;
}

fn load(world: &Context) -> i64 {
    let weights = world.held_by(Id::PLAYER).filter_map(|id| world.read::<Weight>(id));
    weights.map(|weight| i64::from(weight.0)).sum()
}

/// The creatures in sight that are no companions.
fn strangers(world: &Context) -> impl Iterator<Item = Id> {
    seen_actors(world).filter(move |id| world.attitude(*id) != Some(Attitude::Friendly))
}

fn is_beside_stranger(world: &Context, pos: Pos) -> bool {
    strangers(world).filter_map(|id| world.pos(id)).any(|other| other.distance(pos) <= 1)
}

/// Whether a walk ends on this tile. An open door is nothing special.
fn is_of_interest(world: &Context, pos: Pos) -> bool {
    let is_shown = |(id, fixture)| fixture != Fixture::Door && world.read::<Look>(id).is_some();
    matches!(world.tile(pos), Tile::UpStairs | Tile::DownStairs | Tile::Water)
        || gear::at(world, pos).next().is_some()
        || fixture_at(world, pos).is_some_and(is_shown)
}

/// Whether a walk ends short of this tile: it is blocked, or plainly unsafe.
fn bars_the_way(world: &Context, pos: Pos) -> bool {
    let tile = world.tile(pos);
    !tile.is_walkable()
        || tile == Tile::Water
        || world.actor_at(pos).is_some_and(|id| world.resource::<Sight>().shows(id))
        || known_trap(world, pos).is_some()
        || matches!(fixture_at(world, pos), Some((_, Fixture::Hole | Fixture::Web)))
}

impl Errand {
    /// The enemy or newcomer in sight for whom a careful player stops.
    fn spotted(&self, world: &Context) -> Option<Id> {
        let is_careful = world.resource::<Options>().walk_carefully;
        let is_worrying =
            |id: &Id| world.attitude(*id) == Some(Attitude::Hostile) || !self.met.contains(id);
        is_careful.then(|| strangers(world).find(is_worrying))?
    }

    fn is_over(&self, world: &Context) -> bool {
        use Condition::{Bleeding, Blind, Confused, Muddied, Poisoned, Sick, Stunned};
        let here = world.here();
        let is_disturbed = self.left <= 0
            || here != self.due_at
            || world.resource::<Stomach>().hunger() != self.hunger
            || is_beside_stranger(world, here)
            || self.spotted(world).is_some();
        let Gait::Walk(way) = self.gait else { return is_disturbed || load(world) != self.load };
        let ills = [Stunned, Confused, Blind, Muddied, Bleeding, Sick, Poisoned];
        is_disturbed
            || ills.iter().any(|ill| world.suffers(Id::PLAYER, *ill))
            || hazards::is_held(world, Id::PLAYER)
            || *world.resource::<Burden>() == Burden::Overburdened
            || world.resource::<Locale>().terrain != self.terrain
            || is_of_interest(world, here)
            // What was picked up unasked lay here too.
            || load(world) != self.load
            || bars_the_way(world, here.step(way))
            || is_beside_stranger(world, here.step(way))
    }

    fn take_turn(mut self, world: &mut Context) -> WalkMode {
        match self.gait {
            Gait::Walk(way) => {
                self.due_at = world.here().step(way);
                world.raise(Stride(way));
            }
            Gait::Recover => world.raise(Rest::new(Id::PLAYER)),
            Gait::Scour => world.raise(Search),
        }
        self.left -= 1;
        WalkMode(Some(self))
    }
}

/// The first turn is always taken, as a step, a rest or a search would be.
fn set_off(InMut(&mut gait): InMut<Gait>, world: &mut Context) {
    let options = world.resource::<Options>();
    let errand = Errand {
        gait,
        left: match gait {
            Gait::Walk(_) => i32::MAX,
            Gait::Recover => options.recovery,
            Gait::Scour => options.persistence,
        }
        .max(1),
        due_at: world.here(),
        terrain: world.resource::<Locale>().terrain,
        hunger: world.resource::<Stomach>().hunger(),
        load: load(world),
        met: strangers(world).collect(),
    };
    *world.resource_mut() = errand.take_turn(world);
}

impl LongTask for WalkMode {
    fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    fn go_on(self, world: &mut Context) -> Option<Self> {
        let errand = self.0?;
        if !errand.is_over(world) {
            return Some(errand.take_turn(world));
        }
        // Nothing moves on the map, so the end of a rest would look like a key that did nothing.
        if let (Gait::Recover | Gait::Scour, Some(other)) = (errand.gait, errand.spotted(world)) {
            world
                .log(Notice::new("wary", "You stop, with {b} in sight.").of(Id::PLAYER).and(other));
        }
        None
    }
}

/// Only a step that ran out of turns leaves walk mode on, to go on through `wait`.
fn stop_for_question(_: InMut<StepEnded>, world: &mut Context) {
    if world.resource::<WalkMode>().0.is_none() {
        return;
    }
    match world.resource::<Questions>().open() {
        Some(_) => halt(world),
        None => world.say("carry_on", "Time passes. Wait to go on."),
    }
}

fn check_walk(world: &World, action: &Action) -> Result<Gait, Refusal> {
    let world = &Context::of(world);
    let Stride(way) = moving::check_move(world, action)?;
    match world.actor_at(world.here().step(way)) {
        Some(id) if world.resource::<Sight>().shows(id) => {
            Err(Refusal::new("Someone is in the way."))
        }
        _ => Ok(Gait::Walk(way)),
    }
}

pub(super) fn install(rules: &mut Rules) {
    let walk = Verb::new("walk", check_walk).directed();
    let recover = Verb::new("recover", |_, _| Ok(Gait::Recover));
    let scour = Verb::new("scour", |_, _| Ok(Gait::Scour));
    rules
        .verb(walk.help("Walk on until you meet something of interest."))
        .verb(recover.help("Wait on the spot for many turns, unless you are disturbed."))
        .verb(scour.help("Search on the spot for many turns, or until you find something."))
        .resource::<WalkMode>()
        .resolve(set_off)
        .long_task::<WalkMode>()
        .errands()
        .after(stop_for_question);
}
