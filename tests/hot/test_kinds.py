"""What cannot be a topic is left out by its kind, even where discovery offers it."""

import numpy as np
import pytest

from jieba_newword import Scorer, Table, discover, hot
from jieba_newword_plugins.filters import numerals
from jieba_newword_plugins.filters.fragments import without_fragments

SURROUNDINGS = list(zip("甲乙丙丁戊己", "子丑寅卯辰巳", strict=True))


def listed(phrase, *finds, **options):
    """The hot words among six texts with the phrase, if discovery finds just these."""
    now = [f"{before}，{phrase}，{after}" for before, after in SURROUNDINGS]

    def scorer(table):
        return np.where(np.isin(table["word"], finds), 1, np.nan)

    return set(hot(now, history="昨天" * 100, scorer=scorer, threshold=0, top=20, **options).words)


@pytest.mark.parametrize(
    ("phrase", "finds", "expected"),
    [
        ("因为，我们，这些，已经，熊猫", [], {"熊猫"}),
        ("怎样挑选西瓜", ["怎样挑选西瓜"], {"挑选", "西瓜"}),
        ("本场演唱会", ["本场演唱会"], {"演唱会"}),
        ("和演唱会", ["和演唱会"], {"演唱会"}),
        ("《怎样挑选西瓜》", ["怎样挑选西瓜"], {"怎样挑选西瓜"}),
        ("Zephyr 14 Pro", [], {"Zephyr"}),
        ("618 家电促销", ["家电促销"], {"家电", "促销"}),
        ("2024，500ml", [], set()),
    ],
)
def test_kinds(phrase, finds, expected):
    assert listed(phrase, *finds) == expected


@pytest.mark.parametrize(
    ("phrase", "copies", "cued", "uncued"),
    [
        ("寂静海岸", 6, {"寂静海岸"}, {"寂静", "海岸"}),
        ("寂静海岸", 3, {"寂静", "海岸"}, {"寂静", "海岸"}),
        ("《寂静海岸 2》", 3, {"寂静海岸"}, {"寂静", "海岸"}),
        ("专家指出", 6, {"专家", "指出"}, {"专家", "指出"}),
    ],
    ids=["inseparable", "too rare", "a title", "a clause"],
)
def test_names_that_the_scorer_misses_come_out_whole_unless_a_threshold_is_given(phrase, copies, cued, uncued):
    now = [f"{before}，{phrase}，{after}" for before, after in SURROUNDINGS[:copies]]
    doubter = Scorer("doubter", "", lambda table: np.zeros(len(table)), threshold=1)
    options = {"history": "昨天" * 100, "scorer": doubter, "top": 20, "no_filter": "cut_short"}
    assert set(hot(now, **options).words) == cued
    assert set(hot(now, threshold=1, **options).words) == uncued


def test_an_accepted_phrase_stays_whole(save):
    assert listed("怎样挑选西瓜", labels=save("labels.tsv", "怎样挑选西瓜\t1\n")) == {"怎样挑选西瓜"}


@pytest.mark.parametrize("label", ["我们的AI", "我们的ai"])
def test_an_accepted_phrase_stays_whole_in_any_letter_case(label):
    assert listed("我们的AI", labels={label}) == {"我们的AI"}


@pytest.mark.parametrize(
    ("short", "long", "rise", "kept"),
    [
        ("云栖", "云栖夜市", 90, "云栖夜市"),
        ("暴雨", "暴雨预警", 50, "暴雨"),
        ("夜市", "云栖夜市", 50, "云栖夜市"),
        ("夜市", "云栖夜市", 20, "夜市"),
        ("ai", "openai", 90, "ai openai"),
    ],
)
def test_a_longer_word_replaces_one_whose_rise_it_explains(short, long, rise, kept):
    rows = without_fragments([short, long], np.array([100, rise]), np.array([False, True]))
    assert [(short, long)[row] for row in rows] == kept.split()


def test_a_real_weeks_names_come_out_whole(data):
    path = data / "corpora" / "questions-by-day.jsonl.gz"
    words = hot(path, column="text", time_column="date", end="2022-12-11", top=20).words
    assert {"摩洛哥", "奥密克戎", "风吹半夏"} <= set(words)


@pytest.mark.parametrize(
    ("headlines", "fragment"),
    [
        ("大年初一票房 大年初二回娘家 大年初三习俗 今天大年初四 大年初五迎财神 大年初六返程 大年初八开工", "大年初"),
        ("女排3比0日本 国乒3比0德国 主队3比0晋级 客队以3比0取胜 马龙3比0横扫 国羽3比0丹麦", "3比0"),
        ("国乒4比2战胜日本队 女排以4比2拿下首胜 最终比分是4比2 湖人4比2淘汰勇士 他们4比2晋级 客队4比2逆转", "4比2"),
        ("我想买个平板 想买个耳机送人 最近想买个相机 也想买个冰箱", "想买个"),
        ("男子5000米接力 女子3000米接力决赛 5000米接力夺金 谈2000米接力 100米接力铜牌 400米接力摔倒", "米接力"),
        ("李明远周小薇夺冠 李明远周小薇同框 恭喜李明远周小薇 偶遇李明远周小薇 为李明远周小薇加油", "李明远周小薇"),
        ("高启明被抓 高启盛回家 高启兰哭了 我看高启东 高启泰的结局", "高启"),
    ],
)
def test_a_fragment_of_headlines_is_neither_listed_nor_written(records, headlines, fragment):
    more = [{"date": "2024-03-20", "text": text} for text in headlines.split()]
    result = hot([*records, *more], column="text", time_column="date", top=50)
    assert "云栖夜市" in result.entries.frequencies
    assert fragment not in result and fragment not in result.entries.frequencies


@pytest.mark.parametrize(
    ("word", "kept"), [("4比2", False), ("国乒4比", False), ("比2险胜", False), ("芭比娃娃", True)]
)
def test_a_score_is_a_numeral(word, kept):
    result = discover(f"看{word}了", no_refiner="tagger")
    assert numerals.keep(Table.of_words(result.run, [word])).tolist() == [kept]


def test_a_festival_is_hot_in_its_own_week_despite_its_run_up(data):
    path = data / "corpora" / "questions-by-day.jsonl.gz"
    assert hot(path, column="text", time_column="date", end="2022-11-11")["双十一"].found
