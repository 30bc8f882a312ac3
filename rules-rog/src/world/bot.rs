//! The `smart` bot, and `smart-no-magic`, which is the same bot without its spells.
//!
//! It reads the screen, and knows the bestiary as a practised player would. It cannot see a
//! monster's wounds, and remembers nothing, so it plays on after a load as it would have.

use grond_core::frame::Figure;
use grond_core::grid::{DistanceMap, Moves};
use grond_core::prelude::*;

use super::dungeon::{BOTTOM, effective_level};
use super::monsters::in_line;
use super::species::{Species, Target};
use crate::magic::{COST, spell_damage};

struct Smart {
    may_cast: bool,
    ways: DistanceMap,
}

/// What the screen says.
struct Situation {
    at: Pos,
    tiles: Grid<Tile>,
    /// Body, Mind and Soul, each as its points and its maximum.
    stats: [(i32, i32); 3],
    level: i32,
    depth: i32,
    going_home: bool,
    foes: Vec<Foe>,
    loot: Vec<Pos>,
}

struct Foe {
    at: Pos,
    species: &'static Species,
}

impl Situation {
    fn read(scene: &Scene) -> Option<Self> {
        let number = |key| scene.field(key).map(|field| field.value as i32);
        let stat =
            |key| scene.field(key).and_then(|field| Some((field.value as i32, field.max? as i32)));
        let foe = |figure: &Figure| {
            Some(Foe { at: figure.pos?, species: Species::by_letter(figure.glyph?.symbol)? })
        };
        Some(Self {
            at: scene.player.pos?,
            tiles: scene.map.as_ref()?.map(|cell| cell.tile.unwrap_or(Tile::Wall)),
            stats: [stat("body")?, stat("mind")?, stat("soul")?],
            level: number("level").unwrap_or(1),
            depth: number("depth")?,
            going_home: number("warlocks_slain").is_some(),
            foes: scene.actors.iter().filter_map(foe).collect(),
            loot: scene.items.iter().filter_map(|item| item.pos).collect(),
        })
    }

    fn adjacent(&self) -> impl Iterator<Item = &Foe> {
        self.foes.iter().filter(|foe| foe.at.distance(self.at) == 1)
    }

    /// The unhurt Body, Mind and Soul of a foe.
    fn points(&self, foe: &Foe) -> [i32; 3] {
        foe.species.points(effective_level(self.level, self.depth))
    }

    /// Whether three spells would finish a foe with so many points.
    fn is_frail(&self, points: i32) -> bool {
        points < 3 * spell_damage(self.level)
    }

    /// Whether every stat has at least this percentage of its maximum.
    fn is_fit(&self, percent: i32) -> bool {
        self.stats.iter().all(|(points, max)| points * 100 >= max * percent)
    }

    /// Whether a zap from here would reach the foe.
    fn has_shot(&self, foe: &Foe) -> bool {
        let is_open =
            |pos: Pos| self.tiles[pos].is_clear() && self.foes.iter().all(|other| other.at != pos);
        let mut between =
            grond_core::grid::line(self.at, foe.at).filter(|pos| ![self.at, foe.at].contains(pos));
        in_line(self.at, foe.at) && between.all(is_open)
    }

    /// Whether something can attack now, or will be able to in a moment.
    fn is_threatened(&self) -> bool {
        let zaps = |foe: &Foe| {
            matches!(foe.species.attack(), Target::Mind | Target::Any) && self.has_shot(foe)
        };
        self.foes.iter().any(|foe| foe.at.distance(self.at) == 1 || zaps(foe))
    }

    fn stairs(&self, stairs: Tile) -> Option<Pos> {
        self.tiles.iter().find(|(_, tile)| **tile == stairs).map(|(pos, _)| pos)
    }

    /// The stairs underfoot, unless they lead out of the dungeon with the work undone.
    fn escape(&self) -> Option<Action> {
        match self.tiles[self.at] {
            Tile::UpStairs if self.depth > 1 || self.going_home => Some(Action::new("up")),
            Tile::DownStairs => Some(Action::new("down")),
            _ => None,
        }
    }
}

impl Smart {
    fn new(may_cast: bool) -> Self {
        Self { may_cast, ways: DistanceMap::new(Moves::Eight) }
    }

    /// What it would like to do, best first. Another game's magic may not have these verbs.
    fn wishes(&mut self, now: &Situation) -> impl Iterator<Item = Action> + use<> {
        let threatened = now.is_threatened();
        let leaving = now.going_home && now.tiles[now.at] == Tile::UpStairs;
        let escape = now.escape().filter(|_| leaving || (threatened && !now.is_fit(40)));
        let spell = self.may_cast.then(|| Self::spell(now, threatened)).flatten();
        let weakest = now
            .adjacent()
            .min_by_key(|foe| (foe.species.attack() == Target::Body, now.points(foe)[0]));
        let blow = weakest
            .and_then(|foe| now.at.direction_to(foe.at))
            .map(|way| Action::toward("move", way));
        let rest = (!threatened && !now.is_fit(90)).then(|| Action::new("rest"));
        [escape, spell, blow, rest, self.explore(now)].into_iter().flatten()
    }

    fn spell(now: &Situation, threatened: bool) -> Option<Action> {
        let [(body, max_body), (mind, max_mind), (soul, max_soul)] = now.stats;
        if threatened && body * 5 < max_body * 3 && soul >= COST {
            return Some(Action::new("aura"));
        }
        let frail_souls = now.adjacent().filter(|foe| now.is_frail(now.points(foe)[2])).count();
        if frail_souls > 0 && (soul - COST) * 3 > max_soul * 2 {
            return Some(Action::new("pray"));
        }
        let target =
            now.foes.iter().find(|foe| now.is_frail(now.points(foe)[1]) && now.has_shot(foe))?;
        let way = now.at.direction_to(target.at).filter(|_| (mind - COST) * 2 > max_mind)?;
        Some(Action::toward("zap", way))
    }

    /// Heads for the Warlock, or for experience and loot while the level is within its powers,
    /// or else for the stairs. Any monster in the way is attacked.
    fn explore(&mut self, now: &Situation) -> Option<Action> {
        let warlock =
            now.foes.iter().find(|foe| foe.species.letter() == Species::warlock().letter());
        let hunting = !now.going_home && now.level <= now.depth;
        let (stairs, verb) = if now.going_home || now.depth == BOTTOM {
            (Tile::UpStairs, "up")
        } else {
            (Tile::DownStairs, "down")
        };
        let goals: Vec<Pos> = match warlock {
            Some(warlock) => vec![warlock.at],
            None if hunting && !now.foes.is_empty() => now.foes.iter().map(|foe| foe.at).collect(),
            None if now.foes.is_empty() && !now.loot.is_empty() => now.loot.clone(),
            None if now.tiles[now.at] == stairs => return Some(Action::new(verb)),
            None => now.stairs(stairs).into_iter().collect(),
        };
        self.ways.compute(&now.tiles, goals);
        self.ways.chase(now.at, |_| true).map(|way| Action::toward("move", way))
    }
}

impl Bot for Smart {
    fn choose(&mut self, view: View) -> Option<Action> {
        let Some(now) = Situation::read(&view.scene()) else {
            // The character is being made, and `no` is the answer that gets on.
            return view.legal_actions().into_iter().max_by_key(|answer| answer.operand() == "no");
        };
        let mut wishes = self.wishes(&now).chain([Action::new("rest")]);
        wishes.find(|action| view.accepts(action)).or_else(|| view.legal_actions().pop())
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.bot("smart", || Smart::new(true)).bot("smart-no-magic", || Smart::new(false));
}
