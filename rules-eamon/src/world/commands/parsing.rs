//! From typed words to an order, and the words that each verb offers.

use grond_adventure::{PlainNames, Subjects, ask_for, meanings, pair, recipient_first, without};
use grond_core::actions::{Referent, find, without_article};

use super::{EamonCommand, Grammar, Nouns, Order, carrying, equipping, looking, moving, people};
use crate::world::prelude::*;

/// The most names that a question offers.
const MOST_ANSWERS: usize = 9;
/// The words that pick one of several things of one name.
const ORDINALS: [&str; 9] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

/// What a spell is aimed at.
pub(super) fn target(world: &World, action: &Action) -> Result<Id, Refusal> {
    if action.operand().is_empty() {
        return match action.verb() {
            "blast" => only_enemy(&Context::of(world), action, "whom"),
            _ => Err(ask_for(action, "whom")),
        };
    }
    let world = &Context::of(world);
    let named = Scope::new(world, action).resolve(action.operand(), Proximity::Monster)?;
    // Of those who share a name, a heal is for a friend, and any other spell for an enemy.
    let side = if action.verb() == "heal" { Attitude::Friendly } else { Attitude::Hostile };
    let is_on_side = |it: &&Subject| it.thing().and_then(|id| world.side(id)) == Some(side);
    let nouns = Nouns::one(named.iter().find(is_on_side).unwrap_or(&named[0]).clone());
    nouns.first.thing().filter(|id| world.has::<Actor>(*id)).map_or_else(|| nouns.item(world), Ok)
}

/// The enemy that a bare `attack` means. If enemies of several names are here, it asks among them.
fn only_enemy(world: &Context, action: &Action, what: &str) -> Result<Id, Refusal> {
    let enemies = || world.with_attitude(Attitude::Hostile);
    let mut names: Vec<&str> = Vec::new();
    for name in enemies().map(|id| world.name(id)) {
        if names.len() < MOST_ANSWERS && !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > 1 {
        let question = format!("{} whom: {}?", capitalised(action.verb()), listed(&names, "or"));
        return Err(Refusal::incomplete_among(&question, action, &names));
    }
    enemies().next().ok_or_else(|| ask_for(action, what))
}

/// What an action's two nouns may mean.
type Pair = (Subjects, Subjects);

/// The things that an action's words could name.
struct Scope<'a, 'w> {
    world: &'a Context<'w>,
    action: &'a Action,
    things: Vec<(Id, Proximity)>,
}

impl<'a, 'w> Scope<'a, 'w> {
    fn new(world: &'a Context<'w>, action: &'a Action) -> Self {
        let things = if action.operand().is_empty() { Vec::new() } else { within_reach(world) };
        Self { world, action, things }
    }

    /// The things of that name, or else the words themselves. It is never empty.
    fn resolve(&self, words: &str, prefers: Proximity) -> Result<Subjects, Refusal> {
        if words.is_empty() {
            return Ok(Subject::None.into());
        }
        if words.eq_ignore_ascii_case("all") {
            return Ok(Subject::words(words).into());
        }
        let adventure = self.world.adventure();
        let referent = |&(id, reach): &(Id, Proximity)| {
            let mut referent = Referent::new(id, self.world.name(id));
            referent.synonyms = adventure.entry(id).map_or(&[], |entry| &entry.synonyms);
            referent.concealed = reach == Proximity::Embedded;
            referent.remoteness =
                if reach == prefers { 0 } else { 1 + u8::from(reach == Proximity::Friend) };
            referent
        };
        // A command for monsters looks at them alone first, and any other at artifacts, so that
        // a part of the right kind's name beats the whole of the wrong kind's.
        let is_first = |(_, reach): &&(Id, Proximity)| prefers.is_of_kind(*reach);
        let mut named =
            find(self.action, words, self.things.iter().filter(is_first).map(referent))?;
        if named.as_slice().is_empty() {
            let others = self.things.iter().filter(|it| !is_first(it));
            named = find(self.action, words, others.map(referent))?;
        }
        if named.as_slice().is_empty() {
            let plural = |&(id, _): &_| Some(Referent::new(id, &adventure.monster(id)?.plural));
            named = find(self.action, words, self.things.iter().filter_map(plural))?;
        }
        if named.as_slice().is_empty()
            && let Some(id) = self.by_ordinal(words, prefers)
        {
            return Ok(Subject::Thing(id).into());
        }
        Ok(Subjects::named(named.as_slice(), words))
    }

    /// The thing that "second inscription" names. Namesakes are counted in the order of their ids.
    fn by_ordinal(&self, words: &str, prefers: Proximity) -> Option<Id> {
        let (ordinal, name) = without_article(words).split_once(' ')?;
        let name = without_article(name);
        let place = |word: &str| ORDINALS.iter().position(|it| it.eq_ignore_ascii_case(word));
        // A second ordinal would name nothing, however many follow it.
        let nth = place(ordinal).filter(|_| name.split(' ').next().and_then(place).is_none())?;
        let mut namesakes: Vec<Id> =
            self.resolve(name, prefers).ok()?.iter().filter_map(Subject::thing).collect();
        namesakes.sort_unstable();
        namesakes.get(nth).copied()
    }

    /// What `get` looks at first: the things of that name that lie in plain sight.
    fn lying_about(&self, words: &str) -> Result<Option<Subjects>, Refusal> {
        let mut things = self.things.clone();
        things.retain(|(_, reach)| matches!(reach, Proximity::Floor | Proximity::Inside));
        let named = Self { things, ..*self }.resolve(words, Proximity::Floor)?;
        Ok(named[0].thing().is_some().then_some(named))
    }

    fn resolve_pair(
        &self,
        words: &str,
        between: &[&str],
        prefers: Proximity,
    ) -> Result<Pair, Refusal> {
        let is_for_someone = between.contains(&"to") || prefers == Proximity::Friend;
        let then = if is_for_someone { Proximity::Monster } else { Proximity::Floor };
        pair(words, between, |it| self.resolve(it, prefers), |it| self.resolve(it, then))
    }

    /// "hermit the bottle", as the gift and then who gets it.
    fn resolve_recipient_first(&self, words: &str) -> Result<Option<Pair>, Refusal> {
        let recipient = |words: &str| {
            let who = self.resolve(words, Proximity::Monster).ok()?;
            self.world.has::<Actor>(who[0].thing()?).then_some(who)
        };
        recipient_first(words, recipient, |words| {
            let gift = self.resolve(words, Proximity::Held)?;
            Ok(Some(gift).filter(is_known))
        })
    }
}

pub(super) fn read(
    world: &Context,
    command: &'static EamonCommand,
    hook: Key,
    action: &Action,
) -> Result<Order, Refusal> {
    let words = action.operand();
    let direction = || without(words, &["to"]).parse::<Direction>().ok();
    let order = |nouns| Order::new(command, hook, nouns);
    for (verb, particle, meant) in
        [(&carrying::GET, "off", &equipping::REMOVE), (&carrying::PUT, "on", &equipping::WEAR)]
    {
        if hook == verb.hook && without(words, &[particle]) != words {
            return read(world, meant, meant.hook, action);
        }
    }
    let between = match command.grammar {
        Grammar::Bare if words.is_empty() => return vet(world, order(Nouns::default())),
        Grammar::Bare if hook == looking::LOOK.hook => {
            return read(world, &looking::EXAMINE, looking::EXAMINE.hook, action);
        }
        Grammar::Bare => {
            return Err(Refusal::new(format!("`{}` takes nothing after it.", action.verb())));
        }
        Grammar::Words if words.is_empty() && !command.is_free => {
            return Err(ask_for(action, "what"));
        }
        Grammar::Words => {
            let amount = words.parse().unwrap_or(0);
            let first = if words.is_empty() { Subject::None } else { Subject::words(words) };
            return vet(world, order(Nouns { amount, ..Nouns::one(first) }));
        }
        Grammar::Direction => {
            let first = match direction() {
                Some(direction) => Subject::Direction(direction),
                None if words.is_empty() && hook == moving::GO.hook => {
                    return Err(ask_for(action, "where"));
                }
                None if words.is_empty() => Subject::None,
                None if hook == moving::GO.hook => {
                    return read(world, &moving::APPROACH, moving::APPROACH.hook, action);
                }
                None => return Err(Refusal::new("That is not a direction.")),
            };
            let second = Subject::Room(world.here());
            return vet(world, order(Nouns { second, ..Nouns::one(first) }));
        }
        Grammar::Thing(_) if words.is_empty() && hook == people::ATTACK.hook => {
            return vet(world, order(Nouns::one(only_enemy(world, action, "what")?)));
        }
        Grammar::Thing(_) | Grammar::Things(_) if words.is_empty() => {
            return Err(ask_for(action, "what"));
        }
        Grammar::Thing(between) | Grammar::MaybeThing(between) | Grammar::Things(between) => {
            between
        }
    };
    let scope = Scope::new(world, action);
    let nouns = without(words, &["at", "in", "into", "through", "up", "on", "off"]);
    let lying = if hook == carrying::GET.hook { scope.lying_about(nouns)? } else { None };
    let (mut firsts, mut seconds) = match lying {
        Some(things) => (things, Subject::None.into()),
        None => scope.resolve_pair(nouns, between, command.prefers)?,
    };
    if hook == people::GIVE.hook
        && !is_known(&firsts)
        && seconds[0] == Subject::None
        && let Some(swapped) = scope.resolve_recipient_first(words)?
    {
        (firsts, seconds) = swapped;
    }
    if let (Grammar::Things([between, ..]), Subject::None) = (command.grammar, &seconds[0])
        && is_known(&firsts)
    {
        let whom = if matches!(*between, "in") { "what" } else { "whom" };
        return Err(ask_for(&Action::with(action.as_str(), between), whom));
    }
    if let Some(amount) = gold(&firsts[0]).filter(|_| hook == people::GIVE.hook) {
        let sign = if words.split(' ').any(|word| word.starts_with('-')) { -1 } else { 1 };
        let nouns = Nouns { amount: sign * amount, ..Nouns::one(seconds[0].clone()) };
        return vet(world, Order::new(&people::DONATE, people::DONATE.hook, nouns));
    }
    if let Some(id) = looking::next_namesake(world, hook, &firsts, |id| order(Nouns::one(id))) {
        return Ok(order(Nouns::one(id)).in_turn());
    }
    // Of things that share a name, it is the first with which the command gets somewhere unasked.
    let mut orders = meanings(&firsts, &seconds).map(|(first, second)| {
        order(Nouns { second: second.clone(), ..Nouns::one(first.clone()) })
    });
    let first = orders.next().expect("a noun always resolves to something");
    if (firsts.len(), seconds.len()) == (1, 1) || first.gets_somewhere(world) {
        return vet(world, first);
    }
    vet(world, orders.find(|order| order.gets_somewhere(world)).unwrap_or(first))
}

/// Whether a noun is a thing or a sum of gold, and not just words.
fn is_known(noun: &Subjects) -> bool {
    noun[0].thing().is_some() || gold(&noun[0]).is_some()
}

/// "100", "100 gold" or "100 gold pieces".
fn gold(noun: &Subject) -> Option<i64> {
    let Subject::Words(words) = noun else { return None };
    grond_adventure::sum_of_money(words)
}

fn vet(world: &Context, order: Order) -> Result<Order, Refusal> {
    objection(world, &order).map_or(Ok(order), Err)
}

/// An order that its plan refuses is accepted all the same if it brings something to light, or
/// if a trigger may give it a meaning.
pub(super) fn objection(world: &Context, order: &Order) -> Option<Refusal> {
    let refusal = order.plan(world).err()?;
    let is_scripted =
        Script::of(world).is_some_and(|it| it.intercepts(world, &order.trigger_event()));
    let reveals = order.things().any(|id| world.is_embedded(id));
    (!is_scripted && !reveals).then_some(refusal)
}

/// The offers of these commands, which are in the order of their verbs.
pub(super) fn offer_all(world: &Context, commands: &[&'static EamonCommand], offers: &mut Offers) {
    let mut in_sight = within_reach(world);
    let names = PlainNames::among(world, in_sight.iter().map(|(id, _)| *id));
    in_sight.retain(|(_, reach)| *reach != Proximity::Embedded);
    offers.each(|nth, offers| offer(world, &in_sight, &names, commands[nth], offers));
}

fn offer(
    world: &Context,
    in_sight: &[(Id, Proximity)],
    names: &PlainNames,
    command: &EamonCommand,
    offers: &mut Offers,
) {
    let in_sight = || in_sight.iter().copied();
    let suits = |&(id, reach): &(Id, Proximity)| (command.suits)(world, id, reach);
    let suited = || in_sight().filter(suits).take(Offers::MOST);
    match command.grammar {
        Grammar::Bare => offers.add(""),
        Grammar::Words if command.is_free => offers.add(""),
        Grammar::Words => {}
        Grammar::Direction => moving::offer(world, command, offers),
        Grammar::Thing(_) | Grammar::MaybeThing(_) => {
            if let Grammar::MaybeThing(_) = command.grammar {
                offers.add("");
            }
            for (id, reach) in suited() {
                // A part of the name of a thing of the preferred kind would be taken first.
                match command.prefers.is_of_kind(reach) {
                    true => names.offer(world, id, None, offers),
                    false => offers.add(world.name(id)),
                }
            }
        }
        Grammar::Things(between) => {
            let is_put = command.hook == carrying::PUT.hook;
            let takes = |&(id, reach): &(Id, Proximity)| match is_put {
                true => world.is_container(id) && reach != Proximity::Friend,
                false => reach == Proximity::Monster,
            };
            let firsts: SmallVec<[Id; 16]> = suited().map(|(id, _)| id).collect();
            let with = |(second, _)| firsts.iter().map(move |first| (*first, second));
            let pairs = in_sight().filter(takes).flat_map(with).filter(|(a, b)| a != b);
            for (first, second) in pairs.take(Offers::MOST) {
                names.offer(world, first, Some((between[0], second)), offers);
            }
        }
    }
}
