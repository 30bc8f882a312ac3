//! What the player is blamed for, and what is forgiven.

use super::*;
use crate::content::{Condition, Effect};
use crate::harm::{self, Origin};
use crate::mind::is_wronged;
use crate::offence::take_offence;
use crate::world::monsters::Kills;

#[test]
fn only_the_players_own_poison_is_their_kill() {
    for (actor, kills) in [(None, 0), (Some(Id::PLAYER), 1)] {
        let mut it = scene(HALL);
        let rat = it.summon("rat", 9, 0);
        hurt(&mut it, rat, 1);
        it.change(move |world| harm::afflict_by(world, actor, rat, Condition::Poisoned, 9));
        wait(&mut it, 4);
        assert_eq!((it.hp(rat), it.world().resource::<Kills>().0.len()), (0, kills));
    }
}

#[test]
fn a_companion_rolls_once_to_forgive_a_blow() {
    let mut it = scene(HALL);
    let rat = companion(&mut it, "rat", 1, 0);
    it.force(DICE, [1, 100]);
    for _ in 0..2 {
        it.change(move |world| take_offence(world, rat, Id::PLAYER));
    }
    assert_eq!(attitude(&it, rat), Attitude::Friendly);
}

#[test]
fn calming_magic_ends_a_grudge() {
    let mut it = scene(HALL);
    let rat = it.summon("rat", 5, 0);
    it.change(move |world| mind::change(world, rat, |mind| mind.is_wronged = true));
    it.force(crate::effects::DICE, [100]);
    it.change(move |world| harm::apply_effect(world, rat, &[Effect::Calm], Origin::by(Id::PLAYER)));
    assert_eq!((attitude(&it, rat), is_wronged(&it.world(), rat)), (Attitude::Neutral, false));
}
