//! Carries out what the page sends, and what the controller makes of it.

use grond_core::actions::Command;
use grond_core::controller::{self, Controller, Passage, Request};
use grond_core::frame::ItemActions;
use grond_core::session::{Session, Word};

use super::{Input, Play};
use crate::failure::Failure;
use crate::folder::Folder;
use crate::state::{PageRequest, Reply};

impl Play {
    /// Gives what the page is to show or do besides drawing the game.
    pub(super) fn apply(
        &mut self,
        input: Input,
        controller: Option<&mut Controller>,
        folder: &Folder,
    ) -> Result<Reply, Failure> {
        let mut reply = Reply::default();
        match input {
            Input::Act(text) => _ = self.act(&text, Session::act_or_ask),
            Input::Line(line) => reply = self.enter(line.trim(), controller, folder),
            Input::Control(input) => {
                let controller =
                    controller.ok_or_else(|| Failure::conflict("this game is typed"))?;
                reply = self.control(controller, input, folder);
            }
            Input::Save(place) => {
                reply.said = Some(match place.parse() {
                    Ok(slot) => self.save_slot(slot)?,
                    Err(_) => self.save_file(place.trim(), false, folder)?,
                });
            }
            Input::Replace(file) => reply.said = Some(self.save_file(&file, true, folder)?),
            Input::Restore(slot) => reply.said = self.restore(slot)?,
            Input::Slots => reply.slots = Some(self.slots()),
            Input::Item(id) => {
                let view = self.session.game().view();
                let item = view.scene().inventory.iter().map(|it| it.id).find(|it| it.get() == id);
                let is_free = self.session.prompt().is_none() && !self.session.is_over();
                let actions = item.filter(|_| is_free).map(|it| view.inquire(ItemActions(it)));
                reply.actions = Some(actions.unwrap_or_default());
            }
            Input::Page(_) | Input::Seek(_) => return Err(Failure::conflict("this is no replay")),
        }
        Ok(reply)
    }

    fn control(
        &mut self,
        controller: &mut Controller,
        input: controller::Input,
        folder: &Folder,
    ) -> Reply {
        match controller.input(input) {
            Some(Request::Act(action)) => {
                _ = self.act(action.as_str(), Session::act_or_ask);
                Reply::default()
            }
            Some(Request::Line(line)) => self.enter(&line, Some(controller), folder),
            Some(Request::Page(name)) => Reply::page(self.session.game().view().page(&name)),
            Some(Request::Hint(text)) => Reply { hint: Some(text), ..Reply::default() },
            Some(Request::Help) => PageRequest::Help.into(),
            Some(Request::History) => PageRequest::History.into(),
            Some(Request::Leave(_)) => PageRequest::Quit.into(),
            Some(Request::AskToLeave(_)) => PageRequest::AskToQuit.into(),
            Some(Request::Redraw | Request::ClearMessages) | None => Reply::default(),
        }
    }

    /// A game on a grid has a `controller`, and looks and leaves as its keys do.
    fn enter(&mut self, line: &str, controller: Option<&mut Controller>, folder: &Folder) -> Reply {
        if line.is_empty() {
            if let Some(action) = self.conversation.implied(&self.session) {
                _ = self.act(action.as_str(), Session::act_or_ask);
            }
            return Reply::default();
        }
        self.echo(line);
        let command = controller::Input::Command;
        match (self.conversation.enter(&mut self.session, line), controller) {
            (Some(Word::SaveFile(name)), _) => {
                let saved = self.save_file(name, false, folder);
                self.conversation.report(&mut self.session, saved.map(Some));
            }
            (Some(Word::Page(page)), Some(_)) => return Reply::page(Some(page)),
            (Some(Word::Page(page)), None) => self.conversation.tell(Passage::Page(page)),
            (Some(Word::Look), Some(it)) => {
                return self.control(it, command(Command::Look), folder);
            }
            (Some(Word::Quit), Some(it)) => {
                return self.control(it, command(Command::Quit), folder);
            }
            (Some(Word::Quit), None) => return PageRequest::Quit.into(),
            (Some(_), _) => return PageRequest::Help.into(),
            (None, _) => {}
        }
        self.catch_up();
        Reply::default()
    }
}
