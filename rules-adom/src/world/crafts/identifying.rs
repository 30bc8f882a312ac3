//! The skills that tell what a thing is: Detect item status, Gemology, Herbalism and Metallurgy.
//! Each is checked for what the player picks up, and may be applied.

use grond_core::dungeon::PickUp;

use crate::clock::ClockTick;
use crate::content::Material;
use crate::dialogue::{ItemWords, Means, MeansRules};
use crate::gear::{self, Piece};
use crate::prelude::*;
use crate::skills;
use crate::world::items::{Tidy, is_known, recognise, remark, underfoot};

/// Detect item status works on something that is carried once in this many turns.
const MUSING: u64 = 100;
/// The score from which Metallurgy names a metal.
const NAMES_METALS: i32 = 30;
/// The score from which it also shows a metal item's numbers.
const READS_METALS: i32 = 70;

enum Judge {
    /// What kind of gem, herb or ingot it is.
    Kind(Id, Skill),
    Metal(Id),
    /// The status of something that is carried.
    Status,
}

intents!(Judge);

/// The skill that recognises such an item.
fn identification(piece: Piece) -> Option<Skill> {
    match piece.kind.category {
        Category::Gem => Some(Skill::Gemology),
        Category::Herb => Some(Skill::Herbalism),
        _ => piece.serves(Purpose::Ingot).then_some(Skill::Metallurgy),
    }
}

fn hides_status(piece: &Piece) -> bool {
    !piece.gear.knows_sanctity && !piece.is(Category::Gold)
}

fn detect_status(world: &mut Context, item: Id) -> bool {
    let is_seen = skills::check(world, Skill::DetectItemStatus, 0);
    if is_seen {
        gear::change(world, item, |gear| gear.knows_sanctity = true);
        remark(world, item, "status", "You sense that you hold {heap}.");
    }
    is_seen
}

fn glance(InMut(&mut PickUp { actor, item, .. }): InMut<PickUp>, world: &mut Context) {
    let Some(piece) = gear::piece(world, item).filter(|_| actor == Id::PLAYER) else { return };
    let (skill, hides_status) =
        (identification(piece).filter(|_| !is_known(world, piece)), hides_status(&piece));
    if skill.is_some_and(|skill| skills::check(world, skill, 0)) {
        recognise(world, item);
    }
    if hides_status {
        detect_status(world, item);
    }
}

fn muse(InMut(tick): InMut<ClockTick>, mut intents: ResMut<Intents>) {
    if tick.marks(MUSING) {
        intents.raise(Judge::Status);
    }
}

fn at_hand<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    underfoot(world).chain(gear::held(world))
}

fn check_kind(words: &mut Words, skill: Skill, otherwise: &'static str) -> Result<Judge, Halt> {
    let world = words.world;
    let unknown =
        at_hand(world).filter(|it| identification(*it) == Some(skill) && !is_known(world, *it));
    Ok(Judge::Kind(words.item("Examine what?", otherwise, unknown)?.id, skill))
}

fn check_metal(words: &mut Words) -> Result<Judge, Halt> {
    let world = words.world;
    let piece = words.item("Examine what?", "You have nothing to examine.", at_hand(world))?;
    match is_known(world, piece) {
        true => Ok(Judge::Metal(piece.id)),
        false if piece.serves(Purpose::Ingot) => Ok(Judge::Kind(piece.id, Skill::Metallurgy)),
        false => Err("You must identify it first.".into()),
    }
}

const fn metal(material: Material) -> Option<&'static str> {
    Some(match material {
        Material::Iron => "You find {one} to be of iron.",
        Material::Mithril => "You find {one} to be of mithril.",
        Material::Adamantium => "You find {one} to be of adamantium.",
        Material::Silver => "You find {one} to be of silver.",
        Material::Gold => "You find {one} to be of gold.",
        _ => return None,
    })
}

fn assay(world: &mut Context, item: Id) {
    let Some(material) = gear::piece(world, item).map(|piece| piece.kind.material) else { return };
    let score = skills::score(world, Skill::Metallurgy);
    let is_sure = skills::check(world, Skill::Metallurgy, 20);
    let verdict = match metal(material) {
        _ if !is_sure => "You learn nothing of {one}.",
        None => "You find no metal in {one}.",
        Some(named) if score >= NAMES_METALS => named,
        Some(_) if material == Material::Iron => "You find {one} to be of a common metal.",
        Some(_) => "You find {one} to be of a rare metal.",
    };
    remark(world, item, "assay", verdict);
    let hides_numbers = gear::piece(world, item).is_some_and(|it| {
        !it.gear.knows_numbers && (it.kind.skill.is_some() || it.dv() != 0 || it.pv() != 0)
    });
    if is_sure && score >= READS_METALS && metal(material).is_some() && hides_numbers {
        gear::change(world, item, |gear| gear.knows_numbers = true);
        remark(world, item, "assay", "The temper shows you {heap}.");
        world.raise(Tidy(item));
    }
}

fn judge(InMut(judge): InMut<Judge>, world: &mut Context) {
    match *judge {
        Judge::Kind(item, skill) if skills::check(world, skill, 0) => recognise(world, item),
        Judge::Kind(item, _) => remark(world, item, "fail", "You learn nothing of {one}."),
        Judge::Metal(item) => assay(world, item),
        Judge::Status => {
            let item = gear::held(world).find(hides_status).map(|piece| piece.id);
            if let Some(item) = item.filter(|item| detect_status(world, *item)) {
                world.raise(Tidy(item));
            }
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    for (skill, otherwise) in [
        (Skill::Gemology, "You have no unknown gem."),
        (Skill::Herbalism, "You have no unknown herb."),
    ] {
        rules.means(Means::Skill(skill), move |words| check_kind(words, skill, otherwise));
    }
    rules
        .means(Means::Skill(Skill::Metallurgy), check_metal)
        .after(glance)
        .after(muse)
        .resolve(judge);
}
