//! Files as people save them, and errors that point into them.

use std::collections::BTreeMap;

use grond_core::document::{Document, DocumentError, MAX_BYTES, Node, Source, decode};
use grond_core::prelude::*;

fn with<T>(
    text: &str,
    read: impl FnOnce(Node) -> Result<T, DocumentError>,
) -> Result<T, DocumentError> {
    read(Document::parse(&Source::new("a.toml", text))?.root())
}

#[test]
fn every_encoding_and_line_end_gives_the_same_text() {
    let clean = "name = \"Café ‘Zoë’ – €5\"\nage = 3\n";
    for text in [clean.to_owned(), clean.replace('\n', "\r\n"), clean.replace('\n', "\r")] {
        for text in [format!("\u{feff}{text}"), text] {
            let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes).unwrap(), clean);
            }
        }
    }
    let windows = b"name = \"Caf\xe9 \x91Zo\xeb\x92 \x96 \x805\"\r\nage = 3\r\n\x1a";
    assert_eq!(decode(windows).unwrap(), clean);
}

#[test]
fn a_file_that_is_not_unicode_says_which_encoding_it_was_read_as() {
    let russian = b"# A cave\ntitle = '\xd1\xf2\xe0\xf0\xe0\xff \xea\xf0\xe5\xef\xee\xf1\xf2\xfc'";
    let source = Source::decode("a.toml", russian).unwrap();
    assert_eq!(source.text(), "# A cave\ntitle = 'Старая крепость'");
    assert_eq!(source.guessed_encoding(), Some("windows-1251"));
    let warning = source.encoding_warning().unwrap().to_string();
    assert!(warning.starts_with("a.toml: the file was read as windows-1251, since line 2 is not"));
    assert!(
        source.error_at(9, "no").to_string().contains("note: the file was read as windows-1251")
    );
}

#[test]
fn a_lone_letter_of_windows_1252_is_not_taken_for_another_languages() {
    assert_eq!(decode(b"a = '\xa35 a night'").unwrap(), "a = '£5 a night'");
    assert_eq!(decode(b"a = 'na\xefve'").unwrap(), "a = 'naïve'");
}

#[test]
fn a_stray_byte_in_unicode_is_traced_to_its_line() {
    for mark in ["", "\u{feff}"] {
        let bytes = [format!("{mark}a = 'Zoë'\r\n\r\n# ").as_bytes(), b"\x92"].concat();
        let warning = Source::decode("a.toml", &bytes).unwrap().encoding_warning().unwrap();
        assert!(warning.message().contains("line 3"), "{warning}");
    }
}

#[test]
fn sound_unicode_gets_no_warning() {
    let wide: Vec<u8> = "\u{feff}a = 'é'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [b"a = 1", "a = 'é \u{fffd}'".as_bytes(), &wide] {
        assert_eq!(Source::decode("a.toml", bytes).unwrap().encoding_warning(), None);
    }
}

#[test]
fn a_character_that_only_looks_right_is_named() {
    for (text, position, name) in [
        ("a = “Cave”", (1, 5), "`“` is a curly quote"),
        ("a = \"Bob’s “hat\n", (1, 12), "`“` is a curly quote"),
        ("a = \"Cave”\nb = 1", (1, 10), "`”` is a curly quote"),
        ("a = ‘A. B. C. D. E. F. G. H. I.’", (1, 5), "`‘` is a curly quote"),
        ("a = 1\nb\u{a0}= 1", (2, 2), "no-break space (U+00A0)"),
        ("a = 'é'\u{a0}# b", (1, 8), "no-break space (U+00A0)"),
        ("a = –1", (1, 5), "`–` is a dash"),
        ("\u{200b}a = 1", (1, 1), "invisible character (U+200B)"),
    ] {
        let error = with(text, |_| Ok(())).unwrap_err();
        assert!(error.message().contains(name), "{error}");
        assert_eq!(error.position(), Some(position), "{error}");
    }
}

#[test]
fn a_curly_quote_in_a_string_or_a_comment_is_not_blamed() {
    for text in ["a = '“Hi”' 1 # Bob’s", "a = \"Bob’s", "a = \"\"\"\n“Hi” \\q\"\"\""] {
        let error = with(text, |_| Ok(())).unwrap_err();
        assert!(!error.message().contains("curly"), "{error}");
    }
}

#[test]
fn a_file_over_the_limit_is_refused_by_name() {
    let error = Source::decode("huge.toml", &vec![0; MAX_BYTES + 1]).unwrap_err();
    assert_eq!(error.to_string(), "huge.toml: the file is too large; the limit is 64 MiB");
}

#[test]
fn no_control_character_survives_even_as_an_escape() {
    let text = "a = \"one\\u001b[2J\\u202e\u{7}\\ttwo\\r\\n\\nthree\\u009b\"";
    assert_eq!(with(text, |root| root.need("a")?.text()).unwrap(), "one two\n\nthree");
    assert_eq!(with(text, |root| root.need("a")?.line()).unwrap(), "one two three");
    let error = with("\"\\u001bx\" = 1", |root| root.only(&["a"]).map(drop)).unwrap_err();
    assert!(!error.to_string().contains('\u{1b}'));
}

#[test]
fn wrapped_lines_are_joined_but_paragraphs_and_verse_are_kept() {
    let text = "a = '''\n  One\n  two.\n\n\n  It reads:\n  | KEEP\n  |   OUT\n  The end.\n'''";
    let expected = "One two.\n\nIt reads:\nKEEP\n  OUT\nThe end.";
    assert_eq!(with(text, |root| root.need("a")?.text()).unwrap(), expected);
}

#[test]
fn an_error_shows_the_line_with_a_caret_and_a_guess() {
    let error = with("\nmood = 'Gumpy'", |root| {
        root.need("mood")?.choice("mood", &[("glad", 1), ("grumpy", 2)])
    });
    assert_eq!(
        error.unwrap_err().to_string(),
        "a.toml:2:9: there is no mood `Gumpy` here (did you mean `grumpy`?); use glad or grumpy\n\
         2 | mood = 'Gumpy'\n  |         ^"
    );
}

#[test]
fn a_long_line_is_shown_only_around_the_mistake() {
    let source = Source::new("a.json", format!("\n{}!{}", "é".repeat(5000), "y".repeat(5000)));
    let error = source.error_on_line(2, 10_001, "no");
    assert_eq!(error.position(), Some((2, 5001)));
    assert!(error.to_string().len() < 400);
}

#[test]
fn a_column_within_a_string_allows_for_quotes_and_escapes() {
    let cases = [
        ("a = 'é\\n X'", (1, 10)),
        ("a = \"\\u00e9\\\"\\t X\"", (1, 17)),
        ("a = \"\"\"\none \\\n   X\"\"\"", (3, 4)),
        ("a = '''\none\n  X'''", (3, 3)),
    ];
    for (text, position) in cases {
        let error = with(text, |root| {
            let value = root.need("a")?;
            Ok(value.error_at(value.str()?.find('X').unwrap(), "here"))
        });
        assert_eq!(error.unwrap().position(), Some(position), "{text}");
    }
}

#[test]
fn keys_are_in_any_case_and_keep_their_written_order() {
    let text = "[Room.z]\n[room.a]\n[ROOM.m]\n[[Hint]]\nN = 1\n[[hint]]\nn = 2\n[[Hint]]\nn = 3";
    let read = with(text, |root| {
        let ids = root.need("room")?.entries()?.map(|(id, _)| id.line());
        let hints = root.read_each("hint", |hint| hint.need("n")?.integer(0..=9))?;
        Ok((ids.collect::<Result<String, _>>()?, hints))
    });
    assert_eq!(read.unwrap(), ("zam".to_owned(), vec![1, 2, 3]));
}

#[test]
fn a_key_given_twice_in_different_case_is_an_error() {
    let error = with("one_way = [1]\nOne-Way = [2]", |_| Ok(())).unwrap_err();
    assert_eq!((error.position(), error.message()), (Some((2, 1)), "`one_way` is given twice"));
}

#[test]
fn deep_nesting_is_refused() {
    let path = ["a"; 70].join(".");
    for text in [
        format!("a = {}", "[".repeat(100_000)),
        format!("{} = 1", ["a"; 10_000].join(".")),
        format!("a = {}1{}", format!("{{ {path} = ").repeat(70), "}".repeat(70)),
    ] {
        assert!(with(&text, |_| Ok(())).is_err());
    }
}

#[test]
fn a_key_has_at_most_eight_parts_and_other_dots_do_not_count() {
    let error = with("a.b.c.d.e.f.g.h.i = 1", |_| Ok(())).unwrap_err();
    assert_eq!(error.position(), Some((1, 16)));
    let (dots, fractions) = (".".repeat(20), "0.5, ".repeat(20));
    let text = format!("a.b.c.d.e.f.g.h = [{fractions}] # {dots}\n'{dots}' = '{dots}'");
    assert!(with(&text, |_| Ok(())).is_ok());
}

#[test]
fn any_bytes_decode_to_text_that_is_safe_to_show() {
    let mut dice = Stream::new(1, "bytes");
    for _ in 0..3000 {
        let marks: [&[u8]; 4] = [b"", b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf"];
        let mut bytes = dice.pick(&marks).unwrap().to_vec();
        bytes.extend((0..dice.below(12)).map(|_| dice.below(256) as u8));
        let source = Source::decode("a", &bytes).unwrap();
        assert!(!source.text().contains(|c: char| c.is_control() && !"\n\t".contains(c)));
        _ = Document::parse(&source);
    }
}

#[test]
fn a_colour_code_goes_whole() {
    let cleaned = grond_documents::clean("\u{1b}[1;32mGreen\u{1b}[m [32m \u{1b}[ é");
    assert_eq!(cleaned, "Green [32m [ é");
}

/// The line of each mistake.
#[track_caller]
fn lines<T: std::fmt::Debug>(read: Result<T, DocumentError>) -> Vec<usize> {
    read.unwrap_err().into_all().filter_map(|error| Some(error.position()?.0)).collect()
}

#[test]
fn each_mistake_of_syntax_is_told_once() {
    for (text, expected) in [
        ("a = one two\nb = 1\nc = 'open\nd = 1\nd = 2\n[e\nf = “g”", &[1, 3, 5, 6, 7][..]),
        ("a = \"text that\nruns on\"\nb = ?", &[1, 3]),
        ("a: 1\nb 2\nc = 3", &[1, 2]),
        ("[a]\nx = 1\n[a]\nx = 2\n[b]\nx = ?", &[3, 6]),
        ("a = \"\"\"\nOne.\nb = \"\"\"\nTwo words.\nMore = words.\n\"\"\"\nc = 1", &[4]),
        ("a = [1, 2\nb = 3\n[c]\nd = 4", &[2]),
        ("a = 1\nA = 2\nb = 99999999999999999999", &[2, 3]),
    ] {
        assert_eq!(lines(with(text, |_| Ok(()))), expected, "{text}");
    }
}

#[test]
fn a_reader_goes_on_after_a_mistake_and_tells_all_in_written_order() {
    let source = Source::new("a.toml", "size = 'big'\ntags = [1,\n'a',\n2]\nnmae = 'x'");
    let read = Document::parse(&source).unwrap().read(|root| {
        root.only(&["name", "size", "tags"])?.read_needed("name", |name| name.line())?;
        root.read_each("tags", |tag| tag.line())?;
        root.number_or("size", 0..=9, 1)
    });
    assert_eq!(read.clone().unwrap_err().to_string().matches("a.toml:").count(), 4);
    assert_eq!(lines(read), [1, 2, 4, 5]);
}

#[test]
fn a_reading_stops_after_a_hundred_mistakes_and_says_so() {
    let mut tried = 0;
    let source = Source::new("a.toml", format!("a = [{}]", "1,\n".repeat(5000)));
    let read = Document::parse(&source).unwrap().read(|root| {
        root.read_each("a", |item| {
            tried += 1;
            item.line()
        })
    });
    let last = read.clone().unwrap_err().into_all().last().unwrap();
    assert!(last.message().starts_with("there are too many mistakes"), "{last}");
    assert_eq!((lines(read), tried), ((1..=100).collect(), 101));
}

#[derive(Debug, PartialEq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Beast {
    name: String,
    hp: u8,
    bite: Dice,
    #[serde(default)]
    spot: (i32, i32),
    #[serde(default)]
    moves: Vec<Gait>,
}

#[derive(Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
enum Gait {
    Walk,
    Leap(u8),
    Fly { height: u8 },
}

#[test]
fn a_serde_type_tells_all_its_mistakes_and_none_that_follow_from_them() {
    let text = "[[beast]]
name = 'rat'
hp = 300
bite = '1d'
[[beast]]
nmae = 'bat'
hp = 1
bite = '1'
spot = ['a', 1]
moves = ['wlak',
  { fly = { height = -1 } },
  'walk', 'leap']
[[beast]]
name = 'cat'
bite = '1'";
    let read = Source::new("a.toml", text).deserialize::<BTreeMap<String, Vec<Beast>>>();
    let told = read.as_ref().unwrap_err().to_string();
    assert_eq!(lines(read), [3, 4, 6, 9, 10, 11, 12, 13], "{told}");
    for words in
        ["from 0 to 255", "did you mean `name`?", "did you mean `walk`?", "`hp` is missing"]
    {
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn a_serde_type_reads_keys_exactly_and_every_kind_of_value() {
    #[derive(Debug, PartialEq, serde::Deserialize)]
    struct All {
        names: BTreeMap<String, u8>,
        depths: BTreeMap<u8, char>,
        share: f64,
        seed: u64,
        moves: Vec<Gait>,
    }
    let text = "names = { Orc = 1, orc = 2, a-b = 3, a_b = 4 }\ndepths = { 1 = 'é' }\nshare = 0.5
        seed = 18446744073709551615\nunknown = 1979-05-27
        moves = ['walk', { walk = {} }, { leap = 2 }, { fly = { height = 3 } }]";
    let names = [("Orc", 1), ("orc", 2), ("a-b", 3), ("a_b", 4)];
    let expected = All {
        names: names.map(|(name, count)| (name.to_owned(), count)).into(),
        depths: [(1, 'é')].into(),
        share: 0.5,
        seed: u64::MAX,
        moves: vec![Gait::Walk, Gait::Walk, Gait::Leap(2), Gait::Fly { height: 3 }],
    };
    assert_eq!(Source::new("a.toml", text).deserialize(), Ok(expected));
}

#[test]
fn a_spanned_field_knows_the_bytes_that_it_was_read_from() {
    #[derive(serde::Deserialize)]
    struct Torch {
        price: serde_spanned::Spanned<u8>,
    }
    let torch: Torch = Source::new("torch.toml", "price = 30").deserialize().unwrap();
    assert_eq!((*torch.price.get_ref(), torch.price.span()), (30, 8..10));
}
