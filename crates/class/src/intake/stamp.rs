//! When something was handed in, as far as is needed to tell the later of two.

use treemark_exercise::text::fold;

#[derive(Debug, Clone)]
pub(crate) enum Stamp {
    /// The moment if the date is year first, month first and day first, where it can be.
    Time([Option<[u32; 6]>; 3]),
    /// Days, as a spreadsheet counts them.
    Serial(f64),
    /// A file's name, and the number of its upload. Canvas numbers uploads as they arrive.
    Upload(String, u64),
}

impl Stamp {
    /// Reads `2026/03/02 9:15:07 PM GMT+8`, `2026年3月2日 21:34`, `3/2/26 21:34` or `46083.9`.
    pub(super) fn read(text: &str) -> Option<Self> {
        if let Ok(days) = text.parse::<f64>() {
            return Some(Self::Serial(days));
        }
        let text = fold(text);
        let zone = ["gmt", "utc", "+"].iter().filter_map(|sign| text.find(sign)).min();
        let local = text[..zone.unwrap_or(text.len())].trim_end_matches('z');
        let numbers = local.split(|c: char| !c.is_ascii_digit()).filter_map(|n| n.parse().ok());
        let numbers: Vec<u32> = numbers.collect();
        let [a, b, c, ref clock @ ..] = numbers[..] else { return None };
        let [hour, minute, second] = [0, 1, 2].map(|index| clock.get(index).copied().unwrap_or(0));
        let letters: String =
            local.chars().filter(|c| c.is_alphabetic() && !"t年月日时分秒".contains(*c)).collect();
        // Any other word may be a month or a half of the day, which would leave the numbers wrong.
        let hour = match &*letters {
            "" => hour,
            "am" | "上午" => hour % 12,
            "pm" | "下午" => hour % 12 + 12,
            _ => return None,
        };
        let moment = |(year, month, day): (u32, u32, u32)| {
            (month <= 12 && day <= 31).then_some([year, month, day, hour, minute, second])
        };
        Some(Self::Time([(a, b, c), (c, a, b), (c, b, a)].map(moment)))
    }

    pub(super) fn upload(file: &str, number: &str) -> Option<Self> {
        Some(Self::Upload(file.into(), number.parse().ok()?))
    }

    /// Whether this is the later, however the dates are read.
    pub(super) fn is_after(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Time(this), Self::Time(other)) => {
                let mut both = this.iter().zip(other).filter_map(|(a, b)| a.zip(*b)).peekable();
                both.peek().is_some() && both.all(|(a, b)| a > b)
            }
            (Self::Serial(this), Self::Serial(other)) => this > other,
            (Self::Upload(file, this), Self::Upload(same, other)) => file == same && this > other,
            _ => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(a: &str, b: &str) -> (bool, bool) {
        let [a, b] = [a, b].map(|text| Stamp::read(text).unwrap());
        (a.is_after(&b), b.is_after(&a))
    }

    #[test]
    fn the_later_is_told_in_each_forms_spelling() {
        for (later, earlier) in [
            ("2026/03/02 1:05:00 PM GMT+8", "2026/03/02 11:15:07 AM GMT+8"),
            ("2026/03/02 1:05:00 AM GMT+8", "2026/03/02 12:15:07 AM GMT+8"),
            ("2026/3/2 下午1:05:00", "2026/3/2 上午11:15:00"),
            ("2026年10月2日 9:34", "2026年9月30日 21:34"),
            ("2026-03-02T10:00:00Z", "2026-03-02T09:59:59Z"),
            ("3/2/2026 10:00", "3/2/2026 9:00"),
            ("1/4/2026 9:00", "31/3/2026 9:00"),
            ("2026/03/02 1:15:07 p. m.", "2026/03/02 9:15:07 a. m."),
            ("46083.9", "46083.25"),
        ] {
            assert_eq!(order(later, earlier), (true, false), "{later}");
        }
    }

    #[test]
    fn an_order_that_depends_on_the_reading_is_no_order() {
        assert_eq!(order("1/2/2026 9:00", "2/1/2026 9:00"), (false, false));
        assert_eq!(order("46083.9", "2026-03-02 9:00"), (false, false));
        assert!(
            ["Aug 2, 2026 9:00", "2026. 3. 2 오후 1:15"]
                .iter()
                .all(|text| Stamp::read(text).is_none())
        );
    }
}
