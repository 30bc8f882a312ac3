//! The main loop, lines 130 to 200: what happens between one command and the next.
//!
//! The powers and the lamps come first, on `TurnPassed`. Then a [`Round`] describes the room, moves
//! the monsters, shows them and the items, and lets them fight. The original tells the room again
//! on a cleared screen each turn; a transcript needs it only when there is something new.

use grond_adventure::hooks::{ENTER, MEET, SEE};
use grond_core::rooms::LampBurned;
use grond_core::turns::StepEnded;

use super::blows::Swing;
use super::minds::JOINS;
use super::sight::{ItemsSeen, RoomSeen};
use crate::world::prelude::*;

/// The chance that a fleeing monster looks for a way out of the player's room. Line 1540.
const KEEPS_FLEEING: i32 = 90;

/// One pass through the main loop.
#[derive(Default)]
pub(super) struct Round {
    /// Whether it only shows a room that a trigger has just changed or led to. No time passes.
    is_glance: bool,
    has_light: bool,
    /// Whether the room has been told, so that all that is in it must be too.
    retells: bool,
    /// Whether an enemy was awake to the player before any new reaction was rolled. Line 1620.
    is_battle: bool,
    /// What triggers are to hear of, once the player has been told.
    trigger_events: Vec<TriggerEvent>,
}

impl Intent for Round {}

impl Round {
    fn glance() -> Self {
        Self { is_glance: true, ..Self::default() }
    }
}

fn after_turn(_: InMut<TurnPassed>, world: &mut Context) {
    world.raise(Round::default());
}

/// The core burns the lamps that shine on the player. Line 1320 burns all the others too.
fn burn_elsewhere(_: InMut<TurnPassed>, mut lamps: Query<(&mut Lamp, &At)>, places: Lookup<&At>) {
    let here = || places.get(Id::PLAYER).ok().map(At::place);
    let is_near = |place: Place| place.holder() == Some(Id::PLAYER) || Some(place) == here();
    for (mut lamp, at) in &mut lamps {
        if let Some(fuel) = lamp.fuel.filter(|_| lamp.lit && !is_near(at.place())) {
            *lamp = Lamp::new(Some(fuel.saturating_sub(1)), fuel > 1);
        }
    }
}

fn tell_burnout(InMut(burned): InMut<LampBurned>, world: &mut Context) {
    if burned.left == 0 {
        world.log(Notice::new("burned_out", "{A} goes out.").of(burned.lamp));
    }
}

fn note_arrival(InMut(step): InMut<Move>, world: &mut Context) {
    if step.thing == Id::PLAYER {
        world.resource_mut::<Trip>().has_arrived = true;
    }
}

/// Lines 1400 to 1460.
fn describe_room(InMut(round): InMut<Round>, world: &mut Context) {
    if !world.is_under_way() {
        return world.cancel();
    }
    let (here, has_light) = (world.here(), world.can_see());
    let trip = world.resource_mut::<Trip>().into_inner();
    let (has_arrived, looks) =
        (std::mem::take(&mut trip.has_arrived), std::mem::take(&mut trip.looks));
    let light_changed = std::mem::replace(&mut trip.had_light, has_light) != has_light;
    (round.has_light, round.retells) = (has_light, has_arrived || looks || light_changed);
    if round.retells {
        let is_new = has_light && world.resource_mut::<RoomChanges>().visit(here);
        let hooks =
            [(has_arrived, ENTER), (is_new, SEE)].into_iter().filter(|(happens, _)| *happens);
        hooks.for_each(|(_, hook)| round.note(world, TriggerEvent::new(hook, Subject::Room(here))));
        match has_light {
            true => _ = world.log(RoomSeen::new(world, is_new || looks)),
            false => world.say("dark", "It is too dark to see."),
        }
    }
    move_monsters(world, here, round.is_glance);
}

impl Round {
    fn note(&mut self, world: &World, trigger_event: TriggerEvent) {
        if Script::of(world).is_some_and(|script| !script.is_empty()) {
            self.trigger_events.push(trigger_event);
        }
    }
}

/// Followers and berserk monsters come to the player, and those in flight leave. One that has
/// never met the player stays where its author put it. Lines 1500 to 1590.
fn move_monsters(world: &mut Context, here: RoomId, is_glance: bool) {
    let moves = |id: Id| {
        let (state, is_here) = (world.state(id), world.place(id)?.room()? == here);
        let moves = match state {
            State::Normal => !is_here && world.mind(id)?.reaction >= JOINS,
            State::Berserk => !is_here && !is_glance,
            State::Fleeing => is_here && !is_glance,
            _ => false,
        };
        moves.then_some(id)
    };
    let movers: IdList = world.trip().met.iter().copied().filter_map(moves).collect();
    for id in movers {
        let Some(Mind { state, reaction, .. }) = world.mind(id) else { continue };
        match state {
            State::Fleeing => {
                if world.dice(DICE).percent(KEEPS_FLEEING) {
                    minds::run_away(world, id);
                }
                continue;
            }
            State::Berserk if reaction < 0 => {
                world.log(Notice::new("chase", "{A} chases you!").of(id));
            }
            State::Berserk => minds::set_state(world, id, State::Normal),
            _ => {}
        }
        world.edit(id, |mind: &mut Mind| mind.has_turn = true);
        world.raise(Move::new(id, here));
    }
}

/// What is told of a monster in that state, when the player sees it.
pub(crate) const fn presence(state: State) -> Notice {
    let sentence = match state {
        State::Berserk => "{A} is here, berserk.",
        State::Fleeing => "{A} is here, looking for a way out.",
        State::Normal => "{A} is here.",
        State::Asleep => "{A} is here, asleep.",
        State::TiedUp => "{A} is here, tied up.",
        State::Dead => "{A} lies here, dead.",
    };
    Notice::new("present", sentence)
}

/// Lines 1600 to 1950.
fn show_things(InMut(round): InMut<Round>, world: &mut Context) {
    let mut monsters: IdList = world.monsters().collect();
    let is_invisible = !monsters.is_empty() && Power::Invisibility.is_on(world);
    if round.retells && round.has_light {
        monsters.extend(world.bodies());
    }
    for id in monsters {
        let Some(mind) = world.mind(id).or_else(|| world.read(id).copied()) else { continue };
        round.is_battle |= mind.reaction < 0 && mind.state.fights() && !is_invisible;
        let decides =
            mind.met && !mind.decided && mind.state.is_aware() && !is_invisible && !round.is_glance;
        if decides {
            minds::decide(world, id, round.has_light);
        }
        if !mind.met && mind.state != State::Dead {
            world.edit(id, |mind: &mut Mind| mind.met = true);
            let met = &mut world.resource_mut::<Trip>().into_inner().met;
            met.insert(met.partition_point(|other| *other < id), id);
        }
        if !round.has_light {
            continue;
        }
        if !mind.described {
            world.edit(id, |mind: &mut Mind| mind.described = true);
            world.log(PassageTold::new(Passage::Thing(id)));
            round.note(world, TriggerEvent::new(MEET, id));
        }
        if round.retells || !mind.described {
            world.log(presence(mind.state).of(id));
        }
        if decides {
            minds::tell_reaction(world, id);
        }
    }
    if round.retells
        && round.has_light
        && let Some(items) = ItemsSeen::new(world)
    {
        world.log(items);
    }
    round.trigger_events.drain(..).for_each(|event| world.occur(event));
}

/// Each enemy swings at the player or a friend, and then each friend at an enemy.
/// Lines 2000 to 2090.
fn fight(InMut(round): InMut<Round>, world: &mut Context) {
    // A trigger may have taken the player out of the fight.
    if !round.is_battle || round.is_glance || world.resource::<Trip>().has_arrived {
        return;
    }
    let (mut enemies, mut friends) = (IdList::new(), IdList::new());
    for id in world.monsters() {
        match world.mind(id).filter(|mind| mind.state.is_aware()).map(|mind| mind.reaction) {
            Some(..=-1) => enemies.push(id),
            Some(1..) => friends.push(id),
            _ => {}
        }
    }
    let party: IdList = std::iter::once(Id::PLAYER).chain(friends.iter().copied()).collect();
    for (attackers, defenders) in [(&enemies, &party), (&friends, &enemies)] {
        for &actor in attackers {
            if let Some(&target) = world.dice(DICE).pick(defenders) {
                world.raise(Swing { actor, target });
            }
        }
    }
}

/// Takes back the turns that were not used.
fn end_turns(InMut(round): InMut<Round>, world: &mut Context) {
    for id in world.monsters().filter(|_| !round.is_glance).collect::<IdList>() {
        world.edit(id, |mind: &mut Mind| mind.has_turn = false);
    }
}

/// A trigger may have moved the player, or changed the light, since the room was told.
struct CatchUp;

impl Intent for CatchUp {}

fn catch_up<I: Intent>(_: InMut<I>, world: &mut Context) {
    let trip = world.trip();
    if (trip.has_arrived || trip.looks || trip.had_light != world.can_see()) && world.is_under_way()
    {
        world.raise(Round::glance());
        world.raise(CatchUp);
    }
}

/// While a question is open, the round that will tell the room may be yet to come.
fn catch_up_at_rest(step: InMut<StepEnded>, world: &mut Context) {
    if world.resource::<Questions>().open().is_none() {
        catch_up(step, world);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<RoomSeen>().event::<ItemsSeen>().event::<PassageTold>();
    rules.after(burn_elsewhere).after(tell_burnout).after(note_arrival);
    // A room counts as visited only once it has been seen.
    rules.seen_rooms(|_, _| true);
    rules.handler(Phase::After, 10, after_turn);
    rules.resolve(describe_room).after(show_things).after(fight).after(end_turns);
    rules.resolve(catch_up::<CatchUp>).handler(Phase::After, -10, catch_up_at_rest);
}
