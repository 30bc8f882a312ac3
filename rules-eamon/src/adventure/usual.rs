//! What a thing has when its file does not say.

use grond_core::text::a_or_an;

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

/// What is not counted, and so takes "some".
const STUFFS: &str = "ale armor armour beer blood brandy bread cash chainmail change cheese \
    clothing coal dust food furniture gold grain hay honey jewellery jewelry \
    loot mail mead meat milk money oil platinum powder rubble rum salt sand \
    silver soup stew straw treasure water wine wood";

/// [`a_or_an`], but "some" for "boots" and "stale bread", though not "cutlass" or "bag of nails".
pub(super) fn a_or_some(name: &str) -> &'static str {
    let noun = noun_of(name);
    if is_plural(&noun) || STUFFS.split(' ').any(|it| it == noun) { "some" } else { a_or_an(name) }
}

/// The word that says what it is, in lower case: "bag" in "old bag of nails".
fn noun_of(name: &str) -> String {
    let head = name.split(" of ").next().unwrap_or(name);
    head.rsplit(' ').next().unwrap_or(head).to_lowercase()
}

fn is_plural(noun: &str) -> bool {
    let ends = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    ends(&["s", "men", "children", "people", "folk", "mice", "teeth"])
        && !ends(&["ss", "us", "is", "specimen", "abdomen"])
}

/// A name that is a plural already stays as it is.
pub(super) fn plural_of(name: &str) -> String {
    if is_plural(&noun_of(name)) {
        return name.to_owned();
    }
    if let Some((head, rest)) = name.split_once(" of ") {
        return format!("{} of {rest}", plural_of(head));
    }
    let endings = [
        ("human", "humans"),
        ("shaman", "shamans"),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_is_not_made_plural_again() {
        let names = ["guards", "Men", "guardsman", "human", "walrus", "priest of Set"];
        let plurals = ["guards", "Men", "guardsmen", "humans", "walruses", "priests of Set"];
        assert_eq!(names.map(plural_of), plurals);
    }

    #[test]
    fn only_plurals_and_stuffs_take_some() {
        let names = ["stale bread", "coins", "gold pile", "loaf of bread", "axe"];
        assert_eq!(names.map(a_or_some), ["some", "some", "a", "a", "an"]);
    }
}
