//! The pieces by which a game grows harder and its player stronger, as methods of `Rules`.

use std::sync::Arc;

use grond_engine::prelude::*;

use crate::experience::{self, Advancement};
use crate::hunger::{self, Hunger};
use crate::spawning::{self, SpawnTable};
use crate::trade::{self, Vendor};

/// Adds hunger, spawn tables, levels of experience and trade to [`Rules`]. Each works alone, and
/// takes its numbers from a table.
///
/// ```
/// use grond_core::dungeon::{Advancement, Hunger, ItemKinds, SpawnTable, Vendor};
/// use grond_core::prelude::*;
///
/// #[derive(serde::Deserialize)]
/// struct Content {
///     items: ItemKinds,
///     hunger: Hunger,
///     spawn: Vec<SpawnTable>,
///     levels: Advancement,
///     vendor: Vendor,
/// }
///
/// const CONTENT: &str = r#"
/// hunger = { full = 900, states = [{ below = 150, says = "You are hungry." }] }
/// spawn = [{ count = "2d3", rows = [{ item = "bread" }, { gold = "3d6", depths = [2] }] }]
/// vendor = { count = "3", wares = [{ item = "bread" }] }
///
/// [items.bread]
/// glyph = { symbol = "%", colour = "yellow" }
/// effects = [{ feed = { amount = "400" } }]
/// price = 12
///
/// [levels]
/// needed = [20, 60, 140]
/// effects = [{ grow = { amount = "1d6" } }]
/// perks = [{ name = "brawn", stats = { strength = 2 } }, { name = "haste", stats = { speed = 10 } }]
/// "#;
///
/// fn build(rules: &mut Rules) -> Result<(), BuildError> {
///     let it: Content = rules.table("content.toml", CONTENT)?;
///     rules.items(it.items).hunger(it.hunger).spawn_tables(it.spawn);
///     rules.experience(it.levels).vendor(it.vendor);
///     Ok(())
/// }
/// # grond_core::document::Source::new("content.toml", CONTENT).deserialize::<Content>().unwrap();
/// ```
pub trait GrowthRules {
    /// Gives the player a full [`Stomach`](crate::Stomach), which each turn empties, and shows it
    /// as `Food`. An item with a `feed` effect is food.
    fn hunger(&mut self, hunger: Hunger) -> &mut Self;

    /// As [`hunger`](Self::hunger), for a game that fills the stomach and shows it itself.
    fn digestion(&mut self, hunger: Hunger) -> &mut Self;

    /// Draws from each table for a new level, on [`Furnish`](crate::Furnish). A monster is made by
    /// whatever resolves [`Summon`](crate::Summon).
    fn spawn_tables(&mut self, tables: Vec<SpawnTable>) -> &mut Self;

    /// Gives [`Experience`](crate::Experience) for kills, and levels for that, with a choice of
    /// perks at each. It shows `XP` and `Level`, and adds the page `experience`. The player must
    /// have [`Stats`].
    fn experience(&mut self, table: Advancement) -> &mut Self;

    /// As [`experience`](Self::experience), for a game that handles [`Advance`](crate::Advance)
    /// itself. `needed` gives the points at which a level is reached, if there is such a level, and
    /// `worth` those for killing an actor.
    fn experience_with(
        &mut self,
        needed: impl Fn(&Context, i32) -> Option<i32> + Send + Sync + 'static,
        worth: fn(&Context, Id) -> i32,
    ) -> &mut Self;

    /// Opens the dialogue `question` on the player's turn, while they have [`Choices`](crate::Choices).
    /// Its answer takes one off. They wait until `is_any` finds something to choose.
    fn choices(&mut self, question: &'static str, is_any: fn(&Context) -> bool) -> &mut Self;

    /// Gives the player a [`Purse`](crate::Purse), shown as `Gold`, into which go the
    /// [heaps](crate::SpawnGold) that they step on. A vendor, or gold in a spawn table, adds this.
    fn gold(&mut self) -> &mut Self;

    /// Puts a vendor on new levels, and adds `buy` and `sell`. Walking into it opens its shop.
    /// [`items`](crate::ItemRules::items) must be added first.
    fn vendor(&mut self, vendor: Vendor) -> &mut Self;
}

impl GrowthRules for Rules {
    fn hunger(&mut self, hunger: Hunger) -> &mut Self {
        hunger::add_hunger(self, hunger);
        self
    }

    fn digestion(&mut self, hunger: Hunger) -> &mut Self {
        hunger::add_digestion(self, hunger);
        self
    }

    fn spawn_tables(&mut self, tables: Vec<SpawnTable>) -> &mut Self {
        spawning::add_spawn_tables(self, tables);
        self
    }

    fn experience(&mut self, table: Advancement) -> &mut Self {
        experience::add_advancement(self, table);
        self
    }

    fn experience_with(
        &mut self,
        needed: impl Fn(&Context, i32) -> Option<i32> + Send + Sync + 'static,
        worth: fn(&Context, Id) -> i32,
    ) -> &mut Self {
        experience::add_levels(self, Arc::new(needed), worth);
        self
    }

    fn choices(&mut self, question: &'static str, is_any: fn(&Context) -> bool) -> &mut Self {
        experience::add_choices(self, question, is_any);
        self
    }

    fn gold(&mut self) -> &mut Self {
        trade::add_gold(self);
        self
    }

    fn vendor(&mut self, vendor: Vendor) -> &mut Self {
        trade::add_vendor(self, vendor);
        self
    }
}
