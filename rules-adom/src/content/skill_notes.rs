//! What each skill is for, in the few words that fit a menu.

use super::Skill;

impl Skill {
    pub(crate) const fn about(self) -> &'static str {
        match self {
            Self::Alchemy => "mix potions by a recipe",
            Self::Alertness => "notice the hidden; dodge spells",
            Self::Appraising => "judge an unknown item",
            Self::Archery => "shoot better and further",
            Self::Athletics => "grow stronger; faster from 70",
            Self::Backstabbing => "strike the unsuspecting harder",
            Self::BridgeBuilding => "bridge water with a log",
            Self::Climbing => "get out of pits and over mountains",
            Self::Concentration => "regain power; learn spells",
            Self::Cooking => "make food keep, and feed better",
            Self::Courage => "fight well when surrounded",
            Self::DetectItemStatus => "sense curses and blessings",
            Self::DetectTraps => "find traps, and avoid them",
            Self::DisarmTraps => "remove a known trap",
            Self::Dodge => "raise your DV",
            Self::FindWeakness => "land more critical hits",
            Self::FirstAid => "stop bleeding; mend fresh wounds",
            Self::Fletchery => "make arrows and bolts",
            Self::FoodPreservation => "slow the rotting of food",
            Self::Gardening => "plant herbs",
            Self::Gemology => "tell gems from glass",
            Self::Haggling => "talk a shop's prices down",
            Self::Healing => "recover sooner; survive sickness",
            Self::Herbalism => "know herbs, and pick better ones",
            Self::Law => "notice your chaotic deeds",
            Self::Listening => "hear what is out of sight",
            Self::Literacy => "read; write scrolls that you know",
            Self::Metallurgy => "tell one metal from another",
            Self::Mining => "dig faster with a pick axe",
            Self::Music => "calm and tame animals",
            Self::Necromancy => "raise a corpse as a slave",
            Self::PickLocks => "open locks with thieves' picks",
            Self::PickPockets => "steal from a neighbour",
            Self::Smithing => "mend and improve metal at a forge",
            Self::Stealth => "go unnoticed",
            Self::Survival => "gather food in the wilderness",
            Self::Swimming => "cross water alive",
            Self::Tactics => "get more from your tactics",
            Self::TwoWeaponCombat => "hit better with two weapons",
            Self::Ventriloquism => "confuse a monster",
            Self::Woodcraft => "cross forests sooner; fell trees",
        }
    }
}
