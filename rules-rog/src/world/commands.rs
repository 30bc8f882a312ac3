//! Walking, the stairs and resting, and the manual's keys for them.

use grond_core::actions::KeyPress;
use grond_core::prelude::*;

use super::dungeon::Travel;

/// ROG manual, the list of keys.
const WALKING_KEYS: [(char, Direction); 8] = [
    ('h', Direction::West),
    ('l', Direction::East),
    ('j', Direction::South),
    ('k', Direction::North),
    ('y', Direction::NorthWest),
    ('u', Direction::NorthEast),
    ('b', Direction::SouthWest),
    ('n', Direction::SouthEast),
];

/// The player's step onto a tile, which is an attack if a monster stands there.
enum Walk {
    To(Pos),
    Into(Id),
}

impl Intent for Walk {}

fn player_pos(space: Space) -> Result<Pos, Refusal> {
    space.pos(Id::PLAYER).ok_or(Refusal::new("You are not in the dungeon."))
}

fn check_move(world: &World, action: &Action) -> Result<Walk, Refusal> {
    let space = Space::of(world);
    let to = player_pos(space)?.step(action.direction()?);
    if !space.level().is_walkable(to) {
        return Err(Refusal::new("A wall is in the way."));
    }
    Ok(space.actors_at(to).next().map_or(Walk::To(to), Walk::Into))
}

fn walk(InMut(walk): InMut<Walk>, mut intents: ResMut<Intents>) {
    match *walk {
        Walk::To(pos) => intents.raise(Move::new(Id::PLAYER, pos)),
        Walk::Into(monster) => intents.raise(Attack::new(Id::PLAYER, monster)),
    }
}

fn check_stairs(
    stairs: Tile,
    levels: i32,
    otherwise: &'static str,
) -> impl Fn(&World, &Action) -> Result<Travel, Refusal> {
    move |world, _| {
        let space = Space::of(world);
        if space.level().tiles.get(player_pos(space)?) != Some(&stairs) {
            return Err(Refusal::new(otherwise));
        }
        Ok(Travel { depth: space.level().depth() + levels })
    }
}

pub(super) fn install(rules: &mut Rules) {
    let up = check_stairs(Tile::UpStairs, -1, "There is no staircase up here.");
    let down = check_stairs(Tile::DownStairs, 1, "There is no staircase down here.");
    rules
        .verb(
            Verb::new("move", check_move)
                .directed()
                .help("Take a step, or attack the monster that stands there."),
        )
        .verb(Verb::new("up", up).help("Climb a staircase. From level 1, this ends the game."))
        .verb(Verb::new("down", down).help("Go down a staircase."))
        .verb(Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER))).help("Do nothing for a round."))
        .resolve(walk);

    for (letter, direction) in WALKING_KEYS {
        let action = Action::toward("move", direction);
        rules
            .key(letter, Command::Act(action.clone()))
            .key(KeyPress::Arrow(direction), Command::Act(action.clone()));
        rules.alias(direction.name(), action.clone()).alias(direction.abbreviation(), action);
    }
    for (symbol, verb) in [('<', "up"), ('>', "down"), ('.', "rest")] {
        rules
            .key(symbol, Command::Act(Action::new(verb)))
            .alias(&symbol.to_string(), Action::new(verb));
    }
    rules.key(' ', Command::ClearMessages).key('S', Command::Quit).key('P', Command::Suspend);
}
