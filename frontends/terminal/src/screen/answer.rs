//! The answer to a game's question, as far as it has been given.

use std::ops::Range;

use grond_core::actions::{Action, Choice, Entry, Prompt};
use grond_core::frame::{Colour, Guide, Scene};
use grond_core::grid::{Direction, Pos};
use ratatui::style::Style;
use ratatui::text::Line;

use super::cursor::Cursor;
use super::dialog::{Dialog, Typing};
use super::style::{self, CHOSEN, FAINT, PLAIN, STRONG, span};
use super::surface::Key;
use crate::question;

/// The keys that choices without one are given. `Z` cancels.
const SPARE_KEYS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY";

/// How a question is answered.
enum Form {
    Menu,
    Typed(Typing),
    Direction,
    Target(Cursor),
}

pub(super) struct Answer {
    pub(super) prompt: Prompt,
    form: Form,
    /// Whether the question takes the whole screen.
    pub(super) is_sheet: bool,
    /// The choices that are listed, each with a key if there is one to give it.
    pub(super) listed: Vec<Choice>,
    pub(super) selected: usize,
    /// The listed choices on each page, as it was last drawn.
    pages: Vec<Range<usize>>,
    page: usize,
}

pub(super) enum Reaction {
    Answered(Action),
    Edited,
    /// The key means nothing to the question.
    Ignored,
}

impl Answer {
    pub(super) fn new(prompt: Prompt, scene: &Scene, guide: &Guide) -> Self {
        let form = match prompt.entry {
            Some(Entry::Direction) => Form::Direction,
            Some(Entry::Target) => {
                let stops = prompt.choices.iter().filter_map(|it| target(it, scene)).collect();
                Cursor::among(stops, scene).map_or(Form::Menu, Form::Target)
            }
            _ if question::is_typed(&prompt) => Form::Typed(Typing::default()),
            _ => Form::Menu,
        };
        let steers = matches!(form, Form::Direction | Form::Target(_));
        let is_blank = scene.map.is_none() && scene.status.is_empty() && scene.lines.is_empty();
        let is_sheet = !steers && (is_blank || question::is_long(&prompt));
        let is_listed = |choice: &&Choice| match form {
            Form::Menu => !(is_sheet && (choice.cancels || choice.is_shortcut)),
            Form::Typed(_) => false,
            Form::Direction => {
                !choice.action.direction().is_ok_and(|way| Direction::COMPASS.contains(&way))
            }
            Form::Target(_) => target(choice, scene).is_none(),
        };
        let mut listed: Vec<_> = prompt.choices.iter().filter(is_listed).cloned().collect();
        let is_taken = |key: char| {
            prompt.choices.iter().any(|choice| choice.key == Some(key))
                || (steers && guide.direction(key.into()).is_some())
        };
        let spare: Vec<_> = SPARE_KEYS.chars().filter(|key| !is_taken(*key)).collect();
        let keyless = listed.iter_mut().filter(|choice| choice.key.is_none() && !choice.cancels);
        keyless.zip(spare.iter().cycle()).for_each(|(choice, key)| choice.key = Some(*key));
        Self { prompt, form, is_sheet, listed, selected: 0, pages: Vec::new(), page: 0 }
    }

    /// A list that is offered again opens where it was left.
    pub(super) fn following(self, last: Option<&Self>) -> Self {
        let answers = |it: &Self| it.listed.iter().map(|it| it.action.clone()).collect::<Vec<_>>();
        let is_same = |last: &&Self| self.is_sheet && answers(last) == answers(&self);
        match last.filter(is_same).filter(|last| last.prompt.text == self.prompt.text) {
            Some(last) if last.selected > 0 => {
                Self { selected: last.selected, page: last.page, ..self }
            }
            _ => self,
        }
    }

    /// The tile that is pointed at.
    pub(super) const fn cursor(&self) -> Option<Pos> {
        match &self.form {
            Form::Target(cursor) => Some(cursor.pos),
            _ => None,
        }
    }

    /// The choice that backs out.
    pub(super) fn way_out(&self) -> Option<&Choice> {
        self.prompt.choices.iter().find(|choice| choice.cancels)
    }

    /// Takes note of how the choices fall into pages, and gives the page to show.
    pub(super) fn turn_to(&mut self, pages: Vec<Range<usize>>) -> usize {
        // A page of text alone stays open, though the selection is further on.
        if !pages.get(self.page).is_some_and(Range::is_empty) {
            self.page = pages.iter().position(|page| page.contains(&self.selected)).unwrap_or(0);
        }
        self.pages = pages;
        self.page
    }

    /// `way` is the direction that the key stands for, if it has one.
    pub(super) fn press(&mut self, key: Key, way: Option<Direction>, scene: &Scene) -> Reaction {
        let give = |choice: &Choice| Reaction::Answered(choice.action.clone());
        if let Form::Typed(typing) = &mut self.form {
            if key == Key::Enter {
                return match std::mem::take(typing).text() {
                    "" => self.prompt.choices.first().map_or(Reaction::Edited, give),
                    text => Reaction::Answered(question::answer(&self.prompt, text)),
                };
            }
            if !(key == Key::Escape && typing.text().is_empty()) && typing.edit(key) {
                return Reaction::Edited;
            }
        }
        if let Some(choice) = key.char().and_then(|c| self.keyed(c)) {
            return give(choice);
        }
        match &mut self.form {
            Form::Direction => {
                if let Some(choice) = way.and_then(|way| question::toward(&self.prompt, way)) {
                    return give(choice);
                }
            }
            Form::Target(cursor) if key == Key::Enter => {
                return Reaction::Answered(question::answer(&self.prompt, &cursor.operand(scene)));
            }
            Form::Target(cursor) => {
                if cursor.steer(key, way, scene) {
                    return Reaction::Edited;
                }
            }
            Form::Menu | Form::Typed(_) => {
                if self.browse(key) {
                    return Reaction::Edited;
                }
            }
        }
        let choice = match (key, &self.form) {
            _ if key.backs_out() => self.way_out(),
            (Key::Enter, Form::Menu) => self.listed.get(self.selected).or(self.way_out()),
            (_, Form::Menu) => key.char().and_then(|c| self.keyed(c.to_ascii_lowercase())),
            _ => None,
        };
        choice.map_or(Reaction::Ignored, give)
    }

    /// Keys come round again in a very long list, so the page in view has the first claim.
    fn keyed(&self, key: char) -> Option<&Choice> {
        let in_view = self.pages.get(self.page).map_or(&[][..], |page| &self.listed[page.clone()]);
        let mut choices = in_view.iter().chain(&self.listed).chain(&self.prompt.choices);
        choices.find(|choice| choice.key == Some(key))
    }

    /// Whether the key was one that moves the selection or turns the page.
    fn browse(&mut self, key: Key) -> bool {
        use Direction::*;
        let last_page = self.pages.len().saturating_sub(1);
        let is_text = self.page < last_page && self.pages[self.page].is_empty();
        let reads_on = match key.char() {
            Some(' ') => self.is_sheet && self.way_out().is_none(),
            _ => is_text && (key == Key::Enter || key.arrow() == Some(South)),
        };
        let (page, selected) = (self.page, self.selected);
        match (key.char(), key.arrow(), self.is_sheet) {
            _ if reads_on => self.open(page + 1),
            (Some('+'), _, true) | (_, Some(SouthEast | East), true) => self.open(page + 1),
            (Some('-'), _, true) | (_, Some(NorthEast | West), true) => {
                self.open(page.saturating_sub(1));
            }
            (_, Some(North), true) if selected == 0 => self.open(page.saturating_sub(1)),
            (_, Some(North | West), _) => self.select(selected.saturating_sub(1)),
            (_, Some(South | East), _) => self.select(selected + 1),
            (_, Some(NorthWest), _) => (self.selected, self.page) = (0, 0),
            (_, Some(SouthWest), _) => {
                self.open(last_page);
                self.select(usize::MAX);
            }
            _ => return false,
        }
        true
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.listed.len().saturating_sub(1));
    }

    fn open(&mut self, page: usize) {
        if let Some(choices) = self.pages.get(page).filter(|_| page != self.page) {
            (self.page, self.selected) = (page, choices.start);
        }
    }

    /// The question and the line on which its answer is typed, if it is.
    pub(super) fn entry(&self, width: u16) -> Option<Dialog> {
        let Form::Typed(typing) = &self.form else { return None };
        let default = question::default_answer(&self.prompt).map_or("", Action::operand);
        Some(typing.dialog(&self.prompt.text, default, width))
    }

    /// The question as it is asked with the map in view.
    pub(super) fn dialog(&self, scene: &Scene, width: u16) -> Dialog {
        if let Some(entry) = self.entry(width) {
            return entry;
        }
        let mut text = vec![(self.prompt.text.as_str(), STRONG)];
        if let Form::Target(cursor) = &self.form {
            text.extend([(" ", PLAIN), (cursor.caption(scene), PLAIN)]);
        }
        let mut lines: Vec<_> =
            self.prompt.lines.iter().flat_map(|it| style::rich(it, width)).collect();
        lines.extend(style::wrapped(text, width));
        let is_menu = matches!(self.form, Form::Menu);
        let button = |(index, choice): (usize, &Choice)| {
            let escape = || if choice.cancels { "[Esc] " } else { "" }.to_owned();
            let key = choice.key.map_or_else(escape, |key| key_cap(key) + " ");
            let style = match is_menu {
                true if index == self.selected => CHOSEN,
                true => label_style(choice, scene),
                false => FAINT,
            };
            span(format!(" {key}{} ", choice.label), style)
        };
        let buttons = self.listed.iter().enumerate().map(button);
        let row: Line = buttons.clone().flat_map(|button| [button, span(" ", PLAIN)]).collect();
        let mut focus = lines.len();
        if self.listed.is_empty() {
            focus -= 1;
        } else if row.width() <= width.into() {
            lines.push(row);
        } else {
            focus += self.selected;
            lines.extend(buttons.map(Line::from));
        }
        Dialog::asking(lines, focus, None)
    }

    /// The keys that answer it, beyond those that it shows itself.
    pub(super) const fn hints(&self) -> &'static [(&'static str, &'static str)] {
        match self.form {
            Form::Menu | Form::Typed(_) => &[("Enter", "answer")],
            Form::Direction => &[("←↓↑→ Home End PgUp PgDn", "point")],
            Form::Target(_) => &[("Enter", "confirm"), ("Tab", "next target"), ("←↓↑→", "move")],
        }
    }
}

/// A choice's key in brackets. A blank would look like a box to tick.
pub(super) fn key_cap(key: char) -> String {
    if key == ' ' { "[Space]".to_owned() } else { format!("[{key}]") }
}

/// How a choice's label looks while it is not selected.
pub(super) fn label_style(choice: &Choice, scene: &Scene) -> Style {
    style::coloured(if scene.preferences.plain_menus { Colour::Plain } else { choice.colour })
}

/// The tile that a choice names as `X,Y`, or that of the actor whom it names as `#ID`.
fn target(choice: &Choice, scene: &Scene) -> Option<Pos> {
    let operand = choice.action.operand();
    if let Some((x, y)) = operand.split_once(',') {
        let pos = Pos::new(x.parse().ok()?, y.parse().ok()?);
        return scene.map.as_ref()?.contains(pos).then_some(pos);
    }
    let id: u32 = operand.strip_prefix('#')?.parse().ok()?;
    scene.actors.iter().find(|actor| actor.id.get() == id)?.pos
}
