//! Whom to fight, and with what.

use grond_core::dungeon::{Goal, neighbours};

use super::Smart;
use super::knowledge::ReadArms;
use super::notes::FoeNotes;
use super::odds::{Battle, DANGEROUS, Foe, SERIOUS};
use super::situation::Situation;
use super::usable::Usable;
use crate::combat::{Stance, Tactic};
use crate::content::{Effect, Shape};
use crate::prelude::*;

/// The steps that it spends on a monster that neither comes nor attacks, and on any monster in all.
const PATIENCE: u32 = 25;
pub(super) const MOST_STEPS_ON_A_FOE: u32 = 250;
/// The turns that it trusts a boost to last, and a hex.
const BOOST_TURNS: u64 = 35;
const HEX_TURNS: u64 = 6;

pub(super) fn is_boost(effect: &Effect) -> bool {
    use Bonus::{Dv, Hit, Pv, Speed};
    use Condition::{Blessed, Hasted, Invisible};
    matches!(
        effect,
        Effect::Boost { bonus: Dv | Pv | Hit | Speed, amount: 1.., .. }
            | Effect::Afflict { condition: Blessed | Hasted | Invisible, .. }
            | Effect::Grant { gift: Trait::Regenerates, .. }
    )
}

pub(super) fn is_hex(effect: &Effect) -> bool {
    use Condition::{Afraid, Asleep, Confused, Slowed};
    matches!(effect, Effect::Afflict { condition: Afraid | Asleep | Confused | Slowed, .. })
}

impl<'a> Battle<'a> {
    /// The foes that a usable would reach if it were aimed at `target`. None, if it would not reach
    /// the target, or would reach anyone else.
    fn reached(&self, usable: Usable, target: &Foe) -> Vec<&Foe<'a>> {
        let (centre, radius, is_in_reach) = match usable.shape {
            Shape::Touch => (target.pos, 0, target.distance == 1),
            Shape::Bolt(range) | Shape::Shot(range) => (target.pos, 0, target.distance <= range),
            Shape::Burst(radius) => (target.pos, radius, target.distance > radius),
            Shape::Ball(radius) => (self.now.here, radius, target.distance <= radius),
            Shape::Caster => return Vec::new(),
        };
        let is_within = |pos: Pos| pos.distance(centre) <= radius;
        let mut others =
            self.now.scene.actors.iter().filter(|it| it.attitude != Some(Attitude::Hostile));
        let foes: Vec<_> = self.foes.iter().filter(|it| is_within(it.pos)).collect();
        let is_right = is_in_reach
            && !others.any(|it| it.pos.is_some_and(is_within))
            && foes.iter().all(|it| it.is_open_to(usable));
        if is_right { foes } else { Vec::new() }
    }

    /// Uses a usable on a foe, if it reaches.
    pub(super) fn aim(&self, usable: Usable, foe: &Foe) -> Option<Action> {
        self.reached(usable, foe).first()?;
        let way = self.now.here.direction_to(foe.pos)?;
        match usable.shape {
            Shape::Ball(_) => self.now.employ(usable, ""),
            _ if foe.distance == 1 => self.now.employ(usable, &format!(", {way}")),
            _ => self.now.employ(usable, &format!(", #{}", foe.id)),
        }
    }

    /// The neighbour whose death would spare it most for the time taken, or else the nearest foe.
    fn target(&self) -> &Foe<'a> {
        let urgency = |foe: &&Foe| self.threat(foe, 0) * 100 / self.tenths_to_kill(foe);
        self.neighbours().max_by_key(urgency).unwrap_or(&self.foes[0])
    }

    /// The spell, power or wand that is worth using in place of a weapon that would do so much.
    fn blast(&self, target: &Foe, by_weapon: i64) -> Option<Action> {
        let is_needed = self.expected_loss >= SERIOUS / 2 || self.now.power() > 60;
        let worth = |usable: Usable| {
            let reached = self.reached(usable, target);
            let damage: i64 = reached.iter().map(|it| it.suffers(usable).min(it.health)).sum();
            let gain = damage - by_weapon.min(target.health) * 5 / 4;
            match usable.art() {
                _ if gain <= 0 => None,
                Some(_) if self.expected_loss >= DANGEROUS => Some(gain),
                Some(art) => is_needed.then(|| gain * 10 / i64::from(10 + art.cost)),
                None => (self.expected_loss >= DANGEROUS).then_some(gain * 2 / 3),
            }
        };
        let harmful = self.now.usables().filter(|it| target.suffers(*it) > 0);
        let (_, best) = harmful.filter_map(|it| Some((worth(it)?, it))).max_by_key(|it| it.0)?;
        self.aim(best, target)
    }

    /// A drakeling's acid, which costs food.
    fn spit(&self, target: &Foe) -> Option<Action> {
        let (me, traits) = (self.now.me, target.species.traits);
        let is_worth_it = me.traits.has(Trait::SpitsAcid)
            && self.expected_loss >= 2 * SERIOUS
            && me.satiation > 500
            && target.distance <= 5
            && !traits.has(Trait::ImmuneToAcid)
            && i64::from(2 + me.level / 3) * 300 > self.melee(target, Stance::default());
        is_worth_it.then(|| self.now.on("ability", target.id))?
    }

    /// The tactic that loses the fewest hit points for each that it deals, if that is a change.
    fn better_tactic(&self, target: &Foe, is_by_hand: bool) -> Option<Tactic> {
        let loss = |stance: Stance| {
            let taken: i64 = self.neighbours().map(|it| self.threat(it, stance.dv)).sum();
            // Time counts for something too.
            (taken + 30) * 10_000 / if is_by_hand { self.melee(target, stance) } else { 100 }
        };
        // Beyond `defensive`, no weapon skill is learnt.
        let stances =
            self.arms.stances.iter().filter(|it| !is_by_hand || it.0 <= Tactic::Defensive);
        let &(best, stance) = stances.min_by_key(|(_, stance)| loss(*stance))?;
        let is_worth_it = best != self.arms.tactic
            && (loss(stance) * 10 < loss(Stance::default()) * 9
                || (is_by_hand && self.arms.tactic > Tactic::Defensive));
        is_worth_it.then_some(best)
    }
}

impl Smart {
    /// The fight that it is in, if it is in one.
    pub(super) fn battle<'a>(&self, now: &'a Situation<'a>) -> Option<Battle<'a>> {
        let mut foes = Foe::all(now);
        foes.retain(|foe| {
            let FoeNotes { steps, idle } =
                self.level.foes.get(&foe.id).copied().unwrap_or_default();
            let is_risky = i32::from(foe.species.level) > now.me.level || foe.is(Habit::Aquatic);
            let is_best_left = !foe.advances() && is_risky && !foe.species.unique;
            steps < MOST_STEPS_ON_A_FOE && (foe.distance == 1 || (idle < PATIENCE && !is_best_left))
        });
        (!foes.is_empty()).then(|| Battle::new(now, now.view.inquire(ReadArms), foes))
    }

    pub(super) fn fight(&mut self, battle: &Battle) -> Option<Action> {
        let (now, target) = (battle.now, battle.target());
        let notes = self.level.foes.entry(target.id).or_default();
        let idle = if target.distance == 1 { 0 } else { notes.idle + 1 };
        *notes = FoeNotes { steps: notes.steps + 1, idle };
        (self.boost(battle).or_else(|| self.hex(battle, target)))
            .or_else(|| self.attack(battle, target))
            .or_else(|| self.hold_ground(now))
            .or_else(|| {
                // The first blow goes to the one who waits.
                let comes = target.advances() && !target.is(Habit::Skirmisher);
                let waits = (target.distance == 2 && idle < 8) || (now.health() < 50 && idle < 20);
                (comes && waits).then(|| Action::new("rest"))
            })
            .or_else(|| self.step_to(now, Goal::Tiles(vec![target.pos]), Vec::new()))
    }

    /// A change of tactic takes no time, so it makes at most one between two other actions.
    pub(super) fn adopt(&mut self, now: &Situation, tactic: Option<Tactic>) -> Option<Action> {
        let tactic = tactic.filter(|_| self.steps > self.changed_tactic + 1)?;
        self.changed_tactic = self.steps;
        now.attempt("tactics", tactic.word())
    }

    fn attack(&mut self, battle: &Battle, target: &Foe) -> Option<Action> {
        let (now, is_beside) = (battle.now, target.distance == 1);
        let may_fire = self.steps > self.holds_fire_until;
        let melee = battle.melee(target, battle.stance(Tactic::Aggressive));
        let shot = if may_fire { battle.shot(target) } else { 0 };
        let magic = || battle.blast(target, melee.max(shot)).or_else(|| battle.spit(target));
        if let Some(magic) = may_fire.then(magic).flatten() {
            let tactic = battle.better_tactic(target, false).filter(|_| is_beside);
            return self.adopt(now, tactic).or(Some(magic));
        }
        let shoots = match is_beside {
            true => shot > melee * 3 / 2 && battle.expected_loss >= SERIOUS / 2,
            false => shot > melee / 4 && (battle.expected_loss >= 4 || !target.advances()),
        };
        let strike = || Some(Action::toward("move", now.here.direction_to(target.pos)?));
        (shoots.then(|| now.on("shoot", target.id)).flatten()).or_else(|| {
            is_beside
                .then(|| self.adopt(now, battle.better_tactic(target, true)).or_else(strike))?
        })
    }

    /// Makes itself stronger for a hard fight.
    fn boost(&mut self, battle: &Battle) -> Option<Action> {
        let now = battle.now;
        let is_due = |it: &Usable| {
            battle.expected_loss >= if it.is_scarce() { DANGEROUS } else { 2 * SERIOUS }
                && battle.foes[0].distance <= 4
                && it.shape == Shape::Caster
                && it.does(is_boost)
                && self.boosted.get(it.name).is_none_or(|turn| now.me.turn > turn + BOOST_TURNS)
        };
        let (name, action) =
            now.usables().filter(is_due).find_map(|it| Some((it.name, now.employ(it, "")?)))?;
        self.boosted.insert(name.to_owned(), now.me.turn);
        Some(action)
    }

    /// Confuses, slows, frightens or puts to sleep a foe that would take long to kill.
    fn hex(&mut self, battle: &Battle, target: &Foe) -> Option<Action> {
        let now = battle.now;
        let is_worth_it = battle.expected_loss >= SERIOUS
            && now.me.turn >= self.hexed + HEX_TURNS
            && self.steps > self.holds_fire_until
            && target.distance <= 2
            && target.species.family.lives()
            && !target.is_asleep
            && !target.species.traits.has(Trait::ResistsConfusion)
            && battle.tenths_to_kill(target) > 30;
        let suits = |it: &Usable| {
            is_worth_it && it.does(is_hex) && (!it.is_scarce() || battle.expected_loss >= DANGEROUS)
        };
        let action = now.usables().filter(suits).find_map(|it| battle.aim(it, target))?;
        self.hexed = now.me.turn;
        Some(action)
    }

    /// Strikes back at something that attacks unseen, by trying each way until a blow finds it.
    pub(super) fn lash_out(&mut self, now: &Situation) -> Option<Action> {
        self.level.unseen = self.level.unseen.checked_sub(1)?;
        let sight =
            now.use_on_self(|it| matches!(it, Effect::Grant { gift: Trait::SeesInvisible, .. }));
        let is_free = |pos: &Pos| {
            now.tile(*pos).is_some_and(Tile::is_walkable) && now.actor_at(*pos).is_none()
        };
        let free: Vec<_> = neighbours(now.here).filter(is_free).collect();
        self.level.guess += usize::from(!self.has_struck);
        let way = now.here.direction_to(*free.get(self.level.guess.checked_rem(free.len())?)?)?;
        sight
            .filter(|_| !now.is(Condition::Blind))
            .or_else(|| now.attempt("move", way.abbreviation()))
    }
}
