"""How much each word matters to its text."""

from collections.abc import Mapping

from ..pipeline.run import Run
from .textrank import TAGS, textrank
from .tokens import cut_tokens


def importance_of(run: Run, finds: Mapping[str, int]) -> dict[str, float]:
    """The TextRank of the text's words, known and new, once it is cut with these finds and their counts."""
    tokens = cut_tokens(run, finds)
    ranks = textrank(tokens, tokens.tagged(TAGS))
    return dict(zip(tokens.words, ranks.tolist(), strict=True))
