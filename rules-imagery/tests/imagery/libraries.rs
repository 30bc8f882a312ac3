//! Every row of Appendix F, with its three misprints mended.

use crate::authoring::listing;

/// Strength, dexterity, friendliness, courage, hp, armour bonus, weapon bonus, reaction, status.
const MONSTERS: &str = "\
    medieval: black bat: 3 18 25 10 5 15 15 0 normal
    medieval: nasty goblin: 13 12 10 60 15 15 15 0 normal
    medieval: minotaur: 20 8 10 85 20 19 15 0 normal
    medieval: skeleton: 9 9 0 100 10 20 15 0 normal
    medieval: nasty orc: 13 13 5 25 12 15 15 0 normal
    medieval: ugly ogre: 20 10 0 100 25 20 20 -1 normal
    medieval: green slime: 3 3 0 100 10 15 15 -1 berserk
    medieval: mean old troll: 18 15 0 90 20 20 15 -1 normal
    medieval: gnarly gnoll: 12 10 30 45 11 10 10 0 normal
    medieval: mindless zombie: 10 10 15 75 13 11 10 -1 normal
    modern: creepy spider: 2 16 0 20 6 5 10 0 normal
    modern: sewer rat: 5 12 10 35 10 7 10 0 normal
    modern: mad dog: 15 15 0 85 23 14 14 -1 berserk
    modern: teenage punk: 17 16 25 65 22 15 15 0 normal
    modern: assassin: 20 19 10 90 35 15 15 0 normal
    modern: gangster: 21 15 27 55 30 15 15 0 normal
    modern: demon priest: 16 15 10 80 30 12 10 0 normal
    modern: killer pimp: 18 17 15 60 27 15 15 0 normal
    modern: escaped convict: 21 16 5 77 31 16 17 0 normal
    modern: lone wolf: 16 16 12 60 30 17 17 0 normal
    futuristic: renegade: 20 20 40 70 100 20 20 0 normal
    futuristic: giant squirrel: 18 18 25 30 85 25 25 0 normal
    futuristic: bounty hunter: 20 19 50 90 150 20 20 0 normal
    futuristic: half-dead man: 12 7 0 20 30 10 7 -1 normal
    futuristic: mutated thug: 20 20 0 70 100 20 20 -1 normal
    futuristic: mind killer: 25 13 0 80 100 15 25 -1 normal
    futuristic: security robot: 35 30 0 100 250 35 30 -1 normal
    futuristic: carrion eater: 16 12 0 40 70 15 15 0 normal
    futuristic: skrayt: 19 16 0 60 125 30 17 -1 normal
    futuristic: hanging moss: 10 5 0 20 30 8 12 0 normal
    futuristic: life sapper: 21 17 0 75 150 32 32 -1 normal";

/// Value, hp, weight, type, and the numbers of that type.
const ITEMS: &str = "\
    medieval: scale mail: 250 300 30 armour 20
    medieval: nasty flail: 60 100 10 weapon 15 1d6
    medieval: rusty sword: 50 50 8 weapon 15 1d8
    medieval: battle axe: 200 300 20 weapon 15 1d10
    medieval: old lamp: 10 12 2 normal 500
    medieval: magic fountain: 0 99 9999 magic protection 25 99
    medieval: silver ring: 400 2 1 magic regeneration 20 3
    medieval: pile of jewels: 600 1 5 treasure
    medieval: crumpled scroll: 200 1 1 magic invisibility 3 1
    medieval: 100 gold pieces: 100 1 10 treasure
    medieval: murky potion: 80 5 1 magic teleportation 0 1
    medieval: chain mail: 350 400 40 armour 30
    medieval: plate mail: 450 500 50 armour 40
    modern: machine gun: 600 100 20 weapon 15 3d8
    modern: 44 magnum: 475 85 12 weapon 15 2d8
    modern: pistol: 350 100 10 weapon 15 2d6
    modern: nunchakus: 70 20 10 weapon 12 1d8
    modern: butterfly knife: 75 20 5 weapon 12 1d6
    modern: flak jacket: 700 500 35 armour 25
    modern: bullet-proof vest: 1000 800 40 armour 35
    modern: first aid kit: 75 15 7 magic regeneration 5 5
    modern: dark liquid: 20 8 4 magic poison 6 1
    modern: mysterious charm: 200 12 1 magic cursing 50 666
    futuristic: plasma autocannon: 3000 300 100 weapon 50 15d10
    futuristic: laser rifle: 2000 200 75 weapon 45 10d10
    futuristic: blaster rifle: 2500 250 87 weapon 47 12d10
    futuristic: laser pistol: 1000 100 25 weapon 35 6d10
    futuristic: electro-neuron blade: 1000 100 25 weapon 30 5d8
    futuristic: kevlar body armour: 1700 550 55 armour 35
    futuristic: retro-reflect jacket: 2000 600 70 armour 40
    futuristic: neuro-action armour: 2700 700 100 armour 50
    futuristic: identity card: 675 1 1 treasure
    futuristic: medi-quick kit: 900 12 12 magic regeneration 10 10";

fn check(kind: &str, table: &str, columns: &str) {
    for row in table.lines() {
        let [era, name, numbers] = row.trim().split(": ").collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let text =
            format!("title = 'T'\nlibrary = '{era}'\n[room.a]\n[{kind}.b]\nsummon = '{name}'");
        let found = &listing(&text).unwrap()[format!("{kind}s")][0];
        let values: Vec<_> = columns
            .split(' ')
            .filter_map(|key| found.get(key))
            .map(|it| it.to_string().replace('"', ""))
            .collect();
        assert_eq!((found["name"].as_str(), values.join(" ").as_str()), (Some(name), numbers));
        assert_ne!(found["description"], "", "{name}");
    }
}

#[test]
fn every_monster_has_the_manuals_numbers() {
    check(
        "monster",
        MONSTERS,
        "strength dexterity friendliness courage hp armour_bonus weapon_bonus reaction status",
    );
}

#[test]
fn every_item_has_the_manuals_numbers() {
    check("item", ITEMS, "value hp weight type bonus damage power duration charges light");
}
