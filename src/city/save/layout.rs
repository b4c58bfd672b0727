//! JSON with one line for each field, tile, fixture and car, which suits both an editor and version control.

use std::io::{Result, Write};

use serde::Serialize;
use serde_json::ser::Formatter;

#[derive(Default)]
struct Lines {
    depth: usize,
    /// Whether the list in hand has had its items put on lines of their own.
    is_broken: bool,
}

pub fn to_text(document: &impl Serialize) -> String {
    let mut bytes = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut bytes, Lines::default());
    document.serialize(&mut serializer).expect("plain data with text for keys");
    String::from_utf8(bytes).expect("JSON is UTF-8")
}

impl Formatter for Lines {
    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.depth += 1;
        out.write_all(b"{")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        self.depth -= 1;
        out.write_all(if self.depth == 0 { b"\n}\n" } else { b"}" })
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> Result<()> {
        write!(out, "{}{}", if first { "" } else { "," }, if self.depth == 1 { "\n  " } else { "" })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(if self.depth == 1 { b": " } else { b":" })
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> Result<()> {
        self.is_broken |= self.depth == 1;
        write!(out, "{}{}", if first { "" } else { "," }, if self.depth == 1 { "\n    " } else { "" })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> Result<()> {
        out.write_all(if self.depth == 1 && std::mem::take(&mut self.is_broken) { b"\n  ]" } else { b"]" })
    }

    /// Never with an exponent, whatever serde_json's release would choose, and never as -0, which editors drop.
    fn write_f64<W: Write + ?Sized>(&mut self, out: &mut W, value: f64) -> Result<()> {
        write!(out, "{}", value + 0.0)
    }
}
