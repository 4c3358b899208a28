"""Character n-grams. No segmenter is involved, so a name that jieba cuts across is still a candidate."""

import re
from collections.abc import Iterator, Mapping
from functools import partial

import numpy as np

from jieba_newword import (
    FIRST_SPELLED,
    Array,
    Block,
    Candidates,
    Corpus,
    Generator,
    Run,
    count_dotted_names,
    count_ngrams,
    hookimpl,
)

SIGNED_NAME = re.compile(
    r"""(?! [a-z]{3,}(?:-[a-z]+)+$ | [a-z]+(?:-[a-z]+){2}$  # max-batch-size
          | [a-z][-+][0-9]$ | [A-Za-z]-[A-Za-z]$            # n+1, x-y
          | zh- | [aA]-[zZ](?:[0-9]|[aA]-)                   # zh-cn, a-z0-9
          | [vV][0-9] | N[oO]\. | [lL][vV]\. )              # v2.1, No.1, Lv.30
    [A-Za-z][A-Za-z0-9]*(?:
        \+\+?[0-9]* | \#                                    # C++, C#
      | (?:-[A-Za-z0-9]+(?:\.[0-9]+)?){1,2}                 # GPT-4, Wi-Fi, SARS-CoV-2
      | &[A-Z][A-Za-z]* | \.(?:js|JS|NET|Net|[0-9]{1,2})    # AT&T, Node.js, Web3.0
    )
    | [A-Z]\.[0-9]{3} | [0-9][A-Z]-[A-Z][A-Za-z]*           # H.265, 5G-A""",
    re.VERBOSE,
)
"""jieba keeps a run of letters and digits whole by itself, but cuts it at a sign. Code and formulas are no names."""


def generate(run: Run) -> Candidates:
    # Most frequent strings are pieces. Leaving them out here spares writing them down for that filter to drop.
    min_variety = 2 if run.uses_filter("pieces") else 0
    counted, pieces = count_ngrams(run.corpus, run.min_count, run.max_len, min_length=1, min_variety=min_variety)
    blocks: list[Block] = [partial(_load, run.corpus, block) for block in counted]
    if run.settings.max_len is None:
        blocks += count_dotted_names(run.corpus, run.min_count, run.max_len + 1)
    return Candidates(blocks, {"pieces": pieces})


def _load(corpus: Corpus, block: Block) -> Mapping[str, Array]:
    """A Latin run by itself must be a name with a sign. Between Han characters, a hyphen mostly parts two words."""
    columns = block()
    units = columns["units"]
    kept = units[:, 1] > 0
    runs = map(corpus.vocabulary.spell, units[~kept, 0].tolist())
    kept[~kept] = [bool(SIGNED_NAME.fullmatch(run)) for run in runs]
    rows, places = np.nonzero(units == ord("-"))
    kept[rows[np.maximum(units[rows, places - 1], units[rows, places + 1]) < FIRST_SPELLED]] = False
    if kept.all():
        return columns
    return {name: column[kept] for name, column in columns.items()}


@hookimpl
def newword_generators() -> Iterator[Generator]:
    summary = "every frequent run of 2 to --max-len units within a clause, and names such as GPT-4"
    yield Generator("ngram", summary, generate)
