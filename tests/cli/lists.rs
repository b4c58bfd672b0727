//! Seed lists as people save them.

use serde_json::{Value, json};

use crate::sandbox::{SMALL, Sandbox};

const LIST: &str = "foo\nÅlesund\nSt Ives\n#1\n007\n";
const TABLE: &str = "seed,az,time\nfoo,0,noon\nÅlesund,22.5,18:30\n007,,6.5\n";

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into_owned()
}

/// The listed fields, and the notes.
fn read(file: &str, content: impl AsRef<[u8]>, fields: &[&str]) -> (Value, String) {
    let sandbox = Sandbox::new();
    sandbox.write(file, content);
    let notes = sandbox.draw(&format!("batch --seeds {file} --az 90 --no-index g"));
    (fields.iter().map(|field| sandbox.listed("g", field)).collect(), notes)
}

#[test]
fn a_list_is_the_same_in_any_usual_encoding_and_with_any_line_ends() {
    let marked = format!("\u{feff}{}", LIST.replace('\n', "\r\n"));
    let forms = [
        LIST.into(),
        marked.trim_end().into(),
        LIST.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(LIST, u16::to_le_bytes),
        windows_1252(LIST),
    ];
    for form in forms {
        assert_eq!(read("seeds.txt", form, &["seed"]).0, json!([LIST.lines().collect::<Vec<_>>()]));
    }
}

#[test]
fn blank_lines_and_spaces_are_dropped_and_a_repeat_is_noted() {
    let (seeds, notes) = read("seeds.txt", "\n  foo \n\nA\u{30a}lesund\t\n \nfoo\n", &["seed"]);
    assert_eq!(seeds, json!([["foo", "Ålesund"]]));
    assert_eq!(notes, "note: seeds.txt, line 6: the seed \"foo\" is repeated, and is made once\n");
}

#[test]
fn a_table_is_the_same_from_any_spreadsheet_and_an_empty_cell_takes_the_flag() {
    let excel = "Seeds;;\r\n;;\r\nSeed;AZ;Time\r\nfoo;0;Noon\r\nÅlesund;22,5;18:30:00\r\n=\"007\";;6,5\r\n;;\r\n";
    let forms = [
        ("a.csv", TABLE.into()),
        ("a.CSV", windows_1252(excel)),
        ("a.csv", format!("sep=|\n{}", TABLE.replace(',', "|")).into()),
        ("a.csv", format!("```csv\n{}```\n", TABLE.replace(",0,", ",０,")).into()),
        ("a.tsv", TABLE.replace(',', "\t").into()),
        ("a.txt", utf16(&format!("\u{feff}{}", TABLE.replace(',', "\t")), u16::to_le_bytes)),
        ("a.csv", "time, seed, az\n12:00 PM, \"foo\", 0\n6:30 PM, Ålesund, 22.5\n6:30, 007\n".into()),
    ];
    for (file, form) in forms {
        let expected = json!([["foo", "Ålesund", "007"], [0, 22.5, 90], [720, 1110, 390]]);
        assert_eq!(read(file, form, &["seed", "az", "time"]).0, expected);
    }
}

#[test]
fn rows_of_one_seed_get_their_own_files_and_an_unknown_column_is_noted() {
    let table = "seed,theme,format,owner\nfoo,,,Ann\nfoo,nordic,,Bo\nfoo,cornish,png,Cy\n";
    let (listed, notes) = read("a.csv", table, &["theme", "file"]);
    assert_eq!(listed[0], json!(["auto", "nordic", "cornish"]));
    let last = listed[1][2].as_str().unwrap();
    assert!(last.starts_with("foo-az90-afternoon-theme-cornish_") && last.ends_with(".png"), "{last}");
    assert!(notes.contains("column 4: \"owner\" is no option"), "{notes}");
}

#[test]
fn seeds_come_from_standard_input_too() {
    for input in ["foo\nbar\n", "seed,az\nfoo,0\nbar,90\n"] {
        let sandbox = Sandbox::new();
        let command = sandbox.command(&format!("batch {SMALL} --seeds - g"));
        assert_cmd::Command::from_std(command).write_stdin(input).assert().success();
        assert_eq!(sandbox.listed("g", "seed"), ["foo", "bar"]);
    }
}

#[test]
fn a_bad_list_stops_the_batch_before_any_file_and_says_where() {
    let cases: [(&[u8], &[&str]); 10] = [
        (b"seed,az,time\r\nfoo,0,noon\r\n\r\nbar,0,25:00\r\n", &["a.csv, line 4, column 3", "25:00"]),
        (b"seed,focus\nfoo,\nbar,unicorn\n", &["line 3, column 2", "unicorn"]),
        (b"seed,az\nfoo,22,5\n", &["line 2, column 3", "quotes"]),
        (b"az,seed\n90,\n", &["line 2, column 2", "empty"]),
        (b"seed,az\n\"foo,0\nbar,0\n", &["line 2, column 1", "close its quotes"]),
        (b"seed,az,AZ\nfoo,0,90\n", &["line 1, column 3", "repeats"]),
        (b"name,az\nfoo,0\n", &["no column headed"]),
        (b"seed\n", &["no seeds"]),
        (b"PK\x03\x04", &["workbook", "CSV"]),
        (b"seed\n\xc3\x85\n\xc5\n", &["UTF-8"]),
    ];
    let sandbox = Sandbox::new();
    for (content, words) in cases {
        sandbox.write("a.csv", content);
        sandbox.refuses("batch --seeds a.csv g", words);
    }
    sandbox.refuses("batch --seeds absent.txt g", &["can't read absent.txt"]);
}
