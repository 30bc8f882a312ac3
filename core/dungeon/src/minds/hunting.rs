//! A ready-made mind for monsters: wait, chase, strike, and run when badly hurt.

use grond_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::OwnMinds;
use super::kinds::{MonsterKind, MonsterKinds, OfKind};
use super::mind::{Mind, Quarry, enemies_near, nearest_foe};
use super::steps::Walker;
use crate::trails::Trails;

/// How far a hunter sees, unless it has a [`Stat::SIGHT`].
const SIGHT: i32 = 8;

#[derive(Resource)]
struct HasHunting;

pub(crate) fn add_hunting(rules: &mut Rules) {
    if rules.world().contains_resource::<HasHunting>() {
        return;
    }
    rules.unsaved(HasHunting).component::<Hunter>().unsaved(Trails::default()).resolve(hunt);
}

/// A monster that [hunts](crate::DungeonRules::hunting) the player. It sees 8 tiles, or its [`Stat::SIGHT`].
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hunter {
    flees_below: i32,
    /// The turns left before it loses interest.
    alert: u8,
}

impl Hunter {
    /// One that fights to the death.
    pub const fn new() -> Self {
        Self::fleeing_below(0)
    }

    /// One that runs while it has less than `percent` of its health, and fights only if cornered.
    pub const fn fleeing_below(percent: i32) -> Self {
        Self { flees_below: percent, alert: 0 }
    }

    /// Whether it is after the player.
    pub const fn is_alert(&self) -> bool {
        self.alert > 0
    }

    /// Sets it after the player, as seeing them does.
    pub const fn rouse(&mut self) {
        self.alert = Monster::PERSISTENCE;
    }
}

impl Saved for Hunter {
    const NAME: &'static str = "core.hunter";
}

/// A hunter in its turn. One that is of no kind only hunts the player.
struct Monster<'a> {
    walker: Walker,
    hunter: Hunter,
    sight: i32,
    kind: Option<(&'a MonsterKind, &'a MonsterKinds)>,
}

fn hunt(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
    let kinds = world.get_resource::<MonsterKinds>().cloned();
    let kind = kinds.as_ref().and_then(|kinds| Some((kinds.of(world, actor)?, kinds)));
    let own_mind = kind.and_then(|it| world.resource::<OwnMinds>().0.get(&it.0.mind?).cloned());
    if own_mind.is_some_and(|mind| mind(world, actor)) {
        return;
    }
    let (Some(hunter), Some(pos), Some(attitude)) =
        (world.read::<Hunter>(actor).cloned(), world.pos(actor), world.attitude(actor))
    else {
        return;
    };
    let mut walker = Walker::new(actor, pos);
    if let Some((kind, _)) = kind {
        walker.swims = kind.swims || world.tile(pos) == Tile::Water;
        walker.opens_doors = kind.opens_doors;
    }
    let sight = world.read::<Stats>(actor).map_or(SIGHT, |it| it.get_or(Stat::SIGHT, SIGHT)).max(1);
    let (alert, mut monster) = (hunter.alert, Monster { walker, hunter, sight, kind });
    monster.think(world, attitude);
    if monster.hunter.alert != alert {
        world.edit(actor, |hunter| *hunter = monster.hunter);
    }
}

impl Monster<'_> {
    /// A step by the search of the whole level, which all who have the same goal share.
    fn follow(
        &self,
        world: &mut Context,
        goal: Pos,
        find: fn(&mut Trails, Space, Pos, Pos) -> Option<Pos>,
    ) -> bool {
        let mut trails = std::mem::take(&mut *world.resource_mut::<Trails>());
        let step = find(&mut trails, world.space(), self.walker.pos, goal);
        *world.resource_mut() = trails;
        match step {
            Some(to) if self.kind.is_some() => self.walker.step_to(world, to),
            _ => self.walker.go(world, step),
        }
    }
}

impl Mind for Monster<'_> {
    fn walker(&self) -> Walker {
        self.walker
    }

    fn alert(&mut self) -> &mut u8 {
        &mut self.hunter.alert
    }

    fn sight(&self) -> i32 {
        self.sight
    }

    fn raise_alarm(&mut self, world: &mut Context) {
        let radius = self.kind.map_or(0, |(kind, _)| kind.calls_pack);
        for other in enemies_near(world, self.walker.id, radius.into()) {
            world.edit(other, Hunter::rouse);
        }
    }

    fn choose_foe(&mut self, world: &mut Context, player: Option<Quarry>) -> Option<Quarry> {
        let (Some((_, kinds)), me) = (self.kind, self.walker.id) else { return player };
        nearest_foe(world, me, self.sight, |other| are_foes(world, kinds, me, other)).or(player)
    }

    fn is_afraid(&self, world: &Context) -> bool {
        world.gauge(self.walker.id, Pool::HEALTH).is_some_and(|health| {
            let least = i64::from(health.max) * i64::from(self.hunter.flees_below);
            i64::from(health.current) * 100 < least
        })
    }

    fn flee(&mut self, world: &mut Context, threat: Pos) -> bool {
        self.follow(world, threat, Trails::flee)
    }

    fn use_power(&mut self, world: &mut Context, foe: Quarry) -> bool {
        let mut powers = self.kind.iter().flat_map(|(kind, _)| &kind.powers);
        foe.is_seen && powers.any(|power| power.try_on(world, self.walker.id, foe.id))
    }

    fn keeps_off(&self) -> i32 {
        self.kind.map_or(0, |(kind, _)| kind.keeps_off.into())
    }

    fn close_in(&mut self, world: &mut Context, quarry: Quarry) {
        match self.kind {
            Some(_) => self.walker.approach(world, quarry.pos),
            None => self.follow(world, quarry.pos, Trails::chase),
        };
    }

    fn heels(&self) -> bool {
        self.kind.is_some()
    }
}

/// Whether two actors fight: an enemy and the player's side do, and so do hostile factions.
fn are_foes(world: &Context, kinds: &MonsterKinds, a: Id, b: Id) -> bool {
    let hates =
        |a: &MonsterKind, b: &MonsterKind| b.faction.is_some_and(|it| a.hates.contains(&it));
    let is_ally = |id| id == Id::PLAYER || world.attitude(id) == Some(Attitude::Friendly);
    match (is_ally(a), is_ally(b)) {
        (true, true) => false,
        (true, false) => world.attitude(b) == Some(Attitude::Hostile),
        (false, true) => world.attitude(a) == Some(Attitude::Hostile),
        (false, false) => {
            let both = kinds.of(world, a).zip(kinds.of(world, b));
            both.is_some_and(|(a, b)| hates(a, b) || hates(b, a))
        }
    }
}

/// A peaceful monster that the player strikes at, or hurts, turns on them.
pub(super) fn provoke(world: &mut Context, by: Option<Id>, victim: Id) {
    if by == Some(Id::PLAYER)
        && world.attitude(victim) == Some(Attitude::Neutral)
        && world.read::<OfKind>(victim).is_some()
    {
        world.edit(victim, |actor: &mut Actor| actor.attitude = Attitude::Hostile);
    }
}
