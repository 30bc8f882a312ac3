//! What is always true in Imagery!'s world, whatever the adventure, and whichever combat, magic
//! and progression are played in it.

use grond_core::invariants::Step;

use super::things::armour_bonus;
use crate::world::prelude::*;

/// Holds each thing to a promise while the adventure is under way, and names one that breaks it.
fn each(holds: fn(&Context, Id) -> bool) -> impl Fn(&World) -> Result<(), String> {
    move |world| {
        let world = &Context::of(world);
        match world.all_things().into_iter().find(|id| world.is_under_way() && !holds(world, *id)) {
            Some(id) => Err(format!("`{}`, at {:?}, is not so", world.name(id), world.place(id))),
            None => Ok(()),
        }
    }
}

fn wields_soundly(world: &Context, actor: Id) -> bool {
    world.readied(actor).is_none_or(|weapon| {
        world.place(weapon) == Some(Place::CarriedBy(actor)) && !world.is_broken(weapon)
    })
}

fn is_dressed_soundly(world: &Context, actor: Id) -> bool {
    let is_armour = |ware: &ItemState| matches!(ware.class, Class::Armour(_)) && !ware.is_broken();
    let mut worn = world.space().items_at(Place::WornBy(actor));
    let bonus = world.read::<Stats>(actor).and_then(|stats| stats.base(Stat::EVASION));
    worn.next().is_none_or(|id| world.read(id).is_some_and(is_armour))
        && worn.next().is_none()
        && bonus.is_none_or(|bonus| bonus == armour_bonus(world, actor))
}

fn rests_in_peace(world: &Context, id: Id) -> bool {
    let is_gone =
        || world.place(id) == Some(Place::Nowhere) && world.belongings(id).next().is_none();
    let is_alive = world.is_alive(id);
    world.read::<Mind>(id).is_none_or(|mind| {
        if mind.state == State::Dead { !is_alive && is_gone() } else { is_alive }
    })
}

fn has_nothing_overdrawn(world: &Context, id: Id) -> bool {
    !matches!(world.read::<ItemState>(id), Some(ItemState { class: Class::Magic(_, _, ..0), .. }))
        && world.read::<Lamp>(id).is_none_or(|lamp| !lamp.lit || lamp.fuel != Some(0))
}

fn character(world: &World) -> Option<&Character> {
    world.resource::<Visit>().character.as_ref()
}

fn gold_is_in_range(world: &World) -> Result<(), String> {
    let mut sums = character(world).into_iter().flat_map(|it| [it.gold, it.bank]);
    let wrong = sums.find(|sum| !(0..=Character::MAX_GOLD).contains(sum));
    wrong.map_or(Ok(()), |sum| Err(format!("there is {sum}")))
}

/// In the Towne, purse and account together change by what the player is told, and no more.
fn towne_is_honest(step: Step) -> Result<(), String> {
    let wealth = |world| character(world).map(|it| i64::from(it.gold) + i64::from(it.bank));
    let (Some(before), Some(after)) = (wealth(step.before()), wealth(step.after())) else {
        return Ok(());
    };
    let signed =
        |notice: &Notice| Some(notice.amount? * if notice.what == "sell" { 1 } else { -1 });
    let told: i64 = step.events().of::<Notice>().filter_map(signed).sum();
    match Context::of(step.after()).has_set_out() || after - before == told {
        true => Ok(()),
        false => Err(format!("{before} became {after}, but the player was told of {told}")),
    }
}

/// A trigger can do anything, so an adventure that has any is exempt.
fn only_enemies_strike_the_player(step: Step) -> Result<(), String> {
    let (before, after) = (Context::of(step.before()), Context::of(step.after()));
    let is_innocent = |id| {
        let is_friend = after.mind(id).is_some_and(|mind| mind.reaction >= 0);
        is_friend || before.state(id) == State::TiedUp
    };
    let is_scripted = Script::of(step.after()).is_some_and(|script| !script.is_empty());
    let mut blows = step.events().of::<Attacked>().filter(|_| !is_scripted);
    let wrong = blows.find(|it| it.target == Id::PLAYER && is_innocent(it.actor));
    wrong.map_or(Ok(()), |it| Err(format!("`{}` did", after.name(it.actor))))
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .invariant("the player is in a room", each(|it, id| id != Id::PLAYER || it.is_in_room(id)))
        .invariant("a ready weapon is carried, and whole", each(wields_soundly))
        .invariant("one whole suit of armour gives the armour bonus", each(is_dressed_soundly))
        .invariant("the dead are out of play, and hold nothing", each(rests_in_peace))
        .invariant("no charge or fuel is overdrawn", each(has_nothing_overdrawn))
        .invariant("gold stays within its limits", gold_is_in_range)
        .step_invariant("gold is conserved in the Towne", towne_is_honest)
        .step_invariant("only free enemies strike the player", only_enemies_strike_the_player);
}
