//! Setting out: the intro, and the player's entity and gear, made from a character's record.

use grond_adventure::triggers::{Subject, TriggerEvent};
use grond_core::items::{Weapon, Weight};
use grond_core::notice::Told;
use grond_core::prelude::*;
use grond_core::rooms::RoomId;
use grond_core::things::Things;

use super::changes::{Change, Plan};
use super::commands::can_wield;
use super::components::{Hands, TwoHanded, Value, Wearable};
use super::dialect::START;
use super::hall::{Visit, prices};
use super::sight::Passage;
use super::spawning::{self, ORDINARY_WITS};
use super::surroundings::Surroundings;
use super::travel::update_armour;
use crate::abilities::{ARMOUR_EXPERTISE, SPELLS, WEAPONS, class_key};
use crate::model::Slot;
use crate::{Armour, Character};

const PAGE: Key = Key::new("page");
/// A weapon brought from home is magic if its dice can do this much. Design manual, 4.4.2.
const MAGIC_DAMAGE: i32 = 25;

/// The room that the `start` setting picks, or else the adventure's own.
#[derive(Resource)]
pub(super) struct FirstRoom(pub(super) RoomId);

/// The intro goes on from that page, and then the adventure begins.
pub(super) struct SetOut {
    pub(super) page: usize,
    /// Whether to wait for the player after each page.
    pub(super) is_paged: bool,
}

/// The player stands in the first room, with their gear.
struct EnterFirstRoom;

impl Intent for SetOut {}
impl Intent for EnterFirstRoom {}

fn set_out(InMut(&mut SetOut { page, is_paged }): InMut<SetOut>, world: &mut Context) {
    let adventure = Surroundings::of(world).adventure;
    let (pages, by) =
        (adventure.intro.len(), if adventure.author.is_empty() { "" } else { ", by " });
    if page == 0 {
        world.log(Told::new(format!("{}{by}{}", adventure.title, adventure.author)));
    }
    if is_paged && page < pages {
        world.raise(Change::TellPassage(Passage::Intro(page)));
        return world
            .resource_mut::<Questions>()
            .ask(Question::new(PAGE).about(&(page + 1).to_string()));
    }
    Plan::default()
        .and((page..pages).map(|page| Change::TellPassage(Passage::Intro(page))))
        .raise(world);
    let Some(character) = world.resource::<Visit>().character.clone() else { return };
    build_player(world, &character);
    world.raise(Introduce::new(Id::PLAYER));
    spawning::spawn_at_start(world);
    carry_duplicate_armour(world);
    world.raise(EnterFirstRoom);
}

/// An adventure may start the player in armour of a kind that they have on already. They carry
/// that, and keep their own on, which was made last.
fn carry_duplicate_armour(world: &mut Context) {
    let around = Surroundings::of(world);
    let slot =
        |id| around.get::<Wearable>(id).map(|worn| worn.slot).filter(|slot| slot.holds_one());
    let worn = || around.space.items_at(Place::WornBy(Id::PLAYER));
    let doubles = worn().filter(|&id| {
        slot(id).is_some() && worn().any(|later| later > id && slot(later) == slot(id))
    });
    let carried = doubles.map(|id| Change::Move(id, Place::CarriedBy(Id::PLAYER)));
    Plan::default().and(carried).raise(world);
}

fn enter_first_room(_: InMut<EnterFirstRoom>, world: &mut Context) {
    update_armour(world);
    let around = Surroundings::of(world);
    let usable = around
        .space
        .items_at(Place::CarriedBy(Id::PLAYER))
        .filter(|id| can_wield(around, *id).is_ok());
    let ready =
        around.best_weapon(usable).map(|weapon| Change::Ready { actor: Id::PLAYER, weapon });
    let goal = around.adventure.goal.iter().map(|goal| format!("Your goal: {goal}"));
    let notes: Vec<String> = goal.chain(around.adventure.caveats.iter().cloned()).collect();
    notes.into_iter().for_each(|note| _ = world.log(Told::new(note)));
    // The player is put in the room unannounced, so that `start` triggers run before it is told.
    let first = world.resource::<FirstRoom>().0;
    if let Some(player) = world.resource::<Things>().entity(Id::PLAYER) {
        world.entity_mut(player).insert(At::new(first));
    }
    spawning::spawn_room(world, first);
    Plan::default().and(ready).then(TriggerEvent::new(START, Subject::None)).raise(world);
    world.raise(ShowFirstRoom(first));
}

/// The first room is told, unless a trigger has already taken the player elsewhere.
struct ShowFirstRoom(RoomId);

impl Intent for ShowFirstRoom {}

fn show_first_room(InMut(&mut ShowFirstRoom(first)): InMut<ShowFirstRoom>, world: &mut Context) {
    let around = Surroundings::of(world);
    if around.here == first
        && !around.rooms.was_visited(first)
        && !world.resource::<super::homecoming::Trip>().is_ending
    {
        world.raise(Change::Move(Id::PLAYER, first.into()));
    }
}

fn build_player(world: &mut Context, character: &Character) {
    let attributes = [
        (Stat::STRENGTH, character.hardiness),
        (Stat::AGILITY, character.agility),
        (Stat::CHARISMA, character.charisma),
        (Stat::INTELLECT, ORDINARY_WITS),
        (Stat::WILL, ORDINARY_WITS),
        (ARMOUR_EXPERTISE, character.armour_expertise),
    ];
    let abilities = WEAPONS
        .into_iter()
        .zip(character.weapon_abilities)
        .chain(SPELLS.into_iter().zip(character.spell_abilities));
    let stats = attributes
        .into_iter()
        .chain(abilities)
        .fold(Stats::default(), |stats, (stat, value)| stats.with(stat, value));
    let pools = Pools::default().with(Pool::HEALTH, character.hardiness, Fatal::AtZero);
    if let Some(player) = world.resource::<Things>().entity(Id::PLAYER) {
        world.entity_mut(player).insert((stats, pools, Hands::default()));
    }

    let gear = |world: &mut Context, name: &str, place: Place, weight: i32, value: i32| {
        let look = Look::new(name, Glyph::new('*', Colour::Plain));
        (
            world.resource_mut::<Ids>().issue(),
            Item,
            Name::common(name),
            look,
            At::new(place),
            Weight(weight),
            Value(value),
        )
    };
    for arms in &character.weapons {
        let mut weapon = Weapon::new(arms.dice, arms.sides);
        (weapon.odds, weapon.class, weapon.unbreakable) =
            (arms.odds, Some(class_key(arms.class)), weapon.most() >= MAGIC_DAMAGE);
        let gear = gear(
            world,
            &arms.name,
            Place::CarriedBy(Id::PLAYER),
            15,
            prices::weapon_worth(arms) / 4,
        );
        let mut spawned = world.spawn((gear, weapon));
        if arms.two_handed {
            spawned.insert(TwoHanded);
        }
    }
    for (slot, armour) in [(Slot::Body, &character.armour), (Slot::Shield, &character.shield)] {
        let Some(armour @ &Armour { absorbs, penalty, .. }) = armour.as_ref() else { continue };
        let (worth, weight) = prices::armour_worth_and_weight(armour, slot);
        let gear = gear(world, &armour.name, Place::WornBy(Id::PLAYER), weight, worth / 4);
        world.spawn((gear, Wearable { slot, absorbs, penalty }));
    }
}

pub(super) fn install(rules: &mut Rules) {
    let page = |world: &World| {
        world
            .resource::<Questions>()
            .open()
            .and_then(|question| question.subject().parse().ok())
            .unwrap_or(0)
    };
    let ask = move |world: &World, _: &Question| {
        let of = Surroundings::of(world).adventure.intro.len();
        Prompt::new(format!("Page {} of {of}.", page(world)))
            .choice('c', "continue", "continue")
            .choice('s', "skip", "skip the rest")
    };
    let turn = move |world: &World, answer: &Action| {
        let page = if answer.operand() == "skip" {
            Surroundings::of(world).adventure.intro.len()
        } else {
            page(world)
        };
        Ok(SetOut { page, is_paged: true })
    };
    rules
        .verb(Verb::answer(PAGE.as_str(), ask, turn))
        .resolve(set_out)
        .resolve(enter_first_room)
        .resolve(show_first_room);
}
