//! A replay's text: a header, `play`, a line for each action, and `!end`.
//!
//! After `play`, a line that is no action starts with `!`, which no verb does.

use std::fmt;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::history::History;
use super::{Entry, Play, Replay};
use crate::recipe::Recipe;
use crate::save::Save;
use crate::text;
use crate::text::quoted;

const FORMAT: u32 = 1;
const END: &str = "!end";
const HEADER_WORDS: [&str; 7] = ["game", "rules", "seed", "set", "attach", "save", "play"];

/// Why a text is not a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ReplayError {
    line: usize,
    problem: String,
}

impl ReplayError {
    /// The line at fault, counted from 1.
    pub const fn line(&self) -> usize {
        self.line
    }
}

impl Replay {
    /// The words with which every replay begins.
    pub const MAGIC: &'static str = "grond replay";
}

impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Recipe { game, seed, settings, attachments, plugins } = &self.recipe;
        write!(f, "{} {FORMAT}\ngame {game}\nrules", Self::MAGIC)?;
        plugins.iter().try_for_each(|(name, version)| write!(f, " {name}={version}"))?;
        writeln!(f, "\nseed {seed}")?;
        settings.iter().try_for_each(|(key, value)| writeln!(f, "set {key}={value}"))?;
        match &self.save {
            // It holds the attachments already.
            Some(save) => writeln!(f, "save {}", BASE64.encode(save.to_bytes()))?,
            None => attachments.iter().try_for_each(|(name, text)| {
                writeln!(f, "attach {name}={}", BASE64.encode(&**text))
            })?,
        }
        for Entry { play, hash } in self.entries.iter() {
            match play {
                Play::Start => f.write_str("play")?,
                Play::Act(action) => write!(f, "{action}")?,
                Play::Reseed(seed) => write!(f, "!reseed {seed}")?,
            }
            hash.map_or(Ok(()), |hash| write!(f, " @{hash}"))?;
            writeln!(f)?;
        }
        writeln!(f, "{END}")
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
        let at = |line| move |problem| ReplayError { line, problem };
        let (first, mut last) = lines.next().unwrap_or(("", 1));
        read_format(first).map_err(at(last))?;

        let mut replay = Self { recipe: Recipe::default(), save: None, entries: History::new() };
        while let Some((line, number)) = lines.next() {
            last = number;
            if replay.entries.is_empty() {
                replay.read_header(line).map_err(at(number))?;
            } else if line.eq_ignore_ascii_case(END) {
                return match lines.next() {
                    Some((_, number)) => {
                        Err(at(number)(format!("there is more after `{END}`; remove it")))
                    }
                    None => Ok(replay),
                };
            } else {
                replay.entries.push(read_entry(line).map_err(at(number))?);
            }
        }
        let missing = if replay.entries.is_empty() { "play" } else { END };
        Err(at(last)(format!(
            "the replay is cut short; if this is all of it, add the line `{missing}`"
        )))
    }
}

impl Replay {
    fn read_header(&mut self, line: &str) -> Result<(), String> {
        let (word, rest) = split_word(line);
        match word.to_ascii_lowercase().as_str() {
            "game" => rest.clone_into(&mut self.recipe.game),
            "seed" => self.recipe.seed = number(rest)?,
            "rules" => {
                for plugin in rest.split_whitespace() {
                    let (name, version) = pair(plugin)?;
                    self.recipe.plugins.insert(name.to_owned(), number(version)?);
                }
            }
            "set" => {
                let (key, value) = pair(rest)?;
                self.recipe.settings.insert(key.to_owned(), value.to_owned());
            }
            "attach" => {
                let (name, encoded) = pair(rest)?;
                let text = String::from_utf8(decode(encoded)?)
                    .map_err(|_| "the attachment is not UTF-8 text")?;
                self.recipe.attachments.insert(name.to_owned(), text.into());
            }
            "save" => {
                let save = Save::from_bytes(&decode(rest)?)
                    .map_err(|error| format!("the embedded save: {error}"))?;
                self.recipe.attachments.clone_from(&save.recipe().attachments);
                self.save = Some(save.into());
            }
            "play" if self.recipe.game.is_empty() => {
                return Err("the header has no `game` line; add one".to_owned());
            }
            "play" => match split_hash(line)? {
                (word, hash) if word.eq_ignore_ascii_case("play") => {
                    self.entries.push(Entry { play: Play::Start, hash })
                }
                _ => return Err("only a hash may follow `play`".to_owned()),
            },
            _ => return Err(text::unknown("header line", word, HEADER_WORDS)),
        }
        Ok(())
    }
}

fn read_format(line: &str) -> Result<(), String> {
    let format =
        line.strip_prefix(Replay::MAGIC).and_then(|format| format.trim().parse::<u32>().ok());
    match format {
        Some(1..=FORMAT) => Ok(()),
        Some(newer @ 1..) => Err(format!(
            "the replay comes from a newer version of Grond (format {newer}; this one reads up to {FORMAT}); update Grond to open it"
        )),
        _ => {
            Err(format!("this is not a Grond replay: one begins with `{} {FORMAT}`", Replay::MAGIC))
        }
    }
}

fn read_entry(line: &str) -> Result<Entry, String> {
    let (text, hash) = split_hash(line)?;
    let play = match split_word(text) {
        ("!reseed", seed) => Play::Reseed(number(seed)?),
        (word, _) if word.starts_with('!') => {
            return Err(text::unknown("directive", word, ["!reseed", END]));
        }
        _ => Play::Act(text.parse().map_err(|refusal| format!("this is no action: {refusal}"))?),
    };
    Ok(Entry { play, hash })
}

/// A last word that starts with `@` is the hash.
fn split_hash(line: &str) -> Result<(&str, Option<crate::state::StateHash>), String> {
    match line
        .rsplit_once(char::is_whitespace)
        .and_then(|(text, last)| Some((text, last.strip_prefix('@')?)))
    {
        Some((text, hash)) => Ok((
            text.trim_end(),
            Some(hash.parse().map_err(|error| format!("{}: {error}", quoted(hash)))?),
        )),
        None => Ok((line, None)),
    }
}

fn split_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn pair(text: &str) -> Result<(&str, &str), String> {
    let (key, value) = text
        .split_once('=')
        .ok_or_else(|| format!("{} is not of the form KEY=VALUE", quoted(text)))?;
    Ok((key.trim(), value.trim()))
}

fn number<N: FromStr>(text: &str) -> Result<N, String> {
    text.parse()
        .map_err(|_| format!("{} is not a whole number from 0 up, or is too large", quoted(text)))
}

fn decode(text: &str) -> Result<Vec<u8>, String> {
    BASE64.decode(text).map_err(|error| format!("the embedded data is damaged: {error}"))
}
