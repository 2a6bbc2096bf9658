//! Files, folders and zips as one tree, which is listed only as far as it is walked.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::{self, Bytes, Entry, Listing, UNPACK_IT};
use super::file_name::{self, has_extension};
use crate::support::{Error, grouped};

/// The hidden file that marks a folder of feedback, which holds no answers.
pub const FEEDBACK_MARK: &str = ".hanoi-marks";
const DEEPEST_ZIP: u8 = 3;
const MOST_MIB_UNPACKED: u64 = 1024;
/// Folders that a tool fills.
const GENERATED: [&str; 4] = ["node_modules", "site-packages", "__pycache__", "__MACOSX"];
/// What a virtual environment has beside its `pyvenv.cfg` or its `conda-meta`.
const ENVIRONMENT: &str = "pyvenv.cfg conda-meta bin etc include lib lib64 library scripts share";

#[derive(Clone)]
pub struct Node {
    /// Its path as the marker would type it.
    pub path: String,
    /// Its path within the download.
    pub inner_path: String,
    /// Its last part, without any prefix that names its student.
    pub name: String,
    content: Content,
    /// How many zips it is in.
    zips: u8,
}

#[derive(Clone)]
enum Content {
    Folder(PathBuf),
    File(PathBuf),
    /// A folder in a zip, or one that holds the arguments, with all the paths below it.
    Listed(Arc<[Item]>),
    Zipped(Entry),
    /// A name that a zip has twice.
    Repeated,
}

/// A path with `/` between its parts, and what is there unless it is only a folder.
type Item = (String, Option<Content>);

impl Content {
    fn on_disk(path: &Path) -> Self {
        let is_folder = path != Path::new("-") && path.is_dir();
        if is_folder { Self::Folder(path.into()) } else { Self::File(path.into()) }
    }
}

impl Node {
    /// A node for each argument. Inner paths begin in the folder that they share.
    pub fn arguments(paths: &[PathBuf]) -> Vec<Self> {
        let resolved = |path: &PathBuf| match path.parent().zip(path.file_name()) {
            Some((folder, name)) => folder.join(".").canonicalize().map(|folder| folder.join(name)),
            None => path.canonicalize(),
        };
        let places: Vec<PathBuf> =
            paths.iter().map(|path| resolved(path).unwrap_or(path.clone())).collect();
        let holds_all = |folder: &&Path| places.iter().all(|place| place.starts_with(folder));
        let shared = places[0].ancestors().find(holds_all).unwrap_or(Path::new(""));
        let node = |(path, place): (&PathBuf, &PathBuf)| {
            let parts = place.strip_prefix(shared).unwrap_or(place).iter();
            let parts: Vec<String> = parts.map(file_name::of_disk).collect();
            Self {
                path: path.to_string_lossy().into(),
                inner_path: parts.join("/"),
                name: file_name::of_disk(place.file_name().unwrap_or_default()),
                content: Content::on_disk(path),
                zips: 0,
            }
        };
        paths.iter().zip(&places).map(node).collect()
    }

    /// The one folder that the arguments stand for, as `class` does for `class/*/hanoi.py`.
    pub fn root(paths: &[PathBuf]) -> Self {
        let mut nodes = Self::arguments(paths);
        if let Some(whole) = nodes.iter().find(|node| node.inner_path.is_empty()) {
            return whole.clone();
        }
        nodes.sort_by(|a, b| a.inner_path.split('/').cmp(b.inner_path.split('/')));
        nodes.dedup_by(|inner, outer| Path::new(&inner.inner_path).starts_with(&outer.inner_path));
        let depth = nodes[0].inner_path.split('/').count();
        let path = Path::new(&nodes[0].path).ancestors().nth(depth).unwrap_or(Path::new(""));
        let name = path.file_name().map_or("the class".into(), file_name::of_disk);
        let path = path.to_string_lossy().into();
        let items = nodes.into_iter().map(|node| (node.inner_path, Some(node.content)));
        let content = Content::Listed(items.collect());
        Self { path, inner_path: String::new(), name, content, zips: 0 }
    }

    /// Whether it holds files, as a zip does too.
    pub fn is_folder(&self) -> bool {
        self.is_plain_folder() || has_extension(&self.path, "zip")
    }

    pub fn is_plain_folder(&self) -> bool {
        matches!(self.content, Content::Folder(_) | Content::Listed(_))
    }

    /// What is in it, by name, except what is hidden, generated, or a link to a folder.
    pub fn children(&self) -> Result<Vec<Self>, Error> {
        let mut children = match &self.content {
            Content::Folder(path) => self.on_disk(path).map_err(|error| self.unread(error))?,
            Content::Listed(items) => self.listed(items.to_vec(), self.zips),
            _ => self.listed(self.unzipped()?, self.zips + 1),
        };
        let is_environment =
            children.iter().any(|child| ["pyvenv.cfg", "conda-meta"].contains(&&*child.name));
        children.retain(|Self { name, .. }| {
            let is_generated = file_name::holds(ENVIRONMENT, name);
            !(name.starts_with('.')
                || GENERATED.contains(&&**name)
                || is_environment && is_generated)
        });
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// All the files in some nodes, if those hold at most so many entries. A folder or a zip that
    /// cannot be listed stands for itself, and fails when it is opened.
    pub fn files(nodes: &[Self], most: usize) -> Result<Vec<Self>, Error> {
        let mut waiting: Vec<Self> = nodes.iter().rev().cloned().collect();
        let (mut files, mut count, mut bytes) = (Vec::new(), 0, 0_u64);
        while let Some(node) = waiting.pop() {
            count += 1;
            if let Content::Zipped(entry) = &node.content {
                bytes = bytes.saturating_add(entry.size());
            }
            if count > most || bytes > MOST_MIB_UNPACKED << 20 {
                let most = grouped(most as u128);
                let cause =
                    format!("it passes the limit of {most} files or {MOST_MIB_UNPACKED} MiB");
                return Err(Error::new(cause, "take out what is no answer").within(&nodes[0].path));
            }
            match node.is_folder().then(|| node.children()) {
                Some(Ok(children)) => waiting.extend(children.into_iter().rev()),
                _ => files.push(node),
            }
        }
        Ok(files)
    }

    pub fn open(&self) -> Result<Box<dyn Read>, Error> {
        if self.is_folder() {
            self.children()?;
        }
        Ok(match &self.content {
            Content::File(path) if path == Path::new("-") => Box::new(io::stdin()),
            Content::File(path) => Box::new(File::open(path).map_err(|error| self.unread(error))?),
            _ => Box::new(Cursor::new(self.unpacked()?)),
        })
    }

    pub fn unread(&self, error: io::Error) -> Error {
        Error::reading(self.path.as_ref(), error)
    }

    fn child(&self, name: &str, content: Content, zips: u8) -> Self {
        let path = Path::new(&self.path).join(name).to_string_lossy().into();
        let inner_path = format!("{}/{name}", self.inner_path).trim_start_matches('/').into();
        Self { path, inner_path, name: name.into(), content, zips }
    }

    fn on_disk(&self, folder: &Path) -> io::Result<Vec<Self>> {
        let mut children = Vec::new();
        for item in folder.read_dir()? {
            let item = item?;
            let path = item.path();
            let is_folder = item.file_type()?.is_dir() && !path.join(FEEDBACK_MARK).exists();
            // A link that leads nowhere is reported when it is opened.
            if is_folder || path.is_file() || !path.exists() {
                let name = file_name::of_disk(&item.file_name());
                children.push(self.child(&name, Content::on_disk(&path), 0));
            }
        }
        Ok(children)
    }

    fn listed(&self, items: Vec<Item>, zips: u8) -> Vec<Self> {
        let mut folders = std::collections::BTreeMap::<String, Vec<Item>>::new();
        let mut children = Vec::new();
        for (path, content) in items.into_iter().filter(|(path, _)| !path.is_empty()) {
            match (path.split_once('/'), content) {
                (None, Some(content)) => children.push(self.child(&path, content, zips)),
                (parts, content) => {
                    let (folder, rest) = parts.unwrap_or((&path, ""));
                    folders.entry(folder.into()).or_default().push((rest.into(), content));
                }
            }
        }
        for (name, items) in folders {
            children.push(self.child(&name, Content::Listed(items.into()), zips));
        }
        children
    }

    fn unzipped(&self) -> Result<Vec<Item>, Error> {
        let bytes = match &self.content {
            _ if self.zips >= DEEPEST_ZIP => {
                let cause = format!("zips are nested past the limit of {DEEPEST_ZIP}");
                return Err(Error::new(cause, UNPACK_IT).within(&self.path));
            }
            Content::File(path) => {
                File::open(path).map_err(|error| self.unread(error))?;
                Bytes::OnDisk(path.as_path().into(), None)
            }
            _ => Bytes::Held(Cursor::new(self.unpacked()?.into())),
        };
        let item = |(name, entry): Listing| {
            let path = file_name::of_zip(&name);
            let parts: Vec<&str> =
                path.split('/').filter(|part| !["", ".", ".."].contains(part)).collect();
            let content = entry.map_or(Content::Repeated, Content::Zipped);
            (parts.join("/"), (!path.ends_with('/')).then_some(content))
        };
        let entries = archive::list(bytes).map_err(|error| error.within(&self.path))?;
        Ok(entries.into_iter().map(item).collect())
    }

    fn unpacked(&self) -> Result<Vec<u8>, Error> {
        let bytes = match &self.content {
            Content::Zipped(entry) => entry.read(self.is_folder()),
            _ => Err(Error::new("the zip has two files of this name", UNPACK_IT)),
        };
        bytes.map_err(|error| error.within(&self.path))
    }
}
