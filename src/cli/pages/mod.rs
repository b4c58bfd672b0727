//! The pages that harbour writes. Each is one file, with its styles and script inside, and works from disk.

pub mod gallery;
pub mod report;

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use super::console::printable;
use super::output;

pub const INDEX: &str = "index.html";

struct Page<'a> {
    /// The generator's name, by which a later run knows that it may replace the page.
    mark: &'a str,
    title: &'a str,
    style: &'a str,
    script: &'a str,
}

impl Page<'_> {
    fn write(&self, folder: &Path, body: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let Self { mark, title, style, script } = self;
        output::replace(&folder.join(INDEX), |out| {
            let shared = include_str!("page.css");
            write!(
                out,
                r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="{mark}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
{shared}{style}</style>
</head>
<body>
"#
            )?;
            body(out)?;
            write!(out, "<script type=\"module\">\n{script}</script>\n</body>\n</html>\n")
        })
    }
}

/// Someone's text, for an element or a quoted attribute.
fn escape(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into_owned()
}

/// A relative path as a URL.
fn url(path: &str) -> String {
    const RESERVED: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
    percent_encoding::utf8_percent_encode(path, RESERVED).to_string()
}
