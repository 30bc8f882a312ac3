//! An item's line in a list, with its modifiers in brackets. ADOM manual, "The Inventory".

use std::fmt::Write;

use super::{Identification, Piece};
use crate::calendar::Date;
use crate::content::Blows;
use crate::prelude::*;

/// The usual English plural of the word before any "of".
pub(crate) fn plural(name: &str) -> String {
    let (head, tail) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    let after_vowel = |stem: &&str| stem.ends_with(['a', 'e', 'i', 'o', 'u']);
    match head.strip_suffix('y').filter(|stem| !after_vowel(stem)) {
        Some(stem) => format!("{stem}ies{tail}"),
        None if ["ss", "x", "ch", "sh", "z"].iter().any(|end| head.ends_with(end)) => {
            format!("{head}es{tail}")
        }
        None if head.ends_with('s') => name.to_owned(),
        None => format!("{head}s{tail}"),
    }
}

/// What one of a heap is called.
pub(crate) fn singular(world: &Context, piece: Piece) -> String {
    let kind = world.read::<Look>(piece.id).map_or("", Look::key);
    match piece.gear.corpse {
        Some(species) => format!("{} {kind}", world.content()[species].name),
        None => kind.to_owned(),
    }
}

impl Attribute {
    /// As on the main screen.
    pub(crate) fn short(self) -> &'static str {
        ["St", "Le", "Wi", "Dx", "To", "Ch", "Ap", "Ma", "Pe"][self.index()]
    }
}

/// The brackets that follow the name of an item whose numbers are known.
fn modifiers(piece: Piece) -> String {
    use Category::{Bracers, Launcher, Missile, Rock, Shield, Weapon};
    let Piece { kind, gear, .. } = piece;
    let bonus = |bonus| kind.bonus.get(&bonus).copied().unwrap_or(0);
    let (melee, missile) = (bonus(Bonus::Hit), bonus(Bonus::MissileHit));
    let mut text = match (kind.category, kind.damage) {
        (Weapon | Missile | Rock, Some(blows)) => {
            format!(" ({:+}, {})", piece.hit(), Blows { bonus: piece.damage_bonus(), ..blows })
        }
        (Launcher, _) => format!(" ({:+}, {:+})", piece.hit(), piece.damage_bonus()),
        _ if kind.charges.is_some() => format!(" ({})", gear.charges),
        (Shield, _) if melee != 0 => format!(" ({melee:+})"),
        (Shield | Bracers, _) => String::new(),
        _ if melee != 0 || missile != 0 => format!(" ({melee:+}, {missile:+})"),
        _ => String::new(),
    };
    let (dv, pv) = (piece.dv() + bonus(Bonus::Dv), piece.pv() + bonus(Bonus::Pv));
    let protects = (dv != 0 || pv != 0) && !matches!(kind.category, Missile | Rock);
    if protects || matches!(kind.category.symbol(), '[' | '~') {
        _ = write!(text, " [{dv:+}, {pv:+}]");
    }
    for attribute in Attribute::all().filter(|attribute| bonus(attribute.bonus()) != 0) {
        _ = write!(text, " {{{}{:+}}}", attribute.short(), bonus(attribute.bonus()));
    }
    text
}

/// All that the player knows of an item, such as `blessed long sword (+1, 1d8+2) (p)`.
pub(crate) fn label(world: &Context, piece: Piece) -> String {
    let gear = piece.gear;
    let mut text = if gear.count > 1 { format!("{} ", gear.count) } else { String::new() };
    let sanctity = match gear.sanctity {
        Sanctity::Uncursed => &world.resource::<Options>().uncursed_string,
        other => other.word(),
    };
    let adjectives = [
        (gear.knows_sanctity, sanctity),
        (gear.broken, "broken"),
        (gear.rusty, "rusty"),
        (piece.is_rotting(Date::now(world)), "rotting"),
        (gear.cooked, "cooked"),
    ];
    for (_, word) in adjectives.iter().filter(|(applies, word)| *applies && !word.is_empty()) {
        _ = write!(text, "{word} ");
    }
    text += world.read::<Name>(piece.id).map_or("", Name::as_str);
    if gear.knows_numbers
        && world.resource::<Identification>().disguise(world.content(), gear.kind).is_none()
    {
        text += &modifiers(piece);
    }
    if gear.poison > 0 {
        text += " (p)";
    }
    if let Some(price) = gear.price {
        _ = write!(text, " (costs {})", i64::from(price) * i64::from(gear.count));
    }
    text
}
