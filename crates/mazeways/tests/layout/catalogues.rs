//! Holds every `catalogue!` of the workspace complete in both languages.

use std::collections::BTreeSet;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// An English text that was left in a Chinese one has some of these.
const ENGLISH: [&str; 12] =
    ["the", "is", "are", "of", "and", "with", "give", "not", "to", "for", "it", "that"];

struct Entry {
    name: String,
    arguments: BTreeSet<String>,
    /// The English texts, and then as many Chinese ones.
    texts: Vec<String>,
}

#[test]
fn both_languages_say_the_same() {
    let mut entries = Vec::new();
    gather(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(), &mut entries);
    assert!(entries.len() > 40, "only {} entries were found", entries.len());
    let faults: Vec<String> =
        entries.iter().filter_map(|it| Some(format!("{}: {}", it.name, fault(it)?))).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_kind_of_gap_is_found() {
    for (texts, expected) in [
        (r#"en: "{n} {n:path|paths}" => "{--to $n}", zh: "{n} 条路径" => "{--to $n}""#, None),
        (r#"en: "{n} paths" => "try less", zh: "{n} 条路径""#, Some("a remedy")),
        (r#"en: "{n} paths", zh: "多条路径""#, Some("other holes")),
        (r#"en: "{n} {--xy}", zh: "{n} {--base 1}""#, Some("other holes")),
        (r#"en: "{m} paths", zh: "{m} 条路径""#, Some("arguments")),
        (r#"en: "{n} long paths", zh: "{n} long paths""#, Some("English")),
        (r#"en: "{n} of it", zh: "{n} 条 of it""#, Some("English")),
        (r#"en: "{n}: give --xy", zh: "{n}：请用 --xy""#, Some("a flag")),
        (r#"en: "{n} {paths", zh: "{n} 条路径""#, Some("a brace")),
    ] {
        let found = fault(&entries(format!("name(n) {{ {texts} }}").parse().unwrap())[0]);
        assert_eq!(found.is_some(), expected.is_some(), "{texts}: {found:?}");
        assert!(found.unwrap_or_default().contains(expected.unwrap_or_default()), "{texts}");
    }
}

fn fault(entry: &Entry) -> Option<&'static str> {
    if entry.texts.len() % 2 == 1 {
        return Some("one language lacks a remedy");
    }
    let (english, chinese) = entry.texts.split_at(entry.texts.len() / 2);
    let mut used = BTreeSet::new();
    for (english, chinese) in english.iter().zip(chinese) {
        let (Some((prose, holes)), Some((twin, twin_holes))) = (split(english), split(chinese))
        else {
            return Some("a brace is not matched");
        };
        let is_han = |letter| ('一'..='鿿').contains(&letter);
        if holes != twin_holes {
            return Some("the Chinese has other holes");
        } else if words(&twin).any(|word| ENGLISH.contains(&word))
            || words(&prose).filter(|word| word.len() > 3).count() > 1 && !twin.contains(is_han)
        {
            return Some("the Chinese has English in it");
        } else if [prose, twin].iter().any(|text| text.contains("--")) {
            return Some("a flag stands outside a hole");
        }
        let argument = |hole: &String| match hole.starts_with("--") {
            true => hole.split_once(" $").map(|(_, name)| name.to_owned()),
            false => Some(hole.clone()),
        };
        used.extend(holes.iter().filter_map(argument));
    }
    (used != entry.arguments).then_some("the holes are not those of the arguments")
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_alphabetic())
}

/// The prose of a text and its holes, less what differs by language. Code in backticks is no prose.
fn split(text: &str) -> Option<(String, BTreeSet<String>)> {
    let text = text.replace("{{", "").replace("}}", "").replace("\\n", " ");
    let mut pieces = text.split('{');
    let (mut prose, mut holes) = (pieces.next()?.to_owned(), BTreeSet::new());
    for piece in pieces {
        let (hole, after) = piece.split_once('}')?;
        let end = hole.find(if hole.starts_with("--") { '<' } else { ':' });
        holes.insert(hole[..end.unwrap_or(hole.len())].to_owned());
        prose = format!("{prose} {after}");
    }
    (!prose.contains('}')).then(|| (prose.split('`').step_by(2).collect(), holes))
}

fn gather(path: &Path, all: &mut Vec<Entry>) {
    if let Ok(folder) = path.read_dir() {
        folder.for_each(|item| gather(&item.unwrap().path(), all));
    } else if path.extension().is_some_and(|it| it == "rs") {
        let stream: TokenStream = std::fs::read_to_string(path).unwrap().parse().unwrap();
        for three in Vec::from_iter(stream).windows(3) {
            if let [TokenTree::Ident(name), TokenTree::Punct(_), TokenTree::Group(body)] = three
                && name == "catalogue"
            {
                all.extend(entries(body.stream()));
            }
        }
    }
}

fn entries(body: TokenStream) -> Vec<Entry> {
    let (mut all, mut name, mut arguments) = (Vec::new(), String::new(), BTreeSet::new());
    for token in body {
        match (&token, token.to_string().chars().next()) {
            (TokenTree::Ident(_) | TokenTree::Literal(_), _) => {
                (name, arguments) = (token.to_string(), BTreeSet::new())
            }
            (TokenTree::Group(list), Some('(')) => {
                let names = list.stream().into_iter().map(|word| word.to_string());
                arguments = names.filter(|word| word != ",").collect();
            }
            (TokenTree::Group(body), Some('{')) => {
                let texts = body.stream().into_iter().map(|text| text.to_string());
                let texts = texts.filter(|text| text.contains('"')).collect();
                all.push(Entry { name: name.clone(), arguments: arguments.clone(), texts });
            }
            _ => {}
        }
    }
    all
}
