//! Syntax errors that come from a word processor's characters, which look like the right ones.

use std::fmt::Display;

use grond_engine::text::canonical;
use toml_parser::lexer::{Token, TokenKind};

use super::Source;
use super::error::DocumentError;

impl Source {
    /// The error for a mistake of TOML or JSON syntax at that byte. If the line has a curly quote,
    /// a no-break space or the like outside its strings and comments, it names that instead.
    pub(crate) fn syntax_error(&self, offset: usize, message: impl Display) -> DocumentError {
        let text = self.text();
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let start = before.rfind('\n').map_or(0, |at| at + 1);
        let end = before.len() + after.find('\n').unwrap_or(after.len());
        let tokens = toml_parser::Source::new(text).lex();
        let mut on_line = tokens
            .skip_while(|token| token.span().start() < start)
            .take_while(|token| token.span().start() < end);
        match on_line.find_map(|token| lookalike_in(text, token)) {
            Some((at, advice)) => self.error_at(at, advice),
            None => self.error_at(offset, message),
        }
    }
}

/// The byte at which the token has one, and what to say of it.
fn lookalike_in(text: &str, token: Token) -> Option<(usize, String)> {
    let start = token.span().start();
    let written = text.get(start..token.span().end())?;
    let mut found = written.char_indices().filter_map(|(at, c)| Some((start + at, advice(c)?)));
    match token.kind() {
        TokenKind::Atom => found.next(),
        TokenKind::BasicString | TokenKind::LiteralString if !written.ends_with(&written[..1]) => {
            // A string that never ends may have been closed with the curly form of its quote.
            let closes = |at: &usize| canonical(first_character(&text[*at..])) == written[..1];
            found.rfind(|(at, _)| closes(at))
        }
        _ => None,
    }
}

fn first_character(text: &str) -> &str {
    &text[..text.ceil_char_boundary(1)]
}

fn advice(c: char) -> Option<String> {
    if c.is_ascii() {
        return None;
    }
    let code = format!("U+{:04X}", u32::from(c));
    Some(match &*canonical(c.encode_utf8(&mut [0; 4])) {
        "\"" | "'" => format!("`{c}` is a curly quote; type a straight one, `\"`"),
        " " if matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}') => {
            format!("this is a no-break space ({code}); type an ordinary space")
        }
        " " => format!("this is a typographic space ({code}); type an ordinary space"),
        "-" => format!("`{c}` is a dash ({code}); type a hyphen, `-`"),
        "" => format!("there is an invisible character ({code}) here; delete it"),
        _ => return None,
    })
}
