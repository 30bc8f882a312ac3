//! Harm that is not a blow, and the effects that bring it.

pub(crate) use grond_core::dungeon::Toward;
use grond_core::dungeon::{Apply, Launch};
use grond_core::stats::Afflict;
use grond_core::text::{ShortText, a_or_an};

use crate::content::{Effect, Family, Shape, TrapId};
use crate::prelude::*;

/// What killed someone, if no creature did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cause {
    Plain(&'static str),
    Trap(TrapId),
}

impl Cause {
    fn words(self, world: &Context) -> ShortText {
        match self {
            Self::Plain(words) => words.into(),
            Self::Trap(kind) => {
                let name = &world.content()[kind].name;
                format!("{} {name}", a_or_an(name)).as_str().into()
            }
        }
    }
}

/// Damage of an element, before PV and resistance. `After` handlers find what got through.
pub(crate) struct Hurt {
    pub(crate) target: Id,
    pub(crate) amount: i32,
    pub(crate) element: Element,
    pub(crate) source: Option<Id>,
    pub(crate) cause: Option<Cause>,
}

impl Hurt {
    pub(crate) const fn because(
        target: Id,
        amount: i32,
        element: Element,
        cause: &'static str,
    ) -> Self {
        Self { target, amount, element, source: None, cause: Some(Cause::Plain(cause)) }
    }
}

/// Where effects come from, and how strong that makes them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Origin {
    /// Who is to blame.
    pub(crate) actor: Option<Id>,
    /// What killed the target, if nobody is.
    pub(crate) cause: Option<Cause>,
    /// Of the item. A blessed one does more, and a cursed one less.
    pub(crate) sanctity: Sanctity,
    /// Percent more than the dice show.
    pub(crate) might: i32,
}

impl Origin {
    pub(crate) fn by(actor: Id) -> Self {
        Self { actor: Some(actor), ..Self::default() }
    }

    pub(crate) fn because(cause: &'static str) -> Self {
        Self { cause: Some(Cause::Plain(cause)), ..Self::default() }
    }

    pub(crate) const fn of(apply: &Apply<Effect>) -> Self {
        let Potency { sanctity, might } = apply.potency;
        Self { actor: apply.source, cause: apply.cause, sanctity, might }
    }

    const fn potency(self) -> Potency {
        Potency { sanctity: self.sanctity, might: self.might }
    }
}

/// The part of an [`Origin`] that makes effects stronger or weaker.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Potency {
    pub(crate) sanctity: Sanctity,
    might: i32,
}

/// It is there when the game's magic is ADOM's, so that monsters cast their own spells.
#[derive(Resource)]
pub(crate) struct OwnMagic;

/// It is there when the game has no magic, so that monsters cast nothing.
#[derive(Resource)]
pub(crate) struct NoMagic;

/// The player has just put a creature in this condition, unless it resisted.
pub(crate) struct Blame(pub(crate) Id, pub(crate) Condition);

intents!(Hurt, Blame);

/// Raises each of `effects` on `target`.
pub(crate) fn apply_effect(world: &mut Context, target: Id, effects: &[Effect], origin: Origin) {
    for &effect in effects {
        let mut it = Apply::new(effect, target);
        (it.source, it.cause, it.potency) = (origin.actor, origin.cause, origin.potency());
        world.raise(it);
    }
}

/// Effects that go out from a creature, on all the creatures and tiles that their shape reaches.
pub(crate) fn launch(
    from: Id,
    shape: Shape,
    toward: Toward,
    effects: &[Effect],
    origin: Origin,
) -> Launch<Effect> {
    let mut it = Launch::new(from, shape, toward, effects);
    (it.source, it.cause, it.potency) = (origin.actor, origin.cause, origin.potency());
    it
}

/// Puts a creature in a condition, unless it resists.
pub(crate) fn afflict(world: &mut Context, target: Id, condition: Condition, turns: i32) {
    world.raise(Afflict::new(target, condition.key().into()).lasting(turns.max(1).unsigned_abs()));
}

/// Puts a condition on an actor, and records whose doing it is.
pub(crate) fn afflict_by(
    world: &mut Context,
    actor: Option<Id>,
    target: Id,
    condition: Condition,
    turns: i32,
) {
    afflict(world, target, condition, turns);
    if actor == Some(Id::PLAYER) && target != Id::PLAYER {
        world.raise(Blame(target, condition));
    }
}

pub(crate) fn cure(world: &mut Context, target: Id, condition: Condition) {
    world.raise(grond_core::stats::Cure::new(target, condition.key().into()));
}

/// What gets through of `amount`, to one of this family and PV who has these traits.
pub(crate) fn suffered(
    amount: i32,
    element: Element,
    (family, pv): (Family, i32),
    has: impl Fn(Trait) -> bool,
) -> i32 {
    let against = |immune, resists| match () {
        () if has(immune) => 0,
        () if has(resists) => amount / 2,
        () => amount,
    };
    let taken = match element {
        Element::Magic => amount,
        Element::Force => amount.saturating_sub(pv),
        Element::Fire if has(Trait::Flammable) => amount.saturating_mul(2),
        Element::Fire => against(Trait::ImmuneToFire, Trait::ResistsFire),
        Element::Cold => against(Trait::ImmuneToCold, Trait::ResistsCold),
        Element::Shock => against(Trait::ImmuneToShock, Trait::ResistsShock),
        Element::Acid => against(Trait::ImmuneToAcid, Trait::ResistsAcid),
        Element::Poison | Element::Death if !family.lives() => 0,
        Element::Poison => against(Trait::ImmuneToPoison, Trait::ResistsPoison),
        Element::Death => amount,
        Element::Holy if matches!(family, Family::Undead | Family::Demon | Family::Chaos) => amount,
        Element::Holy => 0,
    };
    taken.max(0)
}

fn hurt(InMut(hurt): InMut<Hurt>, world: &mut Context) {
    let Hurt { target, element, source, cause, .. } = *hurt;
    if !world.is_alive(target) {
        return world.cancel();
    }
    let family = world.species(target).map_or(Family::Humanoid, |species| species.family);
    let defence = (family, world.stat(target, Stat::ARMOUR));
    hurt.amount = suffered(hurt.amount, element, defence, |gift| world.has(target, gift));
    let sentence = match element {
        _ if hurt.amount == 0 => "{A} {are|is} unharmed.",
        Element::Fire => "{A} {are|is} burnt for {n}.",
        Element::Cold => "{A} {are|is} frozen for {n}.",
        Element::Shock => "{A} {are|is} jolted for {n}.",
        Element::Acid => "{A} {are|is} corroded for {n}.",
        Element::Poison => "Poison racks {a} for {n}.",
        Element::Holy => "{A} {are|is} seared for {n}.",
        Element::Death => "{A} {wither|withers} for {n}.",
        Element::Magic | Element::Force => "{A} {are|is} hurt for {n}.",
    };
    world.log(Notice::new("hurt", sentence).of(target).amount(hurt.amount));
    let mut damage = Damage::new(target, Pool::HEALTH, hurt.amount);
    (damage.source, damage.cause) = (source, cause.map(|cause| cause.words(world)));
    world.raise(damage);
}

pub(crate) fn install(rules: &mut Rules) {
    rules.resolve(hurt);
}
