//! The `cast` command, and the core's `Cast`. ADOM manual, "Spells".

use grond_core::dungeon::Sight;
use grond_core::notice::Told;
use grond_core::rooms::Rooms;

use super::spellbook::{self, Spellbook};
use super::{DICE, invoking, mindcraft};
use crate::content::{Effect, RowId, Shape, SpellId};
use crate::harm::{self, Origin, Toward};
use crate::prelude::*;
use crate::skills;

/// What a spell's key begins with. Its number follows, since a name may be too long for a key.
const SPELL: &str = "adom.spell ";
/// What the key of a power of mindcraft begins with.
pub(super) const POWER: &str = "adom.power ";

/// The player begins a spell or a power.
pub(super) struct Chant {
    key: Key,
    toward: Toward,
    hostile: bool,
}
intents!(Chant);

impl Chant {
    pub(super) fn new(kind: &str, number: usize, toward: Toward, hostile: bool) -> Self {
        Self { key: Key::new(&format!("{kind}{number}")), toward, hostile }
    }
}

/// The tile that the spell under way is aimed at, for which the core's `Aim` has no place.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
struct Focus(Option<Pos>);
saved!(Focus = "focus");

/// A spell or a power was used.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct SpellCast {
    caster: Id,
    pub(crate) spell: String,
    /// The power points paid.
    pub(crate) power: i32,
}

impl Event for SpellCast {
    const KIND: &'static str = "spell";

    fn tell(&self, narrator: &Narrator) -> Option<String> {
        Some(format!("{} {}.", narrator.does(self.caster, "cast", "casts"), self.spell))
    }

    fn concerns(&self) -> impl IntoIterator<Item = Id> {
        [self.caster]
    }
}

/// The hit points that stand in for missing power: two for each, and up to as many again. The
/// manual says that this may kill one who is not completely healed, so it never takes them all.
pub(super) fn strain(shortfall: i32, roll: i32, max_health: i32) -> i32 {
    (2 * shortfall + roll).min(max_health - 1).max(0)
}

/// The next operand, as the name of one of the `options`. In the menu each has a row and a colour.
pub(super) fn choose<T: Copy>(
    words: &mut Words,
    question: &str,
    otherwise: &'static str,
    options: &[(T, &str)],
    row: impl Fn(T) -> (String, Colour),
) -> Result<T, Halt> {
    if words.peek().is_some() || options.is_empty() {
        return words.pick(question, otherwise, options.iter().copied(), |_, name| name.to_owned());
    }
    Err(words.ask(|| {
        let mut keys = grond_core::dungeon::menu_keys();
        options.iter().fold(Prompt::new(question), |prompt, (option, name)| {
            let (label, colour) = row(*option);
            prompt.choice(keys.next(), name, label).coloured(colour)
        })
    }))
}

/// Someone in the player's room, by name.
fn someone_here(words: &mut Words, rooms: Rooms) -> Result<Toward, Halt> {
    let world = words.world;
    if let Some(name) = words.take() {
        return Ok(toward(Aim::read(world, &Action::with("cast", name))?));
    }
    let actors = rooms.in_sight().into_iter().filter(|id| *id != Id::PLAYER && world.is_alive(*id));
    let names = actors.filter_map(|id| world.read::<Name>(id)).map(|name| ((), name.as_str()));
    let asked =
        words.pick("At whom?", "There is nobody here to aim at.", names, |(), it| it.to_owned());
    asked.map(|()| Toward::Nowhere)
}

/// Where a shape is to point. Another game's world may have rooms, or keep to itself what the
/// player sees.
fn point(words: &mut Words, shape: Shape, is_harmful: bool) -> Result<Toward, Halt> {
    match (shape, Rooms::of(words.world)) {
        (_, None) if words.world.contains_resource::<Sight>() => words.aim(shape, is_harmful),
        (Shape::Caster | Shape::Ball(_), _) => Ok(Toward::Nowhere),
        (_, Some(rooms)) => someone_here(words, rooms),
        (_, None) => words.direction("Which way?").map(Toward::Direction),
    }
}

fn check_cast(words: &mut Words) -> Result<Chant, Halt> {
    let world = words.world;
    let known = world.resource::<Spellbook>().known();
    let known: Vec<_> = known.map(|id| (id, world.content()[id].name.as_str())).collect();
    let id = choose(
        words,
        "Cast which spell? (memory, cost)",
        "You know no spells. Read a spellbook to learn one.",
        &known,
        |id| (spellbook::row(world, id), spellbook::colour(world, id)),
    )?;
    let spell = &world.content()[id];
    let hostile = spell.shape != Shape::Caster && spell.effects.iter().any(|it| it.is_harmful());
    let toward = point(words, spell.shape, hostile)?;
    if spellbook::cost(world, spell) > spellbook::power(world) {
        words.confirm("You lack the power, and the strain may kill you. Cast it?")?;
    }
    Ok(Chant::new(SPELL, id.index(), toward, hostile))
}

fn chant(InMut(chant): InMut<Chant>, world: &mut Context) {
    let (aim, focus) = match chant.toward {
        Toward::Nowhere => (Aim::Caster, None),
        Toward::Direction(way) => (Aim::Toward(way), None),
        Toward::Actor(actor) => (Aim::At(actor), None),
        Toward::Tile(pos) => (world.actor_at(pos).map_or(Aim::Caster, Aim::At), Some(pos)),
    };
    world.resource_mut::<Focus>().0 = focus;
    let mut cast = Cast::new(Id::PLAYER, Spell::Named(chant.key), aim);
    cast.hostile = chant.hostile;
    world.raise(cast);
}

const fn toward(aim: Aim) -> Toward {
    match aim {
        Aim::At(actor) => Toward::Actor(actor),
        Aim::Toward(way) => Toward::Direction(way),
        _ => Toward::Nowhere,
    }
}

fn cast(InMut(cast): InMut<Cast>, world: &mut Context) {
    let focus = world.resource_mut::<Focus>().0.take();
    let toward = focus.map_or(toward(cast.aim), Toward::Tile);
    let Spell::Named(key) = cast.spell else {
        cast.worked = true;
        return hex(world, cast.caster, toward);
    };
    let number = |kind| key.as_str().strip_prefix(kind)?.parse::<usize>().ok();
    let spell = number(SPELL).filter(|it| *it < world.content().spells.len());
    match (cast.caster, spell, number(POWER).and_then(mindcraft::Power::nth)) {
        (Id::PLAYER, Some(spell), _) => cast.worked = recite(world, SpellId::nth(spell), toward),
        (Id::PLAYER, _, Some(power)) => cast.worked = invoking::exert(world, power, toward),
        _ => world.cancel(),
    }
}

/// The player pays for a spell and, unless their head swims, lets it loose.
fn recite(world: &mut Context, id: SpellId, toward: Toward) -> bool {
    const YOU: Id = Id::PLAYER;
    let content = world.content().clone();
    let spell = &content[id];
    let cost = spellbook::cost(world, spell);
    let power = cost.min(spellbook::power(world));
    world.log(SpellCast { caster: YOU, spell: spell.name.clone(), power });
    world.raise(Spend::new(YOU, Pool::POWER, power));
    if power < cost {
        let roll = world.dice(DICE).between(0, cost - power);
        let amount =
            strain(cost - power, roll, world.gauge(YOU, Pool::HEALTH).map_or(0, |it| it.max));
        world.log(Notice::new("strain", "The spell tears {n} from your life!").amount(amount));
        world.raise(Damage::new(YOU, Pool::HEALTH, amount).because("the strain of a spell"));
    }
    // Where there are no books, nothing fades.
    if world.character().is_some() && !spellbook::is_innate(world, spell) {
        let concentration = skills::score(world, Skill::Concentration);
        let faded = spellbook::fading(
            spell.level.into(),
            world.attribute(Attribute::Learning),
            concentration,
        );
        world.resource_mut::<Spellbook>().add(id, -faded);
        if world.resource::<Spellbook>().memory(id) == 0 {
            world.log(Told::new(format!("The last of {} slips from your mind.", spell.name)));
        }
    }
    skills::practise(world, Skill::Concentration);
    let is_dazed =
        [Condition::Confused, Condition::Stunned].iter().any(|it| world.suffers(YOU, *it));
    if is_dazed && world.dice(DICE).percent(50) {
        world.say("fizzle", "You garble the words.");
        return false;
    }
    let origin = Origin { might: spellbook::might(world, spell), ..Origin::by(YOU) };
    world.raise(harm::launch(YOU, spell.shape, toward, &spell.effects, origin));
    true
}

/// A monster of any world attacks with magic: one die of raw magic, a side larger every second
/// level. It costs nothing, and can be dodged.
fn hex(world: &mut Context, caster: Id, toward: Toward) {
    let Ok(dice) = Dice::new(1, 2 + world.level(caster).min(200) / 2) else { return };
    world.log(Notice::new("hex", "{A} {hurl|hurls} a dart of magic.").of(caster));
    let shape = if toward == Toward::Nowhere { Shape::Ball(1) } else { Shape::Burst(0) };
    let effects = [Effect::Harm { dice, element: Element::Magic }];
    world.raise(harm::launch(caster, shape, toward, &effects, Origin::by(caster)));
}

pub(super) fn install(rules: &mut Rules) {
    let help = "Cast a spell. What power cannot pay for, hit points do.";
    rules.command("cast", "SPELL, TARGET", help, check_cast);
    rules.resource::<Focus>().resolve(chant).resolve(cast);
}
