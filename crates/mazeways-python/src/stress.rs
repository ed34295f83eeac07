//! Tests a function, which `_stress.py` calls within its limits.

use std::io;
use std::time::Instant;

use mazeways::front::exam::{Ending, Exam, ExamOptions, Mark, Run, TIME_TO_SHRINK, Test};
use mazeways::front::{JudgeOptions, ReadOptions, SpellingOptions};
use mazeways::{Error, Result};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::job::{Job, Limits};
use crate::options::{Filter, Wording, parsed};
use crate::picture::Figure;
use crate::words::{Both, Topic};

#[pyclass(frozen, module = "mazeways._native")]
pub(crate) struct Finding(mazeways::front::exam::Finding);

/// Whether it is about tours; the question, rules, filter and spelling; the form, sizes and hardness.
#[derive(FromPyObject)]
pub(crate) struct Task(
    bool,
    #[pyo3(from_py_with = parsed)] JudgeOptions,
    #[pyo3(from_py_with = parsed)] ReadOptions,
    Filter,
    Wording,
    Option<String>,
    Option<String>,
    bool,
);

impl Task {
    fn options(self) -> Result<ExamOptions> {
        let Self(is_tour, judge, read, filter, Wording(style, spelling, _), form, size, hard) =
            self;
        Ok(ExamOptions {
            is_tour,
            judge,
            read,
            filter: filter.get(),
            spelling: SpellingOptions { style: style.parse()?, ..spelling },
            notation: form.as_deref().map(str::parse).transpose()?,
            size: size.as_deref().map(str::parse).transpose()?,
            hard,
        })
    }
}

/// `call` takes an input and the most bytes of output. It gives the output, any traceback, and the
/// seconds if those ran out.
#[pyfunction]
pub(crate) fn stress(
    py: Python,
    task: Task,
    seed: u64,
    cases: Option<usize>,
    call: Py<PyAny>,
    limits: Limits,
) -> PyResult<Finding> {
    Job::about(if task.0 { Topic::Tours } else { Topic::Usual }, limits).here(py, |job| {
        let run = |test: &Test| {
            job.check()?;
            let most = test.most_output();
            let called = Python::attach(|py| call.call1(py, (&test.input, most))?.extract(py));
            let (output, errors, late): (PyBackedBytes, String, Option<f64>) =
                called.map_err(|raised: PyErr| Error::Io(io::Error::other(raised)))?;
            let ending = match late {
                _ if output.len() > most => Ending::TooMuchOutput,
                Some(seconds) => Ending::Timeout(seconds),
                None if errors.is_empty() => Ending::Exit(0),
                None => Ending::Exception,
            };
            Result::<Run>::Ok(Run { ending, output: output.to_vec(), errors })
        };
        let exam = Exam::new(task.options()?, &job.budget)?;
        let (tests, mut excuse) = (exam.stress_tests(seed, cases)?, None);
        for (at, test) in tests.iter().enumerate() {
            let first = run(test)?;
            if exam.mark(test, &first)? != Mark::Right {
                let began = Instant::now();
                let mut again =
                    |test: &Test| (began.elapsed() < TIME_TO_SHRINK).then(|| run(test)).transpose();
                return exam.shrink(test.clone(), first, &tests[..at], &mut again).map(Finding);
            }
            excuse = exam.excuse(test, &first).or(excuse);
        }
        job.note(excuse);
        exam.success(&tests).map(Finding)
    })
}

#[pymethods]
impl Finding {
    /// The outcome, the reason and the whole report.
    fn words(&self) -> (String, Option<Both>, Both) {
        let reason = self.0.reason().map(|reason| Topic::Usual.both(&reason));
        (self.0.mark.to_string(), reason, Topic::Usual.both(&self.0.report()))
    }

    /// The input, the expected output and the function's.
    fn texts(&self) -> (&str, &str, &str) {
        (&self.0.input, &self.0.expected, &self.0.output)
    }

    fn draw(&self, py: Python, limits: Limits) -> PyResult<Figure> {
        Job::new(limits).here(py, |_| Ok(Figure(self.0.figure()?, Some(self.0.message()))))
    }
}
