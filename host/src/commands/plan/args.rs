//! The arguments of `plan`.

use std::path::PathBuf;

use clap::ValueEnum;
use gridtide_core::Moves;
use gridtide_core::maze::MAX_TURN_COST;

use super::floor::Mover;
use crate::draw::ImageFile;
use crate::maps::{Point, WallHints, WallList};
use crate::plumbing::trouble::Result;
use crate::serial::{self, Board};

const EXAMPLES: &str = "Points and lengths are in the map's own terms:
  ROS map                         metres, in the map frame
  Moving AI map, image or text    column and row, from 0 at the top left
  micromouse maze                 cells, from 0 at the bottom left

Examples:
  gridtide plan office.yaml --show
  gridtide plan office.yaml --from 1.5,-0.25 --to 7,3 --radius 0.2 --image way.png
  gridtide plan office.yaml --radius 0.2 --export office.h
  gridtide plan level.csv --walls 1 --from 0,0 --to 9,4 --moves 4
  gridtide plan arena.map --scenarios arena.map.scen
  gridtide plan final.txt --turn-cost 1.5 --show";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct PlanArgs {
    /// A ROS map's YAML file, a Moving AI map, an image, a text or table, or a micromouse maze
    pub map: PathBuf,
    /// The start [default: the map's S or A, or 0,0 in a maze]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub from: Option<Point>,
    /// The goal [default: the map's G, E, F or B, or the centre of a maze]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub to: Option<Point>,
    /// Pass through this point; repeat it for a round of stops, in their order
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub via: Vec<Point>,
    /// The number of neighbours that a step may go to [default: 8, and 4 in a maze]
    #[arg(long, value_name = "N")]
    pub moves: Option<Neighbours>,
    /// Keep this far from every wall, as a round robot must
    #[arg(long, value_name = "R", value_parser = distance)]
    pub radius: Option<f64>,
    /// Prefer to stay this far from walls, where there is room
    #[arg(long, value_name = "D", value_parser = distance)]
    pub clearance: Option<f64>,
    /// Whether the path may cross unmapped cells, or a maze's unknown walls
    #[arg(long, value_name = "STATE", default_value = "closed", ignore_case = true)]
    pub unknown: Unknown,
    /// Move an end that is closed, or cannot be reached, by up to this distance
    #[arg(long, value_name = "D", value_parser = distance)]
    pub tolerance: Option<f64>,
    /// The symbols or numbers that are walls in a text or table, as in 1 or '#,T' [default: # % X or █]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, value_parser = wall_list)]
    walls: Vec<String>,
    /// In a plain image, the least grey that is open, from 0 to 255 [default: 224]
    #[arg(long, value_name = "GREY")]
    threshold: Option<u8>,
    /// In a maze or with --moves 4, what a quarter turn costs, in cells, to a tenth
    #[arg(long, value_name = "C", value_parser = tenths)]
    pub turn_cost: Option<u32>,
    /// Print one JSON object, with every cell of the path
    #[arg(long)]
    pub json: bool,
    /// Draw the map and the path in the terminal, or with no ends the map alone
    #[arg(long, conflicts_with = "json")]
    pub show: bool,
    /// Draw them to a .png, or to an animated .gif
    #[arg(long, value_name = "FILE", value_parser = ImageFile::parser())]
    pub image: Option<ImageFile>,
    /// Write the map, with the radius applied, as the bytes of a Grid, or to a .h as a C array
    #[arg(long, value_name = "FILE")]
    pub export: Option<PathBuf>,
    /// Run each query of a Moving AI scenario file, and compare the lengths
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "via", "clearance", "tolerance", "show", "image", "export", "port"])]
    pub scenarios: Option<PathBuf>,
    /// Have the board on this serial port do the search
    #[arg(long, value_name = "DEVICE")]
    pub port: Option<PathBuf>,
    /// The speed of that port [default: 115200]
    #[arg(long, value_name = "N", requires = "port", value_parser = clap::value_parser!(u32).range(300..))]
    baud: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Neighbours {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Unknown {
    Open,
    Closed,
}

impl PlanArgs {
    pub fn grid_moves(&self) -> Moves {
        if self.moves == Some(Neighbours::Four) { Moves::Four } else { Moves::Eight }
    }

    pub fn has_stops(&self) -> bool {
        self.from.is_some() || self.to.is_some() || !self.via.is_empty()
    }

    pub fn draws(&self) -> bool {
        self.show || self.image.is_some()
    }

    pub fn mover(&self, is_afloat: bool) -> Mover {
        let unknown_is_open = self.unknown == Unknown::Open;
        Mover { radius: self.radius.unwrap_or(0.0), unknown_is_open, is_afloat }
    }

    pub fn wall_hints(&self) -> WallHints {
        WallHints { walls: WallList::new(&self.walls), threshold: self.threshold }
    }

    pub fn board(&self) -> Result<Option<Board>> {
        self.port
            .as_ref()
            .map(|port| Board::open(port, self.baud.unwrap_or(serial::BAUD)))
            .transpose()
    }
}

fn distance(text: &str) -> std::result::Result<f64, &'static str> {
    let distance = text.parse().ok().filter(|distance| (0.0..f64::INFINITY).contains(distance));
    distance.ok_or("expected a number that is not negative, such as 0.25")
}

fn wall_list(text: &str) -> std::result::Result<String, &'static str> {
    let is_list = !WallList::new(&[text.to_owned()]).is_empty() && !text.starts_with("--");
    is_list.then(|| text.to_owned()).ok_or("expected symbols or numbers, such as 1 or '#,T'")
}

fn tenths(text: &str) -> std::result::Result<u32, String> {
    let tenths = Some((distance(text)? * 10.0).round() as u32);
    tenths
        .filter(|&tenths| tenths <= MAX_TURN_COST)
        .ok_or(format!("expected {} at most", MAX_TURN_COST / 10))
}
