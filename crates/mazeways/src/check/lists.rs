//! The brackets of an answer that is written as JSON or as source code. A list may be longer than
//! memory, so it is cut as its lines arrive.

pub(super) const OPENING: [char; 3] = ['[', '{', '('];
pub(super) const CLOSING: [char; 3] = [']', '}', ')'];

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

/// Cuts a listing that is printed as one list into its items.
#[derive(Default)]
pub(super) struct Unfolding {
    depth: usize,
    is_quoted: bool,
    /// The item that has begun, and its line.
    pub(super) item: String,
    line: u64,
}

impl Unfolding {
    /// Adds the items that end in `text` to `items`, each with its line. What follows the list is one too.
    pub(super) fn feed(
        &mut self,
        mut text: impl Iterator<Item = char>,
        line: u64,
        items: &mut Vec<(u64, String)>,
    ) {
        if line != self.line && !self.item.is_empty() && !self.item.ends_with(' ') {
            self.item.push(' ');
        }
        while let Some(letter) = text.next() {
            let depth = self.depth;
            self.is_quoted ^= matches!(letter, '\'' | '"');
            if !self.is_quoted {
                self.depth += usize::from(OPENING.contains(&letter));
                self.depth = self.depth.saturating_sub(CLOSING.contains(&letter).into());
            }
            if self.depth == 0 {
                items.extend(self.take());
                (self.item, self.line) = (text.collect(), line);
                return items.extend(self.take());
            } else if depth == 1 && letter == ',' && !self.is_quoted {
                items.extend(self.take());
            } else if depth > 0 && !(self.item.is_empty() && letter.is_whitespace()) {
                self.line = if self.item.is_empty() { line } else { self.line };
                self.item.push(letter);
            }
        }
    }

    /// The item that has begun.
    pub(super) fn take(&mut self) -> Option<(u64, String)> {
        let item = std::mem::take(&mut self.item);
        let item = item.trim().trim_matches(['\'', '"']).trim();
        (!item.is_empty()).then(|| (self.line, item.to_owned()))
    }

    pub(super) fn is_open(&self) -> bool {
        self.depth > 0
    }
}
