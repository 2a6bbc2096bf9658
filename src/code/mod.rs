//! A function as plain data, which marking makes and drawing shows: its lines, its names, and
//! advice on it.

mod advice;
mod excerpt;
mod signature;

pub(crate) use advice::Advice;
pub(crate) use excerpt::{Characters, Excerpt, Fold, Letter, PLACEHOLDER, TokenKind};
pub(crate) use signature::{Role, Signature};

use crate::support::Place;

#[derive(Clone, Debug)]
pub(crate) struct ShownCode {
    pub signature: Signature,
    pub excerpt: Excerpt,
    /// Where it begins. A notebook's cell numbers its own lines.
    pub place: Place,
    pub is_right: bool,
}
