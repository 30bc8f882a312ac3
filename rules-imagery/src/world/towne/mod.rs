//! The Towne, where characters are made, outfitted, raised from the dead and sent out.
//!
//! The manual names what the Towne has, and gives none of its numbers: they are ours.

mod menus;
mod new_characters;
mod shops;

use grond_adventure::{Adventurer, Hall, HallAction};
use grond_core::game::Bench;

use self::menus::Menu;
use self::shops::Deal;
use super::sheets::{Sheet, Shown};
use super::trip::SetOut;
use crate::world::prelude::*;

const DICE: Key = Key::new("imagery.towne");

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

/// What a character can do in the Towne.
#[derive(Clone, Copy, Debug)]
pub(super) enum Service {
    Deal(Deal),
    Pray,
    ShowSheet,
}

impl Hall for Visit {
    type Character = Character;
    type Menu = Menu;
    type Service = Service;

    const ENTRANCE: Menu = Menu::Gate;
    const NAMING: Menu = Menu::Name;
    const MAIN: Menu = Menu::Square;
    const FOR_THE_DEAD: Menu = Menu::Temple;
    const FAREWELL: &'static str = "The gate of the Towne closes behind you.";

    fn parts(&mut self) -> (&mut Option<Character>, &mut Option<Character>, &mut Menu) {
        (&mut self.character, &mut self.on_file, &mut self.menu)
    }

    fn ask(world: &World) -> Prompt {
        menus::ask(world)
    }

    fn check(world: &World, answer: &Action) -> Result<HallAction<Self>, Refusal> {
        menus::check(world, answer)
    }

    fn create_outfitted(world: &mut Context, name: &str, bench: Option<Bench>) {
        let character = match bench {
            Some(bench) => new_characters::bench(name, bench),
            None => new_characters::outfitted(new_characters::rolled(name, world.dice(DICE))),
        };
        Self::keep(world, character);
    }

    fn create(world: &mut Context, name: &str) -> Menu {
        let character = new_characters::rolled(name, world.dice(DICE));
        Self::keep(world, character);
        world.log(Shown::new(Sheet::Status));
        Menu::Square
    }

    fn recall_menu(_: &mut Context, _: &Character) -> Menu {
        Menu::Recall
    }

    fn serve(world: &mut Context, service: Service, mut character: Character, at: Menu) -> Menu {
        match service {
            Service::Deal(deal) => {
                let notice = deal.strike(&mut character);
                world.log(notice);
                Self::keep(world, character);
                return at.after_deal();
            }
            Service::Pray => {
                let words = "\"You look alive to me,\" says the priest. \"If that should change, give your name at the gate, and I will come for you.\"";
                world.say("priest", words);
            }
            Service::ShowSheet => _ = world.log(Shown::new(Sheet::Status)),
        }
        Menu::Square
    }

    fn set_out(world: &mut Context, _: bool) {
        world.raise(SetOut);
    }
}
