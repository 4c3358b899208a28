"""What a text puts in title marks. A title can have any form: 杉杉来了, 知否知否, 101次求婚."""

from collections import Counter

import numpy as np

from ..arrays import NEWLINE, Array, to_words

OPENING, CLOSING = map(ord, "《》")
LONGEST_TITLE = 16


def titles_in(text: Array) -> Counter[str]:
    starts = np.flatnonzero(text == OPENING) + 1
    following = text.take(starts[:, None] + np.arange(LONGEST_TITLE + 1), mode="clip")
    within = np.logical_and.accumulate((following != CLOSING) & (following != NEWLINE), axis=1)
    is_closed = following[np.arange(len(starts)), within.argmin(axis=1)] == CLOSING
    return Counter(to_words((following * within)[is_closed & within[:, 0]]))
