//! Offering a verb with things, by their ids wherever their names cannot be misread.

use grond_engine::actions::{Offers, without_article};

use crate::prelude::*;

/// The words that a command may read as its own, and not as a part of a name.
const PARTICLES: [&str; 12] =
    ["all", "at", "from", "in", "inside", "into", "off", "on", "through", "to", "up", "with"];

/// The things whose names are sure to mean them alone: no other has the name, and it has only plain
/// words.
pub struct PlainNames {
    /// In order.
    things: Vec<Id>,
    /// The particles within any name. Two names joined by one may be read as the start of that name.
    particles: Vec<&'static str>,
}

impl PlainNames {
    /// Those among `things`, which are all that the player could name now.
    pub fn among(world: &Context, things: impl IntoIterator<Item = Id>) -> Self {
        let named = things.into_iter().map(|id| {
            let name = without_article(world.name(id));
            (fingerprint(name), id, name)
        });
        let mut named: Vec<_> = named.collect();
        named.sort_unstable_by_key(|(fingerprint, ..)| *fingerprint);
        let (mut things, mut particles) = (Vec::with_capacity(named.len()), Vec::new());
        for alike in named.chunk_by(|one, other| one.0 == other.0) {
            match alike {
                [(_, id, name)] if has_plain_words(name) => things.push(*id),
                _ => {
                    let words = alike.iter().flat_map(|(.., name)| name.split(' '));
                    particles.extend(words.filter_map(|word| particle(word.as_bytes())));
                }
            }
        }
        things.sort_unstable();
        Self { things, particles }
    }

    /// Offers the verb with `first`, and perhaps a word such as "to" and a `second` thing.
    pub fn offer(
        &self,
        world: &Context,
        first: Id,
        second: Option<(&'static str, Id)>,
        offers: &mut Offers,
    ) {
        let is_plain = |id| self.things.binary_search(&id).is_ok();
        let can_follow = |(joint, id)| is_plain(id) && !self.particles.contains(&joint);
        match second {
            _ if is_plain(first) && second.is_none_or(can_follow) => {
                offers.add_things(first, second)
            }
            Some((joint, id)) => offers.add(&[world.name(first), joint, world.name(id)].join(" ")),
            None => offers.add(world.name(first)),
        }
    }
}

/// A number that names share if they differ only in case. Others seldom do.
fn fingerprint(name: &str) -> u64 {
    name.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(131).wrapping_add((byte | 0x20).into()))
}

fn particle(word: &[u8]) -> Option<&'static str> {
    PARTICLES.into_iter().find(|particle| particle.as_bytes().eq_ignore_ascii_case(word))
}

/// Whether no part of a name could be read as a sum, a particle, or anything but that name.
fn has_plain_words(name: &str) -> bool {
    let is_plain = |word: &[u8]| {
        word.first().is_some_and(u8::is_ascii_alphabetic)
            && word.iter().all(u8::is_ascii_graphic)
            && particle(word).is_none()
    };
    name.as_bytes().split(|byte| *byte == b' ').all(is_plain)
}
