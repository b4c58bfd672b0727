//! Signals, and several runs of harbour at once.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use assert_cmd::assert::OutputAssertExt;

use crate::sandbox::{SMALL, Sandbox};

const PROGRAM: &str = env!("CARGO_BIN_EXE_harbour");
/// A picture that takes long enough to be caught half written, and one that takes longer than any test.
const SLOW: &str = "--size 6000 --lod far --format png";
const ENDLESS: &str = "--size 32768x32768 --format png";

/// A run that is killed if its test fails.
struct Run(Child);

impl Run {
    /// With each signal at its default, whatever the tests inherited. `wrapper` may be `nohup`.
    fn start(sandbox: &Sandbox, wrapper: &[&str], line: &str) -> Self {
        let mut command = Command::new("env");
        command.arg("--default-signal").args(wrapper).arg(PROGRAM).args(line.split(' '));
        command.current_dir(sandbox.path("")).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        Self(command.spawn().unwrap())
    }

    fn until_a_file(&mut self, sandbox: &Sandbox, folder: &str, is_wanted: impl Fn(&str) -> bool) {
        let names =
            || fs::read_dir(sandbox.path(folder)).into_iter().flatten().flatten().map(|entry| entry.file_name());
        while !names().any(|name| is_wanted(name.to_str().unwrap())) {
            assert_eq!(self.0.try_wait().unwrap(), None, "it ended too soon");
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    fn until_a_draft(&mut self, sandbox: &Sandbox, folder: &str) {
        self.until_a_file(sandbox, folder, |name| name.ends_with(".tmp") && name != ".harbour-lock.tmp");
    }

    fn signal(&self, name: &str) {
        Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).assert().success();
    }

    /// The signal that it died by.
    fn death(mut self) -> Option<i32> {
        self.0.wait().unwrap().signal()
    }

    fn succeeds(mut self) -> bool {
        self.0.wait().unwrap().success()
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn it_tidies_up_and_dies_by_the_signal_so_that_a_shells_loop_stops() {
    for line in [
        format!("render {ENDLESS} g/a.png"),
        format!("batch --seed a {ENDLESS} --no-index g"),
        "animate --seconds 5000 g/a.gif".into(),
        "animate --size 32768x32768 g/%04d.png".into(),
    ] {
        for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
            let sandbox = Sandbox::new();
            let mut run = Run::start(&sandbox, &[], &line);
            run.until_a_draft(&sandbox, "g");
            run.signal(name);
            assert_eq!((run.death(), sandbox.files("").len()), (Some(number), 0), "{name} to {line}");
        }
    }
}

#[test]
fn under_nohup_it_outlives_a_hang_up_and_still_tidies_up_when_terminated() {
    let sandbox = Sandbox::new();
    let mut run = Run::start(&sandbox, &["nohup"], &format!("render {ENDLESS} g/a.png"));
    run.until_a_draft(&sandbox, "g");
    run.signal("HUP");
    run.signal("TERM");
    assert_eq!((run.death(), sandbox.files("").len()), (Some(15), 0));
}

#[test]
fn an_interrupted_report_leaves_the_last_one_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.draw("render --seed a a/old.svg");
    sandbox.draw("render --seed b b/old.svg");
    sandbox.says(1, "diff a b --report report");
    let before = sandbox.files("report");
    sandbox.draw("render b/1-quick.svg");
    sandbox.draw("render --size 8000x8000 b/2-slow.svg");

    let mut run = Run::start(&sandbox, &[], "diff a b --report report --jobs 1");
    run.until_a_file(&sandbox, "report/harbour-images", |name| name.starts_with("1-quick"));
    run.signal("INT");
    assert_eq!(run.death(), Some(2));
    assert!(sandbox.files("report") == before);
}

#[test]
fn a_second_batch_waits_for_the_first_and_both_are_listed() {
    let sandbox = Sandbox::new();
    let mut first = Run::start(&sandbox, &[], &format!("batch --seed a {SLOW} --no-index g"));
    first.until_a_draft(&sandbox, "g");
    first.signal("STOP");
    let mut second = Run::start(&sandbox, &[], &format!("batch --seed b {SMALL} --add g"));
    let note = BufReader::new(second.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    assert!(note.contains("another harbour is changing g"), "{note}");
    first.signal("CONT");
    assert!(first.succeeds() && second.succeeds());
    assert_eq!(sandbox.listed("g", "seed"), ["a", "b"]);
}

#[test]
fn a_batch_sweeps_away_no_file_that_is_being_written() {
    for line in [format!("render {SLOW} g/a.png"), format!("batch --seed a {SLOW} --no-index --shard 1/1 g")] {
        let sandbox = Sandbox::new();
        let mut first = Run::start(&sandbox, &[], &line);
        first.until_a_draft(&sandbox, "g");
        first.signal("STOP");
        sandbox.draw("batch --seed b g");
        first.signal("CONT");
        assert!(first.succeeds(), "{line}");
    }
}

#[test]
fn a_lock_file_that_another_user_left_locks_nobody_out() {
    const NOBODY: u32 = 65534;
    let (sandbox, lock) = (Sandbox::new(), ".town.json.harbour-lock");
    let permit = |file, mode| fs::set_permissions(sandbox.path(file), fs::Permissions::from_mode(mode)).unwrap();
    sandbox.says(0, "city new town.json --flat --boards 0,0");
    // No permission stops root, who therefore plays another user, with a copy of the program where that user can run it.
    Command::new("cp").arg(PROGRAM).arg(sandbox.path("harbour")).assert().success();
    [("", 0o777), ("harbour", 0o755), ("town.json", 0o644)].into_iter().for_each(|(file, mode)| permit(file, mode));
    let run_despite = |mode| {
        sandbox.write(lock, "");
        permit(lock, mode);
        let mut command = Command::new(sandbox.path("harbour"));
        command.current_dir(sandbox.path("")).args(["city", "run", "town.json", "--ticks", "3"]);
        if sandbox.path("").metadata().unwrap().uid() == 0 {
            command.uid(NOBODY).gid(NOBODY);
        }
        command.assert()
    };
    run_despite(0o444).success();
    assert_eq!(sandbox.json(0, "city status town.json")["tick"], 3);

    let refusal = run_despite(0o000).code(2);
    let message = String::from_utf8_lossy(&refusal.get_output().stderr);
    assert!(message.contains(lock) && message.contains("remove it"), "{message}");
}
