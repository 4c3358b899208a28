from jieba_newword import discover, keywords


def test_importance_is_computed_only_when_asked_for(reviews):
    stages = []
    plain = discover(reviews, progress=lambda stage, *_: stages.append(stage))
    assert "linking" not in stages
    asked = discover(reviews, importance=True, progress=lambda stage, *_: stages.append(stage))
    assert "linking" in stages
    assert list(asked.columns) == [*plain.columns, "importance", "keyword"]
    assert asked.words == plain.words


def test_importance_and_the_mark_are_those_of_keywords(reviews, monkeypatch):
    monkeypatch.setattr("jieba_newword_plugins.refiners.importance.TOP_KEYWORDS", 5)
    ranked = keywords(reviews, top=10_000)
    ranks, rows = {row.word: row.score for row in ranked}, list(discover(reviews, importance=True))
    assert [row.importance for row in rows] == [ranks.get(row.word, 0) for row in rows]
    assert {row.word for row in rows if row.keyword} == {row.word for row in rows} & set(ranked.words[:5]) != set()


def test_top_takes_the_most_important_or_the_best(reviews):
    rows = list(discover(reviews, importance=True))
    assert list(discover(reviews, sort="importance", top=3)) == sorted(rows, key=lambda row: -row.importance)[:3]
    assert list(discover(reviews, importance=True, top=3)) == rows[:3]


def test_top_reaches_below_the_threshold(reviews):
    top = len(discover(reviews)) + 2
    assert set(discover(reviews, sort="importance", top=top).words) == set(discover(reviews, top=top).words)


def test_a_second_update_adds_nothing(reviews, tmp_path):
    options = {"sort": "importance", "top": 3, "update": tmp_path / "userdict.txt"}
    assert [len(discover(reviews, **options)) for _ in range(2)] == [3, 0]
