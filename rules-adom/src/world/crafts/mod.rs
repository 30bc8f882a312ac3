//! The skills that make, mend and judge things.

use grond_core::prelude::*;

use crate::stage::intents;

/// The player has read a recipe.
pub(crate) struct LearnRecipe;

intents!(notices: LearnRecipe);

pub(crate) fn install(_: &mut Rules) {}
