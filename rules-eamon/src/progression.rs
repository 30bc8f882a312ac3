//! Learning by doing: abilities grow as they are used. Eamon has no experience or levels.

use grond_core::items::Weapon;
use grond_core::prelude::*;
use grond_core::text::capitalised;

use crate::abilities::{
    ARMOUR_EXPERTISE, ARMOUR_PENALTY, MAX_EXPERTISE, MAX_SPELL_ABILITY, MAX_WEAPON_ABILITY, SPELLS,
    WEAPONS,
};
use crate::combat::skill;
use crate::magic::NAMES;

const DICE: Key = Key::new("eamon.progression");
/// The percentage of the player's hits that are a lesson.
const LESSONS: i32 = 25;

/// Eamon's growth of abilities.
#[derive(Clone, Copy, Debug, Default)]
pub struct EamonProgression;

impl Plugin for EamonProgression {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Progression
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.after(learn_from_blow).after(learn_from_spell).draw(3, draw);
        // Eamon's own combat counts ability itself.
        if rules.recipe().setting("combat") != Some(crate::NAME) {
            rules.before(lend_skill);
        }
        Ok(())
    }
}

/// An ability after a lesson: 2 more if the `roll` is above it, but not beyond `most`.
pub fn improved(ability: i32, roll: i32, most: i32) -> i32 {
    if roll > ability { ability.saturating_add(2).min(most).max(ability) } else { ability }
}

/// Rolls for a lesson in `stat`, and says whether it grew.
fn practise(stats: &mut Stats, stat: Stat, roll: i32, most: i32) -> bool {
    let before = stats.base(stat).unwrap_or(0);
    let after = improved(before, roll, most);
    stats.set(stat, after);
    after > before
}

/// Under another game's combat, a quarter of the ability is a bonus to hit, as it is in Eamon.
fn lend_skill(InMut(attack): InMut<Attack>, stats: Lookup<&Stats>, weapons: Lookup<&Weapon>) {
    if let (Id::PLAYER, Ok(stats)) = (attack.actor, stats.get(attack.actor)) {
        let ability = stats.get(skill(attack.weapon.and_then(|weapon| weapons.get(weapon).ok())));
        attack.bonus = attack.bonus.saturating_add(ability / 4);
    }
}

/// The abilities that count now: with the weapons carried, or else with none, and in armour.
fn draw(world: &World, scene: &mut Scene) {
    let Some(stats) = world.read::<Stats>(Id::PLAYER) else { return };
    let carried = Space::of(world).items_at(Place::CarriedBy(Id::PLAYER));
    let mut skills: Vec<Stat> = carried
        .filter_map(|id| world.read::<Weapon>(id))
        .map(|weapon| skill(Some(weapon)))
        .collect();
    skills.sort_unstable();
    skills.dedup();
    if stats.base(WEAPONS[0]).is_none() && skills.is_empty() {
        skills.push(skill(None));
    }
    for skill in skills {
        scene.status.push(Field::number(
            format!("{skill}_ability"),
            capitalised(skill.key().as_str()),
            stats.get(skill),
        ));
    }
    if stats.get(ARMOUR_PENALTY) > 0 {
        scene.status.push(Field::number(
            "armour_expertise",
            "Expertise",
            stats.get(ARMOUR_EXPERTISE),
        ));
    }
}

fn learn_from_blow(
    InMut(attack): InMut<Attack>,
    (mut stats, weapons): (Lookup<&mut Stats>, Lookup<&Weapon>),
    mut streams: ResMut<Streams>,
    mut events: ResMut<Events>,
) -> Result {
    let hit =
        attack.actor == Id::PLAYER && matches!(attack.result, Some(Blow::Hit | Blow::Critical));
    if !hit || !streams.get(DICE).percent(LESSONS) {
        return Ok(());
    }
    let (dice, mut stats) = (streams.get(DICE), stats.get_mut(Id::PLAYER)?);
    let skill = skill(attack.weapon.and_then(|weapon| weapons.get(weapon).ok()));
    if practise(&mut stats, skill, dice.die(100), MAX_WEAPON_ABILITY) {
        events
            .log(Notice::new("learn_weapon", "Your skill at arms grows.").amount(stats.get(skill)));
    }
    let penalty = stats.get(ARMOUR_PENALTY);
    if penalty > 0
        && practise(&mut stats, ARMOUR_EXPERTISE, dice.die(penalty), penalty.min(MAX_EXPERTISE))
    {
        events.log(
            Notice::new("learn_armour", "Your armour sits easier on you.")
                .amount(stats.get(ARMOUR_EXPERTISE)),
        );
    }
    Ok(())
}

fn learn_from_spell(
    InMut(cast): InMut<Cast>,
    mut stats: Lookup<&mut Stats>,
    mut streams: ResMut<Streams>,
    mut events: ResMut<Events>,
) -> Result {
    let spell = NAMES.iter().position(|name| cast.spell == Spell::Named(*name));
    if let (Some(spell), true, Id::PLAYER) = (spell, cast.worked, cast.caster) {
        let mut stats = stats.get_mut(Id::PLAYER)?;
        if practise(&mut stats, SPELLS[spell], streams.get(DICE).die(100), MAX_SPELL_ABILITY) {
            events.log(
                Notice::new("learn_spell", "You understand the spell a little better.")
                    .amount(stats.get(SPELLS[spell])),
            );
        }
    }
    Ok(())
}
