//! Fits a figure to the room that it has, without making its text smaller.
//!
//! It is tried as it is, then tightened, then turned. If it still does not fit, a single view goes
//! on in further parts, and steps show the part that each is about.

mod follow;
mod form;
mod part;
mod split;

use std::borrow::Cow;

use follow::Focus;
pub(crate) use form::Form;
use part::{Graph, Part};
use treemark_check::tr;

use crate::diagram::Diagram;
use crate::figure::Frames;
use crate::geometry::Point;
use crate::layout::{Layout, Rooms};
use crate::paint::Canvas;
use crate::{Direction, FigureError, Options};

/// A single view of more nodes would take more parts than anyone turns through.
pub(crate) const MAX_SPLIT: usize = 200;
/// No page holds more, so a larger figure need not be tried in every form.
const MAX_ON_A_PAGE: usize = 400;
/// A figure with this much to spare is not tightened to make it larger.
const ROOMY: f64 = 1.15;
/// A tight figure gives up what it has over this to lengthen its edges, by the first of `AIRS` that it can.
const AIRY: f64 = 1.04;
const AIRS: [u8; 4] = [30, 20, 12, 6];

/// Where a figure must fit, in its own pixels when its text is as small as it may be.
pub(crate) struct Room {
    /// Any one of these will do.
    pub(crate) boxes: Vec<Point>,
    /// Whether the caption must fit there too.
    pub(crate) holds_caption: bool,
    /// Whether it may be turned or cut up. If not, a figure that does not fit is left too large.
    pub(crate) is_last_resort: bool,
}

impl Room {
    /// How many times larger than its least a picture of `size` could be.
    pub(crate) fn stretch(&self, size: Point) -> f64 {
        self.boxes.iter().map(|room| size.scale_into(*room)).fold(0.0, f64::max)
    }
}

/// The whole graph or a part of it, laid out.
pub(crate) struct Placed {
    part: Option<Part>,
    pub(crate) layout: Layout,
    pub(crate) canvas: Canvas,
}

pub(crate) struct Plan {
    form: Form,
    pub(crate) placed: Vec<Placed>,
    /// For each picture, its frame and its place in `placed`.
    pub(crate) pictures: Vec<(usize, usize)>,
}

impl Plan {
    /// With no `room`, the figure takes what it needs.
    pub(crate) fn new(
        frames: &Frames<'_>,
        first: &Diagram,
        room: Option<&Room>,
        options: Options,
    ) -> Result<Self, FigureError> {
        let is_turned = options.direction == Some(Direction::Right);
        let asked = Form { is_turned, names_cuts_once: is_turned, ..Form::default() };
        let study = |form| Study::new(frames, first, form, room, options);
        let mut plain = study(asked).whole()?;
        if plain.placed[0].layout.has_crowded_cuts {
            plain = study(Form { names_cuts_once: true, ..asked }).whole()?;
        }
        if frames.count == 1 && first.nodes.len() > MAX_ON_A_PAGE {
            return Ok(plain);
        }
        let Some(room) = room.filter(|room| plain.stretch(room) < ROOMY) else { return Ok(plain) };

        // On a map that its author has drawn, north stays north, unless that would cut one view up.
        let has_north = first.has_north();
        let may_turn = room.is_last_resort
            && !(has_north && frames.count > 1)
            && options.direction.is_none()
            && first.nodes.len() <= MAX_ON_A_PAGE;
        let (mut best, mut studies) = (plain, Vec::new());
        for form in asked.tight(first, may_turn) {
            let tight = study(form);
            let whole = tight.whole()?;
            if whole.stretch(room) > best.stretch(room) {
                best = whole;
            }
            if best.stretch(room) >= 1.0 {
                return if best.form.is_tight { tight.aired(best, room) } else { Ok(best) };
            }
            studies.push(tight);
        }
        if !room.is_last_resort || (frames.count == 1 && first.nodes.len() > MAX_SPLIT) {
            return Ok(best);
        }

        // Of the ways that fit, the one with the fewest parts wins. Turning must save a third.
        let cost = |plan: &Self| match plan.stretch(room) {
            stretch if stretch < 1.0 => usize::MAX / 2 + (1000.0 / stretch) as usize,
            _ => plan.placed.len() * if plan.form.is_turned { 3 } else { 2 },
        };
        let mut winner = None;
        for study in studies.into_iter().take(if has_north { 1 } else { usize::MAX }) {
            let in_parts = study.in_parts(room)?;
            if cost(&in_parts) <= cost(&best) {
                (best, winner) = (in_parts, Some(study));
            }
        }
        match winner {
            Some(study) => study.aired(best, room),
            None => Ok(best),
        }
    }

    /// Under 1, the text of some picture is smaller than it may be.
    pub(crate) fn stretch(&self, room: &Room) -> f64 {
        let each = self.placed.iter().map(|placed| room.stretch(placed.canvas.size()));
        each.fold(f64::INFINITY, f64::min)
    }

    /// What the layout at `place` is to be painted with, of a frame's whole `diagram`.
    pub(crate) fn dress<'d>(
        &self,
        diagram: Cow<'d, Diagram>,
        place: usize,
        options: Options,
    ) -> Cow<'d, Diagram> {
        let diagram = self.form.apply(diagram, options.lang);
        match &self.placed[place].part {
            Some(part) => Cow::Owned(part.cut(&diagram)),
            None => diagram,
        }
    }
}

/// What all the frames need, in one form.
struct Study<'a> {
    first: Cow<'a, Diagram>,
    /// Each node gets the room that it needs in any frame, so nothing moves between them.
    rooms: Rooms,
    captions: Vec<String>,
    foci: Vec<Focus>,
    room: Option<&'a Room>,
    options: Options,
}

impl<'a> Study<'a> {
    fn new(
        frames: &Frames<'_>,
        first: &'a Diagram,
        form: Form,
        room: Option<&'a Room>,
        options: Options,
    ) -> Self {
        let first = form.apply(Cow::Borrowed(first), options.lang);
        let (mut rooms, mut captions, mut foci) = (Rooms::of(&first), Vec::new(), Vec::new());
        let mut take = |diagram: &Diagram| {
            captions.extend(diagram.caption.clone());
            foci.push(Focus::of(diagram));
        };
        take(&first);
        for frame in 1..frames.count {
            let diagram = form.apply(Cow::Owned((frames.diagram)(frame)), options.lang);
            rooms.widen(&diagram);
            take(&diagram);
        }
        if room.is_some_and(|room| !room.holds_caption) {
            captions.clear();
        }
        Self { first, rooms, captions, foci, room, options }
    }

    fn place(&self, part: Option<Part>, has_caption: bool) -> Result<Placed, FigureError> {
        let (diagram, rooms) = match &part {
            Some(part) => (Cow::Owned(part.cut(&self.first)), part.rooms(&self.rooms)),
            None => (Cow::Borrowed(&*self.first), self.rooms.clone()),
        };
        let layout = Layout::new(&diagram, rooms)?;
        let captions = if has_caption { &self.captions[..] } else { &[] };
        let widest = self.room.map(|room| room.boxes[0].x);
        let canvas = Canvas::new(&diagram, &layout, captions, widest, &self.options);
        Ok(Placed { part, layout, canvas })
    }

    fn whole(&self) -> Result<Plan, FigureError> {
        let pictures = (0..self.foci.len()).map(|frame| (frame, 0)).collect();
        Ok(Plan { form: self.first.form, placed: vec![self.place(None, true)?], pictures })
    }

    /// `plan` with its layers as far apart as costs its text little or nothing.
    fn aired(mut self, plan: Plan, room: &Room) -> Result<Plan, FigureError> {
        let least = plan.stretch(room).min(AIRY) - 1e-9;
        for air in AIRS {
            self.rooms.form.air = air;
            let place = |old: &Placed| self.place(old.part.clone(), old.canvas.has_caption());
            let placed = plan.placed.iter().map(place).collect::<Result<_, _>>()?;
            let aired = Plan { form: plan.form, placed, pictures: plan.pictures.clone() };
            if aired.stretch(room) >= least {
                return Ok(aired);
            }
        }
        Ok(plan)
    }

    fn in_parts(&self, room: &Room) -> Result<Plan, FigureError> {
        let (graph, lang) = (Graph::of(&self.first), self.options.lang);
        let fits = |part: Part| {
            part.len() <= MAX_ON_A_PAGE
                && self
                    .place(Some(part), true)
                    .is_ok_and(|it| room.stretch(it.canvas.size()) >= 1.0)
        };
        let (parts, pictures) = if self.foci.len() == 1 {
            let parts = split::parts(&graph, lang, &fits);
            let pictures = (0..parts.len()).map(|place| (0, place)).collect();
            (parts, pictures)
        } else {
            let footnote = tr!(lang, "… stands for what is folded away", "“…”表示收起的部分");
            follow::parts(&graph, &self.foci, &footnote, &fits)
        };
        // Of the parts of one view, the last has the caption.
        let (count, is_one_view) = (parts.len(), self.foci.len() == 1);
        let place = |(part, number)| self.place(Some(part), !is_one_view || number == count);
        let placed = parts.into_iter().zip(1..).map(place).collect::<Result<_, _>>()?;
        Ok(Plan { form: self.first.form, placed, pictures })
    }
}
