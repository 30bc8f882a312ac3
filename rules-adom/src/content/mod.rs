//! The tables: races, classes, monsters, items, spells and the rest.
//!
//! The bundled files are attached to a game under `adom/`, and a user's under `content/`, so a
//! save keeps the tables that its rows' numbers refer to.

mod bonuses;
mod corruptions;
mod decode;
mod dungeon;
mod effects;
mod items;
mod monsters;
mod people;
mod places;
mod quests;
mod rows;
mod skill_notes;
mod spells;
mod stats;
#[cfg(test)]
mod tests;
mod validation;

use std::collections::BTreeMap;
use std::ops::{Deref, Index};
use std::sync::{Arc, LazyLock};

use grond_core::document::{Document, DocumentError, Mistakes, Source};
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use self::bonuses::*;
pub(crate) use self::corruptions::*;
pub(crate) use self::dungeon::*;
pub(crate) use self::effects::*;
pub(crate) use self::items::*;
pub(crate) use self::monsters::*;
pub(crate) use self::people::*;
pub(crate) use self::places::*;
pub(crate) use self::quests::*;
pub(crate) use self::rows::Row;
use self::rows::Rows;
pub(crate) use self::spells::*;
pub(crate) use self::stats::*;
use crate::attachments::CONTENT as USERS;

const OURS: &str = "adom/";
const SPELLS: &str = "adom/spells.toml";

macro_rules! bundled {
    ($($file:literal,)+) => {
        [$((concat!("adom/", $file), include_str!(concat!("../../data/", $file)))),+]
    };
}

/// In the order of their names.
const BUNDLED: &[(&str, &str)] = &bundled![
    "background.toml",
    "classes.toml",
    "corruptions.toml",
    "epitaphs.toml",
    "items.toml",
    "monsters.toml",
    "places.toml",
    "pools.toml",
    "quests.toml",
    "races.toml",
    "shops.toml",
    "signs.toml",
    "spells.toml",
    "traps.toml",
];

/// Declares the tables, each with its field, its row and, if others refer to it, its id.
macro_rules! tables {
    ($($field:ident: $row:ty = $table:literal $(by $id:ident)?,)+) => {
        /// The word in the double brackets of each table.
        const TABLES: &[&str] = &[$($table),+];

        /// Every table.
        #[derive(Debug)]
        pub(crate) struct Tables {
            $(pub(crate) $field: Vec<$row>,)+
        }

        impl Tables {
            /// `None` if a row cannot be read. Its mistakes are then noted.
            fn decode(rows: &Rows) -> Result<Option<Self>, DocumentError> {
                let ($(Some($field),)+) = ($(rows.read::<$row>()?,)+) else { return Ok(None) };
                let tables = Self { $($field,)+ };
                $(rows.vet(&tables.$field, &tables)?;)+
                Ok(Some(tables))
            }
        }

        $($(
            /// The number of a row. In a table, it is written as the row's name.
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
            #[serde(rename = $table)]
            pub(crate) struct $id(u16);

            impl RowId for $id {
                type Row = $row;

                fn nth(index: usize) -> Self {
                    Self(index as u16)
                }

                fn index(self) -> usize {
                    self.0.into()
                }

                fn table(tables: &Tables) -> &[$row] {
                    &tables.$field
                }

                fn name(row: &$row) -> &str {
                    &row.name
                }
            }
        )?)+
    };
}

tables! {
    lands: Land = "land",
    sites: Site = "site" by SiteId,
    specials: Special = "level",
    quests: Quest = "quest" by QuestId,
    news: News = "news",
    races: Race = "race" by RaceId,
    classes: Class = "class" by ClassId,
    corruptions: Corruption = "corruption" by CorruptionId,
    signs: Sign = "sign" by SignId,
    traps: TrapKind = "trap" by TrapId,
    draughts: Draught = "draught" by DraughtId,
    epitaphs: Epitaph = "epitaph" by EpitaphId,
    shops: ShopKind = "shop" by ShopId,
    episodes: Episode = "episode" by EpisodeId,
    items: ItemKind = "item" by ItemId,
    guises: ItemAppearance = "guise" by ItemAppearanceId,
    monsters: Species = "monster" by SpeciesId,
    spells: SpellKind = "spell" by SpellId,
}

/// The number of a row in its table.
pub(crate) trait RowId: Copy + 'static {
    type Row;

    fn nth(index: usize) -> Self;
    fn index(self) -> usize;
    fn table(tables: &Tables) -> &[Self::Row];
    fn name(row: &Self::Row) -> &str;
}

impl<I: RowId> Index<I> for Tables {
    type Output = I::Row;

    fn index(&self, id: I) -> &I::Row {
        &I::table(self)[id.index()]
    }
}

impl Tables {
    /// The rows of one table, with their ids.
    pub(crate) fn all<I: RowId>(&self) -> impl Iterator<Item = (I, &I::Row)> + Clone {
        I::table(self).iter().enumerate().map(|(index, row)| (I::nth(index), row))
    }

    /// The row of that name, whatever its case and accents.
    pub(crate) fn named<I: RowId>(&self, name: &str) -> Option<I> {
        grond_core::text::find_name(
            name.trim(),
            self.all::<I>().map(|(id, row)| (id, I::name(row))),
        )
    }

    /// One row by lot, each as likely as its weight. `None` if all weigh nothing.
    pub(crate) fn draw<I: RowId>(
        &self,
        dice: &mut Stream,
        weight: impl Fn(&I::Row) -> u16,
    ) -> Option<I> {
        grond_core::dungeon::pick_weighted(dice, I::table(self).iter().map(&weight)).map(I::nth)
    }

    /// The first kind of item that serves a purpose.
    pub(crate) fn serving(&self, purpose: Purpose) -> ItemId {
        let found = self.all::<ItemId>().find(|(_, kind)| kind.purpose == Some(purpose));
        found.expect("the tables were vetted").0
    }

    /// The first species that holds an office.
    pub(crate) fn holding(&self, office: Office) -> SpeciesId {
        let found = self.all::<SpeciesId>().find(|(_, species)| species.office == Some(office));
        found.expect("the tables were vetted").0
    }

    /// Reads files, given as names and texts. There must be at least one.
    fn read(files: &[(&str, &str)]) -> Result<Self, DocumentError> {
        let sources: Vec<_> = files.iter().map(|(name, text)| Source::new(*name, *text)).collect();
        let documents: Vec<_> = Mistakes::gather(|mistakes| {
            sources
                .iter()
                .filter_map(|it| mistakes.recover(Document::parse(it)).transpose())
                .collect()
        })?;
        let last = &sources[sources.len() - 1];
        let tables = Mistakes::gather(|it| Self::decode(&Rows::gather(&documents, it)?))?;
        let tables = tables.expect("a row that cannot be read is a mistake");
        validation::whole(&tables).map_err(|fault| last.error(fault))?;
        Ok(tables)
    }
}

/// A game's tables. A clone shares them.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Content(Arc<Share>);

/// One game's hold on tables that many may share. Clones count here, so that games on different
/// threads never write to one counter.
#[derive(Debug)]
#[repr(align(128))]
struct Share(Arc<Tables>);

impl Deref for Content {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        &self.0.0
    }
}

impl Content {
    fn new(tables: Arc<Tables>) -> Self {
        Self(Arc::new(Share(tables)))
    }

    /// The bundled tables alone.
    pub(crate) fn bundled() -> &'static Self {
        static READ: LazyLock<Content> = LazyLock::new(|| match Tables::read(BUNDLED) {
            Ok(tables) => Content::new(Arc::new(tables)),
            Err(error) => panic!("a bundled table is wrong: {error}"),
        });
        &READ
    }

    /// The bundled tables, and then those of some files, given as names and texts.
    #[cfg(any(feature = "files", test))]
    pub(crate) fn extended<'a>(
        users: impl Iterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, DocumentError> {
        let files: Vec<_> = BUNDLED.iter().copied().chain(users).collect();
        if files == BUNDLED {
            return Ok(Self::bundled().clone());
        }
        Ok(Self::new(Arc::new(Tables::read(&files)?)))
    }

    pub(crate) fn of(rules: &mut Rules) -> Result<Self, BuildError> {
        if rules.setting("content").is_some() {
            let advice = "rules read no files; give the `content` folder to `attach_content`";
            return Err(BuildError::Setting(advice.to_owned()));
        }
        // Another game's world saves the numbers of no rows but spells. A user's tables may name
        // any row, so with those all are kept.
        let keeps_all =
            crate::is_adom_world(rules) || rules.attachments().any(|it| it.0.starts_with(USERS));
        let casts = rules.recipe().setting(Role::Magic.as_str()) == Some(crate::NAME);
        for (name, text) in BUNDLED.iter().filter(|it| keeps_all || (casts && it.0 == SPELLS)) {
            rules.attach_default(name, text);
        }
        let is_table = |(name, _): &(&str, &str)| name.starts_with(OURS) || name.starts_with(USERS);
        let all = BUNDLED.iter().copied().chain(rules.attachments().filter(is_table));
        let files: Vec<_> = all.collect::<BTreeMap<_, _>>().into_iter().collect();
        if files == BUNDLED {
            return Ok(Self::new(Arc::clone(&Self::bundled().0.0)));
        }
        let tables =
            Tables::read(&files).map_err(|error| BuildError::Content(error.to_string()))?;
        Ok(Self::new(Arc::new(tables)))
    }
}
