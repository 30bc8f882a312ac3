//! Those who teach skills for a fee. ADOM manual, "Increasing skills"; the numbers are ours.

use grond_core::dungeon::ask;
use grond_core::text::capitalised;

use crate::creature::Chat;
use crate::prelude::*;
use crate::skills;

/// The score past which only practice helps.
const MOST_TAUGHT: i32 = 90;

struct Lesson(Skill);

intents!(Lesson);

/// The fee for a lesson at this score, and the points that it gives.
pub(super) fn terms(score: i32) -> (i32, i32) {
    (100 + 4 * score, if score == 0 { 20 } else { (MOST_TAUGHT - score).min(8) })
}

fn offer(InMut(&mut Chat(other)): InMut<Chat>, world: &mut Context) {
    let teaches = world.species(other).is_some_and(|species| !species.teaches.is_empty());
    let is_willing = world.attitude(other) != Some(Attitude::Hostile);
    if teaches && is_willing && !world.suffers(other, crate::content::Condition::Asleep) {
        ask(world, topics::TRAIN, other);
    }
}

fn check_lesson(words: &mut Words) -> Result<Lesson, Halt> {
    let (world, teacher) = (words.world, words.thing()?);
    let subjects = world.species(teacher).into_iter().flat_map(|species| &species.teaches);
    let subjects = subjects.filter(|skill| skills::score(world, **skill) < MOST_TAUGHT);
    let label = |skill: &Skill, name: &str| {
        let score = skills::score(world, *skill);
        let (fee, points) = terms(score);
        format!("{:19}{score:3} to {:2}, for {fee} gold", capitalised(name), score + points)
    };
    let skill = words.pick(
        "Which skill will you pay to be taught?",
        "There is nothing more that you can be taught here.",
        subjects.map(|skill| (*skill, skill.word())),
        label,
    )?;
    let (score, gold) = (skills::score(world, skill), world.resource::<Purse>().0);
    match (terms(score).0, skill.material()) {
        (_, Some(material)) if score > 0 && !skills::can_train(world, skill) => {
            let tables = world.content();
            Err(format!(
                "You lack the training material: {}.",
                tables[tables.serving(material)].name
            )
            .into())
        }
        (fee, _) if fee > gold => {
            Err(format!("That costs {fee} gold, and you have {gold}.").into())
        }
        _ => Ok(Lesson(skill)),
    }
}

fn learn(InMut(&mut Lesson(skill)): InMut<Lesson>, world: &mut Context) {
    let (fee, points) = terms(skills::score(world, skill));
    world.resource_mut::<Purse>().0 -= fee;
    world.log(
        Notice::new("lesson", "You pay {n} gold, and are put through your paces.").amount(fee),
    );
    skills::improve(world, skill, points);
}

pub(super) fn install(rules: &mut Rules) {
    rules.after(offer).question(topics::TRAIN, check_lesson).resolve(learn);
}
