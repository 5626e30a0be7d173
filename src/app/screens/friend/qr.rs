//! A QR code in half cells.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::ui::canvas::{Area, Canvas};
use crate::pc::vga::Colour;

/// The light border that a reader needs, in modules.
const QUIET_ZONE: i32 = 2;

/// In the middle of `area`, if it has the room.
pub fn draw(canvas: &mut Canvas, area: Area, text: &str) {
    let room = area.width.min(2 * area.height);
    let fits = |code: &QrCode| code.size() + 2 * QUIET_ZONE <= room;
    let Some(code) = QrCode::encode_text(text, QrCodeEcc::Low).ok().filter(fits) else { return };
    canvas.fill(area, Colour::LightGrey);
    let left = area.x + (area.width - code.size()) / 2;
    let top = 2 * area.y + area.height - code.size() / 2;
    for (x, y) in Area::new(0, 0, code.size(), code.size()).cells().filter(|&(x, y)| code.get_module(x, y)) {
        canvas.pixel(left + x, top + y, Colour::Black);
    }
}
