//! How many games are kept open and how they are closed, on a server and in a page alike.

use std::time::Duration;

use grond_core::session::{fresh_id, now};
use http::StatusCode;

use super::{OpenGame, Summary};
use crate::failure::Failure;
use crate::state::GameKind;

pub(super) const MAX_OPEN: usize = 32;
/// How long a game that nobody has played is kept from making room.
const GRACE: Duration = Duration::from_secs(60);

pub(super) fn new_id() -> String {
    format!("{:016x}", fresh_id())
}

pub(super) fn not_open() -> Failure {
    Failure::missing("that game is not open; if it was saved, it is on the start page")
}

pub(super) fn too_many() -> Failure {
    let why = format!("{MAX_OPEN} games are open, which is the limit; close one");
    Failure::new(StatusCode::TOO_MANY_REQUESTS, why)
}

/// At the limit, the id of the game to close. It is the longest unused of those that are nobody's
/// to lose: first those that are over or were left unplayed, and then trials and watched games.
pub(super) fn spare(open: &[Summary]) -> Option<&str> {
    let is_left = |opened: &Summary| now().duration_since(opened.used).is_ok_and(|it| it > GRACE);
    let spare = open.iter().rfind(|opened| {
        let is_wanted =
            opened.kind == GameKind::Play && opened.label.outcome.is_none() && !is_left(opened);
        !opened.is_under_way && !is_wanted
    });
    let spare = spare.or_else(|| open.iter().rfind(|opened| opened.kind != GameKind::Play));
    spare.filter(|_| open.len() >= MAX_OPEN).map(|opened| &*opened.id)
}

pub(super) fn close(opened: &mut Option<OpenGame>) -> Result<Option<String>, Failure> {
    let saved = if let Some(OpenGame::Play(play)) = opened { play.close()? } else { None };
    *opened = None;
    Ok(saved)
}

pub(super) fn autosave(opened: &mut Option<OpenGame>) -> Result<(), Failure> {
    if let Some(OpenGame::Play(play)) = opened {
        play.autosave();
    }
    Ok(())
}
