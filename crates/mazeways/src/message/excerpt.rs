//! Users' own text, made fit to stand in a message.

/// Characters shown of a long text.
pub(crate) const EXCERPT_CHARS: usize = 48;

/// The beginning of `text`, on one line and safe to show in a terminal.
pub fn excerpt(text: &str) -> String {
    let ellipsis = text.chars().nth(EXCERPT_CHARS).map(|_| '…');
    text.chars().take(EXCERPT_CHARS).map(printable).chain(ellipsis).collect()
}

pub(crate) fn printable(letter: char) -> char {
    match letter {
        '\t' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}
