//! Monsters, and the weapons in their hands.

use super::artifacts::{CONTAINER, damage};
use super::{Reader, Row, filled};
use crate::adventure::usual::plural_of;
use crate::prelude::*;

impl Reader<'_> {
    pub(super) fn read_monsters(&mut self, artifacts: &mut [Artifact]) -> Vec<Monster> {
        let mut monsters: Vec<_> =
            self.monsters.rows.iter().map(|row| self.monster(row, artifacts)).collect();
        self.arm(&mut monsters, artifacts);
        monsters
    }

    fn monster(&mut self, row: &Row, artifacts: &[Artifact]) -> Monster {
        let record = row.record;
        let room = self.follow(row, "room_id", self.rooms).map(RoomId::nth);
        let place = room
            .map(Place::Room)
            .or_else(|| self.follow_to(row, "container_id", CONTAINER).map(Place::Inside));
        let mut entry = self.entry(row, place.unwrap_or(Place::Nowhere), a_or_an);
        let count = record.amount("count").unwrap_or(1).max(1).cast_unsigned();
        entry.proper &= count == 1;
        let (dice, sides) = damage(record, "weapon_dice", "weapon_sides");
        Monster {
            plural: filled(record.line("name_plural")).unwrap_or_else(|| plural_of(&entry.name)),
            entry,
            count,
            hardiness: record.amount("hardiness").unwrap_or(0),
            agility: record.amount("agility").unwrap_or(10),
            armour: record.amount("armor_class").unwrap_or(0).max(0),
            courage: record.amount("courage").unwrap_or(100),
            pursues: record.flag("pursues").unwrap_or(true),
            friendliness: self.friendliness(row),
            combat: match record.number("combat_code") {
                Some(1) => CombatCode::Plain,
                Some(-1) => CombatCode::Fierce,
                Some(-2) => CombatCode::Peaceful,
                _ => CombatCode::Normal,
            },
            weapons: Vec::new(),
            wants: self.wanted_weapon(row, artifacts),
            natural: record.number("weapon_id") == Some(0),
            dice,
            sides,
            attack_odds: record.amount("attack_odds").unwrap_or(50),
            defence_bonus: record.amount("defense_bonus").unwrap_or(0),
            verbs: record.list("combat_verbs"),
            body: self.body(row.number, artifacts),
        }
    }

    fn friendliness(&mut self, row: &Row) -> Friendliness {
        Friendliness::Fixed(match row.record.keyword("friendliness").as_str() {
            "hostile" | "enemy" => Attitude::Hostile,
            "friend" | "friendly" => Attitude::Friendly,
            "neutral" | "" => Attitude::Neutral,
            "random" => {
                let odds = row.record.amount("friend_odds").unwrap_or(50);
                return Friendliness::Random(odds.clamp(0, 100));
            }
            word => {
                let message = format!("{row}: {} is no friendliness; it is neutral", quoted(word));
                self.warn(WarningKind::UnknownValue, message);
                Attitude::Neutral
            }
        })
    }

    /// Below -1, `weapon_id` names the weapon that the monster has lost.
    fn wanted_weapon(&self, row: &Row, artifacts: &[Artifact]) -> Option<Id> {
        let code = row.record.number("weapon_id").filter(|code| *code < -1)?;
        let position = self.artifacts.position(-(code + 1))?;
        dice_of(&artifacts[position]).map(|_| Id::nth(position))
    }

    /// Many adventures have bodies for only some monsters, so a gap is no mistake.
    /// A body may be of any type, such as a pile of rags, if it starts out of play.
    fn body(&self, monster: i64, artifacts: &[Artifact]) -> Option<Id> {
        let number = self.first_body?.checked_add(monster)?.checked_sub(1)?;
        let position = self.artifacts.position(number)?;
        let Artifact { kind, entry, .. } = &artifacts[position];
        let is_body = matches!(kind, ArtifactKind::Body { .. }) || entry.place == Place::Nowhere;
        is_body.then(|| Id::nth(position))
    }

    /// Puts each monster's weapon in its hands, wherever the artifact says that it is. The
    /// members of a group have the weapons that follow the first, as far as those are free.
    fn arm(&mut self, monsters: &mut [Monster], artifacts: &mut [Artifact]) {
        let rows = &self.monsters.rows;
        let mut claims = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let Some(number) = row.record.number("weapon_id").filter(|id| *id > 0) else {
                continue;
            };
            match self.artifacts.position(number).filter(|at| dice_of(&artifacts[*at]).is_some()) {
                Some(weapon) => claims.push((index, weapon)),
                None => {
                    self.drop_reference(row, "weapon_id", number, "weapon");
                    monsters[index].natural = true;
                }
            }
        }
        // Where several name one weapon, the one that carries it has it.
        claims.sort_by_key(|&(index, weapon)| {
            artifacts[weapon].entry.place != Place::CarriedBy(self.monster_id(index))
        });

        let mut owners = vec![None; artifacts.len()];
        for &(index, weapon) in &claims {
            if *owners[weapon].get_or_insert(index) != index {
                let monster = &mut monsters[index];
                (monster.dice, monster.sides) = dice_of(&artifacts[weapon]).unwrap_or_default();
                monster.natural = true;
            }
        }
        for (index, first) in claims {
            let members = monsters[index].count as usize;
            for (member, weapon) in (first..artifacts.len()).take(members).enumerate() {
                let follows =
                    artifacts[weapon].entry.number.abs_diff(artifacts[first].entry.number)
                        == member as u64;
                let is_weapon = dice_of(&artifacts[weapon]).is_some();
                if !follows || !is_weapon || *owners[weapon].get_or_insert(index) != index {
                    break;
                }
                artifacts[weapon].move_to(Place::CarriedBy(self.monster_id(index)));
                monsters[index].weapons.push(Id::nth(weapon));
            }
        }
    }
}

/// In Remastered alone, a monster with natural weapons prefers the best weapon that it carries.
pub(super) fn draw_carried_weapons(adventure: &mut Adventure) {
    let Adventure { artifacts, monsters, .. } = adventure;
    let most = |id: &Id| dice_of(&artifacts[id.index()?]).map(|(dice, sides)| dice * sides);
    let mut best = std::collections::BTreeMap::new();
    for (index, artifact) in artifacts.iter().enumerate().filter(|(_, it)| dice_of(it).is_some()) {
        if let Place::CarriedBy(carrier) = artifact.entry.place {
            let so_far = best.entry(carrier).or_insert(Id::nth(index));
            if most(&Id::nth(index)) > most(so_far) {
                *so_far = Id::nth(index);
            }
        }
    }
    for (index, monster) in (artifacts.len()..).zip(monsters).filter(|(_, it)| it.natural) {
        if let Some(weapon) = best.get(&Id::nth(index)) {
            (monster.weapons, monster.natural) = (vec![*weapon], false);
        }
    }
}

const fn dice_of(artifact: &Artifact) -> Option<(i32, i32)> {
    match artifact.kind {
        ArtifactKind::Weapon { dice, sides, .. } => Some((dice, sides)),
        _ => None,
    }
}
