//! Storage for values of many types that does not allocate for each value.

use std::any::{Any, TypeId};

use rustc_hash::FxHashMap;

/// One `Vec` for each type. Clearing keeps the capacity, so a steady step allocates nothing.
#[derive(Default)]
pub(crate) struct Lanes {
    lanes: Vec<Box<dyn Lane>>,
    by_type: FxHashMap<TypeId, usize>,
    used: Vec<usize>,
}

/// Where a value was put. It holds until the lanes are cleared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    lane: usize,
    index: usize,
}

trait Lane: Any + Send + Sync {
    fn empty(&mut self);
}

impl<T: Send + Sync + 'static> Lane for Vec<T> {
    fn empty(&mut self) {
        self.clear();
    }
}

impl Lanes {
    pub(crate) fn push<T: Send + Sync + 'static>(&mut self, value: T) -> Slot {
        let lane = *self.by_type.entry(TypeId::of::<T>()).or_insert_with(|| {
            self.lanes.push(Box::new(Vec::<T>::new()));
            self.lanes.len() - 1
        });
        let values = self.lane_mut(lane).expect("a lane is filed under its own type");
        let index = values.len();
        values.push(value);
        if index == 0 {
            self.used.push(lane);
        }
        Slot { lane, index }
    }

    /// The value in `slot`, if it is a `T`.
    pub(crate) fn get<T: 'static>(&self, slot: Slot) -> Option<&T> {
        let lane: &dyn Any = self.lanes.get(slot.lane)?.as_ref();
        lane.downcast_ref::<Vec<T>>()?.get(slot.index)
    }

    pub(crate) fn get_mut<T: 'static>(&mut self, slot: Slot) -> Option<&mut T> {
        self.lane_mut(slot.lane)?.get_mut(slot.index)
    }

    pub(crate) fn clear(&mut self) {
        for lane in self.used.drain(..) {
            self.lanes[lane].empty();
        }
    }

    fn lane_mut<T: 'static>(&mut self, lane: usize) -> Option<&mut Vec<T>> {
        let lane: &mut dyn Any = self.lanes.get_mut(lane)?.as_mut();
        lane.downcast_mut()
    }
}
