//! The menus that come back after each choice. An open question stops the clock, so they wait for
//! the player's next turn.

use grond_core::prelude::*;
use grond_core::turns::PlayerTurn;
use serde::{Deserialize, Serialize};

use super::{underfoot, wearing};
use crate::stage::{intents, saved};
use crate::{dialogue, gear};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum Menu {
    Inventory,
    Gather,
    Shed,
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Awaited(Option<Menu>);

intents!(Menu);
saved!(Awaited = "awaited_menu");

/// Brings a menu back once the others have had their turns.
pub(super) fn come_back(world: &mut World, menu: Menu) {
    world.resource_mut::<Awaited>().0 = Some(menu);
}

fn remind(_: InMut<PlayerTurn>, mut awaited: ResMut<Awaited>, mut intents: ResMut<Intents>) {
    if let Some(menu) = awaited.0.take() {
        intents.raise(menu);
    }
}

fn reopen(InMut(&mut menu): InMut<Menu>, world: &mut World) {
    let name = match menu {
        Menu::Inventory => wearing::SCREEN,
        Menu::Gather if underfoot(world).next().is_some() => "gather",
        Menu::Shed if gear::pack(world).next().is_some() => "shed",
        _ => return,
    };
    dialogue::ask(world, name, "");
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Awaited>().resolve(reopen);
    rules.handler_if(Phase::After, 0, |_, world| world.resource::<Awaited>().0.is_some(), remind);
}
