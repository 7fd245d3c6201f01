//! Runs one job after another, each within the time limit, prints their results, and adds up the exit code.

use std::io;
use std::sync::mpsc::{channel, sync_channel, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::ending::{Ending, Exit, Failure};
use super::flags::{OutputArgs, RunArgs};
use super::host::{Caller, Host};
use super::interrupt;
use super::output::{Piece, Printer, Style};
use super::streams::{takes_colour, Streams};
use crate::model::control::Control;
use crate::text::json::results::failure;
use crate::text::json::{to_json, with_its_file};
use crate::text::words::keywords::as_keywords;

/// A search stops by itself within this time after its limit. One step of arithmetic on huge numbers, or one pass
/// over a huge grid, may not; such a job is left behind on its thread.
const GRACE: Duration = Duration::from_millis(500);
/// As much as the main thread has.
pub const STACK_BYTES: usize = 8 << 20;

pub trait Job: FnOnce(&Control, &mut Printer) -> Ending + Send + 'static {}
impl<T: FnOnce(&Control, &mut Printer) -> Ending + Send + 'static> Job for T {}

type Work = Box<dyn FnOnce() + Send>;

pub struct Session {
    pub style: Style,
    pub timeout: Option<Duration>,
    pub host: Host,
    /// Said before the next remark of a job, to show which grid it is about.
    pub heading: Option<String>,
    /// Each result in JSON names this file, if there are several.
    pub file: Option<String>,
    run: RunArgs,
    /// Takes the jobs that have a time limit.
    worker: Option<Sender<Work>>,
    worst: Exit,
    /// Why the host takes no more.
    lost_output: Option<io::Error>,
}

impl Session {
    pub fn new(output: &OutputArgs, &run: &RunArgs, caller: Option<Caller>) -> Session {
        let (wording, has_formulas, is_for_a_program) = (output.wording(), !output.no_formulas, caller.is_some());
        let is_coloured = !is_for_a_program && takes_colour();
        Session {
            style: Style { wording, has_formulas, is_coloured, is_for_a_program, origin: Default::default() },
            timeout: run.timeout,
            host: caller.map_or_else(|| Host::Terminal(Streams::new(wording).into()), Host::Program),
            heading: None,
            file: None,
            run,
            worker: None,
            worst: Exit::Solved,
            lost_output: None,
        }
    }

    /// On the input as a whole.
    pub fn note(&mut self, text: &str) {
        // Remarks do not fail.
        let _ = self.host.write(vec![Piece::Remark(self.style.wording.plain().note(text))]);
    }

    pub fn run(&mut self, job: impl Job) {
        let control = self.host.control().seed(self.run.seed.unwrap_or(0));
        let control = control.threads(self.run.threads.map_or(0, usize::from));
        let timeout = self.timeout.filter(|_| !self.host.has_its_own_deadline());
        let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let control = deadline.into_iter().fold(control, Control::deadline);
        let latest = deadline.and_then(|deadline| deadline.checked_add(GRACE));
        let (pieces, ending) = match latest.and_then(|latest| Some((latest, self.worker.take().or_else(new_worker)?))) {
            Some((latest, worker)) => self.supervise(job, control, latest, worker),
            None => carry_out(job, &control, self.style, &mut |pieces| self.try_to_write(pieces)),
        };
        self.write(pieces);
        match ending {
            Ok(exit) => self.worst = self.worst.max(exit),
            Err(failure) => self.fail(failure),
        }
    }

    /// The job sends its pieces here, and the last of them with its ending. So once it is left, it prints no more.
    fn supervise(
        &mut self,
        job: impl Job,
        control: Control,
        latest: Instant,
        worker: Sender<Work>,
    ) -> (Vec<Piece>, Ending) {
        let ((sender, receiver), style) = (sync_channel(1), self.style);
        let work = move || {
            let mut outlet = |pieces| sender.send((pieces, None)).map_err(|_| io::ErrorKind::BrokenPipe.into());
            let (pieces, ending) = carry_out(job, &control, style, &mut outlet);
            let _ = sender.send((pieces, Some(ending)));
        };
        worker.send(Box::new(work)).expect("a worker waits for work");
        self.worker = Some(worker);
        loop {
            match receiver.recv_timeout(latest.saturating_duration_since(Instant::now())) {
                Ok((pieces, Some(ending))) => return (pieces, ending),
                Ok((pieces, None)) => {
                    if let Err(error) = self.try_to_write(pieces) {
                        return (Vec::new(), Err(error.into()));
                    }
                }
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => panic!("the job has panicked"),
            }
        }
        self.worker = None;
        let unfinished = |_: &Control, printer: &mut Printer| printer.unfinished();
        carry_out(unfinished, &Control::new(), style, &mut |_| Ok(()))
    }

    /// As JSON, the failure also stands in the place of its result.
    pub fn fail(&mut self, cause: Failure) {
        if let Failure::Output(error) = cause {
            self.lost_output.get_or_insert(error);
            return;
        }
        let text = cause.text(self.style.wording, self.style.origin);
        let record = |text: &str| to_json(&failure(cause.kind(), text, cause.error()));
        let remark = Piece::Remark(self.style.wording.failure(&text));
        self.write(match self.style {
            Style { is_for_a_program: true, .. } => vec![Piece::Result(record(&as_keywords(&text)), Box::default())],
            style if style.is_json() => vec![Piece::Line(record(&text)), remark],
            _ => vec![remark],
        });
        self.worst = self.worst.max(cause.exit());
    }

    fn try_to_write(&mut self, mut pieces: Vec<Piece>) -> io::Result<()> {
        if let Some(first_remark) = pieces.iter().position(|piece| matches!(piece, Piece::Remark(_))) {
            pieces.splice(first_remark..first_remark, self.heading.take().map(Piece::Remark));
        }
        if let (Some(file), true) = (&self.file, self.style.is_json()) {
            for piece in &mut pieces {
                if let Piece::Line(record) = piece {
                    *record = with_its_file(record, file);
                }
            }
        }
        self.host.write(pieces)
    }

    /// Says the heading now, even if the next job makes no remark.
    pub fn announce(&mut self) {
        let heading = self.heading.take();
        self.write(heading.map(Piece::Remark).into_iter().collect());
    }

    fn write(&mut self, pieces: Vec<Piece>) {
        let written = if pieces.is_empty() { Ok(()) } else { self.try_to_write(pieces) };
        self.lost_output = self.lost_output.take().or(written.err());
    }

    /// Whether to start another job. If not, the exit code shows that there was one.
    pub fn goes_on(&mut self) -> bool {
        if self.lost_output.is_some() {
            self.worst = self.worst.max(Exit::ReaderGone);
        }
        if interrupt::has_happened() {
            self.worst = self.worst.max(Exit::Stopped);
        }
        self.lost_output.is_none() && !interrupt::has_happened()
    }

    /// A reader that has gone changes no verdict.
    pub fn finish(mut self) -> Exit {
        let closed = self.host.close(self.worst);
        match self.lost_output.or(closed.err()) {
            Some(error) => self.worst.max(Failure::Output(error).report()),
            None => self.worst,
        }
    }
}

/// `None` if the system has no thread to spare. A job then keeps its limit as well as it can by itself.
fn new_worker() -> Option<Sender<Work>> {
    let (sender, receiver) = channel::<Work>();
    let worker = std::thread::Builder::new().stack_size(STACK_BYTES);
    worker.spawn(|| receiver.into_iter().for_each(|work| work())).ok()?;
    Some(sender)
}

fn carry_out(
    job: impl Job,
    control: &Control,
    style: Style,
    outlet: &mut dyn FnMut(Vec<Piece>) -> io::Result<()>,
) -> (Vec<Piece>, Ending) {
    let mut printer = Printer::new(style, outlet);
    let ending = job(control, &mut printer);
    (printer.pieces, ending)
}
