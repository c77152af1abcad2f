//! PDF, with its fonts embedded and its text searchable.

use krilla::Document;
use krilla::geom::Size;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use rayon::prelude::*;
use treemark_figure::Picture;

use crate::{Error, Fonts};

const POINTS_TO_A_PIXEL: f64 = 0.75;
/// Readers refuse a page of more than 200 inches.
const MAX_SIDE: f64 = 14_400.0;
/// Pages that are typeset side by side, and so are in memory together.
const BATCH: usize = 16;

/// A document with a page for each picture.
pub fn pdf(pages: &[Picture], fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let mut document = Document::new();
    let title = pages.first().map_or("", Picture::title);
    document.set_metadata(Metadata::new().title(title.into()).creator("treemark".into()));
    for batch in pages.chunks(BATCH) {
        let trees: Vec<_> = batch.par_iter().map(|picture| fonts.typeset(picture)).collect();
        for (picture, tree) in batch.iter().zip(trees) {
            let (width, height) = picture.size();
            let scale = POINTS_TO_A_PIXEL.min(MAX_SIDE / width.max(height));
            let size = Size::from_wh((width * scale) as f32, (height * scale) as f32);
            let size = size.ok_or_else(|| Error::failed("the page has no size"))?;
            let mut page = document.start_page_with(PageSettings::new(size));
            page.surface().draw_svg(&tree?, size, SvgSettings::default());
        }
    }
    document.finish().map_err(|error| Error::failed(format!("{error:?}")))
}
