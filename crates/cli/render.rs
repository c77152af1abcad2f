//! `treemark render`

mod args;
mod target;

use anyhow::{Context, ensure};
pub(crate) use args::Args;
use args::{Engine, Format, Shown};
use rayon::prelude::*;
use target::Target;
use treemark_check::{Key, Report};
use treemark_figure::{Figure, Options, Picture, View, beamer, handout, handout_key, player, tikz};
use treemark_print::{Fonts, pdf, png};

use crate::input::{self, Reads};
use crate::options::Common;
use crate::{Outcome, fonts, output};

/// What is drawn of one exercise.
enum Drawing<'a> {
    Frames(Figure<'a>),
    Pages(Vec<Picture>),
}

impl Drawing<'_> {
    fn count(&self) -> usize {
        match self {
            Self::Frames(figure) => figure.frames(),
            Self::Pages(pages) => pages.len(),
        }
    }

    fn picture(&self, index: usize) -> Picture {
        match self {
            Self::Frames(figure) => figure.picture(index),
            Self::Pages(pages) => pages[index].clone(),
        }
    }

    fn pictures(&self) -> Vec<Picture> {
        (0..self.count()).map(|index| self.picture(index)).collect()
    }
}

struct Job<'a> {
    args: &'a Args,
    format: Format,
    options: Options,
}

pub(crate) fn run(args: &Args, common: &Common) -> anyhow::Result<Outcome> {
    let (target, format) = Target::new(&args.output, args.format)?;
    args.check(format)?;
    let job = Job { args, format, options: args.options(common.lang) };
    let reads = if args.answer.is_some() { Reads::AlsoAnswers } else { Reads::OnlyExercises };
    let exercises = input::exercises(&args.exercises, common, reads)?;
    let is_many = target.is_folder() || format == Format::Pdf;
    ensure!(
        is_many || exercises.len() == 1,
        "several exercises need a folder or a .pdf after `-o`"
    );
    ensure!(args.answer.is_none() || exercises.len() == 1, "`--answer` goes with one exercise");

    let keys: Vec<Key<'_>> = exercises.iter().map(input::key).collect::<Result<_, _>>()?;
    let answer = args.answer.as_ref().map(|path| input::answer(path, common)).transpose()?;
    let report = answer.map(|answer| keys[0].mark(&answer, common.lang));
    let name = |key: &Key<'_>| key.exercise().source().name().to_owned();
    let drawings =
        keys.par_iter().map(|key| job.draw(key, report.as_ref()).with_context(|| name(key)));
    let drawings: Vec<Drawing<'_>> =
        drawings.collect::<Vec<_>>().into_iter().collect::<Result<_, _>>()?;
    let fonts = format.needs_fonts().then(|| job.fonts(&drawings)).transpose()?;

    if let (Format::Pdf, false, Some(fonts)) = (format, target.is_folder(), &fonts) {
        let pages: Vec<Picture> = drawings.iter().flat_map(Drawing::pictures).collect();
        target.save("", None, &pdf(&pages, fonts)?)?;
        return Ok(Outcome::Done);
    }
    let named: Vec<_> = output::file_names(&exercises).into_iter().zip(&drawings).collect();
    named.into_par_iter().try_for_each(|(name, drawing)| {
        if format.holds_frames() || (drawing.count() == 1 && args.view != Shown::Steps) {
            return target.save(&name, None, &job.encode(drawing, 0, fonts.as_ref())?);
        }
        ensure!(
            target.is_folder(),
            "this makes {}, and a .{} file holds one: give `-o` a folder, or a .pdf, .html or .tex file",
            output::count(drawing.count(), "picture"),
            format.extension()
        );
        (0..drawing.count()).into_par_iter().try_for_each(|index| {
            target.save(&name, Some(index), &job.encode(drawing, index, fonts.as_ref())?)
        })?;
        target.remove_frames_from(&name, drawing.count());
        Ok(())
    })?;
    Ok(Outcome::Done)
}

impl Job<'_> {
    fn draw<'a>(
        &self,
        key: &'a Key<'a>,
        report: Option<&'a Report>,
    ) -> anyhow::Result<Drawing<'a>> {
        let view = match (report, self.args.view, self.args.paper(self.format)) {
            (Some(report), ..) => View::Marked(report),
            (_, Shown::Steps, _) => View::Steps(self.args.steps.unwrap_or_default()),
            (_, Shown::Question, None) => View::Question,
            (_, Shown::Solution, None) => View::Solution,
            (_, Shown::Question, Some(paper)) => {
                return Ok(Drawing::Pages(handout(key, paper, self.options)?));
            }
            (_, Shown::Solution, Some(paper)) => {
                return Ok(Drawing::Pages(handout_key(key, paper, self.options)?));
            }
        };
        Ok(Drawing::Frames(Figure::new(key, view, self.options)?))
    }

    fn fonts(&self, drawings: &[Drawing<'_>]) -> anyhow::Result<Fonts> {
        let pictures = drawings
            .iter()
            .flat_map(|drawing| (0..drawing.count()).map(|index| drawing.picture(index)));
        let has_title = self.format == Format::Tex && self.args.view == Shown::Steps;
        let foreign = pictures.flat_map(|picture| {
            let title = picture.foreign_in_title().filter(|_| has_title);
            picture.foreign_characters().chain(title).collect::<Vec<_>>()
        });
        fonts::find(foreign, &self.args.font)
    }

    /// The picture at `index`, or all of them in a format that holds several.
    fn encode(
        &self,
        drawing: &Drawing<'_>,
        index: usize,
        fonts: Option<&Fonts>,
    ) -> anyhow::Result<Vec<u8>> {
        let fonts = || fonts.expect("fonts are found for the formats that need them");
        let font_for = |c: char| fonts().file_for(c);
        Ok(match (self.format, drawing) {
            (Format::Dot, Drawing::Frames(figure)) => figure.dot(index).into(),
            (_, Drawing::Frames(figure)) if self.args.engine == Engine::Graphviz => {
                figure.graphviz_svg(index)?.into()
            }
            (Format::Svg | Format::Dot, _) => drawing.picture(index).svg().into(),
            (Format::Png, _) => {
                png(&drawing.picture(index), self.args.scale.unwrap_or(2.0), fonts())?
            }
            (Format::Pdf, _) => pdf(&drawing.pictures(), fonts())?,
            (Format::Tex, _) if self.args.view == Shown::Steps => {
                beamer(&drawing.pictures(), &font_for)?.into()
            }
            (Format::Tex, _) => tikz(&drawing.pictures(), &font_for)?.into(),
            (Format::Html, _) => player(&drawing.pictures(), self.options.lang).into(),
        })
    }
}
