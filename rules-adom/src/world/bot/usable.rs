//! Spells, powers, potions, scrolls, herbs and wands, all alike: what each does, and how to use it.

use super::knowledge::KnownItem;
use super::situation::Situation;
use crate::content::{Effect, Shape};
use crate::magic::Art;
use crate::prelude::*;

/// Something that the bot could use now.
#[derive(Clone, Copy)]
pub(super) struct Usable<'a> {
    pub(super) name: &'a str,
    pub(super) shape: Shape,
    pub(super) effects: &'a [Effect],
    pub(super) source: Source<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Art(&'a Art),
    Item(&'a KnownItem),
}

impl<'a> Usable<'a> {
    pub(super) const fn art(&self) -> Option<&'a Art> {
        match self.source {
            Source::Art(art) => Some(art),
            Source::Item(_) => None,
        }
    }

    /// Whether using it uses something up for good.
    pub(super) const fn is_scarce(&self) -> bool {
        self.art().is_none()
    }

    pub(super) fn does(&self, suits: impl Fn(&Effect) -> bool) -> bool {
        self.effects.iter().any(suits)
    }

    /// What it makes of these dice, on average.
    pub(super) fn roll(&self, dice: Dice) -> i32 {
        scaled(mean(dice), self.art().map_or(0, |art| art.might))
    }

    /// The hit points that it gives its user.
    pub(super) fn healing(&self) -> i32 {
        let points = |effect: &Effect| match (*effect, self.shape) {
            (Effect::Heal(dice), Shape::Caster) => self.roll(dice),
            _ => 0,
        };
        self.effects.iter().map(points).sum()
    }
}

impl<'a> Situation<'a> {
    /// The arts that it has the power for, and then the items that it can name.
    pub(super) fn usables(&self) -> impl Iterator<Item = Usable<'a>> {
        let arts = self.me.arts.iter().filter(|it| it.cost <= self.me.power.current);
        let arts = arts.filter(|it| !it.is_sustained).map(|art| Usable {
            name: &art.name,
            shape: art.shape,
            effects: &art.effects,
            source: Source::Art(art),
        });
        let items = self.pack().filter(|it| !it.is_spoilt).filter_map(|item| {
            let kind =
                self.kind(item).filter(|it| !it.effects.is_empty() && it.damage.is_none())?;
            let source = Source::Item(item);
            Some(Usable { name: &kind.name, shape: kind.shape, effects: &kind.effects, source })
        });
        arts.chain(items)
    }

    /// The action that uses it. `aim` is empty, or `, ` and a target.
    pub(super) fn employ(&self, usable: Usable, aim: &str) -> Option<Action> {
        match usable.source {
            Source::Art(art) => self.attempt(art.verb, &format!("{}{aim}", art.name)),
            Source::Item(item) => self.attempt("employ", &format!("#{}{aim}", item.id)),
        }
    }

    /// Uses on itself the first thing that has such an effect.
    pub(super) fn use_on_self(&self, suits: impl Fn(&Effect) -> bool) -> Option<Action> {
        let usable = self.usables().filter(|it| it.shape == Shape::Caster && it.does(&suits));
        // What also heals much is kept for that.
        usable.filter(|it| it.healing() < 20).find_map(|it| self.employ(it, ""))
    }
}
