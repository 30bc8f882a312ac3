//! Carrying requests out, with the snapshots and bots that they leave for later ones.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use grond_core::actions::Action;
use grond_core::bots::Bot;
use grond_core::game::{ActError, Fault};
use grond_core::session::{Bookmark, Session};
use grond_core::text::{listed, quoted, sentence};

use crate::reply::Reply;
use crate::request::Request;

pub(crate) struct Handler<'a> {
    session: &'a mut Session,
    snapshots: HashMap<String, Bookmark>,
    /// A bot may remember what it has seen, so each lasts as long as the timeline does.
    bots: HashMap<String, Box<dyn Bot>>,
}

impl<'a> Handler<'a> {
    pub(crate) fn new(session: &'a mut Session) -> Self {
        Self { session, snapshots: HashMap::new(), bots: HashMap::new() }
    }

    pub(crate) fn answer(&mut self, request: Result<Request, String>) -> Reply {
        let mut reply = request.and_then(|request| self.carry_out(request)).unwrap_or_else(|why| {
            let mut reply = Reply::standing(self.session.game());
            reply.error = Some(why);
            reply
        });
        reply.warning = self.session.take_warning().map(sentence);
        reply
    }

    /// An error is a sentence, and means that nothing has changed.
    fn carry_out(&mut self, request: Request) -> Result<Reply, String> {
        match request {
            Request::Act(action) => return self.act(action),
            Request::Bot(name) => return self.choose(name).and_then(|action| self.act(action)),
            Request::Reset(seed) => {
                self.bots.clear();
                let fault = self.session.reset(seed).err();
                return Ok(self.stepped(fault));
            }
            Request::Page(name) => return self.read(&name),
            Request::Snapshot(name) => _ = self.snapshots.insert(name, self.session.bookmark()),
            Request::Restore(name) => {
                let bookmark = self.snapshots.get(&name).ok_or_else(|| {
                    format!("There is no snapshot {}; make it with `snapshot`.", quoted(&name))
                })?;
                self.session.restore(bookmark).map_err(sentence)?;
                self.bots.clear();
            }
            Request::Reseed(seed) => self.session.reseed(seed),
            Request::Save(path) => self.session.save_to(&path).map_err(sentence)?,
        }
        Ok(Reply::standing(self.session.game()))
    }

    fn act(&mut self, action: Action) -> Result<Reply, String> {
        match self.session.act(action) {
            Ok(()) => Ok(self.stepped(None)),
            Err(ActError::Fault(fault)) => Ok(self.stepped(Some(fault))),
            Err(refusal) => Err(refusal.to_string()),
        }
    }

    fn read(&self, name: &str) -> Result<Reply, String> {
        let game = self.session.game();
        let names: Vec<_> = game.guide().pages.iter().map(|page| page.name).collect();
        let page = game.view().page(name).ok_or_else(|| match &*names {
            [] => "This game has no pages.".to_owned(),
            _ if names.contains(&name) => {
                "There are no pages until the character is made.".to_owned()
            }
            _ => format!("There is no page {}; ask for {}.", quoted(name), listed(&names, "or")),
        })?;
        let mut reply = Reply::standing(game);
        reply.page = Some(page);
        Ok(reply)
    }

    fn choose(&mut self, name: String) -> Result<Action, String> {
        let game = self.session.game();
        let bot = match self.bots.entry(name) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let bot = game.bot(new.key()).map_err(sentence)?;
                new.insert(bot)
            }
        };
        if game.outcome().is_some() {
            return Err("The game is over.".to_owned());
        }
        bot.choose(game.view()).ok_or_else(|| "That bot finds nothing to play.".to_owned())
    }

    fn stepped(&self, fault: Option<Fault>) -> Reply {
        let mut reply = Reply::after_step(self.session.game());
        reply.error = fault.map(sentence);
        reply
    }
}
