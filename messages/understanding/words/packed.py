"""A large table of short texts, in a fraction of the memory that a dict of them takes."""

from array import array
from collections.abc import Iterable, Iterator, Mapping
from zlib import crc32

_EMPTY = 0


class PackedTable(Mapping[str, str]):
    """Reads "key, tab, value, new line" rows in place, through a hash table of their offsets."""

    def __init__(self, data: bytes, start: int, end: int) -> None:
        """The rows are `data[start:end]`. They follow a heading, so none is at offset 0."""
        self._data, self._start, self._end = data, start, end
        self._length = data.count(b"\n", start, end)
        self._slots = slots = array("I", [_EMPTY]) * (2 * self._length + 1)
        for offset, key in self._rows():
            slot = crc32(key) % len(slots)
            while slots[slot] != _EMPTY:
                slot = (slot + 1) % len(slots)
            slots[slot] = offset

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        return (key[:-1].decode() for _, key in self._rows())

    def __getitem__(self, key: str) -> str:
        if (value := self.find(key)) is None:
            raise KeyError(key)
        return value.decode()

    def find(self, key: str) -> bytes | None:
        """A row's value, not decoded. It is much quicker than `get` for a missing key."""
        data, slots, wanted = self._data, self._slots, f"{key}\t".encode(errors="replace")
        slot = crc32(wanted) % len(slots)
        while (offset := slots[slot]) != _EMPTY:
            if data.startswith(wanted, offset):
                return data[offset + len(wanted) : data.index(b"\n", offset)]
            slot = (slot + 1) % len(slots)
        return None

    def _rows(self) -> Iterator[tuple[int, bytes]]:
        """Each row's offset, and its key with the tab."""
        data, offset = self._data, self._start
        while offset < self._end:
            yield offset, data[offset : data.index(b"\t", offset) + 1]
            offset = data.index(b"\n", offset) + 1


def read_sections(data: bytes) -> Iterator[tuple[str, PackedTable]]:
    """Sections are parted by a blank line. Each is a heading, then its rows."""
    start = 0
    while start < len(data):
        rows = data.index(b"\n", start) + 1
        end = data.find(b"\n\n", rows - 1) + 1 or len(data)
        yield data[start : rows - 1].decode(), PackedTable(data, rows, end)
        start = end + 1


def write_sections(sections: Iterable[tuple[str, Mapping[str, str]]]) -> bytes:
    return "\n".join(
        f"{heading}\n" + "".join(f"{key}\t{rows[key]}\n" for key in sorted(rows))
        for heading, rows in sections
    ).encode()
