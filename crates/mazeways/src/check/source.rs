//! Finds the list in an answer that is written as JSON or as source code.

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];

/// `text` from the bracket on, if it begins a list of lists or one that is broken over lines.
/// What makes a list in some language, such as `vec!`, `np.array(` or `new int[][]`, is left out.
pub(super) fn list(text: &str) -> Option<&str> {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || "_.:!<> ".contains(letter);
    let code = match text.starts_with(|letter: char| letter.is_ascii_alphabetic()) {
        true => text.trim_start_matches(is_name).trim_start_matches("[]").trim_start(),
        false => text,
    };
    let inner = code.strip_prefix(OPENING)?.trim_start();
    let is_nested = inner.starts_with(OPENING)
        || inner.starts_with(char::is_alphabetic)
            && inner.trim_start_matches(is_name).starts_with(OPENING);
    let is_broken = (inner.is_empty() || !code.starts_with('(')) && depth(code) > 0;
    (is_nested || is_broken).then_some(code)
}

/// How many more brackets `text` opens than it closes.
pub(super) fn depth(text: &str) -> isize {
    let count =
        |[a, b, c]: [u8; 3]| memchr::memchr3_iter(a, b, c, text.as_bytes()).count() as isize;
    count(*b"[{(") - count(*b"]})")
}

/// What stands in each pair of brackets that has no other within it.
pub(super) fn innermost(text: &str) -> impl Iterator<Item = &str> {
    let closed = text.split_inclusive(CLOSING).filter_map(|part| part.strip_suffix(CLOSING));
    closed.filter_map(|part| Some(part.rsplit_once(OPENING)?.1)).filter(|it| !it.trim().is_empty())
}

/// Whether no number stands outside the innermost brackets, where it would be overlooked.
pub(super) fn is_tidy(text: &str) -> bool {
    let numbers = |text: &str| {
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        words.filter(|word| word.starts_with(|letter: char| letter.is_ascii_digit())).count()
    };
    depth(text) == 0 && numbers(text) == innermost(text).map(numbers).sum::<usize>()
}
