//! An executor that answers from saved runs, and saves those that it lacks if it is allowed to.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use lzma_rust2::{XzOptions, XzReader, XzWriter};
use marbles_program::adapt::c::Standard;
use marbles_program::{Error, Exit, Language, Outcome, Run, Source};
use marbles_trials::{Batch, Executable, Executor, OnRun};
use serde::{Deserialize, Serialize};

const STALE: &str = "the saved runs lack this; make them again with RECORD=1";
const OUTCOMES: [Outcome; 5] = [
    Outcome::Success,
    Outcome::CpuLimit,
    Outcome::WallLimit,
    Outcome::MemoryLimit,
    Outcome::OutputLimit,
];

#[derive(Serialize, Deserialize)]
struct SavedRun {
    /// A place in [`OUTCOMES`], or else an exit code or a negated signal.
    outcome: Result<usize, i32>,
    stdout: String,
    stderr: String,
    recording: String,
}

pub struct Saved<'a> {
    file: PathBuf,
    /// By the text that was built, and then by the input.
    runs: Mutex<BTreeMap<String, BTreeMap<String, SavedRun>>>,
    real: Option<&'a dyn Executor>,
}

impl<'a> Saved<'a> {
    /// With a real executor it starts empty.
    pub fn open(name: &str, real: Option<&'a dyn Executor>) -> Self {
        let file = Path::new("tests/steps/runs").join(name.replace('/', "-") + ".json.xz");
        let runs = real.is_none().then(|| {
            let text = XzReader::new(BufReader::new(File::open(&file).expect(STALE)), false);
            serde_json::from_str(&std::io::read_to_string(text).unwrap()).unwrap()
        });
        let runs = Mutex::new(runs.unwrap_or_default());
        Self { file, runs, real }
    }

    pub fn close(self) {
        if self.real.is_some() {
            let file = File::create(self.file).unwrap();
            let mut file = XzWriter::new(file, XzOptions::with_preset(9)).unwrap();
            file.write_all(&serde_json::to_vec(&self.runs).unwrap())
                .unwrap();
            file.finish().unwrap();
        }
    }
}

impl Executor for Saved<'_> {
    fn build(&self, source: &Source) -> Result<Box<dyn Executable + '_>, Error> {
        let real = self.real.map(|it| it.build(source)).transpose()?;
        Ok(Box::new(Build(self, source.clone(), real)))
    }

    fn build_probed(
        &self,
        copy: &Source,
        language: Language,
        standard: Standard,
    ) -> Result<Box<dyn Executable + '_>, Error> {
        let real = self
            .real
            .map(|it| it.build_probed(copy, language, standard));
        Ok(Box::new(Build(self, copy.clone(), real.transpose()?)))
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn is_interrupted(&self) -> bool {
        false
    }
}

struct Build<'a>(&'a Saved<'a>, Source, Option<Box<dyn Executable + 'a>>);

impl Executable for Build<'_> {
    fn language(&self) -> Option<Language> {
        Some(self.1.language())
    }

    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error> {
        let (runs, text) = (&self.0.runs, self.1.text());
        if let Some(real) = &self.2 {
            real.run(batch, &|index, observed| {
                let mut runs = runs.lock().unwrap();
                let own = runs.entry(text.to_owned()).or_default();
                own.insert(batch.inputs[index].clone(), SavedRun::of(&observed.run));
                on_run(index, observed)
            })
        } else {
            let runs = runs.lock().unwrap();
            let run = |input| {
                runs.get(text)
                    .and_then(|it| it.get(input))
                    .expect(STALE)
                    .run()
            };
            let _ = (batch.inputs.iter().enumerate())
                .try_for_each(|(at, it)| on_run(at, run(it).into()));
            Ok(())
        }
    }
}

impl SavedRun {
    fn of(run: &Run) -> Self {
        Self {
            outcome: match run.outcome {
                Outcome::Failed(Exit::Code(code)) => Err(code),
                Outcome::Failed(Exit::Signal(signal)) => Err(-signal),
                other => Ok(OUTCOMES.iter().position(|&it| it == other).unwrap()),
            },
            stdout: run.stdout.text(),
            stderr: run.stderr.text(),
            recording: run.recording.clone(),
        }
    }

    fn run(&self) -> Run {
        let mut run = Run::new(match self.outcome {
            Ok(place) => OUTCOMES[place],
            Err(code @ 0..) => Outcome::Failed(Exit::Code(code)),
            Err(signal) => Outcome::Failed(Exit::Signal(-signal)),
        });
        (run.stdout.head, run.stderr.head) = (self.stdout.clone(), self.stderr.clone());
        run.recording.clone_from(&self.recording);
        run
    }
}
