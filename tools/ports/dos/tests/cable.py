"""A null-modem cable between DOSBox and a desktop that calls. Both connect to it, so DOSBox need not listen."""

import select
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

HOST = "127.0.0.1"


class Cable(NamedTuple):
    """The TCP ports of its two plugs."""

    dosbox: int
    desktop: int


def free_port() -> int:
    with socket.create_server((HOST, 0)) as server:
        return int(server.getsockname()[1])


def null_modem(port: int) -> str:
    """The setting of DOSBox for a COM port that leads there."""
    return f"nullmodem server:{HOST} port:{port} transparent:1"


def carry(plugs: list[socket.socket], is_over: threading.Event) -> None:
    """As on a real cable, neither end learns that the other has gone, and what is sent to nobody is lost."""
    ends: dict[int, socket.socket] = {}
    while not is_over.is_set():
        ready, _, _ = select.select([*plugs, *ends.values()], [], [], 0.1)
        for side, plug in enumerate(plugs):
            if side in ends and ends[side] in ready:
                data = b""
                with suppress(ConnectionError):
                    data = ends[side].recv(4096)
                    if 1 - side in ends:
                        ends[1 - side].sendall(data)
                if not data:
                    ends.pop(side).close()
            elif side not in ends and plug in ready:
                ends[side] = plug.accept()[0]
    for end in ends.values():
        end.close()


@contextmanager
def cable() -> Iterator[Cable]:
    with socket.create_server((HOST, 0)) as one, socket.create_server((HOST, 0)) as other:
        is_over = threading.Event()
        carrier = threading.Thread(target=carry, args=([one, other], is_over))
        carrier.start()
        try:
            yield Cable(one.getsockname()[1], other.getsockname()[1])
        finally:
            is_over.set()
            carrier.join()
