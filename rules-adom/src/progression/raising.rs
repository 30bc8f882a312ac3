//! The skill increases of a new level. ADOM manual, "Increasing skills"; the numbers are ours.

use grond_core::dungeon::{Advance, Choices, OfferChoice};
use grond_core::text::capitalised;

use super::DICE;
use crate::prelude::*;
use crate::skills::{self, MAX_SCORE, Skills};

struct Increase(Skill);

intents!(Increase);

/// The increases on reaching `level`, for one who gets `extra` more for each two levels.
pub(super) fn increases(level: i32, learning: i32, extra: i32) -> i32 {
    (1 + learning / 5 + extra * level / 2 - extra * (level - 1) / 2).clamp(1, 30)
}

/// The die that an increase adds to this score.
pub(super) const fn die(score: i32) -> i32 {
    match score {
        ..30 => 8,
        30..50 => 6,
        50..75 => 4,
        _ => 2,
    }
}

fn trainable(world: &Context) -> impl Iterator<Item = Skill> {
    let known = world.resource::<Skills>().iter();
    known
        .filter(|(skill, score)| *score < MAX_SCORE && skills::can_train(world, *skill))
        .map(|it| it.0)
}

fn grant(_: InMut<Advance>, world: &mut Context) {
    let (learning, extra) = (world.attribute(Attribute::Learning), world.bonus(Bonus::SkillRaises));
    world.resource_mut::<Choices>().0 += increases(world.level(Id::PLAYER), learning, extra);
}

fn check_increase(words: &mut Words) -> Result<Increase, Halt> {
    let world = words.world;
    words.insist();
    let question = format!("Increase which skill? ({} left)", world.resource::<Choices>().0);
    let label = |skill: &Skill, name: &str| {
        let score = skills::score(world, *skill);
        format!("{:19}{score:3}  +1d{:<3}{}", capitalised(name), die(score), skill.about())
    };
    let skills = trainable(world).map(|skill| (skill, skill.word()));
    words.pick(&question, "No skill of yours can rise.", skills, label).map(Increase)
}

fn increase(InMut(&mut Increase(skill)): InMut<Increase>, world: &mut Context) {
    world.resource_mut::<Choices>().0 -= 1;
    let sides = die(skills::score(world, skill));
    let points = world.dice(DICE).die(sides);
    skills::improve(world, skill, points);
    world.raise(OfferChoice);
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource_as::<Choices>("adom.increases").after(grant);
    rules.choices(topics::INCREASE, |world| trainable(world).next().is_some());
    rules.question(topics::INCREASE, check_increase).resolve(increase);
}
