"""What the page must know of jieba and of the two scripts, to handle words that the reviewer types."""

from typing import Any

import numpy as np

from jieba_newword import Run, common_words

RARE = 300
"""The page holds jieba's words above this frequency, 18,000 of them, and gives a typed word at least this."""


def lexicon_data(run: Run) -> dict[str, Any]:
    lexicon = run.lexicon
    traditional = np.flatnonzero(lexicon.simplify != np.arange(len(lexicon.simplify)))
    return {
        "total": lexicon.stock.total,
        "rare": RARE,
        "common": common_words(lexicon, RARE),
        "simplified": {chr(point): chr(lexicon.simplify[point]) for point in traditional},
    }
