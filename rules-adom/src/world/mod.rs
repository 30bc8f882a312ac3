//! ADOM's world: the character, the land, its monsters and items, and the commands.

pub(crate) mod body;
mod bot;
pub(crate) mod commands;
pub(crate) mod crafts;
pub(crate) mod creation;
pub(crate) mod dungeon;
pub(crate) mod gods;
pub(crate) mod items;
pub(crate) mod monsters;
pub(crate) mod places;
pub(crate) mod screen;
pub(crate) mod shops;
pub(crate) mod story;

use grond_core::prelude::*;
use grond_core::turns::TurnOrder;

/// How far the player sees before their Perception is known.
const SIGHT: i32 = 5;

/// ADOM's world. It needs a combat plug-in and a magic plug-in.
///
/// Its own settings are `race`, `class`, `sex`, `sign`, and `start`, which is `wilderness` or
/// `dungeon`.
#[derive(Clone, Copy, Debug, Default)]
pub struct AdomWorld;

impl Plugin for AdomWorld {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn title(&self) -> &'static str {
        "Ancient Domains of Mystery"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn version(&self) -> u32 {
        3
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        crate::install_shared(rules)?;
        rules.turn_order(TurnOrder::Energy).field_of_view(SIGHT).lasting_levels();
        crate::gear::install_lore(rules);
        creation::install(rules)?;
        places::install(rules)?;
        body::install(rules);
        dungeon::install(rules);
        monsters::install(rules);
        items::install(rules);
        crafts::install(rules);
        gods::install(rules);
        shops::install(rules);
        story::install(rules);
        crate::magic::necromancy::install(rules);
        bot::install(rules);
        screen::install(rules);
        commands::install(rules)
    }
}
