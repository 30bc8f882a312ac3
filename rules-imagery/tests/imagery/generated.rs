//! The starter adventure, and those that are generated.

use grond_core::document::Source;
use grond_imagery::adventure::{Adventure, LIBRARIES, random, starter};
use grond_imagery::attachments;

use crate::scenario::*;

fn era(index: u64) -> Source {
    let (name, text) = LIBRARIES[index as usize % LIBRARIES.len()];
    Source::new(name, text)
}

fn read(text: &str, library: &Source) -> Adventure {
    Adventure::read(&Source::new("new.toml", text), &[], |_| Ok(library.clone())).unwrap()
}

fn bot_wins(text: &str) -> bool {
    let game = imagery().attach(attachments::ADVENTURE, text).set("bench", "tough");
    let mut game = game.build().unwrap();
    play_out(&mut game, |_| {});
    game.outcome() == Some(Outcome::Won)
}

#[test]
fn the_starter_is_clean_and_can_be_won() {
    assert_eq!(read(starter(), &era(0)).check(), []);
    assert!(bot_wins(starter()));
}

#[test]
fn a_generated_adventure_is_clean_for_every_seed_size_and_library() {
    let sizes = (0..120).map(|seed| (seed, 2 + seed as i32 / 2));
    for (seed, rooms) in sizes.chain([(u64::MAX, 1000)]) {
        let text = random(seed, rooms, &era(seed)).unwrap();
        let adventure = read(&text, &era(seed));
        assert_eq!(adventure.check(), [], "seed {seed}");
        assert_eq!(adventure.graph().iter().len(), rooms as usize);
        let mut slots = text.split('{').skip(1);
        assert!(slots.all(|it| it.starts_with(' ') || it.starts_with("name}")), "{text}");
    }
}

#[test]
fn a_tough_character_wins_generated_adventures() {
    for seed in 0..9 {
        assert!(bot_wins(&random(seed, 24, &era(seed)).unwrap()), "seed {seed}");
    }
}

#[test]
fn names_in_another_alphabet_are_not_taken_for_namesakes() {
    let text = "[monster.wolf]\nname = 'волк'\n[item.sword]\nname = 'меч'\ntype = 'weapon'\n";
    let library = Source::new("own.toml", text);
    let adventure = random(3, 30, &library).unwrap();
    for name in ["волк", "меч"] {
        assert_eq!(adventure.matches(&format!("name = \"{name}\"")).count(), 1, "{adventure}");
    }
    assert_eq!(read(&adventure, &library).check(), []);
}

#[test]
fn a_library_of_ones_own_may_hold_little_or_nothing() {
    let beast = "[monster.beast]\nname = '\"9\\\" {獣}'\n";
    for (text, summons) in [("format = 1", false), (beast, true)] {
        let library = Source::new("own.toml", text);
        let adventure = random(3, 30, &library).unwrap();
        assert_eq!(adventure.contains("summon = \"beast\""), summons);
        assert_eq!(read(&adventure, &library).check(), []);
    }
}
