//! A page of characters on which lines join up. It keeps only the rows that are drawn on, so a
//! map that is mostly empty costs little.

use std::collections::BTreeMap;

use grond_grid::grid::{Direction, Pos};

use crate::lettering::{columns, width};

/// By the arms that meet: north is 1, east 2, south 4 and west 8.
const JOINTS: [char; 16] =
    [' ', '│', '─', '╰', '│', '│', '╭', '├', '─', '╯', '─', '┴', '╮', '┤', '┬', '┼'];

#[derive(Clone, Default)]
enum Ink {
    #[default]
    Blank,
    Arms(u8, Stroke),
    /// It covers as many columns as it is wide.
    Words(Box<str>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stroke {
    Wall,
    Solid,
    Dashed,
}

pub(super) struct Canvas {
    /// The first column of each of the parts that it is printed in.
    cuts: Vec<i32>,
    parts: Vec<BTreeMap<i32, Vec<Ink>>>,
}

impl Canvas {
    pub(super) fn new(cuts: Vec<i32>) -> Self {
        Self { parts: vec![BTreeMap::new(); cuts.len()], cuts }
    }

    fn at(&mut self, pos: Pos) -> &mut Ink {
        let part = self.cuts.partition_point(|cut| *cut <= pos.x) - 1;
        let (row, x) = (self.parts[part].entry(pos.y).or_default(), pos.x - self.cuts[part]);
        row.resize(row.len().max(x as usize + 1), Ink::Blank);
        &mut row[x as usize]
    }

    pub(super) fn write(&mut self, pos: Pos, words: &str) {
        *self.at(pos) = Ink::Words(words.into());
    }

    /// An upright or level stretch.
    pub(super) fn join(&mut self, mut from: Pos, to: Pos, stroke: Stroke) {
        while let Some(way) = from.direction_to(to) {
            self.add_arm(from, way, stroke);
            from = from.step(way);
            self.add_arm(from, way.opposite(), stroke);
        }
    }

    fn add_arm(&mut self, pos: Pos, way: Direction, stroke: Stroke) {
        let arm = 1 << (way as u8 / 2);
        match self.at(pos) {
            ink @ Ink::Blank => *ink = Ink::Arms(arm, stroke),
            Ink::Arms(arms, _) => *arms |= arm,
            Ink::Words(_) => {}
        }
    }

    /// The text of each part.
    pub(super) fn print(&self) -> Vec<String> {
        let part = |rows: &BTreeMap<i32, Vec<Ink>>| {
            let (mut text, mut last) = (String::new(), None);
            for (y, row) in rows {
                if last.replace(*y).is_some_and(|last| last + 1 < *y) {
                    text.push('\n');
                }
                print_row(row, &mut text);
            }
            text
        };
        self.parts.iter().map(part).collect()
    }
}

fn print_row(row: &[Ink], text: &mut String) {
    let mut x = 0;
    while let Some(ink) = row.get(x) {
        x += 1;
        match *ink {
            Ink::Blank => text.push(' '),
            Ink::Words(ref words) => {
                text.push_str(words);
                x = x + width(words, columns) as usize - 1;
                if width(words, columns) == 0 {
                    text.push(' ');
                    x += 1;
                }
            }
            Ink::Arms(arms, stroke) => text.push(match (JOINTS[arms as usize], stroke) {
                ('│', Stroke::Dashed) => '┆',
                ('─', Stroke::Dashed) => '┄',
                ('╭', Stroke::Wall) => '┌',
                ('╮', Stroke::Wall) => '┐',
                ('╰', Stroke::Wall) => '└',
                ('╯', Stroke::Wall) => '┘',
                (joint, _) => joint,
            }),
        }
    }
    text.push('\n');
}
