//! Rolling a character's birth and background. The manual gives the steps; the numbers are ours.

use std::collections::BTreeMap;

use super::{Wishes, starting_skills};
use crate::calendar::{DAYS_PER_YEAR, Date, sign_of};
use crate::character::Sex;
use crate::content::{Age, Class, ClassId, Episode, EpisodeId, Race, RaceId, RowId, Sign};
use crate::prelude::*;
use crate::skills::Skills;

/// The player's life before the game.
#[derive(Component, Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Background {
    pub(crate) episodes: Vec<EpisodeId>,
    /// In years.
    pub(crate) age: i32,
    /// In inches.
    pub(crate) height: i32,
    /// In pounds.
    pub(crate) weight: i32,
    /// As they were at the start.
    pub(crate) attributes: [i32; 9],
}

saved!(Background = "background");

impl Background {
    /// Their age, with the birthdays since the game began.
    pub(crate) fn age_on(&self, date: Date, birthday: i32) -> i64 {
        let birthdays = |date: Date| {
            (date.days() as i64 + 1 - i64::from(birthday)).div_euclid(DAYS_PER_YEAR.into())
        };
        i64::from(self.age) + birthdays(date) - birthdays(Date(0))
    }
}

/// A character who is not yet in the world.
pub(super) struct Life {
    pub(super) name: String,
    pub(super) character: Character,
    pub(super) background: Background,
    pub(super) alignment: Alignment,
    pub(super) skills: Skills,
    pub(super) gold: i32,
    pub(super) level: i32,
    /// Hit points, before Toughness.
    pub(super) health: i32,
    /// Power points, before Mana.
    pub(super) power: i32,
}

/// ADOM manual, "Alignment": by race, moved by class and sign. A class's own side always holds.
pub(super) fn first_alignment(race: &Race, class: &Class, sign: &Sign) -> Alignment {
    let (start, least, most) = match class.alignment.unwrap_or(race.alignment) {
        Side::Lawful => (2_000, Alignment::BORDER, Alignment::MAX),
        Side::Neutral => (100, 1 - Alignment::BORDER, Alignment::BORDER - 1),
        Side::Chaotic => (-2_000, -Alignment::MAX, -Alignment::BORDER),
    };
    let points = (start + class.leaning + sign.leaning).clamp(-Alignment::MAX, Alignment::MAX);
    Alignment(if class.alignment.is_some() { points.clamp(least, most) } else { points })
}

/// The most that training can make of `score`, for a race that adds `racial` to it.
pub(super) fn potential(score: i32, racial: i32, roll: i32) -> i32 {
    (score + score / 4 + racial / 2 + roll).clamp(score, Attribute::MAX)
}

fn any<I: RowId>(rows: &[I::Row], dice: &mut Stream) -> I {
    I::nth(dice.below(rows.len() as u32) as usize)
}

fn part(changes: &BTreeMap<Attribute, i32>, attribute: Attribute) -> i32 {
    changes.get(&attribute).copied().unwrap_or(0)
}

impl Life {
    /// It follows from the seed and the wishes alone. Every die is rolled even if a wish overrules
    /// it, so one wish changes nothing else.
    pub(super) fn roll(world: &Context, wishes: &Wishes) -> Self {
        let (tables, streams) = (world.content(), world.resource::<Streams>());
        let dice = &mut streams.keyed("adom.birth", &[]);
        let sex = wishes.sex.unwrap_or(any_sex(dice));
        let race_id: RaceId = wishes.race.unwrap_or(any(&tables.races, dice));
        let class_id: ClassId = wishes.class.unwrap_or(any(&tables.classes, dice));
        let (day, month) = (dice.die(DAYS_PER_YEAR), DAYS_PER_YEAR / 12);
        let birthday =
            wishes.sign.map_or(day, |sign| sign.index() as i32 * month + (day - 1) % month + 1);
        let (race, class, sign) = (&tables[race_id], &tables[class_id], &tables[sign_of(birthday)]);
        let alignment = first_alignment(race, class, sign);

        let episodes = Age::all().filter_map(|phase| {
            let fits = |it: &Episode| {
                it.phase == phase && (it.races.is_empty() || it.races.contains(&race_id))
            };
            tables.draw(dice, |episode: &Episode| fits(episode).into())
        });
        let episodes: Vec<EpisodeId> = episodes.collect();
        let lived = || episodes.iter().map(|id| &tables[*id]);
        let attributes: [i32; 9] = std::array::from_fn(|index| {
            let attribute = Attribute::ALL[index];
            let by_sex = matches!(
                (sex, attribute),
                (Sex::Male, Attribute::Strength) | (Sex::Female, Attribute::Dexterity)
            );
            let neutral = (alignment.side() == Side::Neutral).then_some(&sign.neutral_attributes);
            let changes = [&race.attributes, &class.attributes, &sign.attributes].into_iter();
            let changes = changes.chain(neutral).chain(lived().map(|it| &it.attributes));
            let sum: i32 = changes.map(|changes| part(changes, attribute)).sum();
            (6 + dice.die(3) + dice.die(3) + i32::from(by_sex) + sum).clamp(3, Attribute::MAX)
        });
        let potentials = std::array::from_fn(|index| {
            let racial = part(&race.attributes, Attribute::ALL[index]);
            potential(attributes[index], racial, dice.die(3) + dice.die(3))
        });
        let [strength, learning, willpower, ..] = attributes;

        let names = if sex == Sex::Male { &race.male_names } else { &race.female_names };
        let default_name = dice.pick(names).map_or("Nameless", String::as_str);
        let has_second_life =
            [race.traits, class.traits, sign.traits].iter().any(|it| it.has(Trait::LifeSaved));
        Self {
            name: wishes.name.clone().unwrap_or_else(|| default_name.to_owned()),
            character: Character {
                race: race_id,
                class: class_id,
                sign: sign_of(birthday),
                sex,
                birthday,
                first_side: alignment.side(),
                trade: dice.pick(&class.trades).copied(),
                potentials,
                gained: has_second_life.then_some(Trait::LifeSaved).into_iter().collect(),
            },
            alignment,
            skills: starting_skills::first_skills(race, class, alignment.side(), learning, dice),
            gold: (class.gold.roll(dice) + lived().map(|it| it.gold).sum::<i32>()).max(0),
            level: 1,
            health: (class.hp.max() + (strength + willpower) / 4).max(1),
            power: (class.pp.max() + willpower / 4).max(1),
            background: Background {
                age: (race.age.roll(dice) + class.years.roll(dice)).max(1),
                height: race.height.roll(dice).max(1),
                weight: race.weight.roll(dice).max(1),
                episodes,
                attributes,
            },
        }
    }
}

fn any_sex(dice: &mut Stream) -> Sex {
    if dice.percent(50) { Sex::Male } else { Sex::Female }
}
