//! Gold, and a vendor who buys and sells for it.

use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::dialogue::{DialogueRules, Halt, Then, Words, ask, then};
use crate::furnishing::{
    Furnish, bare_spot, is_in_the_open, level_dice, neighbours, pick_weighted,
};
use crate::items::{ItemKey, ItemKinds, PickUp, SpawnItem, Stack, Stackable, is_known, item_label};
use crate::once::is_new;
use crate::table::{Depths, percent, require, usual_weight};

const QUESTION: &str = "trade";
/// The most draws for one vendor's stock.
const MOST: i32 = 50;

/// The player's gold pieces.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purse(pub i32);

impl Purse {
    /// Adds coins, or if negative takes them away.
    pub const fn add(&mut self, coins: i32) {
        self.0 = self.0.saturating_add(coins);
    }

    /// Checks that it holds enough for a purchase.
    ///
    /// # Errors
    ///
    /// If it does not. The refusal gives both amounts.
    pub fn afford(self, cost: i32) -> Result<(), Refusal> {
        match self.0 {
            coins if cost <= coins => Ok(()),
            coins => Err(Refusal::new(format!("That costs {cost} gold, and you have {coins}."))),
        }
    }
}

/// A heap of gold. It goes into the [`Purse`] when the player steps on it or takes it.
#[derive(Component, Clone, Copy, Debug, Serialize, Deserialize)]
struct Gold(i32);

/// An actor who sells the [`Stack`]s that it carries, in a game with a
/// [vendor](crate::GrowthRules::vendor).
#[derive(Component, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Trader;

impl Saved for Purse {
    const NAME: &'static str = "core.purse";
}
impl Saved for Gold {
    const NAME: &'static str = "core.gold";
}
impl Saved for Trader {
    const NAME: &'static str = "core.trader";
}

pub(crate) fn add_gold(rules: &mut Rules) {
    if !is_new::<Gold>(rules) {
        return;
    }
    rules.resource::<Purse>().component::<Gold>().after(step_on_gold);
    rules.resolve(spawn_gold).before(|take: InMut<PickUp>, world: &mut Context| {
        if take.actor == Id::PLAYER && pocket(world, take.item) {
            world.cancel();
        }
    });
    rules.annotate(10, |world, scene| {
        scene.status.push(Field::number("gold", "Gold", world.resource::<Purse>().0));
    });
}

/// Leaves a heap of coins on a tile, if that is any. [`gold`](crate::GrowthRules::gold) resolves it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SpawnGold {
    /// Where.
    pub pos: Pos,
    /// How many.
    pub coins: i32,
}

impl SpawnGold {
    /// The leaving of so many coins.
    pub const fn new(pos: Pos, coins: i32) -> Self {
        Self { pos, coins }
    }
}

impl Intent for SpawnGold {
    const RESOLVED_BY: Option<&str> = Some("gold");
}

fn spawn_gold(InMut(&mut SpawnGold { pos, coins }): InMut<SpawnGold>, world: &mut Context) {
    if coins > 0 {
        let look = Look::new("gold", Glyph::new('$', Colour::LightYellow));
        world.make(pos, (Item, Gold(coins), Name::common("gold"), look));
    }
}

/// Says whether the thing was gold.
fn pocket(world: &mut Context, thing: Id) -> bool {
    let Some(&Gold(coins)) = world.read(thing) else { return false };
    world.resource_mut::<Purse>().add(coins);
    world.log(Notice::new("take_gold", "You pick up {n} gold.").amount(coins));
    world.raise(Remove::new(thing));
    true
}

fn step_on_gold(InMut(step): InMut<Move>, world: &mut Context) {
    if let Some(pos) = step.to.pos().filter(|_| step.thing == Id::PLAYER) {
        let lying: Vec<_> = world.items_at(pos).collect();
        lying.into_iter().for_each(|thing| _ = pocket(world, thing));
    }
}

/// A game's vendor, as a table has it. An item costs its kind's `price`, in proportion to its
/// charges if it has any. An unknown one costs the mean price of the kinds that share its `looks`.
///
/// | Key | Default | |
/// |---|---|---|
/// | `name`, `glyph` | `vendor`, a yellow `@` | what it is called, and how it is drawn |
/// | `depths` | all | the [`Depths`] that may have one |
/// | `chance` | 100 | the percentage of those that do |
/// | `pays` | 50 | the percentage of an item's price that it gives for one. At 0 it does not buy |
/// | `count` | | dice: how many wares are drawn for its stock, up to 50 |
/// | `wares` | | rows with an `item`, and a `weight` and `depths` as in a [spawn table](crate::SpawnTable) |
#[derive(Resource, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vendor {
    name: Option<String>,
    glyph: Option<Glyph>,
    #[serde(default)]
    depths: Depths,
    #[serde(default = "always", deserialize_with = "percent")]
    chance: i32,
    #[serde(default = "half", deserialize_with = "percent")]
    pays: i32,
    count: Dice,
    wares: Vec<Ware>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Ware {
    item: ItemKey,
    #[serde(default = "usual_weight")]
    weight: u16,
    #[serde(default)]
    depths: Depths,
}

const fn always() -> i32 {
    100
}

const fn half() -> i32 {
    50
}

pub(crate) fn add_vendor(rules: &mut Rules, vendor: Vendor) {
    let kinds = rules.world().get_resource::<ItemKinds>().cloned();
    require(rules, kinds.is_some(), "`vendor` needs kinds of item; call `items` before it");
    for &Ware { item, .. } in &vendor.wares {
        let is_priced = kinds.as_ref().and_then(|all| all.get(item)).is_some_and(|it| it.price > 0);
        require(rules, is_priced, format!("the vendor sells `{item}`; give that item a `price`"));
    }
    add_gold(rules);
    rules
        .unsaved(vendor)
        .component::<Trader>()
        .command("buy", "[ITEM]", "Buy an item from the vendor beside you.", buy)
        .command("sell", "[ITEM]", "Sell an item to the vendor beside you.", sell)
        .question(QUESTION, trade)
        .before(greet)
        .handler(Phase::After, 5, set_up_shop);
}

fn set_up_shop(_: InMut<Furnish>, world: &mut Context) {
    let (dice, depth) = (&mut level_dice(world, "core.vendor"), world.resource::<Level>().depth());
    let Vendor { name, glyph, depths, chance, count, wares, .. } =
        world.resource::<Vendor>().clone();
    if !depths.contains(depth) || !dice.percent(chance) {
        return;
    }
    // It never moves, so it must not stand in a passage.
    let Some(pos) = bare_spot(world, dice, |pos| is_in_the_open(world, pos)) else { return };
    let name = name.as_deref().unwrap_or("vendor");
    let look = Look::new(name, glyph.unwrap_or(Glyph::new('@', Colour::LightYellow)));
    let body = (Trader, Actor::new(Attitude::Neutral), Stats::default());
    let trader = world.make(pos, (body, Name::common(name), look));
    let weight = |ware: &Ware| if ware.depths.contains(depth) { ware.weight } else { 0 };
    for _ in 0..count.roll(dice).min(MOST) {
        if let Some(nth) = pick_weighted(dice, wares.iter().map(weight)) {
            world.raise(SpawnItem::new(wares[nth].item, Place::CarriedBy(trader)));
        }
    }
}

fn is_trading(world: &Context, actor: Id) -> bool {
    world.read::<Trader>(actor).is_some()
        && world.is_alive(actor)
        && world.attitude(actor) != Some(Attitude::Hostile)
}

fn trader_beside(world: &Context) -> Result<Id, &'static str> {
    let around = world.pos(Id::PLAYER).into_iter().flat_map(neighbours);
    let mut actors = around.filter_map(|pos| world.actor_at(pos));
    actors.find(|actor| is_trading(world, *actor)).ok_or("Nobody beside you will trade.")
}

/// Walking into a vendor opens its shop.
fn greet(InMut(attack): InMut<Attack>, world: &mut Context) {
    if attack.actor == Id::PLAYER && trader_beside(world) == Ok(attack.target) {
        world.cancel();
        world.charge(0);
        ask(world, QUESTION, ());
    }
}

fn trade(words: &mut Words) -> Result<Then, Halt> {
    let buys = words.world.resource::<Vendor>().pays > 0;
    if buys && words.choose("Buy or sell?", [(false, "buy"), (true, "sell")])? {
        return sell(words);
    }
    buy(words)
}

/// What one of a stack costs. An unknown item costs the mean of the kinds that it may be, so that its
/// price tells nothing. One with charges costs by how many it has, against the mean of a new one's.
fn price(world: &Context, item: Id) -> i32 {
    let Some((stack, kind)) = Stack::of(world, item) else { return 0 };
    let price = match (is_known(world, stack.kind), stack.charges.zip(kind.charges)) {
        (false, _) => {
            let all = world.resource::<ItemKinds>().iter().map(|(_, other)| other);
            let alike = all.filter(|other| other.looks == kind.looks && other.price > 0);
            let sum: i64 = alike.clone().map(|other| i64::from(other.price)).sum();
            sum / alike.count().max(1) as i64
        }
        (true, Some((left, dice))) => {
            let usual = dice.min().midpoint(dice.max()).max(1);
            i64::from(kind.price) * i64::from(left.max(0)) / i64::from(usual)
        }
        (true, None) => kind.price.into(),
    };
    price.try_into().unwrap_or(i32::MAX)
}

/// One of the items that `owner` carries, with what `worth` gives for it, which is more than 0.
fn pick(
    words: &mut Words,
    (question, otherwise): (&str, &'static str),
    owner: Id,
    worth: impl Fn(Id) -> i32,
) -> Result<(Id, i32), Halt> {
    let world = words.world;
    let among = world.items_at(Place::CarriedBy(owner)).filter(|item| worth(*item) > 0);
    let question = format!("{question} You have {} gold.", world.resource::<Purse>().0);
    let label = |item| format!("{}: {} gold", item_label(world, item), worth(item));
    let item = words.pick_thing(&question, otherwise, among, label)?;
    Ok((item, worth(item)))
}

fn buy(words: &mut Words) -> Result<Then, Halt> {
    let (world, wording) = (words.world, ("Buy what?", "There is nothing left to buy."));
    let (item, cost) = pick(words, wording, trader_beside(world)?, |item| price(world, item))?;
    world.resource::<Purse>().afford(cost)?;
    then(move |world| {
        world.log(Notice::new("buy", "You buy {a} for {n} gold.").of(item).amount(cost));
        world.resource_mut::<Purse>().add(-cost);
        hand_one(world, item, Id::PLAYER);
    })
}

fn sell(words: &mut Words) -> Result<Then, Halt> {
    let (world, wording) = (words.world, ("Sell what?", "You carry nothing that would sell."));
    let (trader, pays) = (trader_beside(world)?, i64::from(world.resource::<Vendor>().pays));
    let offer = |item| (i64::from(price(world, item)) * pays / 100) as i32;
    let (item, offer) = pick(words, wording, Id::PLAYER, offer)?;
    then(move |world| {
        world.log(Notice::new("sell", "You sell {a} for {n} gold.").of(item).amount(offer));
        world.resource_mut::<Purse>().add(offer);
        hand_one(world, item, trader);
    })
}

fn hand_one(world: &mut Context, item: Id, to: Id) {
    let one = Stack::split(world, item, 1);
    Stack::merge(world, one, Place::CarriedBy(to));
}
