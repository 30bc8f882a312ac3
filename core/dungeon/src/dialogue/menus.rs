//! A dialogue's operands that are picked from a list: values with names, and things.

use grond_engine::actions::{Referent, find};
use grond_engine::prelude::*;
use grond_engine::text::{capitalised, find_name, quoted, same_name, unaccented, unknown};

use super::Operand;
use super::words::{Halt, Words, id_in};

/// The keys of a menu's rows, in order.
pub fn menu_keys() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Y')
}

impl<'a> Words<'a> {
    /// One of the `options`, each a value and its name.
    pub fn choose<'n, T>(
        &mut self,
        question: &str,
        options: impl IntoIterator<Item = (T, &'n str)>,
    ) -> Result<T, Halt> {
        self.pick(question, "There is nothing to choose from.", options, |_, name| name.to_owned())
    }

    /// One of the `options`, each with its name, which may be cut short if that leaves no doubt.
    /// `otherwise` is the refusal if there are none. `label` gives an option's row in the menu.
    pub fn pick<'n, T>(
        &mut self,
        question: &str,
        otherwise: &'static str,
        options: impl IntoIterator<Item = (T, &'n str)>,
        label: impl Fn(&T, &str) -> String,
    ) -> Result<T, Halt> {
        let mut options = options.into_iter().peekable();
        options.peek().ok_or(otherwise)?;
        let Some(word) = self.peek() else {
            return Err(self.ask(|| {
                let mut keys = menu_keys();
                options.fold(Prompt::new(question), |prompt, (option, name)| {
                    prompt.choice(keys.next(), name, label(&option, name))
                })
            }));
        };
        let mut options: Vec<_> = options.collect();
        // A name may hold the comma that otherwise ends an operand.
        let with_commas = options.iter().map(|(_, name)| *name).filter(|name| name.contains(", "));
        let whole = with_commas.filter(|name| self.comes_next(name)).max_by_key(|name| name.len());
        let word: &str = whole.unwrap_or(word);
        word.split(", ").for_each(|_| _ = self.take());
        let start = unaccented(word);
        let starts = |name: &str| {
            unaccented(name).get(..start.len()).is_some_and(|it| same_name(it, &start))
        };
        let exact = find_name(word, options.iter().map(|(_, name)| name).enumerate());
        let begun: Vec<_> = (0..options.len()).filter(|at| starts(options[*at].1)).collect();
        match (exact, begun.as_slice()) {
            (Some(at), _) | (None, &[at]) => Ok(options.swap_remove(at).0),
            _ => {
                let sentence = unknown("choice", word, options.iter().map(|(_, name)| *name));
                Err((capitalised(&sentence) + ".").into())
            }
        }
    }

    /// One of the things `among`, by its name or as `#12`. `otherwise` is the refusal if there are
    /// none. `label` gives a thing's row in the menu.
    pub fn pick_thing(
        &mut self,
        question: &str,
        otherwise: &'static str,
        among: impl IntoIterator<Item = Id>,
        label: impl Fn(Id) -> String,
    ) -> Result<Id, Halt> {
        let among: Vec<_> = among.into_iter().collect();
        among.first().ok_or(otherwise)?;
        let named = self.named_among(among.iter().copied())?;
        named.ok_or_else(|| {
            self.ask(|| {
                let mut keys = menu_keys();
                among.into_iter().fold(Prompt::new(question), |prompt, id| {
                    prompt.choice(keys.next(), &id.word(), label(id))
                })
            })
        })
    }

    /// The one of the things `among` that the next operand names, or `None` if there is no operand.
    /// It is for a dialogue that [asks](Self::ask) with a menu of its own.
    pub fn named_among(&mut self, mut among: impl Iterator<Item = Id>) -> Result<Option<Id>, Halt> {
        let (world, Some(word)) = (self.world, self.take()) else { return Ok(None) };
        let meant = match id_in(word) {
            Some(id) => among.find(|it| *it == id),
            None => {
                let referent = |id| Some(Referent::new(id, world.read::<Name>(id)?.as_str()));
                let named = find(&Action::new(word), word, among.filter_map(referent));
                named.map_err(|it| it.to_string())?.as_slice().first().copied()
            }
        };
        let missing = || format!("You have no {} to choose for that.", quoted(word));
        Ok(Some(meant.ok_or_else(missing)?))
    }
}
