//! The look that was asked for.

use super::{Grid, Theme};
use crate::drawing::{Color, FontSource};
use crate::support::{Error, choices};

pub(crate) const SMALLEST_SIZE: (u32, u32) = (160, 90);
pub(crate) const LONGEST_SIDE: u32 = 8192;

/// How one picture leads to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Showing {
    /// By one beat, or each is a still of its own.
    Steps,
    Flights,
    /// By moves that are not shown, or too quickly for marks to be seen.
    Leaps,
}

choices! {
    /// A view beside the pegs, in step with them.
    pub enum Panel {
        /// The recursive procedure with its current line, and the live call stack.
        Stack = "stack",
        /// The recursion tree.
        Tree = "tree",
        /// The move number in binary, or in ternary under adjacent rules.
        Binary = "binary",
        /// The graph of all positions of up to 7 disks, with the path so far.
        Graph = "graph",
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Appearance {
    pub size: Option<(u32, u32)>,
    pub grid: Option<Grid>,
    pub theme: Theme,
    pub colors: Vec<Color>,
    pub background: Option<Color>,
    pub title: Option<String>,
    pub marks: bool,
    pub tower: bool,
    pub text_scale: f32,
    pub caption: bool,
    pub labels: bool,
    pub fonts: Vec<FontSource>,
    pub panels: Vec<Panel>,
    /// Whether the only picture is the last, so that nothing is in progress or to come.
    pub shows_only_end: bool,
    /// Whether the program that opens the file sets the text, in its own fonts.
    pub viewer_sets_text: bool,
    /// Whether the page around the picture gives a wrong function's fix.
    pub page_gives_fix: bool,
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            size: None,
            grid: None,
            theme: Theme::default(),
            colors: Vec::new(),
            background: None,
            title: None,
            marks: true,
            tower: true,
            text_scale: 1.0,
            caption: true,
            labels: true,
            fonts: Vec::new(),
            panels: Vec::new(),
            shows_only_end: false,
            viewer_sets_text: false,
            page_gives_fix: false,
        }
    }
}

impl Appearance {
    pub fn add(&mut self, panel: Panel) {
        if !self.panels.contains(&panel) {
            self.panels.push(panel);
        }
    }

    pub fn validate(&self) -> Result<(), Error> {
        let (least_width, least_height) = SMALLEST_SIZE;
        if let Some(grid) = self.grid {
            grid.validate()?;
        }
        if let Some((width, height)) = self.size
            && !((least_width..=LONGEST_SIDE).contains(&width)
                && (least_height..=LONGEST_SIDE).contains(&height))
        {
            return Err(Error::new(
                format!("the size cannot be {width}x{height}"),
                format!("use --size {least_width}x{least_height} to {LONGEST_SIDE}x{LONGEST_SIDE}"),
            ));
        }
        if self.colors.contains(&Color::TRANSPARENT) {
            return Err(Error::new("a disk cannot be transparent", "give --colors opaque colours"));
        }
        if !self.tower && self.panels.is_empty() {
            return Err(Error::new(
                "--no-tower leaves nothing to draw",
                "add a --panel, or --code",
            ));
        }
        if !(0.5..=3.0).contains(&self.text_scale) {
            return Err(Error::new(
                format!("--text-scale cannot be {}", self.text_scale),
                "use 0.5 to 3",
            ));
        }
        Ok(())
    }
}
