//! Dealing with monsters: attacking, freeing, giving, asking and greeting.

use grond_core::prelude::*;

use super::carrying::{can_bear, is_guarded, receive};
use super::opening::has_key;
use super::using::can_taste;
use super::{EamonCommand, Grammar, Nouns, monster};
use crate::model::{ArtifactKind, Keyhole};
use crate::world::changes::{Change, Plan};
use crate::world::components::{Fastening, Value};
use crate::world::fighting::offend;
use crate::world::hall::Visit;
use crate::world::surroundings::{Proximity, Surroundings};

/// What an attack on something that no blow can break is told.
pub(crate) const UNBREAKABLE: Notice = Notice::new("unharmed", "{A} is too solid to break.");

/// The worth of a gift, and the gold, that makes a friend of a neutral.
const WINNING_GIFT: i32 = 3000;
const WINNING_BRIBE: i64 = 5000;

pub(super) static ATTACK: EamonCommand = EamonCommand {
    verbs: &["attack", "kill", "hit", "fight", "break", "smash"],
    usage: "WHO | THING",
    help: "Strike with your ready weapon: at a monster, or at a door or a chest.",
    prefers: Proximity::Monster,
    suits: |around, id, reach| {
        reach == Proximity::Monster
            || (reach == Proximity::Floor && around.has::<Fastening>(id) && !around.is_open(id))
    },
    springs: true,
    ..EamonCommand::new("attack", "attack {thing}", attack)
};

pub(super) static FREE: EamonCommand = EamonCommand {
    verbs: &["free", "release", "untie"],
    usage: "CAPTIVE",
    help: "Set a captive free.",
    prefers: Proximity::Floor,
    suits: |around, id, _| matches!(around.kind(id), Some(ArtifactKind::Bound { .. })),
    ..EamonCommand::new("free", "free {item}", free)
};

pub(super) static GIVE: EamonCommand = EamonCommand {
    verbs: &["give", "offer"],
    usage: "THING | AMOUNT to WHO",
    help: "Give someone a thing, or gold.",
    grammar: Grammar::Things(&["to"]),
    suits: |around, id, _| around.is_carried(id),
    fetches: true,
    ..EamonCommand::new("give", "give {item} to {monster}", give)
};

pub(super) static DONATE: EamonCommand = EamonCommand {
    help: "The player gives gold, as in `give 100 to hermit`. `amount` is how much.",
    ..EamonCommand::new("donate", "donate {monster}", donate)
};

pub(super) static REQUEST: EamonCommand = EamonCommand {
    verbs: &["request"],
    usage: "THING from WHO",
    help: "Ask a friend for something.",
    grammar: Grammar::Things(&["from"]),
    prefers: Proximity::Friend,
    suits: |_, _, reach| reach == Proximity::Friend,
    ..EamonCommand::new("request", "request {item} from {monster}", request)
};

pub(super) static SMILE: EamonCommand = EamonCommand {
    verbs: &["smile"],
    usage: "",
    help: "Smile, and see who smiles back.",
    grammar: Grammar::Bare,
    ..EamonCommand::new("smile", "smile", |around, _| {
        Ok(greet(around, "You smile.", "{A} smiles back."))
    })
};

pub(super) static WAVE: EamonCommand = EamonCommand {
    verbs: &["wave"],
    usage: "[THING]",
    help: "Wave, and see who waves back.",
    grammar: Grammar::MaybeThing(&["at"]),
    ..EamonCommand::new("wave", "wave {thing}", |around, _| {
        Ok(greet(around, "You wave.", "{A} waves back."))
    })
};

pub(super) static SAY: EamonCommand = EamonCommand {
    verbs: &["say", "shout"],
    usage: "WORDS",
    help: "Say something aloud.",
    grammar: Grammar::Words,
    ..EamonCommand::new("say", "say {word}", |_, _| {
        Ok(Plan::of(Notice::new("say", "You say it aloud.")))
    })
};

fn attack(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let target = nouns.first.thing().ok_or(Refusal::new("Nobody here goes by that name."))?;
    let weapon = Some(around.readied(Id::PLAYER).ok_or(Refusal::new("You have no weapon ready."))?);
    if around.has::<Actor>(target) {
        let (_, attitude) = monster(around, &nouns.first)?;
        let blow = offend(around, target)
            .then(Change::Strike(Attack::new(Id::PLAYER, target).with(weapon)));
        return Ok(if attitude == Attitude::Hostile {
            blow
        } else {
            blow.after_asking("Attack {a}, who is not your enemy?")
        });
    }
    let id = nouns.item(around)?;
    match around.get::<Fastening>(id) {
        Some(fastening) if fastening.broken => Err(Refusal::new("It is broken already.")),
        Some(fastening) if fastening.strength.is_none() => Ok(Plan::fail(UNBREAKABLE.of(id))),
        None if !matches!(around.kind(id), Some(ArtifactKind::Body { .. })) => {
            Err(Refusal::new("That would only blunt your weapon."))
        }
        _ => Ok(Plan::of(Change::Batter(id))),
    }
}

/// Eamon Deluxe design manual, 4.4.8.
fn free(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.thing()?;
    let Some(&ArtifactKind::Bound { monster, key }) = around.kind(id) else {
        return Err(Refusal::new("That needs no freeing."));
    };
    let fail = |what, sentence| Ok(Plan::fail(Notice::new(what, sentence).of(id)));
    match (key, monster.filter(|monster| around.attitude(*monster).is_some())) {
        _ if is_guarded(around, id) => fail("guarded", "The guard will not let you near {a}."),
        (Keyhole::Key(key), _) if !has_key(around, key) => {
            fail("locked", "You do not have the key.")
        }
        (Keyhole::Sealed, _) | (_, None) => fail("sealed", "You can find no way to free {a}."),
        (_, Some(monster)) => {
            Ok(Plan::of(Notice::new("free", "You set {b} free.").of(id).and(monster))
                .then(Change::Move(id, Place::Nowhere))
                .then(Change::Move(monster, around.here.into())))
        }
    }
}

fn befriend(id: Id) -> [Change; 2] {
    [
        Change::SetAttitude(id, Attitude::Friendly),
        Notice::new("befriend", "{A} agrees to join you.").of(id).into(),
    ]
}

fn give(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let (gift, (to, attitude)) = (nouns.in_hand(around)?, monster(around, &nouns.second)?);
    let notice = |what, sentence| Notice::new(what, sentence).of(to).and(gift);
    let is_precious = around.get::<Value>(gift).is_some_and(|value| value.0 >= WINNING_GIFT);
    if attitude == Attitude::Hostile || (attitude == Attitude::Neutral && !is_precious) {
        return Ok(Plan::fail(notice("spurn", "{A} will not take {b}.")));
    }
    let plan = if let Some(ArtifactKind::Food(_) | ArtifactKind::Drink(_)) = around.kind(gift) {
        can_taste(around, gift)?;
        Plan::of(notice("share", "{A} has some of {b}, and hands it back."))
            .then(Change::Taste { fare: gift, by: to })
    } else if can_bear(around, to, gift) {
        Plan::of(notice("give", "{A} takes {b}.")).then(Change::Move(gift, Place::CarriedBy(to)))
    } else {
        return Ok(Plan::fail(notice("spurn", "{A} cannot carry {b} as well.")));
    };
    Ok(plan.and((attitude == Attitude::Neutral).then(|| befriend(to)).into_iter().flatten()))
}

fn donate(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let (to, attitude) = monster(around, &nouns.first)?;
    let purse =
        around.world.resource::<Visit>().character.as_ref().map_or(0, |character| character.gold);
    let amount = match i32::try_from(nouns.amount) {
        Ok(amount) if (1..=purse).contains(&amount) => amount,
        _ if nouns.amount < 1 => return Err(Refusal::new("You must give at least 1 gold piece.")),
        _ => return Err(Refusal::new("You do not have that much gold.")),
    };
    let wins = attitude == Attitude::Neutral && nouns.amount >= WINNING_BRIBE;
    let plan = Plan::of(Change::AddGold(-amount))
        .then(Notice::new("donate", "{A} takes your {n} gold.").of(to).amount(amount));
    Ok(plan
        .and(wins.then(|| befriend(to)).into_iter().flatten())
        .after_asking("Give {n} gold to {a}?"))
}

fn request(around: Surroundings, nouns: &Nouns) -> Result<Plan, Refusal> {
    let (from, attitude) = monster(around, &nouns.second)?;
    if attitude != Attitude::Friendly {
        return Err(Refusal::new("Only a friend would give you anything."));
    }
    let id = nouns
        .first
        .thing()
        .filter(|id| around.place(*id).holder() == Some(from))
        .ok_or(Refusal::new("They have no such thing."))?;
    if !can_bear(around, Id::PLAYER, id) {
        return Err(Refusal::new("It is too heavy for you, with all that you carry."));
    }
    Ok(Plan::of(Notice::new("request", "{A} hands you {b}.").of(from).and(id))
        .and(receive(around, id)))
}

fn greet(around: Surroundings, greeting: &'static str, returned: &'static str) -> Plan {
    let answer = |id| match around.attitude(id) {
        Some(Attitude::Friendly) => Notice::new("greet_back", returned).of(id),
        Some(Attitude::Neutral) => Notice::new("ignore", "{A} ignores you.").of(id),
        _ => Notice::new("growl", "{A} growls at you.").of(id),
    };
    Plan::of(Notice::new("greet", greeting)).and(around.monsters().map(answer))
}
