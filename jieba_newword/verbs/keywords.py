"""`keywords`: the words that a text is about, known and new together."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..errors import NewwordError, naming_keywords
from ..pipeline.result import Result
from ..pipeline.run import open_run
from ..pipeline.settings import make_settings
from ..topics.textrank import TAGS, textrank
from ..topics.tokens import LATIN, counts_of, cut_tokens, find_words
from ..writing.outputs import deliver

DEFAULT_TOP = 20


@naming_keywords()
def keywords(inputs: object, *, pos: str | Sequence[str] | None = None, **options: Any) -> Result:
    """Discover new words, cut the text with them, and rank its words by TextRank.

    `top` is the number of keywords, 20 by default. `pos` names the parts of speech that a known word may have,
    by default jieba's `"ns,n,vn,v"`. The inputs and the other options are those of `discover`, and steer the discovery.
    """
    tags = pos.replace(",", " ").split() if isinstance(pos, str) else TAGS if pos is None else pos
    with open_run(inputs, make_settings(options)) as run:
        names = {*run.lexicon.simplified.tag_names, *TAGS, LATIN} - {""}
        if unknown := set(tags) - names:
            raise NewwordError(f"--pos: no word is tagged {min(unknown)!r}; choose from {', '.join(sorted(names))}")
        found = find_words(run)
        tokens = cut_tokens(run, counts_of(found))
        ranks = textrank(tokens, tokens.tagged(tags))
        rows = np.argsort(-ranks, kind="stable")[: np.count_nonzero(ranks)][: run.settings.top or DEFAULT_TOP]
        columns = {
            "word": tokens.words,
            "score": ranks,
            "count": tokens.counts,
            "importance": ranks,
            "new": tokens.new,
            "tag": tokens.tags.astype(object),
        }
        listed = {name: column[rows] for name, column in columns.items()}
        return deliver(Result("keywords", listed, run, details={"finds": len(found)}))
