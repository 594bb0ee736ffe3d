//! How much memory this process can still take.
//!
//! Linux grants allocations that it cannot back, and kills the process later. Elsewhere these
//! files are absent, and a search finds out from a failed allocation.

use std::fs::read_to_string;
use std::path::Path;

pub fn bytes() -> Option<usize> {
    let system = read_to_string("/proc/meminfo")
        .ok()
        .and_then(|text| field(&text, "MemAvailable:"));
    let groups = read_to_string("/proc/self/cgroup").unwrap_or_default();
    let own_group = groups
        .lines()
        .find_map(|line| line.strip_prefix("0::/"))
        .unwrap_or_default();
    let containers = Path::new(own_group)
        .ancestors()
        .filter_map(|group| left_in(&Path::new("/sys/fs/cgroup").join(group)));
    system
        .map(|kilobytes| kilobytes * 1024)
        .into_iter()
        .chain(containers)
        .min()
}

/// A control group's limit, less what it holds that the kernel cannot drop.
fn left_in(group: &Path) -> Option<usize> {
    let limit: usize = read_to_string(group.join("memory.max"))
        .ok()?
        .trim()
        .parse()
        .ok()?;
    let held = field(&read_to_string(group.join("memory.stat")).ok()?, "anon ")?;
    Some(limit.saturating_sub(held))
}

fn field(text: &str, name: &str) -> Option<usize> {
    text.lines()
        .find_map(|line| line.strip_prefix(name))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
