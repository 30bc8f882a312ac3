//! Corruptions: each a gift with a price, and the end that they lead to. ADOM manual,
//! "Corruptions"; the table and the numbers are ours.

use grond_core::dungeon::{Apply, Enter};
use grond_core::frame::{Line, Page};
use grond_core::notice::Told;

use crate::character::Corrupt;
use crate::clock::ClockTick;
use crate::content::{Content, CorruptionId, Effect};
use crate::prelude::*;

/// The points that make one corruption.
const STEP: i32 = 1_000;
/// `Locale::corruption` is for this many turns.
const PERIOD: u64 = 100;

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Taint {
    points: i32,
    /// Oldest first.
    marks: Vec<CorruptionId>,
}
saved!(Taint = "taint");

/// How many corruptions the player has.
pub(crate) fn corruptions(world: &Context) -> usize {
    world.resource::<Taint>().marks.len()
}

/// The corruptions in the order in which they come in this game.
fn fate(world: &Context) -> Vec<CorruptionId> {
    let mut order: Vec<_> = world.content().all().map(|(id, _)| id).collect();
    world.resource::<Streams>().keyed("adom.corruptions", &[]).shuffle(&mut order);
    order
}

fn corrupt(InMut(&mut Corrupt(points)): InMut<Corrupt>, world: &mut Context) {
    let points = match points {
        ..=0 => points,
        _ => scaled(points, world.bonus(Bonus::Corruption).max(-90)).max(1),
    };
    let mut taint = world.resource_mut::<Taint>();
    taint.points = taint.points.saturating_add(points).max(0);
    let (had, due) = (taint.marks.len(), (taint.points / STEP) as usize);
    if had == due {
        return;
    }
    let (content, fate) = (world.content().clone(), fate(world));
    let marks = &fate[..due.min(fate.len())];
    for &gained in marks.iter().skip(had) {
        world.log(Told::new(format!("Chaos twists you! {}", content[gained].about)));
    }
    for &lost in fate.iter().take(had).skip(due) {
        world.log(Told::new(format!("You are rid of a corruption: {}.", content[lost].name)));
    }
    world.resource_mut::<Taint>().marks = marks.to_vec();
    world.raise(Refresh::default());
    if due > fate.len() {
        world.say("unmade", "Your shape gives way. What slithers off is no longer you.");
        // Not a death, so nothing saves a life from it.
        let mut end = Finish::new(Outcome::Died);
        end.cause = Some("corruption".into());
        world.raise(end);
    } else if due == fate.len() && due > had {
        world.say("brink", "Little of you is left. Any more will be the end.");
    }
}

/// One corruption's worth; two if blessed, and half of one if cursed.
fn purify(InMut(it): InMut<Apply<Effect>>, world: &mut Context) {
    if (it.target, it.effect) == (Id::PLAYER, Effect::Purify) {
        world.say("purify", "A clean wind blows through you.");
        world.raise(Corrupt(match it.potency.sanctity {
            Sanctity::Cursed => -STEP / 2,
            Sanctity::Uncursed => -STEP,
            Sanctity::Blessed => -2 * STEP,
        }));
    }
}

fn seep(InMut(tick): InMut<ClockTick>, world: &mut Context) {
    if tick.marks(PERIOD)
        && let points @ 1.. = world.resource::<Locale>().corruption
    {
        world.raise(Corrupt(points));
        super::warping::spread(world, points);
    }
}

/// The player is warned on each level that corrupts.
fn warn(_: InMut<Enter>, world: &mut Context) {
    match world.resource::<Locale>().corruption {
        ..1 => {}
        1..10 => world.say("corrupting", "The air here tastes of Chaos. Do not linger."),
        _ => world.say("corrupting", "The air here is thick with Chaos. Do not linger."),
    }
}

fn add_boons(InMut(Refresh(modifiers)): InMut<Refresh>, taint: Res<Taint>, content: Res<Content>) {
    taint.marks.iter().for_each(|id| modifiers.grant(&content[*id].bonus, content[*id].traits));
}

fn page(world: &World) -> Page {
    let world = &Context::of(world);
    let (taint, mut page) = (world.resource::<Taint>(), Page::new("Chaos powers"));
    for mark in taint.marks.iter().map(|id| &world.content()[*id]) {
        page.push(Line::new().add(grond_core::text::capitalised(&mark.name), Colour::LightMagenta));
        page.push(format!("  {}", mark.about));
    }
    if taint.marks.is_empty() {
        page.push("Chaos has left no mark on you.");
    }
    if taint.points % STEP >= STEP * 3 / 4 {
        page.push(Line::new().add("Something stirs under your skin.", Colour::LightRed));
    }
    page
}

pub(super) fn install(rules: &mut Rules) {
    rules.resource::<Taint>().resolve(corrupt);
    rules.after(purify).after(seep).after(warn).before(add_boons);
    rules.page("corruptions", "What Chaos has made of you.", page);
    rules.invariant("each thousand points of corruption leave a mark", |world| {
        let Taint { points, marks } = world.resource();
        match ((points / STEP) as usize).min(Context::of(world).content().corruptions.len()) {
            due if due == marks.len() => Ok(()),
            _ => Err(format!("{points} points have left {}", marks.len())),
        }
    });
}
