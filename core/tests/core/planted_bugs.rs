//! The checker can fail: each test plants a bug, which must be caught by name and shrunk.

use std::collections::HashSet;

use bevy_ecs::prelude::Local;
use grond_core::prelude::*;
use grond_core::testing::{Checker, Failure};
use grond_core::things::Things;

use crate::toy::*;

/// What the verb `try` raises. Each bug is in how it is resolved.
struct Try;

impl Intent for Try {}

fn with_try(rules: &mut Rules) -> &mut Rules {
    rules.verb(Verb::new("try", |_, _| Ok(Try)))
}

#[track_caller]
fn caught(invariant: &str, bug: fn(&mut Rules)) -> Box<Failure> {
    let build = |seed| builder().seed(seed).set("rats", "2").add_plugins(extra("bug", bug)).build();
    let failure = Checker::new(build).run().expect_err("the bug is caught");
    assert_eq!(failure.invariant(), invariant, "{failure}");
    assert!(failure.actions().len() <= 10, "{failure}");
    failure
}

fn lines(failure: &Failure) -> Vec<String> {
    failure.actions().iter().map(ToString::to_string).collect()
}

fn new_id(world: &mut World) -> Id {
    world.resource_mut::<Ids>().issue()
}

#[test]
fn healing_past_the_maximum_is_caught() {
    // `Heal` cannot overshoot, so the bug has to go round it.
    fn quaff(_: InMut<Try>, mut pools: Lookup<&mut Pools>) -> Result {
        let mut pools = pools.get_mut(YOU)?;
        let mut form = serde_json::to_value(&*pools)?;
        form[0][1]["current"] = (pools.current(Pool::HEALTH) + 1).into();
        *pools = serde_json::from_value(form)?;
        Ok(())
    }
    let failure = caught("pools stay in range", |rules| _ = with_try(rules).resolve(quaff));
    assert_eq!(failure.finding(), "the player has 21 of 20 health");
    assert_eq!(lines(&failure), ["try"]);
}

/// The first `try` finds a coin, and the second drops it as the thing that `dropped` names.
fn find_and_drop(dropped: fn(&mut World, Id) -> Id) -> impl FnMut(InMut<Try>, &mut World) {
    move |_, world| {
        let carried = Space::of(world).items_at(Place::CarriedBy(YOU)).next();
        let (id, place) = match carried {
            Some(coin) => (dropped(world, coin), Space::of(world).place(YOU).unwrap()),
            None => (new_id(world), Place::CarriedBy(YOU)),
        };
        world.spawn((id, Item, Name::common("coin"), At::new(place)));
    }
}

#[test]
fn an_item_duplicated_by_drop_is_caught() {
    let failure = caught("each item is in exactly one place", |rules| {
        with_try(rules).resolve(find_and_drop(|_, coin| coin));
    });
    assert_eq!(lines(&failure), ["try", "try"]);
}

#[test]
fn a_duplicate_with_an_id_of_its_own_is_caught_by_a_step_invariant() {
    fn coins(world: &World) -> usize {
        let things = world.resource::<Things>().in_order();
        things.iter().filter(|(id, _)| world.read::<Item>(*id).is_some()).count()
    }
    let failure = caught("there is only one coin to find", |rules| {
        with_try(rules).resolve(find_and_drop(|world, _| new_id(world)));
        rules.step_invariant("there is only one coin to find", |step| {
            match (coins(step.before()), coins(step.after())) {
                (1, 2) => Err(format!("`{}` made another", step.action())),
                _ => Ok(()),
            }
        });
    });
    assert_eq!(failure.finding(), "`try` made another");
}

#[test]
fn an_item_left_with_a_holder_that_is_gone_is_caught() {
    fn arm(InMut(new): InMut<Introduce>, mut ids: ResMut<Ids>, mut commands: Commands) {
        commands.spawn((ids.issue(), Item, At::new(Place::CarriedBy(new.thing))));
    }
    fn banish(_: InMut<Try>, (spatial, things): (Spatial, Res<Things>), mut commands: Commands) {
        for rat in spatial.space().within(YOU, 9).filter_map(|rat| things.entity(rat)) {
            commands.entity(rat).despawn();
        }
    }
    caught("each item is in exactly one place", |rules| {
        with_try(rules).resolve(banish).after(arm);
    });
}

#[test]
fn a_component_that_is_not_registered_is_caught() {
    #[derive(Component)]
    struct Blessed;
    fn bless(_: InMut<Try>, things: Res<Things>, mut commands: Commands) {
        commands.entity(things.entity(YOU).unwrap()).insert(Blessed);
    }
    let failure = caught("all state is saved", |rules| _ = with_try(rules).resolve(bless));
    assert_mentions(failure.finding(), &["Blessed"]);
}

#[test]
fn state_in_a_local_is_caught() {
    fn count(_: InMut<Try>, mut tries: Local<i32>, mut score: ResMut<Score>) {
        *tries += 1;
        score.0 += *tries;
    }
    let failure =
        caught("a restored game plays on the same", |rules| _ = with_try(rules).resolve(count));
    assert_eq!(lines(&failure), ["try"]);
    assert_mentions(failure, &["`Local`", "> try\n(The game is taken back"]);
}

#[test]
fn a_field_that_saves_skip_is_caught() {
    // Snapshots copy the field, so only a game that was loaded from a save lacks it.
    #[derive(Resource, Clone, Default, serde::Serialize, serde::Deserialize)]
    struct Tries {
        #[serde(skip)]
        count: i32,
    }
    impl Saved for Tries {
        const NAME: &'static str = "test.tries";
    }
    fn count(_: InMut<Try>, mut tries: ResMut<Tries>, mut score: ResMut<Score>) {
        tries.count += 1;
        score.0 += tries.count;
    }
    let failure = caught("a loaded game plays on the same", |rules| {
        with_try(rules).resource::<Tries>().resolve(count);
    });
    assert_eq!(lines(&failure), ["try", "try"]);
    assert_mentions(failure, &["> try\n(A copy is loaded from a save, and plays along.)\n> try"]);
}

#[test]
fn state_that_outlives_a_reset_is_caught() {
    fn count(_: InMut<Begin>, mut games: Local<i32>, mut score: ResMut<Score>) {
        score.0 = *games;
        *games += 1;
    }
    assert!(
        caught("a reset game plays the same", |rules| _ = rules.after(count)).actions().is_empty()
    );
}

#[test]
fn a_result_that_depends_on_hash_order_is_caught() {
    fn draw(_: InMut<Try>, mut score: ResMut<Score>) {
        let lots: HashSet<i32> = (0..64).collect();
        score.0 = lots.iter().fold(0, |sum: i32, lot| sum.wrapping_mul(67).wrapping_add(*lot));
    }
    let failure = caught("a replay gives the same game", |rules| _ = with_try(rules).resolve(draw));
    assert_eq!(lines(&failure), ["try"]);
}

/// `try` asks the question that `prompt` words.
fn with_riddle(rules: &mut Rules, prompt: fn(&World, &Question) -> Prompt) {
    with_try(rules).resolve(|_: InMut<Try>, mut questions: ResMut<Questions>| {
        questions.ask(Question::new(Key::new("riddle")));
    });
    rules.verb(Verb::answer("riddle", prompt, |_, _| Ok(Rest::new(YOU))));
}

#[test]
fn a_listed_action_that_is_refused_is_caught() {
    let failure = caught("each listed action is accepted", |rules| {
        // The prompt offers an answer that nobody can give.
        with_riddle(rules, |_, _| Prompt::new("Why?").choice('s', "", "say nothing"));
    });
    assert_eq!(lines(&failure), ["try", "riddle"]);
}

#[test]
fn a_question_without_answers_is_caught() {
    caught("a living player has a legal action", |rules| {
        with_riddle(rules, |_, _| Prompt::new("Why?"));
    });
}

#[test]
fn a_step_onto_another_actor_is_caught() {
    fn leap(_: InMut<Try>, spatial: Spatial, mut intents: ResMut<Intents>) {
        let space = spatial.space();
        if let Some(to) = space.within(YOU, 9).find_map(|rat| space.pos(rat)) {
            intents.raise(Move::new(YOU, to));
        }
    }
    caught("no two actors share a tile", |rules| _ = with_try(rules).resolve(leap));
}

#[test]
fn a_blow_from_the_dead_is_caught() {
    fn smite(_: InMut<Try>, spatial: Spatial, mut intents: ResMut<Intents>) {
        for rat in spatial.space().within(YOU, 9) {
            intents.raise(Die::because(rat, "fright"));
            intents.raise(Attack::new(rat, YOU));
        }
    }
    caught("the dead do not act", |rules| _ = with_try(rules).resolve(smite));
}

#[test]
fn a_panic_that_needs_three_things_at_once_is_shrunk_to_them() {
    fn trip(_: InMut<Try>, hats: Lookup<&Hat>, score: Res<Score>) {
        assert!(hats.get(YOU).is_err() || score.0 == 0, "tripped");
    }
    let failure = caught("nothing panics", |rules| _ = with_try(rules).resolve(trip));
    assert_eq!(failure.actions().len(), 3);
    assert_mentions(failure.finding(), &["tripped", "planted_bugs.rs"]);
}

#[test]
fn a_panic_on_words_that_are_never_listed_is_caught() {
    caught("nothing panics", |rules| {
        let check = |_: &World, action: &Action| {
            action.operand().parse::<u8>().unwrap();
            Ok(Rest::new(YOU))
        };
        rules.verb(Verb::new("nap", check).taking("TURNS", |_, offers| offers.add("1")));
    });
}

#[test]
fn a_rule_that_fails_is_caught() {
    fn doff(_: InMut<Try>, hats: Lookup<&Hat>) -> Result {
        Ok(hats.get(YOU).map(drop)?)
    }
    caught("no rule faults", |rules| _ = with_try(rules).resolve(doff));
}
