//! Walking, bumping into a fight, and standing still.

use grond_engine::actions::KeyPress;
use grond_engine::prelude::*;

use crate::keys::usual_key;
use crate::{player_pos, shortcut};

const KEYS: [(char, Direction); 8] = [
    ('h', Direction::West),
    ('l', Direction::East),
    ('j', Direction::South),
    ('k', Direction::North),
    ('y', Direction::NorthWest),
    ('u', Direction::NorthEast),
    ('b', Direction::SouthWest),
    ('n', Direction::SouthEast),
];

pub(crate) fn add_walking(rules: &mut Rules) {
    let help = "Take a step, or attack the monster that stands there.";
    rules.verb(Verb::new("move", check_move).directed().help(help)).resolve(walk);
    for (letter, direction) in KEYS {
        let action = Action::toward("move", direction);
        usual_key(rules, letter, action.clone());
        usual_key(rules, KeyPress::Arrow(direction), action.clone());
        rules.alias(direction.name(), action.clone()).alias(direction.abbreviation(), action);
    }
}

pub(crate) fn add_resting(rules: &mut Rules) {
    let rest = Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER)));
    shortcut(rules.verb(rest.help("Do nothing for a round.")), '.', "rest");
}

pub(crate) enum Walk {
    To(Pos),
    Into(Id),
    Open(Pos),
}

impl Intent for Walk {
    // Confusion watches for it, even in a game where nothing would raise or resolve it.
    const IS_NOTICE: bool = true;
}

/// How the game's doors answer a player who walks into a shut one.
#[derive(Resource)]
pub(crate) struct DoorWalking {
    pub(crate) check: fn(&Context, Pos) -> Result<(), &'static str>,
    pub(crate) open: fn(&mut Context, Pos),
}

fn check_move(world: &World, action: &Action) -> Result<Walk, Refusal> {
    let space = Space::of(world);
    let to = player_pos(space)?.step(action.direction()?);
    if !space.level().is_walkable(to) {
        let tile = space.level().tiles.get(to);
        if let (Some(Tile::ShutDoor), Some(doors)) = (tile, world.get_resource::<DoorWalking>()) {
            return (doors.check)(&Context::of(world), to)
                .map(|()| Walk::Open(to))
                .map_err(Refusal::new);
        }
        return Err(Refusal::new(match tile {
            Some(Tile::ShutDoor) => "The door is shut.",
            Some(Tile::Tree) => "A tree is in the way.",
            Some(Tile::Wall) | None => "A wall is in the way.",
            _ => "That way is blocked.",
        }));
    }
    Ok(space.actors_at(to).next().map_or(Walk::To(to), Walk::Into))
}

fn walk(InMut(walk): InMut<Walk>, world: &mut Context) {
    match *walk {
        Walk::To(pos) => world.raise(Move::new(Id::PLAYER, pos)),
        Walk::Open(pos) => (world.resource::<DoorWalking>().open)(world, pos),
        Walk::Into(actor) => world.raise(Attack::new(Id::PLAYER, actor)),
    }
}
