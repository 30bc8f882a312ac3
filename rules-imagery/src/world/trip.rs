//! One adventure, from setting out to coming home. Lines 3500 to 3700, and 4500 to 4680.

use grond_adventure::Hall;
use grond_adventure::hooks::{HOME, SALE, START};
use grond_adventure::triggers::{Subject, TriggerEvent};
use grond_core::ending::Ending;
use grond_core::prelude::*;
use grond_core::rooms::RoomId;
use grond_core::stats::Cure;
use grond_core::turns::StepEnded;
use serde::{Deserialize, Serialize};

use super::minds::Mind;
use super::round::Round;
use super::sight::{Passage, PassageTold};
use super::surroundings::{IdList, LoadedAdventure, Surroundings};
use super::things::{self, Class, Hands, ItemState, gear_of};
use super::towne::Visit;
use crate::adventure::State;
use crate::magic::powers::Invoke;
use crate::magic::{ImagerySpell, Power, restored};
use crate::progression::{EXPERIENCE, level};
use crate::{Character, GearKind, Standing};

/// How the adventure is going.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Trip {
    /// The room that the player last walked out of. No monster bars the way back to it.
    pub(super) came_from: Option<RoomId>,
    /// The living monsters that have met the player, in the order of their ids.
    pub(super) met: Vec<Id>,
    /// Where each dead monster lies.
    pub(super) bodies: Vec<(RoomId, Id)>,
    /// Whether the player has come into a room that is yet to be told.
    pub(super) has_arrived: bool,
    /// Whether it is to be told again, in full.
    pub(super) looks: bool,
    /// Whether there was light when it was last told.
    pub(super) had_light: bool,
    pub(super) goal_met: bool,
    leg: TripPhase,
}

/// How far the player has come.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
enum TripPhase {
    #[default]
    InTowne,
    Abroad,
    Homeward,
    /// The treasure has been turned to gold.
    Paid,
}

impl Saved for Trip {
    const NAME: &'static str = "imagery.trip";
}

/// Whether the player is on the adventure, and the game goes on.
pub(super) fn is_under_way(world: &World) -> bool {
    world.resource::<Trip>().leg == TripPhase::Abroad
        && world.resource::<Ending>().outcome().is_none()
}

/// Spawns the adventure's things, and makes the player's entity from the character's record.
pub(super) struct SetOut;
/// The player leaves the adventure. A trigger may still stop that.
pub(super) struct GoHome;
/// Sells the treasure, or else files the record, unless a trigger's question comes first.
struct Settle;

impl Intent for SetOut {}
impl Intent for GoHome {}
impl Intent for Settle {}

fn set_out(_: InMut<SetOut>, world: &mut Context) {
    let LoadedAdventure(adventure) = world.resource::<LoadedAdventure>().clone();
    let Some(character) = world.resource::<Visit>().character.clone() else { return };
    world.log(PassageTold::new(Passage::Intro));
    for id in (0..adventure.items.len() + adventure.monsters.len()).map(Id::nth) {
        things::spawn_written(world, &adventure, id);
    }
    let mut trip = Trip { has_arrived: true, leg: TripPhase::Abroad, ..Trip::default() };
    for (monster, id) in adventure.monsters.iter().zip((adventure.items.len()..).map(Id::nth)) {
        let grave = monster.entry.place.room().filter(|_| monster.state == State::Dead);
        trip.bodies.extend(grave.map(|room| (room, id)));
    }
    *world.resource_mut::<Trip>() = trip;
    build_player(world, &character, adventure.heading.start);
    // The main loop runs once before the first command, and an enemy may strike in it.
    for id in Surroundings::of(world).monsters().collect::<IdList>() {
        world.edit(id, |mind: &mut Mind| mind.has_turn = true);
    }
    world.raise(Introduce::new(Id::PLAYER));
    world.resource_mut::<Intents>().occur(TriggerEvent::new(START, Subject::None));
    world.raise(Round::default());
}

/// The best weapon is ready and the best armour on, which saves typing that on every trip.
fn build_player(world: &mut Context, character: &Character, room: RoomId) {
    let whole = || character.gear.iter().enumerate().rev().filter(|(_, gear)| gear.hp > 0);
    let best = |merit: fn(GearKind) -> Option<(i64, i32)>| {
        let merits = whole().filter_map(|(index, gear)| Some((index, merit(gear.kind)?)));
        merits.max_by_key(|(_, merit)| *merit).map(|(index, _)| index)
    };
    let armour =
        best(|kind| if let GearKind::Armour { bonus } = kind { Some((0, bonus)) } else { None });
    let weapon = best(|kind| match kind {
        GearKind::Weapon { bonus, dice, sides } => {
            Some((i64::from(dice) * (i64::from(sides) + 1), bonus))
        }
        _ => None,
    });
    let mut hands = Hands(None);
    for (index, gear) in character.gear.iter().enumerate() {
        let id = world.resource_mut::<Ids>().issue();
        let place = if Some(index) == armour { Place::WornBy } else { Place::CarriedBy };
        things::spawn_item(world, (id, &gear.name), gear, place(Id::PLAYER));
        if Some(index) == weapon {
            hands.0 = Some(id);
            things::set_lit(world, id, true);
        }
    }
    let (mut stats, pools) = things::body(character.strength, character.dexterity, character.hp);
    let own = [
        (Stat::CHARISMA, character.charisma),
        (EXPERIENCE, character.xp),
        (Stat::LEVEL, level(character.xp)),
    ];
    let spells = ImagerySpell::ALL.map(ImagerySpell::ability).into_iter().zip(character.spells);
    own.into_iter().chain(spells).for_each(|(stat, value)| stats.set(stat, value));
    if let Some(player) = world.resource::<grond_core::things::Things>().entity(Id::PLAYER) {
        world.entity_mut(player).insert((stats, pools, hands, At::new(room)));
    }
    things::refit(world, Id::PLAYER);
}

pub(super) fn gold(world: &World) -> i32 {
    world.resource::<Visit>().character.as_ref().map_or(0, |character| character.gold)
}

/// Adds to the purse, or takes from it, as far as it goes.
pub(super) fn add_gold(world: &mut Context, amount: i64) {
    if let Some(character) = &mut world.resource_mut::<Visit>().character {
        let gold = i64::from(character.gold).saturating_add(amount);
        character.gold = gold.clamp(0, Character::MAX_GOLD.into()) as i32;
    }
}

fn go_home(_: InMut<GoHome>, world: &mut Context) {
    if !is_under_way(world) {
        return world.cancel();
    }
    world.resource_mut::<Trip>().leg = TripPhase::Homeward;
    world.charge(0);
    world.log(Notice::new("home", "You have made it out, and take the road to the Towne."));
    // Either would have turns pass, or kill, on the road.
    for status in [Power::Poison, Power::Sleep].into_iter().filter_map(Power::status) {
        world.raise(Cure::new(Id::PLAYER, status));
    }
}

/// No power takes hold of one who has left.
fn spare_the_homebound(_: InMut<Invoke>, world: &mut Context) {
    if !is_under_way(world) {
        world.cancel();
    }
}

fn settle<I: Intent>(_: InMut<I>, world: &mut Context) {
    let leg = world.resource::<Trip>().leg;
    if matches!(leg, TripPhase::InTowne | TripPhase::Abroad)
        || world.resource::<Questions>().open().is_some()
        || world.resource::<Ending>().outcome().is_some()
    {
        return;
    }
    if leg == TripPhase::Paid {
        return retire(world);
    }
    world.resource_mut::<Trip>().leg = TripPhase::Paid;
    let around = Surroundings::of(world);
    let treasure = |id| {
        Some((id, around.get::<ItemState>(id).filter(|it| it.class == Class::Treasure)?.value))
    };
    let mut takings = 0;
    // Line 4580.
    for (id, value) in around.belongings(Id::PLAYER).filter_map(treasure).collect::<Vec<_>>() {
        takings += i64::from(value);
        world.log(Notice::new("sale", "You get {n} gold for {a}.").of(id).amount(value));
        world.raise(Move::new(id, Place::Nowhere));
    }
    add_gold(world, takings);
    world.resource_mut::<Intents>().occur(TriggerEvent::new(SALE, Subject::None).amount(takings));
    world.raise(Settle);
}

/// The record as it would be if the adventure ended now, but with the spells as tired as they are.
pub(super) fn current_record(around: Surroundings, before: &Character) -> Character {
    let base =
        |stat| around.get::<Stats>(Id::PLAYER).and_then(|it| it.base(stat)).unwrap_or(0).max(0);
    let mut things: Vec<Id> = around.belongings(Id::PLAYER).collect();
    things.sort_unstable();
    Character {
        strength: base(Stat::STRENGTH),
        dexterity: base(Stat::AGILITY),
        charisma: base(Stat::CHARISMA),
        hp: around.wounds(Id::PLAYER).1,
        xp: base(EXPERIENCE),
        spells: ImagerySpell::ALL.map(|spell| base(spell.ability())),
        gear: things.into_iter().filter_map(|id| gear_of(around, id)).collect(),
        ..before.clone()
    }
}

/// Lines 4590 to 4660.
fn retire(world: &mut Context) {
    let Some(before) = &world.resource::<Visit>().character else { return };
    let now = current_record(Surroundings::of(world), before);
    Visit::keep(
        world,
        Character { standing: Standing::Ready, spells: now.spells.map(restored), ..now },
    );
    let outcome = if world.resource::<Trip>().goal_met { Outcome::Won } else { Outcome::Left };
    if outcome == Outcome::Won {
        world.log(Notice::new("victory", "Your quest is fulfilled."));
    }
    world.raise(Finish::new(outcome));
}

/// The dead stay on file as they set out, but their purse is gone. That is our rule.
fn record_death(InMut(death): InMut<Die>, world: &mut Context) {
    if let (Id::PLAYER, Some(character)) = (death.actor, &world.resource::<Visit>().character) {
        Visit::keep(world, Character { standing: Standing::Dead, gold: 0, ..character.clone() });
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Trip>().resolve(set_out).resolve(go_home).after(record_death);
    rules.watch(HOME, |_: &GoHome| Some(TriggerEvent::new(HOME, Subject::None)), |_, _| {});
    rules.resolve(settle::<Settle>).after(settle::<StepEnded>).before(spare_the_homebound);
}
