//! The designer's checker: what Eamon adds to the core's.

use std::collections::BTreeSet;

use grond_adventure::check::{AdventureChecker, Prose};
use grond_adventure::{Finding, PartSort, attachments};
use grond_core::game::GameBuilder;

use crate::EamonPlugins;
use crate::prelude::*;

/// A rating is far off beyond three times the top of its table. Prices, and the rows that the
/// manual leaves open at the top, may be ten times that.
const FAR: i64 = 3;
const VERY_FAR: i64 = 10;

impl Adventure {
    /// Finds its mistakes, and plays its walkthroughs. `docs/checking.md` lists the codes.
    ///
    /// ```
    /// use grond_core::document::Source;
    /// use grond_eamon::adventure::Adventure;
    ///
    /// let text = "title = 'Shed'\n[room.shed]\nsouth = 'home'\n[room.loft]";
    /// let findings = Adventure::read(Source::new("shed.toml", text), &[])?.check();
    /// assert_eq!((findings[0].code, findings[0].line), ("unreachable-room", Some(4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn check(&self) -> Vec<Finding> {
        let outline = self.outline();
        let mut checker = AdventureChecker::new(&outline, self.own_file.as_ref(), &self.scripts);
        // The checker tells of stranded rooms itself, and only of those that can be reached.
        let repairs = self.warnings.iter().filter(|it| it.kind() != WarningKind::NoWayHome);
        repairs.for_each(|warning| checker.report(warning.finding()));
        checker.check_mentions(self.prose());
        let sequels = self.effects.iter().map(|it| (it.number, it.text.then.map(|it| it.effect)));
        checker.check_chains(&sequels.collect::<Vec<_>>());
        self.check_values(&mut checker);
        checker.check_walkthroughs(|| self.game());

        // A lock that was weakened is told of twice: as a repair, and as one that must be forced.
        let (mut findings, mut locks) = (checker.finish(), BTreeSet::new());
        findings.retain(|finding| {
            let lock = finding.subject.as_ref().filter(|_| finding.code == "unreachable-key");
            lock.is_none_or(|lock| locks.insert((lock.sort == PartSort::Item, lock.number)))
        });
        findings
    }

    fn game(&self) -> GameBuilder {
        let game = Game::builder().attach(attachments::ADVENTURE, self.to_toml_without_scripts());
        let game = self.definitions.iter().fold(game, |game, (name, file)| {
            game.attach(&format!("{}{name}", attachments::LIBRARY), file.text())
        });
        let scripts = self.scripts.iter().enumerate();
        scripts.fold(game.add_plugins(EamonPlugins), |game, (index, script)| {
            game.attach(&format!("{}{index:09}", attachments::SCRIPT), script.text())
        })
    }

    fn prose(&self) -> Vec<Prose<'_>> {
        let effects = self.effects.iter().map(|effect| &effect.text.body);
        let hints = self.hints.iter().flat_map(|hint| hint.answers.iter().chain([&hint.question]));
        let anywhere = self.intro.iter().chain(&self.goal).chain(effects).chain(hints);
        let mut prose: Vec<_> = anywhere.map(|text| Prose::Anywhere(text)).collect();
        for ((id, room), text) in self.graph.iter().zip(&self.rooms) {
            let passages = text.passages.iter().map(|(_, told)| &told.body);
            let texts = [&room.name, &text.description.body].into_iter().chain(&text.in_the_dark);
            prose.extend(texts.chain(passages).map(|text| Prose::Room(id, text)));
        }
        for (id, entry) in self.entries() {
            let artifact = self.artifact(id).into_iter();
            let told = artifact.flat_map(|it| it.writing.iter().chain(it.kind.surprise()));
            prose.extend(told.chain([&entry.description]).map(|text| Prose::Thing(id, &text.body)));
        }
        prose
    }

    /// Eamon Deluxe design manual, 4.1, 4.2 and Appendix 4.
    fn check_values(&self, checker: &mut AdventureChecker) {
        let most = |dice: i32, sides: i32| i64::from(dice) * i64::from(sides);
        for (id, _) in self.entries() {
            let mut hold =
                |what, value, top, limit| checker.check_value(id, what, value, top, limit);
            if let Some(monster) = self.monster(id) {
                hold("hardiness", monster.hardiness.into(), 90, 90 * FAR);
                hold("agility", monster.agility.into(), 35, 35 * FAR);
                hold("courage", monster.courage.into(), 200, 200 * FAR);
                hold("armour", monster.armour.into(), 3, 3 * VERY_FAR);
                hold("highest damage", most(monster.dice, monster.sides), 16, 16 * VERY_FAR);
            }
            let Some(artifact) = self.artifact(id) else { continue };
            if let ArtifactKind::Weapon { dice, sides, .. } = artifact.kind {
                hold("highest damage", most(dice, sides), 16, 16 * VERY_FAR);
            }
            // What cannot be carried home is never sold.
            if artifact.is_fixed() {
                continue;
            }
            if matches!(artifact.kind, ArtifactKind::Weapon { .. }) {
                hold("weight", artifact.weight.max(0).into(), 10, 10 * VERY_FAR);
            }
            if let Some((top, limit)) = artifact.kind.usual_value() {
                hold("value", artifact.value.into(), top, limit);
            }
        }
    }
}

impl ArtifactKind {
    /// The top of its row in the table of values, and where far off begins.
    const fn usual_value(&self) -> Option<(i64, i64)> {
        let top = match self {
            Self::Treasure => return Some((300, 300 * VERY_FAR)),
            Self::Readable { .. } | Self::Food(_) | Self::Body { .. } => return Some((0, 300)),
            Self::Weapon { .. } | Self::Drink(_) => 100,
            Self::Light { .. } => 30,
            Self::Wearable { slot: Slot::Body, .. } => 200,
            Self::Wearable { slot: Slot::Shield, .. } => 40,
            _ => return None,
        };
        Some((top, top * VERY_FAR))
    }
}
