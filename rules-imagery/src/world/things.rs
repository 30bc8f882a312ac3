//! Items and monsters as entities, and what follows when an item changes hands.

use grond_core::text::ShortText;

use super::minds::attitude;
use crate::Light;
use crate::adventure::Monster;
use crate::combat::tenth;
use crate::world::prelude::*;

/// The intellect and the will of everyone, which only another game's magic asks about.
const ORDINARY_WITS: i32 = 12;

/// What an item has beyond the core's name, weight, lamp and weapon.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(super) struct ItemState {
    pub(super) class: Class,
    pub(super) value: i32,
    pub(super) hp: i32,
    pub(super) effect: ShortText,
}

/// An item's [`GearKind`], less what the core's `Weapon` holds.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Class {
    Normal,
    Weapon,
    Armour(i32),
    Treasure,
    Magic(Power, i32, i32),
}

impl ItemState {
    pub(super) const fn is_broken(&self) -> bool {
        self.hp < 1
    }

    pub(super) fn is_whole_weapon(&self) -> bool {
        self.class == Class::Weapon && !self.is_broken()
    }
}

/// The weapon that an actor has ready.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(super) struct Hands(pub(super) Option<Id>);

impl Saved for ItemState {
    const NAME: &'static str = "imagery.ware";
}

impl Saved for Hands {
    const NAME: &'static str = "imagery.hands";
}

fn name(text: &str, proper: bool) -> Name {
    if proper { Name::proper(text) } else { Name::common(text) }
}

fn weapon(bonus: i32, (dice, sides): (i32, i32)) -> Weapon {
    let mut weapon = Weapon::new(dice, sides);
    weapon.odds = bonus;
    weapon
}

/// Spawns one of the adventure's items or monsters. What the dead had lies beside them.
pub(super) fn spawn_written(world: &mut Context, adventure: &Adventure, id: Id) {
    if let Some(monster) = adventure.monster(id) {
        spawn_monster(world, id, monster);
    } else if let Some(item) = adventure.item(id) {
        let place = match item.entry.place.holder().and_then(|holder| adventure.monster(holder)) {
            Some(holder) if holder.state == State::Dead => holder.entry.place,
            _ => item.entry.place,
        };
        spawn_item(world, (id, &item.entry.key), &item.gear, place);
    }
}

pub(super) fn spawn_item(world: &mut Context, (id, key): (Id, &str), gear: &Gear, place: Place) {
    let (class, sign) = match gear.kind {
        GearKind::Normal => (Class::Normal, '*'),
        GearKind::Weapon { .. } => (Class::Weapon, ')'),
        GearKind::Armour { bonus } => (Class::Armour(bonus), '['),
        GearKind::Treasure => (Class::Treasure, '$'),
        GearKind::Magic { power, duration, charges } => {
            (Class::Magic(power, duration, charges), '!')
        }
    };
    let ware =
        ItemState { class, value: gear.value, hp: gear.hp, effect: gear.effect.as_str().into() };
    let look = Look::new(key, Glyph::new(sign, Colour::Plain));
    let usual =
        (id, Item, name(&gear.name, gear.proper), look, Weight(gear.weight), ware, At::new(place));
    let mut item = match gear.kind {
        GearKind::Weapon { bonus, dice, sides } => {
            world.spawn((usual, weapon(bonus, (dice, sides))))
        }
        _ => world.spawn(usual),
    };
    match gear.light {
        Light::None => {}
        Light::Turns(fuel) => _ = item.insert(Lamp::new(Some(fuel), false)),
        Light::Forever => _ = item.insert(Lamp::new(None, false)),
    }
}

/// An item as it is now, for a record or a description.
pub(super) fn gear_of(world: &Context, id: Id) -> Option<Gear> {
    let (ware, name) = (world.read::<ItemState>(id)?, world.read::<Name>(id)?);
    let kind = kind_of(world, id, ware);
    Some(Gear {
        name: name.as_str().to_owned(),
        proper: name.definite() == name.as_str(),
        effect: ware.effect.to_string(),
        value: ware.value,
        hp: ware.hp,
        weight: world.read::<Weight>(id)?.0,
        light: match world.read::<Lamp>(id).map(|lamp| lamp.fuel) {
            None | Some(Some(0)) => Light::None,
            Some(Some(fuel)) => Light::Turns(fuel),
            Some(None) => Light::Forever,
        },
        kind,
    })
}

/// The stats and the pool that the player and the monsters all have.
pub(super) fn body(strength: i32, dexterity: i32, hp: i32) -> (Stats, Pools) {
    let stats = Stats::default().with(Stat::STRENGTH, strength).with(Stat::AGILITY, dexterity);
    let stats = stats.with(Stat::INTELLECT, ORDINARY_WITS).with(Stat::WILL, ORDINARY_WITS);
    (stats, Pools::default().with(Pool::HEALTH, hp, Fatal::AtZero))
}

/// One that is dead from the start is no actor, and so never dies.
fn spawn_monster(world: &mut Context, id: Id, monster: &Monster) {
    let initial = monster.name.chars().next().filter(char::is_ascii_alphabetic).unwrap_or('m');
    let look = Look::new(&monster.entry.key, Glyph::new(initial, Colour::Plain));
    let usual = (id, name(&monster.name, monster.proper), look, Mind::new(monster));
    if monster.state == State::Dead {
        world.spawn((usual, At::new(Place::Nowhere)));
        return;
    }
    let (actor, claws) =
        (Actor::new(attitude(monster.reaction)), weapon(monster.weapon_bonus, monster.damage));
    let body = body(monster.strength, monster.dexterity, monster.hp);
    world.spawn((usual, actor, body, claws, Hands(monster.weapon), At::new(monster.entry.place)));
    refit(world, id);
    world.raise(Introduce::new(id));
}

/// Gives an actor the bonus of the armour that it wears, or else that of its hide.
pub(super) fn refit(world: &mut Context, actor: Id) {
    let bonus = armour_bonus(world, actor);
    world.edit(actor, |stats: &mut Stats| {
        stats.set(Stat::EVASION, bonus);
        stats.set(Stat::ARMOUR, tenth(bonus));
    });
}

pub(super) fn armour_bonus(world: &Context, actor: Id) -> i32 {
    match world.armour(actor).and_then(|id| world.read::<ItemState>(id)) {
        Some(ItemState { class: Class::Armour(bonus), .. }) => *bonus,
        _ => world.adventure().monster(actor).map_or(0, |monster| monster.armour_bonus),
    }
}

/// Lights a thing if it can burn, or puts it out. Says whether it is lit now.
pub(super) fn set_lit(world: &mut Context, id: Id, lit: bool) -> bool {
    world.write::<Lamp>(id).is_some_and(|lamp| {
        lamp.lit = lit && lamp.fuel != Some(0);
        lamp.lit
    })
}

/// Makes this an actor's ready weapon, in place of any other. Says whether it glows, as it does
/// only for the player. Lines 5950 to 5970.
pub(super) fn take_in_hand(world: &mut Context, actor: Id, weapon: Id) -> bool {
    if let Some(old) = world.readied(actor) {
        unready(world, actor, old);
    }
    world.edit(actor, |hands: &mut Hands| hands.0 = Some(weapon));
    actor == Id::PLAYER && set_lit(world, weapon, true)
}

/// A weapon that leaves the hand goes out. Lines 2665, 2940, 5660 and 6960.
fn unready(world: &mut Context, actor: Id, weapon: Id) {
    if let Some(hands) = world.write::<Hands>(actor).filter(|hands| hands.0 == Some(weapon)) {
        hands.0 = None;
        set_lit(world, weapon, false);
    }
}

/// Takes hit points from an item. One that breaks is put away, or falls off.
pub(super) fn wear_down(world: &mut Context, id: Id, points: i32) {
    let Some(ware) = world.write::<ItemState>(id).filter(|_| points > 0) else { return };
    let was_whole = !ware.is_broken();
    ware.hp = ware.hp.saturating_sub(points);
    if !(was_whole && ware.is_broken()) {
        return;
    }
    match world.place(id) {
        Some(Place::WornBy(wearer)) => {
            let notice = Notice::new("armour_broke", "{A} falls off {b} in pieces!");
            world.log(notice.of(id).and(wearer));
            world.raise(Move::new(id, Place::CarriedBy(wearer)));
        }
        place => {
            world.log(Notice::new("broke", "{A} breaks!").of(id));
            if let Some(holder) = place.and_then(Place::holder) {
                unready(world, holder, id);
            }
        }
    }
}

/// Only the living move about, and items go only where an item can be had again.
fn check_move(InMut(step): InMut<Move>, world: &mut Context) {
    let is_dead = |id| world.state(id) == State::Dead;
    let is_sound = match step.to {
        Place::Nowhere => true,
        _ if is_dead(step.thing) => false,
        Place::Inside(_) | Place::Embedded(_) => false,
        to => !to.holder().is_some_and(is_dead),
    };
    if !is_sound {
        world.cancel();
    }
}

fn follow_move(InMut(&mut Move { thing, from, to, .. }): InMut<Move>, world: &mut Context) {
    if let Some(holder) = from.holder().filter(|_| from != to) {
        unready(world, holder, thing);
    }
    for place in [from, to] {
        if let Place::WornBy(wearer) = place {
            refit(world, wearer);
        }
    }
}

/// An item's kind, with its numbers as they are now.
pub(super) fn kind_of(world: &Context, id: Id, ware: &ItemState) -> GearKind {
    match (ware.class, world.read::<Weapon>(id)) {
        (Class::Weapon, Some(it)) => {
            GearKind::Weapon { bonus: it.odds, dice: it.dice, sides: it.sides }
        }
        (Class::Normal | Class::Weapon, _) => GearKind::Normal,
        (Class::Armour(bonus), _) => GearKind::Armour { bonus },
        (Class::Treasure, _) => GearKind::Treasure,
        (Class::Magic(power, duration, charges), _) => GearKind::Magic { power, duration, charges },
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.component::<ItemState>().component::<Hands>().before(check_move).after(follow_move);
}
