"""What a verb returns: rows, best first, that can be iterated, saved or loaded into jieba."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from ..arrays import Array
from ..userdict.calibration import Entries, calibrate
from ..writing.outputs import plan_outputs, render, write
from .run import Run


class Row(dict[str, Any]):
    """One word's columns, as keys or as attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


@dataclass(repr=False, eq=False)
class Result:
    verb: str
    columns: dict[str, Array]
    """Equally long arrays. The first is `word`."""
    run: Run
    dropped: Mapping[str, int] = field(default_factory=dict)
    """How many candidates each stage dropped."""
    details: dict[str, Any] = field(default_factory=dict)
    """What a verb knows besides rows, for sinks and the summary."""

    def __len__(self) -> int:
        return len(self.columns["word"])

    def __iter__(self) -> Iterator[Row]:
        for values in zip(*(column.tolist() for column in self.columns.values()), strict=True):
            yield Row(zip(self.columns, values, strict=True))

    def __repr__(self) -> str:
        return f"<{self.verb} result, {len(self)} words: {' '.join(self.words[:10])}>"

    def __enter__(self) -> "Result":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def words(self) -> list[str]:
        return list(self.columns["word"])

    @cached_property
    def entries(self) -> Entries:
        """The rows that can go into a jieba dictionary, with calibrated frequencies, and why the others cannot."""
        counts = dict(zip(self.words, self.columns["count"].tolist(), strict=True))
        if "new" in self.columns:  # keywords and hot words include what the user has already
            counts = {word: counts[word] for word in self.columns["word"][self.columns["new"]]}
        updated = self.run.lists.updated
        self.run.workspace.check_open()
        self.run.workspace.announce("calibrating")
        return calibrate(counts, self.run.corpus, self.run.lexicon, updated.entries if updated else [])

    def save(self, *paths: str | os.PathLike[str], format: str | None = None) -> None:
        """Write each file in the format of its extension. All are replaced, or none."""
        write(render(self, plan_outputs([Path(path) for path in paths], format, self.run.registry, self.run.read)))

    def load_into(self, tokenizer: Any) -> None:
        """Add the entries to a `jieba.Tokenizer`, or to the module `jieba` itself."""
        tokenizer.load_userdict(self.entries.lines())

    def close(self) -> None:
        """Delete the scratch files now. The rows stay readable; what needs the text again does not."""
        self.run.workspace.close()
