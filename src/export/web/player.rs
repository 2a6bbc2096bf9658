//! The player: the SVG animation, with controls that set its clock.

use std::io::{self, Write};

use html_escape::encode_text;
use serde_json::{Value, json};

use super::views::{class_of, points, views};
use super::{WebPage, words};
use crate::export::film::sections;
use crate::export::{Film, Films, svg_animation};
use crate::language::{Phrase, Phrases};
use crate::picture::Key;
use crate::story::{Ending, Event, Narrator};
use crate::support::Progress;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub(in crate::export) fn write(
    films: Films,
    out: &mut dyn Write,
    progress: Progress,
) -> io::Result<()> {
    let phrases = &films[0].stage.narrator.phrases;
    let total: u128 = films.iter().map(|film| film.timeline.picture_count()).sum();
    let (mut pictures, mut parts, mut svgs) = (Vec::new(), Vec::new(), String::new());
    for film in films {
        let (narrator, timeline) = (&film.stage.narrator, &film.timeline);
        let views = views(film);
        let has_views = views[0].is_object();
        let (seconds, rest) = (timeline.seconds_per_picture(), timeline.share_at_rest());
        let lead = match timeline.picture_count() {
            1 => 0.0,
            _ => timeline.frame(0).delay(1000) as f64 / 1000.0 - rest * seconds,
        };
        parts.push(json!({
            "first": pictures.len(),
            "seconds": seconds,
            "lead": lead,
            "lastSeconds": timeline.seconds() - lead - (timeline.picture_count() - 1) as f64 * seconds,
            "rest": rest,
            "captionSize": smallest_caption(film),
            "views": views,
            "title": film.title,
            "opening": opening(film),
            "lesson": lesson(film),
        }));
        for number in timeline.beats() {
            let beat = narrator.script.beat(number);
            // Each part has its own first move, so the pictures of several are counted through.
            let (shown, last) = if films.len() == 1 {
                (number, narrator.total)
            } else {
                (pictures.len() as u128, total - 1)
            };
            pictures.push(json!({
                "number": shown.to_string(),
                "count": format!("{} / {}", phrases.number(shown), phrases.number(last)),
                "flies": matches!(beat.event, Event::Move(_) | Event::Refusal(_)),
                "caption": narrator.caption(&beat),
                "points": has_views.then(|| points(film, number)),
                "description": film.stage.description(number),
            }));
        }
        svgs += &svg_animation::for_player(film, class_of, progress)?;
    }
    let data = json!({
        "pictures": pictures,
        "parts": parts,
        "play": phrases.word(Phrase::Play),
        "pause": phrases.word(Phrase::Pause),
    });
    let heading = films[0].stage.narrator.feedback.heading.as_ref();
    let body = format!(
        "{}<p id=\"heading\" aria-hidden=\"true\"></p>\n<div id=\"stage\">\n<div id=\"picture\">\n\
         <main>\n{svgs}</main>\n<div id=\"views\"></div>\n\
         <p id=\"caption\" aria-hidden=\"true\"></p>\n</div>\n<div id=\"lesson\"></div>\n</div>\n{}",
        heading
            .map_or(String::new(), |text| format!("<h1 dir=\"auto\">{}</h1>\n", encode_text(text))),
        controls(phrases, &menu(films))
    );
    let page = WebPage {
        title: &heading.cloned().unwrap_or_else(|| films[0].name()),
        style: include_str!("player.css"),
        body: &body,
        data,
        script: include_str!("player.js"),
    };
    page.write(&films[0].stage, out)
}

/// What a replay that goes wrong says under its first picture.
fn opening(film: &Film) -> Option<String> {
    let narrator = &film.stage.narrator;
    let goes_wrong = narrator.script.beat(narrator.script.last).ending != Some(Ending::Solved);
    (goes_wrong && film.timeline.picture_count() > 1).then(|| narrator.phrases.word(Phrase::ToFind))
}

/// What stands under the last picture: paragraphs, each with its class, its words and any line of
/// code.
fn lesson(film: &Film) -> Vec<Value> {
    let narrator = &film.stage.narrator;
    let Narrator { phrases, feedback, script, .. } = narrator;
    let mut paragraphs = Vec::new();
    if film.timeline.last_beat() < script.last || narrator.is_blank {
        return paragraphs;
    }
    for advice in feedback.notes.iter().chain(&feedback.advice).chain(&narrator.lesson) {
        let [why, fix] = advice.words(phrases, "`");
        paragraphs.push(json!(["why", why, advice.quote]));
        paragraphs.extend(advice.fix.as_ref().map(|_| json!(["fix", fix, advice.code])));
    }
    let is_too_long = script.beat(script.last).ending == Some(Ending::TooLong);
    if feedback.is_replay && (narrator.code.is_none() || is_too_long) {
        let made =
            script.trace.refusal().map_or(script.trace.move_count(), |refusal| refusal.listed);
        let counts = [(Phrase::Made, Some(made)), (Phrase::Fewest, feedback.fewest)];
        let counts = counts
            .iter()
            .filter_map(|&(phrase, count)| Some(phrases.say(phrase, &[&phrases.number(count?)])));
        let facts = [narrator.goal(script.trace.puzzle().goal())].into_iter().chain(counts);
        paragraphs.push(json!(["facts", facts.collect::<Vec<_>>().join(" · "), null]));
    }
    paragraphs
}

/// An item for each section, whose value is the index of its first part.
fn menu(films: Films) -> String {
    let item = |(part, title): (usize, String)| {
        format!("<option value=\"{part}\">{}</option>", encode_text(&title))
    };
    sections(films).into_iter().map(item).collect()
}

/// Its size in pixels, or 0 if there is none. The last caption is the longest.
fn smallest_caption(film: &Film) -> i32 {
    let texts = [0, film.page_count() - 1].into_iter().flat_map(|page| film.scene(page).texts);
    texts.filter(|text| text.key == Key::Caption).map(|text| text.size).min().unwrap_or(0)
}

fn controls(phrases: &Phrases, menu: &str) -> String {
    let button = |id: &str, phrase, key: &str, icon: &str| {
        let name = words(phrases, phrase);
        format!(
            "<button id=\"{id}\" aria-label=\"{name}\" title=\"{name} ({key})\">\
             <svg viewBox=\"0 0 20 20\" aria-hidden=\"true\">{icon}</svg></button>\n"
        )
    };
    let option = |speed: f32| {
        let selected = if speed == 1.0 { " selected" } else { "" };
        format!("<option value=\"{speed}\"{selected}>{speed}×</option>")
    };
    let [player, position, go_to, speed] =
        [Phrase::Player, Phrase::Position, Phrase::GoTo, Phrase::Speed]
            .map(|phrase| words(phrases, phrase));
    [
        format!("<nav aria-label=\"{player}\">\n"),
        button("back", Phrase::Back, "←", r#"<path d="m13 2 2 2-6 6 6 6-2 2-8-8z"/>"#),
        button("play", Phrase::Play, "␣", r#"<path class="play" d="M5 3v14l12-7z"/><path class="pause" d="M5 3h4v14H5zm7 0h4v14h-4z"/>"#),
        button("forward", Phrase::Forward, "→", r#"<path d="M7 2 5 4l6 6-6 6 2 2 8-8z"/>"#),
        format!("<input id=\"scrub\" type=\"range\" min=\"0\" value=\"0\" aria-label=\"{position}\" autocomplete=\"off\">\n<span id=\"count\"></span>\n"),
        button("more", Phrase::More, "…", r#"<path d="M2 8h4v4H2zm6 0h4v4H8zm6 0h4v4h-4z"/>"#),
        "<div id=\"rare\">\n".into(),
        button("first", Phrase::ToStart, "Home", r#"<path d="M4 4h2v12H4zm12 0v12l-9-6z"/>"#),
        button("last", Phrase::ToEnd, "End", r#"<path d="M14 4h2v12h-2zM4 4v12l9-6z"/>"#),
        format!("<input id=\"typed\" inputmode=\"numeric\" aria-label=\"{go_to}\" placeholder=\"{go_to}\" autocomplete=\"off\">\n"),
        format!("<select id=\"speed\" aria-label=\"{speed}\" title=\"{speed} (+ −)\" autocomplete=\"off\">{}</select>\n", SPEEDS.map(option).concat()),
        format!("<select id=\"menu\" aria-label=\"{go_to}\" autocomplete=\"off\">{menu}</select>\n"),
        button("full", Phrase::FullScreen, "F", r#"<path d="M2 2h6v2H4v4H2zm10 0h6v6h-2V4h-4zM2 12h2v4h4v2H2zm14 0h2v6h-6v-2h4z"/>"#),
        "</div>\n</nav>\n".into(),
    ]
    .concat()
}
