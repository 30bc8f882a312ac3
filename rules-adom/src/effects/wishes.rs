//! Wishes, for things and for concepts. ADOM manual, "Wishing"; what each brings is ours.

use grond_core::dungeon::Earn;
use grond_core::text::same_name;
use grond_core::text::{closest, quoted};

use super::company;
use crate::character::Alter;
use crate::content::{Effect, ItemId, ItemKind, Tables};
use crate::gear::{self, Gear, Stow};
use crate::harm::{self, Origin};
use crate::prelude::*;
use crate::skills;

pub(super) const QUESTION: &str = "wish";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Desire {
    One(ItemId),
    Several(ItemId),
    Attribute(Attribute),
    Skill(Skill),
    Friends,
    Money,
    Wealth,
    Health,
    Power,
    Speed,
    Experience,
    Luck,
    Food,
    Knowledge,
    Purity,
    Nothing,
}

const CONCEPTS: &[(&str, Desire)] = &[
    ("friends", Desire::Friends),
    ("friend", Desire::Friends),
    ("companions", Desire::Friends),
    ("money", Desire::Money),
    ("gold", Desire::Money),
    ("wealth", Desire::Wealth),
    ("riches", Desire::Wealth),
    ("health", Desire::Health),
    ("life", Desire::Health),
    ("power", Desire::Power),
    ("speed", Desire::Speed),
    ("experience", Desire::Experience),
    ("luck", Desire::Luck),
    ("food", Desire::Food),
    ("knowledge", Desire::Knowledge),
    ("purity", Desire::Purity),
    ("beauty", Desire::Attribute(Attribute::Appearance)),
    ("wisdom", Desire::Attribute(Attribute::Learning)),
    ("nothing", Desire::Nothing),
];

/// A wish comes true, with the status of the item that gave it.
struct Fulfil(Desire, Sanctity);
intents!(Fulfil);

/// What the words ask for, or why they are of no use.
pub(super) fn understand(tables: &Tables, typed: &str) -> Result<Desire, String> {
    let lower = typed.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    let whole = lower.trim_end_matches(['.', '!']);
    let bare = ["a ", "an ", "the ", "some ", "more "].iter().find_map(|it| whole.strip_prefix(it));
    let is_it = |name: &str| same_name(name, bare.unwrap_or(whole)) || same_name(name, whole);
    let concept = CONCEPTS.iter().find(|(word, _)| is_it(word)).map(|(_, desire)| *desire);
    let concept = concept
        .or_else(|| Attribute::all().find(|it| is_it(it.word())).map(Desire::Attribute))
        .or_else(|| Skill::all().find(|it| is_it(it.word())).map(Desire::Skill));
    if let Some(concept) = concept {
        return Ok(concept);
    }
    // The manual wishes for "mithril plate mails", whatever the table's plural is.
    let is_many = |kind: &ItemKind| {
        kind.plural.as_deref().is_some_and(is_it) || is_it(&gear::plural(&kind.name))
    };
    match tables.all::<ItemId>().find(|(_, kind)| is_it(&kind.name) || is_many(kind)) {
        Some((_, kind)) if kind.artifact => Err("No wish is strong enough for an artifact.".into()),
        Some((_, kind)) if kind.effects.contains(&Effect::Wish) => {
            Err("No wish can bring more wishes.".into())
        }
        Some((_, kind)) if kind.purpose == Some(Purpose::Corpse) => {
            Err("No wish will kill for you.".into())
        }
        Some((_, kind)) if kind.category == Category::Gold => Ok(Desire::Money),
        Some((id, kind)) if is_it(&kind.name) => Ok(Desire::One(id)),
        Some((id, _)) => Ok(Desire::Several(id)),
        None => {
            let items =
                tables.items.iter().filter(|kind| !kind.artifact).map(|kind| kind.name.as_str());
            let hint = match closest(whole, items.chain(CONCEPTS.iter().map(|(word, _)| *word))) {
                Some(near) => format!("Did you mean {}?", quoted(near)),
                None => {
                    "Name a kind of item, with no number or modifier, or an idea such as health."
                        .into()
                }
            };
            Err(format!("The wish for {} is unclear. {hint}", quoted(typed)))
        }
    }
}

fn wish(words: &mut Words) -> Result<Fulfil, Halt> {
    words.insist();
    let sanctity = words.take().and_then(Sanctity::named).unwrap_or_default();
    let typed = words.text("What do you wish for?", "wealth")?;
    Ok(Fulfil(understand(words.world.content(), typed)?, sanctity))
}

fn bestow(world: &mut Context, kind: ItemId, count: i32, sanctity: Sanctity) {
    let mut gear = Gear::plain(world.content(), kind).times(count);
    gear.sanctity = world.content()[kind].status.unwrap_or(sanctity);
    let item = gear::conjure(world, gear, Place::Nowhere);
    gear::learn_kind(world, kind);
    world.raise(Stow(item));
}

fn fulfil(InMut(&mut Fulfil(desire, sanctity)): InMut<Fulfil>, world: &mut Context) {
    const YOU: Id = Id::PLAYER;
    let (content, origin) = (world.content().clone(), Origin { sanctity, ..Origin::by(YOU) });
    let sized = |amount| super::applying::strength(amount, 0, sanctity.index() as i32 - 1);
    world
        .say("wish", if desire == Desire::Nothing { "So be it." } else { "Your wish is granted." });
    match desire {
        Desire::One(kind) => bestow(world, kind, 1, sanctity),
        Desire::Several(kind) => {
            let count = content[kind].count.map_or(3, |count| count.max().max(3));
            bestow(world, kind, count, sanctity);
        }
        Desire::Attribute(attribute) => world.raise(Alter { attribute, amount: sized(4) }),
        Desire::Skill(skill) => skills::improve(world, skill, sized(40)),
        Desire::Friends => company::summon(world, YOU, None, sized(3), true, Origin::by(YOU)),
        Desire::Money => world.resource_mut::<Purse>().add(sized(5_000)),
        Desire::Wealth => {
            world.resource_mut::<Purse>().add(sized(2_000));
            let gems = content
                .all::<ItemId>()
                .filter(|(_, it)| it.category == Category::Gem && !it.artifact);
            if let Some((gem, _)) = gems.max_by_key(|(_, kind)| kind.price) {
                bestow(world, gem, sized(4), sanctity);
            }
        }
        Desire::Health | Desire::Power => {
            let pool = if desire == Desire::Health { Pool::HEALTH } else { Pool::POWER };
            let attribute =
                if desire == Desire::Health { Attribute::Toughness } else { Attribute::Mana };
            world.raise(Alter { attribute, amount: 1 });
            world.raise(Grow::new(YOU, pool, sized(20)));
            world.raise(Heal::new(YOU, pool, i32::MAX));
            if desire == Desire::Health {
                let ills =
                    [Condition::Bleeding, Condition::Poisoned, Condition::Sick, Condition::Blind];
                ills.into_iter().for_each(|ill| harm::cure(world, YOU, ill));
            }
        }
        Desire::Speed => {
            if let Some(stats) = world.write::<Stats>(YOU) {
                let speed = stats.base(Stat::SPEED).unwrap_or(100);
                stats.set(Stat::SPEED, speed.saturating_add(sized(10)));
            }
            world.raise(Refresh::default());
        }
        Desire::Experience => world.raise(Earn(sized(500 * world.level(YOU).min(100)))),
        Desire::Luck => {
            harm::cure(world, YOU, Condition::Cursed);
            harm::afflict(world, YOU, Condition::Blessed, sized(10_000));
        }
        Desire::Food => {
            let foods =
                content.all::<ItemId>().filter(|(_, it)| it.keeps.is_none() && !it.artifact);
            if let Some((food, _)) = foods.max_by_key(|(_, kind)| kind.nutrition) {
                bestow(world, food, sized(6), sanctity);
            }
        }
        Desire::Knowledge => {
            let held: Vec<_> = gear::held(world).map(|piece| piece.id).collect();
            held.into_iter().for_each(|item| gear::identify(world, item));
            harm::apply_effect(
                world,
                YOU,
                &[Effect::Map, Effect::DetectTraps, Effect::Educate],
                origin,
            );
        }
        Desire::Purity => harm::apply_effect(world, YOU, &[Effect::Purify; 3], origin),
        Desire::Nothing => {}
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.question(QUESTION, wish).resolve(fulfil);
}
