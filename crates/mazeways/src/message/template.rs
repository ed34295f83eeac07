//! The holes in a catalogue's texts.
//!
//! | Hole | Stands for |
//! |---|---|
//! | `{cell}` | the argument `cell` |
//! | `{count:path\|paths}` | the first word if `count` is 1, and else the second |
//! | `{--xy}`, `{--to border}` | a setting, without a value and with one |
//! | `{--road  }` | a setting whose value is a space |
//! | `{--wall $symbol}` | a setting whose value is the argument `symbol` |
//! | `{--from <ROW,COL>}` | a setting whose value the user must choose |
//! | `{{`, `}}` | a brace |

pub(super) enum Piece<'a> {
    Text(&'a str),
    Argument(&'a str),
    Counted { count: &'a str, one: &'a str, many: &'a str },
    Setting { name: &'a str, value: Value<'a> },
}

pub(super) enum Value<'a> {
    None,
    Fixed(&'a str),
    Argument(&'a str),
    Placeholder(&'a str),
}

pub(super) fn pieces(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        let (piece, len) = match rest.find(['{', '}']) {
            _ if rest.is_empty() => return None,
            Some(0) if rest.starts_with("{{") || rest.starts_with("}}") => {
                (Piece::Text(&rest[..1]), 2)
            }
            Some(0) => rest[1..].find('}').map(|len| (hole(&rest[1..=len]), len + 2))?,
            Some(len) => (Piece::Text(&rest[..len]), len),
            None => (Piece::Text(rest), rest.len()),
        };
        rest = &rest[len..];
        Some(piece)
    })
}

fn hole(inside: &str) -> Piece<'_> {
    if let Some(setting) = inside.strip_prefix("--") {
        let (name, value) = setting.split_once(' ').unwrap_or((setting, ""));
        let value = match value.bytes().next() {
            None => Value::None,
            Some(b'$') => Value::Argument(&value[1..]),
            Some(b'<') => Value::Placeholder(value.trim_matches(['<', '>'])),
            Some(_) => Value::Fixed(value),
        };
        return Piece::Setting { name, value };
    }
    let counted = inside.split_once(':').and_then(|(count, words)| {
        words.split_once('|').map(|(one, many)| Piece::Counted { count, one, many })
    });
    counted.unwrap_or(Piece::Argument(inside))
}
