//! What can go wrong in building and playing a game.

use crate::role::Role;
use crate::text::{listed, quoted};

/// A bug in a plug-in or its content. The rest of the step is dropped, and the turn is the
/// player's. Like everything else, a fault comes again from the same seed and actions.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Intents raise one another without end.
    #[error(
        "rules keep setting each other off, last with `{intent}`; give the cycle a way to stop"
    )]
    Endless {
        /// The type of the intent at which the budget ran out.
        intent: &'static str,
    },
    /// An intent was raised that nothing resolves.
    #[error("nothing resolves `{intent}`; add a plug-in that does")]
    Unhandled {
        /// The intent's type.
        intent: &'static str,
    },
    /// A handler returned an error, or Bevy could not give it a parameter.
    #[error("the rule `{system}` failed: {reason}")]
    Failed {
        /// The handler's name.
        system: String,
        /// Its error.
        reason: String,
    },
    /// A question was asked that no verb answers.
    #[error("a question names the verb `{verb}`; register it with `Verb::answer`")]
    Unanswerable {
        /// The verb that the question names.
        verb: String,
    },
    /// The world holds state that a snapshot or a save would lose.
    #[error(
        "`{name}` would not be saved; register it with `Rules::component`, `Rules::resource` or `Rules::unsaved`"
    )]
    Unregistered {
        /// The type of the component or resource.
        name: String,
    },
    /// Two entities have one [`Id`](crate::things::Id).
    #[error("two entities have the same `Id`; give each its own from `Ids`")]
    SharedId,
    /// An entity was spawned without an [`Id`](crate::things::Id).
    #[error(
        "an entity with `{name}` has no `Id`, so it would not be saved; give it one from `Ids`"
    )]
    WithoutId {
        /// The type of one of its components.
        name: String,
    },
}

/// Why a game could not be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// A role that must be filled is not.
    #[error("the game has no {0} plug-in; add one")]
    Vacant(Role),
    /// Several plug-ins have one role.
    #[error("{} are all {role} plug-ins; keep one", listed(.names, "and"))]
    Rivals {
        /// The role.
        role: Role,
        /// The plug-ins.
        names: Vec<String>,
    },
    /// An intent has no `Resolve` handler, or several.
    #[error("`{intent}` needs exactly one Resolve handler, but has {}", if .owners.is_empty() { "none".to_owned() } else { listed(.owners, "and") })]
    Owners {
        /// The intent's type.
        intent: &'static str,
        /// The handlers.
        owners: Vec<String>,
    },
    /// A handler is a Bevy system that asks for something to change, and for the same thing again.
    #[error(
        "the handler `{handler}` has parameters that conflict, as `&World` does with `ResMut<Intents>` and `Spatial` with `ResMut<Level>`; take `&mut Context` in their place"
    )]
    Parameters {
        /// The handler's name.
        handler: String,
    },
    /// A name is taken twice.
    #[error("the {what} `{name}` is registered twice; rename one")]
    Twice {
        /// What it names: a plug-in, a verb, a saved type.
        what: &'static str,
        /// The name.
        name: String,
    },
    /// A name is not a plain word.
    #[error("{} cannot name a {what}; use one word, in lower case", quoted(.name))]
    Name {
        /// What it names: a plug-in or a verb.
        what: &'static str,
        /// The name.
        name: String,
    },
    /// One plug-in, or its pieces, bind a key twice.
    #[error(
        "the key `{keys}` is bound to both `{}` and `{}`; pick another, or use `Rules::rebind`", .uses[0], .uses[1]
    )]
    Key {
        /// The key.
        keys: String,
        /// The verb or command that had it, and the one that wants it.
        uses: [String; 2],
    },
    /// A key or a menu names a verb that the game lacks. The text lists those that it has.
    #[error("a key or a menu is wrong: {0}")]
    UnknownVerb(String),
    /// There is no game of that name. The text lists those that there are.
    #[error("{0}")]
    UnknownGame(String),
    /// A setting's key or value is wrong. The text lists the right ones.
    #[error("{0}")]
    Setting(String),
    /// A plug-in's content is wrong. The text says where.
    #[error("{0}")]
    Content(String),
    /// The rules broke down while the game was being set up.
    #[error(transparent)]
    Fault(#[from] Fault),
}
