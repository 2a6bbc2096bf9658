//! What there is to say of each beat: its caption, and its description.

use super::{Beat, Ending, Event, Script, Stepping};
use crate::code::{Advice, Role, ShownCode, Signature};
use crate::language::{Language, Phrase, Phrases, Template, is_right_to_left, isolated};
use crate::puzzle::{CallNode, Fault, Illegal, Move, PegId, Position, check_peg_names};
use crate::support::Error;

pub(crate) const CAPTION_PLACEHOLDERS: [&str; 5] = ["move", "moves", "disk", "from", "to"];

/// The words that were asked for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wording {
    pub language: Language,
    pub phrases: Option<Phrases>,
    pub peg_names: Vec<String>,
    /// What a replayed list calls the pegs, which does not ask for labels as given names do.
    pub listed_names: Vec<String>,
    /// `None` leaves it to the picture: letters where calls are shown, and else numbers.
    pub lettered: Option<bool>,
    pub caption: Option<String>,
    pub blank: bool,
}

/// What a web page says of a replay, beside its pictures.
#[derive(Clone, Debug, Default)]
pub(crate) struct Feedback {
    pub is_replay: bool,
    /// The student and her file.
    pub heading: Option<String>,
    /// The lines of a list that went wrong.
    pub notes: Vec<Advice>,
    /// The mistake that would print that list.
    pub advice: Vec<Advice>,
    pub fewest: Option<u128>,
}

/// How much a caption says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Brevity {
    Full,
    /// For a cell of a grid.
    Short,
}

/// The parts of a caption, in the order of reading. Any but the first may be empty.
#[derive(Default)]
pub(crate) struct Headline {
    pub subject: String,
    pub detail: String,
    pub ending: String,
}

#[derive(Debug)]
pub(crate) struct Narrator {
    pub script: Script,
    pub phrases: Phrases,
    pub signature: Signature,
    pub code: Option<ShownCode>,
    /// What each peg is called, from the left.
    pub peg_names: Vec<String>,
    /// The same in a sentence, where a number needs the word "peg" with it.
    pub peg_phrases: Vec<String>,
    pub has_own_peg_names: bool,
    pub template: Option<Template>,
    /// Whether the count is of steps, since a picture is not one move of one disk.
    counts_steps: bool,
    /// The number that the count goes up to.
    pub total: u128,
    pub is_blank: bool,
    /// What the last picture says of a wrong function.
    pub lesson: Vec<Advice>,
    pub feedback: Feedback,
}

impl Narrator {
    pub fn new(script: Script, wording: &Wording, code: Option<ShownCode>) -> Result<Self, Error> {
        let trace = &script.trace;
        let start = trace.puzzle().start();
        check_peg_names(&wording.peg_names, start.peg_count())?;
        let phrases = Phrases::complete(wording.language, wording.phrases.as_ref());
        let name = |peg: PegId| match wording
            .peg_names
            .get(peg.index())
            .or(wording.listed_names.get(peg.index()))
        {
            Some(name) => name.clone(),
            None if wording.lettered == Some(true) => peg.letter().into(),
            None => peg.to_string(),
        };
        let peg_names: Vec<String> = start.pegs().map(name).collect();
        let are_numbers = peg_names.iter().all(|name| name.parse::<u8>().is_ok());
        let phrase = |name: &String| {
            if are_numbers { phrases.say(Phrase::Peg, &[name]) } else { name.clone() }
        };
        let template =
            wording.caption.as_ref().map(|text| Template::parse(text, &CAPTION_PLACEHOLDERS));
        Ok(Self {
            peg_phrases: peg_names.iter().map(phrase).collect(),
            peg_names,
            has_own_peg_names: !wording.peg_names.is_empty(),
            template: template.transpose().map_err(|error| error.within("--caption"))?,
            signature: code
                .as_ref()
                .map_or_else(|| Signature::usual(&phrases), |code| code.signature.clone()),
            code,
            phrases,
            counts_steps: trace.tallest_block() > 1 || script.stepping == Stepping::Calls,
            total: trace
                .refusal()
                .filter(|_| script.stepping == Stepping::Moves)
                .map_or(script.last, |refusal| refusal.listed),
            is_blank: wording.blank,
            lesson: Vec::new(),
            feedback: Feedback::default(),
            script,
        })
    }

    /// Whether the pictures would not make sense without captions, or some were asked for.
    pub fn needs_captions(&self) -> bool {
        self.counts_steps || self.template.is_some()
    }

    pub fn has_wrong_code(&self) -> bool {
        self.code.as_ref().is_some_and(|code| !code.is_right)
    }

    /// Whether a beat is left for a student to fill in.
    pub fn leaves_blank(&self, beat: &Beat) -> bool {
        self.is_blank && beat.number > 0
    }

    pub fn headline(&self, beat: &Beat, brevity: Brevity) -> Headline {
        if self.leaves_blank(beat) {
            return Headline {
                subject: self.count(beat.number, Brevity::Short),
                ..Headline::default()
            };
        }
        self.open_headline(beat, brevity)
    }

    /// The headline of the answer key, whose layout a blank sheet has too.
    pub fn open_headline(&self, beat: &Beat, brevity: Brevity) -> Headline {
        let is_full = brevity == Brevity::Full;
        let (subject, detail) = match (beat.event, &self.template) {
            (Event::Start, Some(template)) if template.is_constant() => {
                (template.fill(&[]), String::new())
            }
            (Event::Start, _) if is_full => (self.phrases.word(Phrase::Start), self.opening()),
            (Event::Start, _) => (self.phrases.word(Phrase::Start), String::new()),
            (Event::Move(made), Some(template)) => (self.fill(template, beat, made), String::new()),
            (Event::Move(made), None) => {
                (self.count(beat.number, brevity), self.carry(made, brevity))
            }
            (Event::Call(call), _) => (
                self.count(beat.number, brevity),
                self.phrases.say(Phrase::Call, &[&self.call(call)]),
            ),
            (Event::Return(call), _) => {
                let called = self.call(call);
                let detail = match call.returns.and_then(|number| u128::try_from(number).ok()) {
                    Some(number) => {
                        let subject = if is_full { &called } else { "" };
                        self.phrases
                            .say(Phrase::Returns, &[subject, &self.phrases.number(number)])
                            .trim()
                            .into()
                    }
                    None if is_full => format!(
                        "{} {}",
                        self.phrases.word(Phrase::Return),
                        self.phrases.say(Phrase::ReturnFrom, &[&called])
                    ),
                    None => self.phrases.word(Phrase::Return),
                };
                (self.count(beat.number, brevity), detail)
            }
            (Event::Refusal(refusal), _) => (
                self.phrases.say(Phrase::Illegal, &[&self.phrases.number(beat.moves_made + 1)]),
                self.reason(&refusal.illegal),
            ),
        };
        let ending = beat.ending.map(|ending| match ending {
            Ending::Solved => Phrase::Solved,
            Ending::TooLong => Phrase::TooLong,
            Ending::Unfinished => Phrase::Unfinished,
            Ending::Endless => Phrase::Endless,
            Ending::WrongPeg => Phrase::WrongPeg,
        });
        Headline {
            subject,
            detail,
            ending: ending.map(|phrase| self.phrases.word(phrase)).unwrap_or_default(),
        }
    }

    /// "3 disks, 7 moves".
    pub fn opening(&self) -> String {
        let disks = self.script.trace.puzzle().start().disk_count();
        let unit = if self.counts_steps { Phrase::Steps } else { Phrase::Moves };
        let counts = [
            self.phrases.count(Phrase::Disks, disks.into(), &[]),
            self.phrases.count(unit, self.total, &[]),
        ];
        self.phrases.say(Phrase::Opening, &[&counts[0], &counts[1]])
    }

    /// "Move 3 of 7".
    pub fn count(&self, number: u128, brevity: Brevity) -> String {
        let phrase = match (self.counts_steps, brevity) {
            (false, Brevity::Full) => Phrase::MoveOf,
            (false, Brevity::Short) => Phrase::MoveAlone,
            (true, Brevity::Full) => Phrase::StepOf,
            (true, Brevity::Short) => Phrase::StepAlone,
        };
        self.phrases.say(phrase, &[&self.phrases.number(number), &self.phrases.number(self.total)])
    }

    /// "disk 1 from peg 1 to peg 3".
    fn carry(&self, made: Move, brevity: Brevity) -> String {
        let what = if made.is_block() {
            self.phrases.count(Phrase::Block, made.disks().len() as u128, &[])
        } else {
            self.phrases.say(Phrase::Disk, &[&made.disk().to_string()])
        };
        self.carry_of(&what, [made.from(), made.to()], brevity)
    }

    pub fn carry_of(&self, what: &str, pegs: [PegId; 2], brevity: Brevity) -> String {
        let named = |names: &[String]| pegs.map(|peg| isolated(&names[peg.index()]));
        if brevity == Brevity::Short {
            let [from, to] = named(&self.peg_phrases);
            return self.phrases.say(Phrase::CarryShort, &[&from, &to]);
        }
        let [from, to] = named(&self.peg_names);
        let phrase =
            if self.peg_names == self.peg_phrases { Phrase::CarryNamed } else { Phrase::Carry };
        self.phrases.say(phrase, &[what, &from, &to])
    }

    fn fill(&self, template: &Template, beat: &Beat, made: Move) -> String {
        let trace = &self.script.trace;
        let moves = trace.refusal().map_or(trace.move_count(), |refusal| refusal.listed);
        let disks = made.disks();
        let disk = if made.is_block() {
            format!("{}-{}", disks.start(), disks.end())
        } else {
            made.disk().to_string()
        };
        let [from, to] = [made.from(), made.to()].map(|peg| isolated(&self.peg_names[peg.index()]));
        template.fill(&[
            &self.phrases.number(beat.moves_made),
            &self.phrases.number(moves),
            &disk,
            &from,
            &to,
        ])
    }

    /// "hanoi(2, A, C, B)".
    pub fn call(&self, call: &CallNode) -> String {
        let spelled = self.signature.spell(|_, role| self.argument(call, role));
        // Without a right-to-left mark between them, A, B and C would keep their own direction.
        if self.signature.name.contains(is_right_to_left) {
            spelled.replace(", ", ",\u{200f} ")
        } else {
            spelled
        }
    }

    pub fn argument(&self, call: &CallNode, role: Role) -> String {
        match role.peg(call) {
            Some(peg) => isolated(&self.peg_phrases[peg.index()]),
            None if role == Role::Count => call.count.to_string().replace('-', "−"),
            None => "?".into(),
        }
    }

    pub fn reason(&self, illegal: &Illegal) -> String {
        let peg = |peg: PegId| self.peg_phrases[peg.index()].as_str();
        let say = |phrase, values: &[&str]| self.phrases.say(phrase, values);
        match illegal.0 {
            Fault::NoSuchPeg(ref written) => say(Phrase::NoSuchPeg, &[written]),
            Fault::NoSuchDisk => say(Phrase::NoSuchDisk, &[]),
            Fault::EmptyPeg(empty) => say(Phrase::EmptyPeg, &[peg(empty)]),
            Fault::SamePeg(tried) => {
                say(Phrase::SamePeg, &[&tried.disk().to_string(), peg(tried.from())])
            }
            Fault::Unconnected(tried, _) => {
                say(Phrase::Unconnected, &[peg(tried.from()), peg(tried.to())])
            }
            Fault::OnSmaller { disk, below } => {
                say(Phrase::OnSmaller, &[&disk.to_string(), &below.to_string()])
            }
            Fault::NotOnTop { named, top, peg: on } => {
                say(Phrase::NotOnTop, &[&named.to_string(), &top.to_string(), peg(on)])
            }
        }
    }

    /// A caption as one line of plain text.
    pub fn caption(&self, beat: &Beat) -> String {
        let Headline { mut subject, detail, ending } = self.headline(beat, Brevity::Full);
        if !detail.is_empty() {
            subject = self.phrases.say(Phrase::Detail, &[&subject, &detail]);
        }
        if !ending.is_empty() {
            subject = [subject, ending].join(&self.phrases.word(Phrase::Semicolon));
        }
        subject
    }

    /// One sentence with what has just happened, and what is on each peg.
    pub fn description(&self, beat: &Beat) -> String {
        self.sentence(beat, vec![self.caption(beat), self.tower(beat)])
    }

    /// The facts of a beat that a script needs for a slide, as JSON.
    pub fn facts(&self, beat: &Beat, description: String) -> serde_json::Value {
        serde_json::json!({
            "move": serde_json::Number::from_u128(beat.moves_made),
            "position": (!self.leaves_blank(beat)).then(|| beat.position.to_string()),
            "caption": self.caption(beat),
            "description": description,
        })
    }

    /// What is on each peg, unless that is left blank.
    pub fn tower(&self, beat: &Beat) -> String {
        if self.leaves_blank(beat) {
            String::new()
        } else {
            self.holdings(&beat.position, beat.position.pegs())
        }
    }

    /// One sentence of the `clauses` that are not empty, and at the end of a wrong run, its fixes.
    pub fn sentence(&self, beat: &Beat, mut clauses: Vec<String>) -> String {
        if beat.number == self.script.last && !self.leaves_blank(beat) {
            for advice in &self.lesson {
                let [why, fix] = advice.words(&self.phrases, "");
                clauses.extend([why, [&fix, advice.code.as_deref().unwrap_or_default()].join(" ")]);
            }
        }
        clauses.retain(|clause| !clause.trim().is_empty());
        let text = clauses
            .iter()
            .map(|clause| clause.trim_end())
            .collect::<Vec<_>>()
            .join(&self.phrases.word(Phrase::Semicolon));
        match text.ends_with(['.', '?', '!', '。', '？']) {
            true => text,
            false => self.phrases.say(Phrase::Sentence, &[&text]),
        }
    }

    pub fn goal(&self, goal: Position) -> String {
        let pegs = goal.pegs().filter(|&peg| goal.top(peg).is_some());
        self.phrases.say(Phrase::Goal, &[&self.holdings(&goal, pegs)])
    }

    /// What is on each of some pegs.
    pub fn holdings(&self, position: &Position, pegs: impl Iterator<Item = PegId>) -> String {
        let holding = |peg: PegId| {
            let name = &self.peg_phrases[peg.index()];
            let disks: Vec<String> = position.disks_on(peg).map(|disk| disk.to_string()).collect();
            if disks.is_empty() {
                return self.phrases.say(Phrase::EmptyPeg, &[name]);
            }
            let list = disks.join(&self.phrases.word(Phrase::Comma));
            self.phrases.count(Phrase::Holds, disks.len() as u128, &[name, &list])
        };
        let holdings: Vec<String> = pegs.map(holding).collect();
        holdings.join(&self.phrases.word(Phrase::Semicolon))
    }

    /// A description of a whole animation, from that of its `last` picture.
    pub fn summary(&self, last: &str) -> String {
        self.phrases
            .say(Phrase::Summary, &[&self.phrases.word(Phrase::Name), &self.opening(), last])
    }
}
