//! The comments in a GIF, which the `gif` crate writes but doesn't hand back.

const EXTENSION: u8 = 0x21;
const COMMENT: u8 = 0xfe;

/// Those before the first frame. Any other file has none.
pub fn comments(file: &[u8]) -> impl Iterator<Item = String> {
    let mut rest = after_the_palette(file).unwrap_or_default();
    let extensions = std::iter::from_fn(move || {
        let &[EXTENSION, kind] = rest.split_off(..2)? else { return None };
        let mut data = Vec::new();
        while let length @ 1.. = *rest.split_off_first()? {
            data.extend(rest.split_off(..usize::from(length))?);
        }
        Some((kind, data))
    });
    extensions.filter_map(|(kind, data)| String::from_utf8(data).ok().filter(|_| kind == COMMENT))
}

fn after_the_palette(file: &[u8]) -> Option<&[u8]> {
    let (screen, rest) = file.strip_prefix(b"GIF89a")?.split_at_checked(7)?;
    let (has_palette, bits) = (screen[4] & 0x80 != 0, (screen[4] & 7) + 1);
    rest.get(if has_palette { 3 << bits } else { 0 }..)
}
