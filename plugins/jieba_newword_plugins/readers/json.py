"""JSON and JSON Lines. Either is a run of values, and an outermost array is streamed item by item."""

import json
import re
from collections.abc import Iterator

from jieba_newword import Document, NewwordError, Reader, Record, hookimpl

GAP = re.compile(r"[\s,\ufeff]*")
MARGIN = 32
"""Longer than any number, keyword or escape that the end of a piece can cut."""


class Scanner:
    """A window that slides over the text."""

    def __init__(self, document: Document) -> None:
        self._name = document.name
        self._pieces = document.pieces()
        self._decoder = json.JSONDecoder()
        self._text = ""
        self._at = 0
        self.line = 1

    def peek(self) -> str:
        """The next character that matters, or "" at the end."""
        while True:
            gap = GAP.match(self._text, self._at)
            self._move(gap.end() if gap else self._at)
            if self._at < len(self._text) or not self._extend():
                return self._text[self._at : self._at + 1]

    def skip(self) -> None:
        self._at += 1

    def value(self) -> object:
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                cut = error.msg.startswith("Unterminated") or error.pos > len(self._text) - MARGIN
                if not (cut and self._extend()):
                    self._move(min(error.pos, len(self._text.rstrip())))
                    raise self.error(error.msg.removesuffix(" at").removesuffix(" starting")) from None
            except RecursionError:
                raise NewwordError(
                    f"{self._name}, line {self.line}: values are nested too deep: flatten them"
                ) from None
            except ValueError:
                raise self.error("a number is too long") from None
            else:
                if end <= len(self._text) - MARGIN or not self._extend():
                    self._move(end)
                    return value

    def error(self, cause: str) -> NewwordError:
        return NewwordError(
            f"{self._name}, line {self.line}: not valid JSON ({cause}):"
            " repair it, or read it as a .txt file with --option text.detect_json=false"
        )

    def _move(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def _extend(self) -> bool:
        """At least double what is unread, so that parsing a long value again and again stays linear."""
        more = []
        wanted = len(self._text) - self._at
        for piece in self._pieces:
            more.append(piece)
            wanted -= len(piece)
            if wanted < 0:
                break
        if more:
            self._text = "".join([self._text[self._at :], *more])
            self._at = 0
        return bool(more)


def _values(document: Document) -> Iterator[tuple[int, object]]:
    scanner = Scanner(document)
    in_array = False
    while character := scanner.peek():
        if character == ("]" if in_array else "["):
            in_array = not in_array
            scanner.skip()
        else:
            yield scanner.line, scanner.value()
    if in_array:
        raise scanner.error("the array is cut short")


def read(document: Document) -> Iterator[Record]:
    return document.objects(_values(document))


@hookimpl
def newword_readers() -> Iterator[Reader]:
    yield Reader("json", "JSON and JSON Lines", read, extensions=(".json", ".jsonl", ".ndjson"))
