//! Looking and asking. Only `look` and `examine` take a turn.

use super::{Grammar, ImageryCommand, Nouns, Scope, need_light};
use crate::world::blows::report_health;
use crate::world::prelude::*;
use crate::world::sheets::{Sheet, Shown};

/// Lines 5100 to 5120.
pub(super) static LOOK: ImageryCommand = ImageryCommand {
    verbs: &["look", "wait"],
    pattern: "look",
    help: "Look around the room again, and let a turn pass.",
    grammar: Grammar::Bare,
    check: |world, _| need_light(world, "All is black."),
    perform: |world, _| world.resource_mut::<Trip>().looks = true,
};

/// Lines 5200 to 5250. That it works on monsters, and tells an item's numbers, is ours.
pub(super) static EXAMINE: ImageryCommand = ImageryCommand {
    verbs: &["examine"],
    pattern: "examine {thing}",
    help: "Look closely at an item or a monster.",
    grammar: Grammar::Thing(Scope::Everything),
    check: |world, nouns| {
        need_light(world, "It is hard to make out in the dark.")?;
        match nouns.thing.filter(|id| world.has::<Mind>(*id)) {
            Some(_) => Ok(()),
            None => nouns.item(world, "It is money.").map(drop),
        }
    },
    perform: examine,
};

fn examine(world: &mut Context, nouns: Nouns) {
    let Some(id) = nouns.thing else { return };
    if !world.has::<Mind>(id) {
        world.log(PassageTold::new(Passage::Appraisal(id)));
        return;
    }
    world.log(PassageTold::new(Passage::Thing(id)));
    match world.is_alive(id) {
        true => report_health(world, id),
        false => _ = world.log(Notice::new("dead", "{A} is dead.").of(id)),
    }
}

/// A command that takes no turn, and cannot fail.
const fn free_command(
    verbs: &'static [&'static str],
    help: &'static str,
    perform: fn(&mut Context, Nouns),
) -> ImageryCommand {
    let (pattern, grammar) = (verbs[0], Grammar::Free);
    ImageryCommand { verbs, pattern, help, grammar, check: |_, _| Ok(()), perform }
}

/// Lines 6700 to 6760.
pub(super) static INVENTORY: ImageryCommand =
    free_command(&["inventory"], "List what you carry. It takes no turn.", |world, _| {
        world.log(Shown::inventory(world));
    });

/// Lines 7300 to 7370.
pub(super) static STATUS: ImageryCommand =
    free_command(&["status"], "Show how you are. It takes no turn.", |world, _| {
        world.log(Shown::new(Sheet::Status));
        report_health(world, Id::PLAYER);
    });

/// Lines 7400 to 7420.
pub(super) static SMILE: ImageryCommand =
    free_command(&["smile"], "See how the monsters here take you. It takes no turn.", smile);

fn smile(world: &mut Context, _: Nouns) {
    let monsters: IdList = world.monsters().filter(|_| world.can_see()).collect();
    if monsters.is_empty() {
        world.say("unseen_smile", "You see nobody to smile at.");
    }
    for id in monsters {
        match world.mind(id) {
            Some(mind) if !mind.decided && mind.reaction == 0 => {
                world.log(Notice::new("undecided", "{A} has yet to form a view of you.").of(id));
            }
            _ => minds::tell_reaction(world, id),
        }
    }
}

struct Help;

impl Intent for Help {}

/// A frontend that has a `help` of its own answers that first.
pub(super) fn install(rules: &mut Rules) {
    let verb = Verb::new("commands", |_, _| Ok(Help)).free();
    let help = |_: InMut<Help>, world: &mut Context| _ = world.log(Shown::new(Sheet::Commands));
    rules.verb(verb.help("List the commands in brief. It takes no turn."));
    rules.alias("help", Action::new("commands")).event::<Shown>().resolve(help);
}
