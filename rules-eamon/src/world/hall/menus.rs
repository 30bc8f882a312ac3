//! The questions that the Main Hall asks, and what each answer means.

use grond_adventure::Choices;
use grond_core::actions::Entry;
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

fn on_the_roster((index, character): (usize, &Character)) -> (String, String, Step) {
    let Character { name, hardiness, agility, charisma, gold, .. } = character;
    let state = match character.standing {
        Standing::Away => ", away on an adventure",
        Standing::Dead => ", dead",
        _ => "",
    };
    (
        (index + 1).to_string(),
        format!("{name} ({hardiness}/{agility}/{charisma}, {gold} gold{state})"),
        Step::Sign(index),
    )
}

/// The question, and its answers. A menu that takes a typed answer has none.
fn choices(world: &World) -> Choices<Step> {
    let (lobby, visit) = (world.resource::<Lobby>(), world.resource::<Visit>());
    let back = |choices: Choices<Step>| choices.choice('x', BACK, "go back", Step::Go(Menu::Hall));
    let Some(character) = &visit.character else {
        return Choices::new("The clerk at the front desk dips his pen. Who are you?")
            .numbered(lobby.members().iter().enumerate().map(on_the_roster))
            .choice('n', "new", "make a new character", Step::Go(Menu::Name))
            .choice('l', "leave", "leave", Step::Leave);
    };
    let Character { name, gold, bank, hardiness, agility, charisma, .. } = character;
    match visit.menu {
        Menu::Sex => Choices::new(format!("Is {name} a man or a woman?"))
            .choice('m', "man", "a man", Step::Sex(false))
            .choice('w', "woman", "a woman", Step::Sex(true)),
        Menu::Reroll => Choices::new(format!(
            "Hardiness {hardiness}, agility {agility}, charisma {charisma}: the clerk looks doubtful. Roll again?"
        )).choice('y', "yes", "yes", Step::Reroll).choice('n', "no", "no", Step::Enrol),
        Menu::Recall(haggle) => {
            let fee = haggle.buy(prices::RECALL);
            let text = format!(
                "{name} is out on an adventure. A search party costs {fee} gold, and no save of that trip can then come home. Send one?"
            );
Choices::new(text).choice('y', "yes", "yes", Step::Recall(fee)).choice('n', "no", "no", Step::Go(Menu::Desk))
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
            back(Choices::new(format!("{} You have {gold} gold.", counter.greeting())).numbered(offers))
        }
        Menu::Bank => back(Choices::new(format!("You have {gold} gold in hand, and {bank} in the bank."))
            .choice('d', "deposit", "deposit", Step::Go(Menu::Deposit))
            .choice('w', "withdraw", "withdraw", Step::Go(Menu::Withdraw))),
        Menu::Adventures => {
            let own = (Stage::of(world).adventure.title(), Step::SetOut);
            let others = lobby.titles().iter().map(String::as_str).zip((0..).map(Step::Depart));
            let warning = if character.weapons.is_empty() { " You have no weapon!" } else { "" };
            back(Choices::new(format!("Which adventure?{warning}")).titles(std::iter::once(own).chain(others)))
        }
        _ => HALL.into_iter().fold(
            Choices::new(format!("You are in the Main Hall, {name}, with {gold} gold. What now?")),
            |choices, (key, word, label, step)| choices.choice(key, word, label, step),
        ),
    }
}

pub(super) fn ask(world: &World, _: &Question) -> Prompt {
    let visit = world.resource::<Visit>();
    let (gold, bank) =
        visit.character.as_ref().map_or((0, 0), |character| (character.gold, character.bank));
    match visit.menu {
        Menu::Name => world.resource::<Lobby>().ask_name(),
        Menu::Deposit => Prompt::typed(format!("Deposit how much, of {gold}?"), Entry::Number, "0"),
        Menu::Withdraw => {
            Prompt::typed(format!("Withdraw how much, of {bank}?"), Entry::Number, "0")
        }
        _ => choices(world).into_prompt(),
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
            let name = lobby.new_name(answer.operand())?;
            return Ok(super::Answered::Name(name.to_owned()));
        }
        Menu::Deposit => Step::Bank(transfer(gold, bank)?),
        Menu::Withdraw => Step::Bank(-transfer(bank, gold)?),
        _ => choices(world).pick(answer)?,
    };
    match (step, visit.menu, &visit.character) {
        (Step::Sign(index), ..)
            if lobby
                .members()
                .get(index)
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
