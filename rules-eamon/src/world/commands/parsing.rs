//! From typed words to an order, and the words that each verb offers.

use grond_adventure::triggers::{Script, Subject};
use grond_adventure::{Subjects, ask_for, meanings, pair, recipient_first, without};
use grond_core::actions::{Offers, Referent, find};
use grond_core::prelude::*;
use smallvec::SmallVec;

use super::{EamonCommand, Grammar, Nouns, Order, carrying, equipping, looking, moving, people};
use crate::world::surroundings::{Proximity, Surroundings};

/// What a spell is aimed at.
pub(super) fn target(world: &World, action: &Action) -> Result<Id, Refusal> {
    if action.operand().is_empty() {
        return Err(ask_for(action, "whom"));
    }
    let around = Surroundings::of(world);
    let named = Scope::new(around, action).resolve(action.operand(), Proximity::Monster)?;
    // Of those who share a name, a heal is for a friend, and any other spell for an enemy.
    let side = if action.verb() == "heal" { Attitude::Friendly } else { Attitude::Hostile };
    let is_on_side = |it: &&Subject| it.thing().and_then(|id| around.attitude(id)) == Some(side);
    let nouns = Nouns::one(named.iter().find(is_on_side).unwrap_or(&named[0]).clone());
    if nouns.thing().is_ok_and(|id| around.has::<Actor>(id)) {
        nouns.thing()
    } else {
        nouns.item(around)
    }
}

/// The things that an action's words could name.
struct Scope<'a> {
    around: Surroundings<'a>,
    action: &'a Action,
    things: SmallVec<[(Id, Proximity); 24]>,
}

impl<'a> Scope<'a> {
    fn new(around: Surroundings<'a>, action: &'a Action) -> Self {
        let things =
            if action.operand().is_empty() { SmallVec::new() } else { around.within_reach() };
        Self { around, action, things }
    }

    /// The things of that name, or else the words themselves. It is never empty.
    fn resolve(&self, words: &str, prefers: Proximity) -> Result<Subjects, Refusal> {
        if words.is_empty() {
            return Ok(Subject::None.into());
        }
        let referent = |&(id, reach): &(Id, Proximity)| {
            let mut referent = self.around.referent(id);
            referent.concealed = reach == Proximity::Embedded;
            referent.remoteness =
                if reach == prefers { 0 } else { 1 + u8::from(reach == Proximity::Friend) };
            referent
        };
        // A command for monsters looks at them alone first, and any other at artifacts, so that
        // a part of the right kind's name beats the whole of the wrong kind's.
        let is_first = |(_, reach): &&(Id, Proximity)| {
            (*reach == Proximity::Monster) == (prefers == Proximity::Monster)
        };
        let is_all = words.eq_ignore_ascii_case("all");
        let mut named = find(
            self.action,
            words,
            self.things.iter().filter(|_| !is_all).filter(is_first).map(referent),
        )?;
        if named.as_slice().is_empty() && !is_all {
            let others = self.things.iter().filter(|it| !is_first(it));
            named = find(self.action, words, others.map(referent))?;
        }
        if named.as_slice().is_empty() && !is_all {
            let plurals = self.things.iter().filter_map(|&(id, _)| {
                Some(Referent::new(id, &self.around.adventure.monster(id)?.plural))
            });
            named = find(self.action, words, plurals)?;
        }
        Ok(Subjects::named(named.as_slice(), words))
    }

    /// What `get` looks at first: the things of that name that lie in plain sight.
    fn lying_about(mut self, words: &str) -> Result<Option<Subjects>, Refusal> {
        self.things.retain(|(_, reach)| matches!(reach, Proximity::Floor | Proximity::Inside));
        Ok(Some(self.resolve(words, Proximity::Floor)?).filter(|named| named[0].thing().is_some()))
    }

    fn resolve_pair(
        &self,
        words: &'a str,
        between: &'a [&str],
        prefers: Proximity,
    ) -> Result<(Subjects, Subjects), Refusal> {
        let second_prefers = if between.contains(&"to") || prefers == Proximity::Friend {
            Proximity::Monster
        } else {
            Proximity::Floor
        };
        pair(
            words,
            between,
            |words| self.resolve(words, prefers),
            |words| self.resolve(words, second_prefers),
        )
    }

    /// "hermit the bottle", as the gift and then who gets it.
    fn resolve_recipient_first(
        &self,
        words: &str,
    ) -> Result<Option<(Subjects, Subjects)>, Refusal> {
        let recipient = |words: &str| {
            let who = self.resolve(words, Proximity::Monster).ok()?;
            self.around.has::<Actor>(who[0].thing()?).then_some(who)
        };
        recipient_first(words, recipient, |words| {
            let gift = self.resolve(words, Proximity::Held)?;
            Ok((gift[0].thing().is_some() || gold(&gift[0]).is_some()).then_some(gift))
        })
    }
}

pub(super) fn read(
    around: Surroundings,
    command: &'static EamonCommand,
    hook: Key,
    action: &Action,
) -> Result<Order, Refusal> {
    let words = action.operand();
    let direction = || without(words, &["to"]).parse::<Direction>().ok();
    let scope = || Scope::new(around, action);
    let order = |nouns| Order::new(command, hook, nouns);
    for (verb, particle, meant) in
        [(&carrying::GET, "off", &equipping::REMOVE), (&carrying::PUT, "on", &equipping::WEAR)]
    {
        if hook == verb.hook && without(words, &[particle]) != words {
            return read(around, meant, meant.hook, action);
        }
    }
    let (firsts, seconds) = match command.grammar {
        Grammar::Bare if words.is_empty() => return vet(around, order(Nouns::default())),
        Grammar::Bare if hook == looking::LOOK.hook => {
            return read(around, &looking::EXAMINE, looking::EXAMINE.hook, action);
        }
        Grammar::Bare => {
            return Err(Refusal::new(format!("`{}` takes nothing after it.", action.verb())));
        }
        Grammar::Words => {
            let amount = words.parse().unwrap_or(0);
            let first = if words.is_empty() { Subject::None } else { Subject::words(words) };
            return if words.is_empty() && !command.is_free {
                Err(ask_for(action, "what"))
            } else {
                vet(around, order(Nouns { amount, ..Nouns::one(first) }))
            };
        }
        Grammar::Direction => {
            let first = match direction() {
                Some(direction) => Subject::Direction(direction),
                None if words.is_empty() && hook == moving::GO.hook => {
                    return Err(ask_for(action, "where"));
                }
                None if words.is_empty() => Subject::None,
                None if hook == moving::GO.hook => {
                    return read(around, &moving::APPROACH, moving::APPROACH.hook, action);
                }
                None => return Err(Refusal::new("That is not a direction.")),
            };
            return vet(
                around,
                order(Nouns { second: Subject::Room(around.here), ..Nouns::one(first) }),
            );
        }
        Grammar::Thing(_) | Grammar::Things(_) if words.is_empty() => {
            return Err(ask_for(action, "what"));
        }
        Grammar::Thing(between) | Grammar::MaybeThing(between) | Grammar::Things(between) => {
            let words = without(words, &["at", "in", "into", "through", "up", "on", "off"]);
            let is_get = hook == carrying::GET.hook;
            match if is_get { scope().lying_about(words)? } else { None } {
                Some(things) => (things, Subject::None.into()),
                None => scope().resolve_pair(words, between, command.prefers)?,
            }
        }
    };
    let is_unread =
        firsts[0].thing().is_none() && gold(&firsts[0]).is_none() && seconds[0] == Subject::None;
    let (firsts, seconds) = match (hook == people::GIVE.hook && is_unread)
        .then(|| scope().resolve_recipient_first(words))
    {
        Some(swapped) => swapped?.unwrap_or((firsts, seconds)),
        None => (firsts, seconds),
    };
    if let (Grammar::Things([between, ..]), Subject::None) = (command.grammar, &seconds[0])
        && (firsts[0].thing().is_some() || gold(&firsts[0]).is_some())
    {
        let whom = if matches!(*between, "in") { "what" } else { "whom" };
        return Err(ask_for(&Action::with(action.as_str(), between), whom));
    }
    if let Some(amount) = gold(&firsts[0]).filter(|_| hook == people::GIVE.hook) {
        let nouns = Nouns {
            amount: if words.split(' ').any(|word| word.starts_with('-')) {
                -amount
            } else {
                amount
            },
            ..Nouns::one(seconds[0].clone())
        };
        return vet(around, Order::new(&people::DONATE, people::DONATE.hook, nouns));
    }
    // Of things that share a name, it is the first with which the command gets somewhere unasked.
    let mut orders = meanings(&firsts, &seconds).map(|(first, second)| {
        order(Nouns { second: second.clone(), ..Nouns::one(first.clone()) })
    });
    let gets_somewhere =
        |order: &Order| order.plan(around).is_ok_and(|plan| !plan.fails && plan.question.is_none());
    let first = orders.next().expect("a noun always resolves to something");
    if (firsts.len(), seconds.len()) == (1, 1) || gets_somewhere(&first) {
        return vet(around, first);
    }
    vet(around, orders.find(gets_somewhere).unwrap_or(first))
}

/// "100", "100 gold" or "100 gold pieces".
fn gold(noun: &Subject) -> Option<i64> {
    let Subject::Words(words) = noun else { return None };
    let (number, rest) = words.split_once(' ').unwrap_or((words, ""));
    number
        .parse()
        .ok()
        .filter(|_| ["", "gold", "gp", "gold pieces", "coins", "gold coins"].contains(&rest))
}

/// An order that its plan refuses is accepted all the same if it brings something to light, or
/// if a trigger may give it a meaning.
fn vet(around: Surroundings, order: Order) -> Result<Order, Refusal> {
    let Err(refusal) = order.plan(around) else { return Ok(order) };
    let is_scripted =
        Script::of(around.world).is_some_and(|script| script.intercepts(&order.trigger_event()));
    if is_scripted || order.things().any(|id| around.is_embedded(id)) {
        Ok(order)
    } else {
        Err(refusal)
    }
}

/// The offers of these commands, which are in the order of their verbs.
pub(super) fn offer_all(world: &World, commands: &[&'static EamonCommand], offers: &mut Offers) {
    let around = Surroundings::of(world);
    let mut in_sight = around.within_reach();
    in_sight.retain(|(_, reach)| *reach != Proximity::Embedded);
    offers.each(|nth, offers| offer(around, &in_sight, commands[nth], offers));
}

fn offer(
    around: Surroundings,
    in_sight: &[(Id, Proximity)],
    command: &EamonCommand,
    offers: &mut Offers,
) {
    let in_sight = || in_sight.iter().copied();
    let suited = || {
        in_sight()
            .filter(|(id, reach)| (command.suits)(around, *id, *reach))
            .map(|(id, _)| id)
            .take(Offers::MOST)
    };
    match command.grammar {
        Grammar::Bare => offers.add(""),
        Grammar::Words if command.is_free => offers.add(""),
        Grammar::Words => {}
        Grammar::Direction => moving::offer(around, command, offers),
        Grammar::Thing(_) | Grammar::MaybeThing(_) => {
            if let Grammar::MaybeThing(_) = command.grammar {
                offers.add("");
            }
            suited().for_each(|id| offers.add(around.name(id)));
        }
        Grammar::Things(between) => {
            let is_put = command.hook == carrying::PUT.hook;
            let takes = |&(id, reach): &(Id, Proximity)| {
                if is_put {
                    around.is_container(id) && reach != Proximity::Friend
                } else {
                    reach == Proximity::Monster
                }
            };
            let firsts: SmallVec<[Id; 16]> = suited().collect();
            let pairs = in_sight()
                .filter(takes)
                .flat_map(|(second, _)| firsts.iter().map(move |first| (*first, second)));
            for (first, second) in
                pairs.filter(|(first, second)| first != second).take(Offers::MOST)
            {
                offers.add(&[around.name(first), between[0], around.name(second)].join(" "));
            }
        }
    }
}
