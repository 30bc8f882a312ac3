//! Applying a skill, and marking one for quick selection. ADOM manual, "Skills".

use std::cmp::Reverse;

use grond_core::frame::{Line, Page};
use grond_core::notice::Told;
use grond_core::text::{capitalised, quoted};

use crate::dialogue::{self, Means};
use crate::prelude::*;
use crate::skills::{self, Skills};

/// The answer that asks for every skill, and not only the marked ones.
const LIST: &str = "list";
/// The answer that takes a mark off.
const NONE: &str = "none";

/// The skill that each digit stands for.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct QuickMarks([Option<Skill>; 10]);

saved!(QuickMarks = "quick_marks");

struct Mark(Skill, Option<usize>);

intents!(Mark);

/// The known skills: by the alphabet or, without `Sorted_Skills`, the best first.
fn listed(world: &Context) -> Vec<Skill> {
    let mut known: Vec<_> = world.resource::<Skills>().iter().collect();
    if !world.resource::<Options>().sorted_skills {
        known.sort_by_key(|(_, score)| Reverse(*score));
    }
    known.into_iter().map(|(skill, _)| skill).collect()
}

/// Such as `Cooking             35 (mr) [2]`.
fn row(world: &Context, skill: Skill) -> String {
    let material = match skill.material() {
        Some(_) if skills::can_train(world, skill) => " (ma)",
        Some(_) => " (mr)",
        None => "",
    };
    let mark = world.resource::<QuickMarks>().0.iter().position(|it| *it == Some(skill));
    let mark = mark.map(|digit| format!(" [{digit}]")).unwrap_or_default();
    format!("{:19}{:3}{material}{mark}", capitalised(skill.word()), skills::score(world, skill))
}

fn pick_skill(words: &mut Words, question: &str) -> Result<Skill, Halt> {
    let world = words.world;
    if let Some(skill) =
        words.peek().and_then(Skill::named).filter(|it| skills::score(world, *it) == 0)
    {
        return Err(skills::unlearnt(world, skill).into());
    }
    let known = listed(world).into_iter().map(|skill| (skill, skill.word()));
    words.pick(question, "You know no skill.", known, |skill, _| {
        let is_passive = !dialogue::has_use(world, Means::Skill(*skill));
        let note = if is_passive { "auto: " } else { "" };
        format!("{:28} {note}{}", row(world, *skill), skill.about())
    })
}

fn digit(word: &str) -> Option<usize> {
    word.parse().ok().filter(|digit| *digit < 10)
}

fn check_apply(words: &mut Words) -> Result<Then, Halt> {
    let world = words.world;
    let marks = &world.resource::<QuickMarks>().0;
    let skill = match (words.peek(), words.peek().and_then(digit)) {
        (None, _) if marks.iter().any(Option::is_some) => {
            let marked = ('0'..='9').zip(marks).filter_map(|(key, skill)| Some((key, (*skill)?)));
            let offer = |prompt: Prompt, (key, skill): (char, Skill)| {
                prompt.choice(key, skill.word(), row(world, skill))
            };
            let prompt = || marked.fold(Prompt::new("Apply which marked skill?"), offer);
            return Err(words.ask(|| prompt().choice('a', LIST, "the complete list")));
        }
        (_, Some(digit)) => {
            words.take();
            marks[digit].ok_or("No skill has that mark. Give one with `mark`.")?
        }
        (word, _) => {
            if word == Some(LIST) {
                words.take();
            }
            pick_skill(words, "Apply which skill?")?
        }
    };
    dialogue::employ(words, Means::Skill(skill), "That skill works by itself, when it is needed.")
}

fn check_mark(words: &mut Words) -> Result<Mark, Halt> {
    let skill = pick_skill(words, "Mark which skill?")?;
    let marks = &words.world.resource::<QuickMarks>().0;
    let offer = |prompt: Prompt, (key, skill): (char, &Option<Skill>)| {
        prompt.choice(key, &key.to_string(), skill.map_or("free", Skill::word))
    };
    let prompt = || {
        let digits = ('0'..='9').zip(marks).fold(Prompt::new("With which number?"), offer);
        digits.choice('n', NONE, "no mark")
    };
    match words.take().ok_or_else(|| words.ask(prompt))? {
        NONE => Ok(Mark(skill, None)),
        word => match digit(word) {
            None => Err(format!("{} is not a mark; use 0 to 9, or none.", quoted(word)).into()),
            digit => Ok(Mark(skill, digit)),
        },
    }
}

fn mark(InMut(&mut Mark(skill, digit)): InMut<Mark>, world: &mut Context) {
    for (place, marked) in world.resource_mut::<QuickMarks>().0.iter_mut().enumerate() {
        *marked = if Some(place) == digit { Some(skill) } else { marked.filter(|it| *it != skill) };
    }
    let mark = digit.map_or_else(|| "no mark".to_owned(), |digit| format!("the mark {digit}"));
    world.log(Told::new(format!("{} has {mark}.", capitalised(skill.word()))));
    world.charge(0);
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let (mut page, known) = (Page::new("Skills"), listed(world));
    let (left, right) = known.split_at(known.len().div_ceil(2));
    for (at, skill) in left.iter().enumerate() {
        page.push(match right.get(at) {
            Some(other) => format!("{:39}{}", row(world, *skill), row(world, *other)),
            None => row(world, *skill),
        });
    }
    if known.iter().any(|skill| skill.material().is_some()) {
        page.push(
            Line::new()
                .add("Training material: (mr) is required, (ma) is available.", Colour::Grey),
        );
    }
    page
}

fn draw(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let known = world.resource::<Skills>().iter();
    scene.skills.extend(known.map(|(skill, score)| (skill.word().into(), score.into())));
}

pub(super) fn install(rules: &mut Rules) {
    rules.command("apply", "[SKILL]", "Use a skill, by its name or its mark.", check_apply);
    rules.command("mark", "[SKILL, DIGIT]", "Mark a skill for quick selection.", check_mark);
    rules.resource::<QuickMarks>().resolve(mark).annotate(0, draw);
    rules.page("skills", "Your skills and their scores.", page);
}
