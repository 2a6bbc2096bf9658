//! Files that users keep open in every later release.
//! Add to these tests with each release. Never change what is here.

mod files;
#[path = "../support/mod.rs"]
mod support;
