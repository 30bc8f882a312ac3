//! A set of rooms.

use std::ops::Range;
use std::sync::Arc;

use grond_engine::things::RoomId;

/// Rooms, as runs of their indexes. The runs are in order, and do not touch.
#[derive(Clone, Debug, Default)]
pub(crate) struct Region(Arc<[Range<usize>]>);

impl Region {
    pub(super) fn of(runs: impl IntoIterator<Item = Range<usize>>) -> Self {
        let mut runs: Vec<_> = runs.into_iter().collect();
        runs.sort_by_key(|run| run.start);
        runs.dedup_by(|next, run| {
            let touches = next.start <= run.end;
            if touches {
                run.end = run.end.max(next.end);
            }
            touches
        });
        Self(runs.into())
    }

    pub(super) fn one(room: usize) -> Self {
        Self::of(std::iter::once(room..room + 1))
    }

    pub(crate) fn contains(&self, room: RoomId) -> bool {
        let run = self.0.partition_point(|run| run.end <= room.index());
        self.0.get(run).is_some_and(|run| run.contains(&room.index()))
    }

    pub(crate) fn rooms(&self) -> impl Iterator<Item = RoomId> {
        self.0.iter().cloned().flatten().map(RoomId::nth)
    }

    pub(super) fn size(&self) -> usize {
        self.0.iter().map(Range::len).sum()
    }
}
