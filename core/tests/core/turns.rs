//! Both ways of dealing turns, a player who cannot act, and timers.

use grond_core::prelude::*;
use grond_core::stats::{Afflict, Statuses};
use grond_core::turns::{PlayerTurn, Timer};

use crate::toy::*;

fn stirred(game: &Game) -> Vec<Id> {
    game.events().of::<Stirred>().map(|stirred| stirred.actor).collect()
}

/// The player is about to act, in the last segment of turn 0.
fn by_energy() -> Game {
    builder().set("order", "energy").build().unwrap()
}

fn set_speed(game: &mut Game, id: Id, speed: i32) {
    thing(game, id).get_mut::<Stats>().unwrap().set(Stat::SPEED, speed);
}

/// How often a new monster acts during each of the player's rests.
fn pace(mut game: Game, speed: i32, rests: usize) -> Vec<usize> {
    let monster = statue(&mut game, 3, 3);
    set_speed(&mut game, monster, speed);
    let rest = |_| {
        play(&mut game, &["rest"]);
        stirred(&game).len()
    };
    (0..rests).map(rest).collect()
}

fn turns_after(game: &mut Game, lines: &[&str]) -> Vec<u64> {
    let turn = |line: &&str| {
        play(game, &[line]);
        game.turn()
    };
    lines.iter().map(turn).collect()
}

#[test]
fn in_fixed_order_everyone_acts_once_by_id_whatever_their_speed() {
    let mut game = toy();
    let ids = [1, 2, 3].map(|x| statue(&mut game, x, 3));
    thing(&mut game, ids[0]).insert(Hat);
    set_speed(&mut game, ids[2], 2000);
    play(&mut game, &["rest"]);
    assert_eq!(stirred(&game), ids);
}

#[test]
fn in_fixed_order_an_action_is_free_or_one_turn() {
    let lines = ["hat", "toil 0", "toil -5", "toil 1", "toil 5000", "rest"];
    assert_eq!(turns_after(&mut toy(), &lines), [0, 0, 0, 1, 2, 3]);
}

#[test]
fn a_monster_killed_earlier_in_the_round_loses_its_turn() {
    let mut game = toy_with(|rules| {
        rules.after(
            |InMut(turn): InMut<MonsterTurn>, spatial: Spatial, mut intents: ResMut<Intents>| {
                for victim in spatial.space().within(turn.actor, 1) {
                    intents.raise(Die::because(victim, "malice"));
                }
            },
        );
    });
    let ids = [2, 3, 5].map(|x| statue(&mut game, x, 3));
    play(&mut game, &["rest"]);
    assert_eq!(stirred(&game), [ids[0], ids[2]]);
}

#[test]
fn skipping_the_others_lasts_one_round() {
    let mut game = toy_with(|rules| {
        rules.after(|_: InMut<Rest>, mut turns: ResMut<Turns>| turns.skip_others());
    });
    let id = statue(&mut game, 3, 3);
    play(&mut game, &["rest"]);
    assert_eq!((game.turn(), stirred(&game)), (1, vec![]));
    play(&mut game, &["roll"]);
    assert_eq!((game.turn(), stirred(&game)), (2, vec![id]));
}

/// The player acts first in every tenth segment, so the rests span segments 1–9, 10–19, and so on.
#[test]
fn by_energy_a_monster_acts_each_time_it_has_gathered_1000() {
    assert_eq!(pace(by_energy(), 50, 6), [0, 0, 1, 0, 1, 0]);
    assert_eq!(pace(by_energy(), 100, 6), [0, 1, 1, 1, 1, 1]);
    // In segments 7, 14, 20, 27, 34, 40, 47 and 54.
    assert_eq!(pace(by_energy(), 150, 6), [1, 1, 2, 1, 2, 1]);
    assert_eq!(pace(by_energy(), 200, 6), [1, 2, 2, 2, 2, 2]);
}

#[test]
fn by_energy_nobody_acts_twice_in_a_segment() {
    for speed in [1000, 2000, i32::MAX] {
        assert_eq!(pace(by_energy(), speed, 3), [9, 10, 10]);
    }
}

#[test]
fn by_energy_a_speed_counts_as_at_least_1() {
    for speed in [1, 0, -50, i32::MIN] {
        assert_eq!(pace(by_energy(), speed, 101), [vec![0; 100], vec![1]].concat());
    }
}

#[test]
fn by_energy_an_action_delays_the_next_by_its_cost() {
    assert_eq!(turns_after(&mut by_energy(), &["toil 500"; 4]), [1, 1, 2, 2]);
    assert_eq!(turns_after(&mut by_energy(), &["toil 2500", "toil 2500", "hat"]), [3, 5, 5]);
    let mut swift = by_energy();
    set_speed(&mut swift, YOU, 200);
    assert_eq!(turns_after(&mut swift, &["rest"; 4]), [1, 1, 2, 2]);
}

#[test]
fn by_energy_a_monster_pays_what_its_own_action_costs() {
    let boots = extra("boots", |rules| {
        rules.after(|_: InMut<MonsterTurn>, mut turns: ResMut<Turns>| turns.charge(500));
    });
    let game = builder().set("order", "energy").add_plugins(boots).build().unwrap();
    assert_eq!(pace(game, 100, 4), [0, 2, 2, 2]);
}

#[test]
fn a_player_who_cannot_act_for_100_turns_is_offered_wait() {
    let swoon = |rules: &mut Rules| {
        rules.before(
            |_: InMut<PlayerTurn>, all: Lookup<&Statuses>, mut intents: ResMut<Intents>| {
                if all.get(YOU).is_ok_and(|statuses| statuses.get(DIZZY).is_some()) {
                    intents.cancel();
                }
            },
        );
    };
    for order in ["fixed", "energy"] {
        let builder = builder().set("order", order).add_plugins(extra("swoon", swoon));
        let mut game = builder.build().unwrap();
        raise(&mut game, Afflict::new(YOU, DIZZY).lasting(250));
        play(&mut game, &["rest"]);
        assert_eq!((game.turn(), game.legal_actions()), (100, vec![Action::new("wait")]));
        assert_mentions(game.act_text("rest").unwrap_err(), &["only `wait`"]);
        assert_eq!(turns_after(&mut game, &["wait", "WAIT", "rest"]), [200, 250, 251]);
    }
}

/// The player loses the turns from 1 until `WAKES`, and spends those before `TIRES` on a task.
/// It gives the turn at which a step ends, and whether they can then only wait.
fn busy_step<const TIRES: u64, const WAKES: u64>() -> (u64, bool) {
    let toil = |rules: &mut Rules| {
        rules.before(|_: InMut<PlayerTurn>, mut turns: ResMut<Turns>, mut all: ResMut<Intents>| {
            if (1..WAKES).contains(&turns.turn()) {
                all.cancel();
            }
            if turns.turn() < TIRES {
                turns.keep_busy();
            }
        });
    };
    let mut game = toy_with(toil);
    play(&mut game, &["rest"]);
    (game.turn(), game.legal_actions() == [Action::new("wait")])
}

#[test]
fn a_player_who_is_kept_busy_is_waited_for_but_not_for_ever() {
    assert_eq!(busy_step::<250, 250>(), (250, false));
    assert_eq!(busy_step::<151, 999>(), (250, true));
    assert_eq!(busy_step::<{ u64::MAX }, { u64::MAX }>(), (100_000, true));
}

fn with_alarms() -> Game {
    toy_with(|rules| {
        rules
            .after(|InMut(timer): InMut<Timer>, mut log: ResMut<Events>| note(&mut log, timer.name))
            .after(says::<TurnPassed>("/"));
    })
}

fn timer(name: &str) -> Timer {
    Timer::new(Key::new(name), YOU)
}

fn rung(game: &mut Game, turns: usize) -> String {
    let rest = |_| {
        play(game, &["rest"]);
        said(game)
    };
    (0..turns).flat_map(rest).collect::<Vec<_>>().join(" ")
}

#[test]
fn timers_due_together_fire_as_they_were_set_even_across_a_restore() {
    let mut game = with_alarms();
    for (delay, name) in [(3, "z"), (2, "m"), (3, "a"), (0, "soon"), (3, "q")] {
        game.world_mut().resource_mut::<Turns>().set_timer(delay, timer(name));
    }
    assert_eq!(rung(&mut game, 1), "soon /");
    assert_eq!(game.world_mut().resource_mut::<Turns>().set_timer(2, timer("b")), 3);
    let mut other = with_alarms();
    other.restore(&game.snapshot()).unwrap();
    assert_eq!(rung(&mut game, 3), "m / z a q b / /");
    assert_eq!(rung(&mut other, 3), "m / z a q b / /");
}

#[test]
fn cancelling_a_timer_forgets_all_its_equals() {
    let mut game = with_alarms();
    let mut turns = game.world_mut().resource_mut::<Turns>();
    for (delay, name) in [(1, "a"), (1, "b"), (2, "a")] {
        turns.set_timer(delay, timer(name));
    }
    turns.cancel_timer(timer("a"));
    assert_eq!(rung(&mut game, 2), "b / /");
}

#[test]
fn speed_counts_however_it_was_changed_and_after_a_load() {
    const BOOTS: Key = Key::new("boots");
    let mut game = by_energy();
    let monster = statue(&mut game, 3, 3);
    let deeds_in_ten_rests = |game: &mut Game| -> usize {
        let rest = |_| {
            play(game, &["rest"]);
            stirred(game).len()
        };
        (0..10).map(rest).sum()
    };
    set_speed(&mut game, monster, 31);
    assert_eq!(deeds_in_ten_rests(&mut game), 3);
    thing(&mut game, monster).get_mut::<Stats>().unwrap().modify(Stat::SPEED, 40, BOOTS);
    let mut game = builder().load(&game.save().unwrap()).unwrap();
    assert_eq!(deeds_in_ten_rests(&mut game), 7);
    thing(&mut game, monster).get_mut::<Stats>().unwrap().remove_modifiers(BOOTS);
    assert_eq!(deeds_in_ten_rests(&mut game), 3);
}
