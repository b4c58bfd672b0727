use crate::client::{Viewer, escaped};

/// Runs the command for a view in a real shell, and compares the one file that it writes with the download.
#[cfg(unix)]
pub fn assert_command_writes_the_download(viewer: &Viewer, view: &str) {
    let folder = tempfile::tempdir().unwrap();
    let command = viewer.get(&format!("/api/command?{view}"));
    let script = format!("harbour() {{ \"$HARBOUR\" \"$@\"; }}\n{}", command.text());
    let mut shell = std::process::Command::new("bash");
    shell.args(["-c", &script]).env("HARBOUR", env!("CARGO_BIN_EXE_harbour")).current_dir(&folder);
    assert!(shell.status().unwrap().success(), "{script}");

    let files: Vec<_> = std::fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap()).collect();
    let download = viewer.get(&format!("/picture.svg?{view}"));
    assert_eq!(files.len(), 1, "{script}");
    assert!(download.head.contains(&format!("filename=\"{}\"", files[0].file_name().display())), "{}", download.head);
    assert!(std::fs::read(files[0].path()).unwrap() == download.body, "{script}");
}

#[cfg(unix)]
#[test]
fn the_command_is_quoted_for_any_seed() {
    let viewer = Viewer::start(&[]);
    for seed in ["a&b #港", "it's \"$(touch x)\" `touch y`; *", "--", "-1", "--az", "two\nlines\\", "~!^{a,b}", "=x"] {
        assert_command_writes_the_download(&viewer, &format!("s={}&size=64&lod=far", escaped(seed)));
    }
    assert!(viewer.get("/api/command?s=a%00b").text().contains("NUL"));
}

#[cfg(unix)]
#[test]
fn the_command_writes_the_download_wherever_the_view_is() {
    let viewer = Viewer::start(&[]);
    for view in [
        "at=-40.123,7.5&px=31.7&az=37.5&time=21:40&theme=cornish&overlay=grid",
        "at=3,30&px=90&blank=1",
        "at=9,9&px=12&alone=1&background=%23123",
        "at=17000000.5,-17000000&px=60",
    ] {
        assert_command_writes_the_download(&viewer, &format!("{view}&size=320x200"));
    }
}

#[test]
fn a_png_is_as_large_as_the_window() {
    let reply = Viewer::start(&[]).get(&format!("/picture.png?s={}&at=9,9&px=30&size=321x123", escaped("港")));
    assert_eq!(png::Decoder::new(std::io::Cursor::new(reply.body)).read_info().unwrap().info().size(), (321, 123));
}

#[cfg(unix)]
#[test]
fn a_download_may_have_a_frame_a_title_and_another_size_than_the_screen() {
    let viewer = Viewer::start(&[]);
    for view in [
        "s=foo&at=11.8292,16.6373&px=480&size=320x200",
        "at=9,9&px=3000&size=320x200",
        "at=9,9&px=60&screen=1100x700&size=a5&dpi=40&title=It's+%3Cb%3E",
        "alone=3,0&frame=fill&size=300x100&subtitle=Hello",
    ] {
        assert_command_writes_the_download(&viewer, view);
    }
    for (extension, opening) in [("jpg", &b"\xff\xd8"[..]), ("pdf", b"%PDF")] {
        assert!(viewer.get(&format!("/picture.{extension}?size=64")).body.starts_with(opening));
    }
}
