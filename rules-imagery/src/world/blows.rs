//! What happens around a blow or a spell: finding a weapon before it, and wear, wounds and
//! panic after it. Lines 2100 to 2890, but for the swing itself, which is the combat plug-in's.

use super::minds::OFFENCE;
use super::things::{take_in_hand, wear_down};
use crate::combat::{Health, health, percent_lost, tenth};
use crate::world::prelude::*;

/// The chance that a monster with no weapon to find takes the defender's. It is ours.
const THEFT: i32 = 10;

/// A monster's part in a fight.
pub(super) struct Swing {
    pub(super) actor: Id,
    pub(super) target: Id,
}

impl Intent for Swing {}

/// Lines 2200 to 2310, and the berserk bonus of line 2490.
fn swing(InMut(&mut Swing { actor, target }): InMut<Swing>, world: &mut Context) {
    let are_here = world.is_in_room(actor) && world.is_in_room(target) && world.is_under_way();
    let mind = world.read::<Mind>(actor).filter(|it| are_here && it.has_turn && it.state.fights());
    let Some(&mind) = mind else { return };
    let weapon = world.readied(actor);
    if weapon.is_none() && !mind.natural {
        return find_weapon(world, actor, target);
    }
    let mut attack = Attack::new(actor, target).with(weapon);
    if mind.state == State::Berserk {
        attack.bonus = world.dice(DICE).between(0, 19);
    }
    world.raise(attack);
}

fn find_weapon(world: &mut Context, actor: Id, defender: Id) {
    let at_hand = world.space().items_at(world.here()).chain(world.belongings(actor));
    let found = at_hand.filter(|id| can_wield(world, *id)).min();
    let (weapon, notice) = match (found, world.readied(defender)) {
        (Some(weapon), _) => (weapon, Notice::new("rearm", "{A} takes up {b}.")),
        (None, Some(weapon)) if world.dice(DICE).percent(THEFT) => {
            (weapon, Notice::new("steal", "{A} snatches {b} away!"))
        }
        _ => {
            world.log(Notice::new("unarmed", "{A} looks about for a weapon.").of(actor));
            return;
        }
    };
    world.log(notice.of(actor).and(weapon));
    arm(world, actor, weapon);
    world.occur(TriggerEvent::new(hooks::SNATCH, weapon).and(actor));
}

fn can_wield(world: &Context, id: Id) -> bool {
    let is_loose = world.read::<Weight>(id).is_some_and(|it| it.0 != Gear::FIXED);
    is_loose && world.read::<ItemState>(id).is_some_and(ItemState::is_whole_weapon)
}

/// Puts a weapon in a living actor's hand, from wherever it is.
pub(super) fn arm(world: &mut Context, actor: Id, weapon: Id) {
    if can_wield(world, weapon) && world.is_alive(actor) {
        take_in_hand(world, actor, weapon);
        world.raise(Move::new(weapon, Place::CarriedBy(actor)));
    }
}

/// Lines 2635 to 2690, and the report that follows every swing.
fn after_blow(InMut(attack): InMut<Attack>, world: &mut Context) {
    let target = attack.target;
    if matches!(attack.result, Some(Blow::Hit | Blow::Critical)) {
        let blade = attack.weapon.and_then(|id| Some((id, world.read::<Weapon>(id)?.odds)));
        let mail = world.armour(target).map(|id| (id, things::armour_bonus(world, target)));
        if world.state(target) == State::Asleep {
            world.log(Notice::new("wake", "{A} wakes up!").of(target));
            minds::set_state(world, target, State::Normal);
        }
        for (item, bonus) in blade.into_iter().chain(mail) {
            wear_down(world, item, tenth(bonus));
        }
        report_health(world, target);
    }
    minds::test_courage(world, target);
}

/// A spell that is meant to hurt offends its target, or everyone if it has none. Line 6560.
fn after_spell(InMut(cast): InMut<Cast>, world: &mut Context) {
    let targets: IdList = match (cast.aim, cast.hostile) {
        _ if !cast.worked => return,
        (Aim::Caster, true) => world.monsters().collect(),
        (aim, _) => aim.target(world.space(), cast.caster).into_iter().collect(),
    };
    for target in targets {
        if cast.hostile {
            minds::sway(world, target, OFFENCE);
            report_health(world, target);
            minds::test_courage(world, target);
        } else if cast.spell == Spell::Named(ImagerySpell::Heal.key()) {
            // Line 6460.
            if world.state(target) == State::Fleeing {
                minds::set_state(world, target, State::Normal);
            }
            report_health(world, target);
        }
    }
}

/// Lines 2810 to 2890. A death has an event of its own.
pub(super) fn report_health(world: &mut Context, id: Id) {
    let (damage, hp) = world.wounds(id);
    let (what, sentence) = match health(percent_lost(damage, hp)) {
        _ if !world.is_alive(id) => return,
        Health::Good => ("good_health", "{A} {are|is} in good health."),
        Health::Scratched => ("scratched", "{A} {are|is} scratched."),
        Health::LightlyWounded => ("lightly_wounded", "{A} {are|is} lightly wounded."),
        Health::Wounded => ("wounded", "{A} {are|is} wounded."),
        Health::HeavilyWounded => ("heavily_wounded", "{A} {are|is} heavily wounded."),
        Health::Critical | Health::Killed => ("critical", "{A} {are|is} in critical condition!"),
    };
    world.log(Notice::new(what, sentence).of(id));
}

/// Lines 2410 to 2430, and 2520 to 2640.
fn tell_blow(blow: &Attacked, narrator: &Narrator) -> Option<String> {
    let world = &Context::of(narrator.world());
    let mut sentence =
        format!("{} {}", narrator.does(blow.actor, "attack", "attacks"), narrator.the(blow.target));
    let phrase = match blow.weapon {
        Some(weapon) => {
            sentence += &format!(" with {}", narrator.the(weapon));
            world.read::<ItemState>(weapon).map_or("", |ware| &ware.effect)
        }
        None => world.adventure().monster(blow.actor).map_or("", |monster| &monster.attack),
    };
    if !phrase.is_empty() {
        sentence += &format!(", {}", phrase.trim_end_matches('.'));
    }
    Some(match (blow.result, blow.damage) {
        (Blow::Miss, _) => sentence + ": a miss.",
        (Blow::Fumble, _) => sentence + ": a fumble!",
        (_, 0) => sentence + ": the blow bounces off.",
        (Blow::Hit, damage) => format!("{sentence}: a hit, for {damage}."),
        (Blow::Critical, damage) => format!("{sentence}: a direct hit, for {damage}!"),
    })
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(swing).after(after_blow).after(after_spell).narrate(tell_blow);
}
