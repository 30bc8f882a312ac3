//! Imagery!, through its public API. Expected values are the manual's, or worked out by hand.

mod authoring;
mod bots;
mod checking;
mod combat;
mod commands;
mod designer;
mod formulas;
mod generated;
mod golden;
mod host;
mod libraries;
mod magic;
mod monsters;
mod rates;
mod scenario;
mod towne;
mod triggers;
