//! Characters from the whole range that a roster may hold.

use grond_core::testing::proptest::prelude::*;
use grond_core::testing::proptest::{array, collection, option, sample};

use crate::abilities::*;
use crate::{Armour, Arms, Character, Standing};

/// A character who is ready to set out, and has never been on file.
pub fn character() -> impl Strategy<Value = Character> {
    let name = sample::select(&["Ada", "Æthelflæd", "Jo of the Marsh"]);
    let attributes = (1..=MAX_HARDINESS, 1..=MAX_AGILITY, 1..=MAX_CHARISMA);
    let abilities = (
        array::uniform(-10..=MAX_WEAPON_ABILITY),
        0..=MAX_EXPERTISE,
        array::uniform(prop_oneof![Just(0), 1..=MAX_SPELL_ABILITY]),
    );
    let gold = || prop_oneof![0..=500, 0..=MAX_GOLD, Just(MAX_GOLD)];
    let gear = (collection::vec(arms(), 0..=4), armour("mail"), armour("buckler"));
    (name, any::<bool>(), attributes, abilities, (gold(), gold()), gear).prop_map(
        |(name, female, attributes, abilities, (gold, bank), (weapons, armour, shield))| {
            Character {
                name: name.to_owned(),
                revision: 0,
                standing: Standing::Ready,
                female,
                hardiness: attributes.0,
                agility: attributes.1,
                charisma: attributes.2,
                weapon_abilities: abilities.0,
                armour_expertise: abilities.1,
                spell_abilities: abilities.2,
                gold,
                bank,
                weapons,
                armour,
                shield,
            }
        },
    )
}

fn arms() -> impl Strategy<Value = Arms> {
    (sample::select(&CLASSES), -20..=50, 1..=4, 1..=12, any::<bool>()).prop_map(
        |(class, odds, dice, sides, two_handed)| {
            let name = format!("old {}", class_key(class));
            Arms { name, class, odds, dice, sides, two_handed }
        },
    )
}

fn armour(name: &'static str) -> impl Strategy<Value = Option<Armour>> {
    let armour = move |(absorbs, penalty)| Armour { name: name.to_owned(), absorbs, penalty };
    option::of((0..=7, 0..=60).prop_map(armour))
}
