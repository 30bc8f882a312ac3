//! Plants bugs in five games, and times the checker at finding them on one thread.
//! `docs/performance.md` has the results.

mod bugs;
mod forward;
mod games;
mod sound;

use std::cell::Cell;
use std::time::Duration;

use clap::{Parser, ValueEnum};
use grond_core::testing::News;

use self::bugs::{BUGS, Bug};
use self::games::Host;

#[derive(Parser)]
struct Options {
    /// Only the bugs whose names have one of these words
    words: Vec<String>,
    /// Only this game
    #[arg(long)]
    game: Option<Host>,
    /// The time for each bug, game or mix
    #[arg(long, default_value_t = 10.0)]
    seconds: f64,
    /// The time for shrinking each
    #[arg(long, default_value_t = 10.0)]
    shrink_seconds: f64,
    /// The checker's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Play forward from the start, in place of exploring
    #[arg(long)]
    forward: bool,
    /// Plant nothing, and measure the checked steps per second
    #[arg(long)]
    sound: bool,
    /// Plant nothing, and check each world with every game's combat, magic and progression
    #[arg(long)]
    mixes: bool,
    /// Print each failure, or what was reached
    #[arg(long)]
    verbose: bool,
}

fn main() {
    let options = Options::parse();
    let limit = Duration::from_secs_f64(options.seconds);
    let is_wanted = |host: &Host| options.game.is_none_or(|game| game == *host);
    if options.sound || options.mixes {
        let check = if options.mixes { sound::check_mixes } else { sound::check };
        let hosts = Host::value_variants().iter().copied().filter(is_wanted);
        return hosts.for_each(|host| check(host, options.seed, limit, options.verbose));
    }
    // The planted panics are expected.
    std::panic::set_hook(Box::new(|_| {}));
    let is_named = |bug: &&Bug| {
        options.words.is_empty() || options.words.iter().any(|word| bug.name.contains(word))
    };
    let bugs: Vec<_> = BUGS.iter().filter(|bug| is_wanted(&bug.host)).filter(is_named).collect();
    let (mut lengths, mut short) = (Vec::new(), 0);
    println!("| Game | Bug | Seconds | Actions | Shortest known |\n|---|---|--:|--:|--:|");
    for bug in &bugs {
        let found = match options.forward {
            true => forward::find(bug, options.seed, limit),
            false => explore(bug, &options, limit),
        };
        let result = found.map_or("missed | ".to_owned(), |(time, actions)| {
            lengths.push(actions);
            short += usize::from(bug.shortest.is_none_or(|it| actions <= 2 * it));
            format!("{:.2} | {actions}", time.as_secs_f64())
        });
        let shortest = bug.shortest.map(|it| it.to_string()).unwrap_or_default();
        println!("| {:?} | {} | {result} | {shortest} |", bug.host, bug.name);
    }
    lengths.sort_unstable();
    let (found, median) = (lengths.len(), lengths.get(lengths.len() / 2).unwrap_or(&0));
    println!("\nFound {found} of {}, at a median of {median} actions.", bugs.len());
    println!("{short} are within twice the shortest way known.");
}

/// How long it takes to find the bug, and how many actions it shrinks to.
fn explore(bug: &Bug, options: &Options, limit: Duration) -> Option<(Duration, u64)> {
    let time = Cell::new(limit);
    let checker = bug.host.checker(bug.plant).seed(options.seed).time_limit(limit);
    let result = checker
        .shrink_limit(Duration::from_secs_f64(options.shrink_seconds))
        .on_news(|news| {
            if let News::Broken { after, .. } = news {
                time.set(after);
            }
        })
        .run();
    if options.verbose {
        println!("{}", result.as_ref().map_or_else(ToString::to_string, ToString::to_string));
    }
    result.err().map(|failure| (time.get(), failure.actions().len() as u64))
}
