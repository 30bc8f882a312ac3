//! What makes a state novel: the facts about it, and about the step that led to it.

use grond_engine::prelude::*;
use grond_engine::rooms::{RoomGraph, Rooms};
use grond_engine::stats::Statuses;

use super::tally::mark;
use crate::checker::zone::{Zone, is_alive, kind_of};

/// Adds what the last step did: its verb, and its intents and events, alone and with the verb.
pub(super) fn of_step(game: &mut Game, facts: &mut Vec<u64>) {
    let first = facts.len();
    for (word, mut bits) in game.take_dispatched().into_iter().enumerate() {
        while bits != 0 {
            facts.push(mark(("intent", word, bits.trailing_zeros())));
            bits &= bits - 1;
        }
    }
    let events = game.events();
    facts.extend(events.kinds().map(|kind| mark(("event", kind))));
    let Some(action) = game.last_action() else { return };
    let verb = mark(("verb", action.verb(), events.is_foiled()));
    for index in first..facts.len() {
        facts.push(mark((verb, facts[index])));
    }
    facts.push(verb);
    facts.extend(events.of::<Notice>().map(|notice| mark(notice.template())));
}

/// The player's statuses, and the changes to their stats that will wear off.
pub(super) fn statuses(world: &World) -> Vec<u64> {
    let statuses = world.read(Id::PLAYER).into_iter().flat_map(Statuses::iter);
    let modifiers = world.read(Id::PLAYER).into_iter().flat_map(Stats::modifiers);
    let brief = modifiers.filter(|it| it.until.is_some());
    let brief = brief.map(|it| mark(("modifier", it.stat.key().as_str(), it.amount > 0)));
    statuses.map(|it| mark(("status", it.status.key().as_str()))).chain(brief).collect()
}

/// The kinds of thing that are where the player is, and of actor that are within their reach.
pub(super) fn company(world: &World) -> impl Iterator<Item = u64> {
    let space = Space::of(world);
    let here = space.place(Id::PLAYER).into_iter().flat_map(move |it| space.things_at(it));
    let near = space.within(Id::PLAYER, 1).filter(|it| is_alive(world, *it));
    here.filter(|it| *it != Id::PLAYER).chain(near).map(|it| beside(world, it))
}

/// The fact of being in the company of a thing of that kind.
pub(super) fn beside(world: &World, thing: Id) -> u64 {
    mark(("by", kind_of(world, thing)))
}

/// Adds the player's condition and company, and what the game itself says is worth reaching.
pub(super) fn of_state(game: &Game, facts: &mut Vec<u64>) {
    let world = game.world();
    let statuses = statuses(world);
    for (nth, status) in statuses.iter().enumerate() {
        facts.push(*status);
        facts.extend(statuses[..nth].iter().map(|other| mark(status ^ other)));
    }
    facts.push(mark(("statuses", statuses.len())));
    for (pool, gauge) in world.read(Id::PLAYER).into_iter().flat_map(Pools::iter) {
        let quarter = 4 * i64::from(gauge.current) / i64::from(gauge.max.max(1));
        facts.push(mark((pool.key().as_str(), quarter)));
    }
    facts.extend(company(world));
    facts.push(mark(("age", game.turn().checked_ilog2())));
    facts.push(mark(("level", world.read(Id::PLAYER).map(Stats::level))));
}

/// A number that changes when what the player carries does, and how many things that is.
pub(super) fn pack(world: &World) -> (u64, u32) {
    let space = Space::of(world);
    let things = space.held_by(Id::PLAYER).map(|it| mark((it, is_worn(space, it))));
    things.fold((0, 0), |(all, count), it| (all ^ it, count + 1))
}

/// How much ground the player has covered. A level counts as much as two rooms.
pub(super) fn ground(world: &World) -> u32 {
    let rooms = Rooms::of(world).zip(world.get_resource::<RoomGraph>());
    let visited =
        rooms.map_or(0, |(it, all)| all.iter().filter(|room| it.was_visited(room.0)).count());
    3 * (visited as u32 + 2 * world.resource::<Level>().deepest().clamp(0, 10_000) as u32)
}

/// Adds each kind of thing that the player carries.
pub(super) fn of_pack(world: &World, zone: Zone, facts: &mut Vec<u64>) {
    let space = Space::of(world);
    let mut kinds = Vec::new();
    for thing in space.held_by(Id::PLAYER) {
        let kind = mark((kind_of(world, thing), is_worn(space, thing)));
        let alike = kinds.iter().filter(|it| **it == kind).count().min(2);
        facts.push(mark(("has", kind, alike, space.held_by(thing).next().is_some())));
        kinds.push(kind);
    }
    facts.push(mark(("load", kinds.len(), zone.depth / 4)));
}

fn is_worn(space: Space, thing: Id) -> bool {
    space.place(thing) == Some(Place::WornBy(Id::PLAYER))
}

/// A sentence as a fact, whatever its numbers, and whichever of the `typed` words it repeats.
pub(super) fn of_sentence(sentence: &str, typed: &str) -> u64 {
    let is_typed = |word: &str| typed.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    let words = sentence.split(|it: char| !it.is_alphabetic());
    words.filter(|it| !it.is_empty() && !is_typed(it)).fold(0, |all, it| mark((all, it)))
}
