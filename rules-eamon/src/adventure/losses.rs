//! What a conversion loses. The copy is read back and held against the original, so the report
//! does not depend on a writer knowing its own limits.

use std::slice::from_ref;

use crate::model::ArtifactKind::{Container, Disguised, Door, Drink, Food, Weapon, Wearable};
use crate::prelude::*;

/// How many of the things that lost something are named.
const NAMED: usize = 12;

impl Adventure {
    /// What `copy` lacks or has otherwise, in words: "synonyms: artifacts 3 and 9". It is empty if
    /// the two play the same. Things are matched by their order, and named by the numbers here.
    pub fn lost_in(&self, copy: &Self) -> Vec<String> {
        let (ours, theirs) = (self.effects.iter(), copy.effects.iter());
        let same_effects = ours.map(|it| &it.text).eq(theirs.map(|it| &it.text));
        let mut audit = Audit { pair: [self, copy], same_effects, at: None, losses: Vec::new() };
        audit.heading();
        audit.rooms();
        for (ours, theirs) in self.artifacts.iter().zip(&copy.artifacts) {
            audit.artifact([ours, theirs]);
        }
        for (ours, theirs) in self.monsters.iter().zip(&copy.monsters) {
            audit.monster([ours, theirs]);
        }
        audit.texts();
        audit.losses.into_iter().map(Loss::in_words).collect()
    }
}

/// One aspect, and the things of one kind that have lost it.
struct Loss {
    aspect: &'static str,
    kind: &'static str,
    numbers: Vec<i64>,
}

impl Loss {
    fn in_words(self) -> String {
        let Self { aspect, kind, numbers } = self;
        let more = (numbers.len() > NAMED).then(|| format!("{} more", numbers.len() - NAMED));
        let named = listed(numbers.iter().take(NAMED).map(i64::to_string).chain(more), "and");
        match numbers.len() {
            0 => aspect.to_owned(),
            1 => format!("{aspect}: {kind} {named}"),
            _ => format!("{aspect}: {kind}s {named}"),
        }
    }
}

struct Audit<'a> {
    pair: [&'a Adventure; 2],
    /// If so, chains need not be followed, which can take long.
    same_effects: bool,
    /// The kind and the number of what is being compared, unless it is the whole.
    at: Option<(&'static str, i64)>,
    losses: Vec<Loss>,
}

impl Audit<'_> {
    fn lose(&mut self, aspect: &'static str) {
        let (kind, number) = self.at.unzip();
        let kind = kind.unwrap_or_default();
        match self.losses.iter_mut().find(|loss| (loss.aspect, loss.kind) == (aspect, kind)) {
            Some(loss) if loss.numbers.last() == number.as_ref() => {}
            Some(loss) => loss.numbers.extend(number),
            None => self.losses.push(Loss { aspect, kind, numbers: Vec::from_iter(number) }),
        }
    }

    fn compare<T: PartialEq>(&mut self, aspect: &'static str, [ours, theirs]: [T; 2]) {
        if ours != theirs {
            self.lose(aspect);
        }
    }

    fn compare_words(&mut self, aspect: &'static str, [ours, theirs]: [String; 2]) {
        if !ours.split_whitespace().eq(theirs.split_whitespace()) {
            self.lose(aspect);
        } else if ours != theirs {
            self.lose("line breaks and spacing");
        }
    }

    fn compare_texts(&mut self, aspect: &'static str, texts: [&[Text]; 2]) {
        if !self.same_effects || texts[0] != texts[1] {
            let told = |side: usize| {
                let told = texts[side].iter().map(|text| self.pair[side].in_full(text));
                told.collect::<Vec<_>>().join("\n\n")
            };
            self.compare_words(aspect, [0, 1].map(told));
        }
    }

    fn heading(&mut self) {
        let pair = self.pair;
        self.compare("the title", pair.map(|it| &it.title));
        self.compare("the author", pair.map(|it| &it.author));
        self.compare("the intro", pair.map(|it| &it.intro));
        self.compare("the goal", pair.map(|it| &it.goal));
        self.compare("the starting room", pair.map(|it| it.start));
        self.compare("the triggers", pair.map(|it| it.script.is_empty()));
        self.compare("the new verbs", pair.map(|it| it.script.verbs()));
        self.compare("the walkthrough", pair.map(Adventure::has_walkthrough));
        self.compare("some rooms", pair.map(|it| it.rooms.len()));
        self.compare("some artifacts", pair.map(|it| it.artifacts.len()));
        self.compare("some monsters", pair.map(|it| it.monsters.len()));
        // A format with short records needs more of these.
        let [ours, theirs] = pair;
        self.compare("some effects", [ours.effects.len() <= theirs.effects.len(), true]);
        self.compare("some hints", [ours.hints.len() <= theirs.hints.len(), true]);
    }

    fn rooms(&mut self) {
        let [ours, theirs] = self.pair.map(|it| it.graph.iter().zip(&it.rooms));
        for (((_, our), our_text), ((_, their), their_text)) in ours.zip(theirs) {
            let (rooms, texts) = ([our, their], [our_text, their_text]);
            self.at = Some(("room", our.number));
            self.compare("number", rooms.map(|it| it.number));
            self.compare("name", rooms.map(|it| &it.name));
            self.compare("darkness", rooms.map(|it| it.dark));
            self.compare_texts("description", texts.map(|it| from_ref(&it.description)));
            self.compare("text in the dark", texts.map(|it| &it.in_the_dark));
            self.compare("whether `leave` goes home", texts.map(|it| it.stranded));
            self.compare("fields", texts.map(|it| &it.fields));
            self.compare("text on an exit", texts.map(|it| &it.passages));
            for direction in Direction::ALL {
                let exits = rooms.map(|it| it.exit(direction));
                self.compare("an exit", exits.map(|it| it.map(|exit| exit.to)));
                self.compare("an exit's door", exits.map(|it| it.and_then(|exit| exit.door)));
                self.compare("an exit's secrecy", exits.map(|it| it.is_some_and(|it| it.secret)));
            }
        }
    }

    fn entry(&mut self, kind: &'static str, pair: [&Entry; 2]) {
        self.at = Some((kind, pair[0].number));
        self.compare("number", pair.map(|it| it.number));
        self.compare("name", pair.map(|it| &it.name));
        self.compare("article", pair.map(|it| (&it.article, it.proper)));
        self.compare("synonyms", pair.map(|it| &it.synonyms));
        self.compare_texts("description", pair.map(|it| from_ref(&it.description)));
        self.compare("starting place", pair.map(|it| it.place));
        self.compare("fields", pair.map(|it| &it.fields));
    }

    fn artifact(&mut self, pair: [&Artifact; 2]) {
        self.entry("artifact", pair.map(|it| &it.entry));
        self.compare("value", pair.map(|it| it.value));
        self.compare("weight", pair.map(|it| it.weight));
        self.compare("being left by `get all`", pair.map(|it| it.get_all));
        self.compare("being secret", pair.map(|it| it.secret));
        self.compare("guard", pair.map(|it| it.guard));
        self.compare_texts("writing", pair.map(|it| &it.writing[..]));
        match pair.map(|it| &it.kind) {
            [
                Container { lock, max_items, max_weight, on_opening },
                Container { lock: other, max_items: items, max_weight: weight, on_opening: told },
            ] => {
                self.compare("lock", [lock, other]);
                self.compare("capacity", [(max_items, max_weight), (items, weight)]);
                self.compare_texts("text on opening", [on_opening, told]);
            }
            [
                Door { lock, hidden, twin },
                Door { lock: other, hidden: also_hidden, twin: other_twin },
            ] => {
                self.compare("lock", [(lock, hidden), (other, also_hidden)]);
                self.compare("opening with its other face", [twin, other_twin]);
            }
            [
                Disguised { monster, on_springing },
                Disguised { monster: other, on_springing: told },
            ] => {
                self.compare("the monster in disguise", [monster, other]);
                self.compare_texts("text on springing", [on_springing, told]);
            }
            kinds @ [Weapon { .. }, _] => self.compare("odds, dice or hands", kinds),
            kinds @ [Drink(_) | Food(_), _] => self.compare("healing or portions", kinds),
            kinds @ [Wearable { .. }, _] => self.compare("protection or penalty", kinds),
            kinds => self.compare("the details of its type", kinds),
        }
    }

    fn monster(&mut self, pair: [&Monster; 2]) {
        self.entry("monster", pair.map(|it| &it.entry));
        self.compare("plural", pair.map(|it| &it.plural));
        let ratings = |it: &Monster| (it.count, it.hardiness, it.agility, it.armour, it.courage);
        self.compare("ratings", pair.map(ratings));
        self.compare("never pursuing", pair.map(|it| it.pursues));
        self.compare("friendliness", pair.map(|it| it.friendliness));
        self.compare("way to fight", pair.map(|it| it.combat));
        self.compare("weapons", pair.map(|it| (&it.weapons, it.natural, it.dice, it.sides)));
        self.compare("the weapon that it wants", pair.map(|it| it.wants));
        self.compare("attack odds", pair.map(|it| it.attack_odds));
        self.compare("defence bonus", pair.map(|it| it.defence_bonus));
        self.compare("verbs", pair.map(|it| &it.verbs));
        self.compare("body", pair.map(|it| it.body));
    }

    fn texts(&mut self) {
        let [ours, theirs] = self.pair;
        for pair in ours.effects.iter().zip(&theirs.effects).map(<[_; 2]>::from) {
            self.at = Some(("effect", pair[0].number));
            self.compare("number", pair.map(|it| it.number));
            self.compare_texts("text", pair.map(|it| from_ref(&it.text)));
        }
        for pair in ours.hints.iter().zip(&theirs.hints).map(<[_; 2]>::from) {
            self.at = Some(("hint", pair[0].number));
            self.compare("number", pair.map(|it| it.number));
            self.compare("question", pair.map(|it| &it.question));
            self.compare("steps", pair.map(|it| it.answers.len()));
            self.compare_words("answers", pair.map(|it| it.answers.join("\n")));
        }
    }
}
