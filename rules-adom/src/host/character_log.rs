//! Character logs and screenshots. ADOM manual, Appendix B, `Short_Log_Format`.

use std::path::PathBuf;

use grond_core::files::{self, Home};
use grond_core::session::{HostContext, HostError};
use grond_core::text::printable;

use super::scores::Score;
use crate::prelude::*;
use crate::world::commands::Paper;

/// Each letter of a format but `s`, with its page.
const PARTS: [(char, &str); 10] = [
    ('a', "achievements"),
    ('b', "background"),
    ('c', "spells"),
    ('d', "character"),
    ('e', "corruptions"),
    ('i', "equipment"),
    ('k', "kills"),
    ('l', "skills"),
    ('m', "stuff"),
    ('w', "weapon-skills"),
];

pub(super) fn folder(home: &Home) -> PathBuf {
    home.path().join("logs")
}

fn screenshot(game: &Game) -> String {
    let scene = game.view().scene();
    let status = scene.lines.iter().map(ToString::to_string);
    let rows = scene.rows().into_iter().flatten().chain(status);
    rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// A part whose page is not in this mix of rules is left out.
pub(super) fn log(game: &Game, format: &str) -> String {
    let part = |letter| match PARTS.iter().find(|(known, _)| *known == letter) {
        Some((_, page)) => game.view().page(page).map(|page| page.to_string()),
        None => Some(screenshot(game)),
    };
    let (title, seed) = (&game.guide().title, game.recipe().seed());
    let heading = format!("{title}, seed {seed}\n{}", Score::of(game).epitaph());
    [heading].into_iter().chain(format.chars().filter_map(part)).collect::<Vec<_>>().join("\n\n")
}

/// Writes to a new file that is named after the character, and tells the player where.
fn file(context: &mut HostContext, kind: &str, text: &str) -> Result<(), HostError> {
    let name = context.game().view().scene().player.name;
    let name = name.replace(|it: char| !it.is_alphanumeric(), "_");
    let folder = folder(context.home());
    let mut paths = (1_u64..).map(|number| folder.join(format!("{name}-{kind}-{number}.txt")));
    let path = paths.find(|path| !files::exists(path)).unwrap_or_default();
    files::write_text(&path, &(printable(text) + "\n"))?;
    let what = if kind == "screen" { "screenshot" } else { "log" };
    context.say(format!("The {what} is in {}.", path.display()));
    Ok(())
}

pub(super) fn write(context: &mut HostContext, paper: Paper) -> Result<(), HostError> {
    let (game, options) = (context.game(), context.game().world().resource::<Options>());
    let (kind, text) = match paper {
        Paper::ShortLog => ("short", log(game, &options.short_log_format)),
        Paper::VerboseLog => ("verbose", log(game, &options.verbose_log_format)),
        Paper::Screenshot => ("screen", screenshot(game)),
    };
    file(context, kind, &text)
}

pub(super) fn write_final(context: &mut HostContext) -> Result<(), HostError> {
    let text =
        log(context.game(), &context.game().world().resource::<Options>().verbose_log_format);
    file(context, "final", &text)
}
