"""AMI + L(W), where L(W) = ln[(LE·e^RE + RE·e^LE) / (|LE − RE| + s)]. Unbounded; rejects LE = RE = 0.

The published formula has s = 0, which divides by zero for the many candidates whose two entropies are equal.
"""

from collections.abc import Iterator

import numpy as np

from jieba_newword import Array, NewwordError, Option, Scorer, Table, hookimpl


def score(table: Table, s: float) -> Array:
    if not s > 0:
        raise NewwordError(f"the option ami_lw.s must be above 0, not {s}")
    left, right = table["left_entropy"].astype(float), table["right_entropy"].astype(float)
    balance = (left * np.exp(right) + right * np.exp(left)) / (np.abs(left - right) + s)
    scores: Array = table["ami"] + np.log(np.where(balance > 0, balance, np.nan))
    return scores


@hookimpl
def newword_scorers() -> Iterator[Scorer]:
    yield Scorer(
        "ami_lw",
        "average mutual information plus balanced freedom",
        score,
        ("ami", "left_entropy", "right_entropy"),
        (Option("s", 1.0, "added to the gap between the two entropies"),),
        threshold=5.5,
        growth=1.2,
    )
