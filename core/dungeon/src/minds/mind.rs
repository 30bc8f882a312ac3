//! The course of a monster's turn, with a place for each thing that a game may do its own way.

use grond_engine::prelude::*;

use super::steps::Walker;

/// A friend with nobody to fight keeps within so many steps of the player.
const HEEL: i32 = 2;
/// The percentage of its turns in which one that keeps its distance backs off.
const BACKS_OFF: i32 = 40;

/// Whom a monster is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quarry {
    /// Who.
    pub id: Id,
    /// Where they are.
    pub pos: Pos,
    /// Whether the monster has them in view.
    pub is_seen: bool,
}

/// A monster in its turn. The kit's [`Hunter`](super::Hunter)s and [kinds](super::MonsterKind) are
/// minds. For monsters that are all your own, implement it for a value that you make in the
/// resolver of [`MonsterTurn`], call [`think`](Self::think), and store what has changed.
///
/// ```
/// use grond_core::dungeon::{Mind, Walker};
/// use grond_core::prelude::*;
///
/// /// It hunts as any monster does, but keeps out of water, and strolls when it has no foe.
/// struct Cat(Walker, u8);
///
/// #[derive(Component)]
/// struct Alert(u8);
///
/// impl Mind for Cat {
///     fn walker(&self) -> Walker { self.0 }
///     fn alert(&mut self) -> &mut u8 { &mut self.1 }
///     fn idle(&mut self, world: &mut Context) { self.0.wander(world, Self::DICE); }
/// }
///
/// fn take_turn(InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>, world: &mut Context) {
///     let (Some(pos), Some(&Alert(alert))) = (world.pos(actor), world.read(actor)) else { return };
///     let mut cat = Cat(Walker::new(actor, pos), alert);
///     cat.0.swims = false;
///     cat.think(world, Attitude::Hostile);
///     world.edit(actor, |alert: &mut Alert| alert.0 = cat.1);
/// }
/// ```
#[allow(unused_variables, reason = "the defaults name what an implementation is given")]
pub trait Mind: Sized {
    /// For how many of its turns it keeps after a player whom it no longer sees.
    const PERSISTENCE: u8 = 10;
    /// The stream of its choices.
    const DICE: Key = super::DICE;

    /// Who it is, and the ground that it can cross.
    fn walker(&self) -> Walker;

    /// The turns for which it will still keep after the player. At 0 it is unaware of them.
    fn alert(&mut self) -> &mut u8;

    /// How far it sees.
    fn sight(&self) -> i32 {
        8
    }

    /// Whether it has the player, who is at `pos`, in view. It is asked once in each turn of an enemy.
    fn sees_player(&mut self, world: &mut Context, pos: Pos) -> bool {
        world.space().visible(self.walker().id, Id::PLAYER, self.sight())
    }

    /// It was unaware of the player, and has seen them. A pack calls the [`enemies_near`].
    fn raise_alarm(&mut self, world: &mut Context) {}

    /// Whom it fights, given the `player` if it is after them. By default that is the player, and
    /// for a friend the [nearest](nearest_foe) enemy.
    fn choose_foe(&mut self, world: &mut Context, player: Option<Quarry>) -> Option<Quarry> {
        let me = self.walker().id;
        let is_enemy = |other| world.attitude(other) == Some(Attitude::Hostile);
        match world.attitude(me) {
            Some(Attitude::Friendly) => nearest_foe(world, me, self.sight(), is_enemy),
            _ => player,
        }
    }

    /// Whether it would rather run than fight.
    fn is_afraid(&self, world: &Context) -> bool {
        false
    }

    /// Runs, and says whether it could. If not, it fights where it stands.
    fn flee(&mut self, world: &mut Context, threat: Pos) -> bool {
        self.walker().retreat(world, threat)
    }

    /// Shoots or casts, if it will, and says whether it has. See [`aim_at`](super::aim_at).
    fn use_power(&mut self, world: &mut Context, foe: Quarry) -> bool {
        false
    }

    /// It comes no nearer to a foe that it sees within so many steps, and often backs off.
    fn keeps_off(&self) -> i32 {
        0
    }

    /// Attacks a neighbour.
    fn strike(&mut self, world: &mut Context, foe: Id) {
        world.raise(Attack::new(self.walker().id, foe));
    }

    /// Takes a step after a foe or, as a friend, after the player.
    fn close_in(&mut self, world: &mut Context, quarry: Quarry) {
        self.walker().approach(world, quarry.pos);
    }

    /// Whether, as a friend, it follows the player.
    fn heels(&self) -> bool {
        true
    }

    /// Passes a turn in which it has nobody to fight or to follow.
    fn idle(&mut self, world: &mut Context) {}

    /// Takes the turn: looks out for the player, chooses a foe, and flees, shoots, strikes or closes in.
    fn think(&mut self, world: &mut Context, attitude: Attitude) {
        let player = world.pos(Id::PLAYER);
        let hunted = player.filter(|_| attitude == Attitude::Hostile);
        let hunted = hunted.and_then(|pos| watch(self, world, pos));
        if let Some(foe) = self.choose_foe(world, hunted) {
            return fight(self, world, foe);
        }
        let is_astray = |pos: &Pos| self.heels() && pos.distance(self.walker().pos) > HEEL;
        match player.filter(|pos| attitude == Attitude::Friendly && is_astray(pos)) {
            Some(pos) => {
                let is_seen = world.space().visible(self.walker().id, Id::PLAYER, self.sight());
                self.close_in(world, Quarry { id: Id::PLAYER, pos, is_seen });
            }
            None => self.idle(world),
        }
    }
}

/// Brings an enemy's knowledge of the player up to date, and gives them if it is after them.
fn watch<M: Mind>(mind: &mut M, world: &mut Context, pos: Pos) -> Option<Quarry> {
    let (before, is_seen) = (*mind.alert(), mind.sees_player(world, pos));
    *mind.alert() = if is_seen { M::PERSISTENCE } else { before.checked_sub(1)? };
    if before == 0 {
        mind.raise_alarm(world);
    }
    Some(Quarry { id: Id::PLAYER, pos, is_seen })
}

fn fight<M: Mind>(mind: &mut M, world: &mut Context, foe: Quarry) {
    let (distance, is_afraid) = (mind.walker().pos.distance(foe.pos), mind.is_afraid(world));
    if (is_afraid && mind.flee(world, foe.pos)) || mind.use_power(world, foe) {
        return;
    }
    let keeps_off = foe.is_seen && distance <= mind.keeps_off();
    if keeps_off && world.dice(M::DICE).percent(BACKS_OFF) && mind.walker().retreat(world, foe.pos)
    {
        return;
    }
    if distance <= 1 {
        mind.strike(world, foe.id);
    } else if !is_afraid && !keeps_off {
        mind.close_in(world, foe);
    }
}

/// The nearest living actor that `actor` sees within `range` and that `is_foe`; of several as near,
/// the one with the lowest id.
pub fn nearest_foe(
    world: &Context,
    actor: Id,
    range: i32,
    is_foe: impl Fn(Id) -> bool,
) -> Option<Quarry> {
    let (space, from) = (world.space(), world.pos(actor)?);
    let foes = space
        .within(actor, range)
        .filter(|&other| is_foe(other) && world.is_alive(other))
        .filter(|&other| space.visible(actor, other, range));
    let foes = foes.filter_map(|id| Some(Quarry { id, pos: space.pos(id)?, is_seen: true }));
    foes.min_by_key(|foe| foe.pos.distance(from))
}

/// The player's enemies within `radius` steps of an actor: those whom its alarm reaches.
pub fn enemies_near(world: &Context, actor: Id, radius: i32) -> Vec<Id> {
    let near = world.space().within(actor, radius);
    near.filter(|id| world.attitude(*id) == Some(Attitude::Hostile)).collect()
}
