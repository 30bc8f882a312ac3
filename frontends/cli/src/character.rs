//! `grond character`.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use grond_adventure::{Adventurer, HallHost, Standing};
use grond_command::{Failure, parse_setting, print, refuse};
use grond_core::files::{Home, Roster};
use grond_core::prelude::Refusal;
use grond_core::session::Host;
use grond_core::text::{closest, find_name, listed, quoted, same_name};
use grond_eamon::Character as EamonCharacter;
use grond_eamon::adventure::original::{Disk, Folder, Recruit};
use grond_imagery::Character as ImageryCharacter;
use serde_json::{Value, json};

use crate::eamon_files;
use crate::input::read;
use crate::text_games::{TextGame, parse_text_game};

#[derive(Args)]
pub struct Character {
    #[command(subcommand)]
    task: CharacterTask,
    /// Look in one game's roster only: eamon or imagery
    #[arg(long, global = true, value_parser = parse_text_game)]
    game: Option<TextGame>,
}

#[derive(Subcommand)]
enum CharacterTask {
    /// Print a line for each character
    List {
        /// Print a JSON array of their records
        #[arg(long)]
        json: bool,
    },
    /// Print a character's sheet
    Show {
        /// The character's name, in any case
        name: String,
        /// Print the record as a JSON object
        #[arg(long)]
        json: bool,
    },
    /// Change a character's numbers or gear
    Edit {
        /// The character's name, in any case
        name: String,
        /// What to change, such as gold=500
        #[arg(value_name = "KEY=VALUE", value_parser = parse_setting, required_unless_present = "set")]
        changes: Vec<(String, String)>,
        /// Another way to give a KEY=VALUE
        #[arg(long, value_name = "KEY=VALUE", value_parser = parse_setting)]
        set: Vec<(String, String)>,
        /// Edit one who is on an adventure. That trip then brings nothing home
        #[arg(long)]
        force: bool,
    },
    /// Bring a dead character back, at no cost
    Resurrect {
        /// The character's name, in any case
        name: String,
    },
    /// Add Eamon characters from a Main Hall disk image, or from Eamon Deluxe's PLAYERS.DAT
    Import {
        /// The disk image, the file, or its folder
        path: PathBuf,
        /// Take only these [default: all]
        names: Vec<String>,
        /// Replace those on file who have the same names
        #[arg(long)]
        force: bool,
    },
}

/// A character of either game.
trait Member: Adventurer + Display {
    fn change(&mut self, key: &str, value: &str) -> Result<(), Refusal>;

    /// The numbers that tell one from another in a list.
    fn summary(&self) -> String;
}

impl Member for EamonCharacter {
    fn change(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        self.edit(key, value)
    }

    fn summary(&self) -> String {
        let Self { hardiness, agility, charisma, gold, .. } = self;
        format!("hardiness {hardiness}, agility {agility}, charisma {charisma}, {gold} gold")
    }
}

impl Member for ImageryCharacter {
    fn change(&mut self, key: &str, value: &str) -> Result<(), Refusal> {
        self.edit(key, value)
    }

    fn summary(&self) -> String {
        let Self { strength, dexterity, charisma, gold, .. } = self;
        format!("strength {strength}, dexterity {dexterity}, charisma {charisma}, {gold} gold")
    }
}

fn roster<M: Member>() -> Roster<M> {
    Roster::of(&Home::find(), M::GAME)
}

fn standing(member: &impl Member) -> &'static str {
    match member.stamp().0 {
        Standing::Away => "away",
        Standing::Dead => "dead",
        _ => "ready",
    }
}

fn record<M: Member>(member: &M) -> Value {
    let mut record = json!(member);
    record["game"] = M::GAME.into();
    record
}

/// Files `after` as the next revision, so that older saves are known for such.
fn revise<M: Member>(before: Option<&M>, after: M, standing: Standing) -> Result<M, Failure> {
    let after = after.stamped(standing, before.map_or(0, |it| it.stamp().1).saturating_add(1));
    if roster().swap(before, &after)? {
        return Ok(after);
    }
    Err(Failure::Input(format!("another window has just changed {}; try again", after.name())))
}

impl Character {
    pub fn run(self) -> Result<(), Failure> {
        let report = match &self.task {
            CharacterTask::List { json } => list(&self.members()?, &self.members()?, *json),
            CharacterTask::Import { .. }
                if self.game.is_some_and(|it| it.game() != EamonCharacter::GAME) =>
            {
                refuse!("only Eamon's characters can be imported");
            }
            CharacterTask::Import { path, names, force } => import(path, names, *force)?,
            CharacterTask::Show { name, .. }
            | CharacterTask::Edit { name, .. }
            | CharacterTask::Resurrect { name } => self.apply_to(name)?,
        };
        print(&report)
    }

    fn members<M: Member>(&self) -> Result<Vec<M>, Failure> {
        let is_wanted = self.game.is_none_or(|game| game.game() == M::GAME);
        Ok(if is_wanted { roster().read()? } else { Vec::new() })
    }

    fn apply_to(&self, name: &str) -> Result<String, Failure> {
        let (eamon, imagery) =
            (self.members::<EamonCharacter>()?, self.members::<ImageryCharacter>()?);
        let found = (
            find_name(name, eamon.iter().map(|it| (it, &it.name))),
            find_name(name, imagery.iter().map(|it| (it, &it.name))),
        );
        let mistake = match found {
            (Some(member), None) => return self.task.apply(member),
            (None, Some(member)) => return self.task.apply(member),
            (Some(_), Some(_)) => {
                format!("both games have a {}; give --game eamon or --game imagery", quoted(name))
            }
            (None, None) => {
                let names =
                    eamon.iter().map(|it| &*it.name).chain(imagery.iter().map(|it| &*it.name));
                let guess =
                    closest(name, names).map(|it| format!(" (did you mean {}?)", quoted(it)));
                let (name, guess) = (quoted(name), guess.unwrap_or_default());
                format!(
                    "there is no character {name}{guess}; `grond character list` shows who is on file"
                )
            }
        };
        Err(Failure::Input(mistake))
    }
}

impl CharacterTask {
    fn apply<M: Member>(&self, member: &M) -> Result<String, Failure> {
        let (name, was) = (member.name(), member.stamp().0);
        let refuse = |why: &str| Err(Failure::Input(format!("{name} {why}")));
        let sheet = |member: &M| format!("{member}\nStanding: {}.", standing(member));
        match self {
            Self::Show { json: true, .. } => Ok(record(member).to_string()),
            Self::Edit { force: false, .. } if was == Standing::Away => refuse(
                "is on an adventure, which would bring nothing home after an edit; finish it first, or give --force",
            ),
            Self::Edit { changes, set, .. } => {
                let mut edited = member.clone();
                for (key, value) in changes.iter().chain(set) {
                    edited.change(key, value).map_err(|why| Failure::Input(why.to_string()))?;
                }
                let standing = if was == Standing::Away { Standing::Ready } else { was };
                Ok(sheet(&revise(Some(member), edited, standing)?))
            }
            Self::Resurrect { .. } => Ok(HallHost::<M>::new().resurrect(&Home::find(), name)?),
            _ => Ok(sheet(member)),
        }
    }
}

fn list(eamon: &[EamonCharacter], imagery: &[ImageryCharacter], json: bool) -> String {
    fn row<M: Member>(member: &M) -> (&str, String) {
        (member.name(), format!("{:7}  {:5}  {}", M::GAME, standing(member), member.summary()))
    }
    if json {
        return Value::from_iter(eamon.iter().map(record).chain(imagery.iter().map(record)))
            .to_string();
    }
    let rows: Vec<_> = eamon.iter().map(row).chain(imagery.iter().map(row)).collect();
    let Some(width) = rows.iter().map(|(name, _)| name.chars().count()).max() else {
        return "No character is on file.".into();
    };
    rows.iter().map(|(name, rest)| format!("{name:width$}  {rest}")).collect::<Vec<_>>().join("\n")
}

fn recruits(path: &Path) -> Result<Vec<Recruit>, Failure> {
    const PLAYERS: &str = "PLAYERS.DAT";
    if let Some(folder) = eamon_files::folder_of(path, PLAYERS) {
        return Ok(eamon_files::read_folder(folder)?.characters()?);
    }
    let (name, bytes) = (path.display().to_string(), read(path)?);
    if Disk::recognises(&bytes) || eamon_files::is_named_as_disk(path, &bytes) {
        return Ok(Disk::read(&name, &bytes)?.characters()?);
    }
    Ok(Folder::new(&name, [(PLAYERS.into(), bytes)]).characters()?)
}

fn import(path: &Path, names: &[String], force: bool) -> Result<String, Failure> {
    let mut recruits = recruits(path)?;
    let held = || recruits.iter().map(|it| &*it.character.name);
    if recruits.is_empty() {
        refuse!("`{}` holds no character", path.display());
    }
    if let Some(name) = names.iter().find(|name| !held().any(|held| same_name(held, name))) {
        let (name, held) = (quoted(name), listed(held(), "and"));
        refuse!("`{}` has no character {name}; it has {held}", path.display());
    }
    recruits.retain(|it| {
        names.is_empty() || names.iter().any(|name| same_name(&it.character.name, name))
    });
    let mut lines = Vec::new();
    for Recruit { character, changes, .. } in recruits {
        let (before, name) =
            (roster::<EamonCharacter>().find(&character.name)?, character.name.clone());
        if before.is_some() && !force {
            lines.push(format!(
                "Skipped {name}: someone of that name is on file already; --force replaces them."
            ));
            continue;
        }
        let (was, _) = character.stamp();
        let filed = revise(before.as_ref(), character, was)?;
        lines.push(format!("Imported {name} ({}): {}.", standing(&filed), filed.summary()));
        lines.extend(changes.iter().map(|change| format!("  Changed: {change}.")));
    }
    Ok(lines.join("\n"))
}
