//! A headless, deterministic core for turn-based role-playing games.
