//! The file of failures that were found before, which are played first.

use std::fmt::Write;
use std::path::Path;

use grond_engine::actions::Action;
use grond_engine::text::{printable, quoted};
use grond_session::files;

use super::failure::Failure;
use super::laws::{Breach, Checked};
use super::trial::Move;

const HEADING: &str =
    "# Failures that Grond's checker found. It plays them first. Commit this file.";
const READABLE: &str = "the kept failures can be read";
const COPIES: [(&str, Move); 3] =
    [("load", Move::Load), ("restore", Move::Restore), ("rewind", Move::Rewind)];

/// The seed and the moves of each failure in the file. There are none if there is no file.
pub(super) fn read(file: &Path) -> Checked<Vec<(u64, Vec<Move>)>> {
    let text = text_of(file).map_err(Breach::of(READABLE))?;
    let mut games: Vec<(u64, Vec<Move>)> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let copy = COPIES.iter().find(|(word, _)| *word == line).map(|(_, copy)| copy.clone());
        let next = copy.or(line.strip_prefix('>').map(|action| Move::Act(Action::new(action))));
        let seed = line.strip_prefix("seed ").and_then(|seed| seed.parse().ok());
        match (seed, next, games.last_mut()) {
            _ if line.is_empty() || line.starts_with('#') => {}
            (Some(seed), ..) => games.push((seed, Vec::new())),
            (_, Some(next), Some((_, moves))) => moves.push(next),
            _ => {
                let (file, line) = (file.display(), quoted(line));
                let finding =
                    format!("{file}:{number}: {line} is neither `seed N` nor a move after one");
                return Err(Breach::new(READABLE, finding));
            }
        }
    }
    Ok(games)
}

/// Adds a failure to the file, and says how that went.
pub(super) fn add(file: &Path, failure: &Failure) -> String {
    let mut entry = format!("\n# {}\nseed {}\n", printable(failure.invariant()), failure.seed());
    for next in failure.moves() {
        let copy = COPIES.iter().find(|(_, copy)| *copy == next).map_or("", |(word, _)| word);
        _ = match next.action() {
            Some(action) => writeln!(entry, "> {action}"),
            None => writeln!(entry, "{copy}"),
        };
    }
    // Tests that share a file run on threads of one process.
    static WRITING: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = WRITING.lock();
    let written = text_of(file).and_then(|old| {
        let old = if old.is_empty() { format!("{HEADING}\n") } else { old };
        files::write_text(file, &(old + &entry)).map_err(|error| error.to_string())
    });
    match written {
        Ok(()) => format!("It is kept in {}, and is played first from now on.", file.display()),
        Err(error) => format!("It was not kept: {error}"),
    }
}

fn text_of(file: &Path) -> Result<String, String> {
    if !file.exists() {
        return Ok(String::new());
    }
    let bytes = files::read_bytes(file).map_err(|error| error.to_string())?;
    let text = String::from_utf8(bytes).ok();
    let text = text.filter(|it| it.is_empty() || it.lines().next() == Some(HEADING));
    text.ok_or_else(|| format!("{} is not a file of kept failures", file.display()))
}
