//! The program of an exported site. `grond export` builds it for the browser, with one game.

#![allow(dead_code, reason = "the command uses the rest of these modules")]

#[cfg(feature = "adventures")]
mod adventure;
#[cfg(feature = "adventures")]
mod eamon_files;
mod games;
#[cfg(feature = "adventures")]
mod input;
#[cfg(feature = "adventures")]
mod reader;
#[cfg(feature = "adventures")]
mod text_games;

fn main() {
    #[cfg(target_family = "wasm")]
    {
        let page = grond_web::InPage::from(games::program().environment().clone());
        #[cfg(feature = "adventures")]
        let page = page.reader(reader::Adventures);
        page.run();
    }
}
