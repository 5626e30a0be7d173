"""pack.py IMAGE PROGRAM: makes ABALONE.EXE from the linker's image, by packing all of it but the stub."""

import struct
import subprocess
import sys
from itertools import accumulate
from pathlib import Path

SECTOR_BYTES = 512
# The places of the header's count of sectors, and of what follows the header in start/stub.s.
STUB_SECTORS, STUB_START = 4, 32


def lz4_block(image: bytes) -> bytes:
    """The legacy format is a signature, a length and, up to 8 MB, a single block."""
    packed = subprocess.run(["lz4", "-12", "-l", "-c"], input=image, stdout=subprocess.PIPE, check=True)
    return packed.stdout[8:]


def fletcher_sums(packed: bytes) -> tuple[int, int]:
    """As `check_packed_program` in start/load.s works them out."""
    words = [word for [word] in struct.iter_unpack("<I", packed)]
    return sum(words) % 2**32, sum(accumulate(words)) % 2**32


def pack(image: bytes) -> bytes:
    stub_end = struct.unpack_from("<H", image, STUB_SECTORS)[0] * SECTOR_BYTES
    stub, packed = bytearray(image[:stub_end]), lz4_block(image[stub_end:])
    packed += bytes(-len(packed) % 4)
    fields = (len(packed), *fletcher_sums(packed))
    struct.pack_into("<3I", stub, STUB_START, *fields)
    stub_sum = sum(word for [word] in struct.iter_unpack("<H", stub[STUB_START:]))
    struct.pack_into("<3IH", stub, STUB_START, *fields, -stub_sum % 2**16)
    return bytes(stub) + packed


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(pack(Path(sys.argv[1]).read_bytes()))
