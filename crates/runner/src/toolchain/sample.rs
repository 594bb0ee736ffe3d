//! Trying a compiler on a small program.

use std::fs;

use super::{Toolbox, Toolchain, ask, compiler};
use crate::cache::identity;
use crate::{Cancel, Error};

/// A program that a compiler must build. One that is too old, or cannot link, still gives its version.
#[derive(Debug, Hash)]
pub(crate) struct Sample {
    pub file: &'static str,
    pub text: &'static str,
    pub flag: &'static str,
}

impl Sample {
    pub(super) fn is_built_by(
        &self,
        tool: &Toolchain,
        toolbox: &Toolbox,
        cancel: &Cancel,
    ) -> Result<bool, Error> {
        let key = (identity(&tool.path), &tool.version, self);
        if toolbox.cache.recall("builds", &key).is_some() {
            return Ok(true);
        }
        let built = ask(&toolbox.scratch, cancel, |folder| {
            let source = folder.join(self.file);
            fs::write(&source, self.text)?;
            let compiler = compiler(&tool.path).arg(self.flag).arg(source);
            Ok(compiler.arg("-o").arg(folder.join("sample")))
        })?;
        if built.is_some() {
            toolbox.cache.remember("builds", &key, "");
        }
        Ok(built.is_some())
    }
}
