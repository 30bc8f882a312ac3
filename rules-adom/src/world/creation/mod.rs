//! Making the character.

use grond_core::prelude::*;

use crate::boons::Refresh;
use crate::character::{Born, Character, Sex, Stomach};
use crate::content::{Attribute, ClassId, Content, RaceId, RowId, Side, SignId};
use crate::stage::Stage;
use crate::words::Word;
use crate::world::places::SetOut;

/// The settings about the character.
#[derive(Resource)]
struct Wishes {
    race: Option<RaceId>,
    class: Option<ClassId>,
}

fn row_setting<I: RowId>(rules: &mut Rules, key: &'static str) -> Result<Option<I>, BuildError> {
    let content = rules.world().resource::<Content>().clone();
    let rows: Vec<_> = content.all::<I>().map(|(id, row)| (I::name(row), id)).collect();
    rules.choice_setting(key, &rows)
}

fn begin(_: InMut<Begin>, world: &mut World) {
    let wishes = world.resource::<Wishes>();
    let character = Character {
        race: wishes.race.unwrap_or(RaceId::nth(0)),
        class: wishes.class.unwrap_or(ClassId::nth(0)),
        sign: SignId::nth(0),
        sex: Sex::Female,
        birthday: 1,
        first_side: Side::Neutral,
        trade: None,
        potentials: [18; 9],
        gained: Default::default(),
    };
    let stats = Stats::default().with(Stat::SPEED, 100).with(Stat::LEVEL, 1);
    let stats = Attribute::all().fold(stats, |stats, it| stats.with(it.stat(), 12));
    let pools =
        Pools::default().with(Pool::HEALTH, 22, Fatal::AtZero).with(Pool::POWER, 10, Fatal::Never);
    let look = Look::new("player", Glyph::new('@', Colour::White));
    let body = (Actor::new(Attitude::Friendly), Name::proper("Hero"), look, stats, pools);
    world.resource_mut::<Stomach>().0 = 2_000;
    world.raise(Spawn::player((body, character)));
    world.raise(Refresh::default());
    world.raise(SetOut);
    world.raise(Born);
}

pub(crate) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    let wishes = Wishes { race: row_setting(rules, "race")?, class: row_setting(rules, "class")? };
    rules.unsaved(wishes).resolve(begin);
    Ok(())
}
