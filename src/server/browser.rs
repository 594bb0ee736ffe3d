//! Opening the page in the user's browser.

use std::env;
use std::io::{self, Write};
use std::path::Path;

use maud::{DOCTYPE, html};
use tempfile::TempPath;

/// Other users of the machine can read a command line, so the browser is given a file that only
/// this user can read, and that leads on to the address. Dropping the result removes the file.
pub fn open(address: &str) -> io::Result<TempPath> {
    // A browser that is a snap sees neither the temporary folder nor hidden ones.
    let folder = env::home_dir().filter(|_| Path::new("/snap/bin").is_dir());
    let mut file = (tempfile::Builder::new().prefix("marbles-").suffix(".html"))
        .tempfile_in(folder.unwrap_or_else(env::temp_dir))?;
    let page = html! {
        (DOCTYPE)
        meta http-equiv="refresh" content={ "0;url=" (address) };
        a href=(address) { "marbles" }
    };
    file.write_all(page.0.as_bytes())?;
    let path = file.into_temp_path();
    open::that_detached(path.as_os_str())?;
    Ok(path)
}
