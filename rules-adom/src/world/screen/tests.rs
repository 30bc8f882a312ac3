//! The main screen, against the manual's sample.

use grond_core::frame::{Figure, Highlight};
use grond_core::stats::Die;
use unicode_width::UnicodeWidthStr;

use super::epitaph::points;
use crate::harm::afflict;
use crate::prelude::*;
use crate::test_scene::TestScene;

fn scene(it: &TestScene) -> Scene {
    it.game.view().scene()
}

fn lines(it: &TestScene) -> Vec<String> {
    scene(it).lines.iter().map(ToString::to_string).collect()
}

fn set_health(it: &mut TestScene, points: i32, max: i32) {
    it.change(move |world| {
        let pools = Pools::default().with(Pool::HEALTH, max, Fatal::AtZero);
        *world.write(Id::PLAYER).unwrap() = pools.with(Pool::POWER, 3, Fatal::Never);
        world.resource_mut::<Intents>().raise(Damage::new(Id::PLAYER, Pool::HEALTH, max - points));
    });
}

#[test]
fn the_lines_are_in_the_manuals_notation() {
    let mut it = TestScene::new("@.");
    it.change(|world| {
        *world.write(Id::PLAYER).unwrap() = Name::proper("Geffrey");
        *world.resource_mut() = Alignment(100);
        let stats = world.write::<Stats>(Id::PLAYER).unwrap();
        let scores = Attribute::all().zip([19, 9, 14, 12, 22, 8, 8, 11, 15]);
        scores.for_each(|(attribute, score)| stats.set(attribute.stat(), score));
    });
    set_health(&mut it, 27, 27);
    let lines = lines(&it);
    assert_eq!(lines[0], "Geffrey St:19 Le: 9 Wi:14 Dx:12 To:22 Ch: 8 Ap: 8 Ma:11 Pe:15 N");
    assert!(lines[1].starts_with("DV/PV: "), "{}", lines[1]);
    assert!(lines[1].ends_with(" H: 27(27) P: 3(3) Exp: 1/0 D: 1 M: 0"), "{}", lines[1]);
    assert_eq!(lines[2], "Sp: 100 Gold: 0 Normal");
}

#[test]
fn no_line_passes_the_edge_of_the_screen() {
    let mut it = TestScene::start(Game::builder().set("name", &"龍".repeat(40)));
    it.change(|world| {
        *world.resource_mut() = Stomach(300);
        *world.resource_mut() = Purse(500);
        Condition::all()
            .filter(|it| !matches!(it, Condition::Asleep | Condition::Paralysed))
            .for_each(|condition| afflict(world, Id::PLAYER, condition, 9));
    });
    let lines = lines(&it);
    assert!(lines.iter().all(|line| line.width() <= 80), "{lines:?}");
    assert!(lines[0].contains("龍… St:") && lines[0].contains("Pe:"), "{lines:?}");
    assert!(lines[2].contains("Hungry") && lines[2].ends_with('…'), "{lines:?}");
}

#[test]
fn the_surface_has_a_name_in_place_of_a_depth() {
    let game = Game::builder().add_plugins(crate::AdomPlugins).build().unwrap();
    assert!(lines(&TestScene { game })[1].ends_with(" Road M: 0"));
}

#[test]
fn the_map_has_the_manuals_symbols() {
    assert_eq!(scene(&TestScene::new("=@& <.>")).rows().unwrap(), ["=@T", "<.>"]);
}

#[test]
fn the_status_has_each_field_once() {
    let scene = scene(&TestScene::new("@."));
    let keys = "dv pv hp pp speed xp level depth gold satiation alignment".split(' ');
    for key in keys.chain(Attribute::all().map(Attribute::word)) {
        assert_eq!(scene.status.iter().filter(|field| field.key == key).count(), 1, "{key}");
    }
    assert!(!scene.status.iter().any(|field| field.key.starts_with("lent_")));
}

#[test]
fn looking_tells_of_monsters_and_items() {
    let mut it = TestScene::new("@...");
    it.give_with("dagger", |gear| (gear.count, gear.rusty) = (2, true));
    it.summon("rat", 2, 0);
    let scene = scene(&it);
    assert!(scene.actors[0].note.starts_with("Hostile, unhurt. "), "{:?}", scene.actors);
    assert_eq!(scene.inventory[0].count, 2);
    assert!(scene.inventory[0].note.starts_with("2 rusty daggers. Wield it"));
}

#[test]
fn the_alarm_sounds_below_a_fifth_or_15_and_when_starving() {
    let mut it = TestScene::new("@.");
    for (points, max, is_low) in [(10, 50, false), (9, 50, true), (15, 200, false), (14, 200, true)]
    {
        set_health(&mut it, points, max);
        assert_eq!(scene(&it).alarm, is_low, "{points} of {max}");
    }
    it.act("set Low_Hitpoint_Warning = false");
    assert!(!scene(&it).alarm);
    it.change(|world| *world.resource_mut() = Stomach(50));
    assert!(scene(&it).alarm);
    it.act("set Starvation_Warning = false");
    assert!(!scene(&it).alarm);
}

#[test]
fn variables_reach_the_frontend() {
    let mut it = TestScene::of("human", "wizard", "@.");
    assert_ne!(scene(&it).player.glyph.unwrap().colour, Colour::White);
    let flags = ["Colored_PC", "Colored_Menus", "Display_Key_Code", "Reverse_Message_Order"];
    flags.iter().for_each(|flag| _ = it.act(&format!("set {flag} = false")));
    for action in ["set Message_Buffer_Size = 60", "morekey", "highlight"] {
        it.act(action);
    }
    let Scene { preferences: wishes, player, .. } = scene(&it);
    assert_eq!(player.glyph.unwrap().colour, Colour::White);
    assert!(wishes.plain_menus && !wishes.echo_keys && wishes.newest_first);
    assert!(wishes.any_key_for_more);
    assert_eq!((wishes.history_lines, wishes.highlight), (Some(60), Highlight::Inverse));
    assert_eq!(it.game.turn(), 0);
}

#[test]
fn a_glance_has_the_map_and_the_numbers_but_no_words_and_no_secrets() {
    let mut it = TestScene::new("@.....");
    let mimic = it.summon("lesser mimic", 3, 0);
    let viper = it.summon("pit viper", 5, 0);
    let (glance, scene) = (it.game.view().glance(), scene(&it));
    assert_eq!((&glance.map, &glance.status), (&scene.map, &scene.status));
    let ids = |figures: &[Figure]| figures.iter().map(|figure| figure.id).collect::<Vec<_>>();
    assert_eq!((ids(&glance.actors), ids(&glance.items)), (vec![viper], vec![mimic]));
    assert!(glance.lines.is_empty() && glance.actors[0].note.is_empty());
    assert!(!scene.lines.is_empty() && !scene.actors[0].note.is_empty());
}

#[test]
fn a_glance_counts_a_heap_as_the_scene_does() {
    let mut it = TestScene::new("@.");
    let darts = it.lay("dart", 1, 0);
    it.change(move |world| crate::gear::change(world, darts, |gear| gear.count = 5));
    assert_eq!([it.game.view().glance(), scene(&it)].map(|it| it.items[0].count), [5, 5]);
}

#[test]
fn the_legend_names_the_ground_as_look_does() {
    let name = |scene: &Scene, pos| {
        let glyph = scene.map.as_ref().unwrap()[pos].glyph;
        scene.legend.iter().find(|it| it.0 == glyph).unwrap().1.to_string()
    };
    let mut it = TestScene::new("@.#");
    assert_eq!([1, 2].map(|x| name(&scene(&it), Pos::new(x, 0))), ["the floor", "rock"]);
    assert_eq!(it.act("look e"), "There you see: the floor.");

    let mut game = Game::builder().add_plugins(crate::AdomPlugins).build().unwrap();
    game.act_text("look e").unwrap();
    assert_eq!(game.view().messages(), ["There you see: road."]);
    let land = game.view().scene();
    let pass = land.player.pos.unwrap();
    assert_eq!(name(&land, pass.step(Direction::East)), "road");
    assert_eq!(name(&land, Pos::new(0, pass.y - 1)), "mountains");
}

#[test]
fn points_are_experience_depth_gold_and_victory() {
    assert_eq!(points(139, 3, 255, false), 139 + 300 + 25);
    assert_eq!(points(0, 0, 0, true), 100_000);
}

#[test]
fn the_epitaph_tells_who_fell_to_what_and_where() {
    let settings = Game::builder().set("name", "Ada").set("race", "troll").set("class", "healer");
    let mut it = TestScene::start(settings);
    it.act("rest");
    assert!(scene(&it).epitaph.is_empty());
    it.change(|world| {
        *world.resource_mut() = Purse(55);
        world.resource_mut::<Intents>().raise(Die::because(Id::PLAYER, "orc"));
    });
    let epitaph: Vec<_> = scene(&it).epitaph.iter().map(ToString::to_string).collect();
    let expected = [
        "Ada",
        "Troll healer of level 1",
        "",
        "Killed by an orc on turn 1",
        "Deeps of Drakalor, level 1",
        "",
        "Experience: 0   Kills: 0   Gold: 55",
        "Score: 105",
    ];
    assert_eq!(epitaph, expected);
}

#[test]
fn the_commands_that_matter_follow_the_players_state() {
    use grond_core::frame::RelevantActions;
    let first =
        |it: &TestScene| it.game.view().inquire(RelevantActions).first().map(ToString::to_string);
    let mut it = TestScene::new("@.");
    it.give("iron ration");
    assert_ne!(first(&it).as_deref(), Some("eat"));
    it.lay("dagger", 0, 0);
    assert_eq!(first(&it).as_deref(), Some("take"));
    it.change(|world| crate::harm::afflict(world, Id::PLAYER, Condition::Plugged, 10));
    assert_eq!(first(&it).as_deref(), Some("clean"));
    it.change(|world| world.resource_mut::<Stomach>().0 = 500);
    assert_eq!(first(&it).as_deref(), Some("eat"));
}

#[test]
fn an_item_is_offered_for_what_suits_it() {
    let mut it = TestScene::new("@.");
    let items = [it.give("iron ration"), it.give("dagger"), it.wear("chain mail")];
    let uses = |item| it.game.view().inquire(grond_core::frame::ItemActions(item));
    let labels = |item| uses(item).iter().map(|it| it.0).collect::<Vec<_>>().join(", ");
    assert_eq!(items.map(labels), ["eat, throw, drop", "equip, throw, drop", "take off"]);
}

#[test]
fn the_help_has_the_words_that_a_newcomer_looks_for() {
    let it = TestScene::new("@");
    let verbs = it.game.guide().verbs.iter();
    let help: String = verbs.map(|it| format!("{} {} ", it.verb, it.help).to_lowercase()).collect();
    for word in
        ["buy", "sell", "quaff", "inventory", "talk", "fire", "throw", "wield", "heal", "stair"]
    {
        assert!(help.contains(word), "{word}");
    }
}

#[test]
fn the_hint_to_pray_tells_no_more_than_the_gods_mood() {
    let is_hinted = |piety: i32, favours| {
        let mut it = TestScene::new("@");
        it.change(move |world| {
            let side = crate::piety::side(world);
            crate::piety::please(world, side, piety - crate::piety::piety(world, side));
            world.resource_mut::<crate::piety::Piety>().favours = favours;
            world.resource_mut::<Stomach>().0 = 50;
        });
        it.game.view().inquire(grond_core::frame::RelevantActions).contains(&Action::new("pray"))
    };
    // The first favour costs 100 and the second 150. A god is content from 100 to 499.
    let hints = [(100, 0), (100, 1), (499, 1), (500, 1)].map(|(piety, n)| is_hinted(piety, n));
    assert_eq!(hints, [true, false, false, true]);
}
