//! A game in plain text, and the words that the frontend adds to the game's own.

use std::io;

use grond_core::actions::{Action, Command, Refusal};
use grond_core::controller::{Exit, explain, greeting, prompts};
use grond_core::frame::Page;
use grond_core::game::ActError;
use grond_core::session::{News, Session, Word};
use grond_core::text::sentence;

use super::{TextConsole, keys};
use crate::describe::{self, Narrator};
use crate::words;

const OWN_WORDS: [(&str, &str); 7] = [
    ("look", "Say where you are and what is in sight."),
    ("map", "Draw the map."),
    ("status", "Give your numbers."),
    ("actions", "List what you can do now."),
    ("save [FILE]", "Save, and play on."),
    ("quit", "Save, and stop playing."),
    ("help", "Show this."),
];

struct TextPlay<'a, 'b> {
    console: &'a mut TextConsole<'b>,
    session: &'a mut Session,
    narrator: Narrator,
    /// Where [`Word::Quit`] leads.
    exit: Exit,
}

/// Plays until the game or the input ends, or the player quits.
pub(crate) fn play(console: &mut TextConsole, session: &mut Session) -> io::Result<Exit> {
    console.say(describe::heading(session.game()) + " Type `help` for the commands.")?;
    if session.game().guide().typed {
        return super::typed::play(console, session);
    }
    console.say_all(greeting(session.game()))?;
    let mut player = TextPlay { console, session, narrator: Narrator::default(), exit: Exit::Game };
    // Whether the last line was a `quit` that could not save.
    let mut warned = false;
    player.tell()?;
    while !player.session.is_over() {
        let Some(line) = player.console.read_line()? else { return Ok(Exit::Program) };
        player.exit = Exit::Game;
        let word = player.offer_to_game(&line)?;
        let is_quit = matches!(word, Some(Word::Quit));
        if is_quit && (warned || player.session.flush().is_ok()) {
            return Ok(player.exit);
        }
        warned = is_quit;
        word.map_or(Ok(()), |word| player.obey(word, &line))?;
    }
    Ok(Exit::Game)
}

impl TextPlay<'_, '_> {
    /// Plays the line, or gives back the frontend's word if the game has no use for it.
    fn offer_to_game<'l>(&mut self, line: &'l str) -> io::Result<Option<Word<'l>>> {
        if let Some(word) = line.strip_prefix('/').and_then(|rest| self.word(rest)) {
            return Ok(Some(word));
        }
        let game = self.session.game();
        let prompt = self.session.prompt();
        // A key that leaves comes before an action that differs only in case, as `S` and `s` do.
        let is_answer = || prompt.is_some() && game.view().accepts(&Action::new(line));
        if let Some(exit) = keys::exit(game.guide(), line).filter(|_| !is_answer()) {
            // The end of the input leaves the game in any case.
            let is_sure = !game.guide().confirms_leaving
                || self.console.confirm(words::leaving(exit))?.unwrap_or(true);
            self.console.say_all((!is_sure).then_some("Cancelled."))?;
            self.exit = exit;
            return Ok(is_sure.then_some(Word::Quit));
        }
        if let page @ Some(Word::Page(_)) = self.session.word_in(line) {
            return Ok(page);
        }
        let own = self.word(line);
        if own.is_some() && prompt.as_ref().is_some_and(|prompt| prompt.entry.is_some()) {
            return Ok(own);
        }
        let action = match (line, prompt.as_ref().and_then(prompts::default_answer)) {
            ("", Some(default)) => Ok(default.clone()),
            ("", None) => return Ok(None),
            _ => line.parse::<Action>(),
        };
        let is_verb = |action: &Action| {
            game.guide().verbs.iter().any(|it| it.verb.eq_ignore_ascii_case(action.verb()))
        };
        let own = own.filter(|_| prompt.is_some() || !action.as_ref().is_ok_and(is_verb));
        let (keyed, shown) = match &prompt {
            Some(prompt) => (keys::direction(game.guide(), prompt, line), None),
            None => (keys::action(game.guide(), line), self.keyed_word(line)),
        };
        // A sequence such as `w 1` may begin with a word of the game's.
        let is_sequence = line.contains(' ') && keys::command(game.guide(), line).is_some();
        let is_key = |why: &Refusal| why.is_unknown_word() || is_sequence || prompt.is_some();
        let played =
            action.map_err(ActError::from).and_then(|action| self.session.act_or_ask(action));
        let played = match (played, keyed) {
            (Err(ActError::Refused(why)), Some(keyed)) if is_key(&why) => {
                self.session.act_or_ask(keyed)
            }
            (played, _) => played,
        };
        match played {
            Ok(()) => self.tell()?,
            Err(ActError::Fault(fault)) => {
                self.console.say(sentence(fault))?;
                self.tell()?;
            }
            Err(ActError::Refused(why)) if shown.is_some() && is_key(&why) => return Ok(shown),
            Err(_) if own.is_some() => return Ok(own),
            Err(ActError::Refused(why)) => self.console.say(explain(&why, "help"))?,
        }
        Ok(None)
    }

    /// The frontend's word that does what the keys in `line` would.
    fn keyed_word(&self, line: &str) -> Option<Word<'static>> {
        let game = self.session.game();
        match keys::command(game.guide(), line)? {
            Command::Page(name) => game.view().page(name).map(Word::Page),
            Command::Look => Some(Word::Look),
            Command::Help => Some(Word::Help),
            _ => None,
        }
    }

    /// The word of every frontend that `line` is, or `map`, which only this one needs.
    fn word<'l>(&self, line: &'l str) -> Option<Word<'l>> {
        if !line.eq_ignore_ascii_case("map") {
            return Word::parse(line).filter(|it| !matches!(it, Word::Restore(_) | Word::Abandon));
        }
        let rows = self.session.game().view().scene().rows();
        let rows = rows.unwrap_or_else(|| vec!["There is no map.".to_owned()]);
        Some(Word::Page(rows.into_iter().fold(Page::default(), Page::line)))
    }

    fn tell(&mut self) -> io::Result<()> {
        self.console.say_all(self.session.take_warning().map(sentence))?;
        let news = self.session.take_news();
        if news.contains(&News::NextGame) {
            self.narrator = Narrator::default();
            self.console.say_all(greeting(self.session.game()))?;
        }
        self.console.say_all(self.narrator.news(&self.session.frame()))?;
        self.console.say_all(news.into_iter().filter_map(|news| match news {
            News::Remark(text) => Some(text),
            News::Trouble(text) => Some(sentence(text)),
            _ => None,
        }))
    }

    fn obey(&mut self, word: Word, line: &str) -> io::Result<()> {
        let frame = self.session.frame();
        let lines = match word {
            Word::Look => describe::look(&frame.scene)
                .into_iter()
                .chain(describe::notes(&frame.scene))
                .collect(),
            Word::Page(page) => vec![page.to_string()],
            Word::Status => {
                let mut lines = vec![format!("{}, turn {}.", frame.scene.player.name, frame.turn)];
                lines.extend(frame.scene.lines.iter().map(ToString::to_string));
                lines.extend(describe::status(&frame.scene.status));
                lines
            }
            Word::Actions => {
                let actions: Vec<_> = frame.actions.iter().map(Action::as_str).collect();
                vec![format!("You can: {}.", actions.join(", "))]
            }
            Word::Quit => vec![self.save(""), words::QUIT_AGAIN.to_owned()],
            Word::Help => self.help().map(|()| Vec::new())?,
            // There are no slots here, so whatever follows `save` names a file.
            _ => vec![self.save(line.split_once(char::is_whitespace).map_or("", |it| it.1.trim()))],
        };
        self.console.say_all(lines)?;
        self.console.say_all(frame.prompt.as_ref().map(describe::question))
    }

    fn save(&mut self, file: &str) -> String {
        if !file.is_empty() {
            return words::save_file(self.session, file).unwrap_or_else(sentence);
        }
        match self.session.flush() {
            Ok(Some(path)) => format!("Saved to {}.", words::for_a_shell(&path)),
            Ok(None) => "Name the file, as in `save game.sav`.".to_owned(),
            Err(error) => sentence(error),
        }
    }

    fn help(&mut self) -> io::Result<()> {
        let guide = self.session.game().guide();
        let own = OWN_WORDS.map(|(usage, help)| (usage.to_owned(), help.to_owned()));
        let tables = [
            ("The game's commands", words::verbs(guide)),
            ("Its pages", words::pages(guide)),
            ("Other commands (put / in front if the game has the same word)", own.into()),
        ];
        self.console.say_help(&tables, guide)
    }
}
