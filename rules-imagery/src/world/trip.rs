//! One adventure, from setting out to coming home. Lines 3500 to 3700, and 4500 to 4680.

use grond_adventure::hooks::{HOME, SALE, START};
use grond_adventure::{Farewell, Hall};
use grond_core::stats::Cure;
use grond_core::turns::StepEnded;

use super::round::Round;
use super::things::gear_of;
use crate::magic::powers::Invoke;
use crate::magic::restored;
use crate::progression::{EXPERIENCE, level};
use crate::world::prelude::*;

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
    pub(super) leg: TripPhase,
}

/// How far the player has come.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum TripPhase {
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
    for id in world.monsters().collect::<IdList>() {
        world.edit(id, |mind: &mut Mind| mind.has_turn = true);
    }
    world.raise(Introduce::new(Id::PLAYER));
    world.occur(TriggerEvent::new(START, Subject::None));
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
    world.attach(Id::PLAYER, (stats, pools, hands, At::new(room)));
    things::refit(world, Id::PLAYER);
}

/// Adds to the purse, or takes from it, as far as it goes.
pub(super) fn add_gold(world: &mut Context, amount: i64) {
    if let Some(character) = &mut world.resource_mut::<Visit>().character {
        let gold = i64::from(character.gold).saturating_add(amount);
        character.gold = gold.clamp(0, Character::MAX_GOLD.into()) as i32;
    }
}

fn go_home(_: InMut<GoHome>, world: &mut Context) {
    if !world.is_under_way() {
        return world.cancel();
    }
    world.resource_mut::<Trip>().leg = TripPhase::Homeward;
    world.charge(0);
    Farewell::tell(world, "You have made it out, and take the road to the Towne.");
    // Either would have turns pass, or kill, on the road.
    for status in [Power::Poison, Power::Sleep].into_iter().filter_map(Power::status) {
        world.raise(Cure::new(Id::PLAYER, status));
    }
}

/// No power takes hold of one who has left.
fn spare_the_homebound(_: InMut<Invoke>, world: &mut Context) {
    if !world.is_under_way() {
        world.cancel();
    }
}

fn settle<I: Intent>(_: InMut<I>, world: &mut Context) {
    let leg = world.resource::<Trip>().leg;
    if matches!(leg, TripPhase::InTowne | TripPhase::Abroad)
        || world.resource::<Questions>().open().is_some()
        || world.is_over()
    {
        return;
    }
    if leg == TripPhase::Paid {
        return retire(world);
    }
    world.resource_mut::<Trip>().leg = TripPhase::Paid;
    let treasure = |id| {
        Some((id, world.read::<ItemState>(id).filter(|it| it.class == Class::Treasure)?.value))
    };
    let mut takings = 0;
    // Line 4580.
    for (id, value) in world.belongings(Id::PLAYER).filter_map(treasure).collect::<Vec<_>>() {
        takings += i64::from(value);
        world.log(Notice::new("sale", "You get {n} gold for {a}.").of(id).amount(value));
        world.raise(Move::new(id, Place::Nowhere));
    }
    add_gold(world, takings);
    world.occur(TriggerEvent::new(SALE, Subject::None).amount(takings));
    world.raise(Settle);
}

/// The record as it would be if the adventure ended now, but with the spells as tired as they are.
pub(super) fn current_record(world: &Context, before: &Character) -> Character {
    let base =
        |stat| world.read::<Stats>(Id::PLAYER).and_then(|it| it.base(stat)).unwrap_or(0).max(0);
    let mut things: Vec<Id> = world.belongings(Id::PLAYER).collect();
    things.sort_unstable();
    Character {
        strength: base(Stat::STRENGTH),
        dexterity: base(Stat::AGILITY),
        charisma: base(Stat::CHARISMA),
        hp: world.wounds(Id::PLAYER).1,
        xp: base(EXPERIENCE),
        spells: ImagerySpell::ALL.map(|spell| base(spell.ability())),
        gear: things.into_iter().filter_map(|id| gear_of(world, id)).collect(),
        ..before.clone()
    }
}

/// Lines 4590 to 4660.
fn retire(world: &mut Context) {
    let Some(before) = &world.resource::<Visit>().character else { return };
    let now = current_record(world, before);
    let spells = now.spells.map(restored);
    Visit::keep(world, Character { standing: Standing::Ready, spells, ..now });
    let outcome = if world.resource::<Trip>().goal_met { Outcome::Won } else { Outcome::Left };
    if outcome == Outcome::Won {
        world.say("victory", "Your quest is fulfilled.");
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
