//! The host, in a folder of its own.

use std::fs;

use grond_core::files::Home;
use grond_core::prelude::*;
use grond_core::session::{Environment, Session};

use super::{AdomHost, character_log};
use crate::AdomPlugins;
use crate::test_scene::TestScene;

fn play(home: &Home, recipe: Recipe, actions: &[&str]) -> Session {
    let catalog = Catalog::new().add_plugins(AdomPlugins);
    let environment = Environment::new(catalog, home.clone()).with_host(AdomHost::new());
    let mut session = environment.start(recipe.set("start", "dungeon"), None).unwrap();
    session.host_at(&environment);
    actions.iter().for_each(|action| session.act(Action::new(action)).unwrap());
    session
}

fn named(name: &str) -> Recipe {
    Recipe::new("adom").set("name", name).set("race", "troll").set("class", "healer")
}

#[test]
fn a_log_has_the_parts_of_its_format_in_their_order() {
    let it = TestScene::new("@.>");
    let pages = "achievements background spells character corruptions equipment kills skills stuff \
                 weapon-skills";
    let expected: Vec<_> = pages.split(' ').map(|name| it.page(name)).collect();
    assert!(character_log::log(&it.game, "abcdeiklmw").ends_with(&expected.join("\n\n")));
    assert!(character_log::log(&it.game, "s").contains("\n\n@.>\n"));
}

#[test]
fn a_name_is_no_path_and_no_file_is_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    play(&home, named("../A"), &["log short", "log short", "log verbose", "screenshot"]);
    let files = fs::read_dir(character_log::folder(&home)).unwrap();
    let mut files: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    files.sort();
    let expected = ["screen-1", "short-1", "short-2", "verbose-1"];
    assert_eq!(files, expected.map(|end| std::ffi::OsString::from(format!("___A-{end}.txt"))));
}

#[test]
fn quitters_are_scored_only_if_they_are_allowed() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let allowed = ["set Quitters_Allowed = true", "quit yes"];
    play(&home, named("Ada"), &["quit yes"]);
    play(&home, named("Bea").set("bench", "tough"), &allowed);
    play(&home, named("Cid"), &allowed);
    let scores = AdomHost::high_scores(&home).unwrap();
    assert_eq!(scores.len(), 1);
    assert!(scores[0].contains("Cid, troll healer of level 1: gave up"), "{scores:?}");
}

#[test]
fn a_damaged_list_of_scores_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (home, path) = (Home::at(folder.path()), folder.path().join("adom.scores"));
    fs::write(&path, "scribbles").unwrap();
    let mut session = play(&home, named("Ada"), &["set Quitters_Allowed = true", "quit yes"]);
    assert!(format!("{:?}", session.take_news()).contains("adom.scores"));
    assert_eq!(fs::read(&path).unwrap(), b"scribbles");
}
