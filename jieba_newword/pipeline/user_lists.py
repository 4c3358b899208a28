"""From the options `known`, `block` and `labels` to the user's lists."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..errors import NewwordError
from ..kernels.route import LONGEST_WORD
from ..reading.labels import Label, read_labels
from ..reading.wordlists import read_words
from ..userdict.user_lists import UserLists
from .settings import holds_words, word_sources


def read_user_lists(known: object, block: object, labels: Any) -> UserLists:
    """Each is files, or words in memory."""
    labelled = _labels(labels)
    if overlong := [word for word in labelled if len(word) > LONGEST_WORD]:
        raise NewwordError(f"--labels: {overlong[0][:20]}... is no word: it has over {LONGEST_WORD} characters")
    decisions = {word: label.accepted for word, label in labelled.items() if label.accepted is not None}
    tags = {word: label.tag for word, label in labelled.items() if label.tag}
    rejected = [word for word, accepted in decisions.items() if not accepted]
    blocked = frozenset([*_words(block), *rejected])
    return UserLists(frozenset(_words(known)), blocked, decisions, tags)


def _words(option: object) -> Iterator[str]:
    for source in word_sources(option):
        if holds_words(source):
            yield from source
        elif isinstance(source, str) and not os.path.exists(source):
            raise NewwordError(f"cannot read {source}: there is no such file; give the words themselves as a set")
        else:
            yield from read_words(Path(source))


def _labels(labels: Any) -> dict[str, Label]:
    if labels is None:
        return {}
    if not holds_words(labels):
        return read_labels(Path(labels))
    if not isinstance(labels, Mapping):
        return dict.fromkeys(sorted(labels), Label(True))
    if unclear := [word for word, label in labels.items() if label not in (True, False)]:
        raise NewwordError(f"--labels maps each word to True or False, not {unclear[0]} to {labels[unclear[0]]!r}")
    return {word: Label(bool(label)) for word, label in labels.items()}
