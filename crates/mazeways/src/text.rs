//! From bytes to text, for mazes and answers alike.

use std::borrow::Cow;
use std::str::FromStr;

use crate::error::{Error, Result, invalid};
use crate::message::{Language, common, excerpt, reading as say};

/// How the bytes of a text stand for its characters: UTF-8 by default. A byte-order mark overrules it.
///
/// ```
/// use mazeways::Reader;
///
/// let reader = Reader::new().encoding("gbk".parse()?);
/// assert_eq!(reader.read_cells(b"\xa3\xa85\xa3\xac7\xa3\xa9")?, [(5, 7).into()]);
/// # Ok::<(), mazeways::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding(pub(crate) Option<&'static encoding_rs::Encoding>);

impl FromStr for Encoding {
    type Err = Error;

    /// Reads a name that browsers know, such as `gbk`, `big5` or `utf-16le`.
    fn from_str(name: &str) -> Result<Self> {
        match encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()) {
            None => invalid(say::unknown_encoding(excerpt(name))),
            known => Ok(Self(known)),
        }
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Reads `en` or `zh`.
    fn from_str(name: &str) -> Result<Self> {
        match name {
            "en" => Ok(Self::English),
            "zh" => Ok(Self::Chinese),
            _ => invalid(common::unknown_language(excerpt(name))),
        }
    }
}

impl Encoding {
    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.unwrap_or(encoding_rs::UTF_8).decode(bytes).0
    }
}

/// The ordinary twin of a full-width letter or sign.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((u32::from(letter) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        _ => letter,
    }
}

/// The `text` of a maze with [`narrow`] letters, and a comma for `、`. Lines and columns stay.
pub(crate) fn narrowed<'t>(text: impl Into<Cow<'t, str>>) -> Cow<'t, str> {
    let twin = |letter| if letter == '、' { ',' } else { narrow(letter) };
    let text = text.into();
    // All of them begin with one of these bytes.
    match memchr::memchr2(0xe3, 0xef, text.as_bytes()) {
        Some(_) => text.chars().map(twin).collect(),
        None => text,
    }
}
