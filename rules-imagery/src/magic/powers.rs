//! The nine powers of spells and magic items. They work only on the player.
//!
//! Those that last are the core's status effects. Lines 1000 to 1220, and 6200 to 6290.

use grond_core::stats::{Afflict, Cure, Healed, Status, StatusBegan, StatusEnded, Statuses};
use grond_core::turns::PlayerTurn;

use crate::prelude::*;

const DICE: Key = Key::new("imagery.powers");
/// The chance that the player notices the end of a power that does not show. It is ours.
const NOTICING: i32 = 50;

/// What a magic item can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Power {
    /// The turns that it has left are added to the chance that the player is hit.
    Cursing,
    /// The turns that it has left are taken off that chance.
    Protection,
    /// A hit point comes back each turn, until none is missing.
    Regeneration,
    /// A hit point is lost each turn.
    Poison,
    /// Monsters do not attack, hinder or judge the player.
    Invisibility,
    /// The player loses their turns.
    Sleep,
    /// Dexterity is doubled.
    Speed,
    /// All hit points come back at once.
    Healing,
    /// The player is moved to a random room at once.
    Teleportation,
}

impl Power {
    /// Each power, after the word for it in an adventure's file. Those that last come first.
    pub(crate) const WORDS: [(&str, Self); 9] = [
        ("cursing", Self::Cursing),
        ("protection", Self::Protection),
        ("regeneration", Self::Regeneration),
        ("poison", Self::Poison),
        ("invisibility", Self::Invisibility),
        ("sleep", Self::Sleep),
        ("speed", Self::Speed),
        ("healing", Self::Healing),
        ("teleportation", Self::Teleportation),
    ];

    /// The status that it leaves on the player, if it lasts.
    pub fn status(self) -> Option<Status> {
        LASTING.get(self as usize).map(|lasting| lasting.status)
    }

    /// How many more turns the player is under it.
    pub(crate) fn turns_left(self, world: &Context) -> i32 {
        let until = || world.read::<Statuses>(Id::PLAYER)?.get(self.status()?)?.until;
        until().map_or(0, |until| until.saturating_sub(world.turn())).try_into().unwrap_or(i32::MAX)
    }

    pub(crate) fn is_on(self, world: &Context) -> bool {
        self.turns_left(world) > 0
    }

    /// The powers that the player is under: the word for one who is, and the turns left.
    pub(crate) fn in_force(world: &Context) -> impl Iterator<Item = (&'static str, i32)> {
        let all = LASTING.iter().zip(Self::WORDS);
        all.map(|(lasting, (_, power))| (lasting.adjective, power.turns_left(world)))
            .filter(|(_, turns)| *turns > 0)
    }
}

struct Lasting {
    status: Status,
    adjective: &'static str,
    begins: &'static str,
    ends: &'static str,
}

const fn lasting(
    status: &str,
    adjective: &'static str,
    [begins, ends]: [&'static str; 2],
) -> Lasting {
    Lasting { status: Status::new(status), adjective, begins, ends }
}

/// In the order of [`Power`].
const LASTING: [Lasting; 7] = [
    lasting("imagery.curse", "cursed", ["A curse settles on you.", "The curse lifts."]),
    lasting(
        "imagery.protection",
        "protected",
        ["You feel protected.", "Your protection wears off."],
    ),
    lasting(
        "imagery.regeneration",
        "regenerating",
        ["Your wounds begin to knit.", "You stop regenerating."],
    ),
    lasting(
        "imagery.poison",
        "poisoned",
        ["Poison burns in your veins!", "The poison has run its course."],
    ),
    lasting(
        "imagery.invisibility",
        "invisible",
        ["You fade from sight.", "You are visible again."],
    ),
    lasting("imagery.sleep", "asleep", ["You fall asleep.", "You wake up."]),
    lasting("imagery.speed", "fast", ["You speed up.", "You slow down."]),
];

/// Puts a power to work on the player. Its turns replace any that were left.
pub(crate) struct Invoke {
    pub(crate) power: Power,
    pub(crate) turns: i32,
}

impl Intent for Invoke {}

fn invoke(InMut(&mut Invoke { power, turns }): InMut<Invoke>, world: &mut Context) {
    match LASTING.get(power as usize) {
        Some(_) if power == Power::Speed && power.is_on(world) => {
            world.say("already_fast", "Nothing can make you faster.");
        }
        Some(&Lasting { status, adjective, begins, .. }) => {
            world.log(Notice::new(adjective, begins));
            if turns <= 0 {
                return world.raise(Cure::new(Id::PLAYER, status));
            }
            world.edit(Id::PLAYER, |stats: &mut Stats| {
                let (stat, amount) = match power {
                    Power::Speed => (Stat::AGILITY, stats.base(Stat::AGILITY).unwrap_or(0)),
                    Power::Invisibility => (Stat::INVISIBILITY, 1),
                    _ => return,
                };
                stats.remove_modifiers(status.key());
                stats.modify(stat, amount, status.key());
            });
            world.raise(Afflict::new(Id::PLAYER, status).lasting(turns.cast_unsigned()));
        }
        None if power == Power::Healing => {
            world.say("healed", "All your wounds close.");
            world.raise(Heal::new(Id::PLAYER, Pool::HEALTH, i32::MAX));
        }
        None => {
            let Some(rooms) = world.rooms().map(|it| it.graph().iter().len()) else {
                return;
            };
            let room = RoomId::nth(world.dice(DICE).below(rooms as u32) as usize);
            world.say("teleported", "The world lurches, and you are somewhere else.");
            world.raise(Move::new(Id::PLAYER, room));
        }
    }
}

/// One turn's work of poison or regeneration.
fn tick(world: &mut Context, status: Status) {
    if Some(status) == Power::Poison.status() {
        world.raise(Damage::new(Id::PLAYER, Pool::HEALTH, 1).because("poison"));
    } else if Some(status) == Power::Regeneration.status() {
        world.raise(Heal::new(Id::PLAYER, Pool::HEALTH, 1));
    }
}

fn tick_all(_: InMut<TurnPassed>, world: &mut Context) {
    let Some(statuses) = world.read::<Statuses>(Id::PLAYER) else { return };
    // Poison comes first: lines 1150 and 1190.
    let [poison, regeneration] = [Power::Poison, Power::Regeneration]
        .map(|power| power.status().filter(|it| statuses.get(*it).is_some()));
    poison.into_iter().chain(regeneration).for_each(|status| tick(world, status));
    if let Some(status) = regeneration
        && world.gauge(Id::PLAYER, Pool::HEALTH).is_some_and(|health| health.missing() <= 1)
    {
        world.raise(Cure::new(Id::PLAYER, status));
    }
}

/// A status ends just before its last turn has passed, and that turn still counts.
fn tick_last(InMut(cure): InMut<Cure>, world: &mut Context) {
    let until =
        world.read::<Statuses>(Id::PLAYER).and_then(|statuses| statuses.get(cure.status)?.until);
    if cure.target == Id::PLAYER && until == Some(world.turn()) {
        tick(world, cure.status);
    }
}

fn tell_end(InMut(cure): InMut<Cure>, world: &mut Context) {
    let Some(ended) = LASTING.iter().find(|it| it.status == cure.status) else { return };
    let shows = [Power::Invisibility, Power::Sleep].map(Power::status).contains(&Some(cure.status));
    if world.is_alive(Id::PLAYER) && (shows || world.dice(DICE).percent(NOTICING)) {
        world.say("wear_off", ended.ends);
    }
}

fn ward(InMut(attack): InMut<Attack>, world: &mut Context) {
    if attack.target == Id::PLAYER {
        let luck = Power::Cursing.turns_left(world) - Power::Protection.turns_left(world);
        attack.bonus = attack.bonus.saturating_add(luck);
    }
}

fn sleep(_: InMut<PlayerTurn>, world: &mut Context) {
    if Power::Sleep.is_on(world) {
        world.cancel();
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let field = |(word, turns): (&'static str, i32)| {
        Field::number(word, grond_core::text::capitalised(word), turns)
    };
    scene.status.extend(Power::in_force(&Context::of(world)).map(field));
}

pub(crate) fn install(rules: &mut Rules) {
    rules.event::<Healed>().event::<StatusBegan>().event::<StatusEnded>();
    rules.resolve(invoke).handler(Phase::After, -10, tick_all).before(tick_last).after(tell_end);
    rules.before(ward).before(sleep).draw(3, draw);
    rules.invariant("dexterity is doubled just while Imagery!'s Speed lasts", |world| {
        let status = LASTING[Power::Speed as usize].status;
        let is_fast = world.read::<Statuses>(Id::PLAYER).is_some_and(|it| it.get(status).is_some());
        let stats = world.read::<Stats>(Id::PLAYER).into_iter();
        let boosts =
            stats.flat_map(Stats::modifiers).filter(|it| it.source == status.key()).count();
        match boosts == usize::from(is_fast) {
            true => Ok(()),
            false => Err(format!("there are {boosts} boosts, and Speed is on: {is_fast}")),
        }
    });
}
