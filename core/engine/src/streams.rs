//! A game's dice: one stream for each purpose, so that a roll for one never shifts another.

use bevy_ecs::prelude::Resource;
use grond_grid::chance::Stream;
use serde::{Deserialize, Serialize};

use crate::key::Key;
use crate::saved::Saved;

/// The named streams of a game, all grown from one seed.
///
/// ```
/// use grond_core::prelude::*;
///
/// const WEATHER: Key = Key::new("weather");
///
/// fn rains(streams: &mut Streams) -> bool {
///     streams.get(WEATHER).percent(30)
/// }
/// ```
#[derive(Resource, Debug, Default, Serialize, Deserialize)]
pub struct Streams {
    seed: u64,
    /// Those drawn from so far, in the order of their names.
    open: Vec<(Key, Stream)>,
    /// Those with forced rolls that are not yet drawn from. Opening one would change the hash.
    #[serde(skip)]
    loaded: Vec<(Key, Stream)>,
}

impl Streams {
    /// The stream of that name, where the last draw left it.
    pub fn get(&mut self, name: Key) -> &mut Stream {
        let at = self.open.iter().position(|(key, _)| *key == name).unwrap_or_else(|| {
            let at = self.open.partition_point(|(key, _)| *key < name);
            let stream = self.unopened(name);
            self.open.insert(at, (name, stream));
            at
        });
        &mut self.open[at].1
    }

    /// A stream that depends on the seed, the name and `keys` alone, and not on play:
    /// a level's, say, keyed by depth and visit.
    pub fn keyed(&self, name: &str, keys: &[u64]) -> Stream {
        Stream::keyed(self.seed, name, keys)
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.seed = seed;
        self.open.clear();
        self.loaded.clear();
    }

    /// Has the stream of that name give `rolls` next. It is for tests.
    #[cfg(feature = "forced-rolls")]
    pub fn force(&mut self, name: Key, rolls: impl IntoIterator<Item = i32>) {
        if let Some((_, stream)) = self.open.iter_mut().find(|(key, _)| *key == name) {
            return stream.force(rolls);
        }
        let mut stream = self.unopened(name);
        stream.force(rolls);
        self.loaded.push((name, stream));
    }

    fn unopened(&mut self, name: Key) -> Stream {
        match self.loaded.iter().position(|(key, _)| *key == name) {
            Some(at) => self.loaded.swap_remove(at).1,
            None => Stream::new(self.seed, name.as_str()),
        }
    }
}

impl Clone for Streams {
    fn clone(&self) -> Self {
        Self { seed: self.seed, open: self.open.clone(), loaded: self.loaded.clone() }
    }

    /// Keeps the buffers, so that the steps after a reset or a restore need not allocate.
    fn clone_from(&mut self, source: &Self) {
        self.seed = source.seed;
        self.open.clone_from(&source.open);
        self.loaded.clone_from(&source.loaded);
    }
}

impl Saved for Streams {
    const NAME: &'static str = "core.streams";
}
