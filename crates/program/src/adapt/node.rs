//! JavaScript.

use crate::{Code, Syntax};

/// A file "beside the script" is in the run's folder. The same length keeps the columns.
pub fn with_run_folder(text: &str) -> String {
    let (code, mut text) = (Code::new(text, Syntax::Slashes).bare, text.to_owned());
    for found in pattern!(r#"\b__dirname\s*[+,]\s*["'`]"#).find_iter(&code) {
        let name = found.start()..found.start() + "__dirname".len();
        text.replace_range(name, "'.'      ");
    }
    text
}
