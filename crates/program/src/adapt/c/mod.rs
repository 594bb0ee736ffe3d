//! C and C++.

mod differences;
mod standard;
mod visual_studio;
mod wide_long;

use std::ffi::c_long;

use crate::{Code, CompileError, Error, Language, Syntax, Warning};
pub use standard::{Standard, in_real_standard};

/// The path and text of a stand-in for GCC's `bits/stdc++.h`, which Clang's library lacks.
pub const EVERY_HEADER: (&str, &str) = ("fallback/bits/stdc++.h", include_str!("stdc++.h"));

/// A source, and all that one compiler needs to build it as Baekjoon's does.
pub struct Adapted {
    /// What to compile.
    pub text: String,
    /// The flags that a precompiled header needs too.
    pub flags: Vec<&'static str>,
    /// Those that come after a precompiled header, which counts only if it is the first.
    pub later_flags: Vec<&'static str>,
    /// Headers to write beside the source, by path.
    pub files: Vec<(String, String)>,
    /// What a real judge would refuse.
    pub warning: Option<Warning>,
    language: Language,
    version: String,
    /// Those that have not been made yet.
    adjustments: Vec<differences::Adjustment>,
}

impl Adapted {
    /// `version` is the compiler's own account of itself.
    pub fn new(text: &str, language: Language, standard: Standard, version: &str) -> Self {
        // The fallback is searched last, so that the real header wins where there is one.
        let mut flags = vec![
            standard.flag(language),
            "-DONLINE_JUDGE",
            "-DBOJ",
            "-idirafter",
            "fallback",
        ];
        flags.extend(differences::flags(language, version));
        let mut adapted = Self {
            text: match size_of::<c_long>() {
                8 => text.to_owned(),
                _ => wide_long::with_wide_longs(text),
            },
            flags,
            later_flags: Vec::new(),
            files: vec![(EVERY_HEADER.0.to_owned(), EVERY_HEADER.1.to_owned())],
            warning: None,
            language,
            version: version.to_owned(),
            adjustments: differences::ADJUSTMENTS.to_vec(),
        };
        visual_studio::adapt(&mut adapted);
        (adapted.later_flags).extend(differences::choose_linux(&mut adapted.text));
        adapted
    }

    /// What to save the text as.
    pub fn file_name(&self) -> &'static str {
        self.language.file_name()
    }

    /// Meets a refusal that Baekjoon's compiler would not make. It says whether to compile again.
    pub fn adjust(&mut self, refusal: &str) -> bool {
        let made = (self.adjustments.iter().enumerate())
            .find_map(|(at, adjust)| Some((at, adjust(&mut self.text, refusal)?)));
        let Some((at, flags)) = made else {
            return false;
        };
        self.adjustments.remove(at);
        self.later_flags.extend(flags);
        true
    }

    /// The compiler's fault if GCC 11 would make none of the refusal's errors, and otherwise the source's.
    pub fn blame(&self, refusal: CompileError) -> Error {
        let is_clang = self.language == Language::Cpp && self.version.contains("clang");
        match is_clang && differences::is_clangs_alone(&refusal.output) {
            true => self.local_refusal(refusal),
            false => Error::Compile(refusal),
        }
    }

    /// A refusal that the judge's compiler would not make.
    pub fn local_refusal(&self, refusal: CompileError) -> Error {
        Error::LocalCompiler {
            language: self.language,
            version: self.version.clone(),
            output: refusal.output,
        }
    }
}

fn bare(text: &str) -> String {
    Code::new(text, Syntax::Slashes).bare
}

/// Whether the author of a `.c` file was plainly writing C++.
pub(super) fn looks_like_cpp(text: &str) -> bool {
    pattern!(r"#\s*include\s*<(\w+|bits/stdc\+\+\.h)>|\busing\s+namespace\b|\bstd::")
        .is_match(&bare(text))
}
