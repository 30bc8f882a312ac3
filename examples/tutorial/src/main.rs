//! The Hollow Hill: find the way out at the bottom of three caves.

use grond_core::dungeon::{Apply, Effect, Enter, Hunter, Spots, Travel, Usable};
use grond_core::generation::{Caves, Generator, Stairs};
use grond_core::prelude::*;
use grond_rog::RogCombat;
use serde::{Deserialize, Serialize};

const BOTTOM: i32 = 3;

#[derive(Resource, Clone, Deserialize)]
struct Content {
    monsters: Vec<Species>,
    potions: Vec<Potion>,
}

#[derive(Clone, Deserialize)]
struct Species {
    name: String,
    glyph: Glyph,
    depth: i32,
    health: i32,
    strength: i32,
    #[serde(default)]
    flees_below: i32,
    #[serde(default)]
    regrows: i32,
}

#[derive(Clone, Deserialize)]
struct Potion {
    name: String,
    effects: Usable,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    match std::env::args().nth(1).as_deref() {
        Some("serve") => Ok(grond_web::run((HollowHill, RogCombat))?),
        _ => Ok(grond_terminal::run((HollowHill, RogCombat))?),
    }
}

struct HollowHill;

impl Plugin for HollowHill {
    fn name(&self) -> &'static str {
        "hollow-hill"
    }

    fn title(&self) -> &'static str {
        "The Hollow Hill"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let content: Content = rules.table("content.toml", include_str!("content.toml"))?;
        rules.unsaved(content).resolve(begin).resolve(travel);
        rules.walking().resting().stairs().field_of_view(8);
        rules.hunting().clearing_the_dead();
        rules.carrying().using_items();
        rules.inventory_menu(&[('a', "use"), ('d', "drop")]);
        rules.component::<Regrows>().after(regrow);

        let verb = Verb::new("spark", check_spark).taking("TARGET", Aim::offer);
        rules.verb(verb.help("Spend 3 power to burn a monster."));
        rules.key('z', Command::Target(Action::new("spark")));
        rules.resolve(spark).draw(0, draw);
        rules.invariant("the hill has a bottom", has_a_bottom);
        rules.about("The way out of the hill is at the bottom of its third cave.");
        Ok(())
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let depth = world.resource::<Level>().depth();
    scene.show_pools(world);
    scene.status.push(Field::number("depth", "Depth", depth));
    scene.show_level(world, Glyph::from);
}

fn begin(_: InMut<Begin>, world: &mut Context) {
    let health = Pools::default().with(Pool::HEALTH, 40, Fatal::AtZero);
    world.raise(Spawn::player((
        Name::proper("Delver"),
        Look::new("player", Glyph::new('@', Colour::White)),
        Actor::new(Attitude::Friendly),
        health.with(Pool::POWER, 12, Fatal::Never),
        fighter(12),
    )));
    world.raise(Travel::new(1));
}

fn fighter(strength: i32) -> Stats {
    let stats = Stats::default().with(Stat::STRENGTH, strength);
    stats.with(Stat::AGILITY, strength)
}

fn travel(InMut(&mut Travel { depth, .. }): InMut<Travel>, world: &mut Context) -> Result {
    if !(1..=BOTTOM).contains(&depth) {
        let won = depth > BOTTOM;
        world.raise(Finish::new(if won { Outcome::Won } else { Outcome::Left }));
        return Ok(());
    }
    let dice = &mut world.resource::<Streams>().keyed("cave", &[depth as u64]);
    let tiles = Caves::new().then(Stairs::both()).generate(64, 32, dice)?;
    let mut spots = Spots::new(&tiles);
    world.raise(Enter::new(depth, tiles));

    let content = world.resource::<Content>().clone();
    for species in &content.monsters {
        for _ in 0..2 * (1 + depth - species.depth) {
            world.raise(Spawn::new(spots.take(dice)?, monster(species)));
        }
    }
    for potion in content.potions.iter().cycle().take(5) {
        let look = Look::new("potion", Glyph::new('!', Colour::LightMagenta));
        let bundle = (Item, Name::common(&potion.name), potion.effects.clone());
        world.raise(Spawn::new(spots.take(dice)?, (bundle, look)));
    }
    Ok(())
}

fn monster(species: &Species) -> impl Bundle {
    (
        Name::common(&species.name),
        Look::new(&species.name, species.glyph),
        Actor::new(Attitude::Hostile),
        Pools::default().with(Pool::HEALTH, species.health, Fatal::AtZero),
        fighter(species.strength),
        Hunter::fleeing_below(species.flees_below),
        Regrows(species.regrows),
    )
}

/// The health that a monster gets back after each of its turns.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Regrows(i32);

impl Saved for Regrows {
    const NAME: &'static str = "hollow-hill.regrows";
}

fn regrow(turn: InMut<MonsterTurn>, world: &mut Context) {
    if let Some(&Regrows(amount)) = world.read(turn.actor) {
        world.raise(Heal::new(turn.actor, Pool::HEALTH, amount));
    }
}

const SPARK_COST: i32 = 3;

struct Spark(Option<Id>);

impl Intent for Spark {}

fn check_spark(world: &World, action: &Action) -> Result<Spark, Refusal> {
    let world = &Context::of(world);
    let power = world.gauge(Id::PLAYER, Pool::POWER);
    if power.is_none_or(|power| power.current < SPARK_COST) {
        return Err(Refusal::new("You are too drained."));
    }
    let target = Aim::read(world, action)?.target(world.space(), Id::PLAYER);
    Ok(Spark(target))
}

fn spark(InMut(&mut Spark(target)): InMut<Spark>, world: &mut Context) -> Result {
    let burn = Effect::damage(Pool::HEALTH, "3d4".parse()?);
    world.raise(Spend::new(Id::PLAYER, Pool::POWER, SPARK_COST));
    if let Some(target) = target {
        world.raise(Apply::new(burn, target).by(Id::PLAYER));
    }
    Ok(())
}

fn has_a_bottom(world: &World) -> Result<(), String> {
    match world.resource::<Level>().depth() {
        1..=BOTTOM => Ok(()),
        depth => Err(format!("the player is at depth {depth}")),
    }
}

#[test]
fn the_rules_hold_in_any_game() {
    let game = || Game::builder().add_plugins((HollowHill, RogCombat));
    let checker = grond_core::testing::Checker::new(|seed| game().seed(seed).build());
    checker.cases(8).assert();
}
