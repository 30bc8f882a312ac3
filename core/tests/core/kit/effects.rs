use super::*;

fn apply(game: &mut Game, effect: Effect, target: Id) -> String {
    game.apply(Apply::new(effect, target).by(YOU)).unwrap();
    game.view().messages().join(" ")
}

fn damage(dice: &str) -> Effect {
    Effect::damage(Pool::HEALTH, dice.parse().unwrap())
}

#[test]
fn damage_is_told_as_it_was_suffered_and_before_the_death() {
    let armoured = |rules: &mut Rules| _ = rules.before(|mut it: InMut<Damage>| it.amount -= 3);
    let (mut game, orc) = (builder("@o", armoured).build().unwrap(), Id::nth(0));
    assert_eq!(apply(&mut game, damage("5"), orc), "The orc loses 2 health.");
    assert_eq!(apply(&mut game, damage("3"), orc), "The orc is unharmed.");
    assert_eq!(apply(&mut game, damage("11"), orc), "The orc loses 8 health. The orc dies!");
}

#[test]
fn a_games_own_effect_is_read_from_the_table_and_its_damage_is_told() {
    let mut game = game("@.oh", &["wand"]);
    apply(&mut game, damage("5"), YOU);
    assert_eq!(
        told(&mut game, &["use wand, e"]),
        "You use the wand. The orc loses 3 health. The orc loses 3 health."
    );
    assert_eq!([YOU, Id::nth(0), Id::nth(1)].map(|id| health(&game, id)), [7, 7, 7]);
}

#[test]
fn a_mistake_in_an_effect_is_reported_with_its_place() {
    let drain = r#"{ drain = { amount = "3" } }"#;
    let line =
        format!("content.toml:{}:", CONTENT.lines().position(|it| it.contains(drain)).unwrap() + 1);
    for (wrong, words) in [
        (r#"{ drian = { amount = "3" } }"#, "did you mean `drain`?"),
        (r#"{ drain = { amuont = "3" } }"#, "did you mean `amount`?"),
        (r#"{ drain = { amount = "3", turns = 1 } }"#, "there is no key `turns`"),
        (r#"{ drain = { amount = "3d" } }"#, "expected the number of sides"),
        (r#""drain""#, "the key `amount` is missing"),
        (r#"{ "*" = ["drain"] }"#, "there is no choice `*`"),
        (r#"{ summon = { name = "wofl" } }"#, "`monsters` has no row `wofl`"),
    ] {
        assert_mentions(mistake(drain, wrong), &[&line, words]);
    }
}

#[test]
fn an_effect_that_cannot_work_fails_the_build() {
    let error = |more| builder("@", more).build().unwrap_err();
    assert_mentions(
        error(|it| _ = it.effect("heal", |_, &(), _| {})),
        &["`heal` is registered twice"],
    );
    assert_mentions(
        error(|it| _ = it.uses_effects(&[Effect::feed(Dice::constant(5))])),
        &["Feed", "call `rules.hunger`"],
    );
    let unresolved = crate::toy::extra("test", |it| _ = it.uses_effects(&[Effect::Identify]));
    let error = crate::toy::builder().add_plugins(unresolved).build().unwrap_err();
    assert_mentions(error, &["Identify", "call `rules.identification`"]);
}

#[test]
fn a_teleport_goes_to_free_floor_or_nowhere() {
    let mut game = game("@o#.", &[]);
    assert_eq!(apply(&mut game, Effect::Teleport, YOU), "You are whisked away.");
    assert_eq!(Context::of(game.world()).pos(YOU), Some(Pos::new(3, 0)));
    assert_eq!(apply(&mut super::game("@o", &[]), Effect::Teleport, YOU), "You stay put.");
}

#[test]
fn mapping_shows_the_ground_and_detection_the_items() {
    let mut game = game("@#.o>##", &[]);
    game.apply(SpawnItem::new(ItemKey::new("mail"), Pos::new(2, 0))).unwrap();
    apply(&mut game, Effect::Map, YOU);
    assert_eq!(map(&game), "@#..>#_");
    apply(&mut game, Effect::DetectItems, YOU);
    assert_eq!(map(&game), "@#[.>#_");
}

#[test]
fn a_confused_monster_does_not_strike_until_its_head_clears() {
    let mut game = game("@h", &[]);
    assert_eq!(apply(&mut game, Effect::confuse(3), Id::nth(0)), "The orc is confused.");
    assert_eq!(told(&mut game, &["rest", "rest", "rest"]), "The orc's head clears.");
    assert_eq!(health(&game, YOU), 10);
    assert_eq!(told(&mut game, &["rest"]), "The orc hits you for 1.");
}

#[test]
fn about_half_of_a_confused_players_steps_go_astray() {
    let mut game = game("@o", &[]);
    game.apply(Grow::new(Id::nth(0), Pool::HEALTH, 1000)).unwrap();
    apply(&mut game, Effect::confuse(1000), YOU);
    let astray = (0..100).filter(|_| told(&mut game, &["e"]) == "You stumble.").count();
    assert!((35..=65).contains(&astray), "{astray}");
}

#[test]
fn summoned_monsters_fill_the_room_that_there_is_and_take_their_side() {
    let wolves =
        |friendly| Effect::summon(MonsterKey(Key::new("wolf")), "3".parse().unwrap(), friendly);
    let mut game = game(".@.#.", &[]);
    assert_eq!(apply(&mut game, wolves(true), YOU), "The wolf appears. The wolf appears.");
    let sides: Vec<_> = game.view().scene().actors.iter().map(|it| it.attitude).collect();
    assert_eq!((map(&game).as_str(), sides), ("w@w#_", vec![Some(Attitude::Friendly); 2]));
    assert_eq!(apply(&mut game, wolves(false), YOU), "Nothing comes to you.");
}

#[test]
fn the_first_six_effects_are_saved_as_they_always_were_and_a_games_own_can_be() {
    // Two effects: variant 1 with a pool and dice, and variant 5 with a stat, dice and turns.
    let stored = b"\x02\x01\x06health\x032d6\x05\x06armour\x011\x09";
    let modifier = Effect::modifier(Stat::ARMOUR, "1".parse().unwrap(), 9);
    assert_eq!(postcard::from_bytes(stored), Ok(Usable(vec![damage("2d6"), modifier])));

    let mut game = game("@", &[]);
    let wand = game.world().resource::<ItemKinds>().get(ItemKey::new("wand")).unwrap();
    let leech = (Item, Name::common("leech"), Usable(wand.effects.clone()));
    game.apply(Spawn::new(Place::CarriedBy(YOU), leech)).unwrap();
    let saved =
        grond_core::persistence::Save::from_bytes(&game.save().unwrap().to_bytes()).unwrap();
    let mut game = builder("@", |_| {}).load(&saved).unwrap();
    assert_eq!(told(&mut game, &["use leech"]), "You use the leech. You lose 3 health.");
}

#[test]
fn each_of_a_games_own_effects_has_its_own_keys_which_may_hold_more_effects() {
    let nested = r#"{ drain = { amount = "1", also = [{ drain = { amount = "4" } }] } }"#;
    let table = CONTENT.replace(r#"{ drain = { amount = "3" } }"#, nested);
    let mut game = builder("@o", |_| {}).attach("content.toml", table).build().unwrap();
    give(&mut game, &["wand"]);
    assert_eq!(
        told(&mut game, &["use wand, e"]),
        "You use the wand. The orc loses 1 health. The orc loses 4 health."
    );
}

#[test]
fn an_own_effect_without_keys_is_a_word_alone() {
    let more = |rules: &mut Rules| {
        rules.effect("hum", |_, &(), world| world.say("hum", "Hum."));
        let table: std::collections::BTreeMap<String, Effect> =
            rules.table("hum.toml", "it = 'hum'").unwrap();
        rules.command("hum", "", "Hum.", move |_| Ok(Apply::new(table["it"], YOU)));
    };
    assert_eq!(told(&mut builder("@", more).build().unwrap(), &["hum"]), "Hum.");
}

#[test]
fn a_controlled_teleport_asks_only_the_player_where_to() {
    let more = |rules: &mut Rules| _ = rules.uses_effects(&[Effect::ControlledTeleport]);
    let mut game = builder("@.o.", more).build().unwrap();
    apply(&mut game, Effect::ControlledTeleport, YOU);
    play(&mut game, &["reply 3,0"]);
    assert_eq!(map(&game), "..o@");
    assert_eq!(
        apply(&mut game, Effect::ControlledTeleport, Id::nth(0)),
        "The orc is whisked away."
    );
}
