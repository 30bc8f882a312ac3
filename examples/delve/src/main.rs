//! Delve: go down ten levels, and slay the Pale King.

use std::collections::BTreeMap;
use std::process::ExitCode;

use grond_core::dungeon::{
    Advancement, Apply, Doors, Effect, Enter, Furnish, Halt, Hunger, ItemKey, ItemKinds, Levels,
    Lighting, Looks, MonsterKey, MonsterKinds, OfKind, OwnEffect, Purse, Shape, SpawnGold,
    SpawnItem, SpawnTable, Stomach, Summon, Then, TileKind, Traps, Travel, Vendor, Words, ask,
    force_door, shut_door, then,
};
use grond_core::generation::{Caves, Generator, RoomsAndCorridors, Stairs};
use grond_core::prelude::*;
use grond_rog::RogCombat;
use serde::{Deserialize, Serialize};

fn main() -> ExitCode {
    grond_command::Program::of_game((Delve, RogCombat))
        .tiles(include_str!("tiles.toml"), include_bytes!("tiles.png"))
        .run()
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Content {
    classes: Vec<Class>,
    boss: MonsterKey,
    monsters: MonsterKinds,
    items: ItemKinds,
    looks: Looks,
    spawn: Vec<SpawnTable>,
    doors: Doors,
    traps: Traps,
    tiles: Vec<TileKind>,
    lighting: Lighting,
    hunger: Hunger,
    levels: Advancement,
    vendor: Vendor,
}

/// The world. Its combat is ROG's.
pub struct Delve;

impl Plugin for Delve {
    fn name(&self) -> &'static str {
        "delve"
    }

    fn title(&self) -> &'static str {
        "Delve"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.effect("drain", drain);
        rules.mind("thief", steal).component::<Loot>();
        let it: Content = rules.table("content.toml", include_str!("content.toml"))?;

        rules.walking().resting().stairs().lasting_levels();
        rules.field_of_view(4).lighting(it.lighting).comfort();
        rules.doors(it.doors).traps(it.traps).searching(50);
        rules.command("kick", "[DIRECTION]", "Try to break a door open.", kick);
        rules.key('K', Command::Act(Action::new("kick")));
        rules.tiles(it.tiles).spawn_tables(it.spawn);
        rules.monsters(it.monsters);
        rules.carrying().using_items().items(it.items);
        rules.identification(it.looks).vendor(it.vendor);
        rules.inventory_menu(&[('a', "use"), ('w', "wear"), ('r', "remove"), ('d', "drop")]);
        rules.hunger(it.hunger).experience(it.levels);

        rules.uses_effects(it.classes.iter().flat_map(|class| &class.spell.effects));
        rules
            .unsaved(Classes(it.classes))
            .component::<ChosenClass>();
        rules.resolve(begin).question("class", choose_class);
        rules.command("cast", "[TARGET]", "Use the power of your class.", cast);
        rules.key('z', Command::Act(Action::new("cast")));

        rules.depths(1..=BOTTOM).resolve(travel);
        rules.unsaved(Boss(it.boss));
        rules.after(recover).after(drop_loot).after(win);
        rules
            .draw(0, draw)
            .invariant("nobody is in a wall", in_the_open);
        rules.about("The Pale King holds court on the tenth level. Slay him.");
        Ok(())
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let depth = world.resource::<Level>().depth();
    scene.show_pools(world);
    scene.status.push(Field::number("depth", "Depth", depth));
    scene.show_level(world, Glyph::from);
}

#[derive(Resource)]
struct Classes(Vec<Class>);

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Class {
    name: String,
    about: String,
    health: i32,
    power: i32,
    stats: BTreeMap<Stat, i32>,
    outfit: Vec<ItemKey>,
    spell: Spell,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Spell {
    cost: i32,
    #[serde(default)]
    shape: Shape,
    effects: Vec<Effect>,
}

/// The player's class, by its position in the table.
#[derive(Component, Clone, Serialize, Deserialize)]
struct ChosenClass(usize);

impl Saved for ChosenClass {
    const NAME: &'static str = "delve.class";
}

fn begin(_: InMut<Begin>, world: &mut Context) {
    ask(world, "class", "");
}

fn choose_class(words: &mut Words) -> Result<Then, Halt> {
    let classes = &words.world.resource::<Classes>().0;
    let options = classes.iter().enumerate().map(|(nth, it)| (nth, &*it.name));
    let label = |nth: &usize, name: &str| format!("{name}: {}", classes[*nth].about);
    words.insist();
    let nth = words.pick("Who goes down?", "There is no class.", options, label)?;
    let class = classes[nth].clone();
    then(move |world| {
        let health = Pools::default().with(Pool::HEALTH, class.health, Fatal::AtZero);
        let stats = class.stats.iter();
        world.raise(Spawn::player((
            Name::common(&class.name),
            Look::new("player", Glyph::new('@', Colour::White)),
            Actor::new(Attitude::Friendly),
            health.with(Pool::POWER, class.power, Fatal::Never),
            stats.fold(Stats::default(), |all, (stat, n)| all.with(*stat, *n)),
            ChosenClass(nth),
        )));
        for item in class.outfit {
            world.raise(SpawnItem::outfit(item));
        }
        world.raise(Travel::new(1));
    })
}

fn cast(words: &mut Words) -> Result<Then, Halt> {
    let world = words.world;
    let ChosenClass(nth) = world.read(Id::PLAYER).ok_or("You have no class.")?;
    let spell = &world.resource::<Classes>().0[*nth].spell;
    let (cost, power) = (spell.cost, world.gauge(Id::PLAYER, Pool::POWER));
    if power.is_none_or(|power| power.current < cost) {
        return Err("You are too drained.".into());
    }
    let launch = words.launch(spell.shape, &spell.effects)?;
    then(move |world| {
        world.raise(Spend::new(Id::PLAYER, Pool::POWER, cost));
        world.raise(launch);
    })
}

/// Unless the player is starving, every twelfth turn gives back a 30th of each pool.
fn recover(_: InMut<TurnPassed>, world: &mut Context) {
    if !world.turn().is_multiple_of(12) || world.resource::<Stomach>().0 <= 0 {
        return;
    }
    for pool in [Pool::HEALTH, Pool::POWER] {
        let most = world.gauge(Id::PLAYER, pool).map_or(0, |gauge| gauge.max);
        world.raise(Heal::new(Id::PLAYER, pool, (most / 30).max(1)));
    }
}

const BOTTOM: i32 = 10;

#[derive(Resource)]
struct Boss(MonsterKey);

fn travel(InMut(&mut Travel { depth, .. }): InMut<Travel>, world: &mut Context) -> Result {
    let key = u32::try_from(depth)?;
    if depth == 0 {
        world.raise(Finish::new(Outcome::Left));
    } else if world.resource::<Levels>().has(key) {
        world.raise(Enter::again(key));
    } else {
        let dice = &mut world.resource::<Streams>().keyed("level", &[key.into()]);
        let stairs = Stairs::both();
        let mut tiles = match depth % 4 {
            0 => Caves::new().then(stairs).generate(78, 19, dice)?,
            _ => RoomsAndCorridors::new()
                .then(stairs)
                .generate(78, 19, dice)?,
        };
        let down = tiles.iter().find(|(_, tile)| **tile == Tile::DownStairs);
        let throne = down.map(|(pos, _)| pos).filter(|_| depth == BOTTOM);
        throne.inspect(|pos| tiles[*pos] = Tile::Floor);
        world.raise(Enter::new(depth, tiles).kept_as(key));
        if let Some(pos) = throne {
            let boss = world.resource::<Boss>().0;
            world.raise(Summon::new(boss, pos, Attitude::Hostile));
        }
        world.raise(Furnish);
    }
    Ok(())
}

/// One kick in eight breaks a door, and the others hurt.
fn kick(words: &mut Words) -> Result<Then, Halt> {
    let door = shut_door(words)?;
    then(move |world| {
        if world.dice(Key::new("delve.kick")).die(8) == 1 {
            force_door(world, door);
        } else {
            world.say("kick", "The door holds. Ouch!");
            world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, 1).because("a door"));
        }
    })
}

fn win(InMut(death): InMut<Die>, world: &mut Context) {
    if world.read(death.actor) == Some(&OfKind(world.resource::<Boss>().0)) {
        world.say("won", "The pale crown rolls to your feet.");
        world.raise(Finish::new(Outcome::Won));
    }
}

#[derive(Deserialize)]
struct Drain {
    amount: Dice,
}

/// Whoever drains gains the health that their target loses.
fn drain(it: &OwnEffect, keys: &Drain, world: &mut Context) {
    let amount = it.roll(world, keys.amount);
    let health = world.gauge(it.target, Pool::HEALTH);
    world.raise(it.damage(amount));
    if let Some((drinker, left)) = it.source.zip(health) {
        world.raise(Heal::new(drinker, Pool::HEALTH, amount.min(left.current)));
    }
}

/// The gold that a thief has taken.
#[derive(Component, Clone, Serialize, Deserialize)]
struct Loot(i32);

impl Saved for Loot {
    const NAME: &'static str = "delve.loot";
}

/// A thief snatches half of the player's gold once, and vanishes with it.
fn steal(world: &mut Context, thief: Id) -> bool {
    let coins = world.resource::<Purse>().0 / 2;
    let is_near = world.space().adjacent(thief, Id::PLAYER);
    let is_enemy = world.attitude(thief) == Some(Attitude::Hostile);
    if coins == 0 || !is_near || !is_enemy || world.read::<Loot>(thief).is_some() {
        return false;
    }
    world.resource_mut::<Purse>().0 -= coins;
    world.attach(thief, Loot(coins));
    let notice = Notice::new("steal", "{A} snatches {n} gold!");
    world.log(notice.of(thief).amount(coins));
    world.raise(Apply::new(Effect::Teleport, thief));
    true
}

fn drop_loot(InMut(&mut Die { actor, .. }): InMut<Die>, world: &mut Context) {
    if let (Some(&Loot(coins)), Some(pos)) = (world.read(actor), world.pos(actor)) {
        world.raise(SpawnGold::new(pos, coins));
    }
}

fn in_the_open(world: &World) -> Result<(), String> {
    let world = Context::of(world);
    let actors = world.space().within(Id::PLAYER, 100).chain([Id::PLAYER]);
    let mut tiles = actors.filter_map(|actor| world.pos(actor));
    match tiles.find(|pos| !world.tile(*pos).is_walkable()) {
        Some(pos) => Err(format!("someone is at {pos}")),
        None => Ok(()),
    }
}

#[test]
fn the_rules_hold_in_any_game() {
    let game = || Game::builder().add_plugins((Delve, RogCombat));
    let checker = grond_core::testing::Checker::new(|seed| game().seed(seed).build());
    checker.cases(8).assert();
}

#[test]
fn the_explorer_can_win() {
    let wins = |seed| -> Result<bool> {
        let builder = Game::builder().add_plugins((Delve, RogCombat));
        let mut game = builder.seed(seed).build()?;
        let mut bot = game.bot("explorer")?;
        while let Some(action) = bot.choose(game.view()).filter(|_| game.step() < 10_000) {
            game.act(action)?;
        }
        Ok(game.outcome() == Some(Outcome::Won))
    };
    assert!((0..10).any(|seed| wins(seed).unwrap()));
}
