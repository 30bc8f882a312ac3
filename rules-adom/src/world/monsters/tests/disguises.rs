//! How mimics and sleepers appear to the other rules.

use super::*;
use crate::content::Condition;
use crate::harm;
use crate::world::monsters::wounds;

#[test]
fn a_mimic_is_no_creature_in_sight_until_it_is_found_out() {
    let mut it = scene(HALL);
    let mimic = it.summon("lesser mimic", 3, 0);
    wait(&mut it, 1);
    assert_eq!(seen_actors(&it.world()).count(), 0);
    it.change(move |world| mind::unmask(world, mimic));
    assert!(seen_actors(&it.world()).eq([mimic]));
}

#[test]
fn sleep_is_the_same_by_nature_and_by_magic() {
    let mut it = scene(HALL);
    let [dozing, charmed, awake] = [0, 1, 2].map(|y| it.summon("pit viper", 7, y));
    it.change(move |world| {
        for id in [charmed, awake] {
            mind::change(world, id, |mind| mind.is_asleep = false);
        }
        harm::afflict(world, charmed, Condition::Asleep, 9);
    });
    let dv = |id| combat::defensive_value(&it.world(), id);
    for sleeper in [dozing, charmed] {
        assert_eq!(dv(sleeper), (dv(awake) - 10).max(1));
        assert_eq!(wounds(&it.world(), sleeper), "unhurt and asleep");
    }
}
