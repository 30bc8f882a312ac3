//! The questions that every rule asks of the world, and the few things that every rule does to it.

use grond_core::prelude::*;
use grond_core::stats::{Gauge, Statuses};

use crate::character::Character;
use crate::content::{Attribute, Bonus, Class, Condition, Content, Race, Species, Trait};
use crate::modifiers::Modifiers;
use crate::species::Monster;

/// Shorthands on the `World`. They work in any game's world, where much of ADOM is absent.
pub(crate) trait Stage {
    /// The tables. Clone them to keep them while the world changes.
    fn content(&self) -> &Content;
    fn space(&self) -> Space<'_>;
    fn turn(&self) -> u64;
    fn pos(&self, thing: Id) -> Option<Pos>;
    /// The player's tile; the origin, if they have none.
    fn here(&self) -> Pos;
    /// Rock, off the map.
    fn tile(&self, pos: Pos) -> Tile;
    fn actor_at(&self, pos: Pos) -> Option<Id>;
    fn is_alive(&self, actor: Id) -> bool;
    fn attitude(&self, actor: Id) -> Option<Attitude>;
    fn stat(&self, actor: Id, stat: Stat) -> i32;
    /// At least 1.
    fn level(&self, actor: Id) -> i32;
    fn gauge(&self, actor: Id, pool: Pool) -> Option<Gauge>;
    /// The player's, with all bonuses: from 1 to 99, and 10 in a world that lacks it.
    fn attribute(&self, attribute: Attribute) -> i32;
    /// The player's.
    fn bonus(&self, bonus: Bonus) -> i32;
    fn has(&self, actor: Id, gift: Trait) -> bool;
    fn suffers(&self, actor: Id, condition: Condition) -> bool;
    /// Whether blindness or mud keeps them from seeing.
    fn is_blind(&self, actor: Id) -> bool;
    fn character(&self) -> Option<&Character>;
    fn race(&self) -> Option<&Race>;
    fn class(&self) -> Option<&Class>;
    fn species(&self, actor: Id) -> Option<&Species>;

    fn dice(&mut self, stream: Key) -> &mut Stream;
    /// Dice to hold while the world changes, seeded from a stream.
    fn fork(&mut self, stream: Key) -> Stream;
    /// It happens once the running handler has returned.
    fn raise(&mut self, intent: impl Intent);
    /// Stops the intent being handled.
    fn cancel(&mut self);
    fn log(&mut self, event: impl Event);
    /// Logs a [`Notice`] that concerns nothing in particular.
    fn say(&mut self, what: &'static str, sentence: &'static str);
    /// Sets the energy that the action under way costs.
    fn charge(&mut self, energy: i32);
    fn set_tile(&mut self, pos: Pos, tile: Tile);
    /// Spawns a thing at once. It is introduced once the running handler has returned.
    fn make(&mut self, place: impl Into<Place>, bundle: impl Bundle) -> Id;
    /// Gives a thing more components, if it still exists.
    fn attach(&mut self, thing: Id, bundle: impl Bundle);
    fn detach<B: Bundle>(&mut self, thing: Id);
}

impl Stage for World {
    fn content(&self) -> &Content {
        self.resource()
    }

    fn space(&self) -> Space<'_> {
        Space::of(self)
    }

    fn turn(&self) -> u64 {
        self.resource::<Turns>().turn()
    }

    fn pos(&self, thing: Id) -> Option<Pos> {
        Place::of(self, thing)?.pos()
    }

    fn here(&self) -> Pos {
        self.pos(Id::PLAYER).unwrap_or_default()
    }

    fn tile(&self, pos: Pos) -> Tile {
        self.resource::<Level>().tiles.get(pos).copied().unwrap_or(Tile::Wall)
    }

    fn actor_at(&self, pos: Pos) -> Option<Id> {
        self.space().actors_at(pos).next()
    }

    fn is_alive(&self, actor: Id) -> bool {
        self.read(actor).is_some_and(Actor::is_alive)
    }

    fn attitude(&self, actor: Id) -> Option<Attitude> {
        self.read::<Actor>(actor).map(|actor| actor.attitude)
    }

    fn stat(&self, actor: Id, stat: Stat) -> i32 {
        self.read::<Stats>(actor).map_or(0, |stats| stats.get(stat))
    }

    fn level(&self, actor: Id) -> i32 {
        self.read(actor).map_or(1, Stats::level)
    }

    fn gauge(&self, actor: Id, pool: Pool) -> Option<Gauge> {
        self.read::<Pools>(actor)?.get(pool)
    }

    fn attribute(&self, attribute: Attribute) -> i32 {
        self.read(Id::PLAYER).map_or(10, |stats| attribute.among(stats))
    }

    fn bonus(&self, bonus: Bonus) -> i32 {
        self.resource::<Modifiers>().get(bonus)
    }

    fn has(&self, actor: Id, gift: Trait) -> bool {
        if actor == Id::PLAYER {
            return self.resource::<Modifiers>().traits.has(gift);
        }
        self.read::<Monster>(actor)
            .is_some_and(|it| it.gifts.has(gift) || self.content()[it.species].traits.has(gift))
    }

    fn suffers(&self, actor: Id, condition: Condition) -> bool {
        self.read::<Statuses>(actor).is_some_and(|all| condition.is_among(all))
    }

    fn is_blind(&self, actor: Id) -> bool {
        self.suffers(actor, Condition::Blind) || self.suffers(actor, Condition::Muddied)
    }

    fn character(&self) -> Option<&Character> {
        self.read(Id::PLAYER)
    }

    fn race(&self) -> Option<&Race> {
        Some(&self.content()[self.character()?.race])
    }

    fn class(&self) -> Option<&Class> {
        Some(&self.content()[self.character()?.class])
    }

    fn species(&self, actor: Id) -> Option<&Species> {
        Some(&self.content()[self.read::<Monster>(actor)?.species])
    }

    fn dice(&mut self, stream: Key) -> &mut Stream {
        self.resource_mut::<Streams>().into_inner().get(stream)
    }

    fn fork(&mut self, stream: Key) -> Stream {
        Stream::new(self.dice(stream).below(u32::MAX).into(), "")
    }

    fn raise(&mut self, intent: impl Intent) {
        self.resource_mut::<Intents>().raise(intent);
    }

    fn cancel(&mut self) {
        self.resource_mut::<Intents>().cancel();
    }

    fn log(&mut self, event: impl Event) {
        self.resource_mut::<Events>().log(event);
    }

    fn say(&mut self, what: &'static str, sentence: &'static str) {
        self.log(Notice::new(what, sentence));
    }

    fn charge(&mut self, energy: i32) {
        self.resource_mut::<Turns>().charge(energy);
    }

    fn set_tile(&mut self, pos: Pos, tile: Tile) {
        if let Some(old) = self.resource_mut::<Level>().tiles.get_mut(pos) {
            *old = tile;
        }
    }

    fn make(&mut self, place: impl Into<Place>, bundle: impl Bundle) -> Id {
        let id = self.resource_mut::<Ids>().issue();
        self.spawn((id, At::new(place), bundle));
        self.raise(Introduce::new(id));
        id
    }

    fn attach(&mut self, thing: Id, bundle: impl Bundle) {
        if let Some(entity) = self.resource::<grond_core::things::Things>().entity(thing) {
            self.entity_mut(entity).insert(bundle);
        }
    }

    fn detach<B: Bundle>(&mut self, thing: Id) {
        if let Some(entity) = self.resource::<grond_core::things::Things>().entity(thing) {
            self.entity_mut(entity).remove::<B>();
        }
    }
}

/// `amount`, with `percent` more. It never passes 0.
pub(crate) fn scaled(amount: i32, percent: i32) -> i32 {
    let scaled = i64::from(amount) * (100 + i64::from(percent)).max(0) / 100;
    scaled.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
