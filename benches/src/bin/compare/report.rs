//! The results, as Markdown.

use std::fmt;

/// What some work costs.
#[derive(Clone, Copy)]
pub enum Cost {
    /// The seconds for doing it once.
    Time(f64),
    /// Play, in steps and game turns a second.
    Pace { steps: f64, turns: f64 },
}

/// How many times faster than its peer Grond must be, and aims to be.
#[derive(Clone, Copy)]
pub struct Goal {
    pub must: f64,
    pub aim: f64,
}

/// Four tables, and notes under them.
#[derive(Default)]
pub struct Report {
    /// Each game, with the name and the figure of each call.
    real_play: Vec<(String, Vec<(String, String)>)>,
    goals: Vec<String>,
    others: Vec<String>,
    growth: Vec<String>,
    notes: Vec<String>,
}

impl Report {
    /// A comparison. The peer's cost is `None` if the peer is not there.
    pub fn compare(
        &mut self,
        work: &str,
        ours: Cost,
        peer: (&str, Option<Cost>),
        goal: Option<Goal>,
    ) {
        let (peer, theirs) = peer;
        let ratio = theirs.map(|theirs| theirs.seconds() / ours.seconds());
        let mut row = format!("| {work} | {ours} | {peer} | ");
        row += &match theirs.zip(ratio) {
            Some((theirs, ratio)) if ratio < 1.0 => {
                format!("{theirs} | {}: the peer wins |", times(ratio))
            }
            Some((theirs, ratio)) => format!("{theirs} | {} |", times(ratio)),
            None => "not measured | |".to_owned(),
        };
        let Some(Goal { must, aim }) = goal else { return self.others.push(row) };
        let [must, aim] = [must, aim].map(|least| {
            format!("{least}× {}", ratio.map_or("unknown", |ratio| verdict(ratio >= least)))
        });
        self.goals.push(format!("{row} {must} | {aim} |"));
    }

    /// A game's figure for each call. Every game has the same calls.
    pub fn real_play(&mut self, game: &str, figures: Vec<(String, String)>) {
        self.real_play.push((game.to_owned(), figures));
    }

    /// A figure that has a bound.
    pub fn bound(&mut self, what: &str, found: &str, bound: &str, is_met: bool) {
        self.growth.push(format!("| {what} | {found} | {bound}: {} |", verdict(is_met)));
    }

    /// Costs from the smallest case to the largest, none of which may exceed `most` times the first.
    pub fn growth(&mut self, what: &str, costs: &[f64], show: fn(f64) -> String, most: f64) {
        let growth = costs[1..].iter().copied().fold(0.0, f64::max) / costs[0];
        let costs: Vec<_> = costs.iter().copied().map(show).collect();
        let found = format!("{} ({})", costs.join(", "), times(growth));
        self.bound(what, &found, &format!("within {most}×"), growth <= most);
    }

    pub fn note(&mut self, note: &str) {
        if !self.notes.iter().any(|known| known == note) {
            self.notes.push(note.to_owned());
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let calls = self.real_play.iter().take(1).flat_map(|(_, figures)| figures);
        let calls =
            calls.fold("| Real play |".to_owned(), |row, (call, _)| format!("{row} `{call}` |"));
        let row = |(game, figures): &(String, Vec<(String, String)>)| {
            figures
                .iter()
                .fold(format!("| {game} |"), |row, (_, figure)| format!("{row} {figure} |"))
        };
        let tables = [
            (calls.as_str(), &self.real_play.iter().map(row).collect()),
            ("| Work | Grond | Peer | Its figure | Ratio | Must | Aim |", &self.goals),
            ("| Other work | Grond | Peer | Its figure | Ratio |", &self.others),
            ("| Growth | Measured | Bound |", &self.growth),
        ];
        for (heading, rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            let rule = "|---".repeat(heading.matches('|').count() - 1);
            writeln!(f, "{heading}\n{rule}|\n{}\n", rows.join("\n"))?;
        }
        self.notes.iter().try_for_each(|note| writeln!(f, "- {note}"))
    }
}

impl Cost {
    /// For doing it once, or for one step.
    fn seconds(self) -> f64 {
        match self {
            Self::Time(seconds) => seconds,
            Self::Pace { steps, .. } => steps.recip(),
        }
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Time(seconds) => f.write_str(&time(seconds)),
            Self::Pace { steps, turns } => {
                write!(f, "{} steps/s, {} turns/s", figure(steps), figure(turns))
            }
        }
    }
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "met" } else { "**missed**" }
}

pub fn times(ratio: f64) -> String {
    format!("{}×", figure(ratio))
}

pub fn time(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (unit, name) = units.into_iter().find(|(unit, _)| seconds >= *unit).unwrap_or((1e-9, "ns"));
    format!("{} {name}", figure(seconds / unit))
}

pub fn size(bytes: f64) -> String {
    let (unit, name) = if bytes < 1e6 { (1e3, "KB") } else { (1e6, "MB") };
    format!("{} {name}", figure(bytes / unit))
}

/// To three significant digits.
fn figure(value: f64) -> String {
    let decimals = 2.0 - value.max(0.1).log10().floor();
    if decimals > 0.0 {
        return format!("{value:.0$}", decimals as usize);
    }
    let unit = 10_f64.powf(-decimals);
    count(((value / unit).round() * unit) as u64)
}

/// With commas between the thousands.
pub fn count(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}
