//! What nearly every roguelike needs, in pieces. A world takes the ones that it wants.
//!
//! | Piece | Gives | Keys |
//! |---|---|---|
//! | [`DungeonRules::walking`] | `move`, which attacks whoever is in the way | arrows, `hjklyubn` |
//! | [`DungeonRules::resting`] | `rest` | `.` |
//! | [`DungeonRules::stairs`] | `up` and `down`, which raise [`Travel`] | `<` `>` |
//! | [`DungeonRules::lasting_levels`] | [`Levels`], which are as the player left them | |
//! | [`DungeonRules::hunting`] | a mind for each [`Hunter`], which chases and flees | |
//! | [`DungeonRules::clearing_the_dead`] | no bodies left behind | |
//! | [`DungeonRules::field_of_view`] | [`Sight`] and [`MapMemory`], and frames that keep secrets | |
//! | [`DungeonRules::carrying`] | `take` and `drop` | `g` `,` |
//! | [`DungeonRules::using_items`] | `use`, for what is [`Usable`] | |
//! | [`DungeonRules::inventory_menu`] | `inventory` | `i`, and those it is given |
//! | [`ItemRules::items`] | kinds of item from a table, stacks, charges, `wear` and `remove` | |
//! | [`ItemRules::identification`] | items that are unknown until they are tried | |
//! | [`EffectRules::effect`] | a kind of [`Effect`] of your own | |
//! | [`DialogueRules::command`] | a verb that asks for what it was not told, such as a target | |
//! | [`GroundRules`] | doors, traps, `search`, light, and tiles of your own | `c` `s` |
//! | [`MindRules`] | kinds of monster from a table, with powers, factions and packs, and minds of your own | |
//! | [`ComfortRules`] | `explore`, `travel` and `sleep`, and an [`Errand`] of your own | `x` `X` `Z` |
//! | [`GrowthRules`] | hunger, spawn tables, levels of experience, gold and a vendor | |
//!
//! Every game can raise [`Enter`] for a new level, [`Apply`] for an [`Effect`], and [`Launch`] to aim one.
//! `docs/tutorial.md` builds a small game from these, and `docs/delve.md` one that uses them all.
//!
//! ```
//! use grond_core::dungeon::{Enter, Hunter};
//! use grond_core::prelude::*;
//!
//! struct Corridor;
//!
//! impl Plugin for Corridor {
//!     fn name(&self) -> &'static str { "corridor" }
//!     fn role(&self) -> Role { Role::World }
//!     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
//!         rules.walking().hunting().field_of_view(3).resolve(begin);
//!         rules.draw(0, |world, scene| scene.show_level(world, Glyph::from));
//!         Ok(())
//!     }
//! }
//!
//! fn begin(_: InMut<Begin>, world: &mut Context) -> Result {
//!     let look = |key, symbol| Look::new(key, Glyph::new(symbol, Colour::Plain));
//!     world.raise(Spawn::player((Actor::new(Attitude::Friendly), look("player", '@'))));
//!     world.raise(Enter::new(1, "<.......".parse()?));
//!     let rat = (Actor::new(Attitude::Hostile), Hunter::new(), look("rat", 'r'));
//!     world.raise(Spawn::new(Pos::new(5, 0), rat));
//!     Ok(())
//! }
//! # struct Truce;
//! # impl Plugin for Truce {
//! #     fn name(&self) -> &'static str { "truce" }
//! #     fn role(&self) -> Role { Role::Combat }
//! #     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
//! #         rules.resolve(|_: InMut<Attack>| {});
//! #         Ok(())
//! #     }
//! # }
//!
//! let mut game = Game::builder().add_plugins((Corridor, Truce)).build()?;
//! assert_eq!(game.view().scene().rows().unwrap(), ["@...    "]);
//! game.act_text("move e")?;
//! assert_eq!(game.view().scene().rows().unwrap(), ["<@..r   "]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aiming;
mod bonuses;
mod comfort;
mod dead;
mod dialogue;
mod drawing;
mod effects;
mod experience;
mod explorer;
mod furnishing;
mod ground;
mod growth;
mod hunger;
mod items;
mod keys;
mod levels;
mod memory;
mod minds;
mod once;
mod perception;
mod routes;
mod rules;
mod sight;
mod spawning;
mod spelling;
mod table;
mod trade;
mod trails;
mod walking;
mod ways;

pub use aiming::{Course, Projectile, Reach, Shape, Toward};
pub use bonuses::set_bonuses;
pub use comfort::{ComfortRules, Errand, ErrandHooks};
pub use dialogue::{
    DialogueRules, Halt, Operand, Preview, Targeting, Then, Wording, Words, ask, menu_keys,
    seen_actor_at, seen_actors, then,
};
pub use drawing::ShowLevel;
pub use effects::{
    Affected, Applicable, Apply, CONFUSED, Confuse, Effect, EffectRules, Identify, Landing, Launch,
    MonsterKey, OwnEffect, Stumble, Summon, Teleport, detect_items, forget_map, is_hindered,
    reveal_map, room_near, stray, summon_near,
};
pub use experience::{
    Advance, Advancement, Choices, Earn, Experience, ExperienceGained, LevelGained, OfferChoice,
    WORTH, player_level,
};
pub use explorer::{Explorer, secret_door_odds};
pub use furnishing::{
    Furnish, bare_spot, is_in_the_open, level_dice, neighbours, pick_weighted, stairs_join_without,
};
use grond_engine::prelude::*;
pub use ground::{
    CloseDoor, Door, DoorHooks, Doors, Found, GroundRules, LIGHT, Lighting, OpenDoor, OwnTiles,
    Reveal, Search, Secret, Sprung, TileKind, Trap, TrapKind, Traps, can_open, dismantle_trap,
    door_at, doorways, evade_trap, feel_tile, force_door, is_known_hazard, is_known_locked,
    is_obstructed, known_trap, learn_lock, reveal, secret_at, set_door, set_trap, shut_door,
    spring_trap,
};
pub use growth::GrowthRules;
pub use hunger::{Feed, Hunger, HungerChanged, HungerState, Stomach};
pub use items::{
    Appearance, Belonging, Belongings, Identified, Identities, ItemKey, ItemKind, ItemKinds,
    ItemRules, Looks, LooksKey, Pack, PickUp, PutDown, SpawnItem, Stack, Stackable, TakeOff,
    Usable, Use, WeaponDice, Wear, carried, is_known, item_label, learn,
};
pub use levels::{Enter, LevelEntered, Levels, Spots, Travel};
pub use memory::MapMemory;
pub use minds::{
    Hunter, Mind, MindRules, MonsterKind, MonsterKinds, OfKind, Power, Quarry, Walker, aim_at,
    announce, bring_followers, change_places, enemies_near, gather_followers, nearest_foe,
};
pub use routes::{Goal, Route};
pub use rules::DungeonRules;
pub use sight::Sight;
pub use spawning::SpawnTable;
pub use table::Depths;
pub use trade::{Purse, SpawnGold, Trader, Vendor};
pub use trails::{Trails, step_away, step_toward};
pub use ways::step_to_nearest;

fn player_pos(space: Space) -> Result<Pos, Refusal> {
    space.pos(Id::PLAYER).ok_or(Refusal::new("You are not in the dungeon."))
}

/// Lets `symbol` play `verb`, as a key and as a typed word.
fn shortcut(rules: &mut Rules, symbol: char, verb: &str) {
    keys::usual_key(rules, symbol, Action::new(verb));
    rules.alias(&symbol.to_string(), Action::new(verb));
}
