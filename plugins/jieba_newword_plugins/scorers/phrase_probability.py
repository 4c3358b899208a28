"""ln(count / phrase probability). The count decides among strings that the background lacks. Unbounded."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, Scorer, Table, hookimpl


def score(table: Table) -> Array:
    scores: Array = np.log(np.maximum(table["count"], 1) / table["phrase_probability"])
    return scores


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    summary = "frequent here, and no ordinary phrase in the --background"
    yield Scorer("phrase_probability", summary, score, ("phrase_probability", "count"), threshold=2)
