//! Zips, unpacked into memory and never onto the disk.

use std::io::{Cursor, Read, Seek};
use std::path::Path;

use treemark_exercise::{Encodings, MAX_ANSWER_BYTES};
use zip::ZipArchive;

use super::{Content, FileKind, MAX_FILES, Origin, escape, is_clutter};
use crate::output::earlier::is_output;
use crate::sheet::MAX_TABLE_BYTES;
use crate::trouble::Trouble;

/// The bit of an entry's flags that says that its name is UTF-8.
const UTF8_FLAG: u16 = 1 << 11;
const MAX_DEPTH: usize = 4;
const MAX_INNER_ZIP_BYTES: usize = 64 << 20;

/// What may still come out of a zip, counted as it does: the sizes that a zip states may be false.
#[derive(Clone, Copy)]
struct Allowance {
    entries: usize,
    /// Bytes that stay in memory.
    kept: usize,
    /// Bytes of inner zips, which are dropped once they are unpacked.
    passing: usize,
    limit: &'static str,
}

const OUTER: Allowance = Allowance {
    entries: MAX_FILES,
    kept: 256 << 20,
    passing: 4000 << 20,
    limit: "300,000 files, 256 MiB of text and 4,000 MiB of inner zips",
};
/// Small, so that one student's zip cannot use up the allowance of the class.
const INNER: Allowance = Allowance {
    entries: 10_000,
    kept: 16 << 20,
    passing: 128 << 20,
    limit: "10,000 files, 16 MiB of text and 128 MiB of inner zips",
};

type Files = Vec<(Origin, Content)>;

pub(super) fn unpack(
    origin: &Origin,
    zip: impl Read + Seek,
    encodings: &Encodings,
) -> Result<Files, Trouble> {
    Unpacker { encodings, left: OUTER, depth: 1 }.unpack(origin, zip)
}

/// The entry that unpacking `zip` calls `source`, for a person to look at.
pub(super) fn extract(
    outer: &Origin,
    zip: impl Read + Seek,
    source: &str,
    encodings: &Encodings,
) -> Result<Vec<u8>, Trouble> {
    let unpacker = Unpacker { encodings, left: OUTER, depth: 1 };
    let mut zip = ZipArchive::new(zip).map_err(Trouble::damaged)?;
    for index in 0..zip.len() {
        let origin = outer.inner(&unpacker.name(outer, &mut zip, index)?);
        if origin.source == source || origin.holds(source) {
            let bytes = read_whole(zip.by_index(index).map_err(Trouble::damaged)?)?;
            if origin.source == source {
                return Ok(bytes);
            }
            return extract(&origin, Cursor::new(bytes), source, encodings);
        }
    }
    Err(Trouble::Empty)
}

pub(super) fn read_whole(file: impl Read) -> Result<Vec<u8>, Trouble> {
    let mut bytes = Vec::new();
    file.take(MAX_INNER_ZIP_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Trouble::damaged)?;
    if bytes.len() > MAX_INNER_ZIP_BYTES { Err(Trouble::PastLimit("64 MiB")) } else { Ok(bytes) }
}

struct Unpacker<'a> {
    encodings: &'a Encodings,
    left: Allowance,
    depth: usize,
}

impl Unpacker<'_> {
    fn unpack(&mut self, outer: &Origin, zip: impl Read + Seek) -> Result<Files, Trouble> {
        let mut zip = ZipArchive::new(zip).map_err(Trouble::damaged)?;
        self.spend(zip.len(), 0, 0)?;
        let mut files = Vec::new();
        for index in 0..zip.len() {
            let name = self.name(outer, &mut zip, index)?;
            if name.ends_with('/') || name.split('/').any(is_clutter) {
                continue;
            }
            let mut origin = outer.inner(&name);
            let kind = FileKind::of(&name);
            let limit = match kind {
                FileKind::Text | FileKind::Page => MAX_ANSWER_BYTES,
                FileKind::Table => MAX_TABLE_BYTES,
                FileKind::Zip => MAX_INNER_ZIP_BYTES,
                FileKind::NotText => 0,
            };
            let mut bytes = Vec::new();
            let read = zip.by_index(index).map_err(Trouble::damaged).and_then(|entry| {
                if kind == FileKind::NotText {
                    origin.size = entry.size() as u32;
                }
                entry.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(Trouble::damaged)
            });
            let is_too_large = bytes.len() > limit && kind != FileKind::NotText;
            let is_kept = kind != FileKind::Zip && !is_too_large;
            self.spend(
                0,
                if is_kept { bytes.len() } else { 0 },
                if is_kept { 0 } else { bytes.len() },
            )?;
            match read {
                Err(trouble) => files.push((origin, Content::Refused(trouble))),
                Ok(_) if is_output(Path::new(&name), || Ok(Cursor::new(&bytes))) => {}
                Ok(_) if is_too_large => {
                    let limit = if limit == MAX_ANSWER_BYTES { "1 MiB" } else { "64 MiB" };
                    files.push((origin, Content::Refused(Trouble::PastLimit(limit))));
                }
                Ok(_) if kind == FileKind::Zip => files.extend(self.inner(origin, &bytes)?),
                Ok(_) => files.push((origin, Content::Unpacked(bytes))),
            }
        }
        if files.is_empty() { Err(Trouble::Empty) } else { Ok(files) }
    }

    /// An inner zip that fails is one unreadable submission. Only this zip's own limit is an error.
    fn inner(&mut self, origin: Origin, bytes: &[u8]) -> Result<Files, Trouble> {
        let mut inner = Self { encodings: self.encodings, left: INNER, depth: self.depth + 1 };
        let files = match self.depth {
            MAX_DEPTH => Err(Trouble::PastLimit("4 zips inside each other")),
            _ => inner.unpack(&origin, Cursor::new(bytes)),
        };
        let (text, zips) = (INNER.kept - inner.left.kept, INNER.passing - inner.left.passing);
        match files {
            Ok(files) => self.spend(files.len(), text, zips).map(|()| files),
            Err(trouble) => {
                self.spend(0, 0, text + zips).map(|()| vec![(origin, Content::Refused(trouble))])
            }
        }
    }

    fn spend(&mut self, entries: usize, kept: usize, passing: usize) -> Result<(), Trouble> {
        let Allowance { limit, .. } = self.left;
        let less =
            |left: usize, spent: usize| left.checked_sub(spent).ok_or(Trouble::PastLimit(limit));
        self.left = Allowance {
            entries: less(self.left.entries, entries)?,
            kept: less(self.left.kept, kept)?,
            passing: less(self.left.passing, passing)?,
            limit,
        };
        Ok(())
    }

    /// The library guesses at a name that is not flagged as UTF-8, and some GBK is valid UTF-8 too.
    fn name(
        &self,
        outer: &Origin,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
    ) -> Result<String, Trouble> {
        let entry = zip.by_index_raw(index).map_err(Trouble::damaged)?;
        let is_unicode = entry.flags().as_u16() & UTF8_FLAG != 0;
        let name = match self.encodings.get(&outer.source) {
            Some(encoding) if !is_unicode => encoding.decode(entry.name_raw()).0.into_owned(),
            Some(_) | None => escape::legible(entry.name_raw(), None),
        };
        Ok(name.replace('\\', "/"))
    }
}
