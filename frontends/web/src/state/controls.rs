//! The controller of a game on a grid: what the page draws for it.

use std::collections::BTreeSet;

use grond_core::actions::{Action, Entry};
use grond_core::controller::{
    self, Answer, BEAT, Controller, Form, Progress, Still, describe_tile, prompts,
};
use grond_core::game::View;
use grond_core::grid::Pos;
use grond_core::text::capitalised;
use serde::Serialize;

use super::text::Choice;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Controls {
    /// The page sends it back unread with its next input.
    #[cfg_attr(test, ts(type = "unknown"))]
    progress: Progress,
    /// There is none while a command is awaited.
    mode: Option<Mode>,
    /// During a walk or a rest, the milliseconds before its next step.
    pause: Option<u32>,
    /// The tiles that the cursor's target would reach.
    #[cfg_attr(test, ts(type = "Pos[]"))]
    preview: Vec<Pos>,
    #[cfg_attr(test, ts(type = "[Pos, NonNullable<Figure[\"glyph\"]>][][]"))]
    flight: Vec<Still>,
    /// How many milliseconds each picture of a flight is shown.
    beat: u32,
    /// The commands that matter now, each after its keys.
    relevant: Vec<(Option<String>, Action)>,
}

/// What the next key or click is for, when it is not a command.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Mode {
    kind: ModeKind,
    /// The question, or the name of the key that began a sequence.
    text: String,
    /// The answers that get a button.
    choices: Vec<Choice>,
    /// The index of the choice that Enter picks.
    selected: Option<usize>,
    #[cfg_attr(test, ts(type = "Pos | null"))]
    cursor: Option<Pos>,
    /// What the cursor is on, or the answer that an empty field gives.
    note: String,
    /// Whether it covers the map.
    is_sheet: bool,
    can_cancel: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum ModeKind {
    #[default]
    Menu,
    Sequence,
    Direction,
    Cursor,
    Text,
    Number,
}

impl Controls {
    pub(crate) fn new(controller: &Controller, view: View) -> Self {
        use controller::Mode::*;
        let scene = &controller.frame().scene;
        let begun = |kind, text| Some(Mode { kind, text, can_cancel: true, ..Mode::default() });
        let mut mode = match controller.mode() {
            Following(key) => begun(ModeKind::Sequence, (*key).into()),
            Aiming(verb) => begun(ModeKind::Direction, format!("{} which way?", capitalised(verb))),
            Targeting(verb, _) => begun(ModeKind::Cursor, format!("{}:", capitalised(verb))),
            Looking(_) => begun(ModeKind::Cursor, "Look:".to_owned()),
            Typing(_) => begun(ModeKind::Text, "Your command?".to_owned()),
            Commanding | Travelling(_) | Continuing(_) => {
                controller.answer().map(|answer| asking(answer, scene.map.is_some()))
            }
        };
        if let (Some(mode), Some(cursor)) = (&mut mode, controller.cursor()) {
            mode.cursor = Some(cursor.pos());
            mode.note = describe_tile(scene, cursor.pos());
        }
        let pause = controller.pause().map(|time| time.subsec_millis());
        let (preview, flight) = (controller.preview(view), controller.flight().to_vec());
        let beat = BEAT.subsec_millis();
        let relevant = controller.relevant_actions(view);
        Self { progress: controller.progress(), mode, pause, preview, flight, beat, relevant }
    }
}

fn asking(answer: &Answer, has_map: bool) -> Mode {
    let prompt = answer.prompt();
    let (kind, listed) = match answer.form() {
        Form::Menu => (ModeKind::Menu, answer.listed()),
        Form::Typed(_) => {
            let is_number = prompt.entry == Some(Entry::Number);
            let others = prompt.choices.get(1..).unwrap_or_default();
            (if is_number { ModeKind::Number } else { ModeKind::Text }, others)
        }
        // With no map to click, each direction needs a button.
        Form::Direction if !has_map => (ModeKind::Menu, &*prompt.choices),
        Form::Direction => (ModeKind::Direction, answer.listed()),
        Form::Target(_) => (ModeKind::Cursor, answer.listed()),
    };
    // Keys come round again in a very long list. The page has no pages, so only the first works.
    let mut shown = BTreeSet::new();
    let mut choices: Vec<Choice> = listed.iter().map(Into::into).collect();
    for choice in &mut choices {
        choice.key = choice.key.filter(|key| shown.insert(*key));
    }
    Mode {
        kind,
        text: prompt.text.clone(),
        choices,
        selected: matches!(answer.form(), Form::Menu).then(|| answer.selected()),
        cursor: None,
        note: prompts::default_answer(prompt).map_or("", |it| it.operand()).to_owned(),
        is_sheet: answer.is_sheet() || !has_map,
        can_cancel: answer.way_out().is_some(),
    }
}
