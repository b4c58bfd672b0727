//! Finding the recipe in an SVG or PNG. The file may be anyone's, so only its head is read.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8};
use quick_xml::events::Event;
use zlib_rs::crc32::crc32;

use super::png::{RECIPE_KEYWORD, SIGNATURE};

/// Harbour puts the recipe before the picture. This leaves room for whatever an editor has put before that.
const HEAD: u64 = 4 << 20;

/// The text that stands where harbour keeps its recipe, if there is any.
pub fn recipe_text(file: impl Read) -> io::Result<Option<String>> {
    let mut head = Vec::new();
    file.take(HEAD).read_to_end(&mut head)?;
    if head.starts_with(SIGNATURE) {
        return in_png(&head);
    }
    Ok(match Encoding::for_bom(&head) {
        // Windows PowerShell writes UTF-16 for `>`.
        Some((encoding, _)) if encoding != UTF_8 => in_svg(&encoding.decode(&head).0),
        _ => head.utf8_chunks().next().and_then(|text| in_svg(text.valid().trim_start_matches('\u{feff}'))),
    })
}

/// An editor that saves the file again may put metadata of its own before the recipe, or in the same element.
fn in_svg(text: &str) -> Option<String> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut content: Option<String> = None;
    loop {
        match (reader.read_event().ok()?, &mut content) {
            (Event::Start(tag), None) if tag.local_name().as_ref() == "metadata" => content = Some(String::new()),
            (Event::Start(tag), Some(_)) => _ = reader.read_to_end(tag.name()).ok()?,
            (Event::Text(text), Some(content)) => content.push_str(&text.into_inner()),
            (Event::CData(text), Some(content)) => content.push_str(&text.into_inner()),
            // Harbour writes no entities, but such an editor may.
            (Event::GeneralRef(name), Some(content)) => {
                content.push_str(&quick_xml::escape::unescape(&format!("&{};", name.into_inner())).ok()?)
            }
            (Event::End(_), Some(found)) if !found.trim_start().starts_with('{') => content = None,
            (Event::Eof, _) | (Event::End(_), Some(_)) => return content,
            _ => {}
        }
    }
}

fn in_png(head: &[u8]) -> io::Result<Option<String>> {
    let Some((chunk, text)) = recipe_chunk(head) else { return Ok(None) };
    // One wrong digit would still be a recipe. The checksum is of all but the length.
    let is_sound = |(covered, sum): (&[u8], &[u8; 4])| crc32(0, &covered[4..]).to_be_bytes() == *sum;
    if !head[chunk].split_last_chunk().is_some_and(is_sound) {
        return Err(io::Error::other("its recipe is damaged, as its checksum shows; restore the file from a copy"));
    }
    Ok(String::from_utf8(text.to_vec()).ok())
}

/// Where a PNG's recipe chunk lies, and its text.
fn recipe_chunk(png: &[u8]) -> Option<(Range<usize>, &[u8])> {
    /// A chunk's length, kind and checksum.
    const WRAPPING: usize = 12;
    // After the keyword: not compressed, and with no language or translation.
    let label = [RECIPE_KEYWORD.as_bytes(), &[0; 5]].concat();
    let mut start = SIGNATURE.len();
    loop {
        let (length, rest) = png.get(start..)?.split_first_chunk()?;
        let (kind, rest) = rest.split_first_chunk()?;
        let data = rest.get(..u32::from_be_bytes(*length) as usize)?;
        let end = start + WRAPPING + data.len();
        if let (b"iTXt", Some(text)) = (kind, data.strip_prefix(&label[..])) {
            return Some((start..end.min(png.len()), text));
        }
        start = end;
    }
}

/// Whether a picture has its ending, which one that was cut short lacks.
pub fn is_whole(picture: &[u8]) -> bool {
    picture.ends_with(b"IEND\xae\x42\x60\x82") || picture.trim_ascii_end().ends_with(b"</svg>")
}

/// Whether two files are equal, but for their edition and for line ends that git has turned into CRLF.
pub fn are_alike(one: &[u8], other: &[u8]) -> bool {
    one == other || essence(one) == essence(other)
}

fn essence(file: &[u8]) -> Vec<u8> {
    let without_edition = |text: &str| match text.split_once(r#""edition":"#) {
        Some((before, after)) => [before, after.trim_start().trim_start_matches(char::is_numeric)].concat(),
        None => text.to_owned(),
    };
    if let Ok(text) = str::from_utf8(file) {
        return without_edition(&text.replace("\r\n", "\n")).into_bytes();
    }
    let Some((chunk, text)) = recipe_chunk(file) else { return file.to_vec() };
    [&file[..chunk.start], without_edition(&String::from_utf8_lossy(text)).as_bytes(), &file[chunk.end..]].concat()
}
