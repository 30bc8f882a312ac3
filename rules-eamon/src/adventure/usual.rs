//! What a monster has when its file does not say.

/// The middle of a column of the Eamon Deluxe design manual, Appendix 4.
#[derive(Clone, Copy)]
pub(super) struct Ratings {
    pub(super) hardiness: i32,
    pub(super) agility: i32,
    pub(super) courage: i32,
    pub(super) armour: i32,
    /// Dice, and their sides.
    pub(super) damage: (i32, i32),
}

impl Ratings {
    pub(super) const WEAK: Self =
        Self { hardiness: 5, agility: 7, courage: 85, armour: 0, damage: (1, 4) };
    pub(super) const MEDIUM: Self =
        Self { hardiness: 12, agility: 13, courage: 100, armour: 1, damage: (1, 8) };
    pub(super) const TOUGH: Self =
        Self { hardiness: 23, agility: 20, courage: 200, armour: 2, damage: (2, 6) };
    pub(super) const SUPER_TOUGH: Self =
        Self { hardiness: 60, agility: 30, courage: 200, armour: 3, damage: (2, 8) };
}

pub(super) fn plural_of(name: &str) -> String {
    let endings = [
        ("man", "men"),
        ("lf", "lves"),
        ("rf", "rves"),
        ("ief", "ieves"),
        ("ay", "ays"),
        ("ey", "eys"),
        ("oy", "oys"),
        ("y", "ies"),
        ("s", "ses"),
        ("x", "xes"),
        ("ch", "ches"),
        ("sh", "shes"),
    ];
    let plural = |(one, many)| Some(format!("{}{many}", name.strip_suffix::<&str>(one)?));
    endings.into_iter().find_map(plural).unwrap_or_else(|| format!("{name}s"))
}
