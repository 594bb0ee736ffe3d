//! Building C and C++ for WebAssembly, so that they behave as under Baekjoon's GCC.

use std::collections::BTreeMap;

use marbles_program::adapt::c::{Adapted, Standard};
use marbles_program::{Code, Error, Language, Syntax, pattern};

use crate::protocol::Compilation;

const VERSION: &str = "clang for WebAssembly";
const MISSING_FUNCTIONS: &str = include_str!("support/missing.c");

const SANITIZER: &str = include_str!("support/sanitizer.c");

const FLAGS: &[&str] = &[
    "-fno-color-diagnostics",
    "-D_WASI_EMULATED_PROCESS_CLOCKS",
    "-D_WASI_EMULATED_SIGNAL",
];

const LINKER_FLAGS: &[&str] = &[
    "-lwasi-emulated-process-clocks",
    // With the stack first, overflowing it is a crash and not a change to some global.
    "-Wl,--stack-first,-z,stack-size=67108864,--max-memory=1073741824",
    "-o",
    "main.wasm",
];

/// The driver knows no address sanitizer for WASI, so it is asked for behind the driver's back, with
/// every check as a call into `support/sanitizer.c`.
const SANITIZER_FLAGS: &str = "-fsanitize=array-bounds,return -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG \
    -Xclang -fsanitize=address -Xclang -fsanitize-address-use-after-scope \
    -Xclang -fsanitize-address-use-after-return=never -Xclang -fsanitize-ignorelist=unchecked.txt \
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-force-dynamic-shadow \
    -mllvm -asan-guard-against-version-mismatch=0 -mllvm -asan-max-inline-poisoning-size=100000000 \
    -mllvm -asan-instrument-dynamic-allocas=0 -mllvm -asan-initialization-order=0";

/// GCC's library has `cin >> letters` compiled in, where no sanitizer looks.
const UNCHECKED: &str = "fun:*__input_c_string*\n";

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Judged,
    Probed,
    Sanitized,
}

/// One source on its way through the compiler.
pub(crate) struct Clang<'a> {
    name: &'a str,
    pub adapted: Adapted,
    is_c: bool,
    header: &'a str,
    purpose: Purpose,
}

impl<'a> Clang<'a> {
    pub fn new(
        name: &'a str,
        text: &str,
        language: Language,
        standard: Standard,
        header: &'a str,
        purpose: Purpose,
    ) -> Self {
        let is_c = language == Language::C;
        Self {
            name,
            adapted: Adapted::new(text, language, standard, VERSION),
            is_c,
            // Only one header is kept, and any compile error leads to a try as C++20.
            header: if is_c || standard == Standard::Cpp20 {
                ""
            } else {
                header
            },
            purpose,
        }
    }

    pub fn compile(
        &mut self,
        make: impl Fn(Compilation) -> Result<u32, Error>,
    ) -> Result<u32, Error> {
        loop {
            let mut refusal = match make(self.compilation()) {
                Err(Error::Compile(refusal)) => refusal,
                made => return made,
            };
            refusal.output = refusal.output.replace(self.adapted.file_name(), self.name);
            if !self.adapted.adjust(&refusal.output) {
                let blamed = self.adapted.blame(refusal);
                return Err(match blamed {
                    Error::Compile(refusal) if needs_a_real_system(&refusal.output) => {
                        self.adapted.local_refusal(refusal)
                    }
                    blamed => blamed,
                });
            }
        }
    }

    fn compilation(&self) -> Compilation {
        let adapted = &self.adapted;
        let words = |lists: &[&[&str]]| lists.concat().into_iter().map(str::to_owned).collect();
        let mut files = BTreeMap::from_iter(adapted.files.clone());
        files.insert(adapted.file_name().to_owned(), adapted.text.clone());
        // One command compiles all the files, so ours must be in the same language.
        let (compiler, missing, sanitizer) = match self.is_c {
            true => ("clang", "missing.c", "sanitizer.c"),
            false => ("clang++", "missing.cpp", "sanitizer.cpp"),
        };
        files.insert(missing.to_owned(), MISSING_FUNCTIONS.to_owned());
        let (checks, own): (_, &[&str]) = match self.purpose {
            Purpose::Judged => ("", &["-O2", "-s"]),
            Purpose::Probed => ("", &["-O0", "-w", "-s"]),
            Purpose::Sanitized => {
                files.insert(sanitizer.to_owned(), SANITIZER.to_owned());
                files.insert("unchecked.txt".to_owned(), UNCHECKED.to_owned());
                let wraps =
                    "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free,--wrap=scanf";
                (
                    SANITIZER_FLAGS,
                    &["-O0", "-w", "-gline-tables-only", wraps, sanitizer],
                )
            }
        };
        // The library is built without exceptions. So `try` can be read, but nothing can be caught.
        let code = Code::new(&adapted.text, Syntax::Slashes).bare;
        let exceptions = match pattern!(r"\b(try|throw)\b").is_match(&code) {
            true => "-fignore-exceptions",
            false => "-fno-exceptions",
        };
        // WASI's library links without a `main`, and crashes when it is run.
        let needs_main: &[&str] = match pattern!(r"\b_?t?main\b").is_match(&code) {
            true => &[],
            false => &["-Wl,--export=main"],
        };
        let checks = Vec::from_iter(checks.split_whitespace());
        Compilation {
            command: words(&[&[compiler, exceptions], &adapted.flags, FLAGS, &checks]),
            inputs: words(&[
                own,
                needs_main,
                &adapted.later_flags,
                &[adapted.file_name(), missing],
                LINKER_FLAGS,
            ]),
            catches: self.purpose == Purpose::Judged && pattern!(r"\bcatch\s*\(").is_match(&code),
            files,
            header: self.header.to_owned(),
        }
    }
}

/// The standard headers that a source starts with. Reading them is most of a build.
pub(crate) fn leading_includes(text: &str) -> String {
    let code = Code::new(text, Syntax::Slashes).bare;
    let is_harmless = |line: &&str| {
        pattern!(r"^\s*(#\s*(include\s*<.*>|define\s+_CRT_.*|pragma\s+warning.*))?\s*$")
            .is_match(line)
    };
    let includes = (code.lines().take_while(is_harmless)).filter(|line| line.contains("include"));
    includes.map(|line| format!("{}\n", line.trim())).collect()
}

/// Whether the first error is about something that GCC on Linux has.
fn needs_a_real_system(messages: &str) -> bool {
    let first = messages.lines().find(|line| line.contains("error: "));
    pattern!(
        r"'(bits|ext|sys|tr1)/.*' file not found|'(pthread|setjmp|malloc|\w+intrin)\.h'|\b__(lg|builtin_\w+)'|undefined symbol: (__cxa|pthread_|setrlimit|fork)|memory too small|[Ii]nline asm|not supported"
    )
    .is_match(first.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_header_ends_where_a_line_could_change_its_meaning() {
        let text = "// 13460\n#define _CRT_X\n#include <queue> // q\n\n#define int long long\n#include <set>\n";
        assert_eq!(leading_includes(text), "#include <queue>\n");
    }

    #[test]
    fn what_only_a_browser_lacks_is_not_the_learners_fault() {
        assert!(needs_a_real_system(
            "a.cpp:3:10: fatal error: 'sys/mman.h' file not found"
        ));
        assert!(!needs_a_real_system(
            "a.cpp:3:5: error: expected ';' after expression"
        ));
        assert!(!needs_a_real_system(
            "wasm-ld: error: a.o: undefined symbol: bfs()"
        ));
    }
}
