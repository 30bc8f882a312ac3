//! The planted bugs. Each is a rule that goes wrong only in some circumstance.

use bevy_ecs::prelude::Local;
use grond_core::dungeon::{CONFUSED, Identified, LevelEntered, PutDown, Sprung, Travel, Use};
use grond_core::invariants::Step;
use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_core::rooms::Rooms;
use grond_core::stats::Died;
use grond_core::stats::{Healed, Statuses};
use grond_core::things::Things;
use serde::{Deserialize, Serialize};

use crate::games::Host::{self, Adom, Delve, Eamon, Imagery, Rog};

pub struct Bug {
    pub host: Host,
    pub name: &'static str,
    /// The fewest actions in which any run has shown it, in a game of any seed.
    pub shortest: Option<u64>,
    pub plant: fn(&mut Rules),
}

const fn bug(host: Host, name: &'static str, shortest: Option<u64>, plant: fn(&mut Rules)) -> Bug {
    Bug { host, name, shortest, plant }
}

pub const BUGS: &[Bug] = &[
    bug(Rog, "a kill by a prayer", Some(4), |rules| {
        breaks(rules, |it| did(it, "pray") && kills(it) > 0);
    }),
    bug(Rog, "a zap on level 10", Some(130), |rules| {
        breaks(rules, |it| did(it, "zap") && depth(it) == 10)
    }),
    bug(Rog, "climbing three levels back from 8", Some(133), |rules| {
        breaks(rules, |it| did(it, "up") && deepest(it) >= 8 && depth(it) == deepest(it) - 3);
    }),
    bug(Rog, "two kills at once, below level 4", Some(142), |rules| {
        breaks(rules, |it| depth(it) > 4 && kills(it) >= 2);
    }),
    bug(Rog, "a `Local` that matters from level 12", Some(222), |rules| {
        rules.resource::<Memo>().after(count_in_a_local::<12>);
    }),
    bug(Eamon, "taking armour off before an enemy", Some(5), |rules| {
        breaks(rules, |it| {
            let is_hostile = |id| {
                it.before().read::<Actor>(id).is_some_and(|it| it.attitude == Attitude::Hostile)
            };
            let is_met = Space::of(it.before()).within(Id::PLAYER, 1).any(is_hostile);
            is_met && did(it, "remove") && left(it, Place::WornBy(Id::PLAYER)).is_some()
        });
    }),
    bug(Eamon, "drinking in the cellar", Some(19), |rules| {
        breaks(rules, |it| did(it, "drink") && is_in(it, "cellar"));
    }),
    bug(Eamon, "a word from the bell, said in the yard", Some(4), |rules| {
        breaks(rules, |it| {
            it.action().as_str().eq_ignore_ascii_case("say asleep") && is_in(it, "yard")
        });
    }),
    bug(Eamon, "closing a container with a weapon in it", Some(5), |rules| {
        breaks(rules, |it| {
            let is_inside = |id| matches!(Place::of(it.after(), id), Some(Place::Inside(holder)) if it.action().operand() == name(it.after(), holder));
            did(it, "close")
                && all(it.after())
                    .any(|id| it.after().read::<Weapon>(id).is_some() && is_inside(id))
        });
    }),
    bug(Eamon, "dropping something on the gallery", Some(72), |rules| {
        breaks(rules, |it| {
            let dropped = left(it, Place::CarriedBy(Id::PLAYER)).filter(|_| did(it, "drop"));
            is_in(it, "gallery") && dropped.is_some()
        });
    }),
    bug(Imagery, "searching the ossuary", Some(15), |rules| {
        breaks(rules, |it| did(it, "search") && is_in(it, "ossuary"));
    }),
    bug(Imagery, "taking the jewels up the belfry", Some(12), |rules| {
        breaks(rules, |it| is_in(it, "belfry") && carries(it, "jewel"));
    }),
    bug(Imagery, "dropping the reliquary", Some(28), |rules| {
        breaks(rules, |it| did(it, "drop") && it.action().operand().contains("reliquary"));
    }),
    bug(Delve, "healing at full health", Some(2), |rules| {
        breaks(rules, |it| {
            did(it, "use")
                && it.action().operand().contains("healing")
                && it.events().of::<Healed>().all(|heal| heal.amount == 0)
        });
    }),
    bug(Delve, "arriving on level 10", Some(635), |rules| breaks(rules, |it| depth(it) == 10)),
    bug(Delve, "taking armour off on level 9", Some(573), |rules| {
        breaks(rules, |it| did(it, "remove") && depth(it) == 9);
    }),
    bug(Delve, "taking back what was dropped, after a return", Some(55), |rules| {
        rules.resource::<Memo>().after(|InMut(it): InMut<PutDown>, mut memo: ResMut<Memo>| {
            memo.dropped.push(it.item);
        });
        rules.after(|_: InMut<Travel>, mut memo: ResMut<Memo>| memo.left = memo.dropped.clone());
        breaks(rules, |it| {
            let is_taken =
                |id: &Id| Place::of(it.after(), *id) == Some(Place::CarriedBy(Id::PLAYER));
            let lay = |id: &Id| Place::of(it.before(), *id).and_then(Place::pos).is_some();
            let memo = it.after().resource::<Memo>();
            did(it, "take") && memo.left.iter().any(|id| lay(id) && is_taken(id))
        });
    }),
    bug(Delve, "a second potion during one of might", Some(50), |rules| {
        breaks(rules, |it| {
            let stats = it.before().read::<Stats>(Id::PLAYER);
            let is_mighty = stats.is_some_and(|it| {
                it.modifiers().iter().any(|it| it.stat == Stat::STRENGTH && it.amount == 10)
            });
            is_mighty && did(it, "use") && it.action().operand().contains("potion")
        });
    }),
    bug(Delve, "taking the stairs while confused", Some(391), |rules| {
        breaks(rules, |it| arrived(it) && statuses(it.before()).any(|it| it == CONFUSED));
    }),
    bug(Delve, "selling to a vendor", Some(101), |rules| {
        breaks(rules, |it| it.events().of::<Notice>().any(|it| it.what == "sell"))
    }),
    bug(Delve, "a panic on learning an item below level 6", Some(611), |rules| {
        rules.after(|_: InMut<Use>, world: &mut Context| {
            let has_learnt = world.resource::<Events>().of::<Identified>().next().is_some();
            assert!(!has_learnt || world.resource::<Level>().depth() <= 6);
        });
    }),
    bug(Delve, "a field that saves skip, read from level 8", Some(713), |rules| {
        rules.resource::<Memo>().after(count_unsaved::<8>);
    }),
    bug(Delve, "slaying the Pale King", None, |rules| {
        breaks(rules, |it| {
            it.events().of::<Died>().any(|death| name(it.before(), death.actor).contains("King"))
        });
    }),
    bug(Adom, "three statuses at once", Some(141), |rules| {
        breaks(rules, |it| statuses(it.after()).count() >= 3);
    }),
    bug(Adom, "praying on level 10", Some(1177), |rules| {
        breaks(rules, |it| did(it, "pray") && depth(it) >= 10)
    }),
    bug(Adom, "arriving on level 15", None, |rules| breaks(rules, |it| depth(it) == 15)),
    bug(Adom, "a trap on a level that was returned to", Some(479), |rules| {
        rules.after(|_: InMut<Sprung>, level: Res<Level>| {
            assert!(level.depth() < 3 || level.depth() == level.deepest())
        });
    }),
    bug(Adom, "a `Local` that matters from level 7", Some(473), |rules| {
        rules.resource::<Memo>().after(count_in_a_local::<7>);
    }),
];

/// What the bugs remember.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Memo {
    dropped: Vec<Id>,
    /// What had been dropped when the player last took the stairs.
    left: Vec<Id>,
    score: u32,
    #[serde(skip)]
    deaths: u32,
}

impl Saved for Memo {
    const NAME: &'static str = "planted.memo";
}

fn count_in_a_local<const DEPTH: i32>(
    _: InMut<Die>,
    (level, mut memo): (Res<Level>, ResMut<Memo>),
    mut deaths: Local<u32>,
) {
    if level.depth() >= DEPTH {
        *deaths += 1;
        memo.score += *deaths;
    }
}

fn count_unsaved<const DEPTH: i32>(_: InMut<Die>, level: Res<Level>, mut memo: ResMut<Memo>) {
    memo.deaths += 1;
    if level.depth() >= DEPTH {
        memo.score += memo.deaths;
    }
}

fn breaks(rules: &mut Rules, when: fn(Step) -> bool) {
    rules.step_invariant("the planted bug", move |step| match when(step) {
        true => Err("it has struck".into()),
        false => Ok(()),
    });
}

fn did(step: Step, verb: &str) -> bool {
    step.action().verb() == verb && !step.events().is_foiled()
}

fn depth(step: Step) -> i32 {
    step.after().resource::<Level>().depth()
}

fn deepest(step: Step) -> i32 {
    step.after().resource::<Level>().deepest()
}

fn arrived(step: Step) -> bool {
    step.events().of::<LevelEntered>().next().is_some()
}

fn kills(step: Step) -> usize {
    step.events().of::<Died>().filter(|death| death.actor != Id::PLAYER).count()
}

fn all(world: &World) -> impl Iterator<Item = Id> {
    world.resource::<Things>().in_order().into_iter().map(|(id, _)| id)
}

fn name(world: &World, id: Id) -> &str {
    world.read(id).map_or("", Name::as_str)
}

fn statuses(world: &World) -> impl Iterator<Item = grond_core::stats::Status> {
    world.read(Id::PLAYER).into_iter().flat_map(Statuses::iter).map(|it| it.status)
}

fn is_in(step: Step, room: &str) -> bool {
    let here = Rooms::of(step.after()).and_then(|rooms| rooms.graph().get(rooms.here()?));
    here.is_some_and(|it| it.name.to_lowercase().contains(room))
}

fn carries(step: Step, word: &str) -> bool {
    Space::of(step.after()).held_by(Id::PLAYER).any(|id| name(step.after(), id).contains(word))
}

/// A thing that was at `place` before the step, and is not now.
fn left(step: Step, place: Place) -> Option<Id> {
    Space::of(step.before()).items_at(place).find(|id| Place::of(step.after(), *id) != Some(place))
}
