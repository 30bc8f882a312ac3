//! Lists of steps, and the steps that hold lists of their own.

use grond_documents::{DocumentError, Node};
use rustc_hash::FxHashSet;

use super::ScriptReader;
use super::sentence::{Scope, Sentence};
use crate::triggers::Subject;
use crate::triggers::script::{Block, Expr, Quantifier, ScriptStep};

/// How many lists of steps may lie within each other.
const MAX_DEPTH: usize = 16;
const MAX_ANSWERS: usize = 100;
/// The keys that tell what kind of step a table is.
const KINDS: [&str; 8] = ["each", "pick", "if", "choose", "ask", "ask_number", "riddle", "after"];
/// Stands in for an expression with a mistake, so that the steps under it are still read.
const UNREAD: Expr = Expr::Number(0);

impl ScriptReader<'_> {
    pub(super) fn condition(&self, node: Node, scope: Scope) -> Result<Expr, DocumentError> {
        self.sentence(node, node.str()?, scope).whole(Sentence::expression)
    }

    pub(super) fn block(&mut self, steps: Node, scope: Scope) -> Result<Block, DocumentError> {
        if scope.depth == MAX_DEPTH {
            let why = format!("these steps are nested too deeply; the limit is {MAX_DEPTH}");
            return Err(steps.error(why));
        }
        let (block, scope) =
            (self.script.add_block(Vec::new()), Scope { depth: scope.depth + 1, ..scope });
        let read = steps.list().filter_map(|step| step.recover(self.step(step, scope)).transpose());
        let steps = read.collect::<Result<_, _>>()?;
        self.script.blocks[block as usize] = steps;
        Ok(block)
    }

    fn step(&mut self, step: Node, scope: Scope) -> Result<ScriptStep, DocumentError> {
        if !step.is_table() {
            return self.sentence(step, step.str()?, scope).step();
        }
        let later = Scope { is_ahead: false, ..scope };
        match KINDS.into_iter().find_map(|kind| Some((kind, step.get(kind)?))) {
            Some((kind @ ("each" | "pick"), words)) => self.among(step, kind, words, scope),
            Some(("if", condition)) => {
                step.only(&["if", "do", "else"])?;
                Ok(ScriptStep::If {
                    condition: step.recover(self.condition(condition, scope))?.unwrap_or(UNREAD),
                    then: self.block(step.need("do")?, scope)?,
                    otherwise: step.read("else", |steps| self.block(steps, scope))?,
                })
            }
            Some(("choose", options)) => {
                step.only(&["choose"])?;
                self.choice(options, scope)
            }
            Some(("after", turns)) => {
                step.only(&["after", "do"])?;
                let turns = step.recover(match turns.as_str() {
                    Some(_) => self.condition(turns, scope),
                    None => turns.integer(1..=i64::MAX).map(Expr::Number),
                })?;
                let turns = turns.unwrap_or(UNREAD);
                Ok(ScriptStep::Later { turns, then: self.block(step.need("do")?, later)? })
            }
            Some((kind, question)) => {
                let text = self.sentence(question, question.str()?, scope).whole(Sentence::text)?;
                let (answers, otherwise) = match kind {
                    "ask" => (self.offered_answers(step, later)?, None),
                    "ask_number" => {
                        let then = step.only(&["ask_number", "do"])?.need("do")?;
                        (Vec::new(), Some(self.block(then, later)?))
                    }
                    _ => {
                        step.only(&["riddle", "answers", "else"])?;
                        let answers = self.answers(step.need("answers")?, later)?;
                        (answers, Some(self.block_if_any(step.get("else"), later)?))
                    }
                };
                Ok(ScriptStep::Ask { question: text, answers, otherwise })
            }
            None => {
                step.only(&[&KINDS[..], &["do", "else", "yes", "no", "answers"]].concat())?;
                let kinds =
                    "`if`, `choose`, `each`, `pick`, `ask`, `ask_number`, `riddle` or `after`";
                let error = step.error(format!("this step needs {kinds}"));
                Err(error.unless_wrong(step, &KINDS))
            }
        }
    }

    fn among(
        &mut self,
        step: Node,
        kind: &str,
        words: Node,
        scope: Scope,
    ) -> Result<ScriptStep, DocumentError> {
        step.only(&[kind, "if", "do", "else"])?;
        let selection =
            self.sentence(words, words.str()?, scope).whole(Sentence::sound_selection)?;
        let (it, other) = (selection.noun.sorts(), scope.it);
        let inner = Scope { it, other, is_ahead: false, is_going: false, ..scope };
        Ok(ScriptStep::Among {
            quantifier: if kind == "each" { Quantifier::Each } else { Quantifier::Random },
            selection,
            condition: step.read("if", |condition| self.condition(condition, inner))?,
            then: self.block(step.need("do")?, inner)?,
            otherwise: step.read("else", |steps| self.block(steps, scope))?,
        })
    }

    fn block_if_any(&mut self, steps: Option<Node>, scope: Scope) -> Result<Block, DocumentError> {
        match steps {
            Some(steps) => self.block(steps, scope),
            None => Ok(self.script.add_block(Vec::new())),
        }
    }

    fn choice(&mut self, options: Node, scope: Scope) -> Result<ScriptStep, DocumentError> {
        let (mut weighted, mut total) = (Vec::new(), 0_u64);
        for option in options.list() {
            let (weight, steps) = match option.get("weight") {
                Some(weight) => {
                    (weight.integer(0..=1_000_000)?, option.only(&["weight", "do"])?.need("do")?)
                }
                None => (1, option),
            };
            total += u64::from(weight);
            weighted.push((weight, self.block(steps, scope)?));
        }
        match u32::try_from(total) {
            Ok(1..) => Ok(ScriptStep::Choose(weighted)),
            Ok(0) => Err(options.error("there is nothing to choose from")),
            Err(_) => Err(options.error("these weights add up to too much")),
        }
    }

    fn offered_answers(
        &mut self,
        ask: Node,
        scope: Scope,
    ) -> Result<Vec<(String, Block)>, DocumentError> {
        if let Some(answers) = ask.get("answers") {
            ask.only(&["ask", "answers"])?;
            return self.answers(answers, scope);
        }
        ask.only(&["ask", "yes", "no", "answers"])?;
        let answer = |word: &str| Ok((word.to_owned(), self.block_if_any(ask.get(word), scope)?));
        ["yes", "no"].into_iter().map(answer).collect()
    }

    fn answers(
        &mut self,
        table: Node,
        scope: Scope,
    ) -> Result<Vec<(String, Block)>, DocumentError> {
        if !(1..=MAX_ANSWERS).contains(&table.entries()?.len()) {
            return Err(table.error(format!("a question has from 1 to {MAX_ANSWERS} answers")));
        }
        let mut taken = FxHashSet::default();
        let answer = |(key, steps): (Node, Node)| {
            let words = key.line()?;
            if !words.contains(char::is_alphanumeric) || !taken.insert(Subject::words(&words)) {
                key.note(key.error("each answer needs words of its own"))?;
            }
            Ok((words, self.block(steps, scope)?))
        };
        table.entries()?.map(answer).collect()
    }
}
