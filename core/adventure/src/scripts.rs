//! The triggers of an adventure, from its own file and from scripts beside it.

use grond_documents::{Document, DocumentError, Mistakes, Node, Source};
use grond_grid::grid::Direction;

use crate::farewell::Farewell;
use crate::triggers::{Dialect, Hook, Names, Script, ScriptReader};
use crate::walkthrough::Walkthrough;

/// The names of the hooks that [`dialect`] adds. The world makes each one occur.
pub mod hooks {
    use grond_engine::key::Key;

    /// The adventure begins.
    pub const START: Key = Key::new("start");
    /// The player has come into a room.
    pub const ENTER: Key = Key::new("enter");
    /// The player has seen a room for the first time.
    pub const SEE: Key = Key::new("see");
    /// The player has seen a monster for the first time.
    pub const MEET: Key = Key::new("meet");
    /// A monster has taken up a weapon.
    pub const SNATCH: Key = Key::new("snatch");
    /// The player leaves the adventure.
    pub const HOME: Key = Key::new("home");
    /// The loot has been sold.
    pub const SALE: Key = Key::new("sale");
}

/// The standard dialect, with the [`hooks`] that every adventure has.
///
/// A script's verb may take over a command's synonym, but not the
/// short forms that all text games have, such as `n` and `x`, nor the words that a frontend answers.
pub fn dialect() -> Dialect {
    let moments = [
        ("start", "The adventure begins, in its first room, before that is described."),
        ("enter {room}", "The player has come into a room."),
        ("see {room}", "The player has seen a room for the first time."),
        ("meet {monster}", "The player has seen a monster for the first time."),
        ("snatch {item} by {monster}", "A monster has picked up or drawn a weapon."),
        ("sale", "The loot has been sold. `amount` is what it fetched."),
    ];
    let mut dialect = Dialect::default();
    for (pattern, help) in moments {
        dialect.hook(Hook::moment(pattern, help));
    }
    dialect
        .hook(Hook::attempt("home", "The player leaves for home, still carrying the loot."))
        .reserve(["move", "choose", "confirm", "a", "h", "i", "l", "x"])
        .reserve(Direction::ALL.into_iter().flat_map(|way| [way.name(), way.abbreviation()]))
        .reserve(["save", "restore", "quit", "actions", "help"]);
    crate::effects! { dialect, |world, args|
        /// Changes what is asked at the way home, or what is told on taking it.
        "set exit {question|message} to {text}" => {
            let Farewell { question, message } = world.resource_mut::<Farewell>().into_inner();
            *[question, message][args.index(0)] = Some(args.text(1).to_owned());
        },
    }
    dialect
}

/// Reads the triggers in an adventure's `own` file, if it is of a format that has any, and then
/// those in `scripts`. A goal with a condition needs the effect `win` in the dialect. A mistake
/// in how a walkthrough is written is caught here too.
pub fn read_script(
    dialect: &Dialect,
    names: &Names,
    own: Option<Node>,
    scripts: &[Source],
) -> Result<Script, DocumentError> {
    let mut reader = ScriptReader::new(dialect, names);
    let mut walkthroughs = Vec::new();
    let mut read_walkthroughs = |root: Node| {
        let typed = |it: Walkthrough| it.commands.into_iter().map(|it| it.typed).collect();
        Walkthrough::read_all(root).map(|all| walkthroughs.extend(all.into_iter().map(typed)))
    };
    if let Some(root) = own {
        reader.read_declarations(root)?;
        // The goal is tested first, before a reward can take away what it asks for.
        if let Some(condition) = root.get("goal").and_then(|goal| goal.get("if")) {
            root.recover(reader.imply("after home", condition, "win"))?;
        }
        reader.read_triggers(root)?;
        root.recover(read_walkthroughs(root))?;
    }
    let mut script = Mistakes::gather(|mistakes| {
        for script in scripts {
            // A later script may need what this one declares, so bad syntax ends the reading.
            let document = Document::parse(script)?;
            document.check_format(ScriptReader::FORMAT)?;
            mistakes.recover(document.read(|root| {
                reader.read_script_file(root, &[Walkthrough::KEY])?;
                read_walkthroughs(root)
            }))?;
        }
        Ok(reader.finish())
    })?;
    script.walkthroughs = walkthroughs;
    Ok(script)
}
