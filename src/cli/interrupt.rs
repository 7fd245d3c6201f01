//! Ctrl-C, for the work that has something to say or to clear away before it ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, Once};

use crate::model::Control;

static CANCELLABLE: Mutex<Option<Control>> = Mutex::new(None);
static HAS_HAPPENED: AtomicBool = AtomicBool::new(false);

/// During `work`, the first Ctrl-C cancels the control. Any other ends the program.
pub fn cancels<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    static HANDLER: Once = Once::new();
    let swap = |control| std::mem::replace(&mut *CANCELLABLE.lock().expect("nothing panics under this lock"), control);
    swap(Some(control.clone()));
    HANDLER.call_once(|| {
        // This fails if the signal is ignored, as it is in a background job, and then it stays ignored.
        let _ = ctrlc::try_set_handler(move || {
            HAS_HAPPENED.store(true, Relaxed);
            match swap(None) {
                Some(control) => control.cancel(),
                None => end_by_the_signal(),
            }
        });
    });
    let result = work();
    swap(None);
    result
}

pub fn has_happened() -> bool {
    HAS_HAPPENED.load(Relaxed)
}

/// Ends the program if Ctrl-C was pressed, once the command has printed what it has.
pub fn pass_on() {
    if has_happened() {
        let _ = io::stdout().flush();
        end_by_the_signal();
    }
}

/// A shell leaves a loop only if the signal itself ended the program. No exit code has that effect.
fn end_by_the_signal() -> ! {
    /// What a shell reports of a program that Ctrl-C ended. It serves on systems that have no signals.
    const INTERRUPTED: i32 = 130;
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    std::process::exit(INTERRUPTED)
}
