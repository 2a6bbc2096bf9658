//! Running the binary in a scratch folder, and decoding what it writes with stock decoders.

#![allow(dead_code, reason = "each test crate uses its own part")]

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use image::codecs::gif::GifDecoder;
use image::codecs::png::PngDecoder;
use image::{AnimationDecoder, RgbaImage};
use proptest::test_runner::{Config, RngSeed};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The project's files of one kind in a folder.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let entries = Path::new(ROOT).join(folder).read_dir().unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension() == Some(extension.as_ref())).collect()
}

pub fn seeded(cases: u32) -> Config {
    // PROPTEST_CASES and PROPTEST_RNG_SEED turn any of these tests into a long fuzzing run.
    let config = Config { failure_persistence: None, ..Config::default() };
    match std::env::var_os("PROPTEST_CASES") {
        Some(_) => config,
        None => Config { cases, rng_seed: RngSeed::Fixed(1883), ..config },
    }
}

pub struct Run {
    pub code: Option<i32>,
    pub bytes: Vec<u8>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.timeout(Duration::from_secs(300)).output().unwrap();
        Self {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into(),
            stderr: String::from_utf8_lossy(&output.stderr).into(),
            bytes: output.stdout,
        }
    }

    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Exit 2, with a message that holds these words.
    #[track_caller]
    pub fn refused(self, words: &str) -> Self {
        assert_eq!(self.code, Some(2), "{}", self.stderr);
        self.says(words)
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "`{words}` is not in: {}", self.stderr);
        self
    }
}

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A scratch folder with the files that the project's commands and batch files name.
    pub fn checkout() -> Self {
        let folder = Self::new();
        for home in ["examples", "docs", "tests"] {
            for path in ["toml", "py", "txt"].into_iter().flat_map(|kind| files(home, kind)) {
                let name = path.strip_prefix(ROOT).unwrap().to_str().unwrap();
                folder.write(name, std::fs::read(&path).unwrap());
            }
        }
        let mut class =
            zip::ZipWriter::new(std::fs::File::create(folder.path("submissions.zip")).unwrap());
        class.start_file("ada.py", zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut class, &folder.read("examples/move.py")).unwrap();
        class.finish().unwrap();
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).args(shlex::split(arguments).unwrap());
        command
    }

    pub fn hanoi(&self, arguments: &str) -> Run {
        self.hanoi_with(arguments, "")
    }

    pub fn hanoi_with(&self, arguments: &str, stdin: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(HANOI, arguments).write_stdin(stdin))
    }

    /// Runs a shell script with `hanoi` on the PATH.
    pub fn shell(&self, script: &str) -> Run {
        let path = std::env::var_os("PATH").unwrap();
        let own = PathBuf::from(HANOI).parent().unwrap().to_owned();
        let path = std::env::join_paths([own].into_iter().chain(std::env::split_paths(&path)));
        Run::of(self.command("sh", "-c").arg(script).env("PATH", path.unwrap()))
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.read(name)).unwrap()
    }

    pub fn image(&self, name: &str) -> RgbaImage {
        image::load_from_memory(&self.read(name)).unwrap().into_rgba8()
    }

    /// The sorted names in a folder, hidden ones too.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = std::fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into()).collect();
        names.sort();
        names
    }

    pub fn images(&self, name: &str) -> Vec<RgbaImage> {
        self.list(name).iter().map(|file| self.image(&format!("{name}/{file}"))).collect()
    }
}

pub fn hanoi(arguments: &str) -> Run {
    Folder::new().hanoi(arguments)
}

/// The picture that `render` draws with these flags.
pub fn still(flags: &str) -> RgbaImage {
    let png = hanoi(&format!("render {flags} --format png -o -")).ok().bytes;
    image::load_from_memory(&png).unwrap().into_rgba8()
}

/// The frames of the GIF that `render` writes with these flags.
pub fn film(flags: &str) -> Vec<RgbaImage> {
    pictures(&hanoi(&format!("render {flags} --format gif -o -")).ok().bytes)
}

/// The same, with one frame for each position.
pub fn steps(flags: &str) -> Vec<RgbaImage> {
    film(&format!("{flags} --motion step"))
}

/// Each piece of text that `render` draws with these flags, which a deck keeps as text.
pub fn slide_texts(flags: &str) -> Vec<Vec<String>> {
    let deck = hanoi(&format!("render {flags} --format pptx -o -")).ok().bytes;
    let mut deck = zip::ZipArchive::new(Cursor::new(deck)).unwrap();
    let slide = |number: usize| {
        let part = deck.by_name(&format!("ppt/slides/slide{number}.xml")).ok()?;
        let xml = std::io::read_to_string(part).unwrap();
        let text = |paragraph: &str| {
            let runs = paragraph.split("<a:t>").skip(1).map(|run| run.split('<').next().unwrap());
            html_escape::decode_html_entities(&runs.collect::<String>()).into_owned()
        };
        Some(xml.split("<a:p>").skip(1).map(text).collect())
    };
    (1..).map_while(slide).collect()
}

/// Each frame as it is seen, with its delay in milliseconds.
pub fn frames(file: &[u8]) -> Vec<(RgbaImage, u32)> {
    let frames = if file.starts_with(b"GIF") {
        GifDecoder::new(Cursor::new(file)).unwrap().into_frames()
    } else {
        let png = PngDecoder::new(Cursor::new(file)).unwrap();
        png.apng().unwrap().into_frames()
    };
    let seen = |frame: image::Frame| {
        let (ms, divisor) = frame.delay().numer_denom_ms();
        (frame.into_buffer(), ms / divisor)
    };
    frames.map(|frame| seen(frame.unwrap())).collect()
}

pub fn pictures(file: &[u8]) -> Vec<RgbaImage> {
    frames(file).into_iter().map(|(picture, _)| picture).collect()
}

pub fn delays(file: &[u8]) -> Vec<u32> {
    frames(file).into_iter().map(|(_, delay)| delay).collect()
}

/// The left, top, right and bottom of the pixels of exactly this colour, and their number.
pub fn extent(picture: &RgbaImage, [red, green, blue]: [u8; 3]) -> Option<([u32; 4], u32)> {
    let found =
        picture.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 == [red, green, blue, 255]);
    found.map(|(x, y, _)| ([x, y, x + 1, y + 1], 1)).reduce(|(a, count), (b, _)| {
        ([a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])], count + 1)
    })
}
