//! The results of a run, for programs and for people.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use grond_core::batch::{Group, Record, Summary, Value};
use grond_core::ending::Outcome;
use grond_core::persistence::StateHash;
use grond_core::text::printable;
use serde::Serialize;

/// How many causes of death are named for people.
const CAUSES: usize = 10;
/// The length of the bar of all games.
const BAR: f64 = 40.0;

#[derive(Serialize)]
struct GameLine {
    seed: u64,
    outcome: &'static str,
    steps: u64,
    turns: u64,
    hash: StateHash,
}

#[derive(Serialize)]
struct SummaryLine<'a, B> {
    summary: Timed<'a, B>,
}

#[derive(Serialize)]
struct Timed<'a, B> {
    #[serde(flatten)]
    totals: &'a Summary,
    seconds: f64,
    steps_per_second: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    bench: Option<&'a B>,
}

pub fn game_as_json(record: &Record, output: &mut dyn Write) -> io::Result<()> {
    let &Record { seed, outcome, steps, turns, hash, .. } = record;
    write_line(&GameLine { seed, outcome: Outcome::word(outcome), steps, turns, hash }, output)
}

pub fn summary_as_json(
    totals: &Summary,
    seconds: f64,
    bench: Option<&impl Serialize>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let summary = Timed { totals, seconds, steps_per_second: speed(totals, seconds), bench };
    write_line(&SummaryLine { summary }, output)
}

pub fn summary_in_words(totals: &Summary, seconds: f64, output: &mut dyn Write) -> io::Result<()> {
    let &Summary { games, steps, turns, won, died, left, playing, .. } = totals;
    let mean = |total: u64| total as f64 / games.max(1) as f64;
    writeln!(output, "Games  {games} in {seconds:.2} s")?;
    writeln!(output, "Steps  {steps}, {:.0} a second", speed(totals, seconds))?;
    writeln!(output, "Turns  {turns}, {:.1} a game", mean(turns))?;

    let outcomes = [("won", won), ("died", died), ("left", left), ("cut off", playing)];
    // An adventure has no depths.
    let depths = totals.depths.iter().filter(|_| totals.depths.keys().any(|depth| *depth != 0));
    let depths = depths.map(|(depth, count)| (depth.to_string(), *count));
    let tables = [
        ("Outcomes", outcomes.map(|(name, count)| (name.to_owned(), count)).to_vec()),
        ("Depth reached", depths.collect()),
        ("Causes of death", commonest_causes(totals)),
    ];
    let names = tables.iter().flat_map(|(_, rows)| rows).map(|(name, _)| name.chars().count());
    let (names, digits) = (names.max().unwrap_or(0), games.to_string().len());
    for (heading, rows) in tables.iter().filter(|(_, rows)| !rows.is_empty()) {
        writeln!(output, "\n{heading}")?;
        for (name, count) in rows {
            let (percent, bar) = (mean(*count) * 100.0, (mean(*count) * BAR).round() as usize);
            let row = format!("  {name:names$}  {count:digits$}  {percent:5.1}%  {:#<bar$}", "");
            writeln!(output, "{}", printable(row.trim_end()))?;
        }
    }
    totals.by.iter().try_for_each(|(key, groups)| groups_in_words(key, groups, output))
}

fn groups_in_words(
    key: &str,
    groups: &BTreeMap<Value, Group>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let heading = format!("By {key}");
    let widths = groups.keys().map(|value| value.to_string().chars().count() + 2);
    let width = widths.fold(heading.chars().count(), usize::max);
    writeln!(output, "\n{heading:width$}    games      won          median depth  deepest")?;
    for (value, group @ Group { games, won, depths, .. }) in groups {
        let (name, percent) = (format!("  {value}"), *won as f64 * 100.0 / *games as f64);
        let (median, deepest) = (group.median_depth(), depths.keys().max().unwrap_or(&0));
        let row = format!("{name:width$}{games:9}{won:9}{percent:7.1}%{median:14}{deepest:9}");
        writeln!(output, "{}", printable(&row))?;
    }
    Ok(())
}

fn commonest_causes(totals: &Summary) -> Vec<(String, u64)> {
    let mut causes: Vec<_> = totals.causes.clone().into_iter().collect();
    causes.sort_by_key(|(_, count)| Reverse(*count));
    if causes.len() > CAUSES + 1 {
        let others = causes.split_off(CAUSES);
        let deaths = others.iter().map(|(_, count)| count).sum();
        causes.push((format!("{} others", others.len()), deaths));
    }
    causes
}

fn speed(totals: &Summary, seconds: f64) -> f64 {
    if seconds > 0.0 { totals.steps as f64 / seconds } else { 0.0 }
}

fn write_line(value: &impl Serialize, output: &mut dyn Write) -> io::Result<()> {
    writeln!(output, "{}", serde_json::to_string(value)?)
}
