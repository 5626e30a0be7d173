"""What tools/ports/dos/bench measures. Name some of the parts that are listed at the end, or none for all."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dosbox import Pc, wait_until
from floppy import CLUSTER_BYTES, Floppy
from twins import TARGET, Drive, abalone

GAMES = ["abalone", "yinsh"]
PRESETS = {
    "8088": 240,
    "286": 1510,
    "386dx33": 6075,
    "486sx25": 9100,
    "486dx2-66": 23880,
    "pentium100": 53430,
}
THINKS = 6
# Through the help, a move, the options, the other look and back.
TOUR = "f5 esc kp9 kp4 kp1 enter f10 kp2 kp2 esc f9 kp9 kp4 kp1 f7 f10 kp2 esc f9"
# The same while the computer plays itself, where 9 shows its figures. 4 and Enter would stop it thinking.
WATCHING_TOUR = TOUR.replace("kp4", "kp7").replace("enter", "kp3")


@contextmanager
def middle_game(game: str) -> Iterator[Drive]:
    """A drive with GAME.SAV, in which `easy` has played itself for a while."""
    with tempfile.TemporaryDirectory() as scratch:
        drive = Drive(Path(scratch), "bench")
        options = ["--game", game, "--level", "easy", "--black", "computer"]
        abalone("script", *options, "--keys", "1 wait:3s", "--data-dir", drive.folder / "first")
        (drive.folder / "first" / "autosave.sav").rename(drive.path / "GAME.SAV")
        yield drive


def plies(save: Path) -> int:
    """It is 0 while there is no such file, as for a moment each time that DOS replaces it."""
    copy = save.parent.parent / "copy.sav"
    try:
        copy.write_bytes(save.read_bytes())
    except FileNotFoundError:
        return 0
    return len(abalone("replay", copy)["moves"])


def wait_for_plies(save: Path, count: int) -> None:
    assert wait_until(lambda: plies(save) >= count), "the game has stopped"


def keys() -> None:
    for game in GAMES:
        for state, black, tour in [
            ("at rest", "human --white human", TOUR),
            ("during a think", "computer --level master", WATCHING_TOUR),
        ]:
            with middle_game(game) as drive:
                with drive.started(f"--load GAME.SAV --black {black}", TARGET) as box:
                    for word in tour.split():
                        box.press(word)
                        box.wait(0.4)
                    box.quit_from_a_game()
                times = drive.timings("key")[: len(tour.split())]
                print(
                    f"{game} {state}: title {drive.timings('title')[0]} ms, keys {min(times)} to {max(times)} ms"
                )


def thinks() -> None:
    for game in GAMES:
        for level in ["easy", "normal", "expert"]:
            with middle_game(game) as drive:
                before, save = plies(drive.path / "GAME.SAV"), drive.path / "AUTOSAVE.SAV"
                with drive.started(f"--load GAME.SAV --level {level}", TARGET) as box:
                    wait_for_plies(save, before + THINKS)
                    box.quit_from_a_game()
                moves = abalone("replay", save)["moves"]
                for ply, lasted, computed in zip(
                    range(before, before + THINKS), drive.timings("think"), drive.timings("think", 2)
                ):
                    thought = abalone(
                        "think", "--game", game, "--level", level, "--moves", " ".join(moves[:ply])
                    )
                    print(
                        f"{game} {level}: {lasted} ms for the model's {thought['emulated_ms']}, computed in {computed}"
                    )


def hints() -> None:
    for game in GAMES:
        with middle_game(game) as drive:
            with drive.started("--load GAME.SAV --black human --white human", TARGET) as box:
                box.press("f1")
                box.wait(5)
                box.quit_from_a_game()
            print(f"{game} hint: {drive.timings('advice')[0]} ms")


def floppy() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        drive = Drive(Path(scratch), "bench")
        disk = Floppy(drive)
        size, free = disk.copy_of("ABALONE.EXE").stat().st_size, disk.free_clusters() * CLUSTER_BYTES
        with drive.started("", TARGET) as box:
            box.press("7")
            box.wait_for_the_end()
        print(f"floppy: program {size} bytes, {free} free, title {drive.timings('title')[0]} ms")


def presets() -> None:
    for name, cycles in PRESETS.items():
        with tempfile.TemporaryDirectory() as scratch:
            drive = Drive(Path(scratch), "bench")
            drive.run(["ABALONE bench > OUT.TXT"], Pc(cycles=cycles))
            print(name, *drive.text("OUT.TXT").splitlines()[1:3], sep="\n")


if __name__ == "__main__":
    for part in [keys, thinks, hints, floppy, presets]:
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
