//! Each formula of Appendix B, and the tables of Appendix C.

use grond_core::prelude::Blow;
use grond_imagery::combat::*;
use grond_imagery::magic::{Power, blast_damage, fortune, restored, spell_works, tired};
use grond_imagery::progression::{kill_worth, level};
use grond_imagery::world::{
    bribe_worth, capacity, first_impression, gift_worth, gold_weight, goodwill,
};

/// A troll at someone with a dexterity of 14 in scale mail: 45 + 15 - 20 - 14.
fn trolls_chance(change: fn(&mut Stance)) -> i32 {
    let mut it = Stance::default();
    (it.dexterity, it.weapon_bonus, it.defender_dexterity, it.armour_bonus) = (15, 15, 14, 20);
    change(&mut it);
    hit_chance(it)
}

#[test]
fn the_chance_to_hit_is_thrice_dexterity_and_the_weapon_less_armour_and_dexterity() {
    assert_eq!(trolls_chance(|_| {}), 26);
    assert_eq!(trolls_chance(|it| it.armour_bonus = 50), -4);
    assert_eq!(trolls_chance(|it| it.dexterity = i32::MAX), i32::MAX);
}

#[test]
fn darkness_halves_the_chance_before_the_modifier_and_the_level() {
    assert_eq!(trolls_chance(|it| it.in_the_dark = true), 13);
    assert_eq!(trolls_chance(|it| (it.in_the_dark, it.modifier) = (true, 19)), 32);
    assert_eq!(trolls_chance(|it| (it.in_the_dark, it.level) = (true, 3)), 28);
    assert_eq!(trolls_chance(|it| it.modifier = -24), 2);
}

#[test]
fn a_fumble_comes_first_then_a_miss_then_a_direct_hit() {
    use Blow::*;
    assert_eq!(
        [0, 4, 5, 40, 41, 98, 99, 100].map(|roll| blow(roll, 40)),
        [Critical, Critical, Hit, Hit, Miss, Miss, Fumble, Fumble]
    );
    assert_eq!([blow(3, 2), blow(0, -1), blow(99, 200)], [Miss, Miss, Fumble]);
}

#[test]
fn a_natural_weapon_is_always_recovered_and_another_half_the_time() {
    assert_eq!(
        [recovers(100, true), recovers(50, false), recovers(51, false)],
        [true, true, false]
    );
}

#[test]
fn damage_adds_a_tenth_of_each_bonus_and_a_direct_hit_doubles_it() {
    // 7 + 4 - 3 + 2.
    assert_eq!(damage(7, 47, tenth(35), 21, false), 10);
    assert_eq!(damage(7, 47, tenth(35), 21, true), 20);
    assert_eq!(damage(1, 9, tenth(50), 9, true), 0);
    assert_eq!([9, 15, 20, 47].map(tenth), [0, 1, 2, 4]);
}

#[test]
fn there_are_seven_states_of_health() {
    use Health::*;
    let bands = [
        (0, 19, Good),
        (20, 39, Scratched),
        (40, 59, LightlyWounded),
        (60, 79, Wounded),
        (80, 89, HeavilyWounded),
        (90, 99, Critical),
        (100, 100, Killed),
    ];
    for (least, most, state) in bands {
        assert_eq!([health(least), health(most)], [state; 2]);
    }
    assert_eq!([percent_lost(5, 15), percent_lost(14, 15), percent_lost(40, 15)], [33, 93, 100]);
}

#[test]
fn the_flee_table_is_20_20_25_and_35() {
    use Panic::*;
    assert_eq!(
        [0, 19, 20, 39, 40, 64, 65, 99].map(panic),
        [Berserk, Berserk, Freezes, Freezes, Stands, Stands, Flees, Flees]
    );
}

#[test]
fn a_kill_is_worth_twice_the_hit_points_and_a_level_500() {
    assert_eq!([kill_worth(5), kill_worth(250)], [10, 500]);
    assert_eq!([0, 499, 500, 1499].map(level), [0, 0, 1, 2]);
}

#[test]
fn two_rolls_against_friendliness_and_charisma_give_four_impressions() {
    assert_eq!([goodwill(25, 14, true), goodwill(25, 14, false)], [39, 25]);
    assert_eq!(
        [[38, 38], [38, 39], [39, 38], [39, 39]].map(|rolls| first_impression(39, rolls)),
        [2, 1, 0, -1]
    );
}

#[test]
fn gifts_and_bribes_have_their_worth() {
    assert_eq!([249, 250, 999].map(bribe_worth), [0, 1, 3]);
    assert_eq!(gift_worth(0, 51, 100, true), -3);
    assert_eq!(gift_worth(1, 50, 100, false), 0);
    assert_eq!(gift_worth(1, 0, 101, false), 2);
}

#[test]
fn one_carries_eight_times_strength_and_a_hundred_gold_weigh_one() {
    assert_eq!((capacity(14), gold_weight(99), gold_weight(1250)), (112, 0, 12));
}

#[test]
fn spells_tire_by_half_and_are_restored_unless_spent() {
    assert_eq!([spell_works(50, 50), spell_works(51, 50)], [true, false]);
    assert_eq!([100, 25, 1].map(tired), [50, 12, 0]);
    assert_eq!([1, 0].map(restored), [100, 0]);
    assert_eq!([blast_damage(7, 0), blast_damage(7, 3), blast_damage(0, 9)], [7, 21, 0]);
}

#[test]
fn power_has_six_outcomes_of_a_tenth_each() {
    use Power::*;
    let outcomes = [
        (Cursing, 25),
        (Protection, 25),
        (Regeneration, 25),
        (Poison, 25),
        (Invisibility, 10),
        (Sleep, 10),
    ];
    assert_eq!([0, 10, 20, 30, 40, 50].map(fortune), outcomes.map(Some));
    assert_eq!([9, 19, 29, 39, 49, 59].map(fortune), outcomes.map(Some));
    assert_eq!([60, 99].map(fortune), [None; 2]);
}
