//! What is underfoot or in sight, and handling it.

use grond_core::dungeon::{MapMemory, Sight};
use grond_core::notice::Told;

use super::moving::{Stepped, Tread};
use crate::gear;
use crate::ground::{Handle, fixture_at};
use crate::mind;
use crate::prelude::*;

/// The player looks at a tile. It takes no time.
struct Survey(Pos);

intents!(Survey);

fn mention_stairs(InMut(step): InMut<Stepped>, world: &mut Context) {
    let sentence = match step.tile {
        Tile::UpStairs => "A staircase leads up from here.",
        Tile::DownStairs => "A staircase leads down from here.",
        _ => return,
    };
    if step.from.is_none_or(|from| from.distance(step.to) != 1) {
        return;
    }
    world.log(Notice::new("underfoot", sentence));
}

/// Those that catch the player speak for themselves.
fn mention_fixture(InMut(tread): InMut<Tread>, mut events: ResMut<Events>) {
    use Fixture::{Hole, Trap, Web};
    if tread.actor == Id::PLAYER && !matches!(tread.fixture, Hole | Trap | Web) {
        events.log(Notice::new("underfoot", "You stand at {a}.").of(tread.id));
    }
}

pub(crate) fn ground(world: &Context, pos: Pos, tile: Tile) -> &'static str {
    let locale = world.resource::<Locale>();
    match (tile, locale.terrain) {
        _ if locale.wilderness => {
            world.content().land().terrain(pos).map_or("the wilderness", crate::words::Word::word)
        }
        (Tile::Wall, _) => "rock",
        (Tile::Water, _) => "deep water",
        (Tile::Tree, _) => "a tree",
        (Tile::UpStairs, _) => "a staircase up",
        (Tile::DownStairs, _) => "a staircase down",
        (Tile::ShutDoor | Tile::Door, _) => "a shut door",
        (Tile::OpenDoor, _) => "an open door",
        (_, Some(_)) => "open ground",
        (_, None) => "the floor",
    }
}

/// All that the player knows of a tile.
fn describe(world: &Context, pos: Pos) -> String {
    let sight = world.resource::<Sight>();
    let is_here = pos == world.here();
    if !is_here && !sight.sees(pos) {
        return match world.resource::<MapMemory>().recall(pos) {
            Some(tile) => format!("You remember {} there.", ground(world, pos, tile)),
            None => "You do not know what is there.".to_owned(),
        };
    }
    let seen = world.space().things_at(pos).filter(|id| *id != Id::PLAYER && sight.shows(*id));
    let mut names: Vec<_> = seen
        .filter_map(|id| match gear::piece(world, id) {
            Some(piece) => Some(gear::label(world, piece)),
            None if mind::passes_for_item(world, id) => Some(world.name(id).to_owned()),
            None => Some(world.read::<Name>(id)?.definite()),
        })
        .collect();
    if fixture_at(world, pos).is_none_or(|(id, _)| !sight.shows(id)) {
        names.push(ground(world, pos, world.tile(pos)).to_owned());
    }
    let place = if is_here { "Here" } else { "There" };
    let mut text = format!("{place} you see: {}.", names.join("; "));
    let is_item = |id: &Id| world.read::<Item>(*id).is_some();
    let top = world.space().things_at(pos).filter(|id| sight.shows(*id)).filter(is_item).last();
    if let Some(description) = top.and_then(|item| gear::description(world, item)) {
        text = format!("{text} {description}");
    }
    if let Some(actor) = seen_actor_at(world, pos) {
        text = format!("{text} {}", crate::world::monsters::size_up(world, actor));
    }
    text
}

fn check_look(words: &mut Words) -> Result<Survey, Halt> {
    let here = words.world.here();
    match words.peek().map(str::parse::<Direction>) {
        None => Ok(Survey(here)),
        Some(Ok(_)) => Ok(Survey(here.step(words.direction("Look which way?")?))),
        Some(Err(_)) => words.tile("Look at what?").map(Survey),
    }
}

fn survey(InMut(&mut Survey(pos)): InMut<Survey>, world: &mut Context) {
    world.charge(0);
    world.log(Told::new(describe(world, pos)));
}

fn check_handle(world: &World, _: &Action) -> Result<Handle, Refusal> {
    let world = &Context::of(world);
    let fixture =
        fixture_at(world, world.here()).filter(|(id, _)| world.read::<Look>(*id).is_some());
    let (id, fixture) =
        fixture.ok_or(Refusal::new("There is nothing here to handle. Stand on it first."))?;
    Ok(Handle(id, fixture))
}

fn handle(InMut(&mut Handle(id, _)): InMut<Handle>, mut events: ResMut<Events>) {
    events.log(Notice::new("handle", "You handle {a}, and nothing comes of it.").of(id));
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Handle what you stand at: a pool, a grave, a hive or a hole, say.";
    rules
        .verb(Verb::new("handle", check_handle).help(help))
        .command("look", "[TARGET]", "Say what is at your feet, or on another tile.", check_look)
        .after(mention_stairs)
        .handler(Phase::After, -2, mention_fixture)
        .resolve(survey)
        .resolve(handle);
}
