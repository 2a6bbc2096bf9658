//! From a beat of a script to a flat list of shapes. All geometry is settled here.

mod appearance;
mod builder;
mod caption;
mod cost;
mod grid;
mod key;
mod layout;
mod lesson;
mod metrics;
mod moment;
mod page;
mod panel;
mod scheme;
mod sizing;
mod stage;
mod theme;
mod title;
mod tower;
mod wrapping;

pub use appearance::Panel;
pub(crate) use appearance::{Appearance, LONGEST_SIDE, SMALLEST_SIZE, Showing};
pub(crate) use grid::Grid;
pub use grid::Paper;
pub(crate) use key::Key;

pub(crate) use scheme::Scheme;
pub(crate) use stage::Stage;
pub use theme::Theme;

use crate::drawing;

pub(crate) type Scene = drawing::Scene<Key>;
pub(crate) type Shape = drawing::Shape<Key>;
pub(crate) type Text = drawing::Text<Key>;
type Pen<'a> = drawing::Pen<'a, Key>;
