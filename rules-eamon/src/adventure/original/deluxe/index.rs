//! A folder's two text files: `NAME.DAT`, which lists its adventures, and `HINTDIR.DAT`.

use std::fmt;

use crate::prelude::*;

/// The largest number that BASIC's integers hold, and so the most records in a file.
pub(super) const MOST: usize = 32_767;
/// The most hints that are read, and the most answers to one.
pub(super) const MOST_HINTS: usize = 999;

/// What `NAME.DAT` says. Design manual, 1.2.
#[derive(Clone, Debug)]
pub(super) struct Index {
    /// How many rooms, artifacts, effects and monsters the whole folder has.
    pub(super) totals: [usize; 4],
    pub(super) title: String,
    pub(super) revision: String,
    pub(super) members: Vec<Member>,
}

/// One of a folder's adventures.
#[derive(Clone, Debug)]
pub(super) struct Member {
    pub(super) title: String,
    /// In the order of [`Index::totals`].
    pub(super) counts: [usize; 4],
    /// The number of its first record of each kind, from 1.
    pub(super) firsts: [usize; 4],
    pub(super) directions: usize,
}

/// Reads by position, since a title may start with a digit, and numbers may share a line or not.
struct Scanner<'a> {
    lines: std::str::Lines<'a>,
    /// What is left of the line of the last number.
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Self {
        Self { lines: text.lines(), rest: "" }
    }

    fn line(&mut self, what: &str) -> Result<&'a str, String> {
        self.rest = "";
        let line = self.lines.find(|line| !line.trim().is_empty());
        line.ok_or_else(|| format!("is cut short: it ends before {what}"))
    }

    fn title(&mut self, what: &str) -> Result<String, String> {
        let line = self.line(what)?.trim();
        let inside = line.strip_prefix('"').and_then(|line| line.strip_suffix('"'));
        Ok(one_line(inside.unwrap_or(line)))
    }

    fn word(&mut self, what: &str) -> Result<&'a str, String> {
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        while self.rest.chars().all(is_gap) {
            self.rest = self.line(what)?;
        }
        let rest = self.rest.trim_start_matches(is_gap);
        let word;
        (word, self.rest) = rest.split_once(is_gap).unwrap_or((rest, ""));
        Ok(word)
    }

    fn number(&mut self, what: &str, most: usize) -> Result<usize, String> {
        let word = self.word(what)?;
        word.parse().ok().filter(|number| *number <= most).ok_or_else(|| {
            let word = quoted(word);
            format!("is damaged, or not Eamon's: it has {word} for {what}, which must be from 0 to {most}")
        })
    }

    fn four(&mut self, what: &str) -> Result<[usize; 4], String> {
        let mut next = || self.number(what, MOST);
        Ok([next()?, next()?, next()?, next()?])
    }
}

impl Index {
    /// An error goes on from the file's name.
    pub(super) fn read(text: &str) -> Result<Self, String> {
        const COUNT: &str = "a count of rooms, artifacts, effects or monsters";
        const DIRECTIONS: &str = "the number of directions";
        let mut file = Scanner::new(text);
        let (totals, title) = (file.four(COUNT)?, file.title("the title")?);
        let directions = file.number(DIRECTIONS, 10)?;
        let revision = file.word("the system's revision")?.to_owned();
        let members = match file.number("the number of adventures", MOST)? {
            ..=1 => {
                vec![Member { title: title.clone(), counts: totals, firsts: [1; 4], directions }]
            }
            count => {
                let member = |_| {
                    Ok(Member {
                        title: file.title("an adventure's title")?,
                        counts: file.four(COUNT)?,
                        firsts: file.four("the number of a first record")?,
                        directions: file.number(DIRECTIONS, 10)?,
                    })
                };
                (0..count).map(member).collect::<Result<_, String>>()?
            }
        };
        Ok(Self { totals, title, revision, members })
    }
}

/// A title as a line of a file. BASIC would end one at a comma, unless it is in quotes.
fn title_line(title: &str) -> String {
    if title.contains([',', '"']) { format!("\"{title}\"\r\n") } else { format!("{title}\r\n") }
}

impl fmt::Display for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let four = |[a, b, c, d]: [usize; 4]| format!("{a} {b} {c} {d}\r\n");
        let directions = self.members.iter().map(|member| member.directions).max().unwrap_or(6);
        let (revision, count) = (&self.revision, self.members.len());
        write!(f, "{}{}", four(self.totals), title_line(&self.title))?;
        write!(f, "{directions} {revision} {count}\r\n")?;
        for Member { title, counts, firsts, directions } in
            self.members.iter().filter(|_| count > 1)
        {
            write!(f, "{}{}{}{directions}\r\n", title_line(title), four(*counts), four(*firsts))?;
        }
        Ok(())
    }
}

/// A hint's question, the record of its first answer, and how many it has.
pub(super) type Question = (String, (usize, usize));

/// What `HINTDIR.DAT` says. An error goes on from the file's name.
pub(super) fn questions(text: &str) -> Result<Vec<Question>, String> {
    let mut file = Scanner::new(text);
    let count = if text.is_empty() { 0 } else { file.number("the number of hints", MOST_HINTS)? };
    let mut left = MOST;
    let question = |_| {
        let question = file.title("a hint's question")?.trim_start_matches(['.', ' ']).to_owned();
        let first = file.number("a hint's first record", MOST)?;
        let answers = file.number("a hint's number of answers", left)?;
        left -= answers;
        Ok((question, (first, answers)))
    };
    (0..count).map(question).collect()
}

pub(super) fn questions_file(questions: &[Question]) -> String {
    let lines = |(question, (first, count)): &Question| {
        format!("{}{first} {count}\r\n", title_line(question))
    };
    format!("{}\r\n{}", questions.len(), questions.iter().map(lines).collect::<String>())
}
