//! All the verbs of one game: reading an action, and listing the legal ones.

use std::ops::Range;
use std::sync::Arc;

use bevy_ecs::prelude::{Resource, World};
use grond_grid::chance::Stream;
use grond_grid::grid::Direction;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::offers::{Candidate, Offer};
use super::verb::{Offering, Operand};
use super::{Action, Entry, Offers, Prompt, Questions, Refusal, Verb};
use crate::ending::Ending;
use crate::errors::BuildError;
use crate::intents::{Context, Intent};
use crate::text;
use crate::text::{capitalised, listed, quoted};
use crate::turns::Turns;

/// What a player who cannot act does. It is the only legal action then, and is not otherwise.
const WAIT: &str = "wait";

type Guard = fn(&World, &Action) -> Result<(), Refusal>;
type VerbGuard = fn(&Context, &str) -> Result<(), Refusal>;

struct Wait;

impl Intent for Wait {
    const IS_NOTICE: bool = true;
}

/// Which actions the game takes now.
enum Mode {
    Over,
    Asking(usize, Prompt),
    Helpless,
    Playing,
}

pub(crate) struct Vocabulary {
    /// The first is [`WAIT`], which `by_name` leaves out so that a game may have its own.
    verbs: Vec<Verb>,
    by_name: FxHashMap<String, usize>,
    /// The verbs that answer questions. They are never legal when commands are, so a command may
    /// share a name with one.
    answers: FxHashMap<String, usize>,
    /// Each command's name and each alias, in the order in which they were added.
    spellings: Vec<(String, Action)>,
    /// Whether a part of a spelling will do.
    pub(crate) abbreviates: bool,
    /// The spellings that first letters are tried against before all others, in order.
    pub(crate) foremost: &'static [&'static str],
    /// Checks that every command must pass before its own.
    pub(crate) guards: Vec<Guard>,
    /// Those that go by the verb alone, and come first.
    pub(crate) verb_guards: Vec<VerbGuard>,
    /// The actions of the verbs whose operands never vary, built once.
    fixed: Vec<Candidate>,
    /// What makes offers, after the numbers of the verbs that it makes them for.
    offering: Vec<(Range<usize>, Offering)>,
}

/// The vocabulary, where handlers can reach it.
#[derive(Resource, Clone, Default)]
pub(crate) struct SharedVocabulary(pub(crate) Arc<Vocabulary>);

impl Default for Vocabulary {
    fn default() -> Self {
        let wait = Verb::new(WAIT, |_, _| Ok(Wait)).free();
        Self {
            verbs: vec![wait],
            by_name: FxHashMap::default(),
            answers: FxHashMap::default(),
            spellings: Vec::new(),
            abbreviates: false,
            foremost: &[],
            guards: Vec::new(),
            verb_guards: Vec::new(),
            fixed: Vec::new(),
            offering: Vec::new(),
        }
    }
}

impl Action {
    /// Whether it is a whole and legal command in `world`, were no question open. Use it to build
    /// a menu from other verbs' checks.
    pub fn is_legal_command(&self, world: &World) -> bool {
        world.resource::<SharedVocabulary>().0.vet_command(world, self).is_ok()
    }

    /// The action as the game would read it now, with aliases and abbreviations spelled out.
    pub fn spelled_out(&self, world: &World) -> Option<Self> {
        world
            .resource::<SharedVocabulary>()
            .0
            .read(&Context::of(world), self.clone())
            .ok()
            .map(|(_, action)| action)
    }
}

impl Vocabulary {
    pub(crate) fn add(&mut self, mut verb: Verb) -> Result<(), BuildError> {
        let names = if verb.is_answer() { &mut self.answers } else { &mut self.by_name };
        if names.insert(verb.name.clone(), self.verbs.len()).is_some() {
            return Err(BuildError::Twice { what: "verb", name: verb.name });
        }
        let number = self.verbs.len();
        match verb.operand {
            Operand::Nothing | Operand::Optional { .. } => {
                self.fixed.push((number, Offer::Words(Action::new(&verb.name))))
            }
            Operand::Direction => self.fixed.extend(
                Direction::COMPASS
                    .map(|way| (number, Offer::Words(Action::toward(&verb.name, way)))),
            ),
            Operand::Words { .. } => {
                self.offering.extend(verb.offer.take().map(|offer| (number..number + 1, offer)));
            }
            Operand::Answer(_) => {}
        }
        if !verb.is_answer() {
            self.alias(&verb.name, Action::new(&verb.name));
        }
        self.verbs.push(verb);
        Ok(())
    }

    /// Checks that a word can begin an action.
    pub(crate) fn require(&self, word: &str) -> Result<(), BuildError> {
        match self.respell(&Action::new(word)) {
            Err(_) if word != WAIT && !self.answers.contains_key(word) => {
                let verbs = self.verbs[1..].iter().filter(|verb| !verb.is_answer());
                Err(BuildError::UnknownVerb(text::unknown("verb", word, verbs.map(Verb::name))))
            }
            _ => Ok(()),
        }
    }

    pub(crate) const fn count(&self) -> usize {
        self.verbs.len()
    }

    /// Has `offer` speak for the verb of that number, and for all that were added since.
    pub(crate) fn offer_from(&mut self, first: usize, offer: Offering) {
        self.offering.push((first..self.verbs.len(), offer));
    }

    pub(crate) fn alias(&mut self, word: &str, action: Action) {
        self.spellings.push((word.to_lowercase(), action));
    }

    /// The verbs that plug-ins added. Not every game has a use for the core's own.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        let names = self.verbs[1..].iter().map(|verb| verb.name.as_str());
        names.filter(|name| *name != super::clarify::MEAN.as_str())
    }

    pub(crate) fn help(&self) -> Vec<VerbHelp> {
        let help = |verb: &Verb| {
            let operand = match &verb.operand {
                Operand::Answer(_) => return None,
                Operand::Nothing => "",
                Operand::Direction => "DIRECTION",
                Operand::Words { usage } | Operand::Optional { usage } => usage,
            };
            Some(VerbHelp {
                verb: verb.name.clone(),
                operand: operand.to_owned(),
                help: verb.help.clone(),
            })
        };
        self.verbs[1..].iter().filter_map(help).collect()
    }

    pub(crate) fn prompt(&self, world: &World) -> Option<Prompt> {
        match self.mode(&Context::of(world)) {
            Mode::Asking(_, prompt) => Some(prompt),
            _ => None,
        }
    }

    /// The verb that `typed` means now, and the action in its canonical spelling.
    pub(crate) fn read(&self, world: &Context, typed: Action) -> Result<(&Verb, Action), Refusal> {
        match self.mode(world) {
            Mode::Over => Err(Refusal::new("The game is over.")),
            Mode::Asking(verb, prompt) => {
                Ok((&self.verbs[verb], read_answer(&self.verbs[verb], &prompt, &typed)?))
            }
            Mode::Helpless if typed.as_str().eq_ignore_ascii_case(WAIT) => {
                Ok((&self.verbs[0], Action::new(WAIT)))
            }
            Mode::Helpless => Err(Refusal::new("You cannot act now. You can only `wait`.")),
            Mode::Playing => self.read_command(world, typed),
        }
    }

    pub(crate) fn accepts(&self, world: &World, typed: &Action) -> bool {
        self.read(&Context::of(world), typed.clone()).is_ok_and(|(verb, action)| {
            verb.vet(world, &action)
                .err()
                .is_none_or(|refusal| refusal.gap().is_some() && !verb.is_answer())
        })
    }

    /// Whether `typed` is a whole and legal command, were no question open.
    pub(crate) fn vet_command(&self, world: &World, typed: &Action) -> Result<(), Refusal> {
        let (verb, action) = self.read_command(&Context::of(world), typed.clone())?;
        verb.vet(world, &action)
    }

    /// Checks a command, and queues its intent within the step under way.
    pub(super) fn raise_command(&self, world: &mut Context, typed: Action) -> Result<(), Refusal> {
        let (verb, action) = self.read_command(world, typed)?;
        verb.raise(world, &action)
    }

    /// In the order of their verbs.
    pub(crate) fn legal(&self, world: &World) -> Vec<Action> {
        let world = &Context::of(world);
        let (fixed, offered) = self.candidates(world);
        let mut candidates: Vec<_> = fixed.iter().chain(&offered).collect();
        candidates.sort_by_key(|(verb, _)| *verb);
        self.legal_among(world, &candidates)
    }

    /// The legal actions of one verb. No other verb is asked for its offers.
    pub(crate) fn legal_of(&self, world: &World, name: &str) -> Vec<Action> {
        let world = &Context::of(world);
        let (fixed, offered) = match (self.mode(world), self.by_name.get(name)) {
            (Mode::Playing, Some(&verb)) => (&self.fixed[..], self.offers(world, verb..verb + 1)),
            (Mode::Playing, None) => return Vec::new(),
            _ => self.candidates(world),
        };
        let is_wanted = |(_, offer): &&Candidate| match offer {
            Offer::Words(action) => action.verb() == name,
            Offer::Things(..) => true,
        };
        self.legal_among(world, &fixed.iter().chain(&offered).filter(is_wanted).collect::<Vec<_>>())
    }

    fn legal_among(&self, world: &Context, candidates: &[&Candidate]) -> Vec<Action> {
        let mut legal = Vec::with_capacity(candidates.len());
        for of_verb in candidates.chunk_by(|one, other| one.0 == other.0) {
            let verb = &self.verbs[of_verb[0].0];
            if self.guard_verb(world, verb).is_ok() {
                legal.extend(of_verb.iter().filter_map(|(_, it)| self.if_legal(world, verb, it)));
            }
        }
        legal
    }

    /// One of the legal actions, each as likely as the others. It checks only those it draws.
    pub(crate) fn any_legal(&self, world: &World, stream: &mut Stream) -> Option<Action> {
        let world = &Context::of(world);
        let (fixed, offered) = self.candidates(world);
        let count = (fixed.len() + offered.len()) as u32;
        let if_legal = |number: u32| {
            let number = number as usize;
            let (verb, offer) = fixed.get(number).unwrap_or_else(|| &offered[number - fixed.len()]);
            self.guard_verb(world, &self.verbs[*verb]).ok()?;
            self.if_legal(world, &self.verbs[*verb], offer)
        };
        // The first draw needs no list of what is left.
        let first = (count > 0).then(|| stream.below(count))?;
        if_legal(first).or_else(|| {
            let mut untried: SmallVec<[u32; 256]> = (0..count).collect();
            untried.swap_remove(first as usize);
            (1..count)
                .rev()
                .find_map(|left| if_legal(untried.swap_remove(stream.below(left) as usize)))
        })
    }

    fn mode(&self, world: &Context) -> Mode {
        if world.is_interrupted() && world.resource::<Ending>().outcome().is_some() {
            return Mode::Over;
        }
        if world.is_interrupted()
            && let Some(question) = world.resource::<Questions>().open()
            && let Some(&verb) = self.answers.get(question.verb().as_str())
            && let Verb { name, operand: Operand::Answer(word), .. } = &self.verbs[verb]
        {
            return Mode::Asking(verb, word(world, question).answered_by(name));
        }
        if world.resource::<Turns>().awaits_player { Mode::Playing } else { Mode::Helpless }
    }

    /// Closes the open question if no verb answers it, and names the verb that it wanted.
    pub(crate) fn drop_unanswerable(&self, world: &mut Context) -> Option<String> {
        let verb = world.is_interrupted().then(|| world.resource::<Questions>().open())??.verb();
        if self.answers.contains_key(verb.as_str()) {
            return None;
        }
        world.resource_mut::<Questions>().close();
        Some(verb.to_string())
    }

    /// The actions that may be legal now: those that are always tried, and those on offer.
    fn candidates(&self, world: &Context) -> (&[Candidate], Vec<Candidate>) {
        match self.mode(world) {
            Mode::Over => (&[], Vec::new()),
            Mode::Asking(verb, prompt) => (
                &[],
                prompt
                    .choices
                    .into_iter()
                    .map(|choice| (verb, Offer::Words(choice.action)))
                    .collect(),
            ),
            Mode::Helpless => (&[], vec![(0, Offer::Words(Action::new(WAIT)))]),
            Mode::Playing => (&self.fixed, self.offers(world, 0..self.verbs.len())),
        }
    }

    /// What the verbs with these numbers offer.
    fn offers(&self, world: &World, numbers: Range<usize>) -> Vec<Candidate> {
        let mut offered = Vec::new();
        for (its, offer) in &self.offering {
            let wanted = its.start.max(numbers.start)..its.end.min(numbers.end);
            if !wanted.is_empty() {
                offered.reserve(2 * wanted.len());
                let (verbs, first) = (&self.verbs[..], its.start);
                offer(world, &mut Offers { verbs, first, wanted, into: &mut offered });
            }
        }
        offered
    }

    /// The offer's action if it is legal, given that its verb has passed its guards.
    fn if_legal(&self, world: &Context, verb: &Verb, offer: &Offer) -> Option<Action> {
        let is_unguarded = |action: &_| !self.is_command(verb) || self.guard(world, action).is_ok();
        let passes = |action: &_| is_unguarded(action) && verb.vet(world, action).is_ok();
        let action = || offer.action(world, &verb.name);
        match (offer, &verb.check_things) {
            (Offer::Words(action), _) => passes(action).then(|| action.clone()),
            (Offer::Things(first, second), Some(check)) => {
                check(world, *first, second.map(|(_, id)| id)).then(action).filter(is_unguarded)
            }
            (Offer::Things(..), None) => Some(action()).filter(passes),
        }
    }

    fn is_command(&self, verb: &Verb) -> bool {
        !verb.is_answer() && !std::ptr::eq(verb, &self.verbs[0])
    }

    fn guard_verb(&self, world: &Context, verb: &Verb) -> Result<(), Refusal> {
        let mut guards = self.verb_guards.iter().filter(|_| self.is_command(verb));
        guards.try_for_each(|guard| guard(world, &verb.name))
    }

    fn guard(&self, world: &World, action: &Action) -> Result<(), Refusal> {
        self.guards.iter().try_for_each(|guard| guard(world, action))
    }

    fn read_command(&self, world: &Context, typed: Action) -> Result<(&Verb, Action), Refusal> {
        let (verb, action) = match self.command(typed.verb()) {
            Some(verb) => (verb, typed),
            None => self.respell(&typed)?,
        };
        self.guard_verb(world, verb)?;
        self.guard(world, &action)?;
        match verb.operand {
            Operand::Nothing if !action.operand().is_empty() => {
                Err(Refusal::new(format!("`{}` takes nothing after it.", verb.name)))
            }
            Operand::Direction => match action.direction()? {
                Direction::Up | Direction::Down => Err(Refusal::new(format!(
                    "`{}` goes by the compass, not up or down.",
                    verb.name
                ))),
                direction if direction.abbreviation() == action.operand() => Ok((verb, action)),
                direction => Ok((verb, Action::toward(&verb.name, direction))),
            },
            _ => Ok((verb, action)),
        }
    }

    /// Reads a first word that is not a verb as it stands.
    fn respell(&self, typed: &Action) -> Result<(&Verb, Action), Refusal> {
        let word = typed.verb().to_lowercase();
        let first = |fits: fn(&str, &str) -> bool| {
            self.spellings.iter().find(|(spelling, _)| fits(spelling, &word))
        };
        let abbreviated = || {
            let mut begun = self.foremost.iter().filter(|spelling| spelling.starts_with(&word));
            let known = |wanted: &&str| self.spellings.iter().find(|(it, _)| it == wanted);
            begun
                .find_map(known)
                .or_else(|| first(|spelling, word| spelling.starts_with(word)))
                .or_else(|| first(|spelling, word| spelling.ends_with(word)))
        };
        let spelled = first(|spelling, word| spelling == word)
            .or_else(|| first(text::same_name))
            .or_else(|| self.abbreviates.then(abbreviated).flatten());
        let meant = spelled.filter(|_| !word.is_empty() && self.command(&word).is_none());
        let action =
            Action::with(meant.map_or(&word, |(_, action)| action.as_str()), typed.operand());
        match self.command(action.verb()) {
            Some(verb) => Ok((verb, action)),
            None => {
                let verbs = self.verbs[1..].iter().filter(|verb| !verb.is_answer());
                let sentence =
                    text::unknown("action", typed.verb(), verbs.map(|verb| verb.name.as_str()));
                Err(Refusal::of_unknown_word(capitalised(&sentence) + "."))
            }
        }
    }

    fn command(&self, name: &str) -> Option<&Verb> {
        self.by_name.get(name).map(|verb| &self.verbs[*verb])
    }
}

/// An answer may come with its verb in front, or bare.
fn read_answer(verb: &Verb, prompt: &Prompt, typed: &Action) -> Result<Action, Refusal> {
    let has_verb = typed.verb().eq_ignore_ascii_case(&verb.name) && !typed.operand().is_empty();
    let answer = if has_verb { typed.operand() } else { typed.as_str() };
    let is_free = match prompt.entry {
        Some(Entry::Number | Entry::Text) => true,
        Some(Entry::Target) => prompt.pick(answer).is_none(),
        Some(Entry::Direction) | None => false,
    };
    if is_free {
        return Ok(Action::with(&verb.name, answer));
    }
    prompt.pick(answer).map(|choice| choice.action.clone()).ok_or_else(|| {
        let answers = listed(prompt.choices.iter().map(|choice| choice.action.operand()), "or");
        Refusal::new(format!("{} does not answer the question. Say {answers}.", quoted(answer)))
    })
}

/// A verb's entry in the help.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct VerbHelp {
    /// Its name.
    pub verb: String,
    /// What follows it, such as `DIRECTION`. It may be empty.
    pub operand: String,
    /// What it does.
    pub help: String,
}
