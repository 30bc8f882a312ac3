//! The commands, light, weight and exits.

use crate::scenario::*;

const LAMP: &str = "[item.lamp]\nin = 'player'\nlight = 3\nhp = 7\n";

#[test]
fn the_fourteen_words_for_directions_all_lead_somewhere() {
    let ways = [
        "north",
        "east",
        "south",
        "west",
        "northeast",
        "southeast",
        "southwest",
        "northwest",
        "up",
        "down",
    ];
    let exits =
        ways.map(|way| format!("{way} = {{ to = '{way}_end', one_way = true }}\n")).concat();
    let ends = ways.map(|way| format!("[room.{way}_end]\nname = '{way}'\n")).concat();
    let mut game =
        builder(&format!("[room.hub]\n{exits}{ends}")).set("start", "Hub").build().unwrap();
    let short = ["ne", "se", "sw", "nw"].into_iter().zip(ways[4..].iter().copied());
    for (word, way) in ways.into_iter().zip(ways).chain(short) {
        game.reset(0).unwrap();
        says(&mut game, word, "You see no way out.");
        assert_eq!(room(&game), way);
    }
}

#[test]
fn four_commands_take_no_turn_and_the_rest_one() {
    let mut game = with(&format!(
        "{LAMP}{DUMMY}friendliness = 100\n[item.cap]\ntype = 'armour'\nin = 'player'"
    ));
    play(&mut game, "inventory; help; status; smile");
    assert_eq!(game.turn(), 0);
    roll(&mut game, "world", [0, 0, 99]);
    roll(&mut game, "magic", [1, 5, 1, 5, 1, 99, 1, 5]);
    let timed = "look; examine axe; drop axe; get axe; light lamp; extinguish lamp; ready lamp; wear cap; use lamp; \
        give lamp to dummy; search; speed; heal; power; blast dummy; attack dummy";
    for (turn, command) in (1..).zip(timed.split(';')) {
        play(&mut game, command);
        assert_eq!(game.turn(), turn, "{command}");
    }
}

#[test]
fn first_letters_mean_the_first_command_in_the_originals_list() {
    let mut game = with(LAMP);
    let meant = [
        ("l", "look"),
        ("ex axe", "examine"),
        ("li la", "light"),
        ("he", "heal"),
        ("st", "status"),
        ("sea", "search"),
        ("dr axe", "drop"),
        ("g ba", "get"),
        ("d", "move"),
    ];
    for (typed, verb) in meant {
        play(&mut game, typed);
        assert_eq!(game.last_action().unwrap().verb(), verb);
    }
}

#[test]
fn a_slip_is_refused_and_costs_nothing() {
    let mut game = with("[item.rag]\nin = 'hall'");
    for (command, told) in [
        ("up", "cannot go"),
        ("west", "cannot go"),
        ("get moon", "no such thing"),
        ("drop rag", "do not have it"),
        ("attack rag", "Nobody here"),
        ("give axe to moon", "Nobody here"),
        ("drop $", "Say how much"),
        ("drop $99999999999999999999999", "that much"),
    ] {
        refuses(&mut game, command, told);
    }
}

#[test]
fn a_name_that_fits_two_things_is_asked_about() {
    let mut game = with("[item.red_key]\nin = 'hall'\n[item.blue_key]\nin = 'hall'");
    play(&mut game, "get key");
    assert_eq!(game.view().prompt().unwrap().text, "Which do you mean: red key or blue key?");
    says(&mut game, "blue; drop key", "You take the blue key.\nYou drop the blue key.");
}

#[test]
fn money_is_an_object() {
    let mut game = with("[item.coins]\nsummon = '100 gold pieces'\nin = 'player'");
    says(&mut game, "drop $10; drop 90 gold; examine $", "It is money.");
    says(&mut game, "drop 100 gold", "You drop the 100 gold pieces.");
    assert_eq!(field(&game, "gold"), 900);
    for command in ["get $", "ready $", "wear $", "use $5", "extinguish $"] {
        play(&mut game, command);
        assert!(noticed(&game, "money"), "{command}");
    }
    play(&mut game, "light $");
    assert_eq!((field(&game, "gold"), game.turn()), (0, 10));
}

#[test]
fn gold_counts_towards_the_load() {
    // Axe, mail and gold weigh 70, of 128.
    let mut game = with("[item.anvil]\nin = 'hall'\nweight = 59");
    says(&mut game, "get anvil", "too heavy");
    says(&mut game, "drop $1; get anvil", "You take the anvil.");
}

#[test]
fn a_lamp_may_burn_a_finger_and_then_burns_down() {
    let mut game = with(LAMP);
    roll(&mut game, "world", [10, 11]);
    says(&mut game, "down; light lamp", "burn your finger");
    says(&mut game, "light lamp", "Cellar");
    says(&mut game, "look; look", "The lamp goes out.\nIt is too dark to see.");
    says(&mut game, "light lamp", "will not burn");
}

#[test]
fn a_lamp_that_is_left_behind_burns_too() {
    let mut game = with(&LAMP.replace("= 3", "= 9"));
    roll(&mut game, "world", [99]);
    says(&mut game, "light lamp; drop lamp; east; look; west; examine lamp", "light for 3 turns");
}

#[test]
fn the_dark_foils_most_things_and_damages_what_is_dropped() {
    let mut game = with(LAMP);
    play(&mut game, "down");
    for command in ["look", "examine axe", "get anything", "search", "attack anyone"] {
        play(&mut game, command);
        assert!(noticed(&game, "dark"), "{command}");
    }
    roll(&mut game, "world", [99]);
    says(&mut game, "drop axe; light lamp; examine axe", "295 hp");
}

#[test]
fn a_weapon_that_glows_does_so_while_it_is_ready() {
    let mut game = with("[item.sting]\ntype = 'weapon'\nlight = 'forever'\nin = 'player'");
    says(&mut game, "down; ready sting", "and it glows.\nCellar");
    says(&mut game, "drop sting", "too dark");
}

#[test]
fn a_search_finds_a_secret_exit_half_the_time() {
    let mut game = with("");
    roll(&mut game, "world", [51, 50]);
    says(&mut game, "search", "You find nothing.");
    assert!(!game.legal_actions().contains(&Action::new("move w")));
    says(&mut game, "search; west", "leading west!\nCloset");
}

#[test]
fn a_room_is_described_once_and_again_on_a_look() {
    let mut game = with("");
    assert!(game.view().messages().join("\n").contains("A long hall."));
    assert!(!play(&mut game, "east; west").contains("A long hall."));
    says(&mut game, "look", "Hall\nA long hall.\nExits: ");
}

#[test]
fn the_exit_home_asks_and_turns_treasure_to_gold() {
    let mut game = with("[item.jewels]\nsummon = 'pile of jewels'\nin = 'player'");
    play(&mut game, "south; no");
    assert_eq!((room(&game).as_str(), game.outcome()), ("Hall", None));
    says(&mut game, "south; yes", "You get 600 gold for the pile of jewels.");
    assert_eq!((field(&game, "gold"), game.outcome()), (1600, Some(Outcome::Left)));
}

#[test]
fn a_bare_number_is_money_only_to_give_or_drop() {
    let mut game = with(DUMMY);
    for command in ["light 1", "burn 5 gold", "light ,", "drop ,"] {
        refuses(&mut game, command, "no such thing");
    }
    play(&mut game, "drop 1; give 9 to dummy");
    assert_eq!(field(&game, "gold"), 990);
}

#[test]
fn a_name_may_start_with_a_dollar_sign() {
    let mut game = with(&format!("{DUMMY}[item.bill]\nname = '$100 bill'\nin = 'player'"));
    says(&mut game, "drop $100 bill; get $100 Bill", "You take the $100 bill.");
    says(&mut game, "drop $100; give $100 bill to dummy", "throws the $100 bill back");
    assert_eq!(field(&game, "gold"), 900);
}

#[test]
fn the_first_letters_of_any_word_name_a_thing_if_nothing_fits_better() {
    let things = ["pile_of_jewels", "jewel_case", "red_key", "blue_key"];
    let mut game = with(&things.map(|id| format!("[item.{id}]\nin = 'hall'\n")).concat());
    says(&mut game, "get jew; get jew", "You take the jewel case.\nYou take the pile of jewels.");
    play(&mut game, "get ke");
    assert_eq!(game.view().prompt().unwrap().text, "Which do you mean: red key or blue key?");
}

#[test]
fn a_weapon_stops_glowing_when_another_takes_its_place() {
    let things = "[item.sting]\ntype = 'weapon'\nlight = 'forever'\nin = 'player'\n\
        [item.club]\ntype = 'weapon'\n[[trigger]]\nwhen = 'search'\ndo = 'arm player with club'";
    for swap in ["ready axe", "search"] {
        let mut game = with(things);
        play(&mut game, "down; ready sting");
        says(&mut game, swap, "too dark");
    }
}

#[test]
fn of_namesakes_a_blow_is_for_the_enemy_and_a_heal_for_the_friend() {
    let orc = |id: &str, reaction: i32| {
        format!("[monster.{id}]\nname = 'orc'\nin = 'hall'\nhp = 999\nreaction = {reaction}\n")
    };
    let (friend, enemy) = (orc("friend", 9), orc("enemy", -9));
    for (things, friend, enemy) in [(friend.clone() + &enemy, 0, 1), (enemy + &friend, 1, 0)] {
        let mut game = with(&things);
        play(&mut game, "attack orc");
        assert_eq!(blows(&game)[0].target, Id::nth(enemy));
        for (spell, meant) in [("heal", friend), ("blast", enemy)] {
            roll(&mut game, "magic", [1, 1]);
            play(&mut game, &format!("{spell} orc"));
            let notice = game.events().of::<Notice>().find(|it| it.what == spell).unwrap();
            assert_eq!(notice.object.or(notice.subject), Some(Id::nth(meant)));
        }
    }
}

/// Line 610: the first command of the manual's list that begins with the letters.
#[test]
fn every_prefix_means_the_first_command_in_the_manuals_order() {
    let manual = "north east south west northeast southeast southwest northwest up down ne se sw nw \
        look examine attack get drop light ready wear use speed heal blast power inventory give \
        search help status smile extinguish";
    let game = with("");
    let meaning = |word: &str| Action::new(word).spelled_out(game.world()).unwrap();
    for command in manual.split(' ') {
        // `read` depends on its object.
        for prefix in (1..=command.len()).map(|end| &command[..end]).filter(|it| *it != "read") {
            let first = manual.split(' ').find(|it| it.starts_with(prefix)).unwrap();
            assert_eq!(meaning(prefix), meaning(first), "`{prefix}`");
        }
    }
}

#[test]
fn read_readies_a_weapon_and_uses_anything_else() {
    let mut game = with("[item.pike]\ntype = 'weapon'\nin = 'hall'\n[item.rock]\nin = 'hall'");
    says(&mut game, "get pike; read pike", "ready");
    says(&mut game, "read rock", "Nothing happens.");
}
