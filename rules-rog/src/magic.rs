//! Zap, pray and aura.
//!
//! Mind is the core's pool of power, and Soul its pool of spirit.

use grond_core::prelude::*;
use grond_core::rooms::Rooms;
use grond_core::stats::Gauge;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// What each of the player's three spells costs.
///
/// ROG manual, the `z`, `p` and `a` commands.
pub const COST: i32 = 4;

const DICE: Key = Key::new("rog.magic");
const ZAP: Key = Key::new("zap");
const PRAY: Key = Key::new("pray");
const AURA: Key = Key::new("aura");

/// ROG's magic.
#[derive(Clone, Copy, Debug, Default)]
pub struct RogMagic;

impl Plugin for RogMagic {
    fn name(&self) -> &'static str {
        crate::NAME
    }

    fn role(&self) -> Role {
        Role::Magic
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.event::<SpellCast>().event::<Smitten>();
        // A zap flies straight, so on a grid it takes only a direction.
        let zap = match Rooms::of(rules.world()) {
            None => Verb::new("zap", check_zap).directed(),
            Some(_) => Verb::new("zap", check_zap).taking("TARGET", Aim::offer),
        };
        rules
            .verb(zap.help("Spend 4 Mind to hurt the Mind of the first monster in a line."))
            .verb(
                Verb::new("pray", check_soul_spell(PRAY))
                    .help("Spend 4 Soul to hurt the Soul of every monster beside you."),
            )
            .verb(
                Verb::new("aura", check_soul_spell(AURA))
                    .help("Spend 4 Soul to heal your Body by your level × 1d6."),
            )
            .key('z', Command::Aim(Action::new("zap")))
            .key('p', Command::Act(Action::new("pray")))
            .key('a', Command::Act(Action::new("aura")))
            .resolve(cast)
            .resolve(smite)
            .after(provide_pools);
        rules.resource::<Lent>().draw(0, draw);
        // ROG's own world has both pools, and restores them itself.
        if rules.recipe().game() != crate::NAME {
            rules.after(regenerate);
        }
        rules.step_invariant("a saving throw, and nothing else, stops a spell", |step| {
            let wrong =
                step.events().of::<Smitten>().find(|it| (it.roll <= it.chance) != (it.damage == 0));
            wrong.map_or(Ok(()), |it| Err(format!("{it:?}")))
        });
        Ok(())
    }
}

/// What a zap or a prayer takes: half the caster's level, rounded up.
///
/// ROG manual, the `z` and `p` commands.
pub fn spell_damage(level: i32) -> i32 {
    level - level / 2
}

/// The Body that an aura heals: the level times one six-sided `die`.
///
/// ROG manual, the `a` command.
pub fn aura_healing(level: i32, die: i32) -> i32 {
    level.saturating_mul(die)
}

/// The percentage chance to shrug a spell off, from the points that target and caster have in
/// the stat attacked: 25 between equals, and never above 50.
///
/// The manual says only that there is a saving throw. The formula is ours.
pub fn save_chance(target: i32, caster: i32) -> i32 {
    let (target, caster) = (i64::from(target.max(0)), i64::from(caster.max(0)));
    (50 * target / (target + caster).max(1)) as i32
}

/// A zap or a prayer reached an actor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Smitten {
    /// Who cast it.
    pub caster: Id,
    /// Whom it reached.
    pub target: Id,
    /// Power for a zap, spirit for a prayer.
    pub pool: Pool,
    /// The target's chance to save.
    pub chance: i32,
    /// The saving throw, which works if it is at most `chance`.
    pub roll: i32,
    /// The points taken; 0 on a save.
    pub damage: i32,
}

impl Event for Smitten {
    const KIND: &'static str = "smite";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let (does, spell, stat) = match self.pool {
            Pool::SPIRIT => (narrator.does(self.caster, "sear", "sears"), "prayer", "soul"),
            _ => (narrator.does(self.caster, "zap", "zaps"), "zap", "mind"),
        };
        Some(match self.damage {
            0 => format!(
                "{} {} {spell}.",
                narrator.does(self.target, "resist", "resists"),
                narrator.whose(self.caster)
            ),
            damage => format!("{does} {} {stat} for {damage}.", narrator.whose(self.target)),
        })
    }

    fn colour(&self) -> Colour {
        if self.target == Id::PLAYER && self.damage > 0 { Colour::HARM } else { Colour::Plain }
    }
}

/// A zap, a prayer or an aura was cast.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SpellCast {
    /// Who cast it.
    pub caster: Id,
    /// `zap`, `pray` or `aura`.
    pub spell: Key,
    /// How many actors it reached. An aura reaches its caster.
    pub reached: u32,
    /// What an aura restores, for its sentence. Programs have the `heal` event.
    #[serde(skip)]
    healed: i32,
}

impl Event for SpellCast {
    const KIND: &'static str = "cast";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        let does = |as_you, as_other| narrator.does(self.caster, as_you, as_other);
        match (self.spell, self.reached) {
            (AURA, _) => Some(format!(
                "{} in a healing light, which {}.",
                does("bathe", "bathes"),
                match self.healed {
                    0 => "finds nothing to heal".to_owned(),
                    points => format!("restores {points} Body"),
                }
            )),
            (ZAP, 0) => Some(format!("{} nothing but air.", does("zap", "zaps"))),
            (_, 0) => Some(format!("{}, but the glow touches nobody.", does("pray", "prays"))),
            _ => None,
        }
    }
}

/// One spell against one actor's mind or soul.
struct Smite {
    caster: Id,
    target: Id,
    pool: Pool,
}

impl Intent for Smite {}

fn afford(world: &World, pool: Pool, otherwise: &'static str) -> Result<(), Refusal> {
    match world.read::<Pools>(Id::PLAYER) {
        Some(pools) if pools.current(pool) >= COST => Ok(()),
        _ => Err(Refusal::new(otherwise)),
    }
}

fn check_zap(world: &World, action: &Action) -> Result<Cast, Refusal> {
    afford(world, Pool::POWER, "A zap needs 4 points of Mind.")?;
    Ok(Cast::new(Id::PLAYER, Spell::Named(ZAP), Aim::read(world, action)?).hostile())
}

fn check_soul_spell(spell: Key) -> impl Fn(&World, &Action) -> Result<Cast, Refusal> {
    move |world, _| {
        afford(world, Pool::SPIRIT, "That needs 4 points of Soul.")?;
        let cast = Cast::new(Id::PLAYER, Spell::Named(spell), Aim::Caster);
        Ok(if spell == PRAY { cast.hostile() } else { cast })
    }
}

fn cast(InMut(cast): InMut<Cast>, world: &mut Context) -> Result {
    let Cast { caster, spell, aim, .. } = *cast;
    let (name, pool) = match spell {
        Spell::Named(AURA) => (AURA, Pool::SPIRIT),
        Spell::Named(PRAY) | Spell::Harm(Pool::SPIRIT) => (PRAY, Pool::SPIRIT),
        _ => (ZAP, Pool::POWER),
    };
    let targets: SmallVec<[Id; 8]> = match (name, aim) {
        (AURA, _) => SmallVec::new(),
        (_, Aim::At(target)) => world.read::<Stats>(target).map(|_| target).into_iter().collect(),
        (_, Aim::Toward(way)) => world.space().first_along(caster, way).into_iter().collect(),
        _ => world.space().within(caster, 1).collect(),
    };
    let (mut reached, mut healed) = (targets.len() as u32, 0);
    targets.into_iter().for_each(|target| world.raise(Smite { caster, target, pool }));
    if name == AURA {
        let level = world.require::<Stats>(caster)?.level();
        let amount = aura_healing(level, world.dice(DICE).die(6));
        let body = world.require::<Pools>(caster)?.get(Pool::HEALTH);
        reached = 1;
        healed = body.map_or(0, |body| body.max.saturating_sub(body.current).min(amount).max(0));
        world.raise(Heal::new(caster, Pool::HEALTH, amount));
    }
    cast.worked = reached > 0;
    world.log(SpellCast { caster, spell: name, reached, healed });
    // Paid last, so that saving throws face the caster's full strength. A monster's attack is
    // its nature, and free.
    if let Spell::Named(_) = spell {
        world.raise(Spend::new(caster, pool, COST));
    }
    Ok(())
}

fn smite(InMut(&mut Smite { caster, target, pool }): InMut<Smite>, world: &mut Context) {
    let numbers = |actor| world.read::<Stats>(actor).zip(world.read::<Pools>(actor));
    let (Some((stats, own)), Some((_, theirs))) = (numbers(caster), numbers(target)) else {
        return;
    };
    let (chance, level) = (save_chance(theirs.current(pool), own.current(pool)), stats.level());
    let roll = world.dice(DICE).die(100);
    let damage = if roll <= chance { 0 } else { spell_damage(level) };
    world.log(Smitten { caster, target, pool, chance, roll, damage });
    if damage > 0 {
        world.raise(Damage::new(target, pool, damage).by(caster));
    }
}

/// Mind and Soul: the pool, the stat that sizes it in another game's world, and its names.
const POOLS: [(Pool, Stat, &str, &str); 2] =
    [(Pool::POWER, Stat::INTELLECT, "mind", "Mind"), (Pool::SPIRIT, Stat::WILL, "soul", "Soul")];

/// Which of [`POOLS`] the player has only from this plug-in, which then restores and shows them.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Lent([bool; 2]);

impl Lent {
    fn of(&self, pools: &Pools) -> impl Iterator<Item = (usize, Gauge)> {
        (0..POOLS.len())
            .filter(|which| self.0[*which])
            .filter_map(|which| Some((which, pools.get(POOLS[which].0)?)))
    }
}

impl Saved for Lent {
    const NAME: &'static str = "rog.lent";
}

fn provide_pools(InMut(new): InMut<Introduce>, world: &mut Context) {
    for (which, (pool, stat, ..)) in POOLS.into_iter().enumerate() {
        let Some(size) = world.read::<Stats>(new.thing).map(|stats| stats.get(stat)) else {
            return;
        };
        let Some(pools) = world.write::<Pools>(new.thing) else { return };
        let is_lent = new.thing == Id::PLAYER && pools.get(pool).is_none();
        pools.provide(pool, size.max(COST), Fatal::BelowZero);
        if is_lent {
            world.resource_mut::<Lent>().0[which] = true;
        }
    }
}

fn regenerate(_: InMut<TurnPassed>, world: &mut Context) {
    for ((pool, ..), is_lent) in POOLS.into_iter().zip(world.resource::<Lent>().0) {
        if is_lent && world.gauge(Id::PLAYER, pool).is_some_and(|gauge| gauge.missing() > 0) {
            world.raise(Heal::new(Id::PLAYER, pool, 1));
        }
    }
}

fn draw(world: &World, scene: &mut Scene) {
    let lent = world
        .read::<Pools>(Id::PLAYER)
        .into_iter()
        .flat_map(|pools| world.resource::<Lent>().of(pools));
    scene
        .status
        .extend(lent.map(|(which, gauge)| Field::pool(POOLS[which].2, POOLS[which].3, gauge)));
}
