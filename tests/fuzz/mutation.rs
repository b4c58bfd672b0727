//! Changes to a file that mostly keep its syntax, and so get past the parser to the checks behind it.

use crate::random::Stream;

/// At and just past the limits of harbour, and of the types that it reads into.
const NUMBERS: &str = "0 -0 1 -1 2 8 9 12 16 17 18 24 40 60 64 255 256 360 1440 32768 65536 1000000 -1000000 99999999 \
                       2147483647 -2147483648 4294967295 4503599627370496 9223372036854775807 -9223372036854775808 \
                       18446744073709551615 0.001 0.05 0.4 0.9999999 1e-320 1e308 -1e308 1e999 NaN inf";
const SCRAPS: [&str; 28] = [
    "\"",
    "\"\"",
    ",",
    ";",
    "\t",
    ":",
    "-",
    ".",
    "..",
    "/",
    "\\",
    "#",
    "%",
    " ",
    "\n",
    "\r",
    "\0",
    "\u{1b}[2J",
    "\u{feff}",
    "e\u{301}",
    "−",
    "９",
    "&amp;",
    "<g>",
    "[",
    "{}",
    "null",
    "\\ud800",
];

fn is_word(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b".-".contains(byte)
}

fn index(random: &mut Stream, length: usize) -> usize {
    (random.float() * length as f64) as usize
}

/// One change.
pub fn mutate(input: &[u8], random: &mut Stream) -> Vec<u8> {
    if input.is_empty() {
        return random.pick(&SCRAPS).into();
    }
    match random.int(0, 9) {
        0 => damage_a_byte(input, random),
        1 => move_a_line(input, random),
        _ => change_a_word(input, random),
    }
}

fn damage_a_byte(input: &[u8], random: &mut Stream) -> Vec<u8> {
    let (mut bytes, at) = (input.to_vec(), index(random, input.len()));
    match random.int(0, 3) {
        0 => bytes.truncate(at),
        1 => drop(bytes.remove(at)),
        _ => bytes[at] ^= 1 << random.int(0, 7),
    }
    bytes
}

fn move_a_line(input: &[u8], random: &mut Stream) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = input.split_inclusive(|&byte| byte == b'\n').collect();
    let (one, other) = (index(random, lines.len()), index(random, lines.len()));
    match random.int(0, 2) {
        0 => drop(lines.remove(one)),
        1 => lines.insert(one, lines[one]),
        _ => lines.swap(one, other),
    }
    lines.concat()
}

fn change_a_word(input: &[u8], random: &mut Stream) -> Vec<u8> {
    // Words, and what stands between them, by turns.
    let pieces: Vec<&[u8]> = input.chunk_by(|one, next| is_word(one) == is_word(next)).collect();
    let is_value =
        |&at: &usize| is_word(&pieces[at][0]) && !pieces.get(at + 1).is_some_and(|next| next.starts_with(b"\":"));
    let values: Vec<usize> = (0..pieces.len()).filter(is_value).collect();
    if values.is_empty() || random.chance(0.15) {
        return replace(&pieces, index(random, pieces.len()), random.pick(&SCRAPS).as_bytes());
    }
    // A key is picked first, or the few fields that come once would be lost among the thousands that repeat.
    let key = |at: usize| at.checked_sub(2).map(|before| pieces[before]).filter(|key| key[0].is_ascii_alphabetic());
    let mut keys: Vec<_> = values.iter().map(|&at| key(at)).collect();
    keys.sort_unstable();
    keys.dedup();
    let wanted = random.pick(&keys);
    let fellows: Vec<usize> = values.iter().copied().filter(|&at| key(at) == wanted).collect();
    let at = random.pick(&fellows);

    let number = str::from_utf8(pieces[at]).ok().and_then(|word| word.parse::<f64>().ok());
    let word = match (random.int(0, 5), number) {
        (0 | 1, Some(_)) => random.pick(&Vec::from_iter(NUMBERS.split_whitespace())).into(),
        (2, Some(number)) => (number + f64::from(random.int(-3, 3))).to_string().into_bytes(),
        (3, Some(number)) => (number * random.pick(&[-1.0, 0.1, 0.5, 2.0, 4.0])).to_string().into_bytes(),
        (4, _) => pieces[random.pick(&values)].to_vec(),
        (0, None) => [pieces[at], random.pick(&SCRAPS).as_bytes()].concat(),
        _ => pieces[random.pick(&fellows)].to_vec(),
    };
    replace(&pieces, at, &word)
}

fn replace(pieces: &[&[u8]], at: usize, piece: &[u8]) -> Vec<u8> {
    [&pieces[..at], &[piece], &pieces[at + 1..]].concat().concat()
}
