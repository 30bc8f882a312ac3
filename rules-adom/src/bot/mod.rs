//! The bot called `smart`. It sees what a player sees, and knows the bundled tables by heart.
//!
//! Each step it does the first thing that applies: answer, get out of water, stay alive, fight,
//! see to its pack, and make for the gate.

mod chart;
mod delving;
mod fighting;
mod packing;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use grond_core::dungeon::Explorer;
use grond_core::frame::Figure;
use grond_core::prelude::*;

use self::chart::Chart;
use crate::content::{Category, Content, ItemId, ItemKind};

/// The answers that it gives when they are on offer, in this order.
const ANSWERS: [&str; 2] = ["shut", "cancel"];

#[derive(Default)]
struct Smart {
    /// What it has learnt of the map that it is on.
    level: LevelNotes,
    /// The kind that it wears, for each category.
    worn: BTreeMap<Category, ItemId>,
    steps: u32,
    /// The step of its last prayer.
    prayed: Option<u32>,
    has_seen_town: bool,
}

#[derive(Default)]
struct LevelNotes {
    /// The depth, and whether the sky is overhead: when they change, so has the map.
    mark: Option<(i64, bool)>,
    steps: u32,
    /// How often it has tried its luck with a thing: chased a monster, fetched an item.
    tries: BTreeMap<Id, u32>,
    /// How often it has searched from a tile, or forced its door.
    efforts: BTreeMap<Pos, u32>,
    trodden: BTreeSet<Pos>,
}

impl LevelNotes {
    fn tries(&self, thing: Id) -> u32 {
        self.tries.get(&thing).copied().unwrap_or(0)
    }

    fn count(&mut self, thing: Id) {
        *self.tries.entry(thing).or_default() += 1;
    }
}

/// One step's view of the game.
struct Moment<'a> {
    view: View<'a>,
    scene: &'a Scene,
    chart: Chart<'a>,
}

impl Moment<'_> {
    /// A copy of this moment whose routes may cross water.
    fn wading(&self) -> Self {
        let mut chart = self.chart.clone();
        chart.wades = true;
        Self { chart, ..*self }
    }

    fn number(&self, key: &str) -> i64 {
        self.scene.field(key).map_or(0, |field| field.value)
    }

    /// How full a pool is, in percent.
    fn fullness(&self, key: &str) -> i64 {
        self.scene.field(key).map_or(0, |it| it.value * 100 / it.max.unwrap_or(1).max(1))
    }

    /// Whether the last status line has this word.
    fn is(&self, state: &str) -> bool {
        self.scene.lines.last().is_some_and(|line| line.to_string().to_lowercase().contains(state))
    }

    /// The action, if it would be accepted.
    fn attempt(&self, verb: &str, operand: &str) -> Option<Action> {
        Some(Action::with(verb, operand)).filter(|action| self.view.accepts(action))
    }

    fn on(&self, verb: &str, thing: &Figure) -> Option<Action> {
        self.attempt(verb, &format!("#{}", thing.id))
    }

    /// What it carries and can name.
    fn pack(&self) -> impl Iterator<Item = (&Figure, &'static ItemKind)> {
        self.scene.inventory.iter().filter_map(|it| Some((it, &Content::bundled()[kind_of(it)?])))
    }
}

fn kind_of(item: &Figure) -> Option<ItemId> {
    static KINDS: LazyLock<BTreeMap<&str, ItemId>> = LazyLock::new(|| {
        Content::bundled().all::<ItemId>().map(|(id, kind)| (kind.name.as_str(), id)).collect()
    });
    KINDS.get(item.key.as_str()).copied()
}

fn answer(view: View, prompt: &Prompt) -> Option<Action> {
    let legal = view.legal_actions();
    let saying = |word: &&str| legal.iter().find(|action| action.operand() == *word);
    // It walks into nobody whom it sees to be peaceful, so what it would "really attack" is a mimic.
    // Nor does it make for water unless it means to cross.
    let is_wise = matches!(prompt.topic, "encounter" | "locked-door" | "attack" | "wade");
    let answer = is_wise.then(|| saying(&"yes")).flatten();
    // A question that rewards is answered, and one that tempts is declined.
    let is_reward = matches!(prompt.topic, "increase" | "train");
    let answer = answer.or_else(|| legal.first().filter(|_| is_reward));
    answer.or_else(|| ANSWERS.iter().find_map(saying)).or(legal.first()).cloned()
}

impl Smart {
    fn decide(&mut self, now: &Moment) -> Option<Action> {
        let is_wilderness = now.view.accepts(&Action::new("down")) && now.number("depth") == 0;
        let mark = Some((now.number("depth"), is_wilderness));
        if self.level.mark != mark {
            self.level = LevelNotes { mark, ..LevelNotes::default() };
        }
        self.steps += 1;
        self.level.steps += 1;
        self.level.trodden.insert(now.chart.here);
        let is_afloat = !is_wilderness && now.chart.is_wet(now.chart.here);
        (is_afloat.then(|| self.swim(&now.wading())).flatten())
            .or_else(|| self.survive(now))
            .or_else(|| self.fight(now))
            .or_else(|| self.keep_house(now))
            .or_else(|| if is_wilderness { self.travel(now) } else { self.delve(now) })
    }
}

impl Bot for Smart {
    fn choose(&mut self, view: View) -> Option<Action> {
        if let Some(prompt) = view.prompt() {
            return answer(view, &prompt);
        }
        let scene = view.scene();
        let decided =
            Chart::of(&scene).and_then(|chart| self.decide(&Moment { view, scene: &scene, chart }));
        decided.filter(|action| view.accepts(action)).or_else(|| {
            let steps = view.legal_actions_of("move");
            view.bot_stream().pick(&steps).cloned().or_else(|| view.legal_actions().pop())
        })
    }
}

/// The bot called `explorer`: the kit's, once it has been led across the wilderness to the dungeon.
struct Guided {
    guide: Smart,
    explorer: Explorer,
}

impl Bot for Guided {
    fn choose(&mut self, view: View) -> Option<Action> {
        let is_below = view.glance().field("depth").is_some_and(|depth| depth.value > 0);
        if is_below { self.explorer.choose(view) } else { self.guide.choose(view) }
    }
}

pub(crate) fn install(rules: &mut Rules) {
    rules.bot("smart", Smart::default).explorer(|| Guided {
        guide: Smart { has_seen_town: true, ..Smart::default() },
        explorer: Explorer::default(),
    });
}
