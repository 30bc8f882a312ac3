//! A file's mistakes are all told at once, and nothing that only follows from one of them.

use grond_core::document::Source;
use grond_core::prelude::Stream;
use grond_eamon::adventure::{Adventure, BUNDLED};

/// Checks that a mistake is told on each line that ends in `#!`, and on no other.
#[track_caller]
fn assert_marked(adventure: &str, scripts: &[&str]) {
    let adventure = format!("title = 'Test'\n{adventure}");
    let texts = [adventure.as_str()].into_iter().chain(scripts.iter().copied());
    let files: Vec<_> =
        (0..).zip(texts).map(|(n, text)| Source::new(format!("{n}"), text)).collect();
    let mut marked = Vec::new();
    for file in &files {
        let lines = (1..).zip(file.text().lines()).filter(|(_, line)| line.ends_with("#!"));
        marked.extend(lines.map(|(number, _)| (file.name().to_owned(), number)));
    }
    let error = Adventure::read(files[0].clone(), &files[1..]).unwrap_err();
    let told = error.clone().into_all().map(|it| (it.file().to_owned(), it.position().unwrap().0));
    assert_eq!(told.collect::<Vec<_>>(), marked, "{error}");
}

#[test]
fn mistakes_of_every_kind_are_told_in_the_order_of_the_files() {
    assert_marked(
        "author = 7 #!
        walkthrough = ['=> nothing'] #!
        [[trigger]]
        when = 'get rugg' #!
        if = 'alarm' #!
        do = ['remove it',
          'dance', #!
          { if = '1 +', do = [ #!
            'kill nobody'] }] #!
        else = 'cancel'
        [monster.orc]
        hardiness = 0 #!
        damage = 'lots' #!
        [artifact.rug]
        weight = 'light' #!
        colour = 'red' #!
        [room.hall]
        number = 'one' #!
        dark = 'yes' #!
        north = 'celar' #!
        [[hint]] #!
        answers = 'Look.'",
        &["[[trigger]]\nwhen = 'turn'\ndo = 'kill ogre' #!\nonce = 1 #!", "colour = 1 #!"],
    );
}

#[test]
fn what_only_follows_from_a_mistake_is_not_told() {
    for text in [
        "room.a = {}\nartifact.axe = { type = 'wepon', damage = '1d6' } #!\nmonster.orc.weapon = 'axe'",
        "room.a = {}\nartifact.gem.in = 'box'\n[artifact.box]\ntyp = 'container' #!\nopen = true",
        "room.a.up = { to = 'b', door = 'gate' }\nroom.b = {}\nartifact.gate.type = 'dor' #!",
        "room.a.up = { to = 'b', door = 'gate' }\nroom.b = {}\n\
         artifact.gate = { type = 'door', in = 'c' } #!",
        "room.a = {}\n[artifact.gem]\nin = 'b' #!\nsecret = true\nembedded = true",
        "room.a.north = 'b'\nroom.b.south = 'aa' #!",
        "room.a.north = 'b'\nroom.b.south = { to = 'aa' } #!",
        "room.a.north = { to = 'b', oneway = true } #!\nroom.b.south = 'home'",
        "room.a = {}\nartifact.gem.in = 'orc'\n[monstr.orc] #!",
        "room.a = {}\nmonster.orc.weapon = 'axe'\n[item.axe] #!",
        "room.well = {}\nartifact.well = {} #!\nartifact.gem.in = 'well'\nmonster.orc.body = 'well'",
        "room.a = {}\nvariabels = ['alarm'] #!\ntrigger = { when = 'turn', if = 'alarm', do = 'win' }",
        "room.a = {}\n[[trigger]]\nwhn = 'turn' #!\ndo = 'remove it'",
        "room.a = {}\n[[trigger]]\nwhen = 'turn'\ndo = { chose = ['win'] } #!",
    ] {
        assert_marked(text, &[]);
    }
}

#[test]
fn an_adventure_with_many_words_swapped_is_read_without_a_panic() {
    let parts: Vec<&str> = BUNDLED[0].1.split('"').collect();
    let words: Vec<usize> = (1..parts.len())
        .step_by(2)
        .filter(|at| {
            (1..20).contains(&parts[*at].len()) && parts[*at].chars().all(char::is_alphabetic)
        })
        .collect();
    let (mut dice, mut with_several) = (Stream::new(1, "swaps"), 0);
    for _ in 0..60 {
        let mut swapped = parts.clone();
        for _ in 0..20 {
            swapped[*dice.pick(&words).unwrap()] = parts[*dice.pick(&words).unwrap()];
        }
        let read = Adventure::read(Source::new("a.toml", swapped.join("\"")), &[]);
        with_several += usize::from(read.is_err_and(|error| error.into_all().count() > 1));
    }
    assert!(with_several > 50, "{with_several}");
}
