//! Rooms: exits, doors, secrets and light.

use grond_core::items::Latch;
use grond_core::prelude::*;
use grond_core::rooms::{Destination, Exit, Lamp, Room, RoomChanges, RoomId, Rooms, Way};

use crate::toy::*;

const HALL: RoomId = RoomId::nth(0);
const CELLAR: RoomId = RoomId::nth(1);
const DOOR: Id = Id::nth(50);
const TO_CELLAR: Way = Way::Open(Destination::Room(CELLAR));

/// The player in a hall, with every kind of exit. The dark cellar has none.
fn house() -> Game {
    let mut game = toy_with(|rules| {
        let (mut hall, mut cellar) = (Room::new(7, "hall"), Room::new(9, "cellar"));
        let [plain, mut barred, mut secret] = [Exit::new(Destination::Room(CELLAR)); 3];
        (barred.door, secret.secret, cellar.dark) = (Some(DOOR), true, true);
        hall.exits = vec![
            (Direction::North, barred),
            (Direction::East, secret),
            (Direction::South, Exit::new(Destination::Home)),
            (Direction::West, Exit::new(Destination::Nowhere)),
            (Direction::Down, plain),
        ];
        rules.rooms([hall, cellar].into_iter().collect());
        rules.verb(Verb::new("linger", |_, _| Ok(Rest::new(YOU))));
    });
    raise(&mut game, Move::new(YOU, HALL));
    game
}

fn rooms(game: &Game) -> Rooms<'_> {
    Rooms::of(game.world()).unwrap()
}

fn exits(game: &Game, room: RoomId) -> Vec<&'static str> {
    rooms(game).apparent_exits(room).map(Direction::abbreviation).collect()
}

#[test]
fn secret_exits_and_dead_ends_are_not_apparent_and_exits_go_one_way() {
    let game = house();
    assert_eq!(exits(&game, HALL), ["n", "s", "d"]);
    assert_eq!(rooms(&game).way(HALL, Direction::East), Way::Wall);
    assert_eq!(rooms(&game).way(HALL, Direction::Down), TO_CELLAR);
    assert_eq!(rooms(&game).way(CELLAR, Direction::Up), Way::Wall);
}

#[test]
fn a_door_bars_the_way_if_it_is_here_and_shut_or_hidden() {
    for (place, open, hidden, way) in [
        (Place::Room(HALL), false, false, Way::Shut(DOOR)),
        (Place::Embedded(HALL), false, false, Way::Shut(DOOR)),
        (Place::Room(HALL), true, false, TO_CELLAR),
        (Place::Embedded(HALL), true, true, Way::Wall),
        (Place::Nowhere, false, true, TO_CELLAR),
    ] {
        let mut game = house();
        game.world_mut().spawn((DOOR, Item, At::new(place), Latch::new(open, hidden)));
        assert_eq!(rooms(&game).way(HALL, Direction::North), way);
        assert_eq!(exits(&game, HALL).contains(&"n"), way != Way::Wall);
    }
}

#[test]
fn changes_lie_over_the_graph_and_a_restore_undoes_them() {
    let mut game = house();
    let before = game.snapshot();
    let mut changes = game.world_mut().resource_mut::<RoomChanges>();
    changes.set_exit(HALL, Direction::Down, None);
    changes.set_exit(HALL, Direction::Up, Some(Exit::new(Destination::Home)));
    changes.set_dark(HALL, true);
    let far = RoomId::nth(200);
    assert_eq!([changes.visit(far), changes.visit(far), changes.visit(HALL)], [true, false, true]);
    assert_eq!((exits(&game, HALL), rooms(&game).can_see()), (vec!["n", "s", "u"], false));

    game.restore(&before).unwrap();
    assert_eq!((exits(&game, HALL), rooms(&game).can_see()), (vec!["n", "s", "d"], true));
    assert!(!rooms(&game).was_visited(far));
}

#[test]
fn a_lamp_shines_and_burns_only_near_the_player() {
    let mut game = house();
    raise(&mut game, Move::new(YOU, CELLAR));
    let bag = spawn(&mut game, (Item, At::new(CELLAR)));
    let lamp = spawn(&mut game, (Item, At::new(HALL), Lamp::new(Some(2), true)));
    for (place, shines, fuel) in [
        (Place::Room(HALL), false, 2),
        (Place::Inside(bag), false, 2),
        (Place::Room(CELLAR), true, 1),
        (Place::CarriedBy(YOU), true, 0),
    ] {
        raise(&mut game, Move::new(lamp, place));
        assert_eq!(rooms(&game).in_sight().contains(&bag), shines);
        play(&mut game, &["linger"]);
        assert_eq!(game.world().read(lamp), Some(&Lamp::new(Some(fuel), fuel > 0)));
    }
    assert!(!rooms(&game).can_see());
}
