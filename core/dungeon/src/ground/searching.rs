//! Finding secret doors and traps.

use grond_engine::prelude::*;

use super::doors::{Door, feel_tile, set_door};
use super::fixture;
use super::traps::{Trap, expose};
use crate::furnishing::neighbours;
use crate::player_pos;

const IN_VAIN: &str = "search_in_vain";

pub(super) fn add_searching(
    rules: &mut Rules,
    finds: impl Fn(&mut Context, Secret) -> bool + Send + Sync + 'static,
) {
    let verb = Verb::new("search", |world, _| player_pos(Space::of(world)).map(|_| Search));
    rules.verb(verb.help("Search around you for secret doors and traps."));
    rules.resolve(|InMut(&mut Reveal(pos)): InMut<Reveal>, world: &mut Context| reveal(world, pos));
    rules.resolve(move |_: InMut<Search>, world: &mut Context| {
        let Some(here) = world.pos(Id::PLAYER) else { return };
        let mut found = neighbours(here).chain([here]).collect::<Vec<_>>();
        found.retain(|pos| secret_at(world, *pos).is_some_and(|secret| finds(world, secret)));
        found.iter().for_each(|pos| world.raise(Reveal(*pos)));
        let has_told = || world.resource::<Events>().of::<Notice>().any(|it| it.what == IN_VAIN);
        // A search that goes on for many turns says it once.
        if found.is_empty() && !has_told() {
            world.say(IN_VAIN, "You search, and find nothing.");
        }
    });
}

/// The player searches their own tile and its neighbours.
#[derive(Clone, Copy, Debug)]
pub struct Search;

/// A [`Search`] has turned up the secret on a tile. Cancel it, and that stays hidden.
#[derive(Clone, Copy, Debug)]
pub struct Reveal(pub Pos);

/// The player has found a secret door or a trap: the thing.
#[derive(Clone, Copy, Debug)]
pub struct Found(pub Id);

impl Intent for Search {}
impl Intent for Reveal {}
impl Intent for Found {
    const IS_NOTICE: bool = true;
}

/// What may be hidden on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    /// A secret door.
    Door,
    /// A trap, in the floor or in a door.
    Trap,
}

/// What the player has yet to find on a tile. A secret door hides any trap in it.
pub fn secret_at(world: &Context, pos: Pos) -> Option<Secret> {
    if fixture::<Door>(world, pos).is_some_and(|(_, door)| door.secret) {
        return Some(Secret::Door);
    }
    (!fixture::<Trap>(world, pos)?.1.known).then_some(Secret::Trap)
}

/// Makes the [secret](secret_at) on a tile known, if it has one, and tells the player.
pub fn reveal(world: &mut Context, pos: Pos) {
    let door = fixture::<Door>(world, pos);
    if let Some((id, door @ Door { secret: true, .. })) = door {
        set_door(world, pos, Door { secret: false, ..door });
        world.say("find_door", "You find a secret door.");
        feel_tile(world, pos);
        world.raise(Found(id));
    } else if let Some((id, _)) = fixture::<Trap>(world, pos)
        && expose(world, id)
    {
        let sentence =
            if door.is_some() { "You find a trap in the door." } else { "You find {a}." };
        world.log(Notice::new("find_trap", sentence).of(id));
        world.raise(Found(id));
    }
}
