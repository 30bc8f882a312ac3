//! News from home. ADOM manual, "Raven": messengers reach some sooner than others.

use grond_core::notice::Told;

use crate::calendar::{Date, TURNS_PER_HOUR};
use crate::gear::{self, Gear, Stow};
use crate::prelude::*;

/// How many messengers have come.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Delivered(u16);

saved!(Delivered = "delivered");

/// The date on which news arrives: in half the time, for one whom messengers favour. Ours.
fn due(hours: u16, is_swift: bool) -> Date {
    Date(u64::from(hours) * TURNS_PER_HOUR / if is_swift { 2 } else { 1 })
}

/// A messenger catches the player up as they pass from one map to another.
fn deliver(_: InMut<grond_core::dungeon::Enter>, world: &mut Context) {
    let content = world.content().clone();
    let Some(news) = content.news.get(usize::from(world.resource::<Delivered>().0)) else { return };
    if Date::now(world) < due(news.hours, world.has(Id::PLAYER, Trait::SwiftMessengers)) {
        return;
    }
    world.resource_mut::<Delivered>().0 += 1;
    world.log(Told::new(news.text.clone()));
    if let Some(gift) = news.gift {
        let item = gear::conjure(world, Gear::plain(&content, gift), Place::Nowhere);
        gear::identify(world, item);
        world.log(Notice::new("reward", "You receive {b}.").and(item));
        world.raise(Stow(item));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Delivered>().after(deliver);
}
