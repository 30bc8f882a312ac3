//! SIGINT, SIGTERM and SIGHUP, turned into a request to save and leave.
//!
//! A handler cannot be taken back, so one thread serves the whole process. While nobody listens,
//! it lets a signal do what it always does.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

type Callback = dyn Fn() + Send + Sync;

/// `None` until the thread has started.
static LISTENER: Mutex<Option<Weak<Callback>>> = Mutex::new(None);

/// While this lives, a signal calls its callback.
pub(crate) struct Listener {
    _callback: Arc<Callback>,
}

impl Listener {
    pub(crate) fn new(callback: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let callback: Arc<Callback> = Arc::new(callback);
        let mut listener = listener();
        if listener.is_none() {
            start()?;
        }
        *listener = Some(Arc::downgrade(&callback));
        Ok(Self { _callback: callback })
    }
}

fn listener() -> MutexGuard<'static, Option<Weak<Callback>>> {
    LISTENER.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn start() -> io::Result<()> {
    use std::thread;
    use std::time::Duration;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    /// How long a listener has to leave. One that is stuck on a full pipe never would.
    const GRACE: Duration = Duration::from_secs(10);

    let hangup = (!grond_core::session::ignores_hangup()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hangup))?;
    let serve = move || {
        while let Some(signal) = signals.forever().next() {
            let listener = listener().clone();
            if let Some(listener) = listener
                && listener.upgrade().map(|callback| callback()).is_some()
            {
                thread::sleep(GRACE);
                if listener.strong_count() == 0 {
                    // A terminal that closes may send several, and they have all been heeded.
                    signals.pending().for_each(drop);
                    continue;
                }
            }
            _ = emulate_default_handler(signal);
        }
    };
    thread::Builder::new().name("signals".to_owned()).spawn(serve).map(drop)
}

#[cfg(not(unix))]
fn start() -> io::Result<()> {
    Ok(())
}
