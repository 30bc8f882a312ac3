//! A small world of rooms for scripts to run in. Its script is the attachment `script`.

use grond_core::document::{DocumentError, Source};
use grond_core::game::GameBuilder;
use grond_core::prelude::*;
use grond_core::rooms::{Room, RoomId};
use grond_core::triggers::{
    Dialect, Hook, Names, Script, ScriptReader, Sort, Subject, TriggerEvent,
};

use crate::toy::{Blows, YOU, note};

const ROOMS: [&str; 2] = ["hall", "vault"];
/// All start in the hall. The items come first.
const THINGS: [&str; 5] = ["book", "ring", "old-chest", "hermit", "guard"];
const ITEMS: usize = 3;

pub fn id(name: &str) -> Option<Id> {
    THINGS.iter().position(|thing| *thing == name).map(Id::nth)
}

pub fn read(text: &str) -> Result<Script, DocumentError> {
    let mut dialect = Dialect::default();
    dialect
        .hook(Hook::attempt("read {item}", ""))
        .hook(Hook::attempt("give {item} to {monster}", ""))
        .hook(Hook::attempt("say {word}", ""))
        .hook(Hook::attempt("go {direction} from {room}", ""))
        .hook(Hook::moment("enter {room}", ""))
        .fact("gold", "", |_, _| 7)
        .effect("show {verse}", "", |world, args| {
            note(&mut world.resource_mut::<Events>(), format!("verse {}", args.index(0)));
        })
        .reserve(["rest"]);

    let mut names = Names::new("item");
    let rooms = ROOMS.iter().enumerate().map(|(index, name)| (Sort::Room, index, name));
    let sort = |index| if index < ITEMS { Sort::Item } else { Sort::Monster };
    let things = THINGS.iter().enumerate().map(|(index, name)| (sort(index), index, name));
    for (sort, index, name) in rooms.chain(things) {
        names.add(sort, name, index);
        names.number(
            sort,
            if sort == Sort::Monster { index - ITEMS } else { index } as i64 + 1,
            index,
        );
    }
    names.add(Sort::Table("verse"), "psalm", 4);

    let mut reader = ScriptReader::new(&dialect, &names);
    reader.read_file(&Source::new("manor.toml", text))?;
    Ok(reader.finish())
}

pub fn builder() -> GameBuilder {
    Game::builder().add_plugins((Manor, Blows))
}

#[track_caller]
pub fn manor(script: &str) -> Game {
    builder().attach("script", script).build().unwrap_or_else(|error| panic!("{error}"))
}

struct Manor;

/// Any command. All that it does is to say so.
struct Deed(TriggerEvent);

impl Intent for Deed {}

impl Plugin for Manor {
    fn name(&self) -> &'static str {
        "manor"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let script = read(rules.attachment("script").unwrap_or_default());
        let script = script.map_err(|error| BuildError::Content(error.to_string()))?;
        let added = script.verbs().iter().map(|verb| verb.name);
        let verbs: Vec<Key> =
            ["read", "give", "say"].map(Key::new).into_iter().chain(added).collect();
        rules.rooms((1..).zip(ROOMS).map(|(number, name)| Room::new(number, name)).collect());
        rules.script(script).resolve(begin).resolve(perform).resolve(|_: InMut<MonsterTurn>| {});
        rules.verb(Verb::new("rest", |_, _| Ok(Rest::new(YOU))));
        rules.verb(Verb::new("fight", |_, _| Ok(Attack::new(YOU, Id::nth(ITEMS)))));
        for verb in verbs {
            let check = move |_: &World, action: &Action| {
                let (it, other) =
                    action.operand().split_once(" to ").unwrap_or((action.operand(), ""));
                let it = id(it).map_or_else(|| Subject::words(it), Subject::Thing);
                Ok(Deed(TriggerEvent::new(verb, it).and(id(other))))
            };
            rules.verb(Verb::new(verb.as_str(), check).taking("WORDS", |_, _| {}));
            rules.watch(verb, |deed: &Deed| Some(deed.0.clone()), |deed, now| deed.0 = now.clone());
        }
        Ok(())
    }
}

fn begin(_: InMut<Begin>, mut commands: Commands, mut ids: ResMut<Ids>) {
    ids.reserve(THINGS.len());
    let hall = || At::new(RoomId::nth(0));
    let life = || (Pools::default().with(Pool::HEALTH, 20, Fatal::AtZero), Stats::default());
    commands.spawn((YOU, Name::proper("Ada"), hall(), Actor::new(Attitude::Friendly), life()));
    for (index, name) in THINGS.iter().enumerate() {
        let mut thing = commands.spawn((Id::nth(index), Name::common(name), hall()));
        if index < ITEMS {
            thing.insert(Item);
        } else {
            thing.insert((Actor::new(Attitude::Neutral), life()));
        }
    }
}

fn perform(InMut(Deed(trigger_event)): InMut<Deed>, mut events: ResMut<Events>) {
    note(&mut events, format!("({})", trigger_event.hook));
}

/// `text` with a few slips: pieces cut out, doubled, or replaced by awkward ones.
pub fn mangled(text: &str, dice: &mut Stream) -> String {
    const AWKWARD: [&str; 16] = [
        "",
        " ",
        "'",
        "\"",
        "{",
        "}",
        "(",
        "-",
        "#",
        "é",
        "\\u001b",
        "\n",
        " not ",
        " it ",
        "0",
        "99999999999999999999",
    ];
    let mut text = text.to_owned();
    for _ in 0..dice.die(3) {
        let start = text.floor_char_boundary(dice.below(text.len() as u32) as usize);
        let end = text.ceil_char_boundary(start + dice.below(6) as usize);
        let doubled = text[start..end].repeat(2);
        let new = if dice.percent(20) { &doubled } else { *dice.pick(&AWKWARD).unwrap() };
        text.replace_range(start..end, new);
    }
    text
}
