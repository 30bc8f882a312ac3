//! The four spells and the nine powers.

use grond_imagery::{ImageryCombat, ImageryMagic, ImageryProgression};

use crate::scenario::*;

fn holding(power: &str, duration: i32, more: &str) -> Game {
    with(&format!(
        "[item.rod]\nin = 'player'\ntype = 'magic'\npower = '{power}'\nduration = {duration}\ncharges = 2\n{more}"
    ))
}

/// It has a chance of 24 to hit, for no damage.
const GNAT: &str =
    "[monster.gnat]\nin = 'hall'\ndexterity = 20\nreaction = -9\ndamage = '0d0'\nhp = 100";

#[test]
fn a_spell_is_halved_only_when_it_works() {
    let mut game = with("");
    roll(&mut game, "magic", [100, 0, 51, 50]);
    let abilities = [(); 3].map(|()| (play(&mut game, "heal"), field(&game, "heal_spell")).1);
    assert_eq!(abilities, [50, 50, 25]);
}

#[test]
fn heal_gives_back_up_to_twenty() {
    let mut game = with("");
    hurt(&mut game, 30);
    roll(&mut game, "magic", [1, 99]);
    says(&mut game, "h", "You are scratched.");
    assert_eq!(field(&game, "hp"), 25);
}

#[test]
fn blast_does_up_to_ten_a_level_and_offends() {
    let mut game = with(DUMMY);
    roll(&mut game, "magic", [1, 99]);
    says(&mut game, "blast dummy; smile", "You blast the dummy for 20!");
    assert!(noticed(&game, "mad"));
}

#[test]
fn blast_needs_light() {
    let mut game = with(&DUMMY.replace("hall", "cellar"));
    says(&mut game, "down; blast dummy", "too dark");
    assert_eq!(field(&game, "blast_spell"), 100);
}

#[test]
fn speed_doubles_dexterity_once_and_wears_off() {
    let mut game = with("");
    roll(&mut game, "magic", [1, 3, 1]);
    says(&mut game, "speed; speed", "already as fast");
    assert_eq!([field(&game, "dexterity"), field(&game, "speed_spell")], [32, 50]);
    play(&mut game, "look");
    assert_eq!(field(&game, "dexterity"), 16);
}

#[test]
fn protection_and_a_curse_are_as_large_as_their_turns_left() {
    for (power, chances) in [("protection", [15, 16]), ("cursing", [33, 32])] {
        let mut game = holding(power, 10, GNAT);
        let seen =
            ["use rod", "look"].map(|command| (play(&mut game, command), blows(&game)[0].chance).1);
        assert_eq!(seen, chances, "{power}");
    }
}

#[test]
fn poison_takes_a_point_for_each_turn_and_can_kill() {
    let mut game = holding("poison", 3, "");
    says(&mut game, "use rod; status", "You are poisoned.");
    play(&mut game, "look; look; look; look");
    assert_eq!(field(&game, "hp"), 32);
    hurt(&mut game, 30);
    play(&mut game, "use rod; look");
    assert_eq!(game.outcome(), Some(Outcome::Died));
}

#[test]
fn regeneration_gives_a_point_for_each_turn_and_ends_at_full_health() {
    let mut game = holding("regeneration", 3, "");
    hurt(&mut game, 4);
    play(&mut game, "use rod; look; look; look");
    assert_eq!(field(&game, "hp"), 34);
    play(&mut game, "use rod");
    assert_eq!([field(&game, "hp"), field(&game, "regenerating")], [35, 0]);
}

#[test]
fn the_invisible_are_neither_attacked_nor_hindered() {
    let mut game = holding("invisibility", 3, GNAT);
    let told = play(&mut game, "use rod; search");
    assert!(!told.contains("attacks") && !told.contains("in your way"), "{told}");
    says(&mut game, "look", "You are visible again.");
    assert_eq!(blows(&game).len(), 1);
}

#[test]
fn a_sleeper_loses_turns_and_is_attacked_in_them() {
    let mut game = holding("sleep", 10, GNAT);
    says(&mut game, "use rod", "You wake up.");
    assert_eq!((game.turn(), blows(&game).len()), (10, 10));
}

#[test]
fn healing_is_whole_and_charges_run_out() {
    let mut game = holding("healing", 0, "");
    hurt(&mut game, 34);
    play(&mut game, "use rod");
    assert_eq!(field(&game, "hp"), 35);
    says(&mut game, "use rod; use rod", "It only fizzles.");
}

#[test]
fn teleportation_goes_to_any_room() {
    let mut game = holding("teleportation", 0, "");
    roll(&mut game, "powers", [4]);
    says(&mut game, "use rod", "Closet");
}

#[test]
fn a_fixed_item_is_used_where_it_stands() {
    let mut game = with("[item.font]\nsummon = 'magic fountain'\nin = 'hall'");
    says(&mut game, "get fountain", "best left");
    play(&mut game, "use fountain");
    assert_eq!(field(&game, "protected"), 24);
}

/// Another game's world, with nothing in it but the player and an imp.
struct Elsewhere;

impl Plugin for Elsewhere {
    fn name(&self) -> &'static str {
        "elsewhere"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(|_: InMut<Begin>, world: &mut World| {
            for id in [Id::PLAYER, world.resource_mut::<Ids>().issue()] {
                let pools = Pools::default().with(Pool::HEALTH, 30, Fatal::AtZero);
                let body = (Actor::new(Attitude::Neutral), Stats::default(), pools);
                world.spawn((id, Name::common("imp"), At::new(Place::Nowhere), body));
                world.resource_mut::<Intents>().raise(Introduce::new(id));
            }
        });
        Ok(())
    }
}

#[test]
fn invisibility_in_another_world_is_the_cores_and_stops_spells() {
    let mut game = Game::builder()
        .add_plugins((Elsewhere, ImageryCombat, ImageryMagic, ImageryProgression))
        .build()
        .unwrap();
    let is_blasted = |game: &mut Game| {
        roll(game, "magic", [1, 1]);
        game.apply(Cast::new(Id::nth(0), Spell::Harm(Pool::HEALTH), Aim::At(Id::PLAYER))).unwrap();
        noticed(game, "blast")
    };
    assert!(is_blasted(&mut game));
    roll(&mut game, "magic", [1, 40, 1, 40]);
    says(&mut game, "power; power", "You fade from sight.");
    assert_eq!(game.world().read::<Stats>(Id::PLAYER).unwrap().get(Stat::INVISIBILITY), 1);
    assert!(!is_blasted(&mut game));
}
