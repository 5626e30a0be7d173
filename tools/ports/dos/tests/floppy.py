"""A copy of the package's floppy in drive A:. It is read by mtools, and only once DOSBox has ended."""

import os
import shutil
import subprocess
from pathlib import Path

from twins import Drive

CLUSTER_BYTES = 512
CLUSTERS = 2847
ROOT_ENTRIES = 224


class Floppy:
    def __init__(self, drive: Drive) -> None:
        """From here on, that drive's PC runs the program from A:, and has none on C:."""
        self.image, self.copies = drive.folder / "a.img", drive.folder / "a"
        shutil.copy(os.environ["FLOPPY"], self.image)
        self.copies.mkdir()
        (drive.path / "ABALONE.EXE").unlink()
        drive.autoexec = [f'imgmount a "{self.image}" -t floppy > nul', "a:"]

    def mtools(self, command: str, *arguments: str | Path) -> str:
        words = [command, "-i", self.image, *arguments]
        return subprocess.run(words, stdout=subprocess.PIPE, text=True, check=True).stdout

    def names(self) -> list[str]:
        return sorted(line.removeprefix("::/") for line in self.mtools("mdir", "-b").splitlines())

    def copy_of(self, name: str) -> Path:
        copy = self.copies / name
        self.mtools("mcopy", "-n", f"::{name}", copy)
        return copy

    def add(self, files: dict[str, bytes]) -> None:
        for name, contents in files.items():
            (self.copies / name).write_bytes(contents)
        self.mtools("mcopy", *(self.copies / name for name in files), "::")

    def free_clusters(self) -> int:
        """The FAT follows the boot sector. It has 12 bits for each cluster, which are numbered from 2."""
        fat = int.from_bytes(self.image.read_bytes()[512 : 10 * 512], "little")
        entries = [(fat >> 12 * cluster) & 0xFFF for cluster in range(2, CLUSTERS + 2)]
        return entries.count(0)
