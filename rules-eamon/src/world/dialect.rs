//! What an Eamon adventure's triggers can wait for, test and do, beyond the core's own phrases.

use grond_adventure::TextCommand;
use grond_adventure::triggers::{Args, Dialect, Hook, TYPE_FACT};

use super::changes::faces;
use super::commands::EamonCommand;
use super::components::ChangedFields;
use super::monsters::hand_over;
use super::{groups, homecoming};
use crate::world::prelude::*;

/// A pattern around the slot that names a stat. [`stat`] reads that slot.
macro_rules! with_stat {
    ($before:literal, $after:literal) => {
        concat!($before, "{hardiness|agility|charisma|armour|expertise|axe|bow|club|spear|sword|blast|heal|speed|power}", $after)
    };
}

/// `None` is hardiness, which is the maximum of a pool.
fn stat(args: &Args) -> Option<Stat> {
    let stats = [Stat::AGILITY, Stat::CHARISMA, Stat::ARMOUR, ARMOUR_EXPERTISE];
    stats.into_iter().chain(WEAPONS).chain(SPELLS).nth(args.index(0).checked_sub(1)?)
}

/// The hooks, facts and effects of Eamon's triggers.
pub fn dialect() -> Dialect {
    let mut dialect = grond_adventure::dialect();
    let spells = [
        ("cast {word}", "The player tries a spell, such as `cast heal`, which may yet fail."),
        ("blast {thing}", "A Blast spell works."),
        ("heal {monster}", "A Heal spell works."),
        ("speed", "A Speed spell works."),
        ("power", "A Power spell works. Run instead of it to replace the boom."),
    ];
    let spells = spells.map(|(pattern, help)| Hook::attempt(pattern, help));
    EamonCommand::hooks().chain(spells).for_each(|hook| _ = dialect.hook(hook));
    add_facts(&mut dialect);
    add_effects(&mut dialect);
    dialect.reserve(["page"]);
    dialect
}

fn field(world: &Context, fields: Option<&Fields>, args: &Args) -> i64 {
    match world.adventure().field_names.get(args.index(0)).and_then(|name| fields?.get(name)) {
        Some(FieldValue::Number(number)) => *number,
        _ => 0,
    }
}

fn field_of_thing(world: &Context, args: &Args) -> i64 {
    let (adventure, thing) = (world.adventure(), args.thing(1));
    let name = adventure.field_names.get(args.index(0));
    let changed = world.read::<ChangedFields>(thing).and_then(|it| it.0.get(name?).copied());
    changed.unwrap_or_else(|| field(world, adventure.entry(thing).map(|it| &it.fields), args))
}

fn set_field(world: &mut Context, args: &Args) {
    let mut fields = world.read::<ChangedFields>(args.thing(1)).cloned().unwrap_or_default();
    let name = world.adventure().field_names.get(args.index(0)).cloned();
    fields.0.extend(name.map(|name| (name, args.number(2).into())));
    world.attach(args.thing(1), fields);
}

/// What the player has brought from home is a weapon or a wearable.
fn is_of_type(world: &Context, id: Id, wanted: usize) -> bool {
    let brought = match world.read::<Weapon>(id).filter(|_| !world.has::<Actor>(id)) {
        Some(weapon) => Some(Type::Weapon { magic: weapon.unbreakable }),
        None => world.has::<Wearable>(id).then_some(Type::Wearable),
    };
    let types = &world.adventure().types;
    let usual = || world.kind(id).map(Type::of).or(brought).map(Type::number);
    let own = types.written.get(&id).copied().or_else(usual);
    own.is_some_and(|own| types.lineage(own).any(|it| it == wanted))
}

fn add_facts(dialect: &mut Dialect) {
    grond_adventure::facts! { dialect, |world, args|
        /// An attribute or an ability.
        with_stat!("", " of {monster}") =>
            stat(args).map_or(world.health(args.thing(1)).1, |it| world.stat(args.thing(1), it)),
        /// The gold in the player's purse.
        "gold" => world.character().map_or(0, |character| character.gold),
        /// The character's sex.
        "player is {male|female}" =>
            world.character().is_some_and(|it| it.female) == (args.index(0) == 1),
        /// It has a weapon ready.
        "{monster} is armed" => world.readied(args.thing(0)).is_some(),
        /// The player has it ready.
        "{item} is readied" => world.readied(Id::PLAYER) == Some(args.thing(0)),
        /// The player has been told its description.
        "{thing} is seen" => world.is_seen(args.thing(0)),
        /// It needs a key, force or a trigger to open.
        "{item} is locked" => world.read::<Fastening>(args.thing(0)).is_some_and(|it| it.locked),
        /// It is of that type, or of one that is like it.
        TYPE_FACT => is_of_type(world, args.thing(0), args.index(2)),
        /// It is not fixed, too heavy to lift, or embedded.
        "{item} is portable" => !world.is_embedded(args.thing(0))
            && !world.adventure().artifact(args.thing(0)).is_some_and(Artifact::is_fixed),
        /// What it is worth.
        "value of {item}" => world.read::<Value>(args.thing(0)).map_or(0, |value| value.0),
        /// How many of a group are left: 0 once it is dead, or has lost them all.
        "members of {monster}" =>
            if world.is_alive(args.thing(0)) { world.members(args.thing(0)) } else { 0 },
        /// One of your own fields, if it is a number; or else 0.
        "{field} of {thing}" => field_of_thing(world, args),
        /// One of a room's own fields, if it is a number; or else 0.
        "{field} in {room}" => {
            let room = world.adventure().rooms.get(args.room(1).index());
            field(world, room.map(|it| &it.fields), args)
        },
    }
}

fn shift_stat(world: &mut Context, args: &Args, amount: i32) {
    let actor = args.thing(1);
    if stat(args).is_none() {
        world.raise(Grow::new(actor, Pool::HEALTH, amount));
    }
    let stat = stat(args).unwrap_or(Stat::STRENGTH);
    world.edit(actor, |stats: &mut Stats| {
        stats.set(stat, stats.base(stat).unwrap_or(0).saturating_add(amount))
    });
}

fn revive(world: &mut Context, monster: Id) {
    let content = world.adventure().monster(monster);
    let Some(content) = content.filter(|_| !world.is_alive(monster)) else { return };
    let body = content.body.map(|body| Change::Move(body, Place::Nowhere));
    let plan = Plan::of(Change::Move(monster, world.here().into())).and(body);
    world.edit(monster, Actor::revive);
    world.edit(monster, |members: &mut Members| members.0 = 1);
    world.edit(monster, super::fighting::refill);
    plan.raise(world);
}

fn lock(world: &mut Context, thing: Id) {
    for face in faces(world, thing) {
        world.edit(face, |fastening: &mut Fastening| fastening.locked = !fastening.broken);
    }
    world.raise(Change::SetOpen(thing, false));
}

fn add_effects(dialect: &mut Dialect) {
    grond_adventure::effects! { dialect, |world, args|
        /// Tells one of the adventure's effects.
        "show {effect}" => world.raise(Change::TellPassage(Passage::Effect(args.index(0)))),
        /// Tells the room again.
        "look around" => world.raise(Change::LookAround),
        /// Gives it another description.
        "describe {thing} as {text}" =>
            world.edit(args.thing(0), |it: &mut Known| it.description = Some(args.text(1).into())),
        /// Brings an embedded thing or a hidden door into the open.
        "reveal {item}" => world.raise(Change::Reveal(args.thing(0))),
        /// Unlocks and opens it.
        "open {item}" => world.raise(Change::SetOpen(args.thing(0), true)),
        /// Closes it.
        "close {item}" => world.raise(Change::SetOpen(args.thing(0), false)),
        /// Closes it, and locks it as it was at first.
        "lock {item}" => lock(world, args.thing(0)),
        /// Lights a lamp that has fuel.
        "light {item}" => world.raise(Change::SetLit(args.thing(0), true)),
        /// Puts a lamp out.
        "douse {item}" => world.raise(Change::SetLit(args.thing(0), false)),
        /// Refills a lamp, or drains it.
        "set fuel of {item} to {number}" => world.edit(args.thing(0), |lamp: &mut Lamp| {
            lamp.fuel = Some(args.number(1).max(0).cast_unsigned());
        }),
        /// Changes what it is worth.
        "set value of {item} to {number}" =>
            world.edit(args.thing(0), |value: &mut Value| value.0 = args.number(1)),
        /// Adds to the player's purse.
        "give {number} gold" => world.raise(Change::AddGold(args.number(0))),
        /// Takes from it, down to nothing.
        "take {number} gold" => world.raise(Change::AddGold(args.number(0).saturating_neg())),
        /// Raises an attribute or an ability. The player takes all but armour home.
        with_stat!("raise ", " of {monster} by {number}") =>
            shift_stat(world, args, args.number(2)),
        /// Lowers one.
        with_stat!("lower ", " of {monster} by {number}") =>
            shift_stat(world, args, args.number(2).saturating_neg()),
        /// Puts a weapon in its hand, ready.
        "arm {monster} with {item}" => hand_over(args.thing(0), args.thing(1)).raise(world),
        /// Brings a dead monster back, whole, in the player's room.
        "revive {monster}" => revive(world, args.thing(0)),
        /// Changes how many a group has. At 0, it is taken out of play.
        "set members of {monster} to {number}" =>
            groups::set_members(world, args.thing(0), args.number(1).into()),
        /// Makes that many of one group members of another, which comes into play beside it.
        "split {number} from {monster} into {monster}" =>
            groups::split(world, args.number(0), args.thing(1), args.thing(2)),
        /// Changes one of your own fields.
        "set {field} of {thing} to {number}" => set_field(world, args),
        /// Keeps its description from being told at first sight, or has it told again.
        "mark {thing} {seen|unseen}" =>
            world.edit(args.thing(0), |known: &mut Known| known.seen = args.index(1) == 0),
        /// Takes all but the player's ready weapon, until they go home.
        "deposit spare weapons" => homecoming::deposit_spare_weapons(world),
        /// Marks the goal as met, so that coming home is a victory.
        "win" => world.resource_mut::<Trip>().goal_met = true,
        /// Ends the adventure, as if the player had walked out.
        "go home" => world.raise(Change::GoHome),
    }
}
