//! The `smart` bot wins, explores, behaves itself and comes to an end.

use std::collections::BTreeSet;
use std::path::PathBuf;

use grond_core::document::Source;
use grond_core::prelude::*;
use grond_core::rooms::Rooms;
use grond_eamon::EamonPlugins;
use grond_eamon::adventure::Adventure;

use crate::scenario::*;

/// Plays until the bot stops, and gives its actions.
pub fn run(game: &mut Game) -> Vec<String> {
    let (mut bot, mut actions) = (game.bot("smart").unwrap(), Vec::new());
    while step(game, bot.as_mut()) {
        actions.push(game.last_action().unwrap().to_string());
        assert!(notice(game, "offend").is_none(), "it attacked one who is no enemy");
        assert!(actions.len() < 20_000, "it loops: {:?}", &actions[19_970..]);
    }
    actions
}

pub fn unvisited(game: &Game) -> Vec<i64> {
    let rooms = Rooms::of(game.world()).unwrap();
    let missed = rooms.graph().iter().filter(|(id, _)| !rooms.was_visited(*id));
    missed.map(|(_, room)| room.number).collect()
}

fn bundled(key: &str, value: &str) -> Game {
    build(Game::builder().set(key, value).add_plugins(EamonPlugins))
}

#[track_caller]
fn assert_plays(actions: &[String], wanted: &[&str]) {
    for action in wanted {
        assert!(actions.iter().any(|played| played == action), "no `{action}` in {actions:?}");
    }
}

#[test]
fn a_tough_character_wins_the_bundled_adventure_on_every_seed() {
    let mut game = bundled("bench", "tough");
    for seed in 0..20 {
        game.reset(seed).unwrap();
        run(&mut game);
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}: {:?}", unvisited(&game));
    }
}

#[test]
fn a_new_character_is_made_and_outfitted_and_plays_to_an_end() {
    let mut game = bundled("create", "ask");
    for seed in 0..20 {
        game.reset(seed).unwrap();
        assert_plays(&run(&mut game), &["choose good", "choose leather", "choose adventure"]);
        println!("seed {seed}: {}", Outcome::word(game.outcome()));
        assert!(game.outcome().is_some(), "seed {seed}");
    }
}

#[test]
fn it_finds_what_descriptions_mention_and_comes_back_with_the_key() {
    let mut game = tough(&adventure(
        "hall = { south = 'home', north = { to = 'vault', door = 'gate' }, east = 'shed' }
         shed = { description = 'A tapestry hangs here.', down = { to = 'pit', door = 'hatch' } }
         pit = { dark = true, west = { to = 'nook', secret = true } }
         nook = { north = { to = 'attic', door = 'planks' } }
         vault = {}
         attic = {}",
        "gate = { type = 'door', key = 'key' }
         hatch = { type = 'door', hidden = true, synonyms = 'tapestry' }
         planks = { type = 'door', strength = 90 }
         lamp = { type = 'light', in = 'shed' }
         key = { in = 'attic' }
         cage = { type = 'bound monster', in = 'vault', monster = 'bird' }",
        "bird = { friendliness = 'friendly' }\nmonk = { in = 'hall', friendliness = 'neutral' }",
        "",
    ));
    let wanted = ["examine tapestry", "light lamp", "attack planks", "free cage"];
    assert_plays(&run(&mut game), &wanted);
    assert_eq!((game.outcome(), unvisited(&game)), (Some(Outcome::Left), vec![]));
}

#[test]
fn it_tries_the_adventures_own_verbs() {
    let script = "[[verb]]\nname = 'pull'\n[[trigger]]\nwhen = 'pull lever'\ndo = 'win'";
    let mut game = weak(&house("lever = { in = 'yard', weight = 'fixed' }", "", script));
    run(&mut game);
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn it_takes_up_better_arms_and_leaves_worse_ones_in_its_pack() {
    let gear = "pike = { type = 'weapon', damage = '2d8', in = 'yard' }
        twig = { type = 'weapon', damage = '1d2', in = 'hall' }
        chain_mail = { type = 'wearable', class = 'chain', in = 'yard' }";
    let actions = run(&mut weak(&house(gear, "", "")));
    assert_plays(&actions, &["ready pike", "remove leather armour", "wear chain mail"]);
    assert!(!actions.contains(&"ready twig".to_owned()));
}

#[test]
fn it_judges_armour_by_its_numbers_and_not_by_its_name() {
    let gear = "plate_mail = { type = 'wearable', class = 'leather', absorbs = 0, in = 'hall' }
        barrel = { type = 'wearable', class = 'plate', in = 'hall' }
        brigandine = { type = 'wearable', class = 'chain', in = 'yard' }";
    let mut actions = run(&mut weak(&house(gear, "", "")));
    actions.retain(|action| action.starts_with("wear") || action.starts_with("remove"));
    assert_eq!(actions, ["remove leather armour", "wear brigandine"]);
}

#[test]
fn it_sells_the_weapon_with_the_worst_dice() {
    let gear = "pike = { type = 'weapon', damage = '2d8', in = 'hall' }
        twig = { type = 'weapon', damage = '1d2', in = 'hall' }
        maul = { type = 'weapon', damage = '3d4', in = 'hall' }
        dirk = { type = 'weapon', damage = '1d6', in = 'hall' }";
    assert_plays(&run(&mut weak(&house(gear, "", ""))), &["part_with 2"]);
}

#[test]
fn it_casts_what_it_knows_and_runs_when_nearly_dead() {
    let ogre =
        "ogre = { in = 'yard', hardiness = 9000, damage = '4d1', courage = 200, pursues = false }";
    let mut game = build(builder(&house("", ogre, "")).set("bench", "medium"));
    let mut verbs = BTreeSet::new();
    count(&mut game, 5, |game| {
        verbs.extend(run(game).iter().map(|action| Action::new(action).verb().to_owned()));
        true
    });
    assert!(["speed", "blast", "heal", "flee"].iter().all(|verb| verbs.contains(*verb)));
}

#[test]
fn it_leaves_from_a_room_with_no_way_home_and_stops_in_one_with_no_way_out() {
    let mut stranded = weak(&adventure("pit = { stranded = true }", "", "", ""));
    run(&mut stranded);
    assert_eq!(stranded.outcome(), Some(Outcome::Left));

    let mut trapped = weak(&adventure("pit = {}\nlane.south = 'home'", "", "", ""));
    run(&mut trapped);
    assert_eq!(trapped.outcome(), None);
}

#[test]
fn it_takes_an_exit_with_no_way_back_last_and_none_into_a_trap() {
    let mut game = weak(&adventure(
        "hall = { north = { to = 'pit', one_way = true }, east = { to = 'slide', one_way = true }, west = { to = 'cell', one_way = true }, up = 'loft' }
         loft = {}
         pit = {}
         slide = { south = 'home', east = 'garden' }
         garden = {}
         cell = { stranded = true }",
        "",
        "",
        "",
    ));
    run(&mut game);
    assert_eq!((game.outcome(), unvisited(&game)), (Some(Outcome::Left), vec![3, 6]));
}

#[test]
fn a_deadly_book_ends_one_game_in_five() {
    let script = "[[trigger]]\nwhen = 'read book'\ndo = 'kill player'";
    let mut game = weak(&house("book = { type = 'readable', in = 'hall' }", "", script));
    let died = count(&mut game, 100, |game| {
        run(game);
        game.outcome() == Some(Outcome::Died)
    });
    assert_rate(died, 100, 20.0);
}

#[test]
fn a_deadly_book_does_not_end_every_game_where_a_room_is_never_found() {
    let mut game = weak(&adventure(
        "hall = { south = 'home' }\nvault = { south = 'home' }",
        "book = { type = 'readable', in = 'hall' }",
        "",
        "[[trigger]]\nwhen = 'read book'\ndo = 'kill player'
         [[trigger]]\nwhen = 'say xyzzy'\ndo = 'move player to vault'",
    ));
    let died = count(&mut game, 100, |game| {
        run(game);
        game.outcome() == Some(Outcome::Died)
    });
    assert_rate(died, 100, 60.0);
}

#[test]
fn it_reads_in_three_games_of_five_if_that_is_the_way_on() {
    let script = "[[trigger]]\nwhen = 'read sign'\ndo = 'open gate'";
    let mut game = weak(&adventure(
        "hall = { south = 'home', east = 'yard', north = { to = 'vault', door = 'gate' } }\nyard = {}\nvault = {}",
        "gate = { type = 'door', key = 'gem' }\ngem = { in = 'vault' }\nsign = { type = 'readable', in = 'hall', weight = 'fixed' }",
        "",
        script,
    ));
    let whole = count(&mut game, 100, |game| !run(game).is_empty() && unvisited(game).is_empty());
    assert_rate(whole, 100, 60.0);
}

#[test]
fn it_breaks_open_what_it_carries_and_leaves_the_dead() {
    let things = "box = { type = 'container', strength = 5, weight = 1, in = 'hall' }
        ruby = { in = 'box' }
        ox = { type = 'dead body', takeable = true, in = 'hall' }
        dead_mans_key = { in = 'yard' }";
    let mut actions = run(&mut weak(&house(things, "", "")));
    actions.retain(|action| action.starts_with("get"));
    assert_eq!(actions, ["get box", "get ruby", "get dead mans key"]);
}

#[test]
fn without_a_light_it_keeps_out_of_a_room_whose_way_out_is_secret() {
    let mut game = weak(&adventure(
        "hall = { south = 'home', north = 'cave' }
         cave = { dark = true, east = { to = 'cell', one_way = true } }
         cell = { dark = true, up = { to = 'hall', secret = true, one_way = true } }",
        "",
        "",
        "",
    ));
    run(&mut game);
    assert_eq!((game.outcome(), unvisited(&game)), (Some(Outcome::Left), vec![3]));
}

#[test]
fn it_goes_home_by_a_hidden_door_that_nothing_mentions() {
    let rooms = "hall = { north = { to = 'porch', door = 'panel' } }\nporch = { north = 'home' }";
    let mut game = weak(&adventure(rooms, "panel = { type = 'door', hidden = true }", "", ""));
    run(&mut game);
    assert_eq!(game.outcome(), Some(Outcome::Left));
}

fn real_adventures() -> Vec<(String, String)> {
    let folder = PathBuf::from(std::env::var_os("GROND_EAMON_ADVENTURES").unwrap());
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| {
        let name = path.file_name().unwrap().to_string_lossy().into_owned();
        (name, std::fs::read_to_string(path).unwrap())
    };
    paths.filter(|path| path.extension().is_some_and(|it| it == "json")).map(read).collect()
}

#[test]
#[ignore = "needs GROND_EAMON_ADVENTURES"]
fn it_comes_home_from_each_real_adventure_having_seen_nine_rooms_in_ten() {
    let adventures = real_adventures();
    assert_eq!(adventures.len(), 10);
    for (name, text) in adventures {
        let adventure = Adventure::read(Source::new(&*name, &*text), &[]).unwrap();
        let (mut game, reachable) = (tough(&text), adventure.reach().reachable());
        let is_whole = name.starts_with("044") || name.starts_with("268");
        for seed in 0..if is_whole { 10 } else { 1 } {
            game.reset(seed).unwrap();
            run(&mut game);
            let seen = adventure.reach().total() - unvisited(&game).len();
            assert_eq!(game.outcome(), Some(Outcome::Left), "{name}, seed {seed}");
            let percent = if is_whole { 100 } else { 90 };
            assert!(
                100 * seen >= percent * reachable,
                "{name}, seed {seed}: {seen} of {reachable}"
            );
        }
    }
}

#[test]
fn an_adventures_own_words_do_not_stop_it_forcing_a_chest() {
    let adventure = r#"
        title = "Shed"

        [room.shed]
        south = "home"

        [artifact.chest]
        type = "container"
        in = "shed"
        weight = 999
        strength = 400

        [artifact.ruby]
        in = "chest"

        [[trigger]]
        when = "after attack chest"
        do = "print It looks too solid, and the noise disagrees with you."
    "#;
    let game = Game::builder().attach(grond_eamon::attachments::ADVENTURE, adventure);
    let mut game =
        game.set("bench", "tough").add_plugins(grond_eamon::EamonPlugins).build().unwrap();
    let mut bot = game.bot("smart").unwrap();
    let mut has_ruby = false;
    while let Some(action) = bot.choose(game.view()) {
        game.act(action).unwrap();
        has_ruby |= game.view().scene().inventory.iter().any(|item| item.name == "ruby");
    }
    assert!(has_ruby);
}

#[test]
fn it_keeps_the_last_of_a_torch_for_a_secret_way_in_the_dark() {
    let cave = |n| format!("cave{n} = {{ dark = true, north = 'cave{}' }}\n", n + 1);
    let rooms = "hall = { south = 'home', north = 'cave1' }\n".to_owned()
        + &(1..20).map(cave).collect::<String>()
        + "cave20 = { dark = true, east = { to = 'nook', secret = true } }\nnook = {}";
    let mut game =
        tough(&adventure(&rooms, "torch = { type = 'light', fuel = 12, in = 'hall' }", "", ""));
    run(&mut game);
    assert_eq!((game.outcome(), unvisited(&game)), (Some(Outcome::Left), vec![]));
}
