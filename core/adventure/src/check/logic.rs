//! Claims, and rules by which some follow from others.
//!
//! A rule is looked at twice at most, however the claims come to hold. That is what keeps a survey
//! linear, with chains of keys and triggers of any length.

/// Something that a player may achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim(pub(super) usize);

pub(super) const ALWAYS: Claim = Claim(0);
pub(super) const NEVER: Claim = Claim(1);

/// What one claim leads to, once another holds too.
#[derive(Clone, Copy, Debug)]
struct Rule {
    with: Claim,
    gives: Claim,
}

#[derive(Debug)]
pub(super) struct Logic {
    holds: Vec<bool>,
    /// The rules that wait for each claim.
    rules: Vec<Vec<Rule>>,
}

impl Logic {
    /// So many claims, [`ALWAYS`] and [`NEVER`] among them. None holds yet.
    pub(super) fn new(claims: usize) -> Self {
        Self { holds: vec![false; claims], rules: vec![Vec::new(); claims] }
    }

    pub(super) fn fresh(&mut self) -> Claim {
        self.holds.push(false);
        self.rules.push(Vec::new());
        Claim(self.holds.len() - 1)
    }

    /// Rules must be learnt before anything is granted.
    pub(super) fn learn(&mut self, given: Claim, with: Claim, gives: Claim) {
        self.rules[given.0].push(Rule { with, gives });
    }

    pub(super) fn both(&mut self, first: Claim, second: Claim) -> Claim {
        match (first, second) {
            (NEVER, _) | (_, NEVER) => NEVER,
            (ALWAYS, other) | (other, ALWAYS) => other,
            _ => {
                let both = self.fresh();
                self.learn(first, second, both);
                both
            }
        }
    }

    pub(super) fn either(&mut self, first: Claim, second: Claim) -> Claim {
        match (first, second) {
            (ALWAYS, _) | (_, ALWAYS) => ALWAYS,
            (NEVER, other) | (other, NEVER) => other,
            _ => {
                let either = self.fresh();
                self.learn(first, ALWAYS, either);
                self.learn(second, ALWAYS, either);
                either
            }
        }
    }

    pub(super) fn holds(&self, claim: Claim) -> bool {
        self.holds[claim.0]
    }

    /// Grants a claim and all that follows from it, and tells `note` of each that is new.
    pub(super) fn grant(&mut self, claim: Claim, mut note: impl FnMut(Claim)) {
        let mut pending = vec![claim];
        while let Some(claim) = pending.pop() {
            if std::mem::replace(&mut self.holds[claim.0], true) {
                continue;
            }
            note(claim);
            for Rule { with, gives } in std::mem::take(&mut self.rules[claim.0]) {
                if self.holds(with) {
                    pending.push(gives);
                } else {
                    self.learn(with, ALWAYS, gives);
                }
            }
        }
    }
}
