"""A guard on real text. The shipped model was trained on these sets, so the figures are floors, and not to publish."""

import pytest

from jieba_newword import discover, evaluate


@pytest.mark.parametrize(("name", "least_gain"), [("novel", 1.0), ("forum", 0.1), ("trad", 4.8)])
def test_the_dictionary_improves_the_cut(data, tmp_path, name, least_gain):
    folder = data / "yardstick/sets" / name
    discover(folder / "raw.txt", unit="word", output=tmp_path / "userdict.txt")
    judged = evaluate(folder / "gold.txt", tmp_path / "userdict.txt")
    assert judged.f1_gain >= least_gain
    assert judged.precision >= 0.7
