//! The keeper: greeting, barring the door, the tab, theft, and the end of a shop.

use grond_core::dungeon::Enter;
use grond_core::notice::Told;

use super::{Market, Shop, cost, goods, is_owed, prices, serving, shops, unpaid, visited};
use crate::creature::Provoke;
use crate::gear::{self, Gear, GoodsMoved};
use crate::ground::Stride;
use crate::mind::Post;
use crate::prelude::*;
use crate::world::dungeon::Stepped;

/// What a theft does to the alignment. Ours.
const THEFT: i32 = -150;

/// The keeper is dead, gone, or has given up the trade.
struct Closure(Id);

intents!(Closure);

/// A handler that closes the shop of a keeper who is about to go.
fn watch_keeper<I: Intent>(who: fn(&I) -> Id) -> impl Fn(InMut<I>, &mut Context) {
    move |InMut(intent), world| {
        if world.resource::<Market>().keepers.contains(&who(intent)) {
            world.raise(Closure(who(intent)));
        }
    }
}

fn has_shops(world: &Context) -> bool {
    !world.resource::<Market>().keepers.is_empty()
}

fn release(world: &mut Context, items: Vec<Id>) {
    items.into_iter().for_each(|item| gear::change(world, item, |gear| gear.price = None));
}

/// The player makes an enemy. They keep what they hold, and owe for it still.
pub(super) fn rob(world: &mut Context, keeper: Id) {
    let stolen = unpaid(world).map(cost).fold(0, i32::saturating_add);
    release(world, unpaid(world).map(|piece| piece.id).collect());
    if let Some(shop) = world.write::<Shop>(keeper) {
        shop.tab = shop.tab.saturating_add(stolen);
        shop.credit = Some(shop.tab);
    }
    world.say("theft", "\"Thief!\" roars the keeper of the shop.");
    world.raise(ShiftAlignment(THEFT));
    world.raise(Provoke(keeper));
}

fn leave(world: &mut Context) {
    let Some((keeper, shop)) = visited(world) else { return };
    let (counter, is_theft) = (shop.counter, is_owed(world, shop));
    world.resource_mut::<Market>().visited = None;
    world.attach(keeper, Post(counter));
    if is_theft {
        rob(world, keeper);
    }
}

fn follow_customer<I: Intent>(_: InMut<I>, world: &mut Context) {
    if !has_shops(world) {
        return;
    }
    let here = world.here();
    let now = shops(world).find(|(_, shop)| shop.covers(here)).map(|(keeper, _)| keeper);
    if now == world.resource::<Market>().visited {
        return;
    }
    leave(world);
    world.resource_mut::<Market>().visited = now;
    if let Ok((keeper, shop)) = serving(world) {
        let name = &world.content()[shop.kind].name;
        let greeting = match shop.tab {
            0 => format!("\"Welcome to my {name}!\""),
            tab => format!("\"Welcome back to my {name}. You still owe me {tab} gold.\""),
        };
        world.log(Told::new(greeting));
        prices::mark_all(world, keeper);
    }
}

fn put_on_tab(world: &mut Context, amount: i32) {
    let Some((keeper, _)) = visited(world).filter(|_| amount > 0) else { return };
    if let Some(shop) = world.write::<Shop>(keeper) {
        shop.tab = shop.tab.saturating_add(amount);
    }
    let sentence = "{A} puts {n} gold on your bill.";
    world.log(Notice::new("billed", sentence).of(keeper).amount(amount));
}

/// Goods that leave both the shop and the player, thrown or given away, are as good as used up.
fn follow_goods(
    InMut(&mut GoodsMoved { item, is_snatched }): InMut<GoodsMoved>,
    world: &mut Context,
) {
    if !has_shops(world) {
        return;
    }
    let is_kept = match world.place(item) {
        Some(Place::Tile(pos)) => super::is_in_shop(world, pos),
        place => place.and_then(Place::holder).is_none_or(|holder| holder == Id::PLAYER),
    };
    if let Some(amount) = gear::piece(world, item).filter(|_| !is_kept).map(cost) {
        release(world, vec![item]);
        put_on_tab(world, if is_snatched { 0 } else { amount });
    }
}

/// If `actor` keeps the shop that the player is in, chooses its post, and gives it.
pub(crate) fn mind_door(world: &mut Context, actor: Id) -> Option<Pos> {
    let (keeper, shop) = visited(world).filter(|it| it.0 == actor)?;
    let is_free = |pos: &Pos| world.actor_at(*pos).is_none_or(|id| id == keeper);
    let aside = || {
        let spare = shop.floor.iter().copied().filter(is_free);
        spare.min_by_key(|pos| (pos.distance(shop.counter), pos.distance(shop.door)))
    };
    let post = match is_owed(world, shop) {
        true => shop.door,
        false => Some(shop.counter).filter(is_free).or_else(aside).unwrap_or(shop.counter),
    };
    world.edit(keeper, |old: &mut Post| old.0 = post);
    Some(post)
}

/// The goods are anybody's, and the till spills.
fn close(world: &mut Context, keeper: Id) {
    let Some(&Shop { till, counter, .. }) = world.read(keeper) else { return };
    release(world, goods(world, keeper));
    world.detach::<(Shop, Post)>(keeper);
    let mut market = world.resource_mut::<Market>();
    market.keepers.retain(|id| *id != keeper);
    market.visited.take_if(|id| *id == keeper);
    if till > 0 && !world.is_alive(keeper) {
        let gold = Gear::plain(world.content(), world.content().serving(Purpose::Gold));
        gear::leave(world, gold.times(till), world.pos(keeper).unwrap_or(counter));
    }
}

/// Leaving the level is leaving the shop. A keeper who has become a companion gives it up.
fn depart(_: InMut<Enter>, world: &mut Context) {
    leave(world);
    for keeper in std::mem::take(&mut world.resource_mut::<Market>().keepers) {
        if world.attitude(keeper) == Some(Attitude::Friendly) {
            close(world, keeper);
        }
    }
}

fn bill_for(InMut(used): InMut<gear::Consumed>, world: &mut Context) {
    put_on_tab(world, used.price);
}

/// A step into the keeper is no attack: one who owes is told so, and any other is let past.
fn squeeze_past(InMut(&mut Stride(way)): InMut<Stride>, world: &mut Context) {
    if !has_shops(world) {
        return;
    }
    let (here, to) = (world.here(), world.here().step(way));
    let is_met = |(id, _): &(Id, &Shop)| {
        world.pos(*id) == Some(to) && world.attitude(*id) == Some(Attitude::Neutral)
    };
    let Some((keeper, shop)) = shops(world).find(is_met) else { return };
    if shop.covers(here) && is_owed(world, shop) {
        let sentence = "{A} bars your way. \"That will be {n} gold first.\"";
        world.log(Notice::new("barred", sentence).of(keeper).amount(super::debt(world)));
    } else if world.tile(to).is_walkable() {
        world.log(Notice::new("let_past", "{A} lets you past.").of(keeper));
        world.raise(Move::new(keeper, here));
        world.raise(Move::new(Id::PLAYER, to));
    }
    world.cancel();
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .after(follow_customer::<Stepped>)
        .after(follow_goods)
        .before(squeeze_past)
        // Ahead of the rules that clear the dead away.
        .handler(Phase::After, -100, watch_keeper(|it: &Die| it.actor))
        .before(watch_keeper(|it: &Remove| it.thing))
        .before(depart)
        // The player may have landed in a shop.
        .after(follow_customer::<Enter>)
        .after(bill_for)
        .resolve(|InMut(it): InMut<Closure>, world: &mut Context| close(world, it.0));
}
