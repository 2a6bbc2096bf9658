//! What is wrong with an answer, and its fix. The terminal, the marks and every picture take
//! their words from here.

use std::sync::LazyLock;

use crate::language::{Language, Message, Phrase, Phrases};
use crate::support::Place;

static ENGLISH: LazyLock<Phrases> = LazyLock::new(|| Phrases::complete(Language::English, None));

#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// Where the mistake is, if that is known.
    pub subject: Option<Message>,
    pub why: Message,
    pub fix: Option<Message>,
    /// A line of code, which follows the words of the fix.
    pub code: Option<String>,
    /// The number in the file of the function's line to mark. A missing line has none.
    pub wrong_line: Option<usize>,
    /// Her own text of the line, which a page shows.
    pub quote: Option<String>,
}

impl Advice {
    pub fn new(why: Message, fix: Option<Message>) -> Self {
        Self { subject: None, why, fix, code: None, wrong_line: None, quote: None }
    }

    /// `subject` is a phrase of a `{line}`.
    pub fn at(self, subject: Phrase, place: Place) -> Self {
        let line = subject.with([place.line.into()]);
        let subject = match place.cell {
            Some(cell) => Phrase::InCell.with([line, cell.into()]),
            None => line,
        };
        Self { subject: Some(subject), ..self }
    }

    /// The same, as another way to explain what some earlier advice does.
    pub fn or_else(self) -> Self {
        let subject = match self.subject {
            Some(subject) => Phrase::Detail.with([Phrase::OrElse.into(), subject]),
            None => Phrase::OrElse.into(),
        };
        Self { subject: Some(subject), ..self }
    }

    /// What is wrong and where, and the words of the fix. Names from the code stand between
    /// `marks`.
    pub fn words(&self, phrases: &Phrases, marks: &str) -> [String; 2] {
        let why = match self.subject.clone() {
            Some(subject) => Phrase::Detail.with([subject, self.why.clone()]),
            None => self.why.clone(),
        };
        [Some(&why), self.fix.as_ref()]
            .map(|part| part.map_or(String::new(), |part| part.words(phrases, marks)))
    }

    /// What is wrong, without where, in English.
    pub fn reason(&self) -> String {
        self.why.words(&ENGLISH, "`")
    }

    /// The fix with its code, in English.
    pub fn remedy(&self) -> String {
        let fix = self.fix.as_ref().map_or(String::new(), |fix| fix.words(&ENGLISH, "`"));
        self.code.iter().fold(fix, |fix, code| format!("{fix} `{code}`"))
    }

    /// The same, after where it goes if it is a line to add.
    pub fn placed_remedy(&self) -> String {
        let place = self.subject.iter().filter(|_| self.wrong_line.is_none());
        place.fold(self.remedy(), |fix, place| format!("{}: {fix}", place.words(&ENGLISH, "`")))
    }

    /// Some advice as one line of English.
    pub fn paragraph(all: &[Self]) -> String {
        let sentences = all.iter().flat_map(|advice| {
            let [why, _] = advice.words(&ENGLISH, "`");
            [why, advice.remedy()]
        });
        sentences.filter(|sentence| !sentence.is_empty()).collect::<Vec<_>>().join(". ")
    }
}
