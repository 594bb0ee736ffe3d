//! Ctrl-C as a request to stop searching and report.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// What a shell reports for a process that Ctrl-C killed.
const KILLED: i32 = 130;

/// Returns a test for whether Ctrl-C has been pressed. A second press ends the process at once,
/// for a command that is stuck writing to a full pipe.
pub fn watch() -> fn() -> bool {
    static PRESSED: AtomicBool = AtomicBool::new(false);
    // Without a handler Ctrl-C still ends the command, only with no report.
    let _ = ctrlc::set_handler(|| {
        if PRESSED.swap(true, Relaxed) {
            std::process::exit(KILLED);
        }
    });
    || PRESSED.load(Relaxed)
}
