//! Walking, bumping into a fight, and standing still.

use bevy_ecs::prelude::{InMut, ResMut, World};

use super::{player_pos, shortcut};
use crate::actions::{Action, Command, KeyPress, Refusal, Verb};
use crate::deeds::{Attack, Rest};
use crate::game::Rules;
use crate::grid::{Direction, Pos, Tile};
use crate::intents::{Intent, Intents};
use crate::space::{Move, Space};
use crate::things::Id;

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

impl Rules {
    /// Adds `move DIRECTION`, on the arrows and `hjklyubn`. It raises [`Move`], or [`Attack`] if
    /// an actor stands there. A direction alone is short for it.
    ///
    /// A dead actor still fills its tile, so the world must remove it or take
    /// [`clearing_the_dead`](Self::clearing_the_dead).
    ///
    /// To talk to a friend or to swap places instead, cancel the attack in `Before`.
    pub fn walking(&mut self) -> &mut Self {
        let help = "Take a step, or attack the monster that stands there.";
        self.verb(Verb::new("move", check_move).directed().help(help)).resolve(walk);
        for (letter, direction) in KEYS {
            let action = Action::toward("move", direction);
            self.key(letter, Command::Act(action.clone()))
                .key(KeyPress::Arrow(direction), Command::Act(action.clone()))
                .alias(direction.name(), action.clone())
                .alias(direction.abbreviation(), action);
        }
        self
    }

    /// Adds `rest`, on `.`. It takes a turn, and raises [`Rest`].
    pub fn resting(&mut self) -> &mut Self {
        let rest = Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER)));
        shortcut(self.verb(rest.help("Do nothing for a round.")), '.', "rest");
        self
    }
}

enum Walk {
    To(Pos),
    Into(Id),
}

impl Intent for Walk {}

fn check_move(world: &World, action: &Action) -> Result<Walk, Refusal> {
    let space = Space::of(world);
    let to = player_pos(space)?.step(action.direction()?);
    if !space.level().is_walkable(to) {
        return Err(Refusal::new(match space.level().tiles.get(to) {
            Some(Tile::ShutDoor) => "The door is shut.",
            Some(Tile::Tree) => "A tree is in the way.",
            _ => "A wall is in the way.",
        }));
    }
    Ok(space.actors_at(to).next().map_or(Walk::To(to), Walk::Into))
}

fn walk(InMut(walk): InMut<Walk>, mut intents: ResMut<Intents>) {
    match *walk {
        Walk::To(pos) => intents.raise(Move::new(Id::PLAYER, pos)),
        Walk::Into(actor) => intents.raise(Attack::new(Id::PLAYER, actor)),
    }
}
