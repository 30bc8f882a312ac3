//! Spawn tables: the monsters, items and gold of a new level, by its depth.

use grond_engine::prelude::*;
use serde::Deserialize;

use crate::dialogue::Then;
use crate::effects::{MonsterKey, Summon, room_near};
use crate::furnishing::{Furnish, bare_spot, level_dice, pick_weighted};
use crate::items::{ItemKey, SpawnItem};
use crate::table::{Depths, usual_weight};
use crate::trade::{self, SpawnGold};

/// The most draws from one table for a level, and the most monsters in a group.
const MOST: i32 = 1_000;

/// What a new level is given, drawn at random from the rows that suit its depth.
///
/// | Key | Default | |
/// |---|---|---|
/// | `count` | | dice: how many draws a level has |
/// | `per_depth` | 0 | the percentage of a draw that each depth below the first adds |
/// | `away` | 0 | nothing is drawn for a tile within so many steps of the player |
/// | `depths` | all | the [`Depths`] that use the table |
/// | `rows` | | each with one of `monster = KEY`, `item = KEY` and `gold = DICE` |
/// | `rows.weight` | 10 | how often the row is drawn, against the others |
/// | `rows.depths` | all | where it can be |
/// | `rows.count` | | dice: the size of a group of monsters, or of a stack |
/// | `rows.attitude` | `hostile` | a monster's side |
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpawnTable {
    count: Dice,
    #[serde(default)]
    per_depth: u16,
    #[serde(default)]
    away: u16,
    #[serde(default)]
    depths: Depths,
    rows: Vec<Row>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "WrittenRow")]
struct Row {
    what: What,
    count: Option<Dice>,
    weight: u16,
    depths: Depths,
}

#[derive(Clone, Copy, Debug)]
enum What {
    Monster(MonsterKey, Attitude),
    Item(ItemKey),
    Gold(Dice),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenRow {
    monster: Option<MonsterKey>,
    item: Option<ItemKey>,
    gold: Option<Dice>,
    attitude: Option<Attitude>,
    count: Option<Dice>,
    #[serde(default = "usual_weight")]
    weight: u16,
    #[serde(default)]
    depths: Depths,
}

impl TryFrom<WrittenRow> for Row {
    type Error = &'static str;

    fn try_from(row: WrittenRow) -> Result<Self, Self::Error> {
        let WrittenRow { monster, item, gold, attitude, count, weight, depths } = row;
        let what = match (monster, item, gold) {
            (Some(kind), None, None) => What::Monster(kind, attitude.unwrap_or(Attitude::Hostile)),
            _ if attitude.is_some() => {
                return Err("only a row with one `monster` has an `attitude`");
            }
            (None, Some(kind), None) => What::Item(kind),
            (None, None, Some(_)) if count.is_some() => return Err("`gold` takes no `count`"),
            (None, None, Some(coins)) => What::Gold(coins),
            _ => return Err("give the row exactly one of `monster`, `item` and `gold`"),
        };
        Ok(Self { what, count, weight, depths })
    }
}

pub(crate) fn add_spawn_tables(rules: &mut Rules, tables: Vec<SpawnTable>) {
    for table in tables {
        for row in &table.rows {
            match row.what {
                What::Monster(..) => _ = rules.raises::<Summon>(),
                What::Item(_) => _ = rules.raises::<SpawnItem>(),
                What::Gold(_) => trade::add_gold(rules),
            }
        }
        let earlier = rules.world().get_resource::<Added>().map_or(0, |added| added.0);
        rules.unsaved(Added(earlier + 1));
        let purpose = format!("core.spawn {earlier}");
        rules.handler(Phase::After, 10, move |_: InMut<Furnish>, world: &mut Context| {
            table.fill(world, &mut level_dice(world, &purpose));
        });
    }
}

/// How many tables the game has. Each has dice of its own.
#[derive(Resource)]
struct Added(u32);

impl SpawnTable {
    fn fill(&self, world: &mut Context, dice: &mut Stream) {
        let depth = world.resource::<Level>().depth();
        if !self.depths.contains(depth) {
            return;
        }
        let more = depth.saturating_sub(1).max(0).saturating_mul(self.per_depth.into()) / 100;
        let weight = |row: &Row| if row.depths.contains(depth) { row.weight } else { 0 };
        for _ in 0..self.count.roll(dice).saturating_add(more).min(MOST) {
            let Some(nth) = pick_weighted(dice, self.rows.iter().map(weight)) else { return };
            let (row, away) = (self.rows[nth], self.away.into());
            let mut dice = Stream::new(dice.below(u32::MAX).into(), "");
            // Each looks for room once those before it are there.
            world.raise(Then::new(move |world| row.spawn(world, away, &mut dice)));
        }
    }
}

impl Row {
    fn spawn(self, world: &mut Context, away: i32, dice: &mut Stream) {
        let here = world.pos(Id::PLAYER);
        let is_far = move |pos: Pos| here.is_none_or(|here| here.distance(pos) > away);
        let Some(pos) = bare_spot(world, dice, is_far) else { return };
        let count = self.count.map(|count| count.roll(dice));
        match self.what {
            What::Item(kind) => world.raise(SpawnItem { count, ..SpawnItem::new(kind, pos) }),
            What::Gold(coins) => world.raise(SpawnGold::new(pos, coins.roll(dice))),
            What::Monster(kind, side) => {
                for _ in 0..count.unwrap_or(1).min(MOST) {
                    world.raise(Then::new(move |world| {
                        if let Some(free) = room_near(world, pos) {
                            world.raise(Summon::new(kind, free, side));
                        }
                    }));
                }
            }
        }
    }
}
