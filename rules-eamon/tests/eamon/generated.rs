//! The starter adventure, and those that are generated.

use std::collections::BTreeSet;

use grond_core::adventures::attachments::ADVENTURE;
use grond_core::document::Source;
use grond_core::prelude::*;
use grond_eamon::EamonPlugins;
use grond_eamon::adventure::{Adventure, random, starter};

use crate::scenario::*;

fn read(text: &str) -> Adventure {
    Adventure::read(Source::new("new.toml", text), &[]).unwrap()
}

fn bot_wins(text: &str) -> bool {
    let game = Game::builder().attach(ADVENTURE, text).set("bench", "tough");
    let mut game = build(game.add_plugins(EamonPlugins));
    let mut bot = game.bot("smart").unwrap();
    while step(&mut game, bot.as_mut()) {}
    game.outcome() == Some(Outcome::Won)
}

#[test]
fn the_starter_is_clean_and_can_be_won() {
    assert_eq!(read(starter()).check(), []);
    assert!(bot_wins(starter()));
}

#[test]
fn a_generated_adventure_is_clean_for_every_seed_and_size() {
    let sizes = (0..120).map(|seed| (seed, 2 + seed as i32 % 60));
    for (seed, rooms) in sizes.chain([(u64::MAX, 1000)]) {
        let text = random(seed, rooms).unwrap();
        let adventure = read(&text);
        assert_eq!(adventure.check(), [], "seed {seed}");
        let names: BTreeSet<_> = adventure.graph().iter().map(|(_, room)| &room.name).collect();
        assert_eq!(names.len(), rooms as usize);
        let mut slots = text.split('{').skip(1);
        assert!(slots.all(|it| it.starts_with(' ') || it.starts_with("name}")), "{text}");
    }
}

#[test]
fn a_tough_character_wins_generated_adventures() {
    for seed in 0..8 {
        assert!(bot_wins(&random(seed, 24).unwrap()), "seed {seed}");
    }
}

#[test]
fn the_seed_decides_the_adventure() {
    assert_eq!(random(5, 24), random(5, 24));
    let title = |seed| read(&random(seed, 2).unwrap()).title().to_owned();
    assert_eq!((0..10).map(title).collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn the_map_tells_a_locked_door_from_a_secret_exit() {
    let map = read(starter()).map().to_text(100);
    let (picture, _legend) = map.split_once("D door").unwrap();
    assert_eq!(["  L\n", "┄S┄", "S → home"].map(|it| picture.matches(it).count()), [1; 3], "{map}");
}
