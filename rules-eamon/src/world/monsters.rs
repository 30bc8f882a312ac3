//! What a monster does with its turn: test its courage, then arm itself or attack.

use grond_adventure::triggers::{Subject, TriggerEvent};
use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_core::rooms::{Destination, RoomId, Way};
use smallvec::SmallVec;

use super::changes::{Change, Plan, decide};
use super::commands::GO;
use super::components::{Hands, Members};
use super::dialect::SNATCH;
use super::surroundings::Surroundings;
use super::{DICE, sight};
use crate::model::{CombatCode, Monster};

/// The most members of a group that act in one round.
const FRONT_RANK: u32 = 5;

/// Whether a monster stays to fight, or gives chase, on a d100 `roll`. Being `shaken` (wounded,
/// or fewer than at first) adds 5 to the roll, and being down to 4 `points` adds 5 more.
///
/// Eamon Deluxe design manual, 5.2.
pub fn keeps_courage(courage: i32, roll: i32, shaken: bool, points: i32) -> bool {
    roll + 5 * i32::from(shaken) + 5 * i32::from(points <= 4) <= courage
}

pub(super) fn stands_firm(around: Surroundings, id: Id, dice: &mut Stream) -> bool {
    let Some(monster) = around.adventure.monster(id) else { return true };
    let (points, hardiness) = around.health(id);
    keeps_courage(
        monster.courage,
        dice.die(100),
        points < hardiness || around.members(id) < monster.count,
        points,
    )
}

/// Enemies fight the player and the player's friends. Neutrals have no foes.
fn foes(around: Surroundings, id: Id) -> SmallVec<[Id; 8]> {
    match around.attitude(id).filter(|_| around.place(id) == around.here.into()) {
        Some(Attitude::Hostile) => {
            std::iter::once(Id::PLAYER).chain(around.with_attitude(Attitude::Friendly)).collect()
        }
        Some(Attitude::Friendly) => around.with_attitude(Attitude::Hostile).collect(),
        _ => SmallVec::new(),
    }
}

/// The exits that lead straight into another room. One that a trigger guards is not among them.
fn ways_out(around: Surroundings) -> SmallVec<[(Direction, RoomId); 10]> {
    let way_out = |direction| {
        let Way::Open(Destination::Room(to)) = around.rooms.way(around.here, direction) else {
            return None;
        };
        let going = TriggerEvent::new(GO.hook, Subject::Direction(direction))
            .and(Subject::Room(around.here));
        let is_guarded = grond_adventure::triggers::Script::of(around.world)
            .is_some_and(|script| script.singles_out(&going));
        (to != around.here && !is_guarded).then_some((direction, to))
    };
    Direction::ALL.into_iter().filter_map(way_out).collect()
}

/// One member of a group, or a lone monster, acts.
struct MemberActs(Id, u32);

impl Intent for MemberActs {}

fn take_turn(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    let around = Surroundings::of(world);
    if around.place(actor) != around.here.into()
        || around.attitude(actor) == Some(Attitude::Neutral)
    {
        return;
    }
    // A monster that has just burst in is described before it strikes.
    if !around.is_seen(actor) {
        sight::introductions(around).raise(world);
    }
    let mut dice = world.dice(DICE).clone();
    let around = Surroundings::of(world);
    let members = around.members(actor);
    let mut staying = members;
    if !foes(around, actor).is_empty() && !stands_firm(around, actor, &mut dice) {
        let fleeing = dice.below(members) + 1;
        staying = members - fleeing;
        match dice.pick(&ways_out(around)).copied() {
            None => {
                staying = 0;
                Plan::of(
                    Notice::new("cornered", "{A} looks for a way out, and finds none.").of(actor),
                )
                .raise(world);
            }
            Some((direction, to)) if staying == 0 => {
                world.log(Fled { actor, direction, members: fleeing });
                world.raise(Move::new(actor, to));
            }
            Some((direction, _)) => {
                world.log(Fled { actor, direction, members: fleeing });
                world.edit(actor, |left: &mut Members| left.0 = staying);
            }
        }
    }
    *world.dice(DICE) = dice;
    (0..staying.min(FRONT_RANK)).for_each(|member| world.raise(MemberActs(actor, member)));
}

fn member_acts(InMut(&mut MemberActs(actor, member)): InMut<MemberActs>, world: &mut Context) {
    decide(world, |around, dice| act(around, actor, member, dice).unwrap_or_default());
}

/// Eamon Deluxe design manual, 5.4 and 5.5.
fn act(around: Surroundings, actor: Id, member: u32, dice: &mut Stream) -> Option<Plan> {
    let monster =
        around.adventure.monster(actor).filter(|monster| monster.combat != CombatCode::Peaceful)?;
    let ready = &around
        .get::<Hands>(actor)
        .filter(|_| member < around.members(actor) && around.place(actor) == around.here.into())?
        .ready;
    let weapon = ready.get(member as usize % ready.len().max(1)).copied();
    if weapon.is_none() && !monster.natural {
        if let Some(weapon) = weapon_to_take(around, actor, monster) {
            return Some(arm(around, actor, weapon));
        }
        if monster.combat != CombatCode::Fierce {
            return None;
        }
    }
    let target = *dice.pick(&foes(around, actor))?;
    Some(Plan::of(Change::Strike(Attack::new(actor, target).with(weapon))))
}

/// Its own weapon, if that lies here; or else the best that it carries or the player has seen on
/// the floor, but for those that others have dropped and need.
fn weapon_to_take(around: Surroundings, actor: Id, monster: &Monster) -> Option<Id> {
    let dropped_by = |id| around.get::<Hands>(id)?.dropped;
    let floor = || around.space.items_at(around.here);
    let claims: SmallVec<[Id; 4]> = around.monsters().filter_map(dropped_by).collect();
    let is_claimed = |weapon: Id| {
        let is_players =
            dropped_by(Id::PLAYER) == Some(weapon) || around.adventure.artifact(weapon).is_none();
        (is_players && around.readied(Id::PLAYER).is_none()) || claims.contains(&weapon)
    };
    let least =
        if monster.combat == CombatCode::Fierce { around.get::<Weapon>(actor)?.most() } else { 0 };
    let lying = floor().filter(|id| {
        around.has::<Weapon>(*id)
            && around.is_seen(*id)
            && super::commands::can_be_lifted(around, *id).is_ok()
            && !is_claimed(*id)
    });
    let usable = around.space.items_at(Place::CarriedBy(actor)).chain(lying);
    let best =
        || {
            around.best_weapon(usable.filter(|id| {
                around.get::<Weapon>(*id).is_some_and(|weapon| weapon.most() >= least)
            }))
        };
    floor().find(|id| dropped_by(actor) == Some(*id)).or_else(best)
}

fn arm(around: Surroundings, actor: Id, weapon: Id) -> Plan {
    let from_floor = around.place(weapon).room().is_some();
    let sentence = if from_floor { "{A} snatches up {b}." } else { "{A} draws {b}." };
    Plan::default()
        .and(around.rooms.can_see().then(|| Notice::new("arm", sentence).of(actor).and(weapon)))
        .then(Change::Move(weapon, Place::CarriedBy(actor)))
        .then(Change::Ready { actor, weapon })
        .then(TriggerEvent::new(SNATCH, weapon).and(actor))
}

/// A monster, or some of a group, ran away.
#[derive(Clone, Debug, serde::Serialize)]
struct Fled {
    actor: Id,
    direction: Direction,
    members: u32,
}

impl Event for Fled {
    const KIND: &'static str = "flee";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let around = Surroundings::of(narrator.world());
        let monster = around.adventure.monster(self.actor)?;
        let who = match self.members {
            _ if !around.rooms.can_see() => "Something flees".to_owned(),
            1 if around.place(self.actor) != around.here.into() => {
                narrator.does(self.actor, "flee", "flees")
            }
            1 => format!("One of the {} flees", monster.plural),
            many => format!("{many} {} flee", monster.plural),
        };
        Some(format!("{who} {}!", self.direction.name()))
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<Fled>();
    rules.resolve(take_turn).resolve(member_acts);
}
