"""DOSBox on a screen of its own: real keys and clicks go in, and its pixels, sound and files come out."""

import mmap
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sound import BYTES_A_SECOND

SCREEN_WIDTH, SCREEN_HEIGHT = 800, 480
HEIGHT = 400
FONT = Path(__file__).parents[4] / "font" / "vga-8x16.bin"
# Only a failure waits this long. A loaded machine slows DOSBox, but not the clock inside it.
PATIENCE_SECONDS = int(os.environ.get("PATIENCE_SECONDS", "240"))

LEAVE_THE_GAME = ["esc", "enter", "7"]

SETTINGS = """
[sdl]
output=surface
autolock=false
usescancodes=false
[dosbox]
machine={machine}
memsize={memsize}
captures={folder}
[render]
scaler=none
aspect=false
[cpu]
core=normal
cputype={cputype}
cycles=fixed {cycles}
[mixer]
nosound=true
rate=44100
[midi]
mpu401=none
mididevice=none
[sblaster]
sbtype=none
oplmode=none
[speaker]
pcrate=44100
tandy=off
disney=false
[serial]
serial1={com1}
[dos]
xms={xms}
ems=false
umb=false
keyboardlayout=none
[autoexec]
@echo off
mount c "{drive}" > nul
c:
{commands}
exit
"""

# The words of a key script that X spells otherwise. The keypad goes by key codes, which NumLock leaves alone.
X_NAMES = {
    **{f"kp{digit}": str(code) for digit, code in enumerate([90, 87, 88, 89, 83, 84, 85, 79, 80, 81])},
    **{f"f{number}": f"F{number}" for number in range(1, 13)},
    **{name: name.title() for name in ["up", "down", "left", "right", "home", "end", "tab"]},
    "kp/": "KP_Divide",
    "kp*": "KP_Multiply",
    "kp-": "KP_Subtract",
    "kp+": "KP_Add",
    "kp.": "91",
    "enter": "Return",
    "kpenter": "KP_Enter",
    "esc": "Escape",
    "backspace": "BackSpace",
    "numlock": "Num_Lock",
    "pgup": "Prior",
    "pgdn": "Next",
    "@": "at",
    ":": "colon",
}

# The VGA's colours have four levels, which DOSBox rounds a little otherwise.
NEAREST_LEVEL = bytes(round(level / 0x55) * 0x55 for level in range(256))


class Picture(NamedTuple):
    width: int
    rgb: bytes

    def save(self, path: Path) -> None:
        portable = f"P6 {self.width} {HEIGHT} 255\n".encode() + self.rgb
        path.write_bytes(subprocess.run(["pnmtopng"], input=portable, capture_output=True, check=True).stdout)

    def without(self, cell: tuple[int, int] | None) -> "Picture":
        """With that column and row of the text blacked out."""
        if cell is None:
            return self
        rgb, cell_bytes = bytearray(self.rgb), self.width // 80 * 3
        for line in range(cell[1] * 16, cell[1] * 16 + 16):
            start = line * self.width * 3 + cell[0] * cell_bytes
            rgb[start : start + cell_bytes] = bytes(cell_bytes)
        return Picture(self.width, bytes(rgb))

    def line(self, row: int) -> str:
        """The text of that row, in any colours. A cell that holds no letter or sign of ASCII reads as `?`."""
        font, cell_width = FONT.read_bytes(), self.width // 80
        letters = {font[code * 16 : code * 16 + 16]: chr(code) for code in range(32, 127)}

        def dot(x: int, y: int) -> bytes:
            start = ((row * 16 + y) * self.width + x) * 3
            return self.rgb[start : start + 3]

        def glyph(left: int) -> bytes:
            paper = dot(left, 0)
            return bytes(sum(0x80 >> x for x in range(8) if dot(left + x, y) != paper) for y in range(16))

        return "".join(letters.get(glyph(column * cell_width), "?") for column in range(80))

    def shows(self, text: str, row: int) -> bool:
        """Whether that row has this text from its second column on."""
        return self.line(row).startswith(text, 1)

    @staticmethod
    def load(path: Path) -> "Picture":
        portable = subprocess.run(["pngtopnm", path], capture_output=True, check=True).stdout
        width = int(portable.split(maxsplit=2)[1])
        return Picture(width, portable[-width * HEIGHT * 3 :])


class Pc(NamedTuple):
    """The machine of the targets, unless a test says otherwise."""

    machine: str = "vgaonly"
    memsize: int = 4
    cputype: str = "486_slow"
    cycles: int = 9100
    xms: bool = True
    com1: str = "dummy"


def wait_until(is_done: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_done():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.04)
    return True


class DosBox:
    def __init__(
        self, process: subprocess.Popen[bytes], screen: mmap.mmap, display: str, folder: Path
    ) -> None:
        self.process, self.screen, self.display, self.folder = process, screen, display, folder

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env={**os.environ, "DISPLAY": self.display}, check=True)

    def press(self, word: str) -> None:
        self.xdotool("key", "--delay", "0", X_NAMES.get(word, word))

    def click(self, column: int, row: int) -> None:
        """On a screen of 720 dots DOSBox 0.74 reports the dot itself, where a driver counts 8 for a cell."""
        self.xdotool("mousemove", str(column * 8 + 4), str(row * 16 + 8), "click", "1")

    def picture(self, width: int = 720) -> Picture:
        start = len(self.screen) - SCREEN_WIDTH * SCREEN_HEIGHT * 4
        lines = (start + line * SCREEN_WIDTH * 4 for line in range(HEIGHT))
        blue_green_red = b"".join(self.screen[at : at + width * 4] for at in lines)
        rgb = bytearray(width * HEIGHT * 3)
        for channel in range(3):
            rgb[channel::3] = blue_green_red[2 - channel :: 4]
        return Picture(width, bytes(rgb).translate(NEAREST_LEVEL))

    def recording(self) -> Path:
        """The file of the speaker's sound, which starts at the first call."""
        if not any(self.folder.glob("*.wav")):
            self.xdotool("key", "ctrl+F6")
            assert wait_until(lambda: any(self.folder.glob("*.wav"))), "DOSBox does not record"
        return next(self.folder.glob("*.wav"))

    def wait(self, seconds: float) -> None:
        """On the clock inside DOSBox, which the length of the recording tells."""
        recording = self.recording()
        until = recording.stat().st_size + seconds * BYTES_A_SECOND
        assert wait_until(lambda: recording.stat().st_size > until), "DOSBox has stopped"

    def wait_for_the_program(self) -> None:
        """It has a grey bar at the bottom, which no screen of DOSBox's has.

        With round pieces, wait for the whole picture instead: the window narrows after the bar shows, and SDL
        throws away the keys that come meanwhile.
        """
        assert wait_until(lambda: self.picture(8).rgb.endswith(b"\xaa" * 3 * 8)), "the program does not start"

    def quit_from_a_game(self) -> None:
        for word in LEAVE_THE_GAME:
            self.press(word)
        self.wait_for_the_end()

    def wait_for_the_end(self) -> None:
        self.process.wait(PATIENCE_SECONDS)


@contextmanager
def x_server(folder: Path) -> Iterator[str]:
    """Gives the display's name. Its pixels are a file in `folder`."""
    size = f"{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24"
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        size,
        "-noreset",
        "-nocursor",
        "-fbdir",
        str(folder),
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@contextmanager
def dosbox(drive: Path, commands: list[str], pc: Pc) -> Iterator[DosBox]:
    """Runs the commands with `drive` as C:. What DOSBox records goes beside that folder."""
    folder = drive.parent
    for earlier in folder.glob("*.wav"):
        earlier.unlink()
    settings = SETTINGS.format(folder=folder, drive=drive, commands="\n".join(commands), **pc._asdict())
    (folder / "dosbox.conf").write_text(settings.replace("=True", "=true").replace("=False", "=false"))
    with x_server(folder) as display, open(folder / "Xvfb_screen0", "rb") as dump:
        environment = {**os.environ, "DISPLAY": display, "HOME": str(folder)}
        environment |= {"SDL_VIDEO_WINDOW_POS": "0,0", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        command = ["dosbox", "-conf", str(folder / "dosbox.conf")]
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
            try:
                yield DosBox(process, mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ), display, folder)
            finally:
                process.kill()
