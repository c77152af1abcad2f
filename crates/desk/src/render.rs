//! `render`, as a download.

use serde::Deserialize;
use treemark::{DrawOptions, Fonts, Format, Lang, Medium, Paper, Steps, Style, Theme, View};

use crate::job::{Job, Text, word};
use crate::{Failure, Reply, Upload, archive};

/// A message names no more characters than this.
const MAX_NAMED: usize = 30;

#[derive(Deserialize)]
pub(crate) struct Render {
    file: Text,
    view: Shown,
    /// An extension.
    format: String,
    page: Page,
    #[serde(deserialize_with = "word")]
    style: Style,
    #[serde(deserialize_with = "word")]
    theme: Theme,
    #[serde(deserialize_with = "word")]
    lang: Lang,
    fonts: Vec<Upload>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Shown {
    Solution,
    Question,
    Steps,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Page {
    Usual,
    Figure,
    Slide,
    A4,
    Letter,
}

impl Render {
    pub(crate) fn run(&self, job: &Job<'_>) -> Result<Reply, Failure> {
        let exercise = self.file.load()?;
        let keys = [treemark::solve(&exercise)?];
        let drawings = treemark::draw(&keys, self.options()?)?;
        let mut files = drawings.files(&fonts(drawings.foreign_characters(), &self.fonts, job)?)?;

        // The key must not pass for the question in a folder of downloads.
        let view = match self.view {
            Shown::Solution => "key",
            Shown::Question => "question",
            Shown::Steps => "steps",
        };
        if let [only] = &mut files[..] {
            let stem = only.name.rsplit_once('.').map_or("", |(stem, _)| stem);
            only.name = format!("{stem}-{view}.{}", self.format);
        }
        let file = archive::as_one(&format!("{}-{view}", exercise.id), files)?;
        Ok(Reply::download(file, drawings.warnings()))
    }

    fn options(&self) -> Result<DrawOptions<'static>, Failure> {
        use Format::{Dot, Html, Pdf, Png, Pptx, Svg, Tex};
        let mut formats = [Svg, Png, Pdf, Pptx, Tex, Html, Dot].into_iter();
        let format = formats.find(|each| each.extension() == self.format);
        let view = match self.view {
            Shown::Solution => View::Solution,
            Shown::Question => View::Question,
            Shown::Steps => View::Steps(Steps::All),
        };
        let mut options =
            DrawOptions::new(view, format.ok_or(Failure::Said("no such format".into()))?);
        match self.page {
            Page::Usual => {}
            Page::Figure => (options.paper, options.looks.medium) = (None, Medium::Free),
            Page::Slide => (options.paper, options.looks.medium) = (None, Medium::Slide),
            Page::A4 => options.paper = Some(Paper::A4),
            Page::Letter => options.paper = Some(Paper::Letter),
        }
        (options.looks.style, options.looks.theme) = (self.style, self.theme);
        options.looks.lang = self.lang;
        Ok(options)
    }
}

/// Fonts for all of `foreign`. A page has none of the system's, so it asks where one is missing.
pub(crate) fn fonts(
    foreign: impl Iterator<Item = char>,
    uploads: &[Upload],
    job: &Job<'_>,
) -> Result<Fonts, Failure> {
    let mut fonts = Fonts::new(foreign);
    for upload in uploads {
        if fonts.missing().len() > 0 {
            let mut bytes = Vec::new();
            job.open(upload).open()?.read_to_end(&mut bytes)?;
            fonts.add_font(&upload.name, &bytes)?;
        }
    }
    let missing = String::from_iter(fonts.missing().take(MAX_NAMED));
    if missing.is_empty() { Ok(fonts) } else { Err(Failure::Font(missing)) }
}
