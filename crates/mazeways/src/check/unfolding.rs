//! Cuts a listing that is printed as one list into its items, as its lines arrive.

/// The state between two lines of the list.
#[derive(Default)]
pub(super) struct Unfolding {
    depth: usize,
    is_quoted: bool,
    /// The item that has begun, and its line.
    item: String,
    line: u64,
}

impl Unfolding {
    /// Adds the items that end in `text` to `items`, each with its line. Gives what follows the
    /// list, once that is closed.
    pub(super) fn feed<'t>(
        &mut self,
        text: &'t str,
        line: u64,
        items: &mut Vec<(u64, String)>,
    ) -> Option<&'t str> {
        if line != self.line && !self.item.is_empty() && !self.item.ends_with(' ') {
            self.item.push(' ');
        }
        for (at, letter) in text.char_indices() {
            let depth = self.depth;
            match letter {
                '\'' | '"' => self.is_quoted = !self.is_quoted,
                _ if self.is_quoted => {}
                '[' | '{' | '(' => self.depth += 1,
                ']' | '}' | ')' => self.depth = depth.saturating_sub(1),
                _ => {}
            }
            if self.depth == 0 {
                items.extend(self.take());
                return Some(text[at + letter.len_utf8()..].trim_start());
            } else if depth == 1 && letter == ',' && !self.is_quoted {
                items.extend(self.take());
            } else if depth > 0 && !(self.item.is_empty() && letter.is_whitespace()) {
                self.line = if self.item.is_empty() { line } else { self.line };
                self.item.push(letter);
            }
        }
        None
    }

    /// The item that has begun.
    pub(super) fn take(&mut self) -> Option<(u64, String)> {
        let item = std::mem::take(&mut self.item);
        let item = item.trim().trim_matches(['\'', '"']).trim();
        (!item.is_empty()).then(|| (self.line, item.to_owned()))
    }

    pub(super) fn held(&self) -> usize {
        self.item.len()
    }
}
