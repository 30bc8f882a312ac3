//! Telling that two disks hold one adventure. Each library corrected its copies, so few are alike.

use std::collections::BTreeSet;

use crate::prelude::*;

impl Adventure {
    /// Whether the two have one title, and most of their rooms' names in common. The parts of an
    /// adventure that has several maps share only the title.
    pub fn is_edition_of(&self, other: &Self) -> bool {
        if letters(self.title()) != letters(other.title()) {
            return false;
        }
        let names = |it: &Self| it.graph.iter().map(|(_, room)| letters(&room.name)).collect();
        let [ours, theirs]: [BTreeSet<_>; 2] = [self, other].map(names);
        2 * ours.intersection(&theirs).count() > ours.len().max(theirs.len())
    }
}

/// The letters and digits of a name, in capitals and without the word "the".
fn letters(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.eq_ignore_ascii_case("the")).collect::<String>().to_uppercase()
}
