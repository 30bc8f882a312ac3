//! What the games' generators of whole adventures share: the map, the prose and the file.

mod rooms;
mod wants;
mod words;

use std::ops::RangeInclusive;

use grond_documents::{clean, writing};
use grond_engine::text::capitalised;
use grond_grid::chance::Stream;
use grond_grid::generation::GenerationError;
pub use wants::{Gate, Want, Wanted};
pub use words::DraftThing;
use words::Words;

use crate::passages::Doors;

/// The text of an adventure that is being generated.
///
/// It starts with a title, a goal and rooms, and has a list of what they [want](Self::wants). A
/// game writes a [table](Self::table) for each of those, by its own rules. The goal is to bring
/// home a prize from the farthest room, and no key lies behind its own door.
///
/// The prose comes from a TOML file of lists of phrases. Its table `[all]` is always used, and each
/// other table is a theme. In a phrase, `{list}` stands for one from that list, and `{List}` gives
/// it a capital. A thing is written `name: description`. The lists that a game must have are
/// `site`, `patron`, `prize`, `entrance`, `room` and `detail`.
///
/// ```
/// use grond_adventure::{Doors, Draft, Wanted};
///
/// let words = r#"
///     [barrow]
///     site = ["barrow"]
///     patron = ["the reeve"]
///     prize = ["gold torc: It is bent."]
///     entrance = ["heath: The wind blows."]
///     room = ["tomb: It is cold.", "crawl: It is low."]
///     detail = ["Roots hang down."]
/// "#;
/// let mut draft = Draft::new(7, 8, words, None, Doors::Items)?;
/// for want in draft.wants() {
///     if let Wanted::Prize(prize) = want.what {
///         draft.table(&format!("item.{}", prize.id), &[("in", &want.room)], &[("value", 90)]);
///     }
/// }
/// assert!(draft.finish(&[]).contains("[item.gold-torc]"));
/// # Ok::<(), grond_core::generation::GenerationError>(())
/// ```
pub struct Draft {
    words: Words,
    heading: String,
    body: String,
    wants: Vec<Want>,
}

impl Draft {
    /// How many rooms a generated adventure may have.
    pub const ROOMS: RangeInclusive<i32> = 2..=50_000;

    /// Begins an adventure with so many `rooms`. With no `theme`, the seed picks one of those in `words`.
    ///
    /// # Errors
    ///
    /// If the number is outside [`ROOMS`](Self::ROOMS), or `words` is not tables of lists.
    pub fn new(
        seed: u64,
        rooms: i32,
        words: &str,
        theme: Option<&str>,
        doors: Doors,
    ) -> Result<Self, GenerationError> {
        GenerationError::check("the number of rooms", rooms, Self::ROOMS)?;
        let mut words = Words::new(words, theme, Stream::new(seed, "draft"))?;
        let (site, patron, place) = (words.say("site"), words.say("patron"), words.say("proper"));
        let (prize, villain) = (words.thing("prize"), words.thing("proper"));
        let prize_title = prize.name.split(' ').map(capitalised).collect::<Vec<_>>().join(" ");
        let lists = ["site", "patron", "place", "prize", "prize_title", "villain"];
        let phrases = [&site, &patron, &place, &prize.name, &prize_title, &villain.name];
        lists.into_iter().zip(phrases).for_each(|(list, phrase)| words.fix(list, phrase));
        let heading = format!(
            "# Generated from seed {seed}, with {rooms} rooms. Change whatever you like.\n\
             format = 1\ntitle = {}\nintro = {}\ngoal = {{ text = {}, if = \"{} is carried\" }}\n",
            one_line(&words.say("title")),
            prose(&words.say("intro")),
            one_line(&words.say("goal")),
            prize.id,
        );
        let map = rooms::Map::new(rooms, &mut words)?;
        let body = map.write(&mut words, doors);
        let wants = wants::list(map, prize, villain, &mut words.stream);
        Ok(Self { words, heading, body, wants })
    }

    /// What the rooms are to hold, from the first room to the farthest.
    pub fn wants(&self) -> Vec<Want> {
        self.wants.clone()
    }

    /// The random stream that the adventure is generated from.
    pub const fn stream(&mut self) -> &mut Stream {
        &mut self.words.stream
    }

    /// A phrase from that list. It is empty if there is no such list.
    pub fn say(&mut self, list: &str) -> String {
        self.words.say(list)
    }

    /// A thing from that list, made [distinct](Self::distinct).
    pub fn thing(&mut self, list: &str) -> DraftThing {
        self.words.thing(list)
    }

    /// A thing called `name`. If that is taken, it stands for `{it}` in a phrase of the list
    /// `another_SORT`, or else of `another`.
    pub fn distinct(&mut self, name: &str, sort: &str) -> DraftThing {
        self.words.distinct(name, sort)
    }

    /// Adds `[header]`, with its keys. Empty texts are left out.
    pub fn table(&mut self, header: &str, texts: &[(&str, &str)], numbers: &[(&str, i32)]) {
        self.body += &format!("\n[{header}]\n{}", keys(texts));
        self.body.extend(numbers.iter().map(|(key, number)| format!("{key} = {number}\n")));
    }

    /// The whole file, with these further keys at its top.
    pub fn finish(self, texts: &[(&str, &str)]) -> String {
        let top = texts.iter().map(|(key, text)| format!("{key} = {}\n", one_line(text)));
        self.heading + &top.collect::<String>() + &self.body
    }
}

fn keys(texts: &[(&str, &str)]) -> String {
    let key = |&(key, text): &(&str, &str)| {
        format!("{key} = {}\n", if key == "description" { prose(text) } else { one_line(text) })
    };
    texts.iter().filter(|(_, text)| !text.is_empty()).map(key).collect()
}

fn one_line(text: &str) -> String {
    let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
    format!("\"{}\"", escaped.replace(char::is_control, " "))
}

fn prose(text: &str) -> String {
    writing::passage(&clean(text))
}
