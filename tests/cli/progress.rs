//! Long work shows its progress on a terminal, and nowhere else.

use crate::examples::shell;
use crate::sandbox::Sandbox;

/// All that a command shows on a terminal, which util-linux's `script` provides.
fn on_a_terminal(sandbox: &Sandbox, line: &str) -> String {
    shell(sandbox, &format!("TERM=xterm script -qec 'harbour {line}' /dev/null >screen"));
    sandbox.text("screen")
}

#[test]
fn a_long_render_shows_progress_on_a_terminal_unless_it_is_quiet_and_none_in_a_pipe() {
    let sandbox = Sandbox::new();
    let line = "render --size 4000x4100 --boards 0,-9 --background none --lod far poster.png";
    let screen = on_a_terminal(&sandbox, line);
    assert!(screen.contains("/4,100 rows"), "{screen}");
    assert_eq!(on_a_terminal(&sandbox, &format!("{line} --quiet")), "");
    sandbox.run(line).success().stdout("").stderr("");
}

#[test]
fn a_large_region_says_that_it_is_being_drawn() {
    let screen = on_a_terminal(&Sandbox::new(), "render --boards 0,-9:3,-6 --lod far sea.svg");
    assert!(screen.contains("drawing 16 boards"), "{screen}");
}

#[test]
fn a_short_render_shows_nothing() {
    assert_eq!(on_a_terminal(&Sandbox::new(), "render --size 120 town.png"), "");
}

#[test]
fn batches_checks_and_cities_count_their_work_on_a_terminal() {
    let sandbox = Sandbox::new();
    sandbox.run("city new town.json --flat").success();
    let cases = [
        ("batch --range 1-3 --size 120 --no-index g", "/3 pictures"),
        ("check g", "/3 pictures"),
        ("city run town.json --ticks 500 --auto", "/500 ticks"),
    ];
    for (line, count) in cases {
        let screen = on_a_terminal(&sandbox, line);
        assert!(screen.contains(count), "{line}: {screen}");
        let piped = sandbox.run(line).success();
        assert!(!String::from_utf8_lossy(&piped.get_output().stderr).contains(count), "{line}");
    }
}
