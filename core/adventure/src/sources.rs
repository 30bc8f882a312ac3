//! Reading a game's adventure, and the setting that says where it starts.

use crate::attachments;
use crate::prelude::*;

/// Reads a game's adventure.
pub trait SourceRules {
    /// The adventure that is [attached](attachments), or else `bundled`, and its scripts.
    fn adventure_sources(&mut self, bundled: &str) -> (Source, Vec<Source>);

    /// The room that the `start` setting picks, by its number or its name.
    fn start_setting(&mut self, graph: &RoomGraph) -> Result<Option<RoomId>, BuildError>;
}

impl SourceRules for Rules {
    fn adventure_sources(&mut self, bundled: &str) -> (Source, Vec<Source>) {
        use attachments::{ADVENTURE, SCRIPT};
        let text = self.attach_default(ADVENTURE, bundled).attachment(ADVENTURE);
        let adventure = Source::new(ADVENTURE, text.unwrap_or_default());
        let scripts = self.attachments().filter(|(name, _)| name.starts_with(SCRIPT));
        (adventure, scripts.map(|(name, text)| Source::new(name, text)).collect())
    }

    fn start_setting(&mut self, graph: &RoomGraph) -> Result<Option<RoomId>, BuildError> {
        let Some(wanted) = self.setting("start").map(str::trim) else { return Ok(None) };
        let found = graph.iter().find(|(_, room)| {
            wanted.parse() == Ok(room.number) || grond_engine::text::same_name(&room.name, wanted)
        });
        found.map(|(id, _)| Some(id)).ok_or_else(|| {
            let numbers = || graph.iter().map(|(_, room)| room.number);
            let (least, most) = (numbers().min().unwrap_or(0), numbers().max().unwrap_or(0));
            BuildError::Setting(format!(
                "there is no room {} to start in; use a room's name, or its number from {least} to {most}",
                quoted(wanted)
            ))
        })
    }
}
