//! How mimics and sleepers appear to the other rules.

use super::*;
use crate::content::Condition;
use crate::harm;
use crate::world::monsters::sizing_up::wounds;

#[test]
fn a_mimic_is_no_creature_in_sight_until_it_is_found_out() {
    let mut it = scene(HALL);
    let mimic = it.summon("lesser mimic", 3, 0);
    wait(&mut it, 1);
    assert_eq!(seen_actors(&it.world()).count(), 0);
    it.change(move |world| mind::unmask(world, mimic));
    assert!(seen_actors(&it.world()).eq([mimic]));
}

#[test]
fn sleep_is_the_same_by_nature_and_by_magic() {
    let mut it = scene(HALL);
    let [dozing, charmed, awake] = [0, 1, 2].map(|y| it.summon("pit viper", 7, y));
    it.change(move |world| {
        for id in [charmed, awake] {
            mind::change(world, id, |mind| mind.is_asleep = false);
        }
        harm::afflict(world, charmed, Condition::Asleep, 9);
    });
    let dv = |id| combat::defensive_value(&it.world(), id);
    for sleeper in [dozing, charmed] {
        assert_eq!(dv(sleeper), (dv(awake) - 10).max(1));
        assert_eq!(wounds(&it.world(), sleeper), "unhurt and asleep");
    }
}

/// All that the player is shown and told of what is on the tile 3,0.
fn impressions(mut it: TestScene) -> Vec<String> {
    it.act("look");
    let shown = |it: &TestScene| format!("{:?}", it.game.view().scene());
    let mut all = vec![shown(&it), it.act("look 3,0"), it.page("wounds")];
    for action in ["shoot dagger", "3,0"] {
        it.act(action);
        all.push(format!("{:?}", it.game.view().prompt()));
    }
    all
}

fn armed() -> TestScene {
    let mut it = scene("@...#...... ....#......");
    it.give("dagger");
    it
}

#[test]
fn a_disguised_thing_and_a_real_one_give_the_same_frame() {
    let content = armed().world().content().clone();
    let mut disguised = 0;
    for species in
        content.monsters.iter().filter(|it| it.passes_for.is_some() || it.habits.has(Habit::Mimic))
    {
        let pair = || {
            let (mut fake, mut real) = (armed(), armed());
            let id = fake.summon(&species.name, 3, 0);
            let guise = fake.world().name(id).to_owned();
            assert_ne!(guise, species.name);
            match species.passes_for {
                Some(_) => real.summon(&guise, 3, 0),
                None => real.lay(&guise, 3, 0),
            };
            [fake, real]
        };
        let [fake, real] = pair().map(impressions);
        assert_eq!(fake, real, "{}", species.name);
        let [fake, real] = pair().map(|mut it| {
            it.change(|world| world.raise(Move::new(Id::PLAYER, Pos::new(9, 0))));
            format!("{:?}", it.game.view().scene())
        });
        assert_eq!(fake, real, "{} out of sight", species.name);
        disguised += 1;
    }
    assert!(disguised >= 6);
}

#[test]
fn a_look_tells_how_dangerous_a_monster_seems_and_what_kills_have_taught() {
    let mut it = scene(HALL);
    let rat = it.summon("rat", 4, 0);
    it.summon("fen dragon", 4, 1);
    assert!(it.act("look 4,1").contains("Hostile, unhurt. It looks deadly."));
    let before = it.act("look 4,0");
    assert!(before.contains("It looks a match for you.") && !before.contains("killed"), "{before}");
    it.change(move |world| world.raise(Damage::new(rat, Pool::HEALTH, 99).by(Id::PLAYER)));
    it.summon("rat", 4, 2);
    assert!(it.act("look 4,2").contains("You have killed 1: it hits for 1d"));
}

#[test]
fn a_healer_finds_in_a_deceiver_the_hit_points_of_what_it_passes_for() {
    let content = armed().world().content().clone();
    for species in &content.monsters {
        let Some(dice) = species.passes_for.map(|it| content[it].hp) else { continue };
        let mut it = TestScene::of("human", "healer", HALL);
        let id = it.summon(&species.name, 1, 0);
        let seen = wounds(&it.world(), id);
        let points = (dice.min()..=dice.max()).find(|it| seen == format!("unhurt ({it} of {it})"));
        let points = points.unwrap_or_else(|| panic!("{}: {seen}", species.name));
        it.give("stethoscope");
        assert!(it.act("use stethoscope, e").contains(&format!("has {points} hit points")));
    }
}
