//! Creation, against the manual's lists.

use std::collections::BTreeSet;

use grond_core::game::GameBuilder;

use super::life::Life;
use super::{Wishes, row_named, story};
use crate::AdomPlugins;
use crate::character::Sex;
use crate::gear::{self, Slot};
use crate::prelude::*;
use crate::test_scene::TestScene;

const RACES: [(&str, Side, &str); 10] = [
    ("human", Side::Neutral, "Climbing, Food Preservation, Haggling, Swimming"),
    ("troll", Side::Chaotic, "Athletics, Bridge Building, Food Preservation, Gemology, Mining"),
    ("high elf", Side::Lawful, "Dodge, Listening, Literacy, Stealth"),
    ("gray elf", Side::Neutral, "Dodge, Listening, Literacy, Stealth"),
    ("dark elf", Side::Chaotic, "Alertness, Climbing, Find Weakness, Stealth"),
    ("dwarf", Side::Lawful, "Climbing, Detect Traps, Metallurgy, Mining, Smithing"),
    ("gnome", Side::Neutral, "Gemology, Listening, Mining, Pick Pockets, Ventriloquism"),
    ("hobbit", Side::Lawful, "Archery, Cooking, Food Preservation, Gardening, Stealth"),
    ("orc", Side::Chaotic, "Backstabbing, Climbing, Find Weakness, Metallurgy, Mining"),
    ("drakeling", Side::Neutral, "Alertness, Food Preservation, Music, Swimming"),
];

const CLASSES: &str = "\
archer: Alertness, Archery, Climbing, Concentration, Dodge, Fletchery, Listening, Stealth
assassin: Alchemy, Alertness, Archery, Backstabbing, Climbing, Detect Traps, Find Weakness, \
    Pick Locks, Stealth
barbarian: Athletics, Climbing, Dodge, First Aid, Herbalism, Stealth, Survival, Swimming, \
    Two Weapon Combat, Woodcraft
bard: Music
beastfighter: Athletics, Climbing, Dodge, Healing, Herbalism, Listening, Stealth, Swimming, Survival
druid: Climbing, Concentration, First Aid, Healing, Herbalism, Listening, Literacy, Survival, \
    Swimming, Woodcraft
elementalist: Climbing, Concentration, Gemology, Healing, Listening, Literacy, Metallurgy, Swimming
farmer: Archery, Bridge building, First Aid, Food Preservation, Gardening, Haggling, Herbalism, \
    Smithing, Stealth, Survival, Woodcraft
fighter: Athletics, Archery, Dodge, Find Weakness, Metallurgy, Stealth, Swimming, Two Weapon Combat
healer: Alertness, Concentration, Cooking, Find Weakness, First Aid, Healing, Herbalism, Literacy
merchant: Appraising, Detect Item Status, Gemology, Haggling, Herbalism, Literacy, Metallurgy, \
    Pick Pockets, Survival
mindcrafter: Concentration, Find Weakness, Gemology, Haggling, Herbalism, Literacy, Music, Stealth
monk: Alertness, Athletics, Concentration, Dodge, Find Weakness, Healing, Literacy, Stealth
necromancer: Alchemy, Appraising, Concentration, Find Weakness, Herbalism, Literacy, Necromancy, \
    Stealth
paladin: Athletics, Concentration, Dodge, Healing, Literacy, Stealth, Swimming, Two Weapon Combat
priest: Concentration, Detect Item Status, First Aid, Healing, Herbalism, Literacy, Music
ranger: Alertness, Archery, Athletics, Climbing, Food Preservation, Healing, Herbalism, Survival, \
    Swimming, Two Weapon Combat, Woodcraft
thief: Alertness, Appraising, Climbing, Detect Traps, Disarm traps, Listening, Pick Locks, \
    Pick Pockets, Stealth
weaponsmith: Appraising, Athletics, Concentration, Detect Traps, Find Weakness, Haggling, \
    Metallurgy, Smithing
wizard: Alchemy, Concentration, Find Weakness, Healing, Herbalism, Literacy, Stealth, Ventriloquism";

fn life(world: &Context, race: &str, class: &str, sign: &str) -> Life {
    let tables = world.content();
    let (race, class) = (row_named(tables, race).unwrap(), row_named(tables, class).unwrap());
    let sign = row_named(tables, sign);
    Life::roll(world, &Wishes { race: Some(race), class: Some(class), sign, ..Wishes::default() })
}

fn with(settings: &str) -> GameBuilder {
    let pairs = settings.split(' ').filter_map(|pair| pair.split_once('='));
    pairs.fold(Game::builder(), |builder, (key, value)| builder.set(key, value))
}

fn question(it: &TestScene) -> String {
    it.game.view().prompt().map(|prompt| prompt.text).unwrap_or_default()
}

#[test]
fn each_of_the_200_pairs_has_the_manuals_skills_and_side() {
    let it = TestScene::new("@");
    assert_eq!(CLASSES.lines().count(), 20);
    for (race, side, racial) in RACES {
        for (class, trained) in CLASSES.lines().filter_map(|line| line.split_once(": ")) {
            let life = life(&it.world(), race, class, "tree");
            let lists = ["Climbing, First Aid, Haggling, Listening", racial, trained];
            let names = lists.iter().flat_map(|list| list.split(", "));
            let mut expected: BTreeSet<_> = names.map(|it| Skill::named(it).unwrap()).collect();
            if life.background.attributes[1] >= 10
                && !["barbarian", "beastfighter"].contains(&class)
            {
                expected.insert(Skill::Literacy);
            }
            if class == "paladin" && side == Side::Lawful {
                expected.insert(Skill::Law);
            }
            let known: BTreeSet<_> = life.skills.iter().map(|(skill, _)| skill).collect();
            if class == "bard" {
                assert!(
                    known.is_superset(&expected) && known.len() == expected.len() + 8,
                    "{race}"
                );
                assert!(!known.contains(&Skill::Courage) && !known.contains(&Skill::Tactics));
            } else {
                assert_eq!(known, expected, "{race} {class}");
            }
            let side = match (class, side) {
                ("druid", _) | ("necromancer", Side::Lawful) => Side::Neutral,
                ("necromancer", _) => Side::Chaotic,
                _ => side,
            };
            assert_eq!(life.alignment.side(), side, "{race} {class}");
        }
    }
}

#[test]
fn a_skill_of_both_race_and_class_is_higher() {
    let it = TestScene::new("@");
    let dodge = |race, class| life(&it.world(), race, class, "tree").skills.score(Skill::Dodge);
    assert!(
        dodge("high elf", "fighter") > dodge("high elf", "thief").max(dodge("human", "fighter"))
    );
}

#[test]
fn each_sign_adds_the_manuals_attributes() {
    let it = TestScene::new("@");
    let born = |race, sign| life(&it.world(), race, "fighter", sign);
    // St, Le, Wi, Dx, To, Ch, Ap, Ma, Pe
    let signs = [
        ("raven", [0, 0, 0, 0, 0, 0, 0, 0, 2]),
        ("book", [0; 9]),
        ("wand", [0, 0, 0, 0, 0, 2, 0, 2, 0]),
        ("unicorn", [0, 0, 0, 0, 0, 0, 2, 0, 0]),
        ("salamander", [0, 0, 0, 0, 0, 1, 0, 3, 0]),
        ("dragon", [2, 0, -3, 0, 1, 0, 0, 0, 0]),
        ("sword", [0, 1, 0, 0, 0, 0, 0, 0, 0]),
        ("falcon", [0, 0, 2, 0, 0, 1, 0, 0, 0]),
        ("cup", [0, 2, 0, 0, 0, 0, 0, 0, 0]),
        ("candle", [0; 9]),
        ("wolf", [0, 0, 3, 0, 0, 0, 0, 0, 3]),
        ("tree", [0, 0, 5, 0, 0, 0, 0, 0, 0]),
    ];
    let plain = born("human", "candle").background.attributes;
    for (month, (sign, gains)) in (0..).zip(signs) {
        let life = born("human", sign);
        let found: [i32; 9] = std::array::from_fn(|at| life.background.attributes[at] - plain[at]);
        assert_eq!((found, (life.character.birthday - 1) / 30), (gains, month), "{sign}");
        assert_eq!(life.alignment.band(), if matches!(sign, "book" | "wand") { "NL" } else { "N" });
    }
    let mana = |sign| born("dark elf", sign).background.attributes[Attribute::Mana.index()];
    assert_eq!(mana("wand"), mana("candle"));
}

#[test]
fn each_sign_gives_its_lasting_bonuses() {
    use Bonus::*;
    let signs: [(&str, &[(Bonus, i32)]); 12] = [
        ("raven", &[(Speed, 5), (Companions, 25)]),
        ("book", &[(Lawfulness, 25), (SkillRaises, 2), (SpellChance, 15)]),
        ("wand", &[(Lawfulness, 25), (NeutralCost, -10), (Power, 10)]),
        ("unicorn", &[(Corruption, -25), (Purity, 50), (Luck, 2)]),
        ("salamander", &[(FireCost, -20), (Power, 20)]),
        ("dragon", &[(Tactics, 50), (MarkCost, -10)]),
        ("sword", &[(TacticsGain, 50), (MeleeMarkCost, -20)]),
        ("falcon", &[(Wilderness, 40)]),
        ("cup", &[(LevelCost, -10), (SkillRaises, 1), (SpellMemory, 20)]),
        ("candle", &[(Healing, 100), (Forgiveness, 25)]),
        ("wolf", &[(Nutrition, 10)]),
        ("tree", &[(Steadiness, 50)]),
    ];
    let mut it = TestScene::new("@");
    // A human's own.
    let racial = [(LevelCost, -10), (SkillRaises, 1)];
    for (name, bonuses) in signs {
        let sign = it.row(name);
        it.change(move |world| {
            world.write::<crate::character::Character>(Id::PLAYER).unwrap().sign = sign;
            world.raise(crate::modifiers::Refresh::default());
        });
        for bonus in Bonus::all() {
            let parts = bonuses.iter().chain(&racial).filter(|(it, _)| *it == bonus);
            assert_eq!(
                it.world().bonus(bonus),
                parts.map(|it| it.1).sum::<i32>(),
                "{name} {bonus}"
            );
        }
        assert_eq!(it.world().has(Id::PLAYER, Trait::Unfooled), name == "raven");
    }
}

#[test]
fn men_are_stronger_and_women_more_agile() {
    let it = TestScene::new("@");
    let [man, woman] = [Sex::Male, Sex::Female].map(|sex| {
        let mut wishes = Wishes { sex: Some(sex), ..Wishes::default() };
        wishes.race = Some(it.row("human"));
        Life::roll(&it.world(), &wishes).background.attributes
    });
    assert_eq!((man[0] - woman[0], woman[3] - man[3], man[4] - woman[4]), (1, 1, 0));
}

#[test]
fn fated_characters_start_whole_and_light_of_foot() {
    let mut it = TestScene { game: Game::builder().add_plugins(AdomPlugins).build().unwrap() };
    for seed in 0..40 {
        it.game.reset(seed).unwrap();
        let world = it.world();
        assert!(*world.resource::<Burden>() <= Burden::Burdened, "{seed}");
        let health = world.gauge(Id::PLAYER, Pool::HEALTH).unwrap();
        assert!(health.missing() == 0 && (6..45).contains(&health.max), "{seed}: {health:?}");
        let potentials = world.character().unwrap().potentials;
        let first = world.read::<super::Background>(Id::PLAYER).unwrap();
        assert!(first.attributes.iter().zip(potentials).all(|(score, most)| *score <= most));
        assert_eq!(first.episodes.len(), 4);
        let sheet = it.page("character");
        assert!(sheet.lines().count() <= 22 && sheet.lines().all(|it| it.len() <= 78), "{sheet}");
        assert!(it.page("background").lines().all(|line| line.len() <= 78), "{seed}");
    }
}

#[test]
fn the_kit_is_worn_and_identified() {
    let it = TestScene::start(with("race=high_elf class=ranger"));
    let world = it.world();
    let worn = [Slot::RightHand, Slot::LeftHand, Slot::Body, Slot::Launcher, Slot::Missiles];
    let worn = worn.map(|slot| gear::in_slot(&world, slot).unwrap().kind.name.as_str());
    assert_eq!(worn, ["scimitar", "short sword", "leather armour", "short bow", "arrow"]);
    assert!(gear::held(&world).all(|it| it.gear.knows_numbers && it.gear.knows_sanctity));
    assert!(it.pack().contains(&"2 uncursed iron rations".to_owned()), "{:?}", it.pack());
    assert!(
        (2..=40).contains(&world.resource::<Purse>().0) || it.page("background").contains("gold")
    );
}

#[test]
fn a_merchant_carries_samples_of_their_trade() {
    let it = TestScene::start(with("race=human class=merchant"));
    let trade: Category = it.world().character().unwrap().trade.unwrap();
    let world = &it.world();
    let samples = gear::pack(world).filter(|piece| piece.is(trade));
    assert_eq!(samples.map(|piece| piece.gear.count).sum::<i32>(), 4);
    assert!(it.page("background").contains(&format!("dealing in {trade}s")));
}

#[test]
fn a_farmers_dog_stands_by_or_waits_for_a_map() {
    for (start, is_placed) in [("dungeon", true), ("wilderness", false)] {
        let game =
            with("class=farmer").set("start", start).add_plugins(AdomPlugins).build().unwrap();
        let world = game.world();
        let things = world.resource::<grond_core::things::Things>().in_order().into_iter();
        let friends = things.map(|(id, _)| id).filter(|id| {
            world.read::<Monster>(*id).is_some()
                && Context::of(world).attitude(*id) == Some(Attitude::Friendly)
        });
        assert_eq!(
            friends.map(|id| Context::of(world).pos(id).is_some()).collect::<Vec<_>>(),
            [is_placed]
        );
    }
}

#[test]
fn a_player_is_asked_in_the_manuals_order() {
    let mut it = TestScene::start(with("create=ask"));
    let answers = [
        ("What is your name?", "fate"),
        ("Shall fate give you a name?", "no"),
        ("What is your name?", "Ada, the Bold"),
        ("Are you male or female?", "female"),
        ("Will you choose your race and class?", "choose"),
        ("What is your race?", "dark elf"),
        ("What is your class?", "monk"),
    ];
    for (asked, answer) in answers {
        assert_eq!(question(&it), asked);
        it.game.frame();
        it.act(&format!("answer {answer}"));
    }
    let story = it.game.view().prompt().unwrap().lines;
    assert_eq!(story[0].to_string(), "You are Ada, the Bold, a female dark elf.");
    it.act("answer begin");
    let (skills, life) = story.split_last().unwrap();
    assert_eq!(it.game.view().page("background").unwrap().lines, life);
    assert!(skills.to_string().starts_with("Skills: alertness "), "{skills}");
    assert_eq!(it.world().resource::<Alignment>().band(), "C");
}

#[test]
fn an_answer_can_be_taken_back_and_leaves_no_trace() {
    let made = |answers: &str| {
        let mut it = TestScene::start(with("create=ask name=Ada"));
        it.refused("back");
        answers.split(' ').for_each(|answer| _ = it.act(answer));
        it.page("background")
    };
    let straight = made("female choose dwarf monk begin");
    assert!(straight.contains("a female dwarf"), "{straight}");
    let winding = "male back female choose troll back dwarf bard back monk begin";
    assert_eq!(made(winding), straight);
}

#[test]
fn settings_and_variables_preset_the_answers() {
    let mut it = TestScene::start(with("create=ask name=Ada sex=male race=gray-elf"));
    assert_eq!(question(&it), "What is your class?");
    let world = it.game.world_mut();
    *world.resource_mut() =
        Options { race: "Troll".into(), name: "Bo".into(), ..Options::default() };
    let wishes = super::presets(&Context::of(world), &Wishes::default());
    assert_eq!((wishes.race, wishes.name.as_deref()), (Some(it.row("troll")), Some("Ada")));

    let mut it = TestScene::start(with("create=ask"));
    let options = Options { allow_default_names: true, random_pc: true, ..Options::default() };
    *it.game.world_mut().resource_mut() = options;
    it.act("answer fate");
    assert_eq!(question(&it), "Your life so far");
}

#[test]
fn a_wrong_setting_is_refused_with_the_right_ones() {
    let error = with("race=trol").add_plugins(AdomPlugins).build().err().unwrap().to_string();
    assert!(error.contains("trol") && error.contains("troll"), "{error}");
}

#[test]
fn the_tough_bench_is_a_hero_of_any_class() {
    for settings in ["bench=tough", "bench=tough race=gray_elf class=wizard"] {
        let it = TestScene::start(with(settings));
        let world = it.world();
        assert!((800..1_300).contains(&it.hp(Id::PLAYER)), "{}", it.hp(Id::PLAYER));
        assert!(world.level(Id::PLAYER) == 50 && world.stat(Id::PLAYER, Stat::ARMOUR) > 30);
        assert_eq!(*world.resource::<Burden>(), Burden::Unburdened);
        assert!(world.has(Id::PLAYER, Trait::SeesInvisible) && world.bonus(Bonus::Appetite) <= -80);
        assert_eq!(world.class().unwrap().name == "wizard", settings.contains("wizard"));
    }
    let [weak, medium] = ["bench=weak", "bench=medium"].map(|it| TestScene::start(with(it)));
    assert!(weak.hp(Id::PLAYER) < 25 && medium.hp(Id::PLAYER) > 70);
}

#[test]
fn height_and_weight_can_be_metric() {
    assert_eq!(story::build(70, 150, false), "5'10\", 150 lb");
    assert_eq!(story::build(70, 150, true), "178 cm, 68 kg");
}
