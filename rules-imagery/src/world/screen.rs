//! The scene and the help.

use crate::progression::{fields, level};
use crate::world::prelude::*;

fn draw(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let Some(character) = world.character() else { return };
    let is_out = world.has_set_out();
    let (damage, hp) = if is_out { world.wounds(Id::PLAYER) } else { (0, character.hp) };
    let mut health = Field::number("hp", "HP", hp.saturating_sub(damage).max(0));
    health.max = Some(hp.into());
    scene.status.push(health);
    let attributes = [
        ("strength", "Strength", Stat::STRENGTH, character.strength),
        ("dexterity", "Dexterity", Stat::AGILITY, character.dexterity),
        ("charisma", "Charisma", Stat::CHARISMA, character.charisma),
    ];
    for (key, label, stat, on_file) in attributes {
        let value = if is_out { world.stat(Id::PLAYER, stat) } else { on_file };
        scene.status.push(Field::number(key, label, value));
    }
    scene.status.push(Field::number("gold", "Gold", character.gold));
    if is_out {
        scene.show_room(world);
        let weapon = world.readied(Id::PLAYER);
        scene.inventory.iter_mut().for_each(|item| item.marks.ready = Some(item.id) == weapon);
    } else {
        // On the adventure, these are the progression plug-in's to show.
        scene.status.extend(fields(character.xp, level(character.xp)));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .draw(-1, draw)
        .about("Outfit a character in the Towne, set out, and come home with treasure. Imagery! is from Dr. Evil Laboratories: its Adventure Designer is by Roy C. Riggs, and the manual by Kent Sullivan.")
        .about("Type what you want to do: `north`, `get lamp`, `attack orc`, `give $250 to troll`. The first letters of a verb or a name will do.")
        .about("A monster makes up its mind on your second turn with it. Until then, and if it is mad at you, it lets you leave only the way you came. `search` may find a secret exit.");
}
