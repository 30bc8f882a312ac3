//! The fourteen powers of the mind. ADOM manual, "Mindcraft", which gives their levels and
//! formulas; their costs and reach are ours.

use grond_core::dungeon::Course;

use crate::content::{Blows, Shape};
use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Power {
    TeleportControl,
    ConfusionBlast,
    ConfusionWave,
    MindBlast,
    MentalShield,
    MindWave,
    TelekineticBlast,
    EyesOfTheMind,
    GreaterMentalBlast,
    GreaterTelekineticBlast,
    Regeneration,
    TeleportSelf,
    TeleportOther,
    GreaterMentalWave,
}

/// Each power with its name, its level and its cost, in the order in which they awaken.
const POWERS: [(Power, &str, i32, i32); 14] = [
    (Power::TeleportControl, "teleport control", 1, 0),
    (Power::ConfusionBlast, "confusion blast", 1, 3),
    (Power::ConfusionWave, "confusion wave", 3, 6),
    (Power::MindBlast, "mind blast", 6, 6),
    (Power::MentalShield, "mental shield", 9, 1),
    (Power::MindWave, "mind wave", 12, 14),
    (Power::TelekineticBlast, "telekinetic blast", 15, 12),
    (Power::EyesOfTheMind, "eyes of the mind", 18, 10),
    (Power::GreaterMentalBlast, "greater mental blast", 25, 16),
    (Power::GreaterTelekineticBlast, "greater telekinetic blast", 30, 30),
    (Power::Regeneration, "regeneration", 35, 2),
    (Power::TeleportSelf, "teleport self", 40, 20),
    (Power::TeleportOther, "teleport other", 45, 25),
    (Power::GreaterMentalWave, "greater mental wave", 50, 40),
];

#[cfg(any(feature = "files", test))]
pub(crate) fn power_names() -> impl Iterator<Item = &'static str> {
    POWERS.iter().map(|(_, name, ..)| *name)
}

/// The manual's W and L.
#[derive(Clone, Copy)]
pub(super) struct Mind {
    pub(super) willpower: i32,
    pub(super) level: i32,
}

impl Mind {
    pub(super) fn of(world: &Context) -> Self {
        Self {
            willpower: world.attribute(Attribute::Willpower),
            level: world.level(Id::PLAYER).min(200),
        }
    }

    /// What Mental Shield adds to DV and to PV.
    pub(super) const fn shield(self) -> (i32, i32) {
        ((self.level + self.willpower) / 5, (self.level + self.willpower) / 8)
    }

    /// How far Eyes of the Mind sense.
    pub(super) const fn sense(self) -> i32 {
        5 + self.willpower / 4
    }
}

impl Power {
    pub(super) fn nth(number: usize) -> Option<Self> {
        POWERS.get(number).map(|(power, ..)| *power)
    }

    pub(super) const fn name(self) -> &'static str {
        POWERS[self as usize].1
    }

    pub(super) fn level(self) -> i32 {
        POWERS[self as usize].2
    }

    /// In power points; for a continuous power, each turn.
    pub(super) fn cost(self) -> i32 {
        POWERS[self as usize].3
    }

    pub(super) const fn is_continuous(self) -> bool {
        matches!(self, Self::MentalShield | Self::Regeneration)
    }

    /// Telekinesis is a physical force, which rock stops. No wall stands in the way of the rest.
    pub(super) const fn course(self, usual: Course) -> Course {
        match self {
            Self::TelekineticBlast | Self::GreaterTelekineticBlast => usual,
            _ => usual.piercing(),
        }
    }

    /// Each division rounds down.
    pub(super) const fn damage(self, Mind { willpower, level }: Mind) -> Option<Blows> {
        let (dice, sides) = match self {
            Self::MindBlast | Self::MindWave => ((willpower + level) / 6 + 1, 5),
            Self::GreaterMentalBlast | Self::GreaterMentalWave => ((willpower + level) / 8 + 1, 9),
            Self::TelekineticBlast => (willpower / 5 + level, 3),
            Self::GreaterTelekineticBlast => (willpower / 5 + level, 6),
            _ => return None,
        };
        Some(Blows::new(dice, sides, 0))
    }

    pub(super) const fn shape(self, mind: Mind) -> Shape {
        match self {
            Self::ConfusionBlast | Self::MindBlast | Self::GreaterMentalBlast => {
                Shape::Bolt(3 + mind.willpower / 5)
            }
            Self::TelekineticBlast | Self::TeleportOther => Shape::Shot(3 + mind.willpower / 5),
            Self::ConfusionWave | Self::MindWave | Self::GreaterMentalWave => {
                Shape::Ball(2 + mind.willpower / 15)
            }
            Self::GreaterTelekineticBlast => Shape::Burst(1),
            _ => Shape::Caster,
        }
    }

    /// Its row in the menu and on the page.
    pub(super) fn row(self, world: &Context) -> String {
        let mind = Mind::of(world);
        let does = match (self, self.damage(mind)) {
            (_, Some(damage)) => format!("{damage} damage"),
            (Self::TeleportControl, _) => "always at work".to_owned(),
            (Self::MentalShield, _) => format!("[+{}, +{}]", mind.shield().0, mind.shield().1),
            (Self::ConfusionBlast | Self::ConfusionWave, _) => "confuses".to_owned(),
            (Self::EyesOfTheMind, _) => format!("senses within {}", mind.sense()),
            (Self::Regeneration, _) => "heals".to_owned(),
            _ => "teleports".to_owned(),
        };
        let reach = match self.shape(mind) {
            Shape::Bolt(reach) | Shape::Shot(reach) => format!(", in a line of {reach}"),
            Shape::Ball(radius) => format!(", within {radius}"),
            _ if super::invoking::is_sustained(world, self) => ", each turn; at work".to_owned(),
            _ if self.is_continuous() => ", each turn".to_owned(),
            _ => String::new(),
        };
        format!("{:<25} {:>3} pp  {does}{reach}", self.name(), self.cost())
    }
}

impl std::fmt::Display for Power {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

/// The powers that the player has.
pub(super) fn awakened(world: &Context) -> impl Iterator<Item = Power> {
    let level = if world.has(Id::PLAYER, Trait::Mindcraft) { world.level(Id::PLAYER) } else { 0 };
    (0..).map_while(Power::nth).filter(move |power| power.level() <= level)
}
