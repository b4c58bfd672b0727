//! In `--seed $UNSET --az=90` the shell drops the variable, and the next flag would be swallowed as the seed.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use clap::{Arg, Command};

/// Refuses a value that is one of its command's own flags. Any other that starts with a hyphen is a value.
pub fn refuse(mut program: Command, words: &[OsString]) -> Result<()> {
    program.build();
    let mut command = &program;
    let mut words = words.iter().skip(1).map(|word| word.to_string_lossy());
    while let Some(word) = words.next().filter(|word| word != "--") {
        if let Some(inner) = command.find_subcommand(&*word) {
            command = inner;
        } else if awaits_value(command, &word)
            && let Some(value) = words.next()
        {
            ensure!(
                !command.get_arguments().any(|flag| is_use_of(flag, &value)),
                "{word} has no value, since {value} is a flag (is a variable unset?); if that is the value, \
                 write {word}={value}"
            );
        }
    }
    Ok(())
}

fn awaits_value(command: &Command, word: &str) -> bool {
    let is_named = |flag: &&Arg| word.strip_prefix("--").is_some_and(|name| flag.get_long() == Some(name));
    let flag = command.get_arguments().find(is_named);
    flag.is_some_and(|flag| flag.get_action().takes_values() && !flag.is_require_equals_set())
}

/// `--az`, `--az=90`, `-q` and `-j4`, but not `-quay`.
fn is_use_of(flag: &Arg, word: &str) -> bool {
    if let Some(long) = word.strip_prefix("--") {
        return flag.get_long() == long.split('=').next();
    }
    let is_number = |rest: &str| rest.trim_start_matches('=').parse::<u32>().is_ok();
    let rest = flag.get_short().and_then(|short| word.strip_prefix('-')?.strip_prefix(short));
    rest.is_some_and(|rest| rest.is_empty() || (flag.get_action().takes_values() && is_number(rest)))
}
