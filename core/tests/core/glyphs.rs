//! Glyphs with exact colours and backgrounds.

use grond_core::document::Source;
use grond_core::frame::Tint;
use grond_core::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::toy::*;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Table {
    glyph: Glyph,
}

fn read(glyph: &str) -> Result<Glyph, String> {
    let source = Source::new("a.toml", format!("glyph = {{ {glyph} }}"));
    source.deserialize().map(|Table { glyph }| glyph).map_err(|error| error.to_string())
}

#[test]
fn a_table_gives_each_colour_by_name_or_by_number() {
    assert_eq!(read("symbol = 'r', colour = 'light_red'"), Ok(Glyph::new('r', Colour::LightRed)));
    let water = read("symbol = '~', colour = '#4080FF', background = 'blue'");
    assert_eq!(water, Ok(Glyph::tinted('~', (64, 128, 255)).on(Colour::Blue)));
}

#[test]
fn a_wrong_colour_is_reported_where_it_is_written() {
    let error = |colour| read(&format!("symbol = 'r', colour = '{colour}'")).unwrap_err();
    assert_mentions(error("yelow"), &["a.toml:1:35", "`yellow`"]);
    for colour in ["#f80", "#+12345", "#ff88zz"] {
        assert_mentions(error(colour), &["a.toml:1:35", "six hexadecimal digits"]);
    }
}

#[test]
fn json_has_a_background_only_if_the_glyph_has() {
    let rat = Glyph::new('r', Colour::DarkGrey);
    assert_eq!(json!(rat), json!({"symbol": "r", "colour": "dark_grey"}));
    assert_eq!(json!(rat.on((1, 2, 255)))["background"], "#0102ff");
}

#[test]
fn exact_colours_are_saved_and_hashed() {
    let with_gem = |glyph| {
        let mut game = toy();
        let gem = game.spawn((Item, Look::new("gem", glyph), At::new(Pos::new(1, 1)))).unwrap();
        (game, gem)
    };
    let glyph = Glyph::tinted('@', (250, 80, 80)).on(Colour::Blue);
    let (game, gem) = with_gem(glyph);
    let loaded = catalog().load(&game.save().unwrap()).unwrap();
    assert_eq!(loaded.world().read::<Look>(gem).unwrap().glyph, glyph);
    assert_ne!(loaded.hash(), with_gem(Glyph::new('@', glyph.colour)).0.hash());
}

#[test]
fn a_named_colour_that_is_set_later_replaces_the_exact_one() {
    let mut glyph = Glyph::tinted('@', (250, 80, 80));
    glyph.colour = Colour::Green;
    assert_eq!(glyph.tint(), Tint::Named(Colour::Green));
}
