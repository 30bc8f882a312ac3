//! Lists the files under `page/`, for `src/page.rs` to embed.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn list(folder: &Path, prefix: &str, rows: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}/{}", entry.file_name().display());
        if entry.file_type()?.is_dir() {
            list(&entry.path(), &name, rows)?;
        } else if [".html", ".js", ".css", ".svg"].iter().any(|ending| name.ends_with(ending)) {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/page\", {name:?})");
            rows.push(format!("({name:?}, include_str!({path})),\n"));
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    // In a browser the page is around the crate, and not in it.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rerun-if-changed=build.rs");
        return Ok(());
    }
    println!("cargo::rerun-if-changed=page");
    let mut rows = Vec::new();
    list(Path::new("page"), "", &mut rows)?;
    rows.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("page.rs"), format!("&[\n{}]", rows.concat()))
}
