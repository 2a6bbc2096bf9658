//! Something to say, before its language is known.

use super::{Phrase, Phrases};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Message {
    Text(String),
    /// A name from somebody's code.
    Name(String),
    /// A phrase, and what fills its placeholders.
    Phrase(Phrase, Vec<Self>),
    /// A phrase that has a form for each kind of number.
    Count(Phrase, u128),
}

impl Message {
    pub fn words(&self, phrases: &Phrases, marks: &str) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Name(name) => format!("{marks}{name}{marks}"),
            Self::Count(phrase, number) => phrases.count(*phrase, *number, &[]),
            Self::Phrase(phrase, values) => {
                let values: Vec<String> =
                    values.iter().map(|value| value.words(phrases, marks)).collect();
                phrases.say(*phrase, &Vec::from_iter(values.iter().map(String::as_str)))
            }
        }
    }
}

impl Phrase {
    pub fn with(self, values: impl IntoIterator<Item = Message>) -> Message {
        Message::Phrase(self, values.into_iter().collect())
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        phrase.with([])
    }
}

impl From<usize> for Message {
    fn from(number: usize) -> Self {
        Self::Text(number.to_string())
    }
}
