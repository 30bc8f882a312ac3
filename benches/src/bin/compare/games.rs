//! The four games beside NetHack, and `grond sim` beside itself.

use std::hint::black_box;

use grond_adom::AdomPlugins;
use grond_core::prelude::*;
use grond_eamon::EamonPlugins;
use grond_imagery::ImageryPlugins;
use grond_rog::RogPlugins;

use crate::clock::{seconds, seconds_each};
use crate::command::Summary;
use crate::report::{Cost, Goal};
use crate::{Bench, Result};

/// The most steps in a walk. NetHack's have as many.
pub const WALK: usize = 1_000;
/// How far apart the two snapshots lie that are restored in turn.
const ROLLOUT: usize = 20;
/// About how long a round of `grond sim` lasts, in seconds.
const SIM_ROUND: f64 = 1.0;
const LARGER: &str = "NetHack, a much larger game";

/// Reads the map and the status.
fn glance(view: View) {
    black_box(view.glance());
}

/// The seconds that it takes to play actions again, and to `read` the game after each.
fn play_again(game: &mut Game, actions: &[Action], read: fn(View)) -> f64 {
    seconds(|| {
        for action in actions {
            game.act(action.clone()).expect("it was accepted before");
            read(game.view());
        }
    })
}

/// Plays steps in random directions, with a random answer to any question, and gives the actions.
pub fn walk(game: &mut Game, steps: usize) -> Vec<Action> {
    let step = |_| {
        let (view, mut dice) = (game.view(), game.view().bot_stream());
        let action = dice.pick(&view.legal_actions_of("move")).cloned();
        let action = action.or_else(|| view.random_action(&mut dice))?;
        game.act(action.clone()).expect("it is legal");
        Some(action)
    };
    (0..steps).map_while(step).collect()
}

/// The seconds that it takes to play a [`walk`] again.
pub fn retrace(game: &mut Game, actions: &[Action]) -> f64 {
    play_again(game, actions, glance)
}

fn adom() -> Result<Game> {
    Ok(Game::builder().set("start", "dungeon").add_plugins(AdomPlugins).build()?)
}

pub fn adom_steps(bench: &mut Bench) -> Result {
    let mut game = adom()?;
    let (mut walks, mut steps, mut turns) = (Vec::new(), 0, 0);
    for seed in 0..bench.clock.amount(20, 1) {
        game.reset(seed)?;
        let (start, first_turn) = (game.snapshot(), game.turn());
        let actions = walk(&mut game, bench.clock.amount(WALK, 50));
        steps += actions.len() as u64;
        turns += game.turn() - first_turn;
        walks.push((start, actions));
    }
    let goal = Some(Goal { must: 4.0, aim: 10.0 });
    let readings: [(_, fn(View), _); 3] = [
        ("ADOM, a random walk with map and status read", glance, goal),
        ("ADOM, the same with the whole scene read", |view| _ = black_box(view.scene()), None),
        ("ADOM, the same with nothing read", |_| {}, None),
    ];
    let mut best = [f64::INFINITY; 3];
    for _ in 0..bench.clock.many_rounds() {
        for (best, (_, read, _)) in best.iter_mut().zip(readings) {
            let again = walks.iter().map(|(start, actions)| {
                game.restore(start).expect("the rules are the same");
                play_again(&mut game, actions, read)
            });
            *best = best.min(again.sum());
        }
    }
    for (seconds, (work, _, goal)) in best.into_iter().zip(readings) {
        beside_steps(bench, work, Summary { steps, turns, seconds }.pace(), "NetHack", goal)?;
    }
    Ok(())
}

pub fn rog_steps(bench: &mut Bench) -> Result {
    sim_steps(bench, "rog", "ROG", Goal { must: 12.0, aim: 30.0 })
}

pub fn eamon_steps(bench: &mut Bench) -> Result {
    sim_steps(bench, "eamon", "Eamon", Goal { must: 6.0, aim: 20.0 })?;
    chosen_steps(bench, Game::builder().add_plugins(EamonPlugins).build()?, "Eamon")
}

pub fn imagery_steps(bench: &mut Bench) -> Result {
    sim_steps(bench, "imagery", "Imagery!", Goal { must: 6.0, aim: 20.0 })?;
    chosen_steps(bench, Game::builder().add_plugins(ImageryPlugins).build()?, "Imagery!")
}

pub fn adom_reset(bench: &mut Bench) -> Result {
    let (mut game, seeds) = (adom()?, bench.clock.amount(500, 2_u32));
    let reset = || seconds_each(0..seeds, |seed| game.reset(seed.into()).expect("ADOM resets"));
    let ours = bench.clock.best(reset);
    beside_reset(bench, "ADOM, a reset to a new game", ours, Goal { must: 5.0, aim: 20.0 })
}

/// The state is of the fullest kind: a level with all ten of its monsters.
pub fn rog_restore(bench: &mut Bench) -> Result {
    let mut game = Game::builder().add_plugins(RogPlugins).build()?;
    let crowded = |seed| {
        game.reset(seed).ok()?;
        let mut bot = game.bot("smart").ok()?;
        let mut step = |game: &mut Game| game.act(bot.choose(game.view())?).ok();
        while game.view().scene().actors.len() < 10 {
            step(&mut game)?;
        }
        let before = game.snapshot();
        (0..ROLLOUT).try_for_each(|_| step(&mut game))?;
        Some([before, game.snapshot()])
    };
    let snapshots = (0..1000).find_map(crowded).ok_or("no game met ten monsters")?;
    let ours = bench.clock.best(|| {
        seconds_each(0..bench.clock.amount(20_000, 2), |turn: usize| {
            game.restore(&snapshots[turn % 2]).expect("the rules are the same");
        })
    });
    beside_reset(bench, "ROG, restoring a snapshot", ours, Goal { must: 100.0, aim: 400.0 })
}

pub fn threads(bench: &mut Bench) -> Result {
    let [two, one] = best_sims(bench, "rog", [2, 1])?;
    let (peer, goal) = (("itself on 1", Some(one)), Goal { must: 1.8, aim: 1.95 });
    bench.report.compare("`grond sim rog` on 2 threads", two, peer, Some(goal));
    Ok(())
}

fn sim_steps(bench: &mut Bench, game: &str, title: &str, goal: Goal) -> Result {
    let [ours] = best_sims(bench, game, [1])?;
    let work = format!("{title}, the random bot, resets included");
    beside_steps(bench, &work, ours, LARGER, Some(goal))
}

/// The random bot's games without the bot, which lists every legal action to draw one.
fn chosen_steps(bench: &mut Bench, mut game: Game, title: &str) -> Result {
    let (mut games, mut steps, mut turns) = (Vec::new(), 0, 0);
    for seed in 0..bench.clock.amount(200, 1) {
        game.reset(seed)?;
        let mut bot = game.bot("random")?;
        let step = |_| bot.choose(game.view()).filter(|action| game.act(action.clone()).is_ok());
        let actions: Vec<_> = (0..WALK).map_while(step).collect();
        (steps, turns) = (steps + game.step(), turns + game.turn());
        games.push((seed, actions));
    }
    let seconds = bench.clock.best(|| {
        let again = games.iter().map(|(seed, actions)| {
            game.reset(*seed).expect("it was reset before");
            play_again(&mut game, actions, |_| {})
        });
        again.sum()
    });
    let work = format!("{title}, the same actions chosen beforehand");
    beside_steps(bench, &work, Summary { steps, turns, seconds }.pace(), LARGER, None)
}

/// The best pace of `grond sim` on each number of threads, over the same seeds.
fn best_sims<const N: usize>(bench: &Bench, game: &str, threads: [u32; N]) -> Result<[Cost; N]> {
    let mut seeds = 2;
    while bench.clock.is_timed && bench.grond.sim(game, seeds, 1)?.seconds < SIM_ROUND / 3.0 {
        seeds *= 2;
    }
    let mut best = [Summary { steps: 0, turns: 0, seconds: f64::INFINITY }; N];
    for _ in 0..bench.clock.rounds() {
        for (best, threads) in best.iter_mut().zip(threads) {
            let summary = bench.grond.sim(game, 2 * seeds, threads)?;
            if summary.seconds < best.seconds {
                *best = summary;
            }
        }
    }
    Ok(best.map(Summary::pace))
}

pub fn beside_steps(
    bench: &mut Bench,
    work: &str,
    ours: Cost,
    peer: &str,
    goal: Option<Goal>,
) -> Result {
    let theirs = bench.nethack.figures(&mut bench.report)?;
    let theirs =
        theirs.map(|it| Cost::Pace { steps: it.steps_per_second, turns: it.turns_per_second });
    bench.report.compare(work, ours, (peer, theirs), goal);
    Ok(())
}

fn beside_reset(bench: &mut Bench, work: &str, ours: f64, goal: Goal) -> Result {
    let theirs = bench.nethack.figures(&mut bench.report)?.map(|it| Cost::Time(it.reset_seconds));
    bench.report.compare(work, Cost::Time(ours), ("NetHack's reset", theirs), Some(goal));
    Ok(())
}
