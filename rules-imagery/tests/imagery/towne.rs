//! The Towne, and what goes on file.

use grond_imagery::{Character, Gear, GearKind, Kept, Standing, attachments};

use crate::scenario::*;

fn visit(member: &Character, things: &str) -> Game {
    let game = imagery().attach(attachments::ADVENTURE, adventure(things)).set("create", "ask");
    let game = game.attach(attachments::ROSTER, serde_json::to_string(&[member]).unwrap());
    game.set("name", &member.name).build().unwrap()
}

fn ada(gold: i32) -> Character {
    let mut ada = Character::new("Ada", [15; 3], 25);
    ada.gold = gold;
    ada
}

fn filed(game: &Game) -> Character {
    game.events().of::<Kept>().last().unwrap().after.clone()
}

fn answers(game: &Game) -> Vec<String> {
    game.legal_actions().iter().map(|action| action.operand().to_owned()).collect()
}

#[test]
fn a_newcomer_is_named_rolled_and_filed() {
    let mut game =
        imagery().attach(attachments::ROSTER, "[]").set("create", "ask").build().unwrap();
    roll(&mut game, "towne", [1, 1, 6, 6, 3, 4, 2, 2]);
    play(&mut game, "Ada");
    let mut expected = Character::new("Ada", [10, 20, 15], 22);
    expected.revision = 1;
    assert_eq!(filed(&game), expected);
    assert_eq!([field(&game, "gold"), field(&game, "level")], [400, 0]);
}

#[test]
fn the_starting_gold_buys_medieval_arms_but_no_plate_and_nothing_later() {
    let mut game = visit(&ada(400), "");
    play(&mut game, "medieval");
    assert_eq!(
        answers(&game),
        ["scale mail", "nasty flail", "rusty sword", "battle axe", "chain mail", "back"]
    );
    refuses(&mut game, "plate mail", "cannot afford");
    for era in ["modern", "futuristic"] {
        play(&mut game, &format!("back; {era}"));
        assert_eq!(answers(&game), ["back"]);
    }
}

#[test]
fn buying_selling_learning_and_banking_add_up() {
    let mut game = visit(&ada(3000), "");
    says(&mut game, "modern; pistol", "for 750 gold");
    says(&mut game, "back; futuristic; laser pistol", "for 1400 gold");
    says(&mut game, "back; sell; 1", "You get 175 gold");
    says(&mut game, "back; spells; heal", "for 500 gold");
    refuses(&mut game, "heal", "You know that spell");
    play(&mut game, "back; bank; deposit; $500; withdraw");
    refuses(&mut game, "501", "not that much");
    refuses(&mut game, "-1", "below 0");
    play(&mut game, "100");
    let ada = filed(&game);
    assert_eq!((ada.gold, ada.bank, ada.spells, ada.gear.len()), (125, 400, [0, 100, 0, 0], 1));
}

#[test]
fn nobody_buys_more_than_they_can_carry() {
    let mut game = visit(&ada(2000), "");
    play(&mut game, "medieval; plate mail; plate mail");
    refuses(&mut game, "battle axe", "could not carry");
}

#[test]
fn coming_home_keeps_gear_and_wear_and_restores_spells_but_not_spent_ones() {
    let mut member = ada(100);
    member.spells = [0, 100, 0, 1];
    let mut game = visit(
        &member,
        "[item.gem]\ntype = 'treasure'\nvalue = 70\nin = 'player'\n[item.ring]\nsummon = 'silver ring'\nin = 'player'",
    );
    play(&mut game, "adventure; 1");
    assert_eq!(filed(&game).standing, Standing::Away);
    roll(&mut game, "magic", [1, 0, 1, 99]);
    play(&mut game, "heal; power; use ring; south; yes");
    let ada = filed(&game);
    assert_eq!((ada.standing, ada.gold, ada.spells), (Standing::Ready, 170, [0, 100, 0, 0]));
    assert!(matches!(ada.gear[..], [Gear { kind: GearKind::Magic { charges: 2, .. }, .. }]));
}

#[test]
fn the_dead_lose_their_purse_and_the_priest_raises_them_for_a_fee() {
    let mut member = ada(300);
    (member.bank, member.xp) = (250, 500);
    let mut game = visit(&member, "");
    play(&mut game, "adventure; 1");
    hurt(&mut game, 25);
    let dead = filed(&game);
    assert_eq!((dead.standing, dead.gold), (Standing::Dead, 0));

    let mut game = visit(&dead, "");
    says(&mut game, "yes", "The priest has taken 200 gold.");
    assert_eq!((filed(&game).standing, filed(&game).bank), (Standing::Ready, 50));
    play(&mut game, "adventure; 1");
    assert_eq!(field(&game, "hp"), 25);
}

#[test]
fn the_penniless_are_fetched_home_for_nothing() {
    let mut member = ada(0);
    member.standing = Standing::Away;
    let mut game = visit(&member, "");
    says(&mut game, "yes", "for 0 gold");
    assert_eq!(filed(&game).standing, Standing::Ready);
}
