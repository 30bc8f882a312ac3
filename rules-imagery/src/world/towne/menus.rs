//! The questions that the Towne asks, and what each answer means.

use grond_adventure::HallAction::{Create, Go, Leave, SignIn, Use};
use grond_adventure::{Choices, Hall};

use super::shops::{self, Deal};
use super::{Lobby, Service};
use crate::adventure::LIBRARIES;
use crate::progression::level;
use crate::world::prelude::*;

type HallAction = grond_adventure::HallAction<Visit>;

/// Where in the Towne the player stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::world) enum Menu {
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

fn gate(lobby: &Lobby) -> Choices<HallAction> {
    let member = |(index, member): (usize, &Character)| {
        let note = match member.standing {
            Standing::Away => ", away",
            Standing::Dead => ", dead",
            _ => "",
        };
        let label =
            format!("{} (level {}, {} gold{note})", member.name, level(member.xp), member.gold);
        ((index + 1).to_string(), label, SignIn(index))
    };
    Choices::new("The guard at the gate of the Towne looks you over. Who goes there?")
        .numbered(lobby.members().iter().enumerate().map(member))
        .choice('n', "new", "a newcomer", Go(Menu::Name))
        .choice('l', "leave", "turn away", Leave)
}

fn square(name: &str, gold: i32) -> Choices<HallAction> {
    Choices::new(format!("You stand in the Towne square, {name}, with {gold} gold. Where to?"))
        .choice('a', "adventure", "set out on an adventure", Go(Menu::Adventures))
        .choice('m', "medieval", "medieval weapons and armour", Go(Menu::Shop(0)))
        .choice('o', "modern", "modern weapons and armour", Go(Menu::Shop(1)))
        .choice('f', "futuristic", "futuristic weapons and armour", Go(Menu::Shop(2)))
        .choice('e', "sell", "sell something", Go(Menu::Pawnshop))
        .choice('s', "spells", "the wizard, for spells", Go(Menu::Wizard))
        .choice('b', "bank", "the bank", Go(Menu::Bank))
        .choice('p', "priest", "the priest", Use(Service::Pray))
        .choice('c', "character", "see your character", Use(Service::ShowSheet))
        .choice('l', "leave", "leave the Towne", Leave)
}

/// A question of whether to pay for a deal, or go back to the gate.
fn offer_deal(text: String, deal: Deal) -> Choices<HallAction> {
    Choices::yes_or_no(text, Use(Service::Deal(deal)), Go(Menu::Gate))
}

fn choices(world: &World) -> Choices<HallAction> {
    let (lobby, visit) = (world.resource::<Lobby>(), world.resource::<Visit>());
    let Some(character @ Character { name, gold, bank, .. }) = &visit.character else {
        return gate(lobby);
    };
    let choices = match visit.menu {
        Menu::Temple => {
            let fee = Deal::Resurrect.price(character);
            let text =
                format!("{name} is dead. The priest will mend that for {fee} gold. Let him?");
            return offer_deal(text, Deal::Resurrect);
        }
        Menu::Recall => {
            let fee = Deal::Recall.price(character);
            let text = format!(
                "{name} is away. A rider can fetch them for {fee} gold, after which no save of that trip comes home. Send one?"
            );
            return offer_deal(text, Deal::Recall);
        }
        Menu::Shop(era) => {
            let ware = |(index, gear): (usize, &Gear)| {
                let deal = Deal::Buy { era, index };
                let label = format!("{gear}: {} gold", deal.price(character));
                (gear.name.clone(), label, Use(Service::Deal(deal)))
            };
            let (name, _) = LIBRARIES[era];
            let text = format!("The {name} armourer shows you the racks. You have {gold} gold.");
            Choices::new(text).numbered(shops::stock(era).enumerate().map(ware))
        }
        Menu::Pawnshop => {
            let pledge = |(index, gear): (usize, &Gear)| {
                let label = format!("{gear}: {} gold", Deal::Sell(index).price(character));
                ((index + 1).to_string(), label, Use(Service::Deal(Deal::Sell(index))))
            };
            let text =
                format!("The pawnbroker pays half of what a thing is worth. You have {gold} gold.");
            Choices::new(text).numbered(character.gear.iter().enumerate().map(pledge))
        }
        Menu::Wizard => {
            let lesson = |spell: ImagerySpell| {
                let label =
                    format!("{} ({} gold)", spell.title(), Deal::Learn(spell).price(character));
                (spell.key().to_string(), label, Use(Service::Deal(Deal::Learn(spell))))
            };
            Choices::new(format!("The wizard teaches four spells. You have {gold} gold."))
                .numbered(ImagerySpell::ALL.map(lesson))
        }
        Menu::Bank => Choices::new(format!(
            "You carry {gold} gold. The bank holds {bank}, which weighs nothing and outlives you."
        ))
        .choice('d', "deposit", "pay in", Go(Menu::Deposit))
        .choice('w', "withdraw", "take out", Go(Menu::Withdraw)),
        Menu::Adventures => {
            let mut whole = character.gear.iter().filter(|it| it.hp > 0);
            let is_armed = whole.any(|it| matches!(it.kind, GearKind::Weapon { .. }));
            let warning = if is_armed { "" } else { " Without a weapon, you cannot fight at all!" };
            Visit::adventures(world, Context::of(world).adventure().title(), warning)
        }
        _ => return square(name, *gold),
    };
    choices.choice('x', "back", "back to the square", Go(Menu::Square))
}

pub(super) fn ask(world: &World) -> Prompt {
    let visit = world.resource::<Visit>();
    let amount =
        |deed: &str, most| grond_adventure::ask_sum(format!("{deed} how much, up to {most}?"));
    match (visit.menu, &visit.character) {
        (Menu::Name, _) => world.resource::<Lobby>().ask_name(),
        (Menu::Deposit, Some(character)) => amount("Pay in", character.gold),
        (Menu::Withdraw, Some(character)) => amount("Take out", character.bank),
        _ => choices(world).into_prompt(),
    }
}

pub(super) fn check(world: &World, answer: &Action) -> Result<HallAction, Refusal> {
    let visit = world.resource::<Visit>();
    let (gold, bank) = visit.character.as_ref().map_or((0, 0), |it| (it.gold, it.bank));
    let sum = |from: i32, to: i32| {
        let sum = grond_adventure::banked_sum(answer, from.min(Character::MAX_GOLD - to).into())?;
        if sum < 0 { Err(Refusal::new("The amount cannot be below 0.")) } else { Ok(sum) }
    };
    let action = match visit.menu {
        Menu::Name => Create(world.resource::<Lobby>().new_name(answer.operand())?.to_owned()),
        Menu::Deposit => Use(Service::Deal(Deal::Bank(sum(gold, bank)?))),
        Menu::Withdraw => Use(Service::Deal(Deal::Bank(-sum(bank, gold)?))),
        _ => choices(world).pick(answer)?,
    };
    if let (Use(Service::Deal(deal)), Some(character)) = (&action, &visit.character) {
        deal.vet(character).map_err(Refusal::new)?;
    }
    Ok(action)
}
