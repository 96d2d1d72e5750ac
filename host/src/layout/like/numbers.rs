//! Gives the numbers of a skeleton their names, and ranges that keep to the samples.

use std::collections::BTreeMap;

use super::columns::Column;
use super::skeleton::{Length, Sides, Skeleton};
use crate::layout::options::spell;
use crate::layout::rules::USUAL_SIDES;

/// A contest's limits are far above its samples, so a list may always be this long.
pub const USUAL_LIST: usize = 12;
/// For numbers that are not sides.
const NAMES: &str = "KMPQABDEFG";

pub struct NumberNamer<'a> {
    skeleton: &'a Skeleton<'a>,
    /// Whether `--sides` was given, so that the format must leave the sides to it.
    has_sides: bool,
    /// Of the loose words that are sides or counts.
    names: BTreeMap<usize, String>,
    names_used: usize,
    /// The names of the others, whose ranges are only what the samples show.
    pub plain_names: Vec<String>,
}

impl<'a> NumberNamer<'a> {
    pub const fn new(skeleton: &'a Skeleton<'a>, has_sides: bool) -> Self {
        Self { skeleton, has_sides, names: BTreeMap::new(), names_used: 0, plain_names: Vec::new() }
    }

    /// Of a side or a count that has been declared.
    pub fn name(&self, length: Length) -> String {
        match length {
            Length::Stated(word) => self.names[&word].clone(),
            Length::Fixed(length) => length.to_string(),
        }
    }

    /// Sides that are equal in every sample stay so, since nothing shows which is which.
    /// `line_start` is the first loose word of this line.
    pub fn side(&mut self, word: usize, sides: Sides, line_start: usize) -> String {
        let (skeleton, this) = (self.skeleton, Length::Stated(word));
        let letters = [(sides.rows, "R"), (sides.cols, "C")];
        let letter = letters.iter().find(|(side, _)| *side == this).map_or("H", |(_, it)| it);
        let is_square = sides.are_stated() && skeleton.are_equal(sides.rows, sides.cols);
        let name = if is_square && letter != "H" { "N" } else { letter };
        let is_twin =
            |&other: &usize| other < word && skeleton.are_equal(Length::Stated(other), this);
        if let Some(twin) = sides.words().filter(is_twin).min() {
            let same = self.name(Length::Stated(twin));
            self.names.insert(word, same.clone());
            return match (same == name, twin >= line_start) {
                (true, true) => same,
                (true, false) => format!("{letter}={same}"),
                (false, _) => format!("{name}={same}"),
            };
        }
        self.names.insert(word, name.to_owned());
        let most = |side| skeleton.extremes(side).1.max(*USUAL_SIDES.end() as usize);
        match name {
            _ if self.has_sides => name.to_owned(),
            "H" => format!("H=1..{}", most(this)),
            _ if skeleton.extremes(this).0 > 1 => name.to_owned(),
            _ => format!("{name}=1..{}", most(sides.rows).max(most(sides.cols))),
        }
    }

    pub fn count(&mut self, word: usize) -> String {
        let (name, (least, most)) = (self.new_name(), self.skeleton.extremes(Length::Stated(word)));
        self.names.insert(word, name.clone());
        format!("{name}={}..{}", least.min(1), most.max(USUAL_LIST))
    }

    /// Any other word. A number that is never below the plain one just `before` it, or never above
    /// one of `sides`, may be bound by that.
    pub fn plain(
        &mut self,
        column: &Column<'_>,
        before: Option<&Column<'_>>,
        sides: Option<Sides>,
    ) -> String {
        let Some((least, most)) = column.extremes() else { return column.notation() };
        let could_cross =
            |before: &Column<'_>| before.extremes().is_some_and(|(_, top)| top > least);
        let low = match (before, self.plain_names.last()) {
            (Some(before), Some(name)) if could_cross(before) && before.always(column, i64::le) => {
                format!("max({least},{name})")
            }
            _ => least.to_string(),
        };
        let high = match sides.map(|sides| self.ceilings(column, least, most, sides)) {
            Some(ceilings) if !ceilings.is_empty() => format!("min({most},{ceilings})"),
            _ => most.to_string(),
        };
        let name = self.new_name();
        self.plain_names.push(name.clone());
        format!("{name}={}", spell(low, high))
    }

    /// The sides that a column never passes or, failing that, their product.
    fn ceilings(&self, column: &Column<'_>, least: i64, most: i64, sides: Sides) -> String {
        let (Sides { rows, cols, .. }, least_side) = (sides, *USUAL_SIDES.start());
        let length = |case, side| self.skeleton.length(case, side);
        let is_above = |side: &Length| column.all(|case, it| it <= length(case, *side));
        let mut names =
            Vec::from_iter([rows, cols].iter().filter(|it| is_above(it)).map(|&it| self.name(it)));
        names.dedup();
        let is_within_area =
            || column.all(|case, it| it <= length(case, rows).saturating_mul(length(case, cols)));
        let may_overfill_the_least_grid = (least..most).contains(&least_side.pow(2));
        if most <= least_side || !sides.are_stated() {
            String::new()
        } else if names.is_empty() && may_overfill_the_least_grid && is_within_area() {
            format!("{}*{}", self.name(rows), self.name(cols))
        } else {
            names.join(",")
        }
    }

    fn new_name(&mut self) -> String {
        self.names_used += 1;
        let letter = NAMES.chars().nth(self.names_used - 1);
        letter.map_or_else(|| format!("K{}", self.names_used), String::from)
    }
}
