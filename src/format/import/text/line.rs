//! One line of a text.

/// A spreadsheet quotes a whole list, and doubles the quotes inside it.
pub const QUOTED_LIST: &str = "\"[\"\"";
/// What starts a remark at the end of a row.
pub const REMARK_MARK: &str = " //";

/// A line that is not blank.
#[derive(Clone, Debug)]
pub struct Line<'a> {
    pub number: usize,
    /// As it was written, for a title.
    pub original: &'a str,
    /// With look-alike characters made plain.
    pub text: String,
    pub is_comment: bool,
    /// Whether a line of only spaces stands between it and the line above.
    pub follows_spaces: bool,
}

impl<'a> Line<'a> {
    /// A line for text whose look-alike characters are already plain.
    pub fn of_plain_text(number: usize, text: &'a str) -> Self {
        Self {
            number,
            original: text,
            text: text.to_owned(),
            is_comment: false,
            follows_spaces: false,
        }
    }

    /// For the parser of code, which keeps the characters between quotation marks as they are.
    pub fn code(&self) -> &str {
        if self.original.contains(QUOTED_LIST) {
            &self.text
        } else {
            self.original
        }
    }
}
