"""Values worked out by hand from the definitions."""

import math

import numpy as np
import pytest
from support import listing, unfiltered

from jieba_newword import Table, discover

GRAPES = "吃葡萄不吐葡萄皮不吃葡萄倒吐葡萄皮"


def measured(word, text, *columns):
    table = Table.of_words(listing([], text).run, [word])
    return [table[column][0] for column in columns]


def test_the_tongue_twister():
    expected = {"count": 4, "left_entropy": 0.6931, "right_entropy": 1.0397, "left_av": 2, "right_av": 3}
    expected |= {"av": 2, "nav": 1, "cohesion": 1.4469, "minmi3": 4.2195, "ami": 0.7235}
    assert listing([], GRAPES).run.corpus.size == 17
    assert measured("葡萄", GRAPES, *expected) == pytest.approx(list(expected.values()), abs=1e-4)


@pytest.mark.parametrize(
    ("scorer", "score"),
    {"entropy": 0.6931, "av": 2, "nav": 1, "minmi3": 4.2195, "ami_lw": 1.8221, "pmi": 1.4469, "frequency": 4}.items(),
)
def test_each_classic_score(scorer, score):
    scores = {row.word: row.score for row in unfiltered(GRAPES, scorer=scorer)}
    assert scores["葡萄"] == pytest.approx(score, abs=1e-4)


def test_the_smoothing_of_balanced_freedom_is_an_option():
    (row,) = listing(["葡萄"], GRAPES, scorer="ami_lw", option={"ami_lw.s": 0.5})
    assert row.score == pytest.approx(1.8221 + math.log((0.3466 + 1) / (0.3466 + 0.5)), abs=1e-3)


def test_a_string_with_no_freedom_on_either_side_is_rejected():
    lines = [f"{number}，甲葡萄乙" for number in range(4)]
    assert "葡萄" in unfiltered(lines).words
    assert "葡萄" not in unfiltered(lines, scorer="ami_lw", threshold=-math.inf).words


def test_each_boundary_is_a_neighbour_seen_once():
    columns = "count", "left_entropy", "right_entropy", "left_av", "right_av"
    found = measured("岚小满", "岚小满笑\n岚小满走\n问岚小满", *columns)
    assert found == pytest.approx([3, 1.0986, 1.0986, 3, 3], abs=1e-4)


def test_the_entropy_of_a_half_a_third_and_a_sixth():
    text = "，".join(f"葡萄{neighbour}" for neighbour in "皮皮皮干干酒")
    assert measured("葡萄", text, "right_entropy") == pytest.approx([1.0114], abs=1e-4)


def test_one_unit_gets_the_highest_cohesion_that_its_count_allows():
    assert measured("vivo", "买vivo不买vivo", "cohesion", "ami") == pytest.approx([math.log(5 / 2)] * 2)


@pytest.mark.parametrize("scale", [1, 10**8], ids=["as published", "beyond 32 bits"])
@pytest.mark.parametrize(
    ("size", "left", "right", "count", "ratio"),
    [(19_000_000, 2502, 32272, 117, 27.5), (24_000_000, 2774, 4797, 175, 315.6)],
    ids=["演唱/者", "电影/院"],
)
def test_published_ratios(size, left, right, count, ratio, scale):
    run = discover(GRAPES, scorer="pmi").run
    run.corpus.size = size * scale
    counts = {"count": [count], "prefix_counts": [[left, count]], "suffix_counts": [[count, right]]}
    table = Table(run, {name: np.array(values) * scale for name, values in counts.items()})
    assert math.exp(table["cohesion"][0]) == pytest.approx(ratio, abs=0.05)
    assert table["minmi3"][0] == pytest.approx(math.log(ratio * (count * scale) ** 2), abs=0.01)
