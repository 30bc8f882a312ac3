//! What a monster makes of the player, and what it does when it loses heart.

use crate::adventure::Monster;
use crate::combat::{Panic, panic, percent_lost};
use crate::world::prelude::*;

/// The least reaction at which a monster follows the player.
pub(super) const JOINS: i32 = 2;
/// What an attack or a Blast does to a reaction. Lines 5350 and 6560.
pub(super) const OFFENCE: i32 = -5;

/// What can change about a monster, beyond its body.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Mind {
    /// Below 0 it is hostile, at 0 neutral, at 1 a friend, and from 2 a follower.
    pub(super) reaction: i32,
    pub(super) courage: i32,
    pub(super) state: State,
    /// Whether it has been in the player's room for a turn.
    pub(super) met: bool,
    pub(super) described: bool,
    /// Whether its reaction has been rolled.
    pub(super) decided: bool,
    /// Whether it fights with its own claws or fists, and so never looks for a weapon.
    pub(super) natural: bool,
    /// Whether it may swing in this turn's fight. A trigger or another game's spell can take that.
    pub(super) has_turn: bool,
}

impl Saved for Mind {
    const NAME: &'static str = "imagery.mind";
}

impl Mind {
    pub(super) const fn new(monster: &Monster) -> Self {
        Self {
            reaction: monster.reaction,
            courage: monster.courage,
            state: monster.state,
            met: false,
            described: false,
            decided: false,
            natural: monster.weapon.is_none(),
            has_turn: false,
        }
    }

    /// Other games' spells change only the core's attitude. That settles the matter.
    pub(super) fn heeding(self, actual: Attitude) -> Self {
        let reaction = match actual {
            _ if actual == attitude(self.reaction) => return self,
            Attitude::Hostile => -1,
            Attitude::Neutral => 0,
            Attitude::Friendly => JOINS,
        };
        Self { reaction, decided: true, ..self }
    }
}

pub(super) const fn attitude(reaction: i32) -> Attitude {
    match reaction {
        ..0 => Attitude::Hostile,
        0 => Attitude::Neutral,
        1.. => Attitude::Friendly,
    }
}

/// The percentage that a monster's two rolls are held against. Charisma counts only if the
/// monster can see it. Line 1760.
pub const fn goodwill(friendliness: i32, charisma: i32, has_light: bool) -> i32 {
    if has_light { friendliness.saturating_add(charisma) } else { friendliness }
}

/// What two `rolls` of 0 to 99 add to a monster's reaction: from -1 to 2. Lines 1760 to 1800.
pub const fn first_impression(goodwill: i32, rolls: [i32; 2]) -> i32 {
    match (goodwill > rolls[0], goodwill > rolls[1]) {
        (true, true) => 2,
        (true, false) => 1,
        (false, true) => 0,
        (false, false) => -1,
    }
}

/// Changes a living monster's mind, and keeps the core's attitude in step.
pub(super) fn change(world: &mut Context, id: Id, change: impl FnOnce(&mut Mind)) {
    let Some(mut mind) = world.mind(id).filter(|it| it.state != State::Dead) else {
        return;
    };
    change(&mut mind);
    world.edit(id, |old: &mut Mind| *old = mind);
    world.edit(id, |actor: &mut Actor| actor.attitude = attitude(mind.reaction));
}

pub(super) fn sway(world: &mut Context, id: Id, by: i32) {
    change(world, id, |mind| mind.reaction = mind.reaction.saturating_add(by));
}

pub(super) fn set_state(world: &mut Context, id: Id, state: State) {
    change(world, id, |mind| mind.state = state);
}

/// Rolls a monster's reaction. Lines 1750 to 1820.
pub(super) fn decide(world: &mut Context, id: Id, has_light: bool) {
    let friendliness = world.adventure().monster(id).map_or(0, |monster| monster.friendliness);
    let goodwill = goodwill(friendliness, world.stat(Id::PLAYER, Stat::CHARISMA), has_light);
    let dice = world.dice(DICE);
    let impression = first_impression(goodwill, [dice.between(0, 99), dice.between(0, 99)]);
    change(world, id, |mind| {
        (mind.reaction, mind.decided) = (mind.reaction.saturating_add(impression), true);
    });
}

/// Lines 1830 to 1860.
pub(super) fn tell_reaction(world: &mut Context, id: Id) {
    let Some(mind) = world.mind(id) else { return };
    let (what, sentence) = match mind.reaction {
        ..0 => ("mad", "{A} is mad at you!"),
        0 => ("neutral", "{A} pays you no heed."),
        1 => ("friendly", "{A} is friendly."),
        JOINS.. => ("joins", "{A} is with you, wherever you go."),
    };
    world.log(Notice::new(what, sentence).of(id));
}

/// Runs through an open exit, or stays, each as likely as the others. Says whether it ran.
/// Lines 1550 to 1560.
pub(super) fn run_away(world: &mut Context, id: Id) -> bool {
    let (rooms, here, is_seen) = (world.map(), world.here(), world.can_see());
    let way_out = |direction| match rooms.way(here, direction) {
        Way::Open(Destination::Room(to)) if to != here => Some((direction, to)),
        _ => None,
    };
    let ways: SmallVec<[_; 10]> = Direction::ALL.into_iter().filter_map(way_out).collect();
    let choice = world.dice(DICE).below(ways.len() as u32 + 1);
    let Some(&(direction, to)) = ways.get(choice as usize) else {
        return false;
    };
    world.log(Fled { actor: id, direction: is_seen.then_some(direction) });
    world.raise(Move::new(id, to));
    true
}

/// A monster ran out of the room.
#[derive(Clone, Debug, Serialize)]
struct Fled {
    actor: Id,
    /// Which way, if there was light to tell by.
    direction: Option<Direction>,
}

impl Event for Fled {
    const KIND: &'static str = "flee";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let way = self.direction.map_or("into the dark", Direction::name);
        Some(format!("{} {way}!", narrator.does(self.actor, "flee", "flees")))
    }
}

/// Rolls on the flee table for a monster whose wounds outweigh its courage. One that is asleep or
/// tied up has no choice to make. Lines 2820 and 3200 to 3280.
pub(super) fn test_courage(world: &mut Context, id: Id) {
    let (damage, hp) = world.wounds(id);
    let loses_heart = |mind: Mind| mind.state.is_aware() && mind.courage < percent_lost(damage, hp);
    if !(world.is_in_room(id) && world.mind(id).is_some_and(loses_heart)) {
        return;
    }
    match panic(world.dice(DICE).between(0, 99)) {
        Panic::Berserk => {
            world.log(Notice::new("berserk", "{A} goes berserk!").of(id));
            change(world, id, |mind| (mind.state, mind.courage) = (State::Berserk, 100));
        }
        Panic::Freezes => {
            world.log(Notice::new("freeze", "{A} freezes in terror!").of(id));
            set_state(world, id, State::Normal);
        }
        Panic::Flees if run_away(world, id) => set_state(world, id, State::Fleeing),
        Panic::Stands | Panic::Flees => {}
    }
}

/// The monsters act together in the round, so here each only gets its turn.
fn grant_turn(InMut(turn): InMut<MonsterTurn>, world: &mut Context) {
    world.edit(turn.actor, |mind: &mut Mind| mind.has_turn = true);
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<Mind>().event::<Fled>().resolve(grant_turn);
}
