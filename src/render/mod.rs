//! The front doors: from a trace and some options to something that can be written.

mod animation;
mod draft;
mod fit;
mod game_page;
mod ignored;
mod move_list;
mod options;

pub use animation::Animation;
pub use game_page::GamePage;
pub use move_list::write_moves;
pub use options::Options;
