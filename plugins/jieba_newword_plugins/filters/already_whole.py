"""jieba's HMM already guesses many new words. Turn this on to list only those that need an entry."""

from collections.abc import Iterator

from jieba_newword import Array, Filter, Option, Table, hookimpl


def keep(table: Table, share: float) -> Array:
    return table["jieba_whole"] <= share


@hookimpl
def newword_filters() -> Iterator[Filter]:
    option = Option("share", 0.5, "the greatest share of a word's occurrences that stock jieba may cut whole")
    summary = "keeps only the words that stock jieba gets wrong"
    yield Filter("already_whole", summary, keep, ("jieba_whole",), (option,), default=False, order=12)
