//! What ADOM's rules ask of a [`Context`], beyond the core's methods.

use grond_core::prelude::*;
use grond_core::stats::Statuses;

use crate::character::Character;
use crate::content::{Attribute, Bonus, Class, Condition, Content, Race, Species, Trait};
use crate::modifiers::Modifiers;
use crate::monster::Monster;

/// ADOM's methods on a [`Context`]. They work in any game's world, where much of ADOM is absent.
pub(crate) trait AdomContext {
    /// The tables. Clone them to keep them while the world changes.
    fn content(&self) -> &Content;
    /// The player's tile; the origin, if they have none.
    fn here(&self) -> Pos;
    /// At least 1.
    fn level(&self, actor: Id) -> i32;
    /// The player's, with all bonuses: from 1 to 99, and 10 in a world that lacks it.
    fn attribute(&self, attribute: Attribute) -> i32;
    /// The player's.
    fn bonus(&self, bonus: Bonus) -> i32;
    fn has(&self, actor: Id, gift: Trait) -> bool;
    fn suffers(&self, actor: Id, condition: Condition) -> bool;
    /// Whether blindness or mud keeps them from seeing.
    fn is_blind(&self, actor: Id) -> bool;
    /// What the player is told to do, if they cannot see.
    fn remedy_for_blindness(&self) -> Option<&'static str>;
    fn character(&self) -> Option<&Character>;
    fn race(&self) -> Option<&Race>;
    fn class(&self) -> Option<&Class>;
    fn species(&self, actor: Id) -> Option<&Species>;

    /// Dice to hold while the world changes, seeded from a stream.
    fn fork(&mut self, stream: Key) -> Stream;
}

impl AdomContext for Context<'_> {
    fn content(&self) -> &Content {
        self.resource()
    }

    fn here(&self) -> Pos {
        self.pos(Id::PLAYER).unwrap_or_default()
    }

    fn level(&self, actor: Id) -> i32 {
        self.read(actor).map_or(1, Stats::level)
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

    fn remedy_for_blindness(&self) -> Option<&'static str> {
        let remedies = [
            (Condition::Muddied, "`wipe` your face first."),
            (Condition::Blind, "Wait until your sight returns."),
        ];
        remedies.into_iter().find(|it| self.suffers(Id::PLAYER, it.0)).map(|it| it.1)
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

    fn fork(&mut self, stream: Key) -> Stream {
        Stream::new(self.dice(stream).below(u32::MAX).into(), "")
    }
}

/// The mean of a roll, as a whole number.
pub(crate) fn mean(dice: Dice) -> i32 {
    dice.min().midpoint(dice.max())
}

/// `amount`, with `percent` more. It never passes 0.
pub(crate) fn scaled(amount: i32, percent: i32) -> i32 {
    let scaled = i64::from(amount) * (100 + i64::from(percent)).max(0) / 100;
    scaled.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
