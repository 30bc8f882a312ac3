//! Answering the game's questions, which it knows by their topics.

use grond_core::actions::Choice;

use super::Smart;
use super::journey::LESSONS;
use super::knowledge::{KnownItem, Sheet};
use crate::prelude::*;

/// How much it wants a skill raised. It raises the one that leads by most, less its score.
const fn liking(skill: Skill, is_caster: bool) -> i32 {
    match skill {
        Skill::Concentration if is_caster => 170,
        Skill::Healing => 140,
        Skill::Dodge => 130,
        Skill::Athletics | Skill::FindWeakness => 120,
        Skill::Alertness | Skill::Archery => 100,
        Skill::Literacy | Skill::Swimming | Skill::Stealth | Skill::TwoWeaponCombat => 80,
        Skill::FirstAid | Skill::DetectTraps | Skill::Tactics => 60,
        _ => 0,
    }
}

/// How much it wants an item identified, repaired or charged.
fn interest(item: &KnownItem) -> i32 {
    let by_sort = match item.category {
        Category::Ring | Category::Necklace => 4,
        Category::Wand | Category::Book => 3,
        Category::Potion | Category::Scroll => 2,
        _ => 0,
    };
    by_sort + 10 * i32::from(item.kind.is_none()) + 5 * i32::from(item.slot.is_some())
}

impl Smart {
    pub(super) fn answer(
        &mut self,
        view: View,
        prompt: &Prompt,
        me: Option<&Sheet>,
    ) -> Option<Action> {
        let choices = || prompt.choices.iter().filter(|it| view.accepts(&it.action));
        let saying = |word: &str| choices().find(|it| it.action.operand() == word);
        let best = |rank: &dyn Fn(&Sheet, &str) -> Option<i32>| -> Option<&Choice> {
            let ranked = choices().filter_map(|it| Some((rank(me?, it.action.operand())?, it)));
            ranked.max_by_key(|(rank, _)| *rank).map(|(_, it)| it)
        };
        let chosen = match prompt.topic {
            topics::ENCOUNTER
            | topics::LOCKED_DOOR
            | topics::TRAPPED_DOOR
            | topics::WADE
            | topics::SALE
            | topics::READY
            | topics::HAND_OVER => saying("yes"),
            topics::GATE => saying("shut"),
            topics::INCREASE => best(&|me, word| {
                let skill = Skill::named(word)?;
                Some(liking(skill, !me.arts.is_empty()) - me.skills.score(skill))
            }),
            topics::TRAIN => best(&|me, word| {
                Skill::named(word)
                    .filter(|it| LESSONS.contains(it) && me.skills.score(*it) == 0)
                    .map(|_| 0)
            }),
            topics::IDENTIFY | topics::REPAIR | topics::RECHARGE => {
                best(&|me, word| me.pack.iter().find(|it| word.parse() == Ok(it.id)).map(interest))
            }
            topics::ATTACK => {
                // Someone peaceful is in the line of fire.
                self.holds_fire_until = self.steps + 3;
                None
            }
            _ => None,
        };
        let chosen = chosen.or_else(|| choices().find(|it| it.cancels)).or_else(|| saying("no"));
        chosen.map(|it| it.action.clone()).or_else(|| view.legal_actions().into_iter().next())
    }
}
