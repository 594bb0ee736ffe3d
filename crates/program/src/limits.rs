use std::time::Duration;

/// 2²⁰ bytes.
pub const MEBIBYTE: u64 = 1 << 20;

/// What one run may use. The default is 2 s, 512 MiB of memory and 1 MiB of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// User and system time, over all threads and child processes.
    pub cpu_time: Duration,
    /// Resident memory, over all child processes. The stack may grow this large too.
    pub memory_bytes: u64,
    /// The size of standard output. Standard error does not count.
    pub output_bytes: u64,
}

impl Limits {
    /// That much CPU time and memory, and 1 MiB of output.
    pub const fn new(seconds: u64, mebibytes: u64) -> Self {
        Self {
            cpu_time: Duration::from_secs(seconds),
            memory_bytes: mebibytes * MEBIBYTE,
            output_bytes: MEBIBYTE,
        }
    }

    /// The limit on elapsed time, which stops a program that sleeps: twice the CPU time, plus 1 s.
    pub fn wall_time(&self) -> Duration {
        self.cpu_time
            .saturating_mul(2)
            .saturating_add(Duration::from_secs(1))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::new(2, 512)
    }
}
