//! ROG, held to its manual and to the choices in `docs/rules/rog.md`.

mod bots;
mod checked;
mod combat;
mod commands;
mod creation;
mod dungeon;
mod golden;
mod loot;
mod magic;
mod monsters;
mod progression;
mod properties;
mod scenario;
mod species;
