//! A player who follows a route, and fights whatever stands in the way.

use grond_core::prelude::*;

pub struct Walker {
    pub game: Game,
    /// All that has been typed and told.
    pub transcript: String,
}

impl Walker {
    pub fn new(game: Game) -> Self {
        Self { transcript: game.frame().messages.join("\n"), game }
    }

    /// Types a line, and gives what is told, or why it is refused.
    pub fn say(&mut self, line: &str) -> String {
        let told = match self.game.act_text(line) {
            Ok(()) => self.game.frame().messages.join("\n"),
            Err(error) => format!("Refused: {error}"),
        };
        self.transcript += &format!("\n> {line}\n{told}");
        told
    }

    /// Types each of the lines between the commas, with a fight to the end after each.
    pub fn walk(&mut self, route: &str) -> &mut Self {
        for line in route.split(',').map(str::trim) {
            self.say(line);
            self.fight();
        }
        self
    }

    pub fn fight(&mut self) {
        for _ in 0..500 {
            let frame = self.game.frame();
            let mut actors = frame.scene.actors.iter();
            let enemy = actors.find(|actor| actor.attitude == Some(Attitude::Hostile));
            let Some(enemy) = enemy.filter(|_| frame.outcome.is_none() && frame.prompt.is_none())
            else {
                return;
            };
            if !self.recover() {
                self.strike(&enemy.name);
            }
        }
    }

    /// Takes up another weapon if the last was lost.
    pub fn strike(&mut self, target: &str) {
        if self.say(&format!("attack {target}")).starts_with("Refused") {
            let mut actions = self.game.legal_actions().into_iter();
            if let Some(ready) = actions.rfind(|action| action.verb() == "ready") {
                self.say(ready.as_str());
            }
        }
    }

    /// Eats or drinks, if hurt and able to.
    fn recover(&mut self) -> bool {
        let mut actions = self.game.legal_actions().into_iter();
        let cure = actions.find(|action| ["drink", "eat"].contains(&action.verb()));
        let cure = cure.filter(|_| 2 * self.stat("health") <= self.stat("hardiness"));
        cure.map(|cure| self.say(cure.as_str())).is_some()
    }

    pub fn stat(&self, key: &str) -> i64 {
        self.game.view().scene().field(key).unwrap().value
    }

    pub fn room(&self) -> i64 {
        self.game.view().scene().room.unwrap().id
    }
}
