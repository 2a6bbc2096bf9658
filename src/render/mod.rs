//! The front doors: from a trace and some options to something that can be written.

mod animation;
mod draft;
mod fit;
mod game_page;
mod limits;
mod move_list;
mod needs;
mod options;

mod timing;

pub use animation::Animation;
pub use game_page::GamePage;
pub use move_list::write_moves;
pub(crate) use needs::TextOutput;
pub use options::Options;
