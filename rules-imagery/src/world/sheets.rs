//! The sheets that the player can ask for: inventory, status and the list of commands.

use super::commands;
use super::things::{gear_of, kind_of};
use super::trip::current_record;
use crate::world::prelude::*;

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

    pub(super) fn inventory(world: &Context) -> Self {
        let in_use = [world.readied(Id::PLAYER), world.armour(Id::PLAYER)];
        let listed = |id| {
            let state = world.read::<ItemState>(id)?;
            let (kind, is_in_use) = (kind_of(world, id, state), in_use.contains(&Some(id)));
            matches!(kind, GearKind::Weapon { .. } | GearKind::Armour { .. })
                .then_some(ListedArms { id, kind, is_broken: state.is_broken(), is_in_use })
        };
        let arms = world.belongings(Id::PLAYER).filter_map(listed).collect();
        Self { sheet: Sheet::Inventory, arms: Some(arms) }
    }
}

impl Event for Shown {
    const KIND: &'static str = "sheet";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let world = &Context::of(narrator.world());
        match self.sheet {
            Sheet::Inventory => Some(inventory(world)),
            Sheet::Status => status(world),
            Sheet::Commands => Some(commands(world)),
        }
    }
}

fn inventory(world: &Context) -> String {
    let line = |id| {
        let marks = [
            (world.readied(Id::PLAYER) == Some(id), ", ready"),
            (world.armour(Id::PLAYER) == Some(id), ", worn"),
            (world.is_lit(id), ", lit"),
        ];
        let marks: String = marks.into_iter().filter_map(|(is, mark)| is.then_some(mark)).collect();
        Some(format!("\n  {}{marks}", gear_of(world, id)?))
    };
    let lines: String = world.belongings(Id::PLAYER).filter_map(line).collect();
    let more = if lines.is_empty() { "." } else { ", and:" };
    format!("You have {} gold{more}{lines}", world.gold())
}

fn status(world: &Context) -> Option<String> {
    let on_file = world.character()?;
    if !world.has_set_out() {
        let gear: String = on_file.gear.iter().map(|gear| format!("\n  {gear}")).collect();
        return Some(format!("{on_file}{gear}"));
    }
    let mut lines = vec![current_record(world, on_file).to_string()];
    lines.extend(world.adventure().heading.goal.iter().map(|goal| format!("Your goal: {goal}")));
    let powers = listed(Power::in_force(world).map(|(adjective, _)| adjective), "and");
    lines.extend((!powers.is_empty()).then(|| format!("You are {powers}.")));
    Some(lines.join("\n"))
}

/// Lines 7200 to 7220.
fn commands(world: &Context) -> String {
    let mut verbs: Vec<String> = commands::verbs().map(str::to_owned).collect();
    let known =
        ImagerySpell::ALL.into_iter().filter(|spell| world.stat(Id::PLAYER, spell.ability()) > 0);
    verbs.extend(known.map(|spell| spell.key().to_string()));
    let added = Script::of(world).into_iter().flat_map(Script::verbs);
    verbs.extend(added.map(|verb| verb.name.to_string()));
    format!("Beside the ten directions, you can {}.", listed(verbs, "or"))
}
