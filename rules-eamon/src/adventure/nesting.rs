//! Things inside things: a file may tie them in circles, or pile them too deep.

use grond_core::prelude::*;

use super::{Adventure, Warning, WarningKind};

/// The most containers that a thing may start inside.
const MAX_DEPTH: usize = 64;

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
    Known(usize),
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
                let depth = match self.holder(index).map(|holder| (holder, depths[holder])) {
                    Some((holder, Depth::Known(depth))) => {
                        depth + usize::from(holder < self.artifacts.len())
                    }
                    _ => 0,
                };
                if depth > MAX_DEPTH {
                    let thing = Id::nth(index);
                    return Err(TooDeep { thing, label: self.label(thing) });
                }
                depths[index] = Depth::Known(depth);
            }
        }
        Ok(taken_out)
    }

    fn holder(&self, index: usize) -> Option<usize> {
        match self.entry(Id::nth(index))?.place {
            Place::CarriedBy(holder) | Place::WornBy(holder) | Place::Inside(holder) => {
                holder.index()
            }
            _ => None,
        }
    }

    fn take_out(&mut self, index: usize) {
        let message = format!("{} is inside itself; taken out of play", self.label(Id::nth(index)));
        self.warnings.push(Warning::new(WarningKind::InsideItself, message));
        match index.checked_sub(self.artifacts.len()) {
            Some(monster) => self.monsters[monster].entry.place = Place::Nowhere,
            None => self.artifacts[index].entry.place = Place::Nowhere,
        }
    }
}
