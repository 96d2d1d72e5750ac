//! Writes a skeleton in the notation of `--format`.

use super::columns::{self, Column};
use super::numbers::{NumberNamer, USUAL_LIST};
use super::places::PlaceFrame;
use super::roles::Roles;
use super::skeleton::{Cases, Length, Sides, SkeletonPart};
use crate::plumbing::words::list;

/// There may always be this many cases.
const USUAL_CASES: usize = 3;

const SQUARES: &str = "The samples are all square, so only squares are tried. \
    For other sizes, write `R C` or `C R` in --format.";
const UNSAID: &str = "No number states a side of the grid, so it stays as in the samples.";
const READINGS: &str = "The samples do not show how cells are numbered, so places suit each \
    reading. Delete the wrong ones from --format.";

struct Wording<'a> {
    roles: &'a Roles<'a>,
    numbers: NumberNamer<'a>,
}

/// The format, and sentences on what it had to guess. `has_sides` says that `--sides` was given.
pub fn format(roles: &Roles<'_>, has_sides: bool) -> (String, Vec<String>) {
    let skeleton = roles.skeleton;
    let mut wording = Wording { roles, numbers: NumberNamer::new(skeleton, has_sides) };
    let case = wording.case();
    let most_cases = skeleton.counts.iter().copied().fold(USUAL_CASES, usize::max);
    let last_line = Vec::from_iter(skeleton.last_line.split_whitespace()).join(" ");
    let format = match skeleton.repetition {
        Cases::One => case,
        Cases::Counted => format!("T=1..{most_cases}; T*({case})"),
        Cases::UntilEnd => format!("*({case})"),
        Cases::UntilLastLine => format!("*({case}); {}", last_line.replace("END", "\"END\"")),
    };
    let may_be_oblong = |&PlaceFrame { sides, .. }: &PlaceFrame| {
        sides.are_stated() && sides.rows != sides.cols && skeleton.are_equal(sides.rows, sides.cols)
    };
    let guessed = list(&wording.numbers.plain_names, "and");
    let ranges = format!(
        "The samples are the only hint of what {guessed} may be. Put the problem's limits in \
         --format."
    );
    let doubts = [
        (roles.frames.iter().any(may_be_oblong), SQUARES),
        (roles.frames.iter().any(|frame| !frame.sides.are_stated()), UNSAID),
        (format.contains(" or "), READINGS),
        (!guessed.is_empty(), &ranges),
    ];
    (format, doubts.iter().filter(|(applies, _)| *applies).map(|&(_, it)| it.to_owned()).collect())
}

impl Wording<'_> {
    /// Blank lines are kept only between cases, grids and layers. Others come from copying.
    fn case(&mut self) -> String {
        let (skeleton, mut lines) = (self.roles.skeleton, Vec::<String>::new());
        for (index, &part) in skeleton.parts.iter().enumerate() {
            let is_apart =
                index == 0 || part.sides().and(skeleton.parts[index - 1].sides()).is_some();
            if is_apart && skeleton.follows_blank(|case| case.parts[index].first()) {
                lines.push("blank".to_owned());
            }
            let line = self.part(index, part);
            match lines.last_mut() {
                Some(last)
                    if *last == line
                        && part == (SkeletonPart::Line { words: 2 })
                        && self.roles.is_elsewhere(index, 0) =>
                {
                    *last = format!("2*(distinct {line})");
                }
                _ => lines.push(line),
            }
        }
        let is_blank_between =
            skeleton.follows_blank(|case| case.parts[0].first().filter(|_| !case.is_first));
        if is_blank_between
            && !lines[0].ends_with("blank")
            && !lines[lines.len() - 1].ends_with("blank")
        {
            lines.push("blank".to_owned());
        }
        lines.join("; ")
    }

    fn part(&mut self, index: usize, part: SkeletonPart) -> String {
        let columns = &self.roles.columns[index];
        let count =
            part.count().map_or(String::new(), |count| self.numbers.name(Length::Stated(count)));
        match part {
            SkeletonPart::Line { .. } => self.words(index, false),
            SkeletonPart::List { .. } => format!("{count}*({})", self.words(index, true)),
            SkeletonPart::Run { .. } => format!("{count}*[{}]", columns[0].notation()),
            SkeletonPart::Letters { count: Some(_) } => format!("{count}*{}", columns[0].letters()),
            SkeletonPart::Letters { count: None } => {
                let lengths = columns[0].words.iter().map(|(_, word)| word.len());
                format!("1..{}*{}", lengths.fold(USUAL_LIST, usize::max), columns[0].letters())
            }
            SkeletonPart::Grid { sides, is_spaced } => self.grid(index, sides, is_spaced),
        }
    }

    fn grid(&self, index: usize, sides: Sides, is_spaced: bool) -> String {
        let skeleton = self.roles.skeleton;
        let [rows, cols] = [sides.rows, sides.cols].map(|side| self.numbers.name(side));
        let first = skeleton.parts[..index].iter().find(|part| part.sides().is_some());
        if first == Some(&SkeletonPart::Grid { sides, is_spaced: !is_spaced })
            && sides.layers.is_none()
        {
            // All grids share --cells, and this one has other cells than the first.
            let cells = &columns::columns(skeleton, index)[0];
            let row = if is_spaced { format!("[{}]", cells.notation()) } else { cells.letters() };
            return format!("{rows}*({cols}*{row})");
        }
        let has_gaps =
            skeleton.follows_blank(|case| case.parts[index].get(case.length(sides.rows)?));
        let grid = [if is_spaced { "table" } else { "grid" }, if has_gaps { " blank" } else { "" }]
            .concat();
        if first.is_none() && !sides.are_stated() { format!("{rows}x{cols}; {grid}") } else { grid }
    }

    /// One line of loose words, or of a list.
    fn words(&mut self, part: usize, is_list: bool) -> String {
        let roles = self.roles;
        let places = Vec::from_iter(roles.places.iter().filter(|place| place.part == part));
        let (columns, mut words) = (&roles.columns[part], Vec::<String>::new());
        let is_rectangle = is_list && matches!(places[..], [near, far] if far.is_beyond(near));
        if is_list
            && !is_rectangle
            && let Some(spans) = self.spans(part)
        {
            return spans;
        }
        let (mut at, mut plain_before) = (0, None);
        while at < columns.len() {
            let (loose, before) = (roles.loose(part, at), plain_before.take());
            if let Some(place) = places.iter().find(|place| place.at == at) {
                let suffix = if is_rectangle && at > places[0].at { "+" } else { "" };
                let place = place.notation(&roles.readings, suffix, !is_rectangle);
                match words.last_mut() {
                    Some(last) if *last == place && !is_list && roles.is_elsewhere(part, at) => {
                        *last = format!("2*[distinct {place}]");
                    }
                    _ => words.push(place),
                }
                at += 1;
                if is_list && matches!(places[..], [only] if only.is_distinct()) {
                    let position = if at + 1 < columns.len() { words.len() } else { 0 };
                    words.insert(position, "distinct".to_owned());
                }
            } else if let Some((word, frame)) =
                loose.zip(loose.and_then(|it| roles.frame_with_side(it)))
            {
                words.push(self.numbers.side(word, frame.sides, roles.offsets[part]));
            } else if let Some(word) = loose.filter(|&word| roles.is_count(word)) {
                words.push(self.numbers.count(word));
            } else {
                // Beside a place, a number is a heading or an amount, and no side bounds it.
                let sides = roles.frame(part, at).filter(|_| places.is_empty()).map(|it| it.sides);
                words.push(self.numbers.plain(&columns[at], before, sides));
                plain_before = Some(&columns[at]);
            }
            at += 1;
        }
        words.join(" ")
    }

    /// The notation for a list of rectangles that are not given as two cells.
    fn spans(&self, part: usize) -> Option<String> {
        let sides @ Sides { rows, cols, .. } = self.roles.frame(part, 0)?.sides;
        let [a, b, c, d] = &self.roles.columns[part][..] else { return None };
        let is_span = |first: &Column<'_>, last: &Column<'_>, least, side| {
            first.all(|_, it| it >= least)
                && first.always(last, i64::le)
                && last.all(|case, it| it <= self.roles.skeleton.length(case, side))
        };
        // Corners on the lines between the cells go from 0 to the side.
        let corners = [(rows, cols), (cols, rows)]
            .into_iter()
            .find(|&(x, y)| is_span(a, c, 0, x) && is_span(b, d, 0, y));
        match corners.map(|(x, y)| (self.numbers.name(x), self.numbers.name(y))) {
            _ if is_span(a, b, 1, rows) && is_span(c, d, 1, cols) => Some("r r+ c c+".to_owned()),
            Some((x, y)) if sides.are_stated() && a.always(c, i64::lt) && b.always(d, i64::lt) => {
                Some(format!("X=0..{x}-1 Y=0..{y}-1 X+1..{x} Y+1..{y}"))
            }
            _ => None,
        }
    }
}
