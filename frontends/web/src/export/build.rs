//! Building a program for the browser, with `cargo` and `wasm-bindgen`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde::Deserialize;

use super::ExportError;

const TARGET: &str = "wasm32-unknown-unknown";
/// The profile of an export, and its folder within `target`.
const PROFILE: &str = "export";
const SETTINGS: [&str; 6] = [
    "inherits='release'",
    "opt-level='z'",
    "lto='fat'",
    "codegen-units=1",
    "panic='abort'",
    "strip='debuginfo'",
];
/// As much as a main thread has, which is what rules and readers are tested on.
const STACK: &str = "-Clink-arg=-zstack-size=8388608";
/// The stem of the two files that a build ends with.
const STEM: &str = "game";

/// A program that does what the `wasm-bindgen` command does. That must be of the very version that
/// the game was built with, so it is built from its library, and the user installs nothing.
const BINDER: &str = r#"fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, folder, stem] = &std::env::args_os().collect::<Vec<_>>()[..] else { panic!() };
    let mut binder = wasm_bindgen_cli_support::Bindgen::new();
    binder.input_path(input).out_name(&stem.to_string_lossy()).web(true)?;
    Ok(binder.omit_default_module_path(false).remove_name_section(true).generate(folder)?)
}
"#;

#[derive(Deserialize)]
struct Workspace {
    packages: Vec<Package>,
    target_directory: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    manifest_path: PathBuf,
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
}

/// A line of `cargo build --message-format json`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    package_id: String,
    executable: Option<PathBuf>,
}

/// A binary in a Cargo workspace.
pub(super) struct Source {
    manifest: PathBuf,
    /// `--bin=NAME` or `--example=NAME`.
    selection: String,
    /// Where Cargo puts the export's profile.
    work: PathBuf,
}

impl Source {
    /// Finds the binary in the workspace of the first of `places` that has it.
    pub(super) fn find(binary: &str, places: &[PathBuf]) -> Result<Self, ExportError> {
        for place in places.iter().filter(|place| place.is_dir()) {
            let mut metadata = cargo();
            metadata.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(place);
            let json = metadata.output().map_err(ExportError::NoRust)?.stdout;
            let Ok(workspace) = serde_json::from_slice::<Workspace>(&json) else { continue };
            for Package { manifest_path: manifest, targets } in workspace.packages {
                let kinds = targets.iter().filter(|it| it.name == binary).flat_map(|it| &it.kind);
                if let Some(kind) = kinds.into_iter().find(|it| *it == "bin" || *it == "example") {
                    let work = workspace.target_directory.join(PROFILE);
                    return Ok(Self { manifest, selection: format!("--{kind}={binary}"), work });
                }
            }
        }
        Err(ExportError::NoSource(binary.to_owned()))
    }

    /// Builds it, and gives each file that the page loads of it, by name.
    pub(super) fn build(
        &self,
        arguments: &[String],
    ) -> Result<Vec<(String, Vec<u8>)>, ExportError> {
        self.check_target()?;
        let mut build = cargo();
        build.current_dir(self.folder()).args(["rustc", &self.selection, "--manifest-path"]);
        build.arg(&self.manifest).args(["--target", TARGET, "--profile", PROFILE]).args(arguments);
        build.args(SETTINGS.map(|setting| format!("--config=profile.{PROFILE}.{setting}")));
        build.args(["--message-format=json-render-diagnostics", "--", STACK]);
        let lines = output(&mut build, "the game does not build for the browser")?;
        let messages: Vec<Message> =
            lines.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        let version = messages.iter().find_map(|it| it.package_id.split_once("#wasm-bindgen@"));
        let module = messages.iter().rev().find_map(|it| it.executable.as_ref());
        let ((_, version), module) =
            version.zip(module).ok_or(ExportError::Tool("cargo built no WebAssembly module"))?;
        self.bind(module, version)
    }

    fn folder(&self) -> &Path {
        self.manifest.parent().unwrap_or(&self.manifest)
    }

    fn check_target(&self) -> Result<(), ExportError> {
        let mut rustc = Command::new(tool("RUSTC", "rustc"));
        rustc.current_dir(self.folder()).args(["--print=target-libdir", "--target", TARGET]);
        let libraries = output(&mut rustc, "rustc does not know WebAssembly")?;
        if Path::new(libraries.trim()).is_dir() { Ok(()) } else { Err(ExportError::NoTarget) }
    }

    fn bind(&self, module: &Path, version: &str) -> Result<Vec<(String, Vec<u8>)>, ExportError> {
        let binder = self.work.join("binder");
        let manifest = format!(
            "[package]\nname = 'binder'\nedition = '2024'\n[workspace]\n[profile.dev]\ndebug = false\n\
             [dependencies]\nwasm-bindgen-cli-support = '={version}'\n"
        );
        fs::create_dir_all(binder.join("src")).map_err(ExportError::at(&binder))?;
        for (name, text) in [("Cargo.toml", &*manifest), ("src/main.rs", BINDER)] {
            let path = binder.join(name);
            // Writing it anew would have it built anew.
            if !fs::read(&path).is_ok_and(|old| old == text.as_bytes()) {
                fs::write(&path, text).map_err(ExportError::at(&path))?;
            }
        }
        let out = tempfile::tempdir_in(&binder).map_err(ExportError::at(&binder))?;
        let mut run = cargo();
        run.current_dir(&binder).args(["run", "--target-dir=target", "--"]);
        output(run.arg(module).arg(out.path()).arg(STEM), "wasm-bindgen has failed")?;
        let read = |name: String| {
            let path = out.path().join(&name);
            Ok((name, fs::read(&path).map_err(ExportError::at(&path))?))
        };
        [format!("{STEM}.js"), format!("{STEM}_bg.wasm")].into_iter().map(read).collect()
    }
}

fn tool(variable: &str, usual: &str) -> OsString {
    env::var_os(variable).unwrap_or_else(|| usual.into())
}

fn cargo() -> Command {
    Command::new(tool("CARGO", "cargo"))
}

/// What a tool prints. Its progress and its errors go to the user.
fn output(command: &mut Command, failure: &'static str) -> Result<String, ExportError> {
    let output = command.stderr(Stdio::inherit()).output().map_err(ExportError::NoRust)?;
    let printed = String::from_utf8_lossy(&output.stdout).into_owned();
    if output.status.success() { Ok(printed) } else { Err(ExportError::Tool(failure)) }
}
