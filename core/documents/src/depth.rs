//! Refuses TOML so deep that merely parsing it would overflow the stack.

use toml_parser::lexer::TokenKind;

use crate::source::{DocumentError, Source};

/// The most parts of a dotted key. The parser lets inline tables nest 80 deep and keys have 80
/// parts, but it sets no limit to their product, and drops what it has built by recursion.
const MAX_PARTS: usize = 8;

/// Looks only at tokens, so that it holds however the parser recovers from a mistake.
pub(super) fn check_keys(source: &Source) -> Result<(), DocumentError> {
    let mut parts = 1;
    for token in toml_parser::Source::new(source.text()).lex() {
        match token.kind() {
            TokenKind::Dot if parts == MAX_PARTS => {
                let why = format!(
                    "a key has at most {MAX_PARTS} dotted parts; if this is text, put it in quotes"
                );
                return Err(source.syntax_error(token.span().start(), why));
            }
            TokenKind::Dot => parts += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => parts = 1,
            _ => {}
        }
    }
    Ok(())
}
