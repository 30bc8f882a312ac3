//! What the bot does in a drawn scene.

use crate::prelude::*;
use crate::test_scene::TestScene;

/// Lets the bot play so many steps, or until the game ends, and gives its actions.
fn play(it: &mut TestScene, steps: usize) -> Vec<Action> {
    let mut bot = it.game.bot("smart").unwrap();
    let step = |_| {
        let action = it.game.outcome().is_none().then(|| bot.choose(it.game.view()))??;
        it.game.act(action.clone()).unwrap();
        Some(action)
    };
    (0..steps).map_while(step).collect()
}

#[test]
fn it_prays_when_the_next_blow_could_kill() {
    let mut it = TestScene::new("@.");
    it.summon("orc", 1, 0);
    let wound = it.hp(Id::PLAYER) - 2;
    it.change(move |world| world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, wound)));
    assert_eq!(play(&mut it, 1), [Action::new("pray")]);
}

#[test]
fn it_meets_a_pack_in_a_corridor() {
    let mut it = TestScene::new("#####..... .....@.... #####.....");
    (0..3).for_each(|y| _ = it.summon("orc", 9, y));
    play(&mut it, 2);
    assert_eq!(it.world().here(), Pos::new(3, 1));
}

#[test]
fn it_never_changes_its_tactic_twice_running() {
    let mut it = TestScene::start(Game::builder().seed(1).set("class", "wizard"));
    let verbs: Vec<_> = play(&mut it, 400).iter().map(|it| it.verb() == "tactics").collect();
    assert!(verbs.contains(&true) && !verbs.windows(2).any(|pair| pair == [true, true]));
}
