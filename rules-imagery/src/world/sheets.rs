//! The sheets that the player can ask for: inventory, status and the list of commands.

use grond_adventure::triggers::Script;
use grond_core::prelude::*;
use grond_core::text::listed;
use serde::Serialize;

use super::commands;
use super::sight::is_lit;
use super::surroundings::Surroundings;
use super::things::{ItemState, gear_of, kind_of};
use super::towne::Visit;
use super::trip::{current_record, gold};
use crate::GearKind;
use crate::magic::{ImagerySpell, Power};

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Sheet {
    Inventory,
    Status,
    Commands,
}

/// The player asked for a sheet.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Shown {
    sheet: Sheet,
    /// The weapons and the armour on the sheet, if it is the inventory, for a bot to read.
    #[serde(skip)]
    pub(crate) arms: Option<Vec<ListedArms>>,
}

/// What the inventory says of a weapon or a suit of armour.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ListedArms {
    pub(crate) id: Id,
    pub(crate) kind: GearKind,
    pub(crate) is_broken: bool,
    /// Whether it is ready or worn.
    pub(crate) is_in_use: bool,
}

impl Shown {
    pub(super) const fn new(sheet: Sheet) -> Self {
        Self { sheet, arms: None }
    }

    pub(super) fn inventory(around: Surroundings) -> Self {
        let in_use = [around.readied(Id::PLAYER), around.armour(Id::PLAYER)];
        let listed = |id| {
            let state = around.get::<ItemState>(id)?;
            let (kind, is_in_use) = (kind_of(around, id, state), in_use.contains(&Some(id)));
            matches!(kind, GearKind::Weapon { .. } | GearKind::Armour { .. })
                .then_some(ListedArms { id, kind, is_broken: state.is_broken(), is_in_use })
        };
        let arms = around.belongings(Id::PLAYER).filter_map(listed).collect();
        Self { sheet: Sheet::Inventory, arms: Some(arms) }
    }
}

impl Event for Shown {
    const KIND: &'static str = "sheet";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let around = Surroundings::of(narrator.world());
        match self.sheet {
            Sheet::Inventory => Some(inventory(around)),
            Sheet::Status => status(around),
            Sheet::Commands => Some(commands(around)),
        }
    }
}

fn inventory(around: Surroundings) -> String {
    let line = |id| {
        let marks = [
            (around.readied(Id::PLAYER) == Some(id), ", ready"),
            (around.armour(Id::PLAYER) == Some(id), ", worn"),
            (is_lit(around, id), ", lit"),
        ];
        let marks: String = marks.into_iter().filter_map(|(is, mark)| is.then_some(mark)).collect();
        Some(format!("\n  {}{marks}", gear_of(around, id)?))
    };
    let lines: String = around.belongings(Id::PLAYER).filter_map(line).collect();
    format!(
        "You have {} gold{}{lines}",
        gold(around.world),
        if lines.is_empty() { "." } else { ", and:" }
    )
}

fn status(around: Surroundings) -> Option<String> {
    let on_file = around.world.resource::<Visit>().character.as_ref()?;
    if !around.has_set_out() {
        return Some(
            on_file
                .gear
                .iter()
                .fold(on_file.to_string(), |sheet, gear| format!("{sheet}\n  {gear}")),
        );
    }
    let mut lines = vec![current_record(around, on_file).to_string()];
    lines.extend(around.adventure().heading.goal.iter().map(|goal| format!("Your goal: {goal}")));
    let powers = listed(Power::in_force(around.world).map(|(adjective, _)| adjective), "and");
    lines.extend((!powers.is_empty()).then(|| format!("You are {powers}.")));
    Some(lines.join("\n"))
}

/// Lines 7200 to 7220.
fn commands(around: Surroundings) -> String {
    let mut verbs: Vec<String> = commands::verbs().map(str::to_owned).collect();
    let known =
        ImagerySpell::ALL.into_iter().filter(|spell| around.stat(Id::PLAYER, spell.ability()) > 0);
    verbs.extend(known.map(|spell| spell.key().to_string()));
    let added = Script::of(around.world).into_iter().flat_map(Script::verbs);
    verbs.extend(added.map(|verb| verb.name.to_string()));
    format!("Beside the ten directions, you can {}.", listed(verbs, "or"))
}
