//! A command's operands that are picked from a list: items, and anything with a name.

use grond_core::actions::{Referent, find};
use grond_core::text::{find_name, quoted, same_name, unaccented, unknown};

use super::words::{Halt, Words, id_in};
use crate::gear::{self, Piece};
use crate::prelude::*;

/// The keys that filter a list of items, each with what it lets through. ADOM manual, "Filtering
/// the stuff list".
const FILTERS: [(char, &str); 16] = [
    (UNFILTERED, "all"),
    ('[', "armour"),
    ('&', "necklaces and tools"),
    (',', "bracers"),
    ('(', "weapons"),
    ('}', "missile weapons"),
    ('/', "missiles"),
    ('{', "instruments"),
    ('=', "rings"),
    ('\\', "wands"),
    ('!', "potions"),
    ('?', "scrolls"),
    ('"', "books"),
    ('%', "food"),
    ('$', "gold"),
    ('*', "gems"),
];
pub(crate) const UNFILTERED: char = '#';

fn keys() -> impl Iterator<Item = char> {
    ('a'..='z').chain('A'..='Y')
}

/// Whether a filter's key lets a category through.
pub(crate) const fn passes(filter: char, category: Category) -> bool {
    match filter {
        UNFILTERED => true,
        ',' => matches!(category, Category::Bracers),
        _ => category.symbol() == filter,
    }
}

/// As an operand, a filter is `only !`; a comma cannot stand there, so bracers are `only ~`.
fn filter_in(word: &str) -> Option<char> {
    let symbol: char = word.strip_prefix("only ")?.parse().ok()?;
    let key = if symbol == '~' { ',' } else { symbol };
    FILTERS.iter().any(|(known, _)| *known == key).then_some(key)
}

impl<'a> Words<'a> {
    /// One of the `options`, each with its name, which may be cut short if that leaves no doubt.
    /// `otherwise` is the refusal if there are none. `label` gives an option's row in the menu.
    pub(crate) fn pick<'n, T>(
        &mut self,
        question: &str,
        otherwise: &'static str,
        options: impl IntoIterator<Item = (T, &'n str)>,
        label: impl Fn(&T, &str) -> String,
    ) -> Result<T, Halt> {
        let mut options = options.into_iter().peekable();
        options.peek().ok_or(otherwise)?;
        let Some(word) = self.take() else {
            return Err(self.ask(|| {
                let mut keys = keys();
                options.fold(Prompt::new(question), |prompt, (option, name)| {
                    prompt.choice(keys.next(), name, label(&option, name))
                })
            }));
        };
        let mut options: Vec<_> = options.collect();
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
                Err((grond_core::text::capitalised(&sentence) + ".").into())
            }
        }
    }

    /// Takes the filters that come next, and gives the last of them.
    pub(crate) fn filter(&mut self) -> char {
        let mut filter = UNFILTERED;
        while let Some(key) = self.peek().and_then(filter_in) {
            filter = key;
            self.take();
        }
        filter
    }

    /// One of the items `among`, by its name or as `#12`. The menu takes the manual's filters.
    pub(crate) fn item(
        &mut self,
        question: &str,
        otherwise: &'static str,
        among: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Piece<'a>, Halt> {
        let filter = self.filter();
        self.item_under(filter, question, otherwise, among)
    }

    /// Reads or asks for a carried item, once the [`filter`](Self::filter) has been taken.
    pub(crate) fn item_under(
        &mut self,
        filter: char,
        question: &str,
        otherwise: &'static str,
        among: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Piece<'a>, Halt> {
        let world = self.world;
        let mut among = among.into_iter().peekable();
        among.peek().ok_or(otherwise)?;
        let Some(word) = self.take() else {
            return Err(self.ask(|| item_menu(world, question, among.collect(), filter)));
        };
        let among: Vec<_> = among.collect();
        let meant = match id_in(word) {
            Some(id) => Some(id),
            None => {
                let names = among.iter().filter_map(|piece| {
                    Some(Referent::new(piece.id, world.read::<Name>(piece.id)?.as_str()))
                });
                let named = find(&Action::new(word), word, names).map_err(|it| it.to_string())?;
                named.as_slice().first().copied()
            }
        };
        let piece = among.into_iter().find(|piece| Some(piece.id) == meant);
        piece.ok_or_else(|| format!("You have no {} to choose for that.", quoted(word)).into())
    }

    /// An item from the backpack that `fits`.
    pub(crate) fn carried(
        &mut self,
        question: &str,
        otherwise: &'static str,
        fits: impl Fn(Piece) -> bool,
    ) -> Result<Piece<'a>, Halt> {
        self.item(question, otherwise, gear::pack(self.world).filter(|piece| fits(*piece)))
    }
}

/// An item's colour in a list: `Nice_Stuff` shows a known curse in red, and a blessing in green.
pub(crate) fn item_colour(world: &Context, piece: Piece) -> Colour {
    let shows = piece.gear.knows_sanctity && world.resource::<Options>().nice_stuff;
    match piece.gear.sanctity {
        Sanctity::Cursed if shows => Colour::LightRed,
        Sanctity::Blessed if shows => Colour::LightGreen,
        _ => Colour::Plain,
    }
}

fn item_menu(world: &Context, question: &str, mut among: Vec<Piece>, filter: char) -> Prompt {
    // A shop's goods come last, where habit does not reach for them.
    among.sort_by_key(|piece| (piece.gear.price.is_some(), piece.kind.category));
    let title = match FILTERS.iter().find(|(key, _)| *key == filter && filter != UNFILTERED) {
        Some((_, name)) => format!("{question} (only {name})"),
        None => question.to_owned(),
    };
    let (mut prompt, mut keys) = (Prompt::new(title), keys());
    for piece in among.iter().filter(|piece| passes(filter, piece.kind.category)) {
        let label = format!("{} {}", piece.kind.category.symbol(), gear::label(world, *piece));
        prompt = prompt.choice(keys.next(), &format!("#{}", piece.id), label);
        prompt = prompt.coloured(item_colour(world, *piece));
    }
    // Only the filters that would change the list are worth a key.
    let shown = |key| among.iter().filter(|piece| passes(key, piece.kind.category)).count();
    let is_useful =
        |key| key != filter && (key == UNFILTERED || (1..among.len()).contains(&shown(key)));
    for (key, name) in FILTERS.into_iter().filter(|(key, _)| is_useful(*key)) {
        prompt = prompt.shortcut(key, &format!("only {}", if key == ',' { '~' } else { key }));
        if let Some(shortcut) = prompt.choices.last_mut() {
            name.clone_into(&mut shortcut.label);
        }
    }
    prompt
}
