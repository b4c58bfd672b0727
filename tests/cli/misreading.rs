//! Input that could be taken for something else is refused, or gets a note that says how it was read.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_quote_that_swallows_rows_is_refused_in_any_column() {
    let sandbox = Sandbox::new();
    let cases = [
        ("seed,remark\nash,\"9 feet\nelm,\noak,\n", "line 2, column 2"),
        ("seed;remark\nash;\nelm;\"\noak;", "line 3, column 2"),
        ("seed,remark\nash,\"9 feet\nelm,\noak,\"tall\"\nyew,\n", "line 2, column 2"),
        ("seed,\"remark\nash,\nelm,\"tall\"\noak,\n", "line 1, column 2"),
    ];
    for (table, place) in cases {
        sandbox.write("a.csv", table);
        sandbox.refuses("batch --seeds a.csv g", &[place, "close its quotes"]);
    }
}

#[test]
fn a_remark_may_have_several_lines_and_is_noted_if_they_look_like_rows() {
    for (remark, is_noted) in [("a \"\"tall\"\" tree\nby the gate\n", false), ("9 feet\nelm,\noak,6", true)] {
        let sandbox = Sandbox::new();
        sandbox.write("a.csv", format!("seed,remark\nash,\"{remark}\"\nyew,6\" wide\n"));
        let notes = sandbox.draw("batch --seeds a.csv --no-index g");
        assert_eq!(sandbox.listed("g", "seed"), ["ash", "yew"]);
        assert_eq!(notes.contains("line 2, column 2: the quotes make 3 lines one cell"), is_noted, "{notes}");
    }
}

#[test]
fn json_and_documents_are_not_lists_but_brackets_may_be_seeds() {
    let sandbox = Sandbox::new();
    let cases = [
        ("[\"ash\",\"elm\"]", "JSON"),
        ("[\n  1,\n  2\n]\n", "JSON"),
        ("{\"seed\":\"ash\"}\n{\"seed\":\"elm\"}\n", "JSON"),
        ("['ash', 'elm',]", "JSON"),
        ("{\\rtf1\\ansi\nash\\par\nelm}", "word processor"),
        ("<!DOCTYPE html>\n<p>ash</p>", "web page"),
        ("<?xml version=\"1.0\"?>\n<w:document/>", "XML"),
        ("%PDF-1.4\n", "PDF"),
    ];
    for (content, kind) in cases {
        sandbox.write("a.txt", content);
        sandbox.refuses("batch --seeds a.txt g", &["a.txt", kind, "one seed on each line"]);
    }
    sandbox.write("a.txt", "[ash]\n{elm}\n");
    sandbox.draw("batch --seeds a.txt --no-index g");
    assert_eq!(sandbox.listed("g", "seed"), ["[ash]", "{elm}"]);
}

#[test]
fn an_invisible_character_stays_in_its_seed_with_a_note_and_alone_is_a_blank_line() {
    for (file, heading) in [("a.txt", "\n"), ("a.csv", "seed\n")] {
        let sandbox = Sandbox::new();
        let seeds = ["ash\u{200b}", "St\u{a0}Ives", "el\u{ad}m", "\u{2764}\u{fe0f}", "\u{d55c}", "हिन्दी"];
        sandbox.write(file, format!("{heading}{}\n\u{200b}\n \u{2060}\u{200e}\u{3164}\n", seeds.join("\n")));
        let notes = sandbox.draw(&format!("batch --seeds {file} --no-index g"));
        assert_eq!(sandbox.listed("g", "seed"), seeds);
        let expected = [("line 2", "U+200B, a zero-width space"), ("line 3", "U+00A0"), ("line 4", "U+00AD")];
        assert_eq!(notes.lines().count(), expected.len(), "{notes}");
        assert!(
            notes.lines().zip(expected).all(|(note, (line, name))| note.contains(line) && note.contains(name)),
            "{notes}"
        );
    }
}

#[test]
fn a_rounded_seed_and_a_dotted_time_keep_their_meaning_and_are_noted() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "seed;time\nash;7.45\n1,23457E+15;6.5\nelm;18,3\noak;18.75\nyew;6.30pm\n");
    let notes = sandbox.draw("batch --seeds a.csv --no-index g");
    assert_eq!(sandbox.listed("g", "time"), [447, 390, 1098, 1125, 1110]);
    assert_eq!(sandbox.listed("g", "seed")[1], "1,23457E+15");
    let expected = [("line 2, column 2", "is 7:27; for 7:45"), ("line 3, column 1", "rounded"), ("line 4", "is 18:18")];
    assert_eq!(notes.lines().count(), expected.len(), "{notes}");
    assert!(
        notes.lines().zip(expected).all(|(note, (line, words))| note.contains(line) && note.contains(words)),
        "{notes}"
    );
}

#[test]
fn flags_get_the_same_notes_and_a_long_list_gets_only_a_few() {
    let sandbox = Sandbox::new();
    assert!(sandbox.draw("render --time 18.30 a.svg").contains("18:18"));
    assert!(sandbox.draw("batch --seed a --time noon,18.30 --no-index g").contains("18:18"));
    for command in ["render --size 120 a.svg", "inspect", "city new town.json --flat", "batch --size 120 h"] {
        assert!(sandbox.notes(0, &format!("{command} --seed a\u{200b}")).contains("U+200B"), "{command}");
    }
    let notes = sandbox.draw("batch --range 1-1000 --prefix \u{200b} --shard 1/1000 i");
    assert!(notes.lines().count() == 6 && notes.contains("995 more"), "{notes}");
}

#[test]
fn a_flag_is_not_taken_for_the_value_that_an_unset_variable_left_out() {
    let sandbox = Sandbox::new();
    let cases = [
        ("render --seed --az=90 t.svg", "--seed=--az=90"),
        ("render --seed --blank t.svg", "--seed=--blank"),
        ("--jobs 1 render t.svg --seed -q", "--seed=-q"),
        ("inspect --seed --json", "--seed=--json"),
        ("batch --seed a --seed --resume g", "--seed=--resume"),
        ("batch --range 1-2 --prefix -j2 g", "--prefix=-j2"),
        ("city new town.json --seed --flat", "--seed=--flat"),
    ];
    for (line, fix) in cases {
        sandbox.refuses(line, &["unset", fix]);
    }
    for (flag, seed) in [("=--az=90", "--az=90"), (" -1", "-1"), (" -quay", "-quay"), (" --flat", "--flat")] {
        sandbox.draw(&format!("render --seed{flag} t.svg"));
        assert_eq!(sandbox.recipe("t.svg")["seed"], json!(seed));
    }
}

#[test]
fn a_row_that_is_too_long_or_too_wide_is_refused_by_its_limit() {
    let sandbox = Sandbox::new();
    let cases = [
        (",".repeat(2 << 20), "line 1", "1 MiB"),
        (format!("seed\nash{}\n", ",".repeat(20_000)), "line 2", "16384 columns"),
        (format!("seed,remark\nash,{}", "\"\n\",".repeat(1 << 19)), "line 2", "1 MiB"),
    ];
    for (table, line, limit) in cases {
        sandbox.write("a.csv", table);
        sandbox.refuses("batch --seeds a.csv g", &[line, limit]);
    }
    // The limit is a row's, and not the file's.
    sandbox.write("a.csv", format!("seed,remark\n{}elm,\n", format!("ash,{}\n", "é".repeat(300_000)).repeat(5)));
    sandbox.draw("batch --seeds a.csv --no-index g");
    assert_eq!(sandbox.listed("g", "seed"), ["ash", "elm"]);
}

#[test]
fn a_shard_looks_into_no_town_but_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write("a.csv", "seed,focus\nash,lighthouse\nash,lighthouse\nelm,unicorn\n");
    sandbox.refuses("batch --seeds a.csv --shard 2/2 g", &["line 4", "unicorn"]);
    sandbox.draw("batch --seeds a.csv --shard 1/2 --no-index g");
    assert_eq!(sandbox.files("g").len(), 1);
}
