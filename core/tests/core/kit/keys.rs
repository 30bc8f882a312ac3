use super::*;

fn act(verb: &str) -> Command {
    Command::Act(Action::new(verb))
}

fn error(more: fn(&mut Rules)) -> String {
    builder("@", more).build().unwrap_err().to_string()
}

#[test]
fn a_key_that_another_piece_has_fails_the_build() {
    assert_eq!(
        error(|rules| _ = rules.key('u', act("rest"))),
        "the key `u` is bound to both `move` and `rest`; pick another, or use `Rules::rebind`"
    );
    let menu_first = crate::dungeon::Drawn("@", |rules| {
        rules.using_items().inventory_menu(&[('u', "use")]).walking()
    });
    let built = Game::builder().add_plugins((menu_first, Jabs)).build();
    assert_mentions(built.unwrap_err(), &["`u` is bound to both `inventory` and `move`"]);
    assert!(builder("@", |rules| _ = rules.key('.', act("rest"))).build().is_ok());
}

#[test]
fn a_key_is_rebound_on_purpose_before_or_after_the_piece() {
    let after = builder("@", |rules| _ = rules.rebind('u', act("rest"))).build().unwrap();
    let before =
        crate::dungeon::game("@", |rules| rules.rebind('u', act("rest")).walking().resting());
    let first = crate::dungeon::game("@", |rules| rules.key('u', act("rest")).walking().resting());
    for game in [after, before, first] {
        assert_eq!(game.guide().command('u'.into()), Some(&act("rest")));
        assert_eq!(game.guide().keys.iter().filter(|it| it.keys == 'u'.into()).count(), 1);
    }
}

#[test]
fn a_misspelt_verb_fails_the_build() {
    assert_mentions(error(|rules| _ = rules.key('z', act("rset"))), &["did you mean `rest`?"]);
    let menu =
        crate::toy::extra("test", |rules| _ = rules.carrying().inventory_menu(&[('d', "dorp")]));
    let error = crate::toy::builder().add_plugins(menu).build().unwrap_err();
    assert_mentions(error, &["there is no verb `dorp`", "did you mean `drop`?"]);
}
