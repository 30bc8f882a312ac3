//! Grond beside its peers, and how its costs grow, as Markdown tables. `benches/compare` builds and
//! runs it, and `docs/performance.md` says what each row measures.

mod clock;
mod command;
mod crowd;
mod games;
mod grids;
mod growth;
mod nethack;
mod peers;
mod play;
mod report;
mod truce;

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;

use clock::Clock;
use command::Grond;
use nethack::NetHack;
use report::Report;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;
type Row = fn(&mut Bench) -> Result;

const ROWS: [(&str, Row); 16] = [
    ("play", play::calls),
    ("adom", games::adom_steps),
    ("rog", games::rog_steps),
    ("eamon", games::eamon_steps),
    ("imagery", games::imagery_steps),
    ("reset", games::adom_reset),
    ("restore", games::rog_restore),
    ("sight", grids::sight),
    ("distances", grids::distances),
    ("paths", grids::paths),
    ("threads", games::threads),
    ("actors", crowd::actors),
    ("generation", growth::generation),
    ("levels", growth::levels),
    ("memory", growth::memory),
    ("startup", growth::startup),
];

/// Measures Grond beside its peers, and prints Markdown tables.
#[derive(Parser)]
#[command(name = "benches/compare")]
struct Arguments {
    /// The rows to run [default: all]
    #[arg(value_parser = PossibleValuesParser::new(ROWS.map(|(name, _)| name)))]
    rows: Vec<String>,
    /// Run each row once on little work, to see that it works. The figures mean nothing
    #[arg(long)]
    untimed: bool,
    /// The seeds of the long run of `grond sim` in the row `memory`
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    seeds: u64,
    /// An earlier commit to hold the row `play` against
    #[arg(long, value_name = "COMMIT")]
    against: Option<String>,
}

/// What the rows measure with, and where they put their results.
struct Bench {
    clock: Clock,
    grond: Grond,
    earlier: Option<Grond>,
    nethack: NetHack,
    many_seeds: u64,
    report: Report,
}

/// The build of that commit, which `benches/compare` has made.
fn earlier_build(commit: &str) -> Result<Grond> {
    let missing = || format!("{commit} has not been built; run benches/compare");
    Grond::in_folder(std::env::var_os("GROND_EARLIER_BUILD").ok_or_else(missing)?.into())
}

fn run(arguments: &Arguments) -> Result {
    let clock = Clock { is_timed: !arguments.untimed };
    let mut bench = Bench {
        clock,
        grond: Grond::beside_this_program()?,
        earlier: arguments.against.as_deref().map(earlier_build).transpose()?,
        nethack: NetHack::new(std::env::var_os("GROND_NLE_PYTHON").map(PathBuf::from), clock),
        many_seeds: arguments.seeds,
        report: Report::default(),
    };
    if arguments.untimed || cfg!(debug_assertions) {
        bench.report.note("This run was untimed or unoptimised, so its times mean nothing.");
    }
    for (name, row) in ROWS {
        if arguments.rows.is_empty() || arguments.rows.iter().any(|wanted| wanted == name) {
            eprintln!("measuring {name}");
            row(&mut bench).map_err(|error| format!("{name}: {error}"))?;
        }
    }
    Ok(write!(io::stdout(), "{}", bench.report)?)
}

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}
