//! XML, which is recognised only to be refused by name.

use crate::format::error::{GameFault, Reason};

/// Refuses a whole XML document. Whatever looks like rows in it may be any of its layers.
pub fn refuse_document(text: &str) -> Result<(), Reason> {
    let text = after_comments(text);
    if (text.starts_with("<?xml") || text.starts_with("<map ")) && text.contains("<layer") {
        Err(GameFault::TiledXml.into())
    } else if text.starts_with("<?xml") {
        Err(GameFault::Xml.into())
    } else {
        Ok(())
    }
}

/// Whether the text is elements within an element. One alone, such as `pre`, may hold a board.
pub fn is_nested_elements(text: &str) -> bool {
    let text = after_comments(text).trim_end();
    let opens = text
        .strip_prefix('<')
        .is_some_and(|tag| tag.starts_with(char::is_alphabetic));
    opens && text.ends_with('>') && text.matches("</").count() + text.matches("/>").count() > 1
}

fn after_comments(mut text: &str) -> &str {
    while let Some(comment) = text.trim_start().strip_prefix("<!--")
        && let Some((_, rest)) = comment.split_once("-->")
    {
        text = rest;
    }
    text.trim_start()
}
