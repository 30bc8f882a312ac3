//! A command's operands that are items, picked from a list that can be filtered.

use grond_core::actions::{Referent, find};
use grond_core::dungeon::menu_keys;
use grond_core::text::same_name;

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

/// The heap that words mean if each goes by the name of one of its items, unless they are the
/// whole name of a heap.
fn by_singular(world: &Context, words: &str, among: &[Piece]) -> Result<Option<Id>, String> {
    if among.iter().any(|piece| same_name(world.name(piece.id), words)) {
        return Ok(None);
    }
    let names: Vec<_> = among.iter().map(|it| (it.id, gear::singular(world, *it))).collect();
    let named = find(&Action::new(words), words, names.iter().map(|it| Referent::new(it.0, &it.1)));
    Ok(named.map_err(|doubt| doubt.to_string())?.as_slice().first().copied())
}

/// The operands that are items.
pub(crate) trait ItemWords<'a> {
    /// Takes the filters that come next, and gives the last of them.
    fn filter(&mut self) -> char;

    /// One of the items `among`, by its name or as `#12`. The menu takes the manual's filters.
    fn item(
        &mut self,
        question: &str,
        otherwise: &'static str,
        among: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Piece<'a>, Halt>;

    /// Reads or asks for a carried item, once the [`filter`](Self::filter) has been taken.
    fn item_under(
        &mut self,
        filter: char,
        question: &str,
        otherwise: &'static str,
        among: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Piece<'a>, Halt>;

    /// An item from the backpack that `fits`.
    fn carried(
        &mut self,
        question: &str,
        otherwise: &'static str,
        fits: impl Fn(Piece) -> bool,
    ) -> Result<Piece<'a>, Halt>;
}

impl<'a> ItemWords<'a> for Words<'a> {
    fn filter(&mut self) -> char {
        let mut filter = UNFILTERED;
        while let Some(key) = self.peek().and_then(filter_in) {
            filter = key;
            self.take();
        }
        filter
    }

    fn item(
        &mut self,
        question: &str,
        otherwise: &'static str,
        among: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Piece<'a>, Halt> {
        let filter = self.filter();
        self.item_under(filter, question, otherwise, among)
    }

    fn item_under(
        &mut self,
        filter: char,
        question: &str,
        otherwise: &'static str,
        among: impl IntoIterator<Item = Piece<'a>>,
    ) -> Result<Piece<'a>, Halt> {
        let (world, mut among) = (self.world, among.into_iter().peekable());
        among.peek().ok_or(otherwise)?;
        if let Some(name) = self.peek().filter(|word| !word.starts_with('#')) {
            let among: Vec<_> = among.collect();
            let one = by_singular(world, name, &among)?;
            let named = match one {
                Some(_) => self.take().and(one),
                None => self.named_among(among.iter().map(|piece| piece.id))?,
            };
            return Ok(named.and_then(|id| gear::piece(world, id)).ok_or(otherwise)?);
        }
        let named = self.named_among(among.by_ref().map(|piece| piece.id))?;
        named
            .and_then(|id| gear::piece(world, id))
            .ok_or_else(|| self.ask(|| item_menu(world, question, among.collect(), filter)))
    }

    fn carried(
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
    let (mut prompt, mut keys) = (Prompt::new(title), menu_keys());
    for piece in among.iter().filter(|piece| passes(filter, piece.kind.category)) {
        let label = format!("{} {}", piece.kind.category.symbol(), gear::label(world, *piece));
        prompt = prompt.choice(keys.next(), &format!("#{}", piece.id), label);
        let note = gear::description(world, piece.id).unwrap_or_default();
        prompt = prompt.coloured(item_colour(world, *piece)).noted(note);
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
