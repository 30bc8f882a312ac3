//! Plays any Grond game, and edits its adventures, in a browser.
