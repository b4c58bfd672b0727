use std::path::PathBuf;

use serde_json::Value;
use tempfile::TempDir;

use crate::client::{Reply, Viewer, escaped, harbour};

struct Save {
    path: PathBuf,
    _folder: TempDir,
}

impl Save {
    fn flat() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("my town's save.json");
        assert!(
            harbour().args(["city", "new", "--flat", "--boards", "0,0"]).arg(&path).output().unwrap().status.success()
        );
        Self { path, _folder: folder }
    }

    fn play(&self) -> Viewer {
        Viewer::start(&["--city", self.path.to_str().unwrap()])
    }

    fn status(&self) -> Value {
        let output = harbour().args(["city", "status", "--json"]).arg(&self.path).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }
}

fn post(viewer: &Viewer, route: &str) -> Reply {
    viewer.request("POST", &format!("/api/city/{route}"), "")
}

fn give(viewer: &Viewer, order: &str) -> Reply {
    post(viewer, &format!("order?order={}", escaped(order)))
}

fn figure(viewer: &Viewer, name: &str) -> u64 {
    viewer.get("/api/city").json()["status"][name].as_u64().unwrap()
}

fn run_until(viewer: &Viewer, name: &str, least: u64) {
    post(viewer, "speed?speed=3");
    while figure(viewer, name) < least {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

#[test]
fn an_order_costs_what_was_quoted_and_is_saved_at_once() {
    let save = Save::flat();
    let viewer = save.play();
    let before = figure(&viewer, "money");
    let quote = viewer.get("/api/city/quote?order=road+2,2+6,2").json();
    assert_eq!(quote["cells"].as_array().unwrap().len(), 5);
    give(&viewer, "road 2,2 6,2");
    assert_eq!(save.status()["money"], before - quote["cost"].as_u64().unwrap());
}

#[test]
fn only_a_post_from_the_page_changes_the_city() {
    let save = Save::flat();
    let viewer = save.play();
    let before = viewer.get("/api/city").json();
    for route in ["order?order=road+2,2", "undo", "speed?speed=3"] {
        let target = format!("/api/city/{route}");
        assert_eq!(viewer.get(&target).status, 405);
        assert_eq!(viewer.request("POST", &target, "Origin: http://example.com\r\n").status, 403);
    }
    assert_eq!(viewer.get("/api/city").json(), before);
}

#[test]
fn a_bad_order_is_told_the_cause() {
    let save = Save::flat();
    let viewer = save.play();
    for (reply, status, cause) in [
        (give(&viewer, "canal 1,1"), 400, "canal"),
        (give(&viewer, "road 20,1 2000000000,1"), 409, "outside the city"),
        (give(&viewer, "power 0,0 17,17"), 409, "not enough money"),
        (post(&viewer, "undo"), 409, "no order"),
        (post(&viewer, "speed?speed=4"), 400, "\"4\""),
        (viewer.get("/api/city/quote?order=residential+-2000000000,20+2000000000,2000000000"), 200, "outside the city"),
        (post(&viewer, "order?order=road+2,2&game=another"), 409, "no longer served here"),
    ] {
        assert!(reply.status == status && reply.text().contains(cause), "{} {}", reply.status, reply.text());
    }
}

#[test]
fn undo_takes_back_the_last_order_but_not_the_days_since() {
    let save = Save::flat();
    let viewer = save.play();
    let money = figure(&viewer, "money");
    give(&viewer, "power 2,2");
    run_until(&viewer, "tick", 2);
    let day = post(&viewer, "speed?speed=0").json()["status"]["tick"].clone();
    post(&viewer, "undo");
    assert_eq!((&save.status()["tick"], &save.status()["money"]), (&day, &money.into()));
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_the_days_that_have_passed_and_leaves_no_other_file() {
    let save = Save::flat();
    let viewer = save.play();
    run_until(&viewer, "tick", 2);
    assert!(viewer.interrupt());
    assert!(save.status()["tick"].as_u64().unwrap() >= 2);
    assert_eq!(std::fs::read_dir(save.path.parent().unwrap()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn the_command_writes_the_download_of_a_paused_city_and_of_a_picture_of_it() {
    let save = Save::flat();
    let viewer = save.play();
    give(&viewer, "road 2,2 9,2");
    give(&viewer, "residential 2,3 9,5");
    run_until(&viewer, "buildings", 1);
    post(&viewer, "speed?speed=0");
    let view = "at=5,3&px=40&size=320x200&overlay=coverage";
    crate::sharing::assert_command_writes_the_download(&viewer, view);

    let picture = save.path.with_extension("svg");
    std::fs::write(&picture, viewer.get(&format!("/picture.svg?{view}&az=10&blank=1")).body).unwrap();
    let viewer = Viewer::start(&["--like", picture.to_str().unwrap()]);
    crate::sharing::assert_command_writes_the_download(&viewer, "at=5,3&px=40&size=320x200");
}
