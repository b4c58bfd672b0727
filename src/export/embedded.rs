//! Finding the recipe in an SVG or PNG. The file may be anyone's, so only its head is read.

use std::io::{self, Read};

use quick_xml::events::Event;

use super::png::{RECIPE_KEYWORD, SIGNATURE};

/// Harbour puts the recipe before the picture. This leaves room for whatever an editor has put before that.
const HEAD: u64 = 4 << 20;

/// The text that stands where harbour keeps its recipe, if there is any.
pub fn recipe_text(file: impl Read) -> io::Result<Option<String>> {
    let mut head = Vec::new();
    file.take(HEAD).read_to_end(&mut head)?;
    Ok(head.strip_prefix(SIGNATURE).map_or_else(|| in_svg(&head), in_png))
}

fn in_svg(head: &[u8]) -> Option<String> {
    let text = head.utf8_chunks().next()?.valid();
    let mut reader = quick_xml::Reader::from_str(text.trim_start_matches('\u{feff}'));
    let mut content: Option<String> = None;
    loop {
        match (reader.read_event().ok()?, &mut content) {
            (Event::Start(tag), None) if tag.local_name().as_ref() == "metadata" => content = Some(String::new()),
            (Event::Text(text), Some(content)) => content.push_str(&text.into_inner()),
            (Event::CData(text), Some(content)) => content.push_str(&text.into_inner()),
            // Harbour writes no entities, but an editor that saves the file again may.
            (Event::GeneralRef(name), Some(content)) => {
                content.push_str(&quick_xml::escape::unescape(&format!("&{};", name.into_inner())).ok()?)
            }
            (Event::Eof, _) | (_, Some(_)) => return content,
            _ => {}
        }
    }
}

fn in_png(mut chunks: &[u8]) -> Option<String> {
    const CHECKSUM: usize = 4;
    // After the keyword: not compressed, and with no language or translation.
    let label = [RECIPE_KEYWORD.as_bytes(), &[0; 5]].concat();
    loop {
        let (length, rest) = chunks.split_first_chunk()?;
        let (kind, rest) = rest.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if let (b"iTXt", Some(text)) = (kind, data.strip_prefix(&label[..])) {
            return String::from_utf8(text.to_vec()).ok();
        }
        chunks = rest.get(CHECKSUM..)?;
    }
}
