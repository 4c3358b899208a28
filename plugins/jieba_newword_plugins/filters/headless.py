"""A sign that no candidate crosses cuts off a name's head: TCP/IP协议 leaves IP协议, and ①号线 leaves 号线."""

from collections.abc import Iterator

import numpy as np

from jieba_newword import (
    FIRST_SPELLED,
    HAN,
    LATIN,
    SCRIPTS,
    Array,
    Filter,
    Option,
    Table,
    hookimpl,
    in_clause,
    to_text,
    word_classes,
)

from ..statistics.spelling import NUMBER

SHARE = 0.8
REQUIRES = ("units", "characters", "left_contexts", "context_count")
SIGNS = "/／+×*:~～=≠'’^"
ENCLOSED = to_text(np.r_[0x2460:0x2500, 0x2776:0x2794, 0x3220:0x322A])
"""①, ⑴, Ⓐ, ❶, ㈠ and their like."""


def keep(table: Table, share: float) -> Array:
    sign, head = table["left_contexts"][:, :, 0], table["left_contexts"][:, :, 1]
    least = share * np.maximum(table["context_count"], 1)
    within_latin = (word_classes.among(sign, SIGNS) & (SCRIPTS[head] == LATIN)).sum(axis=1) >= least
    within_latin &= table["units"][:, 0] >= FIRST_SPELLED
    after_hyphen = ((sign == ord("-")) & (SCRIPTS[head] == HAN)).sum(axis=1) >= least  # 57战机, if 苏-57战机 is known
    after_hyphen &= table["characters"][:, 0] == NUMBER
    numbered = word_classes.among(sign, ENCLOSED)
    in_sentence = 2 * (numbered & in_clause(head)).sum(axis=1) > numbered.sum(axis=1)  # not the items of a list
    kept: Array = ~(within_latin | after_hyphen | (in_sentence & (numbered.sum(axis=1) >= least)))
    return kept


def keep_guesses(table: Table) -> Array:
    """jieba's guesses become hot words without being candidates."""
    guessed = table["origin"] == "guess"
    kept = np.ones(len(table), bool)
    if guessed.any():
        kept[guessed] = keep(table.take(guessed), SHARE)
    return kept


@hookimpl
def newword_filters() -> Iterator[Filter]:
    option = Option("share", SHARE, "the share of occurrences after such a head that makes a remainder")
    summary = "drops what is left of a name that a sign cuts, such as IP协议 of TCP/IP协议"
    yield Filter("headless", summary, keep, REQUIRES, (option,), late=True, order=71)
    summary = "for `hot`: drops such a remainder among jieba's guesses"
    yield Filter("headless_guesses", summary, keep_guesses, ("origin", *REQUIRES), scope="rises", order=46)
