//! The main screen. ADOM manual, "The Main Screen" and "The Display".

mod advice;
mod epitaph;
mod help;
mod lines;
mod notes;
#[cfg(test)]
mod tests;

use grond_core::frame::{Highlight, Preferences};
use grond_core::stats::Gauge;

#[cfg(any(feature = "files", test))]
pub(crate) use self::epitaph::{calling, fate, score};
use crate::character::Hunger;
use crate::options::Marking;
use crate::prelude::*;
use crate::world::dungeon;

/// After every other painter, the borrowed parts' too.
const LAST: i32 = 100;

fn glyph(tile: Tile) -> Glyph {
    match tile {
        Tile::Wall => Glyph::new('#', Colour::Grey),
        Tile::Door | Tile::ShutDoor => Glyph::new('+', Colour::Yellow),
        Tile::Tree => Glyph::new('T', Colour::Green),
        Tile::Water => Glyph::new('=', Colour::LightBlue),
        Tile::UpStairs | Tile::DownStairs => Glyph::new(tile.symbol(), Colour::White),
        _ => tile.into(),
    }
}

fn show_map(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let Some(class) = world.class().filter(|_| world.pos(Id::PLAYER).is_some()) else { return };
    if let Some(look) = &mut scene.player.glyph {
        let is_coloured = world.resource::<Options>().colored_pc;
        look.colour = if is_coloured { class.colour } else { Colour::White };
    }
    scene.show_level(world, glyph);
}

fn show_items(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    notes::count_heaps(world, &mut scene.items);
}

/// The ground has the names that `look` gives it.
fn name_ground(world: &Context, scene: &mut Scene) {
    if !world.resource::<Locale>().wilderness {
        let entry = |tile| (glyph(tile), dungeon::ground(world, world.here(), tile).into());
        scene.legend.extend([Tile::Floor, Tile::Wall, Tile::Water, Tile::Tree].map(entry));
    }
}

fn show_numbers(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let Some(stats) = world.character().and(world.read::<Stats>(Id::PLAYER)) else { return };
    let pools = [("hp", "HP", Pool::HEALTH), ("pp", "PP", Pool::POWER)].into_iter();
    scene.status.reserve(24);
    scene.status.extend(pools.filter_map(|(key, label, pool)| {
        Some(Field::pool(key, label, world.gauge(Id::PLAYER, pool)?))
    }));
    scene.status.extend([
        Field::number("depth", "Depth", world.resource::<Level>().depth()),
        Field::number("gold", "Gold", world.resource::<Purse>().0),
    ]);
    let attribute = |it: Attribute| Field::number(it.word(), it.short(), it.among(stats));
    scene.status.extend(Attribute::all().map(attribute));
    scene.status.extend([
        Field::number("speed", "Speed", stats.get(Stat::SPEED).max(1)),
        Field::number("satiation", "Satiation", world.resource::<Stomach>().0),
        Field::number("alignment", "Alignment", world.resource::<Alignment>().0),
    ]);
}

/// A borrowed part may have a number of the same name as one of ours, as Eamon's `speed` spell is.
fn part_namesakes(_: &World, Scene { status, .. }: &mut Scene) {
    for at in 1..status.len() {
        if status[..at].iter().any(|earlier| earlier.key == status[at].key) {
            status[at].key = format!("lent_{}", status[at].key).into();
        }
    }
}

/// ADOM manual, `Low_Hitpoint_Warning`: below a fifth of the maximum or 15, whichever is lower.
fn is_low(health: Gauge) -> bool {
    health.current < 15 && i64::from(health.current) * 5 < i64::from(health.max)
}

fn alarm(world: &Context, options: &Options) -> bool {
    let is_starving = || world.resource::<Stomach>().hunger() == Hunger::Starving;
    (options.low_hitpoint_warning && world.gauge(Id::PLAYER, Pool::HEALTH).is_some_and(is_low))
        || (options.starvation_warning && is_starving())
}

fn preferences(options: &Options, marking: Marking) -> Preferences {
    let mut wishes = Preferences::default();
    wishes.any_key_for_more = options.fast_more;
    wishes.echo_keys = options.display_key_code;
    wishes.plain_menus = !options.colored_menus;
    wishes.history_lines = Some(options.message_buffer_size.unsigned_abs());
    // The manual's "reverse" is the order in which they came.
    wishes.newest_first = !options.reverse_message_order;
    wishes.highlight = match marking {
        Marking::Cursor => Highlight::Cursor,
        Marking::Inverse => Highlight::Inverse,
        Marking::Nothing => Highlight::None,
    };
    wishes
}

fn annotate(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let options = world.resource::<Options>();
    scene.preferences = preferences(options, *world.resource());
    if world.character().is_some() {
        scene.alarm = alarm(world, options);
        scene.lines = lines::status(world, scene);
        scene.epitaph = epitaph::lines(world, scene);
        name_ground(world, scene);
        notes::annotate(world, scene);
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.resource::<Marking>().draw(-1, show_numbers).draw(0, show_map);
    if ["combat", "magic", "progression"]
        .iter()
        .any(|part| rules.recipe().setting(part) != Some(crate::NAME))
    {
        rules.draw(LAST, part_namesakes);
    }
    rules.draw(LAST, show_items).annotate(LAST, annotate).answers(epitaph::particulars);
    advice::install(rules);
    help::install(rules);
}
