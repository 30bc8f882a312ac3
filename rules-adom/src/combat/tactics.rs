//! Trading defence for offence. The manual names the command and the skill; the numbers are ours.

use crate::prelude::*;
use crate::skills;

words! {
    /// How the player fights.
    #[derive(Resource, Default)]
    Tactic {
        Berserk = "berserk",
        VeryAggressive = "very aggressive",
        Aggressive = "aggressive",
        #[default]
        Normal = "normal",
        Defensive = "defensive",
        VeryDefensive = "very defensive",
        Coward = "coward",
    }
}

saved!(Tactic = "tactic");
intents!(Tactic);

/// What a tactic adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stance {
    pub(crate) hit: i32,
    pub(crate) damage: i32,
    pub(crate) dv: i32,
}

impl Tactic {
    /// With a Tactics score, and the signs' percentages for both ways and for gains alone.
    /// A score of 100 makes the gains half as large again, and halves the losses.
    pub(super) fn stance(self, score: i32, both: i32, gains: i32) -> Stance {
        let numbers = match self {
            Self::Berserk => [6, 4, -8],
            Self::VeryAggressive => [4, 2, -5],
            Self::Aggressive => [2, 1, -2],
            Self::Normal => return Stance::default(),
            Self::Defensive => [-2, -1, 2],
            Self::VeryDefensive => [-5, -2, 4],
            Self::Coward => [-8, -4, 6],
        };
        let [hit, damage, dv] = numbers
            .map(|it| scaled(it, if it > 0 { both + gains + score / 2 } else { both - score / 2 }));
        Stance { hit, damage, dv }
    }

    pub(crate) fn players(self, world: &Context) -> Stance {
        if self == Self::Normal {
            return Stance::default();
        }
        let score = skills::score(world, Skill::Tactics);
        self.stance(score, world.bonus(Bonus::Tactics), world.bonus(Bonus::TacticsGain))
    }
}

/// The player's tactic. It is normal under another game's combat.
pub(crate) fn tactic(world: &Context) -> Tactic {
    world.get_resource().copied().unwrap_or_default()
}

/// Whether the player's hits earn no marks. ADOM manual, "Weapon skills".
pub(crate) fn is_too_defensive(world: &Context) -> bool {
    tactic(world) >= Tactic::VeryDefensive
}

/// Only the player has tactics.
pub(super) fn stance(world: &Context, actor: Id) -> Stance {
    if actor == Id::PLAYER { tactic(world).players(world) } else { Stance::default() }
}

fn choose(words: &mut Words) -> Result<Tactic, Halt> {
    let world = words.world;
    let all = Tactic::all().map(|it| (it, it.word()));
    words.pick("How will you fight?", "", all, |it, name| {
        let Stance { hit, damage, dv } = it.players(world);
        let now = if *it == tactic(world) { ", as now" } else { "" };
        format!("{name} ({hit:+} to hit, {damage:+} damage, {dv:+} DV{now})")
    })
}

fn adopt(InMut(&mut tactic): InMut<Tactic>, world: &mut Context) {
    *world.resource_mut() = tactic;
    world.charge(0);
    let sentence = match tactic {
        Tactic::Berserk => "You will fight like a berserker.",
        Tactic::VeryAggressive => "You will fight very aggressively.",
        Tactic::Aggressive => "You will fight aggressively.",
        Tactic::Normal => "You will fight normally.",
        Tactic::Defensive => "You will fight defensively.",
        Tactic::VeryDefensive => "You will fight very defensively.",
        Tactic::Coward => "You will fight like a coward.",
    };
    world.say("tactics", sentence);
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Trade defence for offence, from berserk to coward. It takes no time.";
    rules.resource::<Tactic>().command("tactics", "SETTING", help, choose).resolve(adopt);
    if !crate::is_adom_world(rules) {
        rules.key('T', Command::Act(Action::new("tactics")));
    }
}
