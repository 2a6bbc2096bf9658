//! What a file's own words show of its language, where one spelling has two meanings.

use crate::program::dialect::Dialect;
use crate::program::token::{Token, find};

#[derive(Clone, Copy, Default)]
pub(in crate::program) struct Habits {
    /// Whether `=` assigns even in a condition. In pseudocode it compares.
    pub assigns_in_tests: bool,
    /// Whether `{n}` is filled in only in a string with a mark: Python's `f`, C#'s `$`, or
    /// JavaScript's backticks.
    pub marks_templates: bool,
}

impl Habits {
    pub fn of(tokens: &[Token], dialect: Dialect) -> Self {
        let has = |words| find(tokens, words).is_some();
        let is_python = dialect == Dialect::Python;
        let is_like_c = has(";") && has("{") && has("== printf cout console system");
        Self {
            assigns_in_tests: (is_python || is_like_c) && !has("then"),
            marks_templates: is_python || has("console") && !has("println"),
        }
    }
}
