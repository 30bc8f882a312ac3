//! Work on a tile, and the skills Mining, Woodcraft and Bridge building. ADOM manual, "Skills".

use grond_core::turns::ACTION_COST;

use grond_core::dungeon::{door_at, reveal};

use super::doors;
use super::{DICE, danger, graves, hazards, hives};
use crate::content::ItemKind;
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear};
use crate::ground::{AlterTile, Erected, TileChange, erect, fixture_at};
use crate::prelude::*;
use crate::skills;

/// A check for Bridge building that fails by more than this wastes the wood. Ours.
const BOTCH: i32 = 30;

/// A piece of work that takes the player many turns.
enum Toil {
    Mine(Pos),
    Exhume(Id),
    Fell(Pos),
    Span(Pos),
}

intents!(Toil);

/// The turns that a piece of work takes: from 15 down to 3, and half as many again if it went
/// badly. The manual says only that skill saves time.
pub(super) const fn toil_turns(score: i32, went_well: bool) -> i32 {
    let turns = 3 + (skills::MAX_SCORE - score) / 8;
    if went_well { turns } else { turns * 3 / 2 }
}

/// Whether the rock on a tile can be dug: it is neither warded nor the map's edge.
fn yields(world: &Context, pos: Pos) -> bool {
    let (locale, tiles) = (world.resource::<Locale>(), &world.resource::<Level>().tiles);
    !locale.warded && super::neighbours(pos).all(|next| tiles.contains(next))
}

fn kick(world: &mut Context, pos: Pos, id: Id, fixture: Fixture) {
    match fixture {
        Fixture::Trap if world.read::<Look>(id).is_none() => reveal(world, pos),
        Fixture::Web => {
            world.say("kick_web", "You kick the web to shreds.");
            world.raise(Remove::new(id));
        }
        Fixture::Hive => {
            world.say("kick_hive", "The hive rocks, and drones.");
            hives::stir(world, id, i32::MAX);
        }
        Fixture::Grave => {
            world.say("kick_grave", "You kick the gravestone, and feel mean.");
            world.raise(ShiftAlignment(-10));
        }
        Fixture::Pool => world.say("kick_pool", "Water splashes about."),
        _ => {
            world.log(Notice::new("kick_fixture", "You kick {a}, to no effect.").of(id));
        }
    }
}

fn work(InMut(&mut AlterTile { pos, labour }): InMut<AlterTile>, world: &mut Context) {
    let is_rock = world.tile(pos) == Tile::Wall;
    if world.resource::<Locale>().wilderness
        || (labour == TileChange::Dig && is_rock && !yields(world, pos))
    {
        return world.cancel();
    }
    if let Some(door) = door_at(world, pos) {
        return doors::work(world, pos, labour, door);
    }
    match (labour, fixture_at(world, pos)) {
        (TileChange::Dig, _) if is_rock => world.set_tile(pos, Tile::Floor),
        (TileChange::Burn, _) if world.tile(pos) == Tile::Tree => {
            if world.resource::<grond_core::dungeon::Sight>().sees(pos) {
                world.say("burn", "A tree goes up in flames.");
            }
            world.set_tile(pos, Tile::Floor);
        }
        (TileChange::Burn, Some((id, Fixture::Web))) => {
            world.log(Notice::new("burn", "A web goes up in flames.").of(id));
            world.raise(Remove::new(id));
        }
        (TileChange::Reveal, _) => reveal(world, pos),
        (TileChange::Kick, Some((id, fixture))) => kick(world, pos, id, fixture),
        _ => {}
    }
}

/// A bridge is dry land.
fn lay_planks(InMut(new): InMut<Erected>, world: &mut Context) {
    if new.fixture == Fixture::Bridge {
        world.set_tile(new.pos, Tile::Floor);
    }
}

/// Long work cannot be broken off, so it is not begun under threat.
fn can_toil(world: &Context, tool: Purpose, lacking: &'static str) -> Result<(), &'static str> {
    let is_enemy = |id| world.attitude(id) == Some(Attitude::Hostile);
    match () {
        () if gear::tool(world, tool).is_none() => Err(lacking),
        () if world.resource::<Locale>().wilderness => {
            Err("You cannot work while you travel. Go down into the country first.")
        }
        () if hazards::is_held(world, Id::PLAYER) => {
            Err("You must get free first. Keep trying to step away.")
        }
        () if seen_actors(world).any(is_enemy) => {
            Err("Not with an enemy in sight. Deal with it, or get away.")
        }
        () => Ok(()),
    }
}

fn check_mine(words: &mut Words) -> Result<Toil, Halt> {
    let world = words.world;
    can_toil(world, Purpose::PickAxe, "You need a pick axe for that.")?;
    let names_a_way = words.peek().is_some_and(|word| word.parse::<Direction>().is_ok());
    if let (Some((grave, Fixture::Grave)), false) = (fixture_at(world, world.here()), names_a_way) {
        words.confirm("Dig up the grave?")?;
        return Ok(Toil::Exhume(grave));
    }
    let is_rock = |pos| world.resource::<Level>().tiles.get(pos) == Some(&Tile::Wall);
    words.neighbour("Dig which way?", "There is no rock there.", is_rock).map(Toil::Mine)
}

fn check_fell(words: &mut Words) -> Result<Toil, Halt> {
    let world = words.world;
    can_toil(world, Purpose::Hatchet, "You need a hatchet for that.")?;
    let is_tree = |pos| world.tile(pos) == Tile::Tree;
    words.neighbour("Which tree?", "There is no tree there.", is_tree).map(Toil::Fell)
}

fn check_span(words: &mut Words) -> Result<Toil, Halt> {
    let world = words.world;
    can_toil(world, Purpose::Wood, "You need wood for that.")?;
    if skills::score(world, Skill::BridgeBuilding) == 0 {
        return Err(skills::unlearnt(world, Skill::BridgeBuilding).into());
    }
    let is_water = |pos| world.tile(pos) == Tile::Water && fixture_at(world, pos).is_none();
    words.neighbour("Build which way?", "There is no water there.", is_water).map(Toil::Span)
}

/// Makes the check for a piece of work, and charges for its time.
fn exert(world: &mut Context, skill: Skill, modifier: i32) -> i32 {
    let score = skills::score(world, skill);
    let margin = skills::margin(world, skill, modifier).unwrap_or(-1);
    world.charge(toil_turns(score, margin >= 0) * ACTION_COST);
    margin
}

/// Half of all diggings leave rocks. Of those that went well, 3 in 100 turn up a gem, and 5 ore.
fn mine(world: &mut Context, pos: Pos) {
    if door_at(world, pos).is_some() {
        return world.raise(AlterTile { pos, labour: TileChange::Reveal });
    }
    if !yields(world, pos) {
        return world.say("too_hard", "Your pick axe glances off this rock.");
    }
    let went_well = exert(world, Skill::Mining, 0) >= 0;
    let (content, danger) = (world.content().clone(), danger(world));
    world.say("dig", "You dig through the rock.");
    world.raise(AlterTile { pos, labour: TileChange::Dig });
    let dice = world.dice(DICE);
    let is_ore = |it: &ItemKind| it.purpose == Some(Purpose::Ingot) && it.level <= danger;
    let (kind, count) = match dice.die(100) {
        1..=3 if went_well => (gear::random_kind(&content, danger, Some(Category::Gem), dice), 1),
        4..=8 if went_well => {
            (content.draw(dice, |it| if is_ore(it) { it.frequency } else { 0 }), 1)
        }
        51.. => (Some(content.serving(Purpose::Rock)), dice.die(3)),
        _ => (None, 0),
    };
    if let Some(kind) = kind {
        gear::leave(world, Gear::plain(&content, kind).times(count), pos);
    }
}

fn span(world: &mut Context, pos: Pos) {
    let Some(wood) = gear::tool(world, Purpose::Wood).map(|piece| piece.id) else { return };
    match exert(world, Skill::BridgeBuilding, 20) {
        0.. => {
            world.say("bridge", "You build a bridge.");
            erect(world, pos, Fixture::Bridge);
        }
        margin if margin < -BOTCH => world.say("bridge_fails", "Your timbers float away."),
        _ => return world.say("bridge_fails", "Your timbers will not hold, and you take them up."),
    }
    gear::use_up(world, wood, 1);
}

fn toil(InMut(toil): InMut<Toil>, world: &mut Context) {
    match *toil {
        Toil::Mine(pos) => mine(world, pos),
        Toil::Exhume(grave) => {
            exert(world, Skill::Mining, 0);
            graves::rob(world, grave, world.here());
        }
        Toil::Fell(pos) => {
            let logs = if exert(world, Skill::Woodcraft, 20) >= 0 { 3 } else { 1 };
            world.say("fell", "The tree crashes down.");
            world.set_tile(pos, Tile::Floor);
            let wood = Gear::plain(world.content(), world.content().serving(Purpose::Wood));
            gear::leave(world, wood.times(logs), pos);
        }
        Toil::Span(pos) => span(world, pos),
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .means(Means::Skill(Skill::Mining), check_mine)
        .means(Means::Tool(Purpose::PickAxe), check_mine)
        .means(Means::Skill(Skill::Woodcraft), check_fell)
        .means(Means::Tool(Purpose::Hatchet), check_fell)
        .means(Means::Skill(Skill::BridgeBuilding), check_span)
        .means(Means::Tool(Purpose::Wood), check_span)
        .after(lay_planks)
        .resolve(work)
        .resolve(toil);
}
