//! The questions that the Main Hall asks, and what each answer means.

use grond_core::actions::Entry;
use grond_core::game::Newcomer;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::counters::{Counter, Deal};
use super::prices::{self, Haggle};
use super::{Lobby, Step, Visit};
use crate::abilities::MAX_GOLD;
use crate::world::stage::Stage;
use crate::{Character, Standing};

const BACK: &str = "back";

/// Where in the Main Hall the player stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Menu {
    /// The front desk, with the roster.
    #[default]
    Desk,
    Name,
    Sex,
    Reroll,
    /// The character chosen is out on an adventure.
    Recall(Haggle),
    Hall,
    Counter(Counter, Haggle),
    Bank,
    Deposit,
    Withdraw,
    Adventures,
}

const HALL: [(char, &str, &str, Step); 10] = [
    ('a', "adventure", "go on an adventure", Step::Go(Menu::Adventures)),
    ('w', "weapons", "buy a weapon", Step::Visit(Counter::Weapons(None))),
    ('r', "armour", "buy armour", Step::Visit(Counter::Armour)),
    ('e', "sell", "sell a weapon", Step::Visit(Counter::Resale)),
    ('s', "spells", "learn a spell", Step::Visit(Counter::Spells)),
    ('b', "bank", "go to the bank", Step::Go(Menu::Bank)),
    ('t', "trainers", "take a lesson", Step::Visit(Counter::Trainers)),
    ('p', "potions", "buy a potion", Step::Visit(Counter::Witch)),
    ('c', "character", "see your character", Step::Show),
    ('l', "leave", "leave the Main Hall", Step::Leave),
];

/// The answers to a menu: each one's key, word, label and meaning.
type Answers = Vec<(Option<char>, String, String, Step)>;

fn numbered(answers: impl Iterator<Item = (String, String, Step)>) -> Answers {
    let keys = ('1'..='9').map(Some).chain(std::iter::repeat(None));
    answers.zip(keys).map(|((word, label, step), key)| (key, word, label, step)).collect()
}

fn answer(key: char, word: &str, label: &str, step: Step) -> (Option<char>, String, String, Step) {
    (Some(key), word.to_owned(), label.to_owned(), step)
}

fn on_the_roster((index, character): (usize, &Character)) -> (String, String, Step) {
    let Character { name, hardiness, agility, charisma, gold, .. } = character;
    let state = match character.standing {
        Standing::Ready => "",
        Standing::Away => ", away on an adventure",
        Standing::Dead => ", dead",
    };
    (
        (index + 1).to_string(),
        format!("{name} ({hardiness}/{agility}/{charisma}, {gold} gold{state})"),
        Step::Sign(index),
    )
}

/// The question, and its answers. A menu that takes a typed answer has none.
fn board(world: &World) -> (String, Answers) {
    let (lobby, visit) = (world.resource::<Lobby>(), world.resource::<Visit>());
    let back = answer('x', BACK, "go back", Step::Go(Menu::Hall));
    let Some(character) = &visit.character else {
        let mut answers = numbered(lobby.roster.iter().flatten().enumerate().map(on_the_roster));
        answers.extend([
            answer('n', "new", "make a new character", Step::Go(Menu::Name)),
            answer('l', "leave", "leave", Step::Leave),
        ]);
        return ("The clerk at the front desk dips his pen. Who are you?".to_owned(), answers);
    };
    let Character { name, gold, bank, hardiness, agility, charisma, .. } = character;
    match visit.menu {
        Menu::Sex => (
            format!("Is {name} a man or a woman?"),
            vec![
                answer('m', "man", "a man", Step::Sex(false)),
                answer('w', "woman", "a woman", Step::Sex(true)),
            ],
        ),
        Menu::Reroll => (
            format!(
                "Hardiness {hardiness}, agility {agility}, charisma {charisma}: the clerk looks doubtful. Roll again?"
            ),
            vec![answer('y', "yes", "yes", Step::Reroll), answer('n', "no", "no", Step::Enrol)],
        ),
        Menu::Recall(haggle) => {
            let fee = haggle.buy(prices::RECALL);
            let text = format!(
                "{name} is out on an adventure. A search party costs {fee} gold, and no save of that trip can then come home. Send one?"
            );
            (
                text,
                vec![
                    answer('y', "yes", "yes", Step::Recall(fee)),
                    answer('n', "no", "no", Step::Go(Menu::Desk)),
                ],
            )
        }
        Menu::Counter(counter, haggle) => {
            let offers =
                counter.offers(character, haggle).into_iter().enumerate().map(|(index, offer)| {
                    let step = match offer.deal {
                        Deal::Browse(kind) => {
                            Step::Go(Menu::Counter(Counter::Weapons(Some(kind)), haggle))
                        }
                        _ => Step::Deal(index),
                    };
                    (offer.answer, offer.label, step)
                });
            let mut answers = numbered(offers);
            answers.push(back);
            (format!("{} You have {gold} gold.", counter.greeting()), answers)
        }
        Menu::Bank => (
            format!("You have {gold} gold in hand, and {bank} in the bank."),
            vec![
                answer('d', "deposit", "deposit", Step::Go(Menu::Deposit)),
                answer('w', "withdraw", "withdraw", Step::Go(Menu::Withdraw)),
                back,
            ],
        ),
        Menu::Adventures => {
            let own = (Stage::of(world).adventure.title.clone(), Step::SetOut);
            let others = lobby
                .titles
                .iter()
                .enumerate()
                .map(|(index, title)| (title.clone(), Step::Depart(index)));
            let titles = std::iter::once(own).chain(others).zip(1..);
            let mut answers = numbered(
                titles.map(|((title, step), number): (_, usize)| (number.to_string(), title, step)),
            );
            answers.push(back);
            let warning = if character.weapons.is_empty() { " You have no weapon!" } else { "" };
            (format!("Which adventure?{warning}"), answers)
        }
        _ => (
            format!("You are in the Main Hall, {name}, with {gold} gold. What now?"),
            HALL.map(|(key, word, label, step)| answer(key, word, label, step)).into(),
        ),
    }
}

pub(super) fn ask(world: &World, _: &Question) -> Prompt {
    let visit = world.resource::<Visit>();
    let (gold, bank) =
        visit.character.as_ref().map_or((0, 0), |character| (character.gold, character.bank));
    match visit.menu {
        Menu::Name => Prompt::typed(
            "What is your name?",
            Entry::Text,
            &world.resource::<Lobby>().unused_name(),
        ),
        Menu::Deposit => Prompt::typed(format!("Deposit how much, of {gold}?"), Entry::Number, "0"),
        Menu::Withdraw => {
            Prompt::typed(format!("Withdraw how much, of {bank}?"), Entry::Number, "0")
        }
        _ => {
            let (text, answers) = board(world);
            answers.into_iter().fold(Prompt::new(text), |prompt, (key, word, label, _)| {
                prompt.choice(key, &word, label)
            })
        }
    }
}

pub(super) fn check(world: &World, answer: &Action) -> Result<super::Answered, Refusal> {
    let (lobby, visit) = (world.resource::<Lobby>(), world.resource::<Visit>());
    let (gold, bank) =
        visit.character.as_ref().map_or((0, 0), |character| (character.gold, character.bank));
    let transfer = |from: i32, to: i32| match answer.number()? {
        ..0 => Err(Refusal::new("The banker gives no loans.")),
        amount if amount > from.into() => Err(Refusal::new("There is not that much.")),
        amount if amount + i64::from(to) > MAX_GOLD.into() => {
            Err(Refusal::new("Neither purse nor account holds more than 999,999 gold."))
        }
        amount => Ok(amount as i32),
    };
    let step = match visit.menu {
        Menu::Name => {
            let name = Newcomer::valid_name(answer.operand())?;
            if lobby.find(name).is_some() {
                return Err(Refusal::new(
                    "Someone of that name is on file already. Choose another.",
                ));
            }
            return Ok(super::Answered::Name(name.to_owned()));
        }
        Menu::Deposit => Step::Bank(transfer(gold, bank)?),
        Menu::Withdraw => Step::Bank(-transfer(bank, gold)?),
        _ => {
            board(world)
                .1
                .into_iter()
                .find(|(_, word, ..)| word == answer.operand())
                .ok_or(Refusal::new("That is not on offer."))?
                .3
        }
    };
    match (step, visit.menu, &visit.character) {
        (Step::Sign(index), ..)
            if lobby
                .roster
                .iter()
                .flatten()
                .nth(index)
                .is_some_and(|character| character.standing == Standing::Dead) =>
        {
            Err(Refusal::new("The clerk shakes his head. That one is dead."))
        }
        (Step::Deal(index), Menu::Counter(counter, haggle), Some(character)) => counter
            .offers(character, haggle)[index]
            .vet(character)
            .map(|()| super::Answered::Step(step)),
        _ => Ok(super::Answered::Step(step)),
    }
}
