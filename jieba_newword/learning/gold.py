"""Text that people have segmented, and what it says about candidate words."""

import re
import unicodedata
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

TAGGED = re.compile(r"(?:\[(?=[^/_]))?(.+?)[/_][A-Za-z][A-Za-z0-9-]*(?:\][a-z]+)?")
"""词/n or 词_NN, perhaps opening or closing a group: [中央/n 电台/n]nt."""
SEPARATOR = re.compile("[/|]")
SEPARATOR_AT_END = re.compile(r"[/|](?!\S)")
SEPARATOR_LAST, SEPARATOR_WITHIN = re.compile(".*[/|]"), re.compile(".+[/|].+")
"""As in 我 / 来 and in 我/ 来, which jieba's examples print; and as in 我/来."""
NOT_CHINESE = re.compile(r".*[A-Za-z/|]")
"""Where half of the tokens end like this, they are tags of another format, such as one character a line."""
LONGEST_MEAN_TOKEN = 5
"""Characters. In segmented Chinese the mean is under 2."""
MOST_ALONE, MOST_RAW = 0.9, 0.2
"""The share of the lines that may be one token, and the share of the text that may be raw sentences."""
SHORTEST_SENTENCE, LONGEST_WORD = 4, 10


@dataclass(frozen=True)
class Gold:
    sentences: list[list[str]]

    @classmethod
    def read(cls, inputs: object, registry: Registry, options: ReadOptions) -> "Gold":
        """From anything that a verb takes as its input."""
        tally = Counter[str]()
        sources = find_sources(inputs, options, registry.all(Reader), (), tally)
        texts = (record.text for source in sources for record in source.records(tally))
        return cls.parse(texts, sources[0].name if len(sources) == 1 else "the gold text")

    @classmethod
    def parse(cls, texts: Iterable[str], name: str) -> "Gold":
        sentences = [line.split() for text in texts for line in text.splitlines() if line.split()]
        if not sentences:
            raise NewwordError(f"{name} has no text")
        if _share(sentences, TAGGED) > 0.5:
            sentences = [[_untagged(token) for token in sentence] for sentence in sentences]
        elif _share(sentences, SEPARATOR_LAST) > 0.3:
            sentences = [SEPARATOR_AT_END.sub("", " ".join(line)).split() for line in sentences]
        elif _share(sentences, SEPARATOR_WITHIN) > 0.3:
            sentences = [SEPARATOR.sub(" ", " ".join(line)).split() for line in sentences]
        gold = cls(list(filter(None, sentences)))
        _check_segmented(gold, name)
        return gold

    @cached_property
    def text(self) -> str:
        return "\n".join("".join(sentence) for sentence in self.sentences)

    @cached_property
    def tokens(self) -> Counter[str]:
        return Counter(token for sentence in self.sentences for token in sentence)

    @cached_property
    def folded(self) -> "Gold":
        """In lower case and half width, to judge candidates by: their text has been cleaned, and this has not."""
        return Gold([list(map(folded, sentence)) for sentence in self.sentences])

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


def folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()


def _check_segmented(gold: Gold, name: str) -> None:
    form = "give a sentence a line, with spaces between its words"
    if len(gold.text) > LONGEST_MEAN_TOKEN * gold.tokens.total() or _share(gold.sentences, NOT_CHINESE) > 0.45:
        raise NewwordError(f"{name} does not look segmented: {form}, and any tags as word/tag")
    if sum(len(sentence) == 1 for sentence in gold.sentences) > MOST_ALONE * len(gold.sentences):
        raise NewwordError(f"{name} has one word on nearly every line: {form}")
    if _raw_characters(gold) > MOST_RAW * len(gold.text):
        raise NewwordError(
            f"{name} has raw sentences beside the segmented ones: save the segmented ones alone, "
            "or, if it is a table with headings and the only input, name their column with --column"
        )


def _raw_characters(gold: Gold) -> int:
    """Those of the Chinese tokens that are too long for words, or that the text has at least as often in pieces."""
    long = [token for token in gold.tokens if len(token) >= SHORTEST_SENTENCE and not token.isascii()]
    occurrences, _ = gold.judge(long)
    wholes = np.array([gold.tokens[token] for token in long], int)
    lengths = np.array(list(map(len, long)), int)
    raw = (lengths > LONGEST_WORD) | (occurrences >= 2 * wholes)
    return int((wholes * lengths)[raw].sum())


def _share(sentences: list[list[str]], pattern: re.Pattern[str]) -> float:
    tokens = [token for sentence in sentences for token in sentence]
    return sum(bool(pattern.fullmatch(token)) for token in tokens) / max(len(tokens), 1)


def _untagged(token: str) -> str:
    match = TAGGED.fullmatch(token)
    return match[1] if match else token
