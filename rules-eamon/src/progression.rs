//! Learning by doing: abilities grow as they are used. Eamon has no experience or levels.

use std::collections::BTreeSet;

use crate::combat::skill;
use crate::magic::NAMES;
use crate::prelude::*;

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

/// Rolls a die of so many `sides` for the player's lesson in `stat`, and tells them if it grew.
fn practise(world: &mut Context, stat: Stat, sides: i32, most: i32, news: Notice) {
    let roll = world.dice(DICE).die(sides);
    let Some(stats) = world.write::<Stats>(Id::PLAYER) else { return };
    let before = stats.base(stat).unwrap_or(0);
    let after = improved(before, roll, most);
    stats.set(stat, after);
    if after > before {
        world.log(news.amount(world.stat(Id::PLAYER, stat)));
    }
}

/// Under another game's combat, a quarter of the ability is a bonus to hit, as it is in Eamon.
fn lend_skill(InMut(attack): InMut<Attack>, world: &mut Context) {
    if attack.actor == Id::PLAYER {
        let skill = skill(attack.weapon.and_then(|weapon| world.read(weapon)));
        attack.bonus = attack.bonus.saturating_add(world.stat(Id::PLAYER, skill) / 4);
    }
}

/// The abilities that count now: with the weapons carried, or else with none, and in armour.
fn draw(world: &World, scene: &mut Scene) {
    let Some(stats) = world.read::<Stats>(Id::PLAYER) else { return };
    let carried = Space::of(world).items_at(Place::CarriedBy(Id::PLAYER));
    let weapons = carried.filter_map(|id| world.read::<Weapon>(id));
    let mut skills: BTreeSet<Stat> = weapons.map(|weapon| skill(Some(weapon))).collect();
    if stats.base(WEAPONS[0]).is_none() && skills.is_empty() {
        skills.insert(skill(None));
    }
    for skill in skills {
        let label = capitalised(skill.key().as_str());
        scene.status.push(Field::number(format!("{skill}_ability"), label, stats.get(skill)));
    }
    if stats.get(ARMOUR_PENALTY) > 0 {
        let expertise = stats.get(ARMOUR_EXPERTISE);
        scene.status.push(Field::number("armour_expertise", "Expertise", expertise));
    }
}

fn learn_from_blow(InMut(attack): InMut<Attack>, world: &mut Context) {
    let is_hit = matches!(attack.result, Some(Blow::Hit | Blow::Critical));
    if attack.actor != Id::PLAYER || !is_hit || !world.dice(DICE).percent(LESSONS) {
        return;
    }
    let skill = skill(attack.weapon.and_then(|weapon| world.read(weapon)));
    let news = Notice::new("learn_weapon", "Your skill at arms grows.");
    practise(world, skill, 100, MAX_WEAPON_ABILITY, news);
    if let penalty @ 1.. = world.stat(Id::PLAYER, ARMOUR_PENALTY) {
        let news = Notice::new("learn_armour", "Your armour sits easier on you.");
        practise(world, ARMOUR_EXPERTISE, penalty, penalty.min(MAX_EXPERTISE), news);
    }
}

fn learn_from_spell(InMut(cast): InMut<Cast>, world: &mut Context) {
    let spell = NAMES.iter().position(|name| cast.spell == Spell::Named(*name));
    if let (Some(spell), true, Id::PLAYER) = (spell, cast.worked, cast.caster) {
        let news = Notice::new("learn_spell", "You understand the spell a little better.");
        practise(world, SPELLS[spell], 100, MAX_SPELL_ABILITY, news);
    }
}
