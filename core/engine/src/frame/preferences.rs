//! How the player likes a game shown, for games that let them say.

/// Wishes for a frontend, which grants those that it can. They change no rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Preferences {
    /// Any key turns to the next page of messages.
    pub any_key_for_more: bool,
    /// The first key of a sequence is shown while the second is awaited.
    pub echo_keys: bool,
    /// Menus are drawn without colours.
    pub plain_menus: bool,
    /// Everything is drawn without colours.
    pub monochrome: bool,
    /// How many lines of old messages to keep, if not the frontend's usual number.
    pub history_lines: Option<u32>,
    /// Old messages are listed from the latest to the earliest.
    pub newest_first: bool,
    /// How the player's tile is marked.
    pub highlight: Highlight,
}

/// A way to mark the player's tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Highlight {
    /// The cursor rests on it.
    #[default]
    Cursor,
    /// Its colours are swapped.
    Inverse,
    /// It is not marked.
    None,
}
