//! Getting further: as fast as can be, or growing stronger on the way, or by a walkthrough.

use grond_dungeon::Stomach;
use grond_engine::prelude::*;
use grond_engine::rooms::Rooms;

use super::outing::Outing;
use super::tally::{draw, mark};
use crate::checker::travel::{Played, Traveller, accepts, enemy_at_hand, way_of, ways_from};
use crate::checker::zone::{health, is_enemy, kind_of, might, player_pos};

/// The most errands in one outing. It ends sooner if its actions are used up.
const MOST_ERRANDS: u32 = 60;
/// How often a command of a walkthrough is tried.
const TRIES: u32 = 12;
/// How many more actions a dive is given for each level that no outing has reached before.
const REWARD: u32 = 120;
/// How many things are tried as a remedy at one time, and below how many turns of food one is needed.
const REMEDIES: usize = 4;
const HUNGRY: i32 = 400;

impl Outing<'_> {
    /// Makes for the next level or a new room, past whatever can be passed. A few dives go up.
    pub(super) fn dive(&mut self) -> Played {
        if self.dice.percent(2) && self.lend_to_a_bot(self.allowance)? {
            return Ok(());
        }
        self.is_bold = self.dice.percent(10);
        let climbs = self.zone.depth > 1 && self.dice.percent(6);
        self.carefully(|it| {
            for _ in 0..MOST_ERRANDS {
                it.answer()?;
                if climbs {
                    it.take_stairs(Tile::UpStairs, "up")?;
                    continue;
                }
                if it.caution.is_untroubled() {
                    it.recover()?;
                }
                if !it.press_on()? {
                    it.hunt()?;
                    it.visit()?;
                } else if it.is_homeward() || !it.lore.archive.atlas.has(it.zone) {
                    it.allowance = it.most.min(it.allowance + REWARD);
                }
            }
            Ok(())
        })
    }

    /// Kills, gathers and dresses, and then goes on.
    pub(super) fn grow(&mut self) -> Played {
        let has_the_best =
            self.lore.brief.bots.first().is_some_and(|it| self.game().bot(it).is_ok());
        if self.dice.percent(if has_the_best { 40 } else { 15 }) && !self.bots().is_empty() {
            return self.carefully(|it| it.lend_to_a_bot(it.allowance).map(drop));
        }
        self.is_bold = true;
        let (haste, greed) = (5 << self.dice.below(3), 20 * self.dice.die(4));
        self.carefully(|it| {
            for _ in 0..MOST_ERRANDS {
                it.answer()?;
                it.fight()?;
                if it.caution.is_untroubled() {
                    it.recover()?;
                }
                let is_done = match it.dice.percent(haste) {
                    true => it.press_on()?,
                    false if it.dice.percent(greed) => it.equip()? || it.hunt()?,
                    false => it.hunt()? || it.equip()?,
                };
                if !is_done && !it.press_on()? {
                    it.visit()?;
                }
            }
            Ok(())
        })
    }

    fn bots(&self) -> Vec<Box<dyn Bot>> {
        self.lore.brief.bots.iter().filter_map(|name| self.game().bot(name).ok()).collect()
    }

    pub(super) fn lend_to_a_bot(&mut self, steps: u32) -> Played<bool> {
        let mut bots = self.bots();
        let among = if self.dice.percent(75) { 1 } else { self.dice.die(bots.len() as i32) };
        bots.truncate(among as usize);
        let Some(mut bot) = bots.pop() else { return Ok(false) };
        for _ in 0..steps {
            let Some(action) = bot.choose(self.game().view()) else { break };
            self.act(action)?;
        }
        Ok(true)
    }

    pub(super) fn follow_walkthrough(&mut self) -> Played {
        let all = &self.game().invariants().walkthroughs.clone();
        let anew = (self.dice.below(all.len() as u32) as usize, 0);
        let (which, done) = self.start.cue.unwrap_or(anew);
        for (index, command) in all.get(which).into_iter().flatten().enumerate().skip(done) {
            for tries in 0..TRIES {
                if self.is_bold || tries > 0 || command.as_str() == "fight" {
                    self.fight()?;
                }
                let (turn, is_asked) = (self.game().turn(), self.game().view().prompt().is_some());
                if self.attempt(command.clone())? && !self.game().events().is_foiled() {
                    break;
                } else if is_asked {
                    self.settle()?;
                } else if turn == self.game().turn() && enemy_at_hand(self.game()).is_none() {
                    break;
                }
            }
            self.cue = Some((which, index + 1));
            self.observe()?;
            self.cue = None;
        }
        Ok(())
    }

    /// Whether the player has been to the bottom of a dungeon, and this one has no new level either.
    fn is_homeward(&self) -> bool {
        let is_climbing = self.past.came_from.is_some_and(|(it, _)| it.depth > self.zone.depth);
        let is_known = is_climbing || self.lore.archive.atlas.is_finished(self.zone);
        self.zone.depth > 0 && self.past.bottom.is_some_and(|it| it == self.zone || is_known)
    }

    /// Goes one level further, or to a room that it has not been in.
    fn press_on(&mut self) -> Played<bool> {
        let Some((rooms, here)) = Rooms::of(self.game().world()).zip(self.zone.room) else {
            return match self.is_homeward() {
                true => self.take_stairs(Tile::UpStairs, "up"),
                false => self.take_stairs(Tile::DownStairs, "down"),
            };
        };
        let all: Vec<_> = ways_from(rooms, here, &[]).into_iter().map(|(room, _)| room).collect();
        let new: Vec<_> =
            all.iter().copied().filter(|it| !rooms.was_visited(*it)).take(3).collect();
        let among = if new.is_empty() || self.dice.percent(20) { all } else { new };
        self.dice.pick(&among).map_or(Ok(false), |room| self.go_to_room(*room))
    }

    /// Where a level has no stairs at all, any fixture may be the way on.
    pub(super) fn take_stairs(&mut self, stairs: Tile, verb: &str) -> Played<bool> {
        let (zone, tiles) = (self.zone, &self.game().world().resource::<Level>().tiles);
        let spots: Vec<_> = tiles.iter().filter(|it| *it.1 == stairs).map(|it| it.0).collect();
        let has_stairs = tiles.iter().any(|it| matches!(it.1, Tile::UpStairs | Tile::DownStairs));
        let spot = match self.dice.pick(&spots) {
            None if !has_stairs => self.way_out(),
            spot => spot.copied(),
        };
        let Some(spot) = spot else { return Ok(false) };
        if self.walk_to(spot)? && !self.attempt(Action::new(verb))? && !spots.is_empty() {
            self.list()?;
            self.try_any(|it| way_of(it).is_none_or(|way| !Direction::COMPASS.contains(&way)))?;
        }
        self.settle()?;
        Ok(self.zone != zone)
    }

    /// A fixture that has led deep, or that has seldom been tried.
    fn way_out(&mut self) -> Option<Pos> {
        let fixtures = self.things(|world, it| {
            world.read::<Item>(it).is_none() && world.read::<Actor>(it).is_none()
        });
        let (zone, seed) = (self.zone, self.game().recipe().seed());
        let tries = |pos| mark(("way out", seed, zone, pos));
        let weight = |&(_, pos): &(Id, Pos)| {
            let atlases = [&self.lore.archive.atlas, self.lore.leader];
            let known = atlases.iter().filter_map(|it| it.promise(zone, pos)).reduce(f32::max);
            known.unwrap_or_else(|| 2.0 / (1.0 + self.count(tries(pos))))
        };
        let weights: Vec<_> = fixtures.iter().map(weight).collect();
        let (_, pos) = fixtures[draw(&mut self.dice, &weights)?];
        self.add_to_count(tries(pos));
        Some(pos)
    }

    /// Fetches an item unless it makes the player weaker, and uses it if that makes them stronger.
    fn equip(&mut self) -> Played<bool> {
        if !self.go_to_an_item()? {
            return Ok(false);
        }
        let (least, held) = (might(self.game()), carried(self.game()));
        if !self.tentatively((might, least), |it| it.play_one_of(&["take", "get"]))? {
            return Ok(false);
        }
        if let Some(action) = self.use_of_the_new(&held) {
            self.tentatively((might, might(self.game()) + 1), |it| it.try_out(action))?;
        }
        Ok(true)
    }

    /// Picks up an item, and may use it. False if it could get to none.
    pub(super) fn gather(&mut self) -> Played<bool> {
        Ok(self.go_to_an_item()? && self.take_and_use()?)
    }

    pub(super) fn take_and_use(&mut self) -> Played<bool> {
        let held = carried(self.game());
        let has_taken = self.play_one_of(&["take", "get"])?;
        if let Some(action) = self.use_of_the_new(&held).filter(|_| self.dice.percent(60)) {
            self.try_out(action)?;
        }
        Ok(has_taken)
    }

    /// The plainest thing to do with something that the player carries, and that is not in `held`.
    fn use_of_the_new(&self, held: &[Id]) -> Option<Action> {
        let game = self.game();
        let new = carried(game).into_iter().filter(|it| !held.contains(it));
        let names = new.flat_map(|it| [kind_of(game.world(), it).to_owned(), format!("#{it}")]);
        let verbs = ["drink", "quaff", "read", "wear", "wield", "equip", "use"];
        names.flat_map(|name| verbs.map(|it| Action::with(it, &name))).find(|it| accepts(game, it))
    }

    /// In a room, it only has to clear the way.
    fn go_to_an_item(&mut self) -> Played<bool> {
        if self.zone.room.is_some() {
            return self.fight().map(|_| true);
        }
        let item = self.rare_thing(|world, it| world.read::<Item>(it).is_some(), 2);
        item.map_or(Ok(false), |(_, pos)| self.walk_to(pos))
    }

    /// Plays a rare action of one of these verbs.
    fn play_one_of(&mut self, verbs: &[&str]) -> Played<bool> {
        let view = self.game().view();
        let actions: Vec<_> = verbs.iter().flat_map(|verb| view.legal_actions_of(verb)).collect();
        self.listed.clear();
        self.rare(&actions).map_or(Ok(false), |action| self.try_out(action))
    }

    /// Fights the enemies at hand, or else goes after one. False if there was none.
    pub(super) fn hunt(&mut self) -> Played<bool> {
        self.listed.clear();
        Ok(self.fight()? || self.rare_thing(is_enemy, 3).map_or(Ok(false), |it| self.kill(it.0))?)
    }

    /// When the player is hurt or hungry, tries what they carry, and then sleep or rest.
    fn recover(&mut self) -> Played {
        let tenths = |(left, most): (i32, i32)| 10 * i64::from(left) / i64::from(most);
        let is_hurt = |it: &Self| tenths(health(it.game())) < 6;
        if is_hurt(self) {
            self.try_remedies(|game| health(game).0.into())?;
        }
        if food(self.game()) < HUNGRY.into() {
            self.try_remedies(food)?;
        }
        let may_rest = is_hurt(self) && food(self.game()) >= HUNGRY.into();
        let mut since_gain = 0;
        while may_rest
            && since_gain < 15
            && Space::of(self.game().world())
                .within(Id::PLAYER, 4)
                .all(|it| !is_enemy(self.game().world(), it))
        {
            let before = health(self.game());
            let is_slow = since_gain > 0 || player_pos(self.game()).is_none();
            if tenths(before) >= 8
                || !((is_slow && self.attempt(Action::new("sleep"))?) || self.rest()?)
            {
                break;
            }
            since_gain = if health(self.game()).0 > before.0 { 0 } else { since_gain + 1 };
        }
        Ok(())
    }

    /// Uses one thing after another, and takes each back, until one raises `measure` by over 2.
    fn try_remedies(&mut self, measure: fn(&Game) -> i64) -> Played {
        let (view, least) = (self.game().view(), measure(self.game()) + 3);
        let verbs = ["use", "eat", "drink", "quaff"];
        let mut actions: Vec<_> = verbs.iter().flat_map(|it| view.legal_actions_of(it)).collect();
        for _ in 0..REMEDIES.min(actions.len()) {
            let action = actions.swap_remove(self.dice.below(actions.len() as u32) as usize);
            if self.tentatively((measure, least), |it| it.try_out(action))? {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn rest(&mut self) -> Played<bool> {
        self.settle()?;
        Ok(self.attempt(Action::new("rest"))? || self.attempt(Action::new("wait"))?)
    }
}

fn carried(game: &Game) -> Vec<Id> {
    Space::of(game.world()).held_by(Id::PLAYER).collect()
}

/// For how many turns the player has eaten, if the game has the kit's hunger.
fn food(game: &Game) -> i64 {
    game.world().get_resource().map_or(i32::MAX, |it: &Stomach| it.0).into()
}
