//! The table of a text game's typed commands, and how it becomes verbs, aliases and hooks.

use grond_engine::actions::Offers;

use crate::prelude::*;
use crate::triggers::{Hook, NewVerb, ScriptRules, TriggerEvent};

/// One row of a game's table of commands. The game supplies the grammar and the rules, and
/// [`install`](Self::install) ties the table to the engine and to the adventure's triggers.
pub trait TextCommand: Sized + Sync + 'static {
    /// The intent that carries out a command with its nouns.
    type Order: Intent;

    /// Every command, in the order that settles abbreviations.
    const ALL: &'static [&'static Self];
    /// The command behind each verb that an adventure adds.
    const NEW_VERB: &'static Self;

    /// Its verb, and then the other words for it. One with none is reached through another command.
    fn verbs(&self) -> &'static [&'static str];

    /// The hook that it gives to triggers. The hook's help is also the verb's.
    fn hook(&self) -> Hook;

    /// What the help shows after its verb, if it takes words.
    fn usage(&self) -> Option<&'static str>;

    /// Whether it takes no time.
    fn is_free(&self) -> bool;

    /// Reads an action's words as an order under that hook, or refuses them.
    fn parse(
        &'static self,
        world: &Context,
        hook: Key,
        action: &Action,
    ) -> Result<Self::Order, Refusal>;

    /// Whether [`parse`](Self::parse) would accept words that can mean only these things.
    fn accepts(&'static self, world: &Context, hook: Key, first: Id, second: Option<Id>) -> bool;

    /// Lists the legal operands of `commands`, which are in the order of the verbs in `offers`.
    fn offer(world: &Context, commands: &[&'static Self], offers: &mut Offers);

    /// The name of the hook that an order comes under.
    fn hook_of(order: &Self::Order) -> Key;

    /// An order as triggers see it.
    fn trigger_event(order: &Self::Order) -> TriggerEvent;

    /// Changes an order as the triggers that ran before it changed its event.
    fn amend(order: &mut Self::Order, event: &TriggerEvent);

    /// The hooks of all the commands.
    fn hooks() -> impl Iterator<Item = Hook> {
        Self::ALL.iter().map(|command| command.hook())
    }

    /// Runs the triggers that wait for `hook` before and after each order under it.
    fn watch(rules: &mut Rules, hook: Key) {
        let event = move |it: &_| (Self::hook_of(it) == hook).then(|| Self::trigger_event(it));
        rules.watch(hook, event, Self::amend);
    }

    /// Adds the commands, the adventure's `new_verbs`, and the short forms that text games have in
    /// common. Call it after the [script](ScriptRules::script).
    fn install(rules: &mut Rules, new_verbs: &[NewVerb]) {
        add_short_forms(rules.played_by_typing());
        let own = Self::ALL.iter().filter_map(|&command| {
            let (name, hook) = (command.verbs().first()?, command.hook());
            Some((command, verb(command, name, hook.name(), hook.help)))
        });
        let added = new_verbs.iter().map(|NewVerb { name, help, .. }| {
            (Self::NEW_VERB, verb(Self::NEW_VERB, name.as_str(), *name, help))
        });
        let (commands, verbs): (Vec<_>, Vec<_>) = own.chain(added).unzip();
        rules.verbs_offering(verbs, move |world, offers| {
            Self::offer(&Context::of(world), &commands, offers)
        });
        Self::hooks().for_each(|hook| Self::watch(rules, hook.name()));
        for NewVerb { name, synonyms, .. } in new_verbs {
            Self::watch(rules, *name);
            synonyms.iter().for_each(|word| _ = rules.alias(word, Action::new(name.as_str())));
        }
        for (verb, synonyms) in Self::ALL.iter().filter_map(|it| it.verbs().split_first()) {
            synonyms.iter().for_each(|word| _ = rules.alias(word, Action::new(verb)));
        }
    }
}

fn verb<C: TextCommand>(command: &'static C, name: &str, hook: Key, help: &str) -> Verb {
    let parse = move |world: &World, action: &_| command.parse(&Context::of(world), hook, action);
    let accepts = move |world: &Context, first, second| command.accepts(world, hook, first, second);
    let verb = Verb::new(name, parse).checking_things(accepts).help(help);
    let verb = if command.is_free() { verb.free() } else { verb };
    match command.usage() {
        Some(usage) => verb.taking_words(usage),
        None => verb,
    }
}

/// Lets each direction alone stand for `move` that way, and four letters for the commonest verbs.
/// They are added before the verbs, so that `no` is north.
fn add_short_forms(rules: &mut Rules) {
    let ways = [Direction::North, Direction::South, Direction::East, Direction::West];
    for way in ways.into_iter().chain(Direction::ALL) {
        let action = Action::toward("move", way);
        rules.alias(way.name(), action.clone()).alias(way.abbreviation(), action);
    }
    for (word, verb) in [("l", "look"), ("x", "examine"), ("i", "inventory"), ("a", "attack")] {
        rules.alias(word, Action::new(verb));
    }
}
