//! What a script's conditions and steps refer to.

use std::collections::BTreeSet;

use grond_engine::things::Id;

use super::script::{Arg, Expr, Noun, Piece, RoomRef, ScriptStep, Selection, ThingRef};

/// The facts that hold only of what is in the player's room.
const NEAR: [&str; 3] = ["{thing} is here", "{item} is carried", "{item} is worn"];

#[derive(Clone, Debug, Default)]
pub(super) struct Mentions {
    /// The things that are named.
    pub(super) things: BTreeSet<Id>,
    /// Whether things are picked from places that the player may not have been to.
    pub(super) picks_from_afar: bool,
    /// The sizes of the regions that are named, added up.
    pub(super) rooms: usize,
}

impl Mentions {
    pub(super) fn step(&mut self, step: &ScriptStep) {
        match step {
            ScriptStep::Effect(_, args, _) => args.iter().for_each(|arg| self.arg(arg)),
            ScriptStep::Set(_, expr)
            | ScriptStep::SetAmount(expr)
            | ScriptStep::If { condition: expr, .. }
            | ScriptStep::Later { turns: expr, .. } => self.expr(expr),
            ScriptStep::Redirect(thing) => self.thing(*thing),
            ScriptStep::Ask { question, .. } => self.text(question),
            ScriptStep::Among { selection, condition, .. } => {
                self.selection(selection);
                condition.iter().for_each(|it| self.expr(it));
            }
            ScriptStep::Cancel | ScriptStep::Choose(_) => {}
        }
    }

    pub(super) fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Fact(_, args, _) => args.iter().for_each(|arg| self.arg(arg)),
            Expr::Count(selection) => self.selection(selection),
            Expr::Not(inner) => self.expr(inner),
            Expr::Binary(_, left, right) => [left, right].into_iter().for_each(|it| self.expr(it)),
            Expr::Number(_) | Expr::Dice(_) | Expr::Variable(_) | Expr::Amount => {}
        }
    }

    fn arg(&mut self, arg: &Arg) {
        match arg {
            Arg::Thing(thing) | Arg::RoomOf(RoomRef::Around(thing)) => self.thing(*thing),
            Arg::Number(expr) => self.expr(expr),
            Arg::Text(text) => self.text(text),
            Arg::Picked(_, selection) => self.selection(selection),
            Arg::Region(region) => self.rooms += region.size(),
            Arg::Room(_) | Arg::RoomOf(_) | Arg::Nowhere | Arg::Candidate => {}
            Arg::Direction(_) | Arg::Index(_) => {}
        }
    }

    fn selection(&mut self, selection: &Selection) {
        let is_near = matches!(selection.within, Some(Arg::Room(None) | Arg::Thing(_)))
            || NEAR.iter().any(|fact| selection.tests_for(fact));
        self.picks_from_afar |= selection.noun != Noun::Room && !is_near;
        selection.within.iter().for_each(|place| self.arg(place));
    }

    fn text(&mut self, text: &[Piece]) {
        for piece in text {
            match piece {
                Piece::Number(expr) => self.expr(expr),
                Piece::NameOf(thing) => self.thing(*thing),
                Piece::RoomName(room) => self.arg(room),
                Piece::Words(_) => {}
            }
        }
    }

    fn thing(&mut self, thing: ThingRef) {
        if let ThingRef::Named(id) = thing {
            self.things.insert(id);
        }
    }
}
