//! What monsters do by themselves.

use super::super::sizing_up::wounds;
use super::super::turn;
use super::*;
use crate::creature::{self, Provoke};
use crate::ground::fixture_at;
use crate::harm;
use crate::mind::{Post, is_unaware};
use crate::prelude::*;

fn roused(it: &mut TestScene, name: &str, x: i32, y: i32) -> Id {
    let id = it.summon(name, x, y);
    it.change(move |world| world.raise(Provoke(id)));
    id
}

#[test]
fn an_enemy_closes_in_and_strikes_all_its_blows() {
    let mut it = scene(HALL);
    let bear = roused(&mut it, "cave bear", 4, 0);
    wait(&mut it, 5);
    assert_eq!((distance(&it, bear), blows_by(&it, bear).len()), (1, 2));
}

#[test]
fn an_enemy_follows_round_corners() {
    let mut it = scene("...@.. #####. ...... .##### ......");
    let orc = roused(&mut it, "orc", 0, 0);
    for way in "e se sw w w w sw se e e e e".split(' ') {
        it.act(&format!("move {way}"));
    }
    wait(&mut it, 5);
    assert_eq!(distance(&it, orc), 1);
}

#[test]
fn the_distant_doze_but_never_within_sight() {
    assert_eq!([13, 17, 70].map(turn::nap), [2, 4, 6]);
    let mut it = scene(&format!("@{}", ".".repeat(30)));
    let orc = it.summon("orc", 30, 0);
    wait(&mut it, 20);
    assert_eq!(it.world().pos(orc), Some(Pos::new(30, 0)));
    while distance(&it, orc) > 7 {
        it.act("move e");
    }
    assert!(!is_unaware(&it.world(), orc));
}

#[test]
fn stealth_and_invisibility_keep_the_player_unnoticed() {
    let mut it = scene(HALL);
    it.teach(Skill::Stealth, 30);
    let vine = it.summon("strangler vine", 5, 0);
    it.force(skills::DICE, [50; 3]);
    wait(&mut it, 3);
    assert!(is_unaware(&it.world(), vine), "30, and 25 for the distance, less 5 for its level");
    it.force(skills::DICE, [51; 2]);
    wait(&mut it, 2);
    assert_eq!((is_unaware(&it.world(), vine), distance(&it, vine)), (false, 5));

    let mut it = scene(HALL);
    it.change(|world| harm::afflict(world, Id::PLAYER, Condition::Invisible, 99));
    let [vine, grue] = [("strangler vine", 0), ("grue", 2)].map(|(name, y)| it.summon(name, 7, y));
    wait(&mut it, 2);
    assert_eq!([vine, grue].map(|id| is_unaware(&it.world(), id)), [true, false]);
}

#[test]
fn sleepers_sleep_until_a_sentry_or_their_pack_wakes_them() {
    let mut it = scene(HALL);
    let viper = it.summon("pit viper", 7, 0);
    wait(&mut it, 10);
    assert_eq!(
        (distance(&it, viper), wounds(&it.world(), viper).as_str()),
        (7, "unhurt and asleep")
    );
    it.summon("goblin lookout", 3, 2);
    assert!(wait(&mut it, 3).contains("raises the alarm"));
    assert!(distance(&it, viper) < 7);

    let mut it = scene("@......... #########. ..........");
    let hidden = it.summon("wolf", 6, 2);
    roused(&mut it, "wolf", 6, 0);
    assert!(!is_unaware(&it.world(), hidden));
}

#[test]
fn water_rock_and_doors_stop_only_some() {
    for (map, name, arrives) in [
        ("@.=..", "orc", false),
        ("@.=..", "mud toad", true),
        ("@.=..", "giant bee", true),
        ("@..==", "pool snapper", false),
        ("###### #@.#.# ######", "restless shade", true),
        ("###### #@.#.# ######", "rock borer", true),
        ("###### #@.#.# ######", "orc", false),
        ("@.|..", "orc", true),
        ("@.|..", "wolf", false),
    ] {
        let mut it = scene(map);
        let y = it.world().here().y;
        let id = roused(&mut it, name, 4, y);
        wait(&mut it, 8);
        assert_eq!(distance(&it, id) == 1, arrives, "{name} in {map}");
    }
}

#[test]
fn an_enemy_walks_round_a_pond_even_if_that_leads_away() {
    for map in
        ["....... ..=.... @.=.o.. ..=.... ..=....", "....... ..====. @.=.o.. ..====. ..====."]
    {
        let mut it = scene(&map.replace('o', "."));
        let ogre = roused(&mut it, "ogre", 4, 2);
        wait(&mut it, 12);
        assert_eq!(distance(&it, ogre), 1, "{map}");
    }
}

/// How far an ogre that is shot at from across water is from the player, 40 turns later.
fn across_water(first_row: &str) -> i32 {
    let bank = "..==....... ".repeat(8);
    let mut it = scene(&format!("{first_row} {bank}@.==....... {}", bank.trim_end()));
    let ogre = roused(&mut it, "ogre", 4, 9);
    toughen(&mut it, ogre);
    for _ in 0..40 {
        it.change(move |world| world.raise(Damage::new(ogre, Pool::HEALTH, 1).by(Id::PLAYER)));
        wait(&mut it, 1);
    }
    distance(&it, ogre)
}

#[test]
fn a_wounded_enemy_goes_any_way_round_water_or_else_backs_off() {
    assert_eq!(across_water("..........."), 1);
    assert!(across_water("..==.......") > 8);
}

#[test]
fn a_monster_in_deep_water_drowns_unless_it_is_at_home_there_or_gets_ashore() {
    let mut it = scene("@#=#=#=.");
    let [orc, toad, other] =
        [("orc", 2), ("mud toad", 4), ("orc", 6)].map(|(name, x)| it.summon(name, x, 0));
    toughen(&mut it, other);
    wait(&mut it, 40);
    assert_eq!(
        [orc, toad, other].map(|id| it.world().pos(id).map(|pos| pos.x)),
        [None, Some(4), Some(7)]
    );
}

#[test]
fn hurt_cowards_and_the_afraid_run() {
    let mut it = scene(HALL);
    let (kobold, orc) = (it.summon("kobold", 1, 0), it.summon("orc", 1, 1));
    toughen(&mut it, kobold);
    hurt(&mut it, kobold, 1);
    it.change(move |world| harm::afflict(world, orc, Condition::Afraid, 20));
    wait(&mut it, 9);
    assert!(distance(&it, kobold) > 2 && distance(&it, orc) > 5);
}

#[test]
fn the_masked_show_themselves_to_a_neighbour_or_the_unfooled() {
    let mut it = scene(HALL);
    let mimic = it.summon("lesser mimic", 3, 0);
    wait(&mut it, 3);
    assert!(it.game.view().scene().actors.iter().all(|it| it.name != "lesser mimic"));
    assert_eq!(it.page("wounds"), "You see nobody.");
    (0..2).for_each(|_| _ = it.act("move e"));
    wait(&mut it, 2);
    assert_eq!(it.game.view().scene().actors[0].name, "lesser mimic");
    assert_eq!(attitude(&it, mimic), Attitude::Hostile);

    let mut it = scene(HALL);
    let pilgrim = it.summon("false pilgrim", 5, 0);
    wait(&mut it, 2);
    assert_eq!(attitude(&it, pilgrim), Attitude::Neutral);
    gain(&mut it, Trait::Unfooled);
    assert!(wait(&mut it, 1).contains("The false pilgrim drops its disguise!"));
}

#[test]
fn thieves_steal_and_drop_it_when_they_die() {
    let mut it = scene("@.");
    it.change(|world| world.resource_mut::<Purse>().0 = 3);
    let footpad = it.summon("footpad", 1, 0);
    wait_for(&mut it, "The footpad steals 1 gold from you!");
    assert_eq!(it.world().resource::<Purse>().0, 2);
    hurt(&mut it, footpad, 0);
    assert!(lying_at(&it, 1, 0).iter().any(|label| label.contains("gold")));

    it.give("dagger");
    it.summon("burglar", 1, 0);
    wait_for(&mut it, "steals the dagger");
    assert!(it.pack().is_empty());
}

#[test]
fn each_kind_follows_its_nature() {
    for (name, words) in [
        ("goblin archer", "lets fly with the arrow"),
        ("kobold hexer", "casts magic missile"),
        ("fen dragon", "breathes acid"),
        ("grave worm", "multiplies"),
        ("goblin", "picks up the dagger"),
    ] {
        let mut it = scene(HALL);
        it.lay("dagger", 3, 0);
        roused(&mut it, name, 3, 0);
        wait_for(&mut it, words);
    }
    let mut it = scene("@.");
    it.summon("cave spider", 1, 0);
    wait_for(&mut it, "spins a web");
    assert_eq!(fixture_at(&it.world(), Pos::new(1, 0)).map(|it| it.1), Some(Fixture::Web));
}

#[test]
fn a_breeder_becomes_at_most_eight() {
    let mut it = scene(HALL);
    it.summon("cave locust", 2, 0);
    wait(&mut it, 120);
    assert!((4..=8).contains(&creature::monsters(&it.world()).len()));
}

#[test]
fn healers_heal_and_trolls_regenerate() {
    let mut it = scene("@#... .#...");
    let (troll, orc) = (it.summon("moss troll", 2, 0), it.summon("orc", 3, 0));
    [troll, orc].into_iter().for_each(|id| hurt(&mut it, id, 1));
    wait(&mut it, 10);
    assert!(it.hp(troll) >= 10 && it.hp(orc) == 1);

    let mut it = scene("@..");
    let villager = it.summon("villager", 1, 0);
    hurt(&mut it, villager, 1);
    it.summon("village healer", 2, 0);
    wait_for(&mut it, "heals the villager");
}

#[test]
fn a_monster_keeps_its_post() {
    let mut it = scene(HALL);
    let guard = it.summon("guard", 2, 0);
    it.change(move |world| world.attach(guard, Post(Pos::new(8, 2))));
    wait(&mut it, 15);
    assert_eq!(it.world().pos(guard), Some(Pos::new(8, 2)));
}

#[test]
fn wanderers_come_from_afar() {
    let mut it = scene(&format!("@#{}", ".".repeat(20)));
    wait(&mut it, 28);
    it.force(DICE, [10]);
    wait(&mut it, 3);
    let all = creature::monsters(&it.world());
    assert!(all.first().is_some_and(|id| distance(&it, *id) > 12));
}

#[test]
fn one_who_reeks_is_noticed_from_afar() {
    for reeks in [false, true] {
        let mut it = scene("@...........");
        if reeks {
            gain(&mut it, Trait::Reeks);
        }
        let vine = it.summon("strangler vine", 11, 0);
        wait(&mut it, 2);
        assert_eq!(is_unaware(&it.world(), vine), !reeks);
    }
}

#[test]
fn alertness_senses_the_invisible() {
    let mut it = scene("@=.");
    it.teach(Skill::Alertness, 60);
    it.summon("dusk panther", 2, 0);
    wait_for(&mut it, "You sense something unseen to the east.");
}

#[test]
fn a_jinx_teleports() {
    let mut it = scene("@.#######............");
    let jinx = it.summon("jinx", 1, 0);
    assert!((0..200).any(|_| {
        it.act("rest");
        distance(&it, jinx) > 1
    }));
}
