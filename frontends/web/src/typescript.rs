//! Generates the page's TypeScript declarations from the types that the server sends and reads.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use grond_core::grid::Direction;
use ts_rs::{Config, TS, TypeVisitor};

use crate::open_game::Input;
use crate::start_page::{FolderListing, Menu};
use crate::state::GameState;

pub(crate) struct Declarations {
    preamble: String,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    pub(crate) fn new(preamble: &str) -> Self {
        Self { preamble: preamble.to_owned(), by_name: BTreeMap::new() }
    }

    /// Declares a type, and all that it uses.
    pub(crate) fn add<T: TS + 'static>(&mut self) -> &mut Self {
        self.visit::<T>();
        self
    }

    /// Fails unless the file holds these declarations. With `GROND_BLESS` set, it writes them first.
    pub(crate) fn check(self, file: &str) {
        let heading = "// Generated from the server's types by `GROND_BLESS=1 cargo test -p grond-web --lib typescript`.";
        let parts =
            [heading.to_owned(), self.preamble].into_iter().chain(self.by_name.into_values());
        let text = parts.collect::<Vec<_>>().join("\n\n").replace(" \n", "\n") + "\n";
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(file);
        if env::var_os("GROND_BLESS").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let stored = fs::read_to_string(path).unwrap();
        assert!(
            stored.lines().eq(text.lines()),
            "{file} is stale; run this test with GROND_BLESS=1"
        );
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        // Only a derived type has a path, and so a declaration.
        if T::output_path().is_some() {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
            match self.by_name.insert(T::ident(&config), text.clone()) {
                Some(old) => assert_eq!(old, text, "two types have one name"),
                None => T::visit_dependencies(self),
            }
        }
    }
}

#[test]
fn the_typescript_of_play_and_start_is_up_to_date() {
    let ways = Direction::COMPASS.into_iter().chain([Direction::Up, Direction::Down]);
    let ways: Vec<_> = ways.map(|way| serde_json::to_string(&way).unwrap()).collect();
    let grid = format!(
        "export type Way = {};\nexport type Pos = {{ x: number, y: number }};",
        ways.join(" | ")
    );
    let mut types = Declarations::new(&grid);
    types.add::<GameState>().add::<Input>().add::<Menu>().add::<FolderListing>();
    types.check("page/server.d.ts");
}
