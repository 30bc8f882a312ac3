//! Reading an adventure's file. All ids are gathered first, so that anything can refer to what is
//! written after it.

use grond_adventure::triggers::Dialect;
use grond_adventure::triggers::{Names, Sort};
use grond_adventure::{Doors, Heading, Passage, read_script};
use grond_documents::one_line;

use super::library::Fetch;
use super::model::{EffectText, Files, RoomText};
use super::{
    Adventure, Entry, FORMAT, ItemEntry, Library, Monster, Origin, Result, State, items, monsters,
};
use crate::GearKind;
use crate::prelude::*;

pub(crate) fn read(
    own: &Source,
    scripts: &[Source],
    fetch: &mut Fetch,
    dialect: &Dialect,
) -> Result<Adventure> {
    let document = Document::parse(own)?;
    document.check_format(FORMAT)?;
    document.read(|root| read_root(root, scripts, fetch, dialect))
}

fn read_root(
    root: Node,
    scripts: &[Source],
    fetch: &mut Fetch,
    dialect: &Dialect,
) -> Result<Adventure> {
    root.refuse_key("artifact", "item")?;
    Heading::check(root, &["game", "library", "item", "monster", "effect"])?;
    root.read("game", |game| game.choice("game", &[(crate::NAME, ())]))?;
    let named = |kind| Section::named(root, kind);
    let (rooms, items, monsters) = (named("room")?, named("item")?, named("monster")?);
    let (effects, mut names) = (named("effect")?, Names::new("item"));
    Section::declare(&mut names, Sort::Room, &rooms, 0)?;
    Section::declare(&mut names, Sort::Item, &items, 0)?;
    Section::declare(&mut names, Sort::Monster, &monsters, items.len())?;
    Section::declare(&mut names, Sort::Table("effect"), &effects, 0)?;

    let heading = Heading::read(root, &rooms, &names)?;
    let mut files =
        Files { own: root.origin().0.clone(), scripts: scripts.to_vec(), libraries: Vec::new() };
    let (library, libraries) = Library::named_by(root, &mut |origin| {
        let source = fetch(origin)?;
        if let Origin::File(name) = origin {
            files.libraries.push((name.to_owned(), source.clone()));
        }
        Ok(source)
    })?;
    let (graph, rooms) = read_rooms(&rooms, &names)?;
    let item = |section: &Section| {
        let mut item = items::read(*section, &library, &["in"])?;
        item.entry.place = place(section.body, &names, &[Sort::Room, Sort::Monster])?;
        Ok(item)
    };
    let item_sections = items;
    let mut items: Vec<ItemEntry> = item_sections.iter().map(item).collect::<Result<_>>()?;
    let monster = |(section, index): (&Section, usize)| {
        let mut monster = monsters::read(*section, &library, &["in", "weapon", "armour"])?;
        monster.entry.place = place(section.body, &names, &[Sort::Room])?;
        equip((Id::nth(index), &mut monster), section.body, &names, (&item_sections, &mut items))?;
        Ok(monster)
    };
    let monsters =
        monsters.iter().zip(item_sections.len()..).map(monster).collect::<Result<_>>()?;
    let effects = effects.iter().filter_map(|it| root.recover(effect(it)).transpose());
    let effects = effects.collect::<Result<_>>()?;
    let script = read_script(dialect, &names, Some(root), scripts)?;
    let mut heading = heading;
    heading.start = script.start().unwrap_or(heading.start);
    Ok(Adventure { heading, libraries, graph, rooms, items, monsters, effects, script, files })
}

fn read_rooms(rooms: &[Section], names: &Names) -> Result<(RoomGraph, Vec<RoomText>)> {
    let map =
        Passage::read_map(rooms, &["name", "description", "dark", "number"], names, Doors::None)?;
    let read = |(section, passages): (&Section, Vec<Passage>)| {
        let told = |way: &Passage| {
            way.node.recover(way.text?.text().map(|text| (way.direction, text))).transpose()
        };
        let text = RoomText {
            key: section.key(),
            description: section.body.read("description", Node::text)?.unwrap_or_default(),
            passages: passages.iter().filter_map(told).collect::<Result<_>>()?,
        };
        Ok((section.room(&passages)?, text))
    };
    let (graph, texts): (Vec<_>, _) = rooms.iter().zip(map).map(read).collect::<Result<_>>()?;
    Ok((graph.into_iter().collect(), texts))
}

fn effect(section: &Section) -> Result<EffectText> {
    let body = section.body;
    let text = if body.is_table() { body.only(&["text", "number"])?.need("text")? } else { body };
    Ok(EffectText { number: section.number, key: section.key(), text: text.text()? })
}

/// What items and monsters share. The table may also have `other_keys`.
pub(super) fn entry(section: Section, base: Option<&Entry>, other_keys: &[&str]) -> Result<Entry> {
    let keys = ["summon", "name", "proper", "description", "synonyms", "number"];
    section.body.refuse_key("room", "in")?;
    let table = section.body.only(&[&keys, other_keys].concat())?;
    let description = table.read("description", Node::text)?;
    Ok(Entry {
        number: section.number,
        key: section.key(),
        summoned: base.map(|base| base.key.clone()),
        description: description.or(base.map(|it| it.description.clone())).unwrap_or_default(),
        synonyms: match base {
            Some(base) if table.get("synonyms").is_none() => base.synonyms.clone(),
            _ => table.read_each("synonyms", Node::line)?,
        },
        place: Place::Nowhere,
    })
}

/// A thing's name, and whether it is proper.
pub(super) fn naming(section: Section, base: Option<(&str, bool)>) -> Result<(String, bool)> {
    let (name, proper) = match base {
        Some((name, proper)) if section.body.get("name").is_none() => (name.to_owned(), proper),
        _ => section.name().map(|name| (name.clone(), Section::looks_proper(&name)))?,
    };
    Ok((name, section.body.flag_or("proper", proper)?))
}

pub(super) fn phrase(table: Node, key: &str, default: &str) -> Result<String> {
    Ok(table.read(key, Node::str)?.map_or_else(|| default.to_owned(), one_line))
}

/// What `in` names. An item may also be with the player.
fn place(table: Node, names: &Names, sorts: &[Sort]) -> Result<Place> {
    let place = table.read("in", |name| {
        if name.says("nowhere") {
            return Ok(Place::Nowhere);
        }
        if name.says("player") && sorts.contains(&Sort::Monster) {
            return Ok(Place::CarriedBy(Id::PLAYER));
        }
        Ok(match names.find(name, sorts)? {
            (Sort::Room, index) => Place::Room(RoomId::nth(index)),
            (_, index) => Place::CarriedBy(Id::nth(index)),
        })
    })?;
    Ok(place.unwrap_or(Place::Nowhere))
}

/// Hands a monster the items that its `weapon` and `armour` name.
fn equip(
    (id, monster): (Id, &mut Monster),
    table: Node,
    names: &Names,
    (sections, items): (&[Section], &mut [ItemEntry]),
) -> Result<()> {
    for (slot, place) in [("weapon", Place::CarriedBy(id)), ("armour", Place::WornBy(id))] {
        table.read(slot, |name| {
            if name.as_integer().is_some() {
                let advice = format!("for a natural one, write `{slot}_bonus`");
                return Err(name.error(format!("`{slot}` names an item; {advice}")));
            }
            let (_, index) = names.find(name, &[Sort::Item])?;
            let ItemEntry { entry, gear } = &mut items[index];
            let mistake = match entry.place {
                _ if gear.kind.word() != slot => {
                    format!("is no {slot}; give it `type = \"{slot}\"`")
                }
                _ if gear.hp < 1 => "is broken; give it 1 hp or more".to_owned(),
                at if at != Place::Nowhere && at != Place::CarriedBy(id) => {
                    "is somewhere else already; leave out its `in`, or write a second one"
                        .to_owned()
                }
                _ => {
                    entry.place = place;
                    if matches!(gear.kind, GearKind::Weapon { .. }) && monster.state != State::Dead
                    {
                        monster.weapon = Some(Id::nth(index));
                    }
                    return Ok(());
                }
            };
            let error = name.error(format!("{} {mistake}", quoted(&entry.key)));
            Err(error.unless_wrong(sections[index].body, &["type", "summon"]))
        })?;
    }
    Ok(())
}
