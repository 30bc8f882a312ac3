//! Smithing: repairing, improving and making metal things, at a forge.

use super::{Handiwork, needed, pattern, produce, toil, trained};
use crate::content::{ItemId, Material};
use crate::dialogue::{ItemWords, Means, MeansRules};
use crate::gear::{self, Gear, Piece};
use crate::ground::{self};
use crate::prelude::*;
use crate::world::items::{alter_one, is_armour, is_known, remark};

/// How much harder each point that an item has gained makes the next.
const PER_POINT: i32 = 10;
/// The most points, over all its numbers, that a smith adds to an item.
const MOST_POINTS: i32 = 8;
const TURNS: i32 = 20;

struct Smith {
    ingot: Id,
    task: Task,
}

#[derive(Clone, Copy)]
enum Task {
    Rework(Id),
    Forge(ItemId),
}

intents!(Smith);

/// How much harder than iron a metal is to work. `None` for what is no metal.
const fn hardness(material: Material) -> Option<i32> {
    match material {
        Material::Iron | Material::Silver | Material::Gold => Some(0),
        Material::Mithril => Some(15),
        Material::Adamantium => Some(30),
        _ => None,
    }
}

fn can_improve(piece: Piece) -> bool {
    is_armour(piece) || piece.kind.skill.is_some()
}

fn check_smith(words: &mut Words) -> Result<Smith, Halt> {
    let world = words.world;
    let score = trained(world, Skill::Smithing)?;
    needed(world, Purpose::Hammer, "You need a smith's hammer.")?;
    if !matches!(ground::fixture_at(world, world.here()), Some((_, Fixture::Forge))) {
        return Err("You must stand at a forge, which is drawn as &.".into());
    }
    let is_ingot = |it: &Piece| it.serves(Purpose::Ingot) && is_known(world, *it);
    gear::pack(world).find(is_ingot).ok_or("You need an ingot, and to know its metal.")?;
    let is_work = |it: &Piece| {
        let has_need = it.is_damaged() || can_improve(*it);
        is_ingot(it) || (has_need && is_known(world, *it) && hardness(it.kind.material).is_some())
    };
    let question = "Work on what? An ingot makes a new weapon.";
    let piece =
        words.item(question, "You have nothing to work on.", gear::held(world).filter(is_work))?;
    let material = piece.kind.material;
    if is_ingot(&piece) {
        let weapon = pattern(words, "You cannot yet make a weapon of that metal.", |kind| {
            kind.category == Category::Weapon
                && kind.material == material
                && kind.level <= score / 5
        })?;
        return Ok(Smith { ingot: piece.id, task: Task::Forge(weapon) });
    }
    if piece.kind.artifact {
        return Err("It is beyond any smith.".into());
    }
    let ingot = gear::pack(world).find(|it| is_ingot(it) && it.kind.material == material);
    let ingot = ingot.ok_or_else(|| format!("You need an ingot of {material}."))?.id;
    Ok(Smith { ingot, task: Task::Rework(piece.id) })
}

/// Adds a point to the lower of a weapon's or an armour's two numbers.
const fn improve(gear: &mut Gear, is_armour: bool) {
    match is_armour {
        true if gear.pv <= gear.dv => gear.pv += 1,
        true => gear.dv += 1,
        false if gear.damage <= gear.hit => gear.damage += 1,
        false => gear.hit += 1,
    }
}

fn rework(world: &mut Context, item: Id, ingot: Id, hardness: i32) {
    let Some(piece @ Piece { gear, .. }) = gear::piece(world, item) else { return };
    let (is_repair, is_armour) = (piece.is_damaged(), is_armour(piece));
    let points = (gear.hit + gear.damage + gear.dv + gear.pv).max(0);
    if !is_repair && points >= MOST_POINTS {
        return remark(world, item, "fail", "No hammer can better {one}.");
    }
    gear::use_up(world, ingot, 1);
    let ease = if is_repair { 30 } else { -PER_POINT * points };
    let (what, template, alter): (_, _, &dyn Fn(&mut Gear)) =
        match toil(world, Skill::Smithing, ease - hardness, TURNS) {
            Handiwork::Botched if !is_repair => {
                ("break", "You crack {one}!", &|it| it.broken = true)
            }
            Handiwork::Botched | Handiwork::Failed => {
                return world.say("spoil", "The ingot is wasted.");
            }
            _ if is_repair => ("repair", "You repair {one}.", &Gear::mend),
            _ => ("improve", "You improve {one}.", &move |it| improve(it, is_armour)),
        };
    remark(world, item, what, template);
    alter_one(world, item, alter);
}

fn smith(InMut(&mut Smith { ingot, task }): InMut<Smith>, world: &mut Context) {
    let hardness = gear::piece(world, ingot).and_then(|it| hardness(it.kind.material)).unwrap_or(0);
    let weapon = match task {
        Task::Rework(item) => return rework(world, item, ingot, hardness),
        Task::Forge(weapon) => weapon,
    };
    gear::use_up(world, ingot, 1);
    let plus = match toil(world, Skill::Smithing, -hardness, TURNS) {
        Handiwork::Botched | Handiwork::Failed => {
            return world.say("spoil", "The ingot is wasted.");
        }
        Handiwork::Sound => 0,
        Handiwork::Masterly => 1,
    };
    produce(world, Gear { hit: plus, damage: plus, ..Gear::plain(world.content(), weapon) });
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .means(Means::Skill(Skill::Smithing), check_smith)
        .means(Means::Tool(Purpose::Hammer), check_smith)
        .resolve(smith);
}
