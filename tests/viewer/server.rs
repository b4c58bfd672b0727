use std::net::TcpListener;

use crate::client::{Viewer, harbour};

#[test]
fn it_prints_a_loopback_address_and_serves_the_page_there() {
    let viewer = Viewer::start(&["--seed", "foo"]);
    assert!(viewer.address.starts_with("127.0.0.1:"), "{}", viewer.address);
    assert!(viewer.get("/").text().contains(r#""start":{"s":"foo"}"#));
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let viewer = Viewer::start(&[]);
    let with_host = |host: &str| viewer.send(&format!("GET / HTTP/1.1\r\nHost: {host}\r\n")).status;
    assert_eq!(["localhost:8080", "LOCALHOST", "[::1]:1"].map(with_host), [200; 3]);
    assert_eq!(["example.com", "localhost.example.com", "example.com@localhost", ""].map(with_host), [403; 4]);

    let with = |header: &str| viewer.request("GET", "/api/place", &format!("{header}\r\n")).status;
    assert_eq!(with(&format!("Origin: http://{}", viewer.address)), 200);
    let foreign =
        ["Origin: http://example.com", "Origin: null", "Origin: http://127.0.0.1:1", "Sec-Fetch-Site: cross-site"];
    assert_eq!(foreign.map(with), [403; 4]);
}

#[test]
fn no_file_is_served_by_its_path() {
    let viewer = Viewer::start(&[]);
    let targets = ["/Cargo.toml", "/../Cargo.toml", "/%2e%2e/Cargo.toml", "/src/viewer/web/main.js"];
    assert_eq!(targets.map(|target| viewer.get(target).status), [404; 4]);
    assert_eq!(["city", "like"].map(|flag| viewer.get(&format!("/picture.svg?{flag}=Cargo.toml")).status), [400; 2]);
}

#[test]
fn a_bad_request_is_told_the_cause_and_serving_goes_on() {
    let viewer = Viewer::start(&[]);
    let long_seed = format!("/api/frame?s={}", "x".repeat(4097));
    for (target, cause) in [
        ("/api/frame?az=north", "north"),
        ("/api/frame?s=", "blank"),
        (&long_seed, "4096"),
        ("/picture.png?size=40000x10", "32768"),
        ("/api/chart?boards=0,0:99,99", "256"),
        ("/api/frame?at=0,0&px=1", "256"),
        ("/api/frame?at=9e7,0&px=60", "1000000"),
        ("/api/frame?at=nan,0&px=60", "nan"),
        ("/api/frame?at=0,0&px=-1", "-1"),
        ("/api/frame?at=0,0", "px"),
        ("/api/frame?colour=red", "colour"),
        ("/api/object", "id or point"),
    ] {
        let reply = viewer.get(target);
        assert!(reply.status == 400 && reply.text().contains(cause), "{target}: {} {}", reply.status, reply.text());
    }
    assert_eq!(viewer.request("POST", "/api/frame", "").status, 405);
    assert_eq!(viewer.send("nonsense\r\n").status, 400);
    assert_eq!(viewer.get("/api/frame?size=160").status, 200);
}

#[test]
fn the_object_in_the_middle_of_a_picture_of_the_lighthouse_is_the_lighthouse() {
    let viewer = Viewer::start(&[]);
    // From the sea nothing stands before it.
    let at = &viewer.get("/api/place?focus=lighthouse").json()["window"]["at"];
    let picked = viewer.get(&format!("/api/object?point={},{}", at[0], at[1])).json();
    assert_eq!(picked["kind"], "lighthouse");
    assert_eq!(picked, viewer.get(&format!("/api/object?id={}", picked["id"].as_str().unwrap())).json());
    assert!(viewer.get("/api/object?point=500,500").json().is_null());
}

#[test]
fn a_port_in_use_gets_a_clear_error() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = harbour().args(["view", "--no-open", "--port", &port]).output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(error.contains(&format!("port {port}: it is in use")) && error.contains("--port 0"), "{error}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_is_a_clean_exit() {
    assert!(Viewer::start(&[]).interrupt());
}

#[cfg(unix)]
#[test]
fn under_nohup_it_outlives_a_hang_up_and_as_a_background_job_it_still_heeds_ctrl_c() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", r#"trap '' INT; exec nohup "$0" "$@" </dev/null 2>/dev/null"#, env!("CARGO_BIN_EXE_harbour")]);
    let viewer = Viewer::start_by(shell, &[]);
    viewer.signal("HUP");
    for azimuth in 0..3 {
        assert_eq!(viewer.get(&format!("/picture.svg?az={azimuth}&size=160")).status, 200);
    }
    assert!(viewer.interrupt());
}

#[test]
fn it_draws_by_the_edition_that_it_was_started_with() {
    for (flags, edition) in [(&[][..], 2), (&["--edition", "1"], 1)] {
        let viewer = Viewer::start(flags);
        assert!(viewer.get("/picture.svg?time=night&size=160").text().contains(&format!(r#""edition":{edition}"#)));
        assert_eq!(viewer.get("/api/command").text().contains("--edition 1"), edition == 1);
    }
}

/// Were they finished, these two would take minutes, and the third would wait for its turn behind them.
#[cfg(target_os = "linux")]
#[test]
fn an_abandoned_picture_is_given_up_and_holds_up_no_other() {
    use std::io::Write;

    let viewer = Viewer::start(&[]);
    let work_done = || -> u64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", viewer.process.id())).unwrap();
        stat.split(' ').nth(13).unwrap().parse().unwrap()
    };
    let ask = |size: &str| {
        let mut stream = std::net::TcpStream::connect(&viewer.address).unwrap();
        write!(stream, "GET /picture.png?size={size} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        stream
    };
    let waiting = [ask("32768x32768"), ask("32768x32768")];
    while work_done() < 50 {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert_eq!(viewer.get("/api/frame?size=160").status, 200);
    drop(waiting);

    // The measure is the processor time of a picture a sixteenth as large, which is as heavy, and so comes after them.
    let sixteenth = || {
        assert_eq!(viewer.get("/picture.png?size=32768x2048").status, 200);
        work_done()
    };
    let (first, second) = (sixteenth(), sixteenth());
    assert!(first < 8 * (second - first), "{first} and {second}");
}

#[test]
fn a_view_is_the_same_whatever_was_seen_before() {
    let views = [
        "at=9,9&px=40",
        "at=20,9&px=40&az=33",
        "at=9,9&px=40&alone=1",
        "at=9,9&px=40&alone=1&boards=0,0:1,0",
        "at=9,9&px=40&alone=1&hide=house",
        "at=9,9&px=40&alone=1&series=2&time=noon",
        "at=9,9&px=40&alone=1&series=2&time=13:30",
        "at=9,9&px=60&alone=1",
        "at=9,9&px=40&az=90",
    ];
    let (used, frame) =
        (Viewer::start(&[]), |viewer: &Viewer, view| viewer.get(&format!("/api/frame?size=400&{view}")));
    for view in views {
        assert!(frame(&used, view).json() == frame(&Viewer::start(&[]), view).json(), "{view}");
    }
}
