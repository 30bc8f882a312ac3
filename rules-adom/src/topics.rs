//! The topics of the questions that the bot answers, so that it and the rules spell them alike.

/// The kit's question before an attack on someone peaceful.
pub(crate) const ATTACK: &str = "attack";
pub(crate) const ENCOUNTER: &str = "encounter";
pub(crate) const GATE: &str = "gate";
pub(crate) const HAND_OVER: &str = "hand_over";
pub(crate) const IDENTIFY: &str = "identify";
pub(crate) const INCREASE: &str = "increase";
pub(crate) const LOCKED_DOOR: &str = "locked-door";
pub(crate) const READY: &str = "ready";
pub(crate) const RECHARGE: &str = "recharge";
pub(crate) const REPAIR: &str = "repair";
pub(crate) const SALE: &str = "sale";
pub(crate) const TRAIN: &str = "train";
pub(crate) const TRAPPED_DOOR: &str = "trapped-door";
pub(crate) const WADE: &str = "wade";
