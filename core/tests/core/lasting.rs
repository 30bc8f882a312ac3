//! Levels that are frozen when the player leaves, and thawed when they come back.

use grond_core::dungeon::*;
use grond_core::persistence::{FormatError, LoadError, Save};
use grond_core::prelude::*;
use grond_core::stats::{Afflict, Modify, Status, Statuses};
use grond_core::testing::Checker;

use crate::dungeon::{Drawn, Jabs, Sprites, after, game};
use crate::saves::{HEADER, OldPurse, Purse, sealed};
use crate::shapes::Held;
use crate::toy::{assert_mentions, note, play, said};

type Pieces = fn(&mut Rules) -> &mut Rules;

/// The stairs lead to levels that are kept under their depths. Nobody moves but the player.
fn lit(rules: &mut Rules) -> &mut Rules {
    let keep = |mut enter: InMut<Enter>, levels: Res<Levels>| {
        let key = enter.depth() as u32;
        *enter = if levels.has(key) { Enter::again(key) } else { enter.clone().kept_as(key) };
    };
    plain(rules).before(keep)
}

fn dark(rules: &mut Rules) -> &mut Rules {
    lit(rules).field_of_view(2)
}

/// Only the levels that a test enters with a key are kept.
fn plain(rules: &mut Rules) -> &mut Rules {
    rules.walking().resting().stairs().carrying().resolve(|_: InMut<MonsterTurn>| {});
    rules.lasting_levels()
}

fn level(depth: i32, drawing: &str) -> Enter {
    Enter::new(depth, drawing.parse().unwrap())
}

fn load(pieces: Pieces, bytes: &[u8]) -> Result<Game, LoadError> {
    Game::builder().add_plugins((Drawn("@", pieces), Jabs)).load(&Save::from_bytes(bytes)?)
}

fn bytes(game: &Game) -> Vec<u8> {
    game.save().unwrap().to_bytes()
}

fn pos(game: &Game, id: Id) -> Option<Pos> {
    Space::of(game.world()).pos(id)
}

#[test]
fn a_level_comes_back_with_its_things_and_what_they_hold() {
    let (mut game, orc) = (game("!o.@>", lit), Id::nth(1));
    let bag = game.spawn((Item, At::new(Place::CarriedBy(orc)))).unwrap();
    let gem = game.spawn((Item, Name::common("gem"), At::new(Place::Inside(bag)))).unwrap();
    assert_eq!(after(&mut game, &["hurt 1", "e", ">"]), "@..>");
    assert!([orc, bag, gem].iter().all(|id| game.world().read::<At>(*id).is_none()));
    let levels = game.world().resource::<Levels>();
    assert_eq!([1, 2, 3].map(|key| levels.has(key)), [true, true, false]);
    assert_eq!(levels.tiles(1).unwrap().to_string(), "....>");
    assert_eq!((levels.current(), levels.tiles(2)), (Some(2), None));

    assert_eq!(after(&mut game, &["<"]), "!o..@");
    assert_eq!(said(&game), ["You reach dungeon level 1."]);
    assert_eq!(game.world().read::<Pools>(orc).unwrap().current(Pool::HEALTH), 4);
    assert!(Space::of(game.world()).holders(gem).eq([bag, orc]));
    assert_eq!(game.world().read(gem), Some(&Name::common("gem")));
}

#[test]
fn frozen_things_are_neither_removed_nor_introduced_again() {
    let mut game = game("o@>", |rules| {
        lit(rules)
            .after(|_: InMut<Remove>, mut events: ResMut<Events>| note(&mut events, "gone"))
            .after(|_: InMut<Introduce>, mut events: ResMut<Events>| note(&mut events, "new"))
    });
    play(&mut game, &["e"]);
    for line in [">", "<"] {
        play(&mut game, &[line]);
        assert_eq!(game.events().of::<crate::toy::Note>().count(), 0);
    }
}

#[test]
fn the_memory_of_a_level_lasts_with_it() {
    let mut game = game("!@..!>....", dark);
    assert_eq!(after(&mut game, &["e", "e", "e", "e", ">"]), "@.._");
    assert_eq!(after(&mut game, &["<"]), "!...!@..__");
    // What was in sight on leaving is remembered too.
    let mut game = self::game("@!....", |rules| plain(rules).field_of_view(2));
    game.apply(level(1, "<.....").kept_as(7)).unwrap();
    let look = Look::new("gem", Glyph::new('*', Colour::Red));
    game.spawn((Item, look, At::new(Pos::new(1, 0)))).unwrap();
    game.apply(Enter::again(7).at(Pos::new(5, 0))).unwrap();
    assert_eq!(after(&mut game, &[]), "<*...@");
}

#[test]
fn a_level_without_a_key_is_discarded_and_a_key_can_be_given_anew() {
    let mut game = game("@o", plain);
    game.apply(level(2, "<.>").kept_as(5)).unwrap();
    game.apply(level(3, "<#")).unwrap();
    game.apply(level(4, "<==").kept_as(5)).unwrap();
    game.apply(level(5, "<")).unwrap();
    game.apply(Enter::again(5).at(Pos::new(1, 0))).unwrap();
    assert_eq!(after(&mut game, &[]), "<@=");
    assert_eq!(game.world().resource::<Level>().depth(), 4);
    assert!(game.world().read::<Actor>(Id::nth(0)).is_none());
}

#[test]
fn a_level_that_is_not_kept_is_a_fault_that_changes_nothing() {
    let mut game = game("@o", plain);
    let hash = game.hash();
    assert_mentions(game.apply(Enter::again(9)).unwrap_err(), &["no level is kept as 9"]);
    assert_eq!(game.hash(), hash);
    let fault = self::game("@", Rules::walking).apply(level(2, "<").kept_as(1)).unwrap_err();
    assert_mentions(fault, &["lasting_levels"]);
}

#[test]
fn time_passes_for_statuses_and_modifiers() {
    let (mut game, orc) = (game("o@>", lit), Id::nth(0));
    let (short, long) = (Status::new("short"), Status::new("long"));
    game.apply(Afflict::new(orc, short).lasting(3)).unwrap();
    game.apply(Afflict::new(orc, long).lasting(7)).unwrap();
    game.apply(Modify::new(orc, Stat::ARMOUR, 1, short.key(), 3)).unwrap();
    game.apply(Modify::new(orc, Stat::ARMOUR, 10, Key::new("brief"), 3)).unwrap();
    game.apply(Modify::new(orc, Stat::ARMOUR, 100, Key::new("slow"), 7)).unwrap();
    let state = |game: &Game| {
        let statuses = game.world().read::<Statuses>(orc).unwrap().iter().map(|it| it.status);
        (statuses.collect::<Vec<_>>(), game.world().read::<Stats>(orc).unwrap().get(Stat::ARMOUR))
    };
    play(&mut game, &["e", ">", "rest", "rest", "<", "rest"]);
    assert_eq!((game.turn(), state(&game)), (6, (vec![long], 100)));
    play(&mut game, &["rest"]);
    assert_eq!(state(&game), (vec![], 0));
}

#[test]
fn what_is_nowhere_travels() {
    let (mut game, orc) = (game("o@>", lit), Id::nth(0));
    let club = game.spawn((Item, At::new(Place::CarriedBy(orc)))).unwrap();
    game.apply(Move::new(orc, Place::Nowhere)).unwrap();
    play(&mut game, &["e", ">"]);
    game.apply(Move::new(orc, Pos::new(1, 0))).unwrap();
    assert_eq!(after(&mut game, &[]), "@o.>");
    assert!(Space::of(game.world()).held_by(orc).eq([club]));
    assert_eq!(after(&mut game, &["<"]), "..@");
}

#[test]
fn whoever_stands_on_the_stairs_makes_way() {
    let mut game = game("@.oo#>", lit);
    game.apply(Move::new(Id::nth(0), Pos::new(5, 0))).unwrap();
    game.apply(level(2, "<")).unwrap();
    play(&mut game, &["<"]);
    let places = [Id::PLAYER, Id::nth(0), Id::nth(1)].map(|id| pos(&game, id).unwrap().x);
    assert_eq!(places, [5, 2, 3]);
}

#[test]
fn events_alone_keep_sprites_in_step_across_levels() {
    for pieces in [lit as Pieces, dark] {
        let (mut game, dice) = (game("!o.! <@>.", pieces), &mut Stream::new(1, "moves"));
        let (mut sprites, mut journeys) = (Sprites::default(), 0);
        for _ in 0..400 {
            sprites.follow(&game);
            journeys += game.events().of::<LevelEntered>().count();
            let action = game.view().random_action(dice).unwrap();
            game.act(action).unwrap();
        }
        assert!(journeys > 10, "only {journeys} journeys");
    }
}

#[test]
fn lasting_levels_keep_the_cores_invariants() {
    let world = || Drawn("!o.! <@>.", dark);
    let build = |seed| Game::builder().seed(seed).add_plugins((world(), Jabs)).build();
    Checker::new(build).cases(4).steps(200).assert();
}

#[test]
fn the_hash_covers_frozen_levels_and_survives_a_save_and_a_restore() {
    let leave = |lines: &[&str]| {
        let mut game = game("oo@>", dark);
        play(&mut game, lines);
        play(&mut game, &["e", ">"]);
        game
    };
    let mut game = leave(&["hurt 0"]);
    assert_ne!(game.hash(), leave(&["hurt 1"]).hash());
    let (hash, snapshot, saved) = (game.hash(), game.snapshot(), bytes(&game));
    let mut loaded = load(dark, &saved).unwrap();
    assert_eq!((loaded.hash(), bytes(&loaded)), (hash, saved));
    play(&mut game, &["<"]);
    play(&mut loaded, &["<"]);
    assert_eq!(loaded.hash(), game.hash());
    game.restore(&snapshot).unwrap();
    assert_eq!(game.hash(), hash);
    play(&mut game, &["<"]);
    assert_eq!(loaded.hash(), game.hash());
}

#[test]
fn a_frozen_component_is_upgraded_or_refused_at_load() {
    let (old, new): (Pieces, Pieces) =
        (|rules| lit(rules).component::<OldPurse>(), |rules| lit(rules).component::<Purse>());
    let mut game = game("@>", old);
    let purse = game.spawn((OldPurse(3), At::new(Pos::new(0, 0)))).unwrap();
    play(&mut game, &["e", ">"]);
    let mut upgraded = load(new, &bytes(&game)).unwrap();
    let newer = LoadError::Format(FormatError::NewerSection("test.purse".to_owned()));
    assert_eq!(load(old, &bytes(&upgraded)).unwrap_err(), newer);
    assert_eq!(load(lit, &bytes(&upgraded)).unwrap_err(), newer);
    play(&mut upgraded, &["<"]);
    assert_eq!(upgraded.world().read(purse), Some(&Purse { pence: 300, gems: 0 }));
}

#[test]
fn a_component_that_only_a_frozen_level_has_is_refused_if_its_shape_changed() {
    let old: Pieces = |rules| lit(rules).component::<Held<i32>>();
    let mut game = game("@>", old);
    game.spawn((Held::<i32>(100), At::new(Pos::new(0, 0)))).unwrap();
    play(&mut game, &["e", ">"]);
    let saved_again = bytes(&load(old, &bytes(&game)).unwrap());
    let error = load(|rules| lit(rules).component::<Held<u32>>(), &saved_again).unwrap_err();
    assert_mentions(error, &["`test.held`", "was i32 and is now u32"]);
}

#[test]
fn a_damaged_level_is_refused_at_load_or_thaws_without_a_fault() {
    let mut game = game("!o@>", dark);
    game.spawn((Item, At::new(Place::CarriedBy(Id::nth(1))))).unwrap();
    play(&mut game, &["e", ">"]);
    let body = bytes(&game).split_off(HEADER);
    let find = |name: &[u8]| body.windows(name.len()).rposition(|it| it == name).unwrap();
    let (mut refused, mut thawed) = (0, 0);
    for at in find(b"core.levels") + 14..find(b"core.map_memory") - 1 {
        for byte in [0, 1, 3, 0xff] {
            let mut body = body.clone();
            body[at] = byte;
            let Ok(mut game) = load(dark, &sealed(&body)) else {
                refused += 1;
                continue;
            };
            if game.world().resource::<Levels>().tiles(1).is_some() {
                game.apply(Enter::again(1).at(Pos::new(3, 0))).or_else(no_stairs).unwrap();
                _ = (game.act_text("rest"), game.frame(), game.save().unwrap());
                thawed += 1;
            }
        }
    }
    assert!(refused > 100 && thawed > 100, "{refused} refused, {thawed} thawed");
}

/// The stairs may be what was damaged.
fn no_stairs(fault: grond_core::game::Fault) -> Result<(), String> {
    if fault.to_string().contains("no stairs") { Ok(()) } else { Err(fault.to_string()) }
}

#[test]
fn forty_full_levels_make_a_small_save() {
    let (mut game, dice) = (game("@", dark), &mut Stream::new(1, "things"));
    for depth in 2..42 {
        game.apply(Enter::new(depth, Grid::filled(80, 20, Tile::Floor)).at(Pos::new(0, 0)))
            .unwrap();
        for x in 0..80 {
            let name = format!("thing number {}", dice.below(1000));
            let look = Look::new(&name, Glyph::new('x', Colour::Red));
            let stats = [Stat::STRENGTH, Stat::AGILITY, Stat::ARMOUR, Stat::LEVEL]
                .into_iter()
                .fold(Stats::default(), |stats, stat| stats.with(stat, dice.die(100)));
            game.spawn((Item, Name::common(&name), look, stats, At::new(Pos::new(x, 9)))).unwrap();
        }
    }
    let saved = bytes(&game);
    assert!(saved.len() < 500_000, "{} bytes", saved.len());
    assert_eq!(load(dark, &saved).unwrap().hash(), game.hash());
}
