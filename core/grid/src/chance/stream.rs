//! Named streams of random numbers, and the bounded draws that everything else is built on.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Deserializer, Serialize, de};
use xxhash_rust::xxh3::xxh3_128;

/// A reproducible stream of random numbers.
///
/// Streams with different names are independent: drawing from one never changes what another gives.
/// No argument makes a draw panic.
///
/// ```
/// use grond_grid::chance::Stream;
///
/// let mut stream = Stream::new(42, "loot");
/// let mut twin = stream.clone();
/// assert_eq!(stream.die(20), twin.die(20));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Stream {
    generator: Xoshiro256PlusPlus,
    /// What a test wants the next draws to give, last first.
    #[cfg(feature = "forced-rolls")]
    #[serde(skip)]
    forced: Vec<i32>,
}

impl Stream {
    /// The stream that `seed` gives under `name`.
    pub fn new(seed: u64, name: &str) -> Self {
        Self::keyed(seed, name, &[])
    }

    /// One of a family of streams under `name`, such as a level's, keyed by depth and visit.
    ///
    /// The order and the number of the keys both matter. With none, this is [`Stream::new`].
    pub fn keyed(seed: u64, name: &str, keys: &[u64]) -> Self {
        let named = absorb(xxh3_128(name.as_bytes()), seed);
        let digest = keys.iter().copied().fold(named, absorb).to_le_bytes();
        let mut state = [0; 32];
        state[..16].copy_from_slice(&digest);
        state[16..].copy_from_slice(&xxh3_128(&digest).to_le_bytes());
        Self::of(Xoshiro256PlusPlus::from_seed(state))
    }

    const fn of(generator: Xoshiro256PlusPlus) -> Self {
        Self {
            generator,
            #[cfg(feature = "forced-rolls")]
            forced: Vec::new(),
        }
    }

    /// A number in `0..bound`, each equally likely. A bound of 0 gives 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        self.draw(0, bound.into()) as u32
    }

    /// A number in `lo..=hi`, each equally likely. If `hi` is less than `lo`, it gives `lo`.
    #[inline]
    pub fn between(&mut self, lo: i32, hi: i32) -> i32 {
        let span = (i64::from(hi) - i64::from(lo) + 1).max(0);
        lo.wrapping_add_unsigned(self.draw(lo, span as u64) as u32)
    }

    /// One roll of a die: a number in `1..=sides`. A die with no sides, or fewer, gives 0.
    #[inline]
    pub fn die(&mut self, sides: i32) -> i32 {
        self.between(sides.clamp(0, 1), sides)
    }

    /// Whether a d100 rolls `chance` or less: never at 0 or below, always at 100 or above.
    ///
    /// The die is rolled even when the answer is certain.
    #[inline]
    pub fn percent(&mut self, chance: i32) -> bool {
        self.die(100) <= chance
    }

    /// One of `items`, each equally likely, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.draw(0, items.len() as u64) as usize)
    }

    /// Puts `items` in a random order, each order equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.draw(0, last as u64 + 1) as usize);
        }
    }

    /// Queues what the next draws are to give.
    #[cfg(feature = "forced-rolls")]
    pub fn force(&mut self, rolls: impl IntoIterator<Item = i32>) {
        self.forced.reverse();
        self.forced.extend(rolls);
        self.forced.reverse();
    }

    /// Which of the `count` numbers from `_lowest` comes up. A forced draw still moves the
    /// generator on, so that later ones are as they would have been.
    #[inline]
    fn draw(&mut self, _lowest: i32, count: u64) -> u64 {
        let drawn = self.bounded(count);
        #[cfg(feature = "forced-rolls")]
        if let Some(roll) = self.forced.pop() {
            let above = (i64::from(roll) - i64::from(_lowest)).max(0);
            return above.cast_unsigned().min(count.saturating_sub(1));
        }
        drawn
    }

    /// Scales a 64-bit word to `0..bound` by a wide multiplication, and draws again on the
    /// `2^64 % bound` words that would favour some results (Lemire's method).
    #[inline]
    fn bounded(&mut self, bound: u64) -> u64 {
        loop {
            let scaled = u128::from(self.generator.next_u64()) * u128::from(bound);
            let fraction = scaled as u64;
            // The first test nearly always passes, which saves the division.
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (scaled >> 64) as u64;
            }
        }
    }
}

/// Folds one more word into a digest.
fn absorb(digest: u128, word: u64) -> u128 {
    let mut bytes = [0; 24];
    bytes[..16].copy_from_slice(&digest.to_le_bytes());
    bytes[16..].copy_from_slice(&word.to_le_bytes());
    xxh3_128(&bytes)
}

impl<'de> Deserialize<'de> for Stream {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let generator = Xoshiro256PlusPlus::deserialize(deserializer)?;
        // From this state xoshiro gives only zeros, which `bounded` would reject for ever.
        if generator.state() == [0; 32] {
            return Err(de::Error::custom(
                "a random stream's state is all zeros, which no seed gives",
            ));
        }
        Ok(Self::of(generator))
    }
}
