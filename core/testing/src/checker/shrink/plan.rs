//! A game as a list of errands, which still make sense when some are left out. Single steps do
//! not: without one of them, all the later ones lead elsewhere.

use grond_engine::prelude::*;
use grond_engine::things::{RoomId, Things};

use crate::checker::travel::{Played, Traveller, actor_at, way_of};
use crate::checker::trial::Move;
use crate::checker::zone::{Zone, is_alive, kind_of, player_pos};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Leg {
    /// A move, as it was played.
    Play(Move),
    /// An action, tried again for as long as enemies are what keeps it from being accepted.
    Do(Action),
    Walk(Pos),
    /// Walks to a tile, and plays there what leads to that zone.
    Leave(Pos, Action, Zone),
    Enter(RoomId),
    Strike(Victim),
    Kill(Victim),
}

/// An actor, and its kind. Ids shift when fewer things are made, and then another of the kind does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Victim(Id, String);

impl Victim {
    fn find(&self, game: &Game) -> Option<Id> {
        let (world, space) = (game.world(), Space::of(game.world()));
        let distance = |id| match player_pos(game) {
            Some(here) => space.pos(id).map(|pos| pos.distance(here)),
            None => (space.place(id) == space.place(Id::PLAYER)).then_some(0),
        };
        let ids = world.resource::<Things>().in_order().into_iter().map(|(id, _)| id);
        let alike = ids.filter(|id| is_alive(world, *id) && kind_of(world, *id) == self.1);
        alike.filter_map(|id| Some((id != self.0, distance(id)?, id))).min().map(|it| it.2)
    }
}

impl Leg {
    pub(super) fn follow(&self, it: &mut impl Traveller) -> Played {
        match self {
            Self::Play(next) => next.action().map_or(Ok(false), |action| it.act(action.clone())),
            Self::Do(action) => {
                if it.act(action.clone())? {
                    return Ok(());
                }
                it.settle()?;
                if Zone::of(it.game()).room.is_some() {
                    it.fight()?;
                }
                it.attempt(action.clone())
            }
            Self::Walk(pos) => it.walk_to(*pos),
            Self::Leave(_, _, zone) if Zone::of(it.game()) == *zone => Ok(true),
            Self::Leave(pos, action, _) => {
                // A level that is made anew on each visit has its stairs elsewhere.
                let stairs = match way_of(action) {
                    Some(Direction::Down) => Some(Tile::DownStairs),
                    Some(Direction::Up) => Some(Tile::UpStairs),
                    _ => None,
                };
                let tiles = it.game().world().resource::<Level>().tiles.iter();
                let all = tiles.filter(|(_, tile)| Some(**tile) == stairs).map(|(pos, _)| pos);
                let pos = all.min_by_key(|it| it.distance(*pos)).unwrap_or(*pos);
                Ok(it.walk_to(pos)? && it.act(action.clone())?)
            }
            Self::Enter(room) => it.go_to_room(*room),
            Self::Strike(victim) => victim.find(it.game()).map_or(Ok(false), |id| it.strike(id)),
            Self::Kill(victim) => victim.find(it.game()).map_or(Ok(false), |id| it.kill(id)),
        }
        .map(drop)
    }

    pub(super) const fn is_travel(&self) -> bool {
        matches!(self, Self::Leave(..))
    }
}

/// The errands that `moves` make up in `game`, which plays all but the last of them.
pub(super) fn errands(game: &mut Game, moves: &[Move]) -> Vec<Leg> {
    let (mut legs, mut has_walked) = (Vec::new(), false);
    for (index, next) in moves.iter().enumerate() {
        let (zone, here, is_last) = (Zone::of(game), player_pos(game), index + 1 == moves.len());
        let mut anchor = |legs: &mut Vec<Leg>| {
            legs.extend(here.filter(|_| std::mem::take(&mut has_walked)).map(Leg::Walk));
        };
        let Move::Act(action) = next else {
            legs.push(Leg::Play(next.clone()));
            continue;
        };
        let world = game.world();
        let way = way_of(action).filter(|_| action.verb() == "move");
        let ahead = here.zip(way).map(|(here, way)| here.step(way));
        let is_named = |id: &Id| {
            action.verb() == "attack" && kind_of(world, *id).eq_ignore_ascii_case(action.operand())
        };
        let named = Space::of(world).within(Id::PLAYER, 1).find(is_named);
        let victim = ahead.and_then(|pos| actor_at(game, pos)).or(named);
        let victim = victim.map(|id| Victim(id, kind_of(world, id).to_owned()));
        let is_to_a_thing = ahead.is_some_and(|it| Space::of(world).things_at(it).next().is_some());
        if !is_last && game.act(action.clone()).is_err() {
            continue;
        }
        let (now, pos) = (Zone::of(game), player_pos(game));
        match (victim, here, now.room) {
            (_, Some(here), _)
                if now != zone
                    || (is_last
                        && way_of(action).is_some()
                        && way.is_none()
                        && action.operand().is_empty()) =>
            {
                let goal = if is_last { Zone { depth: i32::MIN, ..now } } else { now };
                legs.push(Leg::Leave(here, action.clone(), goal));
                has_walked = false;
            }
            (_, _, Some(room)) if now != zone && way_of(action).is_some() => {
                legs.push(Leg::Enter(room))
            }
            (Some(victim), ..) if is_last || !is_alive(game.world(), victim.0) => {
                legs.retain(|leg| !matches!(leg, Leg::Strike(it) if *it == victim));
                legs.push(Leg::Kill(victim));
                has_walked = true;
            }
            (Some(victim), ..) if pos == here => {
                legs.push(Leg::Strike(victim));
                has_walked = true;
            }
            _ if ahead.is_some() && pos != here => {
                legs.extend(ahead.filter(|_| is_to_a_thing).map(Leg::Walk));
                has_walked = !is_to_a_thing;
            }
            _ => {
                anchor(&mut legs);
                legs.push(Leg::Do(action.clone()));
            }
        }
    }
    legs
}

/// The runs of legs that end in the zone in which they began, the longest first.
pub(super) fn loops(legs: &[Leg]) -> Vec<std::ops::Range<usize>> {
    let is_same_place = |a: &Leg, b: &Leg| match (a, b) {
        (Leg::Leave(.., a), Leg::Leave(.., b)) => a == b,
        (Leg::Enter(a), Leg::Enter(b)) => a == b,
        _ => false,
    };
    let back =
        |from: usize| (from + 1..legs.len()).find(|to| is_same_place(&legs[from], &legs[*to]));
    let mut loops: Vec<_> = (0..legs.len()).filter_map(|it| Some(it + 1..back(it)? + 1)).collect();
    loops.sort_by_key(|it| std::cmp::Reverse(it.len()));
    loops
}

/// The legs without any loop that ends before the last `spared` of them.
pub(super) fn without_loops(legs: &[Leg], spared: usize) -> Vec<Leg> {
    let (start, end) = legs.split_at(legs.len().saturating_sub(spared));
    let mut legs = start.to_vec();
    while let Some(shortest) = loops(&legs).pop() {
        legs.drain(shortest);
    }
    [&legs, end].concat()
}
