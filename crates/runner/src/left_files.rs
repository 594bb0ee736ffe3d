//! What a run leaves in its folder.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use marbles_program::{MEBIBYTE, RECORDING_FILE, WrittenFile};

/// Far more than the probes write.
const MOST_RECORDED_BYTES: u64 = 64 * MEBIBYTE;

/// What the probes wrote. Nothing, if the run died before they could.
pub(crate) fn recording(folder: &Path) -> String {
    let (path, mut bytes) = (folder.join(RECORDING_FILE), Vec::new());
    // Opening a pipe of that name would wait for ever.
    if path.is_file()
        && let Ok(file) = File::open(path)
    {
        let _ = file.take(MOST_RECORDED_BYTES).read_to_end(&mut bytes);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// The likeliest file to hold an answer, of those that `is_ours` does not claim.
pub(crate) fn answer(folder: &Path, is_ours: impl Fn(&str) -> bool) -> Option<WrittenFile> {
    let files = fs::read_dir(folder).ok()?.flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let facts = entry.metadata().ok()?;
        let is_capture = matches!(&*name, ".stdout" | ".stderr");
        (facts.is_file() && !is_capture && !is_ours(&name)).then_some((name, facts.len()))
    });
    let name = WrittenFile::likeliest(files)?;
    let text = String::from_utf8_lossy(&fs::read(folder.join(&name)).ok()?).into_owned();
    Some(WrittenFile { name, text })
}
