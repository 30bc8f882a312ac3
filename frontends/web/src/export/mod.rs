//! Writing a game as a static site: the page, and the game built for WebAssembly.

mod build;

use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

use grond_core::files;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use self::build::Source;
use crate::page;

/// Marks the page of an exported site. `page/shell/api.js` looks for it.
const MARK: &str = r#"<meta name="generator" content="grond export">"#;
/// The page may load only its own files.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";
const INDEX: &str = "index.html";
/// How the name of the folder of code begins. It ends in a digest, so that no browser's cache
/// mixes the files of two exports.
const CODE: &str = "page-";

/// A static site of a game, to be built from the game's source.
///
/// The binary's `main` must call `grond_command::run`, or else run an `InPage`.
///
/// ```no_run
/// grond_web::Export::new("my-game", "My Game").write("site".as_ref())?;
/// # Ok::<(), grond_web::ExportError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "call `write`"]
pub struct Export {
    binary: String,
    title: String,
    places: Vec<PathBuf>,
    arguments: Vec<String>,
    adventure: Option<String>,
    storage: Option<String>,
    files: Vec<(String, Option<Vec<u8>>)>,
}

/// Why a site was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// `cargo` or `rustc` cannot be started.
    #[error("cannot run cargo and rustc ({0}); install Rust, from https://rustup.rs")]
    NoRust(#[source] io::Error),
    /// The standard library for the browser is missing.
    #[error(
        "Rust's target for the browser is not installed; run `rustup target add wasm32-unknown-unknown`"
    )]
    NoTarget,
    /// No workspace at hand has the binary of this name.
    #[error("an export builds `{0}` from its source; run this in the folder of its Cargo.toml")]
    NoSource(String),
    /// A tool has failed, and has printed why.
    #[error("{0}; the cause is above")]
    Tool(&'static str),
    /// The folder holds something other than a site.
    #[error("`{}` holds files that no export wrote; name a new or empty folder", .0.display())]
    Occupied(PathBuf),
    /// A file of this name cannot be part of the site.
    #[error("`{0}` would be outside the site; move it into the adventure's folder")]
    Outside(String),
    /// The export would replace or remove a file that someone has changed or put there.
    #[error("`{}` is not as an export left it, and would be lost; move it out of the site", .0.display())]
    Changed(PathBuf),
    /// A file cannot be read or written.
    #[error("cannot write `{}`: {}", .0.display(), .1)]
    File(PathBuf, #[source] io::Error),
}

impl ExportError {
    fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        |error| Self::File(path.to_owned(), error)
    }
}

impl Export {
    /// The site of the binary of that name. Its source is looked for in the package that
    /// `cargo run` started, and then in the workspace of the current folder.
    pub fn new(binary: impl Into<String>, title: impl Into<String>) -> Self {
        let package = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
        Self {
            binary: binary.into(),
            title: title.into(),
            places: package.into_iter().chain([".".into()]).collect(),
            arguments: Vec::new(),
            adventure: None,
            storage: None,
            files: Vec::new(),
        }
    }

    /// Adds a folder in which to look for the source last.
    pub fn source(mut self, folder: impl Into<PathBuf>) -> Self {
        self.places.push(folder.into());
        self
    }

    /// Builds the package with these features, in place of its default ones.
    pub fn features(mut self, features: &[&str]) -> Self {
        let features = format!("--features={}", features.join(","));
        self.arguments = vec!["--no-default-features".to_owned(), features];
        self
    }

    /// Has the page play the adventure in the site's [file](Self::file) of that name.
    pub fn adventure(self, name: impl Into<String>) -> Self {
        Self { adventure: Some(name.into()), ..self }
    }

    /// Keeps players' files apart from those of other sites of the same game on the same origin.
    /// Later exports to the folder keep the name.
    pub fn storage(self, name: impl Into<Option<String>>) -> Self {
        Self { storage: name.into(), ..self }
    }

    /// Puts a file beside the page, or with `None`, removes one that an earlier export put there.
    pub fn file(mut self, name: impl Into<String>, bytes: Option<Vec<u8>>) -> Self {
        self.files.push((name.into(), bytes));
        self
    }

    /// Builds the game, and writes the site to `folder`, which must be new, empty or an earlier
    /// export. The tools print their progress to the standard error.
    pub fn write(&self, folder: &Path) -> Result<(), ExportError> {
        let is_within = |name: &str| {
            let mut parts = Path::new(name).components();
            parts.all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        if let Some((name, _)) = self.files.iter().find(|(name, _)| !is_within(name)) {
            return Err(ExportError::Outside(name.clone()));
        }
        check_folder(folder)?;
        self.check_files(folder)?;
        self.assemble(folder, Source::find(&self.binary, &self.places)?.build(&self.arguments)?)
    }

    /// A file may go only if the old page lists its digest.
    fn check_files(&self, folder: &Path) -> Result<(), ExportError> {
        let exported = noted(folder, "files").unwrap_or_default();
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            let is_lost = |old| Some(&old) != bytes.as_ref() && !exported.contains(&digest(&old));
            if fs::read(&path).is_ok_and(is_lost) {
                return Err(ExportError::Changed(path));
            }
        }
        Ok(())
    }

    fn assemble(&self, folder: &Path, built: Vec<(String, Vec<u8>)>) -> Result<(), ExportError> {
        let is_needed = |path: &str| path != page::INDEX && !path.contains("/editor");
        let page = page::FILES.iter().filter(|(path, _)| is_needed(path));
        let page = page.map(|(path, text)| (path[1..].to_owned(), text.as_bytes().to_vec()));
        let code: Vec<_> = page.chain(built).collect();
        let mut hasher = Xxh3::new();
        code.iter().for_each(|(_, bytes)| hasher.update(bytes));
        let place = format!("{CODE}{:016x}", hasher.digest());

        let scripts = code.iter().map(|(name, _)| &**name).filter(|name| name.ends_with(".js"));
        let (index, html) = (folder.join(INDEX), self.index(folder, &place, scripts));
        // The page marks a new folder as an export's. An old one stands until its successor can load.
        if !index.exists() {
            put(&index, html.as_bytes())?;
        }
        for (name, bytes) in &code {
            put(&folder.join(&place).join(name), bytes)?;
        }
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            match bytes {
                Some(bytes) => put(&path, bytes)?,
                None if path.exists() => fs::remove_file(&path).map_err(ExportError::at(&path))?,
                None => {}
            }
        }
        put(&index, html.as_bytes())?;
        for entry in fs::read_dir(folder).map_err(ExportError::at(folder))?.flatten() {
            let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let is_digest = |it: &str| it.len() == 16 && u64::from_str_radix(it, 16).is_ok();
            if name != place && name.strip_prefix(CODE).is_some_and(is_digest) {
                fs::remove_dir_all(&path).map_err(ExportError::at(&path))?;
            }
        }
        Ok(())
    }

    /// The served page's HTML, with its files in the folder `place`. It loads all its `scripts` at
    /// once, so that it needs no network afterwards.
    fn index<'a>(
        &self,
        folder: &Path,
        place: &str,
        scripts: impl Iterator<Item = &'a str>,
    ) -> String {
        let mut head = vec![
            MARK.to_owned(),
            format!(r#"<meta http-equiv="Content-Security-Policy" content="{POLICY}">"#),
        ];
        let digests = self.files.iter().filter_map(|(_, bytes)| bytes.as_deref()).map(digest);
        let digests = digests.reduce(|all, next| format!("{all} {next}"));
        let storage = self.storage.as_deref().map(page::escaped);
        for (name, content) in [
            ("adventure", self.adventure.as_deref().map(page::escaped)),
            ("files", digests.or_else(|| noted(folder, "files"))),
            ("storage", storage.or_else(|| noted(folder, "storage"))),
        ] {
            head.extend(content.map(|it| format!(r#"<meta name="{name}" content="{it}">"#)));
        }
        head.extend(scripts.map(|it| format!(r#"<link rel="modulepreload" href="{place}/{it}">"#)));
        let waiting = "<p class=\"dead-end\">Loading… This page plays from a web server, and not from a file.</p>";
        let mut html = String::new();
        for line in page::index(&self.title).lines().filter(|it| !it.contains("styles/editor")) {
            if line.contains("<title>") {
                html.extend(head.iter().map(|tag| format!("    {tag}\n")));
            }
            let line = line.replace(" src=\"", &format!(" src=\"{place}/"));
            let line = match line.contains("<link") {
                true => line.replace(" href=\"", &format!(" href=\"{place}/")),
                false => line.replace("</noscript>", &format!("</noscript>{waiting}")),
            };
            html += &(line + "\n");
        }
        html
    }
}

fn digest(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

/// The content of a `meta` tag in an earlier export's page, as the HTML spells it.
fn noted(folder: &Path, name: &str) -> Option<String> {
    let html = fs::read_to_string(folder.join(INDEX)).ok()?;
    let (_, rest) = html.split_once(&format!(r#"<meta name="{name}" content=""#))?;
    Some(rest.split_once('"')?.0.to_owned())
}

fn check_folder(folder: &Path) -> Result<(), ExportError> {
    let is_hidden = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    let is_empty = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => true,
        entries => entries.map_err(ExportError::at(folder))?.flatten().all(is_hidden),
    };
    let is_site = || fs::read_to_string(folder.join(INDEX)).is_ok_and(|html| html.contains(MARK));
    if is_empty || is_site() { Ok(()) } else { Err(ExportError::Occupied(folder.to_owned())) }
}

fn put(path: &Path, bytes: &[u8]) -> Result<(), ExportError> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| files::replace(path, bytes)).map_err(ExportError::at(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built(module: &str) -> Vec<(String, Vec<u8>)> {
        vec![("game.js".into(), Vec::new()), ("game_bg.wasm".into(), module.into())]
    }

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap().flatten();
        let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn the_page_bears_the_title_and_names_only_files_that_are_there() {
        let site = tempfile::tempdir().unwrap();
        Export::new("game", "Salt & Iron").assemble(site.path(), built("one")).unwrap();
        let html = fs::read_to_string(site.path().join(INDEX)).unwrap();
        assert!(html.contains("<title>Salt &amp; Iron</title>"), "{html}");
        let addresses = html.split("href=\"").skip(1).chain(html.split("src=\"").skip(1));
        let addresses: Vec<_> = addresses.filter_map(|it| it.split('"').next()).collect();
        assert!(addresses.iter().any(|it| it.ends_with("/game.js")), "{html}");
        for address in addresses.into_iter().filter(|it| *it != "#/") {
            assert!(site.path().join(address).is_file(), "{address}");
        }
    }

    #[test]
    fn a_new_export_replaces_the_code_and_keeps_other_files() {
        let site = tempfile::tempdir().unwrap();
        let export = Export::new("game", "Game");
        export.clone().file("old.toml", Some(vec![1])).assemble(site.path(), built("one")).unwrap();
        fs::create_dir(site.path().join("page-art")).unwrap();
        let before = names_in(site.path());
        check_folder(site.path()).unwrap();
        export.file("old.toml", None).assemble(site.path(), built("two")).unwrap();
        let kept: Vec<_> = before.iter().filter(|it| site.path().join(it).exists()).collect();
        assert_eq!(kept, ["index.html", "page-art"]);
        assert_eq!(names_in(site.path()).len(), 3);
    }

    #[test]
    fn a_writers_own_file_and_the_storage_name_are_kept() {
        let site = tempfile::tempdir().unwrap();
        let (plain, folder) = (Export::new("game", "Game"), site.path());
        let with = |bytes: &[u8]| plain.clone().file("cave.toml", Some(bytes.into()));
        with(b"one").storage("a & b".to_owned()).assemble(folder, built("one")).unwrap();
        plain.assemble(folder, built("one")).unwrap();
        assert_eq!(noted(folder, "storage").unwrap(), "a &amp; b");
        with(b"two").check_files(folder).unwrap();
        fs::write(folder.join("cave.toml"), "mine").unwrap();
        with(b"mine").check_files(folder).unwrap();
        for export in [with(b"two"), plain.clone().file("cave.toml", None)] {
            assert!(matches!(export.write(folder), Err(ExportError::Changed(_))));
        }
    }

    #[test]
    fn nothing_is_written_over_other_files_or_outside_the_folder() {
        let site = tempfile::tempdir().unwrap();
        let export = Export::new("game", "Game");
        let climbing = export.clone().file("../lib.toml", Some(vec![1])).write(site.path());
        assert!(matches!(climbing, Err(ExportError::Outside(_))), "{climbing:?}");
        fs::write(site.path().join(INDEX), "my blog").unwrap();
        assert!(matches!(export.write(site.path()), Err(ExportError::Occupied(_))));
    }
}
