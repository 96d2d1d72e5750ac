//! The words of a format so far, and which of them the next may refer to.

use super::word::{
    Bound, COLS, FormatWord, Holds, Id, InputFormat, LAYERS, NumberRole, NumberWord, ROWS,
};

/// What a repeat declares ends with it.
#[derive(Clone, Default)]
pub struct Scope {
    pub names: Vec<(String, Id)>,
    pub sides: [Option<Id>; 3],
    /// The latest coordinate along each axis.
    pub coordinates: [Option<Id>; 3],
    pub grid: Option<Id>,
}

pub struct FormatDraft {
    pub format: InputFormat,
    pub scope: Scope,
}

/// The axes along which a number of this name is the side.
pub fn axes(name: &str) -> &'static [usize] {
    match name {
        "H" => &[LAYERS],
        "R" => &[ROWS],
        "C" => &[COLS],
        "N" => &[ROWS, COLS],
        _ => &[],
    }
}

impl FormatDraft {
    pub fn push(&mut self, word: FormatWord) -> Id {
        self.format.words.push(word);
        self.format.words.len() - 1
    }

    pub const fn next_id(&self) -> Id {
        self.format.words.len()
    }

    pub fn named(&self, name: &str) -> Option<Id> {
        self.scope.names.iter().rfind(|(known, _)| known == name).map(|&(_, id)| id)
    }

    pub fn name(&mut self, name: &str, id: Id) {
        self.scope.names.push((name.to_owned(), id));
        axes(name).iter().for_each(|&axis| self.scope.sides[axis] = Some(id));
    }

    /// Whether the place runs along the sides of `grid`.
    pub fn is_on(&self, place: &Holds, grid: Id) -> bool {
        let FormatWord::Grid(grid) = &self.format.words[grid] else { return false };
        let NumberRole::Coordinate { side, axis, .. } = self.format.number(place.first).role else {
            return false;
        };
        grid.sides[axis] == Some(side)
    }

    /// Makes `grid` that of an earlier place, if the place is on it.
    pub fn attach(&mut self, place: Id, grid: Id) -> bool {
        let is_on = matches!(&self.format.words[place], FormatWord::Holds(holds) if self.is_on(holds, grid));
        if is_on && let FormatWord::Holds(holds) = &mut self.format.words[place] {
            holds.grid = grid;
        }
        is_on
    }

    /// A number that is printed.
    pub fn number(
        &self,
        name: &str,
        role: NumberRole,
        [lows, highs]: [Vec<Bound>; 2],
    ) -> NumberWord {
        let least = lows.iter().map(|low| self.extremes(low).0).max().unwrap_or(i64::MIN);
        let most = highs.iter().map(|high| self.extremes(high).1).min().unwrap_or(i64::MAX);
        NumberWord {
            name: name.to_owned(),
            role,
            lows,
            highs,
            span: least..=most,
            is_printed: true,
        }
    }

    fn extremes(&self, bound: &Bound) -> (i64, i64) {
        let spans =
            bound.factors.iter().map(|&id| self.format.number(id).span.clone().into_inner());
        let product = spans.reduce(|(a, b), (c, d)| {
            let mut corners = [(a, c), (a, d), (b, c), (b, d)].map(|(x, y)| x.saturating_mul(y));
            corners.sort_unstable();
            (corners[0], corners[3])
        });
        let (least, most) = product.unwrap_or((0, 0));
        (least.saturating_add(bound.offset), most.saturating_add(bound.offset))
    }
}
