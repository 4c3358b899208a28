"""A file for `jieba.analyse.set_idf_path`. It replaces jieba's table, so it holds that too."""

from collections.abc import Iterator
from typing import TextIO

from jieba_newword import Result, Sink, estimate_idf, hookimpl, stock_idf_text


def gather(result: Result) -> dict[str, float]:
    """The words of the dictionary that the run updates are new to jieba's table too."""
    entries, updated = result.entries, result.run.lists.updated
    words = [*entries.frequencies, *sorted(updated.words if updated else ())]
    return estimate_idf(words, entries.dictionary, result.run.corpus)


def write(result: Result, stream: TextIO) -> None:
    stream.writelines(f"{word} {value}\n" for word, value in result.gathered(gather).items())
    stream.write(stock_idf_text())


@hookimpl
def newword_sinks() -> Iterator[Sink]:
    summary = "jieba's IDF table, with the new words added on its scale"
    yield Sink("idf", summary, write, extensions=(".idf",), gather=gather)
