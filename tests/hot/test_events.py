"""Events, trends, and the words that a user blocks."""

from datetime import date, timedelta

import pytest

from jieba_newword import Scorer, hot

DATED = {"column": "text", "time_column": "date"}
ASIDES = [
    "真的吗",
    "好啊",
    "怎么了",
    "太好了",
    "为什么",
    "是这样",
    "不会吧",
    "可以的",
    "没想到",
    "那好吧",
    "原来如此",
    "哎呀",
]


def texts(words, count, first=0):
    return [f"{words}，{aside}。" for aside in ASIDES[first : first + count]]


def test_words_that_rise_in_the_same_texts_are_one_event(hot_with):
    rows = hot_with(*texts("火山，岩浆", 6), *texts("火山", 2, 6), *texts("熊猫", 6), "熊猫看火山")
    assert [rows[word].event for word in ("火山", "岩浆", "熊猫")] == ["火山", "火山", "熊猫"]
    assert "岩浆" in rows["火山"].example


def test_the_terminal_gives_an_event_one_row(records, tmp_path):
    more = [{"date": "2024-03-20", "text": text} for text in (*texts("火山，岩浆", 6), *texts("火山", 2, 6))]
    result = hot([*records, *more], **DATED)
    result.save(tmp_path / "table", format="table")
    rows = (tmp_path / "table").read_text(encoding="utf-8").splitlines()[1:]
    assert [row.split()[0] for row in rows] == list(dict.fromkeys(result.columns["event"]))
    assert "岩浆" in result and "+ 岩浆  火山，岩浆" in next(row for row in rows if row.startswith("火山"))


def test_a_daily_job_sees_a_word_arrive_rise_and_fade(records):
    days = {"2024-03-20": texts("熊猫", 4), "2024-03-21": texts("熊猫", 7, 4), "2024-03-22": texts("熊猫", 1, 11)}
    rows = [*records, *({"date": day, "text": text} for day in days for text in days[day])]
    assert [hot(rows, end=day, top=50, **DATED)["熊猫"].trend for day in days] == ["new", "rising", "fading"]
    walked = hot(rows, window="7d", every="1d", end="2024-03-22", top=50, **DATED)
    assert [row.trend for row in walked if row.word == "熊猫"] == ["new", "rising", "fading"]


def test_a_short_window_has_no_word_that_only_two_texts_hold(hot_with):
    options = {"window": "1d", "end": "2024-03-20", "top": 100}
    more = [*texts("熊猫", 2), *texts("火山", 3, 2)]
    rows = hot_with(*more, **options)
    assert "火山" in rows and min(row.texts for row in rows.values()) == 3
    assert "熊猫" in hot_with(*more, no_filter="scarce", **options)
    assert "熊猫" in hot_with(*more, min_count=2, **options)


@pytest.mark.parametrize(
    ("written", "blocked", "pieces"),
    [
        ("硅谷银行", "硅谷银行", ("硅谷", "银行")),
        ("Zed银行", "zed银行", ("Zed", "银行")),
        ("硅谷銀行", "硅谷银行", ("硅谷", "銀行")),
    ],
)
def test_a_blocked_word_takes_its_occurrences_with_it(hot_with, written, blocked, pieces):
    for lists in ({"block": {blocked}}, {"labels": {blocked: False}}):
        rows = hot_with(*texts(written, 12), top=100, **lists)
        assert not [word for word in rows if any(piece in word for piece in pieces)]


def test_a_piece_of_a_blocked_word_keeps_its_other_occurrences(hot_with):
    rows = hot_with(*texts("硅谷银行", 6), *texts("去银行", 6, 6), block={"硅谷银行"}, top=50)
    assert rows["银行"].count == sum(rows["银行"].series[-7:]) == 6
    assert "硅谷" not in rows["银行"].example


def test_rejecting_a_fragment_spares_the_whole_word(hot_with):
    assert hot_with(labels={"楚南": False})["楚南栀"].count == 7


def test_a_cue_lists_a_word_but_only_discovery_writes_it(records):
    more = [{"date": "2024-03-20", "text": text} for text in texts("《怎样挑选西瓜》", 6)]
    picky = Scorer("picky", "finds one word", lambda table: table["word"] == "云栖夜市", threshold=1)
    result = hot([*records, *more], scorer=picky, **DATED)
    assert result["怎样挑选西瓜"].new and not result["怎样挑选西瓜"].found
    assert "云栖夜市" in result.entries.frequencies and "怎样挑选西瓜" not in result.entries.frequencies


@pytest.mark.parametrize(("now", "usual"), [(12, 2), (6, 7)], ids=["still running", "halved"])
def test_a_burst_in_the_baseline_is_discounted_as_far_as_the_word_has_held_up(now, usual):
    weeks = [0] * 7 + [12, now]
    rows = [
        {
            "date": date(2024, 1, 1) + timedelta(weeks=week),
            "text": f"{'熊猫' if n < pandas else '今天'}，{week}，{n:02}。",
        }
        for week, pandas in enumerate(weeks)
        for n in range(20)
    ]
    row = hot(rows, top=9, **DATED)["熊猫"]
    assert (row.texts, row.baseline_texts, row.usual_texts) == (now, 12, pytest.approx(usual))


@pytest.mark.parametrize(
    ("hashtag", "name"), [("星澜科技暴雷", "星澜科技"), ("楚北辰官宣", "楚北辰"), ("青溪灯会", "青溪灯会")]
)
def test_a_name_that_stands_only_in_a_hashtag_is_hot(hot_with, hashtag, name):
    rows = hot_with(*(f"#{hashtag}# {aside}。" for aside in ASIDES))
    assert rows[name].count == len(ASIDES)
    assert not [word for word in rows if word != name and word in name]


def test_a_name_that_short_hashtags_share_is_hot_and_a_short_phrase_is_not(hot_with):
    hashtags = ("杨幂官宣", "杨幂生日", "杨幂红毯", "是真的吗", "3比0")
    rows = hot_with(*(f"#{hashtag}# {aside}{hashtag[-1]}。" for hashtag in hashtags for aside in ASIDES))
    assert "杨幂" in rows
    assert rows.keys().isdisjoint(hashtags)


def test_a_short_hashtag_stays_whole_without_the_tagger(hot_with):
    assert "一念关山" in hot_with(*(f"#一念关山# {aside}。" for aside in ASIDES), no_refiner="tagger")


def test_a_word_keeps_its_place_once_the_dictionary_has_it(tmp_path):
    now = [*texts("楚南栀", 6), *texts("歌手楚南栀", 6, first=6)]
    options = {"history": "昨天下雨。" * 100, "labels": {"楚南栀", "歌手楚南栀"}, "update": tmp_path / "own.txt"}
    assert [hot(now, top=9, **options).words for _ in range(2)] == [["楚南栀"], ["楚南栀"]]


@pytest.mark.parametrize(("head", "name"), [("T恤", "冰丝T恤"), ("茶姬", "霸王茶姬"), ("銀行", "雲棲銀行")])
def test_a_known_word_gives_way_to_the_name_that_it_ends(head, name):
    now = [*texts(head, 6), *texts(name, 6, first=6)]
    assert hot(now, history="昨天下雨。" * 100, labels={name}, known={"茶姬"}, top=9).words == [name]


def test_a_known_spelling_gets_no_entry():
    now = [*texts("雲棲靈犀", 7), *texts("云栖灵犀", 5)]
    found = hot(now, history="昨天下雨。" * 100, labels={"雲棲靈犀"}, known={"云栖灵犀"}, top=9)
    assert list(found.entries.frequencies) == ["雲棲靈犀"]


def test_the_dictionary_gets_a_hot_word_in_both_scripts(hot_with, tmp_path):
    own = tmp_path / "own.txt"
    rows = hot_with(*texts("云栖银行", 7), *texts("雲栖銀行", 5), labels={"云栖银行"}, update=own)
    assert rows["云栖银行"].count == 12
    assert {"云栖银行", "雲栖銀行"} <= set(own.read_text(encoding="utf-8").split())


def test_two_people_who_always_stand_together_are_one_event(hot_with):
    rows = hot_with(*texts("楚北辰林晚棠", 12))
    assert "楚北辰林晚棠" not in rows and rows["楚北辰"].event == rows["林晚棠"].event


def test_one_post_is_one_text_however_many_lines_it_has(hot_with):
    lines = ["今天去吃了酸菜鱼", "酸菜鱼的汤很鲜", "老板说酸菜鱼是招牌", "下次还点酸菜鱼", "朋友也爱吃酸菜鱼"]
    every_rise = {"trend_threshold": 0, "min_count": 2}
    assert hot_with(*lines, **every_rise)["酸菜鱼"].texts == 5
    assert hot_with("\n".join(lines), **every_rise)["酸菜鱼"].texts == 1


def test_words_on_different_lines_of_the_same_posts_are_one_event(hot_with):
    places = ("城东", "城西", "江边", "山下", "机场", "码头", "老街", "郊外")
    rows = hot_with(*(f"{place}下了冰雹\n{place}的天边挂着彩虹" for place in places), trend_threshold=5)
    assert rows["冰雹"].event == rows["彩虹"].event
