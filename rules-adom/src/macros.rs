//! Macros that implement the core's traits for many types at once.

/// Gives each type its name in saves, after `adom.`.
macro_rules! saved {
    ($($kind:ty = $name:literal),+ $(,)?) => {$(
        impl grond_core::persistence::Saved for $kind {
            const NAME: &'static str = concat!("adom.", $name);
        }
    )+};
}

/// Makes intents of types. Those after `notices:` need no resolver: they only announce, or belong
/// to a plug-in that may be absent.
macro_rules! intents {
    (notices: $($kind:ty),+ $(,)?) => {$(
        impl grond_core::intents::Intent for $kind {
            const IS_NOTICE: bool = true;
        }
    )+};
    ($($kind:ty),+ $(,)?) => {$(
        impl grond_core::intents::Intent for $kind {}
    )+};
}

pub(crate) use {intents, saved};
