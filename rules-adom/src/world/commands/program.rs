//! The commands that concern the program, and not the character. None takes any time.

use grond_core::document::Source;
use grond_core::frame::Page;
use grond_core::notice::Told;
use grond_core::text::capitalised;

use crate::options::Marking;
use crate::prelude::*;

/// What a prompt for text offers to one who would rather not type.
const NO_TEXT: &str = "none";

words! {
    /// Something that is written to a file.
    Paper {
        ShortLog = "short",
        VerboseLog = "verbose",
        Screenshot = "screenshot",
    }
}

/// The player wants a file. Rules touch none, so it is for the host to write.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct PaperWanted {
    pub(crate) paper: Paper,
}

impl Event for PaperWanted {
    const KIND: &'static str = "paper";
}

enum Chore {
    /// The new options, and the line that gave them.
    Set(Box<Options>, String),
    Highlight,
    SwitchMoreKey,
    Write(Paper),
    Quit,
}

intents!(Chore);

fn check_set(words: &mut Words) -> Result<Chore, Halt> {
    let line = words.text("Set which variable? Type a line such as Recovery = 400.", "")?;
    if line == NO_TEXT || line.starts_with('#') {
        return Err(Halt::Stop);
    }
    let mut options = words.world.resource::<Options>().clone();
    let line = options.read(&Source::new("", line), words.world.content()).map_err(|error| {
        let guess = error.suggestion().map(|word| format!(" Did you mean {word}?"));
        let message = capitalised(error.message().trim_end_matches('.'));
        format!("{message}.{}", guess.unwrap_or_default())
    })?;
    Ok(Chore::Set(Box::new(options), line))
}

fn check_log(words: &mut Words) -> Result<Chore, Halt> {
    let logs = [Paper::ShortLog, Paper::VerboseLog].map(|paper| (paper, paper.word()));
    words.pick("Which log?", "", logs, |_, name| name.to_owned()).map(Chore::Write)
}

/// The answer is typed, so that no slip of a finger ends a game, and no bot that plays at random.
fn check_quit(words: &mut Words) -> Result<Chore, Halt> {
    let question = "Give this character up for good, without saving? Type yes or no.";
    match words.text(question, "no")?.to_lowercase().as_str() {
        "yes" | "y" => Ok(Chore::Quit),
        "no" | "n" => Err(Halt::Stop),
        _ => Err("Say yes or no.".into()),
    }
}

fn do_chore(InMut(chore): InMut<Chore>, world: &mut Context) {
    world.charge(0);
    match chore {
        Chore::Set(options, line) => {
            std::mem::swap(&mut *world.resource_mut(), &mut **options);
            world.log(Told::new(format!("From now on, {line}.")));
        }
        Chore::Highlight => {
            let (next, sentence) = match *world.resource() {
                Marking::Cursor => (Marking::Inverse, "You are now shown in inverse video."),
                Marking::Inverse => (Marking::Nothing, "You are now not highlighted."),
                Marking::Nothing => (Marking::Cursor, "The cursor now rests on you."),
            };
            *world.resource_mut() = next;
            world.say("highlight", sentence);
        }
        Chore::SwitchMoreKey => {
            world.resource_mut::<Options>().fast_more ^= true;
            let sentence = match world.resource::<Options>().fast_more {
                true => "Any key now goes on at (more).",
                false => "Only Space, Z or Enter now goes on at (more).",
            };
            world.say("more_key", sentence);
        }
        Chore::Write(paper) => {
            world.log(PaperWanted { paper: *paper });
        }
        Chore::Quit => {
            world.say("quit", "You give up the quest.");
            world.raise(Finish::new(Outcome::Left));
        }
    }
}

fn version(_: &World) -> Page {
    Page::new("").line(concat!(
        "Grond's ADOM ",
        env!("CARGO_PKG_VERSION"),
        ", after Thomas Biskup's manual of 1997."
    ))
}

pub(super) fn install(rules: &mut Rules) {
    let chore = |name, help, chore: fn() -> Chore| {
        Verb::new(name, move |_, _| Ok(chore())).free().help(help)
    };
    rules
        .command("set", "[VARIABLE = VALUE]", "Set a variable of the configuration.", check_set)
        .command("log", "[short|verbose]", "Write a log of the character to a file.", check_log)
        .command("quit", "[yes]", "Give the character up for good.", check_quit)
        .verb(chore("screenshot", "Write the screen to a file.", || {
            Chore::Write(Paper::Screenshot)
        }))
        .verb(chore("highlight", "Change how your tile is marked.", || Chore::Highlight))
        .verb(chore("morekey", "Switch whether any key will do at (more).", || {
            Chore::SwitchMoreKey
        }))
        .resolve(do_chore)
        .event::<PaperWanted>()
        .page("variables", "The configuration's variables.", super::variables::page)
        .page("version", "The version of the game.", version);
}
