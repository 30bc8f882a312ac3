//! A race's or a class's numbers and skills, for the menus of creation.

use std::collections::BTreeMap;

use grond_core::text::capitalised;

use crate::content::{Bonuses, Class, Race, Traits};
use crate::prelude::*;

/// Such as `St+8 Le-5`.
fn attributes(changes: &BTreeMap<Attribute, i32>) -> String {
    let changes: Vec<_> = changes.iter().map(|(it, by)| format!("{}{by:+}", it.short())).collect();
    changes.join(" ")
}

/// Such as `DV -2` or `appetite +80%`.
fn bonus((bonus, amount): (&Bonus, &i32)) -> String {
    use Bonus::*;
    match bonus {
        Dv | Pv => format!("{} {amount:+}", bonus.word().to_uppercase()),
        Speed | Hit | Damage | MissileHit | MissileDamage | Luck | Sight | Sense | SkillRaises => {
            format!("{bonus} {amount:+}")
        }
        _ if bonus.index() < Attribute::ALL.len() => format!("{bonus} {amount:+}"),
        _ => format!("{bonus} {amount:+}%"),
    }
}

/// The parts that are not empty, each as a sentence.
fn sentences(parts: &[String]) -> String {
    let parts = parts.iter().filter(|it| !it.is_empty()).map(|it| capitalised(it) + ".");
    parts.collect::<Vec<_>>().join(" ")
}

fn gifts(bonuses: &Bonuses, traits: Traits) -> String {
    let all = bonuses.iter().map(bonus).chain(traits.iter().map(|it| it.to_string()));
    all.collect::<Vec<_>>().join(", ")
}

fn skills(skills: impl Iterator<Item = String>) -> String {
    match skills.collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => "No skills.".to_owned(),
        some => format!("Skills: {some}."),
    }
}

pub(super) fn race(race: &Race) -> String {
    let parts =
        [race.alignment.to_string(), attributes(&race.attributes), gifts(&race.bonus, race.traits)];
    format!("{}\n{}", sentences(&parts), skills(race.skills.iter().map(|it| it.to_string())))
}

pub(super) fn class(class: &Class) -> String {
    let parts = [
        class.alignment.map(|side| side.to_string()).unwrap_or_default(),
        attributes(&class.attributes),
        format!("HP {} and PP {} a level", class.hp, class.pp),
        format!("melee {:+} and missiles {:+} in ten levels", class.melee, class.shooting),
        gifts(&class.bonus, class.traits),
    ];
    let lawful = class.lawful_skills.iter().map(|it| format!("{it} if lawful"));
    let random = (class.random_skills > 0).then(|| format!("{} by lot", class.random_skills));
    let all = class.skills.iter().map(|it| it.to_string()).chain(lawful).chain(random);
    format!("{}\n{}", sentences(&parts), skills(all))
}

#[test]
fn a_summary_has_the_numbers_and_skills_of_its_row() {
    use crate::content::{ClassId, Content, RaceId};
    let tables = Content::bundled();
    let troll = race(&tables[tables.named::<RaceId>("troll").unwrap()]);
    assert!(troll.starts_with("Chaotic. St+"), "{troll}");
    assert!(troll.contains("DV -2, healing +200%"), "{troll}");
    assert!(
        troll.ends_with(
            "\nSkills: athletics, bridge building, food preservation, gemology, mining."
        )
    );
    let paladin = class(&tables[tables.named::<ClassId>("paladin").unwrap()]);
    assert!(
        paladin.contains(" a level. Melee +") && paladin.contains("law if lawful"),
        "{paladin}"
    );
}
