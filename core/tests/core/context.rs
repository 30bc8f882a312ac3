//! What a `Context` holds is never out of date, and mixes freely with Bevy systems.

use grond_core::prelude::*;
use grond_core::things::Things;
use serde::{Deserialize, Serialize};

use crate::toy::*;

struct Knock;
impl Intent for Knock {}

struct Say(&'static str);
impl Intent for Say {}

fn say(InMut(Say(text)): InMut<Say>, world: &mut Context) {
    note(world.events_mut(), text);
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Count(i32);

impl Saved for Count {
    const NAME: &'static str = "toy.count";
}

fn tell_count(_: InMut<Knock>, world: &mut Context) {
    let count = world.resource::<Count>().0;
    note(world.events_mut(), count);
}

#[test]
fn intents_keep_their_order_whichever_way_they_are_raised() {
    let mut game = toy_with(|rules| {
        rules.resolve(say).resolve(|_: InMut<Knock>, world: &mut Context| {
            world.raise(Say("one"));
            world.resource_mut::<Intents>().raise(Say("two"));
            world.raise(Say("three"));
            Context::of_mut(world).raise(Say("four"));
        });
    });
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["one", "two", "three", "four"]);
}

#[test]
fn cancelling_stops_later_handlers_but_not_what_was_raised() {
    let mut game = toy_with(|rules| {
        rules.resolve(say).resolve(says::<Knock>("resolved"));
        rules.before(|_: InMut<Knock>, world: &mut Context| {
            world.cancel();
            world.raise(Say("instead"));
        });
    });
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["instead"]);
}

#[test]
fn a_resource_shows_every_change() {
    let mut game = toy_with(|rules| {
        rules.resource::<Count>().resolve(tell_count);
        rules.after(|_: InMut<Knock>, world: &mut Context| world.resource_mut::<Count>().0 += 1);
        rules.after(tell_count).after(|_: InMut<Knock>, mut count: ResMut<Count>| count.0 += 10);
        rules.after(tell_count).after(|_: InMut<Knock>, world: &mut Context| {
            let count = world.resource::<Count>().0;
            world.insert_resource(Count(count + 100));
        });
        rules.after(tell_count);
    });
    let start = game.snapshot();
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["0", "1", "11", "111"]);
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["111", "112", "122", "222"]);
    game.world_mut().resource_mut::<Count>().0 = 1000;
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["1000", "1001", "1011", "1111"]);
    game.restore(&start).unwrap();
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["0", "1", "11", "111"]);
}

#[test]
fn a_thing_is_found_as_soon_as_it_is_made_and_not_once_it_is_gone() {
    const FAR: Pos = Pos::new(40, 40);
    fn tell_who_is_far(_: InMut<Knock>, world: &mut Context) {
        let name = world.space().things_at(FAR).map(|id| world.name(id)).collect::<String>();
        note(world.events_mut(), format!("[{name}]"));
    }
    let mut game = toy_with(|rules| {
        rules.before(tell_who_is_far).resolve(|knock: InMut<Knock>, world: &mut Context| {
            world.make(FAR, Name::common("urn"));
            tell_who_is_far(knock, world);
        });
        rules.after(|_: InMut<Knock>, spatial: Spatial, things: Res<Things>, mut all: Commands| {
            let urn = spatial.space().things_at(FAR).next().unwrap();
            all.entity(things.entity(urn).unwrap()).despawn();
        });
        rules.after(tell_who_is_far).after(|_: InMut<Knock>, world: &mut Context| {
            let id = world.resource_mut::<Ids>().issue();
            world.commands().spawn((id, At::new(FAR), Name::common("jar")));
        });
        rules.after(tell_who_is_far);
    });
    raise(&mut game, Knock);
    assert_eq!(said(&game), ["[]", "[urn]", "[]", "[jar]"]);
}

#[test]
fn things_are_told_apart_when_their_ids_differ_only_in_high_bits() {
    let mut game = toy();
    let ids = [1, 2, 3, 4000].map(|high| Id::nth(high << 20));
    for (x, id) in (0..).zip(ids) {
        game.world_mut().spawn((id, At::new(Pos::new(x, 9))));
    }
    thing(&mut game, ids[0]).despawn();
    thing(&mut game, ids[2]).insert(At::new(Pos::new(7, 9)));
    let world = Context::of(game.world());
    assert_eq!(ids.map(|id| world.pos(id).map(|pos| pos.x)), [None, Some(1), Some(7), Some(3)]);
}

#[test]
fn a_missing_component_is_a_fault_that_names_it() {
    let mut game = toy_with(|rules| {
        rules.resolve(|_: InMut<Knock>, world: &mut Context| -> Result {
            world.raise(Say("never"));
            world.require::<Item>(YOU)?;
            Ok(())
        });
        rules.resolve(say);
    });
    assert_mentions(try_raise(&mut game, Knock).unwrap_err(), &["thing 1", "Item"]);
    raise(&mut game, Say("next"));
    assert_eq!(said(&game), ["next"]);
}

#[test]
fn parameters_that_conflict_are_a_build_error() {
    fn reads_all(_: InMut<Knock>, _: &World, _: ResMut<Intents>) {}
    fn digs(_: InMut<Knock>, _: Spatial, _: ResMut<Level>) {}
    fn twice(_: InMut<Knock>, _: Lookup<&Stats>, _: Lookup<&mut Stats>) {}
    fn alone(_: InMut<Knock>, _: &mut World, _: Res<Level>) {}
    let error = |build| builder().add_plugins(extra("bad", build)).build().unwrap_err();
    assert_mentions(error(|rules| _ = rules.resolve(reads_all)), &["reads_all", "&mut Context"]);
    assert_mentions(error(|rules| _ = rules.resolve(digs)), &["digs", "conflict"]);
    assert_mentions(error(|rules| _ = rules.resolve(twice)), &["twice", "conflict"]);
    assert_mentions(error(|rules| _ = rules.resolve(alone)), &["alone", "conflict"]);
}
