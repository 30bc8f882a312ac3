//! The course of a visit to a hall: signing in or making a character, and setting out or leaving.
//!
//! All of it is one question that is asked again and again, so no turn passes there.

use bevy_ecs::component::Mutable;
use grond_engine::game::{Bench, Newcomer};

use super::{Adventurer, Choices, Departed, Kept, Lobby, LobbyRules, Standing};
use crate::prelude::*;

const CHOOSE: Key = Key::new("choose");

/// What the player chooses in the hall `H`.
#[derive(Clone, Debug)]
pub enum HallAction<H: Hall> {
    /// Opens a menu.
    Go(H::Menu),
    /// Plays the character at that place on the roster.
    SignIn(usize),
    /// Makes a character of that name.
    Create(String),
    /// Starts this game's own adventure.
    SetOut,
    /// Ends this game, for the adventure at that place among the [titles](Lobby::titles).
    Depart(usize),
    /// Ends this game.
    Leave,
    /// Does something that only this game's hall offers.
    Use(H::Service),
}

impl<H: Hall> Intent for HallAction<H> {}

/// A game's hall. Implement it for the saved resource that says who is playing and at which menu,
/// and call [`install`](Self::install). The game supplies the menus, the shops and the dice.
pub trait Hall: Resource<Mutability = Mutable> + Saved + Clone + Default {
    /// A character's record.
    type Character: Adventurer;
    /// Where in the hall the player stands.
    type Menu: Copy + std::fmt::Debug + PartialEq + Send + Sync;
    /// What a character can do there besides coming and going, such as buying a sword.
    type Service: Clone + std::fmt::Debug + Send + Sync;

    /// The menu with the roster. Going to it signs the character out.
    const ENTRANCE: Self::Menu;
    /// The menu that asks a new character's name.
    const NAMING: Self::Menu;
    /// The menu for a character who is ready to set out.
    const MAIN: Self::Menu;
    /// The menu that follows the choice of a dead character.
    const FOR_THE_DEAD: Self::Menu;
    /// What the player is told on leaving.
    const FAREWELL: &'static str;

    /// The player's record, that record as the roster has it, and the open menu.
    fn parts(
        &mut self,
    ) -> (&mut Option<Self::Character>, &mut Option<Self::Character>, &mut Self::Menu);

    /// The open menu's question.
    fn ask(world: &World) -> Prompt;

    /// What an answer to the open menu means, unless it is refused.
    fn check(world: &World, answer: &Action) -> Result<HallAction<Self>, Refusal>;

    /// Makes the player a character who needs no shopping: a test bench's, or else a rolled one.
    fn create_outfitted(world: &mut Context, name: &str, bench: Option<Bench>);

    /// Makes the player a new character, and gives the menu that comes next.
    fn create(world: &mut Context, name: &str) -> Self::Menu;

    /// The menu that follows the choice of a character who is away on an adventure.
    fn recall_menu(world: &mut Context, character: &Self::Character) -> Self::Menu;

    /// Serves the player at the menu `at`, and gives the menu that comes next.
    fn serve(
        world: &mut Context,
        service: Self::Service,
        character: Self::Character,
        at: Self::Menu,
    ) -> Self::Menu;

    /// Begins the adventure. `was_on_file` says whether the roster had the character before.
    fn set_out(world: &mut Context, was_on_file: bool);

    /// Whether the roster is to hear of changes to the player's record.
    fn is_kept(world: &World) -> bool {
        world.resource::<Lobby<Self::Character>>().keeps(world.resource())
    }

    /// Makes this the player's record, without telling the roster.
    fn play_as(world: &mut Context, character: Self::Character) {
        if let Some(name) = world.write::<Name>(Id::PLAYER) {
            name.change(character.name());
        }
        *world.resource_mut::<Self>().parts().0 = Some(character);
    }

    /// Makes this the player's record, and has the roster follow.
    fn keep(world: &mut Context, mut character: Self::Character) {
        if Self::is_kept(world) {
            let kept = Kept::revise(world.resource_mut::<Self>().parts().1, character);
            character = kept.after.clone();
            world.log(kept);
        }
        Self::play_as(world, character);
    }

    /// The menu of adventures: this game's own, with that title, and then the others on offer.
    fn adventures(world: &World, title: &str, warning: &str) -> Choices<HallAction<Self>> {
        let titles = world.resource::<Lobby<Self::Character>>().titles().iter().cloned();
        let others = titles.zip((0..).map(HallAction::Depart));
        let all = std::iter::once((title.to_owned(), HallAction::SetOut)).chain(others);
        let numbered = (1_usize..).zip(all).map(|(n, (title, it))| (n.to_string(), title, it));
        Choices::new(format!("Which adventure?{warning}")).numbered(numbered)
    }

    /// Adds the hall to a game. The ids of the adventure's `things` are reserved at the start.
    fn install(rules: &mut Rules, things: usize) -> Result<(), BuildError> {
        rules.lobby::<Self::Character>()?.resource::<Self>();
        rules.resolve(move |_: InMut<Begin>, world: &mut Context| begin::<Self>(world, things));
        rules.resolve(choose::<Self>);
        rules.verb(Verb::answer(CHOOSE.as_str(), |world, _| Self::ask(world), Self::check));
        Ok(())
    }
}

fn begin<H: Hall>(world: &mut Context, things: usize) {
    let nameless = Lobby::<H::Character>::NAMELESS;
    world.resource_mut::<Ids>().reserve(things);
    let look = Look::new("player", Glyph::new('@', Colour::White));
    let actor = Actor::new(Attitude::Friendly);
    world.spawn((Id::PLAYER, Name::proper(nameless), look, actor, At::new(Place::Nowhere)));

    let Newcomer { name, bench, ask, .. } = world.resource::<Newcomer>().clone();
    let lobby = world.resource::<Lobby<H::Character>>();
    let member = name.as_deref().and_then(|name| lobby.position(name));
    let first: HallAction<H> = match (member, name) {
        (Some(index), _) if bench.is_none() => HallAction::SignIn(index),
        (_, name) if bench.is_some() || !ask => {
            H::create_outfitted(world, name.as_deref().unwrap_or(nameless), bench);
            if ask { HallAction::Go(H::MAIN) } else { HallAction::SetOut }
        }
        (_, Some(name)) => HallAction::Create(name.to_string()),
        _ if lobby.members().is_empty() => HallAction::Go(H::NAMING),
        _ => HallAction::Go(H::ENTRANCE),
    };
    world.raise(first);
}

fn choose<H: Hall>(InMut(action): InMut<HallAction<H>>, world: &mut Context) {
    let Some(next) = perform(world, action.clone()) else { return };
    let (character, on_file, menu) = world.resource_mut::<H>().into_inner().parts();
    *menu = next;
    if next == H::ENTRANCE {
        (*character, *on_file) = (None, None);
    }
    world.resource_mut::<Questions>().ask(Question::new(CHOOSE));
}

/// Gives the menu that comes next, unless the player has left the hall.
fn perform<H: Hall>(world: &mut Context, action: HallAction<H>) -> Option<H::Menu> {
    let (character, on_file, &mut menu) = world.resource_mut::<H>().into_inner().parts();
    let was_on_file = on_file.is_some();
    match (action, character.clone()) {
        (HallAction::Go(menu), _) => return Some(menu),
        (HallAction::SignIn(index), _) => return sign_in::<H>(world, index),
        (HallAction::Create(name), _) => return Some(H::create(world, &name)),
        (HallAction::Use(service), Some(character)) => {
            return Some(H::serve(world, service, character, menu));
        }
        (HallAction::SetOut, Some(character)) => {
            let (_, revision) = character.stamp();
            H::keep(world, character.stamped(Standing::Away, revision));
            H::set_out(world, was_on_file);
            return None;
        }
        (HallAction::Depart(adventure), Some(character)) => {
            world.log(Departed::new(adventure, character.name().into()));
        }
        (HallAction::Leave, _) | (_, None) => {
            world.log(Notice::new("farewell", H::FAREWELL));
        }
    }
    world.raise(Finish::new(Outcome::Left));
    None
}

fn sign_in<H: Hall>(world: &mut Context, index: usize) -> Option<H::Menu> {
    let Some(member) = world.resource::<Lobby<H::Character>>().members().get(index).cloned() else {
        return Some(H::ENTRANCE);
    };
    H::play_as(world, member.clone());
    *world.resource_mut::<H>().parts().1 = Some(member.clone());
    match member.stamp().0 {
        Standing::Dead => Some(H::FOR_THE_DEAD),
        _ if !world.resource::<Newcomer>().ask => perform::<H>(world, HallAction::SetOut),
        Standing::Away => Some(H::recall_menu(world, &member)),
        Standing::Ready => Some(H::MAIN),
    }
}
