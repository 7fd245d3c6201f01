//! Hands the responses to a question over to Python, and watches for Ctrl-C meanwhile.

use std::sync::Mutex;
use std::task::Poll;
use std::time::{Duration, Instant};

use gridmend::{Control, Finding, Grid, Printer, Question, Remark, Response, Running};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::Failure;
use crate::objects::fields_of;

/// How long Ctrl-C may go unnoticed.
pub const PATIENCE: Duration = Duration::from_millis(20);

/// A question under way, and an iterator over its replies. Dropping it ends the work.
#[pyclass(frozen, module = "gridmend._native")]
pub struct Replies {
    state: Mutex<State>,
    /// The grid that was asked about, for a picture.
    grid: Option<Grid>,
    printer: Printer,
    pub deadline: Option<Instant>,
}

enum State {
    /// The remarks of the reader go out with the first reply.
    Running(Running, Vec<Remark>),
    /// Only the reply that says so is left.
    Stopped,
    Ended,
}

impl Replies {
    pub fn start(question: Question, control: Control, remarks: Vec<Remark>, printer: Printer) -> Replies {
        let grid = if let Question::Grid { grid, .. } = &question { Some(grid.clone()) } else { None };
        let deadline = control.ends_at();
        Replies { state: State::Running(Running::start(question, control), remarks).into(), grid, printer, deadline }
    }

    pub fn stopped(printer: Printer) -> Replies {
        Replies { state: State::Stopped.into(), grid: None, printer, deadline: None }
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().expect("only a bug in the work panics under this lock")
    }

    fn next_within(&self, patience: Duration) -> Poll<Option<Result<Response, gridmend::Error>>> {
        let state = &mut *self.state();
        match state {
            State::Running(running, remarks) => running.next_within(patience).map_ok(|mut response| {
                response.remarks.splice(..0, remarks.drain(..));
                response
            }),
            State::Stopped => {
                *state = State::Ended;
                Poll::Ready(Some(Ok(Finding::Stopped { listed: 0 }.into())))
            }
            State::Ended => Poll::Ready(None),
        }
    }
}

#[pymethods]
impl Replies {
    fn __iter__(replies: PyRef<Self>) -> PyRef<Self> {
        replies
    }

    fn __next__(&self, python: Python) -> PyResult<Option<Reply>> {
        loop {
            // A traceback may keep the replies alive for long, so Ctrl-C ends the work here.
            python.check_signals().inspect_err(|_| python.detach(|| *self.state() = State::Stopped))?;
            match python.detach(|| self.next_within(PATIENCE)) {
                Poll::Ready(None) => return Ok(None),
                Poll::Ready(Some(Err(error))) => return Err(Failure::from(error).raise(python, self.printer)),
                Poll::Ready(Some(Ok(response))) => {
                    return Ok(Some(Reply { response, grid: self.grid.clone(), printer: self.printer }));
                }
                Poll::Pending => {}
            }
        }
    }

    /// The reply that says that the time ran out.
    fn out_of_time(&self) -> Reply {
        Reply { response: Finding::Stopped { listed: 0 }.into(), grid: None, printer: self.printer }
    }
}

/// One response, which gives its fields, its words and its picture.
#[pyclass(frozen, module = "gridmend._native")]
pub struct Reply {
    pub response: Response,
    grid: Option<Grid>,
    printer: Printer,
}

#[pymethods]
impl Reply {
    fn fields<'py>(&self, python: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        fields_of(python, &self.printer.record(&self.response))
    }

    fn is_an_example(&self) -> bool {
        self.response.exercise().is_some_and(|exercise| exercise.is_an_example())
    }

    fn json(&self) -> String {
        serde_json::to_string(&self.printer.record(&self.response)).expect("a record can be written as JSON")
    }

    fn notes(&self) -> Vec<String> {
        self.printer.notes(&self.response)
    }

    fn instructions(&self) -> Option<String> {
        self.printer.instructions(&self.response)
    }

    fn text(&self, python: Python) -> String {
        python.detach(|| self.printer.text(&self.response))
    }

    fn html(&self, python: Python) -> Option<String> {
        python.detach(|| self.printer.html(&self.response, self.grid.as_ref()))
    }
}
