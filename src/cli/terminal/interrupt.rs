//! Ctrl-C, Ctrl-\\, SIGTERM and SIGHUP. They end the process at once, unless something must be
//! tidied first.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Signals {
    guards: Mutex<usize>,
    unguarded: Arc<AtomicBool>,
    /// The number of the signal that is waiting, or 0.
    pending: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals {
        guards: Mutex::new(0),
        unguarded: Arc::new(true.into()),
        pending: Arc::default(),
    };
    // Without a handler, a signal still ends the process; only the tidying is lost.
    #[cfg(unix)]
    let others = hang_up().into_iter().chain([signal_hook::consts::SIGQUIT]);
    #[cfg(not(unix))]
    let others = None;
    for signal in [SIGINT, SIGTERM].into_iter().chain(others) {
        let _ = flag::register_usize(signal, Arc::clone(&signals.pending), signal as usize);
        let _ = flag::register_conditional_default(signal, Arc::clone(&signals.unguarded));
    }
    // Once handled, a limit on file size is an ordinary write error.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    signals
});

/// SIGHUP, unless `nohup` has set it to be ignored, which a handler would undo. Only Linux tells
/// that without unsafe code; elsewhere `nohup` shows in that stderr is no terminal.
#[cfg(unix)]
fn hang_up() -> Option<i32> {
    use std::io::IsTerminal;
    let signal = signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    mask.map_or(io::stderr().is_terminal(), |ignored| ignored >> (signal - 1) & 1 == 0)
        .then_some(signal)
}

/// Puts signals off while it lives. The last guard to go ends the process if one came.
pub struct Guard(());

impl Guard {
    pub fn new() -> Self {
        let mut guards = guards();
        *guards += 1;
        SIGNALS.unguarded.store(false, SeqCst);
        Self(())
    }

    /// Does `work` to its end, even though a signal is waiting.
    pub fn finish<T>(self, work: impl FnOnce() -> T) -> T {
        let waiting = SIGNALS.pending.swap(0, SeqCst);
        let result = work();
        SIGNALS.pending.fetch_max(waiting, SeqCst);
        result
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut guards = guards();
        *guards -= 1;
        if *guards == 0 {
            SIGNALS.unguarded.store(true, SeqCst);
            if let signal @ 1.. = SIGNALS.pending.load(SeqCst) {
                let _ = low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}

fn guards() -> MutexGuard<'static, usize> {
    SIGNALS.guards.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Fails if a signal is waiting, so that the work unwinds and its guards go.
pub fn check() -> io::Result<()> {
    match SIGNALS.pending.load(SeqCst) {
        0 => Ok(()),
        _ => Err(io::Error::other("interrupted")),
    }
}

/// Puts Ctrl-Z off until the terminal has been made ready for the shell.
pub struct Suspension(Arc<AtomicBool>);

impl Suspension {
    pub fn new() -> Self {
        let is_asked = Arc::default();
        #[cfg(unix)]
        let _ = flag::register(signal_hook::consts::SIGTSTP, Arc::clone(&is_asked));
        Self(is_asked)
    }

    pub fn is_asked(&self) -> bool {
        self.0.load(SeqCst)
    }

    pub fn stop_until_resumed(&self) {
        self.0.store(false, SeqCst);
        #[cfg(unix)]
        let _ = low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
    }
}
