//! Files that people write: adventures, scripts and tables.
//!
//! Bytes become a [`Source`], however they were saved. A [`Document`] reads one as TOML, and
//! remembers where each value was written, so that a [`DocumentError`] can point at each mistake.
//! [`Source::deserialize`] reads the same tree into a serde type.
//!
//! ```
//! use grond_core::document::{Document, Source};
//!
//! let source = Source::decode("cave.toml", b"Title = 7\r\nautor = 'Ann'\r\n")?;
//! let read = Document::parse(&source)?.read(|root| {
//!     root.only(&["title", "author"])?.read("title", |title| title.line())
//! });
//!
//! let errors: Vec<_> = read.unwrap_err().into_all().collect();
//! assert_eq!(errors[0].message(), "expected text in quotes, but found a number");
//! assert_eq!((errors[1].position(), errors[1].suggestion()), (Some((2, 1)), Some("author")));
//! # Ok::<(), grond_core::document::DocumentError>(())
//! ```

mod clean;
mod encoding;
mod mistakes;
mod source;
mod syntax;
mod table;
mod tree;
pub mod writing;

pub use clean::{clean, one_line, reflowed};
pub use encoding::{MAX_BYTES, TooLarge, decode};
pub use mistakes::Mistakes;
pub use source::{DocumentError, Source};
pub use table::TableRules;
pub use tree::{Conventions, Document, Node, folded};
