"""How much each find of `discover` matters to its text."""

from collections import Counter

import numpy as np

from ..pipeline.ranking import BELOW_TOP
from ..pipeline.result import Result
from ..pipeline.run import Run
from .textrank import TAGS, textrank
from .tokens import counts_of, cut_tokens, find_words

TOP_KEYWORDS = 50


def rank_with_importance(run: Run) -> Result:
    """The finds with `importance`, and with `keyword` for those among the top keywords."""
    top, by_importance = run.settings.top, run.settings.sort == "importance"
    # A short `top` must neither change the cut nor hide an important word that has a modest score.
    usual = find_words(run)
    found = find_words(run, top) if top and (len(usual) < top or not by_importance) else usual
    tokens = cut_tokens(run, counts_of(max(usual, found, key=len)))
    ranks = textrank(tokens, tokens.tagged(TAGS))
    by_word = dict(zip(tokens.words, ranks.tolist(), strict=True))
    importance = np.array([by_word.get(word, 0.0) for word in found.words])
    keyword = (importance > 0) & (importance >= np.sort(ranks)[-TOP_KEYWORDS:].min(initial=1))

    order = np.argsort(-importance, kind="stable") if by_importance else np.arange(len(found))
    words, accepted = found.columns["word"][order], set(run.lists.accepted)
    updated = run.lists.updated.words if run.lists.updated else frozenset()
    best = np.array([place < (top or len(words)) or word in accepted for place, word in enumerate(words)], bool)
    fresh = best & np.array([word not in updated for word in words], bool)
    dropped = Counter(found.dropped) + Counter({BELOW_TOP: int((~best).sum()), "update": int((best & ~fresh).sum())})
    columns = found.columns | {"importance": importance, "keyword": keyword}
    return Result(found.verb, {name: column[order[fresh]] for name, column in columns.items()}, run, dropped)
