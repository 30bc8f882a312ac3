//! Items as things in the world: what one is, where the player's are, and how they are named.

mod description;
mod heaps;
mod identification;
mod notation;
mod rolling;

pub(crate) use self::description::description;
pub(crate) use self::heaps::{Consumed, GoodsMoved, Lay, Stow, change, conjure, leave, use_up};
pub(crate) use self::identification::{Identification, identify, learn_kind};
pub(crate) use self::notation::{label, plural, singular};
pub(crate) use self::rolling::random_kind;
use crate::calendar::Date;
use crate::content::{ItemId, ItemKind, Material, Traits};
use crate::prelude::*;

words! {
    /// A place on the body.
    Slot {
        Head = "head",
        Neck = "neck",
        Body = "body",
        Girdle = "girdle",
        Cloak = "cloak",
        RightHand = "right hand",
        LeftHand = "left hand",
        RightRing = "right ring",
        LeftRing = "left ring",
        Bracers = "bracers",
        Gauntlets = "gauntlets",
        Boots = "boots",
        Launcher = "missile weapon",
        Missiles = "missiles",
        Tool = "tool",
    }
}

impl Slot {
    pub(crate) const HANDS: [Self; 2] = [Self::RightHand, Self::LeftHand];

    /// Why a body with these traits can wear nothing here.
    pub(crate) fn obstacle(self, traits: Traits) -> Option<&'static str> {
        let (gift, sentence) = match self {
            Self::Head => (Trait::Horned, "Your horns leave no room for a helmet."),
            Self::Boots => (Trait::Hoofed, "No boots fit your hooves."),
            Self::Gauntlets | Self::RightRing | Self::LeftRing => {
                (Trait::Clawed, "Nothing fits over your claws.")
            }
            _ => return None,
        };
        traits.has(gift).then_some(sentence)
    }
}

impl Category {
    /// Where such an item belongs, the likelier place first.
    pub(crate) const fn slots(self) -> &'static [Slot] {
        match self {
            Self::Helmet => &[Slot::Head],
            Self::Necklace => &[Slot::Neck],
            Self::Armour => &[Slot::Body],
            Self::Girdle => &[Slot::Girdle],
            Self::Cloak => &[Slot::Cloak],
            Self::Weapon => &[Slot::RightHand, Slot::LeftHand],
            Self::Shield => &[Slot::LeftHand, Slot::RightHand],
            Self::Ring => &[Slot::RightRing, Slot::LeftRing],
            Self::Bracers => &[Slot::Bracers],
            Self::Gauntlets => &[Slot::Gauntlets],
            Self::Boots => &[Slot::Boots],
            Self::Launcher => &[Slot::Launcher],
            Self::Missile | Self::Rock => &[Slot::Missiles],
            Self::Tool | Self::Instrument => &[Slot::Tool],
            _ => &[],
        }
    }
}

/// An item, or a heap of equal ones. Alter it through [`change`], which keeps its name, its weight
/// and its owner's modifiers in step.
#[derive(Component, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Gear {
    pub(crate) kind: ItemId,
    pub(crate) count: i32,
    pub(crate) sanctity: Sanctity,
    pub(crate) knows_sanctity: bool,
    /// Whether the player knows its modifiers and charges.
    pub(crate) knows_numbers: bool,
    /// This and the next three are added to its kind's.
    pub(crate) hit: i32,
    pub(crate) damage: i32,
    pub(crate) dv: i32,
    pub(crate) pv: i32,
    pub(crate) charges: i32,
    pub(crate) rusty: bool,
    pub(crate) broken: bool,
    /// The blows for which it is poisoned.
    pub(crate) poison: i32,
    /// Whose corpse it is.
    pub(crate) corpse: Option<SpeciesId>,
    /// The [date](crate::calendar::Date) at which it rots away.
    pub(crate) rots_at: Option<u64>,
    pub(crate) cooked: bool,
    /// Where the player wears it. Such an item is at `Place::WornBy`.
    pub(crate) slot: Option<Slot>,
    /// What a shop, whose property it is, asks for each.
    pub(crate) price: Option<i32>,
}

saved!(Gear = "gear");

impl Gear {
    /// Undoes rust, breakage and dents.
    pub(crate) fn mend(&mut self) {
        (self.rusty, self.broken) = (false, false);
        (self.damage, self.pv) = (self.damage.max(0), self.pv.max(0));
    }
}

/// What one item adds to the numbers of its kind.
#[derive(Clone, Copy, Default)]
pub(crate) struct Plus {
    pub(crate) hit: i32,
    pub(crate) damage: i32,
    pub(crate) dv: i32,
    pub(crate) pv: i32,
}

/// An item with its kind.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) id: Id,
    pub(crate) gear: &'a Gear,
    pub(crate) kind: &'a ItemKind,
}

impl Piece<'_> {
    pub(crate) fn is(self, category: Category) -> bool {
        self.kind.category == category
    }

    pub(crate) fn serves(self, purpose: Purpose) -> bool {
        self.kind.purpose == Some(purpose)
    }

    pub(crate) fn can_rust(self) -> bool {
        self.kind.material == Material::Iron && !self.gear.rusty && !self.kind.artifact
    }

    /// Whether it is rusty, broken, or known to be worse than its kind.
    pub(crate) const fn is_damaged(self) -> bool {
        let gear = self.gear;
        gear.rusty || gear.broken || (gear.knows_numbers && (gear.damage < 0 || gear.pv < 0))
    }

    pub(crate) fn is_known_cursed(self) -> bool {
        self.gear.knows_sanctity && self.gear.sanctity == Sanctity::Cursed
    }

    /// `None` if it takes no charges, or the player does not know how many it has.
    pub(crate) fn known_charges(self) -> Option<i32> {
        (self.kind.charges.is_some() && self.gear.knows_numbers).then_some(self.gear.charges)
    }

    /// Whether it is broken, or known to have no charge left.
    pub(crate) fn is_known_spent(self) -> bool {
        self.gear.broken || self.known_charges().is_some_and(|left| left <= 0)
    }

    /// What the player knows it to add to its kind's numbers.
    pub(crate) fn known_plusses(self) -> Plus {
        let &Gear { hit, damage, dv, pv, knows_numbers, .. } = self.gear;
        if knows_numbers { Plus { hit, damage, dv, pv } } else { Plus::default() }
    }

    /// Whether it is food in the last quarter of its time. Ours.
    pub(crate) fn is_rotting(self, now: Date) -> bool {
        let grace = u64::from(self.kind.keeps.unwrap_or(0)) / 4;
        self.gear.rots_at.is_some_and(|date| date <= now.0.saturating_add(grace))
    }

    /// What rust and breakage take from each of its numbers. Ours.
    const fn wear(self) -> i32 {
        self.gear.rusty as i32 + 3 * self.gear.broken as i32
    }

    /// To hit, as a weapon, a launcher or a missile.
    pub(crate) const fn hit(self) -> i32 {
        self.kind.hit + self.gear.hit - self.wear()
    }

    /// What is added to its dice, or by a launcher to its missile's.
    pub(crate) fn damage_bonus(self) -> i32 {
        let own = self.kind.damage.map_or(self.kind.force, |blows| blows.bonus);
        own + self.gear.damage - self.wear()
    }

    pub(crate) const fn dv(self) -> i32 {
        self.kind.dv + self.gear.dv
    }

    /// Wear takes it no lower than 0.
    pub(crate) fn pv(self) -> i32 {
        let pv = self.kind.pv + self.gear.pv;
        pv - self.wear().min(pv.max(0))
    }
}

pub(crate) fn piece<'a>(world: &'a Context, id: Id) -> Option<Piece<'a>> {
    let gear = world.read::<Gear>(id)?;
    Some(Piece { id, gear, kind: &world.content()[gear.kind] })
}

/// The items in a place, oldest first.
pub(crate) fn at<'a>(
    world: &'a Context,
    place: impl Into<Place>,
) -> impl Iterator<Item = Piece<'a>> {
    let mut content = None;
    world.items_at(place.into()).filter_map(move |id| {
        let gear = world.read::<Gear>(id)?;
        Some(Piece { id, gear, kind: &content.get_or_insert_with(|| world.content())[gear.kind] })
    })
}

/// What is in the player's backpack.
pub(crate) fn pack<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    at(world, Place::CarriedBy(Id::PLAYER))
}

/// What the player wears and wields.
pub(crate) fn worn<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    at(world, Place::WornBy(Id::PLAYER))
}

/// Both.
pub(crate) fn held<'a>(world: &'a Context) -> impl Iterator<Item = Piece<'a>> {
    worn(world).chain(pack(world))
}

pub(crate) fn in_slot<'a>(world: &'a Context, slot: Slot) -> Option<Piece<'a>> {
    piece(world, Gear::in_slot(world, Id::PLAYER, slot)?)
}

/// An unbroken item of the player's that serves a purpose.
pub(crate) fn tool<'a>(world: &'a Context, purpose: Purpose) -> Option<Piece<'a>> {
    held(world).find(|piece| piece.serves(purpose) && !piece.gear.broken)
}

pub(crate) fn install(rules: &mut Rules) {
    rules.component::<Gear>().resource::<Identification>().resource::<rolling::Relics>();
    heaps::install(rules);
    if crate::is_adom_world(rules) {
        description::install(rules);
    }
}

pub(crate) use self::identification::install as install_lore;
