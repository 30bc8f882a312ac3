//! The programs beside this one: `grond`, run as a user does and watched from outside,
//! `real_play` and `allocations`.

use std::env;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use serde::Deserialize;
use tempfile::TempDir;

use crate::Result;
use crate::report::Cost;

/// One build's command, with a home of its own.
pub struct Grond {
    folder: PathBuf,
    program: PathBuf,
    home: TempDir,
}

/// The totals of `grond sim --json`.
#[derive(Clone, Copy, Deserialize)]
pub struct Summary {
    pub steps: u64,
    pub turns: u64,
    pub seconds: f64,
}

impl Summary {
    pub fn pace(self) -> Cost {
        let [steps, turns] = [self.steps, self.turns].map(|count| count as f64 / self.seconds);
        Cost::Pace { steps, turns }
    }
}

/// ROG's use of the allocator.
#[derive(Deserialize)]
pub struct Footprint {
    pub bots: Vec<SteadySteps>,
    /// The most that a game held, and the most that it may.
    pub bytes: u64,
    pub budget: u64,
}

#[derive(Deserialize)]
pub struct SteadySteps {
    pub bot: String,
    pub steps: u64,
    pub allocations: u64,
}

impl Footprint {
    pub fn over(games: u64) -> Result<Self> {
        let mut program = Command::new(program_in(&own_folder()?, "allocations")?);
        let output = program.arg(games.to_string()).stderr(Stdio::inherit()).output()?;
        succeed(output.status)?;
        Ok(serde_json::from_slice(&output.stdout)?)
    }
}

impl Grond {
    pub fn beside_this_program() -> Result<Self> {
        Self::in_folder(own_folder()?)
    }

    pub fn in_folder(folder: PathBuf) -> Result<Self> {
        Ok(Self { program: program_in(&folder, "grond")?, folder, home: TempDir::new()? })
    }

    /// What `real_play` prints for one round of a game.
    pub fn real_play(&self, game: &str, recordings: &Path) -> Result<Vec<u8>> {
        let mut program = Command::new(program_in(&self.folder, "real_play")?);
        program.args([game, "all", "1"]).env("GROND_RECORDINGS", recordings);
        let output = program.stderr(Stdio::inherit()).output()?;
        succeed(output.status).map(|()| output.stdout)
    }

    /// The seconds that `grond play --json` takes to start, to play these lines, and to end.
    pub fn play_lines(&self, game: &str, seed: u64, lines: &[String]) -> Result<f64> {
        let path = self.home.path().join("lines.txt");
        std::fs::write(&path, lines.join("\n"))?;
        let mut play = self.command();
        play.args(["play", game, "--json", "--seed", &seed.to_string()]);
        play.stdin(std::fs::File::open(path)?).stdout(Stdio::null());
        let start = Instant::now();
        succeed(play.status()?).map(|()| start.elapsed().as_secs_f64())
    }

    /// The random bot's games on so many seeds.
    pub fn sim(&self, game: &str, seeds: u64, threads: u32) -> Result<Summary> {
        #[derive(Deserialize)]
        struct LastLine {
            summary: Summary,
        }
        // A file, so that no reader competes with it for a core.
        let path = self.home.path().join("sim.jsonl");
        let mut sim = self.sim_command(game, seeds);
        sim.args(["--threads", &threads.to_string()]).stdout(std::fs::File::create(&path)?);
        succeed(sim.status()?)?;
        let lines = std::fs::read_to_string(path)?;
        Ok(serde_json::from_str::<LastLine>(lines.lines().last().unwrap_or_default())?.summary)
    }

    /// The most bytes resident while it plays the first steps of ROG on so many seeds, or `None` if
    /// the system has no `/proc` to tell by.
    pub fn sim_peak_memory(&self, seeds: u64) -> Result<Option<f64>> {
        let mut sim = self.sim_command("rog", seeds);
        let mut child = sim.args(["--max-steps", "10"]).stdout(Stdio::null()).spawn()?;
        let mut peak = None;
        loop {
            peak = peak_memory(child.id()).or(peak);
            if let Some(status) = child.try_wait()? {
                return succeed(status).map(|()| peak);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// The seconds from starting `grond play rog --json` to having read its first frame.
    pub fn first_frame(&self) -> Result<f64> {
        let mut play = self.command();
        play.args(["play", "rog", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (mut frame, start) = (String::new(), Instant::now());
        let mut child = play.spawn()?;
        BufReader::new(child.stdout.as_mut().ok_or("it has no output")?).read_line(&mut frame)?;
        let seconds = start.elapsed().as_secs_f64();
        succeed(child.wait()?)?;
        serde_json::from_str::<serde_json::Value>(&frame)?.get("grid").ok_or("it gave no frame")?;
        Ok(seconds)
    }

    fn sim_command(&self, game: &str, seeds: u64) -> Command {
        let mut sim = self.command();
        sim.args(["sim", game, "--bot", "random", "--json", "--seeds", &format!("0..{seeds}")]);
        sim
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.env("GROND_HOME", self.home.path());
        command
    }
}

fn own_folder() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(""))
}

fn program_in(folder: &Path, name: &str) -> Result<PathBuf> {
    let program = folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    if !program.exists() {
        return Err(format!("{} is missing; run benches/compare", program.display()).into());
    }
    Ok(program)
}

fn succeed(status: ExitStatus) -> Result {
    if status.success() { Ok(()) } else { Err(format!("its program failed with {status}").into()) }
}

fn peak_memory(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0)
}
