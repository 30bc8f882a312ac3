//! Reading, zapping, and using tools. ADOM manual, "The Inventory" and "Miscellaneous Commands".

use super::chests::unlocking;
use super::meals::{drinking, eating, is_edible};
use super::{DICE, alter_one, is_known, recognise, remark, underfoot};
use crate::content::Shape;
use crate::dialogue::{self, ItemWords, Means};
use crate::gear::{self, Piece, Slot};
use crate::harm::{self, Origin, Toward};
use crate::magic::Study;
use crate::prelude::*;
use crate::skills;
use crate::world::crafts::LearnRecipe;

/// How much easier than an average feat it is to read a scroll. This and the next four are ours.
const SCROLL_EASE: i32 = 60;
/// How much harder it is while confused or drunk.
const DIZZINESS: i32 = 50;
/// The percentage of a cursed item's charges that are wasted.
const FIZZLE: i32 = 20;
/// The score in Bridge building that its manual gives one who had none.
const FIRST_LESSON: i32 = 15;
/// How far the player reckons that an unknown item may reach.
const UNKNOWN_REACH: i32 = 9;

struct Read(Id, Toward);

/// Spends one charge of a wand, a tool or an instrument.
struct Discharge(Id, Toward);

intents!(Read, Discharge);

/// Whether the game's magic is ADOM's, which can learn from its books.
#[derive(Resource)]
struct Bookish(bool);

/// Where an item's effects are to go. Every unknown wand is aimed as a harmful bolt is, so that
/// the questions do not tell what it is. A wand that needs no aim may be given one.
pub(super) fn aim(words: &mut Words, piece: Piece) -> Result<Toward, Halt> {
    let (shape, is_wand) = (piece.kind.shape, piece.is(Category::Wand));
    let as_a_bolt = Shape::Bolt(UNKNOWN_REACH);
    match (is_known(words.world, piece), shape) {
        (true, Shape::Caster) if is_wand && words.peek().is_some() => words.point(as_a_bolt),
        (true, _) => words.aim(shape, piece.kind.effects.iter().any(|it| it.is_harmful())),
        (false, Shape::Caster | Shape::Ball(_)) if !is_wand => Ok(Toward::Nowhere),
        (false, _) => words.aim(as_a_bolt, true),
    }
}

/// Lets an item's effects loose, once `spend` has taken what they cost.
pub(super) fn unleash(
    world: &mut Context,
    item: Id,
    toward: Toward,
    cause: &'static str,
    spend: impl FnOnce(&mut Context),
) {
    let Some(Piece { gear, kind, .. }) = gear::piece(world, item) else { return };
    let actor = (kind.shape != Shape::Caster).then_some(Id::PLAYER);
    let origin = Origin { actor, sanctity: gear.sanctity, ..Origin::because(cause) };
    let launch = harm::launch(Id::PLAYER, kind.shape, toward, &kind.effects, origin);
    spend(world);
    if !launch.effects.is_empty() {
        world.raise(launch);
    }
}

fn is_legible(piece: Piece) -> bool {
    piece.is(Category::Scroll) || piece.is(Category::Book)
}

fn check_literate(world: &Context) -> Result<(), Halt> {
    if skills::score(world, Skill::Literacy) == 0 {
        return Err(skills::unlearnt(world, Skill::Literacy).into());
    }
    match world.remedy_for_blindness() {
        Some(remedy) => Err(format!("You cannot see to read. {remedy}").into()),
        None => Ok(()),
    }
}

fn reading(words: &mut Words, piece: Piece) -> Result<Read, Halt> {
    check_literate(words.world)?;
    Ok(Read(piece.id, aim(words, piece)?))
}

fn check_read(words: &mut Words) -> Result<Read, Halt> {
    check_literate(words.world)?;
    let piece = words.carried("Read what?", "You have nothing to read.", is_legible)?;
    reading(words, piece)
}

fn read(InMut(&mut Read(item, toward)): InMut<Read>, world: &mut Context) {
    let Some(Piece { kind, .. }) = gear::piece(world, item) else { return };
    let (purpose, is_scroll) = (kind.purpose, kind.category == Category::Scroll);
    if kind.spell.is_some() {
        if world.resource::<Bookish>().0 {
            return world.raise(Study(item));
        }
        return remark(world, item, "read", "{one} teaches a magic that is not yours.");
    }
    let is_dizzy = [Condition::Confused, Condition::Drunk].map(|it| world.suffers(Id::PLAYER, it));
    let ease = SCROLL_EASE - if is_dizzy.contains(&true) { DIZZINESS } else { 0 };
    if !skills::check(world, Skill::Literacy, ease) {
        return remark(world, item, "misread", "You pore over {one}, but lose the thread.");
    }
    remark(world, item, "read", "You read {one}.");
    recognise(world, item);
    // Only a book that does no more than teach survives its reading.
    let is_spent = is_scroll || purpose != Some(Purpose::BridgeManual);
    unleash(world, item, toward, "a scroll", |world| {
        if is_spent {
            gear::use_up(world, item, 1);
        }
    });
    match purpose {
        Some(Purpose::Recipe) => world.raise(LearnRecipe),
        Some(Purpose::BridgeManual) if skills::score(world, Skill::BridgeBuilding) == 0 => {
            skills::improve(world, Skill::BridgeBuilding, FIRST_LESSON);
        }
        Some(Purpose::BridgeManual) => skills::practise(world, Skill::BridgeBuilding),
        _ => {}
    }
}

fn discharging(words: &mut Words, piece: Piece) -> Result<Discharge, Halt> {
    Ok(Discharge(piece.id, aim(words, piece)?))
}

fn check_zap(words: &mut Words) -> Result<Discharge, Halt> {
    let wands = gear::held(words.world).filter(|piece| piece.is(Category::Wand));
    let piece = words.item("Zap what?", "You have no wand.", wands)?;
    discharging(words, piece)
}

/// The charges show once the item has worked. ADOM manual, "The Inventory".
fn discharge(InMut(&mut Discharge(item, toward)): InMut<Discharge>, world: &mut Context) {
    let Some(Piece { gear, kind, .. }) = gear::piece(world, item) else { return };
    // What has no charges at all works once.
    let is_charged = kind.charges.is_some();
    let (is_dead, is_cursed) =
        (gear.broken || (is_charged && gear.charges <= 0), gear.sanctity == Sanctity::Cursed);
    let fee = gear.price.map(|price| (price / gear.charges.max(1)).max(1));
    let template =
        if kind.category == Category::Wand { "You zap {one}." } else { "You use {one}." };
    remark(world, item, "use", template);
    if is_dead {
        return world.say("nothing", "Nothing happens.");
    }
    let works = !is_cursed || !world.dice(DICE).percent(FIZZLE);
    let spend = |world: &mut Context| {
        if !is_charged {
            return gear::use_up(world, item, 1);
        }
        alter_one(world, item, |gear| {
            gear.charges -= 1;
            gear.knows_numbers |= works;
            gear.price = gear.price.zip(fee).map(|(price, fee)| (price - fee).max(1));
        });
        if let Some(price) = fee {
            world.raise(gear::Consumed { price });
        }
    };
    if works {
        recognise(world, item);
        unleash(world, item, toward, "a wand", spend);
    } else {
        world.say("fizzle", "It sputters, and dies down.");
        spend(world);
    }
}

fn means(piece: Piece) -> Option<Means> {
    let instrument = piece.is(Category::Instrument).then_some(Means::Instrument);
    piece.kind.purpose.map(Means::Tool).or(instrument)
}

fn is_device(piece: Piece) -> bool {
    let is_tool = piece.is(Category::Tool) || piece.is(Category::Instrument);
    is_tool && piece.kind.damage.is_none() && !piece.kind.effects.is_empty()
}

fn is_usable(world: &Context, piece: Piece) -> bool {
    is_device(piece)
        || piece.serves(Purpose::Chest)
        || means(piece).is_some_and(|means| dialogue::has_use(world, means))
}

fn using(words: &mut Words, piece: Piece) -> Result<Then, Halt> {
    const NO_USE: &str = "You can think of no way to use that.";
    if piece.serves(Purpose::Chest) {
        unlocking(words.world, piece).map(Then::raise)
    } else if piece.gear.broken {
        Err("It is broken. A smith or a scroll of repair can mend it.".into())
    } else if is_device(piece) {
        discharging(words, piece).map(Then::raise)
    } else {
        dialogue::employ(words, means(piece).ok_or(NO_USE)?, NO_USE)
    }
}

fn chests<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    underfoot(world).filter(|piece| piece.serves(Purpose::Chest))
}

fn check_use(words: &mut Words) -> Result<Then, Halt> {
    let world = words.world;
    let usable = chests(world).chain(gear::held(world)).filter(|piece| is_usable(world, *piece));
    let piece = words.item("Use what?", "You have nothing to use.", usable)?;
    using(words, piece)
}

fn check_tool(words: &mut Words) -> Result<Then, Halt> {
    let piece = gear::in_slot(words.world, Slot::Tool)
        .ok_or("You have no tool at the ready. Equip one, or `use` it from your pack.")?;
    using(words, piece)
}

/// The extended use: whatever an item is for.
fn check_employ(words: &mut Words) -> Result<Then, Halt> {
    let world = words.world;
    let has_use = |piece: &Piece| {
        let is_magic = piece.is(Category::Potion) || piece.is(Category::Wand) || is_legible(*piece);
        is_magic || is_edible(piece) || is_usable(world, *piece)
    };
    let among = chests(world).chain(gear::held(world)).filter(has_use);
    let piece = words.item("Put what to use?", "You have nothing to use.", among)?;
    match piece.kind.category {
        Category::Food | Category::Herb => eating(words, piece).map(Then::raise),
        Category::Potion => drinking(words, piece).map(Then::raise),
        Category::Scroll | Category::Book => reading(words, piece).map(Then::raise),
        Category::Wand => discharging(words, piece).map(Then::raise),
        _ => using(words, piece),
    }
}

pub(super) fn install(rules: &mut Rules) {
    let magic = rules.recipe().setting(Role::Magic.as_str());
    let is_bookish = magic == Some(crate::NAME);
    let zap = crate::verb_in(rules.recipe(), "zap");
    rules
        .unsaved(Bookish(is_bookish))
        .command("read", "[ITEM]", "Read a scroll or a book.", check_read)
        .command(zap, "[WAND, TARGET]", "Zap a wand.", check_zap)
        .command("use", "[ITEM, ...]", "Use a tool or an instrument, or open a chest.", check_use)
        .command("tool", "[...]", "Use the tool that you have at the ready.", check_tool)
        .command("employ", "[ITEM, ...]", "Eat, drink, read, zap or use any item.", check_employ)
        .resolve(read)
        .resolve(discharge);
}
