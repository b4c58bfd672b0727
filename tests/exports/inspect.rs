//! `harbour inspect`.

use serde_json::Value;

use crate::scenes::{harbour, list, output, scene, text};

fn inspect(options: &str) -> String {
    String::from_utf8(output(&format!("inspect {options}"))).unwrap()
}

fn inspect_json(options: &str) -> Value {
    serde_json::from_str(&inspect(&format!("{options} --json"))).unwrap()
}

fn refusal(command: &str) -> String {
    let run = harbour().args(command.split_whitespace()).assert().code(2).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

fn of_kind<'a>(scene: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    list(&scene["objects"]).iter().filter(move |object| object["kind"] == kind)
}

#[test]
fn the_summary_agrees_with_the_scene() {
    let options = "--seed summary --theme nordic";
    let (scene, summary, page) = (scene(options), inspect_json(options), inspect(options));
    for key in ["seed", "name", "theme", "description"] {
        assert_eq!(summary[key], scene[key]);
        assert!(page.contains(text(&scene[key])), "{key}");
    }
    for object in list(&scene["objects"]) {
        assert_eq!(summary["counts"][text(&object["kind"])], of_kind(&scene, text(&object["kind"])).count());
    }
    let residents: u64 = of_kind(&scene, "house").map(|house| house["dossier"]["residents"].as_u64().unwrap()).sum();
    assert_eq!(summary["residents"], residents);
    for object in ["house", "lighthouse", "boat"].into_iter().flat_map(|kind| of_kind(&scene, kind)) {
        let names_it =
            |line: &str| line.contains(text(&object["id"])) && line.contains(text(&object["dossier"]["name"]));
        assert!(page.lines().any(names_it), "{object}");
    }
}

#[test]
fn an_id_or_a_kind_gives_the_objects_dossier() {
    let scene = scene("--seed dossier");
    let house = of_kind(&scene, "house").last().unwrap();
    assert_eq!(&inspect_json(&format!("--seed dossier {}", text(&house["id"]))), house);
    assert_eq!(
        &inspect_json("--seed dossier --boards -1,0:0,0 Lighthouse"),
        of_kind(&scene, "lighthouse").next().unwrap()
    );
    let page = inspect(&format!("--seed dossier {}", text(&house["id"])));
    for fact in house["dossier"].as_object().unwrap().values() {
        assert!(page.contains(&fact.as_str().map_or(fact.to_string(), String::from)), "{fact} is not in {page}");
    }
}

#[test]
fn an_unknown_name_is_refused_with_what_there_is() {
    let scene = scene("--seed lost");
    let lighthouse = text(&of_kind(&scene, "lighthouse").next().unwrap()["id"]);
    let cases = [
        ("lighthouse-17-17", lighthouse),
        ("lighthuose", "did you mean lighthouse?"),
        ("zeppelin", "crane, "),
        ("house--20-40", "board -2,2"),
    ];
    for (name, advice) in cases {
        for command in [format!("inspect --seed lost {name}"), format!("render --seed lost --focus {name} -")] {
            let message = refusal(&command);
            assert!(message.contains(name) && message.contains(advice), "{message}");
        }
    }
}

#[test]
fn control_characters_in_a_seed_never_reach_the_terminal() {
    let seed = "a\u{1b}[31m\u{9b}\u{7f}b";
    let printed = |words: &[&str]| {
        let run = harbour().args(words).args(["--seed", seed]).assert().success();
        let text = String::from_utf8(run.get_output().stdout.clone()).unwrap();
        assert!(!text.contains(|character: char| character.is_control() && character != '\n'), "{words:?}");
        text
    };
    assert!(printed(&["inspect"]).contains("[31m"));
    for words in [&["inspect", "--json"][..], &["render", "--format", "json", "-"]] {
        assert_eq!(serde_json::from_str::<Value>(&printed(words)).unwrap()["seed"], seed);
    }
}
