//! The designer's checker: an adventure in the core's words, and the numbers of Appendix F.

use grond_adventure::check::{AdventureChecker, Outline, Prop, Sense, Survey};
use grond_adventure::{Finding, PartSort, Reach, attachments};
use grond_core::game::GameBuilder;

use crate::adventure::{Adventure, Entry, State};
use crate::prelude::*;
use crate::{Gear, GearKind, ImageryPlugins};

const GLOSSARY: &[(&str, Sense)] = &[
    ("go", Sense::Going),
    ("get", Sense::Taking),
    ("arm {monster} with {item}", Sense::Bringing),
    ("go home", Sense::GoingHome),
    ("win", Sense::Winning),
];

/// A number is far off beyond this many times the highest in the three libraries, and a price
/// beyond that many.
const FAR: i64 = 3;
const VERY_FAR: i64 = 10;

impl Adventure {
    /// How many rooms the exits and triggers lead to from the start.
    pub fn reach(&self) -> Reach {
        Survey::of(&self.outline()).reach()
    }

    /// Finds its mistakes, and plays its walkthroughs. `docs/checking.md` lists the codes.
    ///
    /// ```
    /// use grond_core::document::Source;
    /// use grond_imagery::adventure::Adventure;
    ///
    /// let source = Source::new("cell.toml", "title = 'Cell'\n[room.cell]");
    /// let findings = Adventure::read(&source, &[], |_| Err("no files".into()))?.check();
    /// assert!(findings[0].is_error() && findings[0].code == "no-way-home");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self) -> Vec<Finding> {
        let outline = self.outline();
        let mut checker =
            AdventureChecker::new(&outline, Some(&self.files.own), &self.files.scripts);
        self.check_values(&mut checker);
        checker.check_walkthroughs(|| self.game());
        checker.finish()
    }

    fn outline(&self) -> Outline<'_> {
        let mut outline = Outline::new(&self.graph, self.heading.start, &self.script);
        (outline.glossary, outline.has_goal) = (GLOSSARY, self.heading.goal.is_some());
        // A character keeps their gear, lamps included.
        outline.brings_light = true;
        outline.things.extend(self.items.iter().map(|item| {
            let mut prop = item.entry.prop(PartSort::Item, &item.gear.name);
            prop.is_fixed = item.gear.weight == Gear::FIXED;
            prop
        }));
        outline.things.extend(self.monsters.iter().map(|monster| {
            let mut prop = monster.entry.prop(PartSort::Monster, &monster.name);
            prop.is_dead = monster.state == State::Dead;
            prop
        }));
        outline
    }

    fn game(&self) -> GameBuilder {
        let mut game = Game::builder().attach(attachments::ADVENTURE, self.files.own.text());
        for (index, script) in self.files.scripts.iter().enumerate() {
            game = game.attach(&format!("{}{index:09}", attachments::SCRIPT), script.text());
        }
        for (name, library) in &self.files.libraries {
            game = game.attach(&format!("{}{name}", attachments::LIBRARY), library.text());
        }
        game.add_plugins(ImageryPlugins)
    }

    fn check_values(&self, checker: &mut AdventureChecker) {
        let mut hold = |index, what, value: i32, top: i64| {
            let limit = top * if what == "value" { VERY_FAR } else { FAR };
            checker.check_value(Id::nth(index), what, value.into(), top, limit);
        };
        for (index, item) in self.items.iter().enumerate() {
            let top = match item.gear.kind {
                GearKind::Weapon { bonus, dice, sides } => {
                    hold(index, "bonus", bonus, 50);
                    hold(index, "highest damage", dice.saturating_mul(sides), 150);
                    3000
                }
                GearKind::Armour { bonus } => {
                    hold(index, "bonus", bonus, 50);
                    2700
                }
                GearKind::Magic { .. } => 900,
                GearKind::Treasure | GearKind::Normal => 675,
            };
            hold(index, "value", item.gear.value, top);
        }
        for (index, monster) in (self.items.len()..).zip(&self.monsters) {
            hold(index, "strength", monster.strength, 35);
            hold(index, "dexterity", monster.dexterity, 30);
            hold(index, "hp", monster.hp, 250);
            hold(index, "armour bonus", monster.armour_bonus, 35);
            hold(index, "weapon bonus", monster.weapon_bonus, 32);
            hold(index, "highest damage", monster.damage.0.saturating_mul(monster.damage.1), 40);
        }
    }
}

impl Entry {
    fn prop<'a>(&'a self, sort: PartSort, name: &'a str) -> Prop<'a> {
        let mut prop = Prop::new(sort, self.number, name, self.place);
        prop.synonyms = &self.synonyms;
        // Two that are summoned from one entry are alike, even if that has no description.
        prop.description = match &self.summoned {
            Some(entry) if self.description.is_empty() => entry,
            _ => &self.description,
        };
        prop
    }
}
