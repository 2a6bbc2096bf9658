//! What differs among languages, and which language a file is in.

use std::path::Path;

use super::words::is_in_word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// C and its heirs, Python, Ruby, Lua and pseudocode.
    Infix,
    Lisp,
    Haskell,
}

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub family: Family,
    /// What begins a comment that runs to the end of its line, with spaces between.
    pub line_comments: &'static str,
    pub block_comments: &'static [(&'static str, &'static str)],
    /// The only words that are not names. `None` takes the keywords of every language.
    pub reserved: Option<&'static str>,
    /// Whether `=` assigns even in a condition. In pseudocode it compares.
    pub assigns_in_tests: bool,
    /// The mark without which `{n}` in a string is not filled in. A backtick replaces the quotes.
    pub template_mark: Option<char>,
    /// Whether `0 < n < 9` is two tests of `n`. In C it is always true.
    pub chains_comparisons: bool,
    /// Whether a function that yields does nothing until its result is used.
    pub yields_lazily: bool,
    pub has_preprocessor: bool,
    /// Whether each statement needs its semicolon.
    pub ends_statements: bool,
    /// Whether a later function takes the place of one with its name.
    pub redefines: bool,
    pub syntax: Syntax,
}

/// How much of a language's syntax can be judged from its tokens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Syntax {
    /// The language is only guessed, or has strings that are not read.
    None,
    Brackets,
    /// Also strings and stray characters.
    Tokens,
    /// Also Python's colons and indents.
    Lines,
}

const ANY_INFIX: Dialect = Dialect {
    family: Family::Infix,
    line_comments: "// # -- ▷ ⊳",
    block_comments: &[("/*", "*/"), ("--[[", "]]"), ("=begin", "=end")],
    reserved: None,
    assigns_in_tests: false,
    template_mark: None,
    chains_comparisons: true,
    yields_lazily: false,
    has_preprocessor: false,
    ends_statements: false,
    redefines: false,
    syntax: Syntax::None,
};
const BRACES: Dialect = Dialect {
    line_comments: "//",
    chains_comparisons: false,
    syntax: Syntax::Brackets,
    ..ANY_INFIX
};
const PHP: Dialect = Dialect {
    line_comments: "// #",
    assigns_in_tests: true,
    yields_lazily: true,
    syntax: Syntax::None,
    ..BRACES
};
/// C, C++ and Java.
const C: Dialect = Dialect {
    reserved: Some(
        "and assert bool boolean break case catch char class const default do else exit false \
        final finally for goto if int long new not null or private protected public return short \
        static switch throw throws true try unsigned var void while",
    ),
    yields_lazily: false,
    has_preprocessor: true,
    ends_statements: true,
    syntax: Syntax::Tokens,
    ..PHP
};
const C_SHARP: Dialect = Dialect {
    reserved: Some(
        "as async await bool break case catch char class const default do else false finally for \
        foreach goto if in int is long new null private protected public ref return short static \
        switch throw true try using var void where while yield",
    ),
    template_mark: Some('$'),
    syntax: Syntax::Brackets,
    ..PHP
};
const JAVASCRIPT: Dialect = Dialect {
    line_comments: "//",
    reserved: Some(
        "as async await break case catch class const default do else false finally for function \
        if in let new null private protected public return static switch throw true try var void \
        while yield",
    ),
    redefines: true,
    template_mark: Some('`'),
    ..C_SHARP
};
pub const PYTHON: Dialect = Dialect {
    line_comments: "#",
    block_comments: &[],
    reserved: Some(
        "and as assert async await break case class def elif else except exit False finally for \
        if in is lambda match None not or pass raise return True try while with yield",
    ),
    chains_comparisons: true,
    redefines: true,
    syntax: Syntax::Lines,
    template_mark: Some('f'),
    ..C_SHARP
};
const RUBY: Dialect = Dialect { line_comments: "#", redefines: true, ..ANY_INFIX };
const LUA: Dialect = Dialect { line_comments: "--", redefines: true, ..ANY_INFIX };
const LISP: Dialect = Dialect {
    family: Family::Lisp,
    line_comments: ";",
    block_comments: &[("#|", "|#")],
    redefines: true,
    syntax: Syntax::Brackets,
    ..ANY_INFIX
};
const HASKELL: Dialect =
    Dialect { family: Family::Haskell, block_comments: &[("{-", "-}")], redefines: false, ..LUA };

/// The last row has languages that may not be followed. It keeps them from being read as moves.
const EXTENSIONS: [(&str, Option<Dialect>); 11] = [
    ("py pyw ipynb", Some(PYTHON)),
    ("c h cc cpp cxx c++ hpp java", Some(C)),
    ("cs", Some(C_SHARP)),
    ("js mjs cjs jsx ts tsx", Some(JAVASCRIPT)),
    ("go rs kt kts swift scala sc dart groovy", Some(BRACES)),
    ("php", Some(PHP)),
    ("rb", Some(RUBY)),
    ("lua", Some(LUA)),
    ("scm ss rkt lisp el clj", Some(LISP)),
    ("hs", Some(HASKELL)),
    ("pseudo jl r m pl pas ml fs ex exs erl vb f90 sh asm", None),
];

/// `Some` for a source file, with its dialect if the extension tells.
fn by_extension(name: &Path) -> Option<Option<Dialect>> {
    let extension = name.extension()?;
    let has_it = |known: &str| known.split(' ').any(|one| extension.eq_ignore_ascii_case(one));
    EXTENSIONS.into_iter().find(|(known, _)| has_it(known)).map(|(_, dialect)| dialect)
}

pub fn is_source_file(name: &Path) -> bool {
    by_extension(name).is_some()
}

impl Dialect {
    pub fn of(name: &Path, source: &str) -> Self {
        by_extension(name)
            .flatten()
            .unwrap_or_else(|| Self { syntax: Syntax::None, ..Self::guessed(source) })
    }

    pub fn guessed(source: &str) -> Self {
        let any_line = |test: fn(&str) -> bool| source.lines().map(str::trim).any(test);
        let says = |words: &str| {
            let is_one = |word: &str| words.split(' ').any(|one| one.eq_ignore_ascii_case(word));
            source.split(|character| !is_in_word(character)).any(is_one)
        };
        if any_line(|line| ["(define", "(defun", "(defn"].iter().any(|form| line.starts_with(form)))
        {
            LISP
        } else if any_line(is_python_heading) {
            PYTHON
        } else if any_line(is_equation)
            && !any_line(|line| line.ends_with([';', '{']) && !line.starts_with("--"))
        {
            HASKELL
        } else {
            let is_like_c = source.contains(';')
                && source.contains('{')
                && (source.contains("==") || says("printf cout console system"));
            Self {
                assigns_in_tests: is_like_c && !says("then"),
                template_mark: (says("console") && !says("println"))
                    .then_some(if says("writeline") { '$' } else { '`' }),
                chains_comparisons: !is_like_c,
                has_preprocessor: is_like_c,
                yields_lazily: says("function ienumerable") && !says("then"),
                ..ANY_INFIX
            }
        }
    }
}

fn is_python_heading(line: &str) -> bool {
    let code = line.split('#').next().unwrap_or(line).trim_end();
    code.trim_start_matches("async ").starts_with("def ") && code.ends_with([':', '(', ','])
}

/// As in `hanoi n a b c =`, or the same before its guards.
fn is_equation(line: &str) -> bool {
    let is_pattern = |word: &str| word.chars().all(|c| is_in_word(c) || c == '\'');
    let left = line.split(['=', '|']).next().unwrap_or(line);
    let is_signature = line.contains(" :: ") && line.matches("->").count() >= 3;
    let has_base_case = left.split(' ').any(|word| ["0", "1"].contains(&word));
    is_signature
        || line.contains(" = ")
            && has_base_case
            && left.split_whitespace().count() >= 4
            && left.split_whitespace().all(is_pattern)
        || line.starts_with("| otherwise")
}
