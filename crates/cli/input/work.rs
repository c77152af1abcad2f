//! What a command is to work on: exercises, or a homework with its exercises.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use treemark::set::HOMEWORK;
use treemark::{Exercise, Homework, Input, Settings};
use treemark_class::disk;

use super::{Reads, files, open_all};
use crate::options::Common;

pub(crate) struct Work {
    pub(crate) homework: Option<Homework>,
    /// Those of a homework are in its order, with the variants of each one together.
    pub(crate) exercises: Vec<Exercise>,
    /// Every file that was read.
    pub(crate) files: Vec<PathBuf>,
}

pub(crate) fn work(paths: &[PathBuf], common: &Common, reads: Reads) -> anyhow::Result<Work> {
    let settings = reads.settings_for_exercises(common);
    let Some(path) = paths.iter().find_map(|path| homework_at(path, &settings)) else {
        let files = files(paths)?;
        let exercises = super::exercises(&files, common, reads)?;
        return Ok(Work { homework: None, exercises, files });
    };
    ensure!(paths.len() == 1, "{} is a homework: give it alone", path.display());
    let read = RefCell::new(vec![path.clone()]);
    let find = |file: &str| {
        let found = listed(&path, file);
        read.borrow_mut().extend(found.iter().map(|input| PathBuf::from(input.name())));
        found
    };
    let (homework, exercises) = treemark::load_homework(&disk::file(&path), &find, &settings)
        .map_err(|errors| reads.add_hints(errors))?;
    Ok(Work { homework: Some(homework), exercises, files: read.into_inner() })
}

/// The homework's file, if `path` is one, or is a folder that holds one and so stands for it.
pub(crate) fn homework_at(path: &Path, settings: &Settings) -> Option<PathBuf> {
    let file = if path.is_dir() { path.join(HOMEWORK) } else { path.into() };
    // A pipe can be read only once, and has no folder to find exercises in.
    (file.is_file() && treemark::is_homework(&disk::file(&file), settings)).then_some(file)
}

/// The files that the homework at `path` means by `file`.
pub(crate) fn listed(path: &Path, file: &str) -> Vec<Input> {
    // A homework that was written on Windows is graded elsewhere too.
    let path = path.with_file_name("").join(file.replace('\\', "/"));
    if !path.is_dir() {
        return vec![disk::file(&path)];
    }
    match files(std::slice::from_ref(&path)) {
        Ok(files) => open_all(&files),
        Err(error) => vec![Input::unreadable(path.display().to_string(), error)],
    }
}
