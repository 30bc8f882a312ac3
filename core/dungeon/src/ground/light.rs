//! Light sources and lit rooms. A lit room is one with a source in its middle, which has no look.

use bevy_ecs::query::Has;
use grond_engine::prelude::*;
use grond_engine::turns::StepEnded;
use grond_grid::grid::{FieldOfView, Mask, Radius};
use serde::Deserialize;

use crate::furnishing::{Furnish, level_dice, neighbours, take_region};
use crate::perception::SightCache;
use crate::table::{percent, require};

/// How far a thing on the map lights the tiles round it, in a game with
/// [lighting](super::GroundRules::lighting).
pub const LIGHT: Stat = Stat::new("light");

/// How a game's levels are lit.
///
/// | Key | Default | |
/// |---|---|---|
/// | `lit_rooms` | 100 | the percentage of rooms that are lit. Doorways part one room from the next |
/// | `darkening` | 0 | what each depth below the first takes off that |
/// | `reach` | 20 | how far away a lit tile can be seen |
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lighting {
    #[serde(deserialize_with = "percent")]
    lit_rooms: i32,
    #[serde(deserialize_with = "percent")]
    darkening: i32,
    reach: u8,
}

impl Default for Lighting {
    fn default() -> Self {
        Self { lit_rooms: 100, darkening: 0, reach: 20 }
    }
}

pub(super) fn add_lighting(rules: &mut Rules, lighting: Lighting) {
    let has_view = rules.world().contains_resource::<SightCache>();
    require(rules, has_view, "`lighting` needs a field of view; call `field_of_view` before it");
    let reach = i32::from(lighting.reach);
    // Before each time that the player looks round, so that nothing depends on an earlier look.
    rules
        .handler_if(Phase::Before, i32::MAX, |it: &Move, _| it.thing == Id::PLAYER, shine(reach))
        .handler_if(
            Phase::Before,
            i32::MAX,
            |it: &Introduce, _| it.thing == Id::PLAYER,
            shine(reach),
        )
        .handler(Phase::After, i32::MAX - 1, shine::<StepEnded>(reach))
        .handler(Phase::After, -40, move |_: InMut<Furnish>, world: &mut Context| {
            light_rooms(world, lighting);
        });
}

type Sources<'w, 's> = Query<'w, 's, (&'static At, &'static Stats, Has<Actor>)>;

/// The tiles that some lights shine on, and all that those depend on.
#[derive(Default)]
struct Glow {
    clear: Mask,
    lights: Vec<(Pos, i32)>,
    lit: Mask,
}

fn add_light(lit: &mut Mask, clear: &Mask, lights: &[(Pos, i32)]) {
    let mut rays = FieldOfView::new();
    for &(pos, radius) in lights {
        rays.compute(clear, pos, Radius::Round(radius));
        rays.add_to(lit, |_, _| {});
    }
}

/// A handler that tells the field of view which tiles are lit. The lights that no actor carries
/// seldom change, and are worked out again only when they do.
fn shine<I: Intent>(reach: i32) -> impl FnMut(InMut<I>, Res<Level>, Sources, ResMut<SightCache>) {
    let mut standing = Glow::default();
    move |_, level, things, mut cache| {
        let clear = Mask::from_grid(&level.tiles, |tile| tile.is_clear());
        let (mut lights, mut carried) = (Vec::new(), Vec::new());
        for (at, stats, is_actor) in &things {
            if let (Some(pos), radius @ 1..) = (at.place().pos(), stats.get(LIGHT)) {
                let list = if is_actor { &mut carried } else { &mut lights };
                list.push((pos, radius));
            }
        }
        if standing.clear != clear || standing.lights != lights {
            let mut lit = Mask::new(clear.width(), clear.height());
            add_light(&mut lit, &clear, &lights);
            standing = Glow { clear, lights, lit };
        }
        let mut lit = standing.lit.clone();
        add_light(&mut lit, &standing.clear, &carried);
        cache.light(lit, reach);
    }
}

fn light_rooms(world: &mut Context, Lighting { lit_rooms, darkening, reach }: Lighting) {
    let (dice, level) = (&mut level_dice(world, "core.light"), world.resource::<Level>());
    let below_first = level.depth().saturating_sub(1).max(0);
    let chance = lit_rooms.saturating_sub(darkening.saturating_mul(below_first));
    let mut left = Mask::from_grid(&level.tiles, |&it| it.is_clear() && it != Tile::OpenDoor);
    loop {
        let Some(start) = left.iter().next() else { return };
        let room = take_region(&mut left, start);
        let mean = |along: fn(&Pos) -> i32| {
            (room.iter().map(|pos| i64::from(along(pos))).sum::<i64>() / room.len() as i64) as i32
        };
        let middle = Pos::new(mean(|pos| pos.x), mean(|pos| pos.y));
        // A corridor has no tile that is clear all round.
        let is_roomy = |pos: &&Pos| neighbours(**pos).all(|it| world.tile(it).is_clear());
        let centre = room.iter().filter(is_roomy).min_by_key(|pos| pos.distance(middle));
        if let Some(&centre) = centre.filter(|_| dice.percent(chance)) {
            let covers = |radius| room.iter().all(|pos| Radius::Round(radius).covers(centre, *pos));
            // Two more take in the corners of the walls.
            let radius = (0..reach.into()).find(|it| covers(*it)).unwrap_or(reach.into()) + 2;
            world.make(centre, Stats::default().with(LIGHT, radius));
        }
    }
}
