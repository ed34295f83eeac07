//! The lines that a character of a fence draws.

pub(super) const UP: u8 = 1;
pub(super) const DOWN: u8 = 2;
pub(super) const LEFT: u8 = 4;
pub(super) const RIGHT: u8 = 8;
pub(super) const UPRIGHT: u8 = UP | DOWN;
pub(super) const LEVEL: u8 = LEFT | RIGHT;
/// A typed post, which does not show where its walls are.
pub(super) const POST: u8 = 16;

/// The arms of a box-drawing character, thin, thick, double or rounded; 0 for any other.
#[rustfmt::skip]
pub(super) fn of_box(letter: char) -> u8 {
    match letter {
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '╼' | '╾' => LEVEL,
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '╽' | '╿' => UPRIGHT,
        '┌'..='┏' | '╒'..='╔' | '╭' => DOWN | RIGHT,
        '┐'..='┓' | '╕'..='╗' | '╮' => DOWN | LEFT,
        '└'..='┗' | '╘'..='╚' | '╰' => UP | RIGHT,
        '┘'..='┛' | '╛'..='╝' | '╯' => UP | LEFT,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | RIGHT,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | LEFT,
        '┬'..='┳' | '╤'..='╦' => LEVEL | DOWN,
        '┴'..='┻' | '╧'..='╩' => LEVEL | UP,
        '┼'..='╋' | '╪'..='╬' => LEVEL | UPRIGHT,
        '╴' | '╸' => LEFT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        _ => 0,
    }
}

/// `post` is what this fence has for posts besides `+`.
pub(super) fn of(letter: char, post: char) -> u8 {
    match letter {
        '-' => LEVEL,
        '|' => UPRIGHT,
        '+' | '·' => POST,
        _ if letter == post => POST,
        _ if letter.is_ascii() => 0,
        _ => of_box(letter),
    }
}
