//! Wiping the face, cleaning the ears, and giving names.

use grond_core::game::Newcomer;
use grond_core::notice::Told;
use grond_core::text::quoted;

use crate::harm::cure;
use crate::prelude::*;

/// How the player is named among those who can be.
const ME: &str = "me";

/// Ends a condition, or says that there was no need.
struct Groom(Condition, &'static str);

struct Rename(Id, String);

intents!(Groom, Rename);

fn groom(InMut(&mut Groom(condition, otherwise)): InMut<Groom>, world: &mut Context) {
    if world.suffers(Id::PLAYER, condition) {
        cure(world, Id::PLAYER, condition);
    } else {
        world.say("groom", otherwise);
    }
}

fn check_name(words: &mut Words) -> Result<Rename, Halt> {
    let world = words.world;
    let name = |id| world.read::<Name>(id).map_or("", Name::as_str);
    let others = || seen_actors(world).filter(|id| world.species(*id).is_some_and(|it| !it.unique));
    let prompt = || {
        let prompt = Prompt::new("Name whom?").choice('@', ME, "yourself");
        others()
            .zip('a'..='z')
            .fold(prompt, |it, (id, key)| it.choice(key, &format!("#{id}"), name(id)))
    };
    let whom = match words.take().ok_or_else(|| words.ask(prompt))? {
        ME => Id::PLAYER,
        word => others()
            .find(|id| word == format!("#{id}") || grond_core::text::same_name(word, name(*id)))
            .ok_or_else(|| {
                format!("You see no {} to name; for yourself, use `{ME}`.", quoted(word))
            })?,
    };
    let name = Newcomer::valid_name(words.text("What name?", name(whom))?)?;
    Ok(Rename(whom, name.to_owned()))
}

fn rename(InMut(Rename(whom, name)): InMut<Rename>, world: &mut Context) {
    world.charge(0);
    if world.read::<Name>(*whom).is_some_and(|old| old.as_str() != name) {
        world.attach(*whom, Name::proper(name));
    }
    world.log(Told::new(format!("{name} it is.")));
}

pub(super) fn install(rules: &mut Rules) {
    let wipe = |_: &World, _: &Action| Ok(Groom(Condition::Muddied, "Your face is clean already."));
    let clean =
        |_: &World, _: &Action| Ok(Groom(Condition::Plugged, "Your ears are clean already."));
    rules.verb(Verb::new("wipe", wipe).help("Wipe your face."));
    rules.verb(Verb::new("clean", clean).help("Clean your ears."));
    rules.command("name", "[WHOM, NAME]", "Name a monster, or `me`.", check_name);
    rules.resolve(groom).resolve(rename);
}
