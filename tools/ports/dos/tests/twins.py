"""The same keys on both PCs: the emulated one, under `abalone script`, says what DOSBox must show."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dosbox import DosBox, Pc, Picture, dosbox, wait_until

# The machine of the targets, and one that gets a test over with sooner.
TARGET = Pc()
FAST = Pc(cycles=30_000)

FIRST_MOVE = "kp2 kp2 enter kpenter kp9"


def abalone(*arguments: str | Path) -> Any:
    """What a command of the desktop's program prints as JSON."""
    command = [os.environ["ABALONE"], *arguments, "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


class Twins:
    def __init__(self, box: DosBox, options: str, folder: Path, name: str) -> None:
        self.box, self.options, self.folder, self.name = box, shlex.split(options), folder, name
        self.keys: list[str] = []
        self.pointer: tuple[int, int] | None = None
        # What the desktop said and wrote after the keys so far.
        self.report: Any = None
        self.desktop_files = folder / "desktop"

    def start(self) -> None:
        """NumLock starts off in DOSBox, and on in the emulated PC."""
        self.keys = ["numlock"]
        self.play("")
        self.play("numlock")

    def press(self, keys: str) -> None:
        for word in keys.split():
            self.keys.append(word)
            self.box.press(word)

    def click(self, text: str) -> None:
        """Clicks on that text of the last picture."""
        row, line = next((row, line) for row, line in enumerate(self.report["screen"]) if text in line)
        self.pointer = (line.index(text), row)
        self.keys.append(f"click:{line.index(text)},{row}")
        self.box.click(*self.pointer)
        self.play("")

    def play(self, keys: str) -> None:
        """Presses keys, and waits until every pixel is the desktop's. Only the last key may start a think."""
        self.press(keys)
        expected = self.run_desktop().without(self.pointer)
        if not wait_until(lambda: self.box.picture(expected.width).without(self.pointer) == expected):
            stem = Path(os.environ["FAILURES"]) / self.name
            stem.parent.mkdir(parents=True, exist_ok=True)
            expected.save(Path(f"{stem}-desktop.png"))
            self.box.picture(expected.width).save(Path(f"{stem}-dosbox.png"))
            raise AssertionError(f"the pictures differ after {' '.join(self.keys)!r}: see {stem}-*.png")

    def run_desktop(self) -> Picture:
        shutil.rmtree(self.desktop_files, ignore_errors=True)
        picture = self.folder / "desktop.png"
        options = [self.folder / "c" / word if word.endswith(".SAV") else word for word in self.options]
        keys = " ".join(self.keys)
        self.report = abalone(
            "script", *options, "--keys", keys, "--data-dir", self.desktop_files, "--png", picture
        )
        return Picture.load(picture)


class Drive:
    """A drive C: with the package unpacked on it."""

    def __init__(self, folder: Path, name: str) -> None:
        self.folder, self.name, self.path = folder, name, folder / "c"
        # What DOS does before it starts the program.
        self.autoexec: list[str] = []
        with zipfile.ZipFile(os.environ["PACKAGE"]) as package:
            package.extractall(self.path)

    def text(self, name: str) -> str:
        return (self.path / name).read_bytes().decode("cp437")

    def run(self, commands: list[str], pc: Pc = FAST) -> None:
        with dosbox(self.path, commands, pc) as box:
            box.wait_for_the_end()

    def timings(self, kind: str, column: int = 1) -> list[int]:
        """That column of those lines of TIMES.TXT."""
        lines = [line.split() for line in self.text("TIMES.TXT").splitlines()]
        return [int(words[column]) for words in lines if words[0] == kind]

    @contextmanager
    def started(self, options: str, pc: Pc = FAST) -> Iterator[DosBox]:
        """The program, once it shows. When it ends, it leaves OUT.TXT and TIMES.TXT."""
        command = rf"ABALONE {options} --seed 0 --timings C:\TIMES.TXT > C:\OUT.TXT"
        with dosbox(self.path, [*self.autoexec, command], pc) as box:
            box.wait_for_the_program()
            yield box

    @contextmanager
    def twins(self, options: str = "", pc: Pc = FAST) -> Iterator[Twins]:
        with self.started(options, pc) as box:
            twins = Twins(box, f"{options} --seed 0", self.folder, self.name)
            twins.start()
            yield twins


class DosTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.drive = Drive(Path(scratch.name), self.id())
