//! The bestiary.

use grond_rog::magic::spell_damage;
use grond_rog::world::{Species, Target};

use crate::scenario::*;

#[test]
fn the_species_have_the_manuals_letters_and_names() {
    let names = "Ant Boomer Chimp Dog Esper Flyer Ghost Horner Inteller Jello Kilrathi Lemming \
        Moose Nihilist Octopus Puritan Quark Rattlesnake Spaceball Teamster Uruk-hai Valkeryie \
        Wight Xlarmada Yak Zulu";
    let found: Vec<_> = Species::all().iter().map(|kind| (kind.letter(), kind.name())).collect();
    assert_eq!(found, ('a'..='z').zip(names.split(' ')).collect::<Vec<_>>());
    assert_eq!(Species::by_letter('W').unwrap().name(), "Tandy Warlock");
    assert!(Species::by_letter('A').is_none());
}

#[test]
fn no_two_species_are_alike_and_some_attack_mind_or_soul() {
    assert_eq!(distinct(Species::all().iter().map(|kind| kind.points(8))).len(), 26);
    let letters = |target| -> String {
        Species::all().iter().filter(|kind| kind.attack() == target).map(Species::letter).collect()
    };
    assert_eq!([Target::Mind, Target::Soul].map(letters), ["ceiq", "gnpw"]);
}

#[test]
fn points_grow_with_the_level_and_are_at_least_1() {
    assert_eq!(Species::by_letter('j').unwrap().points(1), [5, 1, 4]);
    assert_eq!(Species::by_letter('j').unwrap().points(18), [38, 4, 32]);
    assert_eq!(Species::warlock().points(26), [120, 140, 140]);
}

#[test]
fn the_same_nine_species_fall_to_three_spells_at_every_level() {
    for level in 1..=97 {
        let falls = |kind: &&Species| {
            kind.points(level)[1..].iter().any(|points| points - 3 * spell_damage(level) < 0)
        };
        let frail: String = Species::all().iter().filter(falls).map(Species::letter).collect();
        assert_eq!(frail, "abghjlswy", "level {level}");
    }
}
