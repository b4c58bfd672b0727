use std::collections::BTreeSet;

use serde_json::Value;

use crate::client::harbour;

fn page(arguments: &[&str]) -> String {
    let output = harbour().args(["render", "--format", "html", "-"]).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn boot(page: &str) -> Value {
    let (_, rest) = page.split_once(r#"id="boot">"#).unwrap();
    serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
}

#[test]
fn it_holds_far_and_near_from_four_sides_at_three_times_in_six_megabytes() {
    let page = page(&["--seed", "foo"]);
    assert!(page.len() <= 6_000_000, "{}", page.len());
    let boot = boot(&page);
    for level in ["far", "near"] {
        let sheets = boot["pack"]["sheets"].as_array().unwrap().iter().filter(|sheet| sheet["layer"] == level);
        let views: BTreeSet<_> = sheets.map(|sheet| (sheet["az"].to_string(), sheet["minute"].to_string())).collect();
        assert_eq!(views.len(), 4 * 3, "{level}");
    }
}

#[test]
fn it_has_the_same_bytes_on_any_number_of_threads() {
    assert!(page(&["--lod", "far", "--jobs", "1"]) == page(&["--lod", "far", "--jobs", "3"]));
}

#[test]
fn a_seed_stays_text() {
    let seed = "</script><!-- embedded --><img src=x>";
    let page = page(&["--lod", "far", "--seed", seed]);
    assert!(!page.contains("<img src=x>"));
    assert_eq!(boot(&page)["start"]["s"], seed);
}

#[test]
fn too_many_boards_are_refused_with_the_limit() {
    let output = harbour().args(["render", "--boards", "0,0:15,15", "--format", "html", "-"]).output().unwrap();
    assert!(output.status.code() == Some(2) && output.stdout.is_empty());
    assert!(String::from_utf8(output.stderr).unwrap().contains("over 6 MB"));
}
