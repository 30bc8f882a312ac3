//! The Chaos gate, and the three endings. The manual hints at them; their terms are ours.

use grond_core::dungeon::ask;

use super::Quests;
use crate::creature::monsters;
use crate::ground::Handle;
use crate::prelude::*;

/// The side for which the game was won, once it has been.
#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fate(pub(crate) Option<Side>);

/// The player does with the gate what this side would.
struct Decide(Side);

intents!(Decide);
saved!(Fate = "fate");

/// The game was won.
#[derive(Clone, Debug, Serialize)]
struct GateDecided {
    side: Side,
    /// Whether the player is that side's champion.
    champion: bool,
}

impl Event for GateDecided {
    const KIND: &'static str = "gate";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let ending = match self.side {
            Side::Lawful => {
                "You haul the edges of the world together, and they hold. The gate is shut, and Law has Ancardia."
            }
            Side::Chaotic => {
                "You step through, and find the throne empty. The gate stands wide, and the Chaos that pours out is yours."
            }
            Side::Neutral => {
                "Thread by thread you unweave the gate. Neither Law nor Chaos will find Ancardia again: it is its own."
            }
        };
        let glory =
            if self.champion { " Your god raises their champion among the immortals." } else { "" };
        Some(format!("{ending}{glory} You have won!"))
    }
}

fn knows_third_way(world: &Context) -> bool {
    world.resource::<Quests>().done().any(|quest| world.content()[quest].reveals_third_way)
}

/// It does not yield while an enemy with a name of its own is on the level.
fn take_hold(InMut(&mut Handle(_, fixture)): InMut<Handle>, world: &mut Context) {
    if fixture != Fixture::Gate {
        return;
    }
    world.cancel();
    let is_keeper = |id: &Id| {
        world.attitude(*id) == Some(Attitude::Hostile)
            && world.species(*id).is_some_and(|it| it.unique)
    };
    match monsters(world).iter().any(is_keeper) {
        true => world.say("gate_held", "Another will holds the gate. Its keeper must die first."),
        false => ask(world, topics::GATE, ()),
    }
}

fn check(words: &mut Words) -> Result<Decide, Halt> {
    let mut ways = vec![(Side::Lawful, "shut"), (Side::Chaotic, "rule")];
    ways.extend(knows_third_way(words.world).then_some((Side::Neutral, "unweave")));
    let label = |side: &Side, _: &str| match side {
        Side::Lawful => "Shut it, for Law".to_owned(),
        Side::Chaotic => "Rule it, for Chaos (only the chaotic survive that)".to_owned(),
        Side::Neutral => "Unweave it, as you were taught (only the neutral can)".to_owned(),
    };
    Ok(Decide(words.pick("The gate is in your hands. What will you do?", "", ways, label)?))
}

fn decide(InMut(&mut Decide(side)): InMut<Decide>, world: &mut Context) {
    match (side, world.resource::<Alignment>().side()) {
        (Side::Chaotic, Side::Lawful | Side::Neutral) => {
            world.say(
                "gate_devours",
                "You step through. There is too much order in you to hold together.",
            );
            world.raise(Die::because(Id::PLAYER, "the Chaos gate"));
        }
        (Side::Neutral, Side::Lawful | Side::Chaotic) => {
            world.say("gate_slips", "The threads slip from hands that have taken a side. Gifts on a grey altar would make you neutral.");
        }
        _ => {
            *world.resource_mut() = Fate(Some(side));
            world.log(GateDecided {
                side,
                champion: crate::world::gods::champion(world) == Some(side),
            });
            world.raise(Finish::new(Outcome::Won));
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Fate>().before(take_hold).question(topics::GATE, check).resolve(decide);
}
