//! The displays of fighting: blows, kills, companions and wounds.

use grond_core::frame::{Line, Page};
use grond_core::text::capitalised;

use super::Kills;
use super::sizing_up::wounds;
use crate::creature::Slave;
use crate::mind;
use crate::orders::companions;
use crate::prelude::*;
use crate::{combat, gear};

const WIDTH: usize = 78;

fn state(world: &Context, id: Id) -> String {
    format!(
        "{}: {}",
        capitalised(world.read::<Name>(id).map_or("", Name::as_str)),
        wounds(world, id)
    )
}

/// A page of lines or, with none, a remark.
fn listing(title: &str, lines: Vec<impl Into<Line>>, otherwise: &str) -> Page {
    if lines.is_empty() {
        return Page::new("").line(otherwise);
    }
    lines.into_iter().fold(Page::new(title), Page::line)
}

fn wounded(world: &World) -> Page {
    let world = &Context::of(world);
    let seen = seen_actors(world);
    listing("Wounds", seen.map(|id| state(world, id)).collect(), "You see nobody.")
}

fn company(world: &World) -> Page {
    let world = &Context::of(world);
    let line = |id| {
        let bond = if world.read::<Slave>(id).is_some() { ", enslaved" } else { "" };
        let task = if mind::mind(world, id).stays { ", staying" } else { "" };
        format!("{}{bond}{task}", state(world, id))
    };
    listing(
        "Companions",
        companions(world).into_iter().map(line).collect(),
        "You have no companion here.",
    )
}

fn kills(world: &World) -> Page {
    let world = &Context::of(world);
    let (tables, Kills(kills)) = (world.content(), world.resource());
    let mut rows: Vec<_> = kills.iter().map(|(id, count)| (&tables[*id], *count)).collect();
    rows.sort_by_key(|(species, _)| (std::cmp::Reverse(species.level), &species.name));
    let mut lines: Vec<String> = Vec::new();
    for (species, count) in rows {
        let name = if count == 1 { species.name.clone() } else { gear::plural(&species.name) };
        let entry = format!("{count} {name}");
        match lines.last_mut().filter(|_| world.resource::<Options>().compact_kill_list) {
            Some(line) if line.len() + 2 + entry.len() <= WIDTH => *line += &format!(", {entry}"),
            _ => lines.push(entry),
        }
    }
    let total: u64 = kills.values().copied().map(u64::from).sum();
    listing(&format!("Monsters killed: {total}"), lines, "You have killed nothing yet.")
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .page("weapons", "Your blows in melee.", |world| {
            listing("Weapons", combat::melee_lines(&Context::of(world)), "")
        })
        .page("missiles", "The missile that is ready.", |world| {
            listing("", combat::missile_lines(&Context::of(world)), "")
        })
        .page("kicking", "Your kick.", |world| {
            listing("", combat::kick_lines(&Context::of(world)), "")
        })
        .page("kills", "The monsters that you have killed.", kills)
        .page("companions", "Your companions on this level.", company)
        .page("wounds", "How hurt those in sight are.", wounded);
}
