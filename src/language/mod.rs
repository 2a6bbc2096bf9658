//! The words of pictures and pages: a table of phrases for each language.

mod direction;
mod file;
mod message;
mod phrase;
mod plural;
pub(crate) mod roles;
mod template;

pub(crate) use direction::{is_right_to_left, isolated};
pub(crate) use message::Message;
pub(crate) use phrase::Phrase;
pub(crate) use template::Template;

use crate::support::{choices, grouped_by};
use plural::Numbers;

choices! {
    /// A language that pictures and pages can be in.
    #[derive(Default)]
    pub enum Language {
        /// English.
        #[default]
        English = "en",
        /// Chinese, in simplified characters.
        Chinese = "zh",
        /// Spanish.
        Spanish = "es",
        /// Portuguese.
        Portuguese = "pt",
        /// German.
        German = "de",
        /// French.
        French = "fr",
        /// Russian.
        Russian = "ru",
        /// Japanese.
        Japanese = "ja",
        /// Arabic.
        Arabic = "ar",
    }
}

impl Language {
    /// The language's file of phrases, to begin one's own [`Phrases`] from.
    pub fn file(self) -> &'static str {
        match self {
            Self::English => include_str!("en.txt"),
            Self::Chinese => include_str!("zh.txt"),
            Self::Spanish => include_str!("es.txt"),
            Self::Portuguese => include_str!("pt.txt"),
            Self::German => include_str!("de.txt"),
            Self::French => include_str!("fr.txt"),
            Self::Russian => include_str!("ru.txt"),
            Self::Japanese => include_str!("ja.txt"),
            Self::Arabic => include_str!("ar.txt"),
        }
    }
}

/// Phrases that take the place of a language's own. It parses from the text of a file.
///
/// ```
/// let phrases: hanoi::Phrases = "solved = Well done!\ndisks[1] = a ring\ndisks = {n} rings".parse()?;
/// let options = hanoi::Options::default().phrases(phrases);
/// # Ok::<(), hanoi::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Phrases {
    /// The forms of each phrase, of which there are none where it is not given.
    forms: Vec<Vec<(Numbers, Template)>>,
}

impl Phrases {
    /// Every phrase: from `changes` where they have it, and else the language's.
    pub(crate) fn complete(language: Language, changes: Option<&Self>) -> Self {
        let mut phrases: Self = language.file().parse().expect("the built-in files are tested");
        let changes = changes.into_iter().flat_map(|changes| &changes.forms);
        for (forms, changed) in phrases.forms.iter_mut().zip(changes) {
            if !changed.is_empty() {
                forms.clone_from(changed);
            }
        }
        phrases
    }

    pub(crate) fn say(&self, phrase: Phrase, values: &[&str]) -> String {
        self.forms[phrase as usize][0].1.fill(values)
    }

    pub(crate) fn word(&self, phrase: Phrase) -> String {
        self.say(phrase, &[])
    }

    /// A phrase in the narrowest form that is for this number, with any further `values`.
    pub(crate) fn count(&self, phrase: Phrase, number: u128, values: &[&str]) -> String {
        let forms = self.forms[phrase as usize].iter().rev();
        let fitting = forms.filter(|(numbers, _)| numbers.contain(number));
        let (_, template) = fitting
            .max_by_key(|(numbers, _)| numbers.modulus)
            .expect("a phrase has a form for any number");
        template.fill(&[&[self.number(number).as_str()], values].concat())
    }

    pub(crate) fn number(&self, number: u128) -> String {
        grouped_by(number, &self.word(Phrase::Thousands))
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.word(Phrase::Direction) == "rtl"
    }

    /// The forms of a phrase, narrowest first: the modulus, the least and the most of their
    /// numbers, and their text with each placeholder's name between NULs.
    pub(crate) fn forms_for_scripts(&self, phrase: Phrase) -> Vec<(f64, f64, f64, String)> {
        let names: Vec<String> =
            phrase.placeholders().iter().map(|name| format!("\0{name}\0")).collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let form = |(numbers, template): &(Numbers, Template)| {
            (
                numbers.modulus as f64,
                numbers.least as f64,
                numbers.most as f64,
                template.fill(&names),
            )
        };
        let mut forms: Vec<_> = self.forms[phrase as usize].iter().map(form).collect();
        forms.sort_by(|a, b| b.0.total_cmp(&a.0));
        forms
    }

    /// The text of every form of every phrase that a picture may draw.
    pub(crate) fn drawn(&self) -> String {
        let drawn = Phrase::ALL.iter().zip(&self.forms).filter(|(phrase, _)| phrase.is_drawn());
        drawn.flat_map(|(_, forms)| forms).map(|(_, template)| template.fill(&[])).collect()
    }
}
