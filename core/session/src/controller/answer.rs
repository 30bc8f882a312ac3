//! The answer to a game's question, as far as it has been given.

use std::ops::Range;

use grond_engine::actions::{Action, Choice, Entry, Prompt};
use grond_engine::frame::Scene;
use grond_grid::grid::{Direction, Pos};

use super::{Cursor, Key, Keymap, Typing, prompts, travel};

/// How many choices a page is taken to hold while the frontend has laid out none.
const PAGE: usize = 10;
/// The keys that choices without one are given. `Z` cancels.
const SPARE_KEYS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY";

/// How a question is answered.
#[derive(Clone, Debug)]
pub enum Form {
    /// By picking from a list.
    Menu,
    /// By typing.
    Typed(Typing),
    /// By pointing in a direction.
    Direction,
    /// By picking a tile.
    Target(Cursor),
}

/// The answer to a game's question, as far as it has been given.
#[derive(Clone, Debug)]
pub struct Answer {
    prompt: Prompt,
    form: Form,
    is_sheet: bool,
    listed: Vec<Choice>,
    selected: usize,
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
    pub(super) fn new(prompt: Prompt, scene: &Scene, keymap: &Keymap) -> Self {
        let form = match prompt.entry {
            Some(Entry::Direction) => Form::Direction,
            Some(Entry::Target) => {
                let stops = prompt.choices.iter().filter_map(|it| target(it, scene));
                Cursor::among(stops, scene).map_or(Form::Menu, Form::Target)
            }
            _ if prompts::is_typed(&prompt) => Form::Typed(Typing::default()),
            _ => Form::Menu,
        };
        let steers = matches!(form, Form::Direction | Form::Target(_));
        let is_blank = scene.map.is_none() && scene.status.is_empty() && scene.lines.is_empty();
        let is_sheet = !steers && (is_blank || prompts::is_long(&prompt));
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
                || (steers && keymap.direction(Key::Press(key.into())).is_some())
        };
        let spare: Vec<_> = SPARE_KEYS.chars().filter(|key| !is_taken(*key)).collect();
        let keyless = listed.iter_mut().filter(|choice| choice.key.is_none() && !choice.cancels);
        keyless.zip(spare.iter().cycle()).for_each(|(choice, key)| choice.key = Some(*key));
        Self { prompt, form, is_sheet, listed, selected: 0, pages: Vec::new(), page: 0 }
    }

    /// A list that is offered again opens where it was left.
    pub(super) fn keep_place_of(&mut self, last: &Self) {
        let answers = |it: &Self| it.listed.iter().map(|it| it.action.clone()).collect::<Vec<_>>();
        let is_same = last.prompt.text == self.prompt.text && answers(last) == answers(self);
        if self.is_sheet && is_same && last.selected > 0 {
            (self.selected, self.page) = (last.selected, last.page);
        }
    }

    pub(super) fn resume(&mut self, selected: usize, pos: Option<Pos>, scene: &Scene) {
        self.select(selected);
        if let (Form::Target(cursor), Some(pos)) = (&mut self.form, pos) {
            cursor.move_to(pos, scene);
        }
    }

    /// The question.
    pub const fn prompt(&self) -> &Prompt {
        &self.prompt
    }

    /// How it is answered.
    pub const fn form(&self) -> &Form {
        &self.form
    }

    /// Whether the question needs the whole screen.
    pub const fn is_sheet(&self) -> bool {
        self.is_sheet
    }

    /// The choices to list. Those that the game gave no key have one here, unless they cancel.
    pub fn listed(&self) -> &[Choice] {
        &self.listed
    }

    /// The index of the listed choice that Enter picks in a menu.
    pub const fn selected(&self) -> usize {
        self.selected
    }

    /// The choice that backs out.
    pub fn way_out(&self) -> Option<&Choice> {
        self.prompt.choices.iter().find(|choice| choice.cancels)
    }

    pub(super) const fn cursor(&self) -> Option<&Cursor> {
        match &self.form {
            Form::Target(cursor) => Some(cursor),
            _ => None,
        }
    }

    /// The answer that a typed line gives, if the question takes one. An empty line is its default.
    pub(super) fn typed(&self, line: &str) -> Option<Action> {
        match (&self.form, line) {
            (Form::Typed(_), "") => Some(self.prompt.choices.first()?.action.clone()),
            (Form::Typed(_), _) => Some(prompts::answer(&self.prompt, line)),
            _ => None,
        }
    }

    pub(super) fn click(&mut self, pos: Pos, scene: &Scene) -> Option<Action> {
        match &mut self.form {
            Form::Direction => {
                let way = travel::toward(scene.player.pos?, pos)?;
                Some(prompts::toward(&self.prompt, way)?.action.clone())
            }
            Form::Target(cursor) if cursor.pos() == pos => {
                Some(prompts::answer(&self.prompt, &cursor.operand(scene)))
            }
            Form::Target(cursor) => {
                cursor.move_to(pos, scene);
                None
            }
            Form::Menu | Form::Typed(_) => None,
        }
    }

    /// The page to show, if these are the [listed](Self::listed) choices on each.
    pub fn page_among(&self, pages: &[Range<usize>]) -> usize {
        // A page of text alone stays open, though the selection is further on.
        if pages.get(self.page).is_some_and(Range::is_empty) {
            return self.page;
        }
        pages.iter().position(|page| page.contains(&self.selected)).unwrap_or(0)
    }

    pub(super) fn set_pages(&mut self, pages: Vec<Range<usize>>) {
        (self.page, self.pages) = (self.page_among(&pages), pages);
    }

    /// `way` is the direction that the key stands for, if it has one.
    pub(super) fn press(&mut self, key: Key, way: Option<Direction>, scene: &Scene) -> Reaction {
        let give = |choice: &Choice| Reaction::Answered(choice.action.clone());
        if let Form::Typed(typing) = &mut self.form {
            if key == Key::Enter {
                let typing = std::mem::take(typing);
                return self.typed(typing.text()).map_or(Reaction::Edited, Reaction::Answered);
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
                if let Some(choice) = way.and_then(|way| prompts::toward(&self.prompt, way)) {
                    return give(choice);
                }
            }
            Form::Target(cursor) if key == Key::Enter => {
                return Reaction::Answered(prompts::answer(&self.prompt, &cursor.operand(scene)));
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
        let in_view = self.pages.get(self.page).and_then(|page| self.listed.get(page.clone()));
        let mut choices =
            in_view.into_iter().flatten().chain(&self.listed).chain(&self.prompt.choices);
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
            (Some('+'), _, true) | (_, Some(SouthEast | East), true) if self.pages.is_empty() => {
                self.select(selected + PAGE)
            }
            (Some('-'), _, true) | (_, Some(NorthEast | West), true) if self.pages.is_empty() => {
                self.select(selected.saturating_sub(PAGE))
            }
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
