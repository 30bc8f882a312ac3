//! Going on with a game in a new edition of its adventure.
//!
//! It is a merge of three worlds: the things as the old file has them, as play has left them,
//! and as the new file has them. Where the two files differ the new one wins, and elsewhere play
//! does. Saved components are compared whole, so the core need not know what they mean.

use grond_engine::errors::Fault;
use grond_engine::save::LoadError;
use grond_engine::saved::SaveError;
use grond_engine::state::merge_thing;
use grond_engine::{actions, rooms};

use super::{Designer, Renumbering, triggers};
use crate::prelude::*;
use crate::triggers::Script;

/// Why an adventure could not be read again. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReloadError {
    /// The game is no designer's, or does not take commands now.
    #[error("only a game with `designer=on` can be reloaded, while it waits for a command")]
    NotNow,
    /// The new edition has a mistake.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// The game's state could not be copied.
    #[error(transparent)]
    Save(#[from] SaveError),
    /// The copy could not be opened.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The rules broke down in the new edition.
    #[error(transparent)]
    Fault(#[from] Fault),
}

/// The merge is done, and the world is to go on from it.
struct Resume {
    /// The things whose components the file has changed.
    edited: Vec<Id>,
    /// Whether the player's room is gone.
    is_displaced: bool,
}

impl Intent for Resume {}

/// Goes on with a [`Game`] in a new edition of its adventure.
pub trait Reload: Sized {
    /// This game, as it goes on with other content. It is what a [designer's](crate::DesignerRules::designer)
    /// `reload` does once the files have been read: `attachments` are a new edition of all that
    /// the recipe has [attached](Recipe::attach). No step is taken, and no turn passes.
    ///
    /// What the new edition changes about a thing takes its new value, and all else stays as play
    /// left it. The player keeps their place and belongings, and the dead stay dead.
    ///
    /// ```no_run
    /// # use grond_core::{Catalog, Recipe, prelude::*};
    /// # let (catalog, draft, mended) = (Catalog::new(), "", "");
    /// let recipe = Recipe::new("eamon").set("designer", "on").attach("adventure", draft);
    /// let mut game = catalog.start(&recipe)?;
    /// game.act_text("goto cellar")?;
    /// game = game.reload(&catalog, [("adventure", mended)])?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn reload<'a>(
        &self,
        catalog: &Catalog,
        attachments: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, ReloadError>;
}

impl Reload for Game {
    fn reload<'a>(
        &self,
        catalog: &Catalog,
        attachments: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, ReloadError> {
        let is_ready = self.world().contains_resource::<Designer>()
            && self.outcome().is_none()
            && self.world().resource::<actions::Questions>().open().is_none();
        let here = Space::of(self.world()).place(Id::PLAYER).and_then(Place::room);
        let here = here.filter(|_| is_ready).ok_or(ReloadError::NotNow)?;

        // The `start` setting has served its purpose, and its room may be gone.
        let recipe = self.recipe().clone().without_attachments().unset("start");
        let attach = |recipe: Recipe, (name, text): (&str, &str)| recipe.attach(name, text);
        let mut new = catalog.assemble(&attachments.into_iter().fold(recipe, attach))?;
        let (mut old, mut played) =
            (catalog.assemble(self.recipe())?, catalog.load(&self.save()?)?);
        let renumbering = Renumbering::between(old.world(), new.world());

        let things = played.world().resource::<Things>().in_order().into_iter();
        let pairs: Vec<(Id, Id)> =
            things.filter_map(|(id, _)| Some((id, renumbering.thing(id)?))).collect();
        let written = || pairs.iter().filter(|(id, _)| renumbering.is_written(*id));
        furnish(old.world_mut(), written().map(|(id, _)| *id));
        furnish(new.world_mut(), written().map(|(_, id)| *id));
        let design = self.world().resource::<Designer>().design.clone();
        design.renumber(old.world_mut(), &renumbering);
        design.renumber(played.world_mut(), &renumbering);
        new.take_resources_of(&played);

        let start = new.world().resource::<Designer>().design.start();
        let merge = Merge {
            old: old.world(),
            played: played.world(),
            renumbering: &renumbering,
            here: renumbering.room(here).unwrap_or(start),
        };
        let edited = merge.things(new.world_mut(), &pairs);
        merge.resources(new.world_mut(), &pairs);
        new.apply(Resume { edited, is_displaced: renumbering.room(here).is_none() })?;
        Ok(new)
    }
}

/// Spawns things as the file has them. Each gets the same dice, so that no roll looks like an edit.
fn furnish(world: &mut World, things: impl Iterator<Item = Id>) {
    let design = world.resource::<Designer>().design.clone();
    let mut things: Vec<Id> = things.collect();
    things.sort_unstable();
    for thing in things {
        world.insert_resource(Streams::default());
        design.spawn(world, thing);
    }
}

struct Merge<'a> {
    /// The things as the old file has them.
    old: &'a World,
    played: &'a World,
    renumbering: &'a Renumbering,
    /// The player's room in the new edition.
    here: RoomId,
}

impl Merge<'_> {
    /// Gives each thing what play has done to it, and lists those that the file has changed.
    fn things(&self, new: &mut World, pairs: &[(Id, Id)]) -> Vec<Id> {
        let mut edited = Vec::new();
        for &(was, id) in pairs {
            let is_dead = self.played.read::<Actor>(was).is_some_and(|actor| !actor.is_alive());
            let place = self.place(new, (was, id), is_dead);
            let old = Some(self.old).filter(|_| !is_dead);
            if merge_thing((old, self.played, was), (new, id)) {
                edited.push(id);
            }
            put(new, id, place);
        }
        // Play may have put one thing in another that the file now puts in the first.
        for &(_, id) in pairs {
            if Space::of(new).holders(id).any(|holder| holder == id) {
                put(new, id, self.here.into());
            }
        }
        edited
    }

    /// Where play left a thing, unless the file has moved it or that place is gone.
    fn place(&self, new: &World, (was, id): (Id, Id), is_dead: bool) -> Place {
        let place = |world| Space::of(world).place(was).and_then(|it| self.renumbering.place(it));
        let written = Space::of(new).place(id);
        let is_held = Space::of(self.played).holders(was).any(|holder| holder == Id::PLAYER);
        let is_left = is_held || is_dead || place(self.old) == written;
        place(self.played).filter(|_| is_left).or(written).unwrap_or(self.here.into())
    }

    fn resources(&self, new: &mut World, pairs: &[(Id, Id)]) {
        let renumbering = self.renumbering;
        let issued = pairs.iter().filter_map(|(_, id)| id.index()).map(|index| index + 1).max();
        let mut ids = Ids::default();
        ids.reserve(issued.unwrap_or(0).max(renumbering.new_things()));
        new.insert_resource(ids);
        new.resource_mut::<Turns>().renumber(|id| renumbering.thing(id));
        let (room, thing) = (|id| renumbering.room(id), |id| renumbering.thing(id));
        rooms::carry_over(self.old.resource::<RoomGraph>(), new, room, thing);
        if let Some(script) = Script::of(self.old) {
            triggers::carry_over(script, new, renumbering);
        }
    }
}

fn put(world: &mut World, id: Id, place: Place) {
    Context::of_mut(world).attach(id, At::new(place));
}

fn resume(InMut(resume): InMut<Resume>, world: &mut Context) {
    let sentence = match resume.is_displaced {
        true => "The adventure has been read again. Your room is gone, so you are at the start.",
        false => "The adventure has been read again.",
    };
    world.say("reload", sentence);
    // Another game's plug-in must add its pools again to a monster whose pools were replaced.
    resume.edited.iter().for_each(|thing| world.raise(Introduce::new(*thing)));
    world.resource::<Designer>().design.clone().resume(world);
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(resume);
}
