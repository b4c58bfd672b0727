//! Every command writes a file in the same way, and none loses what was there.

use crate::sandbox::{SMALL, Sandbox, utf16};

fn with_city() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.says(0, "city new town.json --flat --boards 0,0");
    sandbox
}

#[test]
fn no_picture_export_or_table_replaces_a_save_without_force() {
    let sandbox = with_city();
    let save = sandbox.text("town.json");
    sandbox.draw("batch --seed a --format json --no-index g");
    let cases = [
        ("other.json", "render --seed foo other.json".to_owned()),
        ("other.json", "render --city other.json other.json".into()),
        ("save.svg", format!("render {SMALL} save.svg")),
        ("other.json", "city run town.json --ticks 1 --stats other.json".into()),
        ("g/a-az180-afternoon.json", format!("batch {SMALL} --seed b --seed a --format json g")),
        ("g/a-az180-afternoon.json", "check g --update".into()),
    ];
    for (file, line) in cases {
        sandbox.write(file, &save);
        sandbox.refuses(&line, &[file, "city's save", "--force"]);
        sandbox.says(0, &format!("{line} --force"));
        assert!(sandbox.text(file) != save, "{line}");
    }
    sandbox.refuses("city run town.json --ticks 1 --stats town.json --force", &["own file"]);
}

#[test]
fn a_save_is_spared_however_it_was_saved_and_an_export_is_not() {
    let sandbox = with_city();
    let save = sandbox.text("town.json");
    let sorted = serde_json::from_str::<serde_json::Value>(&save).unwrap().to_string();
    let newer = save.replace("\"version\": 1", "\"version\": 9");
    for form in [utf16(&save), sorted.into(), newer.into(), save.as_bytes()[..200].into()] {
        sandbox.write("town.json", form);
        sandbox.refuses("render town.json", &["city's save"]);
    }
    for _ in 0..2 {
        sandbox.draw(r#"render --seed '"format": "harbour-city"' scene.json"#);
    }
}

#[cfg(unix)]
#[test]
fn a_run_is_saved_though_the_reader_of_its_figures_has_gone() {
    let sandbox = with_city();
    crate::examples::shell(
        &sandbox,
        "set -o pipefail; harbour city run town.json --ticks 5000 --stats /dev/stdout | head -2",
    );
    assert_eq!(sandbox.json(0, "city status town.json")["tick"], 5000);
}

#[cfg(unix)]
#[test]
fn batch_and_update_write_through_links_as_render_does() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a g");
    let files = ["a-az180-afternoon.svg", "manifest.json", "index.html", "thumbs/a-az180-afternoon.jpg"];
    let link = |file: &str| sandbox.path(&format!("g/{file}"));
    let real = |file: &str| format!("g/.store/{file}");
    for file in files {
        sandbox.write(&real(file), sandbox.read(&format!("g/{file}")));
        std::fs::remove_file(link(file)).unwrap();
        std::os::unix::fs::symlink(sandbox.path(&real(file)), link(file)).unwrap();
    }
    let before = sandbox.files("g/.store");
    sandbox.draw("batch --seed a --theme nordic g");
    let after = sandbox.files("g/.store");
    assert!(before.iter().all(|(file, bytes)| after[file] != *bytes));

    sandbox.write(&real(files[0]), "spoilt");
    sandbox.says(0, "check g --update");
    assert!(sandbox.files("g/.store") == after);
    assert!(files.iter().all(|file| link(file).is_symlink()));
}

#[cfg(unix)]
#[test]
fn update_follows_no_link_to_a_file_that_would_be_outside_the_folder() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a --no-index g");
    let link = sandbox.path("g/a-az180-afternoon.svg");
    for target in ["../new.svg", "absent/../../new.svg"] {
        std::fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink(target, &link).unwrap();
        sandbox.refuses("check g --update", &["link that leaves g"]);
    }
}

#[test]
fn no_command_replaces_a_read_only_file() {
    let (sandbox, file) = (Sandbox::new(), "g/b-az180-afternoon.svg");
    sandbox.draw("batch --seed a --seed b g");
    sandbox.edit(file, "</svg>", " </svg>");
    let mut permissions = sandbox.path(file).metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(sandbox.path(file), permissions).unwrap();
    for line in [&format!("render {file}"), "batch --seed a --seed b g", "check g --update"] {
        sandbox.refuses(line, &[file, "read-only"]);
    }
    sandbox.draw("batch --seed a --seed b --resume g");
}
