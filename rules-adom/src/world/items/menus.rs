//! The menus that come back after each choice. An open question stops the clock, so they wait for
//! the player's next turn. They hide the map and the hit points, so they stay away in a fight.

use grond_core::dungeon::ask;
use grond_core::stats::Afflict;
use grond_core::turns::PlayerTurn;

use super::{underfoot, wearing};
use crate::gear;
use crate::prelude::*;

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
pub(super) fn come_back(world: &mut Context, menu: Menu) {
    world.resource_mut::<Awaited>().0 = Some(menu);
}

fn remind(_: InMut<PlayerTurn>, world: &mut Context) {
    if let Some(menu) = world.resource::<Awaited>().0 {
        world.resource_mut::<Awaited>().0 = None;
        world.raise(menu);
    }
}

/// Keeps the menu away when such an intent targets the player.
fn forget_at<I: Intent>(rules: &mut Rules, target: fn(&I) -> Id) {
    rules.after(move |InMut(intent): InMut<I>, world: &mut Context| {
        if target(intent) == Id::PLAYER {
            world.resource_mut::<Awaited>().0 = None;
        }
    });
}

fn is_beside_enemy(world: &Context) -> bool {
    let enemies = seen_actors(world).filter(|id| world.attitude(*id) == Some(Attitude::Hostile));
    enemies.filter_map(|id| world.pos(id)).any(|pos| pos.distance(world.here()) <= 1)
}

fn reopen(InMut(&mut menu): InMut<Menu>, world: &mut Context) {
    let name = match menu {
        _ if is_beside_enemy(world) => return,
        Menu::Inventory => wearing::SCREEN,
        Menu::Gather if underfoot(world).next().is_some() => "gather",
        Menu::Shed if gear::pack(world).next().is_some() => "shed",
        _ => return,
    };
    ask(world, name, ());
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Awaited>().resolve(reopen);
    rules.after(remind);
    forget_at(rules, |it: &Attack| it.target);
    forget_at(rules, |it: &Damage| it.target);
    forget_at(rules, |it: &Afflict| it.target);
}
