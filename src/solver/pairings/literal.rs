//! A variable or its negation.

pub type Var = usize;

/// A variable times two, plus one if it is negated. So it can index a table.
pub type Literal = u32;

/// The literal that says that `var` is true.
#[inline]
pub fn positive(var: Var) -> Literal {
    2 * var as u32
}

#[inline]
pub fn is_positive(literal: Literal) -> bool {
    literal.is_multiple_of(2)
}

#[inline]
pub fn negated(literal: Literal) -> Literal {
    literal ^ 1
}

#[inline]
pub fn var_of(literal: Literal) -> Var {
    literal as usize / 2
}
