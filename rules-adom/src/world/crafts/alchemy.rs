//! Alchemy: recipes, and brewing potions by them.

use std::collections::BTreeSet;

use grond_core::frame::Page;
use grond_core::notice::Told;
use grond_core::text::listed;

use super::{DICE, Handiwork, produce, toil, trained};
use crate::content::{ItemId, Tables};
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear};
use crate::harm::Hurt;
use crate::prelude::*;
use crate::skills;
use crate::world::items::is_known;

/// The points of skill that bring one more recipe.
const POINTS_PER_RECIPE: i32 = 12;
/// The score that a recipe gives one who knew no alchemy.
const FIRST_LESSON: i32 = 10;
const TURNS: i32 = 3;

/// The recipes that the player has read.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Notes(BTreeSet<ItemId>);

saved!(Notes = "recipes");

/// The player has read a recipe.
pub(crate) struct LearnRecipe;

struct Brew {
    potion: ItemId,
    /// A heap for each line of the recipe.
    ingredients: Vec<Id>,
}

intents!(LearnRecipe, Brew);

/// Every recipe, the simplest first, and whether the player knows it: by skill, or from reading.
fn recipes(world: &Context) -> Vec<(ItemId, bool)> {
    let mut all: Vec<_> =
        world.content().all::<ItemId>().filter(|it| !it.1.recipe.is_empty()).collect();
    all.sort_by_key(|(_, kind)| kind.level);
    let (score, notes) = (skills::score(world, Skill::Alchemy), world.resource::<Notes>());
    let thresholds = (0..).map(|place| place * POINTS_PER_RECIPE);
    let known = |((id, _), least)| (id, score > least || notes.0.contains(&id));
    all.into_iter().zip(thresholds).map(known).collect()
}

fn known(world: &Context) -> impl Iterator<Item = ItemId> + use<> {
    recipes(world).into_iter().filter_map(|(id, is_known)| is_known.then_some(id))
}

fn formula(tables: &Tables, potion: ItemId) -> String {
    let ingredients = tables[potion].recipe.iter().map(|kind| &tables[*kind].name);
    format!("{}: {}", tables[potion].name, listed(ingredients, "and"))
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let mut page = Page::new("Recipes");
    known(world).for_each(|potion| page.push(formula(world.content(), potion)));
    if page.lines.is_empty() { page.line("You know no recipe.") } else { page }
}

fn learn(_: InMut<LearnRecipe>, world: &mut Context) {
    if skills::score(world, Skill::Alchemy) == 0 {
        skills::improve(world, Skill::Alchemy, FIRST_LESSON);
    }
    let unknown: Vec<_> = recipes(world).into_iter().filter(|(_, is_known)| !is_known).collect();
    let Some(&(potion, _)) = world.dice(DICE).pick(&unknown) else {
        return world.say("recipe", "You know this recipe already.");
    };
    world.resource_mut::<Notes>().0.insert(potion);
    world.log(Told::new(format!("You learn a recipe for {}.", formula(world.content(), potion))));
}

/// Only an ingredient that the player can name will do, so a refusal gives nothing away.
fn check_brew(words: &mut Words) -> Result<Brew, Halt> {
    let (world, tables) = (words.world, words.world.content());
    trained(world, Skill::Alchemy)?;
    let options = known(world).map(|potion| (potion, tables[potion].name.as_str()));
    let potion = words.pick(
        "Brew what?",
        "You know no recipe. A scroll of alchemy teaches one.",
        options,
        |id, _| formula(tables, *id),
    )?;
    let mut ingredients = Vec::new();
    for &kind in &tables[potion].recipe {
        let taken = |heap| ingredients.iter().filter(|id| **id == heap).count() as i32;
        let heap = gear::pack(world)
            .find(|it| it.gear.kind == kind && is_known(world, *it) && it.gear.count > taken(it.id))
            .ok_or_else(|| format!("You have no {} that you know of.", tables[kind].name))?;
        ingredients.push(heap.id);
    }
    Ok(Brew { potion, ingredients })
}

fn brew(InMut(Brew { potion, ingredients }): InMut<Brew>, world: &mut Context) {
    let statuses = ingredients.iter().filter_map(|id| Some(world.read::<Gear>(*id)?.sanctity));
    let (worst, level) = (statuses.min().unwrap_or_default(), world.content()[*potion].level);
    ingredients.iter().for_each(|&heap| gear::use_up(world, heap, 1));
    let sanctity = match toil(world, Skill::Alchemy, 20 - 3 * level, TURNS) {
        Handiwork::Botched => {
            world.say("explosion", "The mixture explodes!");
            let amount = world.dice(DICE).between(2, 12) + level;
            return world.raise(Hurt::because(Id::PLAYER, amount, Element::Fire, "an explosion"));
        }
        Handiwork::Failed => return world.say("spoil", "The mixture curdles, and is lost."),
        Handiwork::Masterly if worst == Sanctity::Uncursed => Sanctity::Blessed,
        _ => worst,
    };
    produce(world, Gear { sanctity, ..Gear::plain(world.content(), *potion) });
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .resource::<Notes>()
        .means(Means::Skill(Skill::Alchemy), check_brew)
        .resolve(learn)
        .resolve(brew)
        .page("recipes", "The recipes of alchemy that you know.", page);
}
