//! A dialogue's operands that are places on the map, and the actors who stand there.

use grond_engine::game::Inquiry;
use grond_engine::prelude::*;
use grond_engine::text::{quoted, same_name};

use super::words::{Halt, Purpose, Words, id_in};
use super::{Dialogues, Operand, joined, named, resume};
use crate::sight::Sight;

/// How targets are offered. To change that, give one to [`Rules::unsaved`].
#[derive(Resource, Clone, Copy, Debug)]
pub struct Targeting {
    /// The actor on whom the cursor starts, if they are in sight and no friend.
    pub preferred: fn(&Context) -> Option<Id>,
    /// Whether the cursor otherwise starts on the nearest enemy, and not on the player.
    pub starts_on_nearest: fn(&Context) -> bool,
    /// Is told who was aimed at, as the command is carried out.
    pub remember: fn(&mut Context, Id),
}

impl Default for Targeting {
    fn default() -> Self {
        Self { preferred: |_| None, starts_on_nearest: |_| true, remember: |_, _| {} }
    }
}

impl Targeting {
    pub(super) fn of(world: &Context) -> Self {
        world.get_resource().copied().unwrap_or_default()
    }
}

/// The other living actors that the player sees, in the order of their ids. With no field of view,
/// those are all that are on the map. An actor that has an [`Item`] passes for one, and is left out.
pub fn seen_actors(world: &Context) -> impl Iterator<Item = Id> {
    let sight = world.get_resource::<Sight>();
    let all = sight.is_none().then(|| world.space().within(Id::PLAYER, i32::MAX));
    let seen = sight.into_iter().flat_map(Sight::things).chain(all.into_iter().flatten());
    seen.filter(move |id| {
        *id != Id::PLAYER && world.is_alive(*id) && world.read::<Item>(*id).is_none()
    })
}

/// The one of the [`seen_actors`] who stands on a tile.
pub fn seen_actor_at(world: &Context, pos: Pos) -> Option<Id> {
    world.actor_at(pos).filter(|id| seen_actors(world).any(|it| it == *id))
}

/// Asks a [`View`] which tiles an action would reach, as far as the player can tell. A frontend
/// asks it of the action that its cursor would play, and marks those tiles. There are none for an
/// action that is not aimed.
///
/// ```
/// use grond_core::dungeon::Preview;
/// use grond_core::prelude::*;
///
/// /// While a question asks for a target, the action is the answer alone.
/// fn under_cursor(view: View, cursor: Pos) -> Vec<Pos> {
///     view.inquire(Preview(Action::new(&format!("{},{}", cursor.x, cursor.y))))
/// }
/// ```
#[derive(Clone, Debug)]
pub struct Preview(pub Action);

impl Inquiry for Preview {
    type Answer = Vec<Pos>;
}

pub(super) fn preview(world: &Context, Preview(action): Preview) -> Vec<Pos> {
    let Some(action) = action.spelled_out(world) else { return Vec::new() };
    let begun = match world.resource::<Questions>().open() {
        Some(open) if open.verb() == world.resource::<Dialogues>().answered_by => {
            resume(world, open)
        }
        Some(_) => None,
        None => named(world, action.verb()).map(|dialogue| (dialogue, "")),
    };
    let Some((dialogue, so_far)) = begun else { return Vec::new() };
    let operands = joined(so_far, action.operand());
    let mut words = Words::new(world, dialogue.name, &operands, Purpose::Preview);
    _ = (dialogue.check)(&mut words);
    words.previewed
}

/// The actors in sight, in the order in which a cursor visits them.
fn offer(world: &Context, here: Pos, question: &str, range: Option<i32>) -> Prompt {
    let targeting = Targeting::of(world);
    let preferred =
        (targeting.preferred)(world).filter(|id| world.attitude(*id) != Some(Attitude::Friendly));
    let distance = |id| world.pos(id).map_or(0, |pos| pos.distance(here));
    let mut seen: Vec<_> = seen_actors(world).collect();
    seen.sort_by_key(|&id| {
        (Some(id) != preferred, world.attitude(id) != Some(Attitude::Hostile), distance(id))
    });
    let mut prompt = Prompt::target(match range {
        Some(range) => format!("Range {range}. {question}"),
        None => question.to_owned(),
    });
    if !(targeting.starts_on_nearest)(world)
        && seen.first().is_some_and(|id| Some(*id) != preferred)
    {
        prompt = prompt.choice(None, &here.word(), "here");
    }
    seen.into_iter().fold(prompt, |prompt, id| {
        let is_far = range.is_some_and(|range| distance(id) > range);
        let note = if is_far { " (out of range)" } else { "" };
        prompt.choice(None, &id.word(), format!("{}{note}", world.name(id)))
    })
}

impl Words<'_> {
    pub(crate) fn here(&self) -> Result<Pos, Halt> {
        Ok(self.world.pos(Id::PLAYER).ok_or("You are not in the dungeon.")?)
    }

    /// A neighbouring tile that `fits`. The player is asked only if several do.
    pub fn neighbour(
        &mut self,
        question: &str,
        otherwise: &'static str,
        fits: impl Fn(Pos) -> bool,
    ) -> Result<Pos, Halt> {
        let here = self.here()?;
        let mut fitting =
            Direction::COMPASS.iter().map(|way| here.step(*way)).filter(|pos| fits(*pos));
        let first = fitting.next().ok_or(otherwise)?;
        let is_only = fitting.next().is_none();
        if is_only && self.peek().is_none_or(|word| word.parse::<Direction>().is_err()) {
            return Ok(first);
        }
        let pos = here.step(self.direction(question)?);
        if fits(pos) { Ok(pos) } else { Err(otherwise.into()) }
    }

    /// A neighbouring actor that the player sees.
    pub fn neighbouring_actor(&mut self, question: &str) -> Result<Id, Halt> {
        let world = self.world;
        let seen = |pos| seen_actor_at(world, pos);
        let pos =
            self.neighbour(question, "Nobody is beside you there.", |pos| seen(pos).is_some())?;
        Ok(seen(pos).ok_or("Nobody is there.")?)
    }

    /// A [`tile`](Self::tile) to aim at. An actor who is seen there is [remembered](Targeting::remember).
    pub fn target(&mut self, question: &str) -> Result<Pos, Halt> {
        let pos = self.tile(question)?;
        self.aimed_at = seen_actor_at(self.world, pos);
        Ok(pos)
    }

    /// Reads or asks for a target within `range` tiles. The question says how far that is.
    pub fn target_within(&mut self, question: &str, range: i32) -> Result<Pos, Halt> {
        let (world, here) = (self.world, self.here()?);
        self.peek().ok_or_else(|| self.ask(|| offer(world, here, question, Some(range))))?;
        self.target(question)
    }

    /// A tile of the map: that of an actor in sight, by its name or as `#12`; one given as
    /// `3,4`; or the farthest in a direction.
    pub fn tile(&mut self, question: &str) -> Result<Pos, Halt> {
        let (world, here) = (self.world, self.here()?);
        let word = self.take().ok_or_else(|| self.ask(|| offer(world, here, question, None)))?;
        let tiles = &world.resource::<Level>().tiles;
        let is_meant = |id: &Id| {
            id_in(word) == Some(*id)
                || world.read::<Name>(*id).is_some_and(|name| same_name(name.as_str(), word))
        };
        let meant = seen_actors(world).filter(is_meant).filter_map(|id| world.pos(id));
        let tile = || word.parse().ok().filter(|pos| tiles.contains(*pos));
        let farthest = || {
            let way = word.parse().ok().filter(|way| Direction::COMPASS.contains(way))?;
            let line = std::iter::successors(Some(here), |pos| Some(pos.step(way)));
            line.take_while(|pos| tiles.contains(*pos)).last()
        };
        let pos = meant.min_by_key(|pos| pos.distance(here)).or_else(tile).or_else(farthest);
        pos.ok_or_else(|| {
            let word = quoted(word);
            format!("{word} is no target; give a creature in sight, a direction, or X,Y.").into()
        })
    }

    /// Whether [`target`](Self::target) would accept a word.
    pub fn is_target(&self, word: &str) -> bool {
        Words::new(self.world, "", word, Purpose::Check).tile("").is_ok()
    }

    /// Says which tiles the operands so far would reach, for a [`Preview`]. `tiles` is called only
    /// for one, and must go by what the player knows.
    pub fn preview(&mut self, tiles: impl FnOnce() -> Vec<Pos>) {
        if self.purpose == Purpose::Preview {
            self.previewed = tiles();
        }
    }

    /// Has the player confirm an attack on these tiles, if they see someone there who is no enemy.
    /// The question's [topic](Prompt::topic) is `attack`.
    pub fn confirm_attack(&mut self, tiles: impl IntoIterator<Item = Pos>) -> Result<(), Halt> {
        let world = self.world;
        let seen = tiles.into_iter().filter_map(|pos| seen_actor_at(world, pos));
        let mut peaceful = seen.filter(|id| world.attitude(*id) != Some(Attitude::Hostile));
        let Some(name) = peaceful.find_map(|id| world.read::<Name>(id)) else { return Ok(()) };
        let question = || format!("Really attack {}?", name.definite());
        if self.topic("attack").peek().is_none() {
            // Enter gives the first answer, and must start no fight.
            return Err(self.ask(|| Prompt::no_or_yes(question())));
        }
        self.confirm(question)
    }
}
