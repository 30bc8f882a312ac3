//! A way through an adventure, as its author writes it down.

use grond_documents::{DocumentError, Node, one_line};
use grond_engine::ending::Outcome;
use grond_engine::game::Bench;

type Result<T> = std::result::Result<T, DocumentError>;

const ENDINGS: [Option<Outcome>; 4] =
    [Some(Outcome::Won), Some(Outcome::Left), Some(Outcome::Died), None];

pub(crate) struct Walkthrough<'a> {
    pub(crate) name: Option<String>,
    /// The value of the `bench` setting.
    pub(crate) bench: &'static str,
    pub(crate) seed: Option<u64>,
    /// How it is promised to end, if it says.
    pub(crate) ends: Option<Option<Outcome>>,
    /// There is at least one.
    pub(crate) commands: Vec<TypedCommand<'a>>,
}

pub(crate) struct TypedCommand<'a> {
    pub(crate) typed: String,
    /// Words that the game must answer with.
    pub(crate) expected: Option<String>,
    /// The string that it is in, and the byte of that.
    pub(crate) written: (Node<'a>, usize),
}

impl<'a> Walkthrough<'a> {
    pub(crate) const KEY: &'static str = "walkthrough";
    const EMPTY: Self =
        Self { name: None, bench: "tough", seed: None, ends: None, commands: Vec::new() };

    /// Those of one file: bare commands, a table, or a list of tables.
    pub(crate) fn read_all(root: Node<'a>) -> Result<Vec<Self>> {
        match root.get(Self::KEY) {
            Some(tables) if tables.list().any(Node::is_table) => {
                root.read_each(Self::KEY, Self::read)
            }
            Some(list) => Ok(vec![Self::of(list)?]),
            None => Ok(Vec::new()),
        }
    }

    fn read(table: Node<'a>) -> Result<Self> {
        table.only(&["name", "commands", "bench", "seed", "ends"])?;
        let usual = table.read_needed("commands", Self::of)?.unwrap_or(Self::EMPTY);
        let benches = Bench::NAMED.map(|(word, _)| (word, word));
        let endings = ENDINGS.map(|outcome| (Outcome::word(outcome), outcome));
        Ok(Self {
            name: table.read("name", Node::line)?,
            bench: table.read("bench", |it| it.choice("bench", &benches))?.unwrap_or(usual.bench),
            seed: table.read("seed", |seed| seed.integer(0..=u64::MAX))?,
            ends: table.read("ends", |word| word.choice("ending", &endings))?,
            ..usual
        })
    }

    fn of(list: Node<'a>) -> Result<Self> {
        let mut commands = Vec::new();
        for node in list.list() {
            let text = node.str()?;
            let lines = text.lines().filter(|line| !line.trim_start().starts_with('#'));
            for part in
                lines.flat_map(|line| line.split(';')).map(str::trim).filter(|it| !it.is_empty())
            {
                let at = part.as_ptr().addr() - text.as_ptr().addr();
                let (typed, expected) = match part.split_once("=>") {
                    Some((typed, expected)) => (one_line(typed), Some(one_line(expected))),
                    None => (one_line(part), None),
                };
                if typed.is_empty() || expected.as_ref().is_some_and(String::is_empty) {
                    node.note(node.error_at(at, "write this as `COMMAND => WORDS OF THE ANSWER`"))?;
                }
                commands.push(TypedCommand { typed, expected, written: (node, at) });
            }
        }
        if commands.is_empty() {
            return Err(list.error("a walkthrough needs at least one command"));
        }
        Ok(Self { commands, ..Self::EMPTY })
    }
}
