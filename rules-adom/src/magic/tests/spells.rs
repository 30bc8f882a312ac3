//! Learning and casting spells, at home and abroad.

use grond_core::testing::RoomScene;

use super::*;
use crate::calendar::{Moon, TURNS_PER_HOUR, Travelled};
use crate::magic::casting::{SpellCast, strain};
use crate::magic::spellbook::Spellbook;
use crate::magic::study::Scholar;
use crate::magic::{DICE, Study, spellbook};
use crate::prelude::*;
use crate::{AdomCombat, AdomMagic, effects};

fn memory(it: &TestScene, spell: &str) -> i32 {
    it.world().resource::<Spellbook>().memory(it.row(spell))
}

fn cost(it: &TestScene, spell: &str) -> i32 {
    let id: crate::content::SpellId = it.row(spell);
    spellbook::cost(&it.world(), &it.world().content()[id])
}

#[test]
fn a_spell_costs_power_and_memory() {
    let mut it = adept("wizard", 1, 10, "@...");
    let ogre = dummy(&mut it, "ogre", 2, 0);
    let before = memory(&it, "magic missile");
    it.force(effects::DICE, [100; 3]);
    assert!(it.act("cast magic missile, e").starts_with("You cast magic missile."));
    let paid: Vec<_> =
        it.world().resource::<Events>().of::<SpellCast>().map(|it| it.power).collect();
    // 1 + 15 × 2 / 20 of memory, and two fours.
    assert_eq!((paid, before - memory(&it, "magic missile"), wounds(&it, ogre)), (vec![5], 2, 8));
    assert!(it.page("spells").contains(&format!("magic missile        {:>4}   5 pp", before - 2)));
    for step in ["cast", "answer fire bolt", "answer e"] {
        it.act(step);
    }
    assert_eq!(it.world().resource::<Events>().of::<SpellCast>().count(), 1);
}

#[test]
fn a_spent_spell_is_forgotten() {
    assert_eq!(
        [(1, 20, 50), (10, 20, 50), (25, 10, 0)].map(|(a, b, c)| spellbook::fading(a, b, c)),
        [1, 5, 20]
    );
    let mut it = adept("wizard", 1, 10, "@.");
    let (light, left) = (it.row("light"), memory(&it, "light"));
    it.change(move |world| world.resource_mut::<Spellbook>().add(light, 1 - left));
    assert!(it.act("cast light").contains("slips from your mind"));
    assert!(it.refused("cast light").contains("light"));
    assert_eq!(
        TestScene::new("@.").refused("cast"),
        "You know no spells. Read a spellbook to learn one."
    );
}

#[test]
fn casting_from_life_kills_only_the_wounded() {
    assert_eq!([strain(5, 3, 100), strain(50, 0, 20)], [13, 19]);
    let mut it = TestScene::of("human", "wizard", "@.");
    drain(&mut it, 0);
    let hp = it.hp(YOU);
    it.change(move |world| world.raise(Damage::new(YOU, Pool::HEALTH, hp - 3)));
    assert!(it.act("cast fire bolt, e, yes").contains("from your life"));
    assert_eq!(
        it.world().resource::<grond_core::ending::Ending>().cause(),
        Some("the strain of a spell")
    );
}

#[test]
fn the_moon_and_the_stars_change_the_cost() {
    assert_eq!(spellbook::moonlight(Moon::New, Side::Chaotic), (-30, 25));
    let mut it = adept("wizard", 1, 10, "@.");
    let costs =
        |it: &TestScene| ["holy armour", "soul rend", "fireball"].map(|spell| cost(it, spell));
    // They are 34, 28 and 20, and the game begins on Darknight.
    assert_eq!(costs(&it), [51, 20, 20]);
    it.change(|world| world.resource_mut::<Travelled>().0 = 15 * 24 * TURNS_PER_HOUR);
    assert_eq!(costs(&it), [24, 42, 20]);
    for (sign, fireball) in [("salamander", 16), ("wand", 18)] {
        let sign = it.row(sign);
        it.change(move |world| {
            world.write::<Character>(YOU).unwrap().sign = sign;
            world.resource_mut::<Alignment>().0 = 0;
            world.raise(Refresh::default());
        });
        assert_eq!(cost(&it, "fireball"), fireball);
    }
}

#[test]
fn a_scholar_learns_better_than_a_mindcrafter() {
    let wizard = Scholar {
        level: 1,
        learning: 15,
        literacy: 40,
        concentration: 40,
        is_trained: true,
        is_averse: false,
    };
    let mindcrafter = Scholar { is_trained: false, is_averse: true, ..wizard };
    assert_eq!(
        [wizard.chance(1, 0), wizard.chance(10, 15), mindcrafter.chance(1, 0)],
        [83, 62, 31]
    );
    assert_eq!([wizard.memory(0), wizard.memory(20), mindcrafter.memory(0)], [155, 186, 52]);
}

#[test]
fn a_book_teaches_lashes_out_and_wears_out() {
    let mut it = TestScene::new("@.");
    let book = it.give("spellbook of knock");
    let study = |it: &mut TestScene, rolls: &[i32]| {
        it.force(DICE, rolls.to_vec());
        it.change(move |world| world.raise(Study(book)));
        it.game.view().messages().join(" ")
    };
    assert_eq!(study(&mut it, &[]), "The signs mean nothing to you.");
    it.teach(Skill::Literacy, 40);
    assert!(study(&mut it, &[100, 1, 3, 100]).contains("You are hurt for 5."));
    assert_eq!(memory(&it, "knock"), 0);
    assert!(study(&mut it, &[1, 1]).contains("You learn the spell knock."));
    assert_eq!((memory(&it, "knock"), it.pack().len()), (50, 0));
}

#[test]
fn each_school_gives_spells_in_its_own_way() {
    let mut it = adept("elementalist", 5, 10, "@.");
    assert_eq!((memory(&it, "frost bolt"), memory(&it, "lightning bolt")), (150, 0));
    it.act("cast frost bolt, e");
    assert_eq!(memory(&it, "frost bolt"), 150);
    assert_eq!(memory(&adept("priest", 4, 10, "@."), "draw poison"), 150);
    assert_eq!(memory(&adept("wizard", 4, 10, "@."), "draw poison"), 0);

    let mut it = adept("druid", 1, 10, "@.");
    for (alignment, web) in [(2_000, 0), (0, 150)] {
        it.change(move |world| {
            world.resource_mut::<Alignment>().0 = alignment;
            world.write::<Stats>(YOU).unwrap().set(Stat::LEVEL, 6);
            world.raise(Grow::new(YOU, Pool::HEALTH, 1));
        });
        assert_eq!(memory(&it, "web"), web);
    }
}

#[test]
fn the_tough_one_knows_every_spell_and_each_can_be_cast() {
    let mut it = TestScene::start(Game::builder().set("bench", "tough"));
    let content = it.world().content().clone();
    // The one that leaves the dungeon comes last.
    let mut spells: Vec<_> = content.spells.iter().collect();
    spells.sort_by_key(|spell| spell.effects.contains(&crate::content::Effect::Recall));
    for spell in spells {
        it.change(|world| {
            [Pool::HEALTH, Pool::POWER]
                .into_iter()
                .for_each(|pool| world.raise(Grow::new(YOU, pool, 100)));
        });
        let mut told = it.act(&format!("cast {}", spell.name));
        for _ in 0..5 {
            let Some(prompt) = it.game.frame().prompt else { break };
            let east = prompt.choices.iter().find(|it| it.action.operand() == "e");
            let answer = match east.unwrap_or(&prompt.choices[0]) {
                _ if prompt.text.ends_with("Aim at what?") => "answer e".to_owned(),
                choice => choice.action.to_string(),
            };
            told += &it.act(&answer);
        }
        assert!(told.contains(&format!("You cast {}.", spell.name)), "{}: {told}", spell.name);
    }
}

#[test]
fn spells_work_in_a_world_of_rooms() {
    let beast = |name: &'static str| {
        move || {
            let pools = Pools::default().with(Pool::HEALTH, 500, Fatal::AtZero);
            (Actor::new(Attitude::Neutral), Name::common(name), pools, Stats::default())
        }
    };
    let scene = RoomScene::new("hall").with("hall", beast("rat")).with("hall", beast("bat"));
    let mut it = TestScene {
        game: Game::builder().add_plugins((scene, AdomCombat, AdomMagic)).build().unwrap(),
    };
    let [rat, bat] = [0, 1].map(Id::nth);
    let power = |it: &TestScene| it.game.view().scene().field("power").unwrap().value;
    let full = power(&it);
    for step in ["cast", "reply magic missile", "reply bat"] {
        it.act(step);
    }
    assert!(wounds(&it, bat) > 0 && wounds(&it, rat) == 0 && power(&it) < full);
    it.change(|world| world.raise(Grow::new(YOU, Pool::HEALTH, 200)));
    it.act("cast fireball, yes");
    assert!(wounds(&it, rat) > 0);
    let before = wounds(&it, YOU);
    it.change(move |world| world.raise(Cast::new(rat, Spell::Harm(Pool::SPIRIT), Aim::At(YOU))));
    assert!(wounds(&it, YOU) > before);
}

#[test]
fn casters_keep_the_laws_in_random_play() {
    let build = |seed: u64| {
        let class = ["wizard", "mindcrafter", "necromancer", "priest"][seed as usize % 4];
        let settings = Game::builder().seed(seed).set("class", class).set("bench", "tough");
        settings.set("start", "dungeon").add_plugins(crate::AdomPlugins).build()
    };
    grond_core::testing::Checker::new(build).cases(4).steps(100).assert();
}

#[test]
fn every_bolt_takes_a_target_shows_its_line_and_asks_about_the_peaceful() {
    use grond_core::dungeon::Preview;

    for (class, command) in [
        ("wizard", "cast magic missile"),
        ("mindcrafter", "invoke mind blast"),
        ("mindcrafter", "invoke telekinetic blast"),
        ("fighter", "zap wand of fire"),
        ("fighter", "zap #"),
    ] {
        let mut it = adept(class, 15, 10, "@.... ..... .....");
        let spell = it.row("magic missile");
        it.change(move |world| world.resource_mut::<spellbook::Spellbook>().add(spell, 100));
        it.give_known("wand of fire", |_| {});
        let unknown = it.give("wand of cold");
        let command = command.replace('#', &format!("#{unknown}"));
        let (ogre, villager) = (dummy(&mut it, "ogre", 2, 1), dummy(&mut it, "villager", 0, 2));
        let at_ogre = format!("{command}, ogre");
        let line = it.game.view().inquire(Preview(Action::new(&at_ogre)));
        assert_eq!(line[1], Pos::new(2, 1), "{command}");
        it.force(crate::effects::DICE, [100]);
        it.act(&at_ogre);
        assert!(wounds(&it, ogre) > 0, "{command}");
        for aim in ["s", "0,1", "villager"] {
            it.act(&format!("{command}, {aim}"));
            assert_eq!(it.game.view().prompt().unwrap().text, "Really attack the villager?");
            it.act("no");
        }
        assert_eq!(wounds(&it, villager), 0, "{command}");
    }
}

#[test]
fn a_wave_asks_about_the_peaceful_and_healing_does_not() {
    let mut it = adept("mindcrafter", 15, 10, "@..");
    dummy(&mut it, "villager", 2, 0);
    it.act("invoke mind wave");
    assert_eq!(it.game.view().prompt().unwrap().topic, "attack");
    it.act("no");
    it.give_known("roll of bandages", |_| {});
    it.act("use roll of bandages");
    assert!(it.game.view().prompt().is_none());
}
