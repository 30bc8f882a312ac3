//! The high scores. The manual mentions them; the points are ours.

use std::fmt;

use grond_core::ending::Ending;
use grond_core::files::{Home, Scoreboard};
use grond_core::prelude::*;
use grond_core::session::{Backstage, HostError};
use serde::{Deserialize, Serialize};

use crate::content::Side;
use crate::options::Options;
use crate::stage::{Stage, saved};
use crate::world::places::place_name;
use crate::world::story::Fate;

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
    /// Such as `killed by a rat in Terinyo`.
    fate: String,
}

saved!(Score = "score");

/// Experience, 100 for each level below the surface, a tenth of the gold, and 100,000 for a win.
pub(super) const fn points(experience: i64, depth: i64, gold: i64, has_won: bool) -> i64 {
    experience.saturating_add(100 * depth + gold / 10 + if has_won { 100_000 } else { 0 })
}

fn fate(game: &Game) -> String {
    let world = game.world();
    let place = match world.resource::<Level>().depth() {
        depth @ 1.. => format!("{}, level {depth}", place_name(world)),
        _ => place_name(world).to_owned(),
    };
    match (game.outcome(), world.resource::<Fate>().0, world.resource::<Ending>().cause()) {
        (Some(Outcome::Won), Some(Side::Chaotic), _) => "took the throne of Chaos".to_owned(),
        (Some(Outcome::Won), Some(Side::Neutral), _) => "unwove the Chaos gate".to_owned(),
        (Some(Outcome::Won), ..) => "shut the Chaos gate".to_owned(),
        (Some(Outcome::Died), _, Some(cause)) => format!("killed by {cause} ({place})"),
        (Some(Outcome::Died), ..) => format!("died ({place})"),
        (Some(Outcome::Left), ..) => format!("gave up ({place})"),
        (None, ..) => format!("alive ({place})"),
    }
}

impl Score {
    pub(super) fn of(game: &Game) -> Self {
        let (world, scene) = (game.world(), game.view().scene());
        let value = |key| scene.field(key).map_or(0, |field| field.value);
        let has_won = game.outcome() == Some(Outcome::Won);
        let calling = world.race().zip(world.class());
        Self {
            points: points(value("xp"), value("depth"), value("gold"), has_won),
            name: scene.player.name.to_string(),
            calling: calling
                .map_or_else(String::new, |(race, class)| format!("{} {}", race.name, class.name)),
            level: world.level(Id::PLAYER),
            turns: game.turn(),
            seed: game.recipe().seed(),
            fate: fate(game),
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
pub(super) fn enter(stage: &mut Backstage) -> Result<(), HostError> {
    let (game, score) = (stage.game(), Score::of(stage.game()));
    let is_barred = game.recipe().setting("bench").is_some()
        || (game.outcome() == Some(Outcome::Left)
            && !game.world().resource::<Options>().quitters_allowed);
    let points = score.points;
    let place = if is_barred { None } else { board(stage.home()).enter(score, |it| it.points)? };
    stage.say(match place {
        Some(place) => format!("Your score is {points}, which takes place {place}."),
        None => format!("Your score is {points}."),
    });
    Ok(())
}
