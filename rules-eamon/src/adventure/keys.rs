//! Ids made from names, for what a file gives only a number.

use std::collections::HashMap;

use grond_adventure::triggers::Names;

use crate::prelude::*;

/// Makes content keys from names: `orc`, `orc-2`, `orc-3`. Each can serve as an id in TOML.
#[derive(Default)]
pub(super) struct Keys {
    /// Each key that is taken, and the last number that was tried after it.
    taken: HashMap<String, u32>,
}

impl Keys {
    /// `kind` goes before a name that cannot be an id by itself, such as "50 coins" or "other".
    pub(super) fn issue(&mut self, name: &str, kind: &str) -> String {
        let name = name.to_lowercase().replace(['\'', '’'], "");
        let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let slug = match words.collect::<Vec<_>>().join("-") {
            none if none.is_empty() => kind.into(),
            slug if is_usable(&slug) => slug,
            slug => format!("{kind}-{slug}"),
        };
        let (mut key, mut count) = (slug.clone(), self.taken.get(&slug).copied().unwrap_or(1));
        while self.taken.contains_key(&key) {
            count += 1;
            key = format!("{slug}-{count}");
        }
        self.taken.insert(key.clone(), 1);
        self.taken.insert(slug, count);
        key
    }

    /// Keeps a key from being issued.
    pub(super) fn reserve(&mut self, key: &str) {
        self.taken.insert(folded(key).replace('_', "-"), 1);
    }
}

/// Asks the reader of ids, so that its rules are not written down twice.
fn is_usable(slug: &str) -> bool {
    let source = Source::new("", format!("id = '{slug}'"));
    Document::parse(&source).is_ok_and(|document| {
        let id = document.root().need("id");
        id.and_then(|id| Names::new("").declare(Sort::Item, id, 0)).is_ok()
    })
}
