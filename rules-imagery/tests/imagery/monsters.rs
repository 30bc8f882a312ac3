//! Reactions, gifts, and how monsters move.

use crate::scenario::*;

const ELF: &str = "[monster.elf]\nin = 'attic'\nhp = 100\n";

/// In the attic with the elf, which has just rolled those two.
fn met(more: &str, rolls: [i32; 2]) -> Game {
    let mut game = with(&format!("{ELF}{more}"));
    play(&mut game, "north");
    roll(&mut game, "world", rolls);
    play(&mut game, "look");
    game
}

#[test]
fn until_its_second_turn_a_monster_allows_only_the_way_back() {
    let things = format!(
        "{ELF}friendliness = 100\n[item.gem]\ntype = 'treasure'\nin = 'attic'\n[item.rag]\nin = 'attic'"
    );
    let mut game = with(&things);
    play(&mut game, "north");
    let start = game.snapshot();
    let tries = [
        ("north", "blocks your way"),
        ("search", "steps in your way"),
        ("get gem", "will not let you take it"),
        ("use gem", "will not let you use it"),
        ("get rag", "You take the rag."),
        ("south", "Hall"),
    ];
    for (command, told) in tries {
        game.restore(&start).unwrap();
        says(&mut game, command, told);
        assert_eq!(game.turn(), 2, "{command}");
    }
    game.restore(&start).unwrap();
    says(&mut game, "look; get gem; north", "You take the gem.\nRoof");
}

#[test]
fn only_a_reaction_of_two_follows() {
    for (rolls, follows) in [([0, 0], true), ([0, 99], false), ([99, 0], false)] {
        let mut game = met("", rolls);
        play(&mut game, "north");
        assert_eq!((room(&game).as_str(), actors(&game).len()), ("Roof", usize::from(follows)));
    }
}

#[test]
fn one_that_turns_mad_strikes_a_turn_later_and_one_that_starts_mad_at_once() {
    let mut game = met("", [99, 99]);
    assert!(noticed(&game, "mad") && blows(&game).is_empty());
    says(&mut game, "north", "blocks your way");
    assert_eq!(blows(&game).len(), 1);
    says(&mut with(&format!("{ELF}reaction = -1")), "north", "The elf attacks you");
}

#[test]
fn each_250_gold_buys_a_step() {
    let mut game = met("", [99, 99]);
    says(&mut game, "give $249 to elf; smile", "mad at you");
    says(&mut game, "give elf $250", "pays you no heed");
    says(&mut game, "give $500; elf", "is with you");
    assert_eq!(field(&game, "gold"), 1);
    refuses(&mut game, "give $2 to elf", "do not have that much");
    refuses(&mut game, "give $-5 to elf", "Say how much");
}

#[test]
fn a_gift_is_kept_or_thrown_back() {
    let mut game = met(
        "[item.gem]\nvalue = 101\ntype = 'treasure'\nin = 'player'\n[item.rag]\nin = 'player'",
        [99, 0],
    );
    says(
        &mut game,
        "give rag to elf",
        "junk,\" says the elf.\nThe elf is mad at you!\nThe elf throws the rag back",
    );
    says(&mut game, "give gem to elf", "The elf pays you no heed.\nThe elf keeps the gem.");
    assert_eq!(floor(&game), ["rag"]);
}

#[test]
fn an_attack_costs_five_steps() {
    let mut game = met("reaction = 3", [0, 0]);
    says(&mut game, "attack elf; smile", "pays you no heed");
    says(&mut game, "attack elf; smile", "mad at you");
}

#[test]
fn a_berserk_enemy_chases_once_it_has_met_the_player() {
    let mut game = with(&format!("{ELF}status = 'berserk'\nreaction = -9"));
    play(&mut game, "look");
    assert!(actors(&game).is_empty());
    says(&mut game, "north; south", "The elf chases you!");
    assert_eq!(blows(&game).len(), 1);
}

#[test]
fn a_berserk_friend_catches_up_and_calms_down() {
    let mut game = met("status = 'berserk'", [0, 99]);
    says(&mut game, "south", "The elf is here.");
    play(&mut game, "east");
    assert!(actors(&game).is_empty());
}

#[test]
fn one_in_flight_does_not_fight_and_leaves_nine_times_in_ten_unless_healed() {
    let mut game = with(&format!("{ELF}status = 'fleeing'\nreaction = -9"));
    play(&mut game, "north");
    let start = game.snapshot();
    roll(&mut game, "world", [91]);
    says(&mut game, "look", "looking for a way out");
    assert!(blows(&game).is_empty());
    roll(&mut game, "world", [90, 0]);
    says(&mut game, "look", "The elf flees north!");
    game.restore(&start).unwrap();
    says(&mut game, "heal elf", "The elf attacks you");
}

#[test]
fn a_sleeper_hinders_nobody_until_a_hit_wakes_it() {
    let mut game = with(&format!("{ELF}status = 'asleep'\nreaction = -1"));
    says(&mut game, "north; search; give $1 to elf", "in no state to take it");
    roll(&mut game, "combat", [90, 10]);
    play(&mut game, "attack elf");
    assert_eq!(blows(&game).len(), 1);
    says(&mut game, "attack elf", "The elf wakes up!");
    assert_eq!(blows(&game).len(), 2);
}

#[test]
fn one_that_is_tied_up_stays_so_whatever_is_done_to_it() {
    let mut game = with(&format!("{ELF}status = 'tied up'\ncourage = 0"));
    play(&mut game, "north");
    for _ in 0..8 {
        roll(&mut game, "combat", [10, 1]);
        play(&mut game, "attack elf");
        assert_eq!(blows(&game).len(), 1);
    }
    says(&mut game, "look", "tied up");
}

#[test]
fn a_berserk_fit_ends_all_fear() {
    let mut game = with(&format!("{DUMMY}courage = 49"));
    play(&mut game, "look");
    game.apply(Damage::new(Id::nth(0), Pool::HEALTH, 500)).unwrap();
    roll(&mut game, "world", [0]);
    says(&mut game, "attack dummy", "goes berserk");
    roll(&mut game, "world", [30]);
    assert!(!play(&mut game, "attack dummy").contains("freezes"));
}
