//! What a monster does with its turn: test its courage, then arm itself or attack.

use super::changes::decide;
use super::commands::GO;
use super::sides::Sides;
use super::sight;
use crate::world::prelude::*;

/// The most members of a group that act in one round.
const FRONT_RANK: u32 = 5;

/// Whether a monster stays to fight, or gives chase, on a d100 `roll`. Being `shaken` (wounded,
/// or fewer than at first) adds 5 to the roll, and being down to 4 `points` adds 5 more.
///
/// Eamon Deluxe design manual, 5.2.
pub fn keeps_courage(courage: i32, roll: i32, shaken: bool, points: i32) -> bool {
    roll + 5 * i32::from(shaken) + 5 * i32::from(points <= 4) <= courage
}

pub(super) fn stands_firm(world: &Context, id: Id, dice: &mut Stream) -> bool {
    let Some(monster) = world.adventure().monster(id) else { return true };
    let (points, hardiness) = world.health(id);
    let is_shaken = points < hardiness || world.members(id) < monster.count;
    keeps_courage(monster.courage, dice.die(100), is_shaken, points)
}

/// The exits that lead straight into another room. One that a trigger guards is not among them.
fn ways_out(world: &Context) -> SmallVec<[(Direction, RoomId); 10]> {
    let (rooms, here, script) = (world.map(), world.here(), Script::of(world));
    let way_out = |direction| {
        let Way::Open(Destination::Room(to)) = rooms.way(here, direction) else { return None };
        let going =
            TriggerEvent::new(GO.hook, Subject::Direction(direction)).and(Subject::Room(here));
        let is_guarded = script.is_some_and(|script| script.singles_out(world, &going));
        (to != here && !is_guarded).then_some((direction, to))
    };
    Direction::ALL.into_iter().filter_map(way_out).collect()
}

/// One member of a group, or a lone monster, acts.
struct MemberActs(Id, u32);

impl Intent for MemberActs {}

fn take_turn(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    if !world.is_in_room(actor) || world.side(actor) == Some(Attitude::Neutral) {
        return;
    }
    // A monster that has just burst in is described before it strikes.
    if !world.is_seen(actor) && world.can_see() {
        sight::introduce(world);
    }
    Sides::list_fighters(world);
    let mut dice = world.dice(DICE).clone();
    let members = world.members(actor);
    let mut staying = members;
    if !Sides::foes(world, actor).is_empty() && !stands_firm(world, actor, &mut dice) {
        let fleeing = dice.below(members) + 1;
        staying = members - fleeing;
        match dice.pick(&ways_out(world)).copied() {
            None => {
                staying = 0;
                let cornered = Notice::new("cornered", "{A} looks for a way out, and finds none.");
                Plan::of(cornered.of(actor)).raise(world);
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
    Sides::list_fighters(world);
    if seeks_weapon(world, actor) {
        Sides::list_weapons(world);
    }
    decide(world, |world, dice| act(world, actor, member, dice).unwrap_or_default());
}

/// Natural weapons content a monster, unless it is fierce and only falls back on them.
fn seeks_weapon(world: &Context, actor: Id) -> bool {
    let monster = world.adventure().monster(actor);
    monster.is_some_and(|it| !it.natural || it.combat == CombatCode::Fierce)
        && world.readied(actor).is_none()
}

/// Eamon Deluxe design manual, 5.4 and 5.5.
fn act(world: &Context, actor: Id, member: u32, dice: &mut Stream) -> Option<Plan> {
    let monster = world
        .adventure()
        .monster(actor)
        .filter(|monster| monster.combat != CombatCode::Peaceful)?;
    let is_present = member < world.members(actor) && world.is_in_room(actor);
    let ready = &world.read::<Hands>(actor).filter(|_| is_present)?.ready;
    let weapon = ready.get(member as usize % ready.len().max(1)).copied();
    if seeks_weapon(world, actor) {
        if let Some(weapon) = weapon_to_take(world, actor, monster) {
            return Some(arm(world, actor, weapon));
        }
        if monster.combat != CombatCode::Fierce {
            return None;
        }
    }
    let target = *dice.pick(Sides::foes(world, actor))?;
    Some(Plan::of(Change::Strike(Attack::new(actor, target).with(weapon))))
}

/// Its own weapon, if that is at hand; or else the best that it carries or the player has seen on
/// the floor, but for those that others have dropped and need.
fn weapon_to_take(world: &Context, actor: Id, monster: &Monster) -> Option<Id> {
    let dropped_by = |id| world.read::<Hands>(id)?.dropped;
    let is_players = |weapon: Id| {
        let was_held =
            dropped_by(Id::PLAYER) == Some(weapon) || world.adventure().artifact(weapon).is_none();
        was_held && world.readied(Id::PLAYER).is_none()
    };
    let least =
        if monster.combat == CombatCode::Fierce { world.read::<Weapon>(actor)?.most() } else { 0 };
    let unclaimed = Sides::weapons(world).iter().filter(|(_, is_wanted)| !is_wanted);
    let lying = unclaimed.map(|(id, _)| *id).filter(|id| {
        world.is_seen(*id) && super::commands::can_be_lifted(world, *id).is_ok() && !is_players(*id)
    });
    let usable = world.space().items_at(Place::CarriedBy(actor)).chain(lying);
    let is_strong = |id: &Id| world.read::<Weapon>(*id).is_some_and(|it| it.most() >= least);
    let is_at_hand =
        |id: &Id| world.is_in_room(*id) || world.whereabouts(*id) == Place::CarriedBy(actor);
    let own = dropped_by(actor).filter(is_at_hand);
    own.or_else(|| best_weapon(world, usable.filter(is_strong)))
}

/// The weapon with the best dice, and of equals the first.
pub(super) fn best_weapon(world: &Context, among: impl Iterator<Item = Id>) -> Option<Id> {
    let weapons = among.filter_map(|id| Some((id, world.read::<Weapon>(id)?.most())));
    weapons.min_by_key(|(_, most)| std::cmp::Reverse(*most)).map(|(id, _)| id)
}

/// Puts a weapon in an actor's hand, ready.
pub(super) fn hand_over(actor: Id, weapon: Id) -> Plan {
    Plan::of(Change::Move(weapon, Place::CarriedBy(actor))).then(Change::Ready { actor, weapon })
}

fn arm(world: &Context, actor: Id, weapon: Id) -> Plan {
    let from_floor = world.whereabouts(weapon).room().is_some();
    let sentence = if from_floor { "{A} snatches up {b}." } else { "{A} draws {b}." };
    Plan::all(world.can_see().then(|| Notice::new("arm", sentence).of(actor).and(weapon)))
        .and(hand_over(actor, weapon))
        .then(TriggerEvent::new(hooks::SNATCH, weapon).and(actor))
}

/// The player, a monster, or some of a group, ran away.
#[derive(Clone, Debug, serde::Serialize)]
pub(super) struct Fled {
    actor: Id,
    direction: Direction,
    members: u32,
}

impl Fled {
    pub(super) const fn player(direction: Direction) -> Self {
        Self { actor: Id::PLAYER, direction, members: 1 }
    }
}

impl Event for Fled {
    const KIND: &'static str = "flee";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let world = &Context::of(narrator.world());
        if self.actor == Id::PLAYER {
            return Some(format!("You flee {}!", self.direction.name()));
        }
        let monster = world.adventure().monster(self.actor)?;
        let who = match self.members {
            _ if !world.can_see() => "Something flees".to_owned(),
            1 if !world.is_in_room(self.actor) => narrator.does(self.actor, "flee", "flees"),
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
