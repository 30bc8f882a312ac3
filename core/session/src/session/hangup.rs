//! Whether the program was started with `nohup`.

use std::process::Command;
use std::sync::OnceLock;

/// Whether the process was started with SIGHUP ignored, as by `nohup`. A frontend must then not
/// listen for that signal, and must ask this before it listens for any.
pub fn ignores_hangup() -> bool {
    static IGNORED: OnceLock<bool> = OnceLock::new();
    // Safe Rust cannot read a signal's disposition, but a child inherits an ignored one.
    let survives = || Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    *IGNORED.get_or_init(|| survives().is_ok_and(|status| status.success()))
}
