//! The arithmetic of a blow.

/// One side of a blow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fighter {
    /// Its agility, which counts up to 30.
    pub agility: i32,
    /// The points that its armour absorbs, which count up to 8.
    pub armour: i32,
}

/// What the player brings to a blow, and monsters do not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Training {
    /// Ability with the weapon, which counts up to 122.
    pub ability: i32,
    /// The armour's penalty less armour expertise. Only a positive one counts.
    pub hindrance: i32,
}

/// `numerator / denominator`, with halves going to the even number.
fn rounded(numerator: i64, denominator: i64) -> i64 {
    let (whole, rest) = (numerator.div_euclid(denominator), numerator.rem_euclid(denominator));
    whole + i64::from(2 * rest > denominator || (2 * rest == denominator && whole % 2 != 0))
}

fn narrowed(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The percentage chance to hit, at least 5. `bonus` moves the base of 50.
///
/// Eamon Deluxe design manual, 5.1, whose example this is:
///
/// ```
/// use grond_eamon::combat::{Fighter, hit_chance};
///
/// let (nimble, armoured) = (Fighter { agility: 20, armour: 2 }, Fighter { agility: 15, armour: 6 });
/// assert_eq!(hit_chance(nimble, armoured, 0, 0, None), 68);
/// assert_eq!(hit_chance(armoured, nimble, 0, 0, None), 32);
/// ```
pub fn hit_chance(
    attacker: Fighter,
    defender: Fighter,
    weapon_odds: i32,
    bonus: i32,
    training: Option<Training>,
) -> i32 {
    let nimbleness =
        |fighter: Fighter| i64::from(fighter.agility.min(30)) - i64::from(fighter.armour.min(8));
    let base = 50 + i64::from(bonus) + 2 * (nimbleness(attacker) - nimbleness(defender));
    let mut chance = rounded(2 * base + i64::from(weapon_odds.min(50)), 2);
    if let Some(Training { ability, hindrance }) = training {
        chance =
            rounded(4 * (chance - i64::from(hindrance.max(0))) + i64::from(ability.min(122)), 4);
    }
    narrowed(chance.max(5))
}

/// What a critical hit does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Critical {
    /// It goes through armour.
    Pierces,
    /// Its dice have this many sides.
    Sides(i32),
    /// It leaves the victim with 2 points.
    Maims,
}

/// The critical hit for a d100 `roll`, with a weapon whose dice have `sides`.
pub fn critical(roll: i32, sides: i32) -> Critical {
    let times_halves =
        |halves: i64| Critical::Sides(narrowed(rounded(i64::from(sides) * halves, 2)));
    match roll {
        ..=49 => Critical::Pierces,
        50..=85 => times_halves(3),
        86..=95 => times_halves(5),
        96..=99 => times_halves(7),
        _ => Critical::Maims,
    }
}

/// What a fumble does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// Nothing.
    Recovers,
    /// The weapon falls.
    Drops,
    /// A magic weapon shrugs off what would have harmed another.
    Sparks,
    /// The weapon's dice lose a side.
    Chips,
    /// The weapon breaks, and half the time hits its user too.
    Breaks,
    /// The weapon hits its user.
    Backfires,
}

/// The fumble for a d100 `roll`.
pub const fn mishap(roll: i32, magic: bool) -> Mishap {
    match roll {
        ..=40 => Mishap::Recovers,
        41..=80 => Mishap::Drops,
        81..=95 if magic => Mishap::Sparks,
        81..=90 => Mishap::Chips,
        91..=95 => Mishap::Breaks,
        _ => Mishap::Backfires,
    }
}
