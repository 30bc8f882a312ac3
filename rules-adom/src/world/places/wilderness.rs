//! The map of the whole land, where a step takes hours. The numbers are ours.

use grond_core::dungeon::{Feed, MapMemory, OwnTiles, TileKind};
use grond_core::notice::Told;

use super::encounters::Roam;
use crate::calendar::{TURNS_PER_HOUR, Travelled};
use crate::content::Terrain;
use crate::content::hours;
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear, Stow};
use crate::ground::Stride;
use crate::harm::Hurt;
use crate::prelude::*;
use crate::skills;

const DICE: Key = Key::new("adom.wilderness");
/// The turns of food that an hour on the road uses.
const FOOD_PER_HOUR: i32 = 15;
const FORAGING_HOURS: i32 = 3;

/// The player looks for food.
struct Forage;

intents!(Forage);

/// What the land adds to a check of Survival.
const fn plenty(terrain: Terrain) -> i32 {
    match terrain {
        Terrain::Forest => 30,
        Terrain::Plains | Terrain::Water => 15,
        Terrain::Road | Terrain::Hills | Terrain::Swamp => 0,
        Terrain::Mountains => -20,
    }
}

/// ADOM manual, "The Display".
pub(crate) const fn glyph(terrain: Terrain) -> Glyph {
    let (symbol, colour) = match terrain {
        Terrain::Plains => ('"', Colour::LightGreen),
        Terrain::Road => ('.', Colour::Yellow),
        Terrain::Forest => ('&', Colour::Green),
        Terrain::Hills => ('~', Colour::Yellow),
        Terrain::Swamp => ('"', Colour::Cyan),
        Terrain::Mountains => ('^', Colour::Grey),
        Terrain::Water => ('=', Colour::LightBlue),
    };
    Glyph::new(symbol, colour)
}

/// The wilds keep pace with the player, at half their level.
pub(super) fn danger(world: &Context) -> i32 {
    1 + world.level(Id::PLAYER) / 2
}

/// All of it can be entered.
pub(super) fn tiles(world: &Context) -> Grid<Tile> {
    let (land, own) = (world.content().land(), world.resource::<OwnTiles>());
    Grid::from_fn(land.map.0.width(), land.map.0.height(), |pos| {
        land.terrain(pos).and_then(|it| own.named(it.word())).unwrap_or(Tile::Floor)
    })
}

/// In saves of rules before version 3, the wilderness is all floor.
pub(super) fn upgrade_tiles(world: &mut Context) {
    if world.resource::<Locale>().wilderness && world.tile(Pos::new(0, 0)) == Tile::Floor {
        for (pos, &tile) in tiles(world).iter() {
            world.set_tile(pos, tile);
            if world.resource::<MapMemory>().recall(pos).is_some() {
                world.resource_mut::<MapMemory>().learn(pos, tile);
            }
        }
    }
}

/// Puts each site on the new map, as a thing with its name.
pub(super) fn mark_sites(world: &mut Context) {
    for site in &world.content().clone().sites {
        let look = match site.town {
            true => Look::new("town", Glyph::new('o', Colour::White)),
            false => Look::new("entrance", Glyph::new('*', Colour::LightRed)),
        };
        world.make(site.pos(), (Name::proper(&site.name), look));
    }
}

/// Lets hours go by, in which the player eats. Their body mends by the clock.
fn pass(world: &mut Context, hours: i32) {
    world.resource_mut::<Travelled>().0 += hours as u64 * TURNS_PER_HOUR;
    let food = scaled(hours * FOOD_PER_HOUR, world.bonus(Bonus::Appetite));
    world.raise(Feed(-scaled(food, -world.bonus(Bonus::Wilderness))));
    world.raise(Refresh::default());
}

/// The try would be sure to fail, and to hurt.
fn forbid_swimming(world: &World, action: &Action) -> Result<(), Refusal> {
    if !matches!(action.verb(), "move" | "walk") || !world.resource::<Locale>().wilderness {
        return Ok(());
    }
    let world = &Context::of(world);
    let is_into_water =
        |way| world.content().land().terrain(world.here().step(way)) == Some(Terrain::Water);
    let is_hopeless =
        skills::score(world, Skill::Swimming) == 0 && action.direction().is_ok_and(is_into_water);
    if is_hopeless { Err(Refusal::new(skills::unlearnt(world, Skill::Swimming))) } else { Ok(()) }
}

/// Mountains must be climbed, and water swum.
fn attempt(InMut(&mut Stride(way)): InMut<Stride>, world: &mut Context) {
    if !world.resource::<Locale>().wilderness {
        return;
    }
    let (skill, sentence, cause) = match world.content().land().terrain(world.here().step(way)) {
        Some(Terrain::Mountains) => (Skill::Climbing, "You find no way up, and slip.", "a fall"),
        Some(Terrain::Water) => (Skill::Swimming, "The current throws you back.", "drowning"),
        _ => return,
    };
    if !skills::check(world, skill, world.bonus(Bonus::Wilderness)) {
        world.say("turn_back", sentence);
        pass(world, 1);
        let harm = world.dice(DICE).die(6);
        world.raise(Hurt::because(Id::PLAYER, harm, Element::Magic, cause));
        world.cancel();
    }
}

/// A step of the player's on the wilderness map.
struct Cross(Pos);

intents!(Cross);

fn watch(InMut(step): InMut<Move>, world: &mut Context) {
    let (Some(from), Some(to)) = (step.from.pos(), step.to.pos()) else { return };
    // Arriving from another map is a move too, but seldom a step.
    if step.thing == Id::PLAYER
        && from.distance(to) == 1
        && world.resource::<Locale>().terrain.is_some()
    {
        world.raise(Cross(to));
    }
}

fn cross(InMut(&mut Cross(to)): InMut<Cross>, world: &mut Context) {
    if !world.resource::<Locale>().wilderness {
        if super::levels::is_edge(to) {
            world.raise(super::travel::Go { to: super::Whither::Wilderness, by_stairs: true });
        }
        return;
    }
    let Some(terrain) = world.content().land().terrain(to) else { return };
    world.resource_mut::<Locale>().terrain = Some(terrain);
    let knows_the_woods = terrain == Terrain::Forest && skills::check(world, Skill::Woodcraft, 20);
    pass(world, if knows_the_woods { hours(Terrain::Plains) } else { hours(terrain) });
    match world.content().site_at(to) {
        Some(site) => {
            world.log(Told::new(format!("{}. Press > to enter.", world.content()[site].name)));
        }
        None => world.raise(Roam(terrain)),
    }
}

fn check_forage(words: &mut Words) -> Result<Forage, Halt> {
    match words.world.resource::<Locale>().wilderness {
        true => Ok(Forage),
        false => Err("You can gather food only while you travel the wilderness.".into()),
    }
}

fn forage(_: InMut<Forage>, world: &mut Context) {
    let terrain = world.resource::<Locale>().terrain.unwrap_or(Terrain::Plains);
    pass(world, FORAGING_HOURS);
    let modifier = plenty(terrain) + world.bonus(Bonus::Wilderness);
    match skills::margin(world, Skill::Survival, modifier) {
        Some(margin @ 0..) => {
            let gear = Gear::plain(world.content(), world.content().serving(Purpose::Forage));
            let food = gear::conjure(world, gear.times(1 + margin / 25), Place::Nowhere);
            world.log(Notice::new("forage", "After some hours you have gathered {b}.").and(food));
            world.raise(Stow(food));
        }
        _ => world.say("forage_in_vain", "You search for hours, and find nothing to eat."),
    }
    world.raise(Roam(terrain));
}

pub(super) fn install(rules: &mut Rules) {
    let kind = |terrain: Terrain| {
        let is_hazard = matches!(terrain, Terrain::Mountains | Terrain::Water);
        TileKind::ground(terrain.word(), glyph(terrain), hours(terrain) as u16, is_hazard)
    };
    rules.tiles(Terrain::all().map(kind).collect()).upgrade_saves(upgrade_tiles);
    rules.guard(forbid_swimming).before(attempt).after(watch).resolve(cross);
    rules.means(Means::Skill(Skill::Survival), check_forage).resolve(forage);
}
