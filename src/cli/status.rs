//! The exit status.

/// How a run ends. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    /// The time ran out before a verdict, or before a board was generated.
    Unknown,
    /// A puzzle is not what its author expects.
    Failed,
    BadInput,
}
