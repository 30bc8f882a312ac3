//! The artifacts and monsters of the earliest disks: a count, and then entries with no gaps.

use super::layout::Shape;
use super::records::{ascii, figure, lines, number, split};
use super::{MONSTER_NUMBERS, MOST};

/// The entries of a sequential file.
pub(super) struct Entries {
    pub rows: Vec<Vec<String>>,
    /// A whole entry that follows those that are counted.
    surplus: Option<Vec<String>>,
}

impl Entries {
    /// An artifact has four more numbers if its type is above 1.
    pub fn artifacts(bytes: &[u8]) -> Option<Self> {
        Self::read(
            &fields(bytes),
            Shape::ARTIFACT,
            |entry| if figure(entry, 2) > 1 { 9 } else { 5 },
        )
    }

    /// Every monster has as many numbers as the first.
    pub fn monsters(bytes: &[u8]) -> Option<Self> {
        let fields = fields(bytes);
        let numbers = fields.iter().skip(2).take_while(|field| number(field).is_some()).count();
        let with = |numbers: usize| Self::read(&fields, Shape::MONSTER, |_| 1 + numbers);
        // The first may be the only one, and have an old tail after it.
        let is_alone = figure(&fields, 0) == 1;
        with(if is_alone { MONSTER_NUMBERS } else { numbers.max(MONSTER_NUMBERS) })
    }

    /// It is no sequential file if it ends early, or if more than a tenth of it is misshapen.
    fn read(fields: &[String], shape: Shape, width: impl Fn(&[String]) -> usize) -> Option<Self> {
        let (count, mut rest) = fields.split_first()?;
        let count = usize::try_from(number(count)?).ok().filter(|count| *count <= MOST)?;
        let mut entries = std::iter::from_fn(|| Some(rest.split_off(..width(rest))?.to_vec()));
        let rows: Vec<_> = entries.by_ref().take(count).collect();
        let misshapen = rows.iter().filter(|row| !shape.fits(row)).count();
        let surplus = entries.next().filter(|row| shape.fits(row));
        (rows.len() == count && 10 * misshapen <= count).then_some(Self { rows, surplus })
    }

    /// The artifacts from number 1. An entry too many is either an uncounted artifact 0 at the
    /// start, or an old one at the end. The monsters' weapons and bodies tell which, and if they
    /// do not, `usually_from_0` does.
    pub fn numbered(self, monsters: &[Vec<String>], usually_from_0: bool) -> Vec<Vec<String>> {
        let Self { mut rows, surplus } = self;
        let Some(surplus) = surplus else { return rows };
        let count = rows.len();
        rows.push(surplus);
        let [from_1, from_0] = [&rows[..count], &rows[1..]].map(|it| agreement(it, monsters));
        if from_0 > from_1 || (from_0 == from_1 && usually_from_0) {
            rows.remove(0);
        }
        rows.truncate(count);
        rows
    }
}

fn fields(bytes: &[u8]) -> Vec<String> {
    lines(bytes).flat_map(|line| split(&ascii(line))).collect()
}

/// How many monsters hold a weapon, and how many have their body among the last artifacts.
fn agreement(artifacts: &[Vec<String>], monsters: &[Vec<String>]) -> usize {
    let weapon =
        |monster: &Vec<String>| artifacts.get(usize::try_from(figure(monster, 9) - 1).ok()?);
    let armed = monsters.iter().filter_map(weapon).filter(|it| matches!(figure(it, 2), 2 | 3));
    let pairs = artifacts.iter().rev().zip(monsters.iter().rev());
    let is_body = |(body, monster): &(&Vec<String>, &Vec<String>)| {
        monster.first().is_some_and(|name| body[0].to_uppercase().contains(&name.to_uppercase()))
    };
    armed.count() + pairs.filter(is_body).count()
}
