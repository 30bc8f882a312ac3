//! Each call in real play, beside NetHack and beside an earlier commit.

use std::path::Path;

use serde::Deserialize;

use crate::command::Grond;
use crate::report::{Cost, Goal, time, times};
use crate::{Bench, Result};

const GAMES: [(&str, &str); 4] =
    [("rog", "ROG"), ("adom", "ADOM"), ("eamon", "Eamon"), ("imagery", "Imagery!")];
/// The call that is held against a step of NetHack.
const STEP: &str = "act+glance";
const LINE: &str = "play --json";

/// What one call took over all the steps of some games.
#[derive(Clone, Deserialize)]
struct Timing {
    call: String,
    seconds: f64,
    steps: u64,
    turns: u64,
}

impl Timing {
    fn each(&self) -> f64 {
        self.seconds / self.steps as f64
    }
}

/// One round of each call. The games are kept in the folder `recordings`.
fn round(grond: &Grond, game: &str, recordings: &Path) -> Result<Vec<Timing>> {
    let lines = grond.real_play(game, recordings)?;
    let mut timings: Vec<Timing> = serde_json::Deserializer::from_slice(&lines)
        .into_iter()
        .collect::<serde_json::Result<_>>()?;
    let games: Vec<Vec<String>> = serde_json::from_slice(&std::fs::read(recordings.join(game))?)?;
    let mut seconds = 0.0;
    for (seed, actions) in (0..).zip(games) {
        seconds += grond.play_lines(game, seed, &actions)? - grond.play_lines(game, seed, &[])?;
    }
    let any = timings.first().ok_or("`real_play` timed nothing")?.clone();
    timings.push(Timing { call: LINE.to_owned(), seconds, ..any });
    Ok(timings)
}

/// The best of each call's rounds, for each build. They take their rounds in turn, and the earlier
/// plays the games of the first where its rules accept them.
fn best(builds: &[&Grond], game: &str, rounds: usize) -> Result<Vec<Vec<Timing>>> {
    let folders =
        builds.iter().map(|_| tempfile::tempdir()).collect::<std::io::Result<Vec<_>>>()?;
    let mut best = Vec::new();
    for (grond, folder) in builds.iter().zip(&folders) {
        if !best.is_empty() {
            std::fs::copy(folders[0].path().join(game), folder.path().join(game))?;
        }
        best.push(round(grond, game, folder.path())?);
    }
    for _ in 1..rounds {
        for ((grond, folder), best) in builds.iter().zip(&folders).zip(&mut best) {
            for (best, new) in best.iter_mut().zip(round(grond, game, folder.path())?) {
                best.seconds = best.seconds.min(new.seconds);
            }
        }
    }
    Ok(best)
}

pub fn calls(bench: &mut Bench) -> Result {
    for (game, title) in GAMES {
        let builds: Vec<_> = std::iter::once(&bench.grond).chain(&bench.earlier).collect();
        let best = best(&builds, game, bench.clock.rounds())?;
        let (ours, earlier) = (&best[0], best.get(1));
        let cell = |(nth, it): (usize, &Timing)| {
            let gain =
                earlier.map(|earlier| format!(" ({})", times(earlier[nth].each() / it.each())));
            (it.call.clone(), time(it.each()) + &gain.unwrap_or_default())
        };
        bench.report.real_play(title, ours.iter().enumerate().map(cell).collect());
        if let Some(earlier) = earlier {
            bench.report.note("In brackets: the earlier commit's time over this one's.");
            if earlier[0].steps != ours[0].steps || earlier[0].turns != ours[0].turns {
                let [now, then] =
                    [&ours[0], &earlier[0]].map(|it| it.turns as f64 / it.steps as f64);
                bench.report.note(&format!(
                    "{title}'s rules differ, so each commit played other games: \
                     {now:.1} turns to a step here, and {then:.1} there."
                ));
            }
        }
        if let Some(step) = ours.iter().find(|it| game == "adom" && it.call == STEP) {
            let [steps, turns] = [step.steps, step.turns].map(|count| count as f64 / step.seconds);
            let (work, goal) =
                ("ADOM in real play, with map and status read", Goal { must: 3.0, aim: 10.0 });
            crate::games::beside_steps(
                bench,
                work,
                Cost::Pace { steps, turns },
                "NetHack",
                Some(goal),
            )?;
        }
    }
    Ok(())
}
