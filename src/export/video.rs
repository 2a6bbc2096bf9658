//! MP4 and WebM, through the user's `ffmpeg`.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{ChildStdin, Command, Stdio};

use super::film::{sections, summary};
use super::{Film, Films, container};
use crate::drawing::Area;
use crate::raster::{Painter, Planes, SpriteSheet};
use crate::support::{Error, Progress};

const HOW_TO_GET_IT: &str = "install ffmpeg 4.2 or later, with libx264 and libvpx, on your PATH \
    (`apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`), or write a .gif";
const WHEN_IT_FAILS: &str =
    "fix what it says, or write a .gif; MP4 needs its libx264, and WebM its libvpx";
/// Shapes move by whole pixels or not at all, so looking ahead or between pixels only takes time.
const H264: &str = "-c:v libx264 -preset superfast -qp 28 -bf 0 -x264-params subme=0:weightp=0:scenecut=0 \
    -movflags +faststart -f mp4";
const VP9: &str = "-c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 24 -b:v 0 -f webm";
/// The pixels are sRGB. With the transfer curve of BT.709, some players lighten them. Older
/// versions of ffmpeg heed only the options, and newer ones only the filter.
const COLOR_TAGS: &str = "setparams=color_primaries=bt709:color_trc=iec61966-2-1:colorspace=bt709:range=tv \
    -color_primaries bt709 -color_trc iec61966-2-1 -colorspace bt709 -color_range tv";
const LARGEST_ON_WINDOWS: [i32; 2] = [4096, 2304];
/// What H.264 level 5.1 allows, in blocks of 16 by 16 pixels.
const MOST_BLOCKS_A_FRAME: u32 = 36_864;
const MOST_BLOCKS_A_SECOND: u32 = 983_040;

pub(super) fn write_mp4(films: Films, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    write(films, H264, out, progress)
}

pub(super) fn write_webm(films: Films, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    write(films, VP9, out, progress)
}

pub(crate) fn h264_warning(film: &Film) -> Option<String> {
    let Area { width, height, .. } = film.stage.bounds;
    let blocks = (width as u32).div_ceil(16) * (height as u32).div_ceil(16);
    let fps = film.timeline.fps();
    if width > LARGEST_ON_WINDOWS[0] || height > LARGEST_ON_WINDOWS[1] {
        let [most_width, most_height] = LARGEST_ON_WINDOWS;
        return Some(format!(
            "{width}x{height} is past {most_width}x{most_height}, the most that Windows plays at H.264 level 5.1 or any other"
        ));
    }
    (blocks > MOST_BLOCKS_A_FRAME || blocks * fps > MOST_BLOCKS_A_SECOND).then(|| {
        format!("{width}x{height} at {fps} fps is past H.264 level 5.1, the most that Windows plays; 3840x2160 at 30 fps is within it")
    })
}

fn write(films: Films, codec: &str, out: &mut dyn Write, progress: Progress) -> io::Result<()> {
    // ffmpeg goes back to put the index first, so it needs a real file.
    let folder = tempfile::Builder::new().prefix("hanoi-").tempdir()?;
    let (video, log) = (folder.path().join("video"), folder.path().join("log"));
    let failure = |cause: String, hint: &str| io::Error::other(Error::new(cause, hint));

    let chapters = folder.path().join("chapters");
    std::fs::write(&chapters, chapter_list(films))?;
    let mut ffmpeg = command(films, codec, &chapters, &video)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(File::create(&log)?)
        .spawn()
        .map_err(|error| {
            failure(format!("video needs ffmpeg, which could not be run: {error}"), HOW_TO_GET_IT)
        })?;
    let all_fed = feed(films, ffmpeg.stdin.take().expect("stdin is piped"), progress);
    if all_fed.is_err() {
        ffmpeg.kill()?;
    }
    let status = ffmpeg.wait()?;
    let is_done = all_fed? && status.success();
    let mut file = File::open(&video).ok();
    let is_whole = file.as_mut().map(container::is_whole);
    if let Some(mut file) = file.filter(|_| is_done && is_whole == Some(true)) {
        file.rewind()?;
        return io::copy(&mut file, out).map(drop);
    }
    // An interrupt reaches ffmpeg too, and is then the better reason.
    progress(0)?;
    let log = String::from_utf8_lossy(&std::fs::read(log)?).trim().to_owned();
    // When its disk fills up, ffmpeg may exit 0, and its log has no room either.
    Err(if is_whole == Some(false) && (log.is_empty() || log.contains("No space")) {
        let cause = format!(
            "ffmpeg made no video that is whole, so {} may be full",
            std::env::temp_dir().display()
        );
        failure(cause, "free some space there, or set TMPDIR to a folder with room")
    } else {
        failure(format!("ffmpeg made no video ({status}) {log}"), WHEN_IT_FAILS)
    })
}

/// Whether ffmpeg took every picture. Each goes once, with its time, in the simplest container that
/// has times: IVF. ffmpeg repeats it, which is quicker than piping it again.
fn feed(films: Films, mut pipe: ChildStdin, progress: Progress) -> io::Result<bool> {
    let mut send = |parts: &[&[u8]]| parts.iter().all(|part| pipe.write_all(part).is_ok());
    let (mut is_taken, mut time) = (send(&[&ivf_header(films[0])]), 0_u64);
    for film in films {
        let sheet = SpriteSheet::new(&film.stage, true);
        let mut picture = Planes::new(Painter::new(&sheet));
        let (mut shown, end) = (None, film.timeline.frame_count());
        // A picture past the end tells how long the last one lasts.
        let is_last = std::ptr::eq(*film, films[films.len() - 1]);
        for index in 0..end + u128::from(is_last) {
            let frame = film.timeline.frame(index.min(end - 1));
            let moment = (frame.beat, frame.flight);
            let is_new = shown.replace(moment) != Some(moment);
            if is_new {
                picture.show(&film.scene(index));
            }
            if is_new || index == end {
                let size = picture.planes.iter().map(|plane| plane.len() as u32).sum::<u32>();
                is_taken &= send(&[&size.to_le_bytes(), &time.to_le_bytes()])
                    && picture.planes.iter().all(|plane| send(&[plane]));
            }
            if !is_taken {
                return Ok(false);
            }
            time += 1;
            progress((index < end).into())?;
        }
    }
    Ok(true)
}

fn ivf_header(film: &Film) -> Vec<u8> {
    // Slide programs need even sides and 4:2:0.
    let Area { width, height, .. } = film.stage.bounds;
    let [width, height] = [width, height].map(|side| ((side + side % 2) as u16).to_le_bytes());
    let pixels = if film.stage.is_transparent() { b"Y4\x0b\x08" } else { b"I420" };
    let [rate, scale] = [film.timeline.fps(), 1].map(u32::to_le_bytes);
    [&b"DKIF\0\0\x20\0"[..], pixels, &width, &height, &rate, &scale, &[0; 8]].concat()
}

/// The times of the sections, in frames, in ffmpeg's format for metadata. It misreads a title there
/// that ends in a backslash, so titles are arguments.
fn chapter_list(films: Films) -> String {
    let start = |index: usize| -> u128 {
        films[..index].iter().map(|film| film.timeline.frame_count()).sum()
    };
    let (sections, fps) = (sections(films), films[0].timeline.fps());
    let ends = sections.iter().skip(1).map(|(index, _)| *index).chain([films.len()]);
    let mut list = String::from(";FFMETADATA1\n");
    for ((first, _), end) in sections.iter().zip(ends) {
        list +=
            &format!("[CHAPTER]\nTIMEBASE=1/{fps}\nSTART={}\nEND={}\n", start(*first), start(end));
    }
    list
}

/// ffmpeg would read a colon in a plain name as the end of a protocol.
fn as_file(path: &Path) -> OsString {
    OsString::from_iter(["file:".as_ref(), path.as_os_str()])
}

fn command(films: Films, codec: &str, chapters: &Path, video: &Path) -> Command {
    let (fps, frames) = (
        films[0].timeline.fps(),
        films.iter().map(|film| film.timeline.frame_count()).sum::<u128>(),
    );
    let input = "-v error -probesize 32 -f ivf -c:v rawvideo -i pipe:0 -f ffmetadata -i";
    let output = format!(
        "-map_chapters 1 -frames:v {frames} -vf fps={fps},{COLOR_TAGS} {codec} -fflags +bitexact -metadata"
    );
    let mut command = Command::new("ffmpeg");
    command
        .args(input.split_whitespace())
        .arg(as_file(chapters))
        .args(output.split_whitespace())
        .arg(format!("comment={}", summary(films)));
    for (index, (_, title)) in sections(films).into_iter().enumerate() {
        command.arg(format!("-metadata:c:{index}")).arg(format!("title={title}"));
    }
    command.arg(as_file(video));
    command
}
