//! What is said when a condition begins and ends.

use crate::content::Condition;

/// The templates of its two notices.
pub(super) const fn sentences(condition: Condition) -> [&'static str; 2] {
    use Condition::*;
    match condition {
        Bleeding => ["{A} {are|is} bleeding!", "{A} {stop|stops} bleeding."],
        Poisoned => ["{A} {are|is} poisoned!", "The poison leaves {a}."],
        Sick => ["{A} {fall|falls} sick.", "{A} {are|is} well again."],
        Stunned => ["{A} {are|is} stunned!", "{A} {are|is} steady again."],
        Confused => ["{A} {are|is} confused.", "{A's} head clears."],
        Blind => ["{A} {are|is} blinded!", "{A's} sight returns."],
        Deaf => ["{A} {are|is} deafened.", "{A's} hearing returns."],
        Invisible => ["{A} {fade|fades} from sight.", "{A} {take|takes} shape again."],
        Paralysed => ["{A} cannot move!", "{A} can move again."],
        Asleep => ["{A} {fall|falls} asleep.", "{A} {wake|wakes} up."],
        Afraid => ["{A} {are|is} terrified!", "{A} {take|takes} heart."],
        Slowed => ["{A} {slow|slows} down.", "{A} {are|is} no longer slowed."],
        Hasted => ["{A} {speed|speeds} up.", "{A's} haste wears off."],
        Drunk => ["{A} {are|is} drunk.", "{A} {sober|sobers} up."],
        Blessed => ["A blessing settles on {a}.", "{A's} blessing fades."],
        Cursed => ["A curse settles on {a}.", "{A's} curse lifts."],
        Muddied => ["Muck covers {a's} face!", "{A's} face is clean again."],
        Plugged => ["Muck stops {a's} ears.", "{A's} ears are clear again."],
        Chilled => ["The cold makes {a} sluggish.", "The chill leaves {a}."],
        Heated => ["The heat quickens {a}.", "{A} {cool|cools} down."],
    }
}

/// What the player is told to do about a condition that lasts until they do it, or can kill.
pub(super) const fn remedy(condition: Condition) -> Option<&'static str> {
    match condition {
        Condition::Muddied => Some("Wipe your face to see again."),
        Condition::Plugged => Some("Clean your ears to hear again."),
        Condition::Sick => Some("Seek a remedy, or pray."),
        _ => None,
    }
}
