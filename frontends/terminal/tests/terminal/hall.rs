//! Eamon on a screen of the usual size.

use grond_core::files::Home;

use crate::*;

const CAMP: &str = "
format = 1
title = 'Camp'
[room.camp]
name = 'a camp'
description = 'Tents.'
south = 'home'
[monster.orc]
name = 'orc'
description = 'Orcs.'
hardiness = 10
agility = 10
in = 'camp'
count = 3
";

fn eamon(recipe: Recipe, keys: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let catalog = rog().add_plugins(grond_eamon::EamonPlugins);
    let session = Session::new(catalog.start(&recipe).unwrap());
    let frontend = Frontend::new(catalog).home(Home::at(folder.path()));
    text(&buffer((80, 24), keys, |console| frontend.play(session, console)))
}

#[test]
fn the_menu_of_the_hall_fits_under_the_character_sheet() {
    let screen = eamon(Recipe::new("eamon").with_seed(1).set("create", "ask"), "Ada\rw\r");
    assert_shows(&screen, &["Ada: hardiness", "go on an adventure", "leave the Main Hall"]);
    assert_hides(&screen, "more ↓");
}

#[test]
fn the_panel_has_room_for_every_number_and_for_the_size_of_a_group() {
    let recipe = Recipe::new("eamon").set("bench", "tough").set("progression", "rog");
    let screen = eamon(recipe.attach(grond_eamon::attachments::ADVENTURE, CAMP), "");
    assert_shows(&screen, &["Health", "Gold", "Power", "Level", "Exits", "×3", "Carried"]);
}

#[test]
fn the_panel_marks_what_is_worn_and_ready() {
    let recipe = Recipe::new("eamon").set("bench", "tough");
    let screen = eamon(recipe.attach(grond_eamon::attachments::ADVENTURE, CAMP), "");
    assert_shows(&screen, &["(ready) │", "(worn) │"]);
}
