//! What the player sees: the manual's screen, and the help.

use grond_core::ending::Ending;
use grond_core::frame::Line;
use grond_core::prelude::*;

use super::creature::ASPECTS;
use super::dungeon::Quest;
use super::loot::Purse;
use super::species::{Species, Target};

/// The floor is blank, as in the manual's sample screen.
const fn legend(tile: Tile) -> Glyph {
    match tile {
        Tile::Floor => Glyph::new(' ', Colour::Plain),
        Tile::UpStairs | Tile::DownStairs => Glyph::new(tile.symbol(), Colour::LightCyan),
        _ => Glyph::new(tile.symbol(), Colour::Grey),
    }
}

fn draw_stats(world: &World, scene: &mut Scene) {
    let Some(pools) = world.read::<Pools>(Id::PLAYER) else { return };
    for aspect in &ASPECTS {
        scene.status.extend(
            pools.get(aspect.pool).map(|gauge| Field::pool(aspect.key, aspect.label, gauge)),
        );
    }
}

fn draw_dungeon(world: &World, scene: &mut Scene) {
    if scene.player.pos.is_none() {
        return;
    }
    scene.status.push(Field::number("depth", "Dungeon", world.resource::<Level>().depth()));
    scene.status.push(Field::number("gold", "Gold", world.resource::<Purse>().0));
    if world.resource::<Quest>().warlock_slain {
        scene.status.push(Field::number("warlocks_slain", "Warlocks slain", 1));
    }
    scene.show_level(world, legend);
}

/// The manual has no score, so the ending tells how far the player came.
fn write_epitaph(world: &World, scene: &mut Scene) {
    let ending = world.resource::<Ending>();
    let (deed, colour) = match (ending.outcome(), ending.cause()) {
        (None, _) => return,
        (Some(Outcome::Won), _) => ("Slew the Tandy Warlock".to_owned(), Colour::LightGreen),
        (Some(Outcome::Left), _) => ("Left the Warlock alive".to_owned(), Colour::LightYellow),
        (Some(Outcome::Died), None) => ("Died".to_owned(), Colour::LightRed),
        (Some(Outcome::Died), Some(cause)) => {
            (format!("Cause of death: {cause}"), Colour::LightRed)
        }
    };
    // These go by the scene, since the progression may be another game's.
    let figure = |key, label| scene.field(key).map(|field| format!("{label}: {}", field.value));
    let figures = [
        figure("level", "Level"),
        figure("xp", "Experience"),
        Some(format!("Deepest level: {}", world.resource::<Quest>().deepest())),
        figure("gold", "Gold"),
        Some(format!("Turns: {}", world.resource::<Turns>().turn())),
    ];
    let heading =
        [Line::new().add(&*scene.player.name, Colour::White), Line::new().add(deed, colour)];
    scene.epitaph =
        heading.into_iter().chain(figures.into_iter().flatten().map(Line::from)).collect();
}

pub(super) fn install(rules: &mut Rules) {
    // The progression plug-in's numbers come between these two.
    rules.draw(-1, draw_stats).draw(1, draw_dungeon).annotate(100, write_epitaph);
    rules
        .about("Go down to level 26, kill the Tandy Warlock, and climb out again. The original game is by Willard Goosey.")
        .about("You die if Body, Mind or Soul falls below 0. Each regains a point every round.")
        .about("Climbing the stairs from level 1 ends the game.")
        .about("@ is you, # a wall, < and > are stairs, $ is gold, and ! is a potato, for better or worse. Letters are monsters:");
    for species in Species::all().iter().chain([Species::warlock()]) {
        let attack = match species.attack() {
            Target::Body => "",
            Target::Mind => " Attacks the Mind.",
            Target::Soul => " Attacks the Soul.",
            Target::Any => " Attacks all three.",
        };
        rules.about(&format!(
            "{} {}: {}{attack}",
            species.letter(),
            species.name(),
            species.note()
        ));
    }
}
