//! What a file becomes. The tests of what is refused need only the public API, and are with those.

use grond_adventure::triggers::TriggerEvent;
use grond_core::document::Source;
use grond_core::prelude::*;
use grond_core::rooms::{Destination, Exit, RoomId};

use crate::adventure::*;

#[track_caller]
fn read(text: &str) -> Adventure {
    let source = Source::new("test.toml", format!("title = 'Test'\n{text}"));
    Adventure::read(source, &[]).unwrap_or_else(|error| panic!("{error}"))
}

/// An adventure of one room, `a`, and these things.
#[track_caller]
fn furnished(text: &str) -> Adventure {
    read(&format!("room.a = {{}}\n{text}"))
}

fn exits(adventure: &Adventure, room: usize) -> String {
    let describe = |(direction, exit): &(Direction, Exit)| {
        let to = match exit.to {
            Destination::Room(room) => room.index().to_string(),
            to => format!("{to:?}"),
        };
        let door = exit.door.map(|door| format!(" door {}", door.index().unwrap()));
        format!(
            "{direction} {to}{}{}",
            door.unwrap_or_default(),
            if exit.secret { "?" } else { "" }
        )
    };
    let exits = &adventure.graph.get(RoomId::nth(room)).unwrap().exits;
    exits.iter().map(describe).collect::<Vec<_>>().join(", ")
}

fn text(body: &str) -> Text {
    Text { body: body.into(), then: None }
}

#[test]
fn an_exit_leads_back_unless_it_says_otherwise() {
    let adventure = read(
        "[room.a]
        north = 'b'
        east = { to = 'c', secret = true }
        south = 'home'
        west = { text = 'The sea is too cold.' }
        up = { to = 'b', back = 'west' }
        down = { to = 'c', one_way = true }
        [room.b]
        [room.c]",
    );
    assert_eq!(exits(&adventure, 0), "n 1, e 2?, s Home, w Nowhere, u 1, d 2");
    assert_eq!([exits(&adventure, 1), exits(&adventure, 2)], ["s 0, w 0", "w 0"]);
    assert_eq!(adventure.rooms[0].passages, [(Direction::West, text("The sea is too cold."))]);
}

#[test]
fn a_passage_written_at_both_ends_may_bend_or_loop() {
    let adventure = read("room.a = { north = 'b', up = 'a' }\nroom.b = { east = 'a' }");
    assert_eq!([exits(&adventure, 0), exits(&adventure, 1)], ["n 1, u 0", "e 0"]);
}

#[test]
fn a_door_written_once_has_a_face_in_each_room() {
    let way_back = ["", "north = 'b'", "north = { to = 'b', door = 'gate' }"];
    for (way_back, place) in way_back.into_iter().zip(["", "", "in = 'b'"]) {
        let adventure = read(&format!(
            "room.a = {{ {way_back} }}
            room.b.south = {{ to = 'a', door = 'gate' }}
            artifact.gate = {{ type = 'door', hidden = true, key = 'key', {place} }}
            artifact.key.in = 'troll'
            monster.troll = {{}}
            trigger = [{{ when = 'instead of strike', do = 'move key to troll' }}]"
        ));
        assert_eq!([exits(&adventure, 0), exits(&adventure, 1)], ["n 1 door 2", "s 0 door 0"]);
        let lock = Lock { open: false, key: Keyhole::Key(Id::nth(1)), strength: None };
        let [front, key, back] = &adventure.artifacts[..] else { panic!() };
        assert_eq!(front.kind, ArtifactKind::Door { lock, hidden: true, twin: Some(Id::nth(2)) });
        assert_eq!(back.kind, ArtifactKind::Door { lock, hidden: false, twin: Some(Id::nth(0)) });
        assert_eq!(front.entry.place, Place::Embedded(RoomId::nth(1)));
        assert_eq!((back.entry.place, back.entry.number), (Place::Room(RoomId::nth(0)), 3));
        assert_eq!(key.entry.place, Place::CarriedBy(Id::nth(3)));
    }
}

#[test]
fn a_trigger_on_a_door_waits_on_both_sides() {
    let adventure = read(
        "room.a.north = { to = 'b', door = 'gate' }
        room.b = {}
        artifact.gate.type = 'door'
        verb = [{ name = 'oil' }]
        trigger = [{ when = 'oil gate', do = [] }]",
    );
    let game = Game::builder().add_plugins(crate::EamonPlugins).build().unwrap();
    let oiling = |face| TriggerEvent::new(Key::new("oil"), Id::nth(face));
    let waits = |face| adventure.script.intercepts(&Context::of(game.world()), &oiling(face));
    assert_eq!([0, 1, 2].map(waits), [true, true, false]);
}

#[test]
fn twins_are_each_in_their_own_room() {
    let adventure = read(
        "room.a.down = { to = 'b', door = 'trapdoor' }
        room.b = {}
        artifact.trapdoor = { type = 'door', twin = 'hatch' }
        artifact.hatch = { type = 'door' }",
    );
    assert_eq!([exits(&adventure, 0), exits(&adventure, 1)], ["d 1 door 0", "u 0 door 1"]);
    assert_eq!(adventure.artifacts[1].entry.place, Place::Room(RoomId::nth(1)));
    assert!(
        matches!(adventure.artifacts[1].kind, ArtifactKind::Door { twin: Some(id), .. } if id == Id::nth(0))
    );
}

#[test]
fn things_are_ordered_by_number_and_the_first_room_written_is_the_start() {
    let adventure =
        read("room.z.number = 7\nroom.y = {}\nroom.x.number = 1\nroom.old_well.up = '#7'");
    let rooms: Vec<_> =
        adventure.graph.iter().map(|(_, room)| (room.number, &*room.name)).collect();
    assert_eq!(rooms, [(1, "X"), (2, "Y"), (3, "Old well"), (7, "Z")]);
    assert_eq!((adventure.start, &*exits(&adventure, 2)), (RoomId::nth(3), "u 3"));
}

#[test]
fn every_type_of_artifact_has_all_its_fields() {
    let (key, rat) = (Keyhole::Key(Id::nth(0)), Some(Id::nth(2)));
    let fare = |heals: &str, portions, open| Consumable {
        heals: heals.parse().unwrap(),
        chance: 100,
        portions,
        open,
    };
    let weapon = |class, odds, dice, sides, two_handed, magic| ArtifactKind::Weapon {
        class,
        odds,
        dice,
        sides,
        two_handed,
        magic,
    };
    let cases = [
        ("'Gold'", ArtifactKind::Gold),
        ("'scenery'", ArtifactKind::Treasure),
        ("'weapon', class = 'bow'", weapon(WeaponClass::Bow, 0, 1, 6, true, false)),
        (
            "'MAGIC_WEAPON', damage = '2D7', odds = -5, two_handed = true",
            weapon(WeaponClass::Sword, -5, 2, 7, true, true),
        ),
        (
            "'container', key = 'key', strength = 9, max_items = 2, max_weight = 3, on_opening = 'Puff.'",
            ArtifactKind::Container {
                lock: Lock { open: false, key, strength: Some(9) },
                max_items: Some(2),
                max_weight: Some(3),
                on_opening: vec![text("Puff.")],
            },
        ),
        ("'light', fuel = 30", ArtifactKind::Light { fuel: Some(30) }),
        (
            "'drink', heals = '2d4+1', portions = 'endless', open = false",
            ArtifactKind::Drink(fare("2d4+1", None, false)),
        ),
        ("'food', heals = -3", ArtifactKind::Food(fare("-3", Some(1), true))),
        ("'readable', open = false", ArtifactKind::Readable { open: false }),
        (
            "'door', sealed = true, open = true",
            ArtifactKind::Door {
                lock: Lock { open: true, key: Keyhole::Sealed, strength: None },
                hidden: false,
                twin: None,
            },
        ),
        (
            "'bound monster', monster = 'rat', key = 'key'",
            ArtifactKind::Bound { monster: rat, key },
        ),
        (
            "'wearable', class = 'chain', penalty = 4",
            ArtifactKind::Wearable { slot: Slot::Body, absorbs: 2, penalty: 4 },
        ),
        (
            "'disguised monster', monster = 'rat', on_springing = ['A', 'B']",
            ArtifactKind::Disguised { monster: rat, on_springing: vec![text("A"), text("B")] },
        ),
        ("'dead body', takeable = true", ArtifactKind::Body { takeable: true }),
        ("'user 15'", ArtifactKind::User(15)),
    ];
    for (fields, kind) in cases {
        let adventure = furnished(&format!(
            "monster.rat = {{}}\n[artifact]\nkey = {{}}\nx = {{ type = {fields} }}"
        ));
        assert_eq!(adventure.artifacts[1].kind, kind);
    }
}

#[test]
fn an_artifact_can_start_anywhere() {
    let (room, rat) = (RoomId::nth(0), Id::nth(2));
    let cases = [
        ("", Place::Nowhere),
        ("in = 'A'", Place::Room(room)),
        ("in = 'a', embedded = true", Place::Embedded(room)),
        ("in = 'a', type = 'scenery'", Place::Embedded(room)),
        ("in = 'bag'", Place::Inside(Id::nth(1))),
        ("in = 'rat'", Place::CarriedBy(rat)),
        ("in = 'rat', worn = true", Place::WornBy(rat)),
        ("in = 'player', worn = true", Place::WornBy(Id::PLAYER)),
    ];
    for (fields, place) in cases {
        let things = format!(
            "monster.rat = {{}}\nartifact.x = {{ {fields} }}\nartifact.bag.type = 'container'"
        );
        assert_eq!(furnished(&things).artifacts[0].entry.place, place, "{fields}");
    }
}

#[test]
fn a_name_brings_its_article() {
    let adventure = furnished(
        "[artifact]
        old_cutlass = {}
        boots = {}
        bag_of_nails = {}
        silver.type = 'gold'
        sword.name = 'Trollsfire'
        eye.name = 'the Eye'
        helm = { name = 'Viking helmet', article = 'a' }
        [monster]
        Hilda = {}
        orc = { name = 'Orc', count = 3 }",
    );
    let entries = adventure.entries().map(|(_, it)| (&*it.article, &*it.name, it.proper));
    let expected = [
        ("an", "old cutlass", false),
        ("some", "boots", false),
        ("a", "bag of nails", false),
        ("some", "silver", false),
        ("", "Trollsfire", true),
        ("", "the Eye", true),
        ("a", "Viking helmet", false),
        ("", "Hilda", true),
        ("an", "Orc", false),
    ];
    assert_eq!(entries.collect::<Vec<_>>(), expected);
}

#[test]
fn a_monster_is_a_medium_enemy_unless_it_says_otherwise() {
    let adventure = furnished(
        "artifact.axe.type = 'weapon'
        monster.wolf = {}
        monster.ogre = { rating = 'tough', agility = 5, weapon = 'axe', friendliness = '40%', combat = 'fierce' }",
    );
    let [wolf, ogre] = &adventure.monsters[..] else { panic!() };
    let ratings =
        |it: &Monster| [it.hardiness, it.agility, it.armour, it.courage, it.dice, it.sides];
    assert_eq!([ratings(wolf), ratings(ogre)], [[12, 13, 1, 100, 1, 8], [23, 5, 2, 200, 2, 6]]);
    assert_eq!((&*wolf.plural, wolf.natural, ogre.natural), ("wolves", true, false));
    assert_eq!(wolf.friendliness, Friendliness::Fixed(Attitude::Hostile));
    assert_eq!((ogre.friendliness, ogre.combat), (Friendliness::Random(40), CombatCode::Fierce));
    assert_eq!(ogre.weapons, [Id::nth(0)]);
    assert_eq!(adventure.artifacts[0].entry.place, Place::CarriedBy(Id::nth(2)));
}

#[test]
fn text_chained_in_a_circle_is_told_once() {
    let adventure = read(
        "room.a.description = { text = 'One.', then = 'two', inline = true }
        effect.two = { text = 'Two.', then = 'three' }
        effect.three = { text = 'Three.', then = 'two' }",
    );
    assert_eq!(adventure.in_full(&adventure.rooms[0].description), "One. Two.\n\nThree.");
}

#[test]
fn hints_and_user_fields_are_kept() {
    let adventure = read(
        "room.a.fields = { Wet = true, smell = 'tar' }
        monster.rat.fields.bounty = 5
        hint = [{ question = 'Stuck?', answers = ['Look.', 'Look up.'] }]",
    );
    assert_eq!(adventure.field_names, ["bounty", "smell", "wet"]);
    assert_eq!(adventure.rooms[0].fields["wet"], FieldValue::Number(1));
    assert_eq!(adventure.rooms[0].fields["smell"], FieldValue::Text("tar".into()));
    assert_eq!((adventure.hints[0].number, adventure.hints[0].answers.len()), (1, 2));
}

#[test]
fn a_container_holds_its_own_weight_unless_it_has_none() {
    let cases = [
        ("", Some(10)),
        (", weight = 3", Some(3)),
        (", weight = 0", None),
        (", weight = 'fixed'", None),
    ];
    for (fields, most) in cases {
        let adventure = furnished(&format!("artifact.x = {{ type = 'container' {fields} }}"));
        let ArtifactKind::Container { max_weight, .. } = adventure.artifacts[0].kind else {
            panic!()
        };
        assert_eq!(max_weight, most, "{fields}");
    }
}
