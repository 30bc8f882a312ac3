//! Tilesets for graphical frontends: which picture goes where, and what moves.
//!
//! It draws nothing and decodes no image. A frontend cuts the [`Tileset`]'s PNG into cells, draws
//! the [`Picture`] of each scene, and animates each step's [`motions`]. `docs/tiles.md` describes
//! the file.

mod motion;
mod picture;
#[cfg(test)]
mod tests;
mod tileset;

pub use motion::{Motion, motions};
pub use picture::{Picture, Piece};
pub use tileset::{Sprite, Tileset};
