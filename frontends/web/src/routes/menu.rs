//! What the start page offers, the folder aside: games, open games and the player's saves.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use grond_core::files::SavedGame;
use grond_core::game::Role;
use grond_core::text::quoted;
use grond_core::{Catalog, Plugin, Recipe};
use serde_json::{Value, json};

use super::stamp;
use crate::failure::{Failure, blocking, sentence};
use crate::site::Site;

pub(super) async fn show(State(site): State<Arc<Site>>) -> Result<Json<Value>, Failure> {
    blocking(move || Ok(Json(menu(&site)))).await
}

pub(super) async fn delete_save(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
) -> Result<Json<Value>, Failure> {
    blocking(move || saved_game(&site, &name)?.delete().map_err(Failure::conflict)).await?;
    Ok(Json(json!({})))
}

/// One of the player's saves. The name is only compared, so it cannot lead anywhere else.
pub(super) fn saved_game(site: &Site, name: &str) -> Result<SavedGame, Failure> {
    let saves = site.venue.home().saved_games().map_err(Failure::conflict)?;
    let found = saves.into_iter().find(|saved| name_of(saved) == name);
    found.ok_or_else(|| Failure::missing(format!("there is no save {}", quoted(name))))
}

fn name_of(saved: &SavedGame) -> String {
    saved.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn menu(site: &Site) -> Value {
    let (catalog, mut problems) = (site.venue.catalog(), Vec::new());
    let describe = || catalog.games().map(|game| entry(catalog, game)).collect();
    let mut games = site.games.get_or_init(describe).clone();
    for (entry, game) in games.iter_mut().zip(catalog.games()) {
        let titles = site.venue.adventures(game.name()).map_err(|it| problems.push(sentence(it)));
        entry["adventures"] = titles.unwrap_or_default().into();
    }
    let open = site.tables.summaries();
    let saves = site.venue.home().saved_games().map_err(|it| problems.push(sentence(it)));
    let is_offered = |saved: &&SavedGame| {
        // Other programs built on Grond keep their saves in the same folder.
        saved.game.as_ref().is_none_or(|name| catalog.games().any(|game| game.name() == name))
            && !open.iter().any(|table| table.autosave.as_ref() == Some(&saved.path))
    };
    let save = |saved: &SavedGame| {
        json!({
            "name": name_of(saved),
            "label": saved.label,
            "slot": saved.slot,
            "damage": saved.damage.as_ref().map(sentence),
            "written": stamp(saved.written),
        })
    };
    let saves: Vec<_> = saves.unwrap_or_default().iter().filter(is_offered).map(save).collect();
    json!({ "games": games, "open": open, "saves": saves, "problems": problems })
}

fn entry(catalog: &Catalog, world: &dyn Plugin) -> Value {
    let game = catalog.start(&Recipe::new(world.name()).set("create", "ask"));
    let mut guide = game.map(|game| game.guide().clone()).unwrap_or_default();
    // A game knows only its own parts, and the catalog everybody's.
    let lenders: Vec<_> = catalog.games().map(|game| game.name().to_owned()).collect();
    for role in [Role::Combat, Role::Magic, Role::Progression] {
        guide.settings.insert(role.as_str(), lenders.clone());
    }
    guide.settings.retain(|_, values| values.len() > 1);
    json!({
        "name": world.name(),
        "title": world.title(),
        "about": guide.about.first(),
        "typed": guide.typed,
        "settings": guide.settings,
        "bots": guide.bots,
    })
}
