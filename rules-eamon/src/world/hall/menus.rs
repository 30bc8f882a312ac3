//! The questions that the Main Hall asks, and what each answer means.

use grond_adventure::HallAction::{Create, Go, Leave, SignIn, Use};
use grond_adventure::{Choices, Hall, ask_sum, banked_sum};
use grond_core::actions::Entry;

use super::counters::{Counter, Deal, Offer};
use super::prices::{self, Haggle};
use super::search::Search;
use super::{Lobby, Service};
use crate::world::prelude::*;

type HallAction = grond_adventure::HallAction<Visit>;

/// Where in the Main Hall the player stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::world) enum Menu {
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
    /// It asks for words of a title.
    Search,
    /// The adventures whose titles have those words.
    Found(Search),
}

/// With more adventures than this, the hall offers to search them.
const FEW_ADVENTURES: usize = 12;

const HALL: [(char, &str, &str, HallAction); 10] = [
    ('a', "adventure", "go on an adventure", Go(Menu::Adventures)),
    ('w', "weapons", "buy a weapon", Use(Service::Counter(Counter::Weapons(None)))),
    ('r', "armour", "buy armour", Use(Service::Counter(Counter::Armour))),
    ('e', "sell", "sell a weapon", Use(Service::Counter(Counter::Resale))),
    ('s', "spells", "learn a spell", Use(Service::Counter(Counter::Spells))),
    ('b', "bank", "go to the bank", Go(Menu::Bank)),
    ('t', "trainers", "take a lesson", Use(Service::Counter(Counter::Trainers))),
    ('p', "potions", "buy a potion", Use(Service::Counter(Counter::Witch))),
    ('c', "character", "see your character", Use(Service::ShowSheet)),
    ('l', "leave", "leave the Main Hall", Leave),
];

fn on_the_roster((index, character): (usize, &Character)) -> (String, String, HallAction) {
    let Character { name, hardiness, agility, charisma, gold, .. } = character;
    let state = match character.standing {
        Standing::Away => ", away on an adventure",
        Standing::Dead => ", dead",
        _ => "",
    };
    let label = format!("{name} ({hardiness}/{agility}/{charisma}, {gold} gold{state})");
    ((index + 1).to_string(), label, SignIn(index))
}

/// The question, and its answers. A menu that takes a typed answer has none.
fn choices(world: &World) -> Choices<HallAction> {
    let (lobby, visit) = (world.resource::<Lobby>(), world.resource::<Visit>());
    let back =
        |choices: Choices<HallAction>| choices.choice('x', "back", "go back", Go(Menu::Hall));
    let Some(character) = &visit.character else {
        return Choices::new("The clerk at the front desk dips his pen. Who are you?")
            .numbered(lobby.members().iter().enumerate().map(on_the_roster))
            .choice('n', "new", "make a new character", Go(Menu::Name))
            .choice('l', "leave", "leave", Leave);
    };
    let Character { name, gold, bank, hardiness, agility, charisma, .. } = character;
    let or_search = |choices: Choices<HallAction>| match lobby.titles().len() < FEW_ADVENTURES {
        true => choices,
        false => choices.choice('f', "search", "find an adventure by its title", Go(Menu::Search)),
    };
    match visit.menu {
        Menu::Sex => Choices::new(format!("Is {name} a man or a woman?"))
            .choice('m', "man", "a man", Use(Service::Sex(false)))
            .choice('w', "woman", "a woman", Use(Service::Sex(true))),
        Menu::Reroll => {
            let rolls = format!("Hardiness {hardiness}, agility {agility}, charisma {charisma}");
            let text = format!("{rolls}: the clerk looks doubtful. Roll again?");
            Choices::yes_or_no(text, Use(Service::Reroll), Use(Service::Enrol))
        }
        Menu::Recall(haggle) => {
            let fee = haggle.buy(prices::RECALL);
            let text = format!(
                "{name} is out on an adventure. A search party costs {fee} gold, and no save of that trip can then come home. Send one?"
            );
            Choices::yes_or_no(text, Use(Service::Recall(fee)), Go(Menu::Desk))
        }
        Menu::Counter(counter, haggle) => {
            let choice = |(index, Offer { answer, label, deal, .. })| match deal {
                Deal::Browse(kind) => {
                    (answer, label, Go(Menu::Counter(Counter::Weapons(Some(kind)), haggle)))
                }
                _ => (answer, label, Use(Service::Deal(index))),
            };
            let offers = counter.offers(character, haggle).into_iter().enumerate().map(choice);
            let text = format!("{} You have {gold} gold.", counter.greeting());
            back(Choices::new(text).numbered(offers))
        }
        Menu::Bank => back(
            Choices::new(format!("You have {gold} gold in hand, and {bank} in the bank."))
                .choice('d', "deposit", "deposit", Go(Menu::Deposit))
                .choice('w', "withdraw", "withdraw", Go(Menu::Withdraw)),
        ),
        Menu::Adventures | Menu::Found(_) => {
            let warning = if character.weapons.is_empty() { " You have no weapon!" } else { "" };
            let context = Context::of(world);
            let own = context.adventure().title();
            let all = Visit::adventures(world, own, warning);
            let Menu::Found(search) = visit.menu else { return back(or_search(all)) };
            let is_found = search.finds(own) || lobby.titles().iter().any(|it| search.finds(it));
            let text = match is_found {
                true => format!("These have those words. Which adventure?{warning}"),
                false => "No adventure has those words in its title.".to_owned(),
            };
            back(or_search(all.narrowed(text, |title| search.finds(title))))
        }
        _ => or_search(HALL.into_iter().fold(
            Choices::new(format!("You are in the Main Hall, {name}, with {gold} gold. What now?")),
            |choices, (key, word, label, action)| choices.choice(key, word, label, action),
        )),
    }
}

pub(super) fn ask(world: &World) -> Prompt {
    let visit = world.resource::<Visit>();
    let (gold, bank) = visit.character.as_ref().map_or((0, 0), |it| (it.gold, it.bank));
    match visit.menu {
        Menu::Name => world.resource::<Lobby>().ask_name(),
        Menu::Search => {
            Prompt::typed("Which words are in its title? `*` finds all.", Entry::Text, "*")
        }
        Menu::Deposit => ask_sum(format!("Deposit how much, of {gold}?")),
        Menu::Withdraw => ask_sum(format!("Withdraw how much, of {bank}?")),
        _ => choices(world).into_prompt(),
    }
}

pub(super) fn check(world: &World, answer: &Action) -> Result<HallAction, Refusal> {
    let (lobby, visit) = (world.resource::<Lobby>(), world.resource::<Visit>());
    let (gold, bank) = visit.character.as_ref().map_or((0, 0), |it| (it.gold, it.bank));
    let transfer = |from: i32, to: i32| match banked_sum(answer, from.min(MAX_GOLD - to).into())? {
        ..0 => Err(Refusal::new("The banker gives no loans.")),
        amount if amount > from.into() => Err(Refusal::new("There is not that much.")),
        amount if amount + i64::from(to) > MAX_GOLD.into() => {
            Err(Refusal::new("Neither purse nor account holds more than 999,999 gold."))
        }
        amount => Ok(amount as i32),
    };
    let action = match visit.menu {
        Menu::Name => Create(lobby.new_name(answer.operand())?.to_owned()),
        Menu::Search => Go(Menu::Found(Search::new(answer.operand()))),
        Menu::Deposit => Use(Service::Bank(transfer(gold, bank)?)),
        Menu::Withdraw => Use(Service::Bank(-transfer(bank, gold)?)),
        _ => choices(world).pick(answer)?,
    };
    match (&action, visit.menu, &visit.character) {
        (&SignIn(index), ..) if lobby.members()[index].standing == Standing::Dead => {
            return Err(Refusal::new("The clerk shakes his head. That one is dead."));
        }
        (&Use(Service::Deal(index)), Menu::Counter(counter, haggle), Some(character)) => {
            counter.offers(character, haggle)[index].vet(character)?;
        }
        _ => {}
    }
    Ok(action)
}
