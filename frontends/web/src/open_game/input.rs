//! Carries out what the page sends, and what the controller makes of it.

use grond_core::actions::Command;
use grond_core::controller::{self, Controller, Entered, Request};
use grond_core::session::Session;

use super::{Input, Play};
use crate::failure::Failure;
use crate::folder::Folder;
use crate::state::{PageRequest, Passage, Reply};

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
                reply = self.control(controller, input.into(), folder);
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
            if let Some(action) = self.line.implied(&self.session) {
                _ = self.act(action.as_str(), Session::act_or_ask);
            }
            return Reply::default();
        }
        self.echo(line);
        let command = controller::Input::Command;
        let said = match (self.line.enter(&mut self.session, line), controller) {
            (Entered::Act(action), _) => {
                _ = self.play(action, Session::act_or_ask);
                Ok(None)
            }
            (Entered::Done(said), _) => {
                self.gather_news();
                said.map_err(Failure::conflict)
            }
            (Entered::SaveFile(name), _) => self.save_file(name, false, folder).map(Some),
            (Entered::Help, _) => return PageRequest::Help.into(),
            (Entered::Page(page), Some(_)) => return Reply::page(Some(page)),
            (Entered::Look, Some(it)) => return self.control(it, command(Command::Look), folder),
            (Entered::Quit, Some(it)) => return self.control(it, command(Command::Quit), folder),
            (Entered::Page(page), None) => {
                self.log.add(Passage::Page(page.into()));
                Ok(None)
            }
            (Entered::Look, None) => Ok(self.session.game().view().scene().room.map(|it| it.name)),
            (Entered::Quit, None) => return PageRequest::Quit.into(),
        };
        match said {
            Ok(Some(text)) => self.log.add(Passage::Remark(text)),
            Ok(None) => {}
            Err(failure) => self.log.add(Passage::Trouble(failure.to_string())),
        }
        Reply::default()
    }
}
