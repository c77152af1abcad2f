//! Where `render` writes, and in which format.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clap::ValueEnum;

use super::args::Format;
use crate::output;

pub(super) enum Target<'a> {
    Stdout,
    File(&'a Path),
    Folder(&'a Path, Format),
}

impl<'a> Target<'a> {
    pub(super) fn new(path: &'a Path, asked: Option<Format>) -> anyhow::Result<(Self, Format)> {
        let format = asked.unwrap_or(Format::Svg);
        let extension = match path.extension() {
            _ if path == "-" => return Ok((Self::Stdout, format)),
            Some(extension) if !output::is_folder(path) => extension.to_string_lossy(),
            _ => return Ok((Self::Folder(path, format), format)),
        };
        let Ok(named) = Format::from_str(&extension, true) else {
            bail!(
                "the extension .{extension} names no format: use .svg, .png, .pdf, .tex, .html or .dot, or end a folder's name with /"
            );
        };
        ensure!(
            asked.is_none_or(|asked| asked == named),
            "`--format` does not match the extension .{extension}"
        );
        Ok((Self::File(path), named))
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self, Self::Folder(..))
    }

    /// In a folder, the file is called after `name` and any `frame`, which counts from 0.
    pub(super) fn save(
        &self,
        name: &str,
        frame: Option<usize>,
        bytes: &[u8],
    ) -> anyhow::Result<()> {
        match self.path(name, frame) {
            Some(path) => output::save(&path, bytes),
            None => output::bytes(bytes),
        }
    }

    /// An earlier run with more frames would leave its last ones behind these.
    pub(super) fn remove_frames_from(&self, name: &str, first: usize) {
        let paths =
            (first..).map_while(|frame| self.path(name, Some(frame)).filter(|_| self.is_folder()));
        _ = { paths }.try_for_each(fs::remove_file);
    }

    fn path(&self, name: &str, frame: Option<usize>) -> Option<PathBuf> {
        match self {
            Self::Stdout => None,
            Self::File(path) => Some(path.into()),
            Self::Folder(folder, format) => {
                let number = frame.map(|index| format!("-{:03}", index + 1)).unwrap_or_default();
                Some(folder.join(format!("{name}{number}.{}", format.extension())))
            }
        }
    }
}
