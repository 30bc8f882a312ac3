//! The shapes of all that our own games save, pinned so that none changes under one version.
//!
//! After adding a type or raising a version, run this with `GROND_BLESS=1` to pin it. The stored
//! home is never made again: it stands for the files that players have.

use std::collections::BTreeMap;
use std::path::Path;

use grond_core::dungeon::{Hunter, Stack, Usable};
use grond_core::persistence::{Label, SavedType};

use crate::*;

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Each type's shape, under its name and version.
fn shapes() -> BTreeMap<String, String> {
    let mut types = vec![
        SavedType::of::<Recipe>(),
        SavedType::of::<Label>(),
        SavedType::of::<Hunter>(),
        SavedType::of::<Usable>(),
        SavedType::of::<Stack>(),
        SavedType::of::<grond_eamon::Character>(),
        SavedType::of::<grond_imagery::Character>(),
    ];
    let catalog = every_game();
    let recipes = catalog.games().map(|game| Recipe::new(game.name()));
    let asking = |recipe: Recipe| [recipe.clone().set("create", "ask"), recipe];
    for recipe in recipes.flat_map(asking).chain([Recipe::new("eamon").set("designer", "on")]) {
        types.extend(catalog.start(&recipe).unwrap().saved_types());
    }
    types.into_iter().map(|it| (format!("{} {}", it.name(), it.version()), it.shape())).collect()
}

#[test]
fn no_saved_type_changes_its_shape_without_a_new_version() {
    let (path, now) = (fixture("shapes.txt"), shapes());
    let text = fs::read_to_string(&path).unwrap();
    let pinned: BTreeMap<_, _> = text.lines().filter_map(|line| line.split_once(" = ")).collect();
    for (name, shape) in &now {
        assert!(!shape.contains('?'), "a part of `{name}` cannot be traced: {shape}");
        assert_eq!(
            pinned.get(name.as_str()).unwrap_or(&shape.as_str()),
            shape,
            "`{name}` has changed. Raise its `Saved::VERSION`, and write its `Saved::upgrade`. \
             If it has only gained a last variant or an alias, edit its line in shapes.txt."
        );
    }
    let lines: String = now.iter().map(|(name, shape)| format!("{name} = {shape}\n")).collect();
    if std::env::var_os("GROND_BLESS").is_some() {
        return fs::write(path, lines).unwrap();
    }
    assert!(now.keys().eq(pinned.keys()), "the types are others; run this with GROND_BLESS=1");
}

/// This also pins the records of scores and of added adventures, whose types are private.
#[test]
fn files_that_hold_shapes_open() {
    let desk = Desk::new();
    copy_folder(&fixture("home-with-shapes"), &desk.path("home"));
    let frame = &desk.json("play --load home/saves/rog-1.sav --json", "")[0];
    assert_eq!((&frame["player"]["name"], &frame["step"]), (&"Cy".into(), &2.into()));
    assert_says(&desk.text("character list", ""), &["Ada", "Di"]);
    assert_says(&desk.text("play adom -s", ""), &["Bea"]);
    assert_says(&desk.text("list Pit", ""), &["A pit."]);
}
