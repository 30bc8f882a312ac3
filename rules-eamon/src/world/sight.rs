//! Telling what the player sees: a thing's whole text at first sight, and its name after that.

use std::collections::BTreeSet;

use grond_core::rooms::RoomChanges;
use grond_core::turns::StepEnded;

use super::homecoming::armour;
use crate::world::prelude::*;

/// One of the adventure's texts.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Passage {
    Intro(usize),
    Room(#[serde(skip)] RoomId),
    Exit(#[serde(skip)] RoomId, Direction),
    Thing(Id),
    Writing(Id),
    /// What a container tells when it is first opened, or a disguise when it drops.
    Surprise(Id),
    Effect(usize),
}

impl Passage {
    pub(super) fn tell(self, world: &mut Context) {
        let suit = if let Self::Thing(id) = self { armour(world, id, Slot::Body) } else { None };
        world.log(PassageTold { passage: self, suit });
    }

    pub(super) fn words(self, world: &Context) -> String {
        let adventure = world.adventure();
        let told = |texts: &[Text]| {
            texts.iter().map(|text| adventure.in_full(text)).collect::<Vec<_>>().join("\n\n")
        };
        let words = || {
            Some(match self {
                Self::Intro(page) => adventure.intro.get(page)?.clone(),
                Self::Room(room) => match world.map().new_description(room) {
                    Some(changed) => changed.to_owned(),
                    None => adventure.in_full(&adventure.rooms.get(room.index())?.description),
                },
                Self::Exit(room, direction) => {
                    adventure.in_full(Self::of_exit(world, room, direction)?)
                }
                Self::Thing(id) => match world.read::<Known>(id) {
                    Some(Known { description: Some(changed), .. }) => changed.clone(),
                    _ => adventure.in_full(&adventure.entry(id)?.description),
                },
                Self::Writing(id) => told(&adventure.artifact(id)?.writing),
                Self::Surprise(id) => told(adventure.kind(id)?.surprise()),
                Self::Effect(index) => adventure.in_full(&adventure.effects.get(index)?.text),
            })
        };
        let weapon = world.readied(Id::PLAYER).map_or("weapon", |weapon| world.name(weapon));
        let words = words().unwrap_or_default();
        words.replace("{weapon name}", weapon).replace("{name}", world.name(Id::PLAYER))
    }

    pub(super) fn of_exit<'a>(
        world: &'a Context,
        room: RoomId,
        exit: Direction,
    ) -> Option<&'a Text> {
        let passages = &world.adventure().rooms.get(room.index())?.passages;
        passages.iter().find(|(way, _)| *way == exit).map(|(_, text)| text)
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct PassageTold {
    passage: Passage,
    /// What is described, if it is a suit of armour, for a bot to read.
    #[serde(skip)]
    pub(crate) suit: Option<Armour>,
}

impl Event for PassageTold {
    const KIND: &'static str = "passage";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        match self.passage.words(&Context::of(narrator.world())) {
            words if !words.is_empty() => Some(words),
            _ => matches!(self.passage, Passage::Writing(_)).then(|| "It says nothing.".into()),
        }
    }
}

/// The room's name was shown.
#[derive(Clone, Debug, Serialize)]
struct RoomShown {
    #[serde(skip)]
    id: RoomId,
    room: i64,
    lit: bool,
}

impl Event for RoomShown {
    const KIND: &'static str = "room";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let adventure = &narrator.world().resource::<LoadedAdventure>().0.adventure;
        let in_the_dark = adventure.rooms.get(self.id.index())?.in_the_dark.as_deref();
        Some(match self.lit {
            true => {
                format!("[{}]", capitalised(Context::of(narrator.world()).map().name(self.id)?))
            }
            false => in_the_dark.unwrap_or("It is too dark to see.").to_owned(),
        })
    }
}

/// What is in a room, in a container or on a person.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Listed {
    holder: Option<Id>,
    things: SmallVec<[Id; 8]>,
    #[serde(skip)]
    exits: SmallVec<[Direction; 10]>,
}

impl Listed {
    pub(super) fn held_by(world: &Context, holder: Id) -> Self {
        let things = world.space().held_by(holder).filter(|id| world.has::<Item>(*id)).collect();
        Self { holder: Some(holder), things, exits: SmallVec::new() }
    }
}

/// "a sword", "Cynthia" or "3 rats", with what it is doing. A list is told at the end of its step,
/// when what lay on the floor may have been taken up, so `holder` is who had it then.
fn in_a_list(world: &Context, id: Id, holder: Option<Id>) -> String {
    let name = world.name(id);
    let article = world.adventure().entry(id).map_or("your", |entry| &entry.article);
    let named = match (world.members(id), world.adventure().monster(id)) {
        (count @ 2.., Some(monster)) => format!("{count} {}", monster.plural),
        _ if article.is_empty() => name.to_owned(),
        _ => format!("{article} {name}"),
    };
    let state = match world.kind(id) {
        _ if matches!(world.whereabouts(id), Place::WornBy(_)) => " (worn)",
        _ if holder.and_then(|holder| world.readied(holder)) == Some(id) => " (ready)",
        _ if world.is_lit(id) => " (lit)",
        Some(ArtifactKind::Door { .. } | ArtifactKind::Container { .. }) if world.is_open(id) => {
            " (open)"
        }
        _ => "",
    };
    named + state
}

impl Event for Listed {
    const KIND: &'static str = "list";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let world = &Context::of(narrator.world());
        let list = |actors: bool| {
            let things = self.things.iter().filter(|id| world.has::<Actor>(**id) == actors);
            Some(listed(things.map(|id| in_a_list(world, *id, self.holder)), "and"))
                .filter(|list| !list.is_empty())
        };
        if let Some(holder) = self.holder {
            let has = narrator.does(
                holder,
                "have",
                if world.has::<Actor>(holder) { "has" } else { "holds" },
            );
            return Some(format!("{has} {}.", list(false).as_deref().unwrap_or("nothing")));
        }
        let exits = Some(listed(self.exits.iter().map(|exit| exit.name()), "and"))
            .filter(|exits| !exits.is_empty());
        let lines =
            [("Here with you: ", list(true)), ("You see: ", list(false)), ("Exits: ", exits)];
        let lines = lines.into_iter().filter_map(|(lead, list)| Some(format!("{lead}{}.", list?)));
        Some(lines.collect::<Vec<_>>().join("\n")).filter(|lines| !lines.is_empty())
    }
}

/// The rooms that the player has been in, but only in the dark; and whether they last could see.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(super) struct Darkness {
    pub(super) unseen: BTreeSet<RoomId>,
    is_blind: bool,
}

impl Saved for Darkness {
    const NAME: &'static str = "eamon.darkness";
}

/// Lists the room, once the things in it have been introduced.
struct ListRoom(RoomId);

impl Intent for ListRoom {}

/// Tells the player's room: its description if that is new or asked for, and what is in it.
pub(super) fn show_room(world: &mut Context, in_full: bool) {
    let (here, lit) = (world.here(), world.can_see());
    let room = world.adventure().graph.get(here).map_or(0, |room| room.number);
    let is_new = world.resource_mut::<RoomChanges>().visit(here);
    let darkness = world.resource_mut::<Darkness>().into_inner();
    darkness.is_blind = !lit;
    if is_new && !lit {
        darkness.unseen.insert(here);
    }
    let first_sight = lit && (darkness.unseen.remove(&here) || is_new);
    world.log(RoomShown { id: here, room, lit });
    if lit && (first_sight || in_full) {
        Passage::Room(here).tell(world);
    }
    introduce(world);
    world.raise(ListRoom(here));
    if first_sight {
        Plan::of(TriggerEvent::new(hooks::SEE, Subject::Room(here))).raise(world);
    }
}

/// Describes whatever is in sight for the first time, monsters first.
pub(super) fn introduce(world: &mut Context) {
    let is_new = |id: &Id| *id != Id::PLAYER && !world.is_seen(*id);
    let new: Vec<Id> = world.space().things_at(world.here()).filter(is_new).collect();
    if new.is_empty() || !world.can_see() {
        return;
    }
    let meet = |&id: &Id| [Change::Describe(id), TriggerEvent::new(hooks::MEET, id).into()];
    let items = new.iter().filter(|id| !world.has::<Actor>(**id)).map(|id| Change::Describe(*id));
    Plan::all(new.iter().filter(|id| world.is_alive(**id)).flat_map(meet)).and(items).raise(world);
}

fn list_room(InMut(&mut ListRoom(room)): InMut<ListRoom>, world: &mut Context) {
    if world.here() == room && !world.is_over() {
        let rooms = world.map();
        let (things, exits) = (rooms.in_sight().into(), rooms.apparent_exits(room).collect());
        world.log(Listed { holder: None, things, exits });
    }
}

/// Light may have come or gone in this step, and things may have arrived.
fn catch_up(_: InMut<StepEnded>, world: &mut Context) {
    let rooms = world.map();
    if rooms.here().is_none() || world.is_over() {
        return;
    }
    if rooms.can_see() == world.resource::<Darkness>().is_blind {
        show_room(world, false);
    } else {
        introduce(world);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.event::<PassageTold>().event::<RoomShown>().event::<Listed>();
    rules.resource::<Darkness>().resolve(list_room).after(catch_up);
    rules.seen_rooms(|world, room| !world.resource::<Darkness>().unseen.contains(&room));
}
