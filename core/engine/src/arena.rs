//! Storage for values of many types that does not allocate for each value.

use std::any::Any;

use crate::type_map::TypeMap;

/// One `Vec` for each type. Clearing keeps the capacity, so a steady step allocates nothing.
#[derive(Default)]
pub(crate) struct TypeArena {
    columns: TypeMap<Box<dyn Column>>,
    used: Vec<usize>,
}

/// Where a value was put. It holds until the arena is cleared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    column: usize,
    index: usize,
}

trait Column: Any + Send + Sync {
    fn empty(&mut self);
}

impl<T: Send + Sync + 'static> Column for Vec<T> {
    fn empty(&mut self) {
        self.clear();
    }
}

impl TypeArena {
    #[inline]
    pub(crate) fn push<T: Send + Sync + 'static>(&mut self, value: T) -> Slot {
        let column = self.columns.position_or_insert::<T>(|| Box::new(Vec::<T>::new()));
        let values = self.column_mut(column).expect("a column is filed under its own type");
        let index = values.len();
        values.push(value);
        if index == 0 {
            self.used.push(column);
        }
        Slot { column, index }
    }

    /// The value in `slot`, if it is a `T`.
    pub(crate) fn get<T: 'static>(&self, slot: Slot) -> Option<&T> {
        let column: &dyn Any = self.columns.get(slot.column)?.as_ref();
        column.downcast_ref::<Vec<T>>()?.get(slot.index)
    }

    pub(crate) fn get_mut<T: 'static>(&mut self, slot: Slot) -> Option<&mut T> {
        self.column_mut(slot.column)?.get_mut(slot.index)
    }

    pub(crate) fn clear(&mut self) {
        while let Some(column) = self.used.pop().and_then(|column| self.columns.get_mut(column)) {
            column.empty();
        }
    }

    fn column_mut<T: 'static>(&mut self, column: usize) -> Option<&mut Vec<T>> {
        let column: &mut dyn Any = self.columns.get_mut(column)?.as_mut();
        column.downcast_mut()
    }
}
