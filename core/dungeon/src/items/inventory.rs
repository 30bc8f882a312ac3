//! The inventory menu: which item, and then what to do with it.
//!
//! It knows no verb of its own. It offers each `VERB ITEM` that the game would accept, and plays
//! the one that is chosen.

use grond_engine::actions::{Offers, Perform};
use grond_engine::frame::ItemActions;
use grond_engine::prelude::*;
use grond_engine::text::{capitalised, unknown};

use super::carrying::{Row, carried, pack, rows};
use super::stack::{counted_label, note};
use crate::keys::{given_key, usual_key};

/// Asks for an item. Its subject is the verb, if that is settled.
const ITEM: Key = Key::new("item");
/// Asks for a verb. Its subject is the operand that picks the item.
const VERB: Key = Key::new("deed");
const NOTHING: &str = "nothing";

pub(crate) fn add_inventory_menu(rules: &mut Rules, verbs: &[(char, &'static str)]) {
    let open = Verb::new("inventory", check_open).taking("[VERB]", offer).free();
    rules
        .unsaved(MenuVerbs(verbs.to_vec()))
        .verb(open.help("Choose from what you carry."))
        .verb(Verb::answer(ITEM.as_str(), ask_item, check_item))
        .verb(Verb::answer(VERB.as_str(), ask_verb, check_verb))
        .answers(item_actions)
        .resolve(browse);
    usual_key(rules, 'i', Action::new("inventory"));
    for &(key, verb) in verbs {
        given_key(rules.needs_verb(verb), key, Action::with("inventory", verb));
    }
}

/// The verbs on the menu, with their keys.
#[derive(Resource)]
struct MenuVerbs(Vec<(char, &'static str)>);

enum Browse {
    Ask(Question),
    Play(Action),
    Close,
}

impl Intent for Browse {}

fn accepts(world: &World, verb: &str, item: &str) -> bool {
    Action::with(verb, item).is_legal_command(world)
}

/// The rows of the items that `verb` accepts, or with no verb of all.
fn stacks(world: &World, verb: &str) -> Vec<Row> {
    let mut rows = rows(world);
    rows.retain(|row| verb.is_empty() || accepts(world, verb, &row.operand));
    rows
}

fn item_actions(world: &Context, ItemActions(item): ItemActions) -> Vec<(&'static str, Action)> {
    let verbs = world.resource::<MenuVerbs>().0.iter();
    let actions = verbs.map(|&(_, verb)| (verb, Action::with(verb, &format!("#{item}"))));
    actions.filter(|(_, action)| action.is_legal_command(world)).collect()
}

fn subject(world: &World) -> &str {
    world.resource::<Questions>().open().map_or("", Question::subject)
}

fn offer(_: &World, offers: &mut Offers) {
    offers.add("");
}

fn check_open(world: &World, action: &Action) -> Result<Browse, Refusal> {
    let verbs = || world.resource::<MenuVerbs>().0.iter().map(|(_, verb)| *verb);
    match action.operand() {
        "" if pack(world).next().is_none() => Err(Refusal::new("You carry nothing.")),
        "" => Ok(Browse::Ask(Question::new(ITEM))),
        verb if !verbs().any(|known| known == verb) => {
            Err(Refusal::new(capitalised(&unknown("menu for", verb, verbs())) + "."))
        }
        verb if stacks(world, verb).is_empty() => {
            Err(Refusal::new(format!("You have nothing to {verb}.")))
        }
        verb => Ok(Browse::Ask(Question::new(ITEM).about(verb))),
    }
}

fn ask_item(world: &World, question: &Question) -> Prompt {
    let mut prompt = Prompt::new(match question.subject() {
        "" => "Which item?".to_owned(),
        verb => format!("{} what?", capitalised(verb)),
    });
    let (mut keys, world) = (crate::dialogue::menu_keys(), &Context::of(world));
    for Row { first, count, operand } in stacks(world, question.subject()) {
        prompt = prompt.choice(keys.next(), &operand, counted_label(world, first, count));
    }
    prompt.or_cancel(NOTHING)
}

fn check_item(world: &World, answer: &Action) -> Result<Browse, Refusal> {
    Ok(match (subject(world), answer.operand()) {
        (_, NOTHING) => Browse::Close,
        ("", item) => Browse::Ask(Question::new(VERB).about(item)),
        (verb, item) => Browse::Play(Action::with(verb, item)),
    })
}

fn ask_verb(world: &World, question: &Question) -> Prompt {
    let item = question.subject();
    let verbs =
        world.resource::<MenuVerbs>().0.iter().filter(|(_, verb)| accepts(world, verb, item));
    let (world, id) = (&Context::of(world), carried(world, &Action::with("inventory", item)).ok());
    let note = id.map(|id| note(world, id)).filter(|note| !note.is_empty());
    let name = capitalised(id.map_or(item, |id| world.name(id)));
    let prompt = Prompt::new(format!("{name}: do what?")).showing(note.map(Into::into));
    verbs.fold(prompt, |prompt, &(key, verb)| prompt.choice(key, verb, verb)).or_cancel(NOTHING)
}

fn check_verb(world: &World, answer: &Action) -> Result<Browse, Refusal> {
    Ok(match answer.operand() {
        NOTHING => Browse::Close,
        verb => Browse::Play(Action::with(verb, subject(world))),
    })
}

fn browse(InMut(step): InMut<Browse>, world: &mut Context) {
    match std::mem::replace(step, Browse::Close) {
        Browse::Ask(question) => world.resource_mut::<Questions>().ask(question),
        Browse::Play(action) => world.raise(Perform::new(action)),
        Browse::Close => {}
    }
}
