//! The distinct forms of a vector document.

use rustc_hash::FxHashMap;

use crate::drawing::Form;

/// Each form is defined once and then used by its number.
#[derive(Default)]
pub(super) struct Forms {
    pub in_order: Vec<Form>,
    numbers: FxHashMap<Form, usize>,
}

impl Forms {
    pub fn number(&mut self, form: Form) -> usize {
        *self.numbers.entry(form).or_insert_with(|| {
            self.in_order.push(form);
            self.in_order.len() - 1
        })
    }
}
