//! The Main Hall, where characters are made, outfitted and sent out.
//!
//! All of it is one question that is asked again and again, so no turn passes there.

mod counters;
mod menus;
mod new_characters;
pub(super) mod prices;

use grond_adventure::Adventurer;
use grond_core::game::Newcomer;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::changes::{Change, edit, log, raise};
use super::setting_out::SetOut;
use super::stage::Stage;
use crate::{Character, Departed, Kept, Standing};
use counters::Counter;
use menus::Menu;
use prices::Haggle;

const DICE: Key = Key::new("eamon.hall");
const CHOOSE: Key = Key::new("choose");
const NAMELESS: &str = Lobby::NAMELESS;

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

impl Adventurer for Character {
    const GAME: &'static str = crate::NAME;
    const HALL: &'static str = "the Main Hall";
    const BUNDLED: &'static [(&'static str, &'static str)] = crate::model::BUNDLED;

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

/// Makes this the character's record, and has the roster follow.
pub(super) fn keep(world: &mut World, mut character: Character) {
    let visit = world.resource_mut::<Visit>().into_inner();
    if visit.is_kept {
        let kept = Kept::revise(&mut visit.on_file, character);
        character = kept.after.clone();
        log(world, kept);
    }
    world.resource_mut::<Visit>().character = Some(character);
}

/// What the player does in the Main Hall.
#[derive(Clone, Copy)]
enum Step {
    Go(Menu),
    /// Signs in as the character at that place on the roster.
    Sign(usize),
    Sex(bool),
    Reroll,
    Enrol,
    Recall(i32),
    Visit(Counter),
    /// Takes the offer at that place on the counter's choices.
    Deal(usize),
    /// Moves gold into the bank, or out of it.
    Bank(i32),
    Show,
    SetOut,
    Depart(usize),
    Leave,
}

enum Answered {
    Step(Step),
    Name(String),
}

impl Intent for Answered {}

fn dice(world: &mut World) -> &mut Stream {
    world.resource_mut::<Streams>().into_inner().get(DICE)
}

fn play_as(world: &mut World, character: Character, on_file: Option<Character>) {
    edit(world, Id::PLAYER, |name: &mut Name| name.change(&character.name));
    let mut visit = world.resource_mut::<Visit>();
    (visit.character, visit.on_file) = (Some(character), on_file);
}

fn begin(_: InMut<Begin>, world: &mut World) {
    let things =
        Stage::of(world).adventure.artifacts.len() + Stage::of(world).adventure.monsters.len();
    world.resource_mut::<Ids>().reserve(things);
    let look = Look::new("player", Glyph::new('@', Colour::White));
    world.spawn((
        Id::PLAYER,
        Name::proper(NAMELESS),
        look,
        Actor::new(Attitude::Friendly),
        At::new(Place::Nowhere),
    ));

    let (newcomer, lobby) = (world.resource::<Newcomer>().clone(), world.resource::<Lobby>());
    let name = newcomer.name.as_deref().unwrap_or(NAMELESS);
    let known = newcomer.name.as_deref().and_then(|name| lobby.position(name));
    let (has_members, is_kept) = (!lobby.members().is_empty(), lobby.keeps(&newcomer));
    world.resource_mut::<Visit>().is_kept = is_kept;
    let first = match (newcomer.bench, known, newcomer.ask) {
        (Some(bench), _, ask) => {
            play_as(world, new_characters::bench(name, bench), None);
            Answered::Step(if ask { Step::Go(Menu::Hall) } else { Step::SetOut })
        }
        (None, Some(index), _) => Answered::Step(Step::Sign(index)),
        (None, None, false) => {
            let character = new_characters::outfitted(name, dice(world));
            play_as(world, character, None);
            Answered::Step(Step::SetOut)
        }
        (None, None, true) if newcomer.name.is_some() => Answered::Name(name.to_owned()),
        (None, None, true) => {
            Answered::Step(Step::Go(if has_members { Menu::Desk } else { Menu::Name }))
        }
    };
    raise(world, first);
}

fn answered(InMut(answered): InMut<Answered>, world: &mut World) {
    let next = match answered {
        Answered::Name(name) => {
            let character = new_characters::rolled(name, dice(world));
            play_as(world, character, None);
            Some(Menu::Sex)
        }
        Answered::Step(step) => take(world, *step),
    };
    if let Some(menu) = next {
        let mut visit = world.resource_mut::<Visit>();
        visit.menu = menu;
        if menu == Menu::Desk {
            (visit.character, visit.on_file) = (None, None);
        }
        world.resource_mut::<Questions>().ask(Question::new(CHOOSE));
    }
}

/// Does the step, and gives the menu that comes next, unless the player has left the Hall.
fn take(world: &mut World, step: Step) -> Option<Menu> {
    let Visit { character, menu, on_file, .. } = world.resource::<Visit>().clone();
    match (step, character) {
        (Step::Go(menu), _) => Some(menu),
        (Step::Sign(index), _) => sign_in(world, index),
        (Step::Leave, _) | (_, None) => {
            log(world, Notice::new("farewell", "You step out of the Main Hall, into the street."));
            raise(world, Finish::new(Outcome::Left));
            None
        }
        (Step::Sex(female), Some(character)) => review(world, Character { female, ..character }),
        (Step::Reroll, Some(old)) => {
            let new = new_characters::rolled(&old.name, dice(world));
            review(world, Character { female: old.female, ..new })
        }
        (Step::Enrol, Some(character)) => {
            keep(world, character);
            take(world, Step::Show)
        }
        (Step::Recall(fee), Some(character)) => {
            // Whoever cannot pay in full is let off the rest.
            let from_purse = fee.min(character.gold);
            let (gold, bank) =
                (character.gold - from_purse, (character.bank - (fee - from_purse)).max(0));
            keep(world, Character { standing: Standing::Ready, gold, bank, ..character });
            Some(Menu::Hall)
        }
        (Step::Visit(counter), Some(character)) => {
            Some(Menu::Counter(counter, Haggle::new(character.charisma, dice(world).die(11))))
        }
        (Step::Deal(index), Some(mut character)) => {
            let Menu::Counter(counter, haggle) = menu else { return Some(menu) };
            let notice = counter
                .offers(&character, haggle)
                .get(index)
                .and_then(|offer| offer.strike(&mut character, dice(world)));
            notice.into_iter().for_each(|notice| log(world, notice));
            keep(world, character);
            Some(if let Counter::Weapons(_) = counter { Menu::Hall } else { menu })
        }
        (Step::Bank(amount), Some(character)) => {
            keep(
                world,
                Character {
                    gold: character.gold - amount,
                    bank: character.bank + amount,
                    ..character
                },
            );
            Some(Menu::Bank)
        }
        (Step::Show, Some(_)) => {
            raise(world, Change::TellStatus);
            Some(Menu::Hall)
        }
        (Step::SetOut, Some(character)) => {
            keep(world, Character { standing: Standing::Away, ..character });
            raise(
                world,
                SetOut { page: 0, is_paged: world.resource::<Newcomer>().ask || on_file.is_some() },
            );
            None
        }
        (Step::Depart(adventure), Some(character)) => {
            log(world, Departed::new(adventure, character.name));
            raise(world, Finish::new(Outcome::Left));
            None
        }
    }
}

fn review(world: &mut World, character: Character) -> Option<Menu> {
    let is_feeble = new_characters::total(&character) < new_characters::FEEBLE;
    world.resource_mut::<Visit>().character = Some(character);
    if is_feeble { Some(Menu::Reroll) } else { take(world, Step::Enrol) }
}

fn sign_in(world: &mut World, index: usize) -> Option<Menu> {
    let Some(character) = world.resource::<Lobby>().members().get(index).cloned() else {
        return Some(Menu::Desk);
    };
    let (standing, charisma) = (character.standing, character.charisma);
    play_as(world, character.clone(), Some(character));
    match standing {
        Standing::Dead => Some(Menu::Desk),
        _ if !world.resource::<Newcomer>().ask => take(world, Step::SetOut),
        Standing::Away => Some(Menu::Recall(Haggle::new(charisma, dice(world).die(11)))),
        _ => Some(Menu::Hall),
    }
}

pub(super) fn install(rules: &mut Rules) -> Result<(), BuildError> {
    rules.lobby::<Character>()?.resource::<Visit>().resolve(begin).resolve(answered);
    rules.verb(Verb::answer(CHOOSE.as_str(), menus::ask, menus::check));
    Ok(())
}
