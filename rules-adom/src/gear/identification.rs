//! What the player knows of each kind of item, and how the unknown ones look in this game.

use grond_core::dungeon::{Enter, Identities};

use super::{Gear, change, plural};
use crate::content::{ItemAppearanceId, ItemId, RowId, Tables};
use crate::prelude::*;

/// The kinds that the player can name, and each kind's guise.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Identification(Identities);

saved!(Identification = "lore");

impl Identification {
    /// What the kind is called while it is unknown. `None` if it is known, or plain to see.
    pub(crate) fn disguise<'a>(&self, tables: &'a Tables, kind: ItemId) -> Option<&'a str> {
        self.looks(tables, kind).filter(|_| !self.knows(kind))
    }

    /// What a kind of item is called while unidentified, even if the player knows it by now.
    pub(crate) fn looks<'a>(&self, tables: &'a Tables, kind: ItemId) -> Option<&'a str> {
        let guise = || Some(tables[self.guise(kind)?].name.as_str());
        tables[kind].looks_like.as_deref().or_else(guise)
    }

    /// The kinds that have been identified.
    pub(crate) fn known(&self) -> impl Iterator<Item = ItemId> {
        self.0.known().map(|kind| ItemId::nth(kind.into()))
    }

    fn guise(&self, kind: ItemId) -> Option<ItemAppearanceId> {
        self.0.look(kind.index() as u16).map(|look| ItemAppearanceId::nth(look.into()))
    }

    fn knows(&self, kind: ItemId) -> bool {
        self.0.knows(kind.index() as u16)
    }
}

/// An item's name in a sentence, and its look. Neither gives away an unknown kind.
pub(super) fn appearance(world: &Context, gear: &Gear) -> (Name, Look) {
    let (tables, identification) = (world.content(), world.resource::<Identification>());
    let kind = &tables[gear.kind];
    let disguise = identification.disguise(tables, gear.kind);
    let one = disguise.unwrap_or(&kind.name);
    let colour = match gear.corpse {
        Some(species) => tables[species].colour,
        None => identification.guise(gear.kind).map_or(kind.colour, |guise| tables[guise].colour),
    };
    let many = (gear.count > 1).then(|| match (&kind.plural, disguise) {
        (Some(given), None) => given.clone(),
        _ => plural(one),
    });
    let words = many.as_deref().unwrap_or(one);
    let name = match gear.corpse {
        Some(species) => Name::common(&format!("{} {words}", tables[species].name)),
        None if kind.artifact && words.starts_with(char::is_uppercase) => Name::proper(words),
        None => Name::common(words),
    };
    (name, Look::new(one, Glyph::new(kind.category.symbol(), colour)))
}

/// Lets the player name every item of a kind. Says whether that is news.
pub(crate) fn learn_kind(world: &mut Context, kind: ItemId) -> bool {
    let is_news = world.resource::<Identification>().disguise(world.content(), kind).is_some();
    if is_news {
        world.resource_mut::<Identification>().0.learn(kind.index() as u16);
        Gear::update_all(world, |_, gear, _| gear.kind == kind);
    }
    is_news
}

/// Lets the player know all about an item.
pub(crate) fn identify(world: &mut Context, item: Id) {
    let Some(kind) = world.read::<Gear>(item).map(|gear| gear.kind) else { return };
    learn_kind(world, kind);
    change(world, item, |gear| (gear.knows_numbers, gear.knows_sanctity) = (true, true));
}

/// Deals each category's guises to its kinds. If there are too few, some kinds look alike.
fn shuffle(_: InMut<Begin>, world: &mut Context) {
    let (tables, mut dice) =
        (world.content(), world.resource::<Streams>().keyed("adom.guises", &[]));
    let guises = tables.guises.iter().map(|guise| guise.category);
    let kinds = tables.items.iter().map(|kind| kind.looks_like.is_none().then_some(kind.category));
    world.resource_mut::<Identification>().0 = Identities::dealt(guises, kinds, &mut dice);
}

/// The player may have learnt a kind since they were last on this level.
fn catch_up(_: InMut<Enter>, world: &mut Context) {
    Gear::update_all(world, |world, gear, look| {
        world.resource::<Identification>().knows(gear.kind)
            && look.key() != world.content()[gear.kind].name
    });
}

pub(crate) fn install(rules: &mut Rules) {
    rules.before(shuffle).after(catch_up);
}
