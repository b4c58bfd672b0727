//! `harbour animate`, and `--phase`. Those that need `ffmpeg` are ignored unless they are asked for.

use std::io::Cursor;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use tiny_skia::Pixmap;

use crate::sandbox::Sandbox;

const SHORT: &str = "--seed foo --size 161x121 --lod near --seconds 1 --fps 6";

/// Each frame as a viewer shows it, in straight RGBA, and the length of them all in seconds.
type Played = (Vec<Vec<u8>>, f64);

/// Lays a patch of RGBA on a canvas 161 wide, and keeps the result.
fn show(frames: &mut Vec<Vec<u8>>, is_afresh: bool, [left, top, width]: [usize; 3], patch: &[u8]) {
    let mut canvas = frames.last().filter(|_| !is_afresh).cloned().unwrap_or(vec![0; 161 * 121 * 4]);
    for (index, pixel) in patch.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
        canvas[((top + index / width) * 161 + left + index % width) * 4..][..4].copy_from_slice(pixel);
    }
    frames.push(canvas);
}

fn play_gif(file: &[u8]) -> Played {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut decoder, mut played) = (options.read_info(file).unwrap(), Played::default());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        assert!(frame.palette.is_none());
        let place = [frame.left, frame.top, frame.width].map(usize::from);
        show(&mut played.0, frame.dispose == gif::DisposalMethod::Background, place, &frame.buffer);
        played.1 += f64::from(frame.delay) / 100.0;
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    played
}

fn play_apng(file: &[u8]) -> Played {
    let (mut reader, mut played) = (png::Decoder::new(Cursor::new(file)).read_info().unwrap(), Played::default());
    let mut patch = vec![0; reader.output_buffer_size().unwrap()];
    for _ in 0..reader.info().animation_control.unwrap().num_frames {
        let length = reader.next_frame(&mut patch).unwrap().buffer_size();
        let control = reader.info().frame_control.unwrap();
        let place = [control.x_offset, control.y_offset, control.width].map(|value| value as usize);
        show(&mut played.0, control.dispose_op == png::DisposeOp::Background, place, &patch[..length]);
        played.1 += f64::from(control.delay_num) / f64::from(control.delay_den);
    }
    played
}

#[test]
fn a_gif_and_an_apng_show_the_numbered_frames() {
    for flags in ["", "--time night --motion life,turn", "--background none"] {
        let sandbox = Sandbox::new();
        for out in ["a.gif", "a.png", "f/%02d.png"] {
            sandbox.says(0, &format!("animate {SHORT} {flags} {out}"));
        }
        let decode = |file: &Vec<u8>| Pixmap::decode_png(file).unwrap();
        let frames = Vec::from_iter(sandbox.files("f").values().map(decode).map(Pixmap::take_demultiplied));
        let (apng, gif) = (play_apng(&sandbox.read("a.png")), play_gif(&sandbox.read("a.gif")));
        assert_eq!([frames.len(), apng.0.len(), gif.0.len()], [6; 3]);
        assert!([apng.1, gif.1].iter().all(|seconds| (seconds - 1.0).abs() < 1e-9) && frames[0] != frames[1]);
        for ((frame, apng), gif) in frames.iter().zip(&apng.0).zip(&gif.0) {
            let miss = |shown: &[u8]| {
                frame.iter().zip(shown).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>() / frame.len() as f64
            };
            assert!(miss(apng) < 0.01 && miss(gif) < 4.0, "{flags}: {} and {}", miss(apng), miss(gif));
        }
        // No dither crawls.
        let pixel = |frames: &[Vec<u8>], place: usize| {
            Vec::from_iter(frames.iter().map(|frame| frame[place * 4..][..4].to_vec()))
        };
        let is_steady = |frames: &[Vec<u8>], place| pixel(frames, place).windows(2).all(|pair| pair[0] == pair[1]);
        assert!((0..161 * 121).all(|place| is_steady(&gif.0, place) || !is_steady(&apng.0, place)), "{flags}");
    }
}

#[test]
fn a_film_has_the_same_bytes_on_any_number_of_threads_and_from_its_own_record() {
    let sandbox = Sandbox::new();
    for format in ["gif", "png"] {
        let film = format!("animate {SHORT} --fps 15 --time dusk --motion day,life --title '{{name}}'");
        sandbox.says(0, &format!("{film} -j1 one.{format}"));
        sandbox.says(0, &format!("animate --like one.{format} -j3 like.{format}"));
        let piped = sandbox.run(&format!("{film} -j2 --format {format} -")).success().get_output().stdout.clone();
        assert!(
            [piped, sandbox.read(&format!("like.{format}"))]
                .iter()
                .all(|bytes| *bytes == sandbox.read(&format!("one.{format}")))
        );

        sandbox.says(0, &format!("render --like one.{format} first.svg"));
        sandbox.says(0, &format!("animate --like one.{format} --fps 2 f/%d.svg"));
        assert!(sandbox.read("first.svg") == sandbox.read("f/0.svg") && sandbox.files("f").len() == 2);
    }
}

#[test]
fn a_record_of_version_1_is_read_and_a_later_one_is_refused() {
    let sandbox = Sandbox::new();
    let (gif, apng) = (include_bytes!("../fixtures/film-v1.gif"), include_bytes!("../fixtures/film-v1.png"));
    for (name, file) in [("old.gif", &gif[..]), ("old.png", apng)] {
        sandbox.write(name, file);
        sandbox.says(0, &format!("animate --like {name} {name}s/%d.svg"));
        let second = sandbox.recipe(&format!("{name}s/1.svg"));
        assert_eq!((&second["seed"], &second["az"], &second["phase"]), (&"Ålesund".into(), &270.into(), &0.5.into()));
    }
    let mut later = gif.to_vec();
    later[gif.windows(11).position(|text| text == br#""version":1"#).unwrap() + 10] = b'2';
    sandbox.write("later.gif", later);
    sandbox.refuses("animate --like later.gif a.gif", &["later.gif", "version 1"]);
}

#[test]
fn a_numbered_frame_is_an_ordinary_picture() {
    let sandbox = Sandbox::new();
    for format in ["svg", "png"] {
        sandbox.says(0, &format!("animate {SHORT} --fps 7 --motion turn,life,day --az 350 'f/100%-%03d.{format}'"));
        sandbox.says(0, &format!("render --like f/100%-005.{format} again.{format}"));
        assert!(sandbox.read(&format!("again.{format}")) == sandbox.read(&format!("f/100%-005.{format}")));
    }
    sandbox.says(0, &format!("animate {SHORT} f/film.png"));
    let film = sandbox.read("f/film.png");
    assert!(sandbox.says(0, "check f").contains("14 "));
    sandbox.says(0, "check --update f");
    assert!(sandbox.read("f/film.png") == film);
}

#[test]
fn films_that_start_alike_still_differ() {
    let sandbox = Sandbox::new();
    sandbox.says(0, &format!("animate {SHORT} a.png"));
    sandbox.says(0, &format!("animate {SHORT} --motion day b.png"));
    sandbox.says(0, "diff a.png a.png");
    sandbox.says(1, "diff a.png b.png --tolerance 8,1%");

    for (name, last) in [("c.png", 0), ("d.png", 255)] {
        let mut encoder = png::Encoder::new(std::fs::File::create(sandbox.path(name)).unwrap(), 1, 1);
        encoder.set_animated(2, 0).unwrap();
        let mut writer = encoder.write_header().unwrap();
        [0, last].into_iter().for_each(|grey| writer.write_image_data(&[grey]).unwrap());
    }
    sandbox.says(1, "diff c.png d.png --tolerance 8,1%");
}

#[test]
fn a_phase_is_one_moment_of_life() {
    let sandbox = Sandbox::new();
    sandbox.says(0, &format!("animate {SHORT} f/%d.svg"));
    for (phase, same) in [("0.5", "f/3.svg"), ("1", "f/0.svg")] {
        sandbox.says(0, &format!("render --seed foo --size 161x121 --lod near --phase {phase} a.svg"));
        assert!(sandbox.read("a.svg") == sandbox.read(same), "{phase}");
    }
    sandbox.says(0, "render --like a.svg --phase none b.svg");
    sandbox.says(0, "render --seed foo --size 161x121 --lod near still.svg");
    assert!(sandbox.read("b.svg") == sandbox.read("still.svg") && !sandbox.text("b.svg").contains("phase"));
}

#[test]
fn shards_collected_equal_one_run_and_resume_keeps_only_what_is_right() {
    let sandbox = Sandbox::new();
    sandbox.says(0, "city new town.json --seed foo --boards 0,0");
    let (save, film) = (
        sandbox.read("town.json"),
        "animate --city town.json --motion grow,life --ticks 200 --auto --size 120 --fps 1",
    );
    sandbox.says(0, &format!("{film} whole/%d.svg"));
    (1..=3).for_each(|shard| _ = sandbox.says(0, &format!("{film} --shard {shard}/3 parts/%d.svg")));
    assert!(sandbox.files("whole").len() == 6 && sandbox.files("whole") == sandbox.files("parts"));

    sandbox.write("parts/1.svg", &sandbox.read("whole/1.svg")[..3000]);
    sandbox.write("parts/2.svg", sandbox.read("whole/3.svg"));
    sandbox.edit("parts/4.svg", "</svg>", "<!-- kept --></svg>");
    sandbox.says(0, &format!("{film} --resume parts/%d.svg"));
    sandbox.edit("parts/4.svg", "<!-- kept -->", "");
    assert!(sandbox.files("whole") == sandbox.files("parts") && sandbox.read("town.json") == save);

    // It ends where `city run` would.
    sandbox.says(0, "city run town.json --ticks 200 --auto");
    sandbox.says(0, "render --like whole/5.svg --city town.json end.svg");
    assert!(sandbox.read("end.svg") == sandbox.read("whole/5.svg"));
    assert!(sandbox.notes(0, &format!("{film} --seconds 3 whole/%d.svg")).contains("3.svg and any after it"));
}

#[test]
fn what_can_make_no_film_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.says(0, "city new town.json");
    for (line, words) in [
        ("animate a.svg", &["frames/%04d.svg"][..]),
        ("animate a.avi", &["a.avi", "mp4"]),
        ("animate f/%04d.gif", &["no format for a frame"]),
        ("animate %d-%d.png", &["two places"]),
        ("animate %099999999999999999999999d.png", &["digits"]),
        ("animate --format gif %d.png", &["--format"]),
        ("animate --seconds 5000.1 a.gif", &["--seconds", "100000"]),
        ("animate --seconds -1 a.gif", &["--seconds"]),
        ("animate --seconds nan a.gif", &["--seconds"]),
        ("animate --fps 0 a.gif", &["--fps", "1 to 120"]),
        ("animate --fps 60 a.gif", &["GIF", "50"]),
        ("animate --size 9000 a.png", &["8192"]),
        ("animate --motion spin a.gif", &["spin", "turn"]),
        ("animate --motion grow --ticks 5 a.gif", &["--city"]),
        ("animate --city town.json --motion grow a.gif", &["--ticks"]),
        ("animate --city town.json --ticks 5 a.gif", &["--motion grow"]),
        ("animate --city town.json --format gif town.json", &["city's save"]),
        ("animate --shard 1/2 a.gif", &["numbered frames"]),
        ("animate --focus nothing f/%d.png", &["--focus"]),
        ("animate --frame fill --boards 0,0:1,1 --size 62x4274 --motion turn f/%d.png", &["--frame", "256"]),
        ("render --phase 1.5 a.svg", &["--phase", "0 to 1"]),
    ] {
        sandbox.refuses(line, words);
    }
}

#[cfg(unix)]
#[test]
fn an_ffmpeg_that_is_missing_or_fails_is_named_and_leaves_no_file() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    sandbox.write("out/a.mp4", "the last one");
    let complaint = || {
        let mut command = sandbox.command(&format!("animate {SHORT} out/a.mp4"));
        let run = command.env("PATH", sandbox.path("bin")).env("TMPDIR", sandbox.path("out")).assert().code(2);
        assert_eq!(Vec::from_iter(sandbox.files("out").into_values()), [b"the last one"]);
        String::from_utf8(run.get_output().stderr.clone()).unwrap()
    };
    assert!(complaint().contains("needs ffmpeg, and it isn't on the path"));
    for (script, reason) in
        [("for last; do :; done; echo half >$last; echo No codec >&2; exit 1", "No codec"), ("", "no reason")]
    {
        sandbox.write("bin/ffmpeg", format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(sandbox.path("bin/ffmpeg"), std::fs::Permissions::from_mode(0o755)).unwrap();
        assert!(complaint().contains(reason));
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn every_format_has_its_length_and_the_mp4_suits_a_phone() {
    let sandbox = Sandbox::new();
    for format in ["gif", "png", "mp4", "webm"] {
        sandbox.says(0, &format!("animate {SHORT} --seconds 2 -- -a:b.{format}"));
        let entries = "stream=codec_name,pix_fmt,width,height:packet=pts_time,duration_time";
        let mut probe = Command::new("ffprobe");
        probe
            .args(["-v", "error", "-of", "json", "-show_entries", entries])
            .arg(sandbox.path(&format!("-a:b.{format}")));
        let found: serde_json::Value = serde_json::from_slice(&probe.assert().success().get_output().stdout).unwrap();
        let (packets, stream) = (found["packets"].as_array().unwrap(), &found["streams"][0]);
        let seconds = |packet: &serde_json::Value| packet["duration_time"].as_str().unwrap().parse::<f64>().unwrap();
        assert!(
            packets.len() == 12 && (packets.iter().map(seconds).sum::<f64>() - 2.0).abs() < 0.01,
            "{format}: {found}"
        );
        let for_phones = serde_json::json!({ "codec_name": "h264", "pix_fmt": "yuv420p", "width": 160, "height": 120 });
        assert!(format != "mp4" || *stream == for_phones, "{stream}");
    }
    // Most builds of ffprobe can't read an animated WebP, so its frames' chunks are read here.
    sandbox.says(0, &format!("animate {SHORT} --seconds 2 a.webp"));
    let file = sandbox.read("a.webp");
    let delay =
        |chunk: &[u8]| chunk.starts_with(b"ANMF").then(|| u32::from_le_bytes([chunk[20], chunk[21], chunk[22], 0]));
    let delays = Vec::from_iter(file.windows(23).filter_map(delay));
    assert!(delays.len() == 12 && delays.iter().sum::<u32>().abs_diff(2000) < 10, "{delays:?}");
}
