//! The keymap and the configuration.

mod pressing;

use grond_core::document::Source;

use super::keymap;
use crate::attachments::{CONFIG, KEYMAP};
use crate::content::Content;
use crate::prelude::*;
use crate::test_scene::TestScene;
use crate::{AdomCombat, AdomPlugins, AdomWorld};

fn options(text: &str) -> Result<Options, String> {
    let mut options = Options::default();
    let read = options.read(&Source::new("my.cfg", text), Content::bundled());
    read.map(|_| options).map_err(|error| error.to_string())
}

fn with_file(name: &str, text: &str) -> Result<Game, BuildError> {
    Catalog::new().add_plugins(AdomPlugins).start(&Recipe::new("adom").attach(name, text))
}

fn bound(game: &Game, keys: &str) -> Option<Command> {
    game.guide().bound(keys.parse().unwrap()).cloned()
}

fn act(action: &str) -> Option<Command> {
    Some(Command::Act(Action::new(action)))
}

#[test]
fn the_manuals_syntax_is_read_as_it_is_typed() {
    let text = "\u{feff}# Mine\r\nName = 'Big Bang'\r\n\r\n\trecovery=400 # long\r\nRACE = \"High Elf\"\r\n\
                Fast_More = TRUE\r\nAuto_Pickup = \"=$\r\nUncursed_String = 'o'k #1' # sic";
    let expected = Options {
        name: "Big Bang".into(),
        recovery: 400,
        race: "high elf".into(),
        fast_more: true,
        auto_pickup: "\"=$".into(),
        uncursed_string: "o'k #1".into(),
        ..Options::default()
    };
    assert_eq!(options(text).as_ref(), Ok(&expected));
    assert_eq!(options(&expected.clone().file()), Ok(expected));
}

#[test]
fn each_variable_of_the_appendix_is_known() {
    let manuals = "Allow_Default_Names Auto_Lock_Nearest Auto_Open_Doors Auto_Pickup \
        Check_Item_In_Hand Class Colored_Menus Colored_PC Compact_Kill_List Display_Key_Code \
        Fast_Missile_Readying Fast_More Fated_Gender Low_Hitpoint_Warning Message_Buffer_Size \
        Metric_Measuring Name Nice_Stuff Persistence Quitters_Allowed Race Random_PC Recovery \
        Reverse_Message_Order Sex Short_Log_Format Sorted_Skills Starvation_Warning \
        Uncursed_String Verbose_Level_Messages Verbose_Log_Format Walk_Carefully";
    let page = TestScene::new("@").page("variables");
    assert!(page.lines().skip(1).filter_map(|it| it.split(' ').next()).eq(manuals.split(' ')));
}

#[test]
fn a_wrong_variable_is_told_with_its_place_and_a_remedy() {
    for (line, complaint) in [
        ("Recovery 400", "2:1: this line has no `=`"),
        ("Recovry = 400", "2:1: there is no variable `Recovry` (did you mean `Recovery`?)"),
        ("Fast_More = yes", "2:13: `yes` is not a truth value; use true or false"),
        ("Message_Buffer_Size = 49", "from 50 to 10000"),
        ("Message_Buffer_Size = 10001", "from 50 to 10000"),
        ("Recovery =", "2:11: `` will not do"),
        ("Name = 'Big Bang", "2:8: this quote is not closed"),
        ("Race = 'hgh elf'", "did you mean `high elf`?"),
        ("Short_Log_Format = dbx", "`x` means nothing here"),
    ] {
        let error = options(&format!("Sex = male\n{line}\n")).unwrap_err();
        assert!(error.starts_with("my.cfg:2:") && error.contains(complaint), "{error}");
    }
}

#[test]
fn the_configuration_makes_the_character_and_outlasts_a_reset() {
    let mut game = with_file(CONFIG, "Name = Ada\nRace = troll\nClass = healer").unwrap();
    game.act_text("set Name = Bea").unwrap();
    game.reset(5).unwrap();
    let story = game.view().page("background").unwrap().to_string();
    assert!(["Ada", "troll", "healer"].iter().all(|word| story.contains(word)), "{story}");
}

#[test]
fn set_refuses_what_a_file_would() {
    let refusal = TestScene::new("@").refused("set Recovry = 3");
    assert!(refusal.ends_with("Did you mean Recovery?"), "{refusal}");
}

#[test]
fn a_users_keys_come_before_the_standard_ones() {
    let text = "Move W = h\napply first aid = 102\nkick = 020\nnothing = Q\nshow skills = #\n\
                search = w\nplay heal = c-y\nexamine = : l";
    let game = with_file(KEYMAP, text).unwrap();
    let actions = ["h", "f", "C-t", "w", "C-y", "k"].map(|keys| bound(&game, keys));
    assert_eq!(actions, ["move w", "apply first aid", "kick", "search", "heal", "kick"].map(act));
    assert_eq!((bound(&game, "Q"), bound(&game, "w 1")), (None, None));
    assert_eq!(bound(&game, "#"), Some(Command::Page("skills".into())));
    assert_eq!(bound(&game, ": l"), Some(Command::Look));

    let bindings = keymap::read(&Source::new("", text)).unwrap();
    assert_eq!(keymap::read(&Source::new("", keymap::write(&bindings))), Ok(bindings));
}

#[test]
fn the_vi_preset_takes_its_keys_from_standard_lines_and_loses_no_command() {
    let by_file = with_file(KEYMAP, &format!("{}\npreset = vi", keymap::STANDARD)).unwrap();
    let by_setting = Game::builder().set("keys", "vi").add_plugins(AdomPlugins).build().unwrap();
    let standard = with_file(KEYMAP, "").unwrap();
    for game in [by_file, by_setting] {
        let actions = ["h", "n", "w k", "f", "X"].map(|keys| bound(&game, keys));
        assert_eq!(actions, ["move w", "move se", "walk n", "kick", "explore step"].map(act));
        let has = |command: &Command| game.guide().keys.iter().any(|it| it.command == *command);
        assert!(standard.guide().keys.iter().all(|it| has(&it.command)));
    }
    assert_eq!(bound(&with_file(KEYMAP, "preset = vi\nsearch = h").unwrap(), "h"), act("search"));
    assert!(with_file(KEYMAP, "preset = emacs").unwrap_err().to_string().contains("`vi`"));
}

#[test]
fn a_wrong_key_is_told_with_its_line() {
    for (line, complaint) in [
        ("serach = f", "did you mean `search`?"),
        ("show skils = f", "did you mean `skills`?"),
        ("move = f", "needs a direction"),
        ("search = 200", "`200` is not a key"),
        ("search = C-c", "Ctrl-C never reaches a game"),
        ("search = y y", "an earlier line has a use for `y`"),
    ] {
        let error = with_file(KEYMAP, &format!("kick = y\n{line}")).unwrap_err().to_string();
        assert!(error.contains("adom.kbd:2:") && error.contains(complaint), "{error}");
    }
}

fn vet_operands(text: &str) -> Result<(), String> {
    keymap::vet_operands(&Source::new("my.kbd", text)).map_err(|error| error.to_string())
}

#[test]
fn an_operand_that_could_never_work_is_found_but_stops_no_game() {
    for (command, complaint) in [
        ("tactics bersrk", "`tactics` does not take `bersrk` (did you mean `berserk`?); use"),
        ("apply frist aid", "did you mean `first aid`?"),
        ("invoke mind blsat, e", "did you mean `mind blast`?"),
        ("dump wepon", "did you mean `weapon`?"),
        ("kick nroth", "did you mean `north`?"),
        ("open up", "use n, ne, e"),
        ("move up", "use n, ne, e"),
        ("log long", "use short or verbose"),
        ("search here", "write it alone"),
    ] {
        let text = format!("kick = y\n{command} = f");
        let error = vet_operands(&text).unwrap_err();
        assert!(error.starts_with("my.kbd:2:1: ") && error.contains(complaint), "{error}");
        assert!(with_file(KEYMAP, &text).is_ok());
    }
}

#[test]
fn every_operand_that_could_work_is_accepted() {
    vet_operands(keymap::STANDARD).unwrap();
    let mut commands: Vec<_> =
        ["Tactics Ber", "apply 3", "up yes", "cast snark", "play rest a while"]
            .map(String::from)
            .into();
    for verb in ["tactics", "apply", "mark", "invoke", "order", "dump", "log", "kick", "quit"] {
        let mut it = pressing::facing("big dog", Attitude::Friendly, pressing::seasoned());
        it.act(verb);
        let choices = it.game.view().prompt().unwrap().choices;
        let answers = choices.iter().filter(|it| !it.cancels).map(|it| it.action.operand());
        commands.extend(answers.map(|answer| format!("{verb} {answer}")));
    }
    for command in commands {
        vet_operands(&format!("{command} = f")).unwrap();
    }
}

#[test]
fn quitting_takes_a_typed_yes_or_y_and_enter_alone_is_no() {
    for (answer, outcome) in
        [("no", None), ("y", Some(Outcome::Left)), ("YES", Some(Outcome::Left))]
    {
        let mut it = TestScene::new("@");
        it.act("quit");
        assert_eq!(it.game.view().prompt().unwrap().implied_answer().unwrap().operand(), "no");
        it.act(answer);
        assert_eq!(it.game.outcome(), outcome);
    }
}

/// Another game's magic, which does nothing.
struct Fizzle;

impl Plugin for Fizzle {
    fn name(&self) -> &'static str {
        "fizzle"
    }

    fn role(&self) -> Role {
        Role::Magic
    }

    fn build(&self, rules: &mut Rules) -> Result<(), BuildError> {
        rules.resolve(|_: InMut<Cast>| {});
        Ok(())
    }
}

#[test]
fn every_key_has_its_verb_or_page_whatever_parts_are_missing() {
    let whole = Game::builder().add_plugins(AdomPlugins).build().unwrap();
    let bare = Game::builder().add_plugins((AdomWorld, AdomCombat, Fizzle)).build().unwrap();
    for guide in [whole.guide(), bare.guide()] {
        for binding in &guide.keys {
            let exists = match &binding.command {
                Command::Act(action) => guide.verbs.iter().any(|it| it.verb == action.verb()),
                Command::Page(name) => guide.pages.iter().any(|page| page.name == name),
                _ => true,
            };
            assert!(exists, "{binding:?}");
        }
    }
    assert_eq!(["Z", "x", "z"].map(|keys| bound(&bare, keys)), [None, None, act("wave")]);
}
