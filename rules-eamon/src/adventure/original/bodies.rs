//! Which artifact each monster leaves. Only an adventure's program knew, so this is our guess.
//!
//! Bodies are in the order of their monsters. Their names show where the run starts, and failing
//! that, they are the last of the artifacts.

use std::collections::BTreeMap;

use super::Edition;
use crate::prelude::*;

/// What the Apple's bodies, which have no type of their own, are called.
const WORDS: [&str; 5] = ["dead", "body", "bodies", "corpse", "remains"];
/// How many monsters are looked for among the names.
const SAMPLE: usize = 32;

pub(super) fn link(adventure: &mut Adventure, edition: Edition) {
    let Adventure { artifacts, monsters, .. } = adventure;
    let name_if_body = |artifact: &Artifact| {
        let name = artifact.entry.name.to_lowercase();
        let is_body = match artifact.kind {
            ArtifactKind::Body { .. } => true,
            ArtifactKind::Gold | ArtifactKind::Treasure if edition < Edition::Deluxe => {
                name.split(' ').any(|word| WORDS.contains(&word))
            }
            _ => false,
        };
        (is_body && artifact.entry.place == Place::Nowhere).then_some(name)
    };
    let names: Vec<Option<String>> = artifacts.iter().map(name_if_body).collect();

    let mut votes = BTreeMap::<usize, usize>::new();
    for (index, monster) in monsters.iter().enumerate().take(SAMPLE) {
        let wanted = monster.entry.name.to_lowercase();
        for (first, name) in names.iter().skip(index).enumerate() {
            if name.as_ref().is_some_and(|name| name.contains(&wanted)) {
                *votes.entry(first).or_default() += 1;
            }
        }
    }
    let likeliest = votes.into_iter().max_by_key(|(_, votes)| *votes).map(|(first, _)| first);
    let Some(first) = likeliest.or(artifacts.len().checked_sub(monsters.len())) else { return };
    for (body, monster) in (first..names.len()).zip(monsters) {
        if names[body].is_some() {
            monster.body = Some(Id::nth(body));
            if !matches!(artifacts[body].kind, ArtifactKind::Body { .. }) {
                artifacts[body].kind = ArtifactKind::Body { takeable: true };
            }
        }
    }
}
