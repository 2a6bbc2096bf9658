//! The game: a board of disks that a script moves, and the tables that it plays by.

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use html_escape::encode_text;
use serde_json::{Value, json};

use super::{WebPage, words};
use crate::export::svg::Document;
use crate::language::{Phrase, isolated};
use crate::picture::{Key, Scene, Shape, Stage};
use crate::puzzle::{PegId, Position, Puzzle, Rules};
use crate::story::Brevity;

/// The phrases that the script puts together.
const PHRASES: [Phrase; 23] = {
    use Phrase::*;
    [
        Disk,
        Moves,
        Holds,
        EmptyPeg,
        Unconnected,
        OnSmaller,
        Illegal,
        Detail,
        Comma,
        Semicolon,
        Sentence,
        Solved,
        HowToPlay,
        OnlyTop,
        Helped,
        Made,
        Fewest,
        Lifted,
        Undo,
        Hint,
        Best,
        BestKnown,
        Extra,
    ]
};

pub(crate) struct WebGame {
    pub puzzle: Puzzle,
    pub stage: Stage,
    pub title: String,
    /// For each position, the best move's pegs as two octal digits.
    pub hints: Option<Vec<u8>>,
}

impl WebGame {
    pub fn write(&self, mut out: impl Write) -> io::Result<()> {
        let board = Board::new(&self.stage);
        let page = WebPage {
            title: &self.title,
            style: include_str!("game.css"),
            body: &self.body(&board),
            data: self.data(&board)?,
            script: include_str!("game.js"),
        };
        page.write(&self.stage, &mut out)?;
        out.flush()
    }

    fn body(&self, board: &Board) -> String {
        let (narrator, bounds) = (&self.stage.narrator, self.stage.bounds);
        let goal = narrator.goal(self.puzzle.goal());
        let percent = |pixels: i32| 100.0 * pixels as f32 / bounds.width as f32;
        let column = board.peg_xs[1] - board.peg_xs[0];
        let peg = |(number, x): (u8, &i32)| {
            format!(
                "<button id=\"peg-{number}\" style=\"left: {:.2}%; width: {:.2}%\"></button>\n",
                percent(x - column / 2),
                percent(column)
            )
        };
        let button = |phrase: Phrase| {
            format!(
                "<button id=\"{}\">{}</button>\n",
                phrase.key(),
                words(&narrator.phrases, phrase)
            )
        };
        format!(
            "<header>\n<div id=\"about\">\n<h1>{}</h1>\n<p id=\"rules\">{} {}</p>\n</div>\n\
             <div id=\"aim\"><p id=\"goal\">{}</p></div>\n</header>\n\
             <main style=\"--ratio: {}\">\n<div id=\"board\">\n{}{}</div>\n</main>\n\
             <p id=\"message\" aria-hidden=\"true\"></p>\n<p id=\"score\"></p>\n<nav>\n{}</nav>\n\
             <label hidden>{}<textarea id=\"list\" dir=\"ltr\" rows=\"4\" readonly></textarea></label>\n",
            encode_text(&self.title),
            words(&narrator.phrases, Phrase::Rules),
            encode_text(&self.special_rule()),
            encode_text(&goal),
            bounds.width as f32 / bounds.height as f32,
            board.svg(&self.stage, &self.title, &goal),
            (1..).zip(&board.peg_xs).map(peg).collect::<String>(),
            [Phrase::Undo, Phrase::Restart, Phrase::Hint, Phrase::Finish, Phrase::Save]
                .map(button)
                .concat(),
            words(&narrator.phrases, Phrase::ToCopy)
        )
    }

    fn special_rule(&self) -> String {
        match self.puzzle.rules() {
            Rules::Classic => String::new(),
            Rules::Cyclic => self.stage.narrator.phrases.word(Phrase::RuleCyclic),
            Rules::Adjacent => self.stage.narrator.phrases.word(Phrase::RuleAdjacent),
        }
    }

    fn data(&self, board: &Board) -> io::Result<Value> {
        let (puzzle, narrator) = (self.puzzle, &self.stage.narrator);
        let start = puzzle.start();
        let pegs_of = |position: Position| -> Value {
            (1..=start.disk_count()).map(|disk| position.peg_of(disk).map(PegId::index)).collect()
        };
        let table = |cell: &dyn Fn(PegId, PegId) -> Value| -> Value {
            start
                .pegs()
                .map(|from| start.pegs().map(|to| cell(from, to)).collect::<Value>())
                .collect()
        };
        let compress = |hints: &Vec<u8>| {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
            encoder.write_all(hints)?;
            encoder.finish().map(|bytes| BASE64_STANDARD.encode(bytes))
        };
        let forms =
            |phrase: Phrase| (phrase.key(), json!(narrator.phrases.forms_for_scripts(phrase)));
        Ok(json!({
            "start": pegs_of(start),
            "goal": pegs_of(puzzle.goal()),
            "allowed": table(&|from, to| puzzle.rules().connect(from, to, start.peg_count()).into()),
            "fewest": puzzle.solve().ok().map(|trace| trace.move_count() as u64),
            // Frame-Stewart is proven only up to four pegs. A search proves the rest.
            "isProven": start.peg_count() <= 4 || puzzle.root_call().is_none(),
            "hints": self.hints.as_ref().map(compress).transpose()?,
            "rule": self.special_rule(),
            "labels": narrator.peg_names,
            "header": puzzle.moves_header(),
            "names": narrator.peg_phrases.iter().map(|name| isolated(name)).collect::<Value>(),
            "carries": table(&|from, to| narrator.carry_of("\0", [from, to], Brevity::Full).into()),
            "words": PHRASES.map(forms).into_iter().collect::<Value>(),
            "pegXs": board.peg_xs,
            "floor": board.floor,
            "pitch": board.pitch,
            "rodTop": board.rod_top,
        }))
    }
}

/// The picture of a tower on the first peg, and where its parts are.
struct Board {
    tower: Scene,
    peg_xs: Vec<i32>,
    rod_top: i32,
    floor: i32,
    /// The distance from one disk to the next.
    pitch: i32,
}

impl Board {
    fn new(stage: &Stage) -> Self {
        let tower = stage.scene(std::iter::once((0, None)));
        let area = |key: Key| {
            let mut shapes =
                stage.backdrop.shapes.iter().chain(&tower.shapes).filter(|shape| shape.key == key);
            shapes.find_map(Shape::area)
        };
        let rods: Vec<_> = (1..).map_while(|number| area(Key::Peg(number))).collect();
        let disks: Vec<_> = (1..).map_while(|number| area(Key::Disk(number))).collect();
        Self {
            peg_xs: rods.iter().map(|rod| rod.centre_x()).collect(),
            rod_top: rods[0].y,
            floor: disks[disks.len() - 1].bottom(),
            pitch: disks.get(1).map_or(disks[0].height, |second| second.y - disks[0].y),
            tower,
        }
    }

    /// Each disk is a group, at the foot of the first peg.
    fn svg(&self, stage: &Stage, title: &str, description: &str) -> String {
        let disks = stage.narrator.script.trace.puzzle().start().disk_count();
        let mut document = Document::new(stage);
        for disk in (1..=disks).rev() {
            let drop = i32::from(disks - disk) * self.pitch;
            document.add_markup(&format!(
                "<g id=\"disk-{disk}\" style=\"transform: translate(0, -{drop}px)\">\n"
            ));
            let keys = [Key::Disk(disk), Key::Rod(disk)];
            for shape in self.tower.shapes.iter().filter(|shape| keys.contains(&shape.key)) {
                document.add(&Shape { y: shape.y + drop, ..*shape }, "");
            }
            // The words call disks by their numbers, whatever the theme.
            if self.tower.texts.iter().all(|text| text.key != Key::Disk(disk)) {
                let (x, y, size) =
                    (self.peg_xs[0], self.floor - self.pitch / 4, self.pitch * 2 / 3);
                let ink = stage.scheme.text_on(stage.scheme.disk(disk));
                document.add_markup(&format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"middle\" fill=\"{ink}\">{disk}</text>\n"));
            }
            document.add_markup("</g>\n");
        }
        document.finish(title, description)
    }
}
