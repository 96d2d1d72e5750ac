//! Decides which of a skeleton's numbers are sides, counts and places.

use super::columns::{self, Column};
use super::places::{self, Numbering, PlaceColumns, PlaceFrame, READINGS};
use super::skeleton::{Length, Sides, Skeleton, SkeletonPart};

pub struct Roles<'a> {
    pub skeleton: &'a Skeleton<'a>,
    /// Of each part but the grids.
    pub columns: Vec<Vec<Column<'a>>>,
    /// How many loose words come before each part.
    pub offsets: Vec<usize>,
    pub frames: Vec<PlaceFrame>,
    pub places: Vec<PlaceColumns<'a>>,
    /// Those that suit every place, since a problem counts all its places alike.
    pub readings: Vec<Numbering>,
}

impl<'a> Roles<'a> {
    /// `None` if the samples have neither a grid nor places on one.
    pub fn find(skeleton: &'a Skeleton<'a>) -> Option<Self> {
        let grids = skeleton
            .parts
            .iter()
            .enumerate()
            .filter_map(|(grid, part)| Some((grid, part.sides()?)));
        let mut frames: Vec<PlaceFrame> =
            grids.map(|(grid, sides)| PlaceFrame { sides, grid: Some(grid) }).collect();
        frames.dedup_by_key(|frame| frame.sides);
        if !frames.is_empty() {
            return Some(Self::within(skeleton, frames));
        }
        // Without a grid, the sides are the first numbers that count nothing.
        let loose = skeleton.cases[0].loose.len();
        let is_side = |word: usize| {
            word < loose
                && skeleton.parts.iter().all(|part| part.count() != Some(word))
                && skeleton.cases.iter().all(|case| case.number(word) > Some(0))
        };
        let first = (0..loose).find(|&word| is_side(word))?;
        let is_alone = matches!(skeleton.parts[0], SkeletonPart::Line { words: 1 })
            && skeleton.parts.get(1) != Some(&SkeletonPart::Line { words: 1 });
        let seconds = [first + 1, first]
            .into_iter()
            .filter(|&second| is_side(second) && (second == first || !is_alone));
        let guesses = seconds.map(|second| Sides {
            layers: None,
            rows: Length::Stated(first),
            cols: Length::Stated(second),
        });
        guesses
            .map(|sides| Self::within(skeleton, vec![PlaceFrame { sides, grid: None }]))
            .find(|roles| !roles.places.is_empty())
    }

    fn within(skeleton: &'a Skeleton<'a>, frames: Vec<PlaceFrame>) -> Self {
        let (mut offsets, mut columns, mut loose) = (Vec::new(), Vec::new(), 0);
        for (index, part) in skeleton.parts.iter().enumerate() {
            offsets.push(loose);
            loose += part.loose();
            columns.push(if part.sides().is_some() {
                Vec::new()
            } else {
                columns::columns(skeleton, index)
            });
        }
        let mut roles = Self {
            skeleton,
            columns,
            offsets,
            frames,
            places: Vec::new(),
            readings: READINGS.to_vec(),
        };
        (0..skeleton.parts.len()).for_each(|part| roles.find_places(part));
        places::narrow(&mut roles.readings, &roles.places);
        roles
    }

    /// The index of the loose word that a column is, if it is one.
    pub fn loose(&self, part: usize, at: usize) -> Option<usize> {
        matches!(self.skeleton.parts[part], SkeletonPart::Line { .. })
            .then(|| self.offsets[part] + at)
    }

    /// The latest whose sides come before this column.
    pub fn frame(&self, part: usize, at: usize) -> Option<PlaceFrame> {
        let before = self.loose(part, at).unwrap_or(self.offsets[part]);
        self.frames.iter().copied().rfind(|frame| frame.sides.words().all(|side| side < before))
    }

    pub fn frame_with_side(&self, word: usize) -> Option<PlaceFrame> {
        self.frames.iter().copied().find(|frame| frame.sides.words().any(|side| side == word))
    }

    pub fn is_count(&self, word: usize) -> bool {
        self.skeleton.parts.iter().any(|part| part.count() == Some(word))
    }

    /// Whether the place that begins at this column always differs from the place before it.
    pub fn is_elsewhere(&self, part: usize, at: usize) -> bool {
        let is_this = |place: &PlaceColumns<'_>| (place.part, place.at) == (part, at);
        self.places.windows(2).any(|pair| is_this(&pair[1]) && pair[0].is_never_at(&pair[1]))
    }

    fn place(&self, part: usize, at: usize) -> Option<PlaceColumns<'a>> {
        let is_taken = |word| self.is_count(word) || self.frame_with_side(word).is_some();
        if [at, at + 1].into_iter().filter_map(|at| self.loose(part, at)).any(is_taken) {
            return None;
        }
        let place =
            PlaceColumns::new(self.skeleton, self.frame(part, at)?, part, at, &self.columns[part])?;
        self.readings.iter().any(|&reading| place.fits(reading)).then_some(place)
    }

    fn find_places(&mut self, part: usize) {
        let columns = &self.columns[part];
        // In a list of `type r c`, the first two would fit as well.
        let is_type = |column: &Column<'_>| column.all(|_, it| it <= 2);
        let has_type = matches!(self.skeleton.parts[part], SkeletonPart::List { words: 3 | 5, .. })
            && is_type(&columns[0])
            && !is_type(&columns[columns.len() - 1]);
        let mut at = usize::from(has_type && self.place(part, columns.len() - 2).is_some());
        while at + 1 < self.columns[part].len() {
            if let Some(place) = self.place(part, at) {
                self.readings.retain(|&reading| place.fits(reading));
                self.places.push(place);
                at += 1;
            }
            at += 1;
        }
    }
}
