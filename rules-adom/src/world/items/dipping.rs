//! Dipping things into potions. The manual names the command, and poisoned weapons; the rest is
//! ours.

use super::damage::{is_spoilt_by_water, rust};
use super::{DICE, Tidy, alter_one, recognise, remark};
use crate::content::Effect;
use crate::dialogue::ItemWords;
use crate::gear::{self, Gear, Piece};
use crate::harm::Hurt;
use crate::prelude::*;

/// The percentage of mixtures that explode.
const VOLATILITY: i32 = 33;

struct Dip {
    item: Id,
    potion: Id,
}

intents!(Dip);

/// What comes of dipping.
#[derive(Clone, Copy)]
enum Reaction {
    Hallow(Sanctity),
    /// For this many blows.
    Envenom(i32),
    Wash,
    Derust,
    Rust,
    Smear,
    Mix,
    Nothing,
}

/// The blows for which a potion of this status poisons a weapon.
const fn doses(poison: Sanctity) -> i32 {
    match poison {
        Sanctity::Cursed => 5,
        Sanctity::Uncursed => 10,
        Sanctity::Blessed => 20,
    }
}

fn reaction(item: Piece, potion: Piece) -> Reaction {
    let (is_water, sanctity) = (potion.serves(Purpose::Water), potion.gear.sanctity);
    let cleans = is_water || potion.kind.effects.contains(&Effect::Cure(Condition::Poisoned));
    let is_missile = item.is(Category::Missile) || item.is(Category::Rock);
    if is_water && sanctity != Sanctity::Uncursed {
        Reaction::Hallow(sanctity)
    } else if potion.serves(Purpose::Poison) && item.kind.damage.is_some() {
        Reaction::Envenom(if is_missile { 1 } else { doses(sanctity) })
    } else if cleans && item.gear.poison > 0 {
        Reaction::Wash
    } else if potion.serves(Purpose::Oil) && item.gear.rusty && sanctity != Sanctity::Cursed {
        Reaction::Derust
    } else if is_water && item.can_rust() {
        Reaction::Rust
    } else if is_spoilt_by_water(item) {
        Reaction::Smear
    } else if item.is(Category::Potion) && item.gear.kind != potion.gear.kind && !item.kind.artifact
    {
        Reaction::Mix
    } else {
        Reaction::Nothing
    }
}

fn check_dip(words: &mut Words) -> Result<Dip, Halt> {
    const NO_POTION: &str = "You have no potion to dip it into.";
    let world = words.world;
    let takes = |item: Piece, it: Piece| it.is(Category::Potion) && it.id != item.id;
    if !gear::pack(world).any(|it| it.is(Category::Potion)) {
        return Err("You have no potion to dip anything into.".into());
    }
    let items = gear::held(world).filter(|item| gear::pack(world).any(|it| takes(*item, it)));
    let item = words.item("Dip what?", "You have nothing to dip.", items)?;
    let potion = words.carried("Into what?", NO_POTION, |it| takes(item, it))?;
    Ok(Dip { item: item.id, potion: potion.id })
}

fn mix(world: &mut Context, item: Id) {
    gear::use_up(world, item, 1);
    if world.dice(DICE).percent(VOLATILITY) {
        world.say("explosion", "The mixture explodes!");
        let amount = world.dice(DICE).between(2, 12);
        return world.raise(Hurt::because(Id::PLAYER, amount, Element::Fire, "an explosion"));
    }
    world.say("dilute", "The two potions spoil each other, and only water is left.");
    let water = Gear::plain(world.content(), world.content().serving(Purpose::Water));
    let water = gear::conjure(world, water, Place::Nowhere);
    world.raise(gear::Stow(water));
}

fn dip(InMut(&mut Dip { item, potion }): InMut<Dip>, world: &mut Context) {
    let (Some(dipped), Some(liquid)) = (gear::piece(world, item), gear::piece(world, potion))
    else {
        return;
    };
    let (reaction, is_bundle) = (reaction(dipped, liquid), dipped.is(Category::Missile));
    if let Reaction::Nothing = reaction {
        return remark(world, item, "dip", "You dip {one}, and nothing comes of it.");
    }
    remark(world, potion, "dip", "You use up {one}.");
    if matches!(reaction, Reaction::Hallow(_) | Reaction::Envenom(_) | Reaction::Derust) {
        recognise(world, potion);
    }
    gear::use_up(world, potion, 1);
    let (what, template, alter): (_, _, &dyn Fn(&mut Gear)) = match reaction {
        Reaction::Hallow(sanctity) => {
            gear::change(world, item, |it| (it.sanctity, it.knows_sanctity) = (sanctity, true));
            let template = match sanctity {
                Sanctity::Blessed => "A white light plays over {heap}.",
                _ => "A shadow settles on {heap}.",
            };
            remark(world, item, "hallow", template);
            return world.raise(Tidy(item));
        }
        Reaction::Envenom(blows) => ("envenom", "You poison {heap}.", &move |it| it.poison = blows),
        Reaction::Wash => ("wash", "You wash the poison off {heap}.", &|it| it.poison = 0),
        Reaction::Derust => ("derust", "You rub the rust off {heap}.", &|it| it.rusty = false),
        Reaction::Rust => return rust(world, item),
        Reaction::Smear => {
            remark(world, item, "spoil", "The ink of {one} runs, and it is ruined.");
            return gear::use_up(world, item, 1);
        }
        Reaction::Mix => return mix(world, item),
        Reaction::Nothing => return,
    };
    let altered = if is_bundle {
        gear::change(world, item, alter);
        world.raise(Tidy(item));
        item
    } else {
        alter_one(world, item, alter)
    };
    remark(world, altered, what, template);
}

pub(super) fn install(rules: &mut Rules) {
    rules.command("dip", "[ITEM, POTION]", "Dip an item into a potion.", check_dip).resolve(dip);
}
