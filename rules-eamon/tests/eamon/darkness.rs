//! Dark rooms and lamps.

use crate::scenario::*;

const ROOMS: &str = "hall = { down = 'cave' }\ncave = { dark = true, description = 'Dripping.' }";
const LAMPS: &str = "lamp = { type = 'light', in = 'player', fuel = 23 }
    torch = { type = 'light', in = 'player' }
    bag = { type = 'container', in = 'player', open = true }
    gem = { in = 'cave', description = 'It glitters.' }";

#[test]
fn in_the_dark_nothing_is_told_and_few_commands_work() {
    let mut game = tough(&adventure(ROOMS, LAMPS, "", ""));
    assert_eq!(play(&mut game, "d"), "It is too dark to see.\nExits: up.");
    for command in ["look", "get gem", "drop lamp", "examine sword", "smile", "heal", "say hello"] {
        refuses(&mut game, command, "too dark");
    }
    play(&mut game, "inventory; status");
    says(&mut game, "light torch", "[Cave]\nDripping.\nIt glitters.");
}

#[test]
fn in_the_dark_enemies_strike_unnamed_and_neither_bar_the_way_nor_follow() {
    let mut game = tough(&adventure(ROOMS, "", "grue = { in = 'cave', courage = 200 }", ""));
    says(&mut game, "d; inventory", "Something ");
    assert_eq!(blows(&game).len(), 1);
    play(&mut game, "u");
    assert!(actors(&game).is_empty());
}

#[test]
fn nothing_that_a_monster_does_in_the_dark_names_it() {
    let mut game = tough(&adventure(
        "cave = { dark = true }",
        "flail = { type = 'weapon', damage = '9d9' }",
        "grue = { in = 'cave', courage = 90, weapon = 'flail' }",
        "",
    ));
    count(&mut game, 100, |game| {
        for _ in 0..10 {
            if game.act_text("inventory").is_ok() {
                let said = game.view().messages().join("\n");
                assert!(!said.contains("grue") && !said.contains("flail"), "{said}");
            }
        }
        true
    });
}

#[test]
fn a_lamp_burns_1_a_turn_warns_at_20_and_10_and_cannot_be_relit() {
    let mut game = weak(&adventure(ROOMS, LAMPS, "", ""));
    play(&mut game, "light lamp");
    for left in (0..22).rev() {
        play(&mut game, "inventory");
        let warnings =
            ["lamp_dim", "lamp_failing", "lamp_out"].map(|it| notice(&game, it).is_some());
        assert_eq!(warnings, [(11..=20).contains(&left), (1..=10).contains(&left), left == 0]);
    }
    refuses(&mut game, "light lamp", "burned out");
}

#[test]
fn one_lamp_is_lit_at_a_time_and_putting_it_out_is_offered() {
    let mut game = weak(&adventure(ROOMS, LAMPS, "", ""));
    says(&mut game, "light torch; light lamp; inventory", "a lamp (lit), a torch,");
    asks(&mut game, "d; u", "Put out the lamp?");
    asks(&mut game, "no; light lamp", "Put out the lamp?");
    assert!(!play(&mut game, "yes; inventory").contains("(lit)"));
}

#[test]
fn a_lamp_goes_out_if_stowed_given_away_or_left_behind() {
    let pal = "pal = { in = 'hall', friendliness = 'friendly' }";
    for parting in ["put torch in bag", "give torch to pal", "drop torch; u; d"] {
        let mut game = weak(&adventure(ROOMS, LAMPS, pal, ""));
        play(&mut game, "light torch; d");
        assert_eq!(room(&game), "Cave");
        play(&mut game, parting);
        assert_eq!(room(&game), "Darkness", "{parting}");
    }
}
