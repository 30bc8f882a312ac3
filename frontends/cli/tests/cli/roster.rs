//! Eamon's characters, from one game and one process to the next.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use grond_core::files::{Roster, read_replay};
use grond_eamon::{Character, Standing};

use crate::*;

/// Ada is made with 20 gold to spare, and sets out at once.
const TRIP: &str = "play eamon vault.toml --seed 1 --set name=Ada --set create=auto";
const HALL: &str = "play eamon vault.toml --seed 1 --set name=Ada";
const LOOT_AND_GO_HOME: &str = "get coins\nsouth\nyes\n";
const DEPOSIT: &str = "deposit\n1\n";
const ROSTER: &str = "home/eamon.roster";
const AUTOSAVE: &str = "home/saves/eamon-1.sav";

fn on_file(desk: &Desk, name: &str) -> Character {
    Roster::of(&desk.home(), "eamon").find(name).unwrap().unwrap()
}

fn ada(desk: &Desk) -> (Standing, i32, i32) {
    let Character { standing, gold, bank, .. } = on_file(desk, "Ada");
    (standing, gold, bank)
}

/// Ada is in the Main Hall, with 320 gold.
fn after_a_trip() -> Desk {
    let desk = Desk::with_vault();
    desk.text(TRIP, &format!("{LOOT_AND_GO_HOME}leave\n"));
    desk
}

/// A process that is playing.
struct Window(Child);

impl Window {
    fn open(desk: &Desk, arguments: &str) -> Self {
        Self(desk.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    fn send(&mut self, lines: &str) {
        self.0.stdin.as_mut().unwrap().write_all(lines.as_bytes()).unwrap();
    }

    fn wait_for(&mut self, words: &str) {
        let mut lines = BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains(words)), "it never said `{words}`");
    }

    fn close(self) -> String {
        String::from_utf8(self.0.wait_with_output().unwrap().stdout).unwrap()
    }

    fn kill(mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn a_character_comes_home_to_the_main_hall_with_the_loot() {
    let desk = Desk::with_vault();
    let text = desk.text(TRIP, &format!("{LOOT_AND_GO_HOME}bank\n{DEPOSIT}back\nleave\n"));
    assert_says(&text, &["You are in the Main Hall, Ada, with 320 gold."]);
    assert_eq!(ada(&desk), (Standing::Ready, 319, 1));
    assert!(desk.home().saved_games().unwrap().is_empty());
}

#[test]
fn a_trip_comes_home_from_its_autosave_or_a_slot_through_the_menu_or_load() {
    let load = format!("play --load {AUTOSAVE}");
    for (arguments, pick) in [("", "5\n"), ("", "6\n"), (&load, "")] {
        let desk = Desk::with_vault();
        desk.text(TRIP, "get coins\nsave 2\n");
        assert_eq!(ada(&desk), (Standing::Away, 20, 0));
        assert_says(&desk.text("", ""), &["5. Go on: Ada", "6. Slot 2: Ada"]);
        fs::remove_file(desk.path("vault.toml")).unwrap();
        desk.text(arguments, &format!("{pick}south\nyes\n"));
        assert_eq!(ada(&desk), (Standing::Ready, 320, 0));
    }
}

#[test]
fn an_old_save_neither_doubles_the_loot_nor_overwrites_a_newer_character() {
    let desk = Desk::with_vault();
    desk.text(TRIP, &format!("save old.sav\n{LOOT_AND_GO_HOME}bank\n{DEPOSIT}"));
    let roster = desk.read(ROSTER);
    for fate in [LOOT_AND_GO_HOME, "north\naccept\n", "north\nrestart\nsouth\nyes\n", "quit hall\n"]
    {
        let text = desk.text("play --load old.sav", fate);
        assert_says(&text, &["This trip is from an old save", "Nothing on this trip changes"]);
        assert_eq!(desk.read(ROSTER), roster, "{fate}");
    }
}

#[test]
fn an_old_save_of_the_main_hall_opens_it_anew_and_cannot_be_restored() {
    let desk = after_a_trip();
    let text =
        desk.text(HALL, &format!("save old.sav\nsave 1\nbank\n{DEPOSIT}restore 1\n{DEPOSIT}"));
    assert_says(&text, &["That is an old save of the Main Hall"]);
    let text = desk.text("play --load old.sav", "");
    assert_says(&text, &["This visit is from an old save", "Ada, with 318 gold"]);
    assert_eq!(ada(&desk), (Standing::Ready, 318, 2));
}

#[test]
fn a_save_from_another_computer_brings_its_character_along() {
    let (here, there) = (Desk::new(), Desk::with_vault());
    there.text(TRIP, "save trip.sav\n");
    here.write("trip.sav", there.read("trip.sav"));
    here.text("play --load trip.sav", LOOT_AND_GO_HOME);
    assert_eq!(ada(&here), (Standing::Ready, 320, 0));
}

#[test]
fn a_death_is_filed_when_it_is_accepted() {
    for answer in ["accept\n", "a\n"] {
        let desk = Desk::with_vault();
        let text = desk.text(TRIP, &format!("north\n{answer}"));
        assert_says(&text, &["Restart the adventure", "The game is over: you died"]);
        assert_eq!(ada(&desk), (Standing::Dead, 20, 0));
        assert!(desk.home().saved_games().unwrap().is_empty());
    }
}

#[test]
fn the_question_after_a_death_waits_for_one_who_stops_playing() {
    let home_again = format!("restore 3\n{LOOT_AND_GO_HOME}");
    for (leaving, answer, fate) in [
        ("", "accept\n", (Standing::Dead, 20, 0)),
        ("quit\n", &home_again, (Standing::Ready, 320, 0)),
        ("quit hall\nsave\n", "restart\nget coins\nsouth\nyes\n", (Standing::Ready, 320, 0)),
    ] {
        let desk = Desk::with_vault();
        desk.text(TRIP, &format!("save 3\nnorth\n{leaving}"));
        assert_eq!(ada(&desk), (Standing::Away, 20, 0));
        assert_says(&desk.text("", "5\n"), &["You are dead. What now? The Vault, in the vault."]);
        let text = desk.text(&format!("play --load {AUTOSAVE}"), answer);
        assert_says(&text, &["Restore the save in slot 3 (The Vault, in a porch, turn 0)"]);
        assert_eq!(ada(&desk), fate, "{answer}");
    }
}

#[test]
fn the_question_after_a_death_outlasts_a_kill() {
    let desk = Desk::with_vault();
    let mut window = Window::open(&desk, TRIP);
    window.send("north\n");
    window.wait_for("Accept it");
    window.kill();
    desk.text(&format!("play --load {AUTOSAVE}"), "accept\n");
    assert_eq!(ada(&desk), (Standing::Dead, 20, 0));
}

#[test]
fn a_slot_of_an_earlier_trip_is_loaded_only_after_a_yes() {
    for answer in ["no\n", "\n"] {
        let desk = Desk::with_vault();
        let second_trip = format!("adventure\n1\nget coins\nrestore 1\n{answer}south\nyes\n");
        let text = desk.text(TRIP, &format!("save 1\n{LOOT_AND_GO_HOME}{second_trip}"));
        assert_says(&text, &["Slot 1 is from another trip"]);
        assert_eq!(ada(&desk), (Standing::Ready, 620, 0));
    }
}

#[test]
fn giving_up_a_trip_that_another_window_is_on_is_asked_about_and_told_there() {
    for (answer, gold) in [("no", 320), ("yes", 20)] {
        let desk = Desk::with_vault();
        let mut window = Window::open(&desk, TRIP);
        window.send("save trip.sav\n");
        window.wait_for("Saved to trip.sav");
        let text = desk.text("play --load trip.sav", &format!("quit hall\n{answer}\n"));
        assert_says(&text, &["Ada is on this trip in another window"]);

        window.send(&format!("save 1\n{LOOT_AND_GO_HOME}"));
        let text = window.close();
        let is_void = answer == "yes";
        assert_eq!(text.contains("Saved in slot 1. This trip is from an old save"), is_void);
        assert_eq!(text.contains("You take the gold coins.\nThis trip is from"), is_void);
        assert_eq!(ada(&desk), (Standing::Ready, gold, 0));
    }
}

#[test]
fn a_characters_save_of_another_adventure_is_not_replaced() {
    let desk = Desk::with_vault();
    desk.text(TRIP, "save mine.sav\nquit hall\n");
    let before = desk.read("mine.sav");
    let text =
        desk.text("play eamon --set name=Ada --set create=auto", "save mine.sav\nquit hall\n");
    assert_says(&text, &["holds another game (Ada, Eamon, The Vault"]);
    assert_eq!(desk.read("mine.sav"), before);
    assert_says(&desk.text(TRIP, "save mine.sav\n"), &["Saved to mine.sav"]);
}

#[test]
fn visits_to_the_hall_leave_one_autosave_and_never_take_a_trips() {
    let desk = after_a_trip();
    desk.text(&TRIP.replace("Ada", "Bo"), "get coins\n");
    for _ in 0..3 {
        desk.text(HALL, &format!("bank\n{DEPOSIT}"));
    }
    let saves = desk.home().saved_games().unwrap();
    let mut names: Vec<_> = saves.into_iter().map(|it| it.label.unwrap().name).collect();
    names.sort();
    assert_eq!(names, ["Ada", "Bo"]);
    assert_eq!(ada(&desk), (Standing::Ready, 317, 3));
}

#[test]
fn an_added_adventure_can_be_removed_and_its_saves_still_open() {
    let desk = Desk::with_vault();
    desk.text("add vault.toml", "");
    desk.text(TRIP, "get coins\n");
    desk.assert_fails("remove Vault", 2, &["no added adventure `Vault`", "The Vault"]);
    let removed = desk.command("remove").arg("the vault").output().unwrap();
    assert_eq!(removed.stdout, b"Removed The Vault from the Main Hall.\n");
    assert!(!desk.text("", "").contains("Eamon: The Vault"));
    assert_eq!(fs::read_dir(desk.path("home/adventures/eamon")).unwrap().count(), 0);
    desk.assert_fails("remove lantern", 2, &["no adventure has been added"]);
    desk.text(&format!("play --load {AUTOSAVE}"), "south\nyes\n");
    assert_eq!(ada(&desk), (Standing::Ready, 320, 0));
}

#[test]
fn a_death_is_undone_by_a_restore_or_a_restart() {
    for answer in ["3", "restore 3", "restart", "restart\nrestore 3", "restart\nlook\nrestore 3"] {
        let desk = Desk::with_vault();
        desk.text(TRIP, &format!("save 3\nget coins\nnorth\n{answer}\n{LOOT_AND_GO_HOME}"));
        assert_eq!(ada(&desk), (Standing::Ready, 320, 0), "{answer}");
    }
}

#[test]
fn quitting_to_the_hall_keeps_nothing_and_costs_nothing() {
    let desk = Desk::with_vault();
    let text = desk.text(TRIP, "get coins\nquit hall\nquit hall\n");
    assert_says(&text, &["Main Hall, Ada, with 20 gold", "You are not on an adventure."]);
    assert_eq!(ada(&desk), (Standing::Ready, 20, 0));
}

#[test]
fn an_added_adventure_outlives_its_folder_and_is_the_game_that_is_recorded() {
    let desk = after_a_trip();
    desk.write("vault.script.toml", "[[trigger]]\nwhen = 'turn'\ndo = 'print Drip.'");
    desk.text("add .", "");
    for file in ["vault.toml", "vault.script.toml"] {
        fs::remove_file(desk.path(file)).unwrap();
    }
    let input = format!("adventure\n2\n{LOOT_AND_GO_HOME}bank\n{DEPOSIT}");
    let text = desk.text("play eamon --set name=Ada --record trip.replay", &input);
    assert_says(&text, &["[2] The Vault", "Drip."]);
    assert_eq!(ada(&desk), (Standing::Ready, 619, 1));
    let replay = read_replay(&desk.path("trip.replay")).unwrap();
    assert_eq!(replay.actions().count(), 3);
    assert_says(&desk.text("replay trip.replay", ""), &["The replay matches", "outcome left"]);
}

#[test]
fn the_adventure_that_is_named_stays_first_in_the_hall() {
    let desk = after_a_trip();
    desk.write("cellar.toml", VAULT.replace("The Vault", "The Cellar"));
    desk.text("add cellar.toml", "");
    let text = desk.text(HALL, "adventure\n3\nquit hall\nadventure\n");
    assert_says(&text, &["The Cellar, by", "You give the adventure up"]);
    assert_eq!(text.matches("[1] The Vault").count(), 2, "{text}");
}

#[test]
fn programs_and_test_bench_characters_never_touch_the_roster() {
    let desk = Desk::with_vault();
    desk.text(TRIP, "save trip.sav\n");
    desk.write(ROSTER, "Not to be read.");
    desk.text(&format!("{TRIP} --json --record trip.replay"), LOOT_AND_GO_HOME);
    desk.text("play --load trip.sav --json", LOOT_AND_GO_HOME);
    desk.text("replay trip.replay --watch", "");
    desk.text("sim eamon vault.toml --seeds 0..3 --set name=Ada", "");
    for fate in
        [LOOT_AND_GO_HOME, "north\nrestart\nnorth\naccept\n", "quit hall\nbank\ndeposit\n1\n"]
    {
        let text = desk.text(&format!("{TRIP} --set bench=weak"), fate);
        assert!(!text.contains("roster"), "{text}");
    }
    assert_eq!(desk.read(ROSTER), b"Not to be read.");
}

#[test]
fn a_damaged_roster_is_reported_and_costs_the_trip_nothing() {
    let desk = Desk::with_vault();
    desk.text(TRIP, "get coins\n");
    let whole = desk.read(ROSTER);
    desk.write(ROSTER, &whole[..40]);
    desk.assert_fails(HALL, 2, &["eamon.roster", "cut short"]);
    let load = format!("play --load {AUTOSAVE}");
    assert_says(
        &desk.text(&load, "south\nyes\ntry again\ngive up\n"),
        &["eamon.roster", "cut short"],
    );
    assert_eq!(desk.read(ROSTER), whole[..40]);

    desk.write(ROSTER, whole);
    desk.text(&load, "south\nyes\n");
    assert_eq!(ada(&desk), (Standing::Ready, 320, 0));
}

#[test]
fn a_homecoming_that_cannot_be_filed_can_be_tried_again() {
    let desk = Desk::with_vault();
    let mut window = Window::open(&desk, TRIP);
    window.send("get coins\n");
    window.wait_for("You take");
    let whole = desk.read(ROSTER);
    desk.write(ROSTER, &whole[..40]);
    window.send("south\nyes\n");
    window.wait_for("Try again");
    desk.write(ROSTER, whole);
    window.send("try again\n");
    assert_says(&window.close(), &["Main Hall, Ada, with 320 gold"]);
    assert_eq!(ada(&desk), (Standing::Ready, 320, 0));
}

#[test]
fn an_earlier_trip_restored_over_a_later_one_leaves_nobody_away() {
    for (fate, words, gold) in [
        ("restore 1\nyes\nquit hall\n", "from an old save", 320),
        ("restore 1\nyes\nrestore 1\nsouth\nyes\n", "from an old save", 320),
        ("north\nrestore 1\nnorth\naccept\n", "of an earlier trip", 320),
        (
            "save 2\nrestore 1\nyes\nrestore 2\nyes\nget coins\nsouth\nyes\n",
            "from an old save",
            620,
        ),
    ] {
        let desk = Desk::with_vault();
        let text = desk.text(TRIP, &format!("save 1\n{LOOT_AND_GO_HOME}adventure\n1\n{fate}"));
        assert_says(&text, &[words]);
        assert_eq!(ada(&desk), (Standing::Ready, gold, 0), "{fate}");
    }
}

#[test]
fn two_processes_at_once_keep_both_their_characters() {
    let desk = after_a_trip();
    desk.text(&TRIP.replace("Ada", "Bo"), LOOT_AND_GO_HOME);
    let mut windows = ["Ada", "Bo"].map(|name| Window::open(&desk, &HALL.replace("Ada", name)));
    windows.iter_mut().for_each(|window| window.send(&format!("bank\n{}", DEPOSIT.repeat(25))));
    _ = windows.map(Window::close);
    assert_eq!(["Ada", "Bo"].map(|name| on_file(&desk, name).bank), [25, 25]);
}

#[test]
fn a_hall_that_another_process_has_overtaken_says_so_and_opens_anew() {
    let desk = after_a_trip();
    let mut window = Window::open(&desk, HALL);
    window.wait_for("with 320 gold");
    desk.text(HALL, "bank\ndeposit\n300\n");
    window.send("bank\ndeposit\n100\n");
    assert_says(
        &window.close(),
        &["another window has overtaken it", "is undone", "Ada, with 20 gold"],
    );
    assert_eq!(ada(&desk), (Standing::Ready, 20, 300));
}

#[test]
fn a_kill_amid_writes_leaves_a_roster_and_an_autosave_that_agree() {
    for deals in 1..=8 {
        let desk = after_a_trip();
        let mut window = Window::open(&desk, HALL);
        window.send(&format!("bank\n{}", DEPOSIT.repeat(200)));
        window.wait_for(&format!("and {deals} in the bank"));
        window.kill();
        let (_, gold, bank) = ada(&desk);
        assert!(gold + bank == 320 && bank >= deals, "{gold} and {bank}");

        let text = desk.text(&format!("play --load {AUTOSAVE}"), "");
        let (_, gold, bank) = ada(&desk);
        assert_says(&text, &[&format!("{gold} gold in hand, and {bank} in the bank")]);
    }
}

#[test]
fn a_change_that_was_autosaved_but_not_filed_is_filed_once() {
    let desk = after_a_trip();
    let before = desk.read(ROSTER);
    let mut window = Window::open(&desk, HALL);
    window.send("adventure\n1\n");
    window.wait_for("Rain drips");
    window.kill();
    desk.write(ROSTER, before);
    desk.write("copy.sav", desk.read(AUTOSAVE));
    for _ in 0..2 {
        desk.text("play --load copy.sav", LOOT_AND_GO_HOME);
        assert_eq!(ada(&desk), (Standing::Ready, 620, 0));
    }
}

#[test]
fn a_roster_of_format_1_still_opens() {
    let desk = Desk::new();
    fs::create_dir(desk.path("home")).unwrap();
    desk.write(ROSTER, include_bytes!("../fixtures/format-1.roster"));
    assert_eq!(ada(&desk), (Standing::Ready, 220, 100));
    assert_eq!(on_file(&desk, "Ada").weapons[0].sides, 8);
    assert_eq!(
        ["Bo", "Cy"].map(|it| on_file(&desk, it).standing),
        [Standing::Away, Standing::Dead]
    );
    assert_says(&desk.text("play eamon", "1\n"), &["Main Hall, Ada, with 220 gold"]);
}
