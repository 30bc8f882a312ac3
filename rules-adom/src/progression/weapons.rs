//! Training the weapon skills, and applying them. ADOM manual, "Weapon skills".

use grond_core::frame::{Line, Page};
use grond_core::game::{Bench, Newcomer};
use grond_core::items::Weapon;
use grond_core::text::capitalised;

use crate::character::Born;
use crate::combat::{Manner, is_too_defensive, manner};
use crate::content::POINT;
use crate::content::WeaponSkill;
use crate::gear::{self, Slot};
use crate::prelude::*;
use crate::weapon_skills::{
    GRAND_MASTERY, Training, WeaponSkills, is_for_missiles, training, weapon_training,
};

/// By level: the marks that the next one takes.
const MARKS: [i32; GRAND_MASTERY] =
    [15, 25, 40, 65, 105, 170, 275, 445, 720, 1_165, 1_885, 3_050, 4_935, 7_985, 12_920];
/// The source of the skill's DV in another game's world, where nothing is worn in slots.
const GUARD: Key = Key::new("adom.weapon_skill");

pub(super) const fn rank(level: i32) -> &'static str {
    match level {
        ..1 => "unskilled",
        1..=3 => "basic",
        4..=7 => "skilled",
        8..=10 => "excellent",
        11..=14 => "Mastery",
        _ => "Grand Mastery",
    }
}

/// The marks that the level after this one takes, if there is one.
pub(super) fn marks_needed(world: &Context, skill: WeaponSkill, level: u8) -> Option<i32> {
    let melee = if is_for_missiles(skill) { 0 } else { world.bonus(Bonus::MeleeMarkCost) };
    Some(scaled(*MARKS.get(usize::from(level))?, world.bonus(Bonus::MarkCost) + melee).max(1))
}

/// The skill that a wielded thing calls for. Another game's weapon of no known class is a club.
fn skill_of(world: &Context, thing: Id) -> Option<WeaponSkill> {
    if let Some(piece) = gear::piece(world, thing) {
        return piece.kind.skill;
    }
    Some(match world.read::<Weapon>(thing)?.class.as_ref().map(Key::as_str) {
        Some("spear") => WeaponSkill::Polearm,
        class => class.and_then(WeaponSkill::named).unwrap_or(WeaponSkill::Club),
    })
}

/// The skill behind an attack of the player's.
fn skill_in(world: &Context, attack: &Attack) -> Option<WeaponSkill> {
    if attack.actor != Id::PLAYER {
        return None;
    }
    match (manner(world, attack), attack.weapon) {
        (Manner::Kick, _) => None,
        (Manner::Missile(skill), _) => Some(skill),
        (Manner::Melee, None) => Some(WeaponSkill::Unarmed),
        (Manner::Melee, Some(weapon)) => skill_of(world, weapon),
    }
}

fn guide(InMut(attack): InMut<Attack>, world: &mut Context) {
    if let Some(skill) = skill_in(world, attack) {
        attack.bonus = attack.bonus.saturating_add(weapon_training(world, skill).hit * POINT);
    }
}

/// A weapon skill reached a new level.
#[derive(Clone, Debug, Serialize)]
struct WeaponSkillRose {
    skill: WeaponSkill,
    level: i32,
}

impl Event for WeaponSkillRose {
    const KIND: &'static str = "weapon_skill";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let Self { skill, level } = self;
        Some(format!("Your {skill} skill rises to level {level} ({}).", rank(*level)))
    }
}

fn earn_mark(InMut(attack): InMut<Attack>, world: &mut Context) {
    let lands = matches!(attack.result, Some(Blow::Hit | Blow::Critical));
    let Some(skill) = skill_in(world, attack).filter(|_| lands) else { return };
    let (mut level, mut marks) = world.resource::<WeaponSkills>().0[skill.index()];
    if let Some(needed) = marks_needed(world, skill, level).filter(|_| !is_too_defensive(world)) {
        marks += 1;
        if marks >= needed {
            (level, marks) = (level + 1, 0);
            world.log(WeaponSkillRose { skill, level: level.into() });
            world.raise(Refresh::default());
        }
        world.resource_mut::<WeaponSkills>().0[skill.index()] = (level, marks);
    }
    if world.character().is_none()
        && let Some(stats) = world.write::<Stats>(Id::PLAYER)
    {
        stats.modify(Stat::EVASION, training(skill, level).dv * POINT, GUARD);
    }
}

/// The right hand's DV and half the left's. Bare hands count once, and not beside a shield.
fn add_guard(InMut(Refresh(modifiers)): InMut<Refresh>, world: &mut Context) {
    let hands = [Slot::RightHand, Slot::LeftHand].map(|slot| gear::in_slot(world, slot));
    let weapons = hands.map(|held| held.filter(|piece| piece.is(Category::Weapon))?.kind.skill);
    let dv = |skill| weapon_training(world, skill).dv;
    let guard = match weapons {
        [Some(right), Some(left)] => dv(right) + dv(left) / 2,
        [Some(only), None] | [None, Some(only)] => dv(only),
        _ if hands.iter().flatten().any(|piece| piece.is(Category::Shield)) => 0,
        _ => dv(WeaponSkill::Unarmed),
    };
    modifiers.add(Bonus::Dv, guard);
}

fn train_bench(_: InMut<Born>, world: &mut Context) {
    let level = match world.resource::<Newcomer>().bench {
        Some(Bench::Medium) => 4,
        Some(Bench::Tough) => 12,
        _ => return,
    };
    world.resource_mut::<WeaponSkills>().0.fill((level, 0));
    world.raise(Refresh::default());
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let heading = "Weapon      Level                To hit  Damage  DV  Range  Marks";
    let mut page = Page::new("Weapon skills").line(Line::new().add(heading, Colour::LightYellow));
    for (skill, (level, marks)) in WeaponSkill::all().zip(world.resource::<WeaponSkills>().0) {
        let Training { hit, damage, dv, range, strikes, .. } = training(skill, level);
        let next = match marks_needed(world, skill, level) {
            Some(needed) => format!("{marks}/{needed}"),
            None if strikes > 1 => "strikes twice".to_owned(),
            None => "-".to_owned(),
        };
        let (name, rank) = (capitalised(skill.word()), rank(level.into()));
        page.push(format!(
            "{name:12}{level:2} {rank:18}{hit:+6}{damage:+8}{dv:+4}{range:+7}  {next}"
        ));
    }
    page
}

fn draw(world: &World, scene: &mut Scene) {
    let world = &Context::of(world);
    let levels = WeaponSkill::all().zip(world.resource::<WeaponSkills>().0);
    let trained = levels.filter(|(_, progress)| *progress != (0, 0));
    scene.skills.extend(trained.map(|(skill, (level, _))| (skill.word().into(), level.into())));
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<WeaponSkills>().before(guide).handler(Phase::After, -10, earn_mark);
    rules.before(add_guard).after(train_bench).annotate(1, draw);
    rules.page("weapon-skills", "Your weapon skills, and their marks.", page);
}
