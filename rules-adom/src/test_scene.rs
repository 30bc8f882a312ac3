//! A small drawn scene in a whole game, for tests of one rule.

use grond_core::game::GameBuilder;
use grond_core::testing::{MapScene, force_rolls};

use crate::content::RowId;
use crate::gear::{self, Gear, Stow};
use crate::prelude::*;
use crate::skills::Skills;
use crate::{AdomPlugins, creature};
use grond_core::ReadContext;

pub(crate) struct TestScene {
    pub(crate) game: Game,
}

impl TestScene {
    /// A human fighter with nothing: no item, no skill, and 10 in each attribute. The map's rows
    /// are parted by spaces, and `@` is the player. The other symbols are the core's tiles.
    pub(crate) fn new(map: &str) -> Self {
        Self::of("human", "fighter", map)
    }

    /// A scene as [`Self::new`] draws it, with a character of this race and class.
    pub(crate) fn of(race: &str, class: &str, map: &str) -> Self {
        let mut it =
            Self::start(Game::builder().set("race", race).set("class", class).set("sign", "tree"));
        it.change(|world| {
            let held: Vec<_> = world.held_by(Id::PLAYER).collect();
            held.into_iter().for_each(|item| world.raise(Remove::new(item)));
            *world.resource_mut() = Skills::default();
            *world.resource_mut() = Purse(0);
            let alignment = world.resource_mut::<crate::character::Alignment>().into_inner();
            if alignment.side() == crate::content::Side::Neutral {
                alignment.0 = 0;
            }
            let tree = world.content().named("tree").unwrap();
            let character = world.write::<crate::character::Character>(Id::PLAYER).unwrap();
            // A sign with no bonus to speak of, and far from its month.
            (character.sign, character.birthday) = (tree, 350);
            let stats = world.write::<Stats>(Id::PLAYER).unwrap();
            Attribute::all().for_each(|attribute| stats.set(attribute.stat(), 10));
            world.raise(Refresh::default());
        });
        MapScene::new(map).set_up(&mut it.game).unwrap();
        it
    }

    /// A game as it starts, in the dungeon.
    pub(crate) fn start(settings: GameBuilder) -> Self {
        Self { game: settings.set("start", "dungeon").add_plugins(AdomPlugins).build().unwrap() }
    }

    pub(crate) fn world(&self) -> ReadContext<'_> {
        Context::of(self.game.world())
    }

    /// Changes the world, and carries out what that raises. No time passes.
    pub(crate) fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Context) -> T + Send + Sync + 'static,
    ) -> T
    where
        T: Send + 'static,
    {
        let (sender, result) = std::sync::mpsc::sync_channel(1);
        let change = Then::new(move |world| {
            world.charge(0);
            sender.send(change(world)).unwrap();
        });
        self.game.apply(change).unwrap();
        result.recv().unwrap()
    }

    pub(crate) fn row<I: RowId>(&self, name: &str) -> I {
        self.world().content().named(name).unwrap_or_else(|| panic!("no row is named {name}"))
    }

    /// Puts an ordinary item in the backpack, unidentified.
    pub(crate) fn give(&mut self, name: &str) -> Id {
        self.give_with(name, |_| {})
    }

    /// Gives the player an item, altered first. The id is of no use if it joined a heap.
    pub(crate) fn give_with(&mut self, name: &str, alter: impl FnOnce(&mut Gear)) -> Id {
        let mut gear = Gear::plain(self.world().content(), self.row(name));
        alter(&mut gear);
        self.change(|world| {
            let item = gear::conjure(world, gear, Place::Nowhere);
            world.raise(Stow(item));
            item
        })
    }

    /// Gives an item, and puts it in the first free slot that it fits.
    pub(crate) fn wear(&mut self, name: &str) -> Id {
        let item = self.give(name);
        self.change(move |world| {
            let slots = gear::piece(world, item).unwrap().kind.category.slots();
            let slot = *slots.iter().find(|slot| gear::in_slot(world, **slot).is_none()).unwrap();
            Gear::put_on(world, Id::PLAYER, item, slot);
        });
        item
    }

    pub(crate) fn lay(&mut self, name: &str, x: i32, y: i32) -> Id {
        let gear = Gear::plain(self.world().content(), self.row(name));
        self.change(move |world| gear::conjure(world, gear, Pos::new(x, y)))
    }

    pub(crate) fn summon(&mut self, name: &str, x: i32, y: i32) -> Id {
        let (species, pos) = (self.row(name), Pos::new(x, y));
        self.change(move |world| {
            creature::summon(world, species, pos, None, &mut Stream::new(0, ""))
        })
    }

    /// Teaches a skill that the player does not know yet.
    pub(crate) fn teach(&mut self, skill: Skill, score: i32) {
        self.change(move |world| {
            world.resource_mut::<Skills>().add(skill, score);
            world.raise(Refresh::default());
        });
    }

    pub(crate) fn force(&mut self, stream: Key, rolls: impl IntoIterator<Item = i32>) {
        force_rolls(&mut self.game, stream, rolls);
    }

    /// Plays an action, and gives its messages.
    #[track_caller]
    pub(crate) fn act(&mut self, action: &str) -> String {
        if let Err(error) = self.game.act_text(action) {
            panic!("`{action}`: {error}");
        }
        self.game.view().messages().join(" ")
    }

    /// Why an action is refused.
    #[track_caller]
    pub(crate) fn refused(&mut self, action: &str) -> String {
        self.game.act_text(action).expect_err(action).to_string()
    }

    pub(crate) fn page(&self, name: &str) -> String {
        self.game.view().page(name).unwrap().to_string()
    }

    /// 0 for the dead and gone.
    pub(crate) fn hp(&self, actor: Id) -> i32 {
        self.world().gauge(actor, Pool::HEALTH).map_or(0, |gauge| gauge.current)
    }

    /// The labels of what is in the backpack.
    pub(crate) fn pack(&self) -> Vec<String> {
        gear::pack(&self.world()).map(|piece| gear::label(&self.world(), piece)).collect()
    }
}

#[test]
fn a_rehearsal_has_what_it_was_given() {
    let mut it = TestScene::new("@.. ...");
    it.give("dagger");
    it.give("dagger");
    it.wear("chain mail");
    let rat = it.summon("rat", 2, 0);
    assert_eq!(it.pack(), ["2 daggers"]);
    assert_eq!(it.world().stat(Id::PLAYER, Stat::ARMOUR), 5);
    assert!(it.hp(rat) > 0);
    it.act("move s");
    assert_eq!(it.world().here(), Pos::new(0, 1));
}
