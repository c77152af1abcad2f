//! One HTML file that steps through the frames, and needs no network.

use treemark_check::Lang;
use treemark_exercise::Keyword;

use super::overlays::overlays;
use super::{Xml, svg};
use crate::Picture;

/// A page that shows one frame at a time, by the arrow keys or a slider.
///
/// # Panics
/// If there is no frame.
pub fn player(frames: &[Picture], lang: Lang) -> String {
    let (first, count) = (&frames[0], frames.len());
    let pool = overlays(frames, svg::group_code).into_iter().map(|overlay| {
        format!("<g data-frames=\"{}\">{}</g>\n", overlay.frames, overlay.code.trim_end())
    });
    let captions = frames.iter().map(|frame| format!("<li>{}</li>\n", Xml(&frame.description)));
    format!(
        include_str!("player.html"),
        lang = lang.word(),
        title = Xml(&first.title),
        paper = first.paper,
        ink = first.paper.contrasting(),
        figure = first.svg(),
        hidden = if count == 1 { " hidden" } else { "" },
        count = count,
        back = lang.pick("Previous step", "上一步"),
        step = lang.pick("Step", "步骤"),
        forward = lang.pick("Next step", "下一步"),
        pool = pool.collect::<String>(),
        captions = captions.collect::<String>(),
        style = include_str!("player.css"),
        script = include_str!("player.js"),
    )
}
