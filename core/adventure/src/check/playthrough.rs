//! Playing a walkthrough. The author writes only the puzzle's moves: the checker fights what stands
//! in the way, and tries again what failed by chance.

use std::cmp::Reverse;

use grond_documents::one_line;
use grond_engine::actions::ActError;
use grond_engine::game::GameBuilder;
use grond_engine::items::Weapon;

use super::{AdventureChecker, Finding};
use crate::prelude::*;
use crate::walkthrough::{TypedCommand, Walkthrough};

const CODE: &str = "walkthrough-fails";
/// The seeds that a walkthrough may take to get through, if it names none.
const SEEDS: u64 = 20;
/// How often a command is tried while it takes time and is foiled, and how long a fight may last.
const TRIES: usize = 300;
/// The most characters of the game's answer that a finding repeats.
const TOLD: usize = 240;

/// What went wrong, to follow the command in a sentence.
type PlayError = String;

impl AdventureChecker<'_> {
    /// Plays each walkthrough in the files, and reports the first command of each that fails.
    /// `game` gives the adventure's plug-ins and attachments.
    pub fn check_walkthroughs(&mut self, game: impl Fn() -> GameBuilder) {
        for (file, root) in self.files.roots().enumerate() {
            for walkthrough in Walkthrough::read_all(root).unwrap_or_default() {
                let Err((at, error)) = self.play(&walkthrough, game()) else { continue };
                let TypedCommand { typed, written: (node, byte), .. } = &walkthrough.commands[at];
                let name = walkthrough.name.as_ref().map(|name| format!(" {}", quoted(name)));
                let (name, number, typed) = (name.unwrap_or_default(), at + 1, quoted(typed));
                let message =
                    format!("the walkthrough{name} fails at command {number}, {typed}{error}");
                self.findings
                    .push((Finding::error(CODE, message), Some((file, node.offset(*byte)))));
            }
        }
    }

    /// If no seed gets through, the one that got furthest tells best what is wrong.
    fn play(&self, walkthrough: &Walkthrough, game: GameBuilder) -> Result<(), (usize, PlayError)> {
        let game = game.set("bench", walkthrough.bench).set("create", "auto").build();
        let mut game = game.map_err(|error| (0, format!(": the game does not start: {error}")))?;
        let mut failures = Vec::new();
        for seed in walkthrough.seed.map_or(0..=SEEDS - 1, |seed| seed..=seed) {
            game.reset(seed).map_err(|fault| (0, format!(": the game does not start: {fault}")))?;
            let mut tester = Tester { game: &mut game, told: String::new(), has_travelled: false };
            match tester.follow(walkthrough, self.outline.has_goal) {
                Ok(()) => return Ok(()),
                Err(failure) => failures.push(failure),
            }
        }
        failures.into_iter().min_by_key(|(at, _)| Reverse(*at)).map_or(Ok(()), Err)
    }
}

struct Tester<'a> {
    game: &'a mut Game,
    /// What the game has told since the command was typed.
    told: String,
    /// Whether the last command led to another room.
    has_travelled: bool,
}

/// How one try of a command went.
enum Attempt {
    Done,
    Refused,
    Foiled,
}

impl Tester<'_> {
    fn follow(
        &mut self,
        walkthrough: &Walkthrough,
        has_goal: bool,
    ) -> Result<(), (usize, PlayError)> {
        let (commands, last) = (&walkthrough.commands, walkthrough.commands.len() - 1);
        for (at, command) in commands.iter().enumerate() {
            let next = commands.get(at + 1).map(|next| next.typed.as_str());
            let is_repeated = at > 0 && commands[at - 1].typed == command.typed;
            let done = self.obey(command, next, is_repeated);
            let is_meant = at == last && walkthrough.ends == Some(Some(Outcome::Died));
            match self.game.outcome() {
                Some(Outcome::Died) if is_meant => return Ok(()),
                Some(Outcome::Died) => return Err((at, self.death())),
                _ => done.map_err(|error| (at, error))?,
            }
        }
        let outcome = self.game.outcome();
        let promised = match walkthrough.ends {
            None if !has_goal && outcome.is_some() => outcome,
            None => Some(if has_goal { Outcome::Won } else { Outcome::Left }),
            Some(promised) => promised,
        };
        let is = match outcome {
            _ if outcome == promised => return Ok(()),
            None => format!("the player is still in {}", self.room_name()),
            Some(Outcome::Won) => "the game is won".into(),
            Some(_) => "the player has come home without a victory".into(),
        };
        let promised = Outcome::word(promised);
        let advice = "add commands, or set `ends`";
        Err((last, format!(": after it, {is}, but it should end as `{promised}`; {advice}")))
    }

    fn obey(
        &mut self,
        command: &TypedCommand,
        next: Option<&str>,
        is_repeated: bool,
    ) -> Result<(), PlayError> {
        let (typed, room) = (command.typed.as_str(), self.room_name());
        if self.game.outcome().is_some() {
            return Err(": the game has ended before it; take it out".into());
        }
        if typed.eq_ignore_ascii_case("fight") && self.question().is_none() {
            return self.fight().map(drop);
        }
        let (mut first_answer, mut is_done) = (None, false);
        for _ in 0..TRIES {
            let turn = self.game.turn();
            self.told.clear();
            let tried = self.try_once(typed, next)?;
            let answer = one_line(&self.told);
            let is_heard = |words: &String| answer.to_lowercase().contains(&words.to_lowercase());
            is_done = command.expected.as_ref().map_or(matches!(tried, Attempt::Done), is_heard);
            let is_attack = self.game.last_action().is_some_and(|action| action.verb() == "attack");
            // The first of several blows has already seen the fight through.
            is_done |= is_repeated
                && is_attack
                && matches!(tried, Attempt::Refused)
                && self.enemy().is_none();
            if is_done && is_attack && matches!(tried, Attempt::Done) {
                self.fight()?;
            }
            if is_done {
                break;
            }
            let shown: String = answer.chars().take(TOLD).collect();
            let shown = format!("\"{shown}{}\"", if shown.len() < answer.len() { "…" } else { "" });
            let error = match (&tried, &command.expected) {
                (Attempt::Done, words) => {
                    let words = quoted(words.as_deref().unwrap_or_default());
                    return Err(format!(", in {room}: the answer lacks {words}; it is {shown}"));
                }
                (Attempt::Refused, _) => format!(", in {room}: it is refused: {shown}"),
                (Attempt::Foiled, _) => format!(", in {room}: it is foiled: {shown}"),
            };
            if self.fight()? || self.sleep()? {
                first_answer = None;
                continue;
            }
            first_answer.get_or_insert(error);
            if self.game.turn() == turn || self.game.outcome().is_some() {
                break;
            }
        }
        if is_done {
            Ok(())
        } else {
            Err(first_answer.unwrap_or_else(|| ": enemies keep coming".into()))
        }
    }

    fn try_once(&mut self, typed: &str, next: Option<&str>) -> Result<Attempt, PlayError> {
        let from = self.room();
        if !self.act(typed)? {
            return Ok(Attempt::Refused);
        }
        self.has_travelled = self.room() != from;
        if self.question().as_deref() == Some("mean") {
            self.told = self.game.view().prompt().map(|prompt| prompt.text).unwrap_or_default();
            self.game.act_text("nothing").map_err(|error| format!(": {error}"))?;
            return Ok(Attempt::Refused);
        }
        let is_foiled = self.game.events().is_foiled();
        let walked =
            self.game.last_action().filter(|it| it.verb() == "move").map(Action::direction);
        let exit = walked.and_then(|way| Rooms::of(self.game.world())?.exit(from?, way.ok()?));
        let is_stopped = !self.has_travelled
            && exit.is_some_and(|exit| Some(exit.to) != from.map(Destination::Room))
            && self.question().is_none()
            && self.game.outcome().is_none();
        self.settle(next)?;
        Ok(if is_foiled || is_stopped { Attempt::Foiled } else { Attempt::Done })
    }

    /// Answers the game's own questions, unless the walkthrough does. One that comes on arriving
    /// is an offer, and is declined. A trigger's questions are the author's to answer.
    fn settle(&mut self, next: Option<&str>) -> Result<(), PlayError> {
        let is_answered = next.is_some_and(|it| ["yes", "no"].contains(&&*it.to_lowercase()));
        for _ in 0..TRIES {
            let answer = match self.question().as_deref() {
                Some("confirm") if !is_answered => {
                    Some(Action::new(if self.has_travelled { "no" } else { "yes" }))
                }
                None | Some("confirm" | "answer") => None,
                Some(_) => self.game.legal_actions().pop(),
            };
            let Some(answer) = answer else { break };
            self.act(answer.as_str())?;
        }
        Ok(())
    }

    /// Takes an action, and returns whether the game accepted it.
    fn act(&mut self, typed: &str) -> Result<bool, PlayError> {
        let (words, is_accepted) = match self.game.act_text(typed) {
            Ok(()) => {
                let view = self.game.view();
                let lines = view.messages().into_iter().chain(view.prompt().map(|it| it.text));
                (lines.collect::<Vec<_>>().join(" "), true)
            }
            Err(ActError::Refused(refusal)) => (refusal.to_string(), false),
            Err(ActError::Fault(fault)) => return Err(format!(": {fault}")),
        };
        self.told.extend([" ", &words]);
        Ok(is_accepted)
    }

    /// Fights until no enemy is left, and then rests. Returns whether there was an enemy.
    fn fight(&mut self) -> Result<bool, PlayError> {
        for blows in 0..TRIES {
            let Some(enemy) = self.enemy() else {
                if blows > 0 && self.game.outcome().is_none() {
                    let pools = self.game.world().read::<Pools>(Id::PLAYER);
                    let most = pools.and_then(|it| it.get(Pool::HEALTH)).map_or(0, |it| it.max);
                    let rested = self.game.apply(Heal::new(Id::PLAYER, Pool::HEALTH, most));
                    rested.map_err(|fault| format!(": {fault}"))?;
                }
                return Ok(blows > 0);
            };
            let attacks = self.game.view().legal_actions_of("attack");
            let attack = attacks.into_iter().find(|it| it.operand() == enemy);
            let attack = attack.unwrap_or_else(|| Action::with("attack", &enemy));
            if (!self.act(attack.as_str())? || self.game.events().is_foiled()) && !self.sleep()? {
                self.rearm()?;
            }
            self.has_travelled = false;
            self.settle(None)?;
        }
        let enemy = self.enemy().unwrap_or_default();
        let enemy = quoted(&enemy);
        Err(format!(": {TRIES} rounds do not end the fight with {enemy}; weaken it, or `flee`"))
    }

    /// Readies a spare weapon, or else picks one up.
    fn rearm(&mut self) -> Result<(), PlayError> {
        let (view, world) = (self.game.view(), self.game.world());
        let lying =
            view.scene().items.into_iter().filter(|it| world.read::<Weapon>(it.id).is_some());
        let lying = lying.map(|weapon| Action::with("get", &weapon.name));
        let mut ways = view.legal_actions_of("ready").into_iter().chain(lying);
        match ways.find(|action| view.accepts(action)) {
            Some(action) => self.act(action.as_str()).map(drop),
            None => Ok(()),
        }
    }

    /// Waits, if that is all that the player can do. Returns whether it waited.
    fn sleep(&mut self) -> Result<bool, PlayError> {
        let is_helpless =
            matches!(&self.game.legal_actions()[..], [only] if only.as_str() == "wait");
        Ok(is_helpless && self.act("wait")?)
    }

    /// The name of an enemy who can be attacked now.
    fn enemy(&self) -> Option<String> {
        let is_free = self.game.outcome().is_none() && self.question().is_none();
        let mut actors = is_free.then(|| self.game.view().scene().actors)?.into_iter();
        actors.find(|actor| actor.attitude == Some(Attitude::Hostile)).map(|it| it.name.into())
    }

    /// The verb that answers the open question.
    fn question(&self) -> Option<String> {
        let open = self.game.world().resource::<Questions>().open();
        open.filter(|_| self.game.outcome().is_none()).map(|question| question.verb().to_string())
    }

    fn room(&self) -> Option<RoomId> {
        Rooms::of(self.game.world())?.here()
    }

    fn room_name(&self) -> String {
        let room = Rooms::of(self.game.world()).and_then(|it| it.graph().get(it.here()?));
        room.map_or("no room".into(), |it| {
            crate::listing::Listed::label("room", it.number, &it.name)
        })
    }

    fn death(&self) -> PlayError {
        let cause = self.game.world().resource::<Ending>().cause().map(|it| format!(" ({it})"));
        let cause = cause.unwrap_or_default();
        format!(": the player dies{cause}; take a safer way, or a stronger `bench`")
    }
}
