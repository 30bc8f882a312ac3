//! ADOM manual, "The Player Character Screen".

use std::cmp::Ordering;

use grond_core::frame::{Line, Page};
use grond_core::stats::Modifier;
use grond_core::text::capitalised;

use super::burden;
use super::pages::{elapsed, limits};
use super::summing::MODIFIERS;
use crate::calendar::Date;
use crate::content::{RowId, SignId};
use crate::prelude::*;
use crate::world::creation::Background;
use crate::world::shops;

/// A terminal's dim yellow.
const BROWN: Colour = Colour::Yellow;
const YELLOW: Colour = Colour::LightYellow;

/// What the modifiers that do not stand for modifiers add to a stat: they all wear off.
fn temporary(stats: &Stats, stat: Stat) -> i32 {
    let is_meant = |it: &&Modifier| it.stat == stat && it.source != MODIFIERS;
    stats.modifiers().iter().filter(is_meant).fold(0, |sum, it| it.amount.saturating_add(sum))
}

/// Ours.
const fn pace(speed: i32) -> &'static str {
    match speed {
        ..60 => "crawling",
        60..85 => "very slow",
        85..97 => "slow",
        97..104 => "normal",
        104..120 => "quick",
        120..150 => "fast",
        _ => "very fast",
    }
}

fn attribute_row(
    world: &Context,
    stats: &Stats,
    character: &Character,
    attribute: Attribute,
) -> Line {
    let base = stats.base(attribute.stat()).unwrap_or(10);
    let (potential, total) = (character.potentials[attribute.index()], world.attribute(attribute));
    let (passing, special) = (temporary(stats, attribute.stat()), world.bonus(attribute.bonus()));
    let natural = if base >= potential { BROWN } else { YELLOW };
    let colour = match total.cmp(&base) {
        Ordering::Greater => Colour::LightGreen,
        Ordering::Less => Colour::LightRed,
        Ordering::Equal => natural,
    };
    let signed = |amount: i32| if amount == 0 { "-".to_owned() } else { format!("{amount:+}") };
    Line::new()
        .add(format!("{:11}", capitalised(attribute.word())), natural)
        .plain(format!("{base:4}{potential:5}{:>5}{:>8}", signed(passing), signed(special)))
        .add(format!("{total:6}"), colour)
}

fn particulars(
    world: &Context,
    stats: &Stats,
    character: &Character,
) -> [(&'static str, String); 10] {
    let (date, sign) = (Date::now(world), |id: SignId| capitalised(&world.content()[id].name));
    let (speed, passing) = (stats.get(Stat::SPEED), temporary(stats, Stat::SPEED));
    let brackets = if passing == 0 { String::new() } else { format!(" [{passing:+}]") };
    let age =
        world.read::<Background>(Id::PLAYER).map_or(0, |it| it.age_on(date, character.birthday));
    [
        ("Speed", format!("{}{brackets} ({})", speed.saturating_sub(passing).max(1), pace(speed))),
        ("Money", format!("{} gold", world.resource::<Purse>().0)),
        ("Debts", format!("{} gold", shops::debt(world))),
        ("Deity", crate::piety::deity(world).to_owned()),
        ("Time", elapsed(date)),
        ("Born", format!("day {} ({})", character.birthday, sign(character.sign))),
        ("Month", format!("{} ({})", date.month().index() + 1, sign(date.month()))),
        ("Day", format!("{} ({} of the year)", date.day_of_month(), date.day_of_year())),
        ("Moon", format!("{} ({})", date.moon(), date.week())),
        ("Age", age.to_string()),
    ]
}

pub(super) fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let (Some(character), Some(stats)) = (world.character(), world.read::<Stats>(Id::PLAYER))
    else {
        return Page::new("Character");
    };
    let tables = world.content();
    let mut page = Page::new(format!(
        "{:.30}, {} {} {}, level {} ({})",
        world.read::<Name>(Id::PLAYER).map_or("", Name::as_str),
        character.sex,
        tables[character.race].name,
        tables[character.class].name,
        stats.level(),
        world.resource::<Alignment>().band(),
    ));
    let heading = Line::new().add("Attribute  Base  Max Temp Special Total", Colour::Grey);
    let rows = Attribute::all().map(|attribute| attribute_row(world, stats, character, attribute));
    for (row, (label, text)) in
        [heading].into_iter().chain(rows).zip(particulars(world, stats, character))
    {
        page.push(row.add(format!("    {label:7}"), BROWN).plain(format!("{text:.28}")));
    }
    let [burdened, strained, very_strained, _] = limits(world);
    let load = format!("{} stones ({})", burden::carried(world), world.resource::<Burden>());
    page.push("");
    page.push(Line::new().add("Load:    ", BROWN).plain(load));
    page.push(format!(
        "         Burdened at {burdened}, strained at {strained}, very strained at {very_strained}"
    ));
    let stomach = world.resource::<Stomach>();
    let food = format!("{} ({})", stomach.0, stomach.hunger());
    page.push(Line::new().add("Food:    ", BROWN).plain(food));
    page.push("");
    page.lines.extend(crate::combat::summary(world));
    page
}
