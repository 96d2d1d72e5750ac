//! The numbers along a side of a chart.

/// A tick is kept this far inside the chart, as a part of a cell.
const HAIR: f64 = 1e-6;

#[derive(Clone, Copy)]
pub struct Axis {
    /// The value at the chart's left or top edge.
    edge: f64,
    /// What each cell adds.
    step: f64,
    is_whole: bool,
}

pub struct Tick {
    /// As a part of the side, from 0 to below 1.
    pub along: f64,
    pub label: String,
}

impl Axis {
    pub const fn of_lengths(edge: f64, step: f64) -> Self {
        Self { edge, step, is_whole: false }
    }

    /// Only whole numbers have a meaning on it.
    pub const fn of_cells(edge: f64, step: f64) -> Self {
        Self { edge, step, is_whole: true }
    }

    pub const fn cell_length(self) -> f64 {
        self.step.abs()
    }

    /// The most characters that a label on a side of so many `cells` can have.
    pub fn widest_label(self, cells: usize) -> usize {
        let ends = [self.edge, self.edge + self.step * cells as f64];
        let finest = self.spacings().next().unwrap_or(1.0);
        ends.map(|end| label(end, finest).len()).into_iter().max().unwrap_or(0)
    }

    /// At round values, as close as they may be on a side of so many `cells` that is `length` long.
    /// A label of some characters `needs` a length to itself.
    pub fn ticks(self, cells: usize, length: usize, needs: impl Fn(usize) -> usize) -> Vec<Tick> {
        let span = self.step * cells as f64;
        let (least, most) = (self.edge.min(self.edge + span), self.edge.max(self.edge + span));
        let fits = |&spacing: &f64| {
            let characters = label(least, spacing).len().max(label(most, spacing).len());
            spacing / span.abs() * length as f64 + HAIR >= needs(characters) as f64
        };
        let spacing = self.spacings().find(fits).unwrap_or(f64::MAX);
        // A value on the line between two cells belongs to the cell that goes on from it.
        let hair = HAIR * self.cell_length();
        let counts =
            ((least - hair) / spacing).ceil() as i64..((most - hair) / spacing).ceil() as i64;
        let tick = |count: i64| {
            let value = count as f64 * spacing;
            let along = ((value + 2.0 * hair - self.edge) / span).clamp(0.0, 1.0 - HAIR);
            Tick { along, label: label(value, spacing) }
        };
        counts.map(tick).collect()
    }

    /// 1, 2 and 5 times each power of ten, from the least that has a meaning.
    fn spacings(self) -> impl Iterator<Item = f64> {
        let least = if self.is_whole { 1.0 } else { self.cell_length() } * (1.0 - HAIR);
        let powers =
            (least.log10().floor() as i32..f64::MAX_10_EXP).map(|power| 10_f64.powi(power));
        let round = powers.flat_map(|power| [power, 2.0 * power, 5.0 * power]);
        round.filter(move |&spacing| spacing >= least)
    }
}

/// With the decimals that `spacing` needs.
fn label(value: f64, spacing: f64) -> String {
    let decimals = (-spacing.log10() - HAIR).ceil().max(0.0) as usize;
    format!("{value:.decimals$}")
}
