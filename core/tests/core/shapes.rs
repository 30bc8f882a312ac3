//! Saved types that change between the writing of a file and its reading.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::num::NonZeroU8;

use grond_core::files::{Home, Scoreboard};
use grond_core::persistence::{FormatError, LoadError, Replay, Save, SavedType};
use grond_core::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::toy::*;

pub trait Value: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Clone + Debug + Serialize + DeserializeOwned + Send + Sync + 'static> Value for T {}

/// Any value, saved under one name. Each `T` stands for a release of the program.
#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held<T: Send + Sync + 'static, const VERSION: u32 = 1>(pub T);

impl<T: Value, const VERSION: u32> Saved for Held<T, VERSION> {
    const NAME: &'static str = "test.held";
    const VERSION: u32 = VERSION;
}

macro_rules! stored {
    ($($item:item)+) => {$(#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)] $item)+};
}

fn register<T: Value, const VERSION: u32>(rules: &mut Rules) {
    rules.component::<Held<T, VERSION>>();
}

fn load(release: fn(&mut Rules), game: &Game) -> Result<Game, LoadError> {
    let save = Save::from_bytes(&game.save().unwrap().to_bytes())?;
    builder().add_plugins(extra("test", release)).load(&save)
}

/// What `old` loads as, in a program that has `New` in its place.
fn reloaded<Old: Value, New: Value>(old: Old) -> Result<New, LoadError> {
    let mut game = toy_with(register::<Old, 1>);
    let id = spawn(&mut game, Held::<Old>(old));
    let game = load(register::<New, 1>, &game)?;
    Ok(game.world().read::<Held<New>>(id).unwrap().0.clone())
}

#[track_caller]
fn change<Old: Value, New: Value>(old: Old) -> String {
    match reloaded::<Old, New>(old) {
        Err(LoadError::Format(FormatError::ChangedType { change, .. })) => change,
        other => panic!("{other:?}"),
    }
}

fn shape<T: Value>() -> String {
    SavedType::of::<Held<T>>().shape()
}

stored! {
    struct Purse<T> { gold: T, gems: T }
    enum Mood<T> { #[default] Calm, Angry(T) }
}

#[test]
fn a_field_of_another_type_is_refused_with_the_name_and_the_remedy() {
    let error = reloaded::<_, Purse<u32>>(Purse { gold: 100_i32, gems: 0 }).unwrap_err();
    assert!(!error.to_string().contains("damaged"));
    let words = ["Purse<u32>", "`test.held`", "`gold` was i32 and is now u32", "`Saved::VERSION`"];
    assert_mentions(error, &words);
}

#[test]
fn fields_that_are_swapped_added_removed_or_replaced_are_refused() {
    stored! {
        struct Swapped { gems: u8, gold: u8 }
        struct Longer { gold: u8, gems: u8, keys: u8 }
        struct Shorter { gold: u8 }
        struct Replaced { gold: u8, keys: u8 }
    }
    let purse = || Purse { gold: 1_u8, gems: 2 };
    assert_eq!(change::<_, Swapped>(purse()), "it has the field `gems` where it had `gold`");
    assert_eq!(change::<_, Longer>(purse()), "it has gained the field `keys`");
    assert_eq!(change::<_, Shorter>(purse()), "it has lost the field `gems`");
    assert_eq!(change::<_, Replaced>(purse()), "it has the field `keys` where it had `gems`");
    assert_eq!(change::<_, [u8; 3]>([1_u8, 2]), "it was a tuple of 2 and is now a tuple of 3");
}

#[test]
fn types_may_be_renamed_or_wrapped_and_fields_renamed_with_an_alias() {
    stored! {
        struct Coins(u8);
        struct Wallet {
            #[serde(alias = "gold", alias = "zlotys")]
            money: Coins,
            #[serde(rename = "gems")]
            jewels: Box<u8>,
        }
    }
    let wallet = Wallet { money: Coins(1), jewels: Box::new(2) };
    assert_eq!(reloaded(Purse { gold: 1_u8, gems: 2 }), Ok(wallet));
    assert_eq!(shape::<Wallet>(), "{gold/money/zlotys: u8, gems: u8}");
}

#[test]
fn a_variant_may_be_added_last_and_nowhere_else_however_deep() {
    stored! {
        enum Last { #[default] Calm, Angry(u8), Sad { why: String } }
        enum Between { #[default] Calm, Sad(u8), Angry(u8) }
    }
    let old = || vec![Mood::Angry(Some(Mood::Angry(Mood::Angry(3_u8))))];
    type Within<T> = Vec<Mood<Option<Mood<T>>>>;
    let new: Within<Last> = vec![Mood::Angry(Some(Mood::Angry(Last::Angry(3))))];
    assert_eq!(reloaded(old()), Ok(new));
    let moved = "`Angry.Angry` has the variant `Sad` where it had `Angry`";
    assert_eq!(change::<_, Within<Between>>(old()), moved);
    assert_eq!(change::<_, Within<Mood<i8>>>(old()), "`Angry.Angry.Angry` was u8 and is now i8");
}

#[test]
fn each_instance_of_a_generic_type_has_its_own_shape() {
    let both = "({gold: u8, gems: u8}, {gold: bool, gems: bool})";
    assert_eq!(shape::<(Purse<u8>, Purse<bool>)>(), both);
}

#[test]
fn a_type_that_holds_itself_is_traced_and_compared() {
    #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
    enum Sum<T> {
        Of(Box<Self>, Box<Self>),
        Number(T),
    }
    assert_eq!(shape::<Sum<u8>>(), "enum {Of: (^2, ^2), Number: u8}");
    assert_eq!(reloaded(Sum::Number(1_u8)), Ok(Sum::Number(1_u8)));
    assert_eq!(change::<_, Sum<i8>>(Sum::Number(1_u8)), "`Number` was u8 and is now i8");
}

stored! {
    /// It accepts nothing that could be made up.
    #[serde(try_from = "String")]
    struct Password(String);
}

impl TryFrom<String> for Password {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text == "swordfish" { Ok(Self(text)) } else { Err("wrong") }
    }
}

#[test]
fn what_follows_a_type_that_checks_its_input_is_traced() {
    stored! { struct Door { word: Password, toll: i32 } }
    assert_eq!(shape::<Door>(), "{word: String, toll: i32}");
    let ours = "(String, u8, {s: [u64; 4]}, Map<String, i32>)";
    assert_eq!(shape::<(Dice, NonZeroU8, Stream, BTreeMap<Direction, i32>)>(), ours);
}

#[test]
fn a_part_that_cannot_be_traced_is_saved_and_loaded_unchecked() {
    stored! {
        #[serde(from = "u8")]
        struct Panicky(u8);
    }
    impl From<u8> for Panicky {
        fn from(number: u8) -> Self {
            assert_eq!(number, 7);
            Self(number)
        }
    }
    assert_eq!(shape::<(Password, i32)>(), "(String, ?)");
    let (checked, panicky) = ((Password("swordfish".to_owned()), 5), (Panicky(7), 5));
    assert_eq!(reloaded(checked.clone()), Ok(checked));
    assert_eq!(reloaded(panicky.clone()), Ok(panicky));
}

#[test]
fn a_value_that_the_type_no_longer_accepts_is_not_called_damage() {
    assert_eq!(change::<_, Password>("sesame".to_owned()), "it does not accept the stored value");
}

#[test]
fn a_component_that_nothing_has_may_change() {
    let game = toy_with(register::<i32, 1>);
    assert_eq!(load(register::<u32, 1>, &game).unwrap().hash(), game.hash());
}

#[test]
fn a_raised_version_with_no_upgrade_asks_for_one() {
    let mut game = toy_with(register::<i32, 1>);
    spawn(&mut game, Held::<i32>(100));
    let error = load(register::<u32, 2>, &game).unwrap_err();
    assert_mentions(error, &["version 1 of the type", "`test.held`", "`Saved::upgrade`"]);
}

#[test]
fn a_resource_of_another_shape_is_refused() {
    #[derive(Resource, Clone, Default, Serialize, Deserialize)]
    struct Bank<T: Send + Sync + 'static>(T);
    impl<T: Value> Saved for Bank<T> {
        const NAME: &'static str = "test.bank";
    }
    let game = toy_with(|rules| _ = rules.resource::<Bank<i32>>());
    let error = load(|rules| _ = rules.resource::<Bank<u32>>(), &game).unwrap_err();
    assert_mentions(error, &["`test.bank`", "was i32 and is now u32"]);
}

#[test]
fn records_of_another_shape_are_refused_and_left_as_they_are() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let (old, new) = (Scoreboard::<Held<i32>>::of(&home, "toy"), Scoreboard::of(&home, "toy"));
    old.enter(Held(100), |_| 0).unwrap();
    let error = new.enter(Held::<u32>(5), |_| 0).unwrap_err();
    assert_mentions(error, &["toy.scores", "was i32 and is now u32"]);
    assert_eq!(old.read().unwrap(), [Held(100)]);
}

/// A plug-in that reads its bundled text as a `T`.
struct Tabled<T>(&'static str, std::marker::PhantomData<T>);

impl<T: Value> Plugin for Tabled<T> {
    fn name(&self) -> &'static str {
        "tabled"
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.table::<T>("prices.toml", self.0).map(drop)
    }
}

fn tabled<T: Value>(bundled: &'static str) -> Catalog {
    catalog().add_plugins(Tabled::<T>(bundled, std::marker::PhantomData))
}

#[test]
fn an_embedded_table_that_no_longer_fits_is_told_as_the_files_own_copy() {
    stored! {
        struct Old { gold: u8 }
        struct Defaulted { gold: u8, #[serde(default)] gems: u8 }
    }
    let game = tabled::<Old>("gold = 1").start(&Recipe::new("toy")).unwrap();
    let (save, replay) = (game.save().unwrap(), Replay::from_start(&game));
    let new = tabled::<Purse<u8>>("gold = 1\ngems = 2");
    let words = ["the save's copy", "prices.toml", "`gems`", "#[serde(default)]"];
    assert_mentions(new.load(&save).unwrap_err(), &words);
    assert_mentions(replay.play(&new).unwrap_err(), &["the replay's copy"]);
    assert_eq!(tabled::<Defaulted>("gold = 5").load(&save).unwrap().hash(), game.hash());

    let own = tabled::<Purse<u8>>("gold = 1").load(&save).unwrap_err();
    assert!(own.to_string().starts_with("prices.toml"), "{own}");
}
