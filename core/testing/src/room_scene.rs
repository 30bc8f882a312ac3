//! A world of a few rooms, in which to try a part out.

use std::fmt;
use std::sync::Arc;

use bevy_ecs::prelude::{Bundle, EntityWorldMut, InMut, ResMut, World};
use grond_engine::actions::{Action, Offers, Refusal, Verb};
use grond_engine::combat::{Attack, Die, Rest};
use grond_engine::ending::Begin;
use grond_engine::errors::BuildError;
use grond_engine::game::{Plugin, Rules};
use grond_engine::intents::{Intents, Phase};
use grond_engine::role::Role;
use grond_engine::rooms::{Destination, Exit, Room, Rooms, Way};
use grond_engine::space::{Introduce, Move, Space};
use grond_engine::stats::{Fatal, Pool, Pools, Stat, Stats};
use grond_engine::things::{Actor, At, Attitude, Id, Ids, Lookup, Name, Place, ReadThings, RoomId};
use grond_engine::turns::MonsterTurn;
use grond_grid::grid::Direction;

const START: RoomId = RoomId::nth(0);

type Outfit = Arc<dyn Fn(&mut EntityWorldMut) + Send + Sync>;

/// A world plug-in made of a few rooms and the things in them.
///
/// Its verbs are `go DIRECTION`, `attack NAME` and `rest`, and hostile actors attack the player.
/// The player has 20 health, and 10 in each attribute. A room exists once it is named.
///
/// ```
/// use grond_core::prelude::*;
/// use grond_core::testing::RoomScene;
///
/// # struct MyCombat;
/// # impl Plugin for MyCombat {
/// #     fn name(&self) -> &'static str { "mine" }
/// #     fn role(&self) -> Role { Role::Combat }
/// #     fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
/// #         rules.resolve(|InMut(blow): InMut<Attack>, mut events: ResMut<Events>| {
/// #             blow.misses(Blow::Miss, 0, 1, &mut events);
/// #         });
/// #         Ok(())
/// #     }
/// # }
/// let scene = RoomScene::new("hall")
///     .passage("hall", Direction::Down, "cellar")
///     .with("cellar", || (Actor::new(Attitude::Hostile), Name::common("rat")));
/// let mut game = Game::builder().add_plugins((scene, MyCombat)).build()?;
/// game.act_text("go down")?;
/// assert_eq!(game.frame().messages, ["The rat misses you."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[must_use = "add it to a game, as its world"]
pub struct RoomScene {
    rooms: Vec<Room>,
    things: Vec<(Id, RoomId, Outfit)>,
}

impl RoomScene {
    /// One room, with the player in it.
    pub fn new(start: &str) -> Self {
        Self { rooms: vec![Room::new(1, start)], things: Vec::new() }
    }

    /// Adds an exit and its way back.
    pub fn passage(mut self, from: &str, direction: Direction, to: &str) -> Self {
        let (from, to) = (self.room(from), self.room(to));
        for (from, direction, to) in [(from, direction, to), (to, direction.opposite(), from)] {
            let exits = &mut self.rooms[from.index()].exits;
            exits.retain(|(taken, _)| *taken != direction);
            exits.push((direction, Exit::new(Destination::Room(to))));
        }
        self
    }

    /// Puts a thing in a room. Things get [`Id::nth`] in the order of these calls.
    pub fn with<B: Bundle>(
        mut self,
        room: &str,
        components: impl Fn() -> B + Send + Sync + 'static,
    ) -> Self {
        let earlier = self.things.iter().filter(|(id, ..)| *id != Id::PLAYER).count();
        let room = self.room(room);
        self.things.push((Id::nth(earlier), room, outfit(components)));
        self
    }

    /// Adds components to the player's, or puts them in their place.
    pub fn player<B: Bundle>(mut self, components: impl Fn() -> B + Send + Sync + 'static) -> Self {
        self.things.push((Id::PLAYER, START, outfit(components)));
        self
    }

    fn room(&mut self, name: &str) -> RoomId {
        RoomId::nth(self.rooms.iter().position(|room| room.name == name).unwrap_or_else(|| {
            self.rooms.push(Room::new(self.rooms.len() as i64 + 1, name));
            self.rooms.len() - 1
        }))
    }

    fn begin(&self, world: &mut World) {
        world.resource_mut::<Ids>().reserve(self.things.len());
        let player = world.spawn((Id::PLAYER, At::new(START), ordinary_player())).id();
        world.resource_mut::<Intents>().raise(Introduce::new(Id::PLAYER));
        for &(id, room, ref outfit) in &self.things {
            if id == Id::PLAYER {
                outfit(&mut world.entity_mut(player));
            } else {
                outfit(&mut world.spawn((id, At::new(room))));
                world.resource_mut::<Intents>().raise(Introduce::new(id));
            }
        }
    }
}

fn outfit<B: Bundle>(components: impl Fn() -> B + Send + Sync + 'static) -> Outfit {
    Arc::new(move |thing| _ = thing.insert(components()))
}

fn ordinary_player() -> impl Bundle {
    let attributes = [Stat::STRENGTH, Stat::AGILITY, Stat::INTELLECT, Stat::WILL, Stat::CHARISMA];
    (
        Actor::new(Attitude::Friendly),
        Name::proper("Tester"),
        Pools::default().with(Pool::HEALTH, 20, Fatal::AtZero),
        attributes.into_iter().fold(Stats::default(), |stats, stat| stats.with(stat, 10)),
    )
}

fn check_go(world: &World, action: &Action) -> Result<Move, Refusal> {
    let direction = action.direction()?;
    match Rooms::of(world).and_then(|rooms| Some(rooms.way(rooms.here()?, direction))) {
        Some(Way::Open(Destination::Room(to))) => Ok(Move::new(Id::PLAYER, to)),
        _ => Err(Refusal::new("You cannot go that way.")),
    }
}

fn offer_ways(_: &World, offers: &mut Offers) {
    Direction::ALL.iter().for_each(|way| offers.add(way.name()));
}

/// The other actors in the player's room.
fn company(world: &World) -> impl Iterator<Item = (Id, &str)> {
    let others = Space::of(world).within(Id::PLAYER, 1);
    others.filter_map(|id| Some((id, world.read::<Name>(id)?.as_str())))
}

fn check_attack(world: &World, action: &Action) -> Result<Attack, Refusal> {
    let named = company(world).find(|(_, name)| name.eq_ignore_ascii_case(action.operand()));
    let (target, _) = named.ok_or(Refusal::new("Nobody here goes by that name."))?;
    Ok(Attack::new(Id::PLAYER, target))
}

fn offer_targets(world: &World, offers: &mut Offers) {
    company(world).for_each(|(_, name)| offers.add(name));
}

fn take_turn(
    InMut(turn): InMut<MonsterTurn>,
    actors: Lookup<&Actor>,
    mut intents: ResMut<Intents>,
) {
    if actors.get(turn.actor).is_ok_and(|actor| actor.attitude == Attitude::Hostile) {
        intents.raise(Attack::new(turn.actor, Id::PLAYER));
    }
}

fn clear_away(InMut(death): InMut<Die>, mut intents: ResMut<Intents>) {
    if death.actor != Id::PLAYER {
        intents.raise(Move::new(death.actor, Place::Nowhere));
    }
}

impl Plugin for RoomScene {
    fn name(&self) -> &'static str {
        "scene"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let scene = self.clone();
        rules
            .rooms(self.rooms.iter().cloned().collect())
            .verb(Verb::new("go", check_go).taking("DIRECTION", offer_ways))
            .verb(Verb::new("attack", check_attack).taking("NAME", offer_targets))
            .verb(Verb::new("rest", |_, _| Ok(Rest::new(Id::PLAYER))))
            .resolve(move |_: InMut<Begin>, world: &mut World| scene.begin(world))
            .resolve(take_turn)
            .handler(Phase::After, i32::MAX, clear_away)
            .draw(0, |world, scene| scene.show_room(world));
        Ok(())
    }
}

impl fmt::Debug for RoomScene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RoomScene").field("rooms", &self.rooms).finish_non_exhaustive()
    }
}
