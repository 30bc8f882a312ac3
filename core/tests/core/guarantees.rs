//! Slips in a plug-in that must not cost a game its determinism, or a user their save.

use grond_core::game::{ActError, Fault};
use grond_core::persistence::LoadError;
use grond_core::prelude::*;
use grond_core::things::Things;

use crate::toy::*;

fn things(game: &Game) -> usize {
    game.world().resource::<Things>().in_order().len()
}

#[test]
fn a_failed_handler_leaves_no_command_for_the_next_game() {
    fn spawn_then_fail(
        _: InMut<Rest>,
        turns: Res<Turns>,
        mut ids: ResMut<Ids>,
        mut commands: Commands,
    ) -> Result {
        if turns.step() == 2 {
            commands.spawn((ids.issue(), Hat));
            return Err("no more hats".into());
        }
        Ok(())
    }
    let mut game = toy_with(|rules| _ = rules.after(spawn_then_fail));
    play(&mut game, &["rest"]);
    assert!(matches!(game.act_text("rest"), Err(ActError::Fault(Fault::Failed { .. }))));
    game.reset(0).unwrap();
    play(&mut game, &["rest"]);
    assert_eq!(things(&game), 1);
}

#[test]
fn a_shared_id_is_reported_and_does_not_outlive_a_reset() {
    let mut game = toy();
    game.world_mut().spawn((Id::PLAYER, Hat));
    assert_mentions(game.save().unwrap_err(), &["same `Id`"]);
    game.reset(0).unwrap();
    assert_eq!(game.save().unwrap(), toy().save().unwrap());
}

#[test]
fn a_thing_that_gets_its_id_last_is_found_in_its_place() {
    let mut game = toy();
    let id = game.world_mut().resource_mut::<Ids>().issue();
    game.world_mut().spawn(At::new(Pos::new(2, 2))).insert(id);
    assert_eq!(Space::of(game.world()).items_at(Pos::new(2, 2)).collect::<Vec<_>>(), [id]);
}

#[test]
fn removing_a_thing_removes_what_it_holds() {
    let mut game = toy();
    let bag = spawn(&mut game, (Item, At::new(Pos::new(2, 2))));
    spawn(&mut game, (Item, At::new(Place::Inside(bag))));
    raise(&mut game, Remove::new(bag));
    assert_eq!(things(&game), 1);
}

#[test]
fn an_actor_that_is_out_of_play_takes_no_turn() {
    let mut game = toy();
    let statue = statue(&mut game, 3, 3);
    raise(&mut game, Move::new(statue, Place::Nowhere));
    play(&mut game, &["rest"]);
    assert_eq!(game.events().of::<Stirred>().count(), 0);
}

#[test]
fn a_snapshot_does_not_fit_other_settings() {
    let mut other = builder().set("rats", "1").build().unwrap();
    assert_mentions(other.restore(&toy().snapshot()).unwrap_err(), &["settings"]);
}

#[test]
fn a_save_under_newer_rules_is_refused() {
    let version = |version| builder().add_plugins(Part { version, ..extra("hats", |_| {}) });
    let save = version(2).build().unwrap().save().unwrap();
    assert_eq!(version(1).load(&save).unwrap_err(), LoadError::NewerRules("hats.extra".to_owned()));
    assert!(version(3).load(&save).is_ok());
}

#[test]
fn a_save_does_not_gain_the_plugins_that_a_catalog_has_gained() {
    let save = toy().save().unwrap();
    let magic =
        Part { role: Role::Magic, ..extra("toy", |rules| _ = rules.after(says::<Rest>("magic"))) };
    let grown = catalog()
        .add_plugins((magic, extra("late", |rules| _ = rules.after(says::<Rest>("late")))));
    let mut game = grown.load(&save).unwrap();
    play(&mut game, &["rest"]);
    assert!(!said(&game).iter().any(|line| line == "late" || line == "magic"));
}

#[test]
fn names_that_a_replay_could_not_hold_are_refused() {
    let rest = |rules: &mut Rules| _ = rules.verb(Verb::new("lie down", |_, _| Ok(Rest::new(YOU))));
    let failures = [
        (builder().add_plugins(extra("test", rest)), "`lie down` cannot name a verb"),
        (builder().add_plugins(extra("my hats", |_| {})), "`my hats` cannot name a plug-in"),
        (builder().attach("a=b", ""), "`a=b` cannot name an attachment"),
        (
            builder()
                .add_plugins(extra("test", |rules| _ = rules.setting("motto")))
                .set("motto", "a\nb"),
            "control character",
        ),
    ];
    for (builder, words) in failures {
        assert_mentions(builder.build().unwrap_err(), &[words]);
    }
}
