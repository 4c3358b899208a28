"""What reading the sentences adds. The sentences are model-written."""

import json

import pytest
from support import planted, saved

from jieba_newword import Table, discover, explain
from jieba_newword.learning.model_file import load_model, model_text
from jieba_newword_plugins.statistics import readings

DEEDS = ["{}站了起来。", "她问{}要不要走。", "只听{}说道：好。", "大家都在等{}。", "{}的脸色变了。", "我把信交给了{}。"]
VISITS = [
    "我们来到{}。",
    "他住在{}多年。",
    "从{}出发要两天。",
    "{}位于河的北岸。",
    "去年{}下了大雪。",
    "车队经过{}时停下了。",
]
DEALS = ["{}今天发布公告。", "他在{}工作。", "收购{}的计划失败了。", "据{}负责人介绍，一切正常。", "与{}签了合同。"]
USES = ["别再{}了。", "她喜欢{}。", "周末在家{}很开心。", "我们一起{}吧。", "下班就去{}。", "他正在{}呢。"]
TAGGED = {"裴照野": ("nr", DEEDS), "青禾镇": ("ns", VISITS), "恒澜集团": ("nt", DEALS), "摆烂": ("v", USES)}


@pytest.fixture(scope="module")
def story(reviews):
    lines = [line.format(word) for word, (_, lines) in TAGGED.items() for line in lines]
    return [*reviews.read_text(encoding="utf-8").splitlines(), *lines]


def tags(result):
    return dict(zip(result.words, result.columns["tag"], strict=True))


@pytest.mark.parametrize("options", [{}, {"scorer": "ami_lw", "top": 300}, {"model": "tests/learning/version-1.json"}])
def test_each_find_has_its_tag_whichever_scorer_ran(story, checkout, options):
    options = {name: checkout / value if name == "model" else value for name, value in options.items()}
    found = tags(discover(story, **options))
    assert {word: found[word] for word in TAGGED} == {word: tag for word, (tag, _) in TAGGED.items()}
    assert found["螺蛳粉"] == "n"
    assert set(found.values()) <= {"n", "nr", "ns", "nt", "v", "vn", "a"}


def test_the_tag_reaches_the_dictionary(story, tmp_path):
    lines = saved(discover(story), tmp_path, "jieba").decode().splitlines()
    assert {line.split()[0]: line.split()[2] for line in lines}["裴照野"] == "nr"


def test_a_cast_list_has_known_names_and_no_ordinary_words(story):
    """jieba's dictionary has 巧克力 as a person."""
    lines = [*story, *(line.format("诸葛亮") for line in DEEDS), *planted("巧克力")]
    cast = discover(lines, tag="nr", include_known=True).words
    assert {"裴照野", "诸葛亮"} <= set(cast)
    assert not {"巧克力", "青禾镇", "螺蛳粉"} & set(cast)


def test_a_word_is_tagged_without_any_text():
    run = discover("").run
    assert Table.of_words(run, ["裴照野", "恒澜集团", "GPT-4", "圖書館"])["tag"].tolist() == ["nr", "nt", "n", "n"]


@pytest.mark.parametrize("word", ["什麼", "怎麼", "為什麼", "瞭解", "藉機"])
def test_a_variant_has_the_known_words_tag(word):
    expected = {"什麼": "r", "怎麼": "r", "為什麼": "r", "瞭解": "v", "藉機": "n"}
    (row,) = (row for row in discover(planted(word), top=100) if row.word == word)
    assert (row.variant, row.tag) == (True, expected[word])


def test_a_cast_list_has_no_variant_that_jieba_mistakes_for_a_person():
    text = planted("衛星")
    assert discover(text, top=100)["衛星"].tag == "nr"
    assert "衛星" not in discover(text, top=100, tag="nr")


def test_variants_go_last_in_simplified_text_alone(story):
    variants = discover([*story, *planted("圖書館")]).columns["variant"].tolist()
    assert variants == sorted(variants) != sorted(variants, reverse=True)
    traditional = [f"{number}這間圖書館裡的鬆弛感讓學習變得輕鬆" for number in "甲乙丙"] + [
        line.format(word)
        for word in ("圖書館", "經濟", "鬆弛感")
        for line in ("這個{}對嗎", "關於{}說過", "還沒{}時", "從{}開始")
    ]
    scores = discover(traditional, top=50).columns["score"].tolist()
    assert scores == sorted(scores, reverse=True)


def test_reading_changes_the_score_and_can_be_turned_off(story):
    read, unread = ({row.word: row.score for row in discover(story, no_refiner=off)} for off in ([], "tagger"))
    assert read["裴照野"] != unread["裴照野"]
    assert "tag" not in discover(story, no_refiner="tagger").columns


def test_a_score_depends_on_neither_top_nor_jobs_nor_blocks(story, shrink, monkeypatch):
    whole = discover(story, jobs=1)
    assert list(discover(story, top=10)) == list(whole)[:10]
    shrink(60)
    monkeypatch.setattr("jieba_newword_plugins.refiners.tagger.BLOCK_ROWS", 7)
    assert list(discover(story, jobs=2)) == list(whole)


def test_another_scorer_keeps_its_score_when_the_models_is_shown(story):
    shown = discover(story, scorer="ami_lw", show="model")
    assert shown.columns["score"].tolist() == discover(story, scorer="ami_lw").columns["score"].tolist()
    final = {row.word: row.score for row in discover(story)}
    assert dict(zip(shown.words, shown.columns["model"], strict=True))["螺蛳粉"] == final["螺蛳粉"]


def test_explain_says_what_the_tagger_read_and_how_jieba_cuts_the_text(story):
    found = explain("裴照野", story)
    assert [remark for remark in found.remarks if "裴照野/PER" in remark]
    assert found.statistics["tag"] == "nr"
    lines = ["芈瑶传播出以后很火。", "等芈瑶传播完再看。", "芈瑶传播了三遍。"]
    assert explain("芈瑶传", lines).cut[-1] == "传播"


@pytest.fixture
def uncapped(save):
    fields = json.loads(model_text(load_model()))
    del fields["refining"]["lead"]
    return save("uncapped.json", json.dumps(fields))


def test_the_gate_spares_reading_and_leaves_the_list(story, monkeypatch):
    read, read_spans = [], readings.read_spans

    def counted(passages, lexicon):
        read.append(len(passages.text))
        return read_spans(passages, lexicon)

    monkeypatch.setattr(readings, "read_spans", counted)
    gated = list(discover(story))
    with_gate = sum(read)
    monkeypatch.setattr("jieba_newword_plugins.refiners.tagger.GATE", float("-inf"))
    assert gated == list(discover(story))
    assert with_gate < 0.9 * (sum(read) - with_gate)


def test_what_the_gate_stops_scores_low_and_explain_says_why(story, uncapped):
    lines = [*story, "学校的食堂很挤。", "食堂很挤，不会再来", "感觉食堂很挤啊"]
    stopped = explain("食堂很挤", lines)
    assert stopped.statistics["score"] < 0.05
    assert any("worded as a loose phrase" in remark for remark in stopped.remarks)
    for options in ({"model": uncapped}, {"unit": "word"}):
        assert any("The tagger reads" in remark for remark in explain("食堂很挤", lines, **options).remarks)
    assert tags(discover(lines, threshold=0.0001))["食堂很挤"]


def test_the_gate_stops_no_title(story):
    lines = [*story, "最近在看《食堂很挤》。", "他说食堂很挤不好看", "推荐食堂很挤给你", "食堂很挤拍完了"]
    assert any("The tagger reads" in remark for remark in explain("食堂很挤", lines).remarks)


def test_a_drug_is_no_person_or_place():
    drugs = ["奥希替尼", "恩格列净", "美罗培南", "司美格鲁肽"]
    assert Table.of_words(discover(planted(*drugs)).run, drugs)["tag"].tolist() == ["n"] * len(drugs)


@pytest.mark.parametrize("refiner", ["tagger", "tags"])
def test_a_labelled_tag_holds_without_the_tagger(reviews, save, refiner):
    result = discover(reviews, labels=save("labels.tsv", "word\tlabel\ttag\n螺蛳粉\t1\tnz\n"), no_refiner=refiner)
    assert {word: tag for word, tag in result.entries.tags.items() if tag != "n"} == {"螺蛳粉": "nz"}
