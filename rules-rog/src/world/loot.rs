//! Gold and potatoes, which the player takes by stepping on them.
//!
//! The manual names both, and gives no figures for either.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::creature::ASPECTS;

const DICE: Key = Key::new("rog.potato");
/// The percentage of potatoes that are good.
const GOOD_POTATOES: i32 = 60;

/// Something on the floor. A potato is neither good nor bad until it is eaten.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Loot {
    Gold(i32),
    Potato,
}

impl Loot {
    pub(super) fn bundle(self) -> impl Bundle {
        let (name, glyph) = match self {
            Self::Gold(_) => ("gold", Glyph::new('$', Colour::LightYellow)),
            Self::Potato => ("potato", Glyph::new('!', Colour::LightGreen)),
        };
        (self, Item, Name::common(name), Look::new(name, glyph))
    }
}

/// The player's gold.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Purse(pub(super) i64);

impl Saved for Loot {
    const NAME: &'static str = "rog.loot";
}
impl Saved for Purse {
    const NAME: &'static str = "rog.purse";
}

/// A level's loot: 1d6 piles, each of 10 × 1d(depth) gold, and 1d3 potatoes.
pub(super) fn scatter(depth: i32, dice: &mut Stream) -> Vec<Loot> {
    let (piles, potatoes) = (dice.die(6), dice.die(3));
    (0..piles + potatoes)
        .map(|n| if n < piles { Loot::Gold(10 * dice.die(depth)) } else { Loot::Potato })
        .collect()
}

/// The player picked up gold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GoldFound {
    /// How much.
    pub amount: i32,
}

impl Event for GoldFound {
    const KIND: &'static str = "gold";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("You find {} gold!", self.amount))
    }
}

/// The player ate a potato.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PotatoEaten {
    /// The stat that it worked on: `body`, `mind` or `soul`.
    pub stat: &'static str,
    /// Whether it was a good one.
    pub good: bool,
    /// The points gained for good, or lost until they grow back.
    pub amount: i32,
}

impl Event for PotatoEaten {
    const KIND: &'static str = "potato";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let Self { stat, good, amount } = self;
        Some(match good {
            true => format!("A fine potato! Your {stat} grows by {amount}."),
            false => {
                format!(
                    "A rotten potato! Your {stat} takes {amount} damage, and its maximum falls by 1."
                )
            }
        })
    }
}

fn pick_up(InMut(step): InMut<Move>, world: &mut Context) {
    if step.thing != Id::PLAYER {
        return;
    }
    let items: SmallVec<[Id; 4]> = world.space().items_at(step.to).collect();
    for item in items {
        let Some(&loot) = world.read(item) else { continue };
        world.raise(Remove::new(item));
        match loot {
            Loot::Gold(amount) => {
                let mut purse = world.resource_mut::<Purse>();
                purse.0 = purse.0.saturating_add(amount.into());
                world.log(GoldFound { amount });
            }
            Loot::Potato => eat_potato(world),
        }
    }
}

/// A good one adds 1d3 to one stat's maximum. A bad one does 1d6 to it, and takes 1 off the maximum.
fn eat_potato(world: &mut Context) {
    let dice = world.dice(DICE);
    let aspect = &ASPECTS[dice.below(3) as usize];
    let good = dice.percent(GOOD_POTATOES);
    let amount = dice.die(if good { 3 } else { 6 });
    if !good {
        world.raise(Damage::new(Id::PLAYER, aspect.pool, amount).because("rotten potato"));
    }
    world.raise(Grow::new(Id::PLAYER, aspect.pool, if good { amount } else { -1 }));
    world.log(PotatoEaten { stat: aspect.key, good, amount });
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<GoldFound>().event::<PotatoEaten>();
    rules.component::<Loot>().resource::<Purse>().after(pick_up);
}
