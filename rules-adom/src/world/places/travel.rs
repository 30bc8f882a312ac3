//! Leaving one map for another, with any companions.

use std::collections::BTreeMap;

use grond_core::dungeon::{
    Enter, Furnish, LevelEntered, Levels, Travel, bring_followers, gather_followers,
};
use grond_core::notice::Told;
use grond_core::things::Things;

use super::populating::People;
use super::{levels, wilderness};
use crate::calendar::Travelled;
use crate::content::{MAP, RowId, SiteId, TOWN_GATE, Terrain};
use crate::ground::{Transport, level_dice};
use crate::mind::{Post, is_unaware, mind};
use crate::prelude::*;
use crate::world::dungeon::Held;
use crate::world::monsters::catch_up;
use crate::world::shops::is_in_shop;

const DICE: Key = Key::new("adom.travel");
/// Companions this near come along.
const FOLLOWING: i32 = 4;
const WILDERNESS_KEY: u32 = 0;
/// The keys of squares of open country begin here, past those of any site.
const COUNTRY_KEYS: u32 = 1 << 24;

/// One of the maps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Whither {
    #[default]
    Wilderness,
    /// The player's square of the wilderness, seen close. It does not last.
    Country,
    /// A site's level at a depth.
    Site(SiteId, i32),
}

/// Where the player is, and has been.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Journey {
    pub(crate) place: Whither,
    /// Their square of the wilderness, while they are on another map.
    square: Pos,
    /// How often they have entered open country.
    outings: u32,
}

/// When the player left each level of a site, by its key.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Departures(BTreeMap<u32, u64>);

/// Puts a new character on their first map.
pub(crate) struct SetOut;

/// The player goes to another map.
pub(super) struct Go {
    pub(super) to: Whither,
    /// Whether they come by the stairs, and not through the ceiling.
    pub(super) by_stairs: bool,
}

/// What follows on arriving, once the map is complete.
struct Settle {
    is_new: bool,
}

/// What `up` and `down` come to.
enum Climb {
    To(Whither),
    Home,
}

/// The `start` setting.
#[derive(Resource)]
struct StartsBelow(bool);

intents!(SetOut, Go, Settle, Climb);
saved!(Journey = "journey", Departures = "departures");

/// Such as `Deeps of Drakalor`, or `forest`.
pub(crate) fn place_name<'a>(world: &'a Context) -> &'a str {
    use crate::words::Word;
    match (world.resource::<Journey>().place, world.resource::<Locale>().terrain) {
        (Whither::Site(site, _), _) => &world.content()[site].name,
        (_, terrain) => terrain.map_or("", Terrain::word),
    }
}

fn locale(world: &Context, place: Whither) -> Locale {
    let (tables, journey) = (world.content(), world.resource::<Journey>());
    let terrain = tables.land().terrain(journey.square);
    let danger = wilderness::danger(world);
    let outdoors = Locale { key: WILDERNESS_KEY, danger, terrain, ..Locale::default() };
    match place {
        Whither::Wilderness => Locale { wilderness: true, warded: true, ..outdoors },
        Whither::Country => Locale { key: COUNTRY_KEYS.wrapping_add(journey.outings), ..outdoors },
        Whither::Site(id, depth) => {
            let site = &tables[id];
            let beyond = site.corrupts_from.map_or(0, |from| depth + 1 - i32::from(from));
            Locale {
                key: (id.index() as u32 + 1) << 8 | depth as u32,
                danger: if site.town { 0 } else { i32::from(site.danger) + depth - 1 },
                terrain: terrain.filter(|_| site.town),
                warded: tables.special(id, depth).is_some_and(|special| special.warded),
                corruption: beyond.max(0),
                ..Locale::default()
            }
        }
    }
}

fn ground(world: &Context, place: Whither) -> Result<Grid<Tile>> {
    let (tables, dice) = (world.content(), &mut level_dice(world, "adom.level"));
    Ok(match place {
        Whither::Wilderness => wilderness::tiles(world),
        Whither::Country => {
            levels::country(world.resource::<Locale>().terrain.unwrap_or(Terrain::Plains), dice)
        }
        Whither::Site(id, depth) => {
            let special = tables.special(id, depth);
            match special.and_then(|special| Some((special, special.map.as_ref()?))) {
                Some((special, drawing)) => levels::drawn(&tables[id], special, drawing),
                None => levels::generated(&tables[id], special, depth, dice)?,
            }
        }
    })
}

/// Where on `tiles` the player arrives. `fall` picks among the floor for one who takes no stairs.
fn arrival(world: &Context, from: Whither, go: &Go, tiles: &Grid<Tile>, fall: u32) -> Option<Pos> {
    let all = |wanted| tiles.iter().filter(move |(_, tile)| **tile == wanted).map(|(pos, _)| pos);
    match (from, go.to) {
        (_, Whither::Wilderness) => Some(world.resource::<Journey>().square),
        (_, Whither::Country) => Some(Pos::new(MAP.0 / 2, MAP.1 / 2)),
        (_, Whither::Site(site, 0)) => {
            let drawing = world.content().special(site, 0)?.map.as_ref()?;
            levels::centred(drawing).find(|(_, symbol)| *symbol == TOWN_GATE).map(|(pos, _)| pos)
        }
        _ if !go.by_stairs => {
            let floor = all(Tile::Floor).count().max(1);
            all(Tile::Floor).nth(fall as usize % floor).or_else(|| all(Tile::UpStairs).next())
        }
        (Whither::Site(_, old), Whither::Site(_, new)) if new < old => all(Tile::DownStairs).next(),
        _ => all(Tile::UpStairs).next(),
    }
}

/// Whether a monster leaves its map with the player. Open country does not last, so no companion
/// stays there. An enemy at the player's heels comes from one level of a dungeon to the next, unless
/// it has a name or a post, and so a part to play where it is.
fn follows(world: &Context, id: Id, from: Whither, to: Whither) -> bool {
    let (Some(pos), Some(species)) = (world.pos(id), world.species(id)) else { return false };
    let distance = pos.distance(world.here());
    let suffers = |any: &[Condition]| any.iter().any(|it| world.suffers(id, *it));
    let is_stuck = [Habit::Rooted, Habit::Aquatic].iter().any(|it| species.habits.has(*it))
        || world.read::<Held>(id).is_some()
        || suffers(&[Condition::Asleep, Condition::Paralysed]);
    match (world.attitude(id), from, to) {
        (Some(Attitude::Friendly), ..) => {
            from == Whither::Country
                || (distance <= FOLLOWING && !is_stuck && !mind(world, id).stays)
        }
        (Some(Attitude::Hostile), Whither::Site(..), Whither::Site(..)) => {
            let is_bound = is_stuck
                || species.unique
                || world.read::<Post>(id).is_some()
                || suffers(&[Condition::Afraid, Condition::Confused, Condition::Stunned]);
            distance <= 1 && !is_bound && !is_unaware(world, id)
        }
        _ => false,
    }
}

/// The turns since the game began, with those of travel.
fn now(world: &Context) -> u64 {
    world.turn().saturating_add(world.resource::<Travelled>().0)
}

fn go(InMut(go): InMut<Go>, world: &mut Context) -> Result {
    let (here, from) = (world.pos(Id::PLAYER), world.resource::<Journey>().place);
    if go.by_stairs {
        gather_followers(world, i32::MAX, |world, id| follows(world, id, from, go.to));
    }
    if let Whither::Site(..) = from {
        let (key, now) = (world.resource::<Locale>().key, now(world));
        world.resource_mut::<Departures>().0.insert(key, now);
    }
    let mut journey = world.resource_mut::<Journey>();
    journey.square = here.filter(|_| from == Whither::Wilderness).unwrap_or(journey.square);
    journey.outings = journey.outings.wrapping_add(u32::from(go.to == Whither::Country));
    journey.place = go.to;
    let locale = locale(world, go.to);
    let key = locale.key;
    *world.resource_mut() = locale;
    let fall = if go.by_stairs { 0 } else { world.dice(DICE).below(u32::MAX) };
    let find = |tiles| arrival(world, from, go, tiles, fall).ok_or("the level has no way in");
    let depth = if let Whither::Site(_, depth) = go.to { depth } else { 0 };
    let (enter, is_new) = match world.resource::<Levels>().tiles(key) {
        Some(tiles) => (Enter::again(key).at(find(tiles)?), false),
        None => {
            let tiles = ground(world, go.to)?;
            let at = find(&tiles)?;
            let enter = Enter::new(depth, tiles).at(at);
            (if go.to == Whither::Country { enter } else { enter.kept_as(key) }, true)
        }
    };
    // How far they see depends on where they are.
    world.raise(Refresh::default());
    world.raise(enter);
    if let (Whither::Site(site, depth), true) = (go.to, is_new) {
        if world.content().special(site, depth).is_none_or(|special| special.map.is_none()) {
            world.raise(Furnish);
        }
        world.raise(People { site, depth });
    }
    world.raise(Settle { is_new });
    Ok(())
}

fn settle(InMut(&mut Settle { is_new }): InMut<Settle>, world: &mut Context) {
    let place = world.resource::<Journey>().place;
    if let Whither::Site(site, depth) = place {
        let is_told = is_new || world.resource::<Options>().verbose_level_messages;
        if let Some(special) = world.content().special(site, depth).filter(|_| is_told) {
            world.log(Told::new(special.message.clone()));
        }
    }
    if place == Whither::Wilderness {
        if is_new {
            wilderness::mark_sites(world);
        }
        return wilderness::upgrade_tiles(world);
    }
    let key = world.resource::<Locale>().key;
    if let Some(left) = world.resource_mut::<Departures>().0.remove(&key) {
        catch_up(world, now(world).saturating_sub(left));
    }
    bring_followers::<Monster>(world);
}

fn set_out(_: InMut<SetOut>, world: &mut Context) {
    let content = world.content().clone();
    let main = content.main_dungeon();
    let (to, square) = match world.resource::<StartsBelow>().0 {
        true => (Whither::Site(main, 1), content[main].pos()),
        false => (Whither::Wilderness, content.land().pass()),
    };
    world.resource_mut::<Journey>().square = square;
    world.raise(Go { to, by_stairs: true });
    if to == Whither::Wilderness {
        world.log(Told::new(content.land().welcome.clone()));
    }
}

fn check_up(words: &mut Words) -> Result<Climb, Halt> {
    let world = words.world;
    let is_hostile = |id| world.attitude(id) == Some(Attitude::Hostile);
    match world.resource::<Journey>().place {
        Whither::Wilderness if world.here() == world.content().land().pass() => {
            let land = &world.content().land().name;
            words.confirm(|| format!("Leave the {land} for good, and end the game?"))?;
            Ok(Climb::Home)
        }
        Whither::Wilderness => {
            Err("You are under the open sky already. To enter a place, go down.".into())
        }
        Whither::Country | Whither::Site(_, 0) if seen_actors(world).any(is_hostile) => {
            Err("Enemies are in sight. Get to the edge of the map to escape.".into())
        }
        Whither::Site(_, 0) if is_in_shop(world, world.here()) => {
            Err("Leave the shop first.".into())
        }
        Whither::Country | Whither::Site(_, 0) => Ok(Climb::To(Whither::Wilderness)),
        _ if world.tile(world.here()) != Tile::UpStairs => {
            Err("There is no stairway up here. Find a <, or travel to one.".into())
        }
        Whither::Site(_, 1) => Ok(Climb::To(Whither::Wilderness)),
        Whither::Site(site, depth) => Ok(Climb::To(Whither::Site(site, depth - 1))),
    }
}

/// The level under the player's, if there is one.
fn below(world: &Context) -> Option<Whither> {
    let Whither::Site(site, depth) = world.resource::<Journey>().place else { return None };
    (depth < world.content()[site].depth.into()).then_some(Whither::Site(site, depth + 1))
}

fn check_down(world: &World, _: &Action) -> Result<Climb, Refusal> {
    let world = &Context::of(world);
    let tables = world.content();
    let to = match world.resource::<Journey>().place {
        Whither::Wilderness => Some(match tables.site_at(world.here()) {
            Some(site) => Whither::Site(site, tables[site].top()),
            None => Whither::Country,
        }),
        _ => below(world).filter(|_| world.tile(world.here()) == Tile::DownStairs),
    };
    to.map(Climb::To)
        .ok_or(Refusal::new("There is no stairway down here. Find a >, or travel to one."))
}

fn climb(InMut(climb): InMut<Climb>, world: &mut Context) {
    match *climb {
        Climb::To(to) => world.raise(Go { to, by_stairs: true }),
        Climb::Home => {
            world.say("go_home", "You turn your back on the mountains, and leave Chaos to others.");
            world.raise(Finish::new(Outcome::Left));
        }
    }
}

/// A depth alone is one of the main dungeon's, and 0 is the wilderness.
fn travel(InMut(&mut Travel { depth, .. }): InMut<Travel>, world: &mut Context) {
    let main = world.content().main_dungeon();
    let depth = depth.min(world.content()[main].depth.into());
    let to = if depth < 1 { Whither::Wilderness } else { Whither::Site(main, depth) };
    world.raise(Go { to, by_stairs: true });
}

fn transport(InMut(way): InMut<Transport>, world: &mut Context) {
    let to = match way {
        Transport::Below => below(world).filter(|_| !world.resource::<Locale>().warded),
        Transport::Out => Some(Whither::Wilderness).filter(|_| !world.resource::<Locale>().warded),
    };
    match to.filter(|_| world.is_alive(Id::PLAYER)) {
        Some(to) => world.raise(Go { to, by_stairs: *way == Transport::Out }),
        None => world.say("stay", "The ground shudders, but holds you where you are."),
    }
}

fn tell_arrival(entered: &LevelEntered, narrator: &Narrator) -> Option<String> {
    let world = narrator.world();
    match world.resource::<Journey>().place {
        Whither::Site(_, 1..) => {
            Some(format!("{}, level {}.", place_name(&Context::of(world)), entered.depth))
        }
        _ => None,
    }
}

pub(super) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    let below = rules.choice_setting("start", &[("wilderness", false), ("dungeon", true)])?;
    let down = Verb::new("down", check_down);
    rules
        .unsaved(StartsBelow(below.unwrap_or(false)))
        .resource::<Journey>()
        .resource::<Departures>()
        .command(
            "up",
            "",
            "Go up a stairway, or from open ground back to the wilderness.",
            check_up,
        )
        .verb(down.help("Go down a stairway, or enter a place in the wilderness."))
        .alias("<", Action::new("up"))
        .alias(">", Action::new("down"))
        .alias("enter", Action::new("down"))
        .event::<LevelEntered>()
        .narrate(tell_arrival);
    rules.resolve(set_out).resolve(go).resolve(settle);
    let tables = rules.world().resource::<crate::content::Content>();
    let bottom = tables[tables.main_dungeon()].depth.into();
    rules.resolve(climb).resolve(transport).resolve(travel).depths(0..=bottom);
    rules.invariant("only the player and the sites are on the wilderness map", |world| {
        if !world.resource::<Locale>().wilderness {
            return Ok(());
        }
        let things = world.resource::<Things>().in_order().into_iter();
        let is_stray = |id| {
            Context::of(world).pos(id).is_some()
                && world
                    .read::<Look>(id)
                    .is_none_or(|look| !["town", "entrance"].contains(&look.key()))
        };
        let mut strays = things.filter(|(id, _)| *id != Id::PLAYER && is_stray(*id));
        match strays.next() {
            Some((id, _)) => Err(format!("thing {id} is")),
            None => Ok(()),
        }
    });
    Ok(())
}
