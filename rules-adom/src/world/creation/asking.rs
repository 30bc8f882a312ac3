//! The questions of one who makes their own character. ADOM manual, "The Game".

use grond_core::dungeon::{ask, menu_keys};
use grond_core::game::Newcomer;
use grond_core::text::unknown;

use super::life::Life;
use super::{Create, Wishes, story, summaries};
use crate::character::Sex;
use crate::content::{Class, ClassId, Race, RaceId, RowId};
use crate::prelude::*;

/// The answer that leaves a choice to chance.
const FATE: &str = "fate";

enum Christen {
    As(String),
    ByFate,
    /// The player gave no name, and `Allow_Default_Names` is off.
    Doubtfully,
    Again,
}

intents!(Christen);

/// The player has typed a name. A host loads the saved character of that name, if there is one.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Christened {
    pub(crate) name: String,
}

impl Event for Christened {
    const KIND: &'static str = "name";
}

pub(super) fn begin(world: &mut Context, wishes: Wishes) {
    let first = if wishes.name.is_some() { "create" } else { "christen" };
    *world.resource_mut() = wishes;
    ask(world, first, ());
}

fn ask_name(words: &mut Words) -> Result<Christen, Halt> {
    words.insist();
    Ok(match words.text("What is your name?", FATE)? {
        FATE if words.world.resource::<Options>().allow_default_names => Christen::ByFate,
        FATE => Christen::Doubtfully,
        name => Christen::As(Newcomer::valid_name(name)?.to_owned()),
    })
}

fn ask_if_nameless(words: &mut Words) -> Result<Christen, Halt> {
    words.insist();
    let agrees = words.agrees("Shall fate give you a name?")?;
    Ok(if agrees { Christen::ByFate } else { Christen::Again })
}

fn christen(InMut(christen): InMut<Christen>, world: &mut Context) {
    let next = match christen {
        Christen::As(name) => {
            world.log(Christened { name: name.clone() });
            world.resource_mut::<Wishes>().name = Some(std::mem::take(name));
            "create"
        }
        Christen::ByFate => "create",
        Christen::Doubtfully => "nameless",
        Christen::Again => "christen",
    };
    ask(world, next, ());
}

/// One of a few answers, each with its key and its label.
fn one_of<'a>(
    words: &mut Words,
    question: &str,
    answers: &[(char, &'a str, &str)],
) -> Result<&'a str, Halt> {
    let offer = |prompt: Prompt, &(key, answer, label): &(char, &str, &str)| {
        prompt.choice(key, answer, label)
    };
    let prompt = || answers.iter().fold(Prompt::new(question), offer);
    let word = words.take().ok_or_else(|| words.ask(prompt))?;
    let answers = answers.iter().map(|(_, answer, _)| *answer);
    let answer = answers.clone().find(|answer| answer.eq_ignore_ascii_case(word));
    Ok(answer.ok_or_else(|| unknown("answer", word, answers))?)
}

/// A row of a table. `row` gives its label in the menu, and the note under that.
fn pick_row<I: RowId>(
    words: &mut Words,
    question: &str,
    row: impl Fn(&I::Row) -> (String, String),
) -> Result<I, Halt> {
    let rows = words.world.content().all::<I>();
    if words.peek().is_some() {
        return words.choose(question, rows.map(|(id, it)| (id, I::name(it))));
    }
    let mut keys = menu_keys();
    let offer = |prompt: Prompt, (_, it): (I, &I::Row)| {
        let (label, note) = row(it);
        prompt.choice(keys.next(), I::name(it), label).noted(note)
    };
    Err(words.ask(|| rows.fold(Prompt::new(question), offer)))
}

/// Each question but the first has a way back.
fn ask_the_rest(words: &mut Words) -> Result<Create, Halt> {
    let has_begun = words.peek().is_some();
    interview(words).map_err(|halt| if has_begun { halt.or_back() } else { halt })
}

fn interview(words: &mut Words) -> Result<Create, Halt> {
    let world = words.world;
    let options = world.resource::<Options>();
    let mut wishes = world.resource::<Wishes>().clone();
    words.insist();
    if wishes.sex.is_none() && !options.fated_gender && !options.random_pc {
        let sexes = [('m', "male", "male (stronger)"), ('f', "female", "female (more agile)")];
        wishes.sex = Sex::named(one_of(words, "Are you male or female?", &sexes)?);
    }
    let ways = [('c', "choose", "choose"), ('f', FATE, "let fate decide")];
    let chooses = !options.random_pc
        && (wishes.race.is_some()
            || wishes.class.is_some()
            || one_of(words, "Will you choose your race and class?", &ways)? != FATE);
    if chooses && wishes.race.is_none() {
        let row = |it: &Race| (format!("{:9} {}", it.name, it.about), summaries::race(it));
        wishes.race = Some(pick_row::<RaceId>(words, "What is your race?", row)?);
    }
    if chooses && wishes.class.is_none() {
        let row = |it: &Class| (format!("{:12} {}", it.name, it.about), summaries::class(it));
        wishes.class = Some(pick_row::<ClassId>(words, "What is your class?", row)?);
    }
    words.show(|| {
        let life = Life::roll(world, &wishes);
        let mut lines = story::tell(world, &life.name, &life.character, &life.background);
        let skills = life.skills.iter().map(|(skill, score)| format!("{skill} {score}"));
        lines.push(format!("Skills: {}.", skills.collect::<Vec<_>>().join(", ")).into());
        lines
    });
    one_of(words, "Your life so far", &[(' ', "begin", "begin the adventure")])?;
    Ok(Create(wishes))
}

pub(super) fn install(rules: &mut Rules) {
    rules.question("christen", ask_name).question("nameless", ask_if_nameless);
    rules.question("create", ask_the_rest).resolve(christen);
}
