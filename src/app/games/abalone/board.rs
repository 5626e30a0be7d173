//! What stands on each cell of the board, and the board around it.

use super::places::{self, arrow_of, centre, stride};
use super::slab::Slab;
use super::{blocks, round};
use crate::app::games::spots::{Role, Spot, Spots};
use crate::app::games::{BoardPoint, Fraction, TypedView, turned_arrow};
use crate::app::ui::canvas::Canvas;
use crate::pc::vga::Colour;
use crate::rules::abalone::{Cell, Direction, Move};
use crate::rules::{Abalone, Side};

pub type Marbles = Spots<Cell, Side>;

pub struct Hexagon {
    /// Where e5 is on the screen.
    middle: (i32, i32),
    slab: Slab,
}

/// Its rim has room for the letters and numbers.
const IN_GAME: Hexagon = Hexagon { middle: places::MIDDLE, slab: Slab { radius: 254, reach: 238, rows: 10 } };

impl Hexagon {
    pub const fn unlabelled(middle: (i32, i32)) -> Hexagon {
        Hexagon { middle, slab: Slab { radius: 234, reach: 234, rows: 10 } }
    }

    #[cfg_attr(for_size, optimize(speed))]
    pub fn draw(&self, canvas: &mut Canvas, marbles: &Marbles) {
        canvas.allow_bright_backgrounds();
        self.slab.draw(canvas, self.middle);
        for (cell, spot) in marbles.shown() {
            draw_spot(canvas, centre(self.middle, cell), spot);
        }
    }

    /// The marbles of `position`, with those that `moves` shift gone `progress` of their way.
    pub fn draw_moving(
        &self,
        canvas: &mut Canvas,
        mut marbles: Marbles,
        position: &Abalone,
        moves: &[Move],
        progress: Fraction,
    ) {
        let shifted =
            |&each: &Move| each.marbles().chain(position.pushed(each)).map(move |cell| (cell, each));
        let is_turned = marbles.is_turned;
        for (cell, _) in moves.iter().flat_map(shifted) {
            marbles.at(cell).piece = None;
        }
        self.draw(canvas, &marbles);
        for (cell, each) in moves.iter().flat_map(shifted) {
            let direction = each.direction();
            if progress == Fraction::ALL && cell.step(direction).is_none() {
                continue;
            }
            let (x, y) = centre(self.middle, cell.turned(is_turned));
            let (across, down) = stride(if is_turned { direction.opposite() } else { direction });
            let place = (x + progress.times(across), y + progress.times(down));
            draw_spot(canvas, place, &Spot::holding(position.marble(cell)));
        }
    }

    /// A letter before each row, and a number at the end of a stroke that prolongs its diagonal.
    #[cfg_attr(for_size, optimize(speed))]
    fn draw_labels(&self, canvas: &mut Canvas, is_turned: bool) {
        for cell in Cell::all() {
            let ((x, y), named) = (centre(self.middle, cell), cell.turned(is_turned));
            if cell.step(Direction::West).is_none() {
                canvas.ink(x - 4, y, char::from(b'A' + named.row()), Colour::Yellow);
            }
            if cell.step(Direction::SouthEast).is_none() {
                canvas.ink(x + 2, y + 1, '\\', Colour::Yellow);
                canvas.ink(x + 3, y + 2, char::from(b'0' + named.number()), Colour::Yellow);
            }
        }
    }
}

fn draw_spot(canvas: &mut Canvas, place: (i32, i32), spot: &Spot<Side>) {
    if canvas.has_round_pieces() {
        round::draw(canvas, place, spot)
    } else {
        blocks::draw(canvas, place, spot)
    }
}

/// An arrow over each marble that a move shifts in `position`, and on to where it goes.
pub fn lay_move(marbles: &mut Marbles, role: Role, position: &Abalone, laid: Move) {
    let (count, pushed) = (laid.marbles().count(), position.pushed(laid).count());
    let (arrows, length) = if laid.is_broadside() { (count, 2) } else { (1, count + pushed + 1) };
    for tail in laid.marbles().take(arrows) {
        marbles.lay_arrow(role, tail, arrow_of(laid.direction()), length);
    }
}

#[cfg_attr(for_size, optimize(speed))]
fn at_rest(view: &TypedView<Abalone>) -> Marbles {
    let mut marbles = Marbles::new(view.is_turned, |cell| view.position.marble(cell));
    let key = |direction: Direction| turned_arrow(arrow_of(direction), view.is_turned).digit();
    if let Some((before, last)) = view.plain.map(|plain| (view.position, plain)).or(view.last) {
        lay_move(&mut marbles, Role::Last, &before, last);
    }
    let played = view.entry.and_then(|selection| selection.dragged()).or(view.played);
    if let Some(played) = played {
        lay_move(&mut marbles, Role::Played, &view.position, played);
    }
    if let Some(selection) = view.entry {
        marbles.at(selection.head()).is_cursor = true;
        for cell in selection.group() {
            marbles.at(cell).is_chosen = true;
        }
        // A move that waits to be confirmed also rings the cells that its marbles would reach.
        if let Some(unconfirmed) = view.played {
            for cell in unconfirmed.marbles().filter_map(|marble| marble.step(unconfirmed.direction())) {
                marbles.at(cell).is_chosen = true;
            }
        }
        for (target, direction) in selection.targets(&view.position).into_iter().filter(|_| played.is_none())
        {
            let is_hinted =
                view.hint.is_some_and(|hint| selection.move_in(&view.position, direction) == Ok(hint));
            marbles.at(target).sign =
                Some((key(direction), if is_hinted { Role::Hint } else { Role::Choice }));
        }
    }
    if let Some(hint) = view.hint {
        lay_move(&mut marbles, Role::Hint, &view.position, hint);
        let head = marbles.at(hint.first);
        head.is_head = true;
        // The key that plays it, for a player who can.
        if view.entry.is_some() {
            head.sign.get_or_insert((key(hint.direction()), Role::Hint));
        }
    }
    marbles.mark_points(view);
    marbles
}

pub fn draw(canvas: &mut Canvas, view: &TypedView<Abalone>) {
    match (view.last, view.motion) {
        (Some((before, moving)), Some(progress)) => {
            let marbles = Marbles::new(view.is_turned, |cell| before.marble(cell));
            IN_GAME.draw_moving(canvas, marbles, &before, &[moving], progress)
        }
        _ => IN_GAME.draw(canvas, &at_rest(view)),
    }
    IN_GAME.draw_labels(canvas, view.is_turned);
}
