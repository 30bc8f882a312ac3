//! Dealing with monsters: attacking, freeing, giving, asking and greeting.

use super::carrying::{can_bear, is_guarded, receive};
use super::opening::has_key;
use super::using::can_taste;
use super::{EamonCommand, Grammar, Nouns, monster};
use crate::world::fighting::offend;
use crate::world::prelude::*;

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
    suits: |world, id, reach| {
        reach == Proximity::Monster
            || (reach == Proximity::Floor && world.has::<Fastening>(id) && !world.is_open(id))
    },
    springs: true,
    asks: |world, nouns| {
        let is_enemy = world.side(nouns.first.thing()?)? == Attitude::Hostile;
        (!is_enemy).then_some("Attack {a}, who is not your enemy?")
    },
    ..EamonCommand::new("attack", "attack {thing}", attack)
};

pub(super) static FREE: EamonCommand = EamonCommand {
    verbs: &["free", "release", "untie"],
    usage: "CAPTIVE",
    help: "Set a captive free.",
    prefers: Proximity::Floor,
    suits: |world, id, _| matches!(world.kind(id), Some(ArtifactKind::Bound { .. })),
    ..EamonCommand::new("free", "free {item}", free)
};

pub(super) static GIVE: EamonCommand = EamonCommand {
    verbs: &["give", "offer"],
    usage: "THING | AMOUNT to WHO",
    help: "Give someone a thing, or gold.",
    grammar: Grammar::Things(&["to"]),
    suits: |world, id, _| world.is_carried(id),
    fetches: true,
    ..EamonCommand::new("give", "give {item} to {monster}", give)
};

pub(super) static DONATE: EamonCommand = EamonCommand {
    help: "The player gives gold, as in `give 100 to hermit`. `amount` is how much.",
    asks: |_, _| Some("Give {n} gold to {a}?"),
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
    ..EamonCommand::new("smile", "smile", |world, _| {
        Ok(greet(world, "You smile.", "{A} smiles back."))
    })
};

pub(super) static WAVE: EamonCommand = EamonCommand {
    verbs: &["wave"],
    usage: "[THING]",
    help: "Wave, and see who waves back.",
    grammar: Grammar::MaybeThing(&["at"]),
    ..EamonCommand::new("wave", "wave {thing}", |world, _| {
        Ok(greet(world, "You wave.", "{A} waves back."))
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

fn attack(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let target = nouns.first.thing().ok_or(Refusal::new("Nobody here goes by that name."))?;
    let weapon = Some(world.readied(Id::PLAYER).ok_or(Refusal::new("You have no weapon ready."))?);
    if world.has::<Actor>(target) {
        monster(world, &nouns.first)?;
        let blow = Attack::new(Id::PLAYER, target).with(weapon);
        return Ok(offend(world, target).then(Change::Strike(blow)));
    }
    let id = nouns.item(world)?;
    match world.read::<Fastening>(id) {
        Some(fastening) if fastening.broken => Err(Refusal::new("It is broken already.")),
        Some(fastening) if fastening.strength.is_none() => Ok(Plan::fail(UNBREAKABLE.of(id))),
        None if !matches!(world.kind(id), Some(ArtifactKind::Body { .. })) => {
            Err(Refusal::new("That would only blunt your weapon."))
        }
        _ => Ok(Plan::of(Change::Batter(id))),
    }
}

/// Eamon Deluxe design manual, 4.4.8.
fn free(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let id = nouns.thing()?;
    let Some(&ArtifactKind::Bound { monster, key }) = world.kind(id) else {
        return Err(Refusal::new("That needs no freeing."));
    };
    let fail = |what, sentence| Ok(Plan::fail(Notice::new(what, sentence).of(id)));
    match (key, monster.filter(|monster| world.is_alive(*monster))) {
        _ if is_guarded(world, id) => fail("guarded", "The guard will not let you near {a}."),
        (Keyhole::Key(key), _) if !has_key(world, key) => {
            fail("locked", "You do not have the key.")
        }
        (Keyhole::Sealed, _) | (_, None) => fail("sealed", "You can find no way to free {a}."),
        (_, Some(monster)) => {
            Ok(Plan::of(Notice::new("free", "You set {b} free.").of(id).and(monster))
                .then(Change::Move(id, Place::Nowhere))
                .then(Change::Move(monster, world.here().into())))
        }
    }
}

/// A neutral becomes a friend, if it is `won` over.
fn befriend(id: Id, won: bool) -> impl Iterator<Item = Change> {
    let joins = Notice::new("befriend", "{A} agrees to join you.").of(id);
    [Change::SetAttitude(id, Attitude::Friendly), joins.into()].into_iter().filter(move |_| won)
}

fn give(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let (gift, (to, attitude)) = (nouns.in_hand(world)?, monster(world, &nouns.second)?);
    let notice = |what, sentence| Notice::new(what, sentence).of(to).and(gift);
    let is_precious = world.read::<Value>(gift).is_some_and(|value| value.0 >= WINNING_GIFT);
    if attitude == Attitude::Hostile || (attitude == Attitude::Neutral && !is_precious) {
        return Ok(Plan::fail(notice("spurn", "{A} will not take {b}.")));
    }
    let plan = if let Some(ArtifactKind::Food(_) | ArtifactKind::Drink(_)) = world.kind(gift) {
        can_taste(world, gift)?;
        Plan::of(notice("share", "{A} has some of {b}, and hands it back."))
            .then(Change::Taste { fare: gift, by: to })
    } else if can_bear(world, to, gift) {
        Plan::of(notice("give", "{A} takes {b}.")).then(Change::Move(gift, Place::CarriedBy(to)))
    } else {
        return Ok(Plan::fail(notice("spurn", "{A} cannot carry {b} as well.")));
    };
    Ok(plan.and(befriend(to, attitude == Attitude::Neutral)))
}

fn donate(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let (to, attitude) = monster(world, &nouns.first)?;
    let purse = world.character().map_or(0, |character| character.gold);
    let amount = match i32::try_from(nouns.amount) {
        Ok(amount) if (1..=purse).contains(&amount) => amount,
        _ if nouns.amount < 1 => return Err(Refusal::new("You must give at least 1 gold piece.")),
        _ => return Err(Refusal::new("You do not have that much gold.")),
    };
    let wins = attitude == Attitude::Neutral && nouns.amount >= WINNING_BRIBE;
    let plan = Plan::of(Change::AddGold(-amount))
        .then(Notice::new("donate", "{A} takes your {n} gold.").of(to).amount(amount));
    Ok(plan.and(befriend(to, wins)))
}

fn request(world: &Context, nouns: &Nouns) -> Result<Plan, Refusal> {
    let (from, attitude) = monster(world, &nouns.second)?;
    if attitude != Attitude::Friendly {
        return Err(Refusal::new("Only a friend would give you anything."));
    }
    let id = nouns.first.thing().filter(|id| world.whereabouts(*id).holder() == Some(from));
    let id = id.ok_or(Refusal::new("They have no such thing."))?;
    if !can_bear(world, Id::PLAYER, id) {
        return Err(Refusal::new("It is too heavy for you, with all that you carry."));
    }
    Ok(Plan::of(Notice::new("request", "{A} hands you {b}.").of(from).and(id))
        .and(receive(world, id)))
}

fn greet(world: &Context, greeting: &'static str, returned: &'static str) -> Plan {
    let answer = |id| match world.side(id) {
        Some(Attitude::Friendly) => Notice::new("greet_back", returned).of(id),
        Some(Attitude::Neutral) => Notice::new("ignore", "{A} ignores you.").of(id),
        _ => Notice::new("growl", "{A} growls at you.").of(id),
    };
    Plan::of(Notice::new("greet", greeting)).and(world.monsters().map(answer))
}
