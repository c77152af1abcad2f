//! The bar that shows on a terminal while a class is worked through.

use indicatif::{ProgressBar, ProgressStyle};

pub(crate) fn bar(message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}");
    ProgressBar::no_length().with_style(style.expect("it is a template")).with_message(message)
}

/// Counts one more of `total` as done.
pub(crate) fn tick(bar: &ProgressBar, total: usize) {
    if bar.position() == 0 {
        bar.set_length(total as u64);
    }
    bar.inc(1);
}
