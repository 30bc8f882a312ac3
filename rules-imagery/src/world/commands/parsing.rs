//! From typed words to an order, and the words that each verb offers.

use grond_adventure::TextCommand;
use grond_adventure::{PlainNames, Subjects, ask_for, meanings, pair, recipient_first, without};
use grond_core::actions::{Referent, find};

use super::{Failure, Grammar, ImageryCommand, Nouns, Order, Scope, carrying, giving, looking};
use crate::world::prelude::*;

/// What a spell is aimed at.
pub(super) fn target(world: &World, action: &Action) -> Result<Id, Refusal> {
    if action.operand().is_empty() {
        return Err(ask_for(action, "whom"));
    }
    let world = &Context::of(world);
    let named = resolve(world, action, action.operand(), Scope::Monsters)?;
    let things = named.iter().filter_map(Subject::thing);
    let mut monsters = things.filter(|id| world.adventure().monster(*id).is_some());
    match monsters.next() {
        Some(id) if world.state(id) != State::Dead => Ok(id),
        // Line 6440.
        Some(_) => Err(Refusal::new("It is dead, and only a priest could change that.")),
        None => Err(Refusal::new("Nobody here goes by that name.")),
    }
}

/// The things within `reach`. `in_room` says whether those that are not held count.
fn things(world: &Context, reach: Scope, in_room: impl FnOnce() -> bool) -> IdList {
    let mut things = IdList::new();
    if matches!(reach, Scope::Floor | Scope::Items | Scope::Everything) {
        things.extend(world.space().items_at(world.here()));
    }
    if matches!(reach, Scope::Monsters | Scope::Everything) {
        things.extend(world.monsters());
    }
    if !things.is_empty() && !in_room() {
        things.clear();
    }
    if matches!(reach, Scope::Held | Scope::Items | Scope::Everything) {
        things.extend(world.belongings(Id::PLAYER));
    }
    things
}

/// The things of that name, or else the words themselves. Those within `reach` are tried first,
/// and the dead last. In the dark, what is not held answers only to whole words.
fn resolve(
    world: &Context,
    action: &Action,
    words: &str,
    reach: Scope,
) -> Result<Subjects, Refusal> {
    if words.is_empty() {
        return Ok(Subject::None.into());
    }
    let (adventure, is_dark) = (world.adventure(), !world.can_see());
    let referent = |id: Id| {
        let mut referent = Referent::new(id, world.name(id));
        referent.synonyms = adventure.entry(id).map_or(&[], |entry| &entry.synonyms);
        referent.concealed = is_dark && !world.is_held(id);
        referent.by_any_word = true;
        referent
    };
    for attempt in [Some(reach), Some(Scope::Everything), None] {
        let among =
            attempt.map_or_else(|| world.bodies().collect(), |it| things(world, it, || true));
        let named = find(action, words, among.iter().copied().map(referent))?;
        let mut named = IdList::from(named.as_slice());
        if reach == Scope::Monsters {
            named.sort_by_key(|id| target_rank(world, action, *id));
        }
        if !named.is_empty() {
            return Ok(Subjects::named(&named, words));
        }
    }
    Ok(Subject::words(words).into())
}

/// Of monsters that share a name, the lowest is meant: for Heal the most hurt of the friendliest,
/// and otherwise the most hostile, those that are aware first.
fn target_rank(world: &Context, action: &Action, id: Id) -> (i32, i32) {
    let side = world.mind(id).map_or(0, |mind| mind.reaction.signum());
    match action.verb() == ImagerySpell::Heal.key().as_str() {
        true => (-side, -world.wounds(id).0),
        false => (side, i32::from(!world.state(id).is_aware())),
    }
}

/// The sum in `$250`, `$1,000` or a bare `$`, and also in `250` or `250 gold`. Line 4120.
fn money(words: &str) -> Option<i64> {
    let is_money = words.starts_with('$') || words.eq_ignore_ascii_case("money");
    grond_adventure::sum_of_money(words).filter(|sum| *sum >= 0).or(is_money.then_some(0))
}

/// Things of one name, or else money, or else words.
#[derive(Clone)]
struct Noun {
    subjects: Subjects,
    money: Option<i64>,
}

fn noun(world: &Context, action: &Action, words: &str, reach: Scope) -> Result<Noun, Refusal> {
    // Only the whole of a name such as "$100 bill" is not taken for a sum.
    let is_name = || {
        let all = things(world, Scope::Everything, || true);
        all.iter().any(|id| grond_core::text::same_name(world.name(*id), words))
    };
    let subjects = match words.starts_with('$') && !is_name() {
        true => Subject::None.into(),
        false => resolve(world, action, words, reach)?,
    };
    Ok(match money(words).filter(|_| subjects[0].thing().is_none()) {
        money @ Some(_) => Noun { subjects: Subject::words("money").into(), money },
        None => Noun { subjects, money: None },
    })
}

/// The gift, and who is to get it.
fn gift(world: &Context, action: &Action) -> Result<(Noun, Subjects), Refusal> {
    let words = action.operand();
    let who = |words: &str| resolve(world, action, words, Scope::Monsters);
    let is_known = |gift: &Noun| gift.money.is_some() || gift.subjects[0].thing().is_some();
    // Money ends at the first "to".
    if let Some((sum, rest)) = grond_core::actions::cuts(words, &["to"]).next()
        && let gift @ Noun { money: Some(_), .. } = noun(world, action, sum, Scope::Held)?
    {
        return Ok((gift, who(rest)?));
    }
    let (subjects, whom) =
        pair(words, &["to"], |words| resolve(world, action, words, Scope::Held), who)?;
    if whom[0] != Subject::None {
        return Ok((Noun { subjects, money: None }, whom));
    }
    let whole = noun(world, action, words, Scope::Held)?;
    if is_known(&whole) {
        // Line 6840.
        return Err(ask_for(&Action::with(action.as_str(), "to"), "whom"));
    }
    let monster = |words: &str| {
        who(words).ok().filter(|it| it[0].thing().is_some_and(|id| world.mind(id).is_some()))
    };
    let swapped = recipient_first(words, monster, |words| {
        Ok(Some(noun(world, action, words, Scope::Held)?).filter(is_known))
    })?;
    Ok(swapped.unwrap_or((whole, whom)))
}

pub(super) fn read(
    world: &Context,
    command: &'static ImageryCommand,
    hook: Key,
    action: &Action,
) -> Result<Order, Refusal> {
    let words = action.operand();
    let none = || Subjects::from(Subject::None);
    let plain = |subjects| Noun { subjects, money: None };
    let (first, seconds) = match command.grammar {
        Grammar::Free | Grammar::Bare if words.is_empty() => (plain(none()), none()),
        Grammar::Bare if action.verb() == "look" && command.pattern == looking::LOOK.pattern => {
            let thing = Action::with("examine", words);
            return read(world, &looking::EXAMINE, looking::EXAMINE.hook().name(), &thing);
        }
        // The original ignores what follows, and `search room` is natural.
        Grammar::Free | Grammar::Bare => (plain(none()), none()),
        Grammar::Direction if words.is_empty() => return Err(ask_for(action, "where")),
        Grammar::Direction => {
            let direction = without(words, &["to"]).parse().ok();
            let direction = direction.ok_or(Refusal::new("That is not a direction."))?;
            (plain(Subject::Direction(direction).into()), Subject::Room(world.here()).into())
        }
        Grammar::Thing(Scope::Monsters) if words.is_empty() => return Err(ask_for(action, "whom")),
        Grammar::Thing(_) | Grammar::Gift if words.is_empty() => {
            return Err(ask_for(action, "what"));
        }
        Grammar::Thing(reach) => {
            let words = without(words, &["at", "up"]);
            // A stray `light 1` must not burn the purse.
            match words.starts_with(|c: char| c.is_ascii_digit())
                && command.pattern != carrying::DROP.pattern
            {
                true => (plain(resolve(world, action, words, reach)?), none()),
                false => (noun(world, action, words, reach)?, none()),
            }
        }
        Grammar::Gift => gift(world, action)?,
        Grammar::Anything => {
            let side = |words: &str| resolve(world, action, words, Scope::Everything);
            let (firsts, seconds) = pair(words, &["with", "on", "in", "to", "at"], side, side)?;
            (plain(firsts), seconds)
        }
    };
    choose(world, command, hook, &first, &seconds)
}

pub(super) fn accepts(
    world: &Context,
    command: &'static ImageryCommand,
    hook: Key,
    first: Id,
    second: Option<Id>,
) -> bool {
    let first = Noun { subjects: Subject::Thing(first).into(), money: None };
    choose(world, command, hook, &first, &second.map_or(Subject::None, Subject::Thing).into())
        .is_ok()
}

/// The order that two nouns make, or its refusal.
fn choose(
    world: &Context,
    command: &'static ImageryCommand,
    hook: Key,
    first: &Noun,
    seconds: &Subjects,
) -> Result<Order, Refusal> {
    let order = |subject: &Subject, other: &Subject| {
        let direction =
            if let Subject::Direction(direction) = subject { Some(*direction) } else { None };
        let nouns =
            Nouns { thing: subject.thing(), other: other.thing(), direction, money: first.money };
        let trigger_event = match (command.grammar, first.money) {
            (Grammar::Gift, Some(_)) => TriggerEvent::new(giving::DONATE.name(), other.clone()),
            _ => TriggerEvent::new(hook, subject.clone()).and(other.clone()),
        };
        Order { command, nouns, trigger_event: trigger_event.amount(first.money.unwrap_or(0)) }
    };
    // Of things that share a name, it is the first with which the command gets somewhere.
    let pairs = meanings(&first.subjects, seconds);
    let works = |order: &Order| (command.check)(world, order.nouns).is_ok();
    if let Some(order) = pairs.map(|(subject, other)| order(subject, other)).find(works) {
        return Ok(order);
    }
    let order = order(&first.subjects[0], &seconds[0]);
    let is_scripted =
        || Script::of(world).is_some_and(|script| script.intercepts(world, &order.trigger_event));
    match (command.check)(world, order.nouns) {
        Err(Failure::Mistake(sentence)) if !is_scripted() => Err(Refusal::new(sentence)),
        _ => Ok(order),
    }
}

/// The offers of these commands, which are in the order of their verbs.
pub(super) fn offer_all(
    world: &Context,
    commands: &[&'static ImageryCommand],
    offers: &mut Offers,
) {
    let names = PlainNames::among(world, things(world, Scope::Everything, || true));
    offers.each(|nth, offers| offer(world, &names, commands[nth], offers));
}

/// Offers what would get somewhere. What would only waste a turn is accepted, but not listed.
fn offer(
    world: &Context,
    names: &PlainNames,
    command: &'static ImageryCommand,
    offers: &mut Offers,
) {
    let works = |nouns| (command.check)(world, nouns).is_ok();
    let in_sight = |reach| things(world, reach, || world.can_see()).into_iter();
    let about = |thing| Nouns { thing: Some(thing), ..Nouns::default() };
    match command.grammar {
        Grammar::Free => {}
        // `look` passes a turn even in the dark.
        Grammar::Bare if command.pattern == looking::LOOK.pattern || works(Nouns::default()) => {
            offers.add("")
        }
        Grammar::Bare => {}
        Grammar::Direction => {
            super::moving::open_ways(world).for_each(|way| offers.add(way.abbreviation()))
        }
        Grammar::Thing(reach) => {
            let suited = in_sight(reach).filter(|id| works(about(*id)));
            suited.take(Offers::MOST).for_each(|id| names.offer(world, id, None, offers));
        }
        Grammar::Gift => {
            let takers = in_sight(Scope::Monsters).filter(|id| world.state(*id).is_aware());
            for taker in takers.take(16) {
                if world.gold() >= giving::BRIBE {
                    offers.add(&["$250 to", world.name(taker)].join(" "));
                }
                for gift in world.belongings(Id::PLAYER).take(Offers::MOST) {
                    names.offer(world, gift, Some(("to", taker)), offers);
                }
            }
        }
        // To list only what a trigger waits for would give the puzzle away.
        Grammar::Anything => offers.add(""),
    }
}
