//! The world under other games' parts, and in any play at all.

use grond_core::testing::MapScene;

use super::*;
use crate::content::{RowId, SpeciesId};
use crate::{AdomWorld, creature};

/// Another game's combat or magic, in which every blow does 7.
struct Foreign(Role);

impl Plugin for Foreign {
    fn name(&self) -> &'static str {
        "foreign"
    }

    fn role(&self) -> Role {
        self.0
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        match self.0 {
            Role::Combat => rules.resolve(|InMut(attack): InMut<Attack>, world: &mut Context| {
                let damage = attack.lands(Blow::Hit, 100, 1, 7, &mut world.resource_mut());
                world.raise(damage);
            }),
            _ => rules.resolve(|InMut(cast): InMut<Cast>, world: &mut Context| {
                assert_eq!(
                    (cast.spell, cast.aim),
                    (Spell::Harm(Pool::HEALTH), Aim::At(Id::PLAYER))
                );
                world.say("spell", "A foreign spell.");
            }),
        };
        Ok(())
    }
}

fn mixed(parts: impl Plugins) -> TestScene {
    let settings =
        Game::builder().set("race", "human").set("class", "fighter").set("start", "dungeon");
    let mut it = TestScene { game: settings.add_plugins(parts).build().unwrap() };
    MapScene::new("@.").set_up(&mut it.game).unwrap();
    it
}

/// An extra by which every weapon breaks, as one may in Eamon's combat.
struct Brittle;

impl Plugin for Brittle {
    fn name(&self) -> &'static str {
        "brittle"
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.after(|attack: InMut<Attack>, world: &mut Context| {
            attack.weapon.inspect(|it| world.raise(Move::new(*it, Place::Nowhere)));
        });
        Ok(())
    }
}

#[test]
fn a_weapon_that_another_games_combat_breaks_stays_in_hand() {
    let mut it = mixed((AdomWorld, Foreign(Role::Combat), Brittle));
    let orc = it.summon("orc", 1, 0);
    [Id::PLAYER, orc].into_iter().for_each(|id| toughen(&mut it, id));
    it.act("move e");
    assert!(gear::in_slot(&it.world(), gear::Slot::RightHand).unwrap().gear.broken);
    assert_eq!(it.game.audit(), Ok(()));
}

#[test]
fn with_no_magic_a_caster_only_fights() {
    let mut it = mixed((AdomWorld, Foreign(Role::Combat)));
    let hexer = it.summon("kobold hexer", 1, 0);
    toughen(&mut it, Id::PLAYER);
    for _ in 0..12 {
        assert!(!it.act("rest").contains("casts"));
    }
    assert!(it.hp(hexer) > 0 && it.world().gauge(Id::PLAYER, Pool::HEALTH).unwrap().missing() > 0);
}

#[test]
fn other_games_parts_decide_blows_and_spells() {
    let mut it = mixed((AdomWorld, Foreign(Role::Combat), Foreign(Role::Magic)));
    let hexer = it.summon("kobold hexer", 1, 0);
    [Id::PLAYER, hexer].into_iter().for_each(|id| toughen(&mut it, id));
    assert!(it.act("kick e").contains("You hit the kobold hexer for 7."));
    wait_for(&mut it, "A foreign spell.");
}

/// Eight species by lot round a player who lasts, with a companion among them.
pub(super) fn menagerie(seed: u64) -> Game {
    let settings = Game::builder().seed(seed).set("race", "drakeling").set("class", "archer");
    let mut it = TestScene::start(settings);
    toughen(&mut it, Id::PLAYER);
    it.change(move |world| {
        let dice = &mut Stream::new(seed, "menagerie");
        for attitude in [None; 7].into_iter().chain([Some(Attitude::Friendly)]) {
            let species =
                SpeciesId::nth(dice.below(world.content().monsters.len() as u32) as usize);
            if let Some(pos) = room_near(world, world.here()) {
                creature::summon(world, species, pos, attitude, dice);
            }
        }
    });
    it.game
}

#[test]
fn any_crowd_plays_without_a_fault_or_a_shared_tile() {
    for seed in 0..4 {
        let mut game = menagerie(seed);
        let mut bot = game.bot("random").unwrap();
        for _ in 0..60 {
            let Some(action) = bot.choose(game.view()) else { break };
            game.act(action).unwrap();
            let all = creature::monsters(&Context::of(game.world()));
            let tiles =
                all.iter().chain([&Id::PLAYER]).map(|id| Context::of(game.world()).pos(*id));
            let tiles: std::collections::BTreeSet<_> = tiles.collect();
            assert_eq!(tiles.len(), all.len() + 1, "two share a tile, with seed {seed}");
        }
    }
}
