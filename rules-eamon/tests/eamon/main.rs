//! Eamon, held to its manual and to the choices in `docs/rules/eamon.md`.

mod authoring;
mod beginners_cave;
mod dump;
mod lantern;
mod real;
mod remastered;
mod repairs;
mod walker;
