//! The script for The Beginner's Cave, played on the real file.

use grond_core::game::GameBuilder;
use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_eamon::attachments;

use crate::real;
use crate::walker::Walker;

const SCRIPT: &str = include_str!("../../data/scripts/beginners-cave.script.toml");
/// The tenth artifact.
const TROLLSFIRE: Id = Id::nth(9);

fn cave() -> GameBuilder {
    real::builder("001").attach(attachments::SCRIPT, SCRIPT).seed(1)
}

fn tough_in(room: i64) -> Walker {
    Walker::new(cave().set("bench", "tough").set("start", &room.to_string()).build().unwrap())
}

/// The pirate is dead there. He is a coward, so the dice are changed until he stays to fight.
fn in_the_cove() -> Walker {
    let fight = |seed| {
        let mut walker = tough_in(25);
        walker.game.reseed(seed);
        walker.walk("e");
        walker
    };
    (0..20).map(fight).find(|walker| !walker.transcript.contains("flees")).unwrap()
}

/// Whether the adventure's effect of that number is part of `told`.
fn shows(told: &str, effect: usize) -> bool {
    let listing = real::adventure("001").listing();
    told.contains(
        serde_json::to_value(listing).unwrap()["effects"][effect - 1]["text"].as_str().unwrap(),
    )
}

fn damage(walker: &Walker) -> (i32, i32) {
    let weapon = walker.game.world().read::<Weapon>(TROLLSFIRE).unwrap();
    (weapon.dice, weapon.sides)
}

#[test]
#[ignore = "needs the real adventures"]
fn the_marshal_admits_beginners_and_scolds_the_rest() {
    let (beginner, veteran) = (Walker::new(cave().build().unwrap()), tough_in(1));
    assert!(shows(&beginner.transcript, 12) && !shows(&beginner.transcript, 11));
    assert!(shows(&veteran.transcript, 11) && !shows(&veteran.transcript, 12));
}

/// The cave, with steps that run before the script's own.
fn after(steps: &str) -> Walker {
    let first = format!("[[trigger]]\nwhen = 'start'\ndo = [{steps}]\n");
    let scripts = [("1", first.as_str()), ("2", SCRIPT)];
    let attach = |builder: GameBuilder, (number, text): (&str, &str)| {
        builder.attach(&format!("{}{number}", attachments::SCRIPT), text)
    };
    Walker::new(scripts.into_iter().fold(real::builder("001"), attach).build().unwrap())
}

#[test]
#[ignore = "needs the real adventures"]
fn the_marshal_sends_the_unarmed_home() {
    let walker = after("'arm player with axe', 'remove axe'");
    assert!(shows(&walker.transcript, 9), "{}", walker.transcript);
    assert_eq!(walker.game.outcome(), Some(Outcome::Left));
}

#[test]
#[ignore = "needs the real adventures"]
fn a_second_weapon_waits_at_the_entrance() {
    let has_axe = |walker: &Walker| {
        Space::of(walker.game.world()).place(Id::nth(1)) == Some(Place::CarriedBy(Id::PLAYER))
    };
    let mut walker = after("'move axe to player'");
    assert!(!has_axe(&walker));
    assert!(has_axe(walker.walk("n, yes")));
}

#[test]
#[ignore = "needs the real adventures"]
fn the_pirates_sword_burns_until_he_dies() {
    let mut walker = tough_in(25);
    assert!(shows(&walker.say("e"), 2));
    assert_eq!(damage(&walker), (1, 10));
    let walker = in_the_cove();
    assert!(shows(&walker.transcript, 3), "{}", walker.transcript);
    assert_eq!(damage(&walker), (1, 6));
}

#[test]
#[ignore = "needs the real adventures"]
fn four_commands_light_trollsfire_and_put_it_out() {
    let mut walker = in_the_cove();
    walker.walk("get trollsfire, ready trollsfire");
    for line in ["trollsfire", "say Trollsfire", "use trollsfire", "light trollsfire"] {
        assert!(shows(&walker.say(line), 4), "{}", walker.transcript);
        assert_eq!(damage(&walker), (1, 10));
        assert!(
            ["status", "examine trollsfire"].iter().all(|it| walker.say(it).contains("glowing"))
        );
        assert!(shows(&walker.say(line), 6));
        assert_eq!(damage(&walker), (1, 6));
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn trollsfire_burns_whoever_merely_carries_it_and_goes_out_when_put_down() {
    let mut walker = in_the_cove();
    let health = walker.walk("get trollsfire").stat("health");
    assert!(shows(&walker.say("trollsfire"), 5));
    assert!((1..=5).contains(&(health - walker.stat("health"))));
    assert_eq!(damage(&walker), (1, 6));
    assert_eq!(damage(walker.walk("ready trollsfire, trollsfire, drop trollsfire")), (1, 6));
}

#[test]
#[ignore = "needs the real adventures"]
fn the_book_is_safe_to_carry_and_death_to_read() {
    for (route, end) in [("look", "no water"), ("e, e, e, d, e, e, e", "larger fish")] {
        let mut walker = tough_in(19);
        let told = walker.walk("get book").walk(route).say("read book");
        assert!(shows(&told, 7) && told.contains(end), "{told}");
        assert_eq!(walker.game.outcome(), Some(Outcome::Died));
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn the_mimic_lets_nobody_flee_and_leaves_a_ring() {
    let mut walker = tough_in(14);
    assert!(shows(&walker.say("open chest"), 1));
    let turn = walker.game.turn();
    for line in ["flee", "flee w"] {
        assert!(walker.say(line).contains("going nowhere"));
    }
    assert_eq!((walker.room(), walker.game.turn()), (14, turn + 2));
    walker.fight();
    assert!(walker.say("get ring").contains("You take"));
}

#[test]
#[ignore = "needs the real adventures"]
fn the_sea_can_be_drunk_but_not_entered_and_the_boat_stays() {
    let mut walker = in_the_cove();
    for line in ["e", "enter sea", "enter water"] {
        assert!(walker.say(line).contains("life preserver"), "{}", walker.transcript);
    }
    for line in ["drink sea", "drink water"] {
        assert!(walker.say(line).contains("plenty left"), "{}", walker.transcript);
    }
    assert!(!walker.say("get boat").contains("You take"));
}

#[test]
#[ignore = "needs the real adventures"]
fn five_words_find_the_secret_passage() {
    for word in ["wall", "shape", "door", "passage", "tunnel"] {
        let mut walker = tough_in(15);
        assert_eq!(walker.walk("look, e").room(), 15);
        assert_eq!(walker.walk(&format!("examine {word}, e")).room(), 16, "{word}");
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn the_bottles_label_names_it() {
    for word in ["bottle", "label", "potion"] {
        let mut walker = tough_in(4);
        walker.walk("e, get bottle").say(&format!("read {word}"));
        assert!(walker.say("inventory").contains("healing potion"), "{}", walker.transcript);
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn bringing_cynthia_home_pays_seven_times_charisma() {
    let mut walker = tough_in(17);
    let reward = 7 * walker.stat("charisma");
    let gold = walker.stat("gold");
    walker.walk("e, w, w, w, n, n, n, n, n, n, n, yes");
    assert_eq!(walker.stat("gold") - gold, reward, "{}", walker.transcript);
    assert_eq!(tough_in(1).walk("n, yes").stat("gold"), gold);
}

#[test]
#[ignore = "needs the real adventures"]
fn torches_stay_on_the_wall() {
    for room in [4, 20, 22] {
        assert!(tough_in(room).say("get torch").contains("fixed to the wall"));
    }
}

#[test]
#[ignore = "needs the real adventures"]
fn beasts_want_neither_smiles_nor_gold() {
    assert!(tough_in(8).say("smile").contains("beyond manners"));
    assert!(tough_in(8).say("wave").contains("beyond manners"));
    let mut walker = tough_in(8);
    let gold = walker.stat("gold");
    walker.say("give 10 to gorilla");
    walker.say("yes");
    assert!(walker.transcript.contains("Gold means nothing") && walker.stat("gold") == gold);
}
