//! Files that people write: adventures, scripts and tables.
//!
//! Bytes become a [`Source`], however they were saved. A [`Document`] reads one as TOML, and
//! remembers where each value was written, so that a [`DocumentError`] can point at a mistake.
//!
//! ```
//! use grond_core::document::{Document, Source};
//!
//! let source = Source::decode("cave.toml", b"Title = 'The Cave'\r\nautor = 'Ann'\r\n")?;
//! let document = Document::parse(&source)?;
//! assert_eq!(document.root().need("title")?.line()?, "The Cave");
//!
//! let error = document.root().only(&["title", "author"]).unwrap_err();
//! assert_eq!(error.position(), Some((2, 1)));
//! assert_eq!(error.suggestion(), Some("author"));
//! # Ok::<(), grond_core::document::DocumentError>(())
//! ```

mod clean;
mod depth;
mod encoding;
mod source;
mod table;
mod tree;
mod writing;

pub use clean::{clean, one_line, reflowed};
pub use encoding::{MAX_BYTES, TooLarge, decode};
pub use source::{DocumentError, Source};
pub use table::TableRules;
pub use tree::{Document, Node, folded};
pub use writing::toml_passage;
