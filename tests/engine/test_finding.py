"""The finder and the index against slow references."""

import re

import numpy as np
from hypothesis import given, settings, strategies as st

from jieba_newword import code_points, to_matrix
from jieba_newword.corpus.strings import Finder
from jieba_newword.kernels.fingerprints import MISSING, insert, look_up, new_index, prints
from jieba_newword.kernels.match import BATCH

words = st.lists(st.text("葡萄皮𠮷a", min_size=1, max_size=5), min_size=1, max_size=12, unique=True)
lines = st.lists(st.text("葡萄皮𠮷a，", max_size=30), min_size=1, max_size=8)


def found(finder, text):
    rows, starts = finder.find(code_points(text))
    return list(zip(rows.tolist(), starts.tolist(), strict=True))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(words, lines, st.integers(BATCH - 20, BATCH))
def test_every_occurrence_is_found_in_order_across_batches(words, lines, margin):
    text = "。" * margin + "\n".join(lines)
    expected = [(row, match.start()) for row, word in enumerate(words) for match in re.finditer(f"(?={word})", text)]
    assert sorted(found(Finder(to_matrix(words)), text), key=lambda pair: pair[0]) == expected


def test_a_text_in_which_every_word_matches_everywhere():
    words, text = ["哈" * length for length in range(1, 41)], "哈" * (3 * BATCH)
    rows, _ = Finder(to_matrix(words)).find(code_points(text))
    assert np.bincount(rows).tolist() == [len(text) - len(word) + 1 for word in words]


def test_a_sample_depends_on_each_line_alone(reviews):
    lines = [f"{line}\n" for line in reviews.read_text(encoding="utf-8").splitlines()]
    finder = Finder(to_matrix(["的", "螺蛳", "螺蛳粉"]), 2)
    offsets = np.cumsum([0, *map(len, lines[:-1])]).tolist()
    apart = [(row, at + start) for line, at in zip(lines, offsets, strict=True) for row, start in found(finder, line)]
    assert {row for row, _ in apart} == {0, 1, 2}
    assert sorted(found(finder, "".join(lines))) == sorted(apart)


def test_the_copies_of_a_line_are_sampled_one_by_one():
    for query in ("螺蛳粉", "螺蛳粉加盟", "柳州螺蛳粉"):
        assert 70 < len(found(Finder(to_matrix(["螺蛳粉"]), 10), f"{query}\n" * 1000)) < 130


def test_a_full_index_is_a_dict():
    for size in (1, 5, 1000):
        keys = prints(np.random.default_rng(size).integers(1, 2 * size, (2 * size, 1), endpoint=True))
        expected = dict(zip(keys[:size].tolist(), range(size), strict=True))
        index = new_index(len(expected))
        insert(index, keys[:size], np.arange(size))
        assert look_up(index, np.append(keys, 0)).tolist() == [expected.get(key, MISSING) for key in [*keys, 0]]
