//! A glyph as people write it, and as it is saved.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::colour::Stored;
use super::{Glyph, Tint};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Glyph")]
struct Written {
    symbol: char,
    colour: Tint,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    background: Option<Tint>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Glyph")]
struct Saved {
    symbol: char,
    colour: Stored,
}

impl Serialize for Glyph {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (symbol, colour, background) = (self.symbol, self.tint(), self.background);
        match serializer.is_human_readable() {
            true => Written { symbol, colour, background }.serialize(serializer),
            false => Saved { symbol, colour: (colour, background).into() }.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Glyph {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (symbol, (colour, background)) = match deserializer.is_human_readable() {
            true => Written::deserialize(deserializer)
                .map(|it| (it.symbol, (it.colour, it.background)))?,
            false => Saved::deserialize(deserializer).map(|it| (it.symbol, it.colour.into()))?,
        };
        Ok(Self { background, ..Self::tinted(symbol, colour) })
    }
}
