"""Bytes to text. chardet names the encoding, and no byte is ever replaced."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from ..errors import NewwordError
from .records import UnsuitableError

BLOCK = 1 << 21
SAMPLE = 1 << 14
NARROW = ("utf-8", "gb18030", "big5hkscs")
ENCODINGS = (*NARROW, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
TELLING = re.compile(rb"[\x00\x80-\xff]")
FEW_BYTES = 10
MOJIBAKE = re.compile("[\u0100-\u07ff\ue000-\uf8ff]")
REMEDY = "name the encoding with --encoding, or save the file as UTF-8"


def read_text(path: Path, encoding: str | None = None) -> str:
    """A whole file's text, without a BOM and with "\\n" for every line end."""
    try:
        with path.open("rb") as stream:
            return "".join(decode(stream, str(path), encoding))
    except OSError as error:
        raise NewwordError(f"cannot read {path}: {error.strerror}") from None


def check_encoding(encoding: str) -> str:
    """The codec's own name."""
    try:
        "a".encode(encoding)  # unlike a look-up, this refuses codecs that are not for text, such as base64
    except (LookupError, ValueError):
        raise NewwordError(f"there is no encoding {encoding!r}: try utf-8, gb18030, big5 or utf-16") from None
    return codecs.lookup(encoding).name


def decode(stream: IO[bytes], name: str, encoding: str | None = None) -> Iterator[str]:
    """The stream's text in large pieces, which may end within a line."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    line, first, last = 1, True, False
    while not last:
        block = stream.read(BLOCK)
        last = not block
        # Plain ASCII says nothing about the encoding, so the question waits for other bytes.
        if decoder is None and (encoding or not block.isascii() or b"\0" in block):
            block += stream.read(SAMPLE)
            encoding = detect(block, name, line, encoding)
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = newlines.decode(decoder.decode(block, last) if decoder else block.decode("ascii"), last)
        except UnicodeDecodeError as error:
            line += error.object[: error.start].decode(error.encoding, "replace").count("\n")
            raise NewwordError(f"{name}, line {line}: these bytes are not {encoding}: {REMEDY}") from None
        except UnicodeError as error:
            raise NewwordError(f"{name}: {error}: {REMEDY}") from None
        line += text.count("\n")
        if text:
            yield text.lstrip("\ufeff") if first else text
        first = False


def detect(block: bytes, name: str, line: int, given: str | None) -> str:
    """The encoding of a block that starts on `line`. Even a given encoding does not make a picture text."""
    if given and check_encoding(given).startswith(("utf-16", "utf-32")):
        return given  # without a BOM these look binary

    import chardet

    telling = TELLING.search(block)
    start = max(0, (telling.start() if telling else 0) - 512)
    sample = block[start : start + SAMPLE]
    found = chardet.detect(sample, include_encodings=ENCODINGS, no_match_encoding=None, compat_names=False)
    encoding = found["encoding"]
    if encoding is None and found["confidence"]:
        raise UnsuitableError(f"{name} is not a text file: save its text as .txt, .csv or .xlsx")
    if given:
        return given
    if encoding is None:
        line += block.count(b"\n", 0, start + max(_reach(sample, narrow) for narrow in NARROW))
        raise NewwordError(f"{name}, line {line}: cannot be read as UTF-8, UTF-16, GB18030 or Big5: {REMEDY}")
    if encoding in NARROW and len(TELLING.findall(sample)) < FEW_BYTES and _doubtful(sample, encoding):
        raise NewwordError(f"{name} has too little Chinese to tell its encoding: {REMEDY} with a BOM")
    return encoding


def _reach(sample: bytes, encoding: str) -> int:
    """How many bytes decode. The encoding that gets furthest points at the damage."""
    try:
        sample.decode(encoding)
    except UnicodeDecodeError as error:
        return error.start
    return 0


def _doubtful(sample: bytes, encoding: str) -> bool:
    """A word or two can be valid in several encodings: 学习 in GBK is also ѧϰ in UTF-8."""
    return encoding == "big5hkscs" or bool(MOJIBAKE.search(sample.decode(encoding, "ignore")))
