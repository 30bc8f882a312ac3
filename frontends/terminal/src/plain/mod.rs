//! Plain text, for pipes and screen readers: commands in, sentences out, and no escape codes.

mod keys;
mod play;
mod typed;

use std::io::{self, BufRead, Write};

use grond_core::files::{LineError, Lines};
use grond_core::frame::{Frame, Guide};
use grond_core::persistence::Playback;
use grond_core::text::{printable, quoted};

pub(crate) use self::play::play;
use crate::describe::{self, Narrator};
use crate::menu::{Menu, Offer, Pick, Selection};
use crate::{Error, words};

/// A console that reads and writes lines of text.
pub(crate) struct TextConsole<'a> {
    input: Lines<Box<dyn BufRead + 'a>>,
    output: Box<dyn Write + 'a>,
    /// Whether a person types the input, and so needs to be shown that it is their turn.
    typed: bool,
}

impl<'a> TextConsole<'a> {
    pub(crate) fn new(input: impl BufRead + 'a, output: impl Write + 'a, typed: bool) -> Self {
        Self { input: Lines::new(Box::new(input)), output: Box::new(output), typed }
    }

    pub(crate) fn say(&mut self, text: impl AsRef<str>) -> io::Result<()> {
        writeln!(self.output, "{}", printable(text.as_ref()))?;
        self.output.flush()
    }

    fn say_all(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Tables of commands under their headings, and then what the game says about itself.
    fn say_help(
        &mut self,
        tables: &[(&str, Vec<(String, String)>)],
        guide: &Guide,
    ) -> io::Result<()> {
        for (heading, rows) in tables.iter().filter(|(_, rows)| !rows.is_empty()) {
            self.say(format!("{heading}:"))?;
            self.say_all(rows.iter().map(|(usage, help)| format!("  {usage}: {help}")))?;
        }
        self.say_all(&guide.about)
    }

    /// The answer to a question of yes or no, unless the input has ended.
    fn confirm(&mut self, question: &str) -> io::Result<Option<bool>> {
        self.say(format!("{question} (yes or no)"))?;
        Ok(self.read_line()?.map(|answer| matches!(answer.to_lowercase().as_str(), "y" | "yes")))
    }

    /// The next line that can be read, trimmed, or `None` if no more will come.
    fn read_line(&mut self) -> io::Result<Option<String>> {
        loop {
            if self.typed {
                self.output.write_all(b"> ")?;
                self.output.flush()?;
            }
            match self.input.next() {
                Some(Ok(line)) => return Ok(Some(line.trim().to_owned())),
                None | Some(Err(LineError::Io(_))) => break,
                Some(Err(unreadable)) => self.say(unreadable.to_string())?,
            }
        }
        if self.typed {
            // A terminal that has hung up takes no more.
            _ = self.say("");
        }
        Ok(None)
    }
}

/// Lists the menu, and reads the player's choice. `None` is to leave.
pub(crate) fn choose<'m>(
    console: &mut TextConsole,
    menu: &'m Menu,
) -> io::Result<Option<Selection<'m>>> {
    let how = match menu.offers.iter().any(|offer| offer.save().is_some()) {
        true => "Type a number from the list, `delete` and a save's number, or `quit`.",
        false => "Type a number from the list, or `quit`.",
    };
    let numbered = |text: &str| menu.offers.get(text.parse::<usize>().ok()?.checked_sub(1)?);
    console.say_all(&menu.news)?;
    console.say(menu.title)?;
    for (offer, number) in menu.offers.iter().zip(1..) {
        console.say(format!("{number}. {}", offer.title))?;
        if !offer.detail.is_empty() {
            console.say(format!("   {}", offer.detail))?;
        }
    }
    console.say(how)?;
    while let Some(line) = console.read_line()? {
        let named = |offer: &&Offer| matches!(offer.pick, Pick::New(game) if game.eq_ignore_ascii_case(&line));
        if let Some(offer) = numbered(&line).or_else(|| menu.offers.iter().find(named)) {
            return Ok(Some(Selection::Open(&offer.pick)));
        }
        if let Some(number) = line.to_lowercase().strip_prefix("delete") {
            let Some((offer, save)) = numbered(number.trim()).and_then(|it| Some((it, it.save()?)))
            else {
                console.say(format!("Only a save can be deleted. {how}"))?;
                continue;
            };
            match console.confirm(&format!("{}\n{}", offer.title, Menu::CONFIRMATION))? {
                Some(true) => return Ok(Some(Selection::Delete(save))),
                Some(false) => console.say(format!("It is kept. {how}"))?,
                None => break,
            }
            continue;
        }
        match line.to_lowercase().as_str() {
            "q" | "quit" => break,
            "" | "?" | "help" => console.say(how)?,
            _ => console.say(format!("{} is not in the menu. {how}", quoted(&line)))?,
        }
    }
    Ok(None)
}

/// Tells a replay from start to end.
pub(crate) fn watch(console: &mut TextConsole, playback: &mut Playback) -> Result<(), Error> {
    let (mut narrator, is_typed) = (Narrator::default(), playback.game().guide().typed);
    let mut tell = |frame: Frame| match is_typed {
        true => {
            frame.messages.into_iter().chain(frame.prompt.as_ref().map(describe::menu)).collect()
        }
        false => narrator.news(&frame),
    };
    console.say(describe::heading(playback.game()))?;
    console.say_all(tell(playback.game().frame()))?;
    while playback.advance()? {
        let frame = playback.game().frame();
        console.say_all(frame.action.iter().map(|action| format!("> {action}")))?;
        console.say_all(tell(frame))?;
    }
    let ending = words::ending(playback.game());
    Ok(console.say(ending.as_deref().unwrap_or("The replay ends here."))?)
}
