//! Text as editors, shells and spreadsheets save it, and as messages and file names need it.

use std::path::Path;

use anyhow::{Result, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub struct Text {
    /// With `\n` for every line end.
    pub content: String,
    /// It wasn't Unicode, and was taken to be what Excel writes in the West.
    pub is_legacy: bool,
}

pub fn decode(bytes: &[u8]) -> Result<Text> {
    const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
    const END_OF_FILE: char = '\u{1a}';
    ensure!(!WORKBOOKS.iter().any(|magic| bytes.starts_with(magic)), "it is a workbook or an archive; save it as CSV");
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, is_damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    ensure!(!is_damaged && !text.contains('\0'), "it isn't text in one encoding; save it as UTF-8");
    // Files that were joined with `cat` have byte-order marks in the middle.
    let content =
        text.trim_end_matches(END_OF_FILE).replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{feff}", "\n");
    Ok(Text { content, is_legacy: encoding == WINDOWS_1252 })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every other byte of Latin text is zero.
    let zeros = |from: usize| bytes.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let has_utf8 = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > even && odd > bytes.len() / 8 => UTF_16LE,
        (even, odd) if even > odd && even > bytes.len() / 8 => UTF_16BE,
        // A mixture is refused as damaged UTF-8, since either reading would spoil some of it.
        _ if bytes.is_ascii() || has_utf8() => UTF_8,
        _ => WINDOWS_1252,
    }
}

/// "1 picture", "2 pictures".
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(number as u64), if number == 1 { "" } else { "s" })
}

/// A path as one word of a POSIX shell's, which no command would take for a flag.
pub fn shell_word(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into_owned() };
    shlex::try_quote(&path).map_or_else(|_| path.clone(), String::from)
}

/// A few words of lower-case ASCII, joined by hyphens. Never empty.
pub fn slug(text: &str) -> String {
    const LONGEST: usize = 48;
    let plain = text.nfkd().filter(|&character| !is_combining_mark(character)).collect::<String>().to_ascii_lowercase();
    let words = plain.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut slug = words.collect::<Vec<_>>().join("-");
    slug.truncate(LONGEST);
    if slug.is_empty() { "seed".into() } else { slug }
}

/// Indented rows, with each column but the last padded to its widest entry.
pub fn table<const N: usize>(rows: Vec<[String; N]>) -> String {
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).fold(String::new(), |line, (cell, width)| format!("{line}  {cell:width$}"));
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}
