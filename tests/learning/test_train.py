import re

import numpy as np
import pytest
from support import planted

from jieba_newword import Miner, NewwordError, Table, discover, train
from jieba_newword.learning.model_file import load_model
from jieba_newword.learning.training import CLASSIC_FEATURES, Rates, cross_validated

# A reviewer who wants no words of two characters, which the shipped model likes best of all.
SHORT = re.findall(r"\S+", "嘴替 破防 躺平 摆烂 种草 氪金 团宠 宅家 佛系 抠图 爆单 控糖 撸猫 囤菜 遛娃 刷题 叠穿 夜跑")
LONG = re.findall(
    r"\S+",
    "碳排放配额 消息队列 云原生 元宇宙 氛围感 露营车 轻食店 智能门锁 无线充电 扫码点餐 新能源车 数字藏品 "
    "直播带货 社区团购 共享单车 人脸识别 跨境电商 虚拟偶像 电竞酒店 宠物医院",
)


@pytest.fixture
def corpus(reviews, save):
    return save("corpus.txt", reviews.read_text(encoding="utf-8") + "\n".join(planted(*SHORT, *LONG)))


@pytest.fixture
def labels(save):
    def labels(accepted, rejected):
        return save("labels.tsv", "".join([*(f"{w}\t1\n" for w in accepted), *(f"{w}\t0\n" for w in rejected)]))

    return labels


def scores(corpus, **options):
    return {row.word: row.score for row in discover(corpus, top=1000, **options)}


def test_labels_teach_about_words_that_were_not_labelled(corpus, labels, tmp_path):
    done = train(corpus, labels=labels(LONG[:15], [*SHORT[:15], "不在文中"]), output=tmp_path / "model.json")
    assert (done.words, done.non_words, done.unused) == (15, 15, 1)
    assert done.trained.true_negative > done.shipped.true_negative
    before, after = scores(corpus), scores(corpus, model=tmp_path / "model.json")
    assert all(after[word] < before[word] - 0.1 for word in SHORT[15:] if word in before)
    assert all(after[word] > 0.5 for word in LONG[15:] if before.get(word, 0) > 0.6)


def test_what_the_word_head_learns_alone_reaches_the_default_list(corpus, labels, tmp_path):
    model = tmp_path / "model.json"
    train(corpus, labels=labels(SHORT, LONG), unit="word", output=model)
    as_words, by_default = scores(corpus, model=model, unit="word"), scores(corpus, model=model)
    listed = [word for word, score in as_words.items() if score >= 0.5]
    assert len(listed) > 10
    assert all(by_default[word] >= as_words[word] for word in listed)


def test_few_labels_adapt_the_shipped_model_and_do_not_replace_it(corpus, labels, tmp_path):
    train(corpus, labels=labels(LONG[:7], SHORT[:3]), output=tmp_path / "model.json")
    before, after = scores(corpus), scores(corpus, model=tmp_path / "model.json")
    shared = sorted(before.keys() & after.keys())
    assert np.corrcoef([before[word] for word in shared], [after[word] for word in shared])[0, 1] > 0.95
    assert max(after[word] for word in shared if before[word] < 0.05) < 0.2


def test_cross_validation_never_shows_a_model_its_own_rows():
    class Memory:
        def __init__(self, features, labels):
            self.seen = features[0]

        def log_odds(self, features, heads):
            return np.where(np.isin(features[0], self.seen), 9.0, -9.0)

    assert cross_validated(Memory, np.arange(23.0)[None], np.arange(23) < 8, ("word",)).max() < 0.01


def test_rates():
    predicted, truth = np.array([1, 1, 1, 0, 0], bool), np.array([1, 1, 0, 1, 0], bool)
    assert Rates.of(predicted, truth) == Rates(2 / 3, 1 / 2, 2 / 3)


@pytest.mark.parametrize(("accepted", "rejected"), [(LONG[:4], SHORT[:4]), (LONG, []), ([], SHORT), ([], [])])
def test_too_few_labels_or_one_class_is_refused(corpus, labels, tmp_path, accepted, rejected):
    with pytest.raises(NewwordError, match=f"{len(accepted)} accepted and {len(rejected)} rejected"):
        train(corpus, labels=labels(accepted, rejected), output=tmp_path / "model.json")
    assert not (tmp_path / "model.json").exists()


def test_the_model_may_not_replace_what_it_learns_from(corpus, labels):
    decisions = labels(LONG, SHORT)
    for inputs, output in ((corpus, corpus), (corpus, decisions), (corpus.parent, corpus)):
        with pytest.raises(NewwordError, match="also an input"):
            train(inputs, labels=decisions, output=output)


@pytest.fixture
def gold(save, stock_jieba):
    """The long words are kept whole, and the short ones split."""
    tokenizer = stock_jieba([f"{word} 100000" for word in LONG + SHORT])
    cut = [[" ".join(t) if t in SHORT else t for t in tokenizer.lcut(line)] for line in planted(*SHORT, *LONG)]
    return save("gold.txt", "\n".join(map(" ".join, cut)))


def test_gold_text_teaches_the_word_head_only(gold, corpus):
    done = train(corpus, gold=gold)
    assert done.trained.true_positive > done.shipped.true_positive
    assert done.model.heads["word"].weights.any()
    assert done.model.refining.heads["word"].weights.any()
    assert not done.model.heads["term"].weights.any()
    assert not done.model.refining.heads["term"].weights.any()


def test_words_too_short_for_a_term_teach_the_term_head_nothing(corpus, labels):
    without = train(corpus, labels=labels(LONG[:10], LONG[10:]), unit="term")
    done = train(corpus, labels=labels([*LONG[:10], *SHORT], LONG[10:]), unit="term")
    assert done.unused == len(SHORT)
    assert done.model.heads["term"].intercept == without.model.heads["term"].intercept


def test_gold_may_be_one_column_of_a_table(gold, save):
    lines = gold.read_text(encoding="utf-8").splitlines()
    table = save("gold.tsv", "\n".join(["raw\tcut", *(f"{line.replace(' ', '')}\t{line}" for line in lines)]))
    of_table, of_text = train(gold=table, column="cut"), train(gold=gold)
    assert of_table.model.heads["word"].intercept == of_text.model.heads["word"].intercept


def test_without_the_tagger_the_new_model_has_one_stage(corpus, labels):
    assert train(corpus, labels=labels(LONG, SHORT), no_refiner="tagger").model.refining is None


def test_the_command_reports_both_models(command, gold, tmp_path):
    for arguments in ([gold, "--gold"], ["--gold", gold]):
        printed = command("train", *arguments, "-o", tmp_path / "model.json").stdout.splitlines()
        assert printed[1].split() == ["true", "positive", "true", "negative", "precision"]
        assert [line.count("%") for line in printed[2:4]] == [3, 3]
    assert load_model(tmp_path / "model.json").features == load_model().features


def test_the_classic_model_screens_and_maps_a_new_corpus_onto_its_range(corpus, labels, reviews, tmp_path):
    path = tmp_path / "classic.json"
    model = train(corpus, labels=labels(LONG, SHORT), features="classic", min={"cohesion": 4}, output=path).model
    assert (model.features, model.screen["cohesion"]) == (CLASSIC_FEATURES, 4)

    result = discover(reviews, model=path, threshold=0, no_filter=["templates", "counted", "overlaps"])
    table = Table(result.run, result.columns)
    passed = model.passes(table)
    assert 0 < passed.sum() < len(table)
    assert not table["score"][~passed].any()
    features = model.matrix(table)[:, passed].astype(float)
    low, span = features.min(axis=1, keepdims=True), np.ptp(features, axis=1, keepdims=True)
    mapped = model.ranges[:, :1] + (features - low) / span * np.diff(model.ranges)
    odds = model.heads["word"].intercept + model.heads["word"].weights @ mapped
    assert table["score"][passed] == pytest.approx(1 / (1 + np.exp(-odds)), abs=1e-4)
    with pytest.raises(NewwordError, match="is a classic model"):
        train(corpus, labels=labels(LONG, SHORT), model=path)


def test_a_few_rejections_leave_most_of_the_list(data, tmp_path):
    text = data / "corpora" / "deep-learning.txt"
    before = discover(text).words
    labels = dict.fromkeys(before[:3], True) | dict.fromkeys(before[-170::10], False)
    train(text, labels=labels, output=tmp_path / "model.json")
    assert len({*before} & {*discover(text, model=tmp_path / "model.json").words}) > 0.75 * len(before)


def test_the_order_of_the_labels_does_not_matter(corpus):
    labels = dict.fromkeys(LONG[:8] + SHORT[:3], True) | dict.fromkeys(LONG[8:12] + SHORT[3:12], False)
    forwards, backwards = train(corpus, labels=labels), train(corpus, labels=dict(reversed(labels.items())))
    assert repr(forwards) == repr(backwards)
    assert len(repr(forwards)) < 500


def test_only_a_model_is_replaced_without_force(corpus, labels, save):
    taught = {"labels": labels(LONG, SHORT), "output": save("userdict.txt", "螺蛳粉 6 n\n")}
    with pytest.raises(NewwordError, match="is not a model"):
        train(corpus, **taught)
    assert taught["output"].read_text(encoding="utf-8") == "螺蛳粉 6 n\n"
    with pytest.raises(NewwordError, match="replace it with `force`"):
        train(corpus, labels=taught["labels"]).save(taught["output"])
    train(corpus, **taught, force=True)
    train(corpus, **taught)
    assert load_model(taught["output"]).refining


def test_the_advice_names_the_unit_that_has_learned(command, corpus, labels, tmp_path):
    said = command("train", corpus, "--labels", labels(LONG, SHORT), "--unit", "word", "-o", tmp_path / "m.json").stdout
    assert "m.json --unit word`" in said


@pytest.mark.parametrize("features", ["full", "classic"])
def test_a_trained_model_can_be_used_without_its_file(corpus, labels, tmp_path, features):
    training = train(corpus, labels=labels(LONG, SHORT), features=features, output=tmp_path / "model.json")
    saved, direct, shipped = (
        discover(corpus, model=model, top=9) for model in (tmp_path / "model.json", training.model, None)
    )
    assert direct.entries.lines() == saved.entries.lines()
    assert direct.columns["score"].tolist() == saved.columns["score"].tolist() != shipped.columns["score"].tolist()


def test_a_classic_model_cannot_screen_by_its_own_columns(corpus, labels):
    with pytest.raises(NewwordError, match="cannot screen by word_probability"):
        train(corpus, labels=labels(LONG, SHORT), features="classic", min={"word_probability": 0.1})


def test_the_letter_cases_of_a_word_are_one_label(labels):
    text = planted(*LONG[:5], *SHORT[:5], "C位", "c位")
    done = train(text, labels=labels([*LONG[:5], "C位"], [*SHORT[:5], "c位"]), keep_repeats=True)
    assert (done.words, done.non_words) == (6, 5)


def test_a_miners_unit_holds_for_gold_text(gold):
    assert Miner(unit="term").train(gold=gold).unused == train(gold=gold, unit="term").unused > train(gold=gold).unused
