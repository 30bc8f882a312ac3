//! Names, the questions about them, commands within commands, and guards.

use grond_core::actions::{Perform, Referent, find};
use grond_core::prelude::*;

use crate::toy::*;

fn plain(names: &[&'static str]) -> Vec<Referent<'static>> {
    names.iter().enumerate().map(|(index, name)| Referent::new(Id::nth(index), name)).collect()
}

/// The positions of the things named, or the question.
fn named(typed: &str, among: &[Referent]) -> Result<Vec<usize>, String> {
    let action = Action::with("get", typed);
    let found = find(&action, action.operand(), among.iter().copied());
    let found = found.map_err(|question| question.to_string())?;
    Ok(found.as_slice().iter().filter_map(|id| id.index()).collect())
}

#[test]
fn a_whole_name_beats_words_then_plurals_then_synonyms_then_letters() {
    let synonyms = ["key".to_owned()];
    let mut things = plain(&["key", "iron key", "keys", "opener", "monkey"]);
    things[3].synonyms = &synonyms;
    for best in 0..5 {
        assert_eq!(named("key", &things[best..]), Ok(vec![best]));
    }
}

#[test]
fn case_and_articles_do_not_count_and_the_middle_of_a_name_does_not_fit() {
    let things = plain(&["The Old Épée", "box", "éé"]);
    for (typed, found) in [
        ("my OLD", vec![0]),
        ("ÉPÉE", vec![0]),
        ("some boxes", vec![1]),
        ("ld", vec![]),
        ("q", vec![]),
        ("", vec![]),
    ] {
        assert_eq!(named(typed, &things), Ok(found), "{typed}");
    }
}

#[test]
fn the_end_of_a_name_fits_in_the_singular_and_in_the_plural() {
    let things = plain(&["war AXE", "tall glasses", "old rose", "deep abyss"]);
    for (typed, found) in [("axes", 0), ("xe", 0), ("Glass", 1), ("ROSES", 2), ("ss", 3)] {
        assert_eq!(named(typed, &things), Ok(vec![found]), "{typed}");
    }
}

#[test]
fn different_names_are_asked_about_unless_one_is_nearer() {
    let mut things = plain(&["iron key", "brass key", "iron key"]);
    assert_eq!(named("key", &things).unwrap_err(), "Which do you mean: iron key or brass key?");
    (things[0].remoteness, things[1].remoteness) = (1, 1);
    assert_eq!(named("key", &things), Ok(vec![2, 0]));
}

#[test]
fn a_concealed_thing_needs_whole_words_and_is_never_asked_about() {
    let mut things = plain(&["oak door", "secret door", "trap door"]);
    (things[1].concealed, things[2].concealed) = (true, true);
    assert_eq!(named("door", &things), Ok(vec![0]));
    assert_eq!(named("door", &things[1..]), Ok(vec![1]));
    assert_eq!(named("sec", &things), Ok(vec![]));
}

struct Polish(&'static str);

impl Intent for Polish {}

/// A game with two keys to `polish`, in which nothing may be done `loudly`.
fn workshop() -> Game {
    const KEYS: [&str; 2] = ["iron key", "brass key"];
    toy_with(|rules| {
        let check = |_: &World, action: &Action| {
            if action.operand().is_empty() {
                return Err(Refusal::incomplete("Polish what?", action));
            }
            let found = find(action, action.operand(), plain(&KEYS))?;
            let key = found.as_slice().first().and_then(|id| id.index());
            key.map(|key| Polish(KEYS[key])).ok_or(Refusal::new("No such thing."))
        };
        rules.verb(Verb::new("polish", check).taking("KEY", |_, _| {}));
        rules.verb(Verb::new("hum", |_, _| Ok(Rest::new(YOU))).taking("HOW", |_, offers| {
            offers.add("softly");
            offers.add("loudly");
        }));
        rules.resolve(|InMut(Polish(key)): InMut<Polish>, mut events: ResMut<Events>| {
            note(&mut events, key);
        });
        rules.guard(|_, action| match action.operand() {
            "loudly" => Err(Refusal::new("Hush.")),
            _ => Ok(()),
        });
    })
}

#[test]
fn a_question_is_free_and_its_answer_completes_the_command() {
    let mut game = workshop();
    play(&mut game, &["polish", "key"]);
    let answers: Vec<_> = game.legal_actions().iter().map(Action::to_string).collect();
    assert_eq!(answers, ["mean nothing", "mean iron key", "mean brass key"]);
    assert_eq!(game.turn(), 0);
    play(&mut game, &["brass"]);
    assert_eq!((said(&game), game.turn()), (vec!["brass key".to_owned()], 1));
}

#[test]
fn any_answer_closes_the_question_and_a_new_command_is_played() {
    for (answer, messages, turn) in [
        ("nothing", vec!["Never mind."], 0),
        ("spoon", vec!["No such thing."], 0),
        ("hum softly", vec![], 1),
    ] {
        let mut game = workshop();
        play(&mut game, &["polish key", answer]);
        assert_eq!(said(&game), messages);
        assert_eq!((game.view().prompt(), game.turn()), (None, turn));
    }
}

#[test]
fn a_performed_command_costs_its_time_or_tells_why_it_was_refused() {
    for (command, message, turn) in [
        ("polish iron", "iron key", 1),
        ("polish spoon", "No such thing.", 0),
        ("hum loudly", "Hush.", 0),
    ] {
        let mut game = workshop();
        raise(&mut game, Perform::new(Action::new(command)));
        assert_eq!((said(&game), game.turn()), (vec![message.to_owned()], turn));
    }
}

#[test]
fn a_guard_refuses_a_command_and_keeps_it_off_the_list_but_spares_answers() {
    let mut game = workshop();
    let (hash, legal) = (game.hash(), game.legal_actions());
    assert_eq!(
        ["hum softly", "hum loudly"].map(|it| legal.contains(&Action::new(it))),
        [true, false]
    );
    assert_mentions(game.act_text("hum loudly").unwrap_err(), &["Hush."]);
    assert_eq!(game.hash(), hash);
    play(&mut game, &["polish", "loudly"]);
}

#[test]
fn names_match_whatever_their_quotes_and_accents() {
    let synonyms = ["cre\u{300}me".to_owned()];
    let mut things = plain(&["Bob’s hat", "café key", "Ann's half\u{2011}pike", "pot"]);
    things[3].synonyms = &synonyms;
    for (typed, found) in [
        ("bob's hat", 0),
        ("bob's", 0),
        ("cafe\u{301} key", 1),
        ("CAFE KEY", 1),
        ("ann’s half-pike", 2),
        ("crème", 3),
    ] {
        assert_eq!(named(typed, &things), Ok(vec![found]), "{typed}");
    }
}

#[test]
fn an_accent_tells_two_things_apart() {
    let things = plain(&["pâté", "pate"]);
    assert_eq!(named("pate", &things), Ok(vec![1]));
    assert_eq!(named("pa\u{302}te\u{301}", &things), Ok(vec![0]));
}

#[test]
fn things_on_offer_are_checked_by_id_and_still_meet_every_guard() {
    let mut game = toy_with(|rules| {
        let offer = |world: &World, offers: &mut grond_core::actions::Offers| {
            let things = world.resource::<grond_core::things::Things>().in_order();
            for (id, _) in things.into_iter().filter(|(id, _)| *id != YOU) {
                offers.add_things(id, Some(("for", YOU)));
            }
        };
        let rest = |_: &World, _: &Action| Ok(Rest::new(YOU));
        let is_metal = |world: &Context, id, _| world.name(id).ends_with("key");
        rules.verb(Verb::new("polish", rest).taking("KEY", offer).checking_things(is_metal));
        rules.verb(Verb::new("bend", rest).taking("KEY", offer).checking_things(is_metal));
        rules.guard_verbs(|_, verb| if verb == "bend" { Err(Refusal::new("No.")) } else { Ok(()) });
        rules.guard(|_, action| match action.operand().starts_with("hot") {
            true => Err(Refusal::new("Ouch.")),
            false => Ok(()),
        });
    });
    game.world_mut().write::<Name>(YOU).unwrap().change("Ada");
    for name in ["iron  key", "hot key", "loaf"] {
        spawn(&mut game, Name::common(name));
    }
    let listed = game.view().legal_actions_of("polish");
    assert_eq!(listed, [Action::new("polish iron key for Ada")]);
    assert_eq!(game.view().legal_actions_of("bend"), []);
    assert_eq!(game.act_text("bend iron key").unwrap_err().to_string(), "No.");
}
