"""How much each word matters to its text."""

from ..pipeline.table import Table
from ..plugin.descriptors import Scorer
from .glossary import finds_of, make_glossary
from .ranking import DEFAULT_SCORER, Ranking
from .tokens import cut_tokens


def importance_of(finds: Table) -> dict[str, float]:
    """The scores that `keywords` gives the text's words, known and new, once it is cut with the rows of this table."""
    run = finds.run
    tokens = cut_tokens(run, run.lines, make_glossary(run, finds_of(finds)), scripts_together=True)
    listed = Ranking(run, run.registry.get(Scorer, DEFAULT_SCORER)).of_text(tokens)
    return dict(zip(listed["word"], listed["score"].tolist(), strict=True))
