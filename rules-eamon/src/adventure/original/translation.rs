//! Each edition's codes, translated to the records that Eamon Remastered would have.
//!
//! So one reader checks every reference and arms every monster. The codes are those of the
//! Dungeon Designer 6.0 addendum, and of the Eamon Deluxe design manual, 3 to 5.

use serde_json::{Map, Value};

use super::Edition::*;
use super::designer::number;
use super::{DIRECTIONS, Dungeon, Stored, armour_of};
use crate::adventure::remastered::{Record, Tables};

/// A container that may hold this many things has no limit.
pub(super) const ANY_NUMBER: i64 = 999;
/// The first of the types that Eamon Deluxe leaves to the author.
const USER_TYPE: i64 = 14;
/// What a proper name follows, in a description that is all in capitals.
const INTRODUCTIONS: [&str; 8] = ["NAMED", "CALLED", "I'M", "AM", "IS", "AS", "IT'S", "HERE'S"];

/// Where an artifact starts.
enum Location {
    /// A room, or Eamon Deluxe's code for a carrier.
    Coded(i64),
    Inside(i64),
    Embedded(i64),
    Hidden(i64),
}

impl Dungeon {
    pub(super) fn tables(&self) -> Tables {
        let mut tables = Tables::default();
        tables.adventures.push(record(|header| header.set("name", &*self.title)));
        for (id, room) in (1..).zip(&self.rooms) {
            let mut record = self.described("room_id", id, room, &[]);
            record.set("is_dark", room.field(11) == 0).pk = Some(id);
            tables.rooms.push(record);
            let exits = DIRECTIONS.iter().zip(&room.numbers).filter(|(_, code)| **code != 0);
            for (direction, code) in exits {
                let mut exit = self.exit(*code);
                exit.set("room_from", id).set("direction", direction.abbreviation());
                tables.exits.push(exit);
            }
        }
        tables.artifacts = (1..).zip(&self.artifacts).map(|it| self.artifact(it)).collect();
        tables.monsters = (1..).zip(&self.monsters).map(|it| self.monster(it)).collect();
        for (id, text) in (1..).zip(&self.effects) {
            let mut effect = record(|effect| effect.set("effect_id", id));
            self.set_text(&mut effect, text, ["text", "next", "next_inline"]);
            tables.effects.push(effect);
        }
        for (id, (question, answers)) in (1..).zip(&self.hints) {
            let mut hint = record(|hint| hint.set("question", &**question));
            hint.pk = Some(id);
            tables.hints.push(hint);
            let answer = |text: &String| {
                record(|it| it.set("hint", id).set("answer", &**text).set("is_plain", true))
            };
            tables.answers.extend(answers.iter().map(answer));
        }
        tables
    }

    /// `fields` name the text, and the effect that follows it apart or in its paragraph.
    fn set_text(&self, record: &mut Record, text: &str, [body, apart, inline]: [&str; 3]) {
        if self.edition != Deluxe {
            record.set(body, text);
            return;
        }
        let text = without_colours(text);
        match chained(&text) {
            Some((text, effect)) if let Some(text) = text.strip_suffix('*') => {
                record.set(body, text).set(inline, effect)
            }
            Some((text, effect)) => record.set(body, text).set(apart, effect),
            None => record.set(body, text),
        };
    }

    /// `kept` are the fields that Eamon Deluxe's rules have no use for.
    fn described(&self, key: &str, id: i64, stored: &Stored, kept: &[(String, i64)]) -> Record {
        let mut record = record(|it| it.set(key, id).set("name", &*stored.name));
        self.set_text(&mut record, &stored.description, ["description", "effect", "effect_inline"]);
        let added = (1..).zip(&stored.added).map(|(index, field)| {
            (format!("added_{index}"), number(field).map_or_else(|| (&**field).into(), Value::from))
        });
        let kept = kept.iter().map(|(name, value)| (name.clone(), Value::from(*value)));
        record.set("data", kept.chain(added).collect::<Map<_, _>>());
        if !stored.name.contains(char::is_lowercase) {
            record.set("common", !is_introduced(stored));
        }
        record
    }

    fn artifact_numbered(&self, number: i64) -> Option<&Stored> {
        self.artifacts.get(usize::try_from(number - 1).ok()?)
    }

    /// In a large adventure, a number that would be a code is a room's.
    fn is_room(&self, code: i64) -> bool {
        (1..=self.rooms.len() as i64).contains(&code)
    }

    fn exit(&self, code: i64) -> Record {
        let door = match (self.edition, code) {
            _ if self.is_room(code) => None,
            (Deluxe, 1001..) => Some(code - 1000),
            (Designer6 | Designer7, 501..) => Some(code - 500),
            (Designer6, 101..) => Some(code - 100),
            _ => None,
        };
        let stored = door.and_then(|door| self.artifact_numbered(door));
        let stored = stored.filter(|door| door.field(2) == 8);
        let to = if door.is_some() { stored.map_or(0, |door| door.field(5)) } else { code };
        let (to, is_secret) = match (self.edition, to) {
            (Designer4 | Designer6 | Designer7, -99) => (-999, false),
            (Designer6, -98..0) if -to <= self.rooms.len() as i64 => (-to, true),
            // Remastered has given this a meaning that it did not have.
            (_, -998) => (-1, false),
            _ => (to, false),
        };
        let is_hidden = stored.is_some_and(|it| matches!(self.location(it), Location::Hidden(_)));
        record(|it| {
            it.set("room_to", to).set("door_id", door).set("secret", is_secret || is_hidden)
        })
    }

    fn location(&self, artifact: &Stored) -> Location {
        match (self.edition, artifact.field(4)) {
            (_, code) if self.is_room(code) => Location::Coded(code),
            (Deluxe, code @ 2001..) => Location::Embedded(code - 2000),
            (Deluxe, code @ 1001..) => Location::Inside(code - 1000),
            (Designer6 | Designer7, code @ 501..) => Location::Inside(code - 500),
            (Designer6, code @ 301..) => Location::Hidden(code - 300),
            (Designer6 | Designer7, code @ 201..) => Location::Embedded(code - 200),
            (Designer6, code @ 101..) => Location::Inside(code - 100),
            (_, code) => Location::Coded(code),
        }
    }

    fn artifact(&self, (id, stored): (i64, &Stored)) -> Record {
        let edition = self.edition;
        let code = stored.field(2);
        let kind = match (edition, code) {
            // On the Apple, type 9 is a key. Here, any artifact can be one.
            (Designer4 | Designer6 | Designer7, 9) => 1,
            // An author could add types, which Eamon Deluxe has since given meanings of its own.
            (Designer6, 11..) | (Designer7, 12..) => USER_TYPE,
            _ => code,
        };
        let [five, six, seven, eight] = [5, 6, 7, 8].map(|field| stored.field(field));
        let mut kept = match (edition, kind) {
            (Designer6, 7) => vec![("read_flag".into(), seven)],
            (Designer6 | Designer7, 8) if six == 0 => vec![("field_7".into(), seven)],
            (Designer6, 10) => vec![("attack_flag".into(), eight)],
            (Designer6 | Designer7, USER_TYPE) => vec![("original_type".into(), code)],
            _ => Vec::new(),
        };
        let free = if edition == Deluxe { free_fields(code) } else { spare_fields(edition, code) };
        kept.extend(free.map(|it| (format!("field_{it}"), stored.field(it))));
        if kind == 11 {
            // The codes that say more than a slot and what it absorbs are kept for writing back.
            let is_usual = matches!(five, 0..=2 | 4 | 6 | 8 | 10 | 12 | 14);
            kept.extend((!is_usual).then(|| ("field_5".into(), five)));
            kept.extend((five > 0 || !(0..=6).contains(&six)).then(|| ("field_6".into(), six)));
        }
        kept.retain(|(_, value)| *value != 0);
        let mut record = self.described("artifact_id", id, stored, &kept);
        let it =
            record.set("value", stored.field(1)).set("type", kind).set("weight", stored.field(3));
        match self.location(stored) {
            Location::Coded(code) => it.set("room_id", code),
            Location::Inside(container) => it.set("container_id", container),
            Location::Embedded(room) => it.set("room_id", room).set("embedded", true),
            Location::Hidden(room) => it.set("room_id", room).set("secret", true),
        };
        let is_new = edition >= Designer7;
        match (edition, kind) {
            (_, 2 | 3) => {
                it.set("weapon_odds", five).set("weapon_type", six).set("dice", seven);
                it.set("sides", eight).set("hands", if six == 2 { 2 } else { 1 })
            }
            (Deluxe, 4) => {
                it.set("key_id", if six == -1 && five == 0 { -1 } else { five });
                it.set("is_open", six == 1).set("hardiness", smash(six));
                it.set("max_items", Some(eight).filter(|most| *most < ANY_NUMBER));
                it.set("quantity", Some(stored.field(3)).filter(|weight| *weight > 0))
            }
            (_, 4) => {
                it.set("key_id", five).set("hardiness", six).set("is_open", is_new && seven == 1)
            }
            (_, 5) => it.set("quantity", five),
            (Designer6, 6) => it.set("chance", five).set("dice", six).set("quantity", seven),
            (_, 6 | 9) => it.set("dice", five).set("quantity", six).set("closed", seven == 0),
            (_, 7) => it
                .set("effect_id", five)
                .set("num_effects", six)
                .set("closed", is_new && seven == 0),
            (Deluxe, 8) => {
                it.set("key_id", six).set("is_open", seven == 0).set("hardiness", smash(seven));
                it.set("hidden", eight == 1)
            }
            (_, 8) => {
                // The programs let the player through a door without a key, whatever its strength.
                let is_hidden = is_new && eight == 1;
                it.set("key_id", six).set("hardiness", if six == 0 { 0 } else { seven });
                it.set("hidden", is_hidden).set("is_open", six == 0 && !is_hidden)
            }
            (_, 10) => it.set("monster_id", five).set("key_id", six).set("guard_id", seven),
            (_, 11) => wearable(it, five, six),
            (_, 12) => it.set("monster_id", five).set("effect_id", six).set("num_effects", seven),
            (_, 13) => it.set("takeable", five == 1),
            _ => it,
        };
        record
    }

    fn monster(&self, (id, stored): (i64, &Stored)) -> Record {
        let named = |name: &str, field| (name.to_owned(), stored.field(field));
        let is_old = self.edition < Designer7;
        let kept = match self.edition {
            Deluxe => [12, 13]
                .iter()
                .map(|it| named(&format!("field_{it}"), *it))
                .filter(|it| it.1 != 0)
                .collect(),
            Designer7 => vec![named("body_weight", 6)],
            _ => vec![named("body_weight", 6), named("defence_chance", 7), named("hit_chance", 10)],
        };
        let mut record = self.described("monster_id", id, stored, &kept);
        let fields: &[(&str, usize)] = match is_old {
            true => {
                &[("armor_class", 8), ("weapon_id", 9), ("weapon_dice", 11), ("weapon_sides", 12)]
            }
            false => &[
                ("count", 3),
                ("armor_class", 7),
                ("weapon_id", 8),
                ("weapon_dice", 9),
                ("weapon_sides", 10),
            ],
        };
        for (name, field) in
            [("hardiness", 1), ("agility", 2), ("courage", 4), ("room_id", 5)].iter().chain(fields)
        {
            record.set(name, stored.field(*field));
        }
        if self.edition == Deluxe {
            record.set("combat_code", stored.field(6));
        }
        let (word, odds) = match (is_old, stored.field(if is_old { 3 } else { 11 })) {
            (_, ..=0) | (false, 1) => ("hostile", 0),
            (false, 2) => ("neutral", 0),
            (true, 100..) | (false, 3) => ("friend", 0),
            (false, code @ 100..) => ("random", code - 100),
            (_, percent) => ("random", percent),
        };
        record.set("friendliness", word).set("friend_odds", odds);
        record
    }
}

fn record(fill: impl FnOnce(&mut Record) -> &mut Record) -> Record {
    let mut record = Record::default();
    fill(&mut record);
    record
}

/// The fields that a type of Eamon Deluxe leaves to the author. Design manual, 4.4.
pub(super) const fn free_fields(kind: i64) -> std::ops::Range<usize> {
    let first = match kind {
        2..=4 | 8 => 9,
        6 | 7 | 9 | 10 | 12 => 8,
        11 => 7,
        5 | 13 => 6,
        _ => 5,
    };
    first..9
}

/// The fields that a type on the Apple leaves to the author. Its programs read none for types 0
/// and 1, where an old record's tail may stand.
const fn spare_fields(edition: super::Edition, kind: i64) -> std::ops::Range<usize> {
    let first = match (edition, kind) {
        (Designer4, _) | (_, ..=3) | (Designer6, 10) | (Designer7, 8) => 9,
        (Designer6, 4) | (Designer7, 11) => 7,
        (_, 4 | 6..=8 | 10) => 8,
        (_, 5) => 6,
        _ => 5,
    };
    first..9
}

/// The damage that breaks a lock, from its code: 1000 and the damage, or in older data 100.
const fn smash(code: i64) -> i64 {
    match code {
        1000.. => code - 1000,
        101.. => code - 100,
        _ => 0,
    }
}

/// Design manual, 4.4.9.
fn wearable(record: &mut Record, class: i64, clothing: i64) -> &mut Record {
    let (slot, (absorbs, penalty)) = match (class, clothing) {
        (1, _) => (Some(1), (1, 5)),
        (2.., _) => (Some(0), armour_of(class)),

        _ => (None, (0, 0)),
    };
    record.set("armor_type", slot).set("clothing_type", clothing);
    record.set("armor_class", absorbs).set("armor_penalty", penalty)
}

/// The text without codes such as `{02}`.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split('{');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.as_bytes() {
            [b'0'..=b'9', b'0'..=b'9', b'}', ..] => plain += &piece[3..],
            _ => plain.extend(["{", piece]),
        }
    }
    plain
}

/// What stands before a closing `*012`, and that number. Design manual, 2.2.2.
fn chained(text: &str) -> Option<(&str, i64)> {
    let (text, digits) = text.trim_end().rsplit_once('*')?;
    let is_mark = digits.len() == 3 && digits.bytes().all(|byte| byte.is_ascii_digit());
    Some((text, digits.parse().ok().filter(|_| is_mark)?))
}

/// Capitals hide whether a name is a proper one. This is our guess: its own description says so.
fn is_introduced(stored: &Stored) -> bool {
    let words =
        stored.description.split(' ').map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    let words: Vec<&str> = words.collect();
    let is_told = |three: &[&str]| {
        INTRODUCTIONS.contains(&three[1]) && three[2] == stored.name && three[0] != "THERE"
    };
    words.windows(3).any(is_told)
}
