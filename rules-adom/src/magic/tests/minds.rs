//! Mindcraft and necromancy.

use super::*;
use crate::content::{Condition, Skill, Trait};
use crate::creature::{self, Slave};
use crate::magic::mindcraft::{Mind, Power};
use crate::magic::{DICE, spellbook};
use crate::{effects, skills};

#[test]
fn the_powers_have_the_manuals_levels_and_formulas() {
    let levels: Vec<_> = (0..).map_while(Power::nth).map(Power::level).collect();
    assert_eq!(levels, [1, 1, 3, 6, 9, 12, 15, 18, 25, 30, 35, 40, 45, 50]);
    let mind = Mind { willpower: 23, level: 30 };
    let dice: Vec<_> =
        (0..).map_while(Power::nth).filter_map(|it| Some(it.damage(mind)?.to_string())).collect();
    assert_eq!(dice, ["9d5", "9d5", "34d3", "7d9", "34d6", "7d9"]);
    assert_eq!(mind.shield(), (10, 6));
}

#[test]
fn a_power_needs_its_level_and_its_points() {
    let mut it = adept("mindcrafter", 5, 20, "@.");
    assert!(it.world().has(YOU, Trait::TeleportControl));
    assert!(it.refused("invoke mind blast, e").contains("mind blast"));
    drain(&mut it, 2);
    assert!(it.refused("invoke confusion blast, e").contains("at a loss"));
    assert_eq!(TestScene::new("@.").refused("invoke"), "You have no class power.");
}

#[test]
fn blasts_and_waves_pass_through_walls() {
    let mut it = adept("mindcrafter", 50, 10, "@#. ### .#.");
    let [east, south] = [(2, 0), (0, 2)].map(|(x, y)| dummy(&mut it, "ogre", x, y));
    // Eleven dice of five, then eight of nine, each at its highest.
    for (command, dice, dealt) in [
        ("mind blast, e", 11, [55, 0]),
        ("mind wave", 22, [110, 55]),
        ("greater mental blast, s", 8, [110, 127]),
        ("greater mental wave", 16, [182, 199]),
    ] {
        it.force(DICE, vec![9; dice]);
        it.act(&format!("invoke {command}"));
        assert_eq!([east, south].map(|id| wounds(&it, id)), dealt, "{command}");
    }
    for (command, confused) in
        [("confusion blast, e", [true, false]), ("confusion wave", [true; 2])]
    {
        it.force(effects::DICE, [100; 2]);
        it.act(&format!("invoke {command}"));
        assert_eq!([east, south].map(|id| it.world().suffers(id, Condition::Confused)), confused);
    }
}

#[test]
fn constructs_are_immune_and_the_undead_lash_back() {
    let mut it = adept("mindcrafter", 6, 12, "@#..");
    let [golem, zombie] =
        [("clay golem", 2), ("zombie", 3)].map(|(name, x)| dummy(&mut it, name, x, 0));
    it.force(DICE, [5; 8]);
    assert!(it.act("invoke mind blast, e").contains("You are hurt for 20."));
    assert_eq!([golem, zombie].map(|id| wounds(&it, id)), [0, 0]);
}

#[test]
fn telekinesis_is_a_blow_and_cracks_stone() {
    let mut it = adept("mindcrafter", 30, 10, "###### #@...# ###### ######");
    let golem = dummy(&mut it, "clay golem", 3, 1);
    let pv = it.world().stat(golem, Stat::ARMOUR);
    it.force(DICE, [3; 32]);
    it.act("invoke telekinetic blast, e");
    assert_eq!(wounds(&it, golem), 96 - pv);
    it.force(DICE, [6; 38]);
    it.act("invoke greater telekinetic blast, 3,1");
    assert_eq!(wounds(&it, golem), 96 + 192 - 2 * pv);
    assert_eq!(it.world().tile(Pos::new(3, 2)), Tile::Floor);
}

#[test]
fn continuous_powers_last_as_long_as_the_points() {
    let mut it = adept("mindcrafter", 35, 13, "@.");
    let guard =
        |it: &TestScene| [Stat::EVASION, Stat::ARMOUR].map(|stat| it.world().stat(YOU, stat));
    let [evasion, pv] = guard(&it);
    it.act("invoke mental shield");
    assert_eq!(guard(&it), [evasion + 9 * crate::content::POINT, pv + 6]);
    it.act("invoke mental shield");
    assert_eq!(guard(&it), [evasion, pv]);
    it.change(|world| world.raise(Damage::new(YOU, Pool::HEALTH, 100)));
    drain(&mut it, 6);
    let told: String =
        ["invoke regeneration"].iter().chain(&["rest"; 12]).map(|step| it.act(step)).collect();
    assert!(told.contains("You let go of regeneration."), "{told}");
    assert!(wounds(&it, YOU) <= 91 && spellbook::power(&it.world()) < 6);
}

#[test]
fn the_mind_senses_and_teleports() {
    let mut it = adept("mindcrafter", 45, 20, "@#.#.");
    let ogre = dummy(&mut it, "ogre", 2, 0);
    it.act("invoke eyes of the mind");
    assert!(seen_actors(&it.world()).eq([ogre]));
    it.force(effects::DICE, [100]);
    it.act("invoke teleport other, e");
    assert_eq!(it.world().pos(ogre), Some(Pos::new(4, 0)));
    it.act("invoke teleport self");
    it.act("answer 2,0");
    assert_eq!(it.world().here(), Pos::new(2, 0));
}

fn corpse(it: &mut TestScene, name: &str) {
    let species = it.row(name);
    it.give_with("corpse", |gear| gear.corpse = Some(species));
}

#[test]
fn a_dabbler_raises_a_zombie_from_a_humanoid_at_a_price() {
    let mut it = TestScene::new("@.. ...");
    it.teach(Skill::Necromancy, 50);
    corpse(&mut it, "rat");
    assert_eq!(it.refused("apply necromancy"), "You need a humanoid's corpse.");
    corpse(&mut it, "orc");
    let alignment = |it: &TestScene| it.world().resource::<crate::character::Alignment>().0;
    let before = alignment(&it);
    it.force(skills::DICE, [1]);
    assert!(it.act("apply necromancy, orc corpse").contains("The zombie rises to serve you."));
    assert_eq!(it.world().attribute(Attribute::Mana), 9);
    assert!(alignment(&it) < before);
}

#[test]
fn a_necromancer_chooses_from_level_six_and_commands() {
    let mut it = adept("necromancer", 6, 10, "@.. ...");
    it.teach(Skill::Necromancy, 50);
    assert!(it.refused("invoke").contains("no slaves"));
    corpse(&mut it, "orc");
    assert!(it.refused("apply necromancy, orc corpse, wraith").contains("wraith"));
    it.force(skills::DICE, [1]);
    it.act("apply necromancy, orc corpse, ghoul");
    let slave = creature::monsters(&it.world())[0];
    assert!(it.world().read::<Slave>(slave).is_some());
    assert!(it.act("invoke stay").contains("The ghoul obeys."));
}
