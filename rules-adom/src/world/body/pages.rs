//! The small displays about the player: load, time, wealth, literacy and achievements.

use grond_core::frame::Page;
use grond_core::text::capitalised;

use super::{burden, sheet};
use crate::calendar::{Date, TURNS_PER_HOUR};
use crate::prelude::*;
use crate::skills;
use crate::world::creation::Background;

/// The player's thresholds of burden.
pub(super) fn limits(world: &Context) -> [i32; 4] {
    burden::thresholds(world.attribute(Attribute::Strength), world.bonus(Bonus::Carrying))
}

/// The game time since the start, such as `2 days, 03:15`.
pub(super) fn elapsed(date: Date) -> String {
    let minutes = date.0.saturating_mul(60) / TURNS_PER_HOUR;
    let (days, hours) = (minutes / 60 / 24, minutes / 60 % 24);
    format!("{days} day{}, {hours:02}:{:02}", if days == 1 { "" } else { "s" }, minutes % 60)
}

fn remark(sentence: String) -> Page {
    Page::new("").line(sentence)
}

fn load(world: &World) -> Page {
    let world = &Context::of(world);
    let (carried, burden) = (burden::carried(world), world.resource::<Burden>());
    let page =
        Page::new("Burden").line(format!("You carry {carried} stones, and are {burden}.")).line("");
    Burden::all().skip(1).zip(limits(world)).fold(page, |page, (level, limit)| {
        page.line(format!("{:14} from {limit:5} stones", capitalised(level.word())))
    })
}

fn time(world: &World) -> Page {
    let world = &Context::of(world);
    let date = Date::now(world);
    let month = capitalised(&world.content()[date.month()].name);
    let (day, week, hour) = (date.day_of_month(), date.week(), date.hour());
    remark(format!(
        "Elapsed: {}. It is hour {hour} of day {day} of the {month} ({week}).",
        elapsed(date)
    ))
}

fn wealth(world: &World) -> Page {
    let world = &Context::of(world);
    remark(match world.resource::<Purse>().0 {
        ..1 => "You have no gold.".to_owned(),
        1 => "You have one gold piece.".to_owned(),
        gold => format!("You have {gold} gold pieces."),
    })
}

fn literacy(world: &World) -> Page {
    let world = &Context::of(world);
    let score = skills::score(world, Skill::Literacy);
    let how = match score {
        ..1 => return remark("You can neither read nor write.".to_owned()),
        1..30 => "with great labour",
        30..60 => "passably",
        60..90 => "well",
        _ => "like a scholar",
    };
    remark(format!("You read and write {how} (Literacy {score})."))
}

fn achievements(world: &World) -> Page {
    let world = &Context::of(world);
    let mut page = Page::new("Achievements");
    let (Some(character), Some(background), Some(stats)) =
        (world.character(), world.read::<Background>(Id::PLAYER), world.read::<Stats>(Id::PLAYER))
    else {
        return page;
    };
    let (time, side) = (elapsed(Date::now(world)), world.resource::<Alignment>().side());
    page.push(format!("You reached level {} in {} turns ({time}).", stats.level(), world.turn()));
    page.push(match character.first_side {
        first if first == side => format!("You are {side}, as you began."),
        first => format!("You began {first}, and became {side}."),
    });
    for (attribute, first) in Attribute::all().zip(background.attributes) {
        if let Some(now) = stats.base(attribute.stat()).filter(|now| *now != first) {
            page.push(format!("Your {attribute} went from {first} to {now} ({:+}).", now - first));
        }
    }
    character.gained.iter().for_each(|gift| page.push(format!("You gained a trait: {gift}.")));
    page
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .page("character", "Your attributes, omens, load and blows.", sheet::page)
        .page("burden", "What you carry, and what would burden you.", load)
        .page("time", "The game time that has passed.", time)
        .page("wealth", "Your gold.", wealth)
        .page("literacy", "How well you read.", literacy)
        .page("achievements", "How you have changed since you set out.", achievements);
}
