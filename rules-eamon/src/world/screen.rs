//! The scene, the character sheet and the help.

use grond_core::frame::Figure;
use grond_core::items::load;

use super::homecoming::current_record;
use crate::world::prelude::*;

fn draw(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let Some(character) = world.character() else { return };
    let is_out = world.has::<Stats>(Id::PLAYER);
    let stat = |stat, on_file| if is_out { world.stat(Id::PLAYER, stat) } else { on_file };
    let (points, hardiness) =
        if is_out { world.health(Id::PLAYER) } else { (character.hardiness, character.hardiness) };
    let mut health = Field::number("health", "Health", points.max(0));
    health.max = Some(hardiness.into());
    scene.status.extend([
        health,
        Field::number("hardiness", "Hardiness", hardiness),
        Field::number("agility", "Agility", stat(Stat::AGILITY, character.agility)),
        Field::number("charisma", "Charisma", stat(Stat::CHARISMA, character.charisma)),
        Field::number("gold", "Gold", character.gold),
    ]);
    scene.show_room(world);
    scene.actors.iter_mut().for_each(|actor| actor.count = world.members(actor.id));
}

fn annotate(world: &World, scene: &mut Scene) {
    if scene.room.is_none() {
        return;
    }
    let world = &Context::of(world);
    let weapon = world.readied(Id::PLAYER);
    scene.inventory.iter_mut().for_each(|item| item.marks.ready = Some(item.id) == weapon);
    let inside = within_reach(world).into_iter().filter(|(_, reach)| *reach == Proximity::Inside);
    scene.contents.extend(inside.map(|(id, _)| Figure::of(world, id)));
}

/// The player asked for their character sheet.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct StatusShown {
    /// What the sheet says, for a bot to read.
    #[serde(skip)]
    pub(crate) record: Option<Box<Character>>,
}

impl StatusShown {
    pub(super) fn new(world: &Context) -> Self {
        let on_file = world.character();
        let record = on_file.map(|it| match world.has::<Stats>(Id::PLAYER) {
            true => current_record(world, it),
            false => it.clone(),
        });
        Self { record: record.map(Box::new) }
    }
}

impl Event for StatusShown {
    const KIND: &'static str = "status";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let world = &Context::of(narrator.world());
        let on_file = world.character()?;
        if !world.has::<Stats>(Id::PLAYER) {
            return Some(on_file.to_string());
        }
        let (points, hardiness) = world.health(Id::PLAYER);
        let goal = world.adventure().goal.iter().map(|goal| format!("\nYour goal: {goal}"));
        let (goal, record) = (goal.collect::<String>(), current_record(world, on_file));
        let (carried, most) = (load(world, Id::PLAYER), 10 * i64::from(hardiness));
        Some(format!(
            "{record}\nHealth {points} of {hardiness}. You carry {carried} gronds, of {most}.{goal}"
        ))
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<StatusShown>();
    rules
        .draw(-1, draw)
        .annotate(0, annotate)
        .about("Set out from the Main Hall, explore, fight, and come home with the loot. Eamon is by Donald Brown; these are the rules of Frank Black's Eamon Deluxe.")
        .about("Type what you want to do: `north`, `get lamp`, `put ring in bag`, `attack rat`. The first letters of a verb or a name will do.")
        .about("Not everything is listed. Examine what the descriptions mention.");
}
