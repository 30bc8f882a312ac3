//! Being given quests, and being thanked for them.

use std::collections::BTreeSet;

use grond_core::dungeon::{Earn, ask};
use grond_core::frame::{Line, Page};
use grond_core::notice::Told;
use grond_core::text::capitalised;

use crate::content::{Goal, Quest, QuestId, Tables};
use crate::creature::{Chat, Give};
use crate::gear::{self, Gear, Piece, Stow};
use crate::prelude::*;

const DICE: Key = Key::new("adom.quests");

/// How far each quest has come.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Quests {
    given: BTreeSet<QuestId>,
    /// Those whose monster has been slain or met, be it before they were given.
    achieved: BTreeSet<QuestId>,
    done: BTreeSet<QuestId>,
}

saved!(Quests = "quests");

impl Quests {
    pub(crate) fn done(&self) -> impl Iterator<Item = QuestId> {
        self.done.iter().copied()
    }

    /// The quests of a giver that are not done, and can be given.
    fn pending<'a>(
        &'a self,
        tables: &'a Tables,
        giver: SpeciesId,
    ) -> impl Iterator<Item = (QuestId, &'a Quest)> + Clone {
        tables.all::<QuestId>().filter(move |(id, quest)| {
            let is_due = quest.after.is_none_or(|earlier| self.done.contains(&earlier));
            quest.giver == giver && is_due && !self.done.contains(id)
        })
    }
}

/// A quest was given, or done.
#[derive(Clone, Debug, Serialize)]
struct QuestChanged {
    quest: String,
    done: bool,
}

impl Event for QuestChanged {
    const KIND: &'static str = "quest";
}

fn achieve(world: &mut Context, goal: Goal) {
    let content = world.content().clone();
    let met = content.all::<QuestId>().filter(|(_, quest)| quest.goal == goal).map(|(id, _)| id);
    world.resource_mut::<Quests>().achieved.extend(met);
}

fn speak(world: &mut Context, quest: &Quest, words: &str) {
    let giver = capitalised(&world.content()[quest.giver].name);
    world.log(Told::new(format!("{giver}: \"{words}\"")));
}

/// Something of the player's that a giver has asked for: not a shop's, and a blessed one last.
fn asked_for<'a>(world: &'a Context, giver: SpeciesId) -> Option<Piece<'a>> {
    let quests = world.resource::<Quests>();
    let given = quests.pending(world.content(), giver).filter(|(id, _)| quests.given.contains(id));
    let is_wanted = |piece: &Piece| {
        piece.gear.price.is_none()
            && given.clone().any(|(_, quest)| quest.goal == Goal::Bring(piece.gear.kind))
    };
    gear::held(world)
        .filter(is_wanted)
        .min_by_key(|it| it.gear.knows_sanctity && it.gear.sanctity == Sanctity::Blessed)
}

fn check_hand_over(words: &mut Words) -> Result<Give, Halt> {
    let (world, to) = (words.world, words.thing()?);
    let wanted = talker(world, to).and_then(|giver| asked_for(world, giver));
    let item = wanted.ok_or("You have nothing that was asked for.")?.id;
    let name = |id| world.read::<Name>(id).map(Name::definite).unwrap_or_default();
    let many = world.read::<Gear>(item).is_some_and(|it| it.count > 1);
    let some = if many { "one of " } else { "" };
    words.confirm(|| format!("Hand {some}{} to {}?", name(item), name(to)))?;
    Ok(Give { item, to })
}

fn complete(world: &mut Context, id: QuestId, brought: Option<Id>) {
    let content = world.content().clone();
    let quest = &content[id];
    world.resource_mut::<Quests>().done.insert(id);
    brought.into_iter().for_each(|item| gear::use_up(world, item, 1));
    speak(world, quest, &quest.thanks);
    world.log(QuestChanged { quest: quest.name.clone(), done: true });
    for reward in &quest.rewards {
        let count = reward.count.map_or(1, |count| count.roll(world.dice(DICE)));
        let gear = Gear { sanctity: reward.status, ..Gear::plain(&content, reward.item) };
        let item = gear::conjure(world, gear.times(count), Place::Nowhere);
        gear::identify(world, item);
        world.log(Notice::new("reward", "You receive {b}.").and(item));
        world.raise(Stow(item));
    }
    world.raise(ShiftAlignment(quest.deed));
    world.raise(Earn(quest.experience));
}

/// The species of one who is willing to talk.
fn talker(world: &Context, id: Id) -> Option<SpeciesId> {
    let monster =
        world.read::<Monster>(id).filter(|_| world.attitude(id) != Some(Attitude::Hostile));
    monster.map(|monster| monster.species)
}

/// A giver thanks, gives a new quest, asks for what was brought, or reminds: the first that fits.
fn chat(InMut(&mut Chat(other)): InMut<Chat>, world: &mut Context) {
    let Some(giver) = talker(world, other) else { return };
    achieve(world, Goal::Meet(giver));
    let (content, quests) = (world.content().clone(), world.resource::<Quests>().clone());
    let mut pending = quests.pending(&content, giver);
    let is_ready =
        |(id, _): &(QuestId, &Quest)| quests.given.contains(id) && quests.achieved.contains(id);
    if let Some((id, _)) = pending.clone().find(is_ready) {
        complete(world, id, None);
    } else if let Some((id, quest)) = pending.clone().find(|(id, _)| !quests.given.contains(id)) {
        world.resource_mut::<Quests>().given.insert(id);
        speak(world, quest, &quest.offer);
        world.log(QuestChanged { quest: quest.name.clone(), done: false });
    } else if asked_for(world, giver).is_some() {
        ask(world, topics::HAND_OVER, other);
    } else if let Some((_, quest)) = pending.next() {
        speak(world, quest, &quest.offer);
    } else {
        return;
    }
    world.cancel();
}

fn give(InMut(&mut Give { item, to }): InMut<Give>, world: &mut Context) {
    let (Some(giver), Some(gear)) = (talker(world, to), world.read::<Gear>(item)) else { return };
    let mut pending = world.resource::<Quests>().pending(world.content(), giver);
    let wanted = pending.find(|(_, quest)| quest.goal == Goal::Bring(gear.kind)).map(|(id, _)| id);
    drop(pending);
    if let Some(id) = wanted {
        complete(world, id, Some(item));
        world.cancel();
    }
}

fn note_death(InMut(death): InMut<Die>, world: &mut Context) {
    if let Some(monster) = world.read::<Monster>(death.actor) {
        achieve(world, Goal::Slay(monster.species));
    }
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let (tables, quests) = (world.content(), world.resource::<Quests>());
    let deeps = &tables[tables.main_dungeon()].name;
    let mut page = Page::new("Quests").line(format!("Find the Chaos gate, in the {deeps}."));
    for (id, quest) in tables.all::<QuestId>() {
        let giver = &tables[quest.giver].name;
        page.push(match (quests.done.contains(&id), quests.given.contains(&id)) {
            (true, _) => Line::new().add(format!("Done: {}.", quest.name), Colour::Green),
            (_, false) => continue,
            _ if quests.achieved.contains(&id) => Line::new()
                .add(format!("Report to {giver} on {}.", quest.name), Colour::LightYellow),
            _ => quest.task.as_str().into(),
        });
    }
    page
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Quests>().before(chat).before(give).after(note_death);
    rules.question(topics::HAND_OVER, check_hand_over);
    rules.page("quests", "Your quests, and how they stand.", page);
}
