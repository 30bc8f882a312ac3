//! A character's background, in words.

use grond_core::frame::{Line, Page};
use grond_core::text::{capitalised, listed};

use super::Background;
use crate::calendar::DAYS_PER_YEAR;
use crate::gear::plural;
use crate::prelude::*;

/// Height and weight, as `Metric_Measuring` has them.
pub(crate) fn build(inches: i32, pounds: i32, is_metric: bool) -> String {
    if is_metric {
        format!("{} cm, {} kg", (inches * 254 + 50) / 100, (pounds * 454 + 500) / 1_000)
    } else {
        format!("{}'{}\", {pounds} lb", inches / 12, inches % 12)
    }
}

pub(super) fn tell(
    world: &Context,
    name: &str,
    character: &Character,
    background: &Background,
) -> Vec<Line> {
    let tables = world.content();
    let (sign, class) = (&tables[character.sign], &tables[character.class]);
    let day = (character.birthday - 1) % (DAYS_PER_YEAR / 12) + 1;
    let mut lines: Vec<Line> = vec![
        format!("You are {name}, a {} {}.", character.sex, tables[character.race].name).into(),
        format!("You were born on day {day} of the month of the {}:", capitalised(&sign.name))
            .into(),
        Line::new().add(&sign.about, Colour::Cyan),
        Line::new(),
    ];
    for episode in background.episodes.iter().map(|id| &tables[*id]) {
        let changes = episode.attributes.iter().map(|(it, by)| format!("{it} {by:+}"));
        let changes =
            changes.chain((episode.gold != 0).then(|| format!("gold {:+}", episode.gold)));
        let heading = Line::new().add(capitalised(episode.phase.word()), Colour::LightYellow);
        lines.push(heading.add(format!("  {}", listed(changes, "and")), Colour::Grey));
        lines.push(format!("  {}", episode.story).into());
    }
    let trade = character.trade.map(|it| format!(", dealing in {}", plural(it.word())));
    let is_metric = world.resource::<Options>().metric_measuring;
    let build = build(background.height, background.weight, is_metric);
    let scores =
        Attribute::all().map(|it| format!("{}:{}", it.short(), background.attributes[it.index()]));
    lines.extend([
        Line::new(),
        format!("You took up the calling of the {}{}.", class.name, trade.unwrap_or_default())
            .into(),
        format!("You set out at the age of {} ({build}).", background.age).into(),
        scores.collect::<Vec<_>>().join(" ").into(),
    ]);
    lines
}

pub(super) fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let mut page = Page::new("Background");
    if let (Some(character), Some(background)) = (world.character(), world.read(Id::PLAYER)) {
        let name = world.read::<Name>(Id::PLAYER).map_or("", Name::as_str);
        page.lines = tell(world, name, character, background);
    }
    page
}
