//! The questions that the Towne asks, and what each answer means.

use grond_adventure::Choices;
use grond_core::actions::Entry;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::shops::{self, Deal};
use super::{Errand, Lobby, Visit};
use crate::adventure::LIBRARIES;
use crate::magic::ImagerySpell;
use crate::progression::level;
use crate::world::stage::Stage;
use crate::{Character, GearKind, Standing};

/// Where in the Towne the player stands.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Menu {
    /// The gate, with the roster.
    #[default]
    Gate,
    Name,
    /// The character chosen is dead.
    Temple,
    /// The character chosen is out on an adventure.
    Recall,
    Square,
    /// The weapon and armour shop of the era at that place among the libraries.
    Shop(usize),
    Pawnshop,
    Wizard,
    Bank,
    Deposit,
    Withdraw,
    Adventures,
}

impl Menu {
    pub(super) const fn after_deal(self) -> Self {
        match self {
            Self::Temple | Self::Recall => Self::Square,
            Self::Deposit | Self::Withdraw => Self::Bank,
            menu => menu,
        }
    }
}

fn gate(lobby: &Lobby) -> Choices<Errand> {
    let member = |(index, member): (usize, &Character)| {
        let note = match member.standing {
            Standing::Away => ", away",
            Standing::Dead => ", dead",
            _ => "",
        };
        let label =
            format!("{} (level {}, {} gold{note})", member.name, level(member.xp), member.gold);
        ((index + 1).to_string(), label, Errand::Sign(index))
    };
    Choices::new("The guard at the gate of the Towne looks you over. Who goes there?")
        .numbered(lobby.members().iter().enumerate().map(member))
        .choice('n', "new", "a newcomer", Errand::Go(Menu::Name))
        .choice('l', "leave", "turn away", Errand::Leave)
}

fn square(name: &str, gold: i32) -> Choices<Errand> {
    Choices::new(format!("You stand in the Towne square, {name}, with {gold} gold. Where to?"))
        .choice('a', "adventure", "set out on an adventure", Errand::Go(Menu::Adventures))
        .choice('m', "medieval", "medieval weapons and armour", Errand::Go(Menu::Shop(0)))
        .choice('o', "modern", "modern weapons and armour", Errand::Go(Menu::Shop(1)))
        .choice('f', "futuristic", "futuristic weapons and armour", Errand::Go(Menu::Shop(2)))
        .choice('e', "sell", "sell something", Errand::Go(Menu::Pawnshop))
        .choice('s', "spells", "the wizard, for spells", Errand::Go(Menu::Wizard))
        .choice('b', "bank", "the bank", Errand::Go(Menu::Bank))
        .choice('p', "priest", "the priest", Errand::Pray)
        .choice('c', "character", "see your character", Errand::Show)
        .choice('l', "leave", "leave the Towne", Errand::Leave)
}

/// A question of whether to pay for a service, or go back to the gate.
fn service(text: String, deal: Deal) -> Choices<Errand> {
    Choices::new(text).choice('y', "yes", "yes", Errand::Deal(deal)).choice(
        'n',
        "no",
        "no",
        Errand::Go(Menu::Gate),
    )
}

fn choices(world: &World) -> Choices<Errand> {
    let (lobby, visit) = (world.resource::<Lobby>(), world.resource::<Visit>());
    let Some(character @ Character { name, gold, bank, .. }) = &visit.character else {
        return gate(lobby);
    };
    let choices = match visit.menu {
        Menu::Temple => {
            let fee = Deal::Resurrect.price(character);
            return service(
                format!("{name} is dead. The priest will mend that for {fee} gold. Let him?"),
                Deal::Resurrect,
            );
        }
        Menu::Recall => {
            let fee = Deal::Recall.price(character);
            let text = format!(
                "{name} is away. A rider can fetch them for {fee} gold, after which no save of that trip comes home. Send one?"
            );
            return service(text, Deal::Recall);
        }
        Menu::Shop(era) => {
            let ware = |(index, gear): (usize, &crate::Gear)| {
                let deal = Deal::Buy { era, index };
                (
                    gear.name.clone(),
                    format!("{gear}: {} gold", deal.price(character)),
                    Errand::Deal(deal),
                )
            };
            let text = format!(
                "The {} armourer shows you the racks. You have {gold} gold.",
                LIBRARIES[era].0
            );
            Choices::new(text).numbered(shops::stock(era).enumerate().map(ware))
        }
        Menu::Pawnshop => {
            let pledge = |(index, gear): (usize, &crate::Gear)| {
                let label = format!("{gear}: {} gold", Deal::Sell(index).price(character));
                ((index + 1).to_string(), label, Errand::Deal(Deal::Sell(index)))
            };
            let text =
                format!("The pawnbroker pays half of what a thing is worth. You have {gold} gold.");
            Choices::new(text).numbered(character.gear.iter().enumerate().map(pledge))
        }
        Menu::Wizard => {
            let lesson = |spell: ImagerySpell| {
                let label =
                    format!("{} ({} gold)", spell.title(), Deal::Learn(spell).price(character));
                (spell.key().to_string(), label, Errand::Deal(Deal::Learn(spell)))
            };
            Choices::new(format!("The wizard teaches four spells. You have {gold} gold."))
                .numbered(ImagerySpell::ALL.map(lesson))
        }
        Menu::Bank => Choices::new(format!(
            "You carry {gold} gold. The bank holds {bank}, which weighs nothing and outlives you."
        ))
        .choice('d', "deposit", "pay in", Errand::Go(Menu::Deposit))
        .choice('w', "withdraw", "take out", Errand::Go(Menu::Withdraw)),
        Menu::Adventures => {
            let is_armed = character
                .gear
                .iter()
                .any(|it| matches!(it.kind, GearKind::Weapon { .. }) && it.hp > 0);
            let warning = if is_armed { "" } else { " Without a weapon, you cannot fight at all!" };
            let first = [(Stage::of(world).adventure().title(), Errand::SetOut)];
            let rest = lobby
                .titles()
                .iter()
                .enumerate()
                .map(|(index, it)| (it.as_str(), Errand::Depart(index)));
            Choices::new(format!("Which adventure?{warning}")).titles(first.into_iter().chain(rest))
        }
        _ => return square(name, *gold),
    };
    choices.choice('x', "back", "back to the square", Errand::Go(Menu::Square))
}

pub(super) fn ask(world: &World, _: &Question) -> Prompt {
    let visit = world.resource::<Visit>();
    let amount = |deed: &str, most| {
        Prompt::typed(format!("{deed} how much, up to {most}?"), Entry::Number, "0")
    };
    match (visit.menu, &visit.character) {
        (Menu::Name, _) => world.resource::<Lobby>().ask_name(),
        (Menu::Deposit, Some(character)) => amount("Pay in", character.gold),
        (Menu::Withdraw, Some(character)) => amount("Take out", character.bank),
        _ => choices(world).into_prompt(),
    }
}

pub(super) fn check(world: &World, answer: &Action) -> Result<Errand, Refusal> {
    let visit = world.resource::<Visit>();
    let sum = || {
        let sum =
            Action::with(answer.verb(), &answer.operand().replace(['$', ','], "")).number()?;
        if sum < 0 { Err(Refusal::new("The amount cannot be below 0.")) } else { Ok(sum) }
    };
    let errand = match visit.menu {
        Menu::Name => {
            Errand::Enrol(world.resource::<Lobby>().new_name(answer.operand())?.to_owned())
        }
        Menu::Deposit => Errand::Deal(Deal::Bank(sum()?)),
        Menu::Withdraw => Errand::Deal(Deal::Bank(-sum()?)),
        _ => choices(world).pick(answer)?,
    };
    if let (Errand::Deal(deal), Some(character)) = (&errand, &visit.character) {
        deal.vet(character).map_err(Refusal::new)?;
    }
    Ok(errand)
}
