//! Reading and writing the configuration file. ADOM manual, Appendix B.

use std::ops::RangeInclusive;

use grond_core::document::{DocumentError, Source};
use grond_core::frame::{Line, Page};
use grond_core::game::Newcomer;
use grond_core::text::{find_name, quoted, unknown};

use super::entries::{Entry, entries};
use crate::character::Sex;
use crate::content::Tables;
use crate::prelude::*;

/// The symbols of `Auto_Pickup`.
const ITEM_SYMBOLS: &str = "[*&(}/=\\!?~%${\"";
/// The letters of a log's format.
const LOG_LETTERS: &str = "abcdeiklmsw";
const MAX_TEXT: usize = 40;

/// Where a variable's value is kept, and what it may be.
enum Value<'a> {
    Flag(&'a mut bool),
    Number(&'a mut i32, RangeInclusive<i32>),
    Text(&'a mut String, Wording),
}

enum Wording {
    Free,
    /// Made of these characters.
    Of(&'static str),
    Name,
    Race,
    Class,
    Sex,
}

struct Variable {
    name: &'static str,
    help: &'static str,
    value: fn(&mut Options) -> Value<'_>,
}

macro_rules! variables {
    ($($name:literal: $kind:ident($field:ident $(, $rule:expr)?) $help:literal,)+) => {
        &[$(Variable {
            name: $name,
            help: $help,
            value: |options| Value::$kind(&mut options.$field $(, $rule)?),
        }),+]
    };
}

const VARIABLES: &[Variable] = variables! {
    "Allow_Default_Names": Flag(allow_default_names) "Let fate name a character who is given no name.",
    "Auto_Lock_Nearest": Flag(auto_lock_nearest) "With no target locked, aiming starts on the nearest.",
    "Auto_Open_Doors": Flag(auto_open_doors) "A step into a closed door asks whether to open or unlock it.",
    "Auto_Pickup": Text(auto_pickup, Wording::Of(ITEM_SYMBOLS)) "The symbols of the items to pick up unasked.",
    "Check_Item_In_Hand": Flag(check_item_in_hand) "Ask before wielding what is no weapon.",
    "Class": Text(class, Wording::Class) "The class of every new character.",
    "Colored_Menus": Flag(colored_menus) "Menus have colours.",
    "Colored_PC": Flag(colored_pc) "The @ has the colour of its class.",
    "Compact_Kill_List": Flag(compact_kill_list) "A log lists several kills on a line.",
    "Display_Key_Code": Flag(display_key_code) "Show the first key of a sequence of two.",
    "Fast_Missile_Readying": Flag(fast_missile_readying) "Offer to ready missiles when none are.",
    "Fast_More": Flag(fast_more) "Any key goes on at (more).",
    "Fated_Gender": Flag(fated_gender) "Fate picks a new character's sex.",
    "Low_Hitpoint_Warning": Flag(low_hitpoint_warning) "Beep when death is near.",
    "Message_Buffer_Size": Number(message_buffer_size, 50..=10_000) "Lines of old messages to keep, from 50 to 10000.",
    "Metric_Measuring": Flag(metric_measuring) "Height and weight are metric.",
    "Name": Text(name, Wording::Name) "The name of every new character.",
    "Nice_Stuff": Flag(nice_stuff) "Cursed items are listed in red, and blessed ones in green.",
    "Persistence": Number(persistence, 1..=10_000) "Turns that a continuous search lasts, from 1 to 10000.",
    "Quitters_Allowed": Flag(quitters_allowed) "Those who quit enter the high scores too.",
    "Race": Text(race, Wording::Race) "The race of every new character.",
    "Random_PC": Flag(random_pc) "Fate picks a new character's sex, race and class.",
    "Recovery": Number(recovery, 1..=10_000) "Turns that walking on the spot lasts, from 1 to 10000.",
    "Reverse_Message_Order": Flag(reverse_message_order) "The latest of the old messages is at the bottom.",
    "Sex": Text(sex, Wording::Sex) "The sex of every new character: male or female.",
    "Short_Log_Format": Text(short_log_format, Wording::Of(LOG_LETTERS)) "The parts of the short log.",
    "Sorted_Skills": Flag(sorted_skills) "Skills are listed by the alphabet.",
    "Starvation_Warning": Flag(starvation_warning) "Beep when starving.",
    "Uncursed_String": Text(uncursed_string, Wording::Free) "The word for what is neither cursed nor blessed.",
    "Verbose_Level_Messages": Flag(verbose_level_messages) "A special level is described on every visit.",
    "Verbose_Log_Format": Text(verbose_log_format, Wording::Of(LOG_LETTERS)) "The parts of the verbose log, and of the final one.",
    "Walk_Carefully": Flag(walk_carefully) "Walking stops when any monster comes into sight.",
};

const HEADER: &str = "\
# The configuration of Grond's ADOM.
#
# A line is   Variable = value   and one that begins with # is a comment. A value is true or
# false, a whole number, or text; put text with spaces in single quotes. '' is no text at all.
#
# The parts of a log: a achievements, b background, c spells, d character, e corruptions,
# i equipment, k kills, l skills, m backpack, s screenshot, w weapon skills.
";

/// A value without its quotes, and without a comment after it.
fn unquoted(value: &str) -> Result<&str, &'static str> {
    let is_end = |rest: &str| rest.trim_start().chars().next().is_none_or(|it| it == '#');
    let closed_by = |marks: &[char]| {
        let inner = &value[value.chars().next()?.len_utf8()..];
        let mut ends = inner.match_indices(marks);
        ends.find(|(at, mark)| is_end(&inner[at + mark.len()..])).map(|(at, _)| &inner[..at])
    };
    let bare = || {
        let comment = value.match_indices('#').find(|(at, _)| value[..*at].ends_with([' ', '\t']));
        value[..comment.map_or(value.len(), |(at, _)| at)].trim_end()
    };
    match value.chars().next() {
        Some('\'' | '‘') => {
            closed_by(&['\'', '’']).ok_or("this quote is not closed; end it with '")
        }
        // A double quote alone is the symbol of books.
        Some('"' | '“') => Ok(closed_by(&['"', '”']).unwrap_or_else(bare)),
        _ => Ok(bare()),
    }
}

impl Wording {
    /// The text as it is kept, or what is wrong with it.
    fn vet(&self, text: &str, tables: &Tables) -> Result<String, String> {
        let among = |what, known: Vec<&str>| {
            let found = find_name(text.trim(), known.iter().map(|name| (name, name)));
            found.map(|it| (*it).to_owned()).ok_or_else(|| unknown(what, text, known))
        };
        match self {
            _ if text.is_empty() => Ok(String::new()),
            _ if text.chars().count() > MAX_TEXT => {
                Err(format!("this is too long; keep to {MAX_TEXT} characters"))
            }
            Self::Free => Ok(text.to_owned()),
            Self::Of(allowed) => {
                let text = text.replace(' ', "").to_lowercase();
                match text.chars().find(|it| !allowed.contains(*it)) {
                    Some(wrong) => Err(format!("`{wrong}` means nothing here; use {allowed}")),
                    None => Ok(text),
                }
            }
            Self::Name => {
                Newcomer::valid_name(text).map(str::to_owned).map_err(|it| it.to_string())
            }
            Self::Race => among("race", tables.races.iter().map(|it| &*it.name).collect()),
            Self::Class => among("class", tables.classes.iter().map(|it| &*it.name).collect()),
            Self::Sex => among("sex", Sex::all().map(Sex::word).collect()),
        }
    }
}

impl Value<'_> {
    fn set(self, text: &str, tables: &Tables) -> Result<(), String> {
        match self {
            Self::Flag(flag) => {
                let wrong = |_| format!("{} is not a truth value; use true or false", quoted(text));
                *flag = text.to_lowercase().parse().map_err(wrong)?;
            }
            Self::Number(number, range) => {
                let (text, least, most) = (text.trim(), range.start(), range.end());
                *number = text.parse().ok().filter(|it| range.contains(it)).ok_or_else(|| {
                    format!(
                        "{} will not do; use a whole number from {least} to {most}",
                        quoted(text)
                    )
                })?;
            }
            Self::Text(kept, wording) => *kept = wording.vet(text, tables)?,
        }
        Ok(())
    }
}

impl Variable {
    /// Its value, as a file would give it.
    fn written(&self, options: &mut Options) -> String {
        match (self.value)(options) {
            Value::Flag(flag) => flag.to_string(),
            Value::Number(number, _) => number.to_string(),
            Value::Text(text, _) => format!("'{text}'"),
        }
    }
}

/// Gives the line's variable its value, and returns the line as it would be written.
fn assign(options: &mut Options, entry: Entry, tables: &Tables) -> Result<String, DocumentError> {
    let variable = VARIABLES.iter().find(|it| it.name.eq_ignore_ascii_case(entry.name));
    let variable = variable.ok_or_else(|| {
        let name = quoted(entry.name);
        let message = format!("there is no variable {name}; in the game, = lists them all");
        entry.wrong_name(message).suggest(entry.name, VARIABLES.iter().map(|it| it.name))
    })?;
    let text = unquoted(entry.value).map_err(|fault| entry.wrong_value(fault))?;
    (variable.value)(options).set(text, tables).map_err(|fault| entry.wrong_value(fault))?;
    Ok(format!("{} = {}", variable.name, variable.written(options)))
}

impl Options {
    /// Takes in the lines of a file, and gives the last as it was understood.
    pub(crate) fn read(&mut self, file: &Source, tables: &Tables) -> Result<String, DocumentError> {
        entries(file).try_fold(String::new(), |_, entry| assign(self, entry?, tables))
    }

    /// A line for each variable.
    pub(crate) fn lines(mut self) -> impl Iterator<Item = String> {
        VARIABLES.iter().map(move |it| format!("{} = {}", it.name, it.written(&mut self)))
    }

    /// A whole file, with a comment on each variable.
    pub(crate) fn file(self) -> String {
        let entry = |(line, it): (String, &Variable)| format!("\n# {}\n{line}\n", it.help);
        HEADER.to_owned() + &self.lines().zip(VARIABLES).map(entry).collect::<String>()
    }
}

/// Those that differ from their defaults stand out.
pub(super) fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let (mut now, mut usual) = (world.resource::<Options>().clone(), Options::default());
    VARIABLES.iter().fold(Page::new("Variables"), |page, variable| {
        let value = variable.written(&mut now);
        let is_changed = value != variable.written(&mut usual);
        let colour = if is_changed { Colour::LightYellow } else { Colour::Plain };
        page.line(Line::new().plain(format!("{:<22} = ", variable.name)).add(value, colour))
    })
}
