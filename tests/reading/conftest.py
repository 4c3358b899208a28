from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pytest

from jieba_newword import Reader, Record
from jieba_newword.plugin.registry import Registry
from jieba_newword.reading.records import ReadOptions
from jieba_newword.reading.sources import find_sources


class Reading:
    """Reads inputs as a run does, and keeps the last reading's tally."""

    def __init__(self) -> None:
        self.readers = Registry().all(Reader)
        self.tally: Counter[str] = Counter()

    def records(self, inputs: object, *columns: str, **options: Any) -> list[Record]:
        """The records that have text, with nothing but their dates."""
        return [Record(record.text, record.day) for record in self.full(inputs, *columns, **options) if record.text]

    def full(self, inputs: object, *columns: str, outputs: Sequence[Path] = (), **options: Any) -> list[Record]:
        self.tally = Counter()
        sources = find_sources(inputs, ReadOptions(columns, **options), self.readers, outputs, self.tally)
        return [record for source in sources for record in source.records(self.tally)]

    def __call__(self, inputs: object, *columns: str, **options: Any) -> list[str]:
        return [line for record in self.records(inputs, *columns, **options) for line in record.text.splitlines()]


@pytest.fixture
def read() -> Reading:
    return Reading()
