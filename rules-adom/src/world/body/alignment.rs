//! How deeds move the alignment. ADOM manual, "Alignment"; the numbers are ours.

use grond_core::notice::Told;

use crate::character::Drift;
use crate::prelude::*;
use crate::skills;

/// The least misdeed that the Law skill can notice.
const NOTICEABLE: i32 = -10;

/// What is left of a deed's points, for one on this side who has these bonuses.
pub(super) fn sway(points: i32, side: Side, bonus: impl Fn(Bonus) -> i32) -> i32 {
    let brakes = [
        (Bonus::Steadiness, true),
        (Bonus::Lawfulness, points < 0),
        (Bonus::Purity, points < 0 && side == Side::Lawful),
    ];
    let brakes = brakes.into_iter().filter(|(_, applies)| *applies);
    brakes.fold(points, |points, (brake, _)| scaled(points, -bonus(brake)))
}

fn judge(InMut(&mut ShiftAlignment(points)): InMut<ShiftAlignment>, world: &mut Context) {
    if points <= NOTICEABLE && skills::check(world, Skill::Law, 0) {
        world.say("law", "You know that to be against the law.");
    }
    world.raise(Drift(points));
}

fn drift(InMut(&mut Drift(points)): InMut<Drift>, world: &mut Context) {
    let old = *world.resource::<Alignment>();
    let moved = old.0.saturating_add(sway(points, old.side(), |bonus| world.bonus(bonus)));
    let new = Alignment(moved.clamp(-Alignment::MAX, Alignment::MAX));
    *world.resource_mut() = new;
    if new.side() != old.side() {
        world.log(Told::new(format!("You are now {}.", new.side())));
        world.raise(Refresh::default());
    } else if new.band() != old.band() {
        let sentence = match new.side() {
            Side::Neutral if new.0.abs() < old.0.abs() => "You feel drawn to Balance.",
            _ if points > 0 => "You feel drawn to Law.",
            _ => "You feel drawn to Chaos.",
        };
        world.say("alignment", sentence);
    }
}

pub(super) fn install(rules: &mut Rules) {
    rules.resolve(judge).resolve(drift);
}
