//! How monsters take to the player at first sight.

use Attitude::{Hostile, Neutral};

use super::super::wanderers::{muster, muster_minded};
use super::*;
use crate::content::Attribute;
use crate::creature::{self, impression};

/// The attitudes of a band that meets a character of this race and Appearance.
fn met(race: &str, appearance: i32, name: &str, roll: i32) -> Vec<Attitude> {
    let mut it = TestScene::of(race, "fighter", HALL);
    let species = it.row(name);
    it.change(move |world| {
        world.write::<Stats>(Id::PLAYER).unwrap().set(Attribute::Appearance.stat(), appearance);
        muster_minded(world, species, Pos::new(7, 1), roll, &mut Stream::new(0, ""));
    });
    creature::monsters(&it.world()).into_iter().map(|id| attitude(&it, id)).collect()
}

#[test]
fn appearance_counts_twice_as_much_as_charisma() {
    let scores = [(10, 10), (14, 10), (10, 14), (40, 40), (6, 10), (10, 6), (1, 1)];
    assert_eq!(scores.map(|it| impression(it.0, it.1)), [0, 8, 4, 25, -16, -8, -50]);
}

#[test]
fn good_looks_disarm_some_folk_and_bad_looks_offend_some() {
    assert_eq!([16, 17].map(|roll| met("human", 18, "goblin", roll)), [[Neutral], [Hostile]]);
    assert_eq!([16, 17].map(|roll| met("human", 6, "gnome tinker", roll)), [[Hostile], [Neutral]]);
    assert_eq!(met("human", 10, "goblin", 1), [Hostile]);
    assert_eq!(met("human", 10, "gnome tinker", 1), [Neutral]);
}

#[test]
fn the_best_looks_disarm_a_quarter_of_those_met() {
    let mut it = TestScene::of("human", "fighter", HALL);
    let (goblin, world) = (it.row("goblin"), &mut Context::of_mut(it.game.world_mut()));
    world.write::<Stats>(Id::PLAYER).unwrap().set(Attribute::Appearance.stat(), 30);
    let mut dice = Stream::new(0, "");
    (0..400).for_each(|_| _ = muster(world, goblin, Pos::new(7, 1), &mut dice));
    let all = creature::monsters(&it.world());
    let disarmed = all.iter().filter(|id| attitude(&it, **id) == Neutral).count();
    assert!(all.len() == 400 && (75..125).contains(&disarmed), "{disarmed} of {}", all.len());
}

#[test]
fn a_band_is_of_one_mind() {
    let band = met("human", 18, "kobold chieftain", 1);
    assert!(band.len() > 1 && band.iter().all(|it| *it == Neutral), "{band:?}");
}

#[test]
fn looks_move_no_beast_townsman_kinsman_or_foe() {
    assert_eq!(met("human", 30, "dung beetle", 1), [Hostile]);
    assert_eq!(met("human", 1, "villager", 1), [Neutral]);
    assert_eq!(met("orc", 1, "orc", 1), [Neutral]);
    assert_eq!(met("gnome", 30, "kobold", 1), [Hostile]);
}

#[test]
fn no_animal_however_small_is_a_druids_enemy() {
    for (class, beasts) in [("druid", Neutral), ("fighter", Hostile)] {
        let mut it = TestScene::of("human", class, HALL);
        let names = [("rat", 5), ("soldier ant", 6), ("cave spider", 7), ("goblin", 8)];
        let all = names.map(|(name, x)| it.summon(name, x, 2));
        assert_eq!(all.map(|id| attitude(&it, id)), [beasts, beasts, beasts, Hostile]);
        it.change(|world| {
            crate::ground::erect(world, Pos::new(1, 0), crate::content::Fixture::Hive)
        });
        it.act("move e");
        let bee = *creature::monsters(&it.world()).last().unwrap();
        assert_eq!((all.contains(&bee), attitude(&it, bee)), (false, beasts));
    }
}
