//! The board in tiles of 5 by 2 cells. A point's tile takes its own row and the one above, as its clicks do.
//!
//! A cell of text has one colour besides the felt, so each layer takes whole the cells that it touches.

use super::places::{FELT, Lattice, direction_of};
use super::spots::{PLACED, Pieces};
use crate::app::games::colour_of;
use crate::app::games::spots::{Role, Spot, Stroke};
use crate::app::ui::canvas::{Canvas, Tile};
use crate::pc::vga::{Attribute, Colour, Pattern};
use crate::rules::yinsh::{Direction, Piece, Point};

type PointTile = Tile<5, 2>;

/// The tiles that depend on the board's width. Those of six are in the order of [`Direction::ALL`].
struct LatticeTiles {
    lines: [PointTile; 6],
    shafts: [PointTile; 6],
    tips: [PointTile; 6],
    /// A ring and a marker.
    pieces: [PointTile; 2],
}

macro_rules! lattice_tiles {
    ($folder:literal) => {
        LatticeTiles {
            lines: Tile::sheet(include_str!(concat!("../../../../font/yinsh/", $folder, "/lines.txt"))),
            shafts: Tile::sheet(include_str!(concat!("../../../../font/yinsh/", $folder, "/shafts.txt"))),
            tips: Tile::sheet(include_str!(concat!("../../../../font/yinsh/", $folder, "/tips.txt"))),
            pieces: Tile::sheet(include_str!(concat!("../../../../font/yinsh/", $folder, "/pieces.txt"))),
        }
    };
}

static WIDE: LatticeTiles = lattice_tiles!("wide");
static NARROW: LatticeTiles = lattice_tiles!("narrow");
static CLASP: PointTile = Tile::single(include_str!("../../../../font/yinsh/clasp.txt"));
static SIGNS: [PointTile; 7] = Tile::sheet(include_str!("../../../../font/yinsh/signs.txt"));

/// The column of a tile that the upright line runs through.
const MIDDLE: usize = 2;
const LINES: Attribute = Colour::Blue.on(FELT);

/// A tile being put together, so that only what stays in sight is loaded.
struct Layers([[(Pattern, Attribute); 5]; 2]);

impl Layers {
    const NONE: Layers = Layers([[(Pattern::BLANK, Attribute(0)); 5]; 2]);

    fn add(&mut self, tile: &PointTile, attribute: Attribute) {
        for (cell, pattern) in self.0.as_flattened_mut().iter_mut().zip(tile.0.as_flattened()) {
            if *pattern != Pattern::BLANK {
                *cell = (*pattern, attribute);
            }
        }
    }

    #[cfg_attr(for_size, optimize(speed))]
    fn draw(&self, canvas: &mut Canvas, (left, top): (i32, i32)) {
        for (cells, y) in self.0.iter().zip(top..) {
            for ((pattern, attribute), x) in cells.iter().zip(left..) {
                if *pattern != Pattern::BLANK {
                    canvas.put_pattern(x, y, pattern, *attribute);
                }
            }
        }
    }
}

pub fn draw(canvas: &mut Canvas, lattice: Lattice, pieces: &Pieces) {
    let tiles = if lattice == Lattice::InGame { &WIDE } else { &NARROW };
    let corner = |point: Point| {
        let (x, y) = lattice.centre(point);
        (x - 2, y - 1)
    };
    let inland = tiles.lines_of(Point::CENTRE);
    for (point, spot) in pieces.shown() {
        let lines = if is_inland(point) { &inland } else { &tiles.lines_of(point) };
        if spot.is_bare() {
            canvas.put_tile(corner(point), lines, LINES);
            continue;
        }
        let mut layers = Layers::NONE;
        layers.add(lines, LINES);
        for stroke in spot.strokes() {
            layers.add(&tiles.shaft(stroke), stroke.role.on(FELT));
        }
        tiles.add_contents(&mut layers, spot);
        if !canvas.vga().blink_enabled {
            pass_shafts_under(&mut layers, spot);
        }
        layers.draw(canvas, corner(point));
    }
    // Narrow tiles overlap, so these come last.
    for (point, spot) in pieces.shown() {
        if let Some([left, right]) = spot.rim() {
            let side = |column: i32| if column == 0 { left } else { right };
            canvas.stamp(corner(point), &CLASP, |(column, _), _| side(column).on(FELT));
        }
    }
}

impl LatticeTiles {
    fn lines_of(&self, point: Point) -> PointTile {
        let ways = Direction::ALL.into_iter().filter(|&direction| point.step(direction).is_some());
        joined(&self.lines, ways)
    }

    fn shaft(&self, stroke: Stroke) -> PointTile {
        joined(&self.shafts, ways_of(stroke))
    }

    /// The piece, with its sign or an arrow's tip: inside a ring, cut out of a marker, or by itself.
    fn add_contents(&self, layers: &mut Layers, spot: &Spot<Piece>) {
        let [ring, marker] = &self.pieces;
        let tip = spot.stroke().filter(|stroke| stroke.is_tip);
        let tip = tip.and_then(|stroke| Some((&self.tips[direction_of(stroke.heading)? as usize], stroke)));
        let sign = spot.sign.and_then(|(sign, role)| Some((sign_tile(sign)?, role)));
        match spot.piece {
            Some(Piece::Ring(side)) => {
                let is_picked = spot.sign == Some((PLACED, Role::Cursor));
                let small_marker = is_picked.then_some(&NARROW.pieces[1]);
                let inside = small_marker.or(sign.map(|(tile, _)| tile)).or(tip.map(|(tile, _)| tile));
                let mut shape = *ring;
                if let Some(inside) = inside {
                    shape.add(inside);
                }
                layers.add(&shape, colour_of(side).on(FELT));
            }
            Some(Piece::Marker(side)) => {
                let attribute = colour_of(side).on(FELT);
                let mut shape = *marker;
                if let Some((tile, _)) = sign {
                    shape.cut(tile);
                }
                layers.add(&shape, if spot.blinks { attribute.blinking() } else { attribute });
            }
            None => {
                let circle = sign_tile('○').filter(|_| spot.is_cursor).map(|tile| (tile, Role::Cursor));
                match (tip, circle.or(sign)) {
                    (Some((tile, stroke)), _) => {
                        let mut arrow = self.shaft(stroke);
                        arrow.add(tile);
                        layers.add(&arrow, stroke.role.on(FELT));
                    }
                    (None, Some((tile, role))) => layers.add(tile, role.on(FELT)),
                    (None, None) => {}
                }
            }
        }
    }
}

fn is_inland(point: Point) -> bool {
    Direction::ALL.into_iter().all(|direction| point.step(direction).is_some())
}

/// The tiles of some of the six directions, as one.
fn joined(tiles: &[PointTile; 6], ways: impl Iterator<Item = Direction>) -> PointTile {
    let mut joined = Tile::BLANK;
    ways.for_each(|way| joined.add(&tiles[way as usize]));
    joined
}

/// The ways in which an arrow leaves a point.
fn ways_of(stroke: Stroke) -> impl Iterator<Item = Direction> {
    let ahead = direction_of(stroke.heading);
    let behind = ahead.map(Direction::opposite);
    ahead.filter(|_| !stroke.is_tip).into_iter().chain(behind.filter(|_| !stroke.is_tail))
}

/// An upright shaft has no cell of its own beside a marker, so it is the marker's background.
fn pass_shafts_under(layers: &mut Layers, spot: &Spot<Piece>) {
    let Some(Piece::Marker(side)) = spot.piece else { return };
    for stroke in spot.strokes().filter(|_| spot.sign.is_none()) {
        for (row, way) in [Direction::North, Direction::South].into_iter().enumerate() {
            if ways_of(stroke).any(|each| each == way) {
                layers.0[row][MIDDLE].1 = colour_of(side).on(stroke.role.colour(FELT));
            }
        }
    }
}

/// A sign's tile is the one that reads as that sign.
fn sign_tile(sign: char) -> Option<&'static PointTile> {
    SIGNS.iter().find(|tile| tile.0[1][MIDDLE].reads == sign)
}
