//! Zips, since a page can hand over only one file at a time.

use std::io::{self, BufReader, Cursor, Read};

use treemark::{Input, Output};
use treemark_check::tr;
use treemark_grade::internal::{is_clutter, legible};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::Failure;
use crate::job::Job;

/// The most MiB that may come out of a zip of exercises, and out of one with students' photos too.
pub(crate) const EXERCISES: u64 = 256;
pub(crate) const WHOLE_WORK: u64 = 1500;
/// Files of these kinds are as small as they will get.
const PACKED: [&str; 6] = [".zip", ".xlsx", ".jpg", ".jpeg", ".png", ".pdf"];

pub(crate) fn zip(name: &str, files: impl IntoIterator<Item = Input>) -> Result<Output, Failure> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        let is_packed = PACKED.iter().any(|end| file.name().to_lowercase().ends_with(end));
        let method =
            if is_packed { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        // The default date is fixed, so the same input gives the same bytes.
        zip.start_file(file.name(), SimpleFileOptions::DEFAULT.compression_method(method))?;
        io::copy(&mut file.open()?, &mut zip)?;
    }
    Ok(Output::new(name, zip.finish()?.into_inner()))
}

/// `files` as one download: the only one, or a zip called `stem`.
pub(crate) fn as_one(stem: &str, mut files: Vec<Output>) -> Result<Output, Failure> {
    if files.len() == 1 {
        return Ok(files.remove(0));
    }
    zip(&format!("{stem}.zip"), files.into_iter().map(Input::from))
}

/// The entries of `zip` whose names are wanted. Together they may have `limit` MiB.
pub(crate) fn unzip(
    zip: &Input,
    limit: u64,
    is_wanted: impl Fn(&str) -> bool,
    job: &Job<'_>,
) -> Result<Vec<Output>, Failure> {
    let (lang, outer) = (job.settings.lang, zip.name());
    let damaged = |why: &dyn std::fmt::Display| {
        Failure::Said(tr!(lang, "{outer} cannot be opened ({why}).", "{outer} 无法打开（{why}）。"))
    };
    let mut archive = ZipArchive::new(BufReader::new(zip.open()?)).map_err(|why| damaged(&why))?;
    let (mut files, mut left) = (Vec::new(), limit << 20);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|why| damaged(&why))?;
        let name = legible(entry.name_raw(), job.settings.encodings.get(outer)).replace('\\', "/");
        if name.ends_with('/') || name.split('/').any(is_clutter) || !is_wanted(&name) {
            continue;
        }
        // The size that a zip states may be false.
        let mut bytes = Vec::new();
        entry.take(left + 1).read_to_end(&mut bytes).map_err(|why| damaged(&why))?;
        left = left.checked_sub(bytes.len() as u64).ok_or_else(|| {
            Failure::Said(tr!(
                lang,
                "{outer} holds more than the limit of {limit} MiB.",
                "{outer} 的内容超过了 {limit} MiB 的上限。"
            ))
        })?;
        files.push(Output::new(name, bytes));
    }
    Ok(files)
}
