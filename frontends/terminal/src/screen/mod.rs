//! The full screen. Each mode is a loop that draws on a [`Surface`] and reads its keys.

mod board;
mod classic;
mod dialog;
mod help;
mod log;
mod map;
mod menu;
mod pager;
mod panels;
mod play;
mod question;
mod sheet;
mod style;
mod surface;
mod tty;
mod typed;
mod watch;

pub(crate) use menu::choose;
pub(crate) use play::play;
pub(crate) use surface::{Borrowed, Surface};
pub(crate) use tty::Tty;
pub(crate) use watch::watch;
