//! The Towne, where characters are made, outfitted, raised from the dead and sent out.
//!
//! All of it is one question that is asked again and again, so no turn passes there. The manual
//! names what the Towne has, and gives none of its numbers: they are ours.

mod menus;
mod new_characters;
mod shops;

use grond_adventure::Adventurer;
use grond_core::game::Newcomer;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use self::menus::Menu;
use self::shops::Deal;
use super::sheets::{Sheet, Shown};
use super::stage::Stage;
use super::trip::SetOut;
use crate::{Character, Departed, Doings, Kept, Standing};

const DICE: Key = Key::new("imagery.towne");
const CHOOSE: Key = Key::new("choose");

type Lobby = grond_adventure::Lobby<Character>;

/// Who is playing, and where in the Towne they stand.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Visit {
    /// On an adventure, only the purse of this record is kept up to date.
    pub(super) character: Option<Character>,
    /// The record as the roster has it.
    on_file: Option<Character>,
    menu: Menu,
}

impl Adventurer for Character {
    const GAME: &'static str = crate::NAME;
    const HALL: &'static str = "the Towne";
    const BUNDLED: &'static [(&'static str, &'static str)] = crate::adventure::BUNDLED;

    fn on_file(world: &World) -> Option<&Self> {
        world.resource::<Visit>().on_file.as_ref()
    }

    fn stamped(self, standing: Standing, revision: u64) -> Self {
        Self { standing, revision, ..self }
    }

    fn stamp(&self) -> (Standing, u64) {
        (self.standing, self.revision)
    }
}

impl Saved for Visit {
    const NAME: &'static str = "imagery.visit";
}

/// Makes this the character's record, and has the roster follow.
pub(super) fn keep(world: &mut World, character: Character) {
    let is_kept = world.resource::<Lobby>().keeps(world.resource());
    world.edit(Id::PLAYER, |name: &mut Name| name.change(&character.name));
    let visit = world.resource_mut::<Visit>().into_inner();
    if !is_kept {
        visit.character = Some(character);
        return;
    }
    let kept = Kept::revise(&mut visit.on_file, character);
    visit.character = Some(kept.after.clone());
    world.log(kept);
}

/// What the player does in the Towne.
#[derive(Clone)]
enum Errand {
    Go(Menu),
    Enrol(String),
    /// Plays the character at that place on the roster.
    Sign(usize),
    Deal(Deal),
    Pray,
    Show,
    SetOut,
    Depart(usize),
    Leave,
}

impl Intent for Errand {}

fn begin(_: InMut<Begin>, world: &mut World) {
    let adventure = Stage::of(world).adventure();
    let things = adventure.items.len() + adventure.monsters.len();
    world.resource_mut::<Ids>().reserve(things);
    let (name, look) =
        (Name::proper(Lobby::NAMELESS), Look::new("player", Glyph::new('@', Colour::White)));
    world.spawn((Id::PLAYER, Actor::new(Attitude::Friendly), At::new(Place::Nowhere), name, look));

    let (Newcomer { name, bench, ask, .. }, lobby) =
        (world.resource::<Newcomer>().clone(), world.resource::<Lobby>());
    let member = name.as_deref().and_then(|name| lobby.position(name));
    let called = name.as_deref().unwrap_or(Lobby::NAMELESS);
    let errand = match (bench, member) {
        (Some(bench), _) => {
            keep(world, new_characters::bench(called, bench));
            if ask { Errand::Go(Menu::Square) } else { Errand::SetOut }
        }
        (None, Some(index)) => Errand::Sign(index),
        _ if !ask => {
            let recruit =
                new_characters::outfitted(new_characters::rolled(called, world.dice(DICE)));
            keep(world, recruit);
            Errand::SetOut
        }
        _ if name.is_some() => Errand::Enrol(called.to_owned()),
        _ => Errand::Go(if lobby.members().is_empty() { Menu::Name } else { Menu::Gate }),
    };
    world.raise(errand);
}

fn run(InMut(errand): InMut<Errand>, world: &mut World) {
    let Some(menu) = next_menu(world, errand.clone()) else { return };
    let visit = world.resource_mut::<Visit>().into_inner();
    if menu == Menu::Gate {
        *visit = Visit::default();
    }
    visit.menu = menu;
    world.resource_mut::<Questions>().ask(Question::new(CHOOSE));
}

/// Does the errand, and gives the menu that comes next, unless the player has left the Towne.
fn next_menu(world: &mut World, errand: Errand) -> Option<Menu> {
    let Visit { character, menu, .. } = world.resource::<Visit>().clone();
    match (errand, character) {
        (Errand::Go(menu), _) => return Some(menu),
        (Errand::Sign(index), _) => return sign_in(world, index),
        (Errand::Enrol(name), _) => {
            let recruit = new_characters::rolled(&name, world.dice(DICE));
            keep(world, recruit);
            return next_menu(world, Errand::Show);
        }
        (Errand::Show, _) => {
            world.log(Shown::new(Sheet::Status));
            return Some(Menu::Square);
        }
        (Errand::Pray, _) => {
            let words = "\"You look alive to me,\" says the priest. \"If that should change, give your name at the gate, and I will come for you.\"";
            world.log(Notice::new("priest", words));
            return Some(Menu::Square);
        }
        (Errand::Deal(deal), Some(mut character)) => {
            let notice = deal.strike(&mut character);
            world.log(notice);
            keep(world, character);
            return Some(menu.after_deal());
        }
        (Errand::SetOut, Some(character)) => {
            keep(world, Character { standing: Standing::Away, ..character });
            world.raise(SetOut);
            return None;
        }
        (Errand::Depart(adventure), Some(character)) => {
            world.log(Departed::new(adventure, character.name))
        }
        (Errand::Leave, _) | (_, None) => {
            world.log(Notice::new("farewell", "The gate of the Towne closes behind you."))
        }
    }
    world.raise(Finish::new(Outcome::Left));
    None
}

fn sign_in(world: &mut World, index: usize) -> Option<Menu> {
    let member = world.resource::<Lobby>().members().get(index)?.clone();
    let standing = member.standing;
    world.edit(Id::PLAYER, |name: &mut Name| name.change(&member.name));
    *world.resource_mut::<Visit>() =
        Visit { character: Some(member.clone()), on_file: Some(member), menu: Menu::Gate };
    match standing {
        Standing::Dead => Some(Menu::Temple),
        _ if !world.resource::<Newcomer>().ask => next_menu(world, Errand::SetOut),
        Standing::Away => Some(Menu::Recall),
        _ => Some(Menu::Square),
    }
}

pub(super) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    rules.lobby::<Character>()?.resource::<Visit>().resolve(begin).resolve(run);
    rules.verb(Verb::answer(CHOOSE.as_str(), menus::ask, menus::check));
    Ok(())
}
