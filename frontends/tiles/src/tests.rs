//! A tileset of four cells by two, and a game of one corridor: `#@.r!#`.

use grond_core::dungeon::Enter;
use grond_core::prelude::*;

use crate::{Motion, Sprite, Tileset, motions};

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x20\0\0\0\x10";
const TOML: &str = r#"
size = 8
ground = { floor = [1, 0] }
things = { player = [0, 1], giant_rat = [2, 1] }
glyphs = { "!" = [3, 1], "r" = [0, 0] }
"#;

struct Corridor;

impl Plugin for Corridor {
    fn name(&self) -> &'static str {
        "corridor"
    }

    fn role(&self) -> Role {
        Role::World
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules
            .walking()
            .hunting()
            .resolve(begin)
            .draw(0, |world, scene| scene.show_level(world, Glyph::from));
        Ok(())
    }
}

fn begin(_: InMut<Begin>, world: &mut Context) {
    let body = |key, symbol, attitude| {
        let health = Pools::default().with(Pool::HEALTH, 900, Fatal::AtZero);
        let look = Look::new(key, Glyph::new(symbol, Colour::Red));
        (Name::common(key), look, Actor::new(attitude), health, Stats::default())
    };
    let tiles = "#....#".parse().unwrap();
    world.raise(Spawn::player(body("player", '@', Attitude::Friendly)));
    world.raise(Enter::new(1, tiles).at(Pos::new(1, 0)));
    world.raise(Spawn::new(Pos::new(3, 0), body("Giant rat", 'r', Attitude::Hostile)));
    world.raise(Spawn::new(Pos::new(4, 0), (Look::new("tonic", Glyph::new('!', Colour::Red)),)));
}

fn game() -> Game {
    Game::builder().add_plugins((Corridor, grond_rog::RogCombat)).build().unwrap()
}

#[test]
fn a_key_comes_before_a_glyph_and_what_is_lacking_has_no_cell() {
    let picture = Tileset::read(TOML, PNG).unwrap().picture(&game().view().scene()).unwrap();
    let ground: Vec<_> = picture.ground.rows().flatten().copied().collect();
    assert_eq!(ground, [None, Some(1), Some(1), Some(1), Some(1), None]);
    let pieces: Vec<_> = picture.pieces.iter().map(|it| (it.pos.x, it.sprite)).collect();
    let sprite = |cell, tinted| Some(Sprite { cell, tinted });
    assert_eq!(pieces, [(4, sprite(7, true)), (3, sprite(6, false)), (1, sprite(4, false))]);
}

#[test]
fn a_step_slides_and_a_blow_leans() {
    let mut game = game();
    let mut east = || {
        let before = game.view().scene();
        game.act(Action::new("move e")).unwrap();
        motions(&before, &game.frame())
    };
    assert_eq!(east(), [Motion::Move { id: Id::PLAYER, from: Pos::new(1, 0) }]);
    let at = Pos::new(3, 0);
    assert_eq!(east()[0], Motion::Blow { id: Id::PLAYER, at });
    assert!((0..100).any(|_| east().contains(&Motion::Hurt { at })));
}

#[test]
fn a_mistake_is_named() {
    for (toml, png, words) in [
        (
            "size = 8\n[things]\nrat = [4, 0]",
            PNG,
            "`rat` is outside the image, whose last cell is [3, 1]",
        ),
        ("size = 0", PNG, "does not fit an image of 32 × 16"),
        ("size = 8\n[glyphs]\nrat = [0, 0]", PNG, "is not one character"),
        ("size = 8\n[thing]", PNG, "tiles.toml:2"),
        ("size = 8", b"GIF89a", "not a PNG"),
    ] {
        let error = Tileset::read(toml, png).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}
