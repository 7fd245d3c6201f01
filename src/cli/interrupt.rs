//! Ctrl-C, for the work that has something to say or to clear away before it ends.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, Once};

use crate::model::control::Control;

/// What a shell reports of a program that Ctrl-C ended.
pub const INTERRUPTED: u8 = 130;

static CANCELLABLE: Mutex<Option<Control>> = Mutex::new(None);
static HAS_HAPPENED: AtomicBool = AtomicBool::new(false);

/// During `work`, the first Ctrl-C cancels the control. Any other ends the program.
pub fn cancels<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    static HANDLER: Once = Once::new();
    let swap = |control| std::mem::replace(&mut *CANCELLABLE.lock().expect("nothing panics under this lock"), control);
    swap(Some(control.clone()));
    HANDLER.call_once(|| {
        // Without a handler Ctrl-C still ends the program, only less gracefully.
        let _ = ctrlc::set_handler(move || {
            HAS_HAPPENED.store(true, Relaxed);
            swap(None).map_or_else(|| std::process::exit(INTERRUPTED.into()), |control| control.cancel());
        });
    });
    let result = work();
    swap(None);
    result
}

pub fn has_happened() -> bool {
    HAS_HAPPENED.load(Relaxed)
}
