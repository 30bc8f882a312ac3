//! The page's files, which are part of the binary.

/// Each file's path and text.
pub(crate) const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));
pub(crate) const INDEX: &str = "/index.html";

/// The page's file at that path. None holds a secret.
pub(crate) fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let path = if path == "/" { INDEX } else { path };
    FILES.iter().copied().find(|(name, _)| *name == path)
}

/// The HTML of the page, under that title.
pub(crate) fn index(title: &str) -> String {
    include_str!("../page/index.html").replace("Grond", &escaped(title))
}

/// Text as it must be written in HTML, even in an attribute.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
