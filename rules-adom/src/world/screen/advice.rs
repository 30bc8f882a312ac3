//! The commands that matter now, and those that suit an item, for a frontend to offer.

use grond_core::frame::{ItemActions, RelevantActions};

use crate::character::Hunger;
use crate::gear::{self, Slot};
use crate::ground::fixture_at;
use crate::prelude::*;
use crate::world::items::underfoot;
use crate::world::{gods, shops};

/// The remedies for what ails the player, the worst first.
fn remedies(world: &Context) -> [(bool, &'static str); 9] {
    let suffers = |condition| world.suffers(Id::PLAYER, condition);
    let is_failing =
        world.gauge(Id::PLAYER, Pool::HEALTH).is_some_and(|it| it.current < it.max / 4);
    let hunger = world.resource::<Stomach>().hunger();
    let is_dire = is_failing || hunger == Hunger::Starving || suffers(Condition::Sick);
    let is_in_favour = || gods::piety_shown(world) >= gods::price_of_prayer(world);
    let has_potion = || gear::pack(world).any(|it| it.is(Category::Potion));
    [
        (is_dire && is_in_favour(), gods::prayer_verb(world)),
        (is_failing && has_potion(), "drink"),
        (suffers(Condition::Bleeding), "apply first aid"),
        (suffers(Condition::Muddied), "wipe"),
        (hunger <= Hunger::Hungry, "eat"),
        (hunger <= Hunger::Hungry, "apply survival"),
        (suffers(Condition::Plugged), "clean"),
        (*world.resource::<Burden>() > Burden::Burdened, "drop"),
        (shops::debt(world) > 0, "pay"),
    ]
}

/// What the place, and those in it, give occasion for.
fn occasions(world: &Context) -> [(bool, &'static str); 14] {
    let (here, locale) = (world.here(), world.resource::<Locale>());
    let distance = |id| world.pos(id).map_or(i32::MAX, |pos| pos.distance(here));
    let seen =
        |attitude| seen_actors(world).filter(move |id| world.attitude(*id) == Some(attitude));
    let enemy = seen(Attitude::Hostile).map(distance).min();
    let talks = |id| world.species(id).is_some_and(|it| !it.says.is_empty());
    let fixture = fixture_at(world, here).map(|(_, fixture)| fixture);
    let is_calm = enemy.is_none() && !locale.wilderness;
    let is_hurt = world.gauge(Id::PLAYER, Pool::HEALTH).is_some_and(|it| it.missing() > it.max / 4);
    [
        (enemy > Some(1) && gear::in_slot(world, Slot::Missiles).is_some(), "shoot"),
        (enemy.is_some(), "cast"),
        (enemy.is_some() && world.has(Id::PLAYER, Trait::Mindcraft), "invoke"),
        (underfoot(world).any(|it| it.serves(Purpose::Chest)), "use"),
        (underfoot(world).next().is_some(), "take"),
        (seen(Attitude::Neutral).any(|id| distance(id) <= 1 && talks(id)), "chat"),
        (fixture == Some(Fixture::Altar), "sacrifice"),
        (matches!(fixture, Some(Fixture::Gate | Fixture::Herbs | Fixture::Grave)), "handle"),
        (is_calm && is_hurt, "sleep"),
        (!locale.wilderness || world.content().site_at(here).is_some(), "down"),
        (is_calm && locale.terrain.is_none(), "explore"),
        (is_calm && locale.terrain.is_none(), "travel >"),
        (locale.wilderness, "travel"),
        (!locale.wilderness, "up"),
    ]
}

fn relevant(world: &Context, _: RelevantActions) -> Vec<Action> {
    if world.character().is_none() {
        return Vec::new();
    }
    let fitting = remedies(world).into_iter().chain(occasions(world)).filter(|(fits, _)| *fits);
    fitting.map(|(_, text)| Action::new(text)).filter(|it| it.is_legal_command(world)).collect()
}

fn uses(world: &Context, ItemActions(item): ItemActions) -> Vec<(&'static str, Action)> {
    let Some(piece) = gear::piece(world, item) else { return Vec::new() };
    let on_item = |label, verb| (label, Action::with(verb, &format!("#{item}")));
    let wearing = match (piece.gear.slot, piece.kind.category.slots()) {
        (Some(slot), _) => Some(("take off", Action::with("equip", slot.word()))),
        (None, []) => None,
        (None, _) => Some(on_item("equip", "equip")),
    };
    let verbs = [
        ("eat", "eat"),
        ("drink", "drink"),
        ("read", "read"),
        ("use", "use"),
        // The verb `zap` has another name beside some other games' magic.
        ("zap", "employ"),
        ("pay for", "settle"),
        ("throw", "shoot"),
        ("dip", "dip"),
        ("sacrifice", "sacrifice"),
        ("drop", "drop"),
    ];
    let verbs = verbs.into_iter().filter(|(label, _)| *label != "zap" || piece.is(Category::Wand));
    let actions = wearing.into_iter().chain(verbs.map(|(label, verb)| on_item(label, verb)));
    actions.filter(|(_, action)| action.is_legal_command(world)).collect()
}

pub(super) fn install(rules: &mut Rules) {
    rules.answers(relevant).answers(uses);
}
