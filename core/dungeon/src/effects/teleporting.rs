//! Teleporting, by chance or by choice.

use grond_engine::intents::Resolver;
use grond_engine::prelude::*;

use super::DICE;

/// An actor vanishes, and appears on the tile chosen or, if that is not free, on any free floor.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Teleport {
    /// Who.
    pub actor: Id,
    /// Where they mean to go.
    pub to: Option<Pos>,
    /// The stream of dice that picks a tile.
    pub dice: Key,
}

impl Teleport {
    /// A teleport to anywhere.
    pub const fn new(actor: Id) -> Self {
        Self { actor, to: None, dice: DICE }
    }
}

impl Intent for Teleport {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(teleport))
    }
}

fn teleport(
    InMut(&mut Teleport { actor, to: chosen, dice }): InMut<Teleport>,
    world: &mut Context,
) {
    let to = world.pos(actor).filter(|here| chosen != Some(*here)).and_then(|_| {
        chosen.filter(|pos| world.space().is_free(*pos)).or_else(|| {
            let space = world.space();
            let floor = space.level().tiles.iter().filter(|(_, tile)| **tile == Tile::Floor);
            let free: Vec<_> =
                floor.map(|(pos, _)| pos).filter(|pos| space.is_free(*pos)).collect();
            world.dice(dice).pick(&free).copied()
        })
    });
    let Some(to) = to else {
        world.log(Notice::new("stay", "{A} {stay|stays} put.").of(actor));
        return;
    };
    if chosen.is_some_and(|chosen| chosen != to) {
        world.say("deflected", "Something is in the way.");
    }
    world.log(Notice::new("teleport", "{A} {are|is} whisked away.").of(actor));
    world.raise(Move::new(actor, to));
}
