//! The keymap and the configuration.
