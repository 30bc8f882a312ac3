//! What an adventure's file says of the whole: title, author, intro, goal and first room.

use grond_documents::{DocumentError, Node, one_line};
use grond_engine::things::RoomId;

use crate::sections::Section;
use crate::triggers::{Names, ScriptReader, Sort};
use crate::walkthrough::Walkthrough;

/// The keys at the top of an adventure's file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// Its title.
    pub title: String,
    /// Who wrote it. It may be empty.
    pub author: String,
    /// The pages that are shown on setting out.
    pub intro: Vec<String>,
    /// What the player is to do, in words.
    pub goal: Option<String>,
    /// The room where it starts.
    pub start: RoomId,
}

impl Heading {
    /// Checks that `root` is an adventure and no script, with a title, and with no keys but a
    /// heading's, a script's, `format` and the game's `own`.
    pub fn check<'a>(root: Node<'a>, own: &[&str]) -> Result<Node<'a>, DocumentError> {
        let has = |key: &&str| root.get(key).is_some();
        if !["title", "room"].iter().any(has)
            && ScriptReader::KEYS.iter().chain([&Walkthrough::KEY]).any(has)
        {
            let advice = "this is a script, not an adventure; it goes with one that has rooms";
            return Err(root.error(advice));
        }
        let keys =
            ["format", "title", "author", "intro", "goal", "start", "room", Walkthrough::KEY];
        root.only(&[&keys, own, ScriptReader::KEYS].concat())?.read_needed("title", Node::line)?;
        Ok(root)
    }

    /// Reads it, once the `rooms` are among the `names`.
    pub fn read(root: Node, rooms: &[Section], names: &Names) -> Result<Self, DocumentError> {
        let first = (0..rooms.len()).min_by_key(|index| rooms[*index].written);
        let no_rooms = || root.error("there are no rooms; add a `[room.ID]`");
        let first = first.ok_or_else(|| no_rooms().unless_wrong(root, &["room"]))?;
        let goal = |goal: Node| match goal.is_table() {
            true => goal.only(&["text", "if"])?.need("text")?.text(),
            false => goal.text(),
        };
        let start = root.read("start", |room| names.find(room, &[Sort::Room]))?;
        Ok(Self {
            title: root.read_needed("title", Node::line)?.unwrap_or_default(),
            author: root.read("author", Node::str)?.map(one_line).unwrap_or_default(),
            intro: root.read_each("intro", Node::text)?,
            goal: root.read("goal", goal)?,
            start: RoomId::nth(start.map_or(first, |(_, index)| index)),
        })
    }
}
