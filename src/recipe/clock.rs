//! The time of day, as people write it.

const MINUTES_A_DAY: u32 = 24 * 60;

/// Named times, in minutes after midnight.
pub const PRESETS: [(&str, u16); 7] = [
    ("dawn", 6 * 60 + 15),
    ("morning", 9 * 60),
    ("noon", 12 * 60),
    ("afternoon", 15 * 60),
    ("golden", 18 * 60),
    ("dusk", 19 * 60 + 20),
    ("night", 23 * 60),
];

/// The nearest minute after midnight. `text` is trimmed and in lower case.
pub fn parse(text: &str) -> Option<u16> {
    if let Some(&(_, minute)) = PRESETS.iter().find(|(name, _)| *name == text) {
        return Some(minute);
    }
    let halves = [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)];
    let half = halves.into_iter().find_map(|(suffix, from)| Some((text.strip_suffix(suffix)?.trim_end(), from)));
    let minutes = match half {
        // Nobody writes a decimal hour before "pm": 6.30pm is half past six.
        Some((dial, from)) => match read_dial(&dial.replace('.', ":"))? {
            (hour @ 1..=12, minutes) => f64::from((hour % 12 + from) * 60) + minutes,
            _ => return None,
        },
        None if text.contains(':') => read_dial(text).map(|(hour, minutes)| f64::from(hour * 60) + minutes)?,
        None => text.parse::<f64>().ok()? * 60.0,
    };
    (0.0..=f64::from(MINUTES_A_DAY)).contains(&minutes).then(|| (minutes.round() as u32 % MINUTES_A_DAY) as u16)
}

/// 24:00 is midnight.
pub fn minute_of(hour: u8, minute: u8) -> Option<u16> {
    let total = u32::from(hour) * 60 + u32::from(minute);
    (minute < 60 && total <= MINUTES_A_DAY).then_some((total % MINUTES_A_DAY) as u16)
}

/// `H`, `H:MM` or `H:MM:SS`, as the hour and the minutes past it.
fn read_dial(text: &str) -> Option<(u32, f64)> {
    let digits = |part: &str| part.parse::<u8>().ok().filter(|_| !part.starts_with('+'));
    let sixtieths = |part: &str| digits(part).filter(|&count| count < 60 && part.len() == 2).map(f64::from);
    let mut parts = text.splitn(3, ':');
    let hour = digits(parts.next()?)?;
    let minutes = parts.next().map_or(Some(0.0), sixtieths)?;
    let seconds = parts.next().map_or(Some(0.0), sixtieths)?;
    Some((hour.into(), minutes + seconds / 60.0))
}

/// A preset's name, or else `HH:MM`.
pub fn spell(minute: u16) -> String {
    match PRESETS.iter().find(|(_, preset)| *preset == minute) {
        Some((name, _)) => (*name).to_owned(),
        None => format!("{:02}:{:02}", minute / 60, minute % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_past_six_in_the_evening_has_many_spellings() {
        for text in ["18:30", "18.5", "6:30pm", "6:30 p.m.", "6.30pm", "18:30:00", "06:30:00 pm", "18:29:40"] {
            assert_eq!(parse(text), Some(18 * 60 + 30), "{text}");
        }
    }

    #[test]
    fn the_day_starts_and_ends_at_midnight() {
        assert_eq!(["12am", "0", "24:00", "23.9999", "12pm"].map(parse), [0, 0, 0, 0, 720].map(Some));
    }

    #[test]
    fn what_no_clock_shows_is_refused() {
        for text in ["", "25:00", "24:01", "12:60", "6:5", "13pm", "0am", "-1", "nan", "1830", "1:02:03:04", "6.5pm"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn every_minute_is_read_back_as_it_was_spelt() {
        assert!((0..1440).all(|minute| parse(&spell(minute)) == Some(minute)));
    }
}
