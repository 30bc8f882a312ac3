//! Colours, by name and by number.

use std::fmt;
use std::str::FromStr;

use serde::de::IntoDeserializer;
use serde::de::value::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Declares the named colours, and the form in which a glyph's are stored.
macro_rules! colours {
    ($($name:ident = $shade:literal,)*) => {
        /// One of the sixteen colours that every terminal has. A frontend picks the shades.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[expect(missing_docs, reason = "the names say it all")]
        pub enum Colour {
            /// The frontend's ordinary text colour, which stands in for black.
            #[default]
            Plain,
            $($name,)*
        }

        /// Each colour's usual shade, as `0xrrggbb`.
        const SHADES: [(Colour, u32); 16] = [(Colour::Plain, 0), $((Colour::$name, $shade),)*];

        /// A glyph's colours in a save or a hash. A named one alone has the bytes of a [`Colour`].
        #[derive(Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum Stored {
            Plain,
            $($name,)*
            Tinted(Tint, Option<Tint>),
        }

        impl From<(Tint, Option<Tint>)> for Stored {
            fn from(tints: (Tint, Option<Tint>)) -> Self {
                match tints {
                    (Tint::Named(Colour::Plain), None) => Self::Plain,
                    $((Tint::Named(Colour::$name), None) => Self::$name,)*
                    (tint, background) => Self::Tinted(tint, background),
                }
            }
        }

        impl From<Stored> for (Tint, Option<Tint>) {
            fn from(stored: Stored) -> Self {
                match stored {
                    Stored::Plain => (Colour::Plain.into(), None),
                    $(Stored::$name => (Colour::$name.into(), None),)*
                    Stored::Tinted(tint, background) => (tint, background),
                }
            }
        }
    };
}

colours! {
    Red = 0xaa_00_00,
    Green = 0x00_aa_00,
    Yellow = 0xc0_90_30,
    Blue = 0x00_00_aa,
    Magenta = 0xaa_00_aa,
    Cyan = 0x00_aa_aa,
    Grey = 0xaa_aa_aa,
    DarkGrey = 0x55_55_55,
    LightRed = 0xff_55_55,
    LightGreen = 0x55_ff_55,
    LightYellow = 0xff_ff_55,
    LightBlue = 0x55_55_ff,
    LightMagenta = 0xff_55_ff,
    LightCyan = 0x55_ff_ff,
    White = 0xff_ff_ff,
}

impl Colour {
    /// The colour of a message that tells of harm to the player.
    pub const HARM: Self = Self::LightRed;
}

/// Any colour. As text, it is a [`Colour`]'s name or `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tint {
    /// One of the sixteen.
    Named(Colour),
    /// So much red, green and blue.
    Rgb(u8, u8, u8),
}

impl Tint {
    /// The named colour that is most like it.
    pub fn nearest(self) -> Colour {
        let wanted = match self {
            Self::Named(colour) => return colour,
            Self::Rgb(red, green, blue) => [0, red, green, blue],
        };
        let distance = |(_, shade): &(Colour, u32)| {
            let parts = shade.to_be_bytes().into_iter().zip(wanted);
            parts.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
        };
        SHADES.into_iter().min_by_key(distance).unwrap_or_default().0
    }

    fn read<E: de::Error>(text: &str) -> Result<Self, E> {
        let Some(digits) = text.strip_prefix('#') else {
            return Colour::deserialize(text.into_deserializer()).map(Self::Named);
        };
        let is_hex = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, red, green, blue]) if is_hex => Ok(Self::Rgb(red, green, blue)),
            _ => Err(E::custom("write six hexadecimal digits after `#`, as in \"#ff8800\"")),
        }
    }
}

impl From<Colour> for Tint {
    fn from(colour: Colour) -> Self {
        Self::Named(colour)
    }
}

impl From<(u8, u8, u8)> for Tint {
    fn from((red, green, blue): (u8, u8, u8)) -> Self {
        Self::Rgb(red, green, blue)
    }
}

impl FromStr for Tint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text)
    }
}

impl fmt::Display for Tint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(colour) => colour.serialize(f),
            Self::Rgb(red, green, blue) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

/// A tint in a save or a hash.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Tint", rename_all = "snake_case")]
enum StoredTint {
    Named(Colour),
    Rgb(u8, u8, u8),
}

impl Serialize for Tint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match serializer.is_human_readable() {
            true => serializer.collect_str(self),
            false => StoredTint::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Tint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_str(TintVisitor),
            false => StoredTint::deserialize(deserializer),
        }
    }
}

struct TintVisitor;

impl de::Visitor<'_> for TintVisitor {
    type Value = Tint;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a colour's name or \"#rrggbb\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Tint, E> {
        Tint::read(text)
    }
}
