//! The guide to the rules that the help shows.

use grond_core::text::capitalised;

use crate::prelude::*;

const GUIDE: &[&str] = &[
    "The goal: Chaos is leaking into Ancardia through a gate far below the Drakalor Chain. Follow \
     the road to Terinyo, enter it with >, and chat with its elder. Then find the gate, and \
     handle it.",
    "In a dungeon: # rock, . floor, + a closed door or a grave, / an open door, < > stairs, \
     = water, T a tree, 0 a pool or a hive, & a forge, _ an altar, | a web, ^ a trap, * a hole, \
     8 a gate. Letters are monsters, and @ is a person.",
    "In the wilderness: . road, \" plains or swamp, & forest, ~ hills, ^ mountains, = water, \
     o a town, * the way into a dungeon. A step there takes hours, and food.",
    "Items: ( weapons, } bows and slings, / missiles, [ armour, ~ bracers, = rings, & necklaces and \
     tools, \\ wands, ! potions, ? scrolls, \" books, { instruments, % food, * gems and rocks, \
     $ gold.",
    "Below the map: your nine attributes and your alignment, from L+ through N= to C-. DV makes \
     you harder to hit, and PV is taken off each wound. H is hit points and P power points, each \
     with its maximum. Exp is level/points, D the depth, M the moves made, and Sp your speed.",
    "Fighting: step into a monster to strike it. Tactics trade defence for force. Several foes at \
     once spoil your aim, so meet them in a corridor. A weapon's skill grows with its hits. Some \
     monsters are best run from.",
    "Staying alive: eat before you are very hungry, and keep your load light. First aid stops \
     bleeding. Search for secret doors and traps. Resting mends you; death is final.",
    "Items may be cursed, and then cannot be taken off. Many look different in each game until you \
     use or identify them. A weapon shows (to hit, damage), armour [DV, PV], and a wand (charges).",
    "Skills run from 0 to 100, and rise with use and with each level. Most work by themselves; \
     the others are applied.",
    "Weapon skills have 15 levels, which add to hitting, damage and DV. The last, Grand Mastery, \
     gives a second blow. Hits made very defensively teach nothing.",
    "A year has twelve months of 30 days, each named for a star sign. You are lucky in your own, \
     and more so on your birthday. The 1st is Darknight, which favours evil magic, and the 16th \
     Silvernight, which favours good.",
    "Spells are learnt from books, and fade with casting. If you lack the power for one, your hit \
     points pay. Mindcraft passes through walls, but the undead turn it back on you.",
    "Your god follows your race and alignment, likes sacrifices at an altar, and answers a prayer \
     in need unless you ask too often. The deepest places corrupt all who linger there.",
    "To buy in a shop, pick up what you want and pay for it. To sell, drop it there.",
    "Ancient Domains of Mystery is by Thomas Biskup. This is an independent implementation of the \
     rules in its 1997 manual, with content of its own. It is not affiliated with him or with ADOM.",
];

pub(super) fn install(rules: &mut Rules) {
    GUIDE.iter().for_each(|paragraph| _ = rules.about(paragraph));
    for skill in Skill::all() {
        rules.about(&format!("{}: {}.", capitalised(skill.word()), skill.about()));
    }
}
