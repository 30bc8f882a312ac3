//! Commands that write over files: what they keep, and what they refuse.

use std::collections::BTreeMap;

use crate::*;

fn contents(desk: &Desk, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(desk.path(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// The Eamon Deluxe folder `two` holds two adventures.
fn with_two_adventures() -> Desk {
    let desk = Desk::with_vault();
    desk.text("new eamon cave.toml", "");
    desk.text("convert vault.toml two --to deluxe", "");
    desk.text("convert cave.toml two --to deluxe --append", "");
    desk
}

#[test]
fn convert_never_writes_over_the_folder_that_it_reads() {
    let desk = with_two_adventures();
    let before = contents(&desk, "two");
    for target in ["two", "./two/", "two/../two", "new/../two"] {
        let arguments = format!("convert two:2 {target} --to deluxe --force");
        desk.assert_fails(&arguments, 2, &["is the original"]);
    }
    for target in ["two/NAME.DAT", "two/ROOMS.DAT"] {
        desk.assert_fails(&format!("convert two:2 {target} --force"), 2, &["is the original"]);
    }
    assert_eq!(contents(&desk, "two"), before);
    assert_says(&desk.text("convert two:2 two --to deluxe --append", ""), &["as two:3"]);
}

#[cfg(unix)]
#[test]
fn convert_never_writes_over_its_input_through_a_link() {
    let desk = with_two_adventures();
    let before = contents(&desk, "two");
    fs::create_dir(desk.path("other")).unwrap();
    std::os::unix::fs::symlink("two", desk.path("link")).unwrap();
    std::os::unix::fs::symlink("../two/ROOMS.DAT", desk.path("other/ROOMS.DAT")).unwrap();
    for target in ["link", "other"] {
        let arguments = format!("convert two:2 {target} --to deluxe --force");
        desk.assert_fails(&arguments, 2, &["is the original"]);
    }
    assert_eq!(contents(&desk, "two"), before);
}

#[test]
fn convert_never_writes_over_a_script_that_it_reads() {
    let desk = with_two_adventures();
    for (script, option) in [("two-2.script.toml", ""), ("more.toml", "--script more.toml")] {
        desk.write(script, "# Mine\n");
        let arguments = format!("convert two:2 {script} {option} --force");
        desk.assert_fails(&arguments, 2, &["is the original"]);
        assert_eq!(desk.read(script), b"# Mine\n");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let desk = with_two_adventures();
    for (file, arguments) in [
        ("a.toml", "new eamon a.toml --force"),
        ("b.toml", "convert two:1 b.toml --force"),
        ("two/ROOMS.DAT", "convert vault.toml two --to deluxe --force"),
        ("a.svg", "map vault.toml --out a.svg"),
    ] {
        desk.write(file, "");
        fs::set_permissions(desk.path(file), fs::Permissions::from_mode(0o600)).unwrap();
        desk.text(arguments, "");
        let metadata = desk.path(file).metadata().unwrap();
        assert_eq!(metadata.permissions().mode() & 0o777, 0o600, "{arguments}");
        assert!(metadata.len() > 0, "{arguments}");
    }
}
