//! What every game has before its plug-ins are built. The modules below `game` only define their
//! state and their handlers, and this registers them.

use super::Rules;
use crate::actions::{Questions, SharedVocabulary, Verb, clarify};
use crate::combat::{Attack, Attacked, Damaged, Died, damage};
use crate::ending::{self, Ending};
use crate::items::{Latch, Weapon, Weight};
use crate::space::{Level, movement, spawn};
use crate::stats::{Pools, Stats, Statuses, effects};
use crate::things::{Actor, At, Ids, Item, Look, Name, Things};
use crate::turns::Turns;

pub(super) fn engine(rules: &mut Rules) {
    rules.unsaved(Things::default()).resource::<Ids>();
    rules.component::<Name>().component::<Look>().component::<Actor>().component::<Item>();

    rules.resource::<Questions>().unsaved(SharedVocabulary::default());
    rules.verb(Verb::answer(clarify::MEAN.as_str(), clarify::ask, clarify::check));
    rules.resolve(clarify::meant).resolve(clarify::perform);

    rules.resource::<Ending>().resolve(ending::finish);
    rules.component::<Weight>().component::<Latch>().component::<Weapon>();

    rules.resource::<Level>().component::<At>();
    rules.resolve(movement::introduce).resolve(movement::move_thing).resolve(movement::remove);
    rules.resolve(spawn::spawn);

    rules.component::<Stats>().component::<Pools>().component::<Statuses>();
    rules.resolve(effects::afflict).resolve(effects::cure).resolve(effects::modify);
    rules.after(effects::wear_off);

    rules.raises::<Attack>().event::<Attacked>().event::<Damaged>().event::<Died>();
    rules.resolve(damage::damage).resolve(damage::heal).resolve(damage::spend);
    rules.resolve(damage::grow).resolve(damage::die);

    rules.resource::<Turns>().resolve(super::scheduler::await_player);
}
