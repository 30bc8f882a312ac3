//! Eamon's original files, built byte by byte from their documented layouts.

mod armour;
mod bytes;
mod characters;
mod collection;
mod deluxe;
mod disks;
mod fuzz;
mod layouts;

use grond_eamon::adventure::Adventure;
use grond_eamon::adventure::original::{Disk, Folder};
use serde_json::Value;

fn from_disk(image: &[u8]) -> Result<Adventure, String> {
    let adventure = Disk::read("test.dsk", image).and_then(|disk| disk.adventure(&[]));
    adventure.map_err(|error| error.to_string())
}

fn folder(files: bytes::Files) -> Folder {
    Folder::new("E900", files.into_iter().map(|(name, bytes)| (name.to_owned(), bytes)))
}

fn listed(adventure: &Adventure) -> Value {
    serde_json::to_value(adventure.listing()).unwrap()
}

/// Checks the facts that `expected` has, and no others.
#[track_caller]
fn assert_has(listed: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&listed[name], value, "{name} of {listed}");
    }
}

#[track_caller]
fn assert_refused<T>(result: Result<T, impl ToString>, words: &str) {
    let error = result.err().expect("it was read").to_string();
    assert!(error.contains(words), "`{words}` is not in: {error}");
}
