//! `designer=on`: `goto`, `unlock`, `trace` and `reload`.

use grond_core::Catalog;
use grond_imagery::adventure::BUNDLED;
use grond_imagery::{ImageryPlugins, attachments};

use crate::scenario::*;

fn designing(things: &str) -> Game {
    builder(things).set("designer", "on").build().unwrap()
}

fn reloaded(game: &Game, text: &str) -> Game {
    let catalog = Catalog::new().add_plugins(ImageryPlugins);
    game.reload(&catalog, [(attachments::ADVENTURE, text)]).unwrap_or_else(|it| panic!("{it}"))
}

#[test]
fn goto_unlock_and_trace_take_no_turn() {
    let mut game = designing("[[trigger]]\nwhen = 'enter roof'\nif = 'level > 5'\ndo = 'win'");
    says(&mut game, "trace; goto roof", "does not run: `level > 5` fails (2 against 5).");
    assert_eq!(room(&game), "Roof");
    says(&mut game, "goto cellar", "too dark");
    says(&mut game, "goto 1; unlock", "The way west is no longer secret.");
    assert_eq!(game.turn(), 0);
    play(&mut game, "west");
    assert_eq!(room(&game), "Closet");
    refuses(&mut with(""), "goto 2", "no action `goto`");
}

#[test]
fn a_reload_keeps_belongings_and_the_slain_and_takes_in_the_edits() {
    let things = "[item.club]\ntype = 'weapon'\nin = 'attic'\n[monster.imp]\nin = 'attic'\n\
                  status = 'asleep'\n[monster.monk]\nin = 'attic'\nstatus = 'dead'\n";
    let mut game = designing(things);
    play(&mut game, "north; get club; ready club");
    game.apply(Die::because(Id::nth(1), "fright")).unwrap();
    let edited = things
        .replace("[item.club]\ntype = 'weapon'", "[item.cup]\nin = 'imp'\n[item.club]")
        .replace("'asleep'", "'normal'")
        .replace("'dead'", "'tied up'");
    game = reloaded(&game, &adventure(&edited));
    let told = game.view().messages().join("\n");
    assert!(told.contains("The imp lies here, dead.") && !told.contains("monk lies"), "{told}");
    assert_eq!((actors(&game), floor(&game)), (vec!["monk".to_owned()], vec!["cup".to_owned()]));
    let inventory = play(&mut game, "inventory");
    assert!(inventory.contains("club") && !inventory.contains("ready"), "{inventory}");
}

#[test]
fn a_game_that_is_renumbered_again_and_again_plays_as_one_that_is_not() {
    let abbey = BUNDLED[0].1;
    let firsts = ["room", "item", "monster"].map(|it| format!("\n[{it}.{it}0]\nnumber = -1"));
    let editions = [abbey.to_owned() + &firsts.concat(), abbey.to_owned()];
    let medium = imagery().seed(3).set("bench", "medium");
    let (mut plain, mut game) =
        (medium.clone().build().unwrap(), medium.set("designer", "on").build().unwrap());
    let (mut bot, mut reloads) = (plain.bot("smart").unwrap(), 0);
    while let Some(action) = bot.choose(plain.view()).filter(|_| plain.step() < 120) {
        plain.act(action.clone()).and(game.act(action)).unwrap();
        assert_eq!(game.view().messages(), plain.view().messages());
        if game.step().is_multiple_of(9)
            && game.view().prompt().is_none()
            && game.outcome().is_none()
        {
            game = reloaded(&game, &editions[reloads % 2]);
            reloads += 1;
        }
    }
    assert!(reloads > 5, "{reloads}");
}
