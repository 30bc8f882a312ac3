//! `docs/delve.md` shows this crate's game, all of it and nothing else. Its command works.

const PAGE: &str = include_str!("../../../docs/delve.md");
const CODE: &str = include_str!("../src/main.rs");

#[test]
fn the_rust_on_the_page_is_the_game() {
    let fenced = PAGE.split("```").skip(1).step_by(2);
    let rust: Vec<_> = fenced.filter_map(|it| it.strip_prefix("rust\n")).collect();
    assert_eq!(rust.join("\n"), CODE);
}

#[test]
fn map_draws_the_bottom_level_though_a_question_comes_first() {
    let mut delve = std::process::Command::new(env!("CARGO_BIN_EXE_grond-delve"));
    let map = delve
        .args(["map", "--seed", "1", "--depth", "10"])
        .output()
        .unwrap();
    let text = String::from_utf8_lossy(&map.stdout);
    assert!(text.contains("Pale King"), "{map:?}");
    assert!(text.contains("lava"), "{map:?}");
}

#[test]
fn the_game_is_at_most_400_lines() {
    assert!(CODE.lines().count() <= 400, "{}", CODE.lines().count());
}
