//! Items: their kinds, their stacks, and carrying, wearing, using and identifying them.

mod belongings;
pub(crate) mod carrying;
mod identification;
mod identities;
pub(crate) mod inventory;
mod kinds;
mod stack;
mod stackable;
pub(crate) mod using;
mod wearing;

use grond_engine::prelude::*;

use crate::spelling::check_stats;
use crate::table::require;

pub use self::belongings::{Belonging, Belongings, Pack};
pub use self::carrying::{PickUp, PutDown, carried};
pub use self::identification::{Appearance, Identified, Looks, is_known, learn};
pub use self::identities::Identities;
pub use self::kinds::{ItemKey, ItemKind, ItemKinds, LooksKey, WeaponDice};
pub use self::stack::{SpawnItem, Stack, item_label};
pub use self::stackable::Stackable;
pub use self::using::{Usable, Use};
pub use self::wearing::{TakeOff, Wear};

/// Adds kinds of item, written as a table, to [`Rules`].
///
/// ```
/// use grond_core::dungeon::{ItemKey, ItemKinds, Looks, SpawnItem};
/// use grond_core::prelude::*;
///
/// const CONTENT: &str = r#"
/// [items.mail]
/// glyph = { symbol = "[", colour = "grey" }
/// slot = "body"
/// bonuses = { armour = 3 }
///
/// [items.healing]
/// name = "potion of healing"
/// glyph = { symbol = "!", colour = "red" }
/// looks = "potion"
/// effects = [{ heal = { amount = "4d6" } }]
///
/// [looks]
/// potion = [{ name = "murky potion", colour = "green" }, { name = "pink potion", colour = "red" }]
/// "#;
///
/// #[derive(serde::Deserialize)]
/// struct Content {
///     items: ItemKinds,
///     looks: Looks,
/// }
///
/// fn build(rules: &mut Rules) -> Result<(), BuildError> {
///     let Content { items, looks } = rules.table("content.toml", CONTENT)?;
///     rules.carrying().using_items().items(items).identification(looks);
///     rules.inventory_menu(&[('a', "use"), ('w', "wear"), ('r', "remove"), ('d', "drop")]);
///     Ok(())
/// }
///
/// fn leave_a_potion(world: &mut Context, pos: Pos) {
///     world.raise(SpawnItem::new(ItemKey::new("healing"), pos));
/// }
/// ```
pub trait ItemRules {
    /// Adds the kinds that [`SpawnItem`] makes, as a resource. Equal items join in a [`Stack`] when
    /// they are taken or dropped, and the scene gives their counts and descriptions. If any kind
    /// has a slot, it adds `wear ITEM` and `remove ITEM`.
    fn items(&mut self, kinds: ItemKinds) -> &mut Self;

    /// Deals the `looks` to the kinds of [item](Self::items) that name them, anew for each seed.
    /// The player learns a kind by using or wearing one, or from an `identify` effect.
    fn identification(&mut self, looks: Looks) -> &mut Self;
}

impl ItemRules for Rules {
    fn items(&mut self, kinds: ItemKinds) -> &mut Self {
        if self.world().contains_resource::<ItemKinds>() {
            return self.reject(BuildError::Twice { what: "piece", name: "items".to_owned() });
        }
        for (key, kind) in kinds.iter() {
            check_stats(self, kind.bonuses.keys());
            kind.shape.check(self, key);
            let advice = format!("the `breaks` of `{key}` is no percentage; use 0 to 100");
            require(self, kind.breaks <= Some(100), advice);
        }
        stack::add_stacks(self);
        wearing::add_wearing(self, &kinds);
        using::add_kinds(self, &kinds);
        self.answers(belongings::list).unsaved(kinds)
    }

    fn identification(&mut self, looks: Looks) -> &mut Self {
        match identification::add_identification(self, looks) {
            Ok(()) => self,
            Err(mistake) => self.reject(BuildError::Content(mistake)),
        }
    }
}
