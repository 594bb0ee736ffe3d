//! The language of the user's locale.

use marbles_messages::Lang;

pub fn language() -> Lang {
    // The manual puts these first on every system. `sys_locale` reads them only on Unix other
    // than macOS, and there lets `LANGUAGE` override them.
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
        .or_else(sys_locale::get_locale);
    locale
        .and_then(|locale| Lang::from_tag(locale.split(['.', '@']).next()?))
        .unwrap_or(Lang::En)
}
