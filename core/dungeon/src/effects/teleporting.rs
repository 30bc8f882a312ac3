//! Teleporting, by chance or by choice.

use grond_engine::intents::Resolver;
use grond_engine::prelude::*;

use super::DICE;
use crate::dialogue::{DialogueRules, Halt, Operand, Words, ask};

const QUESTION: &str = "teleport";
const ANYWHERE: &str = "anywhere";

/// An actor vanishes, and appears on the tile chosen or, if that is not free, on any free floor.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Teleport {
    /// Who.
    pub actor: Id,
    /// Where they mean to go.
    pub to: Option<Pos>,
    /// Whether the player, if it is they, is first asked where to go. Their answer raises another
    /// teleport. It needs [`teleport_control`](super::EffectRules::teleport_control).
    pub is_controlled: bool,
}

impl Teleport {
    /// A teleport to anywhere.
    pub const fn new(actor: Id) -> Self {
        Self { actor, to: None, is_controlled: false }
    }

    /// Sets whether it [is controlled](Self::is_controlled).
    #[must_use]
    pub const fn controlled(self, is_controlled: bool) -> Self {
        Self { is_controlled, ..self }
    }
}

impl Intent for Teleport {
    fn default_resolver() -> Option<Resolver<Self>> {
        Some(Resolver::new(teleport))
    }
}

#[derive(Resource)]
struct HasControl;

pub(super) fn add_control(rules: &mut Rules) {
    if !rules.world().contains_resource::<HasControl>() {
        rules.unsaved(HasControl).question(QUESTION, choose);
    }
}

fn choose(words: &mut Words) -> Result<Teleport, Halt> {
    const WHERE: &str = "Teleport to where?";
    let here = words.here()?.word();
    words.insist();
    let prompt = || Prompt::target(WHERE).choice(None, &here, "here").or_cancel(ANYWHERE);
    let to = match words.peek().ok_or_else(|| words.ask(prompt))? {
        ANYWHERE => words.take().and(None),
        _ => Some(words.tile(WHERE)?),
    };
    Ok(Teleport { to, ..Teleport::new(Id::PLAYER) })
}

fn teleport(InMut(it): InMut<Teleport>, world: &mut Context) {
    let Teleport { actor, to: chosen, is_controlled } = *it;
    if is_controlled && actor == Id::PLAYER {
        return ask(world, QUESTION, ());
    }
    let to = world.pos(actor).filter(|here| chosen != Some(*here)).and_then(|_| {
        chosen.filter(|pos| world.space().is_free(*pos)).or_else(|| {
            let space = world.space();
            let floor = space.level().tiles.iter().filter(|(_, tile)| **tile == Tile::Floor);
            let free: Vec<_> =
                floor.map(|(pos, _)| pos).filter(|pos| space.is_free(*pos)).collect();
            world.dice(DICE).pick(&free).copied()
        })
    });
    let Some(to) = to else {
        world.log(Notice::new("stay", "{A} {stay|stays} put.").of(actor));
        return;
    };
    if chosen.is_some_and(|chosen| chosen != to) {
        world.say("deflected", "Something is in the way.");
    }
    world.log(Notice::new("teleport", "{A} {are|is} whisked away.").of(actor));
    world.raise(Move::new(actor, to));
}
