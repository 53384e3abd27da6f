//! Tells a set that starts with `//` lines from other text that does, such as code or a board in a
//! comment. It needs no more than three lines after the comments, so the set can be streamed.

use crate::format::file::syntax::{self, Opening};

/// What the lines so far leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CommentedSet {
    #[default]
    NothingRead,
    OnlyComments,
    /// The first line is no object. It is a set's bad line if two objects follow it.
    BadLine,
    BadLineAndObject,
    Yes,
    No,
}

impl CommentedSet {
    pub fn after(self, line: &[u8]) -> Self {
        let line = line.trim_ascii();
        match self {
            Self::Yes | Self::No => self,
            _ if line.is_empty() => self,
            Self::NothingRead if is_comment(line) => Self::OnlyComments,
            _ if is_comment(line) => self,
            Self::OnlyComments | Self::BadLineAndObject if is_whole_object(line) => Self::Yes,
            Self::OnlyComments if !is_markdown_fence(line) => Self::BadLine,
            Self::BadLine if is_whole_object(line) => Self::BadLineAndObject,
            _ => Self::No,
        }
    }
}

pub fn is_comment(line: &[u8]) -> bool {
    line.trim_ascii_start().starts_with(b"//")
}

fn is_markdown_fence(line: &[u8]) -> bool {
    line.starts_with(b"```") || line.starts_with(b"~~~")
}

fn is_whole_object(line: &[u8]) -> bool {
    syntax::opening(line) == Opening::Object && syntax::is_valid(&String::from_utf8_lossy(line))
}
