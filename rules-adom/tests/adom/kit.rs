use grond_core::testing::Checker;

use crate::start;

const RACES: &str = "human,troll,high elf,gray elf,dark elf,dwarf,gnome,hobbit,orc,drakeling";
const CLASSES: &str = "archer assassin barbarian bard beastfighter druid elementalist farmer \
    fighter healer merchant mindcrafter monk necromancer paladin priest ranger thief weaponsmith wizard";

#[test]
fn each_race_and_class_passes_the_kit() {
    let pairs =
        RACES.split(',').flat_map(|race| CLASSES.split(' ').map(move |class| (race, class)));
    for (seed, (race, class)) in (0..).zip(pairs) {
        let settings = [("race", race), ("class", class), ("start", "dungeon")];
        Checker::new(|seed| start(seed, &settings)).seed(seed).cases(1).steps(20).assert();
    }
}

#[test]
fn making_a_character_passes_the_kit() {
    Checker::new(|seed| start(seed, &[("create", "ask")])).cases(4).steps(40).assert();
}

#[test]
fn the_depths_pass_the_kit() {
    let settings = [("bench", "tough"), ("start", "dungeon")];
    let coverage = Checker::new(|seed| start(seed, &settings)).cases(2).steps(700).assert();
    assert!(coverage.deepest() >= 3, "{coverage}");
}
