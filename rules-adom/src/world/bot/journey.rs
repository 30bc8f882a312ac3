//! Where to go: the town, the side dungeons that suit its level, and the way down to the gate.

use grond_core::dungeon::{Goal, step_to_nearest};

use super::Smart;
use super::notes::count;
use super::situation::Situation;
use crate::content::{SiteId, Special, Terrain, hours};
use crate::prelude::*;
use crate::world::gods::altar_colour;
use crate::world::places::{Whither, glyph};

/// It explores no level whose danger is this far under its own level.
const OUTGROWN: i32 = 20;
/// It goes to no side dungeon that is this much easier than the main one has become.
const NOT_WORTH_THE_WALK: i32 = 4;
/// The steps after which it leaves a level as soon as it can.
const THOROUGHNESS: u32 = 900;
/// The squares that it goes out of its way to call at a town.
const DETOUR: i32 = 15;
/// How often it waits for wanderers to come, while the next level is beyond it.
const MOST_WAITS: u32 = 12;
/// The steps that it spends on getting to one person or altar.
const MOST_APPROACHES: u32 = 60;
/// The gold that it keeps from the gods.
const SAVINGS: i32 = 600;
/// The skills that it pays to learn.
pub(super) const LESSONS: [Skill; 2] = [Skill::Literacy, Skill::Healing];

pub(super) fn terrain_drawn_as(drawn: Glyph) -> Option<Terrain> {
    Terrain::all().find(|it| glyph(*it) == drawn)
}

impl<'a> Situation<'a> {
    pub(super) fn special(&self) -> Option<&'a Special> {
        let Whither::Site(site, depth) = self.me.place else { return None };
        self.tables.special(site, depth)
    }

    /// The level of experience that a level of a dungeon calls for.
    fn difficulty(&self, site: SiteId, depth: i32) -> i32 {
        let special = self.tables.special(site, depth).into_iter();
        let named = special.flat_map(|it| {
            it.residents.iter().copied().chain(it.legend.iter().filter_map(|it| it.monster))
        });
        let lords = named
            .map(|it| &self.tables[it])
            .filter(|it| it.unique && !it.habits.has(Habit::Peaceful));
        let danger = i32::from(self.tables[site].danger) + depth - 1;
        lords.map(|it| i32::from(it.level) - 1).fold(danger, i32::max)
    }

    /// The first step towards a square of the wilderness, where the unknown is taken for hills.
    fn overland(&self, goal: Pos) -> Option<Direction> {
        let cost = |pos| match terrain_drawn_as(self.map.get(pos)?.glyph).unwrap_or(Terrain::Hills)
        {
            Terrain::Water => None,
            Terrain::Mountains => Some(50),
            terrain => Some(hours(terrain).unsigned_abs()),
        };
        step_to_nearest(self.map, self.here, cost, |pos| pos == goal)
    }
}

impl Smart {
    /// The difficulty of the first level of a dungeon that it has yet to see, if there is one.
    fn next_difficulty(&self, now: &Situation, site: SiteId) -> Option<i32> {
        let depth = self.explored.get(&site).map_or(1, |it| it + 1);
        (depth <= now.tables[site].depth.into()).then(|| now.difficulty(site, depth))
    }

    /// The dungeon to go on with: the present one for as long as it suits, or else a side dungeon
    /// that does, or else the main one.
    fn destination(&mut self, now: &Situation) -> SiteId {
        let main = now.tables.main_dungeon();
        let suits =
            |site: &SiteId| self.next_difficulty(now, *site).is_some_and(|it| it <= now.me.level);
        let least = self.next_difficulty(now, main).unwrap_or(i32::MAX).max(now.me.level - 4);
        let is_worth_it = |site: &SiteId| {
            let seen = self.explored.get(site).copied().unwrap_or(0);
            *site != main
                && seen * 2 < now.tables[*site].depth.into()
                && self.next_difficulty(now, *site) >= Some(least - NOT_WORTH_THE_WALK)
        };
        let sides = now.tables.all::<SiteId>().filter(|(_, it)| !it.town && !self.is_direct);
        let side = || sides.map(|(id, _)| id).filter(is_worth_it).find(suits);
        let site =
            self.dungeon.filter(|it| suits(it) && !self.is_direct).or_else(side).unwrap_or(main);
        self.needs_town |= self.dungeon.is_some_and(|old| old != site && old != main);
        *self.dungeon.insert(site)
    }

    pub(super) fn journey(&mut self, now: &Situation) -> Option<Action> {
        match now.me.place {
            _ if now.me.is_overland => self.cross_country(now),
            Whither::Site(site, depth @ 1..) => self.delve(now, site, depth),
            Whither::Site(..) => self.look_round(now).or_else(|| self.leave_open_ground(now)),
            _ => self.fetch(now).or_else(|| self.leave_open_ground(now)),
        }
    }

    fn cross_country(&mut self, now: &Situation) -> Option<Action> {
        if now.me.satiation < 300
            && now.provisions() == 0
            && self.steps.is_multiple_of(2)
            && let Some(forage) = now.attempt("apply", "survival")
        {
            return Some(forage);
        }
        let dungeon = &now.tables[self.destination(now)];
        let mut towns = now.tables.sites.iter().filter(|it| it.town && self.needs_town);
        let site = towns.find(|it| it.pos().distance(now.here) <= DETOUR).unwrap_or(dungeon);
        if site.pos() != now.here {
            return Some(Action::toward("move", now.overland(site.pos())?));
        }
        self.needs_town = false;
        Some(Action::new("down"))
    }

    /// It cannot leave from within a shop, nor with an enemy in sight.
    fn leave_open_ground(&mut self, now: &Situation) -> Option<Action> {
        let entry = self.level.entry.filter(|it| *it != now.here);
        now.attempt("up", "")
            .or_else(|| self.go_to(now, Goal::Tiles(vec![entry?])))
            .or_else(|| self.explore(now))
    }

    /// Loots, talks, worships and explores, until the level holds nothing more.
    fn look_round(&mut self, now: &Situation) -> Option<Action> {
        let is_thorough = !self.level.is_explored && self.level.steps < THOROUGHNESS;
        let action = (self.fetch(now).or_else(|| self.greet(now)).or_else(|| self.sacrifice(now)))
            .or_else(|| is_thorough.then(|| self.explore(now))?);
        self.level.is_explored |= action.is_none();
        action
    }

    fn delve(&mut self, now: &Situation, site: SiteId, depth: i32) -> Option<Action> {
        let is_starving = now.me.satiation + now.provisions() < 200;
        self.level.is_explored |= now.me.level >= now.difficulty(site, depth) + OUTGROWN
            || (is_starving
                && now.find(Tile::DownStairs).is_some()
                && self.level.steps > THOROUGHNESS / 4);
        if let Some(action) = self.look_round(now) {
            return Some(action);
        }
        let explored = self.explored.entry(site).or_default();
        *explored = depth.max(*explored);
        let is_deepest = *explored == depth;
        // With no known way back, it gives up the side dungeons.
        self.is_direct |= now.tables[site].main
            && self.destination(now) != site
            && now.find(Tile::UpStairs).is_none()
            && now.find(Tile::DownStairs).is_some();
        self.is_climbing = self.destination(now) != site;
        let stairs = |it: &mut Self, verb, tile| {
            now.attempt(verb, "").or_else(|| it.press_on(now, &Goal::Ground(tile)))
        };
        if self.is_climbing {
            return stairs(self, "up", Tile::UpStairs);
        }
        if let Some(gate) = now.fixtures(Fixture::Gate).find_map(|it| it.pos) {
            return match gate == now.here {
                true => now.attempt("handle", ""),
                false => self.press_on(now, &Goal::Tiles(vec![gate])),
            };
        }
        let is_too_weak = is_deepest && self.next_difficulty(now, site) > Some(now.me.level + 2);
        if is_too_weak && self.level.waits < MOST_WAITS && now.provisions() > 3_000 {
            self.level.waits += 1;
            return now.attempt("recover", "");
        }
        stairs(self, "down", Tile::DownStairs)
    }

    /// Talks to each who has a quest to give, or a skill to teach that it wants.
    fn greet(&mut self, now: &Situation) -> Option<Action> {
        let can_pay = now.me.gold >= 100 && now.provisions() > 2_000;
        let (person, pos, chats) =
            now.actors(Attitude::Neutral).find_map(|(it, species, pos)| {
                let quests =
                    now.tables.quests.iter().filter(|quest| Some(quest.giver) == now.species(it));
                let lessons = LESSONS
                    .iter()
                    .filter(|it| can_pay && species.teaches.contains(it) && !now.knows(**it));
                // A quest takes one talk to get, and one to finish.
                let chats = (2 * quests.count() + lessons.count()) as u32;
                let has_more = self.level.chats.get(&it.id).copied().unwrap_or(0) < chats;
                (has_more && self.level.approaches.get(&it.id) < Some(&MOST_APPROACHES))
                    .then_some((it.id, pos, chats))
            })?;
        count(&mut self.level.approaches, person);
        let action = match now.here.distance(pos) {
            1 => {
                count(&mut self.level.chats, person);
                now.attempt("chat", now.here.direction_to(pos)?.abbreviation())
            }
            _ => self.go_to(now, Goal::Tiles(vec![pos])),
        };
        self.level.chats.extend(action.is_none().then_some((person, chats)));
        action
    }

    /// Gives the gold that it can spare on an altar of its own god's colour.
    fn sacrifice(&mut self, now: &Situation) -> Option<Action> {
        let gift = Some(now.me.gold - SAVINGS).filter(|it| *it >= 200)?;
        let colour = altar_colour(now.me.side);
        let altar = now
            .fixtures(Fixture::Altar)
            .find(|it| it.glyph.is_some_and(|it| it.colour == colour))?;
        match altar.pos? {
            _ if count(&mut self.level.approaches, altar.id) > MOST_APPROACHES => None,
            pos if pos == now.here => now.attempt("sacrifice", &format!("gold, {gift}")),
            pos => self.go_to(now, Goal::Tiles(vec![pos])),
        }
    }
}
