//! Finds the likeliest skeleton that fits all samples.
//!
//! Many fit, since any line of numbers may be just that. So each part has a cost, which is low for
//! what contests often do and for what explains much, and the cheapest skeleton wins.

use super::sample::Line;
use super::skeleton::{Case, Cases, Length, Part, Sides, Skeleton};

const MOST_WORDS_IN_A_LINE: usize = 8;
const MOST_LOOSE_WORDS: usize = 14;
/// The search goes to each of these costs in turn, so that it meets cheap skeletons first.
const CEILINGS: [usize; 5] = [90, 150, 220, 300, 400];
/// It gives up after looking at this many lines, and as many for each line of the samples.
const PATIENCE: (usize, usize) = (2_000_000, 200);

struct Search<'a> {
    samples: &'a [Vec<Line<'a>>],
    /// Those that suit where the first case was taken to begin.
    repetitions: &'static [Cases],
    parts: Vec<Part>,
    case: Case<'a>,
    ceiling: usize,
    patience: usize,
    best: Option<Skeleton<'a>>,
}

pub fn likeliest<'a>(samples: &'a [Vec<Line<'a>>]) -> Option<Skeleton<'a>> {
    let patience = PATIENCE.0 + PATIENCE.1 * samples.iter().map(Vec::len).sum::<usize>();
    let mut search = Search {
        samples,
        repetitions: &[],
        parts: Vec::new(),
        case: Case::default(),
        ceiling: 0,
        patience,
        best: None,
    };
    CEILINGS.into_iter().find_map(|ceiling| {
        search.ceiling = ceiling;
        // A list that is empty in one sample shows its form only in another.
        for lines in samples.iter().take(4).filter(|lines| !lines.is_empty()) {
            search.repetitions = &[Cases::One, Cases::UntilLastLine, Cases::UntilEnd];
            search.extend(lines, 0);
            search.repetitions = &[Cases::Counted];
            search.extend(&lines[1..], 0);
        }
        search.best.take()
    })
}

impl<'a> Search<'a> {
    /// Tries the parts so far as a whole case, and then each part that could come next.
    fn extend(&mut self, lines: &'a [Line<'a>], cost: usize) {
        for &repetition in if self.parts.is_empty() { &[] } else { self.repetitions } {
            if let Some(skeleton) = Skeleton::fit(&self.parts, repetition, self.samples)
                && let Some(total) =
                    surcharge(&skeleton).map(|more| cost + more).filter(|&it| it < self.ceiling)
            {
                (self.ceiling, self.best) = (total, Some(skeleton));
            }
        }
        let Some(next) = lines.first() else { return };
        for (part, price) in self.candidates(next, lines) {
            self.patience = self.patience.saturating_sub(1);
            let loose = self.case.loose.len();
            if cost + price < self.ceiling
                && self.patience > 0
                && let Some(rest) = self.case.take(part, lines)
            {
                self.patience = self.patience.saturating_sub(20 + lines.len() - rest.len());
                self.parts.push(part);
                self.extend(rest, cost + price);
                self.parts.pop();
                self.case.parts.pop();
                self.case.loose.truncate(loose);
            }
        }
    }

    /// The parts that might begin with `next`, the first of `lines`, each with its price.
    fn candidates(&self, next: &Line<'_>, lines: &[Line<'_>]) -> Vec<(Part, usize)> {
        let (loose, words) = (self.case.loose.len(), next.words);
        let mut candidates = Vec::new();
        for is_spaced in [false, true].into_iter().filter(|&is_spaced| is_spaced || words == 1) {
            let sides = self.sides(if is_spaced { words } else { next.letters }, is_spaced, lines);
            // A second grid is most often written as the first is.
            let is_unlike =
                |part: &Part| matches!(*part, Part::Grid { is_spaced: it, .. } if it != is_spaced);
            let base =
                10 + usize::from(is_spaced) + if self.parts.iter().any(is_unlike) { 25 } else { 0 };
            let grid = |(sides, price)| (Part::Grid { sides, is_spaced }, base + price);
            candidates.extend(sides.into_iter().map(grid));
        }
        for count in (0..loose).filter(|&count| self.case.number(count) != Some(0)) {
            let is_taken = self.parts.iter().any(|part| part.count() == Some(count));
            // A count is most often the latest number before its list.
            let price = 30 + (loose - count).min(4) + if is_taken { 25 } else { 0 };
            candidates.extend(
                (words <= MOST_WORDS_IN_A_LINE).then_some((Part::List { count, words }, price)),
            );
            candidates.extend([
                (Part::Run { count }, price),
                (Part::Letters { count: Some(count) }, price - 5),
            ]);
        }
        if loose > 0 && !self.parts.contains(&Part::Letters { count: None }) {
            candidates.push((Part::Letters { count: None }, 50));
        }
        if words <= MOST_WORDS_IN_A_LINE && loose + words <= MOST_LOOSE_WORDS {
            candidates.push((Part::Line { words }, 20 + 10 * words));
        }
        candidates
    }

    /// What the sides of a grid of `width` columns might be.
    fn sides(&self, width: usize, is_spaced: bool, lines: &[Line<'_>]) -> Vec<(Sides, usize)> {
        let loose = self.case.loose.len();
        let earlier = self.parts.iter().rposition(|part| part.sides().is_some());
        let mut sides = Vec::new();
        if let Some(earlier) = earlier {
            let price = if earlier + 1 == self.parts.len() { 15 } else { 45 };
            sides.extend(self.parts[earlier].sides().map(|same| (same, price)));
        }
        // A new size is stated after the grid before, and most often ahead of other numbers.
        let fresh = self.parts[..earlier.unwrap_or(0)].iter().map(|it| it.loose()).sum()..loose;
        let lateness = |first: usize| {
            35 * (first - fresh.start).min(2) + if earlier.is_some() { 25 } else { 0 }
        };
        for col in fresh.clone().filter(|&col| self.case.number(col) == Some(width)) {
            for row in fresh.clone() {
                let price = match col as isize - row as isize {
                    1 => 0,
                    -1 => 2,
                    0 => 8,
                    _ => 70,
                };
                let (rows, cols, first) = (Length::Stated(row), Length::Stated(col), row.min(col));
                sides.push((Sides { layers: None, rows, cols }, price + lateness(first)));
                for layer in fresh.clone().filter(|&layer| layer != row && layer != col) {
                    let is_beside = layer.abs_diff(row).min(layer.abs_diff(col)) == 1;
                    let price =
                        price + lateness(first.min(layer)) + if is_beside { 14 } else { 30 };
                    sides.push((Sides { layers: Some(layer), rows, cols }, price));
                }
            }
        }
        // Sides that no number states are believed only where few numbers could.
        let mut unsaid =
            |rows, cols, price| sides.push((Sides { layers: None, rows, cols }, price));
        if self.parts.is_empty() && width >= 3 {
            let is_alike = |line: &&Line<'_>| {
                line.words == lines[0].words && (is_spaced || line.letters == width)
            };
            let block = lines.iter().take_while(is_alike).count();
            for (rows, price) in
                [(width, 120), (block, 125)].into_iter().filter(|&(rows, _)| rows >= 3)
            {
                unsaid(Length::Fixed(rows), Length::Fixed(width), price);
            }
        } else if self.parts.len() == 1 && loose == 1 && width >= 2 {
            (2..=3).for_each(|rows| unsaid(Length::Fixed(rows), Length::Stated(0), 50));
            if !is_spaced {
                unsaid(Length::Stated(0), Length::Fixed(width), 50);
            }
        }
        sides
    }
}

/// What shows only once all samples are seen. `None` if they give no ground for the skeleton: a
/// count that is always 1 is no count.
fn surcharge(skeleton: &Skeleton<'_>) -> Option<usize> {
    let Skeleton { parts, counts, last_line, .. } = skeleton;
    let most = |word| skeleton.extremes(Length::Stated(word)).1;
    let has_grid = parts.iter().any(|part| part.sides().is_some());
    let mut cost = match skeleton.repetition {
        Cases::One => 0,
        _ if parts.len() == 1 && !has_grid => return None,
        Cases::Counted if counts.iter().any(|&count| count > 1) => 5,
        Cases::UntilLastLine
            if parts[0] == (Part::Line { words: last_line.split_whitespace().count() }) =>
        {
            5
        }
        Cases::UntilLastLine => 25,
        Cases::UntilEnd if counts.iter().any(|&count| count > 2 || count != counts[0]) => 15,
        Cases::Counted | Cases::UntilEnd => return None,
    };
    cost += if has_grid { 0 } else { 20 };
    for part in parts {
        if let Some(count) = part.count() {
            let (least, most) = skeleton.extremes(Length::Stated(count));
            let is_side = parts
                .iter()
                .filter_map(|part| part.sides())
                .any(|it| it.words().any(|side| side == count));
            // A few numbers on a line are often just that.
            let may_be_chance = matches!(part, Part::Run { .. }) && least == most && most <= 4;
            cost += (least < most || most > 1).then_some(0)?
                + 65 * usize::from(is_side)
                + 35 * usize::from(may_be_chance);
        } else if let Some(sides) = part.sides() {
            if sides.layers.is_some_and(|layers| most(layers) == 1) {
                return None;
            }
            cost += 40 * sides.words().filter(|&side| most(side) == 1).count();
        }
    }
    Some(cost)
}
