//! Telling a designer which triggers were considered, and why each ran or did not.

use super::evaluate::Evaluator;
use super::script::{Expr, Operator, Selection};
use super::{Script, Subject};
use crate::prelude::*;

/// Whether triggers are traced. Only a designer's game has this.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Tracing(pub(crate) bool);

impl Saved for Tracing {
    const NAME: &'static str = "core.tracing";
}

/// What became of a trigger whose `when` fitted.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub(super) enum Verdict {
    Ran,
    Spent,
    /// An earlier trigger had cancelled the event.
    Forestalled,
    Failed {
        /// The first part of the condition that did not hold.
        condition: String,
        /// Its two sides, if it is a comparison.
        #[serde(skip_serializing_if = "Option::is_none")]
        values: Option<[i64; 2]>,
    },
}

#[derive(Clone, Debug, Serialize)]
struct Traced {
    trigger: usize,
    name: Option<String>,
    when: String,
    script: Option<String>,
    line: usize,
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(skip)]
    has_else: bool,
}

impl Event for Traced {
    const KIND: &'static str = "trace";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let title = self.name.as_ref().unwrap_or(&self.when);
        let who = match self.trigger {
            0 => title.clone(),
            number => format!("trigger {number} \"{title}\""),
        };
        let script = self.script.as_ref().map_or_else(String::new, |name| format!(" of {name}"));
        let what = match &self.verdict {
            Verdict::Ran => "runs".to_owned(),
            Verdict::Spent => "is spent".to_owned(),
            Verdict::Forestalled => "is not tried: an earlier one cancelled the deed".to_owned(),
            Verdict::Failed { condition, values } => {
                let does = if self.has_else { "runs its `else`" } else { "does not run" };
                let values = values.map(|[left, right]| format!(" ({left} against {right})"));
                format!("{does}: `{condition}` fails{}", values.unwrap_or_default())
            }
        };
        Some(format!("Trace: {who}, line {}{script}, {what}.", self.line))
    }
}

/// What `each` or `a random` came to.
#[derive(Clone, Debug, Serialize)]
struct Picked {
    words: String,
    /// The names of the first few.
    names: Vec<String>,
    count: usize,
}

impl Event for Picked {
    const KIND: &'static str = "trace_pick";

    fn tell(&self, _: &Narrator) -> Option<String> {
        let more = (self.count > self.names.len())
            .then(|| format!("{} more", self.count - self.names.len()));
        let all = listed(self.names.iter().cloned().chain(more), "and");
        Some(format!(
            "Trace: `{}` means {}.",
            self.words,
            if all.is_empty() { "none" } else { &all }
        ))
    }
}

pub(super) fn tell_picked(world: &mut Context, selection: &Selection, members: &[Subject]) {
    const NAMED: usize = 10;
    if !is_on(world) {
        return;
    }
    let name = |member: &Subject| match *member {
        Subject::Room(room) => Some(world.rooms()?.name(room)?.to_owned()),
        _ => world.read(member.thing()?).map(Name::definite),
    };
    let names = members.iter().take(NAMED).filter_map(name).collect();
    world.log(Picked { words: selection.words.clone(), names, count: members.len() });
}

pub(super) fn is_on(world: &World) -> bool {
    world.get_resource::<Tracing>().is_some_and(|tracing| tracing.0)
}

pub(super) fn tell(world: &mut World, script: &Script, trigger: usize, verdict: Verdict) {
    let label = &script.labels[trigger];
    world.resource_mut::<Events>().log(Traced {
        trigger: label.number,
        name: label.wording.name.clone(),
        when: label.wording.when.join(", "),
        script: label.script.clone(),
        line: label.line,
        verdict,
        has_else: script.triggers[trigger].otherwise.is_some(),
    });
}

impl Evaluator<'_, '_> {
    /// Tests a condition clause by clause. It rolls just the dice that [`holds`](Self::holds)
    /// would, in the same order.
    pub(super) fn judge(&mut self, condition: &Expr, clauses: &[String]) -> Verdict {
        // `a and b and c` is read as `(a and b) and c`, so the last clause comes off first.
        let (mut first, mut later) = (condition, Vec::new());
        while let (Expr::Binary(Operator::And, left, right), true) =
            (first, later.len() + 1 < clauses.len())
        {
            later.push(&**right);
            first = left;
        }
        let parts = std::iter::once(first).chain(later.into_iter().rev());
        for (part, words) in parts.zip(clauses) {
            if let (false, values) = self.weigh(part) {
                return Verdict::Failed { condition: words.clone(), values };
            }
        }
        Verdict::Ran
    }

    /// Whether it holds and, if it is a comparison, what its sides came to.
    fn weigh(&mut self, part: &Expr) -> (bool, Option<[i64; 2]>) {
        use Operator::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
        let Expr::Binary(sign @ (Equal | Unequal | Less | AtMost | Greater | AtLeast), a, b) = part
        else {
            return (self.holds(part), None);
        };
        let values = [self.number(a), self.number(b)];
        let [a, b] = values.map(|value| Box::new(Expr::Number(value)));
        (self.holds(&Expr::Binary(*sign, a, b)), Some(values))
    }
}
