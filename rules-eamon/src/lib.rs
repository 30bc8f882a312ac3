//! Eamon, by Donald Brown, under the rules of Frank Black's Eamon Deluxe, as plug-ins for Grond.

pub mod adventure;
mod character;

pub use character::{Armour, Arms, Character, Departed, Kept, Standing, attachments};
