//! The test bench: how the ready-made characters fare in an adventure.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use grond_engine::actions::ActError;
use grond_engine::combat::Died;
use grond_engine::ending::Ending;
use grond_engine::game::Bench;
use grond_engine::prelude::*;
use grond_engine::rooms::Rooms;
use serde::Serialize;

use super::{Batch, BatchError, next_action};

/// How one of the [ready-made characters](Bench) fared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Survival {
    /// `weak`, `medium` or `tough`.
    pub character: String,
    /// The games played.
    pub games: u64,
    /// Those in which they came home with the goal met.
    pub won: u64,
    /// Those in which they came home without.
    pub left: u64,
    /// Those in which they died.
    pub died: u64,
    /// Those of the deaths in which a creature killed them. The others are by traps, poison and
    /// the like.
    pub died_in_combat: u64,
    /// Those that were cut off, or in which the bot found nothing to do.
    pub playing: u64,
    /// The game turns passed in all of them.
    pub turns: u64,
    /// The rooms that they entered in each game, summed over all of them.
    pub rooms_seen: u64,
    /// What the field `gold` rose by, over all the games in which they came home.
    pub gold: i64,
    /// The most that it rose by in one of those.
    pub most_gold: Option<i64>,
    /// Where they died and of what, the commonest first.
    pub deaths: Vec<Deaths>,
    /// What they brought home, to sell or to keep, the commonest first.
    pub loot: Vec<Haul>,
}

/// The deaths in one room, of one cause.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Deaths {
    /// The adventure's number for the room, in a world of rooms.
    pub room: Option<i64>,
    /// The room's name.
    pub name: String,
    /// What killed them.
    pub cause: String,
    /// Whether that was a creature.
    pub in_combat: bool,
    /// In how many games.
    pub games: u64,
}

/// How often things of one name were brought home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Haul {
    /// The name.
    pub name: String,
    /// In how many games.
    pub games: u64,
}

/// A [`Survival`] while it is counted. Its size depends on the adventure, and not on the seeds.
#[derive(Default)]
struct Tally {
    totals: Survival,
    deaths: BTreeMap<(Option<i64>, String, String, bool), u64>,
    loot: BTreeMap<String, u64>,
}

impl Batch {
    /// Plays the seeds with the weak, the medium and the tough character, or only with the one that
    /// the recipe's `bench` setting names. The figures do not depend on the number of threads.
    ///
    /// Loot is what the character holds on coming home and did not start with, and the subject of
    /// each [`Notice`] called `sale`.
    ///
    /// ```no_run
    /// use grond_core::batch::Batch;
    /// # use grond_core::{Catalog, Recipe};
    /// # let (catalog, recipe) = (Catalog::new(), Recipe::new("eamon"));
    ///
    /// for survival in Batch::new(0..200).bot("smart").bench(&catalog, &recipe)? {
    ///     println!("{}: {} of {} died", survival.character, survival.died, survival.games);
    /// }
    /// # Ok::<(), grond_core::batch::BatchError>(())
    /// ```
    pub fn bench(&self, catalog: &Catalog, recipe: &Recipe) -> Result<Vec<Survival>, BatchError> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads).build();
        let pool = pool.map_err(|error| BatchError::Threads(error.to_string()))?;
        let survival = |character: &str| {
            let recipe = recipe.clone().set("bench", character).set("create", "auto");
            let shares = pool.broadcast(|thread| {
                let (mut game, mut tally) = (catalog.start(&recipe)?, Tally::default());
                for seed in self.seeds.clone().skip(thread.index()).step_by(thread.num_threads()) {
                    self.try_out(&mut game, seed, &mut tally)?;
                }
                Ok::<_, BatchError>(tally)
            });
            let add = |sum: Tally, share: Result<Tally, _>| share.map(|share| sum.and(share));
            let tally = shares.into_iter().try_fold(Tally::default(), add)?;
            Ok(tally.finish(character.trim().to_lowercase()))
        };
        match recipe.setting("bench") {
            Some(character) => Ok(vec![survival(character)?]),
            None => Bench::NAMED.into_iter().map(|(character, _)| survival(character)).collect(),
        }
    }

    fn try_out(&self, game: &mut Game, seed: u64, tally: &mut Tally) -> Result<(), BatchError> {
        let failed = |step, error: ActError| BatchError::Play { seed, step, error };
        game.reset(seed).map_err(|fault| failed(0, fault.into()))?;
        let (purse, kit, mut bot) = (gold(game), belongings(game), game.bot(&self.bot)?);
        let mut sold = BTreeSet::new();
        for _ in 0..self.max_steps {
            let Some(action) = next_action(&mut *bot, game) else { break };
            game.act(action).map_err(|error| failed(game.step(), error))?;
            let sales = game.events().of::<Notice>().filter(|notice| notice.what == "sale");
            sold.extend(sales.filter_map(|sale| sale.subject));
        }

        let (world, totals) = (game.world(), &mut tally.totals);
        totals.games += 1;
        totals.turns += game.turn();
        totals.rooms_seen += Rooms::of(world).map_or(0, |rooms| {
            rooms.graph().iter().filter(|(room, _)| rooms.was_visited(*room)).count() as u64
        });
        match game.outcome() {
            None => totals.playing += 1,
            Some(Outcome::Died) => {
                let room = Rooms::of(world).and_then(|rooms| rooms.graph().get(rooms.here()?));
                let name = room.map(|room| room.name.clone()).unwrap_or_default();
                let cause = world.resource::<Ending>().cause().unwrap_or_default().to_owned();
                let in_combat = game.events().of::<Died>().any(|death| {
                    death.actor == Id::PLAYER && death.killer.is_some_and(|it| it != Id::PLAYER)
                });
                totals.died += 1;
                totals.died_in_combat += u64::from(in_combat);
                let death = (room.map(|room| room.number), name, cause, in_combat);
                *tally.deaths.entry(death).or_default() += 1;
            }
            Some(outcome) => {
                let gain = gold(game) - purse;
                *if outcome == Outcome::Won { &mut totals.won } else { &mut totals.left } += 1;
                totals.gold = totals.gold.saturating_add(gain);
                totals.most_gold = totals.most_gold.max(Some(gain));
                sold.extend(belongings(game));
                let names = sold.difference(&kit).filter_map(|id| world.read::<Name>(*id));
                for name in names.map(Name::as_str).collect::<BTreeSet<_>>() {
                    *tally.loot.entry(name.to_owned()).or_default() += 1;
                }
            }
        }
        Ok(())
    }
}

fn gold(game: &Game) -> i64 {
    game.view().scene().field("gold").map_or(0, |field| field.value)
}

/// All that the player has, however deep in bags.
fn belongings(game: &Game) -> BTreeSet<Id> {
    let (space, mut holders) = (Space::of(game.world()), vec![Id::PLAYER]);
    let mut things = BTreeSet::new();
    while let Some(holder) = holders.pop() {
        holders.extend(space.held_by(holder).filter(|id| things.insert(*id)));
    }
    things
}

impl Tally {
    fn and(mut self, other: Self) -> Self {
        let (sum, more) = (&mut self.totals, other.totals);
        sum.games += more.games;
        sum.won += more.won;
        sum.left += more.left;
        sum.died += more.died;
        sum.died_in_combat += more.died_in_combat;
        sum.rooms_seen += more.rooms_seen;
        sum.playing += more.playing;
        sum.turns += more.turns;
        sum.gold = sum.gold.saturating_add(more.gold);
        sum.most_gold = sum.most_gold.max(more.most_gold);
        for (death, games) in other.deaths {
            *self.deaths.entry(death).or_default() += games;
        }
        for (name, games) in other.loot {
            *self.loot.entry(name).or_default() += games;
        }
        self
    }

    fn finish(self, character: String) -> Survival {
        let death = |((room, name, cause, in_combat), games)| Deaths {
            room,
            name,
            cause,
            in_combat,
            games,
        };
        let mut deaths: Vec<_> = self.deaths.into_iter().map(death).collect();
        let mut loot: Vec<_> =
            self.loot.into_iter().map(|(name, games)| Haul { name, games }).collect();
        deaths.sort_by_key(|deaths| Reverse(deaths.games));
        loot.sort_by_key(|haul| Reverse(haul.games));
        Survival { character, deaths, loot, ..self.totals }
    }
}
