//! Summing the player's modifiers from birth, gear and enchantments, and showing them in the stats.

use grond_core::dungeon::set_bonuses;
use grond_core::stats::{Afflict, Cure, Modify, Statuses};

use crate::content::core_stat;
use crate::gear::{self, Slot};
use crate::modifiers::Modifiers;
use crate::prelude::*;

/// The source of the modifiers that stand for the modifiers.
pub(crate) const MODIFIERS: Key = Key::new("adom.boons");

/// The priority, in `Before`, of the modifiers that follow from attributes and so from other modifiers.
pub(super) const DERIVED: i32 = 10;

/// What an attribute will be once `sum` has taken the place of the present modifiers.
pub(super) fn attribute_with(world: &Context, sum: &Modifiers, attribute: Attribute) -> i32 {
    let change = sum.get(attribute.bonus()) - world.bonus(attribute.bonus());
    world.stat(Id::PLAYER, attribute.stat()).saturating_add(change).clamp(1, Attribute::MAX)
}

fn add_birth(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    let Some(character) = world.character() else { return };
    let tables = world.content();
    let (race, class, sign) =
        (&tables[character.race], &tables[character.class], &tables[character.sign]);
    modifiers.grant(&race.bonus, race.traits);
    modifiers.grant(&class.bonus, class.traits);
    modifiers.grant(&sign.bonus, sign.traits);
    if character.first_side == Side::Neutral {
        modifiers.grant(&sign.neutral_bonus, Default::default());
    }
    // A second life that one is born with is among the gained traits, where it can be spent.
    modifiers.traits.remove(Trait::LifeSaved);
    modifiers.traits.add(character.gained);
    // A trait that was granted for a while is a status of its name.
    for effect in world.read::<Statuses>(Id::PLAYER).into_iter().flat_map(Statuses::iter) {
        modifiers
            .traits
            .add(Trait::all().filter(|gift| gift.key() == effect.status.key()).collect());
    }
}

fn add_gear(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    for piece in gear::worn(world) {
        let slot = piece.gear.slot.unwrap_or(Slot::Tool);
        let in_hand = matches!(slot, Slot::RightHand | Slot::LeftHand);
        // Armour does nothing in the hand, but a torch does.
        if piece.kind.category.slots().contains(&slot) || (in_hand && piece.kind.purpose.is_some())
        {
            modifiers.add(Bonus::Dv, piece.dv());
            modifiers.add(Bonus::Pv, piece.pv());
            if !piece.gear.broken {
                modifiers.grant(&piece.kind.bonus, piece.kind.traits);
            }
        }
    }
}

fn show(
    InMut(Refresh(sum)): InMut<Refresh>,
    mut stats: Lookup<&mut Stats>,
    mut modifiers: ResMut<Modifiers>,
) {
    let Ok(mut stats) = stats.get_mut(Id::PLAYER) else { return };
    let shown = Bonus::all()
        .filter(|bonus| sum.get(*bonus) != 0)
        .filter_map(|bonus| core_stat(bonus).map(|(stat, scale)| (stat, sum.get(bonus) * scale)));
    let senses =
        [(Trait::Invisible, Stat::INVISIBILITY, 1), (Trait::SeesInvisible, Stat::TRUE_SIGHT, 10)];
    let senses =
        senses.map(|(gift, stat, amount)| (stat, amount * i32::from(sum.traits.has(gift))));
    set_bonuses(&mut stats, MODIFIERS, shown.chain(senses));
    modifiers.clone_from(sum);
}

/// A handler that sums anew when an intent has changed the player.
fn follow<I: Intent>(target: fn(&I) -> Id) -> impl FnMut(InMut<I>, ResMut<Intents>) {
    move |InMut(intent), mut intents| {
        if target(intent) == Id::PLAYER {
            intents.raise(Refresh::default());
        }
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .handler(Phase::Before, -10, add_birth)
        .before(add_gear)
        .resolve(show)
        .after(follow(|it: &Afflict| it.target))
        .after(follow(|it: &Cure| it.target))
        .after(follow(|it: &Modify| it.target));
}
