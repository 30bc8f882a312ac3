//! Eamon, held to its manual and to the choices in `docs/rules/eamon.md`.

mod artifacts;
mod authoring;
mod beginners_cave;
mod bots;
mod checked;
mod combat;
mod converting;
mod darkness;
mod designer;
mod dump;
mod faults;
mod generated;
mod golden;
mod hall;
mod interruptions;
mod lantern;
mod magic;
mod monsters;
mod original;
mod parser;
mod properties;
mod real;
mod remastered;
mod repairs;
mod scenario;
mod walker;
