//! Monsters in play.
