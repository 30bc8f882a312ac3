//! Every world with every game's combat, magic and progression.

use grond_adom::AdomPlugins;
use grond_core::combat::Attacked;
use grond_core::persistence::{Replay, Save};
use grond_core::prelude::*;
use grond_core::testing::Checker;
use grond_eamon::{EamonCombat, EamonPlugins, EamonProgression, attachments};
use grond_imagery::ImageryPlugins;
use grond_rog::{RogMagic, RogPlugins, RogWorld};

const GAMES: [&str; 4] = ["rog", "eamon", "imagery", "adom"];

/// A foe that stands still for long enough to be learned from, and another that soon falls.
const YARD: &str = r#"
    title = "The Yard"

    [room.yard]
    description = "Sawdust."

    [monster.dummy]
    in = "yard"
    hardiness = 30000
    agility = 10
    armour = 0
    courage = 200
    combat = "peaceful"

    [monster.gnat]
    in = "yard"
    hardiness = 1
    courage = 200
    combat = "peaceful"
"#;

fn catalog() -> Catalog {
    Catalog::new().add_plugins((RogPlugins, EamonPlugins, ImageryPlugins, AdomPlugins))
}

/// World, combat, magic and progression, by their places in [`GAMES`].
type Mix = [usize; 4];

fn all_mixes() -> impl Iterator<Item = Mix> {
    let count = GAMES.len();
    (0..count.pow(4)).map(move |number| [0, 1, 2, 3].map(|role| number / count.pow(role) % count))
}

/// Few mixes, among which every choice for one role meets every choice for each other.
fn covering_mixes() -> Vec<Mix> {
    let pairs = |mix: Mix| (0..4).flat_map(move |a| (0..a).map(move |b| (a, mix[a], b, mix[b])));
    let mut unmet: std::collections::BTreeSet<_> = all_mixes().flat_map(pairs).collect();
    std::iter::from_fn(|| {
        let news = |mix: &Mix| pairs(*mix).filter(|pair| unmet.contains(pair)).count();
        let best = all_mixes().max_by_key(news).filter(|mix| news(mix) > 0)?;
        pairs(best).for_each(|pair| _ = unmet.remove(&pair));
        Some(best)
    })
    .collect()
}

fn on_two_threads(mixes: Vec<Mix>, test: impl Fn(Mix) + Sync) {
    std::thread::scope(|scope| {
        for half in mixes.chunks(mixes.len().div_ceil(2)) {
            scope.spawn(|| half.iter().copied().for_each(&test));
        }
    });
}

fn recipe(mix: Mix) -> Recipe {
    let [world, combat, magic, progression] = mix.map(|game| GAMES[game]);
    let recipe = Recipe::new(world);
    let recipe = if world == "adom" { recipe.set("start", "dungeon") } else { recipe };
    recipe.set("combat", combat).set("magic", magic).set("progression", progression)
}

fn in_the_yard(part: &str) -> Game {
    let recipe = Recipe::new("eamon")
        .set(part, "rog")
        .set("bench", "medium")
        .attach(attachments::ADVENTURE, YARD);
    catalog().start(&recipe).unwrap()
}

fn in_the_dungeon(part: &str) -> Game {
    catalog().start(&Recipe::new("rog").set(part, "eamon").set("bench", "tough")).unwrap()
}

fn field(game: &Game, key: &str) -> Option<i64> {
    game.view().scene().field(key).map(|field| field.value)
}

/// Lets the smart bot play until `done`, and says whether it got there.
fn play_until(game: &mut Game, mut done: impl FnMut(&Game) -> bool) -> bool {
    let mut bot = game.bot("smart").unwrap();
    (0..2000).any(|_| {
        bot.choose(game.view()).is_some_and(|action| game.act(action).is_ok() && done(game))
    })
}

#[test]
fn every_mix_plays_and_is_recorded_in_saves_and_replays() {
    on_two_threads(all_mixes().collect(), |mix| {
        let recipe = match GAMES[mix[0]] {
            // A tough one would kill with spells alone.
            "adom" => recipe(mix).set("bench", "medium").set("class", "fighter"),
            _ => recipe(mix).set("bench", "tough"),
        };
        let mut game = catalog().start(&recipe).unwrap();
        let (mut replay, mut blows) = (Replay::from_start(&game), 0);
        let fought = play_until(&mut game, |game| {
            replay.record(game);
            blows += game.events().of::<Attacked>().count();
            blows >= 10
        });
        assert!(fought, "{mix:?} came to no blows");

        let loaded =
            catalog().load(&Save::from_bytes(&game.save().unwrap().to_bytes()).unwrap()).unwrap();
        let replay: Replay = replay.to_string().parse().unwrap();
        let mut playback = replay.play(&catalog()).unwrap();
        playback.finish().unwrap();
        for copy in [&loaded, playback.game()] {
            assert_eq!((copy.hash(), copy.recipe()), (game.hash(), game.recipe()), "{mix:?}");
        }
    });
}

#[test]
fn eamons_bot_gives_no_refused_answer_to_adoms_magic() {
    let sim = "sim eamon --seeds 0..2 --bot smart --set bench=medium --set magic=adom --json";
    let lines = crate::Desk::new().json(sim, "");
    assert_eq!(lines[2]["summary"]["playing"], 0);
}

#[test]
fn mixes_that_cover_each_pair_of_parts_keep_every_invariant() {
    on_two_threads(covering_mixes(), |mix| {
        Checker::new(move |seed| catalog().start(&recipe(mix).with_seed(seed)))
            .cases(3)
            .steps(150)
            .assert();
    });
}

#[test]
fn a_mix_in_code_is_the_mix_that_settings_give() {
    let in_code = Game::builder()
        .add_plugins((RogWorld, EamonCombat, RogMagic, EamonProgression))
        .build()
        .unwrap();
    let by_settings = catalog().start(&recipe([0, 1, 0, 1])).unwrap();
    assert_eq!(in_code.save().unwrap(), by_settings.save().unwrap());
}

#[test]
fn rogs_combat_decides_the_chance_in_eamon() {
    let mut game = in_the_yard("combat");
    game.act_text("attack dummy").unwrap();
    // 65 + 50 × (20 − 10) / 30, and a quarter of the ability of 45.
    assert_eq!(game.events().of::<Attacked>().next().unwrap().chance, 65 + 16 + 11);
}

#[test]
fn eamons_combat_decides_the_chance_in_rog() {
    let mut game = in_the_dungeon("combat");
    let own_blow =
        |game: &Game| game.events().of::<Attacked>().find(|blow| blow.actor == Id::PLAYER).cloned();
    let mut foes = Vec::new();
    assert!(play_until(&mut game, |game| {
        let done = own_blow(game).is_some();
        if !done {
            let agility = |id| game.world().read::<Stats>(id).unwrap().get(Stat::AGILITY);
            foes = game.view().scene().actors.iter().map(|foe| agility(foe.id)).collect();
        }
        done
    }));
    // The first level has one monster, and a Body of 200 counts as an agility of 30.
    assert_eq!(own_blow(&game).unwrap().chance, 50 + 2 * (30 - foes[0]));
}

#[test]
fn rogs_magic_brings_its_verbs_and_pools_into_a_room() {
    let mut game = in_the_yard("magic");
    let verbs: Vec<_> = game.guide().verbs.iter().map(|verb| verb.verb.as_str()).collect();
    assert!(verbs.contains(&"zap") && !verbs.contains(&"blast"));
    assert_eq!(
        (field(&game, "mind"), field(&game, "soul"), field(&game, "blast")),
        (Some(13), Some(13), None)
    );
    game.act_text("zap dummy").unwrap();
    assert_eq!(game.events().of::<grond_rog::magic::Smitten>().count(), 1);
    // It cost 4, and the turn gave 1 back.
    assert_eq!(field(&game, "mind"), Some(10));
}

#[test]
fn eamons_magic_brings_its_verbs_keys_and_abilities_onto_a_grid() {
    let game = in_the_dungeon("magic");
    assert_eq!(game.guide().command('B'.into()), Some(&Command::Target(Action::new("blast"))));
    assert_eq!(game.guide().command('z'.into()), None);
    assert_eq!(field(&game, "blast"), Some(60));
    let legal = game.legal_actions();
    assert!(legal.contains(&Action::new("blast ne")) && !legal.contains(&Action::new("pray")));
}

#[test]
fn a_prayer_in_a_room_offends_the_bystanders() {
    let recipe = Recipe::new("eamon").set("magic", "rog").set("bench", "medium");
    let yard = YARD.replace("hardiness = 30000", "hardiness = 30000\nfriendliness = 'neutral'");
    let mut game = catalog().start(&recipe.attach(attachments::ADVENTURE, yard)).unwrap();
    game.act_text("pray").unwrap();
    assert_eq!(game.view().scene().actors[0].attitude, Some(Attitude::Hostile));
}

#[test]
fn rogs_progression_gives_experience_in_eamon() {
    let mut game = in_the_yard("progression");
    while game.act_text("attack gnat").is_ok() {}
    assert_eq!((field(&game, "xp"), field(&game, "level")), (Some(1), Some(1)));
}

#[test]
fn eamons_progression_teaches_an_ability_in_rog() {
    let mut game = in_the_dungeon("progression");
    assert_eq!((field(&game, "unarmed_ability"), field(&game, "xp")), (Some(0), None));
    assert!(play_until(&mut game, |game| field(game, "unarmed_ability") == Some(2)));
}

/// The `medium` character, with a dexterity of 16 and level 2, before a straw man.
fn in_imagery(part: &str, game: &str) -> Game {
    let barn =
        "title = 'Barn'\n[room.barn]\n[monster.straw]\nin = 'barn'\nhp = 30000\nstatus = 'tied up'";
    let recipe = Recipe::new("imagery").set(part, game).set("bench", "medium");
    catalog().start(&recipe.attach(attachments::ADVENTURE, barn)).unwrap()
}

#[test]
fn other_games_parts_make_themselves_felt_in_imagery() {
    let mut game = in_imagery("combat", "rog");
    game.act_text("attack straw").unwrap();
    // 65 + 50 × (16 − 10) / 26, less the armour bonus of 10.
    assert_eq!(game.events().of::<Attacked>().next().unwrap().chance, 65 + 11 - 10);

    let mut game = in_imagery("magic", "rog");
    game.act_text("zap straw").unwrap();
    assert_eq!(game.view().scene().actors[0].attitude, Some(Attitude::Hostile));
    assert!(game.act_text("blast straw").is_err());

    let mut game = in_imagery("progression", "eamon");
    assert!((0..200).any(|_| {
        _ = game.act_text("get axe");
        game.act_text("attack straw").is_ok() && field(&game, "unarmed_ability") == Some(2)
    }));
}

#[test]
fn imagerys_parts_make_themselves_felt_in_other_worlds() {
    let in_the_yard = |part| {
        let recipe = Recipe::new("eamon").set(part, "imagery").set("bench", "medium");
        catalog().start(&recipe.attach(attachments::ADVENTURE, YARD)).unwrap()
    };
    let mut game = in_the_yard("combat");
    game.act_text("attack dummy").unwrap();
    let blow = game.events().of::<Attacked>().next().unwrap();
    let odds = game.world().read::<grond_core::items::Weapon>(blow.weapon.unwrap()).unwrap().odds;
    // Eamon has no levels, which counts as level 1. Its progression lends a quarter of 45.
    assert_eq!(blow.chance, 3 * 20 + odds - 10 + 5 + 11);

    let mut game = in_the_yard("progression");
    while game.act_text("attack gnat").is_ok() {}
    assert_eq!((field(&game, "xp"), field(&game, "level")), (Some(2), Some(1)));

    let mut game = catalog().start(&Recipe::new("rog").set("magic", "imagery")).unwrap();
    game.act_text("blast e").unwrap();
    // It was halved, and the turn gave 1 back.
    assert_eq!(field(&game, "blast_spell"), Some(51));
}

#[test]
fn adoms_screen_and_keys_make_room_for_a_borrowed_part() {
    let game = catalog().start(&Recipe::new("adom").set("magic", "eamon")).unwrap();
    assert_eq!(field(&game, "lent_speed"), Some(60));
    assert!(game.view().scene().lines[2].to_string().contains("Blast: 60/60"));
    assert_eq!(game.guide().command('Z'.into()), None);
    assert_eq!(game.guide().command('z'.into()), Some(&Command::Act(Action::new("wave"))));
}
