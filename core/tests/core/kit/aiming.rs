use super::*;

/// The level, with `*` on these tiles.
fn marked(game: &Game, tiles: &[Pos]) -> String {
    let mut rows: Vec<Vec<char>> = map(game).split(' ').map(|row| row.chars().collect()).collect();
    tiles.iter().for_each(|pos| rows[pos.y as usize][pos.x as usize] = '*');
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

fn preview(game: &Game, line: &str) -> String {
    marked(game, &game.view().inquire(Preview(Action::new(line))))
}

fn knowing(drawing: &'static str, kind: &str) -> Game {
    let mut game = game(drawing, &[]);
    game.apply(SpawnItem::outfit(ItemKey::new(kind))).unwrap();
    game
}

#[test]
fn each_shape_reaches_its_tiles_and_actors() {
    let game = game("...... @.o.o# ......", &[]);
    let (east, world) = (Toward::Direction(Direction::East), Context::of(game.world()));
    for (shape, toward, tiles, actors) in [
        (Shape::Caster, east, "...... @.o.o# ......", 1),
        (Shape::Touch, east, "...... @*o.o# ......", 0),
        (Shape::Bolt(3), east, "...... @***o# ......", 1),
        (Shape::Bolt(9), Toward::Tile(Pos::new(1, 1)), "...... @***** ......", 2),
        (Shape::Shot(9), east, "...... @**.o# ......", 1),
        (Shape::Ball(1), Toward::Nowhere, "**.... **o.o# **....", 0),
        (Shape::Burst(0), Toward::Actor(Id::nth(1)), "...... @.o.*# ......", 1),
        (Shape::Burst(1), Toward::Tile(Pos::new(3, 1)), "..***. @.***# ..***.", 2),
        (Shape::Burst(1), east, ".***.. @***o# .***..", 1),
        (Shape::Ball(i32::MIN), Toward::Nowhere, "...... @.o.o# ......", 0),
    ] {
        let reach = Course::of(&world).reach(shape, YOU, toward);
        assert_eq!(
            (marked(&game, &reach.tiles).as_str(), reach.actors.len()),
            (tiles, actors),
            "{shape:?}"
        );
    }
}

#[test]
fn the_area_is_previewed_for_a_typed_line_and_for_an_answer() {
    let mut game = knowing("..... @.... .....", "fire");
    assert_eq!(preview(&game, "use rod, 3,0"), "..*** @.*** .....");
    assert_eq!(preview(&game, "rest"), "..... @.... .....");
    play(&mut game, &["use rod"]);
    assert_eq!(preview(&game, "4,1"), "...** @..** ...**");
    assert_eq!(preview(&game, "9,9"), "..... @.... .....");
}

#[test]
fn a_preview_gives_away_neither_an_unseen_actor_nor_an_unknown_kind() {
    let mut game = knowing("@.o..", "dart");
    game.apply(Then::new(|world| {
        world.edit(Id::nth(0), |stats: &mut Stats| stats.set(Stat::INVISIBILITY, 1));
    }))
    .unwrap();
    assert_eq!(preview(&game, "use dart, e"), "@****");
    for kind in ["fire", "calling"] {
        assert_eq!(preview(&super::game("@....", &[kind]), "use rod, 3,0"), "@..*.");
    }
}

#[test]
fn the_peaceful_are_hit_only_after_a_question() {
    let (mut game, villager) = (knowing("@..ov", "fire"), Id::nth(1));
    play(&mut game, &["use rod"]);
    assert_eq!(asked(&game), "Aim at what? orc; villager; cancel");
    play(&mut game, &["orc"]);
    assert_eq!(asked(&game), "Really attack the villager? no; yes; cancel");
    assert_eq!(game.view().prompt().unwrap().topic, "attack");
    play(&mut game, &["no"]);
    assert_eq!((health(&game, villager), game.turn(), names(&game).len()), (10, 0, 1));
    play(&mut game, &["use rod, orc, yes"]);
    assert_eq!((health(&game, villager), game.turn(), names(&game).len()), (6, 1, 0));
}

#[test]
fn a_projectile_holds_the_tiles_that_the_player_saw() {
    let mut game = knowing("@......o.", "fire");
    assert_eq!(refusal(&mut game, "use rod, 7,0"), "You must see the place to aim at it.");
    assert_eq!(
        told(&mut game, &["use rod, 6,0"]),
        "You use the rod of fire. You see it touch nobody."
    );
    let flight = game.events().of::<Projectile>().next().unwrap();
    assert_eq!(
        [&flight.path, &flight.area].map(|it| marked(&game, it)),
        ["@******__", "@....**__"]
    );
    assert_eq!(health(&game, Id::nth(0)), 6);
}

#[test]
fn a_cursor_on_empty_floor_is_refused_as_that() {
    let spark = |rules: &mut Rules| {
        let check =
            |world: &World, action: &Action| Aim::read(world, action).map(|_| Rest::new(YOU));
        rules.verb(Verb::new("spark", check).taking("TARGET", Aim::offer));
    };
    let mut game = builder("@.o", spark).build().unwrap();
    assert_eq!(refusal(&mut game, "spark 1,0"), "You see nobody to aim at there.");
    assert!(game.view().accepts(&Action::new("spark 2,0")));
}

#[test]
fn a_thrown_item_lies_where_its_flight_ends_unless_it_breaks() {
    for (breaks, left) in [(0, vec![(2, 0), (0, 1)]), (100, vec![(0, 1)])] {
        let table = CONTENT.replace("weight = 2", &format!("breaks = {breaks}"));
        let mut game = builder("@.o. ....", |_| {}).attach("content.toml", table).build().unwrap();
        give(&mut game, &["dart"]);
        play(&mut game, &["use dart, orc", "use dart, s"]);
        let scene = game.view().scene();
        let lying: Vec<_> =
            scene.items.iter().filter_map(|it| it.pos).map(|it| (it.x, it.y)).collect();
        assert_eq!((lying, scene.inventory[0].count), (left, 1));
    }
    assert_mentions(
        mistake("slot = \"body\"", "slot = \"body\"\nbreaks = 5"),
        &["`mail` has `breaks`"],
    );
}

#[test]
fn a_shot_at_what_is_out_of_range_falls_short() {
    let mut game = game("@.....o", &["dart"]);
    for aim in ["use dart, orc", "use dart, e"] {
        assert_eq!(told(&mut game, &[aim]), "You use the dart. It falls short.");
    }
}
