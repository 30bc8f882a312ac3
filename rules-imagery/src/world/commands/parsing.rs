//! From typed words to an order, and the words that each verb offers.

use grond_adventure::TextCommand;
use grond_adventure::triggers::{Script, Subject, TriggerEvent};
use grond_adventure::{Subjects, ask_for, meanings, pair, recipient_first, without};
use grond_core::actions::{Offers, Referent, find};
use grond_core::prelude::*;

use super::{Failure, Grammar, ImageryCommand, Nouns, Order, Scope, carrying, giving, looking};
use crate::adventure::State;
use crate::magic::ImagerySpell;
use crate::world::surroundings::{IdList, Surroundings};
use crate::world::trip::gold;

/// What a spell is aimed at.
pub(super) fn target(world: &World, action: &Action) -> Result<Id, Refusal> {
    if action.operand().is_empty() {
        return Err(ask_for(action, "whom"));
    }
    let around = Surroundings::of(world);
    let named = resolve(around, action, action.operand(), Scope::Monsters)?;
    let mut monsters = named
        .iter()
        .filter_map(Subject::thing)
        .filter(|id| around.adventure().monster(*id).is_some());
    match monsters.next() {
        Some(id) if around.state(id) != State::Dead => Ok(id),
        // Line 6440.
        Some(_) => Err(Refusal::new("It is dead, and only a priest could change that.")),
        None => Err(Refusal::new("Nobody here goes by that name.")),
    }
}

/// The things within `reach`. `in_room` says whether those that are not held count.
fn things(around: Surroundings, reach: Scope, in_room: impl FnOnce() -> bool) -> IdList {
    let mut things = IdList::new();
    if matches!(reach, Scope::Floor | Scope::Items | Scope::Everything) {
        things.extend(around.space.items_at(around.here));
    }
    if matches!(reach, Scope::Monsters | Scope::Everything) {
        things.extend(around.monsters());
    }
    if !things.is_empty() && !in_room() {
        things.clear();
    }
    if matches!(reach, Scope::Held | Scope::Items | Scope::Everything) {
        things.extend(around.belongings(Id::PLAYER));
    }
    things
}

/// The things of that name, or else the words themselves. Those within `reach` are tried first,
/// and the dead last. In the dark, what is not held answers only to whole words.
fn resolve(
    around: Surroundings,
    action: &Action,
    words: &str,
    reach: Scope,
) -> Result<Subjects, Refusal> {
    if words.is_empty() {
        return Ok(Subject::None.into());
    }
    let (adventure, is_dark) = (around.adventure(), !around.has_light());
    let referent = |id: Id| {
        let mut referent = Referent::new(id, around.name(id));
        referent.synonyms = adventure.entry(id).map_or(&[], |entry| &entry.synonyms);
        referent.concealed = is_dark && !around.is_held(id);
        referent.by_any_word = true;
        referent
    };
    for attempt in [Some(reach), Some(Scope::Everything), None] {
        let among = attempt
            .map_or_else(|| around.bodies().collect(), |reach| things(around, reach, || true));
        let mut named =
            IdList::from(find(action, words, among.into_iter().map(referent))?.as_slice());
        if reach == Scope::Monsters {
            named.sort_by_key(|id| target_rank(around, action, *id));
        }
        if !named.is_empty() {
            return Ok(Subjects::named(&named, words));
        }
    }
    Ok(Subject::words(words).into())
}

/// Of monsters that share a name, the lowest is meant: for Heal the most hurt of the friendliest,
/// and otherwise the most hostile, those that are aware first.
fn target_rank(around: Surroundings, action: &Action, id: Id) -> (i32, i32) {
    let side = around.mind(id).map_or(0, |mind| mind.reaction.signum());
    match action.verb() == ImagerySpell::Heal.key().as_str() {
        true => (-side, -around.wounds(id).0),
        false => (side, i32::from(!around.state(id).is_aware())),
    }
}

/// The sum in `$250`, `$1,000` or a bare `$`, and also in `250` or `250 gold`. Line 4120.
fn money(words: &str) -> Option<i64> {
    let (has_sign, rest) =
        words.strip_prefix('$').map_or((false, words), |rest| (true, rest.trim_start()));
    let (number, unit) = rest.split_once(' ').unwrap_or((rest, ""));
    let digit =
        |sum: i64, c: char| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
    let sum = number.chars().filter(|c| *c != ',').try_fold(0, digit);
    let is_money = ["", "gold", "gp"].iter().any(|it| it.eq_ignore_ascii_case(unit));
    match sum.filter(|_| is_money) {
        None if has_sign || words.eq_ignore_ascii_case("money") => Some(0),
        sum => sum.filter(|_| has_sign || starts_with_digit(number)),
    }
}

fn starts_with_digit(words: &str) -> bool {
    words.starts_with(|c: char| c.is_ascii_digit())
}

/// Things of one name, or else money, or else words.
#[derive(Clone)]
struct Noun {
    subjects: Subjects,
    money: Option<i64>,
}

fn noun(around: Surroundings, action: &Action, words: &str, reach: Scope) -> Result<Noun, Refusal> {
    // Only the whole of a name such as "$100 bill" is not taken for a sum.
    let is_name = || {
        let all = things(around, Scope::Everything, || true);
        all.iter().any(|id| grond_core::text::same_name(around.name(*id), words))
    };
    let subjects = match words.starts_with('$') && !is_name() {
        true => Subject::None.into(),
        false => resolve(around, action, words, reach)?,
    };
    Ok(match money(words).filter(|_| subjects[0].thing().is_none()) {
        money @ Some(_) => Noun { subjects: Subject::words("money").into(), money },
        None => Noun { subjects, money: None },
    })
}

/// The gift, and who is to get it.
fn gift(around: Surroundings, action: &Action) -> Result<(Noun, Subjects), Refusal> {
    let words = action.operand();
    let who = |words: &str| resolve(around, action, words, Scope::Monsters);
    let is_known = |gift: &Noun| gift.money.is_some() || gift.subjects[0].thing().is_some();
    // Money ends at the first "to".
    if let Some((sum, rest)) = grond_core::actions::cuts(words, &["to"]).next()
        && let gift @ Noun { money: Some(_), .. } = noun(around, action, sum, Scope::Held)?
    {
        return Ok((gift, who(rest)?));
    }
    let (subjects, whom) =
        pair(words, &["to"], |words| resolve(around, action, words, Scope::Held), who)?;
    if whom[0] != Subject::None {
        return Ok((Noun { subjects, money: None }, whom));
    }
    let whole = noun(around, action, words, Scope::Held)?;
    if is_known(&whole) {
        // Line 6840.
        return Err(ask_for(&Action::with(action.as_str(), "to"), "whom"));
    }
    let monster = |words: &str| {
        who(words).ok().filter(|it| it[0].thing().is_some_and(|id| around.mind(id).is_some()))
    };
    let swapped = recipient_first(words, monster, |words| {
        Ok(Some(noun(around, action, words, Scope::Held)?).filter(is_known))
    })?;
    Ok(swapped.unwrap_or((whole, whom)))
}

pub(super) fn read(
    around: Surroundings,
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
            return read(around, &looking::EXAMINE, looking::EXAMINE.hook().name(), &thing);
        }
        // The original ignores what follows, and `search room` is natural.
        Grammar::Free | Grammar::Bare => (plain(none()), none()),
        Grammar::Direction if words.is_empty() => return Err(ask_for(action, "where")),
        Grammar::Direction => {
            let direction = without(words, &["to"])
                .parse()
                .map_err(|_| Refusal::new("That is not a direction."))?;
            (plain(Subject::Direction(direction).into()), Subject::Room(around.here).into())
        }
        Grammar::Thing(Scope::Monsters) if words.is_empty() => return Err(ask_for(action, "whom")),
        Grammar::Thing(_) | Grammar::Gift if words.is_empty() => {
            return Err(ask_for(action, "what"));
        }
        Grammar::Thing(reach) => {
            let words = without(words, &["at", "up"]);
            // A stray `light 1` must not burn the purse.
            match starts_with_digit(words) && command.pattern != carrying::DROP.pattern {
                true => (plain(resolve(around, action, words, reach)?), none()),
                false => (noun(around, action, words, reach)?, none()),
            }
        }
        Grammar::Gift => gift(around, action)?,
        Grammar::Anything => {
            let side = |words: &str| resolve(around, action, words, Scope::Everything);
            let (firsts, seconds) = pair(words, &["with", "on", "in", "to", "at"], side, side)?;
            (plain(firsts), seconds)
        }
    };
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
    let pairs = meanings(&first.subjects, &seconds);
    let works = |order: &Order| (command.check)(around, order.nouns).is_ok();
    if let Some(order) = pairs.map(|(subject, other)| order(subject, other)).find(works) {
        return Ok(order);
    }
    let order = order(&first.subjects[0], &seconds[0]);
    let is_scripted =
        || Script::of(around.world).is_some_and(|script| script.intercepts(&order.trigger_event));
    match (command.check)(around, order.nouns) {
        Err(Failure::Mistake(sentence)) if !is_scripted() => Err(Refusal::new(sentence)),
        _ => Ok(order),
    }
}

/// The offers of these commands, which are in the order of their verbs.
pub(super) fn offer_all(world: &World, commands: &[&'static ImageryCommand], offers: &mut Offers) {
    let around = Surroundings::of(world);
    offers.each(|nth, offers| offer(around, commands[nth], offers));
}

/// Offers what would get somewhere. What would only waste a turn is accepted, but not listed.
fn offer(around: Surroundings, command: &'static ImageryCommand, offers: &mut Offers) {
    let works = |nouns| (command.check)(around, nouns).is_ok();
    let in_sight = |reach| things(around, reach, || around.has_light()).into_iter();
    let about = |thing| Nouns { thing: Some(thing), ..Nouns::default() };
    match command.grammar {
        Grammar::Free => {}
        // `look` passes a turn even in the dark.
        Grammar::Bare if command.pattern == looking::LOOK.pattern || works(Nouns::default()) => {
            offers.add("")
        }
        Grammar::Bare => {}
        Grammar::Direction => {
            super::moving::open_ways(around).for_each(|way| offers.add(way.abbreviation()))
        }
        Grammar::Thing(reach) => {
            let suited = in_sight(reach).filter(|id| works(about(*id)));
            suited.take(Offers::MOST).for_each(|id| offers.add(around.name(id)));
        }
        Grammar::Gift => {
            let takers = in_sight(Scope::Monsters).filter(|id| around.state(*id).is_aware());
            for taker in takers.take(16) {
                let bribe = (gold(around.world) >= giving::BRIBE).then_some("$250");
                let gifts =
                    around.belongings(Id::PLAYER).map(|id| around.name(id)).take(Offers::MOST);
                for gift in bribe.into_iter().chain(gifts) {
                    offers.add(&[gift, "to", around.name(taker)].join(" "));
                }
            }
        }
        // To list only what a trigger waits for would give the puzzle away.
        Grammar::Anything => offers.add(""),
    }
}
