//! The terminal frontend, played with ROG and with games that it has never heard of.

mod cavern;
mod classic;
mod cottage;
mod forge;
mod hall;
mod keep;
mod meadow;
mod menu;
mod plain;
mod screen;
mod typed;
mod watch;

use grond_core::session::Session;
use grond_core::{Catalog, Recipe};
use grond_terminal::{Console, Error, Frontend};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

const ESC: &str = "\x1b";
const CTRL_P: &str = "\x10";

fn rog() -> Catalog {
    Catalog::new().add_plugins(grond_rog::RogPlugins)
}

fn rog_session(create: &str) -> Session {
    let recipe = Recipe::new("rog").with_seed(1).set("name", "Ada").set("create", create);
    Session::new(rog().start(&recipe).unwrap())
}

/// The key that sends `c`. An arrow stands for its key.
fn key(c: char) -> Event {
    Event::Key(match c {
        '\r' => KeyCode::Enter.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\x7f' => KeyCode::Backspace.into(),
        '→' => KeyCode::Right.into(),
        '⇞' => KeyCode::PageUp.into(),
        '⇟' => KeyCode::PageDown.into(),
        '\t' => KeyCode::Tab.into(),
        '↑' => KeyCode::Up.into(),
        '↓' => KeyCode::Down.into(),
        '\x01'..='\x1a' => {
            KeyEvent::new(KeyCode::Char((c as u8 + 0x60).into()), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(c).into(),
    })
}

/// The screen after `keys`.
fn buffer(size: (u16, u16), keys: &str, show: impl FnOnce(Console) -> Result<(), Error>) -> Buffer {
    let mut terminal = Terminal::new(TestBackend::new(size.0, size.1)).unwrap();
    show(Console::screen(&mut terminal, keys.chars().map(key))).unwrap();
    terminal.backend().buffer().clone()
}

fn text(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.max(1).into());
    let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
    rows.map(|row| row.trim_end().to_owned() + "\n").collect()
}

fn picture(session: Session, size: (u16, u16), keys: &str) -> String {
    text(&buffer(size, keys, |console| Frontend::new(Catalog::new()).play(session, console)))
}

#[track_caller]
fn assert_shows(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}

#[track_caller]
fn assert_hides(text: &str, part: &str) {
    assert!(!text.contains(part), "`{part}` is in:\n{text}");
}
