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
    /// Whether `0 < n < 9` is two tests of `n`. In C it is always true.
    pub chains_comparisons: bool,
    /// Whether a function that yields does nothing until its result is used. Ruby's and Lua's do.
    pub yields_lazily: bool,
}

impl Habits {
    pub fn of(tokens: &[Token], dialect: Dialect) -> Self {
        let has = |words| find(tokens, words).is_some();
        let is_python = dialect == Dialect::Python;
        let is_like_c = has(";") && has("{") && has("== printf cout console system");
        Self {
            assigns_in_tests: (is_python || is_like_c) && !has("then"),
            marks_templates: is_python || has("console") && !has("println"),
            chains_comparisons: is_python || !is_like_c,
            yields_lazily: is_python || has("function ienumerable") && !has("then"),
        }
    }
}
