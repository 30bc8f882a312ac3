//! `explore`, `travel` and `sleep`: walking and resting until something needs the player.

use grond_engine::actions::Perform;
use grond_engine::frame::UnderWay;
use grond_engine::prelude::*;
use grond_engine::turns::StepEnded;

use super::tasks::{LongTask, add_long_task};
use crate::dialogue::{seen_actor_at, seen_actors};
use crate::furnishing::neighbours;
use crate::ground::known_tile;
use crate::hunger::HungerChanged;
use crate::routes::{Goal, Route, known_things, makes_way, step};

/// The last word of an action that takes only one turn of its errand.
pub(super) const STEP: &str = "step";
/// The most turns of one errand.
const LONGEST: u32 = 2_000;
/// A sleeper who has regained nothing for so many turns gives up.
const PATIENCE: u32 = 100;

/// What the player sets out to do.
#[derive(Clone, Debug)]
enum Purpose {
    Walk(Goal),
    Sleep,
}

/// An errand, with how things stood before its last turn.
#[derive(Clone, Debug)]
struct Errand {
    purpose: Purpose,
    /// The action to offer in place of a second turn, if a frontend plays it step by step.
    next: Option<Action>,
    turns_left: u32,
    /// The tile that the last turn stepped to, or opened the door of.
    heading_for: Option<Pos>,
    /// The items that the player knew of on the map, in order.
    items: Vec<Id>,
    /// What the player's pools lacked, and for how many turns that has not fallen.
    lacking: (i32, u32),
}

impl Intent for Errand {}

/// It is empty between steps, so it is not saved.
#[derive(Resource, Default)]
struct CurrentErrand(Option<Errand>);

pub(super) fn add_errands(rules: &mut Rules) {
    let explore = Verb::new("explore", check_explore).optionally("[step]");
    let travel = Verb::new("travel", check_travel).taking("X,Y | < | > [step]", |_, offers| {
        ["<", ">"].into_iter().for_each(|stairs| offers.add(stairs));
    });
    rules.verb(explore.help("Walk to unseen ground, until you find something."));
    rules.verb(travel.help("Walk to a tile that you know, or to the nearest stairs."));
    rules.verb(Verb::new("sleep", check_sleep).help("Rest until you are healed, or disturbed."));
    rules.unsaved(CurrentErrand::default()).resolve(set_out);
    add_long_task::<CurrentErrand>(rules);
    rules.after(stop::<HungerChanged>).after(stop::<StepEnded>);
}

fn stop<I: Intent>(_: InMut<I>, world: &mut Context) {
    if world.resource::<CurrentErrand>().is_under_way() {
        world.resource_mut::<CurrentErrand>().0 = None;
    }
}

fn enemy_in_sight(world: &Context) -> Option<Id> {
    seen_actors(world).find(|id| world.attitude(*id) == Some(Attitude::Hostile))
}

fn known_items(world: &Context) -> Vec<Id> {
    let mut items: Vec<_> = known_things(world, true).map(|(id, _)| id).collect();
    items.sort_unstable();
    items
}

fn lacking(world: &Context) -> i32 {
    let pools = world.read::<Pools>(Id::PLAYER).into_iter().flat_map(Pools::iter);
    pools.map(|(_, gauge)| gauge.missing().max(0)).fold(0, i32::saturating_add)
}

/// An action's operand without a closing [`STEP`], and the action itself if it had one.
fn without_step(action: &Action) -> (&str, Option<Action>) {
    match action.operand().strip_suffix(STEP).filter(|rest| rest.is_empty() || rest.ends_with(' '))
    {
        Some(rest) => (rest.trim_end(), Some(action.clone())),
        None => (action.operand(), None),
    }
}

fn check_explore(world: &World, action: &Action) -> Result<Errand, Refusal> {
    let ("", next) = without_step(action) else {
        return Err(Refusal::new("Say `explore`, or `explore step` for one step."));
    };
    let otherwise = "You know no safe way to unexplored ground.";
    Errand::new(&Context::of(world), Purpose::Walk(Goal::Unexplored), next, otherwise)
}

fn check_travel(world: &World, action: &Action) -> Result<Errand, Refusal> {
    let (world, (place, next)) = (&Context::of(world), without_step(action));
    let goal = match place {
        "<" => Goal::Ground(Tile::UpStairs),
        ">" => Goal::Ground(Tile::DownStairs),
        _ => {
            let pos = place.parse().ok().or_else(|| {
                let actor = place.parse().ok().filter(|id| seen_actors(world).any(|it| it == *id));
                world.pos(actor?)
            });
            Goal::Tiles(vec![pos.ok_or(Refusal::new("Travel to a tile `X,Y`, to `<` or to `>`."))?])
        }
    };
    if has_arrived(world, &goal) {
        return Err(Refusal::new("You are there already."));
    }
    Errand::new(world, Purpose::Walk(goal), next, "You know no safe way there.")
}

fn check_sleep(world: &World, _: &Action) -> Result<Errand, Refusal> {
    Errand::new(&Context::of(world), Purpose::Sleep, None, "You are rested already.")
}

fn has_arrived(world: &Context, goal: &Goal) -> bool {
    world.pos(Id::PLAYER).is_some_and(|here| match goal {
        // One who cannot see even the next tile would only pace to and fro.
        Goal::Unexplored => neighbours(here).any(|it| {
            world.resource::<Level>().tiles.get(it).is_some() && known_tile(world, it).is_none()
        }),
        Goal::Ground(tile) => world.tile(here) == *tile,
        Goal::Tiles(tiles) => tiles.contains(&here),
    })
}

fn set_out(InMut(errand): InMut<Errand>, world: &mut Context) {
    if let Some(action) = errand.choose(world) {
        world.raise(Perform::new(action));
        world.resource_mut::<CurrentErrand>().0 = Some(errand.clone());
    }
}

impl Errand {
    /// Refuses with `otherwise` if there is nothing to do.
    fn new(
        world: &Context,
        purpose: Purpose,
        next: Option<Action>,
        otherwise: &'static str,
    ) -> Result<Self, Refusal> {
        if let Some(enemy) = enemy_in_sight(world) {
            let name = world.read(enemy).map_or_else(|| "an enemy".to_owned(), Name::definite);
            return Err(Refusal::new(format!("Not with {name} in sight.")));
        }
        let (items, lacking) = (known_items(world), (lacking(world), 0));
        let errand = Self { purpose, next, turns_left: LONGEST, heading_for: None, items, lacking };
        errand.clone().choose(world).map(|_| errand).ok_or(Refusal::new(otherwise))
    }

    /// The action for the next turn, if the errand is not done and can go on.
    fn choose(&mut self, world: &Context) -> Option<Action> {
        self.turns_left = self.turns_left.checked_sub(1)?;
        let action = match &self.purpose {
            Purpose::Sleep => {
                let ((before, waited), now) = (self.lacking, lacking(world));
                self.lacking = (now, if now < before { 0 } else { waited + 1 });
                (now > 0 && self.lacking.1 <= PATIENCE).then(|| Action::new("rest"))?
            }
            Purpose::Walk(goal) if has_arrived(world, goal) => return None,
            Purpose::Walk(goal) => {
                let way = Route::to(goal.clone()).way(world)?;
                let to = world.pos(Id::PLAYER)?.step(way);
                self.heading_for = Some(to);
                seen_actor_at(world, to)
                    .is_none_or(|it| makes_way(world, it))
                    .then(|| step(world, way))?
            }
        };
        action.is_legal_command(world).then_some(action)
    }

    /// What the player has just seen that ends the errand.
    fn sighting(&self, world: &Context) -> Option<Id> {
        let is_new = |id: &Id| self.items.binary_search(id).is_err();
        let explores = matches!(self.purpose, Purpose::Walk(Goal::Unexplored));
        enemy_in_sight(world)
            .or_else(|| explores.then(|| known_items(world).into_iter().find(is_new))?)
    }

    /// Whether the last step was taken, or its door opened.
    fn is_on_course(&self, world: &Context) -> bool {
        self.heading_for.is_none_or(|to| {
            world.pos(Id::PLAYER) == Some(to) || known_tile(world, to) == Some(Tile::OpenDoor)
        })
    }
}

impl LongTask for CurrentErrand {
    fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    fn go_on(self, world: &mut Context) -> Option<Self> {
        let mut errand = self.0?;
        if let Some(thing) = errand.sighting(world) {
            world
                .log(Notice::new("wary", "You stop, with {b} in sight.").of(Id::PLAYER).and(thing));
            return None;
        }
        let action = errand.is_on_course(world).then(|| errand.choose(world))??;
        if let Some(next) = errand.next {
            world.log(UnderWay::new(next));
            return None;
        }
        world.raise(Perform::new(action));
        Some(Self(Some(errand)))
    }
}
