//! Attributes that rise and fall with a new level. ADOM manual, "Experience and Advancement" and
//! "Athletics"; the odds are ours.

use grond_core::dungeon::{Advance, Earn};

use super::DICE;
use crate::character::Alter;
use crate::creature::Chat;
use crate::prelude::*;
use crate::skills;

/// The uses of an attribute in one level that count.
pub(super) const HARD_TRAINING: i32 = 60;
/// The percentage for so much training to pass a potential.
const BREAKTHROUGH: i32 = 5;

/// By attribute: how often it was used since the last level.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Exercise(pub(super) [i32; 9]);

saved!(Exercise = "exercise");

impl Exercise {
    fn add(&mut self, attribute: Attribute, uses: i32) {
        let sum = &mut self.0[attribute.index()];
        *sum = (*sum + uses).min(HARD_TRAINING);
    }
}

/// What Athletics adds to the percentage for an attribute of this score to rise.
pub(super) const fn athletic_help(attribute: Attribute, score: i32, athletics: i32) -> i32 {
    use Attribute::{Appearance, Dexterity, Strength, Toughness};
    match (attribute, score) {
        (Strength | Dexterity | Toughness, ..5) => athletics * 3 / 5,
        (Strength | Dexterity | Toughness, 5..10) => athletics * 2 / 5,
        (Strength | Dexterity | Toughness, _) => athletics / 5,
        (Appearance, _) => athletics / 20,
        _ => 0,
    }
}

/// The percentages for an attribute to rise and to fall, where the class's training adds `favour`
/// to it. Only one that is neither used nor favoured falls.
pub(super) fn odds(favour: i32, uses: i32, help: i32, level: i32) -> (i32, i32) {
    let rise = (8 + 4 * favour + uses / 3 + help - level / 5).clamp(1, 75);
    (rise, if uses == 0 && favour <= 0 { (2 - favour).min(10) } else { 0 })
}

fn develop(_: InMut<Advance>, world: &mut Context) {
    let Exercise(uses) = std::mem::take(&mut *world.resource_mut());
    let (level, athletics) = (world.level(Id::PLAYER), skills::score(world, Skill::Athletics));
    for (attribute, uses) in Attribute::all().zip(uses) {
        let Some(Character { potentials, class, .. }) = world.character() else { return };
        let potential = potentials[attribute.index()];
        let favour = world.content()[*class].attributes.get(&attribute).copied().unwrap_or(0);
        let score =
            world.read::<Stats>(Id::PLAYER).and_then(|it| it.base(attribute.stat())).unwrap_or(10);
        let (rise, fall) = odds(favour, uses, athletic_help(attribute, score, athletics), level);
        let rise = match uses {
            _ if score < potential => rise,
            HARD_TRAINING.. => BREAKTHROUGH,
            _ => 0,
        };
        match world.dice(DICE).die(100) {
            roll if roll <= rise => world.raise(Alter { attribute, amount: 1 }),
            roll if roll > 100 - fall && score > 3 => world.raise(Alter { attribute, amount: -1 }),
            _ => {}
        }
    }
}

fn fight(InMut(attack): InMut<Attack>, burden: Res<Burden>, mut exercise: ResMut<Exercise>) {
    let lands = matches!(attack.result, Some(Blow::Hit | Blow::Critical));
    match (attack.actor, attack.target, lands) {
        (Id::PLAYER, _, true) => exercise.add(Attribute::Strength, 1 + burden.index() as i32),
        (_, Id::PLAYER, true) => exercise.add(Attribute::Toughness, 1),
        (_, Id::PLAYER, false) => exercise.add(Attribute::Dexterity, 1),
        _ => {}
    }
}

fn use_power(InMut(spend): InMut<Spend>, mut exercise: ResMut<Exercise>) {
    if (spend.target, spend.pool) == (Id::PLAYER, Pool::POWER) {
        exercise.add(Attribute::Mana, 2);
        exercise.add(Attribute::Willpower, 1);
    }
}

/// A handler by which an intent exercises an attribute.
fn trains<I: Intent>(attribute: Attribute, uses: i32) -> impl FnMut(InMut<I>, ResMut<Exercise>) {
    move |_, mut exercise| exercise.add(attribute, uses)
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Exercise>().after(develop).after(fight).after(use_power);
    rules
        .before(trains::<Chat>(Attribute::Charisma, 3))
        .before(trains::<Earn>(Attribute::Learning, 10));
    rules.after(trains::<grond_core::dungeon::Enter>(Attribute::Perception, 3));
}
