//! Monsters: their kinds, and what they do in their turns.

mod following;
pub(crate) mod hunting;
mod kinds;
mod mind;
mod powers;
mod steps;

use std::collections::BTreeMap;
use std::sync::Arc;

use grond_engine::prelude::*;
use grond_engine::text::unknown;

pub use self::following::{bring_followers, change_places, gather_followers};
pub use self::hunting::Hunter;
pub use self::kinds::{MonsterKind, MonsterKinds, OfKind, Power};
pub use self::mind::{Mind, Quarry, enemies_near, nearest_foe};
pub use self::powers::{aim_at, announce};
pub use self::steps::Walker;
use crate::dead::add_clearing_the_dead;
use crate::effects::EffectRules;
use crate::spelling::check_stats;

const DICE: Key = Key::new("core.minds");

type OwnMind = Arc<dyn Fn(&mut Context, Id) -> bool + Send + Sync>;

#[derive(Resource, Clone, Default)]
struct OwnMinds(BTreeMap<Key, OwnMind>);

/// Adds kinds of monster, written as a table, to [`Rules`].
///
/// ```
/// use grond_core::dungeon::MonsterKinds;
/// use grond_core::prelude::*;
///
/// const CONTENT: &str = r#"
/// [monsters.troll]
/// glyph = { symbol = "T", colour = "green" }
/// health = "4d6"
/// stats = { strength = 14 }
/// mind = "regrows"
/// "#;
///
/// #[derive(serde::Deserialize)]
/// struct Content {
///     monsters: MonsterKinds,
/// }
///
/// fn build(rules: &mut Rules) -> Result<(), BuildError> {
///     rules.mind("regrows", |world, troll| {
///         world.raise(Heal::new(troll, Pool::HEALTH, 1));
///         false
///     });
///     let Content { monsters } = rules.table("content.toml", CONTENT)?;
///     rules.monsters(monsters);
///     Ok(())
/// }
/// ```
pub trait MindRules {
    /// Resolves [`Summon`](crate::Summon) by making a monster of one of the `kinds`, and adds
    /// [`hunting`](crate::DungeonRules::hunting) with all else that they may do, and
    /// [`clearing_the_dead`](crate::DungeonRules::clearing_the_dead). Friends follow the player, fight
    /// their enemies, and change places with them.
    fn monsters(&mut self, kinds: MonsterKinds) -> &mut Self;

    /// Adds a mind that a kind of monster can name. Call it before [`monsters`](Self::monsters).
    ///
    /// It is asked first in each of such a monster's turns, and says whether it has used the turn.
    /// If not, the monster does what it usually would.
    fn mind(
        &mut self,
        name: &str,
        think: impl Fn(&mut Context, Id) -> bool + Send + Sync + 'static,
    ) -> &mut Self;
}

impl MindRules for Rules {
    fn monsters(&mut self, kinds: MonsterKinds) -> &mut Self {
        let minds: OwnMinds = self.world().get_resource().cloned().unwrap_or_default();
        if let Err(mistake) = check_names(&kinds, &minds) {
            return self.reject(BuildError::Content(mistake));
        }
        for (key, kind) in kinds.iter() {
            check_stats(self, kind.stats.keys());
            kind.powers.iter().for_each(|power| power.shape.check(self, key.0));
        }
        add_clearing_the_dead(self);
        let powers = kinds.iter().flat_map(|(_, kind)| &kind.powers);
        self.uses_effects(powers.flat_map(|power| &power.effects));
        if kinds.iter().any(|(_, kind)| !kind.carries.is_empty()) {
            self.raises::<crate::items::SpawnItem>();
        }
        hunting::add_hunting(self);
        self.component::<OfKind>().unsaved(minds).unsaved(kinds).resolve(kinds::make);
        self.before(following::swap).component::<following::Following>();
        self.after(|it: InMut<Attack>, world: &mut Context| {
            hunting::provoke(world, Some(it.actor), it.target)
        });
        self.after(|it: InMut<Damage>, world: &mut Context| {
            hunting::provoke(world, it.source, it.target)
        });
        self.before(following::set_off).after(following::arrive).annotate(10, kinds::describe)
    }

    fn mind(
        &mut self,
        name: &str,
        think: impl Fn(&mut Context, Id) -> bool + Send + Sync + 'static,
    ) -> &mut Self {
        let mut minds: OwnMinds = self.world().get_resource().cloned().unwrap_or_default();
        let mistake = match Key::try_new(name) {
            Some(key) if minds.0.insert(key, Arc::new(think)).is_none() => {
                return self.unsaved(minds);
            }
            Some(_) => BuildError::Twice { what: "mind", name: name.to_owned() },
            None => BuildError::Content(format!("the name of the mind `{name}` is too long")),
        };
        self.reject(mistake)
    }
}

/// Finds a kind that names a mind or a faction that does not exist.
fn check_names(kinds: &MonsterKinds, minds: &OwnMinds) -> Result<(), String> {
    let factions: Vec<_> = kinds.iter().filter_map(|(_, kind)| kind.faction).collect();
    for (key, kind) in kinds.iter() {
        let mind = kind.mind.filter(|mind| !minds.0.contains_key(mind));
        let mind = mind.map(|it| unknown("mind", it.as_str(), minds.0.keys().map(Key::as_str)));
        let faction = kind.hates.iter().find(|it| !factions.contains(it));
        let faction =
            faction.map(|it| unknown("faction", it.as_str(), factions.iter().map(Key::as_str)));
        if let Some(mistake) = mind.or(faction) {
            return Err(format!("the monster `{}`: {mistake}", key.0));
        }
    }
    Ok(())
}
