//! PNG.

use resvg::tiny_skia::{Pixmap, Transform};
use treemark_figure::Picture;

use crate::{Error, Fonts};

const MAX_PIXELS: u64 = 100_000_000;
const MAX_SIDE: u32 = 65_535;

/// `picture` with `scale` pixels to each of its own.
pub fn png(picture: &Picture, scale: f64, fonts: &Fonts) -> Result<Vec<u8>, Error> {
    let size = picture.size();
    let [width, height] = [size.0, size.1].map(|side| (side * scale).round().max(1.0) as u32);
    let fits = u64::from(width) * u64::from(height) <= MAX_PIXELS && width.max(height) <= MAX_SIDE;
    let pixmap = fits.then(|| Pixmap::new(width, height)).flatten();
    let mut pixmap = pixmap.ok_or(Error::TooManyPixels(width, height))?;
    // Stretched to whole pixels, so that no edge is left half transparent.
    let stretch =
        Transform::from_scale(width as f32 / size.0 as f32, height as f32 / size.1 as f32);
    resvg::render(&fonts.typeset(picture)?, stretch, &mut pixmap.as_mut());
    pixmap.encode_png().map_err(Error::failed)
}
