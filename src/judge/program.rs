//! A student's answer, as source in one of the judge's two languages.

use std::io::Read;
use std::path::Path;

use crate::extension::has_extension;
use crate::format::{self, ProgramLanguage, ReadError};

const CPP_EXTENSIONS: [&str; 4] = ["cpp", "cc", "cxx", "c++"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SourceLanguage {
    Java,
    Cpp,
}

#[derive(Clone, Debug)]
pub struct Program {
    pub language: SourceLanguage,
    pub source: String,
}

impl Program {
    /// `None` unless it defines `solution` in Java or C++.
    pub fn of_text(source: String) -> Option<Self> {
        let language = match format::language_of(&source)? {
            ProgramLanguage::Java => SourceLanguage::Java,
            ProgramLanguage::Cpp => SourceLanguage::Cpp,
            ProgramLanguage::Other => return None,
        };
        Some(Self { language, source })
    }

    /// A file that is named for a language is left to that compiler, however broken it is.
    pub fn read(input: impl Read + Send, name: &Path) -> Result<Option<Self>, ReadError> {
        let source = format::read_text(input)?;
        let language = if has_extension(name, "java") {
            SourceLanguage::Java
        } else if CPP_EXTENSIONS.iter().any(|own| has_extension(name, own)) {
            SourceLanguage::Cpp
        } else {
            return Ok(Self::of_text(source));
        };
        Ok(Some(Self { language, source }))
    }
}
