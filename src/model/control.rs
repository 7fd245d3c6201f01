//! What a caller decides about a run, and can see of it.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

/// The seed of a run and when it must stop. Clones share their counters and are cancelled together.
///
/// Unless it is stopped, a run gives the same result for the same seed on every machine.
///
/// ```
/// use std::time::{Duration, Instant};
/// let control = gridmend::Control::new().seed(7).deadline(Instant::now() + Duration::from_secs(2));
/// assert_eq!(control.nodes(), 0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Control {
    pub(crate) seed: u64,
    pub(crate) deadline: Option<Instant>,
    pub(crate) threads: usize,
    most_steps: Option<u64>,
    /// When statistics were asked for, if they were. A browser has no such clock, so nothing else reads it unasked.
    timed_from: Option<Instant>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    steps: AtomicU64,
    jobs: AtomicU64,
    jobs_done: AtomicU64,
    /// The strategy that ended the first search, or nothing.
    strategy: Mutex<&'static str>,
}

/// What it took to answer a question.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// As [`Control::nodes`] counts them.
    pub nodes: u64,
    /// As [`Control::steps`] counts them.
    pub steps: u64,
    /// The time on the clock.
    pub seconds: f64,
    /// The strategy that gave the verdict, by its name in the manual, or `arithmetic` if it took no search. It is
    /// `None` if the work was stopped first.
    pub strategy: Option<&'static str>,
}

impl Control {
    /// Seed 0 and no deadline.
    pub fn new() -> Control {
        Control::default()
    }

    /// Seeds the random choices. Where there are several answers, another seed may give another.
    #[must_use]
    pub fn seed(self, seed: u64) -> Control {
        Control { seed, ..self }
    }

    /// Stops the work soon after this moment.
    #[must_use]
    pub fn deadline(self, deadline: Instant) -> Control {
        Control { deadline: Some(deadline), ..self }
    }

    /// Stops the work soon after so much time from now.
    #[must_use]
    pub fn time_limit(self, limit: Duration) -> Control {
        Control { deadline: Instant::now().checked_add(limit), ..self }
    }

    /// Its deadline, if it has one.
    pub fn ends_at(&self) -> Option<Instant> {
        self.deadline
    }

    /// Stops the work after about this many more [steps](Control::steps), over all calls that share this control.
    /// Unlike a deadline, that is the same point on every machine, except in a count on several threads. A smaller
    /// budget that was set before still holds.
    ///
    /// ```
    /// use gridmend::{complete, Control, Grid, Kind, Outcome, Rules};
    /// let (rules, control) = (Rules::new().kind(Kind::Bimagic), Control::new().budget(100_000));
    /// assert!(matches!(complete(&Grid::empty(12)?, &rules, &control)?, Outcome::Unfinished));
    /// # Ok::<(), gridmend::Error>(())
    /// ```
    #[must_use]
    pub fn budget(self, steps: u64) -> Control {
        Control { most_steps: Some(self.steps().saturating_add(steps.min(self.steps_left()))), ..self }
    }

    /// Counts, and searches that outlast a few milliseconds, use this many threads. 0, the default, is one for each
    /// core. The result does not depend on it.
    #[must_use]
    pub fn threads(self, threads: usize) -> Control {
        Control { threads, ..self }
    }

    /// Has each [`Response`](crate::Response) give its [`Stats`], with the time from now.
    #[must_use]
    pub fn with_stats(self, is_wanted: bool) -> Control {
        Control { timed_from: is_wanted.then(Instant::now), ..self }
    }

    /// How many jobs of the count under way are done, and how many it has.
    pub fn progress(&self) -> (u64, u64) {
        (self.shared.jobs_done.load(Relaxed), self.shared.jobs.load(Relaxed))
    }

    /// Stops the work, from any thread.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Relaxed);
    }

    /// How many partial squares the searches that have ended looked at.
    pub fn nodes(&self) -> u64 {
        self.shared.nodes.load(Relaxed)
    }

    /// The work of the searches that have ended: roughly proportional to time, but the same on every machine.
    pub fn steps(&self) -> u64 {
        self.shared.steps.load(Relaxed)
    }

    pub(crate) fn start_jobs(&self, jobs: usize) {
        self.shared.jobs_done.store(0, Relaxed);
        self.shared.jobs.store(jobs as u64, Relaxed);
    }

    pub(crate) fn finish_job(&self) {
        self.shared.jobs_done.fetch_add(1, Relaxed);
    }

    pub(crate) fn has_stopped(&self) -> bool {
        self.shared.cancelled.load(Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.steps_left() == 0
    }

    pub(crate) fn steps_left(&self) -> u64 {
        self.most_steps.map_or(u64::MAX, |most| most.saturating_sub(self.steps()))
    }

    /// Later searches only add to what was wanted with the verdict, so the first `strategy` stays.
    pub(crate) fn record(&self, nodes: u64, steps: u64, strategy: &'static str) {
        self.shared.nodes.fetch_add(nodes, Relaxed);
        self.shared.steps.fetch_add(steps, Relaxed);
        let mut first = self.strategy();
        if first.is_empty() {
            *first = strategy;
        }
    }

    /// The searches so far have not given the verdict.
    pub(crate) fn forget_the_strategy(&self) {
        *self.strategy() = "";
    }

    /// It is `None` unless they were asked for.
    pub(crate) fn stats(&self, has_a_verdict: bool) -> Option<Stats> {
        let seconds = self.timed_from?.elapsed().as_secs_f64();
        let strategy = match *self.strategy() {
            "" => "arithmetic",
            name => name,
        };
        Some(Stats { nodes: self.nodes(), steps: self.steps(), seconds, strategy: has_a_verdict.then_some(strategy) })
    }

    fn strategy(&self) -> MutexGuard<'_, &'static str> {
        self.shared.strategy.lock().expect("nothing can panic while this is locked")
    }
}
