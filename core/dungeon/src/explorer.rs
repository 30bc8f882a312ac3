//! The bot called `explorer`, which plays any game on a grid from what the player sees.

use std::collections::{BTreeMap, VecDeque};

use grond_engine::actions::Entry;
use grond_engine::frame::{Cell, Figure};
use grond_engine::game::Inquiry;
use grond_engine::prelude::*;

use crate::aiming::Shape;
use crate::hunger::is_hungry;
use crate::items::{Belongings, Pack};
use crate::routes::{Goal, Route};
use crate::trails::step_away;

/// The percentages of its health under which it drinks, runs, and rests.
const HEALS: i64 = 40;
const RUNS: i64 = 30;
const RESTS: i64 = 85;
/// The steps that it spends on going after one thing, and on fighting one that is beside it.
const PATIENCE: u32 = 40;
const STUBBORNNESS: u32 = 200;
/// It gives up resting after so many turns without regaining health.
const RESTLESS: u32 = 25;
/// The steps after which it leaves a level as soon as it can.
const THOROUGHNESS: u32 = 700;
/// The most stacks that it carries.
const LOAD: usize = 20;

pub(crate) fn add_explorer<B: Bot>(rules: &mut Rules, make: fn() -> B) {
    rules.answers(Route::answer).answers(vitals).bot("explorer", make);
}

/// Asks how the player is, under whatever names the game shows that.
struct Vitals;

impl Inquiry for Vitals {
    /// The percentage of their health that they have, whether they are hungry, and the depth.
    type Answer = (i64, bool, i32);
}

fn vitals(world: &Context, _: Vitals) -> (i64, bool, i32) {
    let health = world.gauge(Id::PLAYER, Pool::HEALTH);
    let percent = health.map_or(100, |it| i64::from(it.current) * 100 / i64::from(it.max.max(1)));
    (percent, is_hungry(world), world.resource::<Level>().depth())
}

/// A bot that heals, retreats, fights, eats, equips, rests, picks up, explores and descends, in
/// that order of need. It knows only what the player does.
///
/// It plays whichever of `move`, `open`, `kick`, `rest`, `search`, `take` and `down` the game has,
/// and learns of its items from [`Belongings`].
#[derive(Debug, Default)]
pub struct Explorer {
    depth: i32,
    level: LevelNotes,
    /// The health that it had when it last rested, and for how many rests that has not risen.
    resting: (i64, u32),
    /// How often it has tried to use or wear each stack, at each size of it.
    tried: BTreeMap<(Id, i32), u32>,
}

/// What the bot has done on this level.
#[derive(Debug, Default)]
struct LevelNotes {
    steps: u32,
    /// How many steps it has spent on each thing.
    spent: BTreeMap<Id, u32>,
    /// How often it has searched from each tile, or tried the door there.
    efforts: BTreeMap<Pos, u32>,
    retreats: u32,
    /// The tiles from which it last pressed on, the newest first.
    trail: VecDeque<Pos>,
}

/// One step's view of the game.
struct Moment<'a> {
    view: View<'a>,
    scene: &'a Scene,
    map: &'a Grid<Cell>,
    here: Pos,
    pack: Pack,
    health: i64,
    is_hungry: bool,
}

impl Moment<'_> {
    fn attempt(&self, action: Action) -> Option<Action> {
        Some(action).filter(|action| self.view.accepts(action))
    }

    fn tile(&self, pos: Pos) -> Option<Tile> {
        self.map.get(pos)?.tile
    }
}

/// Adds one to a count, and returns what it was.
fn count<K: Ord>(counts: &mut BTreeMap<K, u32>, key: K) -> u32 {
    let count = counts.entry(key).or_default();
    std::mem::replace(count, *count + 1)
}

/// How likely a secret door is beside a tile, from 0 to 8: most of all at a dead end, and else where
/// something unknown lies behind a wall.
pub fn secret_door_odds(map: &Grid<Cell>, pos: Pos) -> u32 {
    let tile = |pos| map.get(pos).map(|cell| cell.tile);
    let walls = Direction::CARDINAL
        .into_iter()
        .filter(|way| tile(pos.step(*way)) == Some(Some(Tile::Wall)));
    let hides = |way: &Direction| tile(pos.step(*way).step(*way)) == Some(None);
    match (walls.clone().count(), walls.filter(hides).count()) {
        (_, 0) => 0,
        (3.., _) => 8,
        _ => 1,
    }
}

impl Bot for Explorer {
    fn choose(&mut self, view: View) -> Option<Action> {
        if let Some(prompt) = view.prompt() {
            return answer(view, &prompt);
        }
        let (scene, (health, is_hungry, depth)) = (&view.glance(), view.inquire(Vitals));
        if std::mem::replace(&mut self.depth, depth) != depth {
            self.level = LevelNotes::default();
        }
        self.level.steps += 1;
        let decided = scene.map.as_ref().zip(scene.player.pos).and_then(|(map, here)| {
            let pack = view.inquire(Belongings);
            self.decide(&Moment { view, scene, map, here, pack, health, is_hungry })
        });
        decided.filter(|action| view.accepts(action)).or_else(|| {
            let (steps, dice) = (view.legal_actions_of("move"), &mut view.bot_stream());
            dice.pick(&steps)
                .cloned()
                .or_else(|| lighten(view))
                .or_else(|| view.random_action(dice))
        })
    }
}

/// It aims an item that it is trying at the first target on offer, backs out of any other question that lets it,
/// and answers the rest at random.
fn answer(view: View, prompt: &Prompt) -> Option<Action> {
    let is_aiming = prompt.topic == "use" && prompt.entry == Some(Entry::Target);
    let mut wanted = prompt.choices.iter().filter(|choice| choice.cancels != is_aiming);
    let choice = wanted.find(|choice| view.accepts(&choice.action));
    choice.map(|it| it.action.clone()).or_else(|| view.random_action(&mut view.bot_stream()))
}

/// A player who can take no step at all may be carrying too much.
fn lighten(view: View) -> Option<Action> {
    let Pack(items) = view.inquire(Belongings);
    let spare = items.iter().filter(|it| !it.is_worn && it.food == 0 && it.healing == 0);
    let drop = Action::with("drop", &format!("#{}", spare.max_by_key(|it| it.id)?.id));
    view.accepts(&drop).then_some(drop)
}

impl Explorer {
    fn decide(&mut self, now: &Moment) -> Option<Action> {
        let heal = now.pack.best_healing().filter(|_| now.health < HEALS);
        (heal.and_then(|it| it.to_use.clone()))
            .or_else(|| self.fight(now))
            .or_else(|| self.see_to_pack(now))
            .or_else(|| self.rest(now))
            .or_else(|| self.fetch(now))
            .or_else(|| self.press_on(now))
    }

    fn fight(&mut self, now: &Moment) -> Option<Action> {
        let is_worth_it = |(enemy, pos): &(&Figure, Pos)| {
            let limit = if pos.distance(now.here) == 1 { STUBBORNNESS } else { PATIENCE };
            enemy.attitude == Some(Attitude::Hostile)
                && self.level.spent.get(&enemy.id) < Some(&limit)
        };
        let enemies =
            now.scene.actors.iter().filter_map(|it| Some((it, it.pos?))).filter(is_worth_it);
        let (enemy, pos) = enemies.min_by_key(|(_, pos)| pos.distance(now.here))?;
        let (spent, distance) = (count(&mut self.level.spent, enemy.id), pos.distance(now.here));
        self.resting.1 = 0;
        (self.retreat(now, pos))
            .or_else(|| {
                (now.health < RESTS - 20 && spent.is_multiple_of(2))
                    .then(|| shoot(now, enemy, distance))?
            })
            .or_else(|| {
                (distance == 1)
                    .then(|| Some(Action::toward("move", now.here.direction_to(pos)?)))?
            })
            // The first blow goes to the one who waits.
            .or_else(|| (distance == 2 && spent < 6).then(|| now.attempt(Action::new("rest")))?)
            .or_else(|| self.walk(now, Route::to(Goal::Tiles(vec![pos]))))
    }

    /// Backs away from an enemy that has yet to reach it, for a while.
    fn retreat(&mut self, now: &Moment, enemy: Pos) -> Option<Action> {
        if now.health >= RUNS || enemy.distance(now.here) == 1 || self.level.retreats >= PATIENCE {
            return None;
        }
        self.level.retreats += 1;
        let is_free = |pos| {
            now.tile(pos) == Some(Tile::Floor)
                && now.scene.actors.iter().all(|it| it.pos != Some(pos))
        };
        Some(Action::toward("move", now.here.direction_to(step_away(now.here, enemy, is_free)?)?))
    }

    /// Eats, puts on what is better, and tries what it does not know while it is well.
    fn see_to_pack(&mut self, now: &Moment) -> Option<Action> {
        // Food that it has eaten from is tried afresh at the next meal.
        if !now.is_hungry {
            self.tried
                .retain(|(id, _), _| now.pack.0.iter().any(|it| it.id == *id && it.food == 0));
        }
        let items = || now.pack.0.iter();
        let meals =
            items().filter(|it| now.is_hungry && it.food > 0).map(|it| (it, &it.to_use, 20));
        let upgrade = now.pack.upgrade().map(|it| (it, &it.to_wear, 3));
        let unknown =
            items().filter(|it| !it.is_known && now.health >= RESTS).map(|it| (it, &it.to_use, 1));
        meals.chain(upgrade).chain(unknown).find_map(|(item, action, tries)| {
            action.clone().filter(|_| count(&mut self.tried, (item.id, item.count)) < tries)
        })
    }

    fn rest(&mut self, now: &Moment) -> Option<Action> {
        let (health, waited) = self.resting;
        self.resting = (now.health, if now.health > health { 0 } else { waited.saturating_add(1) });
        let is_safe = !now.is_hungry && now.tile(now.here) != Some(Tile::Water);
        let is_worth_it = now.health < RESTS && is_safe && self.resting.1 < RESTLESS;
        is_worth_it.then(|| now.attempt(Action::new("rest")))?
    }

    /// Walks to each item that it knows of, and takes it unless it is for sale.
    fn fetch(&mut self, now: &Moment) -> Option<Action> {
        let items = now.scene.items.iter().filter(|it| !it.marks.unpaid && now.pack.0.len() < LOAD);
        let wanted = items.filter(|it| self.level.spent.get(&it.id) < Some(&PATIENCE));
        let (item, pos) = wanted
            .filter_map(|it| Some((it.id, it.pos?)))
            .min_by_key(|it| it.1.distance(now.here))?;
        count(&mut self.level.spent, item);
        let step =
            (pos != now.here).then(|| self.walk(now, Route::to(Goal::Tiles(vec![pos])))).flatten();
        step.or_else(|| {
            self.level.spent.insert(item, PATIENCE);
            (pos == now.here).then(|| now.attempt(Action::new("take")))?
        })
    }

    /// Explores the level, and then makes for the way down, by ever bolder means.
    fn press_on(&mut self, now: &Moment) -> Option<Action> {
        // Someone who moves about can make two ways look best in turn. A random step ends that.
        self.level.trail.truncate(7);
        self.level.trail.push_front(now.here);
        let trail = &self.level.trail;
        if trail.len() == 8
            && trail[0] != trail[1]
            && (2..8).all(|nth| trail[nth] == trail[nth - 2])
        {
            self.level.trail.clear();
            return None;
        }
        let (stairs, is_thorough) =
            (Goal::Ground(Tile::DownStairs), self.level.steps < THOROUGHNESS && !now.is_hungry);
        (is_thorough.then(|| self.walk(now, Route::to(Goal::Unexplored))).flatten())
            .or_else(|| now.attempt(Action::new("down")))
            .or_else(|| {
                let routes = [false, true].map(|is_daring| {
                    [stairs.clone(), Goal::Unexplored]
                        .map(|goal| Route { is_daring, ..Route::to(goal) })
                });
                routes.into_iter().flatten().find_map(|route| self.walk(now, route))
            })
            .or_else(|| self.search(now))
    }

    /// A step along a route. It kicks a door that will not open, for a while, and changes places with
    /// the peaceful.
    fn walk(&mut self, now: &Moment, mut route: Route) -> Option<Action> {
        let is_stuck = |(pos, tries): &(&Pos, &u32)| {
            **tries > PATIENCE && now.tile(**pos) == Some(Tile::ShutDoor)
        };
        route.shunned.extend(self.level.efforts.iter().filter(is_stuck).map(|(pos, _)| pos));
        let step = now.view.inquire(route)?;
        let way = step.direction().ok()?;
        let to = now.here.step(way);
        let blocker = now
            .scene
            .actors
            .iter()
            .find(|it| it.pos == Some(to) && it.attitude != Some(Attitude::Hostile));
        if let Some(blocker) = blocker {
            let swap = now.attempt(Action::toward("swap", way));
            return match blocker.attitude {
                Some(Attitude::Friendly) => swap.or(Some(step)),
                _ => swap.filter(|_| count(&mut self.level.spent, blocker.id).is_multiple_of(2)),
            };
        }
        if now.tile(to) != Some(Tile::ShutDoor) {
            return Some(step);
        }
        let tries = count(&mut self.level.efforts, to);
        let kick = || now.attempt(Action::toward("kick", way));
        (tries % 4 > 1).then(kick).flatten().or_else(|| now.attempt(step)).or_else(kick)
    }

    /// Searches where a secret door is likeliest, and has been searched for least.
    fn search(&mut self, now: &Moment) -> Option<Action> {
        let search = now.attempt(Action::new("search"))?;
        (0..12).map(|round| 3 << round).find_map(|zeal: u32| {
            let efforts = |pos| self.level.efforts.get(&pos).copied().unwrap_or(0);
            let is_due = |pos: &Pos| efforts(*pos) < secret_door_odds(now.map, *pos) * zeal / 4;
            if is_due(&now.here) {
                count(&mut self.level.efforts, now.here);
                return Some(search.clone());
            }
            let floor = now.map.iter().filter(|(_, cell)| cell.tile == Some(Tile::Floor));
            let due = floor.map(|(pos, _)| pos).filter(is_due).collect();
            self.walk(now, Route::to(Goal::Tiles(due)))
        })
    }
}

/// Uses the known item that would hurt an enemy most, if one reaches it and spares the player.
fn shoot(now: &Moment, enemy: &Figure, distance: i32) -> Option<Action> {
    let aimed = now.pack.0.iter().filter(|it| it.damage > 0).filter_map(|it| {
        let action = it.to_use.as_ref()?;
        let at_enemy =
            || Action::with(action.verb(), &format!("{}, #{}", action.operand(), enemy.id));
        let action = match it.shape {
            Shape::Ball(radius) if distance <= radius => action.clone(),
            Shape::Burst(radius) if distance > radius => at_enemy(),
            Shape::Bolt(range) | Shape::Shot(range) if distance <= range => at_enemy(),
            _ => return None,
        };
        Some((it.damage, now.attempt(action)?))
    });
    aimed.max_by_key(|(damage, _)| *damage).map(|(_, action)| action)
}
