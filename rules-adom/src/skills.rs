//! Skill scores, checks against them, and learning by practice. ADOM manual, "Skills".

use std::collections::BTreeMap;

use crate::gear;
use crate::prelude::*;

/// The stream of every check. Each roll is a d100, and low is good.
pub(crate) const DICE: Key = Key::new("adom.skills");
pub(crate) const MAX_SCORE: i32 = 100;

/// The skills that the player knows.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Skills(BTreeMap<Skill, Proficiency>);

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Proficiency {
    score: i32,
    /// Practice since the score last rose by it.
    practice: i32,
}

saved!(Skills = "skills");

impl Skills {
    /// 0 if it is unknown.
    pub(crate) fn score(&self, skill: Skill) -> i32 {
        self.0.get(&skill).map_or(0, |it| it.score)
    }

    /// The known skills and their scores, in the order of the alphabet.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Skill, i32)> + Clone {
        self.0.iter().map(|(skill, it)| (*skill, it.score))
    }

    /// Adds points, and makes the skill known if it was not.
    pub(crate) fn add(&mut self, skill: Skill, points: i32) {
        let score = &mut self.0.entry(skill).or_default().score;
        *score = score.saturating_add(points).clamp(1, MAX_SCORE);
    }
}

impl Skill {
    /// Whether the manual marks it with a `+`.
    pub(crate) const fn rewards_mastery(self) -> bool {
        use Skill::*;
        matches!(
            self,
            Alertness
                | Appraising
                | Backstabbing
                | BridgeBuilding
                | Climbing
                | Cooking
                | DisarmTraps
                | FirstAid
                | Fletchery
                | Gardening
                | Gemology
                | Law
                | Literacy
                | Metallurgy
                | Mining
                | Music
                | Stealth
                | Survival
                | Woodcraft
        )
    }

    /// How much practice one use is. Ours: five for a skill whose occasions are few, or cost
    /// materials, so that it grows as those do that are checked at every turn.
    const fn practice(self) -> i32 {
        use Skill::*;
        match self {
            Alchemy | Backstabbing | BridgeBuilding | Climbing | Cooking | DisarmTraps
            | FindWeakness | FirstAid | Fletchery | Gardening | Gemology | Haggling | Herbalism
            | Law | Literacy | Necromancy | PickLocks | PickPockets | Smithing | Woodcraft => 5,
            _ => 1,
        }
    }

    /// What must be carried to improve it, if the manual marks it with a `!`.
    pub(crate) const fn material(self) -> Option<Purpose> {
        match self {
            Self::BridgeBuilding => Some(Purpose::BridgeManual),
            Self::Cooking => Some(Purpose::CookingSet),
            Self::Fletchery => Some(Purpose::FletcherySet),
            _ => None,
        }
    }
}

/// How many rolls a check makes, of which the best counts.
pub(crate) const fn rolls(skill: Skill, score: i32) -> i32 {
    match score {
        MAX_SCORE.. if skill.rewards_mastery() => 3,
        80.. if skill.rewards_mastery() => 2,
        _ => 1,
    }
}

/// The percentage that a roll is held against. The manual says that success and failure are always
/// possible; we make each 2 in 100.
pub(crate) fn chance(score: i32, modifier: i32) -> i32 {
    score.saturating_add(modifier).clamp(2, 98)
}

/// The practice that earns one more point. Ours: more for a high score, and fewer for a quick mind.
pub(crate) fn practice_needed(score: i32, learning: i32) -> i32 {
    (10 + score) * 10 / (learning + 10)
}

/// The player's score; 0 if they do not know the skill.
pub(crate) fn score(world: &Context, skill: Skill) -> i32 {
    world.resource::<Skills>().score(skill)
}

/// The refusal for a skill that the player does not know. It names one who teaches it, if any does.
pub(crate) fn unlearnt(world: &Context, skill: Skill) -> String {
    let tables = world.content();
    let teacher = tables.specials.iter().find_map(|level| {
        let mut people = level.legend.iter().filter_map(|mark| Some(&tables[mark.monster?]));
        Some((people.find(|it| it.teaches.contains(&skill))?, &tables[level.site].name))
    });
    let remedy = teacher.map(|(teacher, site)| {
        let article = if teacher.unique { "" } else { "the " };
        format!(" In {site}, {article}{} teaches it.", teacher.name)
    });
    format!("You have not learnt {skill}.{}", remedy.unwrap_or_default())
}

/// Whether the skill can improve now: it needs no training material, or that is at hand.
pub(crate) fn can_train(world: &Context, skill: Skill) -> bool {
    skill.material().is_none_or(|purpose| gear::tool(world, purpose).is_some())
}

/// By how much a check succeeds, or if negative fails. `None` if the skill is unknown.
/// `modifier` is positive for an easy feat. Every check is practice.
pub(crate) fn margin(world: &mut Context, skill: Skill, modifier: i32) -> Option<i32> {
    let score = Some(score(world, skill)).filter(|score| *score > 0)?;
    let chance = chance(score, modifier.saturating_add(world.bonus(Bonus::Luck)));
    let dice = world.dice(DICE);
    let best = (0..rolls(skill, score)).map(|_| dice.die(100)).min()?;
    practise(world, skill);
    Some(chance - best)
}

/// Whether a check succeeds. An unknown skill never does.
pub(crate) fn check(world: &mut Context, skill: Skill, modifier: i32) -> bool {
    margin(world, skill, modifier).is_some_and(|margin| margin >= 0)
}

/// Counts one use of a known skill, and raises its score when there have been enough.
pub(crate) fn practise(world: &mut Context, skill: Skill) {
    if !(1..MAX_SCORE).contains(&score(world, skill)) || !can_train(world, skill) {
        return;
    }
    let learning = world.attribute(Attribute::Learning);
    let mut skills = world.resource_mut::<Skills>();
    let Some(it) = skills.0.get_mut(&skill) else { return };
    it.practice += skill.practice();
    if it.practice >= practice_needed(it.score, learning) {
        it.practice = 0;
        improve(world, skill, 1);
    }
}

/// Raises a skill, or teaches it, and tells the player.
pub(crate) fn improve(world: &mut Context, skill: Skill, points: i32) {
    world.resource_mut::<Skills>().add(skill, points);
    world.log(SkillImproved { skill, score: score(world, skill) });
    world.raise(Refresh::default());
}

/// A skill's score rose.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SkillImproved {
    pub(crate) skill: Skill,
    pub(crate) score: i32,
}

impl Event for SkillImproved {
    const KIND: &'static str = "skill";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("Your {} skill rises to {}.", self.skill, self.score))
    }
}
