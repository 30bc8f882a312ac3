//! Doors. An artifact is in one room only, so a door between two has a face in each. An author
//! may write both, as twins, or just one, and then the other is made here.

use std::collections::BTreeMap;

use super::rooms::Map;
use super::{Reader, Result};
use crate::prelude::*;

/// Where doors are, and which belong together. Both are keyed by the index of the artifact.
#[derive(Default)]
pub(super) struct Doors {
    /// The room of each door that is on an exit.
    pub(super) rooms: BTreeMap<usize, RoomId>,
    twins: BTreeMap<usize, usize>,
    /// The doors whose far faces are to be made, in order.
    pub(super) one_faced: Vec<usize>,
}

impl Reader<'_> {
    /// Gives each exit the face of its door that is in its own room.
    pub(super) fn hang_doors(&self, map: &mut Map) -> Result<Doors> {
        let mut doors = Doors { twins: self.twins()?, ..Doors::default() };
        // A door with no `in` is where its exit is written, not where the way back is implied.
        for implied in [false, true] {
            for (room, passages) in map.iter_mut().enumerate() {
                let is_written = |direction: Direction| self.rooms[room].body.get(direction.name());
                for passage in passages {
                    let named = is_written(passage.direction).and_then(|exit| exit.get("door"));
                    let Some(door) = passage.exit.door.and_then(Id::index) else { continue };
                    if named.is_none() != implied {
                        continue;
                    }
                    let at = named.unwrap_or(passage.node);
                    if self.type_of(door) != Type::Door {
                        if !implied {
                            at.note(self.wrong_type(at, door, "door"))?;
                        }
                        continue;
                    }
                    if self.artifacts[door].body.flag_or("as_placed", false)? {
                        continue;
                    }
                    match self.face(&mut doors, door, RoomId::nth(room))? {
                        Some(face) => passage.exit.door = Some(Id::nth(face)),
                        None => {
                            let error = at.error("this door is between two other rooms");
                            at.note(error.unless_wrong(self.artifacts[door].body, &["twin"]))?;
                        }
                    }
                }
            }
        }
        Ok(doors)
    }

    /// The face that a door shows to a room, unless both are elsewhere.
    fn face(&self, doors: &mut Doors, door: usize, room: RoomId) -> Result<Option<usize>> {
        if self.hang(doors, door, room)? {
            return Ok(Some(door));
        }
        let new = self.artifacts.len() + doors.one_faced.len();
        let twin = *doors.twins.entry(door).or_insert(new);
        if twin == new {
            doors.twins.insert(twin, door);
            doors.one_faced.push(door);
        }
        Ok(self.hang(doors, twin, room)?.then_some(twin))
    }

    /// Puts a face in the room if it has no place yet, and tells whether it can serve there.
    fn hang(&self, doors: &mut Doors, face: usize, room: RoomId) -> Result<bool> {
        let written = match self.artifacts.get(face).map(|door| door.body) {
            // A trigger may put it on either side.
            Some(door) if door.get("in").is_some_and(|place| place.says("nowhere")) => {
                return Ok(true);
            }
            Some(door) => door.read("in", |place| self.room(place))?.unwrap_or(room),
            None => room,
        };
        Ok(*doors.rooms.entry(face).or_insert(written) == room)
    }

    fn twins(&self) -> Result<BTreeMap<usize, usize>> {
        let mut twins = BTreeMap::new();
        for (door, section) in self.artifacts.iter().enumerate() {
            section.body.read("twin", |name| {
                let (_, twin) = self.names.find(name, &[Sort::Item])?;
                if twin == door || self.type_of(twin) != Type::Door {
                    let error = name.error("a door's twin must be another door");
                    return Err(error.unless_wrong(self.artifacts[twin].body, &["type"]));
                }
                if *twins.entry(door).or_insert(twin) != twin
                    || *twins.entry(twin).or_insert(door) != door
                {
                    return Err(name.error("a door can have only one twin"));
                }
                Ok(())
            })?;
        }
        Ok(twins)
    }

    /// Makes the far faces, and ties all twins together.
    pub(super) fn add_faces(&mut self, doors: &Doors, artifacts: &mut Vec<Artifact>) {
        for &door in &doors.one_faced {
            let (mut face, index) = (artifacts[door].clone(), artifacts.len());
            let room = doors.rooms[&index];
            // A secret door is plain to see from behind.
            let was_hidden = match &mut face.kind {
                ArtifactKind::Door { hidden, .. } => std::mem::take(hidden),
                _ => false,
            };
            face.entry.place = match face.entry.place {
                Place::Embedded(_) if !was_hidden => Place::Embedded(room),
                _ => Place::Room(room),
            };
            face.secret = false;
            face.entry.number = artifacts[index - 1].entry.number + 1;
            self.names.number(Sort::Item, face.entry.number, index);
            self.names.add_face(Id::nth(door), Id::nth(index));
            artifacts.push(face);
        }
        for (&door, &other) in &doors.twins {
            if let ArtifactKind::Door { twin, .. } = &mut artifacts[door].kind {
                *twin = Some(Id::nth(other));
            }
        }
    }
}
