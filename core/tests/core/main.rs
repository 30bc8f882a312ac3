//! The core, tested through its public API.
