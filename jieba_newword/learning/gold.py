"""Text that people have segmented, and what it says about candidate words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import ahocorasick
import numpy as np

from ..arrays import Array, code_points
from ..errors import NewwordError
from ..kernels.encode import LATIN, SCRIPTS
from ..plugin.descriptors import Reader
from ..plugin.registry import Registry
from ..reading.records import ReadOptions
from ..reading.sources import find_sources

LONGEST_MEAN_TOKEN = 5
"""Characters. In segmented Chinese the mean is under 2."""


@dataclass(frozen=True)
class Gold:
    sentences: list[list[str]]

    @classmethod
    def read(cls, inputs: object, encoding: str | None = None) -> "Gold":
        """From anything that a verb takes as its input."""
        tally = Counter[str]()
        sources = find_sources(inputs, ReadOptions(encoding=encoding), Registry().all(Reader), (), tally)
        texts = (record.text for source in sources for record in source.records(tally))
        return cls.parse(texts, sources[0].name if len(sources) == 1 else "the gold text")

    @classmethod
    def parse(cls, texts: Iterable[str], name: str) -> "Gold":
        gold = cls([line.split() for text in texts for line in text.splitlines() if line.split()])
        if not gold.sentences:
            raise NewwordError(f"{name} has no text")
        if len(gold.text) > LONGEST_MEAN_TOKEN * gold.tokens.total():
            raise NewwordError(f"{name} does not look segmented: give a sentence a line, with spaces between its words")
        tagged = sum(
            count for token, count in gold.tokens.items() if token.rpartition("/")[2].isascii() and "/" in token
        )
        if 2 * tagged > gold.tokens.total():  # word/tag, as the People's Daily corpus has it
            return cls([[token.rpartition("/")[0] or token for token in sentence] for sentence in gold.sentences])
        return gold

    @cached_property
    def text(self) -> str:
        return "\n".join("".join(sentence) for sentence in self.sentences)

    @cached_property
    def tokens(self) -> Counter[str]:
        return Counter(token for sentence in self.sentences for token in sentence)

    def judge(self, words: Sequence[str] | Array) -> tuple[Array, Array]:
        """How often each string occurs, and whether it is a token in at least half of those places."""
        automaton, counts = ahocorasick.Automaton(), Counter[str]()
        for word in words:
            automaton.add_word(word, word)
        automaton.make_automaton()
        latin = SCRIPTS[code_points(f"\n{self.text}\n")] == LATIN
        within_run = latin[:-1] & latin[1:]  # 10 does not occur in 2010
        for last, word in automaton.iter(self.text) if len(automaton) else ():
            counts[word] += not (within_run[last + 1 - len(word)] or within_run[last + 1])
        occurrences = np.array([counts[word] for word in words], int)
        as_token = np.array([self.tokens[word] for word in words], int)
        return occurrences, (occurrences > 0) & (2 * as_token >= occurrences)
