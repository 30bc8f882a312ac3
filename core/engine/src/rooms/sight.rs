//! What is in sight in a room: its part of the scene, and the events when it changes.

use bevy_ecs::prelude::{InMut, Resource, World};
use serde::{Deserialize, Serialize};

use super::Rooms;
use crate::frame::{Figure, RoomView, Scene};
use crate::game::Rules;
use crate::intents::{Context, Phase};
use crate::saved::Saved;
use crate::space::{Appeared, Removed};
use crate::things::{Id, Look, Place};
use crate::turns::StepEnded;

/// What the player saw at the end of the last step.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct InSight(pub(super) Vec<Id>);

impl Saved for InSight {
    const NAME: &'static str = "core.in_sight";
}

/// Walking, light and triggers all change what is seen, so it is simplest to look twice.
fn announce(_: InMut<StepEnded>, world: &mut Context) {
    let Some(rooms) = world.rooms() else { return };
    if rooms.sighted().eq(world.resource::<InSight>().0.iter().copied()) {
        return;
    }
    let now = rooms.in_sight();
    let before = std::mem::replace(&mut world.resource_mut::<InSight>().0, now.clone());
    let key = |world: &Context, id| world.read::<Look>(id).map_or("", Look::key).into();
    for &id in before.iter().filter(|id| now.binary_search(id).is_err()) {
        let event = Removed { id, key: key(world, id) };
        world.log(event);
    }
    for &id in now.iter().filter(|id| before.binary_search(id).is_err()) {
        let event = Appeared { id, key: key(world, id), at: None };
        world.log(event);
    }
}

impl Scene {
    /// Shows the player's room and what can be seen in it, and what the player carries.
    pub fn show_room(&mut self, world: &World) {
        let Some(rooms) = Rooms::of(world) else { return };
        let held = [Place::CarriedBy(Id::PLAYER), Place::WornBy(Id::PLAYER)]
            .map(|place| rooms.space().items_at(place));
        self.inventory = held.into_iter().flatten().map(|id| Figure::of(world, id)).collect();
        let Some((here, room)) = rooms.here().and_then(|id| Some((id, rooms.graph.get(id)?)))
        else {
            return;
        };
        let is_lit = rooms.can_see();
        let name = rooms.name(here).filter(|_| is_lit).unwrap_or("Darkness");
        self.room = Some(RoomView {
            id: room.number,
            name: name.to_owned(),
            exits: rooms.apparent_exits(here).collect(),
            is_lit,
        });
        let figures = rooms.in_sight().into_iter().map(|id| Figure::of(world, id));
        (self.actors, self.items) = figures.partition(|figure| figure.attitude.is_some());
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<InSight>().handler(Phase::After, i32::MAX, announce);
}
