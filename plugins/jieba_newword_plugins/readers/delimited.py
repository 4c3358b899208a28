"""CSV and TSV, with whichever separator the file really uses."""

from collections.abc import Iterator
from functools import partial

from jieba_newword import Document, Option, Reader, Record, hookimpl


def read(document: Document, kind: str, separators: str, quotes: bool) -> Iterator[Record]:
    remedy = f"if quotes are plain text in this file, add --option {kind}.quotes=false"
    return document.table(document.cells(separators, quotes, remedy))


@hookimpl
def newword_readers() -> Iterator[Reader]:
    options = (Option("quotes", True, "a cell in double quotes may hold separators and line ends"),)
    for kind, summary, separators, extensions in (
        ("csv", "comma-separated values", ",\t;|", (".csv",)),
        ("tsv", "tab-separated values", "\t,;|", (".tsv", ".tab")),
    ):
        function = partial(read, kind=kind, separators=separators)
        yield Reader(kind, summary, function, options=options, extensions=extensions)
