//! Coming home: keeping four weapons, selling the rest, and updating the character's record.

use grond_adventure::Hall;
use grond_adventure::triggers::{Subject, TriggerEvent};
use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_core::text::listed;
use grond_core::turns::StepEnded;
use serde::{Deserialize, Serialize};

use super::DICE;
use super::changes::{Change, Plan, is_over};
use super::components::{TwoHanded, Value, Wearable};
use super::dialect::{HOME, SALE};
use super::hall::Visit;
use super::hall::prices::Haggle;
use super::surroundings::Surroundings;
use crate::abilities::*;
use crate::model::{ArtifactKind, Slot, WeaponClass};
use crate::{Armour, Arms, Character, Standing};

/// The most weapons that a character keeps.
pub(super) const MAX_WEAPONS: usize = 4;
const SELL: Key = Key::new("part_with");

/// How this adventure is going.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Trip {
    pub(super) goal_met: bool,
    /// Whether the player is on the way home.
    pub(super) is_ending: bool,
    /// The weapons left at the door.
    pub(super) deposited: Vec<Id>,
    /// The weapons that the player has chosen to sell.
    surplus: Vec<Id>,
}

impl Saved for Trip {
    const NAME: &'static str = "eamon.trip";
}

/// Whether the loot has been paid for.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Paid(bool);

impl Saved for Paid {
    const NAME: &'static str = "eamon.paid";
}

/// The loot that is for sale.
#[derive(Clone, Debug, Serialize)]
struct LaidOut {
    things: Vec<Id>,
}

impl Event for LaidOut {
    const KIND: &'static str = "loot";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let around = Surroundings::of(narrator.world());
        let named = |id: &Id| {
            let is_shut = around.is_container(*id) && !around.is_open(*id);
            narrator.the(*id)
                + if is_shut { " (still shut, so whatever is inside goes for nothing)" } else { "" }
        };
        Some(format!("You lay out {}.", listed(self.things.iter().map(named), "and")))
    }
}

/// The player leaves the adventure. A trigger may still stop that.
pub(super) struct GoHome;
/// The weapons are counted, after that one has been put aside for sale, and the loot is sold.
struct Settle(Option<Id>);
/// The record is written up, and the game ends.
struct Retire;

impl Intent for GoHome {}
impl Intent for Settle {}
impl Intent for Retire {}

pub(super) fn deposit_spare_weapons(world: &mut Context) {
    let around = Surroundings::of(world);
    let carried = around.space.items_at(Place::CarriedBy(Id::PLAYER));
    let spare: Vec<Id> = carried
        .filter(|id| around.has::<Weapon>(*id) && around.readied(Id::PLAYER) != Some(*id))
        .collect();
    Plan::default().and(spare.iter().map(|id| Change::Move(*id, Place::Nowhere))).raise(world);
    world.resource_mut::<Trip>().deposited.extend(spare);
}

/// All that the player has, down to what is in open containers.
fn belongings(around: Surroundings) -> Vec<Id> {
    let mut things: Vec<Id> = around.space.held_by(Id::PLAYER).collect();
    let mut next = 0;
    while let Some(&id) = things.get(next) {
        things.extend(around.space.items_at(Place::Inside(id)).filter(|_| around.is_open(id)));
        next += 1;
    }
    things
}

fn weapons_kept(around: Surroundings) -> Vec<Id> {
    let surplus = &around.world.resource::<Trip>().surplus;
    belongings(around)
        .into_iter()
        .filter(|id| around.has::<Weapon>(*id) && !surplus.contains(id))
        .collect()
}

fn go_home(_: InMut<GoHome>, world: &mut Context) {
    if std::mem::replace(&mut world.resource_mut::<Trip>().is_ending, true) {
        return world.cancel();
    }
    let deposited = std::mem::take(&mut world.resource_mut::<Trip>().deposited);
    let returned = deposited.into_iter().map(|id| Change::Move(id, Place::CarriedBy(Id::PLAYER)));
    Plan::of(Notice::new("home", "You make your way back to the Main Hall."))
        .and(returned)
        .raise(world);
    world.charge(0);
}

fn after_triggers(_: InMut<GoHome>, mut intents: ResMut<Intents>) {
    intents.raise(Settle(None));
}

/// A fault in a trigger can cut the way home short. It goes on from where it was.
fn resume_homecoming(_: InMut<StepEnded>, world: &mut Context) {
    if world.resource::<Trip>().is_ending
        && !is_over(world)
        && world.resource::<Questions>().open().is_none()
    {
        if world.resource::<Paid>().0 { world.raise(Retire) } else { world.raise(Settle(None)) }
    }
}

fn settle(InMut(&mut Settle(sold)): InMut<Settle>, world: &mut Context) {
    world.resource_mut::<Trip>().surplus.extend(sold);
    // A trigger's question is answered first.
    if world.resource::<Questions>().open().is_some()
        || weapons_kept(Surroundings::of(world)).len() > MAX_WEAPONS
    {
        return world.resource_mut::<Questions>().ask(Question::new(SELL));
    }
    let roll = world.dice(DICE).die(11);
    let around = Surroundings::of(world);
    let haggle = Haggle::new(around.stat(Id::PLAYER, Stat::CHARISMA), roll);
    let kept = [
        weapons_kept(around),
        [Slot::Body, Slot::Shield].into_iter().filter_map(|slot| around.wearing(slot)).collect(),
    ]
    .concat();
    let price = |id: Id| {
        let value = around.get::<Value>(id).map_or(0, |value| value.0);
        if let Some(ArtifactKind::Gold) = around.kind(id) {
            value
        } else {
            haggle.loot(value).max(value.min(0))
        }
    };
    let things: Vec<Id> = belongings(around).into_iter().filter(|id| !kept.contains(id)).collect();
    let takings = things.iter().copied().map(price).fold(0, i32::saturating_add);
    let sale = match takings {
        0 => Notice::new("sale", "The dealer looks you over, and finds nothing to buy."),
        ..0 => Notice::new(
            "sale_at_a_loss",
            "The dealer takes your loot away, and charges you {n} gold for it.",
        ),
        _ => Notice::new("sale", "The dealer goes through your loot, and pays you {n} gold."),
    };
    if !things.is_empty() {
        world.log(LaidOut { things });
    }
    world.resource_mut::<Paid>().0 = true;
    Plan::of(sale.amount(takings.saturating_abs()))
        .then(Change::AddGold(takings))
        .then(TriggerEvent::new(SALE, Subject::None).amount(takings))
        .raise(world);
    world.raise(Retire);
}

fn ask_which_to_sell(world: &World, _: &Question) -> Prompt {
    let around = Surroundings::of(world);
    let weapons = weapons_kept(around);
    if weapons.len() <= MAX_WEAPONS {
        return Prompt::new("The dealer is waiting.").choice('c', "continue", "continue");
    }
    let keys = ('1'..='9').map(Some).chain(std::iter::repeat(None));
    let offer = |prompt: Prompt, ((id, number), key): ((Id, usize), Option<char>)| {
        prompt.choice(
            key,
            &number.to_string(),
            arms(around, id).map_or_else(String::new, |arms| arms.to_string()),
        )
    };
    weapons
        .into_iter()
        .zip(1..)
        .zip(keys)
        .fold(Prompt::new("You may keep four weapons. Which will you sell?"), offer)
}

fn check_sale(world: &World, answer: &Action) -> Result<Settle, Refusal> {
    let number = answer.operand().parse::<usize>().ok();
    Ok(Settle(number.and_then(|number| {
        weapons_kept(Surroundings::of(world)).get(number.checked_sub(1)?).copied()
    })))
}

fn arms(around: Surroundings, id: Id) -> Option<Arms> {
    let &Weapon { dice, sides, odds, class, .. } = around.get(id)?;
    let class = class_of(class).unwrap_or(WeaponClass::Club);
    Some(Arms {
        name: around.name(id).to_owned(),
        class,
        odds,
        dice,
        sides,
        two_handed: around.has::<TwoHanded>(id),
    })
}

/// The record as the adventure leaves it. Wounds, fatigue and Speed stay behind.
pub(super) fn current_record(around: Surroundings, before: &Character) -> Character {
    let base = |stat, most: i32| {
        around.get::<Stats>(Id::PLAYER).and_then(|stats| stats.base(stat)).unwrap_or(0).min(most)
    };
    let armour = |slot| {
        let id = around.wearing(slot)?;
        let &Wearable { absorbs, penalty, .. } = around.get(id)?;
        Some(Armour { name: around.name(id).to_owned(), absorbs, penalty })
    };
    Character {
        standing: Standing::Ready,
        hardiness: around.health(Id::PLAYER).1.clamp(1, MAX_HARDINESS),
        agility: base(Stat::AGILITY, MAX_AGILITY).max(1),
        charisma: base(Stat::CHARISMA, MAX_CHARISMA).max(1),
        weapon_abilities: WEAPONS.map(|stat| base(stat, MAX_WEAPON_ABILITY)),
        armour_expertise: base(ARMOUR_EXPERTISE, MAX_EXPERTISE).max(0),
        spell_abilities: SPELLS.map(|stat| base(stat, MAX_SPELL_ABILITY).max(0)),
        weapons: weapons_kept(around).into_iter().filter_map(|id| arms(around, id)).collect(),
        armour: armour(Slot::Body),
        shield: armour(Slot::Shield),
        ..before.clone()
    }
}

fn retire(_: InMut<Retire>, world: &mut Context) {
    let Some(before) = world.resource::<Visit>().character.as_ref().filter(|_| !is_over(world))
    else {
        return;
    };
    let mut character = current_record(Surroundings::of(world), before);
    // A trigger may have handed over another since the weapons were counted.
    character.weapons.truncate(MAX_WEAPONS);
    Visit::keep(world, character);
    let won = world.resource::<Trip>().goal_met;
    if won {
        world.log(Notice::new("victory", "You have done what you set out to do."));
    }
    world.raise(Finish::new(if won { Outcome::Won } else { Outcome::Left }));
}

/// A dead character stays on file as they set out, but for any gold that they spent.
fn record_death(InMut(death): InMut<Die>, world: &mut Context) {
    let visit = world.resource::<Visit>();
    if let (Id::PLAYER, Some(character)) =
        (death.actor, visit.on_file.as_ref().or(visit.character.as_ref()))
    {
        let gold = visit.character.as_ref().map_or(0, |character| character.gold);
        Visit::keep(
            world,
            Character {
                standing: Standing::Dead,
                gold: gold.min(character.gold),
                ..character.clone()
            },
        );
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .resource::<Trip>()
        .resolve(go_home)
        .handler(Phase::After, i32::MAX, after_triggers)
        .resolve(settle)
        .resolve(retire)
        .after(record_death);
    rules.resource::<Paid>().after(resume_homecoming);
    rules.watch(HOME, |_: &GoHome| Some(TriggerEvent::new(HOME, Subject::None)), |_, _| {});
    rules.verb(Verb::answer(SELL.as_str(), ask_which_to_sell, check_sale));
}
