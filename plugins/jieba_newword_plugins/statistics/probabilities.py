"""The model's two heads: the probability that a candidate is a word, and that it is a term of several words."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Statistic, Table, hookimpl

COLUMNS = ("word_probability", "term_probability", "unit")


def probabilities(table: Table) -> dict[str, Array]:
    word, term = table.model.probabilities(table)
    wanted = table.run.settings.unit
    # What a segmenter would probably keep whole is a word, however good a term it also is.
    is_word = word >= np.minimum(term, 0.5) if wanted == "all" else np.full(len(table), wanted == "word")
    return dict(
        zip(COLUMNS, (word, term.round(12), np.array(["term", "word"], object)[is_word.astype(int)]), strict=True)
    )


@hookimpl
def newword_statistics() -> Iterator[Statistic]:
    yield Statistic("probabilities", "what the model's word head and term head say", probabilities, provides=COLUMNS)
