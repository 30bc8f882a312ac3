//! The shapes of saved types. A file stores them, so that a type that has changed without a new
//! [`Saved::VERSION`] is refused, where `postcard` would read its old bytes as something else.
//!
//! A shape has the names of fields and variants, but not those of types or modules.

mod compare;
mod probe;
mod trace;

use std::any::{TypeId, type_name};
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::{FormatError, Saved, Section};

/// A node's place in its [`Shape`].
type NodeId = usize;

/// How a type is laid out. It is a graph, since a type may hold itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Shape {
    root: NodeId,
    nodes: Vec<Node>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum Node {
    /// It could not be traced, and agrees with anything.
    Unknown,
    Primitive(String),
    Option(NodeId),
    Seq(NodeId),
    Map(NodeId, NodeId),
    Tuple(Vec<NodeId>),
    Struct(Vec<Member>),
    Enum(Vec<Member>),
}

/// A field or a variant.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Member {
    /// Its name and its aliases.
    names: Vec<String>,
    node: NodeId,
}

impl Member {
    fn name(&self) -> &str {
        self.names.first().map_or("", String::as_str)
    }
}

impl Shape {
    /// It is traced when it is first asked for, and kept for the rest of the process.
    fn of<T: Saved>() -> Arc<Self> {
        static TRACED: Mutex<BTreeMap<TypeId, Arc<Shape>>> = Mutex::new(BTreeMap::new());
        let traced = || TRACED.lock().unwrap_or_else(PoisonError::into_inner);
        let known = traced().get(&TypeId::of::<T>()).cloned();
        known.unwrap_or_else(|| {
            let shape = Arc::new(trace::trace(probe::probe::<T>));
            traced().insert(TypeId::of::<T>(), shape.clone());
            shape
        })
    }

    /// A shape that was read from a file may name a node that it lacks.
    fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id).unwrap_or(&Node::Unknown)
    }

    /// `within` has the nodes that this one is a part of. One that recurs is written as `^N`,
    /// where `N` is how far out it is.
    fn text(&self, id: NodeId, within: &[NodeId]) -> String {
        if let Some(out) = within.iter().rev().position(|outer| *outer == id) {
            return format!("^{}", out + 1);
        }
        let within = [within, &[id]].concat();
        let text = |id: &NodeId| self.text(*id, &within);
        let member = |Member { names, node }: &Member| match text(node) {
            unit if unit == probe::UNIT => names.join("/"),
            text => format!("{}: {text}", names.join("/")),
        };
        let members = |all: &[Member]| Vec::from_iter(all.iter().map(member)).join(", ");
        match self.node(id) {
            Node::Unknown => "?".to_owned(),
            Node::Primitive(name) => name.clone(),
            Node::Option(inner) => format!("Option<{}>", text(inner)),
            Node::Seq(element) => format!("[{}]", text(element)),
            Node::Map(key, value) => format!("Map<{}, {}>", text(key), text(value)),
            Node::Tuple(all) if all.len() > 2 && all.iter().all(|it| *it == all[0]) => {
                format!("[{}; {}]", text(&all[0]), all.len())
            }
            Node::Tuple(all) => format!("({})", Vec::from_iter(all.iter().map(text)).join(", ")),
            Node::Struct(fields) => format!("{{{}}}", members(fields)),
            Node::Enum(variants) => format!("enum {{{}}}", members(variants)),
        }
    }
}

/// A type that is [`Saved`]. [`Game::saved_types`](crate::game::Game::saved_types) lists a game's.
///
/// ```
/// use grond_core::persistence::SavedType;
/// use grond_core::prelude::*;
///
/// #[derive(Clone, serde::Serialize, serde::Deserialize)]
/// struct Purse {
///     gold: u32,
///     gems: Vec<String>,
/// }
///
/// impl Saved for Purse {
///     const NAME: &'static str = "mygame.purse";
/// }
///
/// assert_eq!(SavedType::of::<Purse>().shape(), "{gold: u32, gems: [String]}");
/// ```
#[derive(Clone, Copy)]
pub struct SavedType {
    name: &'static str,
    version: u32,
    rust_name: &'static str,
    shape: fn() -> Arc<Shape>,
}

impl SavedType {
    /// The type `T`.
    pub fn of<T: Saved>() -> Self {
        Self {
            name: T::NAME,
            version: T::VERSION,
            rust_name: type_name::<T>(),
            shape: Shape::of::<T>,
        }
    }

    pub(crate) const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// Its [`Saved::NAME`].
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its [`Saved::VERSION`].
    pub const fn version(self) -> u32 {
        self.version
    }

    /// Its fields and variants and their types, on one line, for a test that pins them. A part
    /// that could not be traced, and so is not checked on loading, is a `?`.
    pub fn shape(self) -> String {
        let shape = (self.shape)();
        shape.text(shape.root, &[])
    }

    /// The error for a stored value that it cannot read, though their versions agree.
    pub(super) fn changed(self, change: String) -> FormatError {
        FormatError::ChangedType { name: self.name, rust_name: self.rust_name, change }
    }

    /// The error for a value of an earlier version that [`Saved::upgrade`] does not read.
    pub(super) const fn not_upgraded(self, version: u32) -> FormatError {
        FormatError::NotUpgraded { name: self.name, rust_name: self.rust_name, version }
    }
}

impl fmt::Debug for SavedType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SavedType({} {})", self.name, self.version)
    }
}

/// The section with the version and the shape of each type that a file holds values of, by name.
/// A file of the first release has none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shapes(BTreeMap<String, (u32, Arc<Shape>)>);

impl Saved for Shapes {
    const NAME: &'static str = "core.shapes";
}

impl Shapes {
    /// The section that records the shapes of these types.
    pub fn section(types: impl IntoIterator<Item = SavedType>) -> Section {
        let entry = |it: SavedType| (it.name.to_owned(), (it.version, (it.shape)()));
        Section::of(&Self(types.into_iter().map(entry).collect()))
            .expect("names and numbers can be encoded")
    }

    /// Takes the section out of the list, and checks each of `types` that it has in the same
    /// version. Another version is left to [`Saved::upgrade`], or refused as newer.
    pub fn check(
        sections: &mut Vec<Section>,
        types: impl IntoIterator<Item = SavedType>,
    ) -> Result<(), FormatError> {
        if sections.iter().all(|section| section.name != Self::NAME) {
            return Ok(());
        }
        let Self(stored) = Section::take(sections)?;
        types.into_iter().try_for_each(|now| {
            let then = stored.get(now.name).filter(|(version, _)| *version == now.version);
            let change = then.and_then(|(_, shape)| (now.shape)().change_from(shape));
            change.map_or(Ok(()), |change| Err(now.changed(change)))
        })
    }
}
