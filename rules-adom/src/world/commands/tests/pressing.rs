//! Each key of the manual's "Miscellaneous Commands", pressed where it has something to do.

use self::Effect::*;
use crate::gear::{self, Gear, Slot};
use crate::ground::{AlterTile, TileChange, erect};
use crate::harm::afflict;
use crate::prelude::*;
use crate::test_scene::TestScene;
use crate::world::shops::OpenShop;

const HERE: Pos = Pos::new(3, 3);
const EAST: Pos = Pos::new(4, 3);

#[derive(Debug)]
enum Effect {
    /// The page of this name reads differently afterwards.
    Changes(&'static str),
    ChangesTheMap,
    ChangesTheLines,
    /// The messages, the page or the question hold this, in any case.
    Shows(&'static str),
    /// The last step has an event of this kind.
    Logs(&'static str),
    /// At least this many turns pass.
    Waits(u64),
    MovesBy(i32, i32),
    Ends,
}

fn room_of(race: &str, class: &str) -> TestScene {
    TestScene::of(race, class, "....... ....... ....... ...@... ....... ....... .......")
}

fn room() -> TestScene {
    room_of("human", "fighter")
}

fn packed() -> TestScene {
    let mut it = room();
    let things = "dagger,iron ration,potion of water,scroll of magic mapping";
    things.split(',').for_each(|name| _ = it.give(name));
    it.give_with("wand of magic missiles", |gear| gear.charges = 3);
    it.lay("club", HERE.x, HERE.y);
    it
}

pub(super) fn facing(monster: &str, attitude: Attitude, mut it: TestScene) -> TestScene {
    let (species, dice) = (it.row(monster), || Stream::new(0, ""));
    it.change(move |world| {
        crate::creature::summon(world, species, EAST, Some(attitude), &mut dice());
    });
    it
}

fn orc() -> TestScene {
    facing("orc", Attitude::Hostile, packed())
}

fn dog() -> TestScene {
    facing("big dog", Attitude::Friendly, packed())
}

fn on(fixture: Fixture) -> TestScene {
    let mut it = packed();
    it.change(move |world| erect(world, HERE, fixture));
    it.change(|world| world.raise(AlterTile { pos: HERE, labour: TileChange::Reveal }));
    it
}

fn door(labours: &'static [TileChange]) -> TestScene {
    let mut it = room();
    it.give("skeleton key");
    it.change(|world| {
        world.set_tile(EAST, Tile::Door);
        erect(world, EAST, Fixture::Door)
    });
    it.change(move |world| {
        labours.iter().for_each(|&labour| world.raise(AlterTile { pos: EAST, labour }));
    });
    it
}

fn suffering(condition: Condition) -> TestScene {
    let mut it = room();
    it.teach(Skill::FirstAid, 100);
    it.change(move |world| afflict(world, Id::PLAYER, condition, 50));
    it
}

fn whistling() -> TestScene {
    let mut it = room();
    let whistle = it.give("whistle");
    it.change(move |world| Gear::put_on(world, Id::PLAYER, whistle, Slot::Tool));
    it
}

fn in_debt() -> TestScene {
    let mut it = TestScene::new("####### #...#.. #...+@. #...#.. #######");
    let (door, inside) = (Pos::new(4, 2), Pos::new(3, 2));
    it.change(move |world| world.raise(OpenShop { door, inside, kind: None }));
    let goods = Gear { price: Some(1), ..Gear::plain(it.world().content(), it.row("dagger")) };
    it.change(move |world| {
        gear::conjure(world, goods, Pos::new(2, 2));
        world.resource_mut::<Purse>().0 = 30_000;
    });
    ["move w", "move w", "move w", "grab"].iter().for_each(|action| _ = it.act(action));
    it
}

fn born(class: &str) -> TestScene {
    TestScene::start(Game::builder().set("class", class).set("bench", "tough"))
}

/// One who has every skill, and every power of the mind.
pub(super) fn seasoned() -> TestScene {
    let mut it = born("mindcrafter");
    grond_core::testing::MapScene::new("..... ..... ..... ...@.").set_up(&mut it.game).unwrap();
    it
}

/// Presses the keys and gives the answers. Each is typed, or is the end of a label, or is `first`.
fn check(keys: &str, mut it: TestScene, answers: &[&str], effect: &Effect) -> Result<(), String> {
    let watched = |it: &TestScene| match effect {
        Changes(page) => format!("{:?}", it.game.view().page(page)),
        ChangesTheMap => format!("{:?}", it.game.view().scene().rows()),
        _ => format!("{:?}", it.game.view().scene().lines.last()),
    };
    let (before, turn, start) = (watched(&it), it.game.turn(), it.world().here());
    let mut shown = String::new();
    let mut play = |game: &mut Game, action: Action| {
        game.act(action).map_err(|refusal| refusal.to_string())?;
        shown += &format!("{:?} {:?}", game.view().messages(), game.view().prompt());
        Ok::<(), String>(())
    };
    let command = it.game.guide().bound(keys.parse().unwrap()).cloned().ok_or("it is not bound")?;
    if let Command::Act(action) = &command {
        play(&mut it.game, action.clone())?;
    }
    for answer in answers {
        let Some(prompt) = it.game.view().prompt() else { break };
        let is_meant = |label: &str| *answer == "first" || label.ends_with(&format!(" {answer}"));
        let choice = prompt.choices.into_iter().find(|choice| is_meant(&choice.label));
        play(&mut it.game, choice.map_or_else(|| Action::new(answer), |choice| choice.action))?;
    }
    if let Command::Page(name) = &command {
        shown = it.game.view().page(name).ok_or("there is no such page")?.to_string();
    }
    let has_worked = match *effect {
        Changes(_) | ChangesTheMap | ChangesTheLines => watched(&it) != before,
        Shows(words) => shown.to_lowercase().contains(words),
        Logs(kind) => {
            let events = serde_json::to_string(&it.game.frame().events).unwrap();
            events.contains(&format!("\"kind\":\"{kind}\""))
        }
        Waits(turns) => it.game.turn() - turn >= turns,
        MovesBy(x, y) => it.world().here() == Pos::new(start.x + x, start.y + y),
        Ends => it.game.outcome() == Some(Outcome::Left),
    };
    if has_worked { Ok(()) } else { Err(format!("{effect:?} is not so of {shown}")) }
}

type Row = (&'static str, fn() -> TestScene, &'static [&'static str], Effect);

#[rustfmt::skip]
const COMMANDS: &[Row] = &[
    ("C-t", || on(Fixture::Trap), &["yes"], Waits(1)),
    ("a", || suffering(Condition::Bleeding), &["first aid"], ChangesTheLines),
    ("<", || born("fighter"), &[], ChangesTheMap),
    (">", || { let mut it = born("fighter"); it.act("up"); it }, &[], ChangesTheMap),
    ("Z", || born("wizard"), &["first", "e"], Changes("spells")),
    ("C", dog, &[], Shows("woof")),
    ("H", room, &[], Shows("inverse")),
    ("T", room, &["berserk"], ChangesTheLines),
    ("E", || suffering(Condition::Plugged), &[], ChangesTheLines),
    ("F", || suffering(Condition::Muddied), &[], ChangesTheLines),
    ("c", || door(&[TileChange::Unlock]), &[], ChangesTheMap),
    ("o", || door(&[TileChange::Reveal]), &[], ChangesTheMap),
    ("C-u", || door(&[TileChange::Lock]), &["yes"], Shows("unlock")),
    ("w s", room, &[], Waits(50)),
    ("w 5", room, &[], Waits(50)),
    ("s", room, &[], Waits(1)),
    (".", room, &[], Waits(1)),
    ("5", room, &[], Waits(1)),
    ("(", room, &[], Logs("paper")),
    (")", room, &[], Logs("paper")),
    ("[", room, &[], Logs("paper")),
    ("!", packed, &["dagger", "first"], Changes("stuff")),
    ("A", || suffering(Condition::Deaf), &["first aid", "1"], Changes("skills")),
    ("D", packed, &["first"], Changes("stuff")),
    ("d", packed, &["dagger"], Changes("stuff")),
    ("C-d", packed, &["dagger"], Changes("stuff")),
    (": d", packed, &["weapon"], Changes("stuff")),
    ("e", packed, &["first"], Changes("stuff")),
    (": u", packed, &["iron ration"], Changes("stuff")),
    ("r", || { let mut it = packed(); it.teach(Skill::Literacy, 100); it }, &["first"], Changes("stuff")),
    ("z", orc, &["first", "e"], Shows("hurt for")),
    ("U", whistling, &["first"], Waits(1)),
    ("u", whistling, &[], Waits(1)),
    ("i", packed, &["right hand", "dagger"], Changes("equipment")),
    ("I", packed, &[], Shows("iron ration")),
    (",", packed, &["first"], Changes("stuff")),
    (";", packed, &[], Changes("stuff")),
    ("C-p", packed, &["first"], Changes("stuff")),
    ("C-a", room, &[], Shows("auto-pickup is off")),
    ("p", in_debt, &["yes"], Changes("wealth")),
    (": p", in_debt, &["first", "yes"], Changes("wealth")),
    ("P", in_debt, &[], Shows("dagger")),
    ("g", dog, &["iron ration"], Changes("stuff")),
    ("C-o", dog, &["stay"], Shows("big dog")),
    (": s", dog, &[], MovesBy(1, 0)),
    ("n", dog, &["big dog", "Rex"], Changes("companions")),
    ("h", || on(Fixture::Pool), &["yes"], Waits(1)),
    ("C-l", packed, &[], Shows("club")),
    ("k", orc, &["e"], Shows("kick")),
    ("t", orc, &["dagger", "e"], Changes("stuff")),
    ("m", || facing("orc", Attitude::Hostile, room_of("drakeling", "fighter")), &["orc"], Shows("acid")),
    ("C-x", || born("mindcrafter"), &["first", "e"], Waits(1)),
    ("_", room, &["yes"], Waits(1)),
    ("O", || on(Fixture::Altar), &["item", "iron ration"], Changes("stuff")),
    ("Q", room, &["yes"], Ends),
    (": =", room, &["Recovery = 400"], Changes("variables")),
    ("C-k", room, &[], Changes("variables")),
    ("L", room, &[], Shows("read")),
    ("B", room, &[], Shows("human")),
    (": b", room, &[], Shows("strained")),
    ("=", room, &[], Shows("walk_carefully")),
    ("\\", room, &[], Shows("chaos")),
    (": c", dog, &[], Shows("big dog")),
    ("$", room, &[], Shows("gold")),
    ("C-e", room, &[], Shows("unicorn")),
    ("@", room, &[], Shows("perception")),
    ("/", || born("healer"), &[], Shows("potion of")),
    ("K", room, &[], Shows("kick")),
    (": k", room, &[], Shows("killed")),
    ("M", room, &[], Shows("missile")),
    (": w", orc, &[], Shows("orc: unhurt")),
    (": g", room, &[], Shows("you")),
    ("q", room, &[], Shows("quest")),
    ("R", || born("assassin"), &[], Shows("potion")),
    ("x", room, &[], Shows("level")),
    ("V", room, &[], Shows("1997")),
    ("C-w", room, &[], Shows("weapon")),
    ("W", room, &[], Shows("hit")),
];

#[test]
fn each_commands_key_has_its_effect() {
    let failure = |(keys, scene, answers, effect): &Row| {
        Some(format!("`{keys}`: {}", check(keys, scene(), answers, effect).err()?))
    };
    let failures: Vec<_> = COMMANDS.iter().filter_map(failure).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn digits_and_arrows_step_and_walk() {
    let keys = "7 Home,8 Up,9 PgUp,4 Left,,6 Right,1 End,2 Down,3 PgDn".split(',');
    for (keys, place) in keys.zip(0..) {
        let (x, y) = (place % 3 - 1, place / 3 - 1);
        for key in keys.split_whitespace() {
            assert_eq!(check(key, room(), &[], &MovesBy(x, y)), Ok(()), "{key}");
            assert_eq!(check(&format!("w {key}"), room(), &[], &MovesBy(3 * x, 3 * y)), Ok(()));
        }
    }
}

/// The command's tests press these on a screen.
#[test]
fn the_other_keys_are_the_frontends() {
    let it = room();
    let bound = ["l", ": m", "?", "C-r", "S"].map(|keys| super::bound(&it.game, keys).unwrap());
    use Command::{Help, History, Look, Redraw, Suspend};
    assert_eq!(bound, [Look, History, Help, Redraw, Suspend]);
    assert!(it.game.guide().confirms_leaving);
}
