/// Something that was let through here, and that a real judge would refuse. Lines count from 1.
#[allow(missing_docs, reason = "each variant's text covers its fields")]
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A Java file has a `package` line.
    JavaPackage { package: String },
    /// A Java file's main class, or a public class beside it, is not `Main`.
    JavaClassName { class: String },
    /// The program reads a file in place of standard input. `file` is as the source spells it.
    ReadsInputFile { file: String, line: u32 },
    /// A C file builds only as C++.
    CppSavedAsC,
    /// A C++ file compiles only as C++20.
    NeedsCpp20,
    /// A Java file compiles only with a version after 11.
    JavaTooNew,
    /// The code has spaces other than ASCII's, or characters with no width.
    InvisibleCharacters {
        characters: Vec<char>,
        lines: Vec<u32>,
    },
    /// The code has typographic quotation marks.
    CurlyQuotes { lines: Vec<u32> },
    /// The numbers of the lines were copied with the code.
    LineNumbers,
    /// C or C++ uses what only Microsoft's compiler has: each such thing, and its first line.
    VisualStudio { uses: Vec<(&'static str, u32)> },
    /// A Java program needs classes from other files.
    SeveralFiles { files: Vec<String> },
}

impl Warning {
    /// A stable identifier, such as `java-package`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::JavaPackage { .. } => "java-package",
            Self::JavaClassName { .. } => "java-class-name",
            Self::ReadsInputFile { .. } => "reads-input-file",
            Self::CppSavedAsC => "cpp-saved-as-c",
            Self::NeedsCpp20 => "needs-cpp20",
            Self::JavaTooNew => "java-too-new",
            Self::InvisibleCharacters { .. } => "invisible-characters",
            Self::CurlyQuotes { .. } => "curly-quotes",
            Self::LineNumbers => "line-numbers",
            Self::VisualStudio { .. } => "visual-studio",
            Self::SeveralFiles { .. } => "several-files",
        }
    }
}
