//! Saves as bytes: whole, damaged, older and newer.

use grond_core::persistence::{FormatError, LoadError, OldValue, Save};
use grond_core::prelude::*;
use proptest::prelude::*;
use serde::{Deserialize, Serialize};

use crate::grid::seeded;
use crate::toy::*;

/// The magic, the format, the length and the checksum.
pub const HEADER: usize = 8 + 4 + 8 + 8;

fn sample() -> Vec<u8> {
    let mut game = busy(3);
    play(&mut game, &["hat", "spin", "doubt"]);
    game.save().unwrap().to_bytes()
}

/// A file with a sound header, whatever its body.
pub fn sealed(body: &[u8]) -> Vec<u8> {
    let (length, checksum) = (body.len() as u64, xxhash_rust::xxh3::xxh3_64_with_seed(body, 1));
    [Save::MAGIC, &[1, 0, 0, 0][..], &length.to_le_bytes(), &checksum.to_le_bytes(), body].concat()
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub struct OldPurse(pub u8);

impl Saved for OldPurse {
    const NAME: &'static str = "test.purse";
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    pub pence: u32,
    pub gems: u32,
}

impl Saved for Purse {
    const NAME: &'static str = "test.purse";
    const VERSION: u32 = 2;

    fn upgrade(old: OldValue) -> Option<Self> {
        let pounds: u8 = old.read().filter(|_| old.version() == 1)?;
        Some(Self { pence: u32::from(pounds) * 100, gems: 0 })
    }
}

fn old_release(rules: &mut Rules) {
    rules.component::<OldPurse>();
}

fn new_release(rules: &mut Rules) {
    rules.component::<Purse>();
}

fn load(release: fn(&mut Rules), game: &Game) -> Result<Game, LoadError> {
    let save = Save::from_bytes(&game.save().unwrap().to_bytes())?;
    builder().add_plugins(extra("test", release)).load(&save)
}

#[test]
fn a_save_has_a_label_and_brings_its_own_content() {
    let mut game = builder().seed(9).attach("map", "..#").build().unwrap();
    play(&mut game, &["hat", "go e"]);
    let save = Save::from_bytes(&game.save().unwrap().to_bytes()).unwrap();
    let label = save.label();
    assert_eq!((label.step, label.turn, label.outcome), (2, 1, None));
    assert_eq!(label.status, ["Score: 0"]);

    let mut loaded = builder().seed(1).load(&save).unwrap();
    assert_eq!(loaded.recipe().seed(), 9);
    loaded.reset(0).unwrap();
    assert_eq!(loaded.view().scene().rows().unwrap(), ["@.#"]);
}

#[test]
fn every_truncation_is_refused_as_cut_short() {
    let bytes = sample();
    for length in 0..bytes.len() {
        assert_eq!(Save::from_bytes(&bytes[..length]), Err(FormatError::CutShort(length)));
    }
}

#[test]
fn every_change_to_any_byte_is_refused() {
    let mut bytes = sample();
    for at in 0..bytes.len() {
        for flip in 1..=u8::MAX {
            bytes[at] ^= flip;
            assert!(Save::from_bytes(&bytes).is_err(), "byte {at} ^ {flip}");
            bytes[at] ^= flip;
        }
    }
    bytes.push(0);
    assert_eq!(Save::from_bytes(&bytes), Err(FormatError::Checksum));
}

#[test]
fn a_newer_format_or_another_kind_of_file_is_told_from_damage() {
    let mut bytes = sample();
    bytes[8] = 2;
    assert_eq!(Save::from_bytes(&bytes), Err(FormatError::NewerFormat(2)));
    assert_mentions(Save::from_bytes(b"grond replay 1").unwrap_err(), &["not a Grond save"]);
}

#[test]
fn an_older_section_is_upgraded_value_by_value() {
    let mut old = toy_with(old_release);
    let ids = [3, 200].map(|pounds| spawn(&mut old, OldPurse(pounds)));
    let upgraded = load(new_release, &old).unwrap();
    for game in [load(new_release, &upgraded).unwrap(), upgraded] {
        let purses = ids.map(|id| game.world().read::<Purse>(id).cloned());
        assert_eq!(purses, [300, 20_000].map(|pence| Some(Purse { pence, gems: 0 })));
    }
}

#[test]
fn a_newer_or_unknown_section_is_refused_by_name() {
    let mut new = toy_with(new_release);
    spawn(&mut new, Purse { pence: 1, gems: 1 });
    let newer = LoadError::Format(FormatError::NewerSection("test.purse".to_owned()));
    assert_eq!(load(old_release, &new).unwrap_err(), newer);
    assert_eq!(load(|_| {}, &new).unwrap_err(), newer);
}

#[test]
fn a_type_that_a_later_release_adds_changes_no_hash() {
    let old = toy_with(|_| {});
    assert_eq!(load(new_release, &old).unwrap().hash(), old.hash());
}

#[test]
fn a_missing_plugin_is_named() {
    let error = catalog().load(&toy_with(|_| {}).save().unwrap()).unwrap_err();
    assert_eq!(error, LoadError::MissingPlugin("test.extra".to_owned()));
}

#[test]
fn nonsense_under_a_sound_checksum_never_panics() {
    let (bytes, catalog, mut stream) = (sample(), catalog(), Stream::new(1, "fuzz"));
    assert_eq!(sealed(&bytes[HEADER..]), bytes);
    let mut opened = 0;
    for _ in 0..5000 {
        let mut body = bytes[HEADER..].to_vec();
        for _ in 0..stream.die(3) {
            let at = stream.below(body.len() as u32) as usize;
            let any = stream.below(256) as u8;
            body[at] = *stream.pick(&[0, 1, 0x7f, 0xff, any]).unwrap();
        }
        let Ok(save) = Save::from_bytes(&sealed(&body)) else { continue };
        let Ok(mut game) = catalog.load(&save) else { continue };
        opened += 1;
        for line in ["yes", "go e", "spin", "rest"] {
            _ = (game.act_text(line), game.frame(), game.hash());
        }
    }
    assert!(opened > 100, "only {opened} got as far as the rules");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_loaded_game_goes_on_as_the_original_does(seed in 0..1000_u64, steps in 0..60_usize) {
        let mut game = busy(seed);
        wander(&mut game, steps);
        let bytes = game.save().unwrap().to_bytes();
        let mut loaded = catalog().load(&Save::from_bytes(&bytes).unwrap()).unwrap();
        prop_assert_eq!(loaded.save().unwrap().to_bytes(), bytes);
        prop_assert_eq!(wander(&mut loaded, 40), wander(&mut game, 40));
    }

    #[test]
    fn arbitrary_bytes_are_no_save(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(Save::from_bytes(&bytes).is_err());
        prop_assert!(Save::from_bytes(&sealed(&bytes)).is_err());
    }
}
