//! Filling a new level: the call for it, its dice, and finding room on it.

use grond_engine::prelude::*;
use grond_grid::grid::Mask;

use crate::levels::Levels;

/// How many tiles [`bare_spot`] tries.
const GUESSES: usize = 300;

/// Fills the level that the player has just entered for the first time. Raise it after
/// [`Enter::new`](crate::Enter::new).
///
/// Each piece that the game has taken adds its part, in an `After` handler: light at priority -40,
/// the game's own tiles at -30, doors at -20, traps at -10, and spawn tables at 10. What they add
/// depends on the seed and the level alone.
///
/// ```
/// use grond_core::dungeon::{Enter, Furnish, Travel};
/// use grond_core::generation::{Generator, RoomsAndCorridors, Stairs};
/// use grond_core::prelude::*;
///
/// fn travel(InMut(&mut Travel { depth, .. }): InMut<Travel>, world: &mut Context) -> Result {
///     let dice = &mut world.resource::<Streams>().keyed("level", &[depth as u64]);
///     let tiles = RoomsAndCorridors::new().then(Stairs::both()).generate(80, 21, dice)?;
///     world.raise(Enter::new(depth, tiles));
///     world.raise(Furnish);
///     Ok(())
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Furnish;

impl Intent for Furnish {
    const IS_NOTICE: bool = true;
}

/// Dice that depend on the seed, this level and `purpose` alone, and not on play.
pub fn level_dice(world: &Context, purpose: &str) -> Stream {
    let key = world.get_resource().and_then(Levels::current).map_or(u64::MAX, u64::from);
    let depth = world.resource::<Level>().depth().cast_unsigned();
    world.resource::<Streams>().keyed(purpose, &[depth.into(), key])
}

/// A floor tile at random, with nothing and nobody on it, that `suits`. It gives up after 300 tries.
pub fn bare_spot(world: &Context, dice: &mut Stream, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
    let tiles = &world.resource::<Level>().tiles;
    let guess =
        |_| Pos::new(dice.between(0, tiles.width() - 1), dice.between(0, tiles.height() - 1));
    (0..GUESSES)
        .map(guess)
        .find(|&pos| tiles.get(pos) == Some(&Tile::Floor) && !world.is_occupied(pos) && suits(pos))
}

/// Whether all of a tile's neighbours are floor, so that nothing on it bars a way.
pub fn is_in_the_open(world: &Context, pos: Pos) -> bool {
    neighbours(pos).all(|next| world.tile(next) == Tile::Floor)
}

/// The eight tiles round one, clockwise from the north.
#[inline]
pub fn neighbours(pos: Pos) -> impl Iterator<Item = Pos> + Clone {
    Direction::COMPASS.into_iter().map(move |way| pos.step(way))
}

/// Whether the level has several staircases, and a safe way joins them all that avoids the `barred`
/// tiles. With one staircase, nothing shows which rooms the level needs.
pub fn stairs_join_without(tiles: &Grid<Tile>, barred: impl IntoIterator<Item = Pos>) -> bool {
    let is_stairs = |(_, tile): &(Pos, &Tile)| matches!(tile, Tile::UpStairs | Tile::DownStairs);
    let stairs: Vec<_> = tiles.iter().filter(is_stairs).map(|(pos, _)| pos).collect();
    let [first, others @ ..] = stairs.as_slice() else { return false };
    let mut unreached = passable(tiles);
    barred.into_iter().for_each(|pos| unreached.set(pos, false));
    take_region(&mut unreached, *first);
    !others.is_empty() && others.iter().all(|pos| !unreached.get(*pos))
}

/// The tiles that can be crossed unharmed by one who opens doors.
pub(crate) fn passable(tiles: &Grid<Tile>) -> Mask {
    Mask::from_grid(tiles, |&it| (it.is_walkable() && !it.is_hazard()) || it == Tile::ShutDoor)
}

/// Unsets `start` and all that is joined to it in the mask, and gives those tiles.
pub(crate) fn take_region(mask: &mut Mask, start: Pos) -> Vec<Pos> {
    mask.set(start, false);
    let (mut region, mut done) = (vec![start], 0);
    while let Some(&pos) = region.get(done) {
        for next in neighbours(pos) {
            if mask.get(next) {
                mask.set(next, false);
                region.push(next);
            }
        }
        done += 1;
    }
    region
}

/// The index of one of the `weights` at random, each as likely as its weight. `None` if all are 0.
pub fn pick_weighted(
    dice: &mut Stream,
    mut weights: impl Iterator<Item = u16> + Clone,
) -> Option<usize> {
    let total = weights.clone().map(u32::from).fold(0, u32::saturating_add);
    let mut left = i64::from(dice.below(total));
    weights.position(|weight| {
        left -= i64::from(weight);
        left < 0
    })
}
