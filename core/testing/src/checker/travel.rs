//! Getting somewhere in any game: over a grid, from room to room, and past what is in the way.
//!
//! It plays whichever of the kit's verbs the game has, and else what the game lists.

use std::collections::{BTreeMap, VecDeque};

use grond_engine::prelude::*;
use grond_engine::rooms::{Destination, Rooms};
use grond_engine::things::RoomId;

use super::distances::{Distances, Fears};
use super::laws::Breach;
use super::panics;
use super::zone::{Zone, is_alive, is_enemy, kind_of, player_pos};

/// The most moves that go into one walk, one fight, and one thing that is in the way.
const LONGEST_WALK: u32 = 400;
const LONGEST_FIGHT: u32 = 60;
const PATIENCE: u32 = 24;
/// The most questions in a row that are answered in passing.
const QUESTIONS: u32 = 8;

/// Why play cannot go on.
pub(super) enum Stop {
    Broken(Breach),
    /// The game has ended, or the moves are used up.
    Over,
    /// The player was hurt or killed, on a way that is to be tried again.
    Setback,
}

impl From<Breach> for Stop {
    fn from(breach: Breach) -> Self {
        Self::Broken(breach)
    }
}

pub(super) type Played<T = ()> = Result<T, Stop>;

/// Something that plays a game under watch. Each method that gives a `bool` says whether it did
/// what it set out to do.
pub(super) trait Traveller: Sized {
    fn game(&self) -> &Game;
    fn dice(&mut self) -> &mut Stream;
    /// Whether it stands and fights the enemies that it meets, rather than pass them.
    fn is_bold(&self) -> bool;
    /// What it keeps away from, unless it is bold.
    fn fears(&self) -> Fears<'_> {
        Fears { berth: 1, sore_spots: &[] }
    }
    /// Tries one action.
    fn act(&mut self, action: Action) -> Played<bool>;

    /// Plays an action only if the game would accept it.
    fn attempt(&mut self, action: Action) -> Played<bool> {
        if accepts(self.game(), &action) { self.act(action) } else { Ok(false) }
    }

    fn any_of(&mut self, actions: &[Action]) -> Played<bool> {
        self.dice().pick(actions).cloned().map_or(Ok(false), |action| self.act(action))
    }

    /// Answers the open questions, and waits while the player can do nothing else.
    fn settle(&mut self) -> Played {
        for _ in 0..QUESTIONS {
            if let Some(prompt) = self.game().view().prompt() {
                let way_out = prompt.choices.iter().find(|choice| choice.cancels);
                match way_out.filter(|_| self.dice().percent(50)) {
                    Some(choice) => self.act(choice.action.clone())?,
                    None => self.any_of(&self.game().legal_actions())?,
                };
            } else if self.game().is_helpless() {
                self.act(Action::new("wait"))?;
            } else {
                break;
            }
        }
        Ok(())
    }

    /// Takes a step, strikes whoever stands there, or leaves a room.
    fn step(&mut self, way: Direction) -> Played<bool> {
        let usual = Action::toward("move", way);
        if self.game().verbs().any(|verb| verb == "move") {
            return self.attempt(usual);
        }
        let first = self.game().legal_actions().into_iter().find(|it| way_of(it) == Some(way));
        first.map_or(Ok(false), |action| self.act(action))
    }

    fn walk_to(&mut self, goal: Pos) -> Played<bool> {
        self.pursue(|_| Some(goal), 0)
    }

    /// Walks until it is within `reach` of a goal, which may move.
    fn pursue(&mut self, goal: impl Fn(&Game) -> Option<Pos>, reach: i32) -> Played<bool> {
        let zone = Zone::of(self.game());
        let (mut plan, mut ways) = (None::<(Pos, Distances)>, &Direction::COMPASS[..]);
        let (mut shunned, mut delays) = (Vec::new(), 0);
        for _ in 0..LONGEST_WALK {
            self.settle()?;
            let game = self.game();
            let (Some(here), Some(goal)) = (player_pos(game), goal(game)) else { break };
            if Zone::of(game) != zone || shunned.len() > 3 {
                break;
            }
            if here.distance(goal) <= reach {
                return Ok(true);
            }
            let fears = (!self.is_bold()).then(|| self.fears());
            // A way to where a distant goal was is good enough until the player is nearer.
            let is_of_use = |(aim, distances): &(Pos, Distances)| {
                4 * aim.distance(goal) < here.distance(goal)
                    && distances.best_ways(here).next().is_some()
                    && !(fears.is_some()
                        && reach == 0
                        && distances.misses_an_enemy(game.world(), here))
            };
            let fresh =
                || (goal, Distances::new(game.world(), (here, goal), ways, &shunned, fears));
            plan.take_if(|plan| !is_of_use(plan));
            let (_, distances) = plan.get_or_insert_with(fresh);
            let Some(way) = choose_way(self, distances, here) else { break };
            let ahead = here.step(way);
            let is_fight =
                actor_at(self.game(), ahead).is_some_and(|it| is_enemy(self.game().world(), it));
            let is_taken = if delays == 0 || is_fight { self.step(way)? } else { false };
            if !is_taken {
                let is_open = Space::of(self.game().world()).is_free(ahead);
                if is_open && !Direction::CARDINAL.contains(&way) && delays > 0 {
                    // Some games have no diagonal steps, or none through a door.
                    (ways, plan) = (&Direction::CARDINAL[..], None);
                }
                clear_the_way(self, way, delays)?;
            }
            delays = if is_fight || player_pos(self.game()) != Some(here) { 0 } else { delays + 1 };
            if delays > PATIENCE {
                shunned.push(ahead);
                (plan, delays) = (None, 0);
            }
        }
        Ok(false)
    }

    /// Goes up to an actor, and strikes one blow.
    fn strike(&mut self, victim: Id) -> Played<bool> {
        let place = move |game: &Game| {
            Space::of(game.world()).pos(victim).filter(|_| is_alive(game.world(), victim))
        };
        if Zone::of(self.game()).room.is_some() {
            self.settle()?;
            return self.attempt(Action::with("attack", kind_of(self.game().world(), victim)));
        }
        if !self.pursue(place, 1)? {
            return Ok(false);
        }
        let game = self.game();
        let way = player_pos(game).zip(place(game)).and_then(|(a, b)| a.direction_to(b));
        way.map_or(Ok(false), |way| self.step(way))
    }

    fn kill(&mut self, victim: Id) -> Played<bool> {
        for _ in 0..LONGEST_FIGHT {
            if !is_alive(self.game().world(), victim) || !self.strike(victim)? {
                break;
            }
        }
        Ok(!is_alive(self.game().world(), victim))
    }

    /// Fights the enemies that are beside the player, or in their room. False if there were none.
    fn fight(&mut self) -> Played<bool> {
        for blows in 0..LONGEST_FIGHT {
            let Some(enemy) = enemy_at_hand(self.game()) else { return Ok(blows > 0) };
            // A player who cannot strike may have to pick up or ready something first.
            if !self.strike(enemy)? && !self.any_of(&self.game().legal_actions())? {
                break;
            }
        }
        Ok(true)
    }

    fn go_to_room(&mut self, goal: RoomId) -> Played<bool> {
        let (mut shunned, mut delays) = (Vec::new(), 0);
        for _ in 0..LONGEST_WALK {
            self.settle()?;
            let Some(rooms) = Rooms::of(self.game().world()) else { break };
            let Some(here) = rooms.here().filter(|_| shunned.len() <= 3) else { break };
            if here == goal {
                return Ok(true);
            }
            let Some(way) = first_exit(rooms, here, goal, &shunned) else { break };
            let door = rooms.door(here, way).map(|it| kind_of(self.game().world(), it).to_owned());
            if self.is_bold() {
                self.fight()?;
            }
            self.step(way)?;
            self.settle()?;
            if Zone::of(self.game()).room != Some(here) {
                delays = 0;
            } else if !self.fight()? {
                delays += 1;
                let open = door.filter(|_| delays == 1).map(|door| Action::with("open", &door));
                if !open.map_or(Ok(false), |open| self.attempt(open))? {
                    shunned.push((here, way));
                    delays = 0;
                }
            }
        }
        Ok(false)
    }
}

/// Whether the game would accept an action. One whose check panics is to be played, to show that.
pub(super) fn accepts(game: &Game, action: &Action) -> bool {
    panics::caught(|| Ok(game.view().accepts(action))).unwrap_or(true)
}

/// The direction that an action is, or ends with.
pub(super) fn way_of(action: &Action) -> Option<Direction> {
    let word = if action.operand().is_empty() { action.verb() } else { action.operand() };
    word.parse().ok()
}

pub(super) fn actor_at(game: &Game, pos: Pos) -> Option<Id> {
    Space::of(game.world()).actors_at(pos).find(|actor| is_alive(game.world(), *actor))
}

pub(super) fn enemy_at_hand(game: &Game) -> Option<Id> {
    Space::of(game.world()).within(Id::PLAYER, 1).find(|actor| is_enemy(game.world(), *actor))
}

/// One of the best steps. It goes round an actor if it can, unless it is out to fight.
fn choose_way(it: &mut impl Traveller, distances: &Distances, here: Pos) -> Option<Direction> {
    let game = it.game();
    let enemy = it.is_bold().then(|| enemy_at_hand(game)).flatten();
    let blow = enemy.and_then(|enemy| here.direction_to(Space::of(game.world()).pos(enemy)?));
    if let Some(way) =
        blow.filter(|way| distances.ways.contains(way) && !game.step().is_multiple_of(16))
    {
        return Some(way);
    }
    let is_free = |way: &Direction| actor_at(game, here.step(*way)).is_none();
    let mut ways: Vec<_> = distances.best_ways(here).filter(is_free).collect();
    if ways.is_empty() {
        let goes_round = !game.step().is_multiple_of(3);
        ways.extend(distances.ways_round(here).filter(|way| goes_round && is_free(way)));
    }
    if ways.is_empty() {
        ways.extend(distances.best_ways(here));
    }
    it.dice().pick(&ways).copied()
}

/// Makes one more try at a step that has failed `delays` times.
fn clear_the_way(it: &mut impl Traveller, way: Direction, delays: u32) -> Played {
    let game = it.game();
    let Some(ahead) = player_pos(game).map(|here| here.step(way)) else { return Ok(()) };
    let tile = Space::of(game.world()).level().tiles.get(ahead).copied();
    let (open, kick) = (Action::toward("open", way), Action::toward("kick", way));
    let is_done = match tile {
        _ if actor_at(game, ahead).is_some() => {
            it.attempt(Action::toward("swap", way))? || (delays % 2 == 1 && it.step(way)?)
        }
        Some(Tile::ShutDoor) if delays < 2 || delays.is_multiple_of(6) => {
            it.attempt(open)? || it.attempt(kick)?
        }
        Some(Tile::ShutDoor) => it.attempt(kick)? || it.attempt(open)?,
        Some(tile) if tile.is_walkable() => delays % 4 != 3 && it.step(way)?,
        _ => delays % 4 != 3 && it.attempt(Action::new("search"))?,
    };
    if !is_done {
        let listed = it.game().legal_actions();
        let aimed: Vec<_> = listed.iter().filter(|it| way_of(it) == Some(way)).cloned().collect();
        let among = if aimed.is_empty() || it.dice().percent(25) { &listed } else { &aimed };
        it.any_of(among)?;
    }
    Ok(())
}

/// Where the shortest way from one room to another starts.
fn first_exit(
    rooms: Rooms,
    from: RoomId,
    goal: RoomId,
    shunned: &[(RoomId, Direction)],
) -> Option<Direction> {
    ways_from(rooms, from, shunned).into_iter().find(|(room, _)| *room == goal).map(|(_, way)| way)
}

/// Each other room that exits lead to, the nearest first, with the first step of the way there.
pub(super) fn ways_from(
    rooms: Rooms,
    from: RoomId,
    shunned: &[(RoomId, Direction)],
) -> Vec<(RoomId, Direction)> {
    let (mut first_steps, mut edge) = (BTreeMap::from([(from, None)]), VecDeque::from([from]));
    let mut found = Vec::new();
    while let Some(room) = edge.pop_front() {
        for way in Direction::ALL.into_iter().filter(|way| !shunned.contains(&(room, *way))) {
            if let Some(Destination::Room(next)) = rooms.exit(room, way).map(|exit| exit.to)
                && !first_steps.contains_key(&next)
            {
                let first = first_steps[&room].unwrap_or(way);
                first_steps.insert(next, Some(first));
                found.push((next, first));
                edge.push_back(next);
            }
        }
    }
    found
}
