//! Starting the next game: a new visit to the hall, or another of its adventures.

use grond_session::files::Home;
use grond_session::session::{HostContext, HostError};

use super::adventures::{Collection, Content};
use super::filing::Filing;
use super::{HallHost, filing};
use crate::attachments;
use crate::designer::Designer;
use crate::hall::{Adventurer, Departed};
use crate::prelude::*;

impl<C: Adventurer> HallHost<C> {
    /// With no name, the visit begins at the front desk.
    pub(super) fn open_hall(
        &self,
        context: &mut HostContext,
        name: Option<&str>,
    ) -> Result<(), HostError> {
        let (home, collection) = (context.home(), Collection::read::<C>(context.home())?);
        // A save may hold the only copy of its adventure, which then stays on offer.
        let current = Content::of::<C>(context.game().recipe());
        let first = match &self.featured {
            // A designer's may have been read again since.
            _ if Designer::is_wanted(context.game().recipe()) => current,
            Some(featured) => featured.clone(),
            None if collection.place_of(&current)?.is_none() => current,
            None => Content::usual::<C>(),
        };
        let recipe = next_recipe(context.game(), "ask", name);
        context.start(&furnished::<C>(home, recipe, &first, &collection)?)?;
        context.autosave();
        self.follow(context, false)
    }

    pub(super) fn replace_stale_hall(
        &self,
        context: &mut HostContext,
        refused: &Filing<C>,
    ) -> Result<(), HostError> {
        context.say(refused.stale_visit());
        self.reopen_hall(context, refused)
    }

    pub(super) fn reopen_hall(
        &self,
        context: &mut HostContext,
        refused: &Filing<C>,
    ) -> Result<(), HostError> {
        self.open_hall(context, refused.is_of_known_character().then_some(refused.name()))
    }

    pub(super) fn depart(&self, context: &mut HostContext, to: &Departed) -> Result<(), HostError> {
        if let Some(mut filing) = Filing::<C>::known(context)
            && !filing.catch_up(context)?
        {
            return self.replace_stale_hall(context, &filing);
        }
        match set_out::<C>(context, to) {
            Ok(()) => self.follow(context, false),
            Err(error) => self.open_hall(context, Some(&to.name)).and(Err(error)),
        }
    }
}

/// Deletes the autosaves of the character's other visits to the hall, which would pile up. The
/// roster has all that they hold. One that is locked, or has the only copy of an adventure, stays.
pub(super) fn forget_other_visits<C: Adventurer>(context: &HostContext) -> Result<(), HostError> {
    let Some(filing) = Filing::<C>::known(context).filter(|it| !it.set_out) else { return Ok(()) };
    let (home, offered) = (context.home(), Content::of::<C>(context.game().recipe()));
    for (saved, save) in context.other_autosaves() {
        let (label, content) = (save.label(), Content::of::<C>(save.recipe()));
        let is_visit = label.name == filing.name()
            && label.turn == 0
            && label.place.is_none()
            && save.recipe().attachment(attachments::ROSTER).is_some()
            && Filing::<C>::read(save.note()).is_none_or(|it| !it.set_out && !it.is_owed(home));
        if is_visit
            && (content.is_same_as(&offered)
                || Collection::read::<C>(home)?.place_of(&content)?.is_some())
        {
            _ = saved.delete();
        }
    }
    Ok(())
}

fn set_out<C: Adventurer>(context: &mut HostContext, to: &Departed) -> Result<(), HostError> {
    let (game, home) = (context.game(), context.home());
    let titles = game.recipe().attachment(attachments::TITLES).unwrap_or_default();
    let collection = Collection::read::<C>(home)?;
    let content = collection.fetch(titles.lines().nth(to.adventure).unwrap_or_default())?;
    let recipe = next_recipe(game, "auto", Some(&to.name));
    Ok(context.start(&furnished::<C>(home, recipe, &content, &collection)?)?)
}

/// A recipe with `game`'s rules, dice that follow from its own, and nothing attached.
fn next_recipe(game: &Game, create: &str, name: Option<&str>) -> Recipe {
    let lasting = game.recipe().settings().filter(|(key, _)| !["name", "start"].contains(key));
    let settings = lasting.chain([("create", create)]).chain(name.map(|name| ("name", name)));
    let recipe = Recipe::new(game.recipe().game()).with_seed(next_seed(game));
    settings.fold(recipe, |recipe, (key, value)| recipe.set(key, value))
}

pub(super) fn next_seed(game: &Game) -> u64 {
    Stream::keyed(game.recipe().seed(), "next game", &[game.step()]).below(1_000_000_000).into()
}

/// `recipe`, with an adventure, the titles of the others, and the roster.
pub(super) fn furnished<C: Adventurer>(
    home: &Home,
    recipe: Recipe,
    content: &Content,
    collection: &Collection,
) -> Result<Recipe, HostError> {
    let titles = collection.titles_besides(content)?.join("\n");
    let recipe = content.attach_to(recipe).attach(attachments::TITLES, titles);
    let asks = recipe.setting("create").is_some_and(|how| how.trim().eq_ignore_ascii_case("ask"));
    // A test-bench character is not kept, nor a designer's, nor one who is rolled without a name.
    let is_trial = recipe.setting("bench").is_some() || Designer::is_wanted(&recipe);
    if is_trial || (!asks && recipe.setting("name").is_none()) {
        return Ok(recipe);
    }
    Ok(filing::with_roster(recipe, &filing::roster::<C>(home).read()?))
}
