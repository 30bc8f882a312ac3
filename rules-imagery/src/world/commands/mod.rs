//! The player's commands. Lines 5000 to 7540.
//!
//! Each is an [`ImageryCommand`]: a check that only reads, and what it does if that passes. `parsing`
//! turns an action into an [`Order`], which is checked again after the triggers that run before it.

pub(super) mod carrying;
mod equipping;
pub(super) mod giving;
mod looking;
pub(super) mod moving;
mod parsing;

use grond_adventure::TextCommand;
use grond_adventure::triggers::NewVerb;
use grond_core::notice::Told;

use crate::world::prelude::*;

/// One command.
struct ImageryCommand {
    /// Its verb, and the other words for it.
    verbs: &'static [&'static str],
    /// Its hook as triggers write it.
    pattern: &'static str,
    help: &'static str,
    grammar: Grammar,
    check: fn(&Context, Nouns) -> Result<(), Failure>,
    perform: fn(&mut Context, Nouns),
}

/// What may follow a verb.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Grammar {
    /// Nothing, and it takes no turn.
    Free,
    Bare,
    Direction,
    /// A thing, which is likeliest to be there.
    Thing(Scope),
    /// An item or money, and who gets it.
    Gift,
    /// Up to two things, for a verb of the adventure's own.
    Anything,
}

/// Where the things are that a command is for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Held,
    Floor,
    /// Held, or on the floor.
    Items,
    Monsters,
    Everything,
}

/// What an order is about.
#[derive(Clone, Copy, Default)]
struct Nouns {
    thing: Option<Id>,
    other: Option<Id>,
    direction: Option<Direction>,
    /// The amount, if the player named money. A bare `$` is 0.
    money: Option<i64>,
}

/// Why a command fails.
enum Failure {
    /// The player has slipped. It is refused, and takes no turn.
    Mistake(&'static str),
    /// The player tries, and fails. It takes a turn.
    Foiled(Notice),
}

/// An attempt that fails with that sentence.
const fn foiled(what: &'static str, sentence: &'static str) -> Failure {
    Failure::Foiled(Notice::new(what, sentence))
}

type FoundItem<'a> = Result<(Id, &'a ItemState), Failure>;

impl Nouns {
    /// The item that was named, which must be held or on the floor. `for_money` is what happens
    /// if it was money.
    fn item<'a>(self, world: &'a Context, for_money: &'static str) -> FoundItem<'a> {
        let id = match (self.thing, self.money) {
            (_, Some(_)) => return Err(foiled("money", for_money)),
            (thing, None) => thing.ok_or(Failure::Mistake("You can find no such thing."))?,
        };
        let item = world.read(id).ok_or(Failure::Mistake("That is no item."))?;
        let is_at_hand = world.is_held(id) || world.is_in_room(id);
        is_at_hand.then_some((id, item)).ok_or(Failure::Mistake("It is no longer here."))
    }

    /// The item that was named, which the player must have.
    fn held<'a>(self, world: &'a Context, for_money: &'static str) -> FoundItem<'a> {
        let (id, item) = self.item(world, for_money)?;
        world.is_held(id).then_some((id, item)).ok_or(Failure::Mistake("You do not have it."))
    }

    /// The money that was named, if the player has that much.
    fn sum(self, world: &Context) -> Result<Option<i64>, Failure> {
        match self.money {
            Some(..=0) => Err(Failure::Mistake("Say how much, as in $10.")),
            Some(sum) if sum > world.gold().into() => {
                Err(Failure::Mistake("You do not have that much."))
            }
            money => Ok(money),
        }
    }
}

fn need_light(world: &Context, sentence: &'static str) -> Result<(), Failure> {
    if world.can_see() { Ok(()) } else { Err(foiled("dark", sentence)) }
}

/// Fails if a monster is in the way. `{A}` in the sentence is that monster.
fn need_no_blocker(world: &Context, sentence: &'static str) -> Result<(), Failure> {
    match world.blocker() {
        None => Ok(()),
        Some(monster) if world.can_see() => {
            Err(Failure::Foiled(Notice::new("blocked", sentence).of(monster)))
        }
        Some(_) => Err(foiled("blocked", "Something in the dark will not let you.")),
    }
}

/// The manual's commands in its order, which settles abbreviations. Appendix B, and line 610.
const MANUAL_ORDER: &[&str] = &[
    "north",
    "east",
    "south",
    "west",
    "northeast",
    "southeast",
    "southwest",
    "northwest",
    "up",
    "down",
    "ne",
    "se",
    "sw",
    "nw",
    "look",
    "examine",
    "attack",
    "get",
    "drop",
    "light",
    "ready",
    "wear",
    "use",
    "speed",
    "heal",
    "blast",
    "power",
    "inventory",
    "give",
    "search",
    "help",
    "status",
    "smile",
    "extinguish",
];

/// In the original's order.
static COMMANDS: [&ImageryCommand; 16] = [
    &moving::GO,
    &looking::LOOK,
    &looking::EXAMINE,
    &equipping::ATTACK,
    &carrying::GET,
    &carrying::DROP,
    &equipping::LIGHT,
    &equipping::READY,
    &equipping::WEAR,
    &equipping::USE,
    &looking::INVENTORY,
    &giving::GIVE,
    &moving::SEARCH,
    &looking::STATUS,
    &looking::SMILE,
    &equipping::EXTINGUISH,
];

/// A verb of the adventure's own. Only its triggers give it a meaning.
static NEW_VERB: ImageryCommand = ImageryCommand {
    verbs: &[],
    pattern: "",
    help: "",
    grammar: Grammar::Anything,
    check: |_, _| Err(Failure::Mistake("Nothing would come of that.")),
    perform: |_, _| {},
};

impl TextCommand for ImageryCommand {
    type Order = Order;

    const ALL: &'static [&'static Self] = &COMMANDS;
    const NEW_VERB: &'static Self = &NEW_VERB;

    fn verbs(&self) -> &'static [&'static str] {
        self.verbs
    }

    fn hook(&self) -> Hook {
        Hook::attempt(self.pattern, self.help)
    }

    fn usage(&self) -> Option<&'static str> {
        Some(match self.grammar {
            Grammar::Free => return None,
            Grammar::Bare => "",
            Grammar::Direction => "DIRECTION",
            Grammar::Thing(Scope::Monsters) => "MONSTER",
            Grammar::Thing(_) => "ITEM",
            Grammar::Gift => "ITEM|$N to MONSTER",
            Grammar::Anything => "[THING [with THING]]",
        })
    }

    fn is_free(&self) -> bool {
        self.grammar == Grammar::Free
    }

    fn parse(&'static self, world: &Context, hook: Key, action: &Action) -> Result<Order, Refusal> {
        parsing::read(world, self, hook, action)
    }

    fn accepts(&'static self, world: &Context, hook: Key, first: Id, second: Option<Id>) -> bool {
        parsing::accepts(world, self, hook, first, second)
    }

    fn offer(world: &Context, commands: &[&'static Self], offers: &mut Offers) {
        parsing::offer_all(world, commands, offers);
    }

    fn hook_of(order: &Order) -> Key {
        order.trigger_event.hook
    }

    fn trigger_event(order: &Order) -> TriggerEvent {
        order.trigger_event.clone()
    }

    fn amend(order: &mut Order, event: &TriggerEvent) {
        order.nouns.money = order.nouns.money.map(|_| event.amount);
        order.nouns.other = event.other.thing().or(order.nouns.other);
        order.trigger_event.clone_from(event);
    }
}

/// The verb of each command, but for walking.
pub(super) fn verbs() -> impl Iterator<Item = &'static str> {
    COMMANDS[1..].iter().map(|command| command.verbs[0])
}

/// The hooks that the commands give to triggers.
pub(super) fn hooks() -> impl Iterator<Item = Hook> {
    ImageryCommand::hooks().chain([giving::DONATE])
}

/// A command, and what it is about.
struct Order {
    command: &'static ImageryCommand,
    nouns: Nouns,
    /// The order as triggers see it.
    trigger_event: TriggerEvent,
}

impl Intent for Order {}

/// An order that gets nowhere is cancelled, so that no trigger runs after it.
fn obey(InMut(order): InMut<Order>, world: &mut Context) {
    match (order.command.check)(world, order.nouns) {
        _ if !world.is_under_way() => {}
        Ok(()) => return (order.command.perform)(world, order.nouns),
        Err(Failure::Foiled(notice)) => world.foil(notice),
        Err(Failure::Mistake(sentence)) => {
            world.foil(Told::new(sentence));
            world.charge(0);
        }
    }
    world.cancel();
}

/// `read` is the first letters of `ready`, and for anything but a weapon it is `use`.
fn ready_or_use(world: &World, action: &Action) -> Result<Order, Refusal> {
    let world = &Context::of(world);
    let parse = |command: &'static ImageryCommand| {
        command.parse(
            world,
            command.hook().name(),
            &Action::with(command.verbs[0], action.operand()),
        )
    };
    match parse(&equipping::USE) {
        Ok(order)
            if order
                .nouns
                .thing
                .is_some_and(|id| world.has::<Item>(id) && world.has::<Weapon>(id)) =>
        {
            parse(&equipping::READY)
        }
        used => used,
    }
}

pub(super) fn install(rules: &mut Rules, new_verbs: &[NewVerb]) {
    let is_read = |verb: &NewVerb| {
        verb.name.as_str() == "read" || verb.synonyms.iter().any(|it| it == "read")
    };
    ImageryCommand::install(rules.targets(parsing::target).resolve(obey), new_verbs);
    rules.abbreviate_first(MANUAL_ORDER);
    if !new_verbs.iter().any(is_read) {
        let verb = Verb::new("read", ready_or_use).taking_words("ITEM");
        rules.verb(verb.help("Ready a weapon, or use anything else."));
    }
    ImageryCommand::watch(rules, giving::DONATE.name());
    moving::install(rules);
    looking::install(rules);
}
