//! Colours. None of them carries meaning alone: a shape, a dash or a weight always says the same.

use std::fmt;

use treemark_exercise::Keyword;

/// A set of colours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// For a white slide or page.
    #[default]
    Light,
    /// For a dark slide.
    Dark,
    /// Black and grey alone, for a photocopier.
    Print,
}

impl Keyword for Theme {
    const WORDS: &'static [(&'static str, Self)] =
        &[("light", Self::Light), ("dark", Self::Dark), ("print", Self::Print)];
}

/// What a colour is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ink {
    #[default]
    Plain,
    /// Side remarks.
    Muted,
    /// What is pruned, or not reached yet.
    Faint,
    /// What the search works out, and what is right.
    Value,
    /// Cuts, and what is wrong.
    Cut,
    /// What is missing or only partly right.
    Warning,
    Paper,
    /// Inside an inner node.
    Fill,
    /// Inside the node in hand.
    Focus,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour(pub(crate) u32);

impl Theme {
    /// Blue against orange stays apart with red-green colour blindness.
    pub(crate) fn colour(self, ink: Ink) -> Colour {
        let [light, dark, print] = match ink {
            Ink::Plain => [0x1b2430, 0xeef1f5, 0x000000],
            Ink::Muted => [0x566170, 0xb0b9c6, 0x404040],
            Ink::Faint => [0x8a929d, 0x737c89, 0x8c8c8c],
            Ink::Value => [0x0b5cad, 0x7cc0ff, 0x000000],
            Ink::Cut => [0xc23d00, 0xffa05c, 0x000000],
            Ink::Warning => [0x7a5c00, 0xf0dc78, 0x000000],
            Ink::Paper => [0xffffff, 0x161b22, 0xffffff],
            Ink::Fill => [0xedf2f8, 0x262f3b, 0xffffff],
            Ink::Focus => [0xffe08a, 0x5c4a12, 0xd4d4d4],
        };
        Colour(match self {
            Self::Light => light,
            Self::Dark => dark,
            Self::Print => print,
        })
    }

    /// From the paper at 0 to a strong shade at 1, on which plain text still reads.
    pub(crate) fn shade(self, share: f64) -> Colour {
        let full = Colour(match self {
            Self::Light => 0xf07a2e,
            Self::Dark => 0xa8480c,
            Self::Print => 0x8c8c8c,
        });
        let (from, to) = (self.colour(Ink::Paper).channels(), full.channels());
        let mix = |i: usize| (from[i] + (to[i] - from[i]) * share.clamp(0.0, 1.0)).round() as u32;
        Colour(mix(0) << 16 | mix(1) << 8 | mix(2))
    }
}

impl Colour {
    /// Plain ink for this paper.
    pub(crate) fn contrasting(self) -> Self {
        let theme = if self.channels()[1] < 128.0 { Theme::Dark } else { Theme::Light };
        theme.colour(Ink::Plain)
    }

    fn channels(self) -> [f64; 3] {
        [16, 8, 0].map(|shift| f64::from(self.0 >> shift & 0xff))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2, which depends on luminance alone and so holds in greyscale.
    fn contrast(a: Colour, b: Colour) -> f64 {
        let [a, b] = [a, b].map(|colour| {
            let linear =
                |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
            let [r, g, b] = colour.channels().map(|c| linear(c / 255.0));
            0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn every_ink_reads_on_its_background_in_greyscale() {
        for &(_, theme) in Theme::WORDS {
            let colour = |ink| theme.colour(ink);
            for ink in [Ink::Plain, Ink::Muted, Ink::Value, Ink::Cut, Ink::Warning] {
                assert!(contrast(colour(ink), colour(Ink::Paper)) >= 4.5, "{theme:?} {ink:?}");
            }
            assert!(contrast(colour(Ink::Faint), colour(Ink::Paper)) >= 3.0, "{theme:?}");
            for fill in [colour(Ink::Fill), colour(Ink::Focus), theme.shade(1.0)] {
                assert!(contrast(colour(Ink::Plain), fill) >= 4.5, "{theme:?} {fill}");
            }
        }
    }
}
