//! What the game's screens and pages show the player, as values.
//!
//! No other file of the bot reads the world, so this one must give away nothing that is hidden.

use grond_core::game::Inquiry;
use grond_core::stats::Gauge;

use crate::calendar::Date;
use crate::combat::{self, Stance, Tactic, arms};
use crate::content::{Blows, Content, ItemId, RaceId, Traits};
use crate::gear::{self, Piece, Plus, Slot};
use crate::magic::{Art, repertoire};
use crate::mind;
use crate::prelude::*;
use crate::skills::Skills;
use crate::weapon_skills::weapon_training;
use crate::words::Set;
use crate::world::body::burden;
use crate::world::places::{Journey, Whither};
use crate::world::{gods, items, shops};

const YOU: Id = Id::PLAYER;
/// What it takes the bonus to hit and the damage of an untried weapon to be.
const UNTRIED: (i32, Blows) = (0, Blows { dice: 1, sides: 6, bonus: 0 });

/// The player, as the status lines and their own pages have them.
pub(super) struct Sheet {
    pub(super) tables: Content,
    pub(super) place: Whither,
    pub(super) is_overland: bool,
    pub(super) is_in_shop: bool,
    pub(super) turn: u64,
    pub(super) race: RaceId,
    /// Those of the race and the class. An unknown ring may give more.
    pub(super) traits: Traits,
    pub(super) side: Side,
    pub(super) level: i32,
    pub(super) learning: i32,
    pub(super) health: Gauge,
    pub(super) power: Gauge,
    pub(super) satiation: i32,
    pub(super) gold: i32,
    /// The stones that they can take on before they are burdened.
    pub(super) room: i32,
    pub(super) conditions: Set<Condition>,
    pub(super) corruptions: usize,
    /// The least piety that their god's mood stands for.
    pub(super) piety: i32,
    /// What the next answer to a prayer costs, which follows from how many they have had.
    pub(super) price_of_prayer: i32,
    pub(super) prayer_verb: &'static str,
    pub(super) skills: Skills,
    pub(super) arts: Vec<Art>,
    /// All that they carry and wear.
    pub(super) pack: Vec<KnownItem>,
}

/// An item, as its label has it.
#[derive(Clone, Copy)]
pub(super) struct KnownItem {
    pub(super) id: Id,
    pub(super) category: Category,
    /// `None` until it is identified.
    pub(super) kind: Option<ItemId>,
    pub(super) count: i32,
    /// Of each one. It is a guess for an unknown item on the floor.
    pub(super) weight: i32,
    pub(super) slot: Option<Slot>,
    /// What a shop asks for each.
    pub(super) price: Option<i32>,
    /// Whether it is known to be cursed.
    pub(super) is_cursed: bool,
    /// Whether it is broken, rotting, or known to have no charge left.
    pub(super) is_spoilt: bool,
    pub(super) is_damaged: bool,
    pub(super) corpse: Option<SpeciesId>,
    /// What it is known to add to its kind's numbers, with the player's skill at such a weapon.
    pub(super) plus: Plus,
}

/// The player's numbers in a fight, as the character screen and the menu of tactics have them.
#[derive(Default)]
pub(super) struct Arms {
    pub(super) dv: i32,
    pub(super) pv: i32,
    pub(super) speed: i32,
    /// The bonus to hit and the damage of each blow of a round.
    pub(super) melee: Vec<(i32, Blows)>,
    /// The bonus to hit and the damage of the missile that is ready, and its range.
    pub(super) shot: Option<((i32, Blows), i32)>,
    pub(super) tactic: Tactic,
    /// What each tactic would change.
    pub(super) stances: Vec<(Tactic, Stance)>,
}

pub(super) struct ReadSheet;
pub(super) struct ReadArms;
/// Looks at an item in sight.
pub(super) struct LookAtItem(pub(super) Id);
/// Looks at a monster in sight.
pub(super) struct LookAtMonster(pub(super) Id);

impl Inquiry for ReadSheet {
    type Answer = Option<Sheet>;
}

impl Inquiry for ReadArms {
    type Answer = Arms;
}

impl Inquiry for LookAtItem {
    type Answer = Option<KnownItem>;
}

impl Inquiry for LookAtMonster {
    /// The whole quarters of its health that it has left, and whether it is asleep.
    type Answer = (i32, bool);
}

impl KnownItem {
    /// One item of which only the name is known.
    pub(super) fn named(id: Id, category: Category, kind: Option<(ItemId, i32)>) -> Self {
        Self {
            id,
            category,
            kind: kind.map(|(kind, _)| kind),
            count: 1,
            weight: kind.map_or(10, |(_, weight)| weight),
            slot: None,
            price: None,
            is_cursed: false,
            is_spoilt: false,
            is_damaged: false,
            corpse: None,
            plus: Plus::default(),
        }
    }

    fn of(world: &Context, piece: Piece) -> Self {
        let Piece { id, gear, kind } = piece;
        let known = items::is_known(world, piece).then_some((gear.kind, kind.weight));
        let mut plus = known.map_or_else(Plus::default, |_| piece.known_plusses());
        if let Some(skill) = kind.skill.filter(|_| known.is_some()) {
            let training = weapon_training(world, skill);
            plus.hit += training.hit;
            plus.damage += training.damage;
            plus.dv += training.dv;
        }
        let is_spent = gear.broken || (known.is_some() && piece.is_known_spent());
        let is_rotting = gear.rots_at.is_some() && piece.is_rotting(Date::now(world));
        Self {
            count: gear.count,
            slot: gear.slot,
            price: gear.price,
            is_cursed: piece.is_known_cursed(),
            is_spoilt: is_spent || is_rotting,
            is_damaged: piece.is_damaged(),
            corpse: gear.corpse,
            plus,
            ..Self::named(id, kind.category, known)
        }
    }
}

fn sheet(world: &Context, _: ReadSheet) -> Option<Sheet> {
    let health = world.gauge(YOU, Pool::HEALTH)?;
    let mut traits = world.race()?.traits;
    traits.add(world.class()?.traits);
    let strength = world.attribute(Attribute::Strength);
    let [limit, ..] = burden::thresholds(strength, world.bonus(Bonus::Carrying));
    Some(Sheet {
        tables: world.content().clone(),
        place: world.resource::<Journey>().place,
        is_overland: world.resource::<Locale>().wilderness,
        is_in_shop: shops::is_in_shop(world, world.pos(YOU)?),
        turn: world.turn(),
        race: world.character()?.race,
        traits,
        side: world.resource::<Alignment>().side(),
        level: world.level(YOU),
        learning: world.attribute(Attribute::Learning),
        health,
        power: world.gauge(YOU, Pool::POWER).unwrap_or(health),
        satiation: world.resource::<Stomach>().0,
        gold: world.resource::<Purse>().0,
        room: limit - 1 - burden::carried(world).min(1_000_000) as i32,
        conditions: Condition::all().filter(|it| world.suffers(YOU, *it)).collect(),
        corruptions: gods::corruptions(world),
        piety: gods::piety_shown(world),
        price_of_prayer: gods::price_of_prayer(world),
        prayer_verb: gods::prayer_verb(world),
        skills: world.resource::<Skills>().clone(),
        arts: repertoire(world),
        pack: gear::held(world).map(|piece| KnownItem::of(world, piece)).collect(),
    })
}

fn read_arms(world: &Context, _: ReadArms) -> Arms {
    let shot = gear::in_slot(world, Slot::Missiles).map(|it| arms::shot(world, it));
    let figures = |swing| combat::known_figures(world, swing).unwrap_or(UNTRIED);
    let tactic = combat::tactic(world);
    let now = tactic.players(world);
    let change = |it: Tactic| {
        let Stance { hit, damage, dv } = it.players(world);
        (it, Stance { hit: hit - now.hit, damage: damage - now.damage, dv: dv - now.dv })
    };
    Arms {
        dv: combat::defensive_value(world, YOU),
        pv: world.stat(YOU, Stat::ARMOUR),
        speed: world.stat(YOU, Stat::SPEED).max(1),
        melee: arms::melee(world).into_iter().map(figures).collect(),
        shot: shot.map(|(swing, range)| (figures(swing), range)),
        tactic,
        stances: Tactic::all().map(change).collect(),
    }
}

fn look_at_monster(world: &Context, LookAtMonster(id): LookAtMonster) -> (i32, bool) {
    let quarters = |it: Gauge| (i64::from(it.current) * 4 / i64::from(it.max.max(1))) as i32;
    (world.gauge(id, Pool::HEALTH).map_or(4, quarters), mind::is_asleep(world, id))
}

pub(super) fn install(rules: &mut Rules) {
    rules.answers(sheet).answers(read_arms).answers(look_at_monster);
    rules
        .answers(|world, LookAtItem(id)| gear::piece(world, id).map(|it| KnownItem::of(world, it)));
}
