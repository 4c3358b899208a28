"""Bytes to text: chardet names the encoding, and `io.TextIOWrapper` reads it."""

import codecs
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import IO, Any, cast

from ..errors import NewwordError
from .records import UnsuitableError

HEAD = 1 << 20
"""The bytes that decide the encoding."""
SAMPLE = 1 << 14
BLOCK = 750_000
"""Characters in a piece."""
ENCODINGS = frozenset(
    ("ascii", "utf-8", "utf-8-sig", "gb18030", "big5hkscs", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
)
LEAST_CONFIDENCE = 0.1
ASCII_RUN = re.compile(rb"([\t-~][\t-~]{7})(?:[\t-~]{2})+")
"""Long ASCII only dilutes chardet's confidence. It is cut by whole pairs, so that UTF-16 stays in step."""
BAD_BYTE = "\udc1e"
"""Stands for each bad byte until it is reported or skipped. No valid text holds a lone surrogate.

Python looks for a character by its low byte, and this one's is rare in Chinese.
"""
MARK_BAD_BYTES = "jieba_newword.mark"
FEW_BYTES = 8

codecs.register_error(MARK_BAD_BYTES, lambda error: _mark(cast(UnicodeDecodeError, error)))


@dataclass(frozen=True)
class Decoder:
    """Decodes one file."""

    name: str
    given: str | None = None
    """The encoding that the user named."""
    skip_bad_bytes: bool = False
    has_options: bool = True
    """False for a word list, to which --encoding and --skip-bad-bytes do not apply."""

    def read(self, stream: IO[bytes], tally: Counter[str]) -> Iterator[str]:
        """The text in large pieces, which may end within a line. Every line end is "\\n"."""
        buffered = io.BufferedReader(cast(Any, stream), HEAD)
        return self.pieces(buffered, self.detect(buffered.peek()), tally)

    def detect(self, head: bytes) -> str:
        """The encoding of a file that starts so. Even a given encoding does not make a picture text."""
        if self.given and check_encoding(self.given).startswith(("utf-16", "utf-32")):
            return self.given  # without a BOM these can look binary

        from chardet import EncodingEra
        from chardet.pipeline.orchestrator import _run_pipeline_core

        # This is `chardet.detect` without its guess at the language, which takes 25 times as long as the rest.
        found, *_ = _run_pipeline_core(
            _sample(head),
            EncodingEra.ALL,
            max_bytes=SAMPLE,
            include_encodings=ENCODINGS,
            no_match_encoding="utf-8",  # reading it then finds the damage
        )
        if found.encoding is None:
            remedy = ".txt, .csv or .xlsx; for UTF-16 without a BOM, give --encoding utf-16-le"
            raise UnsuitableError(
                f"{self.name} is not a text file: save its text as {remedy if self.has_options else '.txt or .csv'}"
            )
        if not self.given and found.confidence < LEAST_CONFIDENCE:
            raise self._unknown_encoding(self.name)
        return self.given or found.encoding.replace("ascii", "utf-8")

    def pieces(self, stream: IO[bytes], encoding: str, tally: Counter[str]) -> Iterator[str]:
        """As `read`, in an encoding that is already known."""
        line = 1
        with io.TextIOWrapper(stream, encoding, MARK_BAD_BYTES) as text:
            try:
                while piece := text.read(BLOCK):
                    if BAD_BYTE in piece:
                        self._check_damage(piece, encoding, line)
                        tally["bad bytes skipped"] += piece.count(BAD_BYTE)
                        piece = piece.replace(BAD_BYTE, "")
                    yield piece.lstrip("\ufeff") if line == 1 else piece
                    line += piece.count("\n")
            except UnicodeError as error:  # UTF-16 without the BOM that its name promises
                raise NewwordError(f"{self.name}: {error}: give --encoding utf-16-le or utf-16-be") from None

    def _check_damage(self, piece: str, encoding: str, line: int) -> None:
        """Raise, unless the bad bytes are damage that the user wants skipped."""
        line += piece.count("\n", 0, piece.index(BAD_BYTE))
        where = f"{self.name}, line {line}"
        bad = piece.count(BAD_BYTE)
        good = len(piece) - len(piece.encode("ascii", "ignore")) - bad
        if bad > max(good, FEW_BYTES) and not self.given:  # skipping these would lose the text itself
            raise self._unknown_encoding(where)
        if not self.has_options:
            raise NewwordError(f"{where}: the file is damaged, as some bytes are not {encoding}: type the line again")
        if not self.skip_bad_bytes:
            raise NewwordError(
                f"{where}: the file is damaged, as some bytes are not {encoding}:"
                " leave them out with --skip-bad-bytes, or, if it is in another encoding, name that with --encoding"
            )

    def _unknown_encoding(self, where: str) -> NewwordError:
        remedy = "save it as UTF-8"
        if self.has_options:
            remedy += (
                ", or name it with --encoding (gb18030 for GBK, cp950 for Big5);"
                " if the file is damaged, add --skip-bad-bytes as well"
            )
        return NewwordError(f"{where}: cannot tell its encoding: {remedy}")


def read_text(path: Path) -> str:
    """The text of a small file or a pipe, without a BOM and with "\\n" for every line end."""
    try:
        with path.open("rb") as stream:
            return "".join(Decoder(str(path), has_options=False).read(stream, Counter()))
    except OSError as error:
        raise NewwordError(f"cannot read {path}: {error.strerror}") from None


def whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    """The same text, in pieces that end with a line or with the text."""
    held: list[str] = []
    for piece in pieces:
        end = piece.find("\n") + 1 if held else 0  # a piece waits for the next, so that a last line stays with it
        if end:
            yield "".join([*held, piece[:end]])
            held.clear()
        held.append(piece[end:])
    if rest := "".join(held):
        yield rest


def check_encoding(encoding: str) -> str:
    """The codec's own name."""
    try:
        "a".encode(encoding)  # unlike a look-up, this refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise NewwordError(f"there is no encoding {encoding!r}: try utf-8, gb18030, big5 or utf-16") from None
    return codecs.lookup(encoding).name


def _sample(head: bytes) -> bytes:
    """The head without its long runs of ASCII. Mostly its start alone gives more than chardet looks at."""
    for size in (4 * SAMPLE, len(head)):
        sample = ASCII_RUN.sub(itemgetter(1), head[:size], count=SAMPLE // 8)
        if len(sample) > 2 * SAMPLE or size >= len(head):
            break
    return sample


def _mark(error: UnicodeDecodeError) -> tuple[str, int]:
    return BAD_BYTE * (error.end - error.start), error.end
