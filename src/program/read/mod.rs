//! Reading source code, in any of three families of syntax, into one small language.

pub mod dialect;
pub mod excerpt;
pub mod file;
pub mod function;
mod haskell;
mod infix;
mod lisp;
pub mod parsed;
pub mod syntax;
pub mod syntax_error;
pub mod token;
pub mod words;
pub mod written_call;
