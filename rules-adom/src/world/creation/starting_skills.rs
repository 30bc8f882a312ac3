//! The skills that a character starts with. ADOM manual, "Skills"; the scores are ours.

use grond_core::prelude::*;

use crate::content::{Class, Race, Side, Skill, Trait};
use crate::skills::Skills;
use crate::words::{Set, Word};

/// Those that the manual marks with a `*`.
const COMMON: [Skill; 4] = [Skill::Climbing, Skill::FirstAid, Skill::Haggling, Skill::Listening];
/// Nobody starts with these by lot: they are learnt in the game.
const TAUGHT: [Skill; 2] = [Skill::Courage, Skill::Tactics];
/// The Learning that brings Literacy for free.
const LETTERED: i32 = 10;

pub(super) fn first_skills(
    race: &Race,
    class: &Class,
    side: Side,
    learning: i32,
    dice: &mut Stream,
) -> Skills {
    let mut common: Set<Skill> = COMMON.into_iter().collect();
    let is_unlettered = race.traits.has(Trait::Unlettered) || class.traits.has(Trait::Unlettered);
    if learning >= LETTERED && !is_unlettered {
        common.insert(Skill::Literacy);
    }
    let mut trained = class.skills;
    if side == Side::Lawful {
        trained.add(class.lawful_skills);
    }
    if class.random_skills > 0 {
        let is_known = |skill| [common, race.skills, trained].iter().any(|set| set.has(skill));
        let mut lots: Vec<_> =
            Skill::all().filter(|it| !is_known(*it) && !TAUGHT.contains(it)).collect();
        dice.shuffle(&mut lots);
        trained.add(lots.into_iter().take(class.random_skills.into()).collect());
    }
    let mut skills = Skills::default();
    for skill in Skill::all() {
        let sources = [(common, 15), (race.skills, 20), (trained, 25)];
        let points: i32 = sources.iter().filter(|(set, _)| set.has(skill)).map(|(_, it)| it).sum();
        if points > 0 {
            let reading = if skill == Skill::Literacy { learning } else { 0 };
            skills.add(skill, points + reading + learning / 2 + dice.die(10));
        }
    }
    skills
}
