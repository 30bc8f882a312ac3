//! Levels and weapon skills, at home and in another world.

use grond_core::dungeon::{Earn, Experience};
use grond_core::items::Weapon;

use super::exercise::{athletic_help, odds};
use super::experience::{kill_worth, needed, talent_cost};
use super::weapons::{marks_needed, rank};
use super::{AdomProgression, DICE, raising};
use crate::content::WeaponSkill;
use crate::prelude::*;
use crate::test_scene::TestScene;
use crate::weapon_skills::weapon_training;
use crate::weapon_skills::{WeaponSkills, training};
use crate::{combat, skills};

fn train(it: &mut TestScene, skill: WeaponSkill, level: u8, marks: i32) {
    it.change(move |world| {
        world.resource_mut::<WeaponSkills>().0[skill.index()] = (level, marks);
        world.raise(Refresh::default());
    });
}

fn points(world: &Context) -> i32 {
    world.resource::<Experience>().0
}

#[test]
fn the_melee_table_is_the_manuals() {
    let rows: [_; 16] = std::array::from_fn(|level| training(WeaponSkill::Sword, level as u8));
    assert_eq!(rows.map(|it| it.hit), [0, 1, 2, 2, 2, 3, 5, 5, 6, 7, 9, 10, 12, 14, 16, 18]);
    assert_eq!(rows.map(|it| it.damage), [0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12]);
    assert_eq!(rows.map(|it| it.dv), [0, 0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 6]);
    assert_eq!((rows[14].strikes, rows[15].strikes), (1, 2));
    let ranks =
        ["unskilled", "basic", "skilled", "skilled", "excellent", "Mastery", "Grand Mastery"];
    assert_eq!([0, 3, 4, 7, 10, 11, 15].map(rank), ranks);
}

#[test]
fn missile_skills_are_the_manuals() {
    let row = |level| training(WeaponSkill::Bow, level);
    let rows =
        [1, 2, 3, 14, 15].map(row).map(|it| (it.hit, it.damage, it.range, it.dv, it.strikes));
    assert_eq!(
        rows,
        [(2, 1, 0, 0, 1), (4, 3, 0, 0, 1), (6, 4, 1, 0, 1), (28, 21, 4, 0, 1), (30, 22, 5, 0, 1)]
    );
}

#[test]
fn marks_are_the_manuals_and_cheaper_under_two_signs() {
    let mut it = TestScene::new("@");
    let marks: Vec<_> =
        (0..16).filter_map(|level| marks_needed(&it.world(), WeaponSkill::Axe, level)).collect();
    assert_eq!(
        marks,
        [15, 25, 40, 65, 105, 170, 275, 445, 720, 1165, 1885, 3050, 4935, 7985, 12920]
    );
    for (sign, costs) in [("dragon", [36, 36]), ("sword", [32, 40])] {
        let sign = it.row(sign);
        it.change(move |world| {
            world.write::<Character>(Id::PLAYER).unwrap().sign = sign;
            world.raise(Refresh::default());
        });
        let skills = [WeaponSkill::Axe, WeaponSkill::Bow];
        assert_eq!(skills.map(|skill| marks_needed(&it.world(), skill, 2).unwrap()), costs);
    }
}

#[test]
fn hits_earn_marks_unless_one_is_too_defensive() {
    let mut it = TestScene::new("@.");
    it.wear("dagger");
    let rat = it.summon("rat", 1, 0);
    it.change(move |world| world.raise(Grow::new(rat, Pool::HEALTH, 500)));
    train(&mut it, WeaponSkill::Dagger, 0, 14);
    let strike = |it: &mut TestScene| {
        it.force(combat::DICE, [5]);
        it.change(move |world| world.raise(crate::creature::Melee(rat)));
        it.world().resource::<WeaponSkills>().0[WeaponSkill::Dagger.index()]
    };
    assert_eq!([strike(&mut it), strike(&mut it)], [(1, 0), (1, 1)]);
    assert!(it.page("weapon-skills").contains("1/25"));
    it.act("tactics coward");
    assert_eq!(strike(&mut it), (1, 1));
}

#[test]
fn weapons_guard_as_the_manual_says() {
    let dv = |held: &[&str]| {
        let mut it = TestScene::new("@");
        held.iter().for_each(|item| _ = it.wear(item));
        let own = it.world().bonus(Bonus::Dv);
        train(&mut it, WeaponSkill::Unarmed, 9, 0);
        train(&mut it, WeaponSkill::Sword, 15, 0);
        train(&mut it, WeaponSkill::Dagger, 11, 0);
        it.world().bonus(Bonus::Dv) - own
    };
    let hands: [&[_]; 4] = [&[], &["small shield"], &["long sword"], &["long sword", "dagger"]];
    assert_eq!(hands.map(dv), [3, 0, 6, 8]);
}

#[test]
fn levels_cost_more_for_the_gifted() {
    assert_eq!([1, 2, 3, 11, 50].map(|level| needed(level, 0)), [0, 68, 224, 10_400, 991_172]);
    assert_eq!([needed(2, 80), needed(2, -10)], [122, 61]);
    assert_eq!([70, 90, 110, 400].map(talent_cost), [-5, 0, 5, 30]);
    let takes = |race, class| TestScene::of(race, class, "@").page("experience");
    assert!(takes("troll", "fighter").contains("Level 2 takes 122"));
    assert!(takes("dwarf", "wizard").contains("Level 2 takes 78"));
}

#[test]
fn kills_count_in_full_and_a_companions_by_half() {
    assert_eq!([kill_worth(1, 6), kill_worth(10, 54)], [30, 834]);
    let mut it = TestScene::new("@...");
    let [dog, first, second] = [1, 2, 3].map(|x| it.summon("rat", x, 0));
    let worth = [first, second].map(|rat| 24 + it.hp(rat));
    it.change(move |world| {
        world.write::<Actor>(dog).unwrap().attitude = Attitude::Friendly;
        for (victim, killer) in [(first, Id::PLAYER), (second, dog)] {
            world.raise(Damage::new(victim, Pool::HEALTH, 99).by(killer));
        }
    });
    assert_eq!(points(&it.world()), worth[0] + worth[1] / 2);
}

#[test]
fn a_level_brings_points_prowess_attributes_and_chosen_skills() {
    let mut it = TestScene::new("@");
    it.teach(Skill::Swimming, 20);
    it.teach(Skill::Cooking, 20);
    let before = it.hp(Id::PLAYER);
    // 1d8+2 hit points and 1d2 power; then Strength rises, and Appearance falls.
    it.force(DICE, [8, 2, 1, 50, 50, 50, 50, 50, 100, 50, 50]);
    it.game.apply(Earn(61)).unwrap();
    let world = it.world();
    assert_eq!(
        (world.level(Id::PLAYER), it.hp(Id::PLAYER) - before, world.bonus(Bonus::Hit)),
        (2, 10, 1)
    );
    assert_eq!([Attribute::Strength, Attribute::Appearance].map(|it| world.attribute(it)), [11, 9]);
    it.act("rest");
    // 1, and 2 for Learning 10, and a human's extra one at an even level.
    it.force(DICE, [8; 4]);
    for left in [4, 3, 2, 1] {
        let prompt = it.game.view().prompt().unwrap();
        assert_eq!(
            (prompt.text, prompt.choices.len()),
            (format!("Increase which skill? ({left} left)"), 1)
        );
        it.act("answer swimming");
    }
    assert_eq!((skills::score(&it.world(), Skill::Swimming), it.game.view().prompt()), (48, None));
}

#[test]
fn levels_end_at_fifty_and_attributes_at_their_potentials() {
    let mut it = TestScene::new("@");
    it.change(|world| world.write::<Character>(Id::PLAYER).unwrap().potentials = [11; 9]);
    it.game.apply(Earn(i32::MAX)).unwrap();
    assert_eq!(it.game.view().scene().field("level").unwrap().value, 50);
    assert_eq!(Attribute::all().map(|attribute| it.world().attribute(attribute)).max(), Some(11));
    assert!(it.page("experience").ends_with("There is no higher level."));
}

#[test]
fn learning_signs_and_athletics_speed_growth() {
    assert_eq!([4, 10, 20].map(|learning| raising::increases(2, learning, 0)), [1, 3, 5]);
    // The Cup gives one in two levels, and the Book one in each.
    assert_eq!(
        [(2, 1), (3, 1), (2, 2), (3, 2)].map(|(at, more)| raising::increases(at, 10, more)),
        [4, 3, 4, 4]
    );
    assert_eq!([4, 9, 10].map(|score| athletic_help(Attribute::Strength, score, 50)), [30, 20, 10]);
    assert_eq!(
        [Attribute::Appearance, Attribute::Mana].map(|it| athletic_help(it, 10, 100)),
        [5, 0]
    );
    assert_eq!([odds(4, 30, 10, 10), odds(-2, 0, 0, 2)], [(42, 0), (1, 4)]);
}

/// A world of no tiles, where every blow lands for 100 plus its bonus.
struct Elsewhere(Role);

impl Plugin for Elsewhere {
    fn name(&self) -> &'static str {
        "elsewhere"
    }

    fn role(&self) -> Role {
        self.0
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        if self.0 == Role::Combat {
            rules.resolve(|InMut(attack): InMut<Attack>, world: &mut Context| {
                let damage =
                    attack.lands(Blow::Hit, 100, 1, 100 + attack.bonus, &mut world.resource_mut());
                world.raise(damage);
            });
        } else {
            rules.resolve(|_: InMut<MonsterTurn>| {});
            rules.resolve(|_: InMut<Begin>, world: &mut Context| {
                world.raise(Spawn::player(being(10)))
            });
        }
        Ok(())
    }
}

fn being(health: i32) -> impl Bundle {
    (
        Actor::new(Attitude::Hostile),
        Stats::default(),
        Pools::default().with(Pool::HEALTH, health, Fatal::AtZero),
    )
}

#[test]
fn it_is_felt_in_another_world() {
    let parts = (Elsewhere(Role::World), Elsewhere(Role::Combat), AdomProgression);
    let mut game = Game::builder().add_plugins(parts).build().unwrap();
    let mut spear = Weapon::new(1, 6);
    spear.class = Some(Key::new("spear"));
    let spear = game.spawn((spear, At::new(Place::Nowhere))).unwrap();
    let ogre = game.spawn((being(150), At::new(Place::Nowhere))).unwrap();
    game.world_mut().resource_mut::<WeaponSkills>().0[WeaponSkill::Polearm.index()] = (3, 64);
    game.apply(Attack::new(Id::PLAYER, ogre).with(Some(spear))).unwrap();
    assert_eq!(Context::of(game.world()).gauge(ogre, Pool::HEALTH).unwrap().current, 44);
    game.apply(Attack::new(Id::PLAYER, ogre).with(Some(spear))).unwrap();

    let world = game.world();
    assert_eq!(
        (
            weapon_training(&Context::of(world), WeaponSkill::Polearm).level,
            points(&Context::of(world))
        ),
        (4, 78)
    );
    assert_eq!(
        [Stat::LEVEL, Stat::ACCURACY, Stat::EVASION]
            .map(|it| Context::of(world).stat(Id::PLAYER, it)),
        [2, 3, 3]
    );
    assert!(Context::of(world).gauge(Id::PLAYER, Pool::HEALTH).unwrap().max >= 12);
    assert_eq!(game.view().scene().skills, [("polearm".into(), 4)]);
}
