"""The measurements of tools/versus-dosbox. Both programs play their sound into the same kind of pipe."""

import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import NamedTuple

RUNS = 5
IDLE_SECONDS = 5.0
WIDTH, HEIGHT = 1280, 1024
# Each first screen has this blue, and an empty desktop has none.
VGA_BLUE = bytes([0xAA, 0, 0])
# DOSBox mixes 16-bit stereo at 44.1 kHz, and we mix 32-bit stereo at 48 kHz.
THEIR_BYTES_A_SECOND, OUR_BYTES_A_SECOND = 44_100 * 4, 48_000 * 8


class Sample(NamedTuple):
    first_picture_ms: float
    peak_memory_mib: float
    idle_percent: float


def processor_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def peak_memory_mib(pid: int) -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def drain(pipe: int, bytes_a_second: int, stop: threading.Event) -> None:
    while not stop.wait(0.02):
        try:
            os.read(pipe, bytes_a_second // 50)
        except BlockingIOError:
            continue


def shows_blue(screen: mmap.mmap) -> bool:
    pixels = len(screen) - WIDTH * HEIGHT * 4
    column = (pixels + (y * WIDTH + x) * 4 for y in range(0, HEIGHT, 8) for x in (300, WIDTH // 2))
    return any(screen[at : at + 3] == VGA_BLUE for at in column)


def measure(name: str, command: list[str], folder: Path, display: str) -> Sample:
    environment = {
        **os.environ,
        "DISPLAY": display,
        "HOME": str(folder),
        "XDG_DATA_HOME": str(folder),
        "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        "SDL_AUDIODRIVER": "alsa",
    }
    pipe, stop = os.open(folder / "sound", os.O_RDWR | os.O_NONBLOCK), threading.Event()
    rate = THEIR_BYTES_A_SECOND if name == "DOSBox" else OUR_BYTES_A_SECOND
    listener = threading.Thread(target=drain, args=(pipe, rate, stop), daemon=True)
    listener.start()
    with open(folder / "Xvfb_screen0", "rb") as dump:
        screen = mmap.mmap(dump.fileno(), 0, prot=mmap.PROT_READ)
    started = time.monotonic()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as program:
        try:
            while not shows_blue(screen):
                if time.monotonic() - started > 20:
                    sys.exit(f"{name} showed no picture")
                time.sleep(0.001)
            first_picture = time.monotonic() - started
            time.sleep(1)
            before = processor_seconds(program.pid)
            time.sleep(IDLE_SECONDS)
            idle = (processor_seconds(program.pid) - before) / IDLE_SECONDS
            memory = peak_memory_mib(program.pid)
        finally:
            program.kill()
    stop.set()
    listener.join()
    os.close(pipe)
    while shows_blue(screen):
        time.sleep(0.01)
    return Sample(1000 * first_picture, memory, 100 * idle)


def compare(binary: str, folder: Path, display: str) -> None:
    os.mkfifo(folder / "sound")
    card = f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{folder}/sound"; format "raw" }}'
    (folder / "alsa.conf").write_text(card)
    (folder / "dosbox.conf").write_text("[cpu]\ncycles=fixed 9100\n[midi]\nmididevice=none\n")
    (folder / "game.txt").write_text("1. c4d5 g6f5\n")
    board = [binary, "--load", str(folder / "game.txt"), "--pieces"]
    commands = {
        "DOSBox": ["dosbox", "-conf", str(folder / "dosbox.conf")],
        "menu": [binary],
        "blocks": [*board, "blocks"],
        "round": [*board, "round"],
    }
    runs = [{name: measure(name, commands[name], folder, display) for name in commands} for _ in range(RUNS)]
    print(f"{f'median of {RUNS}':18}" + "".join(f"{name:>16}" for name in commands))
    for index, field in enumerate(Sample._fields):
        theirs, *ours = (statistics.median(run[name][index] for run in runs) for name in commands)
        print(f"{field:18}{theirs:16.1f}" + "".join(f"{each:8.1f} ({each / theirs:.3f})" for each in ours))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-noreset", "-fbdir", folder]
        with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                compare(sys.argv[1], Path(folder), f":{server.stdout.readline().strip()}")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
