//! Fights, as they are played.

use crate::scenario::*;

/// It has a chance of 60 + 10 - 30 - 16 to hit.
const ORC: &str = "[monster.orc]\nin = 'hall'\nhp = 100\ndexterity = 20\nreaction = -9\ndamage = '2d1'\nstrength = 30\n";

#[test]
fn the_players_chance_counts_the_level_and_a_monsters_does_not() {
    let mut game = with(ORC);
    play(&mut game, "attack orc");
    // 48 + 15 - 10 - 20, and 5 for each of two levels.
    assert_eq!(blows(&game).iter().map(|blow| blow.chance).collect::<Vec<_>>(), [43, 24]);
}

#[test]
fn dice_are_summed_and_a_direct_hit_is_doubled() {
    let mut game = with(ORC);
    roll(&mut game, "combat", [4, 7, 20]);
    says(&mut game, "attack orc", "a direct hit, for 16!");
    // The player: 2 × (7 + 1 - 1 + 1). The orc: 2 + 1 - 3 + 3.
    assert_eq!(blows(&game).iter().map(|blow| blow.damage).collect::<Vec<_>>(), [16, 3]);
}

#[test]
fn darkness_halves_a_monsters_chance_and_forbids_the_players_blow() {
    let mut game = with(&ORC.replace("hall", "cellar"));
    says(&mut game, "down; attack orc", "You swing wildly");
    assert_eq!(blows(&game).iter().map(|blow| blow.chance).collect::<Vec<_>>(), [12]);
}

#[test]
fn a_berserk_monster_adds_up_to_19() {
    let mut game = with(&format!("{ORC}status = 'berserk'"));
    play(&mut game, "look");
    // The first draw picks whom it attacks.
    roll(&mut game, "world", [0, 99]);
    play(&mut game, "look");
    assert_eq!(blows(&game)[0].chance, 24 + 19);
}

#[test]
fn a_fumble_may_drop_the_weapon_and_the_enemy_guards_it() {
    let mut game = with(ORC);
    roll(&mut game, "combat", [99, 50]);
    says(&mut game, "attack orc", "You recover.");
    roll(&mut game, "combat", [100, 51]);
    says(&mut game, "attack orc", "You drop the battle axe!");
    says(&mut game, "attack orc", "You have no weapon ready!");
    says(&mut game, "get axe", "The orc will not let you take it!");
}

#[test]
fn a_weapon_loses_a_tenth_of_its_bonus_with_each_hit_and_breaks() {
    let mut game =
        with(&format!("{DUMMY}[item.foil]\ntype = 'weapon'\nbonus = 25\nhp = 4\nin = 'player'"));
    play(&mut game, "ready foil");
    roll(&mut game, "combat", [98, 50]);
    says(&mut game, "attack dummy; i", "bonus 25, 4 hp");
    roll(&mut game, "combat", [10]);
    says(&mut game, "attack dummy; i", "bonus 25, 2 hp");
    roll(&mut game, "combat", [10]);
    says(&mut game, "attack dummy", "The foil breaks!");
    says(&mut game, "ready foil", "It is broken.");
}

#[test]
fn armour_wears_out_falls_off_and_no_longer_counts() {
    let mut game =
        with(&format!("{ORC}[item.tin]\ntype = 'armour'\nbonus = 20\nhp = 2\nin = 'player'"));
    roll(&mut game, "combat", [10]);
    says(&mut game, "wear tin", "The tin falls off you in pieces!");
    assert_eq!(blows(&game)[0].chance, 34);
    play(&mut game, "look");
    assert_eq!(blows(&game)[0].chance, 54);
}

#[test]
fn a_disarmed_monster_finds_a_weapon_or_steals_one() {
    let mut game = with(&format!("{ORC}weapon = 'club'\n[item.club]\ntype = 'weapon'"));
    roll(&mut game, "combat", [99, 99]);
    says(&mut game, "look", "The orc drops the club!");
    says(&mut game, "look", "The orc takes up the club.");
    assert!(blows(&game).is_empty());
    game.apply(Move::new(Id::nth(0), Place::Nowhere)).unwrap();
    roll(&mut game, "world", [0, 11, 0, 10]);
    says(&mut game, "look", "looks about for a weapon");
    says(&mut game, "look", "The orc snatches the battle axe away!");
    says(&mut game, "look", "The orc attacks you with the battle axe");
}

#[test]
fn a_kill_leaves_its_things_and_a_body_and_brings_a_level() {
    let giant = DUMMY.replace("1000", "250") + "armour = 'cap'\n[item.cap]\ntype = 'armour'";
    let mut game = with(&giant);
    game.apply(Damage::new(Id::nth(1), Pool::HEALTH, 249)).unwrap();
    roll(&mut game, "combat", [10]);
    roll(&mut game, "progression", [99]);
    says(&mut game, "attack dummy", "You rise to level 3!");
    assert_eq!([field(&game, "xp"), field(&game, "hp")], [1500, 43]);
    assert_eq!((actors(&game).len(), floor(&game)), (0, vec!["cap".to_owned()]));
    says(&mut game, "look", "The dummy lies here, dead.");
    refuses(&mut game, "attack dummy", "dead already");
    refuses(&mut game, "heal dummy", "priest");
}

#[test]
fn enemies_strike_first_at_the_player_or_a_friend_and_then_the_friends() {
    let mut game = with(&format!("{DUMMY}friendliness = 100\n{ORC}"));
    play(&mut game, "look");
    roll(&mut game, "world", [1]);
    play(&mut game, "look");
    let (dummy, orc) = (Id::nth(0), Id::nth(1));
    assert_eq!(
        blows(&game).iter().map(|it| (it.actor, it.target)).collect::<Vec<_>>(),
        [(orc, dummy), (dummy, orc)]
    );
}
