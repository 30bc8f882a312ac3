//! The test bench's figures, for programs and for people.

use std::fmt::{self, Display};

use grond_adventure::Listed;
use grond_core::batch::Survival;
use serde::Serialize;

/// How many rows of deaths, and of loot, are shown to people.
const ROWS: usize = 12;
/// The width of a character's column.
const COLUMN: usize = 9;

/// How the ready-made characters fared.
#[derive(Serialize)]
pub struct TestBench {
    pub bot: String,
    /// How many of the adventure's rooms can be reached.
    pub reachable_rooms: usize,
    pub characters: Vec<Survival>,
}

/// A label, and a cell for each character.
type Row = (String, Vec<String>);

impl TestBench {
    fn row(&self, label: &str, cell: impl Fn(&Survival) -> String) -> Row {
        (label.to_owned(), self.characters.iter().map(cell).collect())
    }

    fn share(&self, label: &str, games: impl Fn(&Survival) -> u64) -> Row {
        self.row(label, |it| match games(it) {
            0 => "-".to_owned(),
            games => format!("{:.1}%", games as f64 * 100.0 / it.games as f64),
        })
    }

    /// A row for each label that any character has a count under, the commonest first.
    fn commonest(&self, counts: impl Fn(&Survival) -> Vec<(String, u64)>) -> Vec<Row> {
        let mut totals = std::collections::BTreeMap::<String, u64>::new();
        for (label, games) in self.characters.iter().flat_map(&counts) {
            *totals.entry(label).or_default() += games;
        }
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_key(|(_, games)| std::cmp::Reverse(*games));
        let row = |(label, _): &(String, u64)| {
            self.share(label, |it| {
                counts(it).iter().filter(|it| it.0 == *label).map(|it| it.1).sum()
            })
        };
        let more = totals.len().checked_sub(ROWS).filter(|more| *more > 0);
        let more = more.map(|more| (format!("and {more} more, which --json lists"), Vec::new()));
        totals.iter().take(ROWS).map(row).chain(more).collect()
    }
}

impl Display for TestBench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let home = |it: &Survival| it.won + it.left;
        let figure = |figure: Option<i64>| figure.map_or_else(|| "-".into(), |it| it.to_string());
        let mean =
            |total: f64, games: u64| (games > 0).then(|| (total / games as f64).round() as i64);
        let rooms =
            format!("rooms seen, on average, of {} that can be reached", self.reachable_rooms);
        let survival = vec![
            self.share("survived", home),
            self.share("won", |it| it.won),
            self.share("died in combat", |it| it.died_in_combat),
            self.share("died by a trap", |it| it.died - it.died_in_combat),
            self.share("cut off", |it| it.playing),
            self.row("turns, on average", |it| figure(mean(it.turns as f64, it.games))),
            self.row(&rooms, |it| figure(mean(it.rooms_seen as f64, it.games))),
        ];
        let deaths = |in_combat| {
            self.commonest(|it| {
                let deaths = it.deaths.iter().filter(|it| it.in_combat == in_combat).map(|death| {
                    let room = death.room.map(|room| Listed::label(" in room", room, &death.name));
                    (death.cause.clone() + &room.unwrap_or_default(), death.games)
                });
                deaths.collect()
            })
        };
        let mut loot = vec![
            self.row("gold, on average", |it| figure(mean(it.gold as f64, home(it)))),
            self.row("gold, at most", |it| figure(it.most_gold)),
        ];
        loot.extend(
            self.commonest(|it| it.loot.iter().map(|it| (it.name.clone(), it.games)).collect()),
        );

        let games = self.characters.first().map_or(0, |it| it.games);
        writeln!(f, "\nTest bench: {games} games for each character, by the {} bot", self.bot)?;
        let tables = [
            ("Survival", survival),
            ("Deaths in combat", deaths(true)),
            ("Deaths by traps", deaths(false)),
            ("Loot", loot),
        ];
        for (heading, rows) in tables.into_iter().filter(|(_, rows)| !rows.is_empty()) {
            writeln!(f)?;
            // The figures come first, so that a long name puts no column out of line.
            for (label, cells) in [self.row(heading, |it| it.character.clone())].iter().chain(&rows)
            {
                let cells: String = cells.iter().map(|cell| format!("{cell:>COLUMN$}")).collect();
                writeln!(f, "{cells:width$}  {label}", width = COLUMN * self.characters.len())?;
            }
        }
        Ok(())
    }
}
