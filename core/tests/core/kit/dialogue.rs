use super::*;

fn shout(words: &mut Words) -> Result<Then, Halt> {
    let pool =
        words.choose("With what?", [(Pool::HEALTH, "heart, and soul"), (Pool::POWER, "mind")])?;
    let amount = words.number("How loud?", 2..=5)?;
    words.topic("sure").confirm("Really?")?;
    then(move |world| world.raise(Damage::new(YOU, pool, amount)))
}

fn shouting() -> Game {
    builder("@", |rules| _ = rules.command("shout", "", "", shout)).build().unwrap()
}

#[test]
fn a_command_asks_for_each_missing_operand_and_takes_one_turn_at_the_end() {
    let mut game = shouting();
    play(&mut game, &["shout"]);
    assert_eq!(asked(&game), "With what? heart, and soul; mind; cancel");
    play(&mut game, &["a"]);
    assert_eq!(asked(&game), "How loud? 2; cancel");
    assert_eq!(game.view().prompt().unwrap().topic, "shout");
    assert_eq!(refusal(&mut game, "6"), "`6` is not a number from 2 to 5.");
    play(&mut game, &["4"]);
    assert_eq!((game.view().prompt().unwrap().topic, game.turn()), ("sure", 0));
    play(&mut game, &["y"]);
    assert_eq!((health(&game, YOU), game.turn()), (6, 1));
}

#[test]
fn a_whole_line_asks_nothing_and_backing_out_costs_nothing() {
    let mut game = shouting();
    play(&mut game, &["shout hea, 3, no", "shout mind", "cancel"]);
    assert_eq!((health(&game, YOU), game.turn(), game.view().prompt()), (10, 0, None));
    assert_eq!(refusal(&mut game, "shout mind, 3, yes, twice"), "`shout` has no use for `twice`.");
    play(&mut game, &["shout hea, 3, yes"]);
    assert_eq!((health(&game, YOU), game.turn()), (7, 1));
}

#[test]
fn a_half_answered_dialogue_is_saved() {
    let mut game = shouting();
    play(&mut game, &["shout", "a", "5"]);
    let builder = builder("@", |rules| _ = rules.command("shout", "", "", shout));
    let mut loaded = builder.load(&game.save().unwrap()).unwrap();
    play(&mut loaded, &["yes"]);
    assert_eq!(health(&loaded, YOU), 5);
}

#[test]
fn the_rules_give_a_dialogue_an_id_and_a_tile() {
    let shove = |rules: &mut Rules| {
        rules.question("shove", |words| {
            let (thing, to): (Id, Pos) = (words.given()?, words.given()?);
            Ok(Move::new(thing, to.step(words.direction("And on which way?")?)))
        });
    };
    let mut game = builder("@o...", shove).build().unwrap();
    game.apply(Then::new(|world| ask(world, "shove", (Id::nth(0), Pos::new(3, 0))))).unwrap();
    play(&mut game, &["e"]);
    assert_eq!((map(&game).as_str(), game.turn()), ("@...o", 0));
}

#[test]
fn ids_and_tiles_parse_as_they_are_typed_and_as_they_are_displayed() {
    assert_eq!(["#1", "1"].map(str::parse), [Ok(YOU), Ok(YOU)]);
    assert_eq!(["3,-4", "(3, -4)"].map(|it| it.parse().ok()), [Some(Pos::new(3, -4)); 2]);
    assert!(["3", "3,", "3,4,5", "(3,4"].iter().all(|it| it.parse::<Pos>().is_err()));
}

#[test]
fn a_dialogue_that_is_misspelt_or_added_twice_is_reported() {
    let fault = game("@", &[]).apply(Then::new(|world| ask(world, "shuot", ()))).unwrap_err();
    assert_mentions(fault, &["there is no dialogue `shuot`"]);
    let twice = builder("@", |rules| _ = rules.question("a", shout).question("a", shout)).build();
    assert_mentions(twice.unwrap_err(), &["the dialogue `a` is registered twice"]);
}
