"""Words that rise in the same texts tell one story."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np

from ..arrays import Array
from ..corpus.evidence import Sentence, dated_examples
from ..lexicon.folding import fold_words
from ..pipeline.run import Run
from ..topics.tokens import Stream

TOGETHER = 0.5
"""A word joins an event if this share of its rise lies in the event's texts, or the event's best word's in its own."""
EXAMPLES = 6
"""For each word, of which one is shown."""
REACH = 8
"""How far a blocked word is sought on each side of a word that it may hold."""


def texts_with(streams: Iterable[Stream], numbers: Array, words: int, by_row: bool) -> list[set[int]]:
    """The rows, or else the lines, that hold each word, given each token's word or -1."""
    texts: list[set[int]] = [set() for _ in range(words)]
    lines_before = 0
    for stream in streams:
        found = numbers[stream.rows]
        places = np.flatnonzero(found >= 0)
        lines = np.searchsorted(np.cumsum(stream.line_sizes), places, "right")
        holders = stream.documents[lines] if by_row else lines_before + lines
        for word, holder in zip(found[places].tolist(), holders.tolist(), strict=True):
            texts[word].add(holder)
        lines_before += len(stream.line_sizes)
    return texts


def group(texts: list[set[int]], rising: Array) -> list[int]:
    """The row that heads each row's event. The rows come best first; `rising` is the risen share of each."""
    heads: list[int] = []
    events_of_text: dict[int, set[int]] = {}
    for row, holders in enumerate(texts):
        shared = Counter(head for holder in holders for head in events_of_text.get(holder, ()))
        shares = {head: _share(count, row, head, texts, rising) for head, count in sorted(shared.items())}
        best = max(shares, key=shares.__getitem__, default=row)
        head = best if shares.get(best, 0) >= TOGETHER else row
        heads.append(head)
        if head == row:
            for holder in holders:
                events_of_text.setdefault(holder, set()).add(head)
    return heads


def illustrate(window: Run, words: Array, heads: Array, blocked: frozenset[str]) -> tuple[list[str], list[int]]:
    """Of each word's examples, the one that holds most of its event's words; and that example's day."""
    events = defaultdict(list)
    for head, word in zip(heads.tolist(), words, strict=True):
        events[head].append(word)
    examples = []
    days = []
    found = dated_examples(window.corpus, list(words), EXAMPLES) if len(words) else []
    for word, head, choices in zip(words, heads.tolist(), found, strict=True):
        free = [choice for choice in choices if not _within_blocked(window, word, choice[0], blocked)]
        texts = [(word.join(sentence), day) for sentence, day in free or choices]
        told = [sum(fellow in text for fellow in events[head]) for text, _ in texts]
        text, day = texts[told.index(max(told))] if texts else ("", 0)
        examples.append(text)
        days.append(day)
    return examples, days


def _within_blocked(window: Run, word: str, sentence: Sentence, blocked: frozenset[str]) -> bool:
    if not blocked:
        return False
    before, after = sentence
    openings = [before[len(before) - size :] for size in range(min(REACH, len(before)) + 1)]
    around = [opening + word + after[:size] for opening in openings for size in range(REACH + 1)]
    return not blocked.isdisjoint(fold_words(window.lexicon, around))


def _share(shared: int, row: int, head: int, texts: list[set[int]], rising: Array) -> float:
    if shared < 2:
        return 0
    return float(max(shared / max(len(texts[row]) * rising[row], 1), shared / len(texts[head])))
