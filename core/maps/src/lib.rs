//! Maps for people to read, as text for a terminal and as SVG.
//!
//! A [`RoomMap`] shows a world of rooms, and a [`LevelMap`] one level of a dungeon. Both show what
//! is there, and not what a player knows of it.

mod added;
mod canvas;
mod chart;
mod layout;
mod lettering;
mod level;
mod routes;
mod ruler;
mod svg;
mod text;

pub use added::AddedExit;
pub use chart::{Door, RoomMap};
pub use layout::Layout;
pub use level::{DepthRules, LevelMap, LevelMapError, declared_depths};

/// How every SVG that is made here begins.
const SIGNATURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" class="grond-map""#;

/// Whether a file that begins with these bytes is one of these maps, and so can be drawn again.
pub fn is_map(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE.as_bytes())
}

/// A whole SVG file, with `background` behind the `body`.
fn svg_file(title: &str, (width, height): (i32, i32), background: &str, body: &str) -> String {
    let (size, title) = (format!(r#"width="{width}" height="{height}""#), lettering::xml(title));
    format!(
        "{SIGNATURE} {size} viewBox=\"0 0 {width} {height}\">\n<title>{title}</title>\n\
         <rect {size} fill=\"{background}\"/>\n{body}</svg>\n"
    )
}
