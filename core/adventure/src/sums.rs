//! Sums of money, as players type them.

use grond_engine::actions::{Action, Entry, Prompt, Refusal};

/// The sum in `250`, `$1,000`, `-5` or `250 gold pieces`. One too large for an `i64` saturates.
///
/// ```
/// use grond_adventure::sum_of_money;
///
/// assert_eq!(["1,000", "$25", "3 GP", "1,5"].map(sum_of_money), [Some(1000), Some(25), Some(3), None]);
/// ```
pub fn sum_of_money(words: &str) -> Option<i64> {
    const UNITS: [&str; 7] = ["", "gold", "gp", "gold piece", "gold pieces", "coins", "gold coins"];
    let words = words.strip_prefix('$').unwrap_or(words).trim_start();
    let (number, unit) = words.split_once(' ').unwrap_or((words, ""));
    let sign = if number.starts_with('-') { -1 } else { 1 };
    let number = number.strip_prefix(['-', '+']).unwrap_or(number);
    let mut groups = number.split(',');
    let is_grouped = groups.next() != Some("") && groups.all(|group| group.len() == 3);
    let digit =
        |sum: i64, c: char| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?.into()));
    let sum = number.chars().filter(|c| *c != ',').try_fold(0, digit)?;
    (is_grouped && UNITS.iter().any(|it| it.eq_ignore_ascii_case(unit))).then_some(sign * sum)
}

/// A banker's question of how much to move. [`banked_sum`] reads its answer.
pub fn ask_sum(question: String) -> Prompt {
    Prompt::typed(question, Entry::Number, "0").choice(None, "all", "all")
}

/// The sum that an answer to [`ask_sum`] names, where `all` is the most that can be moved.
pub fn banked_sum(answer: &Action, all: i64) -> Result<i64, Refusal> {
    let words = answer.operand();
    let is_all = ["all", "everything"].iter().any(|word| word.eq_ignore_ascii_case(words));
    let sum = if is_all { Some(all) } else { sum_of_money(words) };
    sum.ok_or(Refusal::new("Say a whole number, such as 250 or 1,000, or say `all`."))
}
