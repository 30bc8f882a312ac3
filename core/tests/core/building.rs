//! Putting a game together: roles, clashes, settings and catalogs.

use grond_core::game::{Bench, GameBuilder, Newcomer};
use grond_core::prelude::*;

use crate::toy::*;

fn club() -> Part {
    Part { role: Role::Combat, ..extra("club", |rules| _ = rules.resolve(strike)) }
}

fn failure(builder: GameBuilder) -> String {
    builder.build().unwrap_err().to_string()
}

fn failure_with(build: fn(&mut Rules)) -> String {
    failure(builder().add_plugins(extra("test", build)))
}

#[test]
fn a_game_can_be_shared_between_threads() {
    fn shareable<T: Send + Sync>() {}
    shareable::<Game>();
    shareable::<Catalog>();
    shareable::<grond_core::persistence::Snapshot>();
}

#[test]
fn a_missing_role_is_named() {
    let vacant = |builder: GameBuilder| builder.build().unwrap_err();
    assert_eq!(vacant(Game::builder()), BuildError::Vacant(Role::World));
    assert_eq!(vacant(Game::builder().add_plugins(Blows)), BuildError::Vacant(Role::World));
    assert_mentions(failure(Game::builder().add_plugins(Toy)), &["no combat plug-in"]);
}

#[test]
fn rivals_for_a_role_are_named() {
    assert_mentions(failure(builder().add_plugins(club())), &["club and toy", "combat"]);
    for role in [Role::World, Role::Magic, Role::Progression] {
        let part = |name| Part { role, ..extra(name, |_| {}) };
        let error = failure(builder().add_plugins((part("yin"), part("yang"))));
        assert_mentions(error, &["yang and yin", role.as_str()]);
    }
}

#[test]
fn the_order_in_which_plugins_are_added_makes_no_difference() {
    let a = || extra("a", |rules| _ = rules.after(says::<Rest>("a")));
    let b = || extra("b", |rules| _ = rules.after(says::<Rest>("b")));
    let magic =
        || Part { role: Role::Magic, ..extra("z", |rules| _ = rules.after(says::<Rest>("z"))) };
    let games = [
        Game::builder().add_plugins((Toy, Blows, a(), b(), magic())),
        Game::builder().add_plugins((b(), magic())).add_plugins((Blows, (a(), Toy))),
    ];
    let [first, second] = games.map(|builder| {
        let mut game = builder.set("rats", "1").build().unwrap();
        play(&mut game, &["rest"]);
        assert_eq!(said(&game)[..3], ["z", "a", "b"]);
        (wander(&mut game, 50), game.save().unwrap())
    });
    assert_eq!(first, second);
}

#[test]
fn an_intent_with_two_owners_names_both() {
    fn usurp(_: InMut<Attack>) {}
    assert_mentions(failure_with(|rules| _ = rules.resolve(usurp)), &["Attack", "strike", "usurp"]);
}

#[test]
fn an_intent_that_is_used_but_has_no_owner_is_named() {
    let cast = |rules: &mut Rules| {
        let spell = Cast::new(YOU, Spell::Harm(Pool::POWER), Aim::Caster);
        rules.verb(Verb::new("cast", move |_, _| Ok(spell)));
    };
    assert_mentions(failure_with(cast), &["Cast", "none"]);
    assert_mentions(failure_with(|rules| _ = rules.raises::<Cast>()), &["Cast", "none"]);
}

#[test]
fn a_name_taken_twice_is_named() {
    #[derive(Component, Clone, serde::Serialize, serde::Deserialize)]
    struct Cap;
    impl Saved for Cap {
        const NAME: &'static str = "toy.hat";
    }
    let verb = |rules: &mut Rules| _ = rules.verb(Verb::new("rest", |_, _| Ok(Rest::new(YOU))));
    let bot = |rules: &mut Rules| _ = rules.bot("random", || grond_core::bots::RandomBot);
    assert_mentions(failure_with(verb), &["verb `rest`", "twice"]);
    assert_mentions(failure_with(bot), &["bot `random`", "twice"]);
    assert_mentions(failure_with(|rules| _ = rules.component::<Cap>()), &["`toy.hat`", "twice"]);
    let twins = (extra("twin", |_| {}), extra("twin", |_| {}));
    assert_mentions(failure(builder().add_plugins(twins)), &["plug-in `twin`", "twice"]);
}

#[test]
fn two_plugins_may_register_a_type_that_they_share() {
    assert_eq!(toy_with(|rules| _ = rules.component::<Hat>()).hash(), toy().hash());
}

#[test]
fn a_later_plugin_cannot_take_a_key() {
    let game = toy_with(|rules| _ = rules.key('.', Command::Quit).key('q', Command::Quit));
    assert_eq!(game.guide().command('.'.into()), Some(&Command::Act(Action::new("rest"))));
    assert_eq!(game.guide().command('q'.into()), Some(&Command::Quit));
}

#[test]
fn a_wrong_setting_says_what_would_be_right() {
    let long = "x".repeat(41);
    let cases: [(&str, &str, &[&str]); 10] = [
        ("rast", "1", &["`rast`", "did you mean `rats`", "bench", "order"]),
        ("rats", "6", &["above 5", "0 to 5"]),
        ("rats", "-1", &["below 0"]),
        ("rats", "many", &["`many`", "whole number"]),
        ("order", "chaos", &["`chaos`", "fixed or energy"]),
        ("bench", "mighty", &["weak, medium or tough"]),
        ("combat", "club", &["`club`", "use toy"]),
        ("name", " ", &["cannot be a name"]),
        ("name", "a\u{1b}[2J", &["a\u{fffd}[2J", "cannot be a name"]),
        ("name", &long, &["1 to 40"]),
    ];
    for (key, value, words) in cases {
        assert_mentions(failure(builder().set(key, value)), words);
    }
}

#[test]
fn settings_are_read_in_any_case_and_without_their_spaces() {
    let game = builder().set("name", " Ada ").set("bench", " TOUGH").build().unwrap();
    let newcomer = game.world().resource::<Newcomer>();
    assert_eq!((newcomer.name.as_deref(), newcomer.bench), (Some("Ada"), Some(Bench::Tough)));
    assert!(!newcomer.ask);
}

#[test]
fn a_catalog_picks_the_worlds_own_part_unless_a_setting_names_another() {
    let catalog = catalog().add_plugins(club());
    let combat = |recipe: Recipe| {
        catalog.start(&recipe).map(|game| game.recipe().setting("combat").unwrap().to_owned())
    };
    assert_eq!(combat(Recipe::new("TOY")).unwrap(), "toy");
    assert_eq!(combat(Recipe::new("toy").set("combat", "Club")).unwrap(), "club");
    assert_mentions(combat(Recipe::new("toy").set("combat", "axe")).unwrap_err(), &["toy or club"]);
    assert_mentions(combat(Recipe::new("tyo")).unwrap_err(), &["no game `tyo`", "use toy"]);
    assert_eq!(catalog.games().map(|game| game.name()).collect::<Vec<_>>(), ["toy"]);
}

#[test]
fn a_catalog_lends_its_only_part_and_all_its_extras() {
    let hum = extra("hum", |rules| _ = rules.after(says::<Rest>("hum")));
    let catalog = Catalog::new().add_plugins((Toy, club(), hum));
    let mut game = catalog.start(&Recipe::new("toy")).unwrap();
    play(&mut game, &["rest"]);
    assert_eq!(said(&game), ["hum"]);
    assert_eq!(game.recipe().setting("combat"), Some("club"));
}

#[test]
fn a_games_recipe_builds_it_again() {
    let game = busy(7);
    assert_eq!(catalog().start(game.recipe()).unwrap().hash(), game.hash());
}
