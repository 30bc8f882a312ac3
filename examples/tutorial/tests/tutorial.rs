//! `docs/tutorial.md` shows this crate's game, all of it and nothing else.

const PAGE: &str = include_str!("../../../docs/tutorial.md");
const CODE: &str = include_str!("../src/main.rs");

fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = PAGE.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .collect()
}

#[test]
fn the_rust_on_the_page_is_the_game() {
    assert_eq!(blocks("rust").join("\n"), CODE);
}

#[test]
fn the_table_on_the_page_is_the_content() {
    assert!(blocks("toml").contains(&include_str!("../src/content.toml")));
}

#[test]
fn the_page_asks_for_the_same_dependencies() {
    let names = |manifest: &'static str| {
        let lines = manifest.lines().skip_while(|it| *it != "[dependencies]");
        let lines = lines.take_while(|line| *line != "[lints]");
        let names = lines.filter_map(|line| line.split([' ', '.']).next());
        names.filter(|name| !name.is_empty()).collect::<Vec<_>>()
    };
    let manifest = include_str!("../Cargo.toml");
    assert_eq!(names(blocks("toml")[0]), names(manifest));
}

#[test]
fn the_game_is_at_most_200_lines() {
    assert!(CODE.lines().count() <= 200, "{}", CODE.lines().count());
}
