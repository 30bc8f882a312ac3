//! The variables of the configuration file. ADOM manual, Appendix B.

use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use crate::macros::saved;
use crate::words::words;

/// The player's choices. They are state, since some decide what an action does.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(crate) allow_default_names: bool,
    pub(crate) auto_open_doors: bool,
    pub(crate) auto_lock_nearest: bool,
    /// The symbols of what is picked up unasked.
    pub(crate) auto_pickup: String,
    pub(crate) check_item_in_hand: bool,
    /// This, `name`, `race` and `sex` are empty if they are to be asked for.
    pub(crate) class: String,
    pub(crate) colored_menus: bool,
    pub(crate) colored_pc: bool,
    pub(crate) compact_kill_list: bool,
    pub(crate) display_key_code: bool,
    pub(crate) fast_missile_readying: bool,
    pub(crate) fast_more: bool,
    pub(crate) fated_gender: bool,
    pub(crate) low_hitpoint_warning: bool,
    pub(crate) message_buffer_size: i32,
    pub(crate) metric_measuring: bool,
    pub(crate) name: String,
    pub(crate) nice_stuff: bool,
    pub(crate) persistence: i32,
    pub(crate) quitters_allowed: bool,
    pub(crate) race: String,
    pub(crate) random_pc: bool,
    pub(crate) recovery: i32,
    pub(crate) reverse_message_order: bool,
    pub(crate) sex: String,
    pub(crate) short_log_format: String,
    pub(crate) sorted_skills: bool,
    pub(crate) starvation_warning: bool,
    pub(crate) uncursed_string: String,
    pub(crate) verbose_level_messages: bool,
    pub(crate) verbose_log_format: String,
    pub(crate) walk_carefully: bool,
}

impl Default for Options {
    /// The manual's defaults, and ours where it gives none.
    fn default() -> Self {
        Self {
            allow_default_names: false,
            auto_open_doors: true,
            auto_lock_nearest: true,
            auto_pickup: "$".to_owned(),
            check_item_in_hand: true,
            class: String::new(),
            colored_menus: true,
            colored_pc: true,
            compact_kill_list: false,
            display_key_code: true,
            fast_missile_readying: false,
            fast_more: false,
            fated_gender: false,
            low_hitpoint_warning: true,
            message_buffer_size: 500,
            metric_measuring: false,
            name: String::new(),
            nice_stuff: true,
            persistence: 50,
            quitters_allowed: false,
            race: String::new(),
            random_pc: false,
            recovery: 50,
            reverse_message_order: true,
            sex: String::new(),
            short_log_format: "dbim".to_owned(),
            sorted_skills: true,
            starvation_warning: true,
            uncursed_string: "uncursed".to_owned(),
            verbose_level_messages: false,
            verbose_log_format: "sdbwcleimka".to_owned(),
            walk_carefully: true,
        }
    }
}

words! {
    /// How the player's tile is marked. The `highlight` command changes it.
    #[derive(Resource, Default)]
    Marking {
        #[default]
        Cursor = "cursor",
        Inverse = "inverse",
        Nothing = "nothing",
    }
}

saved!(Options = "options", Marking = "marking");
