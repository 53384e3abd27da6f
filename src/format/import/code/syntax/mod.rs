//! From text to one tree of values, in no language in particular.
//!
//! JSON, JavaScript, Python, Lua, Java, C and Go write their values with other brackets and other
//! words, and are alike in all else. Nothing here is an error: a mark without its partner is noted
//! as a [`Slip`], and whatever is not understood stays in the tree as words.

mod group_builder;
mod json;
mod parse;
mod tokens;
mod tree;

pub use json::to_json;
pub use parse::parse;
pub use tree::{Group, MAX_NAME_LENGTH, Node, Slip, Tree, Value};
