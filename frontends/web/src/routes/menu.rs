//! What the start page offers, the folder aside: games, open games and the player's saves.

use std::collections::BTreeSet;

use grond_core::files::SavedGame;
use grond_core::game::Role;
use grond_core::text::{quoted, sentence};
use grond_core::{Catalog, Plugin, Recipe};
use serde_json::json;

use crate::failure::{Answer, Failure};
use crate::open_game::Summary;
use crate::site::Site;
use crate::start_page::{AddedAdventure, GameEntry, Menu, OpenEntry, SaveEntry};
use crate::state::stamp;

pub(super) fn delete_save(site: &Site, name: &str, written: Option<u64>) -> Answer {
    saved_game(site, name, written)?.delete().map_err(Failure::conflict).map(|()| json!({}))
}

/// One of the player's saves. The name is only compared, so it cannot lead anywhere else.
/// `written` is its time as the page listed it.
pub(super) fn saved_game(
    site: &Site,
    name: &str,
    written: Option<u64>,
) -> Result<SavedGame, Failure> {
    let saves = site.environment.home().saved_games().map_err(Failure::conflict)?;
    let found = saves.into_iter().find(|saved| name_of(saved) == name);
    let found =
        found.ok_or_else(|| Failure::missing(format!("there is no save {}", quoted(name))))?;
    // The name passes to another game once this one is over.
    if written.is_some_and(|listed| Some(listed) != stamp(found.written)) {
        return Err(Failure::conflict("that save has changed since it was listed; look again"));
    }
    Ok(found)
}

fn name_of(saved: &SavedGame) -> String {
    saved.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub(super) fn show(site: &Site) -> Menu {
    let (catalog, mut problems) = (site.environment.catalog(), Vec::new());
    let describe = || catalog.games().map(|game| entry(catalog, game)).collect();
    let mut games = site.games.get_or_init(describe).clone();
    for (entry, game) in games.iter_mut().zip(catalog.games()) {
        let (host, home) = (site.environment.host(game.name()), site.environment.home());
        let mut note = |problem| problems.push(sentence(problem));
        let titles = site.environment.adventures(game.name()).map_err(&mut note);
        let dead = host.and_then(|host| host.dead(home).map_err(&mut note).ok());
        entry.scores = host.and_then(|host| host.scores(home).map_err(&mut note).ok()?);
        // A list that cannot be read has been told of with the titles.
        let added = host.and_then(|host| host.added(home).ok()).unwrap_or_default();
        let added = added
            .iter()
            .map(|it| AddedAdventure { title: it.title.clone(), digest: it.digest.to_string() });
        entry.adventures = titles.unwrap_or_default();
        entry.dead = dead.unwrap_or_default();
        entry.added = added.collect();
    }
    let open = site.open_games.summaries();
    let saves = site.environment.saved_games().map_err(|it| problems.push(sentence(it)));
    let is_offered =
        |saved: &&SavedGame| !open.iter().any(|it| it.autosave.as_ref() == Some(&saved.path));
    let save = |saved: &SavedGame| SaveEntry {
        name: name_of(saved),
        label: saved.label.as_ref().map(Into::into),
        slot: saved.slot,
        damage: saved.damage.as_ref().map(sentence),
        written: stamp(saved.written),
    };
    let saves: Vec<_> = saves.unwrap_or_default().iter().filter(is_offered).map(save).collect();
    let has_editor = cfg!(all(feature = "adventures", not(target_family = "wasm")));
    Menu { games, open: open_rows(&open), saves, problems, has_editor }
}

/// The games that are worth going back to. Visits to a hall are all alike, so each character's
/// last stands for the rest.
fn open_rows(open: &[Summary]) -> Vec<OpenEntry> {
    let mut waiting = BTreeSet::new();
    let is_listed = |opened: &&Summary| {
        let Summary { kind, label, .. } = opened;
        opened.is_under_way
            && (label.place.is_some()
                || waiting.insert((*kind, label.title.clone(), label.name.clone())))
    };
    let row = |opened: &Summary| OpenEntry {
        id: opened.id.clone(),
        kind: opened.kind,
        label: (&opened.label).into(),
        seed: opened.seed.to_string(),
        used: stamp(Some(opened.used)),
    };
    open.iter().filter(is_listed).map(row).collect()
}

fn entry(catalog: &Catalog, world: &dyn Plugin) -> GameEntry {
    let game = catalog.start(&Recipe::new(world.name()).set("create", "ask"));
    let mut guide = game.map(|game| game.guide().clone()).unwrap_or_default();
    // A game knows only its own parts, and the catalog everybody's.
    let lenders: Vec<_> = catalog.games().map(|game| game.name().to_owned()).collect();
    for role in [Role::Combat, Role::Magic, Role::Progression] {
        guide.settings.insert(role.as_str(), lenders.clone());
    }
    guide.settings.retain(|_, values| values.len() > 1);
    GameEntry {
        name: world.name(),
        title: world.title().to_owned(),
        about: guide.about.into_iter().next(),
        typed: guide.typed,
        settings: guide.settings,
        bots: guide.bots,
        ..GameEntry::default()
    }
}
