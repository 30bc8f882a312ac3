//! Herb bushes: where they grow, picking them with Herbalism, and planting them with Gardening.

use grond_core::dungeon::{Furnish, bare_spot, is_in_the_open};

use super::{DICE, Handiwork, needed, toil, trained};
use crate::calendar::Date;
use crate::content::ItemId;
use crate::dialogue::{Means, MeansRules};
use crate::gear::{self, Gear, Stow};
use crate::ground::{self, Erected, Handle};
use crate::prelude::*;
use crate::skills;
use crate::world::items::remark;

/// The percentage of levels on which one to three bushes grow.
const FERTILE: i32 = 35;
/// The turns in which a bush grows its leaves.
const GROWTH: u64 = 800;
/// The percentage of pickings that kill a bush, where no gardener's care saves it.
const WITHERING: i32 = 30;
/// The percentage of a gardener's pickings that give a seed.
const SEEDING: i32 = 30;
/// The percentage of clumsy pickings that give a cursed herb.
const BRUISING: i32 = 30;
/// How many levels more dangerous the place seems, by the herbs that grow there.
const RARITY: i32 = 2;

#[derive(Component, Clone, Debug, Serialize, Deserialize)]
struct Bush {
    herb: ItemId,
    /// The date from which it can be picked.
    ripe_at: u64,
}

saved!(Bush = "bush");

enum Garden {
    Plant { seed: Id },
    Pick { bush: Id },
}

intents!(Garden);

fn furnish(_: InMut<Furnish>, world: &mut Context) {
    let dice = &mut ground::level_dice(world, "adom.herbs");
    for _ in 0..if dice.percent(FERTILE) { dice.die(3) } else { 0 } {
        if let Some(pos) = bare_spot(world, dice, |pos| is_in_the_open(world, pos)) {
            ground::erect(world, pos, Fixture::Herbs);
        }
    }
}

fn herb(world: &Context, dice: &mut Stream) -> Option<ItemId> {
    let danger = world.resource::<Locale>().danger + RARITY;
    gear::random_kind(world.content(), danger, Some(Category::Herb), dice)
}

/// A bush that was not planted is ripe.
fn take_root(InMut(erected): InMut<Erected>, world: &mut Context) {
    if erected.fixture == Fixture::Herbs
        && world.read::<Bush>(erected.id).is_none()
        && let Some(herb) = herb(world, &mut erected.dice)
    {
        world.attach(erected.id, Bush { herb, ripe_at: 0 });
    }
}

fn handle(InMut(&mut Handle(bush, fixture)): InMut<Handle>, world: &mut Context) {
    if fixture == Fixture::Herbs {
        world.raise(Garden::Pick { bush });
        world.cancel();
    }
}

fn check_plant(words: &mut Words) -> Result<Garden, Halt> {
    let (world, here) = (words.world, words.world.here());
    trained(world, Skill::Gardening)?;
    let seed = needed(world, Purpose::Seed, "You have no seed to plant.")?.id;
    if world.resource::<Locale>().wilderness {
        return Err("You would never find the place again. Plant in a town or a dungeon.".into());
    }
    if world.tile(here) != Tile::Floor {
        return Err("Nothing would grow here. Stand on bare floor.".into());
    }
    Ok(Garden::Plant { seed })
}

fn check_garden(words: &mut Words) -> Result<Garden, Halt> {
    match ground::fixture_at(words.world, words.world.here()) {
        Some((bush, Fixture::Herbs)) => Ok(Garden::Pick { bush }),
        _ => check_plant(words),
    }
}

fn plant(world: &mut Context, seed: Id) {
    // What is in the way may be a hidden trap, so this is no ground for a refusal.
    if ground::fixture_at(world, world.here()).is_some() {
        return world.say("barren", "The ground here will take no seed.");
    }
    gear::use_up(world, seed, 1);
    let has_taken = toil(world, Skill::Gardening, 20, 5) >= Handiwork::Sound;
    let dice = &mut world.fork(DICE);
    let Some(herb) = herb(world, dice).filter(|_| has_taken) else {
        return world.say("spoil", "The seed does not take.");
    };
    world.say("plant", "You plant a herb bush.");
    let bush = ground::erect(world, world.here(), Fixture::Herbs);
    world.attach(bush, Bush { herb, ripe_at: Date::now(world).0 + GROWTH });
}

fn gain(world: &mut Context, gear: Gear) {
    let item = gear::conjure(world, gear, Place::Nowhere);
    remark(world, item, "harvest", "You gather {heap}.");
    world.raise(Stow(item));
}

fn pick(world: &mut Context, bush: Id) {
    let now = Date::now(world).0;
    let Some(it) = world.write::<Bush>(bush).filter(|bush| bush.ripe_at <= now) else {
        return world.say("unripe", "There is nothing to pick yet. Come back when it has grown.");
    };
    it.ripe_at = now + GROWTH;
    let herb = it.herb;
    let work = toil(world, Skill::Herbalism, 10, 2);
    let is_tended = skills::check(world, Skill::Gardening, 10);
    let (count, sanctity) = match work {
        Handiwork::Masterly => (3, Sanctity::Blessed),
        Handiwork::Sound => (2, Sanctity::Uncursed),
        _ if world.dice(DICE).percent(BRUISING) => (1, Sanctity::Cursed),
        _ => (1, Sanctity::Uncursed),
    };
    let knows_sanctity = work >= Handiwork::Sound;
    if knows_sanctity {
        gear::learn_kind(world, herb);
    }
    let leaves = Gear { sanctity, knows_sanctity, ..Gear::plain(world.content(), herb) };
    gain(world, leaves.times(count + i32::from(is_tended)));
    if is_tended && world.dice(DICE).percent(SEEDING) {
        gain(world, Gear::plain(world.content(), world.content().serving(Purpose::Seed)));
    } else if !is_tended && world.dice(DICE).percent(WITHERING) {
        world.say("wither", "The bush withers.");
        world.raise(Remove::new(bush));
    }
}

fn garden(InMut(garden): InMut<Garden>, world: &mut Context) {
    match *garden {
        Garden::Plant { seed } => plant(world, seed),
        Garden::Pick { bush } => pick(world, bush),
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .component::<Bush>()
        .means(Means::Skill(Skill::Gardening), check_garden)
        .means(Means::Tool(Purpose::Seed), check_plant)
        .after(furnish)
        .after(take_root)
        .before(handle)
        .resolve(garden);
}
