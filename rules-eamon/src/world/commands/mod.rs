//! The player's commands.
//!
//! Each is an [`EamonCommand`]: its grammar, and a pure function that plans what comes of it or
//! refuses. `parsing` turns an action into an [`Order`], and `orders` carries one out, with the
//! adventure's triggers before and after.

mod carrying;
mod equipping;
mod looking;
mod moving;
mod opening;
mod orders;
mod parsing;
mod people;
mod using;

use grond_adventure::Designer;
use grond_adventure::TextCommand;
use grond_adventure::triggers::{Hook, NewVerb};

pub(super) use carrying::can_be_lifted;
pub(super) use equipping::can_wield;
pub(super) use looking::tell_hint;
pub(super) use moving::{GO, flee_anywhere};
pub(super) use orders::{Order, PendingAction, confirm, take_consent};
pub(crate) use people::UNBREAKABLE;
pub(super) use using::{LIGHT, use_on};

use crate::world::prelude::*;

/// One command.
pub(super) struct EamonCommand {
    /// Its verb, and the other words for it. One with none is reached through another command.
    verbs: &'static [&'static str],
    /// Its hook's name, which is the first word of `pattern`.
    pub(super) hook: Key,
    /// Its hook as triggers write it.
    pattern: &'static str,
    usage: &'static str,
    help: &'static str,
    grammar: Grammar,
    /// Of things that fit a name equally well, it means those that are here.
    prefers: Proximity,
    /// Whether a thing in sight is worth offering. It must not give away a secret.
    suits: fn(&Context, Id, Proximity) -> bool,
    plan: Planner,
    /// What the player must say yes to first, if anything. `{a}` is the thing, `{n}` the amount.
    asks: fn(&Context, &Nouns) -> Option<&'static str>,
    /// Whether it picks the thing up first.
    fetches: bool,
    /// Whether it makes a disguised monster show itself.
    springs: bool,
    works_in_the_dark: bool,
    is_free: bool,
}

/// Plans what comes of a command, or refuses it.
type Planner = fn(&Context, &Nouns) -> Result<Plan, Refusal>;

/// What may follow a verb.
#[derive(Clone, Copy)]
enum Grammar {
    Bare,
    /// A thing, and perhaps a second after one of these words.
    Thing(&'static [&'static str]),
    /// Nothing, or a thing and perhaps a second after one of these words.
    MaybeThing(&'static [&'static str]),
    /// Two things, with one of these words between.
    Things(&'static [&'static str]),
    /// A direction, or nothing.
    Direction,
    Words,
}

impl EamonCommand {
    /// A command that takes one thing, with nothing special about it.
    const fn new(hook: &str, pattern: &'static str, plan: Planner) -> Self {
        Self {
            verbs: &[],
            hook: Key::new(hook),
            pattern,
            usage: "THING",
            help: "",
            grammar: Grammar::Thing(&[]),
            prefers: Proximity::Held,
            suits: |_, _, _| false,
            plan,
            asks: |_, _| None,
            fetches: false,
            springs: false,
            works_in_the_dark: false,
            is_free: false,
        }
    }
}

/// In the order that settles abbreviations.
static COMMANDS: [&EamonCommand; 30] = [
    &moving::GO,
    &moving::FLEE,
    &moving::APPROACH,
    &opening::CLOSE,
    &using::DRINK,
    &carrying::DROP,
    &using::EAT,
    &looking::EXAMINE,
    &carrying::GET,
    &using::LIGHT,
    &opening::OPEN,
    &carrying::PUT,
    &using::READ,
    &equipping::READY,
    &equipping::REMOVE,
    &using::USE,
    &equipping::WEAR,
    &people::ATTACK,
    &people::FREE,
    &people::GIVE,
    &people::DONATE,
    &people::REQUEST,
    &people::SMILE,
    &people::WAVE,
    &looking::INVENTORY,
    &looking::LOOK,
    &people::SAY,
    &looking::STATUS,
    &looking::HINTS,
    &moving::LEAVE,
];

/// What an order is about.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Nouns {
    first: Subject,
    second: Subject,
    amount: i64,
    /// Whether the first thing was embedded until this order named it.
    revealed: bool,
    /// Whether the order has already tried to pick it up.
    fetched: bool,
    /// Whether the player is running from a fight.
    fleeing: bool,
}

impl Nouns {
    pub(super) fn one(first: impl Into<Subject>) -> Self {
        Self { first: first.into(), ..Self::default() }
    }

    fn is_all(&self) -> bool {
        matches!(&self.first, Subject::Words(words) if words == "all" || words == "everything")
    }

    fn thing(&self) -> Result<Id, Refusal> {
        self.first.thing().ok_or(Refusal::new("You see no such thing here."))
    }

    /// The first thing, if it is an artifact that the player may handle.
    fn item(&self, world: &Context) -> Result<Id, Refusal> {
        let id = self.thing()?;
        if world.has::<Actor>(id) {
            return Err(Refusal::new("That is no way to treat the living."));
        }
        match world.space().holders(id).find(|holder| world.has::<Actor>(*holder)) {
            Some(holder) if holder != Id::PLAYER => {
                Err(Refusal::new("Someone else has that. You could request it."))
            }
            // A trigger may have moved it, or the player, since it was named.
            _ if !world.is_here(id) => Err(Refusal::new("It is no longer here.")),
            _ => Ok(id),
        }
    }

    /// The first thing, if it is an artifact that is in the player's hands or can be picked up first.
    fn in_hand(&self, world: &Context) -> Result<Id, Refusal> {
        let id = self.item(world)?;
        match world.whereabouts(id) {
            Place::CarriedBy(Id::PLAYER) => Ok(id),
            Place::WornBy(Id::PLAYER) => Err(Refusal::new("You are wearing it. Remove it first.")),
            _ if self.fetched => Err(Refusal::new("You do not have it.")),
            _ => carrying::can_take(world, id).map(|()| id),
        }
    }
}

/// The living monster that a noun names.
fn monster(world: &Context, noun: &Subject) -> Result<(Id, Attitude), Refusal> {
    let present = noun.thing().filter(|id| world.is_in_room(*id));
    let living = present.and_then(|id| Some((id, world.side(id)?)));
    living.ok_or(Refusal::new("Nobody here goes by that name."))
}

impl TextCommand for EamonCommand {
    type Order = Order;

    const ALL: &'static [&'static Self] = &COMMANDS;
    const NEW_VERB: &'static Self = &using::NEW_VERB;

    fn verbs(&self) -> &'static [&'static str] {
        self.verbs
    }

    fn hook(&self) -> Hook {
        Hook::attempt(self.pattern, self.help)
    }

    fn usage(&self) -> Option<&'static str> {
        Some(self.usage)
    }

    fn is_free(&self) -> bool {
        self.is_free
    }

    fn parse(&'static self, world: &Context, hook: Key, action: &Action) -> Result<Order, Refusal> {
        parsing::read(world, self, hook, action)
    }

    fn accepts(&'static self, world: &Context, hook: Key, first: Id, second: Option<Id>) -> bool {
        let nouns =
            Nouns { second: second.map_or(Subject::None, Subject::Thing), ..Nouns::one(first) };
        parsing::objection(world, &Order::new(self, hook, nouns)).is_none()
    }

    fn offer(world: &Context, commands: &[&'static Self], offers: &mut Offers) {
        parsing::offer_all(world, commands, offers);
    }

    fn hook_of(order: &Order) -> Key {
        order.hook
    }

    fn trigger_event(order: &Order) -> TriggerEvent {
        order.trigger_event()
    }

    fn amend(order: &mut Order, event: &TriggerEvent) {
        (order.nouns.second, order.nouns.amount) = (event.other.clone(), event.amount);
    }
}

/// Whether it is the verb of one of Eamon's own commands.
pub(crate) fn has_verb(verb: &str) -> bool {
    COMMANDS.iter().any(|command| command.verbs.first() == Some(&verb))
}

/// In the dark, only a few of the world's commands work, and none of a part's. An adventure's
/// own verbs are left to its triggers, and the designer's need no light.
fn need_light(world: &Context, verb: &str) -> Result<(), Refusal> {
    let is_allowed = |it: &&EamonCommand| it.works_in_the_dark && it.verbs.first() == Some(&verb);
    let is_added = |script: &Script| script.verbs().iter().any(|new| new.name.as_str() == verb);
    let works = world.can_see()
        || COMMANDS.iter().any(is_allowed)
        || Script::of(world).is_some_and(is_added)
        || Designer::has_verb(world, verb);
    if works { Ok(()) } else { Err(Refusal::new("It is too dark for that.")) }
}

pub(super) fn install(rules: &mut Rules, new_verbs: &[NewVerb]) {
    EamonCommand::install(rules.guard_verbs(need_light).targets(parsing::target), new_verbs);
    orders::install(rules);
    looking::install(rules);
}
