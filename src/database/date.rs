//! The day of a game, of which a record may know only a part.

use core::fmt;

use jiff::civil::DateTime;

use crate::prelude::*;

/// A part that is not known is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u16,
    pub month: u8,
    pub day: u8,
}

impl Date {
    /// Reads `2019`, `2019-03` or `2019-03-02`, with any of `-`, `.` and `/`. A part may be `??`.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.trim().split(['-', '.', '/']);
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut part = |most: u8| match parts.next() {
            None | Some("??") => Some(0),
            Some(digits) => digits.parse().ok().filter(|number| (1..=most).contains(number)),
        };
        let (month, day) = (part(12)?, part(31)?);
        parts.next().is_none().then_some(Date { year, month, day: if month == 0 { 0 } else { day } })
    }

    pub fn of_time(local: DateTime) -> Option<Date> {
        Some(Date { year: local.year().try_into().ok()?, month: local.month() as u8, day: local.day() as u8 })
    }

    /// Of a date in any other form only the year is taken, since `02/03/2019` is two different days.
    pub fn of_tag(text: &str) -> Option<Date> {
        let without_time = text.split([' ', 'T']).next()?;
        let year = || text.split(|letter: char| !letter.is_ascii_digit()).find_map(Date::parse);
        Date::parse(without_time).or_else(year)
    }

    /// A date that is after every day of this one, and before the next.
    pub fn end(self) -> Date {
        let last = |part: u8| if part == 0 { u8::MAX } else { part };
        Date { month: last(self.month), day: last(self.day), ..self }
    }

    /// In `form`, such as `D/M/Y`, without the parts that are not known.
    pub fn text(self, form: &str) -> String {
        let separator = form.trim_matches(['Y', 'M', 'D']).get(..1).unwrap_or_default();
        let part = |letter: char| match letter {
            'Y' => Some(format!("{:04}", self.year)),
            'M' if self.month > 0 => Some(format!("{:02}", self.month)),
            'D' if self.day > 0 => Some(format!("{:02}", self.day)),
            _ => None,
        };
        form.chars().filter_map(part).collect::<Vec<_>>().join(separator)
    }
}

/// As a record writes it.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = self.text("Y.M.D");
        f.pad(&format!("{known}{}", &"????.??.??"[known.len().min(10)..]))
    }
}
