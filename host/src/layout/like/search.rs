//! Finds the likeliest skeleton that fits all samples.
//!
//! Many fit, since any line of numbers may be just that. So each part has a `price`, and the
//! cheapest skeleton wins.

use std::ops::RangeInclusive;

use super::price::{self, when};
use super::sample::SampleLine;
use super::skeleton::{Cases, Length, SampleCase, Sides, Skeleton, SkeletonPart};

const MOST_WORDS_IN_A_LINE: usize = 8;
const MOST_LOOSE_WORDS: usize = 14;
/// The search goes to each of these costs in turn, so that it meets cheap skeletons first.
const CEILINGS: [usize; 5] = [90, 150, 220, 300, 400];
/// It gives up after looking at this many lines, and as many for each line of the samples. To take
/// a part is as much work as to look at some lines.
const PATIENCE: usize = 2_000_000;
const PATIENCE_PER_LINE: usize = 200;
const WORK_OF_A_PART: usize = 20;
/// So many samples in turn suggest the parts, which all must then fit.
const MOST_MODELS: usize = 4;
/// Fewer cases that end with the text, and always as many, are more likely parts of one.
const FEWEST_UNCOUNTED_CASES: usize = 3;
/// A grid whose sides no number states has at least so many rows and columns.
const LEAST_UNSAID_SIDE: usize = 3;
/// A strip has only its length stated.
const ROWS_OF_A_STRIP: RangeInclusive<usize> = 2..=3;
/// A run of no more numbers, and always as many, may have its count by chance.
const SHORT_RUN: usize = 4;

struct SkeletonSearch<'a> {
    samples: &'a [Vec<SampleLine<'a>>],
    /// Those that suit where the first case was taken to begin.
    repetitions: &'static [Cases],
    parts: Vec<SkeletonPart>,
    case: SampleCase<'a>,
    ceiling: usize,
    patience: usize,
    best: Option<Skeleton<'a>>,
}

pub fn likeliest<'a>(samples: &'a [Vec<SampleLine<'a>>]) -> Option<Skeleton<'a>> {
    let patience = PATIENCE + PATIENCE_PER_LINE * samples.iter().map(Vec::len).sum::<usize>();
    let mut search = SkeletonSearch {
        samples,
        repetitions: &[],
        parts: Vec::new(),
        case: SampleCase::default(),
        ceiling: 0,
        patience,
        best: None,
    };
    CEILINGS.into_iter().find_map(|ceiling| {
        search.ceiling = ceiling;
        // A list that is empty in one sample shows its form only in another.
        for lines in samples.iter().take(MOST_MODELS).filter(|lines| !lines.is_empty()) {
            search.repetitions = &[Cases::One, Cases::UntilLastLine, Cases::UntilEnd];
            search.extend(lines, 0);
            search.repetitions = &[Cases::Counted];
            search.extend(&lines[1..], 0);
        }
        search.best.take()
    })
}

impl<'a> SkeletonSearch<'a> {
    /// Tries the parts so far as a whole case, and then each part that could come next.
    fn extend(&mut self, lines: &'a [SampleLine<'a>], cost: usize) {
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
                self.patience =
                    self.patience.saturating_sub(WORK_OF_A_PART + lines.len() - rest.len());
                self.parts.push(part);
                self.extend(rest, cost + price);
                self.parts.pop();
                self.case.parts.pop();
                self.case.loose.truncate(loose);
            }
        }
    }

    /// The parts that might begin with `next`, the first of `lines`, each with its price.
    fn candidates(
        &self,
        next: &SampleLine<'_>,
        lines: &[SampleLine<'_>],
    ) -> Vec<(SkeletonPart, usize)> {
        let (loose, words) = (self.case.loose.len(), next.words);
        let mut candidates = Vec::new();
        for is_spaced in [false, true].into_iter().filter(|&is_spaced| is_spaced || words == 1) {
            let sides = self.sides(if is_spaced { words } else { next.letters }, is_spaced, lines);
            let is_unlike = |part: &SkeletonPart| matches!(*part, SkeletonPart::Grid { is_spaced: it, .. } if it != is_spaced);
            let base = if is_spaced { price::SPACED_GRID } else { price::GRID }
                + when(self.parts.iter().any(is_unlike), price::OTHER_SPACING);
            let grid = |(sides, price)| (SkeletonPart::Grid { sides, is_spaced }, base + price);
            candidates.extend(sides.into_iter().map(grid));
        }
        for count in (0..loose).filter(|&count| self.case.number(count) != Some(0)) {
            let is_taken = self.parts.iter().any(|part| part.count() == Some(count));
            let extra = (loose - count).min(price::MOST_FOR_A_DISTANT_COUNT)
                + when(is_taken, price::COUNT_USED_TWICE);
            candidates.extend(
                (words <= MOST_WORDS_IN_A_LINE)
                    .then_some((SkeletonPart::List { count, words }, price::LIST + extra)),
            );
            candidates.extend([
                (SkeletonPart::Run { count }, price::LIST + extra),
                (SkeletonPart::Letters { count: Some(count) }, price::COUNTED_LETTERS + extra),
            ]);
        }
        if loose > 0 && !self.parts.contains(&SkeletonPart::Letters { count: None }) {
            candidates.push((SkeletonPart::Letters { count: None }, price::UNCOUNTED_LETTERS));
        }
        if words <= MOST_WORDS_IN_A_LINE && loose + words <= MOST_LOOSE_WORDS {
            candidates
                .push((SkeletonPart::Line { words }, price::LINE + price::LOOSE_WORD * words));
        }
        candidates
    }

    /// What the sides of a grid of `width` columns might be.
    fn sides(
        &self,
        width: usize,
        is_spaced: bool,
        lines: &[SampleLine<'_>],
    ) -> Vec<(Sides, usize)> {
        let loose = self.case.loose.len();
        let earlier = self.parts.iter().rposition(|part| part.sides().is_some());
        let mut sides = Vec::new();
        if let Some(earlier) = earlier {
            let is_next = earlier + 1 == self.parts.len();
            let price = if is_next { price::SAME_SIZE_AT_ONCE } else { price::SAME_SIZE_LATER };
            sides.extend(self.parts[earlier].sides().map(|same| (same, price)));
        }
        // A new size is stated after the grid before, and most often ahead of other numbers.
        let fresh = self.parts[..earlier.unwrap_or(0)].iter().map(|it| it.loose()).sum()..loose;
        let lateness = |first: usize| {
            price::NUMBER_AHEAD_OF_THE_SIZE * (first - fresh.start).min(2)
                + when(earlier.is_some(), price::NEW_SIZE)
        };
        for col in fresh.clone().filter(|&col| self.case.number(col) == Some(width)) {
            for row in fresh.clone() {
                let price = match col as isize - row as isize {
                    1 => price::ROWS_THEN_COLUMNS,
                    -1 => price::COLUMNS_THEN_ROWS,
                    0 => price::ONE_NUMBER_FOR_BOTH,
                    _ => price::SIDES_APART,
                };
                let (rows, cols, first) = (Length::Stated(row), Length::Stated(col), row.min(col));
                sides.push((Sides { layers: None, rows, cols }, price + lateness(first)));
                for layer in fresh.clone().filter(|&layer| layer != row && layer != col) {
                    let is_beside = layer.abs_diff(row).min(layer.abs_diff(col)) == 1;
                    let price = price
                        + lateness(first.min(layer))
                        + if is_beside {
                            price::LAYERS_BESIDE_THE_SIDES
                        } else {
                            price::LAYERS_APART
                        };
                    sides.push((Sides { layers: Some(layer), rows, cols }, price));
                }
            }
        }
        // Sides that no number states are believed only where few numbers could.
        let mut unsaid =
            |rows, cols, price| sides.push((Sides { layers: None, rows, cols }, price));
        let follows_a_lone_number = self.parts.len() == 1 && loose == 1;
        if self.parts.is_empty() && width >= LEAST_UNSAID_SIDE {
            let is_alike = |line: &&SampleLine<'_>| {
                line.words == lines[0].words && (is_spaced || line.letters == width)
            };
            let block = lines.iter().take_while(is_alike).count();
            for (rows, price) in [(width, price::UNSAID_SQUARE), (block, price::UNSAID_OBLONG)]
                .into_iter()
                .filter(|&(rows, _)| rows >= LEAST_UNSAID_SIDE)
            {
                unsaid(Length::Fixed(rows), Length::Fixed(width), price);
            }
        } else if follows_a_lone_number && width > 1 {
            ROWS_OF_A_STRIP.for_each(|rows| {
                unsaid(Length::Fixed(rows), Length::Stated(0), price::ONE_UNSAID_SIDE)
            });
            if !is_spaced {
                unsaid(Length::Stated(0), Length::Fixed(width), price::ONE_UNSAID_SIDE);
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
        Cases::Counted if counts.iter().any(|&count| count > 1) => price::COUNTED_CASES,
        Cases::UntilLastLine
            if parts[0] == (SkeletonPart::Line { words: last_line.split_whitespace().count() }) =>
        {
            price::LAST_LINE_LIKE_A_FIRST
        }
        Cases::UntilLastLine => price::OTHER_LAST_LINE,
        Cases::UntilEnd
            if counts
                .iter()
                .any(|&count| count >= FEWEST_UNCOUNTED_CASES || count != counts[0]) =>
        {
            price::CASES_UNTIL_THE_END
        }
        Cases::Counted | Cases::UntilEnd => return None,
    };
    cost += when(!has_grid, price::NO_GRID);
    for part in parts {
        if let Some(count) = part.count() {
            let (least, most) = skeleton.extremes(Length::Stated(count));
            let is_side = parts
                .iter()
                .filter_map(|part| part.sides())
                .any(|it| it.words().any(|side| side == count));
            if least == most && most <= 1 {
                return None;
            }
            let may_be_chance =
                matches!(part, SkeletonPart::Run { .. }) && least == most && most <= SHORT_RUN;
            cost += when(is_side, price::COUNT_THAT_IS_A_SIDE)
                + when(may_be_chance, price::RUN_THAT_MAY_BE_CHANCE);
        } else if let Some(sides) = part.sides() {
            if sides.layers.is_some_and(|layers| most(layers) == 1) {
                return None;
            }
            cost += price::SIDE_THAT_IS_ALWAYS_ONE
                * sides.words().filter(|&side| most(side) == 1).count();
        }
    }
    Some(cost)
}
