//! What each symbol of a grid stands for.

use crate::error::{Result, excerpt, invalid};

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// A cell that no path enters.
    Wall,
    /// An open cell.
    Road,
    /// An open cell where paths begin.
    Start,
    /// An open cell where paths end.
    Exit,
}

impl Role {
    /// `wall`, `road`, `start` or `exit`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Road => "road",
            Self::Start => "start",
            Self::Exit => "exit",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Alphabet {
    named: Vec<(String, Role)>,
    /// Whether a grid remembers which symbol each cell had.
    pub(super) is_kept: bool,
}

impl Alphabet {
    /// Names each character of `symbols`, or all of it if it is a number such as `-1`.
    pub(super) fn name(&mut self, role: Role, symbols: &str) -> Result<()> {
        let symbols: Vec<String> = match symbols.parse::<i64>() {
            Ok(_) => vec![symbols.to_owned()],
            Err(_) => symbols.chars().map(String::from).collect(),
        };
        if symbols.is_empty() {
            return invalid(format!("no symbol is given for the {}", role.name()));
        }
        for symbol in symbols {
            if let Some(other) = self.named_exactly(&symbol).filter(|&other| other != role) {
                return invalid(format!(
                    "`{}` cannot be both {} and {}",
                    excerpt(&symbol),
                    other.name(),
                    role.name()
                ));
            }
            self.named.push((symbol, role));
        }
        Ok(())
    }

    pub(super) fn has_named_symbols(&self) -> bool {
        !self.named.is_empty()
    }

    pub(super) fn role(&self, symbol: &str) -> Option<Role> {
        self.named_role(symbol).or_else(|| self.usual_role(symbol))
    }

    pub(super) fn role_of_char(&self, letter: char) -> Option<Role> {
        self.role(letter.encode_utf8(&mut [0; 4]))
    }

    /// The role that the caller gave to `symbol`, or implied: naming one of 0 and 1 as wall or
    /// road makes the other its opposite.
    pub(super) fn named_role(&self, symbol: &str) -> Option<Role> {
        let other_case = || self.named.iter().find(|(named, _)| named.eq_ignore_ascii_case(symbol));
        let opposite = |digit| match self.named_exactly(digit)? {
            Role::Wall => Some(Role::Road),
            Role::Road => Some(Role::Wall),
            _ => None,
        };
        self.named_exactly(symbol).or_else(|| Some(other_case()?.1)).or_else(|| match symbol {
            "0" => opposite("1"),
            "1" => opposite("0"),
            _ => None,
        })
    }

    fn named_exactly(&self, symbol: &str) -> Option<Role> {
        self.named.iter().find(|(named, _)| named == symbol).map(|&(_, role)| role)
    }

    /// Named marks replace the usual ones; named walls and roads add to them.
    fn usual_role(&self, symbol: &str) -> Option<Role> {
        let mark = match symbol {
            "*" | "#" | "█" | "W" | "w" => return Some(Role::Wall),
            "." | "O" | "o" => return Some(Role::Road),
            "S" | "s" | "A" | "a" => Role::Start,
            "E" | "e" | "B" | "b" | "G" | "g" => Role::Exit,
            _ => return None,
        };
        self.named.iter().all(|&(_, role)| role != mark).then_some(mark)
    }
}

/// Usual symbols that are one symbol in two shapes map to the same text.
pub(super) fn family(symbol: &str) -> &str {
    match symbol {
        "█" => "#",
        "w" => "W",
        "o" => "O",
        _ => symbol,
    }
}
