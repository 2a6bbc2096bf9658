//! What is written under the pegs: their names, and their roles in the current call.

use std::sync::Arc;

use super::peg::Peg;
use crate::code::Role;
use crate::drawing::{Anchor, Area, Lettering, Line};
use crate::picture::builder::{NoRoom, SMALLEST_TEXT, StageBuilder, fitted};
use crate::picture::{Key, Panel, Pen};
use crate::puzzle::{CallNode, PegId};

pub(super) struct Labels {
    names: Vec<Arc<Line>>,
    name_size: i32,
    roles: Vec<(Role, Arc<Line>)>,
    role: Option<Lettering>,
    /// Where the base ends.
    top: i32,
}

impl Labels {
    /// Sizes the labels for pegs that share `area`.
    pub fn new(area: Area, builder: &mut StageBuilder) -> Result<Self, NoRoom> {
        let (appearance, narrator) = (builder.appearance, builder.narrator);
        let column = area.width / narrator.peg_names.len() as i32;
        let share_of_height =
            (area.height as f32 * appearance.text_scale.max(1.0).sqrt()) as i32 / 9;
        let tallest = share_of_height.max(builder.px(24)).max(SMALLEST_TEXT);
        let size_of = |lines: &[Arc<Line>], size: i32| {
            let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
            fitted(widest + 0.5, column, builder.text_size(size).min(tallest))
        };
        let mut labels =
            Self { names: Vec::new(), name_size: 0, roles: Vec::new(), role: None, top: 0 };
        let are_needed = narrator.has_own_peg_names || !appearance.panels.is_empty();
        if appearance.labels && (builder.theme.explains || are_needed) {
            let size = match (builder.theme.explains, appearance.panels.is_empty()) {
                (true, _) => 30,
                (false, true) => 40,
                (false, false) => 34,
            };
            let choices = [&narrator.peg_phrases, &narrator.peg_names].map(|names| {
                let lines: Vec<_> = names.iter().map(|name| builder.line(name)).collect();
                Some((size_of(&lines, size)?, lines))
            });
            let chosen = choices.into_iter().flatten().next();
            (labels.name_size, labels.names) =
                chosen.ok_or_else(|| NoRoom("the peg names".into()))?;
        }
        if appearance.panels.contains(&Panel::Stack) {
            let pegs =
                narrator.signature.parameters.iter().filter(|(_, role)| *role != Role::Count);
            let (roles, lines): (Vec<Role>, Vec<_>) =
                pegs.map(|(name, role)| (*role, builder.line(name))).unzip();
            let size = size_of(&lines, 30).ok_or_else(|| NoRoom("the pegs' roles".into()))?;
            labels.roles = roles.into_iter().zip(lines).collect();
            labels.role = Some(builder.lettering(size, builder.scheme.accent));
        }
        Ok(labels)
    }

    fn names_height(&self) -> i32 {
        self.name_size * 3 / 2
    }

    pub fn height(&self) -> i32 {
        self.names_height() + self.role.map_or(0, |role| role.size * 4 / 3)
    }

    /// Puts the labels under a base that ends at `top`, with the names in the backdrop.
    pub fn place(&mut self, top: i32, pegs: &[Peg], builder: &mut StageBuilder) {
        self.top = top;
        for (number, (peg, name)) in (1..).zip(pegs.iter().zip(&self.names)) {
            let lettering = builder.lettering(self.name_size, builder.scheme.text);
            let middle = top + self.names_height() / 2;
            builder.backdrop(Key::PegName(number)).write(
                name,
                Anchor::Centre(peg.x),
                middle,
                lettering,
            );
        }
    }

    pub fn draw_roles(&self, call: &CallNode, pegs: &[Peg], pen: &mut Pen) {
        let Some(lettering) = self.role else { return };
        let middle = self.top + self.names_height() + lettering.size / 2;
        for (index, (role, name)) in self.roles.iter().enumerate() {
            // A wrong call may give one peg two roles.
            let is_free = |&peg: &PegId| {
                self.roles[..index].iter().all(|(other, _)| other.peg(call) != Some(peg))
            };
            if let Some(peg) = role.peg(call).filter(is_free) {
                pen.part(Key::Role(peg.number())).write(
                    name,
                    Anchor::Centre(pegs[peg.index()].x),
                    middle,
                    lettering,
                );
            }
        }
    }
}
