//! The exit status.

use crate::format::ReadError;

/// How a run ends. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    /// The time ran out before a verdict, or before a board was read or generated.
    Unknown,
    /// A puzzle is not what its author expects.
    Failed,
    BadInput,
}

impl From<&ReadError> for Status {
    fn from(error: &ReadError) -> Self {
        if error.is_out_of_time() {
            Self::Unknown
        } else {
            Self::BadInput
        }
    }
}
