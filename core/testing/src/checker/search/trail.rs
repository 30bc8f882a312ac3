//! The actions that lead to a state. States share the part that they have in common.

use std::sync::Arc;

use grond_engine::actions::Action;

#[derive(Clone, Default)]
pub(super) struct Trail {
    last: Option<Arc<Stretch>>,
    len: usize,
}

struct Stretch {
    before: Option<Arc<Stretch>>,
    actions: Vec<Action>,
}

impl Trail {
    pub(super) const fn len(&self) -> usize {
        self.len
    }

    pub(super) fn extend(&mut self, actions: Vec<Action>) {
        self.len += actions.len();
        self.last = Some(Arc::new(Stretch { before: self.last.take(), actions }));
    }

    pub(super) fn actions(&self) -> Vec<Action> {
        let stretches = std::iter::successors(self.last.as_deref(), |it| it.before.as_deref());
        let mut actions: Vec<_> =
            stretches.flat_map(|it| it.actions.iter().rev()).cloned().collect();
        actions.reverse();
        actions
    }
}

/// One by one, since dropping a long trail by recursion would overflow the stack.
impl Drop for Stretch {
    fn drop(&mut self) {
        while let Some(mut before) = self.before.take().and_then(Arc::into_inner) {
            self.before = before.before.take();
        }
    }
}
