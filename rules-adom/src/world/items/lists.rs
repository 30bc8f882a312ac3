//! The lists of what the player wears, carries and has identified. ADOM manual, "The Inventory"
//! and "Filtering the stuff list".

use grond_core::frame::{Line, Page};
use grond_core::items::weight;
use grond_core::notice::Told;
use grond_core::text::capitalised;

use super::remark;
use crate::dialogue::{ItemWords, item_colour};
use crate::gear::{self, Identification, Piece, Slot};
use crate::prelude::*;
use crate::world::body::burden;

/// The player looks at an item in the pack.
struct Inspect(Id);

intents!(Inspect);

/// The columns of a row on a page, and in a menu, which has a key in front.
const PAGE_WIDTH: usize = 77;
const MENU_WIDTH: usize = 72;

fn slot_label(world: &Context, slot: Slot) -> String {
    let is_two_handed = gear::in_slot(world, Slot::RightHand).is_some_and(|it| it.kind.two_handed);
    let item = match gear::in_slot(world, slot) {
        Some(piece) => gear::label(world, piece),
        None if slot == Slot::LeftHand && is_two_handed => "(both hands)".to_owned(),
        None => "-".to_owned(),
    };
    format!("{:<14}: {item}", capitalised(slot.word()))
}

/// `text`, with the item's weight at the end of a row of that `width`.
fn weighed(world: &Context, text: String, piece: Piece, width: usize) -> Line {
    let stones = format!(" [{}s]", weight(world, piece.id));
    let room = width.saturating_sub(stones.len());
    Line::new().add(format!("{text:<room$}"), item_colour(world, piece)).plain(stones)
}

fn slot_line(world: &Context, slot: Slot, width: usize) -> Line {
    match gear::in_slot(world, slot) {
        Some(piece) => weighed(world, slot_label(world, slot), piece, width),
        None => slot_label(world, slot).into(),
    }
}

/// The inventory screen: a letter for each part of the body, under the weight of all that is carried.
pub(super) fn slot_menu(world: &Context) -> Prompt {
    let load = format!("Weight carried, in stones: {}", burden::carried(world));
    let prompt = Prompt::new("Your equipment").showing([load.into()]);
    Slot::all().zip('a'..).fold(prompt, |prompt, (slot, key)| {
        let worn = gear::in_slot(world, slot);
        let colour = worn.map(|piece| item_colour(world, piece)).unwrap_or_default();
        let note = worn.and_then(|piece| gear::description(world, piece.id)).unwrap_or_default();
        let label = slot_line(world, slot, MENU_WIDTH).to_string();
        prompt.choice(key, slot.word(), label).coloured(colour).noted(note)
    })
}

fn equipment(world: &World) -> Page {
    let world = &Context::of(world);
    let lines = Slot::all().map(|slot| slot_line(world, slot, PAGE_WIDTH));
    lines.fold(Page::new("Equipment"), Page::line)
}

fn heading(category: Category) -> Line {
    let text = format!("{} ({})", capitalised(category.word()), category.symbol());
    Line::new().add(text, Colour::Yellow)
}

fn stuff(world: &World) -> Page {
    let world = &Context::of(world);
    let mut page = Page::new("Backpack");
    let mut pack: Vec<_> = gear::pack(world).collect();
    pack.sort_by_key(|piece| piece.kind.category);
    for group in pack.chunk_by(|a, b| a.kind.category == b.kind.category) {
        page.push(heading(group[0].kind.category));
        for &piece in group {
            page.push(weighed(
                world,
                format!("  {}", gear::label(world, piece)),
                piece,
                PAGE_WIDTH,
            ));
        }
    }
    let stones: i64 = pack.iter().map(|piece| weight(world, piece.id)).sum();
    page.line(format!("{stones} stones in all, and {} gold.", world.resource::<Purse>().0))
}

/// All that the player wears and carries, each with what it is for.
fn inventory(world: &World) -> Page {
    let world = &Context::of(world);
    let mut page = Page::new("Inventory");
    let mut held: Vec<_> = gear::held(world).collect();
    held.sort_by_key(|piece| (piece.gear.slot.is_none(), piece.gear.slot, piece.kind.category));
    for piece in held {
        page.push(match piece.gear.slot {
            Some(slot) => slot_line(world, slot, PAGE_WIDTH),
            None => weighed(world, gear::label(world, piece), piece, PAGE_WIDTH),
        });
        let description = gear::description(world, piece.id).unwrap_or_default();
        page.push(Line::new().add(format!("  {description}"), Colour::DarkGrey));
    }
    let gold = world.resource::<Purse>().0;
    page.line(format!("{} stones in all, and {gold} gold.", burden::carried(world)))
}

fn identified(world: &World) -> Page {
    let world = &Context::of(world);
    let mut page = Page::new("Identified items");
    let (tables, identification) = (world.content(), world.resource::<Identification>());
    let mut known: Vec<_> = identification.known().collect();
    known.sort_by_key(|kind| tables[*kind].category);
    for group in known.chunk_by(|a, b| tables[*a].category == tables[*b].category) {
        page.push(heading(tables[group[0]].category));
        for &kind in group {
            let looks = identification.looks(tables, kind).unwrap_or_default();
            page.push(format!("  {:<40} {looks}", tables[kind].name));
        }
    }
    if known.is_empty() { page.line("You have identified nothing yet.") } else { page }
}

fn check_backpack(words: &mut Words) -> Result<Inspect, Halt> {
    Ok(Inspect(words.carried("Your backpack", "Your backpack is empty.", |_| true)?.id))
}

fn inspect(InMut(&mut Inspect(item)): InMut<Inspect>, world: &mut Context) {
    world.charge(0);
    remark(world, item, "inspect", "You carry {heap}.");
    if let Some(description) = gear::description(world, item).map(Told::new) {
        world.log(description);
    }
    world.log(Notice::new("weigh", "Weight in stones: {n}.").amount(weight(world, item)));
}

pub(super) fn install(rules: &mut Rules) {
    rules
        .command(
            "backpack",
            "[only SYMBOL]",
            "Look through your backpack, and read what an item is for.",
            check_backpack,
        )
        .resolve(inspect)
        .page("equipment", "What you wear and wield.", equipment)
        .page("inventory", "All that you wear and carry, and what it is for.", inventory)
        .page("stuff", "What is in your backpack.", stuff)
        .page("identified", "The kinds of item that you have identified.", identified);
}
