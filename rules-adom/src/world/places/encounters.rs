//! Meeting monsters in the wilderness. The odds are ours.

use grond_core::dungeon::{ask, bare_spot};

use super::Whither;
use super::travel::Go;
use crate::calendar::Date;
use crate::content::{Species, Terrain};
use crate::prelude::*;
use crate::skills;
use crate::world::monsters::muster;

pub(super) const DICE: Key = Key::new("adom.encounters");

/// The player has spent hours on this terrain, and may be found.
pub(super) struct Roam(pub(super) Terrain);

struct Meet {
    species: SpeciesId,
    evades: bool,
}

/// The monsters come onto the open country.
struct Ambush(SpeciesId);

intents!(Roam, Meet, Ambush);

/// The percentage chance of a meeting on one square.
pub(super) const fn meeting_chance(terrain: Terrain, is_daytime: bool) -> i32 {
    let by_day = match terrain {
        Terrain::Water => 0,
        Terrain::Road => 3,
        Terrain::Plains => 5,
        Terrain::Forest | Terrain::Hills => 8,
        Terrain::Swamp | Terrain::Mountains => 11,
    };
    if is_daytime { by_day } else { by_day * 3 / 2 }
}

/// The percentage chance to slip away.
pub(super) fn evasion_chance(perception: i32, stealth: i32, survival: i32, bonus: i32) -> i32 {
    (25 + perception + (stealth + survival) / 4 + bonus).clamp(5, 95)
}

fn roam(InMut(&mut Roam(terrain)): InMut<Roam>, world: &mut Context) {
    let chance = meeting_chance(terrain, Date::now(world).is_daytime());
    if !world.is_alive(Id::PLAYER) || !world.dice(DICE).percent(chance) {
        return;
    }
    let (content, danger) = (world.content().clone(), super::wilderness::danger(world));
    let met = content.draw::<SpeciesId>(world.dice(DICE), |species: &Species| {
        let is_about = species.roams.has(terrain) && i32::from(species.level) <= danger + 1;
        if is_about { species.frequency } else { 0 }
    });
    if let Some(species) = met {
        ask(world, topics::ENCOUNTER, &content[species].name);
    }
}

fn check(words: &mut Words) -> Result<Meet, Halt> {
    let tables = words.world.content();
    let species: SpeciesId = words.take().and_then(|name| tables.named(name)).ok_or(Halt::Stop)?;
    words.insist();
    let name = &tables[species].name;
    let evades = words.agrees(|| format!("You come on fresh tracks: {name}. Try to slip away?"))?;
    Ok(Meet { species, evades })
}

fn meet(InMut(&mut Meet { species, evades }): InMut<Meet>, world: &mut Context) {
    let [stealth, survival] = [Skill::Stealth, Skill::Survival].map(|it| skills::score(world, it));
    let (perception, bonus) =
        (world.attribute(Attribute::Perception), world.bonus(Bonus::Wilderness));
    if evades && world.dice(DICE).percent(evasion_chance(perception, stealth, survival, bonus)) {
        skills::practise(world, Skill::Survival);
        return world.say("evade", "You slip away unseen.");
    }
    world.say("encounter", if evades { "You are seen!" } else { "You stand your ground." });
    world.raise(Go { to: Whither::Country, by_stairs: true });
    world.raise(Ambush(species));
}

fn ambush(InMut(&mut Ambush(species)): InMut<Ambush>, world: &mut Context) {
    let (here, dice) = (world.here(), &mut crate::ground::level_dice(world, "adom.monsters"));
    let (wanted, mut came) = (dice.die(3), 0);
    while came < wanted {
        let Some(pos) = bare_spot(world, dice, |pos| (4..=6).contains(&pos.distance(here))) else {
            return;
        };
        came += muster(world, species, pos, dice);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.question(topics::ENCOUNTER, check).resolve(roam).resolve(meet).resolve(ambush);
}
