//! Things inside things: a file may tie them in circles, or pile them too deep.

use grond_core::items::MAX_NESTING;

use crate::prelude::*;

/// The most containers that a thing may start inside. That leaves room for one to carry them.
const MAX_DEPTH: usize = MAX_NESTING - 1;

/// A thing starts inside too many others.
#[derive(Debug, thiserror::Error)]
#[error("{label} lies more than {MAX_DEPTH} containers deep")]
pub(super) struct TooDeep {
    pub(super) thing: Id,
    label: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Unknown,
    /// It is on the chain that is being followed.
    Pending,
    Known {
        containers: usize,
        holders: usize,
    },
}

impl Adventure {
    /// Takes one thing of each circle out of play, and gives those. No chain is followed twice.
    pub(super) fn untangle(&mut self) -> Result<Vec<Id>, TooDeep> {
        let mut taken_out = Vec::new();
        let mut depths = vec![Depth::Unknown; self.artifacts.len() + self.monsters.len()];
        for start in 0..depths.len() {
            let (mut chain, mut next) = (Vec::new(), Some(start));
            while let Some(index) = next.filter(|index| depths[*index] == Depth::Unknown) {
                depths[index] = Depth::Pending;
                chain.push(index);
                next = self.holder(index);
            }
            if let Some(&last) = chain.last()
                && next.is_some_and(|index| depths[index] == Depth::Pending)
            {
                self.take_out(last);
                taken_out.push(Id::nth(last));
            }
            for index in chain.into_iter().rev() {
                let (containers, holders) = match self.holder(index).map(|it| (it, depths[it])) {
                    Some((holder, Depth::Known { containers, holders })) => {
                        (containers + usize::from(holder < self.artifacts.len()), holders + 1)
                    }
                    _ => (0, usize::from(self.held_by(index) == Some(Id::PLAYER))),
                };
                if containers > MAX_DEPTH || holders > MAX_NESTING {
                    let thing = Id::nth(index);
                    return Err(TooDeep { thing, label: self.label(thing) });
                }
                depths[index] = Depth::Known { containers, holders };
            }
        }
        Ok(taken_out)
    }

    fn holder(&self, index: usize) -> Option<usize> {
        self.held_by(index)?.index()
    }

    fn held_by(&self, index: usize) -> Option<Id> {
        self.entry(Id::nth(index))?.place.holder()
    }

    fn take_out(&mut self, index: usize) {
        let message = format!("{} is inside itself; taken out of play", self.label(Id::nth(index)));
        self.warnings.push(Warning::new(WarningKind::InsideItself, message));
        match index.checked_sub(self.artifacts.len()) {
            Some(monster) => self.monsters[monster].entry.place = Place::Nowhere,
            None => self.artifacts[index].move_to(Place::Nowhere),
        }
    }
}
