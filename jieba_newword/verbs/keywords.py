"""`keywords`: the words that a text is about, known and new together."""

import math
from typing import Annotated

import numpy as np
from typing_extensions import Unpack

from ..errors import NewwordError
from ..options import Discovery, Keeping, Names, Writing, takes_keywords
from ..pipeline.delivery import deliver
from ..pipeline.flow import mine
from ..pipeline.kit import Kit
from ..pipeline.ledger import Ledger
from ..pipeline.result import Result
from ..pipeline.run import open_run
from ..pipeline.selection import Choice, select
from ..pipeline.table import Table
from ..topics.textrank import TAGS, textrank
from ..topics.tokens import LATIN, cut_tokens

DEFAULT_TOP = 20
ANY_RANK = math.ulp(0)
"""A word that is linked to no other has the rank 0."""


class KeywordsOptions(Keeping, Writing, Discovery, total=False):
    """The keywords of `keywords`."""

    pos: Annotated[Names | None, "The parts of speech that a known word may have. By default `ns,n,vn,v`, as in jieba."]


@takes_keywords
def keywords(kit: Kit, inputs: object, **options: Unpack[KeywordsOptions]) -> Result:
    """Discover new words, cut the text with them, and rank the words that it is about. `top` is 20 by default."""
    pos = options.get("pos")
    tags = pos.replace(",", " ").split() if isinstance(pos, str) else TAGS if pos is None else list(pos)
    with open_run(kit, inputs, kit.settings("keywords", options)) as run:
        names = {*run.lexicon.simplified.tag_names, *TAGS, LATIN} - {""}
        if unknown := set(tags) - names:
            raise NewwordError(f"--pos: no word is tagged {min(unknown)!r}; choose from {', '.join(sorted(names))}")
        finds = mine(run, Choice.of_finds(run)).counts
        tokens = cut_tokens(run, finds)
        ranks = textrank(tokens, tokens.tagged(tags))
        columns = {
            "word": tokens.words,
            "score": ranks,
            "count": tokens.counts,
            "importance": ranks,
            "new": tokens.new,
            "tag": tokens.tags.astype(object),
        }
        ranked = Table(run, columns).take(np.argsort(-ranks, kind="stable"))
        listed = select(ranked, Choice(ANY_RANK, run.settings.top or DEFAULT_TOP), Ledger())
        return deliver(Result("keywords", listed.columns, run, details={"finds": len(finds)}))
