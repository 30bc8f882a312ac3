//! The Main Hall, where characters are made, outfitted and sent out.

mod counters;
mod menus;
mod new_characters;
pub(super) mod prices;
mod search;

use grond_adventure::{Adventurer, Hall, HallAction};
use grond_core::game::{Bench, Newcomer};

use self::counters::Counter;
use self::menus::Menu;
use self::prices::Haggle;
use super::setting_out::SetOut;
use crate::world::prelude::*;

const DICE: Key = Key::new("eamon.hall");

type Lobby = grond_adventure::Lobby<Character>;

/// Who is playing.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Visit {
    /// Their record. On an adventure, only its purse is kept up to date.
    pub(super) character: Option<Character>,
    /// The record as the roster has it.
    pub(super) on_file: Option<Character>,
    /// Whether the roster is to hear of changes.
    is_kept: bool,
    menu: Menu,
}

/// What the settings say of a character who is made without questions.
#[derive(Resource)]
struct Outfitted {
    female: bool,
}

impl Adventurer for Character {
    const GAME: &'static str = crate::NAME;
    const HALL: &'static str = "the Main Hall";
    const BUNDLED: &'static [(&'static str, &'static str)] = BUNDLED;

    fn stamp(&self) -> (Standing, u64) {
        (self.standing, self.revision)
    }

    fn stamped(self, standing: Standing, revision: u64) -> Self {
        Self { standing, revision, ..self }
    }

    fn on_file(world: &World) -> Option<&Self> {
        world.resource::<Visit>().on_file.as_ref()
    }
}

impl Saved for Visit {
    const NAME: &'static str = "eamon.visit";
}

/// What a character can do in the Main Hall.
#[derive(Clone, Copy, Debug)]
pub(super) enum Service {
    /// Settles whether a new character is female.
    Sex(bool),
    Reroll,
    /// Puts a new character on file.
    Enrol,
    /// Pays that fee to fetch the character back from an adventure.
    Recall(i32),
    Counter(Counter),
    /// Takes the offer at that place among the counter's.
    Deal(usize),
    /// Moves gold into the bank, or out of it.
    Bank(i32),
    ShowSheet,
}

impl Hall for Visit {
    type Character = Character;
    type Menu = Menu;
    type Service = Service;

    const ENTRANCE: Menu = Menu::Desk;
    const NAMING: Menu = Menu::Name;
    const MAIN: Menu = Menu::Hall;
    const FOR_THE_DEAD: Menu = Menu::Desk;
    const FAREWELL: &'static str = "You step out of the Main Hall, into the street.";

    fn parts(&mut self) -> (&mut Option<Character>, &mut Option<Character>, &mut Menu) {
        (&mut self.character, &mut self.on_file, &mut self.menu)
    }

    fn is_kept(world: &World) -> bool {
        world.resource::<Self>().is_kept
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
            None => new_characters::outfitted(name, world.dice(DICE)),
        };
        let female = world.resource::<Outfitted>().female;
        Self::play_as(world, Character { female, ..character });
    }

    fn create(world: &mut Context, name: &str) -> Menu {
        let character = new_characters::rolled(name, world.dice(DICE));
        Self::play_as(world, character);
        Menu::Sex
    }

    fn recall_menu(world: &mut Context, character: &Character) -> Menu {
        Menu::Recall(haggle(world, character))
    }

    fn serve(world: &mut Context, service: Service, mut character: Character, at: Menu) -> Menu {
        let Character { gold, bank, female, .. } = character;
        match service {
            Service::Sex(female) => review(world, Character { female, ..character }),
            Service::Reroll => {
                let new = new_characters::rolled(&character.name, world.dice(DICE));
                review(world, Character { female, ..new })
            }
            Service::Enrol => {
                Self::keep(world, character.clone());
                Self::serve(world, Service::ShowSheet, character, at)
            }
            Service::Recall(fee) => {
                // Whoever cannot pay in full is let off the rest.
                let from_purse = fee.min(gold);
                let (gold, bank) = (gold - from_purse, (bank - (fee - from_purse)).max(0));
                Self::keep(world, Character { standing: Standing::Ready, gold, bank, ..character });
                Menu::Hall
            }
            Service::Counter(counter) => Menu::Counter(counter, haggle(world, &character)),
            Service::Deal(index) => {
                let Menu::Counter(counter, haggle) = at else { return at };
                if let Some(offer) = counter.offers(&character, haggle).get(index)
                    && let Some(notice) = offer.strike(&mut character, world.dice(DICE))
                {
                    world.log(notice);
                }
                Self::keep(world, character);
                if let Counter::Weapons(_) = counter { Menu::Hall } else { at }
            }
            Service::Bank(sum) => {
                Self::keep(world, Character { gold: gold - sum, bank: bank + sum, ..character });
                Menu::Bank
            }
            Service::ShowSheet => {
                world.raise(Change::TellStatus);
                Menu::Hall
            }
        }
    }

    fn set_out(world: &mut Context, was_on_file: bool) {
        world.raise(SetOut { page: 0, is_paged: world.resource::<Newcomer>().ask || was_on_file });
    }
}

fn haggle(world: &mut Context, character: &Character) -> Haggle {
    Haggle::new(character.charisma, world.dice(DICE).die(11))
}

/// Offers a feeble new character another roll, and enrols any other.
fn review(world: &mut Context, character: Character) -> Menu {
    if new_characters::total(&character) >= new_characters::FEEBLE {
        return Visit::serve(world, Service::Enrol, character, Menu::Sex);
    }
    Visit::play_as(world, character);
    Menu::Reroll
}

fn note_if_kept(_: InMut<Begin>, world: &mut Context) {
    world.resource_mut::<Visit>().is_kept = world.resource::<Lobby>().keeps(world.resource());
}

pub(super) fn install(rules: &mut Rules, things: usize) -> Result<(), BuildError> {
    let female = rules.choice_setting("sex", &[("male", false), ("female", true)])?;
    rules.unsaved(Outfitted { female: female.unwrap_or(false) });
    Visit::install(rules.before(note_if_kept), things)
}
