//! The pieces of a roguelike, on drawn maps.

use std::collections::BTreeMap;

use grond_core::dungeon::*;
use grond_core::prelude::*;
use grond_core::space::{Appeared, Moved, Removed};
use grond_core::stats::{Status, Statuses};
use grond_core::testing::Checker;

use crate::toy::{assert_mentions, play, said};

const YOU: Id = Id::PLAYER;
/// The first letter or `!` of a drawing, in reading order.
const FIRST: Id = Id::nth(0);

const POTION: &str = r#"effects = [
    { damage = { amount = "4" } },
    { heal = { amount = "9" } },
    { grow = { amount = "2" } },
    { status = { name = "dizzy", turns = 3 } },
    { modifier = { stat = "sight", amount = "-2", turns = 3 } },
]"#;

#[derive(Resource, serde::Deserialize)]
struct Potion {
    effects: Usable,
}

/// A level, with a space between its rows: `o` is an orc, `c` a coward, and `!` a potion.
/// Every other level is `<..>`.
pub struct Drawn(pub &'static str, pub fn(&mut Rules) -> &mut Rules);

impl Plugin for Drawn {
    fn name(&self) -> &'static str {
        "drawn"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let (drawing, potion) = (self.0, rules.table::<Potion>("potion.toml", POTION)?);
        let begin = move |_: InMut<Begin>, potion: Res<Potion>, mut intents: ResMut<Intents>| {
            populate(drawing, &potion, &mut intents);
        };
        let hurt = |world: &World, action: &Action| {
            let target = Id::nth(action.number()? as usize);
            world.read::<Actor>(target).ok_or(Refusal::new("Nobody."))?;
            Ok(Damage::new(target, Pool::HEALTH, 6))
        };
        self.1(rules)
            .component::<Usable>()
            .component::<Hunter>()
            .unsaved(potion)
            .resolve(begin)
            .resolve(|travel: InMut<Travel>, mut intents: ResMut<Intents>| {
                intents.raise(Enter::new(travel.depth, "<..>".parse().unwrap()));
            })
            .verb(Verb::new("hurt", hurt).taking("NUMBER", |_, _| {}).free())
            .draw(0, |world, scene| scene.show_level(world, Glyph::from));
        Ok(())
    }
}

fn populate(drawing: &str, potion: &Potion, intents: &mut Intents) {
    let named =
        |name, symbol| (Name::common(name), Look::new(name, Glyph::new(symbol, Colour::Red)));
    let body = |attitude| {
        (
            Actor::new(attitude),
            Pools::default().with(Pool::HEALTH, 10, Fatal::AtZero),
            Stats::default(),
        )
    };
    let tiles = drawing.replace(['@', 'o', 'c', '!'], ".").replace(' ', "\n").parse().unwrap();
    let rows = (0..).zip(drawing.split(' '));
    let symbols =
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (Pos::new(x, y), c)));
    let (start, _) = symbols.clone().find(|(_, symbol)| *symbol == '@').unwrap();
    intents.raise(Spawn::player((named("player", '@'), body(Attitude::Friendly))));
    intents.raise(Enter::new(1, tiles).at(start));
    for (pos, symbol) in symbols {
        let monster =
            |name, mind| Spawn::new(pos, (named(name, symbol), body(Attitude::Hostile), mind));
        intents.raise(match symbol {
            'o' => monster("orc", Hunter::new()),
            'c' => monster("coward", Hunter::fleeing_below(50)),
            '!' => Spawn::new(pos, (named("potion", '!'), Item, potion.effects.clone())),
            _ => continue,
        });
    }
}

/// Every blow lands, for 1.
pub struct Jabs;

impl Plugin for Jabs {
    fn name(&self) -> &'static str {
        "jabs"
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(
            |mut attack: InMut<Attack>,
             mut events: ResMut<Events>,
             mut intents: ResMut<Intents>| {
                intents.raise(attack.lands(Blow::Hit, 100, 1, 1, &mut events));
            },
        );
        Ok(())
    }
}

pub fn lit(rules: &mut Rules) -> &mut Rules {
    rules.walking().resting().stairs().hunting().clearing_the_dead();
    rules.carrying().using_items().inventory_menu(&[('a', "use"), ('d', "drop")])
}

pub fn dark(rules: &mut Rules) -> &mut Rules {
    lit(rules).field_of_view(3)
}

pub fn game(drawing: &'static str, pieces: fn(&mut Rules) -> &mut Rules) -> Game {
    Game::builder().add_plugins((Drawn(drawing, pieces), Jabs)).build().unwrap()
}

/// The map after some actions, with `_` for what is unknown.
pub fn after(game: &mut Game, lines: &[&str]) -> String {
    play(game, lines);
    let rows = game.view().scene().rows().unwrap();
    rows.iter().map(|row| row.replace(' ', "_")).collect::<Vec<_>>().join(" ")
}

fn refusal(game: &mut Game, line: &str) -> String {
    game.act_text(line).unwrap_err().to_string()
}

fn choices(game: &Game) -> Vec<String> {
    game.view().prompt().unwrap().choices.into_iter().map(|choice| choice.label).collect()
}

#[test]
fn each_piece_works_alone() {
    let pieces: [fn(&mut Rules) -> &mut Rules; 8] = [
        Rules::walking,
        Rules::stairs,
        Rules::hunting,
        Rules::clearing_the_dead,
        Rules::carrying,
        Rules::using_items,
        |rules| rules.field_of_view(2),
        |rules| rules.inventory_menu(&[]),
    ];
    for piece in pieces {
        let game = Game::builder().add_plugins((Drawn("@!>", piece), Jabs)).build().unwrap();
        assert_eq!(game.view().scene().rows().unwrap(), ["@!>"]);
    }
}

#[test]
fn a_step_is_stopped_by_a_wall_and_becomes_a_blow_at_a_monster() {
    let mut game = game("#@..o", lit);
    assert_eq!(refusal(&mut game, "w"), "A wall is in the way.");
    assert_eq!(after(&mut game, &["e", "move east"]), "#.@o.");
    assert_eq!(said(&game), ["You hit the orc for 1.", "The orc hits you for 1."]);
}

#[test]
fn stairs_leave_behind_all_that_the_player_does_not_hold() {
    let mut game = game("o@!>!", lit);
    assert_eq!(refusal(&mut game, ">"), "There is no staircase down here.");
    assert_eq!(after(&mut game, &["e", "take", "e", ">"]), "@..>");
    assert_eq!(said(&game), ["You reach dungeon level 2."]);
    assert_eq!(game.view().scene().inventory.len(), 1);
    assert!(game.world().read::<Actor>(FIRST).is_none());
    assert_eq!(after(&mut game, &["<"]), "<..@");
}

#[test]
fn spots_are_dealt_once_each_and_never_beside_the_stairs() {
    let mut spots = Spots::new(&"<..#.\n....>".parse().unwrap());
    let dice = &mut Stream::new(1, "spots");
    let mut dealt: Vec<_> = std::iter::from_fn(|| spots.take(dice).ok()).collect();
    dealt.sort();
    assert_eq!(dealt, [Pos::new(2, 0), Pos::new(2, 1)]);
}

#[test]
fn a_hunter_waits_until_it_sees_the_player_and_then_follows_round_corners() {
    let mut game = game("@#### .#### ....o", lit);
    assert_eq!(after(&mut game, &["rest"]), "@#### .#### ....o");
    assert_eq!(after(&mut game, &["s", "s", "n", "n", "rest", "rest"]), "@#### o#### .....");
}

#[test]
fn a_hurt_coward_runs_and_fights_only_when_cornered() {
    let mut game = game("@c..", lit);
    assert_eq!(after(&mut game, &["hurt 0", "rest"]), "@.c.");
    assert_eq!(after(&mut game, &["e", "e"]), "..@c");
    assert_eq!(said(&game), ["The coward hits you for 1."]);
}

#[test]
fn a_trail_is_searched_again_when_the_ground_changes() {
    let (mut game, mut trails) = (game("@.. ... ...", lit), Trails::default());
    let mut step =
        |game: &Game| trails.chase(Space::of(game.world()), Pos::new(2, 2), Pos::new(0, 0));
    assert_eq!(step(&game), Some(Pos::new(1, 1)));
    game.world_mut().resource_mut::<Level>().tiles[Pos::new(1, 1)] = Tile::Wall;
    assert_eq!(step(&game), Some(Pos::new(2, 1)));
}

#[test]
fn a_step_away_turns_aside_from_what_is_in_the_way() {
    let (from, threat) = (Pos::new(1, 1), Pos::new(0, 1));
    assert_eq!(step_away(from, threat, |_| true), Some(Pos::new(2, 1)));
    assert_eq!(step_away(from, threat, |pos| pos.y == 2), Some(Pos::new(2, 2)));
    assert_eq!(step_away(from, threat, |_| false), None);
}

#[test]
fn the_dead_leave_what_they_held() {
    let mut game = game("@.o", lit);
    let bone = (Item, Look::new("bone", Glyph::new('%', Colour::White)));
    crate::toy::spawn(&mut game, (bone, At::new(Place::CarriedBy(FIRST))));
    assert_eq!(after(&mut game, &["hurt 0", "hurt 0"]), "@.%");
}

#[test]
fn what_is_out_of_sight_is_remembered_and_not_listed() {
    let mut game = game("!@.....+..", dark);
    assert_eq!(after(&mut game, &[]), "!@..._____");
    assert_eq!(after(&mut game, &["e"; 5]), "!.....@+__");
    let scene = game.view().scene();
    let seen = [2, 3, 7, 8].map(|x| scene.map.as_ref().unwrap()[Pos::new(x, 0)].in_sight);
    assert_eq!((seen, scene.items.len()), ([false, true, true, false], 0));
}

#[test]
fn a_new_level_is_unknown_and_a_change_in_sight_is_seen_at_once() {
    let mut game = game("@>#.", |rules| lit(rules).field_of_view(2));
    assert_eq!(after(&mut game, &["e"]), ".@#_");
    game.world_mut().resource_mut::<Level>().tiles[Pos::new(2, 0)] = Tile::Floor;
    assert_eq!(after(&mut game, &["rest"]), ".@..");
    assert_eq!(after(&mut game, &[">"]), "@.._");
}

#[test]
fn what_happens_out_of_sight_is_not_told() {
    let mut game = game("@#o", dark);
    play(&mut game, &["hurt 0", "hurt 0"]);
    assert!(game.frame().messages.is_empty() && game.frame().events.is_empty());
    assert_eq!(game.events().of::<grond_core::stats::Died>().count(), 1);
}

#[test]
fn an_unseen_attacker_has_no_name() {
    let mut game = game("@o", |rules| lit(rules).field_of_view(0));
    assert_eq!(after(&mut game, &["rest"]), "@_");
    assert_eq!(said(&game), ["Something hits you for 1."]);
}

/// What a graphical client makes of the events.
#[derive(Default)]
pub struct Sprites(BTreeMap<Id, Option<Pos>>);

impl Sprites {
    /// Takes in the last step, and checks the result against the scene.
    #[track_caller]
    pub fn follow(&mut self, game: &Game) {
        let sprites = &mut self.0;
        let Frame { events, scene, .. } = game.frame();
        for event in &events {
            if let Some(new) = event.get::<Appeared>() {
                assert_eq!(sprites.insert(new.id, new.at), None);
            } else if let Some(step) = event.get::<Moved>() {
                assert!(sprites.insert(step.id, Some(step.to)).is_some());
            } else if let Some(gone) = event.get::<Removed>() {
                assert!(sprites.remove(&gone.id).is_some());
            }
        }
        let figures =
            scene.actors.iter().chain(&scene.items).chain(&scene.fixtures).chain([&scene.player]);
        assert_eq!(*sprites, figures.map(|it| (it.id, it.pos)).collect());
    }
}

const WARREN: &str = "@.!#....o. .#.#.##... .#...+..!. .####.#.c. !.....#..>";

#[test]
fn events_alone_keep_sprites_in_step_with_the_scene() {
    for seed in 0..8 {
        let (mut game, dice) = (game(WARREN, dark), &mut Stream::new(seed, "moves"));
        let mut sprites = Sprites::default();
        for _ in 0..200 {
            sprites.follow(&game);
            let Some(action) = game.view().random_action(dice) else { break };
            game.act(action).unwrap();
        }
    }
}

#[test]
fn all_the_pieces_together_keep_the_cores_invariants() {
    let build = |seed| Game::builder().seed(seed).add_plugins((Drawn(WARREN, dark), Jabs)).build();
    Checker::new(build).cases(6).steps(200).assert();
}

#[test]
fn an_item_is_picked_up_here_and_dropped_there() {
    let mut game = game("@!..", lit);
    assert_eq!(refusal(&mut game, "take"), "There is nothing here to take.");
    assert_eq!(refusal(&mut game, "drop potion"), "You carry no such thing.");
    assert_eq!(after(&mut game, &["e", "take", "e", "drop pot", "e"]), "..!@");
}

#[test]
fn the_menu_stacks_items_and_only_a_deed_takes_time() {
    let mut game = game("@!!", lit);
    assert_eq!(refusal(&mut game, "inventory use"), "You have nothing to use.");
    play(&mut game, &["e", "take", "e", "take", "inventory"]);
    assert_eq!(choices(&game), ["potion ×2", "nothing"]);
    play(&mut game, &["a"]);
    assert_eq!(choices(&game), ["use", "drop", "nothing"]);
    play(&mut game, &["nothing", "inventory drop"]);
    assert_eq!(game.turn(), 4);
    play(&mut game, &["a"]);
    assert_eq!((game.turn(), said(&game)), (5, vec!["You drop the potion.".to_owned()]));
}

#[test]
fn a_potion_has_its_effects_in_order_and_is_gone() {
    let mut game = game("@!...", dark);
    play(&mut game, &["e", "take", "use potion"]);
    assert_eq!(
        said(&game).join(" "),
        "You use the potion. You lose 4 health. You regain 4 health. \
         Your greatest health rises by 2. You are dizzy. Your sight falls by 2."
    );
    let state = |game: &Game| {
        let dizzy = game.world().read::<Statuses>(YOU).unwrap().get(Status::new("dizzy"));
        (dizzy.is_some(), game.world().resource::<Sight>().sees(Pos::new(3, 0)))
    };
    assert_eq!(game.world().read::<Pools>(YOU).unwrap().current(Pool::HEALTH), 12);
    assert_eq!((state(&game), game.view().scene().inventory.len()), ((true, false), 0));
    play(&mut game, &["rest", "rest"]);
    assert_eq!(state(&game), (false, true));
}

#[test]
fn a_mistake_in_a_table_is_pointed_at() {
    let builder = Game::builder().attach("potion.toml", "\neffects = [{ heel = {} }]");
    let error = builder.add_plugins((Drawn("@", lit), Jabs)).build().unwrap_err();
    assert_mentions(error, &["potion.toml:2:", "heel", "heal"]);
}
