"""What a `Miner` keeps of a corpus, to rank the keywords of other texts."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..pipeline.run import Run
from .glossary import Find, Glossary, make_glossary
from .ranking import document_counts, inverse_frequency
from .tokens import Tokens, cut_tokens


@dataclass(frozen=True)
class Learned:
    """It never changes, and holds no text."""

    glossary: Glossary
    document_counts: Mapping[str, int]
    """By folded word, for those in two documents or more."""
    documents: int

    @classmethod
    def of(cls, run: Run, finds: Mapping[str, Find]) -> "Learned":
        glossary = make_glossary(run, finds, for_any_text=True)
        tokens = cut_tokens(run, run.lines.with_repeats(), glossary, scripts_together=True)
        counts, documents = document_counts(run, tokens)
        shared = counts > 1
        return cls(glossary, dict(zip(tokens.folded[shared], counts[shared].tolist(), strict=True)), documents)

    def idf(self, tokens: Tokens) -> Array:
        counts = np.array([self.document_counts.get(word, 1) for word in tokens.folded])
        return inverse_frequency(counts, self.documents)
