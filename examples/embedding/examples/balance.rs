//! A balance study: what is a point of strength or agility worth, under two games' combat rules?
//!
//! A world of two duellists borrows each combat plug-in, and a batch plays it from many seeds.

use std::ops::ControlFlow;

use grond_core::batch::Batch;
use grond_core::prelude::*;
use grond_eamon::EamonCombat;
use grond_rog::RogCombat;

const DUELS: u64 = 2000;
const RIVAL: Id = Id::nth(0);

/// A world in which the player, who strikes first, has these stats, and the rival has 12 of each.
#[derive(Clone, Copy)]
struct Duel {
    strength: i32,
    agility: i32,
}

impl Plugin for Duel {
    fn name(&self) -> &'static str {
        "duel"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let Self { strength, agility } = *self;
        let begin = move |_: InMut<Begin>, mut commands: Commands, mut ids: ResMut<Ids>| {
            ids.reserve(1);
            commands.spawn((Id::PLAYER, duellist(Attitude::Friendly, 0, strength, agility)));
            commands.spawn((RIVAL, duellist(Attitude::Hostile, 1, 12, 12)));
        };
        rules.resolve(begin).resolve(strike_back).after(crown_the_victor);
        rules.verb(Verb::new("strike", |_, _| Ok(Attack::new(Id::PLAYER, RIVAL))));
        Ok(())
    }
}

fn duellist(side: Attitude, x: i32, strength: i32, agility: i32) -> (Actor, At, Pools, Stats) {
    let pools = Pools::default().with(Pool::HEALTH, 30, Fatal::AtZero);
    let stats = Stats::default().with(Stat::STRENGTH, strength).with(Stat::AGILITY, agility);
    (Actor::new(side), At::new(Pos::new(x, 0)), pools, stats)
}

fn strike_back(_: InMut<MonsterTurn>, world: &mut Context) {
    world.raise(Attack::new(RIVAL, Id::PLAYER));
}

fn crown_the_victor(InMut(death): InMut<Die>, world: &mut Context) {
    if death.actor == RIVAL {
        world.raise(Finish::new(Outcome::Won));
    }
}

/// The percentage of duels that the player wins.
fn wins(duel: Duel, combat: impl Plugin + Copy) -> Result<u64> {
    let build = || Game::builder().add_plugins((duel, combat)).build();
    let summary = Batch::new(0..DUELS).run(build, |_| ControlFlow::Continue(()))?;
    Ok((100 * summary.won + DUELS / 2) / DUELS)
}

fn main() -> Result {
    println!("Wins in {DUELS} duels against strength 12 and agility 12\n");
    println!("strength  agility   ROG  Eamon");
    for (strength, agility) in [(12, 12), (8, 12), (16, 12), (12, 8), (12, 16), (16, 8), (8, 16)] {
        let duel = Duel { strength, agility };
        let (rog, eamon) = (wins(duel, RogCombat)?, wins(duel, EamonCombat)?);
        println!("{strength:8} {agility:8} {rog:4}% {eamon:5}%");
    }
    Ok(())
}

#[test]
fn equals_are_about_even_and_each_stat_helps_under_both_rules() -> Result {
    fn check(combat: impl Plugin + Copy) -> Result {
        let wins = |strength, agility| wins(Duel { strength, agility }, combat);
        let even = wins(12, 12)?;
        assert!((50..60).contains(&even), "the first blow is worth {even}%");
        assert!(wins(16, 12)? > even + 10 && wins(12, 16)? > even + 10);
        Ok(())
    }
    check(RogCombat)?;
    check(EamonCombat)
}
