//! A small game for the tests to play: a hall, some rats, and a way to raise any intent.

use grond_core::actions::Entry;
use grond_core::game::{ActError, GameBuilder};
use grond_core::prelude::*;
use grond_core::stats::{Afflict, Gauge, Modify, Status};
use grond_core::turns::TurnOrder;
use serde::{Deserialize, Serialize};

pub const YOU: Id = Id::PLAYER;
pub const DIZZY: Status = Status::new("dizzy");
const DICE: Key = Key::new("toy");
const HALL: &str = "......\n......\n......\n......";

/// Its settings are `rats` and `order`, and its map is the attachment `map`.
pub struct Toy;

/// Combat in which every blow lands, for 2.
pub struct Blows;

/// A plug-in that a test writes in place.
pub struct Part {
    pub name: &'static str,
    pub role: Role,
    pub version: u32,
    pub build: fn(&mut Rules),
}

pub fn extra(name: &'static str, build: fn(&mut Rules)) -> Part {
    Part { name, role: Role::Extra, version: 1, build }
}

pub fn builder() -> GameBuilder {
    Game::builder().add_plugins((Toy, Blows))
}

pub fn catalog() -> Catalog {
    Catalog::new().add_plugins((Toy, Blows))
}

/// The player alone, in the north-west corner.
pub fn toy() -> Game {
    builder().build().unwrap()
}

pub fn toy_with(build: fn(&mut Rules)) -> Game {
    builder().add_plugins(extra("test", build)).build().unwrap()
}

/// A game with rats. Odd seeds deal turns by energy.
pub fn busy(seed: u64) -> Game {
    let order = ["fixed", "energy"][seed as usize % 2];
    builder().seed(seed).set("rats", "3").set("order", order).build().unwrap()
}

pub fn play(game: &mut Game, lines: &[&str]) {
    for line in lines {
        game.act_text(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    }
}

/// Plays at random, and gives the hash after each step.
pub fn wander(game: &mut Game, steps: usize) -> Vec<grond_core::persistence::StateHash> {
    let mut bot = game.bot("random").unwrap();
    let step = || {
        let action = bot.choose(game.view())?;
        game.act(action).unwrap();
        Some(game.hash())
    };
    std::iter::from_fn(step).take(steps).collect()
}

/// Carries out an intent, as a step that takes no time.
pub fn try_raise(game: &mut Game, intent: impl Intent) -> Result<(), ActError> {
    game.world_mut().resource_mut::<HostEvent>().0 =
        Some(Box::new(|intents| intents.raise(intent)));
    game.act_text("cue")
}

pub fn raise(game: &mut Game, intent: impl Intent) {
    try_raise(game, intent).unwrap();
}

pub fn spawn(game: &mut Game, parts: impl bevy_ecs::bundle::Bundle) -> Id {
    let id = game.world_mut().resource_mut::<Ids>().issue();
    game.world_mut().spawn((id, parts));
    id
}

/// An actor with 4 health that takes its turns and does nothing with them.
pub fn statue(game: &mut Game, x: i32, y: i32) -> Id {
    spawn(game, creature("statue", 4, Pos::new(x, y)))
}

pub fn thing(game: &mut Game, id: Id) -> bevy_ecs::world::EntityWorldMut<'_> {
    let entity = game.world().resource::<grond_core::things::Things>().entity(id).unwrap();
    game.world_mut().entity_mut(entity)
}

pub fn gauge(game: &Game, id: Id, pool: Pool) -> Gauge {
    game.world().read::<Pools>(id).unwrap().get(pool).unwrap()
}

pub fn said(game: &Game) -> Vec<String> {
    game.view().messages()
}

#[track_caller]
pub fn assert_mentions(text: impl ToString, words: &[&str]) {
    let text = text.to_string();
    for word in words {
        assert!(text.contains(word), "{word:?} is not in {text:?}");
    }
}

/// A line for the messages, by which a test follows what ran.
#[derive(Clone, Debug, Serialize)]
pub struct Note {
    text: String,
}

impl Event for Note {
    const KIND: &'static str = "note";

    fn tell(&self, _: &Narrator) -> Option<String> {
        Some(self.text.clone())
    }
}

pub fn note(events: &mut Events, text: impl ToString) {
    events.log(Note { text: text.to_string() });
}

/// A handler that only says that it ran.
pub fn says<I: Intent>(text: &'static str) -> impl FnMut(InMut<I>, ResMut<Events>) {
    move |_, mut events| note(&mut events, text)
}

/// A monster had its turn.
#[derive(Clone, Debug, Serialize)]
pub struct Stirred {
    pub actor: Id,
}

impl Event for Stirred {
    const KIND: &'static str = "stir";
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Hat;

#[derive(Component, Clone, Serialize, Deserialize)]
struct Rat;

/// The sum of the dice rolled.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Score(pub i32);

impl Saved for Hat {
    const NAME: &'static str = "toy.hat";
}
impl Saved for Rat {
    const NAME: &'static str = "toy.rat";
}
impl Saved for Score {
    const NAME: &'static str = "toy.score";
}

#[derive(Resource)]
struct Setup {
    rats: i32,
    map: Grid<Tile>,
}

type Raising = Box<dyn FnOnce(&mut Intents) + Send + Sync>;

#[derive(Resource, Default)]
struct HostEvent(Option<Raising>);

enum Deed {
    HostEvent,
    Step(Pos),
    Strike(Id),
    Roll,
    Hatch,
    Hat,
    Spin,
    Toil(i32),
    Ask(&'static str),
    Say(String),
}

impl Intent for Deed {}

fn creature(name: &str, health: i32, pos: Pos) -> impl bevy_ecs::bundle::Bundle + use<> {
    (
        Actor::new(Attitude::Hostile),
        At::new(pos),
        Name::common(name),
        Look::new(name, Glyph::new(name.chars().next().unwrap(), Colour::Grey)),
        Pools::default().with(Pool::HEALTH, health, Fatal::AtZero),
        Stats::default(),
    )
}

fn begin(
    _: InMut<Begin>,
    setup: Res<Setup>,
    mut level: ResMut<Level>,
    mut commands: Commands,
    mut intents: ResMut<Intents>,
) {
    level.enter(1, setup.map.clone());
    commands.spawn((YOU, creature("@", 20, Pos::new(0, 0))));
    intents.raise(Introduce::new(YOU));
    (0..setup.rats).for_each(|_| intents.raise(Deed::Hatch));
}

fn check_go(world: &World, action: &Action) -> Result<Deed, Refusal> {
    let space = Space::of(world);
    let to = space.pos(YOU).ok_or(Refusal::new("You are nowhere."))?.step(action.direction()?);
    match space.actors_at(to).next() {
        Some(foe) => Ok(Deed::Strike(foe)),
        None if space.is_free(to) => Ok(Deed::Step(to)),
        None => Err(Refusal::new("A wall.")),
    }
}

fn perform(
    InMut(deed): InMut<Deed>,
    (mut cue, mut score, mut ids): (ResMut<HostEvent>, ResMut<Score>, ResMut<Ids>),
    (mut turns, mut questions): (ResMut<Turns>, ResMut<Questions>),
    (mut streams, mut events, mut intents): (ResMut<Streams>, ResMut<Events>, ResMut<Intents>),
    (spatial, hats): (Spatial, Lookup<(bevy_ecs::entity::Entity, Option<&Hat>)>),
    mut commands: Commands,
) -> Result {
    match deed {
        Deed::HostEvent => cue.0.take().into_iter().for_each(|raise| raise(&mut intents)),
        Deed::Step(to) => intents.raise(Move::new(YOU, *to)),
        Deed::Strike(foe) => intents.raise(Attack::new(YOU, *foe)),
        Deed::Roll => score.0 = score.0.saturating_add(streams.get(DICE).die(1000)),
        Deed::Hatch => {
            let dice = streams.get(DICE);
            let pos = Pos::new(dice.between(0, 5), dice.between(0, 3));
            if spatial.space().is_free(pos) {
                let id = ids.issue();
                commands.spawn((id, Rat, creature("rat", 2, pos)));
                intents.raise(Introduce::new(id));
            }
        }
        Deed::Hat => match hats.get(YOU)? {
            (you, Some(_)) => _ = commands.entity(you).remove::<Hat>(),
            (you, None) => _ = commands.entity(you).insert(Hat),
        },
        Deed::Spin => {
            intents.raise(Afflict::new(YOU, DIZZY).lasting(3));
            intents.raise(Modify::new(YOU, Stat::SPEED, -30, DIZZY.key(), 5));
        }
        Deed::Toil(energy) => turns.charge(*energy),
        Deed::Ask(verb) => questions.ask(Question::new(Key::new(verb))),
        Deed::Say(text) => note(&mut events, text),
    }
    Ok(())
}

fn scurry(
    InMut(&mut MonsterTurn { actor, .. }): InMut<MonsterTurn>,
    (rats, spatial): (Lookup<&Rat>, Spatial),
    (mut streams, mut events, mut intents): (ResMut<Streams>, ResMut<Events>, ResMut<Intents>),
) {
    events.log(Stirred { actor });
    let space = spatial.space();
    let (Ok(_), Some(pos)) = (rats.get(actor), space.pos(actor)) else { return };
    let to = pos.step(*streams.get(DICE).pick(&Direction::COMPASS).unwrap());
    if space.pos(YOU) == Some(to) {
        intents.raise(Attack::new(actor, YOU));
    } else if space.is_free(to) {
        intents.raise(Move::new(actor, to));
    }
}

fn bury(InMut(death): InMut<Die>, mut intents: ResMut<Intents>) {
    if death.actor != YOU {
        intents.raise(Remove::new(death.actor));
    }
}

fn check_cue(world: &World, _: &Action) -> Result<Deed, Refusal> {
    world
        .resource::<HostEvent>()
        .0
        .as_ref()
        .map(|_| Deed::HostEvent)
        .ok_or(Refusal::new("Nothing is cued."))
}

fn check_toil(_: &World, action: &Action) -> Result<Deed, Refusal> {
    let energy = i32::try_from(action.number()?).ok().filter(|energy| *energy <= 5000);
    energy.map(Deed::Toil).ok_or(Refusal::new("Too hard."))
}

fn echo(_: &World, answer: &Action) -> Result<Deed, Refusal> {
    Ok(Deed::Say(answer.operand().to_owned()))
}

impl Plugin for Toy {
    fn name(&self) -> &'static str {
        "toy"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        let orders = [("fixed", TurnOrder::Fixed), ("energy", TurnOrder::Energy)];
        let order = rules.choice_setting("order", &orders)?.unwrap_or_default();
        let rats = rules.number_setting("rats", 0..=5)?.unwrap_or(0);
        let map = rules.attachment("map").unwrap_or(HALL).parse::<Grid<Tile>>();
        let map = map.map_err(|error| BuildError::Content(error.to_string()))?;
        rules.turn_order(order).unsaved(Setup { rats, map }).unsaved(HostEvent::default());
        rules.component::<Hat>().component::<Rat>().resource::<Score>();
        rules.resolve(begin).resolve(perform).resolve(scurry).after(bury);
        rules
            .verb(Verb::new("go", check_go).directed().help("Walk, or strike."))
            .verb(Verb::new("toil", check_toil).taking("ENERGY", |_, offers| {
                ["500", "9000"].into_iter().for_each(|energy| offers.add(energy));
            }))
            .verb(Verb::new("rest", |_, _| Ok(Rest::new(YOU))))
            .verb(Verb::new("roll", |_, _| Ok(Deed::Roll)))
            .verb(Verb::new("hatch", |_, _| Ok(Deed::Hatch)))
            .verb(Verb::new("hat", |_, _| Ok(Deed::Hat)).free())
            .verb(Verb::new("spin", |_, _| Ok(Deed::Spin)))
            .verb(Verb::new("doubt", |_, _| Ok(Deed::Ask("sure"))))
            .verb(Verb::new("sign", |_, _| Ok(Deed::Ask("word"))).free())
            .verb(Verb::new("cue", check_cue).free())
            .verb(Verb::answer("sure", |_, _| Prompt::yes_or_no("Sure?"), echo))
            .verb(Verb::answer("word", |_, _| Prompt::typed("Word?", Entry::Text, "hush"), echo));
        rules.alias("walk", Action::new("go")).alias("e", Action::toward("go", Direction::East));
        rules.key('.', Command::Act(Action::new("rest"))).draw(0, |world, scene| {
            scene.status.push(Field::number("score", "Score", world.resource::<Score>().0));
            scene.show_level(world, |tile| Glyph::new(tile.symbol(), Colour::Plain));
        });
        Ok(())
    }
}

pub fn strike(
    InMut(attack): InMut<Attack>,
    mut events: ResMut<Events>,
    mut intents: ResMut<Intents>,
) {
    intents.raise(attack.lands(Blow::Hit, 100, 1, 2, &mut events));
}

impl Plugin for Blows {
    fn name(&self) -> &'static str {
        "toy"
    }

    fn role(&self) -> Role {
        Role::Combat
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(strike);
        Ok(())
    }
}

impl Plugin for Part {
    fn name(&self) -> &'static str {
        self.name
    }

    fn role(&self) -> Role {
        self.role
    }

    fn version(&self) -> u32 {
        self.version
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        (self.build)(rules);
        Ok(())
    }
}
