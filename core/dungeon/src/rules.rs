//! The kit's pieces, as methods of `Rules`.

use grond_engine::game::{Bot, Rules};

use crate::items::{carrying, inventory, using};
use crate::minds::hunting;
use crate::{dead, explorer, levels, perception, walking};

/// Adds the pieces of a roguelike to [`Rules`]. Each works alone.
pub trait DungeonRules {
    /// Adds `move DIRECTION`, on the arrows and `hjklyubn`. It raises [`Move`](grond_engine::space::Move), or [`Attack`](grond_engine::combat::Attack) if
    /// an actor stands there. A direction alone is short for it.
    ///
    /// A dead actor still fills its tile, so the world must remove it or take
    /// [`clearing_the_dead`](Self::clearing_the_dead).
    ///
    /// To talk to a friend or to swap places instead, cancel the attack in `Before`.
    fn walking(&mut self) -> &mut Self;

    /// Adds the bot `explorer` to a game that has its own `move` in place of
    /// [`walking`](Self::walking), which adds it. `make` gives an [`Explorer`](crate::Explorer), or
    /// a bot of yours that leaves most to one.
    fn explorer<B: Bot>(&mut self, make: fn() -> B) -> &mut Self;

    /// Adds `rest`, on `.`. It takes a turn, and raises [`Rest`](grond_engine::combat::Rest).
    fn resting(&mut self) -> &mut Self;

    /// Adds `up` and `down`, on `<` and `>`. On the right stairs they raise [`Travel`](crate::Travel), which the
    /// world must resolve.
    fn stairs(&mut self) -> &mut Self;

    /// Lets levels last. One that is [kept](super::Enter::kept_as) is frozen in [`Levels`](crate::Levels) when
    /// the player leaves, and [`Enter::again`](super::Enter::again) thaws it.
    ///
    /// - Its tiles, its depth, the player's [memory](crate::MapMemory) of it, and every thing on it with
    ///   all that it holds come back as they were, under the same ids.
    /// - A frozen thing is not in the `World`. It is neither [removed](grond_engine::space::Remove) nor
    ///   [introduced](grond_engine::space::Introduce) again, though events tell of its going and coming.
    /// - Time goes on. Statuses and modifiers that ran out end on thawing. A plug-in's own
    ///   [timer](grond_engine::turns::Timer) fires when it is due, and finds its subject gone.
    /// - What is [nowhere](grond_engine::things::Place::Nowhere) stays in the `World`. To have a follower come along,
    ///   move it there before [`Enter`](super::Enter), and onto a tile after.
    ///
    /// ```
    /// use grond_core::dungeon::{Enter, Levels, Travel};
    /// use grond_core::prelude::*;
    ///
    /// fn travel(to: InMut<Travel>, world: &mut Context) -> Result {
    ///     let key = u32::try_from(to.depth)?;
    ///     world.raise(match world.resource::<Levels>().has(key) {
    ///         true => Enter::again(key),
    ///         false => Enter::new(to.depth, "<..>".parse()?).kept_as(key),
    ///     });
    ///     Ok(())
    /// }
    ///
    /// fn build(rules: &mut Rules) {
    ///     rules.stairs().lasting_levels().resolve(travel);
    /// }
    /// ```
    fn lasting_levels(&mut self) -> &mut Self;

    /// Resolves [`MonsterTurn`](grond_engine::turns::MonsterTurn). Each hostile [`Hunter`](crate::Hunter) waits until it sees the player, and then
    /// closes in and attacks, until it has not seen them for ten turns. Other actors stand still.
    ///
    /// For a monster that does something else now and then, raise that in `Before` and cancel
    /// the turn. For minds all your own, implement [`Mind`](crate::Mind).
    fn hunting(&mut self) -> &mut Self;

    /// Removes each monster that dies, and leaves what it held where it fell. That comes after
    /// the other handlers of [`Die`](grond_engine::combat::Die), which can still look at the body, or revive it.
    fn clearing_the_dead(&mut self) -> &mut Self;

    /// Lets the player see only what is within `radius` and not behind a wall. A
    /// [`Stat::SIGHT`] of theirs takes the place of `radius`, and its modifiers apply to either.
    ///
    /// - A thing is not seen if its [`Stat::INVISIBILITY`] exceeds their [`Stat::TRUE_SIGHT`].
    ///   Any actor within their [`Stat::SENSE`] is, even so and through walls.
    /// - [`Scene::show_level`](crate::ShowLevel::show_level) shows what is seen, and what
    ///   they [remember](crate::MapMemory).
    /// - A thing with a [`Look`](grond_engine::things::Look) [appears](grond_engine::space::Appeared) as it comes into sight, and is
    ///   [removed](grond_engine::space::Removed) as it goes out of it.
    /// - Frames leave out an event that [concerns](grond_engine::events::Event::concerns) only things
    ///   out of sight. In other events, such a thing is "something".
    ///
    /// The player looks round when they move, and at the end of each step. A change to a tile, a
    /// stat or a `Look` counts from then. A write to the [`Level`](grond_engine::space::Level) or the [`MapMemory`](crate::MapMemory) must not
    /// bypass Bevy's change detection.
    ///
    /// [`Stat::SIGHT`]: grond_engine::stats::Stat::SIGHT
    /// [`Stat::INVISIBILITY`]: grond_engine::stats::Stat::INVISIBILITY
    /// [`Stat::TRUE_SIGHT`]: grond_engine::stats::Stat::TRUE_SIGHT
    /// [`Stat::SENSE`]: grond_engine::stats::Stat::SENSE
    fn field_of_view(&mut self, radius: i32) -> &mut Self;

    /// Adds `take`, on `g` and `,`, and `drop`, for things that have an [`Item`](grond_engine::things::Item) and a [`Name`](grond_engine::things::Name).
    /// The scene lists what the player holds.
    ///
    /// There is no limit to the load. For one, add a [guard](Rules::guard).
    fn carrying(&mut self) -> &mut Self;

    /// Adds `use ITEM`, for what the player carries that is [`Usable`](crate::Usable), or is of a
    /// [kind](crate::ItemRules::items) with effects. One with a shape asks for its target.
    fn using_items(&mut self) -> &mut Self;

    /// Adds `inventory`, on `i`: a menu of what the player carries, and then of those `verbs`
    /// that accept the item's name. Each verb's key opens the menu for that verb alone. The build
    /// fails if a verb does not exist, or if its key is taken.
    ///
    /// ```
    /// # use grond_core::prelude::*;
    /// # fn build(rules: &mut Rules) {
    /// rules.carrying().using_items().inventory_menu(&[('a', "use"), ('d', "drop")]);
    /// # }
    /// ```
    fn inventory_menu(&mut self, verbs: &[(char, &'static str)]) -> &mut Self;
}

impl DungeonRules for Rules {
    fn walking(&mut self) -> &mut Self {
        walking::add_walking(self);
        self.explorer(explorer::Explorer::default)
    }

    fn explorer<B: Bot>(&mut self, make: fn() -> B) -> &mut Self {
        explorer::add_explorer(self, make);
        self
    }

    fn resting(&mut self) -> &mut Self {
        walking::add_resting(self);
        self
    }

    fn stairs(&mut self) -> &mut Self {
        levels::add_stairs(self);
        self
    }

    fn lasting_levels(&mut self) -> &mut Self {
        levels::lasting::add_lasting_levels(self);
        self
    }

    fn hunting(&mut self) -> &mut Self {
        hunting::add_hunting(self);
        self
    }

    fn clearing_the_dead(&mut self) -> &mut Self {
        dead::add_clearing_the_dead(self);
        self
    }

    fn field_of_view(&mut self, radius: i32) -> &mut Self {
        perception::add_field_of_view(self, radius);
        self
    }

    fn carrying(&mut self) -> &mut Self {
        carrying::add_carrying(self);
        self
    }

    fn using_items(&mut self) -> &mut Self {
        using::add_using_items(self);
        self
    }

    fn inventory_menu(&mut self, verbs: &[(char, &'static str)]) -> &mut Self {
        inventory::add_inventory_menu(self, verbs);
        self
    }
}
