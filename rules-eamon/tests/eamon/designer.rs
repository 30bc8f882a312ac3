//! `designer=on`: `goto`, `unlock`, `trace` and `reload`.

use grond_core::adventures::ReloadError;
use grond_core::prelude::*;
use grond_core::{Catalog, Recipe};
use grond_eamon::adventure::BUNDLED;
use grond_eamon::{EamonPlugins, attachments};

use crate::scenario::*;

const MILL: &str = r#"title = "Mill"
variables = { rings = 0, lives = 3 }
[room]
yard = { name = "Mill yard", north = { to = "floor", door = "door" }, south = "home", west = { to = "shed", secret = true } }
floor = { name = "Mill floor", down = "cellar" }
cellar = { dark = true }
shed = {}
[artifact]
door = { name = "oak door", type = "door", key = "key" }
key = { in = "cellar" }
box = { type = "container", in = "yard", sealed = true, max_weight = 50 }
bell = { in = "yard", value = 10 }
rope = { in = "yard" }
[monster]
rat = { in = "shed", hardiness = 1, damage = "0d1", courage = 200 }
ox = { in = "yard", hardiness = 500, friendliness = "neutral" }
[[verb]]
name = "ring"
[[trigger]]
name = "peal"
when = "ring bell"
if = "bell is carried and (rings < 9 or 50%) and rings >= 1"
do = "print It peals."
[[trigger]]
when = "ring bell"
once = true
do = ["add 1 to rings", { after = 2, do = "print The {it} echoes." }]
[[trigger]]
when = "ring bell"
do = "print Rings {rings}, lives {lives}."
"#;

fn designing(text: &str) -> Game {
    build(builder(text).set("designer", "on").set("bench", "tough"))
}

fn reloaded(game: &Game, text: &str) -> Result<Game, ReloadError> {
    game.reload(&Catalog::new().add_plugins(EamonPlugins), [(attachments::ADVENTURE, text)])
}

/// The mill with these replacements, and with a new room, artifact and monster before all others.
#[track_caller]
fn edit(game: &mut Game, changes: &[(&str, &str)]) -> String {
    let firsts = [
        ("[room]\n", "start = 'yard'\n[room]\nlane = {}\n"),
        ("[artifact]\n", "[artifact]\npebble = { in = 'yard' }\n"),
        ("[monster]\n", "[monster]\ncrow = { in = 'lane' }\n"),
    ];
    let text = firsts.iter().chain(changes).fold(MILL.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    *game = reloaded(game, &text).unwrap_or_else(|error| panic!("{error}"));
    game.view().messages().join("\n")
}

#[test]
fn goto_takes_a_number_an_id_or_a_name_and_no_turn() {
    let mut game = designing(MILL);
    for (words, name) in [("4", "Shed"), ("floor", "Mill floor"), ("MILL YARD", "Mill yard")] {
        says(&mut game, &format!("goto {words}"), &format!("[{name}]"));
    }
    says(&mut game, "goto #3", "too dark");
    says(&mut game, "goto she", "[Shed]");
    assert_eq!(game.turn(), 0);
    refuses(&mut game, "goto mill", "could be room 1 or 2");
    refuses(&mut game, "goto celar", "did you mean `cellar`");
    refuses(&mut game, "goto 5", "no room `5`");
    refuses(&mut game, "goto", "needs a room");
}

#[test]
fn unlock_opens_one_thing_one_way_or_all_that_is_here() {
    let mut game = designing(MILL);
    says(&mut game, "open door", "locked");
    says(&mut game, "unlock north", "The oak door is open now.");
    refuses(&mut game, "unlock oak with key", "neither shut nor secret");
    refuses(&mut game, "unlock gate", "no `gate` here");
    assert_eq!(
        play(&mut game, "unlock"),
        "The box is open now.\nThe way west is no longer secret."
    );
    refuses(&mut game, "unlock", "Nothing here");
    play(&mut game, "north; south; put rope in box; west");
    assert_eq!(room(&game), "Shed");
}

#[test]
fn without_the_setting_the_words_are_free_and_with_it_an_adventures_verb_keeps_its_word() {
    refuses(&mut tough(MILL), "goto 2", "no action `goto`");
    says(&mut tough(MILL), "unlock door", "locked");
    let own = MILL.replace("name = \"ring\"", "name = \"ring\"\nsynonyms = \"trace\"");
    says(&mut tough(&own), "trace bell; trace bell", "Rings 1");
    let mut game = designing(&own);
    says(&mut game, "trace bell; trace bell", "Rings 1");
    says(&mut game, "designer-trace", "Tracing is on.");
}

#[test]
fn trace_names_each_trigger_and_the_clause_that_failed() {
    let mut game = designing(MILL);
    assert_eq!(
        play(&mut game, "trace; ring bell"),
        "Tracing is on.\n\
         Trace: trigger 1 \"peal\", line 19, does not run: `bell is carried` fails.\n\
         Trace: trigger 2 \"ring bell\", line 24, runs.\n\
         Trace: trigger 3 \"ring bell\", line 28, is not tried: an earlier one cancelled the deed."
    );
    says(&mut game, "ring bell", "trigger 2 \"ring bell\", line 24, is spent.");
    says(&mut game, "get bell; ring bell", "\"peal\", line 19, runs.\nIt peals.");
    assert_eq!(play(&mut game, "trace off; ring bell"), "Tracing is off.\nIt peals.");

    let mut game = designing(MILL);
    says(&mut game, "get bell; trace on; ring bell", "`rings >= 1` fails (0 against 1).");
    let start = format!("{MILL}[[trigger]]\nwhen = 'start'\nif = '1 = 1 and 0% or 0%'\ndo = 'win'");
    let told = build(builder(&start).set("designer", "trace")).view().messages().join("\n");
    assert!(told.contains("`1 = 1 and 0% or 0%` fails."), "{told}");
}

#[test]
fn tracing_changes_no_roll() {
    let dicey = "[[trigger]]\nwhen = 'turn'\nif = '60% and (2d6 > 4 and 70%) and not 1d4 = 1d4'\n\
                 do = 'print Yes {1d100}.'\nelse = 'print No {1d100}.'";
    let [mut plain, mut traced] = [tough, designing].map(|game| game(&format!("{MILL}{dicey}")));
    play(&mut traced, "trace");
    for _ in 0..60 {
        let told = play(&mut traced, "smile");
        let (traces, rest): (Vec<_>, Vec<_>) = told.lines().partition(|it| it.starts_with("Trace"));
        assert_eq!((traces.len(), rest.join("\n")), (1, play(&mut plain, "smile")));
    }
}

#[test]
fn a_reload_keeps_what_play_has_done() {
    let mut game = designing(MILL);
    play(&mut game, "unlock; get bell; put rope in box; west");
    while actors(&game).contains(&"rat".to_owned()) {
        play(&mut game, "attack rat");
    }
    play(&mut game, "ring bell");
    let (step, turn, before) = (game.step(), game.turn(), game.view().scene().inventory.len());
    let told = edit(&mut game, &[("shed = {}", "shed = { description = 'Tidy.' }")]);
    assert!(told.starts_with("The adventure has been read again.\n[Shed]\nTidy."), "{told}");
    assert_eq!((game.step(), game.turn()), (step, turn));
    assert_eq!((game.view().scene().inventory.len(), actors(&game).len()), (before, 0));
    says(&mut game, "ring bell", "It peals.\nThe bell echoes.");
    says(&mut game, "drop bell; ring bell", "Rings 1, lives 3.");
    says(&mut game, "east; examine box", "holds a rope");
    assert_eq!((exits(&game).len(), items(&game).contains(&"pebble".to_owned())), (3, true));
    says(&mut game, "north", "[Mill floor]");
}

#[test]
fn what_the_file_has_changed_takes_its_new_value() {
    let mut game = designing(MILL);
    play(&mut game, "get bell; ring bell");
    game.apply(Damage::new(id(&game, "ox"), Pool::HEALTH, 100)).unwrap();
    edit(
        &mut game,
        &[
            ("bell = { in = \"yard\"", "bell = { name = 'gong', in = \"shed\""),
            ("rope = { in = \"yard\"", "rope = { in = \"shed\""),
            ("hardiness = 500", "hardiness = 70"),
            ("key = \"key\"", "key = \"pebble\""),
            ("lives = 3", "lives = 5"),
            ("rings >= 1", "rings >= 7"),
            ("add 1 to", "add 2 to"),
        ],
    );
    assert!(holds(&game, "gong") && !items(&game).contains(&"rope".to_owned()));
    assert_eq!(health(&game, id(&game, "ox")), 70);
    says(&mut game, "open door", "with the pebble");
    // The edited trigger is no longer spent, and its first echo is gone.
    assert_eq!(play(&mut game, "ring gong; ring gong"), "Rings 3, lives 5.\nThe gong echoes.");
}

#[test]
fn what_the_file_no_longer_has_is_gone() {
    let mut game = designing(MILL);
    play(&mut game, "unlock; put bell in box; get rope; north");
    let told = edit(
        &mut game,
        &[
            ("to = \"floor\"", "to = \"cellar\""),
            ("floor = { name = \"Mill floor\", down = \"cellar\" }", ""),
            ("box = {", "# box = {"),
            ("rope = {", "# rope = {"),
        ],
    );
    assert!(told.contains("Your room is gone") && room(&game) == "Mill yard", "{told}");
    assert!(!holds(&game, "rope") && items(&game).contains(&"bell".to_owned()));
}

#[test]
fn two_things_do_not_end_up_inside_each_other() {
    let bags = |place| {
        let bag = "type = 'container', open = true, max_weight = 'endless'";
        house(&format!("a = {{ {bag}, in = 'hall' }}\nb = {{ {bag}, in = '{place}' }}"), "", "")
    };
    let mut game = designing(&bags("hall"));
    play(&mut game, "put a in b");
    assert_eq!(items(&reloaded(&game, &bags("a")).unwrap()), ["a"]);
}

#[test]
fn a_reload_needs_the_setting_and_a_sound_file() {
    assert_eq!(reloaded(&tough(MILL), MILL).unwrap_err(), ReloadError::NotNow);
    let error = reloaded(&designing(MILL), &MILL.replace("\"cellar\"", "\"celar\"")).unwrap_err();
    assert!(error.to_string().contains("there is no room `celar`"), "{error}");
    refuses(&mut designing(MILL), "reload", "cannot read them again");
}

#[test]
fn a_game_that_is_renumbered_again_and_again_plays_as_one_that_is_not() {
    let lantern = BUNDLED[0].1;
    let firsts = ["room", "artifact", "monster"].map(|it| format!("\n[{it}.{it}0]\nnumber = -1"));
    let editions = [lantern.to_owned() + &firsts.concat(), lantern.to_owned()];
    let mut plain = build(builder(lantern).seed(3).set("bench", "medium"));
    let mut game = build(builder(lantern).seed(3).set("bench", "medium").set("designer", "on"));
    let (mut bot, mut reloads) = (plain.bot("smart").unwrap(), 0);
    while plain.step() < 150 && step(&mut plain, &mut *bot) {
        game.act(plain.last_action().unwrap().clone()).unwrap();
        assert_eq!(game.view().messages(), plain.view().messages());
        if game.step().is_multiple_of(9)
            && game.view().prompt().is_none()
            && game.outcome().is_none()
        {
            game = reloaded(&game, &editions[reloads % 2]).unwrap();
            reloads += 1;
        }
    }
    assert!(reloads > 5, "{reloads}");
}

#[test]
fn a_designers_game_tells_the_roster_nothing() {
    let kept = |designer| {
        let recipe = Recipe::new("eamon").set("name", "Ada").set("designer", designer);
        let catalog = Catalog::new().add_plugins(EamonPlugins);
        let game = catalog.start(&recipe.attach(attachments::ROSTER, "[]")).unwrap();
        game.events().of::<grond_eamon::Kept>().count()
    };
    assert_eq!([kept("off"), kept("on")], [1, 0]);
}
