//! Text made for a web page, as plain text.

use grond_documents::clean;
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

/// Authors also write `<ARRGH!>` and `SAY <word>`, so only these count as HTML.
const TAGS: &str = "a b big blockquote br center code div em font h1 h2 h3 h4 h5 h6 hr i img li \
                    ol p pre s small span strong sub sup table td tr u ul";

/// The tags that end a line.
const BREAKS: [&str; 6] = ["br", "div", "hr", "li", "p", "tr"];

/// An intro's pages. A line of dashes parts them, even where Markdown would see a heading.
pub(super) fn pages(intro: &str) -> Vec<String> {
    let intro = intro.replace("{{name}}", "{name}").replace("{{ name }}", "{name}");
    let lines: Vec<&str> = intro.lines().collect();
    let is_rule = |line: &&str| line.contains("---") && line.trim().chars().all(|c| c == '-');
    let pages = lines.split(is_rule).map(|page| plain(&page.join("\n")));
    pages.filter(|page| !page.is_empty()).collect()
}

/// Markdown without its marks. Lines stay as the author broke them, for the sake of verse.
pub(super) fn plain(markdown: &str) -> String {
    let mut text = String::new();
    // The next number of each list that is open, if it is numbered.
    let mut lists: Vec<Option<u64>> = Vec::new();
    for event in Parser::new(markdown) {
        match event {
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::Html(html) | Event::InlineHtml(html) => text += &without_tags(&html),
            Event::SoftBreak | Event::HardBreak => text.push('\n'),
            Event::Start(Tag::List(first)) => lists.push(first),
            Event::Start(Tag::Item) => {
                end_lines(&mut text, 1);
                match lists.last_mut() {
                    Some(Some(number)) => {
                        text += &format!("{number}. ");
                        *number += 1;
                    }
                    _ => text += "- ",
                }
            }
            Event::End(TagEnd::List(_)) => {
                lists.pop();
                end_lines(&mut text, if lists.is_empty() { 2 } else { 1 });
            }
            Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::HtmlBlock,
            ) => end_lines(&mut text, 2),
            _ => {}
        }
    }
    // An entity such as `&#27;` has only now become a control character.
    clean(&text)
}

fn end_lines(text: &mut String, count: usize) {
    let ended = text.bytes().rev().take(count).take_while(|byte| *byte == b'\n').count();
    text.extend(std::iter::repeat_n('\n', count - ended));
}

fn without_tags(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let tag = piece.split_once('>').and_then(|(tag, rest)| {
            let name = tag.trim_start_matches('/').split([' ', '\n', '/']).next()?.to_lowercase();
            let is_known = TAGS.split(' ').any(|known| known == name) || name.starts_with("!--");
            is_known.then_some((name, rest))
        });
        match tag {
            Some((name, rest)) if BREAKS.contains(&&*name) => text.extend(["\n", rest]),
            Some((_, rest)) => text += rest,
            None => text.extend(["<", piece]),
        }
    }
    // Markdown leaves the entities in a block of HTML alone.
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&nbsp;", " "), ("&amp;", "&")];
    entities.into_iter().fold(text, |text, (entity, meaning)| text.replace(entity, meaning))
}
