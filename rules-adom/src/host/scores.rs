//! The high scores.

use std::fmt;

use grond_core::files::{Home, Scoreboard};
use grond_core::session::{HostContext, HostError};

use crate::prelude::*;
use crate::world::screen;

/// How far a character has come. It is in words, so that it needs no tables to be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Score {
    points: i64,
    name: String,
    /// Such as `troll healer`.
    calling: String,
    level: i32,
    turns: u64,
    seed: u64,
    /// Such as `killed by a rat (Terinyo)`.
    fate: String,
}

saved!(Score = "score");

impl Score {
    pub(super) fn of(game: &Game) -> Self {
        let (world, scene) = (game.world(), game.view().scene());
        let (deed, place) = screen::fate(&Context::of(world));
        let has_won = game.outcome() == Some(Outcome::Won);
        Self {
            points: screen::score(&Context::of(world), &scene),
            name: scene.player.name.to_string(),
            calling: screen::calling(&Context::of(world)),
            level: Context::of(world).level(Id::PLAYER),
            turns: game.turn(),
            seed: game.recipe().seed(),
            fate: if has_won { deed } else { format!("{deed} ({place})") },
        }
    }

    pub(super) fn epitaph(&self) -> String {
        let Self { name, calling, level, turns, fate, .. } = self;
        format!("{name}, {calling} of level {level}: {fate} on turn {turns}")
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:8}  {}, seed {}", self.points, self.epitaph(), self.seed)
    }
}

pub(super) fn board(home: &Home) -> Scoreboard<Score> {
    Scoreboard::of(home, crate::NAME)
}

/// A test-bench character is never entered, and a quitter only with `Quitters_Allowed`.
pub(super) fn enter(context: &mut HostContext) -> Result<(), HostError> {
    let (game, score) = (context.game(), Score::of(context.game()));
    let is_barred = game.recipe().setting("bench").is_some()
        || (game.outcome() == Some(Outcome::Left)
            && !game.world().resource::<Options>().quitters_allowed);
    let points = score.points;
    let place =
        if is_barred { None } else { board(context.home()).enter(score, |it| it.points)? };
    context.say(match place {
        Some(place) => format!("Your score is {points}, which takes place {place}."),
        None => format!("Your score is {points}."),
    });
    Ok(())
}
