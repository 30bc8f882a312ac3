//! Monsters: courage, pursuit, arming, groups and friendliness.

use grond_core::prelude::*;
use grond_eamon::world::{keeps_courage, reaction};

use crate::scenario::*;

const MACE: &str = "mace = { type = 'weapon', damage = '1d4', in = 'hall' }";

fn on_word(steps: &str) -> String {
    format!("[[trigger]]\nwhen = 'say now'\ndo = {steps}")
}

#[test]
fn wounds_cost_5_courage_and_being_nearly_dead_5_more() {
    let last_roll = |courage, shaken, points| {
        (1..=100).rfind(|roll| keeps_courage(courage, *roll, shaken, points)).unwrap()
    };
    assert_eq!(
        [last_roll(80, false, 5), last_roll(80, true, 5), last_roll(80, true, 4)],
        [80, 75, 70]
    );
    assert_eq!([last_roll(109, true, 1), last_roll(110, true, 1)], [99, 100]);
}

#[test]
fn a_monster_stays_and_pursues_as_often_as_its_courage() {
    let mut game = tough(&house("", "orc = { in = 'hall', courage = 70 }", ""));
    for command in ["smile", "flee n"] {
        let stayed = count(&mut game, 1000, |game| {
            play(game, command);
            actors(game) == ["orc"]
        });
        assert_rate(stayed, 1000, 70.0);
    }
}

#[test]
fn a_monster_runs_to_a_room_but_never_home_and_with_nowhere_to_go_loses_its_turn() {
    let coward = "orc = { in = 'hall', courage = 0 }";
    let mut game = tough(&house("", coward, ""));
    says(&mut game, "smile", "The orc flees north!");
    play(&mut game, "n");
    assert_eq!(actors(&game), ["orc"]);

    let mut game = tough(&adventure("hall = { south = 'home' }", "", coward, ""));
    says(&mut game, "smile", "finds none");
    assert_eq!((actors(&game).len(), blows(&game).len()), (1, 0));
}

#[test]
fn enemies_bar_walking_but_not_flight_and_a_move_gives_them_no_blow() {
    let mut game = tough(&house("", "orc = { in = 'hall', courage = 200 }", ""));
    refuses(&mut game, "n", "cannot walk away");
    says(&mut game, "flee", "comes after you");
    assert_eq!((room(&game).as_str(), blows(&game).len()), ("Yard", 0));
    refuses(&mut tough(&house("", "", "")), "flee", "nothing here to flee");
}

#[test]
fn friends_follow_and_neutrals_neither_follow_nor_fight_nor_flee() {
    let mut game = tough(&house(
        "",
        "monk = { in = 'hall', friendliness = 'neutral', courage = 0 }
         pal = { in = 'hall', friendliness = 'friendly', courage = 200, damage = '1d1' }
         orc = { in = 'hall', courage = 200, hardiness = 99, pursues = false }",
        "",
    ));
    says(&mut game, "wave", "The monk ignores you.\nThe pal waves back.\nThe orc growls at you.");
    let strikers: Vec<_> = blows(&game).iter().map(|blow| blow.actor).collect();
    assert_eq!(strikers, [id(&game, "pal"), id(&game, "orc")]);
    assert_eq!(actors(&game).len(), 3);
    play(&mut game, "flee n");
    assert_eq!(actors(&game), ["pal"]);
}

#[test]
fn an_unarmed_monster_spends_its_turn_taking_the_best_weapon() {
    let arms = format!("{MACE}\npike = {{ type = 'weapon', damage = '2d6', in = 'hall' }}");
    let mut game =
        tough(&house(&arms, "orc = { in = 'hall', natural = false, courage = 200 }", ""));
    says(&mut game, "smile", "The orc snatches up the pike.");
    assert!(blows(&game).is_empty());
    play(&mut game, "smile");
    assert_eq!(blows(&game)[0].weapon, Some(id(&game, "pike")));
}

#[test]
fn a_dropped_weapon_is_left_to_its_owner() {
    let mut game = tough(&house(
        "mace = { type = 'weapon', damage = '1d4' }",
        "imp = { in = 'hall', natural = false, courage = 200 }
         orc = { in = 'hall', weapon = 'mace', courage = 200 }",
        &on_word("['move mace to here', 'skip monsters']"),
    ));
    play(&mut game, "say now");
    refuses(&mut game, "get mace", "Its owner");
    says(&mut game, "drop sword", "The orc snatches up the mace.");
    assert_eq!(items(&game), ["sword"]);
}

#[test]
fn the_combat_code_says_what_a_monster_without_a_weapon_does() {
    for (code, artifacts, strikes, takes) in [
        ("normal", "", 0, false),
        ("plain", "", 0, false),
        ("normal", MACE, 0, true),
        ("fierce", MACE, 1, false),
        ("fierce", "pike = { type = 'weapon', damage = '2d6', in = 'hall' }", 0, true),
        ("peaceful", MACE, 0, false),
    ] {
        let orc = format!(
            "orc = {{ in = 'hall', natural = false, damage = '1d8', courage = 200, combat = '{code}' }}"
        );
        let mut game = tough(&house(artifacts, &orc, ""));
        play(&mut game, "smile");
        assert_eq!(
            (blows(&game).len(), notice(&game, "arm").is_some()),
            (strikes, takes),
            "{code}"
        );
    }
    let slime = "slime = { in = 'hall', courage = 200, combat = 'plain' }";
    says(&mut tough(&house("", slime, "")), "smile", "The slime attacks you");
    let deer = "deer = { in = 'hall', courage = 0, combat = 'peaceful' }";
    says(&mut tough(&house("", deer, "")), "smile", "flees");
}

#[test]
fn five_of_a_group_strike_and_one_takes_all_the_wounds() {
    let rats = "rat = { in = 'hall', count = 7, hardiness = 5, courage = 200 }";
    let mut game = tough(&house("", rats, &on_word("'hurt rat by 99'")));
    says(&mut game, "look", "7 rats");
    for left in (0..7).rev() {
        play(&mut game, "say now");
        assert_eq!(blows(&game).len(), left.min(5));
        assert_eq!(game.view().scene().actors.first().map_or(0, |rats| rats.count), left as u32);
        assert!(left == 0 || health(&game, id(&game, "rat")) == 5);
    }
}

#[test]
fn when_a_groups_courage_fails_1dn_run_and_only_a_whole_group_is_met_again() {
    let mut game =
        tough(&house("", "rat = { in = 'hall', count = 4, courage = 0, pursues = false }", ""));
    let all_ran = count(&mut game, 400, |game| {
        play(game, "smile");
        let left = game.view().scene().actors.first().map_or(0, |rats| rats.count);
        assert_eq!(blows(game).len(), left as usize);
        play(game, if left == 0 { "n" } else { "flee n" });
        assert_eq!(actors(game).len(), usize::from(left == 0));
        left == 0
    });
    assert_rate(all_ran, 400, 25.0);
}

#[test]
fn the_dead_drop_all_they_had_and_leave_their_body() {
    let mut game = tough(&house(
        "mace = { type = 'weapon' }\ncape = { type = 'wearable', in = 'orc', worn = true }\ncorpse = { type = 'dead body' }",
        "orc = { in = 'hall', weapon = 'mace', body = 'corpse' }",
        &on_word("'kill orc'"),
    ));
    play(&mut game, "say now");
    assert_eq!(items(&game), ["mace", "cape", "corpse"]);
}

#[test]
fn friendliness_is_rolled_twice_and_charisma_adds_at_most_28() {
    use Attitude::*;
    assert_eq!(
        [[51, 1], [50, 51], [50, 50]].map(|rolls| reaction(40, 15, rolls)),
        [Hostile, Neutral, Friendly]
    );
    assert_eq!([68, 69].map(|roll| reaction(40, 99, [roll; 2])), [Friendly, Hostile]);
    assert_eq!([30, 31].map(|roll| reaction(40, 5, [roll; 2])), [Friendly, Hostile]);
    assert_eq!([reaction(0, 24, [1; 2]), reaction(100, 1, [100; 2])], [Hostile, Friendly]);

    let mut game = weak(&house("", "elf = { in = 'hall', friendliness = '44%' }", ""));
    for (wanted, percent) in [(Hostile, 50.0), (Neutral, 25.0), (Friendly, 25.0)] {
        assert_rate(count(&mut game, 600, |game| attitude(game, "elf") == wanted), 600, percent);
    }
}

#[test]
fn attacking_a_friend_asks_first_and_costs_one_step_each_time() {
    let pal = "pal = { in = 'hall', friendliness = 'friendly', hardiness = 999, courage = 200 }";
    let mut game = tough(&house("", pal, ""));
    asks(&mut game, "attack pal", "not your enemy");
    play(&mut game, "no");
    assert_eq!((attitude(&game, "pal"), game.turn()), (Attitude::Friendly, 0));
    for wanted in [Attitude::Neutral, Attitude::Hostile] {
        play(&mut game, "attack pal; yes");
        assert_eq!(attitude(&game, "pal"), wanted);
    }
}

#[test]
fn of_two_with_one_name_an_attack_means_the_enemy() {
    let guards = "ours = { name = 'guard', in = 'hall', friendliness = 'friendly' }
        theirs = { name = 'guard', in = 'hall', hardiness = 999, courage = 200 }";
    for command in ["attack guard", "blast guard"] {
        let mut game = tough(&house("", guards, ""));
        play(&mut game, command);
        assert_eq!((game.view().prompt(), game.turn()), (None, 1), "{command}");
    }
}

#[test]
fn enemies_refuse_gifts_and_a_neutral_wants_one_worth_3000() {
    let mut game = tough(&house(
        "opal = { in = 'player', value = 2999 }\ncrown = { in = 'player', value = 3000 }",
        "monk = { in = 'hall', friendliness = 'neutral' }
         orc = { in = 'hall', combat = 'peaceful', courage = 200, hardiness = 999 }",
        "",
    ));
    says(&mut game, "give crown to orc", "will not take");
    says(&mut game, "give opal to monk", "will not take");
    refuses(&mut game, "inventory monk", "Only a friend");
    refuses(&mut game, "request crown from monk", "Only a friend");
    says(&mut game, "give crown to monk", "agrees to join you");
    says(&mut game, "give opal to monk; inventory monk", "The monk has an opal and a crown.");
    play(&mut game, "request crown from monk");
    assert!(holds(&game, "crown") && !holds(&game, "opal"));
}

#[test]
fn anyone_takes_gold_and_5000_at_once_wins_a_neutral() {
    let monk = "monk = { in = 'hall', friendliness = 'neutral' }";
    let mut game = tough(&house("", monk, &on_word("'give 9000 gold'")));
    refuses(&mut game, "give 1001 to monk", "that much gold");
    refuses(&mut game, "give -5 to monk", "at least 1");
    asks(&mut game, "say now; give 4999 gold to monk", "Give 4999 gold to the monk?");
    play(&mut game, "yes");
    assert_eq!((attitude(&game, "monk"), field(&game, "gold")), (Attitude::Neutral, 5001));
    play(&mut game, "give 5000 to monk; yes");
    assert_eq!((attitude(&game, "monk"), field(&game, "gold")), (Attitude::Friendly, 1));
}

#[test]
fn a_friend_takes_one_portion_gives_up_a_weapon_and_carries_only_so_much() {
    let mut game = tough(&house(
        "tonic = { type = 'drink', in = 'player', heals = 3, portions = 2 }
         mace = { type = 'weapon' }\nanvil = { in = 'player', weight = 101 }",
        "pal = { in = 'hall', friendliness = 'friendly', hardiness = 10, weapon = 'mace' }",
        &on_word("'hurt pal by 5'"),
    ));
    says(&mut game, "say now; give tonic to pal; examine tonic", "Portions left: 1.");
    assert_eq!((health(&game, id(&game, "pal")), holds(&game, "tonic")), (8, true));
    says(&mut game, "request mace from pal", "hands you the mace");
    says(&mut game, "give anvil to pal", "cannot carry");
}
