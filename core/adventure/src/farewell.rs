//! The words at the way home, where a trigger has changed them.

use crate::prelude::*;

/// What a game asks and tells in place of its own words, as the player leaves an adventure.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Farewell {
    pub(crate) question: Option<String>,
    pub(crate) message: Option<String>,
}

impl Saved for Farewell {
    const NAME: &'static str = "core.farewell";
}

impl Farewell {
    /// The question of whether to leave.
    pub fn question(world: &World) -> Option<&str> {
        world.get_resource::<Self>()?.question.as_deref()
    }

    /// Tells that the player leaves: in a trigger's words, or else in the game's `usual` ones.
    pub fn tell(world: &mut Context, usual: &'static str) {
        match world.get_resource::<Self>().and_then(|it| it.message.clone()) {
            Some(words) => _ = world.log(Told::new(words)),
            None => _ = world.log(Notice::new("home", usual)),
        }
    }
}
