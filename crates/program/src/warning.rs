/// Something that was let through here, and that a real judge would refuse.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// A Java file has a `package` line.
    JavaPackage {
        /// The package's name.
        package: String,
    },
    /// A Java file's main class, or a public class beside it, is not `Main`.
    JavaClassName {
        /// That class's name.
        class: String,
    },
    /// The program reads a file in place of standard input.
    ReadsInputFile {
        /// The path, as the source spells it.
        file: String,
        /// The line that names it, from 1.
        line: u32,
    },
    /// A C file builds only as C++.
    CppSavedAsC,
    /// A C++ file compiles only as C++20.
    NeedsCpp20,
    /// A Java file compiles only with a version after 11.
    JavaTooNew,
    /// The code has spaces other than ASCII's, or characters with no width.
    InvisibleCharacters {
        /// Each of them once.
        characters: Vec<char>,
        /// The lines that have one, from 1.
        lines: Vec<u32>,
    },
    /// The code has typographic quotation marks.
    CurlyQuotes {
        /// The lines that have one, from 1.
        lines: Vec<u32>,
    },
    /// The numbers of the lines were copied with the code.
    LineNumbers,
    /// C or C++ uses what only Microsoft's compiler has.
    VisualStudio {
        /// Each such thing, such as `scanf_s`, and the first line that has it.
        uses: Vec<(&'static str, u32)>,
    },
    /// A Java program needs classes from other files.
    SeveralFiles {
        /// Their names.
        files: Vec<String>,
    },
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
