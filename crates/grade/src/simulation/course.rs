//! Who is in a made-up class, and what each of them handed in.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

/// Each part has twice the points of the one before, so every set of them has its own score.
pub(super) const EXERCISE: &str = "
ask: {pruned: 1, cuts: 2, values: 4, move: 8}
tree: {A: {B: [3, 12, 8], C: {H: 2, I: 4, J: 6}, D: [14, 5, 2]}}
";
/// Each part's name, its right answer, and one that earns nothing.
pub(super) const PARTS: [(&str, &str, &str); 4] = [
    ("pruned", "I, J", "none"),
    ("cuts", "C: α", "B: β"),
    ("values", "A=3, B=3, C≤2, D=2", "A=99, B=98, C=97, D=96"),
    ("move", "B", "D"),
];

const WESTERN: [(&str, &str); 8] = [
    ("Ada", "Quill"),
    ("Bo", "Reed"),
    ("José", "Núñez"),
    ("Zoë", "O'Neil"),
    ("Mary-Ann", "Lee"),
    ("Ann", "Lee"),
    ("Ana", "de la Vega"),
    ("Wei", "Li"),
];
const CHINESE: [(&str, &str); 8] = [
    ("三", "张"),
    ("三丰", "张"),
    ("四", "李"),
    ("英", "谢"),
    ("林", "王"),
    ("王", "林"),
    ("小雨", "欧阳"),
    ("明", "陈"),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Site {
    Canvas,
    Moodle,
    Blackboard,
    Chaoxing,
    Files,
    GoogleForms,
    MicrosoftForms,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Listing {
    None,
    IdsAndNames,
    CanvasExport,
    /// As for a teacher who may not see students' ids.
    CanvasExportWithoutIds,
}

#[derive(Debug)]
pub(super) struct Person {
    pub(super) id: String,
    pub(super) given: &'static str,
    pub(super) family: &'static str,
    pub(super) login: String,
    /// The platform's.
    pub(super) number: usize,
}

#[derive(Debug)]
pub(super) struct Work {
    /// The first handed it in.
    pub(super) owners: Vec<usize>,
    pub(super) exercise: usize,
    /// From 1 to 15. Its bits are the parts that are answered.
    pub(super) score: u8,
    /// What it gives as its `student`.
    pub(super) written: Option<String>,
    /// The wrong id that it gives, if any.
    pub(super) mistyped: Option<String>,
    pub(super) is_last: bool,
}

#[derive(Debug)]
pub(super) struct Course {
    pub(super) site: Site,
    pub(super) listing: Listing,
    pub(super) exercises: usize,
    pub(super) people: Vec<Person>,
    /// In the order in which they came.
    pub(super) works: Vec<Work>,
    has_wrong_id: bool,
}

impl Course {
    pub(super) fn new(random: &mut ChaCha8Rng) -> Self {
        use {Listing as L, Site::*};
        let sites = [Canvas, Moodle, Blackboard, Chaoxing, Files, GoogleForms, MicrosoftForms];
        let site = *sites.choose(random).unwrap();
        let listings = [L::None, L::IdsAndNames, L::CanvasExport, L::CanvasExportWithoutIds];
        let listing = *listings[..if site == Canvas { 4 } else { 3 }].choose(random).unwrap();
        let (exercises, people) = (random.random_range(1..=2), people(random));
        let mut course =
            Self { site, listing, exercises, people, works: Vec::new(), has_wrong_id: false };
        course.hand_in(random);
        if random.random_bool(0.3) {
            course.mistype(random);
        }
        course
    }

    fn hand_in(&mut self, random: &mut ChaCha8Rng) {
        let everyone = Vec::from_iter(0..self.people.len());
        let size = if random.random_bool(0.25) { 2 } else { 1 };
        // The other sites keep only the last attempt, or no times.
        let has_attempts = !matches!(self.site, Site::Moodle | Site::Chaoxing | Site::Files);
        let is_form = matches!(self.site, Site::GoogleForms | Site::MicrosoftForms);
        let is_unsigned =
            Vec::from_iter(everyone.iter().map(|_| !is_form && random.random_bool(0.3)));
        for exercise in 0..self.exercises {
            let mut scores = Vec::from_iter(1..=15);
            scores.shuffle(random);
            for owners in everyone.chunks(size) {
                if owners[0] > 0 && random.random_bool(0.15) {
                    continue;
                }
                let ids = Vec::from_iter(owners.iter().map(|&owner| &*self.people[owner].id));
                let is_signed = owners.len() > 1 || !is_unsigned[owners[0]];
                let written =
                    is_signed.then(|| ids.join([", ", " & ", "、"].choose(random).unwrap()));
                let attempts = if has_attempts && random.random_bool(0.3) { 2 } else { 1 };
                for attempt in 1..=attempts {
                    let (owners, written) = (owners.to_vec(), written.clone());
                    let (score, is_last) = (scores.pop().unwrap(), attempt == attempts);
                    self.works.push(Work {
                        owners,
                        exercise,
                        score,
                        written,
                        mistyped: None,
                        is_last,
                    });
                }
            }
        }
    }

    /// One student writes a classmate's id, or one that nobody has, in every attempt at an exercise.
    fn mistype(&mut self, random: &mut ChaCha8Rng) {
        let work = self.works.choose(random).unwrap();
        let (&[author], exercise) = (&work.owners[..], work.exercise) else { return };
        let other = random.random_range(0..self.people.len());
        // Nothing could show the slip if the classmate is known by neither the roster nor an answer.
        let has_signed = self.works.iter().any(|work| {
            work.owners == [other] && work.exercise == exercise && work.written.is_some()
        });
        let is_listed_apart = self.listing != Listing::None && !self.are_namesakes(author, other);
        let id = if other != author && (has_signed || is_listed_apart) {
            self.people[other].id.clone()
        } else {
            format!("{}9", &self.people[author].id[..self.people[author].id.len() - 1])
        };
        for work in self.works.iter_mut().filter(|w| w.owners == [author] && w.exercise == exercise)
        {
            work.written = Some(id.clone());
            work.mistyped = Some(id.clone());
        }
        self.has_wrong_id = true;
    }

    /// On a platform that spaces a Chinese name, `王 林` and `林 王` may be one person.
    fn are_namesakes(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.people[a], &self.people[b]);
        (a.given, a.family) == (b.given, b.family) || (a.given, a.family) == (b.family, b.given)
    }

    pub(super) fn has_namesakes(&self) -> bool {
        (0..self.people.len()).any(|a| (0..a).any(|b| self.are_namesakes(a, b)))
    }

    /// The id that the gradebook should have.
    pub(super) fn known_as(&self, person: usize) -> &str {
        let person = &self.people[person];
        if self.listing == Listing::CanvasExportWithoutIds { &person.login } else { &person.id }
    }

    /// Whether nobody wrote a wrong id, and something gives each student's id for certain.
    pub(super) fn is_ordinary(&self) -> bool {
        let is_certain = |work: &Work| {
            let author = work.owners[0];
            let is_unique =
                (0..self.people.len()).all(|p| p == author || !self.are_namesakes(p, author));
            match (self.site, self.listing) {
                (_, Listing::CanvasExportWithoutIds) => work.owners.len() == 1,
                _ if work.written.is_some() => true,
                (Site::Blackboard | Site::Chaoxing | Site::Files, _) => true,
                (Site::Canvas, Listing::CanvasExport) => true,
                (_, listing) => listing != Listing::None && is_unique,
            }
        };
        !self.has_wrong_id && self.works.iter().all(is_certain)
    }
}

fn people(random: &mut ChaCha8Rng) -> Vec<Person> {
    let mut names = if random.random_bool(0.5) { WESTERN } else { CHINESE };
    names.shuffle(random);
    let count = random.random_range(2..=6);
    if random.random_bool(0.25) {
        names[random.random_range(1..count)] = names[0];
    }
    // The second series looks like dates.
    let series = *["2026000", "2026030", "0412", "B2600", "s104477"].choose(random).unwrap();
    let first_number = *[11, 501, 2024, 880_431].choose(random).unwrap();
    let person = |(index, &(given, family)): (usize, _)| Person {
        id: format!("{series}{}", index + 1),
        given,
        family,
        login: format!("user.{}", char::from(b'a' + index as u8)),
        number: first_number + index,
    };
    names[..count].iter().enumerate().map(person).collect()
}
