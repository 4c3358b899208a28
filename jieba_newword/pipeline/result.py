"""What a verb returns: rows, best first, that can be iterated, saved or loaded into jieba."""

import html
import os
from collections.abc import Callable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, overload

import numpy as np

from ..arrays import Array, Columns
from ..errors import NewwordError, naming_keywords
from ..plugin.descriptors import Sink
from ..userdict.entries import Entries
from ..userdict.file import UserDictionary
from ..userdict.listing import entries_of
from ..userdict.overlay import load_lines
from ..writing.outputs import Draft, Output, plan_outputs, write
from ..writing.text import aligned, cells
from .departed import DepartedRun, Packed
from .row import Row
from .run import Run

T = TypeVar("T")
SHOWN_ROWS = 10
SHOWN_COLUMNS = ("period", "document", "word", "score", "count", "baseline_count", "tag", "unit", "event")


@dataclass(repr=False, eq=False)
class Result:
    """The rows of `discover`, `keywords` or `hot`, best first.

    `result[0]` and `result["螺蛳粉"]` are rows, `result[:10]` and `result[mask]` are results.
    `"螺蛳粉" in result` asks for a word.
    A pickled result leaves the text behind, and takes along what saving it needs.
    """

    verb: str
    columns: Columns
    """Equally long arrays. The first is `word`."""
    run: Run
    dropped: Mapping[str, int] = field(default_factory=dict)
    """How many candidates each stage dropped."""
    details: dict[str, Any] = field(default_factory=dict)
    """What a verb knows besides rows, for sinks and the summary."""
    find_near_misses: Callable[[], Columns] | None = None
    _gathered: dict[Callable[["Result"], Any], Packed] = field(default_factory=dict, init=False)
    _is_slice: bool = field(default=False, init=False)

    def __len__(self) -> int:
        return len(self.columns["word"])

    def __iter__(self) -> Iterator[Row]:
        for values in zip(*(column.tolist() for column in self.columns.values()), strict=True):
            yield Row(zip(self.columns, values, strict=True))

    def __contains__(self, word: object) -> bool:
        return (word["word"] if isinstance(word, Row) else word) in self._places

    @overload
    def __getitem__(self, key: int | str) -> Row: ...
    @overload
    def __getitem__(self, key: slice | Array) -> "Result": ...
    def __getitem__(self, key: int | str | slice | Array) -> "Row | Result":
        if isinstance(key, slice) or (isinstance(key, np.ndarray) and key.dtype == bool):
            return self._slice(key)
        if not isinstance(key, int | np.integer | str):  # a data frame's mask may be in another order
            raise TypeError('choose by a place, a word, a slice or a mask such as result.columns["count"] > 4')
        if isinstance(key, str) and key not in self:
            raise KeyError(f"{key} is not listed" + ("; the columns are in `columns`" if key in self.columns else ""))
        place = self._places[key] if isinstance(key, str) else key
        return Row((name, column[[place]].tolist()[0]) for name, column in self.columns.items())

    def __repr__(self) -> str:
        return "\n".join([self._title(), *aligned(self._preview())]) if len(self) else self._title()

    def _repr_html_(self) -> str:
        """For Jupyter."""
        rows = zip(*([name, *cells(column)] for name, column in self._preview().items()), strict=True)
        heading, *body = ([html.escape(cell) for cell in row] for row in rows)
        lines = [f"<th>{'</th><th>'.join(heading)}</th>", *(f"<td>{'</td><td>'.join(row)}</td>" for row in body)]
        return f"<table><caption>{self._title()}</caption><tr>{'</tr><tr>'.join(lines)}</tr></table>"

    def __enter__(self) -> "Result":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> dict[str, Any]:
        if isinstance(self.run, DepartedRun):
            return vars(self)
        departed = DepartedRun(self.run)
        state: dict[str, Any] = {"run": departed, "find_near_misses": None, "near_misses": {}}
        if self.run.workspace.is_open:
            gatherers = [sink.gather for sink in departed.registry.all(Sink) if sink.gather]
            state["_gathered"] = {gather: Packed(gather(self)) for gather in gatherers}
            state["entries"] = self.entries
            state["near_misses"] = self.near_misses
        return {name: value for name, value in vars(self).items() if name != "_places"} | state

    @property
    def words(self) -> list[str]:
        return list(self.columns["word"])

    @cached_property
    def entries(self) -> Entries:
        """The rows that can go into a jieba dictionary, with calibrated frequencies, and why the others cannot."""
        self.run.workspace.check_open()
        self.run.workspace.announce("calibrating")
        return self.entries_after(self.run.lists.updated)

    def entries_after(self, own: UserDictionary | None) -> Entries:
        """The entries for a jieba that loads this dictionary first."""
        run = self.run
        scripts_together = self.verb != "discover" and not run.settings.per_document
        return entries_of(self.columns, run.corpus, run.lexicon, own, run.lists, scripts_together)

    @cached_property
    def near_misses(self) -> Columns:
        """The columns of the best rows just under the threshold, best first. Empty for verbs other than `discover`."""
        return self.find_near_misses() if self.find_near_misses else {}

    def to_pandas(self) -> Any:
        """The rows as a `pandas.DataFrame`."""
        try:
            import pandas
        except ImportError:
            raise NewwordError("to_pandas needs pandas: pip install pandas") from None
        return pandas.DataFrame(self.columns)

    @naming_keywords()
    def save(self, *paths: str | os.PathLike[str], format: str | None = None, force: bool = False) -> None:
        """Write each file in the format of its extension. All are replaced, or none; prose only with `force`."""
        if not paths or not all(isinstance(path, str | os.PathLike) for path in paths):
            raise NewwordError('save needs the name of a file, or of several: save("a.txt", "b.csv")')
        outputs = plan_outputs([Path(path) for path in paths], format, self.run.registry, self.run.read, force)
        write(self.render(outputs))

    def render(self, outputs: Sequence[Output]) -> dict[Path, bytes]:
        """What each file would hold."""
        return {output.path: self._content(output) for output in outputs}

    def gathered(self, gather: Callable[["Result"], T]) -> T:
        """For a sink: what its `gather` takes from the text, or took before the result was pickled."""
        if gather in self._gathered:
            value: T = self._gathered[gather].unpack()
            return value
        self.run.workspace.check_open()
        return gather(self)

    def load_into(self, tokenizer: Any) -> None:
        """Add the entries to a `jieba.Tokenizer`, or to the module `jieba` itself, and to its parallel workers."""
        load_lines(tokenizer, self.entries.lines())

    def close(self) -> None:
        """Delete the scratch files now. The rows stay readable; what needs the text again does not."""
        if not self._is_slice and not isinstance(self.run, DepartedRun):  # a slice only borrows the text
            self.run.workspace.close()

    @cached_property
    def _places(self) -> dict[str, int]:
        """Each word's first row."""
        return {word: place for place, word in reversed(list(enumerate(self.words)))}

    def _content(self, output: Output) -> bytes:
        sink, draft = output.sink, Draft(output.path)
        missing = [name for name in sink.requires if name not in self.columns]
        if missing and len(self):
            raise NewwordError(f"the sink {sink.name} needs a column: ask for it with `--show {missing[0]}`")
        returned = sink.function(self, draft)
        content = draft.content()
        has_returned_text = len(returned) > 0 if isinstance(returned, Sized) else isinstance(returned, Iterator)
        if has_returned_text and not content:
            raise NewwordError(f"the sink {sink.name} must write its text to the stream, not return it")
        return content

    def _slice(self, rows: slice | Array) -> "Result":
        columns = {name: column[rows] for name, column in self.columns.items()}
        part = Result(self.verb, columns, self.run, self.dropped, self.details)
        part._is_slice = True
        if "entries" in vars(self) and (isinstance(self.run, DepartedRun) or not self.run.workspace.is_open):
            part.entries = self.entries.of_rows(part)  # the text is gone
        return part

    def _title(self) -> str:
        return f"{self.verb}: {len(self):,} words" + (f", the first {SHOWN_ROWS}" if len(self) > SHOWN_ROWS else "")

    def _preview(self) -> Columns:
        names = dict.fromkeys([*SHOWN_COLUMNS, *self.run.settings.columns])
        return {name: self.columns[name][:SHOWN_ROWS] for name in names if name in self.columns}
