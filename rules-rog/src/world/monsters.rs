//! What monsters do: wait until they see the player, close in, attack, and die.

use grond_core::dungeon::step_toward;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::dungeon::Quest;
use super::species::Target;

const DICE: Key = Key::new("rog.monsters");
/// The percentage of its chances to attack Mind or Soul that a monster takes.
const CASTS: i32 = 50;

/// A monster of ROG.
#[derive(Component, Clone, Serialize, Deserialize)]
pub(super) struct Monster {
    pub(super) attack: Target,
    pub(super) is_warlock: bool,
}

impl Saved for Monster {
    const NAME: &'static str = "rog.monster";
}

/// How many steps away a monster sees: 2, plus the square root of its current Mind.
///
/// The manual says only that the range comes from Mind. The formula is ours.
pub fn sight_range(mind: i32) -> i32 {
    2 + mind.max(0).isqrt()
}

/// Whether one of the eight directions leads straight from one tile to the other.
pub(super) fn in_line(a: Pos, b: Pos) -> bool {
    a.x == b.x || a.y == b.y || a.x.abs_diff(b.x) == a.y.abs_diff(b.y)
}

/// The pool to attack from where the monster stands, if it can attack at all.
fn choose_attack(
    attack: Target,
    adjacent: bool,
    clear_line: bool,
    dice: &mut Stream,
) -> Option<Pool> {
    let spell = match attack {
        Target::Any if adjacent => dice.pick(&[Pool::POWER, Pool::SPIRIT]).copied(),
        Target::Mind | Target::Any if clear_line => Some(Pool::POWER),
        Target::Soul if adjacent => Some(Pool::SPIRIT),
        _ => None,
    };
    spell.filter(|_| dice.percent(CASTS)).or(adjacent.then_some(Pool::HEALTH))
}

fn take_turn(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    let (Some(from), Some(player)) = (world.pos(actor), world.pos(Id::PLAYER)) else { return };
    let range = sight_range(world.stat(actor, Stat::INTELLECT));
    if from.distance(player) > range {
        return;
    }
    let space = world.space();
    let sees = space.visible(actor, Id::PLAYER, range);
    let Some(heading) = from.direction_to(player).filter(|_| sees) else { return };
    let Some(&Monster { attack, .. }) = world.read(actor) else { return };
    let clear_line = in_line(from, player) && space.first_along(actor, heading) == Some(Id::PLAYER);
    match choose_attack(attack, from.distance(player) == 1, clear_line, world.dice(DICE)) {
        Some(Pool::HEALTH) => world.raise(Attack::new(actor, Id::PLAYER)),
        Some(pool) => world.raise(Cast::new(actor, Spell::Harm(pool), Aim::At(Id::PLAYER))),
        None => {
            let space = world.space();
            if let Some(to) = step_toward(from, player, |to| space.is_free(to)) {
                world.raise(Move::new(actor, to));
            }
        }
    }
}

/// The Warlock has died.
#[derive(Clone, Debug, Serialize)]
struct WarlockSlain {}

impl Event for WarlockSlain {
    const KIND: &'static str = "warlock_slain";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some("His mischief is over. Now get out alive.".to_owned())
    }
}

fn end_the_hunt(InMut(death): InMut<Die>, world: &mut Context) {
    if world.read::<Monster>(death.actor).is_some_and(|monster| monster.is_warlock) {
        world.resource_mut::<Quest>().warlock_slain = true;
        world.log(WarlockSlain {});
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<WarlockSlain>();
    rules.component::<Monster>().raises::<Cast>().resolve(take_turn);
    // After the progression plug-in has had its say.
    rules.handler(Phase::After, 1, end_the_hunt).clearing_the_dead();
}
