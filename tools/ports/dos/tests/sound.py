"""The notes in a recording that DOSBox has made of its speaker."""

import array
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

RATE = 44_100
HEADER_BYTES = 44
BYTES_A_SECOND = RATE * 4
# The wave swings between about -5,000 and 5,000.
THRESHOLD = 1_000


class Note(NamedTuple):
    hz: float
    ms: float


def rising_edges(recording: Path) -> list[int]:
    data = recording.read_bytes()[HEADER_BYTES:]
    left = array.array("h", data[: len(data) // 4 * 4])[::2]
    edges, is_high = [], False
    for index, sample in enumerate(left):
        if sample > THRESHOLD and not is_high:
            edges.append(index)
        if abs(sample) > THRESHOLD:
            is_high = sample > 0
    return edges


def notes(recording: Path) -> list[Note]:
    """A note is a run of periods of about one length. The odd ones between two notes make none."""
    edges = rising_edges(recording)
    runs: list[list[int]] = []
    for period in (later - earlier for earlier, later in pairwise(edges)):
        if runs and abs(period - runs[-1][-1]) <= max(2, period // 50):
            runs[-1].append(period)
        else:
            runs.append([period])
    return [Note(RATE * len(run) / sum(run), 1000 * sum(run) / RATE) for run in runs if len(run) > 4]
