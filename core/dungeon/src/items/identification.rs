//! Unknown items: how they look, and how the player learns what they are.

use std::collections::{BTreeMap, BTreeSet};

use grond_engine::glyph::Tint;
use grond_engine::prelude::*;
use grond_engine::text::{ShortText, a_or_an};
use serde::{Deserialize, Serialize};

use super::carrying::pack;
use super::{Identities, ItemKey, ItemKind, ItemKinds, Stack, Stackable, item_label};
use crate::dialogue::{DialogueRules, Halt, Then, Words, ask, then};
use crate::effects::Identify;
use crate::levels::Enter;
use crate::memory::MapMemory;

const QUESTION: &str = "identify";

/// How a kind of item may look until it is identified.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Appearance {
    /// Such as "murky potion".
    pub name: String,
    /// Its colour, in place of the kind's own. With none it is plain.
    pub colour: Option<Tint>,
}

impl Appearance {
    pub(super) fn glyph(&self, kind: &ItemKind) -> Glyph {
        Glyph::tinted(kind.glyph.symbol, self.colour.unwrap_or(Tint::Named(Colour::Plain)))
    }
}

/// Lists of appearances, by key: `potion = [{ name = "murky potion", colour = "green" }]`.
#[derive(Resource, Clone, Debug, Default, Deserialize)]
#[serde(from = "BTreeMap<Key, Vec<Appearance>>")]
pub struct Looks(Vec<(Key, Appearance)>);

impl From<BTreeMap<Key, Vec<Appearance>>> for Looks {
    fn from(lists: BTreeMap<Key, Vec<Appearance>>) -> Self {
        let rows = |(key, list): (Key, Vec<_>)| list.into_iter().map(move |look| (key, look));
        Self(lists.into_iter().flat_map(rows).collect())
    }
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Dealt(Identities);

impl Saved for Dealt {
    const NAME: &'static str = "core.identities";
}

/// The player learnt a kind of item.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Identified {
    /// The kind.
    pub item: ItemKey,
    /// What it was called until now.
    pub was: ShortText,
    /// What it is called now.
    pub name: ShortText,
}

impl Event for Identified {
    const KIND: &'static str = "identify";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(format!("The {} is {} {}.", self.was, a_or_an(&self.name), self.name))
    }
}

pub(super) fn add_identification(rules: &mut Rules, looks: Looks) -> Result<(), String> {
    let kinds = rules.world().get_resource::<ItemKinds>().cloned();
    let kinds = kinds.ok_or("`identification` needs kinds of item; call `items` before it")?;
    let mut names = BTreeSet::new();
    if let Some((_, twin)) = looks.0.iter().find(|(_, look)| !names.insert(&look.name)) {
        return Err(format!("the look `{}` is listed twice; rename one", twin.name));
    }
    let wanted = kinds.iter().filter_map(|(_, kind)| Some(kind.looks?.0));
    for list in wanted.clone().collect::<BTreeSet<_>>() {
        let needed = wanted.clone().filter(|it| *it == list).count();
        let given = looks.0.iter().filter(|(it, _)| *it == list).count();
        if given < needed {
            return Err(format!(
                "{needed} kinds of item take their looks from `{list}`, which has {given}; add more"
            ));
        }
    }
    rules.unsaved(looks).resource::<Dealt>().handler(Phase::Before, i32::MIN, deal);
    rules.question(QUESTION, choose).after(catch_up);
    rules.resolve(|_: InMut<Identify>, world: &mut Context| ask(world, QUESTION, ()));
    Ok(())
}

fn deal(_: InMut<Begin>, world: &mut Context) {
    let looks = world.resource::<Looks>().0.iter().map(|(list, _)| *list);
    let kinds = world.resource::<ItemKinds>().iter().map(|(_, kind)| kind.looks.map(|it| it.0));
    let dice = &mut world.resource::<Streams>().keyed("core.looks", &[]);
    world.resource_mut::<Dealt>().0 = Identities::dealt(looks, kinds, dice);
}

/// The look that a kind was dealt, and whether the player has learnt the kind.
fn dealt<'a>(world: &'a Context, kind: ItemKey) -> Option<(&'a Appearance, bool)> {
    let Dealt(identities) = world.get_resource()?;
    let number = world.resource::<ItemKinds>().number(kind)?;
    let (_, look) = world.resource::<Looks>().0.get(usize::from(identities.look(number)?))?;
    Some((look, identities.knows(number)))
}

/// How a kind looks, if the player cannot name it.
pub(super) fn disguise<'a>(world: &'a Context, kind: ItemKey) -> Option<&'a Appearance> {
    dealt(world, kind).filter(|(_, is_learnt)| !is_learnt).map(|(look, _)| look)
}

/// The look of a kind that the player can name. It keeps the colour that it was dealt.
pub(super) fn known_look(world: &Context, key: ItemKey, kind: &ItemKind) -> Look {
    Look::new(key.0.as_str(), dealt(world, key).map_or(kind.glyph, |(look, _)| look.glyph(kind)))
}

/// Whether the player can name a kind. They can any that has no look.
pub fn is_known(world: &Context, kind: ItemKey) -> bool {
    disguise(world, kind).is_none()
}

/// Lets the player name every item of a kind, wherever it is, and tells them if that is news.
pub fn learn(world: &mut Context, kind: ItemKey) {
    if let Some(news) = learn_quietly(world, kind) {
        world.log(news);
    }
}

pub(super) fn learn_quietly(world: &mut Context, kind: ItemKey) -> Option<Identified> {
    let was = disguise(world, kind)?.name.as_str().into();
    let kinds = world.resource::<ItemKinds>();
    let (number, name) = (kinds.number(kind)?, kinds.get(kind)?.name.as_str().into());
    world.resource_mut::<Dealt>().0.learn(number);
    rename(world, kind);
    Some(Identified { item: kind, was, name })
}

/// Gives its own name to each item of a learnt kind, on this level and in the memory of it.
fn rename(world: &mut Context, key: ItemKey) {
    let kinds = world.resource::<ItemKinds>().clone();
    let (Some((was, true)), Some(kind)) = (dealt(world, key), kinds.get(key)) else { return };
    let (was, look) = (was.name.clone(), known_look(world, key, kind));
    Stack::update_all(world, |_, stack, old| stack.kind == key && *old != look);
    if world.contains_resource::<MapMemory>() {
        world.resource_mut::<MapMemory>().rename(&was, &kind.name, &look);
    }
}

/// The player may have learnt kinds since they were last on this level.
fn catch_up(_: InMut<Enter>, world: &mut Context) {
    for (key, _) in world.resource::<ItemKinds>().clone().iter() {
        rename(world, key);
    }
}

fn choose(words: &mut Words) -> Result<Then, Halt> {
    let world = words.world;
    let unknown = |id| Some(world.read::<Stack>(id)?.kind).filter(|kind| !is_known(world, *kind));
    let among = pack(world).map(|item| item.id).filter(|id| unknown(*id).is_some());
    let label = |id| item_label(world, id);
    // The scroll is spent by now, so backing out would only waste it.
    words.insist();
    let item = words.pick_thing("Identify what?", "You know all that you carry.", among, label)?;
    let kind = unknown(item).ok_or(Halt::Stop)?;
    then(move |world| learn(world, kind))
}
