"""The shape of each game's evaluation, as `src/engine/eval` has it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

BUILT_IN = Path(__file__).resolve().parents[2] / "src" / "engine" / "games"
PLANE_BITS = 128
TERMS = 32
HIDDEN = 192
SYMMETRIES = 12

Point = tuple[int, int]


@dataclass(frozen=True)
class Game:
    name: str
    planes: int
    stages: int
    most_to_go: int
    policy: int
    """The number of the policy's weights."""
    generations: int
    """The rounds of play and fit behind the built-in network."""
    points: list[Point]
    """Coordinates from the centre, with (1, 0), (1, 1) and (0, 1) as neighbours."""
    bit: Callable[[Point], int]
    boards: list[int]
    """The first input of each copy of the board."""

    @property
    def inputs(self) -> int:
        return self.planes * PLANE_BITS

    @property
    def sample(self) -> np.dtype[np.void]:
        """What `abalone selfplay --samples` writes."""
        planes = ("planes", np.uint8, self.inputs // 8)
        terms = ("terms", np.uint8, TERMS)
        return np.dtype([planes, terms, ("stage", np.uint8), ("score", "<i2"), ("target", "<f4")])

    def symmetries(self) -> NDArray[np.int64]:
        """For each rotation and reflection, where each input goes."""
        table = np.tile(np.arange(self.inputs), (SYMMETRIES, 1))
        for point in self.points:
            for row, image in zip(table, images(point), strict=True):
                for board in self.boards:
                    row[board + self.bit(point)] = board + self.bit(image)
        return table


def images(point: Point) -> list[Point]:
    x, y = point
    found = []
    for _ in range(SYMMETRIES // 2):
        found += [(x, y), (y, x)]
        x, y = x - y, x
    return found


def hexagon(radius: int) -> list[Point]:
    span = range(-radius, radius + 1)
    return [(x, y) for x in span for y in span if abs(x - y) <= radius]


ABALONE = Game(
    name="abalone",
    planes=1,
    stages=36,
    most_to_go=6,
    policy=28_224,
    generations=14,
    points=hexagon(4),
    bit=lambda point: (13 * (point[0] + 4) + point[1] + 4) % 61,
    boards=[0, 64],
)
YINSH = Game(
    name="yinsh",
    planes=4,
    stages=10,
    most_to_go=3,
    policy=6_720,
    generations=11,
    points=[point for point in hexagon(5) if point not in images((5, 0))],
    bit=lambda point: 11 * (point[0] + 5) + point[1] + 5,
    boards=[0, 128, 256, 384],
)
GAMES = {game.name: game for game in (ABALONE, YINSH)}
