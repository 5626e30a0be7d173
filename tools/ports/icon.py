"""icon.py FILE [SIZE [ZOOM]]: writes the drawing in font/icon.txt as a .png of that size, or as an .ico of several.

With ZOOM, the drawing is that many times its own size, on an opaque ground that a system may cut to any shape.
"""

import struct
import sys
import zlib
from pathlib import Path

DRAWING = (Path(__file__).parents[2] / "font/icon.txt").read_text().split()
VGA_COLOURS = bytes.fromhex(
    "000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA "
    "555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF"
)
ICO_SIZES = (32, 64, 128, 256)
GROUND = "1"


def rgba(digit: str) -> bytes:
    if digit == ".":
        return bytes(4)
    start = 3 * int(digit, 16)
    return VGA_COLOURS[start : start + 3] + b"\xff"


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def zoomed(zoom: int) -> list[str]:
    return ["".join(digit * zoom for digit in row) for row in DRAWING for _ in range(zoom)]


def on_ground(picture: list[str], size: int) -> list[str]:
    margin = [""] * ((size - len(picture)) // 2)
    return [row.center(size, ".").replace(".", GROUND) for row in margin + picture + margin]


def png(size: int, zoom: int | None = None) -> bytes:
    picture = on_ground(zoomed(zoom), size) if zoom else zoomed(size // len(DRAWING))
    rows = (b"\0" + b"".join(map(rgba, row)) for row in picture)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(rows)))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def ico() -> bytes:
    pictures = [png(size) for size in ICO_SIZES]
    directory = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for size, picture in zip(ICO_SIZES, pictures, strict=True):
        # A size has one byte, in which 0 stands for 256.
        directory += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def main() -> None:
    path = Path(sys.argv[1])
    size = int(sys.argv[2]) if len(sys.argv) > 2 else len(DRAWING)
    zoom = int(sys.argv[3]) if len(sys.argv) > 3 else None
    path.write_bytes(ico() if path.suffix == ".ico" else png(size, zoom))


if __name__ == "__main__":
    main()
