//! Reading anyone's move list, and judging it.
//!
//! source -> tokens -> records -> templates -> roles -> lists -> ledger -> judge -> cause -> report
//!
//! Which lines are the list, and what each says, is settled before any move is played.

mod assignment;
mod cause;
mod checker;
mod columns;

mod crash;
mod judge;
mod ledger;
mod lists;
mod naming;
mod piles;
mod played;
mod program;
mod reading;
mod records;
mod report;
mod roles;
mod saved_output;
mod source;
mod templates;
mod tokens;

pub use assignment::DiskNumbers;
pub use checker::Checker;

pub(crate) use played::{HELPED, UNDONE};
pub use report::{Finding, Report, Verdict};
