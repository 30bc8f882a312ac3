//! Using items: those that are used up, those with charges, and those that are aimed.

use grond_engine::prelude::*;
use grond_engine::text::ShortText;
use grond_engine::turns::ACTION_COST;
use serde::{Deserialize, Serialize};

use super::carrying::{carried, named, offer_carried, pack};
use super::stack::DICE;
use super::{ItemKind, ItemKinds, Stack, Stackable, belongings, is_known, learn};
use crate::aiming::{Shape, Toward};
use crate::dialogue::{self, DialogueRules, Halt, Operand, Then, Words, then};
use crate::effects::{Affected, Apply, Effect, EffectRules, Landing, Launch};
use crate::table::require;

const USE: &str = "use";
const USELESS: &str = "You can think of no use for that.";

pub(crate) fn add_using_items(rules: &mut Rules) {
    let verb = Verb::new(USE, check_use).taking("ITEM", offer_carried);
    rules
        .component::<Usable>()
        .event::<Affected>()
        .verb(verb.help("Use up something that you carry."))
        .answers(belongings::list)
        .resolve(use_item);
}

pub(super) fn add_kinds(rules: &mut Rules, kinds: &ItemKinds) {
    rules.uses_effects(kinds.iter().flat_map(|(_, kind)| &kind.effects));
    if kinds.iter().any(|(_, kind)| kind.shape != Shape::Caster) {
        rules.question(USE, aim_item).resolve(land);
    }
    for (key, kind) in kinds.iter().filter(|(_, kind)| kind.breaks.is_some()) {
        let can_fly = matches!(kind.shape, Shape::Shot(_)) && kind.charges.is_none();
        let advice = format!("the item `{key}` has `breaks`; give it a `shot`, and no `charges`");
        require(rules, can_fly, advice);
    }
}

/// An item that is [used up](crate::DungeonRules::using_items) to have these effects on its user, in order.
/// It is written as their list.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Usable(pub Vec<Effect>);

impl Saved for Usable {
    const NAME: &'static str = "core.usable";
}

/// An actor uses an item that is [`Usable`], or a [`Stack`] whose kind has effects.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Use {
    /// Who.
    pub actor: Id,
    /// What.
    pub item: Id,
    /// Where they point it, if its kind has a shape.
    pub toward: Toward,
}

impl Use {
    /// The use of `item` by `actor`.
    pub const fn new(actor: Id, item: Id) -> Self {
        Self { actor, item, toward: Toward::Nowhere }
    }

    /// Sets where it is pointed.
    #[must_use]
    pub const fn toward(self, toward: Toward) -> Self {
        Self { toward, ..self }
    }
}

impl Intent for Use {}

/// Whether using an unknown item asks for a target. It does if any unknown kind with such looks
/// would, so that the question does not tell which this is.
fn may_be_aimed(world: &Context, kind: &ItemKind) -> bool {
    let mut kinds = world.resource::<ItemKinds>().iter();
    kinds.any(|(key, other)| other.looks == kind.looks && other.is_aimed() && !is_known(world, key))
}

/// Whether using an item of a kind may need more than its name.
fn has_dialogue(world: &Context, stack: Stack, kind: &ItemKind) -> bool {
    match is_known(world, stack.kind) {
        true => kind.shape != Shape::Caster,
        false => may_be_aimed(world, kind),
    }
}

fn check_use(world: &World, action: &Action) -> Result<Then, Refusal> {
    let world = &Context::of(world);
    // Of several with one name, one that has no charges left is meant last.
    let is_spent =
        |id| world.read::<Stack>(id).is_some_and(|it| it.charges.is_some_and(|n| n <= 0));
    let among = || {
        pack(world).map(|mut item| {
            item.remoteness = is_spent(item.id).into();
            item
        })
    };
    // A target follows a comma, unless that is a part of the name.
    let (item, target) = match (carried(world, action), action.operand().split_once(", ")) {
        (Ok(item), _) => (named(action, action.operand(), among())?.unwrap_or(item), ""),
        (Err(refusal), Some((name, target))) => {
            (named(action, name, among())?.ok_or(refusal)?, target)
        }
        (Err(refusal), None) => return Err(refusal),
    };
    let stack = Stack::of(world, item).filter(|(_, kind)| !kind.effects.is_empty());
    match stack {
        None if world.read::<Usable>(item).is_none() => Err(Refusal::new(USELESS)),
        Some((Stack { charges: Some(..=0), .. }, _)) => {
            Err(Refusal::new("It has no charges left."))
        }
        Some((stack, kind)) if has_dialogue(world, stack, kind) => {
            let operands = if target.is_empty() { item.word() } else { (item, target).word() };
            dialogue::begin(world, USE, &operands).map(Then::raise)
        }
        _ if target.is_empty() => Ok(Then::raise(Use::new(Id::PLAYER, item))),
        _ => Err(Refusal::new("That needs no target.")),
    }
}

fn aim_item(words: &mut Words) -> Result<Then, Halt> {
    let world = words.world;
    let item = words.named_among(pack(world).map(|item| item.id))?.ok_or(USELESS)?;
    let (stack, kind) = Stack::of(world, item).ok_or(USELESS)?;
    let toward = match is_known(world, stack.kind) {
        true => words.aim(kind.shape, kind.effects.iter().any(Effect::is_harmful))?,
        false if may_be_aimed(world, kind) => words.aim(Shape::Burst(0), true)?,
        false => Toward::Nowhere,
    };
    then(move |world| {
        world.charge(ACTION_COST);
        world.raise(Use::new(Id::PLAYER, item).toward(toward));
    })
}

fn use_item(InMut(&mut Use { actor, item, toward }): InMut<Use>, world: &mut Context) {
    let used = Notice::new("use", "{A} {use|uses} {b}.").of(actor).and(item);
    if let Some(Usable(effects)) = world.read(item).cloned() {
        let cause: Option<ShortText> = world.read::<Name>(item).map(|name| name.as_str().into());
        world.log(used);
        world.raise(Remove::new(item));
        for effect in effects {
            world.raise(Apply { cause: cause.clone(), ..Apply::new(effect, actor) });
        }
        return;
    }
    let usable = Stack::of(world, item).filter(|(stack, _)| stack.charges.is_none_or(|it| it > 0));
    let Some((stack, kind)) = usable else { return world.cancel() };
    let mut launch = Launch::new(actor, kind.shape, toward, &kind.effects);
    (launch.glyph.colour, launch.cause) = (kind.glyph.colour, Some(kind.name.as_str().into()));
    let is_thrown = kind.breaks.is_some();
    if actor == Id::PLAYER {
        learn(world, stack.kind);
    }
    world.log(used);
    match stack.charges {
        Some(charges) => Stack { charges: Some(charges - 1), ..stack }.store(world, item),
        None if is_thrown => launch.missile = Some(Stack::split(world, item, 1)),
        None => Stack::use_up(world, item, 1),
    }
    world.raise(launch);
}

fn land(InMut(&mut Landing { missile, pos, struck, .. }): InMut<Landing>, world: &mut Context) {
    let breaks = Stack::of(world, missile).and_then(|(_, kind)| kind.breaks).unwrap_or(0);
    if struck.is_some() && world.dice(DICE).percent(breaks.into()) {
        world.raise(Remove::new(missile));
    } else {
        super::carrying::put(world, missile, pos.into());
    }
}
