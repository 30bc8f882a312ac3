//! Paying, selling and haggling. ADOM manual, "Shops", and "Skills": Haggling.

use grond_core::combat::Attacked;
use grond_core::dungeon::PutDown;
use grond_core::dungeon::ask;
use grond_core::frame::Page;
use grond_core::invariants::Step;

use super::prices::{self, MAX_DISCOUNT};
use super::{Shop, cost, keeping, serving, shops, unpaid, visited};
use crate::dialogue::{ItemWords, Means, MeansRules};
use crate::gear::{self, Piece, Stow};
use crate::prelude::*;
use crate::skills;

/// The turns for which a keeper stands by a bargain. Ours.
const HAGGLING_TURNS: u64 = 1_000;
/// What leaving a debt unpaid does to the alignment. Ours.
const UNPAID_DEBT: i32 = -30;
/// The most that a keeper lets a debtor leave with. Ours.
const MOST_CREDIT: i32 = 50;

enum Trade {
    /// Pay for these heaps, and so much of the tab.
    Pay(Vec<Id>, i32),
    /// Hand over the purse, which does not cover the tab, and any gold on the shop's floor.
    OwnUp,
    /// Sell a heap for so much.
    Sell(Id, i32),
    Haggle,
}

intents!(Trade);

fn purse(world: &Context) -> i32 {
    world.resource::<Purse>().0
}

/// The heaps of gold that lie in a shop.
fn loose_gold<'a>(world: &'a Context, shop: &'a Shop) -> impl Iterator<Item = Piece<'a>> {
    let lying = shop.floor.iter().chain([&shop.door]).flat_map(|pos| gear::at(world, *pos));
    lying.filter(|piece| piece.is(Category::Gold) && piece.gear.price.is_none())
}

/// Whether a keeper takes it for theft that the player would leave owing so much.
fn is_too_much(shop: &Shop, debt: i32) -> bool {
    debt > shop.credit.unwrap_or(MOST_CREDIT)
}

fn check_pay(words: &mut Words) -> Result<Trade, Halt> {
    let world = words.world;
    let shop = serving(world)?.1;
    let (tab, purse) = (shop.tab, purse(world));
    let items: Vec<_> = unpaid(world).map(|piece| piece.id).collect();
    match unpaid(world).map(cost).fold(tab, i32::saturating_add) {
        0 => Err("You owe nothing. Pick up what you want to buy, and then pay.".into()),
        total if total <= purse => Ok(Trade::Pay(items, tab)),
        total if !items.is_empty() => {
            Err(format!("You owe {total} gold and have {purse}. Put something back.").into())
        }
        total => {
            let coins = loose_gold(world, shop).map(|piece| piece.gear.count);
            let risk = match is_too_much(shop, total - coins.fold(purse, i32::saturating_add)) {
                true => "Unless you drop goods to cover it, you will be taken for a thief. ",
                false => "",
            };
            words.confirm(|| {
                format!("You owe {total} gold and have {purse}. {risk}Own up to it?")
            })?;
            Ok(Trade::OwnUp)
        }
    }
}

fn check_settle(words: &mut Words) -> Result<Trade, Halt> {
    let world = words.world;
    if serving(world)?.1.credit.is_some_and(|credit| credit > 0) {
        return Err("\"Pay your old debt first.\"".into());
    }
    let piece = words.item("Pay for what?", "You hold nothing that is unpaid.", unpaid(world))?;
    world.resource::<Purse>().afford(cost(piece))?;
    Ok(Trade::Pay(vec![piece.id], 0))
}

/// What the keeper would give for a heap, or what they say instead. Anything will do towards a debt.
fn bid(world: &Context, shop: &Shop, piece: Piece) -> Result<i32, &'static str> {
    let worth = prices::worth(piece).saturating_mul(piece.gear.count);
    let deals = world.content()[shop.kind].categories.has(piece.kind.category);
    let most = shop.tab.saturating_add(if deals { shop.till } else { 0 });
    match prices::offered(worth, prices::players_favour(world)) {
        _ if most == 0 && !deals => Err("\"I do not deal in such things.\""),
        0 => Err("\"That is worth nothing to me.\""),
        _ if most == 0 => Err("\"I have no gold left to buy with.\""),
        offer => Ok(offer.min(most)),
    }
}

fn offer(InMut(drop): InMut<PutDown>, world: &mut Context) {
    let is_inside = serving(world).is_ok_and(|(_, shop)| shop.door != world.here());
    let is_own =
        |piece: Piece| piece.gear.price.is_none() && !piece.is(crate::content::Category::Gold);
    if drop.actor == Id::PLAYER && is_inside && gear::piece(world, drop.item).is_some_and(is_own) {
        ask(world, topics::SALE, drop.item);
    }
}

fn check_sale(words: &mut Words) -> Result<Trade, Halt> {
    let (world, item) = (words.world, words.thing()?);
    let is_meant = |piece: &Piece| piece.id == item && piece.gear.price.is_none();
    let piece = gear::at(world, world.here()).find(is_meant).ok_or("It is gone.")?;
    let shop = serving(world)?.1;
    let offer = bid(world, shop, piece)?;
    let terms = if shop.tab > 0 { ", towards your debt" } else { "" };
    words.confirm(|| format!("Sell the {} for {offer} gold{terms}?", gear::label(world, piece)))?;
    Ok(Trade::Sell(item, offer))
}

fn check_haggle(words: &mut Words) -> Result<Trade, Halt> {
    match serving(words.world)?.1.haggles_from {
        turn if turn > words.world.turn() => Err("The keeper will hear no more for now.".into()),
        _ => Ok(Trade::Haggle),
    }
}

/// The percent off that a check for Haggling wins, by its margin. A bad failure raises prices.
pub(super) fn discount(margin: i32) -> i32 {
    match margin {
        0.. => (5 + margin / 4).min(MAX_DISCOUNT),
        -40..0 => 0,
        _ => -10,
    }
}

/// Moves gold from the purse to the till, or if negative back. Nothing else in trade touches either.
fn hand_over<'a>(world: &'a mut Context, keeper: Id, amount: i32) -> Option<&'a mut Shop> {
    world.resource_mut::<Purse>().add(-amount);
    let shop = world.write::<Shop>(keeper)?;
    shop.till = shop.till.saturating_add(amount);
    Some(shop)
}

fn pay(world: &mut Context, keeper: Id, items: &[Id], tab: i32) {
    let costs = items.iter().filter_map(|id| gear::piece(world, *id)).map(cost);
    let total = costs.fold(tab, i32::saturating_add);
    if let Some(shop) = hand_over(world, keeper, total) {
        shop.strike_off(tab);
    }
    world.log(Notice::new("pay", "You pay {a} {n} gold.").of(keeper).amount(total));
    for &item in items {
        gear::change(world, item, |gear| gear.price = None);
        if world.place(item) == Some(Place::CarriedBy(Id::PLAYER)) {
            world.raise(Stow(item));
        }
    }
}

/// The keeper takes all the gold in reach, and lets a small debtor go once. Any other is a thief.
fn own_up(world: &mut Context, keeper: Id) {
    let Some(shop) = world.read::<Shop>(keeper) else { return };
    let heaps: Vec<_> = loose_gold(world, shop).map(|it| (it.id, it.gear.count)).collect();
    let (paid, mut left) = (purse(world).max(0), shop.tab);
    left -= paid;
    world.log(Notice::new("pay", "You pay {a} {n} gold.").of(keeper).amount(paid));
    let mut seized = 0;
    for (heap, coins) in heaps {
        let coins = coins.min(left);
        (seized, left) = (seized + coins, left - coins);
        gear::use_up(world, heap, coins);
    }
    if seized > 0 {
        let sentence = "{A} scoops {n} gold off the floor.";
        world.log(Notice::new("seize", sentence).of(keeper).amount(seized));
    }
    let Some(shop) = hand_over(world, keeper, paid) else { return };
    let (is_theft, is_first) = (is_too_much(shop, left), shop.credit.is_none());
    shop.till = shop.till.saturating_add(seized);
    shop.strike_off(paid + seized);
    if left == 0 {
        return;
    }
    shop.credit = Some(left);
    if is_theft {
        return keeping::rob(world, keeper);
    }
    let sentence = "{A} scowls. \"Go, then, and bring me the other {n}.\"";
    world.log(Notice::new("credit", sentence).of(keeper).amount(left));
    if is_first {
        world.raise(ShiftAlignment(UNPAID_DEBT));
    }
}

/// A debtor is paid only what is left once their debt is cleared.
fn sell(world: &mut Context, keeper: Id, item: Id, offer: i32) {
    let Some(shop) = world.write::<Shop>(keeper) else { return };
    let (cleared, discount) = (shop.strike_off(offer), shop.discount);
    hand_over(world, keeper, cleared - offer);
    prices::mark(world, item, discount);
    for (what, sentence, amount) in [
        ("set_off", "{A} takes {n} gold off your debt.", cleared),
        ("sell", "{A} pays you {n} gold.", offer - cleared),
    ] {
        if amount > 0 {
            world.log(Notice::new(what, sentence).of(keeper).amount(amount));
        }
    }
}

fn haggle(world: &mut Context, keeper: Id) {
    let modifier = 2 * (world.attribute(Attribute::Charisma) - 10);
    let discount = skills::margin(world, Skill::Haggling, modifier).map_or(0, discount);
    let again = world.turn() + HAGGLING_TURNS;
    if let Some(shop) = world.write::<Shop>(keeper) {
        (shop.discount, shop.haggles_from) = (discount, again);
    }
    let sentence = match discount {
        1.. => "{A} sighs, and takes {n} percent off.",
        0 => "{A} will not budge.",
        _ => "{A} takes offence, and puts {n} percent on.",
    };
    world.log(Notice::new("haggle", sentence).of(keeper).amount(discount.abs()));
    prices::mark_all(world, keeper);
}

fn trade(InMut(trade): InMut<Trade>, world: &mut Context) {
    let Some((keeper, _)) = visited(world) else { return world.cancel() };
    match trade {
        Trade::Pay(items, tab) => pay(world, keeper, items, *tab),
        Trade::OwnUp => own_up(world, keeper),
        &mut Trade::Sell(item, offer) => sell(world, keeper, item, offer),
        Trade::Haggle => haggle(world, keeper),
    }
}

fn bill(world: &World) -> Page {
    let world = &Context::of(world);
    let total = super::debt(world);
    if total == 0 {
        return Page::new("").line("You owe nothing.");
    }
    let row = |what: &str, amount: i32| format!("{what:<60.60} {amount:>10}");
    let mut page = Page::new("Your bill");
    for piece in unpaid(world) {
        let label = gear::label(world, piece);
        page.push(row(label.rsplit_once(" (costs").map_or(&label, |(name, _)| name), cost(piece)));
    }
    for (_, shop) in shops(world).filter(|(_, shop)| shop.tab > 0) {
        page.push(row(&format!("owed to the {}", world.content()[shop.kind].name), shop.tab));
    }
    page.line("").line(row("Total", total)).line(row("Your gold", purse(world)))
}

/// A step with a fight or a seizure in it is let off, since those move gold too.
fn gold_is_conserved(step: Step) -> Result<(), String> {
    let is_trade = |notice: &Notice| matches!(notice.what, "pay" | "sell");
    let Some(keeper) =
        step.events().of::<Notice>().find(|it| is_trade(it)).and_then(|it| it.subject)
    else {
        return Ok(());
    };
    let gold = |world: &Context| {
        Some(i64::from(world.read::<Shop>(keeper)?.till) + i64::from(purse(world)))
    };
    let is_calm = step.events().of::<Attacked>().next().is_none()
        && step.events().of::<Notice>().all(|it| it.what != "seize");
    match (gold(&Context::of(step.before())), gold(&Context::of(step.after()))) {
        (Some(before), Some(after)) if is_calm && before != after => {
            Err(format!("purse and till held {before}, and now hold {after}"))
        }
        _ => Ok(()),
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .command("pay", "", "Buy what you have picked up in a shop, and pay any debt.", check_pay)
        .command("settle", "[ITEM]", "Buy one of the items that you have picked up.", check_settle)
        .means(Means::Skill(Skill::Haggling), check_haggle)
        .question(topics::SALE, check_sale)
        .after(offer)
        .resolve(trade)
        .page("bill", "What you owe in shops.", bill)
        .step_invariant("trade neither makes nor loses gold", gold_is_conserved);
}
