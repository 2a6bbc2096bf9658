//! Numbers and counted nouns, for messages in English.

use std::fmt::Display;

/// "1 disk", "2 disks".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{plural}")
}

/// "1,023".
pub(crate) fn grouped(number: u128) -> String {
    grouped_by(number, ",")
}

pub(crate) fn grouped_by(number: u128, separator: &str) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert_str(at, separator);
    }
    digits
}
