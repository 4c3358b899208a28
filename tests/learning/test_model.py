import json
from dataclasses import replace

import numpy as np
import pytest
from support import planted, unread

from jieba_newword import NewwordError, discover, explain
from jieba_newword.learning.model_file import load_model, model_text
from jieba_newword.learning.regression import fit_logistic


def walked(head, row):
    """The slow reference: one row down each tree."""
    total = head.intercept + float(head.weights @ row)
    for tests, limits, leaves in zip(head.tests, head.limits, head.leaves, strict=True):
        node = 0
        while node < len(tests):
            node = 2 * node + 1 + int(row[tests[node]] > limits[node])
        total += float(leaves[node - len(tests)])
    return total


def test_the_kernel_equals_a_walk_down_each_tree():
    model, chance = load_model(), np.random.default_rng(0)
    head = model.heads["word"].adjusted(0.9, 0.5, chance.normal(size=len(model.features)) / 50)
    features = chance.normal(size=(len(model.features), 300)).astype(np.float32) * 3
    features[head.tests[0, 0]] = head.limits[0, 0]  # exactly at a limit
    rows = [0, 1, 255, 256, 299]
    assert head.log_odds(features)[rows] == pytest.approx([walked(head, features[:, row]) for row in rows], abs=1e-3)


def test_a_model_survives_its_file(checkout):
    model = load_model()
    assert model_text(model).splitlines() == (checkout / "dicts/model.json").read_text(encoding="utf-8").splitlines()
    assert any("THUOCL" in credit for credit in model.credits)


def test_a_saved_model_of_version_1_opens_and_scores(checkout):
    """The file was written by the first release, and must never be regenerated."""
    result = discover(planted("螺蛳粉"), model=checkout / "tests/learning/version-1.json", top=1)
    assert (result.words, result.columns["score"][0]) == (
        ["螺蛳粉"],
        pytest.approx(1 / (1 + np.exp(-(0.5 * 8 - 3 + 1)))),
    )


def test_the_unit_picks_the_head_and_each_row_names_its_own(reviews):
    words, terms, both = ({row.word: row for row in discover(reviews, unit=unit)} for unit in ("word", "term", "all"))
    assert all(row.score == row.word_probability >= 0.5 and row.unit == "word" for row in words.values())
    assert all(row.score == row.term_probability and row.unit == "term" and len(row.word) > 2 for row in terms.values())
    assert terms.keys() < both.keys() <= words.keys() | terms.keys()
    assert (both["社恐"].unit, both["扫地机器人"].unit) == ("word", "term")
    assert "扫地机器人" not in words


def test_the_term_head_caps_the_word_head_in_the_default_list_alone(reviews, save):
    shipped = load_model()
    doubting = {**shipped.refining.heads, "term": shipped.refining.heads["term"].adjusted(0, -3)}
    capped = replace(shipped.refining, heads=doubting)
    with_lead = save("capped.json", model_text(replace(shipped, refining=capped)))
    assert "社恐" not in discover(reviews, model=with_lead).words
    assert "社恐" in discover(reviews, model=with_lead, unit="word").words
    found = explain("社恐", reviews, model=with_lead)
    assert found.statistics["score"] == pytest.approx(1 / (1 + np.exp(3 - capped.lead)))
    assert any("--unit word" in remark for remark in found.remarks)

    fields = json.loads(with_lead.read_text(encoding="utf-8"))
    del fields["lead"], fields["refining"]["lead"]
    assert "社恐" in discover(reviews, model=save("earlier.json", json.dumps(fields))).words


def changed(fields, path, value):
    for key in path[:-1]:
        fields = fields[key]
    fields[path[-1]] = value


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (["version"], 3, "format version 3"),
        (["format"], "other", "not a model file"),
        (["features", 0], "colour", "needs the column 'colour'"),
        (["screen"], {"colour": 1}, "needs the column 'colour'"),
        (["features", 0], "word", "no number"),
        (["heads", "word", "tests", 0, 0], 10_000, "damaged"),
        (["refining", "features", 0], "colour", "needs the column 'colour'"),
        (["refining", "features", 0], "tag", "damaged"),
        (["refining", "lead"], "far", "damaged"),
        (["refining", "layer", "biases"], [1.0], "damaged"),
        (["tagging", "heads", "nr", "unit_weights"], [], "damaged"),
        (["heads", "term", "weights"], [1.0], "damaged"),
        (["heads", "term", "intercept"], float("nan"), "damaged"),
    ],
)
def test_a_model_that_does_not_fit_is_refused(save, path, value, message):
    fields = json.loads(model_text(load_model()))
    changed(fields, path, value)
    with pytest.raises(NewwordError, match=message):
        discover(
            planted("螺蛳粉") if message == "no number" else unread(), model=save("model.json", json.dumps(fields))
        )


@pytest.mark.parametrize("content", [b"", b"\x80\x04K\x01.", b"[1]", b"[" * 100_000])
def test_other_files_are_no_models(save, content):
    with pytest.raises(NewwordError, match="not a model file"):
        load_model(save("model.json", content))


def test_regression_recovers_the_weights_behind_its_labels():
    chance = np.random.default_rng(0)
    features = chance.normal([[5], [0], [1]], [[2], [0.1], [0]], size=(3, 20_000))
    labels = chance.random(20_000) < 1 / (1 + np.exp(-(features[0] - 10 * features[1] - 5)))
    intercept, weights = fit_logistic(features, labels, ridge=1.0)
    assert [intercept, *weights] == pytest.approx([-5, 1, -10, 0], rel=0.05)
