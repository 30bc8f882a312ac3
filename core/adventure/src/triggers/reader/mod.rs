//! Reading a script, and checking it against a game's dialect and an adventure's names.

mod expression;
mod phrase;
mod rooms;
mod selection;
mod sentence;
mod sketch;
mod steps;
mod when;

use grond_documents::one_line;
use sentence::{Scope, Sentence};

use super::label::{Label, LineCounter, Wording};
use super::names::usable_name;
use super::script::{Trigger, When};
use super::{Dialect, Names, NewVerb, Script};
use crate::prelude::*;

/// How many triggers a script may have, and how many variables.
const MAX_TRIGGERS: usize = 100_000;
/// How many words a script may add to the game's verbs.
const MAX_VERB_WORDS: usize = 1000;

const TOO_WIDE: &str = "the triggers speak of too many rooms; the limit is 1,000,000 in all";

/// Builds one [`Script`] from an adventure's own triggers and any number of script files.
///
/// ```
/// use grond_core::document::Source;
/// use grond_adventure::triggers::{Dialect, Names, ScriptReader, Sort};
///
/// let (dialect, mut names) = (Dialect::default(), Names::new("item"));
/// names.add(Sort::Monster, "troll", 0);
///
/// let text = "[[trigger]]\nwhen = 'turn'\nif = 'troll is alive and 30%'\ndo = 'heal trol by 1d4'";
/// let mut reader = ScriptReader::new(&dialect, &names);
/// let error = reader.read_file(&Source::new("troll.toml", text)).unwrap_err();
/// assert_eq!((error.position(), error.suggestion()), (Some((4, 12)), Some("troll")));
/// ```
#[derive(Debug)]
pub struct ScriptReader<'a> {
    dialect: &'a Dialect,
    names: &'a Names,
    script: Script,
    lines: LineCounter,
    /// The name of the script file that is being read.
    file: Option<String>,
}

impl<'a> ScriptReader<'a> {
    /// The keys that a script has at the top of a file.
    pub const KEYS: &'static [&'static str] = &["variables", "region", "verb", "trigger"];
    /// The newest format of a script file that is read.
    pub(crate) const FORMAT: u32 = 1;

    /// A reader with an empty script.
    pub fn new(dialect: &'a Dialect, names: &'a Names) -> Self {
        Self {
            dialect,
            names,
            script: Script::default(),
            lines: LineCounter::default(),
            file: None,
        }
    }

    /// Reads a file that holds nothing but a script. It may use what earlier ones declared.
    pub fn read_file(&mut self, source: &Source) -> Result<(), DocumentError> {
        let document = Document::parse(source)?;
        document.check_format(Self::FORMAT)?;
        document.read(|root| self.read_script_file(root, &[]))
    }

    /// Reads a script from a file that may have `other_keys` too, which the caller reads.
    pub(crate) fn read_script_file(
        &mut self,
        root: Node,
        other_keys: &[&str],
    ) -> Result<(), DocumentError> {
        root.only(&[&["format", "start"], Self::KEYS, other_keys].concat())?;
        let start = root.read("start", |room| self.names.find(room, sentence::ROOMS))?;
        self.script.start = start.map(|(_, room)| RoomId::nth(room)).or(self.script.start);
        self.read_declarations(root)?;
        self.file = Some(root.origin().0.name().to_owned());
        let read = self.read_triggers(root);
        self.file = None;
        read
    }

    /// Reads the `variables`, each `[region.ID]` and each `[[verb]]` of a file that holds other things too.
    pub fn read_declarations(&mut self, root: Node) -> Result<(), DocumentError> {
        match root.get("variables") {
            Some(table) if table.is_table() => {
                for (name, value) in table.entries()? {
                    let flag = value.as_flag().map(|flag| Ok(flag.into()));
                    let start = flag.unwrap_or_else(|| value.integer(i64::MIN..=i64::MAX));
                    let declared = start.and_then(|start| self.variable(name, start));
                    root.recover(declared.inspect_err(|_| name.mark_name_wrong()))?;
                }
            }
            _ => {
                let declare =
                    |name: Node| self.variable(name, 0).inspect_err(|_| name.mark_name_wrong());
                root.read_each("variables", declare)?;
            }
        }
        self.read_regions(root)?;
        root.read_each("verb", |verb| self.verb(verb)).map(drop)
    }

    /// Reads each `[[trigger]]` of such a file.
    pub fn read_triggers(&mut self, root: Node) -> Result<(), DocumentError> {
        root.read_each("trigger", |trigger| self.trigger(trigger)).map(drop)
    }

    /// Adds a trigger that the game implies, such as one for a goal. The author wrote only its
    /// condition.
    pub fn imply(&mut self, when: &str, condition: Node, step: &str) -> Result<(), DocumentError> {
        let wording = Wording {
            name: Some("the goal".to_owned()),
            when: vec![when.to_owned()],
            condition: Some(one_line(condition.str()?)),
            then: vec![step.to_owned()],
            ..Wording::default()
        };
        let (when, scope) = self.sentence(condition, when, Scope::default()).when()?;
        let step = self.sentence(condition, step, scope).step()?;
        let (node, condition) = (condition, Some(self.condition(condition, scope)?));
        self.label((node, 0), wording, Some(node), scope)?;
        let then = self.script.add_block(vec![step]);
        self.script.add(when, Trigger { condition, once: false, then, otherwise: None });
        Ok(())
    }

    /// The script.
    pub fn finish(self) -> Script {
        self.script
    }

    fn sentence<'s>(&'s self, node: Node<'s>, text: &'s str, scope: Scope) -> Sentence<'s> {
        Sentence::new(self, node, text, scope)
    }

    fn variable(&mut self, node: Node, start: i64) -> Result<(), DocumentError> {
        let name = usable_name(node)?;
        let refuse = |why: &str| Err(node.error(format!("{} {why}", quoted(&name))));
        if self.dialect.facts().any(|fact| fact.pattern == name) || name == "name" {
            return refuse("has a meaning of its own; pick another name");
        }
        if self.script.variables.len() >= MAX_TRIGGERS {
            return refuse("is one variable too many; the limit is 100,000");
        }
        match self.script.variables.insert(name.as_str().into(), start) {
            Some(earlier) if earlier != start => refuse("already starts with another value"),
            _ => Ok(()),
        }
    }

    fn verb(&mut self, table: Node) -> Result<(), DocumentError> {
        table.only(&["name", "synonyms", "help"])?;
        let word = |node: Node, verb: Option<&NewVerb>| {
            self.verb_word(node, verb).inspect_err(|_| node.mark_name_wrong())
        };
        let help = table.read("help", Node::str)?.map(one_line).unwrap_or_default();
        let name = word(table.need("name")?, None)?;
        let mut verb = NewVerb { name, synonyms: Vec::new(), help };
        for synonym in table.get("synonyms").into_iter().flat_map(Node::list) {
            let word = table.recover(word(synonym, Some(&verb)))?;
            verb.synonyms.extend(word.map(|word| word.to_string()));
        }
        self.script.verbs.push(verb);
        Ok(())
    }

    /// A word for a verb, which must not yet be a word for any.
    fn verb_word(&self, node: Node, unfinished: Option<&NewVerb>) -> Result<Key, DocumentError> {
        let word = grond_engine::text::canonical(&node.line()?).to_lowercase();
        let Some(key) = Key::try_new(&word).filter(|_| word.chars().all(char::is_alphabetic))
        else {
            return Err(node.error(format!("a verb is one word of up to {} letters", Key::MAX_LEN)));
        };
        let added = || self.script.verbs.iter().chain(unfinished).flat_map(NewVerb::words);
        let why = if self.dialect.hooks().any(|hook| hook.name() == key) {
            "is one of the game's hooks; a trigger can wait for it without a `[[verb]]`"
        } else if self.dialect.reserved.contains(&&*word) {
            "already has a meaning in the game; pick another word"
        } else if added().any(|taken| taken == word) {
            "is already a verb"
        } else if added().count() >= MAX_VERB_WORDS {
            "is one verb too many; the limit is 1,000, with their synonyms"
        } else {
            return Ok(key);
        };
        Err(node.error(format!("{} {why}", quoted(&word))))
    }

    fn trigger(&mut self, table: Node) -> Result<(), DocumentError> {
        table.only(&["name", "when", "if", "once", "do", "else"])?.read("name", Node::line)?;
        if self.script.triggers.len() >= MAX_TRIGGERS {
            return Err(table.error("there are too many triggers; the limit is 100,000"));
        }
        if self.script.is_too_wide() {
            return Err(table.error(TOO_WIDE));
        }
        let whens = table.read_needed("when", |list| self.whens(list))?;
        let (whens, scope) = whens.unwrap_or((Vec::new(), Scope::UNKNOWN));
        let condition = table.read("if", |condition| self.condition(condition, scope))?;
        let once = table.read("once", Node::flag)?.unwrap_or(false);
        let then = table.read_needed("do", |steps| self.block(steps, scope))?;
        let otherwise = table.read("else", |steps| {
            if condition.is_none() && !table.is_wrong("if") {
                return Err(steps.error("this `else` can never run; give the trigger an `if`"));
            }
            self.block(steps, scope)
        })?;
        let Some(then) = then.filter(|_| !table.is_wrong("if")) else { return Ok(()) };
        let last = self.script.labels.iter().rev().map(|label| label.number).find(|it| *it > 0);
        self.label((table, last.unwrap_or(0) + 1), Wording::read(table)?, table.get("if"), scope)?;
        self.script.add(whens, Trigger { condition, once, then, otherwise });
        Ok(())
    }

    /// Notes how the next trigger is written, once it has been read without a mistake.
    fn label(
        &mut self,
        (at, number): (Node, usize),
        wording: Wording,
        condition: Option<Node>,
        scope: Scope,
    ) -> Result<(), DocumentError> {
        let clauses = match condition {
            Some(node) => self.sentence(node, node.str()?, scope).whole(Sentence::clauses)?,
            None => Vec::new(),
        };
        let (script, line) = (self.file.clone(), self.lines.line_of(at));
        self.script.labels.push(Label { number, wording, script, line, clauses });
        Ok(())
    }

    /// The events that a trigger waits for, and what its steps can count on in all of them.
    fn whens(&self, list: Node) -> Result<(Vec<When>, Scope), DocumentError> {
        let (mut whens, mut scopes) = (Vec::new(), Vec::new());
        for node in list.list() {
            let when = node.str().and_then(|it| self.sentence(node, it, Scope::default()).when());
            let Some((when, scope)) = list.recover(when)? else {
                scopes.push(Scope::UNKNOWN);
                continue;
            };
            whens.extend(when);
            if whens.len() > 10 * MAX_TRIGGERS {
                return Err(node.error(TOO_WIDE));
            }
            scopes.push(scope);
        }
        let scope = scopes.into_iter().reduce(Scope::shared_with);
        Ok((whens, scope.ok_or_else(|| list.error("a trigger needs something to wait for"))?))
    }
}
