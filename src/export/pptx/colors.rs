//! Colours by their place in the theme, so that a pasted slide takes those of its new deck.

use crate::drawing::{Color, PaintId};
use crate::picture::{Scheme, Stage};

#[derive(Clone, Copy)]
pub(super) struct Colors<'a> {
    stage: &'a Stage,
    /// That of the deck's first part, which gives the theme.
    deck: &'a Scheme,
}

impl<'a> Colors<'a> {
    pub fn new(stage: &'a Stage, deck: &'a Scheme) -> Self {
        Self { stage, deck }
    }

    pub fn scheme(self) -> String {
        self.scheme_with([self.deck.text, self.deck.page])
    }

    pub fn for_paper(self) -> String {
        self.scheme_with([Color::BLACK, Color::WHITE])
    }

    fn scheme_with(self, [text, page]: [Color; 2]) -> String {
        let Scheme { muted, dimmed, accent, alert, success, .. } = *self.deck;
        let [first, second, third] = [1, 2, 3].map(|disk| self.deck.disk(disk));
        let colors = [
            text, page, muted, dimmed, accent, alert, success, first, second, third, accent, muted,
        ];
        let names =
            "dk1 lt1 dk2 lt2 accent1 accent2 accent3 accent4 accent5 accent6 hlink folHlink";
        let entry = |(name, color): (&str, Color)| format!("<a:{name}>{}</a:{name}>", exact(color));
        names.split(' ').zip(colors).map(entry).collect()
    }

    /// A paste takes the new deck's master, so the background is on the slide.
    pub fn background(self) -> String {
        format!(
            "<p:bg><p:bgPr>{}<a:effectLst/></p:bgPr></p:bg>",
            self.on_page(self.stage.scheme.page)
        )
    }

    /// Text on a disk keeps its colour, as the disk does.
    pub fn of(self, paint: PaintId) -> String {
        let paint = self.stage.paints[usize::from(paint.0)];
        if paint.behind == self.stage.scheme.ground {
            self.on_page(paint.color)
        } else {
            fixed(paint.color)
        }
    }

    pub fn on_page(self, color: Color) -> String {
        let Scheme { text, page, muted, accent, alert, success, .. } = *self.deck;
        let named = [
            (text, "tx1"),
            (page, "bg1"),
            (muted, "tx2"),
            (accent, "accent1"),
            (alert, "accent2"),
            (success, "accent3"),
        ];
        match named.iter().find(|(known, _)| *known == color && self.stage.scheme.page == page) {
            Some((_, name)) => format!(r#"<a:solidFill><a:schemeClr val="{name}"/></a:solidFill>"#),
            None => fixed(color),
        }
    }
}

pub(super) fn fixed(color: Color) -> String {
    format!("<a:solidFill>{}</a:solidFill>", exact(color))
}

fn exact(color: Color) -> String {
    let [red, green, blue, _] = color.rgba();
    format!(r#"<a:srgbClr val="{red:02X}{green:02X}{blue:02X}"/>"#)
}
