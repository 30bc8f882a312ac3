//! Spells in another game's world, which has no books, and perhaps no power points.

use super::spellbook::Spellbook;
use crate::content::{Content, SpellId};
use crate::prelude::*;

/// A lent pool regains a point in this many turns.
const REFILL: u64 = 2;

/// Whether the player's power is from this plug-in, which then refills and shows it.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Lent(bool);
saved!(Lent = "lent");

fn provide(
    InMut(new): InMut<Introduce>,
    mut actors: Lookup<(&Stats, &mut Pools)>,
    (mut lent, mut book, content): (ResMut<Lent>, ResMut<Spellbook>, Res<Content>),
) {
    let (Id::PLAYER, Ok((stats, mut pools))) = (new.thing, actors.get_mut(new.thing)) else {
        return;
    };
    lent.0 |= pools.get(Pool::POWER).is_none();
    pools.provide(
        Pool::POWER,
        10 + stats.get_or(Stat::INTELLECT, 10).clamp(0, 1_000),
        Fatal::Never,
    );
    *book = Spellbook::default();
    content
        .all::<SpellId>()
        .filter(|(_, spell)| spell.abroad)
        .for_each(|(id, _)| book.add(id, 100));
}

fn refill(
    _: InMut<TurnPassed>,
    (turns, lent): (Res<Turns>, Res<Lent>),
    mut intents: ResMut<Intents>,
) {
    if lent.0 && turns.turn().is_multiple_of(REFILL) {
        intents.raise(Heal::new(Id::PLAYER, Pool::POWER, 1));
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let gauge = world.gauge(Id::PLAYER, Pool::POWER);
    if let Some(gauge) =
        gauge.filter(|_| world.resource::<Lent>().0 && scene.field("power").is_none())
    {
        scene.status.push(Field::pool("power", "Power", gauge));
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Lent>().after(provide).after(refill).draw(1, draw);
    rules.key('Z', Command::Act(Action::new("cast")));
}
