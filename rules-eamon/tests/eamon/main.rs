//! Eamon, held to its manual and to the choices in `docs/rules/eamon.md`.

mod authoring;
mod dump;
mod remastered;
mod repairs;
