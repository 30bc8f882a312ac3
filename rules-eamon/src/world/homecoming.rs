//! Coming home: keeping four weapons, selling the rest, and updating the character's record.

use grond_adventure::{Choices, Farewell, Hall};
use grond_core::turns::StepEnded;

use super::hall::prices::Haggle;
use crate::world::prelude::*;
use grond_adventure::hooks::{HOME, SALE};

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
        let world = &Context::of(narrator.world());
        let named = |id: &Id| {
            let is_shut = world.is_container(*id) && !world.is_open(*id);
            narrator.the(*id)
                + if is_shut { " (still shut, so whatever is inside goes for nothing)" } else { "" }
        };
        Some(format!("You lay out {}.", listed(self.things.iter().map(named), "and")))
    }
}

/// The player has too many weapons, and is asked which to sell. The question tells of them.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct WeaponsCounted {
    /// In the order of the answers.
    pub(crate) weapons: Vec<Arms>,
}

impl Event for WeaponsCounted {
    const KIND: &'static str = "weapons";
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
    let is_spare = |id: &Id| world.has::<Weapon>(*id) && world.readied(Id::PLAYER) != Some(*id);
    let spare: Vec<Id> = world.carried().filter(is_spare).collect();
    Plan::all(spare.iter().map(|id| Change::Move(*id, Place::Nowhere))).raise(world);
    world.resource_mut::<Trip>().deposited.extend(spare);
}

/// All that the player has, down to what is in open containers.
fn belongings(world: &Context) -> Vec<Id> {
    let mut things: Vec<Id> = world.space().held_by(Id::PLAYER).collect();
    let mut next = 0;
    while let Some(&id) = things.get(next) {
        things.extend(world.space().items_at(Place::Inside(id)).filter(|_| world.is_open(id)));
        next += 1;
    }
    things
}

fn weapons_kept(world: &Context) -> Vec<Id> {
    let surplus = &world.resource::<Trip>().surplus;
    let is_kept = |id: &Id| world.has::<Weapon>(*id) && !surplus.contains(id);
    belongings(world).into_iter().filter(is_kept).collect()
}

fn go_home(_: InMut<GoHome>, world: &mut Context) {
    if std::mem::replace(&mut world.resource_mut::<Trip>().is_ending, true) {
        return world.cancel();
    }
    let deposited = std::mem::take(&mut world.resource_mut::<Trip>().deposited);
    let returned = deposited.into_iter().map(|id| Change::Move(id, Place::CarriedBy(Id::PLAYER)));
    Farewell::tell(world, "You make your way back to the Main Hall.");
    Plan::all(returned).raise(world);
    world.charge(0);
}

fn after_triggers(_: InMut<GoHome>, world: &mut Context) {
    world.raise(Settle(None));
}

/// A fault in a trigger can cut the way home short. It goes on from where it was.
fn resume_homecoming(_: InMut<StepEnded>, world: &mut Context) {
    if world.resource::<Trip>().is_ending
        && !world.is_over()
        && world.resource::<Questions>().open().is_none()
    {
        if world.resource::<Paid>().0 { world.raise(Retire) } else { world.raise(Settle(None)) }
    }
}

fn settle(InMut(&mut Settle(sold)): InMut<Settle>, world: &mut Context) {
    world.resource_mut::<Trip>().surplus.extend(sold);
    let mut kept = weapons_kept(world);
    if kept.len() > MAX_WEAPONS {
        world.log(WeaponsCounted { weapons: arms_kept(world) });
    }
    // A trigger's question is answered first.
    if kept.len() > MAX_WEAPONS || world.resource::<Questions>().open().is_some() {
        return world.resource_mut::<Questions>().ask(Question::new(SELL));
    }
    let roll = world.dice(DICE).die(11);
    let haggle = Haggle::new(world.stat(Id::PLAYER, Stat::CHARISMA), roll);
    kept.extend([Slot::Body, Slot::Shield].into_iter().filter_map(|slot| world.wearing(slot)));
    let price = |id: Id| {
        let value = world.read::<Value>(id).map_or(0, |value| value.0);
        let is_gold = world.kind(id) == Some(&ArtifactKind::Gold);
        if is_gold { value } else { haggle.loot(value).max(value.min(0)) }
    };
    let things: Vec<Id> = belongings(world).into_iter().filter(|id| !kept.contains(id)).collect();
    let takings = things.iter().copied().map(price).fold(0, i32::saturating_add);
    let (what, sentence) = match takings {
        0 => ("sale", "The dealer looks you over, and finds nothing to buy."),
        ..0 => {
            ("sale_at_a_loss", "The dealer takes your loot away, and charges you {n} gold for it.")
        }
        _ => ("sale", "The dealer goes through your loot, and pays you {n} gold."),
    };
    if !things.is_empty() {
        world.log(LaidOut { things });
    }
    world.resource_mut::<Paid>().0 = true;
    Plan::of(Notice::new(what, sentence).amount(takings.saturating_abs()))
        .then(Change::AddGold(takings))
        .then(TriggerEvent::new(SALE, Subject::None).amount(takings))
        .raise(world);
    world.raise(Retire);
}

/// The question of which weapon to sell, and the weapon that each answer stands for.
fn sale_choices(world: &World) -> Choices<Settle> {
    let world = &Context::of(world);
    let weapons = weapons_kept(world);
    if weapons.len() <= MAX_WEAPONS {
        return Choices::new("The dealer is waiting.").choice(
            'c',
            "continue",
            "continue",
            Settle(None),
        );
    }
    let offer = |(number, (id, arms)): (usize, (Id, Arms))| {
        (number.to_string(), arms.to_string(), Settle(Some(id)))
    };
    let offers = (1..).zip(weapons.into_iter().zip(arms_kept(world))).map(offer);
    Choices::new("You may keep four weapons. Which will you sell?").numbered(offers)
}

/// The [weapons kept](weapons_kept), as a record lists them.
fn arms_kept(world: &Context) -> Vec<Arms> {
    let arms = |id| {
        let &Weapon { dice, sides, odds, class, .. } = world.read(id)?;
        let (name, class) = (world.name(id).into(), class_of(class).unwrap_or(WeaponClass::Club));
        Some(Arms { name, class, odds, dice, sides, two_handed: world.has::<TwoHanded>(id) })
    };
    weapons_kept(world).into_iter().filter_map(arms).collect()
}

/// An artifact as a record would list it, if it is worn in that slot.
pub(super) fn armour(world: &Context, id: Id, slot: Slot) -> Option<Armour> {
    let &Wearable { absorbs, penalty, .. } =
        world.read(id).filter(|it: &&Wearable| it.slot == slot)?;
    Some(Armour { name: world.name(id).to_owned(), absorbs, penalty })
}

/// The record as the adventure leaves it. Wounds, fatigue and Speed stay behind.
pub(super) fn current_record(world: &Context, before: &Character) -> Character {
    let base = |stat, most: i32| {
        world.read::<Stats>(Id::PLAYER).and_then(|stats| stats.base(stat)).unwrap_or(0).min(most)
    };
    let armour = |slot| armour(world, world.wearing(slot)?, slot);
    Character {
        standing: Standing::Ready,
        hardiness: world.health(Id::PLAYER).1.clamp(1, MAX_HARDINESS),
        agility: base(Stat::AGILITY, MAX_AGILITY).max(1),
        charisma: base(Stat::CHARISMA, MAX_CHARISMA).max(1),
        weapon_abilities: WEAPONS.map(|stat| base(stat, MAX_WEAPON_ABILITY)),
        armour_expertise: base(ARMOUR_EXPERTISE, MAX_EXPERTISE).max(0),
        spell_abilities: SPELLS.map(|stat| base(stat, MAX_SPELL_ABILITY).max(0)),
        weapons: arms_kept(world),
        armour: armour(Slot::Body),
        shield: armour(Slot::Shield),
        ..before.clone()
    }
}

fn retire(_: InMut<Retire>, world: &mut Context) {
    let Some(before) = world.character().filter(|_| !world.is_over()) else { return };
    let mut character = current_record(world, before);
    // A trigger may have handed over another since the weapons were counted.
    character.weapons.truncate(MAX_WEAPONS);
    Visit::keep(world, character);
    let won = world.resource::<Trip>().goal_met;
    if won {
        world.say("victory", "You have done what you set out to do.");
    }
    world.raise(Finish::new(if won { Outcome::Won } else { Outcome::Left }));
}

/// A dead character stays on file as they set out, but for any gold that they spent.
fn record_death(InMut(death): InMut<Die>, world: &mut Context) {
    let visit = world.resource::<Visit>();
    if let (Id::PLAYER, Some(now)) = (death.actor, &visit.character) {
        let before = visit.on_file.as_ref().unwrap_or(now).clone();
        let gold = now.gold.min(before.gold);
        Visit::keep(world, Character { standing: Standing::Dead, gold, ..before });
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Trip>().resolve(go_home).handler(Phase::After, i32::MAX, after_triggers);
    rules.resolve(settle).resolve(retire).after(record_death);
    rules.resource::<Paid>().after(resume_homecoming);
    rules.watch(HOME, |_: &GoHome| Some(TriggerEvent::new(HOME, Subject::None)), |_, _| {});
    let ask = |world: &World, _: &Question| sale_choices(world).into_prompt();
    rules.verb(Verb::answer(SELL.as_str(), ask, |world, answer| sale_choices(world).pick(answer)));
}
