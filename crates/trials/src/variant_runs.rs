//! Building many edited copies of a program together, and running them many to a process.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::rc::Rc;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use marbles_program::{Error, MEBIBYTE, Outcome, Run, Source};
use marbles_source::variants::{Ending, VariantRun, Variants, is_switchable, lines_refused};
use marbles_source::{Change, Parsed, Probed, Probing, SiteId, add_probes};

use crate::{Batch, Executable, Judging, Start};

/// It bounds each file that a process writes, and so the recording.
const OUTPUT_BYTES: u64 = 200 * MEBIBYTE;
/// How often one set of candidates is compiled, as those that do not compile are weeded out.
const MOST_ATTEMPTS: usize = 7;

/// A candidate is a list of changes to the source.
#[derive(Clone)]
pub struct Batches<'a> {
    pub judging: Judging<'a>,
    pub source: &'a Source,
    pub parsed: &'a Parsed<'a>,
    /// The probes that every candidate gets.
    pub probed: Option<Rc<Probed>>,
}

/// Built candidates, known by their places in the list that was given.
#[derive(Default)]
pub struct Builds<'a> {
    builds: Vec<Build<'a>>,
    /// The lines at which the compiler refused a candidate that was built alone.
    pub refused_lines: BTreeSet<u32>,
}

impl Builds<'_> {
    pub fn is_empty(&self) -> bool {
        self.builds.is_empty()
    }
}

struct Build<'a> {
    program: Box<dyn Executable + 'a>,
    variants: Variants,
    candidates: Vec<usize>,
}

impl<'a> Batches<'a> {
    /// How many steps the language makes in about that time.
    pub fn steps_in(&self, milliseconds: u64) -> u64 {
        self.parsed.grammar.driver.steps_in_10_ms * milliseconds / 10
    }

    pub fn compiles(&self) -> bool {
        self.parsed.grammar.driver.compiles()
    }

    /// Whether a change needs a build of its own.
    pub fn is_costly(&self, change: &Change) -> bool {
        !is_switchable(self.parsed, change)
    }

    fn unedited(&self) -> Option<Variants> {
        Variants::new(self.parsed, &[Vec::new()], self.probed.as_deref())
    }

    /// Lets the build of the unedited copy begin.
    pub fn expect_unedited(&self) {
        if let Some(variants) = self.unedited() {
            self.judging
                .expect_probed(self.source.with_text(variants.text));
        }
    }

    /// Candidates that do not compile, or that the deadline cuts off, are left out.
    pub fn build(&self, candidates: &[Vec<Change>]) -> Result<Builds<'a>, Error> {
        let mut groups: Vec<(Vec<&Change>, Vec<usize>)> = Vec::new();
        for (index, changes) in candidates.iter().enumerate() {
            let costly: Vec<_> = changes.iter().filter(|it| self.is_costly(it)).collect();
            match groups.iter_mut().find(|it| it.0 == costly) {
                Some(group) => group.1.push(index),
                None => groups.push((costly, vec![index])),
            }
        }
        let mut builds = Builds::default();
        for (_, group) in groups {
            let mut waiting = vec![group];
            for attempt in 0..MOST_ATTEMPTS {
                let Some(group) = waiting.pop().filter(|_| !self.judging.is_over()) else {
                    break;
                };
                // A clash of types in a chain of `?:` is reported at a neighbour of its cause.
                let reach = attempt.saturating_sub(1) * 8;
                match self.build_group(candidates, group, reach, &mut builds.refused_lines)? {
                    Ok(build) => builds.builds.push(build),
                    Err(others) => waiting.extend(others.into_iter().filter(|it| !it.is_empty())),
                }
            }
        }
        Ok(builds)
    }

    /// A refusal gives the groups to try next: this one without those at fault, or its halves.
    fn build_group(
        &self,
        all: &[Vec<Change>],
        candidates: Vec<usize>,
        reach: usize,
        refused_lines: &mut BTreeSet<u32>,
    ) -> Result<Result<Build<'a>, Vec<Vec<usize>>>, Error> {
        let changes: Vec<_> = candidates.iter().map(|&it| all[it].clone()).collect();
        let Some(variants) = Variants::new(self.parsed, &changes, self.probed.as_deref()) else {
            return Ok(Err(Vec::new()));
        };
        let copy = self.source.with_text(variants.text.clone());
        let refusal = match self.judging.build_probed(&copy) {
            Ok(program) => {
                return Ok(Ok(Build {
                    program,
                    variants,
                    candidates,
                }));
            }
            Err(Error::Compile(refusal)) => refusal,
            Err(Error::Cancelled | Error::MissingToolchain(_)) => return Ok(Err(Vec::new())),
            Err(error) => return Err(error),
        };
        let (lines, count) = (
            lines_refused(self.source.name(), &refusal.output),
            candidates.len(),
        );
        if count == 1 {
            refused_lines.extend(lines.iter().map(|&it| variants.original_line(it) as u32));
        }
        let refused = variants.owners_of(&lines, reach);
        let kept = (0..count).filter(|at| !refused.contains(at));
        let (first, second) = candidates.split_at(count / 2);
        Ok(Err(match count {
            1 => Vec::new(),
            _ if refused.is_empty() => vec![second.to_vec(), first.to_vec()],
            _ => vec![kept.map(|at| candidates[at]).collect()],
        }))
    }

    /// From now on, only these probes of the unedited copy record. Nothing is built again.
    pub fn keep_only(&mut self, builds: &mut Builds<'a>, sites: BTreeSet<SiteId>) {
        let (Some(probed), [build]) = (&self.probed, &mut builds.builds[..]) else {
            return;
        };
        if self.compiles() {
            let others = (0..probed.sites.len()).filter(|it| !sites.contains(it));
            return build.variants.silence(&Vec::from_iter(others));
        }
        // An interpreter's driver is handed the text.
        let probing = Probing {
            only: Some(sites),
            ..probed.probing.clone()
        };
        self.probed = Some(Rc::new(add_probes(self.parsed, probing)));
        if let Some(variants) = self.unedited() {
            build.variants = variants;
        }
    }

    /// Each candidate's runs on all the inputs, unless it was not built or was cut off.
    pub fn run(
        &self,
        builds: &Builds<'_>,
        candidates: &[usize],
        inputs: &[String],
        steps: u64,
    ) -> Result<BTreeMap<usize, Vec<VariantRun>>, Error> {
        let mut found = BTreeMap::new();
        for build in &builds.builds {
            let mut own: Vec<_> = (0..build.candidates.len()).collect();
            own.retain(|&it| candidates.contains(&build.candidates[it]));
            let runs = self.run_build(build, own, inputs, steps)?;
            let whole = runs.into_iter().filter(|it| it.1.len() == inputs.len());
            found.extend(whole.map(|(variant, runs)| (build.candidates[variant], runs)));
        }
        Ok(found)
    }

    fn run_build(
        &self,
        build: &Build<'_>,
        mut waiting: Vec<usize>,
        inputs: &[String],
        steps: u64,
    ) -> Result<BTreeMap<usize, Vec<VariantRun>>, Error> {
        let mut found: BTreeMap<_, Vec<_>> = waiting.iter().map(|&it| (it, Vec::new())).collect();
        let jobs = self.judging.options.jobs.get();
        let room = build.variants.runs_a_process();
        while !waiting.is_empty() && !inputs.is_empty() && !self.judging.is_over() {
            // A few candidates share the processes by their inputs, and many by themselves.
            let jobs_each = jobs.div_ceil(waiting.len());
            let inputs_each = inputs.len().div_ceil(jobs_each).min(room);
            let variants_each = (room / inputs_each).min(waiting.len().div_ceil(jobs));
            let parts_of = |variants| inputs.chunks(inputs_each).map(move |it| (variants, it));
            let parts: Vec<_> = waiting.chunks(variants_each).flat_map(parts_of).collect();
            let request = |&(variants, inputs): &(&[usize], &[String])| {
                build.variants.request(variants, steps, inputs)
            };
            let requests: Vec<_> = parts.iter().map(request).collect();
            let mut unreached = BTreeSet::new();
            for (index, run) in self.run_processes(build, &requests, room > 1)? {
                let (variants, inputs) = parts[index];
                let results = build.variants.results(&run);
                let mut results = results.chunks_exact(inputs.len());
                for (place, variant) in variants.iter().enumerate() {
                    let own = found.entry(*variant).or_default();
                    let Some(runs) = results.next() else {
                        // It took its process down, perhaps only as the last of many. The rest go again.
                        let is_to_blame = place == 0 || run.outcome != Outcome::CpuLimit;
                        own.extend(inputs.iter().map(|_| VariantRun::stopped(Ending::Overran)));
                        unreached.extend(&variants[place + usize::from(is_to_blame)..]);
                        break;
                    };
                    own.extend_from_slice(runs);
                }
            }
            found.extend(unreached.iter().map(|&it| (it, Vec::new())));
            waiting = Vec::from_iter(unreached);
        }
        Ok(found)
    }

    fn run_processes(
        &self,
        build: &Build<'_>,
        inputs: &[String],
        make_many_runs: bool,
    ) -> Result<BTreeMap<usize, Run>, Error> {
        let mut limits = self.judging.limits;
        // The steps stop nearly every run. This is for the few loops that have no counter.
        limits.cpu_time = Duration::from_secs(if make_many_runs { 5 } else { 2 });
        limits.output_bytes = if self.probed.is_some() {
            OUTPUT_BYTES
        } else {
            limits.output_bytes
        };
        let batch = Batch {
            inputs,
            limits,
            deadline: self.judging.deadline,
            last_start: Duration::MAX,
            looks_up_lines: false,
            start: Start::Fresh,
        };
        let runs = Mutex::new(BTreeMap::new());
        let progress = self.judging.progress;
        build.program.run(&batch, &|index, observed| {
            progress.advance();
            let mut runs = runs.lock().unwrap_or_else(PoisonError::into_inner);
            runs.insert(index, observed.run);
            ControlFlow::Continue(())
        })?;
        Ok(runs.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}
