//! C and C++ built to notice undefined behaviour.

use marbles_program::findings_in;

use crate::compilation::Compilation;
use crate::language::{compile_c, with_c_worker};
use crate::process::Invocation;
use crate::{Cancel, Error, Finding, FindingKind, Limits, Program, Run, Source};

const FLAGS: &[&str] = &[
    // Unoptimised, it compiles sooner and keeps every access that the source makes.
    "-O0",
    "-g1",
    "-fsanitize=address,undefined",
    // An index past a vector's size but within its capacity is invisible to the sanitizers.
    "-D_GLIBCXX_ASSERTIONS",
    // GCC 11's library prints a failed assertion to standard output, and aborts with it unflushed.
    r#"-D__builtin_printf(...)=({ extern int marbles_report(int, const char *, ...) __asm__("dprintf"); marbles_report(2, __VA_ARGS__); })"#,
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];

/// `handle_abort` gives a failed library assertion a stack trace, and so a line.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:handle_abort=1:verify_asan_link_order=0:color=never:print_legend=0";

pub(crate) const LOOSE_LIMITS: Limits = Limits::new(5, 2048);

/// A build of a C or C++ program that reports undefined behaviour. Its output and speed mean nothing.
#[derive(Debug)]
pub struct Sanitized {
    pub(crate) program: Program,
    pub(crate) source: Source,
}

pub(crate) fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    compilation.is_aside = true;
    let mut invocation = compile_c(compilation, FLAGS)?
        .env("ASAN_OPTIONS", ADDRESS_OPTIONS)
        .env("UBSAN_OPTIONS", "color=never");
    // Older sanitizers crash at random under the wide address randomisation of newer kernels.
    invocation.fixed_addresses = true;
    with_c_worker(compilation, invocation)
}

impl Sanitized {
    /// Runs once, within 5 s and 2 GiB, and gives the findings in the order they arose.
    /// Leaks are not findings, nor is running out of time, memory or stack.
    pub fn run(&self, input: &[u8], cancel: &Cancel) -> Result<Vec<Finding>, Error> {
        Ok(self.observe(input, true, cancel)?.1)
    }

    /// Whether a run seems to make an invalid access. It looks up no lines, which makes a failing
    /// run much quicker, and may take a harmless index for one: confirm with [`Self::run`].
    pub fn probe(&self, input: &[u8], cancel: &Cancel) -> Result<bool, Error> {
        let (_, findings) = self.observe(input, false, cancel)?;
        Ok((findings.iter()).any(|finding| finding.kind == FindingKind::InvalidAccess))
    }

    /// One run and its findings, which have lines only if they are looked up.
    pub fn observe(
        &self,
        input: &[u8],
        looks_up_lines: bool,
        cancel: &Cancel,
    ) -> Result<(Run, Vec<Finding>), Error> {
        let mut invocation = self.program.invocation.clone();
        if !looks_up_lines {
            invocation = invocation.env("ASAN_OPTIONS", format!("{ADDRESS_OPTIONS}:symbolize=0"));
        }
        let run = (self.program).run_verbatim(&invocation, input, &LOOSE_LIMITS, cancel)?;
        Ok(self.with_findings(run))
    }

    pub(crate) fn with_findings(&self, run: Run) -> (Run, Vec<Finding>) {
        let findings = findings_in(&run.stderr.text(), self.source.text());
        (run, findings)
    }
}
