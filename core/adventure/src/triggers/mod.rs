//! Triggers: `when` / `if` / `do` scripts that an adventure's author writes in place of code.
//!
//! A game says what its authors may write in a [`Dialect`]: the hooks that a trigger can wait
//! for, the facts that it can test and the effects that it can have. A [`ScriptReader`] checks
//! a [`Script`] against it. In play, [`Rules::watch`](grond_engine::game::Rules::watch) ties each
//! hook to an intent.
//!
//! A script has no open-ended loops, and runs as intents do, under their budget. So triggers that keep
//! setting each other off end in a [`Fault`](grond_engine::errors::Fault).

mod dialect;
mod evaluate;
mod event;
pub(crate) mod exits;
mod label;
mod mentions;
mod names;
mod reader;
mod region;
pub(crate) mod run;
pub(crate) mod script;
mod select;
mod standard;
mod trace;

pub use dialect::{Dialect, Hook, Phrase, TYPE, TYPE_FACT};
pub use evaluate::Args;
pub use event::{Subject, TriggerEvent};
pub(crate) use label::Label;
pub use names::{Names, Sort};
pub use reader::ScriptReader;
pub(crate) use region::Region;
pub use run::{Occur, ScriptRules, Variables};
pub use script::{NewVerb, Script};
pub use standard::{Sway, hooks};
pub(crate) use trace::Tracing;
