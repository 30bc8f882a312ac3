//! Setting out: the intro, and the player's entity and gear, made from a character's record.

use grond_adventure::Choices;
use grond_core::items::Weight;

use super::commands::can_wield;
use super::hall::prices;
use super::monsters::best_weapon;
use super::spawning::{self, ORDINARY_WITS};
use super::travel::update_armour;
use crate::world::prelude::*;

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
    let adventure = world.adventure();
    let (pages, by) =
        (adventure.intro.len(), if adventure.author.is_empty() { "" } else { ", by " });
    if page == 0 {
        world.log(Told::new(format!("{}{by}{}", adventure.title, adventure.author)));
    }
    if is_paged && page < pages {
        world.raise(Change::TellPassage(Passage::Intro(page)));
        let next = Question::new(PAGE).about(&(page + 1).to_string());
        return world.resource_mut::<Questions>().ask(next);
    }
    Plan::all((page..pages).map(|page| Change::TellPassage(Passage::Intro(page)))).raise(world);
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
    let is_double = |&(id, it): &(Id, &Wearable)| {
        it.slot.holds_one() && world.worn().any(|(later, own)| later > id && own.slot == it.slot)
    };
    let doubles = world.worn().filter(is_double).map(|(id, _)| id);
    let carried = doubles.map(|id| Change::Move(id, Place::CarriedBy(Id::PLAYER)));
    Plan::all(carried).raise(world);
}

fn enter_first_room(_: InMut<EnterFirstRoom>, world: &mut Context) {
    update_armour(world);
    let usable = world.carried().filter(|id| can_wield(world, *id).is_ok());
    let ready =
        best_weapon(world, usable).map(|weapon| Change::Ready { actor: Id::PLAYER, weapon });
    let goal = world.adventure().goal.iter().map(|goal| format!("Your goal: {goal}"));
    let notes: Vec<String> = goal.chain(world.adventure().caveats.iter().cloned()).collect();
    notes.into_iter().for_each(|note| _ = world.log(Told::new(note)));
    // The player is put in the room unannounced, so that `start` triggers run before it is told.
    let first = world.resource::<FirstRoom>().0;
    world.attach(Id::PLAYER, At::new(first));
    spawning::spawn_room(world, first);
    Plan::all(ready).then(TriggerEvent::new(hooks::START, Subject::None)).raise(world);
    world.raise(ShowFirstRoom(first));
}

/// The first room is told, unless a trigger has already taken the player elsewhere.
struct ShowFirstRoom(RoomId);

impl Intent for ShowFirstRoom {}

fn show_first_room(InMut(&mut ShowFirstRoom(first)): InMut<ShowFirstRoom>, world: &mut Context) {
    let is_new = world.here() == first && !world.map().was_visited(first);
    if is_new && !world.resource::<Trip>().is_ending {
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
    let weapons = WEAPONS.into_iter().zip(character.weapon_abilities);
    let spells = SPELLS.into_iter().zip(character.spell_abilities);
    let mut stats = Stats::default();
    attributes.into_iter().chain(weapons).chain(spells).for_each(|(stat, it)| stats.set(stat, it));
    let pools = Pools::default().with(Pool::HEALTH, character.hardiness, Fatal::AtZero);
    world.attach(Id::PLAYER, (stats, pools, Hands::default()));

    let gear = |world: &mut Context, name: &str, place: Place, weight: i32, worth: i32| {
        let id = world.resource_mut::<Ids>().issue();
        let look = Look::new(name, Glyph::new('*', Colour::Plain));
        (id, Item, Name::common(name), look, At::new(place), Weight(weight), Value(worth / 4))
    };
    for arms in &character.weapons {
        let mut weapon = Weapon::new(arms.dice, arms.sides);
        (weapon.odds, weapon.class, weapon.unbreakable) =
            (arms.odds, Some(class_key(arms.class)), weapon.most() >= MAGIC_DAMAGE);
        let worth = prices::weapon_worth(arms);
        let gear = gear(world, &arms.name, Place::CarriedBy(Id::PLAYER), 15, worth);
        let mut spawned = world.spawn((gear, weapon));
        if arms.two_handed {
            spawned.insert(TwoHanded);
        }
    }
    for (slot, armour) in [(Slot::Body, &character.armour), (Slot::Shield, &character.shield)] {
        let Some(armour @ &Armour { absorbs, penalty, .. }) = armour.as_ref() else { continue };
        let (worth, weight) = prices::armour_worth_and_weight(armour, slot);
        let gear = gear(world, &armour.name, Place::WornBy(Id::PLAYER), weight, worth);
        world.spawn((gear, Wearable { slot, absorbs, penalty }));
    }
}

/// The question after a page of the intro, and the page that each answer goes on from.
fn page_choices(world: &World) -> Choices<SetOut> {
    let question = world.resource::<Questions>().open();
    let page = question.and_then(|question| question.subject().parse().ok()).unwrap_or(0);
    let pages = Context::of(world).adventure().intro.len();
    Choices::new(format!("Page {page} of {pages}."))
        .choice('c', "continue", "continue", SetOut { page, is_paged: true })
        .choice('s', "skip", "skip the rest", SetOut { page: pages, is_paged: true })
}

pub(super) fn install(rules: &mut Rules) {
    let ask = |world: &World, _: &Question| page_choices(world).into_prompt();
    rules.verb(Verb::answer(PAGE.as_str(), ask, |world, answer| page_choices(world).pick(answer)));
    rules.resolve(set_out).resolve(enter_first_room).resolve(show_first_room);
}
