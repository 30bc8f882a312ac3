//! The one call of the TOML parser, and the mistakes of syntax that it finds.

use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

use crate::mistakes::Mistakes;
use crate::source::{DocumentError, Source};

/// The most parts of a dotted key. The parser lets inline tables nest 80 deep and keys have 80
/// parts, but it sets no limit to their product, and drops what it has built by recursion.
const MAX_KEY_PARTS: usize = 8;
/// In a longer text the parser stops at its first error, since their number cannot be limited.
const MAX_RECOVERED_BYTES: usize = 4 << 20;

/// Parses a source within the limits, or gives each statement's first mistake.
pub(crate) fn parse(source: &Source) -> Result<DeTable<'_>, DocumentError> {
    source.check_size()?;
    check_key_parts(source)?;
    let (table, errors) = match source.text() {
        text if text.len() <= MAX_RECOVERED_BYTES => DeTable::parse_recoverable(text),
        text => match DeTable::parse(text) {
            Ok(table) => (table, Vec::new()),
            Err(error) => (toml::Spanned::new(0..0, DeTable::new()), vec![error]),
        },
    };
    if let Some(first) = errors.first() {
        Mistakes::gather(|mistakes| note_causes(source, &errors, mistakes))?;
        return Err(source.error(first.message()));
    }
    Ok(table.into_inner())
}

/// Looks only at tokens, so that it holds however the parser recovers from a mistake.
fn check_key_parts(source: &Source) -> Result<(), DocumentError> {
    let mut parts = 1;
    for token in toml_parser::Source::new(source.text()).lex() {
        match token.kind() {
            TokenKind::Dot if parts == MAX_KEY_PARTS => {
                let why = format!(
                    "a key has at most {MAX_KEY_PARTS} dotted parts; if this is text, put it in quotes"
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

/// A header, or a key with its value. It ends at a line end that is outside all brackets.
#[derive(Clone, Copy, Default)]
struct Statement<'a> {
    start: usize,
    end: usize,
    is_header: bool,
    has_equals: bool,
    has_multiline_string: bool,
    has_unclosed_string: bool,
    /// The first of the parser's errors that falls within it.
    error: Option<(usize, &'a str)>,
}

fn statements(text: &str) -> Vec<Statement<'_>> {
    let (mut all, mut current, mut depth) = (Vec::new(), None::<Statement>, 0_usize);
    for token in toml_parser::Source::new(text).lex() {
        let kind = token.kind();
        if kind == TokenKind::Newline && (depth == 0 || current.is_some_and(|it| it.is_header)) {
            all.extend(current.take());
            depth = 0;
        } else if !matches!(kind, TokenKind::Whitespace | TokenKind::Comment | TokenKind::Eof) {
            let (start, is_header) = (token.span().start(), kind == TokenKind::LeftSquareBracket);
            let it = current.get_or_insert(Statement { start, is_header, ..Statement::default() });
            it.end = token.span().end();
            match kind {
                TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => depth += 1,
                TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                    depth = depth.saturating_sub(1);
                }
                TokenKind::Equals => it.has_equals = true,
                TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                    it.has_multiline_string = true;
                }
                TokenKind::BasicString | TokenKind::LiteralString => {
                    let (quote, rest) = text[start..it.end].split_at(1);
                    it.has_unclosed_string = !rest.ends_with(quote);
                }
                _ => {}
            }
        }
    }
    all.extend(current);
    all
}

/// Notes the parser's errors, without those that an earlier mistake explains.
fn note_causes(
    source: &Source,
    errors: &[toml::de::Error],
    mistakes: &Mistakes,
) -> Result<(), DocumentError> {
    let mut statements = statements(source.text());
    for error in errors {
        let Some(span) = error.span() else { continue };
        let after = statements.partition_point(|statement| statement.start <= span.start);
        if let Some(statement) = statements.get_mut(after.saturating_sub(1)) {
            statement.error.get_or_insert((span.start, error.message()));
        }
    }
    let (mut previous, mut is_header_wrong) = (Statement::default(), false);
    for statement in statements {
        // The parser skips the rest of a section after some errors, so each is also tried alone.
        let alone = DeTable::parse(&source.text()[statement.start..statement.end]).err();
        let alone =
            alone.as_ref().and_then(|it| Some((statement.start + it.span()?.start, it.message())));
        let error = statement.error.or(alone);
        if statement.is_header {
            is_header_wrong = error.is_some();
        }
        if let Some((offset, message)) = error {
            let is_prose = !statement.is_header && !statement.has_equals;
            // A string may run on over lines, and a wrong header leaves keys in another table.
            let is_explained = (is_prose && previous.has_unclosed_string)
                || (is_header_wrong && !statement.is_header && message.contains("duplicate key"));
            if !is_explained {
                mistakes.note(source.syntax_error(offset, message))?;
            }
            // After a lost `"""`, every later passage is read as keys, and the keys as passages.
            if statement.has_multiline_string || (is_prose && previous.has_multiline_string) {
                break;
            }
        }
        let runs_on = previous.has_unclosed_string && !statement.is_header && !statement.has_equals;
        previous = Statement {
            has_unclosed_string: statement.has_unclosed_string || runs_on,
            ..statement
        };
    }
    Ok(())
}
