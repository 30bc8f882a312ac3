//! What the date and the sky do to the player, and noticing when their modifiers have gone stale.

use grond_core::dungeon::Enter;

use super::burden::COINS_PER_STONE;
use super::summing::DERIVED;
use crate::calendar::{Date, TURNS_PER_HOUR, Travelled};
use crate::character::Hunger;
use crate::content::RowId;
use crate::prelude::*;

/// ADOM manual, "The Horoscope": slightly favoured in one's month, and very lucky on one's day.
const MONTH_LUCK: i32 = 2;
const BIRTHDAY_LUCK: i32 = 10;
/// The tiles that daylight adds to sight.
const DAYLIGHT: i32 = 10;

/// All that bears on the modifiers and changes without a [`Refresh`], as it was at the last one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Circumstances {
    hour: u64,
    map: u32,
    coin_weight: i32,
    hunger: Option<Hunger>,
    level: i32,
    /// How many modifiers are yet to wear off.
    boosts: usize,
}

saved!(Circumstances = "circumstances");

impl Circumstances {
    /// There are none before there is a player.
    fn now(world: &Context) -> Option<Self> {
        let stats = world.read::<Stats>(Id::PLAYER)?;
        Some(Self {
            hour: world.turn().saturating_add(world.resource::<Travelled>().0) / TURNS_PER_HOUR,
            map: world.resource::<Locale>().key,
            coin_weight: world.resource::<Purse>().0 / COINS_PER_STONE,
            hunger: Some(world.resource::<Stomach>().hunger()),
            level: stats.level(),
            boosts: stats.modifiers().iter().filter(|it| it.until.is_some()).count(),
        })
    }
}

fn note(_: InMut<Refresh>, world: &mut Context) {
    if let Some(now) = Circumstances::now(world) {
        *world.resource_mut() = now;
    }
}

fn refresh<I: Intent>(_: InMut<I>, world: &mut Context) {
    if Circumstances::now(world).is_some_and(|now| now != *world.resource()) {
        world.raise(Refresh::default());
    }
}

fn add_luck(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    let (Some(character), date) = (world.character(), Date::now(world)) else { return };
    if date.day_of_year() == character.birthday {
        modifiers.add(Bonus::Luck, BIRTHDAY_LUCK);
    } else if date.month() == character.sign {
        modifiers.add(Bonus::Luck, MONTH_LUCK);
    }
}

fn add_sky(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    let (locale, date) = (world.resource::<Locale>(), Date::now(world));
    if locale.terrain.is_none() && !locale.wilderness {
        return;
    }
    if modifiers.traits.has(Trait::ColdBlooded) {
        // ADOM manual, "The Horoscope": summer is months 5 to 7, and winter 11 to 1.
        match date.month().index() + 1 {
            5..=7 => modifiers.add(Bonus::Speed, 10),
            11 | 12 | 1 => modifiers.add(Bonus::Speed, -10),
            _ => {}
        }
    }
    if !date.is_daytime() {
        return;
    }
    if modifiers.traits.has(Trait::SunBlind) {
        modifiers.add(Bonus::Sight, 2 - crate::world::SIGHT - modifiers.get(Bonus::Sight));
    } else if modifiers.traits.has(Trait::SunShy) {
        modifiers.add(Bonus::Sight, -1);
        modifiers.add(Bonus::Hit, -2);
        modifiers.add(Bonus::MissileHit, -2);
    } else {
        modifiers.add(Bonus::Sight, DAYLIGHT);
    }
}

/// One whose sight fails by day is told why, on coming under the sky.
fn blink(_: InMut<Enter>, world: &mut Context) {
    let locale = world.resource::<Locale>();
    let is_outdoors = locale.terrain.is_some() || locale.wilderness;
    if is_outdoors && world.has(Id::PLAYER, Trait::SunBlind) && Date::now(world).is_daytime() {
        world.say(
            "sun_blind",
            "The sun dazzles you. You will see further by night, or below ground.",
        );
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Circumstances>().before(add_luck).handler(Phase::Before, DERIVED + 1, add_sky);
    rules.handler(Phase::After, -10, note);
    rules.handler(Phase::After, 10, refresh::<TurnPassed>).after(refresh::<Enter>).after(blink);
}
