"""Cleaners, refiners, scorers as columns, and the one selection."""

import weakref
from dataclasses import replace

import numpy as np
import pytest
from support import planted, saved

from jieba_newword import Cleaner, NewwordError, Refiner, Scorer, Sink, Statistic, discover, explain, hot
from jieba_newword.plugin.registry import Registry


def test_a_cleaner_mends_the_text_and_can_be_turned_off():
    def unmask(text, tally):
        tally["masks removed"] += text.count("*")
        return text.replace("*", "")

    options = {"inputs": planted("螺*蛳粉"), "plugins": [Cleaner("unmask", "", unmask)]}
    result = discover(**options)
    assert ("螺蛳粉" in result, result.run.tally["masks removed"]) == (True, 8)
    assert "螺蛳粉" not in discover(**options, no_cleaner="unmask")


def test_a_refiner_sees_the_shortlist_once_and_replaces_the_score(reviews, shrink):
    seen = []

    def favour(table):
        seen.append(table["score"].tolist())
        return {"score": np.where(table["word"] == "不一样", 99, table["score"]), "place": np.arange(len(table))}

    refiner = Refiner("favour", "", favour, provides=("score", "place"), admits=lambda table: table["word"] == "不一样")
    shrink(100)
    result = discover(reviews, scorer="ami_lw", plugins=[refiner], min={"place": 1})
    assert (result[0].word, result[0].score) == ("不一样", 99)
    assert len(seen) == 1
    assert seen[0] == sorted(seen[0], reverse=True)
    assert result.dropped["min place"] == 1
    assert "不一样" not in discover(reviews, scorer="ami_lw", plugins=[refiner], no_refiner="favour")


def test_rows_far_below_the_threshold_last_until_the_final_score(reviews):
    lowest = []

    def note_lowest(table):
        lowest.append(table["score"].min())
        return {"score": table["score"]} if len(lowest) == 1 else {"seen": table["count"]}

    scoring = Refiner("scoring", "keeps the score", note_lowest, provides=("score",), order=200)
    later = Refiner("later", "only looks", note_lowest, provides=("seen",), order=300)
    discover(reviews, plugins=[scoring, later])
    assert lowest[0] < 0.25 <= lowest[1]


def test_a_table_is_freed_once_later_steps_have_their_own(reviews, tmp_path):
    tables, alive = [], []

    def rescore(table):
        alive.append([earlier() is not None for earlier in tables])
        tables.append(weakref.ref(table))
        return {"score": table["score"]}

    def last(table):
        rescore(table)
        return {"place": np.arange(len(table))}

    plugins = [
        Refiner("first", "", rescore, provides=("score",), order=1),
        Refiner("last", "", last, provides=("place",), order=99),
        Sink("probe", "", lambda *_: alive.append([table() is not None for table in tables]), extensions=(".probe",)),
    ]
    discover(reviews, plugins=plugins, output=tmp_path / "out.probe")
    assert alive == [[], [False], [False, False]]


def test_scorers_combine(reviews):
    result = discover(reviews, scorer=lambda table: table["model"] * table["ami_lw"], top=20)
    assert result.columns["score"] == pytest.approx(result.columns["model"] * result.columns["ami_lw"])
    by_itself = {row.word: row.score for row in discover(reviews, scorer="ami_lw", top=10_000)}
    assert by_itself["螺蛳粉"] == result["螺蛳粉"].ami_lw


def test_another_scorer_sets_a_minimum_and_stands_in_the_table(reviews, tmp_path):
    shown = discover(reviews, show="ami_lw,pmi")
    least = float(np.median(shown.columns["ami_lw"]))
    assert discover(reviews, min={"ami_lw": least}).words == [row.word for row in shown if row.ami_lw >= least]
    assert {"ami_lw", "pmi"} <= set(saved(shown, tmp_path, "table").decode().split("\n")[0].split())


@pytest.mark.parametrize("column", ["count", "ami_lw", "importance"])
def test_any_column_sorts_the_same_finds_and_explain_agrees(reviews, column):
    result = discover(reviews, sort=column)
    assert sorted(result.words) == sorted(discover(reviews).words)
    assert (np.diff(result.columns[column]) <= 0).all()
    assert discover(reviews, sort=column, top=3).words == result.words[:3]
    assert explain(result[1].word, reviews, sort=column).rank == 2


def test_texts_sort_upwards(reviews):
    assert discover(reviews, sort="word").words == sorted(discover(reviews).words)


def test_a_scorer_keeps_its_explanation_under_another_name(reviews):
    twin = replace(Registry().get(Scorer, "model"), name="twin")
    effects = explain("螺蛳粉", reviews, scorer=twin).effects
    assert effects
    assert effects == explain("螺蛳粉", reviews, no_refiner="tagger").effects[: len(effects)]


def test_explain_names_the_known_words_within_and_across():
    found = explain("楚乔传", ["楚乔传播出那年就很火。", "听说楚乔传播完了。"])
    assert "传播" in found.known_across
    assert explain("扫地机器人", planted("扫地机器人")).known_within[:1] == ["扫地"]


def test_statistics_that_need_each_other_are_named(reviews):
    hen = Statistic("hen", "", lambda table: {"hen": table["egg"]}, provides=("hen",))
    egg = Statistic("egg", "", lambda table: {"egg": table.take(slice(None))["hen"]}, provides=("egg",))
    with pytest.raises(NewwordError, match="hen needs egg needs hen"):
        discover(reviews, plugins=[hen, egg], min={"hen": 0})


def test_a_clash_of_extensions_is_an_error_or_a_stated_override(reviews, tmp_path):
    def sink(name, extension, **more):
        return Sink(name, "", lambda result, stream: stream.write(name), extensions=(extension,), **more)

    with pytest.raises(NewwordError, match=r"two plugins claim the extension \.md.*overrides=True"):
        discover(reviews, plugins=[sink("a", ".md"), sink("b", ".md")])
    result = discover(reviews, plugins=[sink("z", ".md", overrides=True), sink("a", ".md"), sink("mine", ".csv")])
    result.save(tmp_path / "words.md", tmp_path / "words.csv")
    assert [(tmp_path / name).read_text() for name in ("words.md", "words.csv")] == ["z", "mine"]
    assert "the sink mine takes the extension .csv from the sink csv" in result.run.registry.overridden


def test_a_rule_of_hot_words_can_be_turned_off():
    before = [{"text": line, "date": "2024-03-01"} for line in planted("旧闻")]
    now = [{"text": line, "date": "2024-03-20"} for line in planted("本期节目")]
    options = {"column": "text", "time_column": "date", "top": 50, "threshold": 0, "scorer": "pmi"}
    assert "本期节目" not in hot(before + now, **options)
    assert "本期节目" in hot(before + now, **options, no_filter=["pointers", "phrases"])


def test_the_command_prints_the_stages_in_order(command):
    headings = [line.split(":")[0] for line in command("plugins").stdout.splitlines() if line[0].isdigit()]
    stages = ["read", "clean", "generate", "screen", "score", "refine", "select", "write"]
    assert headings == [f"{number}. {stage}" for number, stage in enumerate(stages, 1)]
