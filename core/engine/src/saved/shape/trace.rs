//! Finding a type's shape, by probing its `Deserialize` one part at a time.
//!
//! `serde-reflection` does this by building whole values, which is not enough here: it stops at
//! the first `Deserialize` that checks its input, mixes up types of one name, and misses the
//! variants of an enum that lies within another.

use std::any::TypeId;
use std::panic;

use rustc_hash::FxHashMap;

use super::probe::{Access, Found, Request, SAMPLES};
use super::{Member, Node, NodeId, Shape};

/// A custom `Deserialize` can make up a type without end. What lies beyond these is unknown.
const MAX_DEPTH: usize = 128;
const MAX_NODES: usize = 1 << 14;

/// The node that every shape has first.
const UNKNOWN: NodeId = 0;

/// The shape of the type that `probe` probes.
pub(super) fn trace(probe: fn(&[Access]) -> Option<Found>) -> Shape {
    let mut tracer =
        Tracer { probe, path: Vec::new(), nodes: vec![Node::Unknown], known: FxHashMap::default() };
    let root = tracer.look().map_or(UNKNOWN, |found| tracer.node(found));
    Shape { root, nodes: tracer.nodes }
}

struct Tracer {
    probe: fn(&[Access]) -> Option<Found>,
    path: Vec<Access>,
    nodes: Vec<Node>,
    /// Each type is traced once, which also ends the tracing of one that holds itself.
    known: FxHashMap<(Request, Option<TypeId>), NodeId>,
}

impl Tracer {
    fn look(&self) -> Option<Found> {
        if self.path.len() > MAX_DEPTH || self.nodes.len() > MAX_NODES {
            return None;
        }
        // A custom `Deserialize` may panic at a made-up value, and that must not stop a save.
        panic::catch_unwind(|| (self.probe)(&self.path)).ok()?
    }

    /// What is one step further on, and its node.
    fn follow(&mut self, step: Access) -> Option<(Found, NodeId)> {
        self.path.push(step);
        let part = self.look().map(|found| (found, self.node(found)));
        self.path.pop();
        part
    }

    fn node(&mut self, Found { request, visitor, .. }: Found) -> NodeId {
        let key = (request, (!matches!(request, Request::Primitive(_))).then_some(visitor));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let id = self.nodes.len();
        self.nodes.push(Node::Unknown);
        self.known.insert(key, id);
        self.nodes[id] = match request {
            Request::Primitive(name) => Node::Primitive(name.to_owned()),
            Request::Option => Node::Option(self.elements(1)[0]),
            Request::Seq => Node::Seq(self.elements(1)[0]),
            Request::Map => {
                let entry = self.elements(2);
                Node::Map(entry[0], entry[1])
            }
            Request::Tuple(length) => Node::Tuple(self.elements(length)),
            Request::Struct(names) => Node::Struct(self.fields(names)),
            Request::Enum(names) => Node::Enum(self.variants(names)),
        };
        id
    }

    /// Those after an element that no sample can stand for are unknown.
    fn elements(&mut self, length: usize) -> Vec<NodeId> {
        let mut nodes = Vec::from_iter(self.follow(Access::After(Vec::new())).map(|(_, id)| id));
        let mut samples = Vec::new();
        while nodes.len() < length {
            let mut tries = (0..SAMPLES.len()).map(|sample| [&samples[..], &[sample]].concat());
            let Some(((_, id), sound)) =
                tries.find_map(|tried| self.follow(Access::After(tried.clone())).zip(Some(tried)))
            else {
                break;
            };
            nodes.push(id);
            samples = sound;
        }
        nodes.resize(length, UNKNOWN);
        nodes
    }

    fn fields(&mut self, names: &[&'static str]) -> Vec<Member> {
        // A `Deserialize` that is written by hand may take its fields only in order.
        self.members(names).unwrap_or_else(|| unaliased(names, self.elements(names.len())))
    }

    fn variants(&mut self, names: &[&'static str]) -> Vec<Member> {
        // A `Deserialize` that is written by hand may know its variants only by number.
        self.members(names).unwrap_or_else(|| {
            let variant = |number| self.follow(Access::Numbered(number)).map_or(UNKNOWN, |it| it.1);
            unaliased(names, (0..).map(variant))
        })
    }

    /// `None` if none can be reached by name. `names` has each member's aliases beside it.
    fn members(&mut self, names: &[&'static str]) -> Option<Vec<Member>> {
        let (mut members, mut last) = (Vec::<Member>::new(), None);
        for &name in names {
            let (found, node) = self.follow(Access::Named(name)).unzip();
            let member = found.and_then(|found| found.member);
            match members.last_mut().filter(|_| member.is_some() && member == last) {
                Some(aliased) => aliased.names.push(name.to_owned()),
                None => members
                    .push(Member { names: vec![name.to_owned()], node: node.unwrap_or(UNKNOWN) }),
            }
            last = member;
        }
        members.iter().any(|member| member.node != UNKNOWN).then_some(members)
    }
}

fn unaliased(names: &[&str], nodes: impl IntoIterator<Item = NodeId>) -> Vec<Member> {
    let member = |(&name, node): (&&str, _)| Member { names: vec![name.to_owned()], node };
    names.iter().zip(nodes).map(member).collect()
}
