use std::path::MAIN_SEPARATOR;

/// The copy that tools saw, and the file that the user knows.
#[derive(Debug)]
pub(crate) struct Alias {
    pub folder: String,
    pub copy: &'static str,
    pub name: String,
}

impl Alias {
    /// Rewords a tool's message to speak of the user's file.
    pub(crate) fn restore(&self, message: &str) -> String {
        let Self { folder, copy, name } = self;
        message
            .replace(&format!("file://{folder}/"), "")
            .replace(&format!("{folder}{MAIN_SEPARATOR}"), "")
            .replace(&format!(".{MAIN_SEPARATOR}{copy}"), copy)
            .replace(copy, name)
    }
}
