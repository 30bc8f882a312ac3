//! The checker. Eamon's tests go through all that the two games share.

use grond_core::document::{DocumentError, Source};
use grond_imagery::adventure::{Adventure, BUNDLED};

const HALL: &str = "room.hall.south = 'home'\n";
const BEASTS: &str = "[monster.hobgoblin]\nhp = 5\nreaction = -3";

fn read(text: &str) -> Result<Adventure, DocumentError> {
    let source = Source::new("test.toml", format!("title = 'Test'\n{text}"));
    Adventure::read(&source, &[], |name| Ok(Source::new(name, BEASTS)))
}

/// An error's code has a `!` after it.
fn codes(text: &str) -> String {
    let findings =
        read(text).map_or_else(|error| vec![error.into()], |adventure| adventure.check());
    findings.iter().map(|it| [it.code, if it.is_error() { "! " } else { " " }].concat()).collect()
}

#[test]
fn the_bundled_adventures_are_clean_and_their_walkthroughs_win() {
    for (name, text) in BUNDLED {
        assert!(text.contains("[walkthrough]"), "{name}");
        let adventure = Adventure::read(&Source::new(*name, *text), &[], |_| Err(String::new()));
        assert_eq!(adventure.unwrap().check(), []);
    }
}

#[test]
fn each_finding_has_its_mistake_and_its_mending() {
    let pit = "room.hall.down = { to = 'pit', one_way = true }\n";
    let goal = "goal = { text = 'Fetch it.', if = 'idol is carried' }\nitem.idol.in = 'hall'\n";
    let pair = "item.a = { name = 'rod', in = 'hall' }\nitem.b.in = 'hall'\n";
    let trigger = "monster.orc.in = 'hall'\ntrigger = { when = 'look', do = 'print Boo.', if = ";
    let lock = "room.vault.down = 'hall'
        trigger = { when = 'instead of go up', if = 'key is not carried', do = 'print Locked.' }
        item.key.in = ";
    let cases = [
        ("unreachable-key! unreachable-room ", lock, "'vault'", "'hall'"),
        (
            "dangling-reference! ",
            "item.a.in = 'hall'\nitem.a.summon = ",
            "'old lump'",
            "'old lamp'",
        ),
        ("unreachable-room ", "room.loft.", "dark = true", "down = 'hall'"),
        ("no-way-back ", pit, "room.pit = {}", "room.pit.up = 'home'"),
        ("unreachable-goal! ", goal, "item.idol.weight = 'fixed'", ""),
        ("name-clash ", pair, "item.b.name = 'rod'", ""),
        ("dead-trigger ", trigger, "'false' }", "'orc is dead' }"),
        ("never-in-play ", "monster.orc", " = {}", ".in = 'hall'"),
        ("unusual-value ", "monster.orc.in = 'hall'\nmonster.orc.hp = ", "751", "750"),
    ];
    for (code, start, mistake, mending) in cases {
        assert_eq!(codes(&format!("{HALL}{start}{mistake}")), code);
        assert_eq!(codes(&format!("{HALL}{start}{mending}")), "", "{code}");
    }
    assert_eq!(codes("room.hall = {}"), "no-way-home! ");
}

#[test]
fn the_dark_is_no_bar_since_a_lamp_can_be_brought() {
    let text = "room.hall = { south = 'home', dark = true, up = { to = 'loft', secret = true } }";
    assert_eq!(codes(&format!("{text}\nroom.loft = {{}}")), "");
}

#[test]
fn a_walkthrough_searches_until_it_finds_and_fights_what_blocks_it() {
    let with = |commands: &str, seed: u64| {
        let text = format!(
            "library = 'beasts.toml'
            room.hall = {{ south = 'home', up = {{ to = 'loft', secret = true }} }}
            room.loft = {{}}
            monster.guard = {{ summon = 'hobgoblin', in = 'hall' }}
            item.anvil = {{ in = 'loft', weight = 'fixed' }}
            walkthrough = {{ commands = '{commands}', seed = {seed} }}"
        );
        read(&text).unwrap().check()
    };
    for seed in 0..5 {
        assert_eq!(with("search; u; d; s", seed), []);
    }
    let failure = &with("search; u; get anvil", 0)[0].message;
    assert!(failure.contains("command 3, `get anvil`") && failure.contains("foiled"), "{failure}");
}
