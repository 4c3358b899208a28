import math
import re
from datetime import date, timedelta
from itertools import permutations

import pandas
import pytest

from jieba_newword import NewwordError, Scorer, discover, hot

DATED = {"column": "text", "time_column": "date"}
FIRST_DAY = "2024-03-18"


def size(texts):
    return sum(len(re.findall(r"\w", text)) for text in texts)


def test_new_known_and_latin_words_are_hot(hot_with):
    marks = {word: (row.new, row.new_to_period) for word, row in hot_with().items()}
    assert next(iter(marks)) == "云栖夜市"
    assert marks["云栖夜市"] == marks["NoteMate"] == marks["楚南栀"] == (True, True)
    assert marks["樱花"] == (False, True)
    assert marks["暴雨"] == (False, False)


def test_a_rows_figures(records, hot_with):
    before = {record["text"] for record in records if record["date"] < FIRST_DAY}
    now = {record["text"] for record in records} - before
    total, row = size(before) + size(now), hot_with()["暴雨"]
    assert (row.count, row.baseline_count) == (9, 1)
    assert row.ratio == pytest.approx((9 / size(now) + 1 / total) / (1 / size(before) + 1 / total))
    assert row.score == pytest.approx(
        2 * (9 * math.log(9 / (10 * size(now) / total)) + math.log(1 / (10 * size(before) / total)))
    )
    assert row.first_seen == min(record["date"] for record in records if "暴雨" in record["text"])
    assert row.example in now and "暴雨" in row.example
    assert 0 < row.importance < hot_with()["云栖夜市"].importance == 1


def test_the_series_has_each_days_count(posts, records):
    result = hot(posts, baseline="1w", **DATED)
    days = result.details["series_labels"]
    assert (days[0], days[result.details["window_start"]], days[-1]) == ("2024-03-11", FIRST_DAY, "2024-03-24")
    expected = [sum(record["text"].count("云栖夜市") for record in records if record["date"] == day) for day in days]
    assert next(iter(result)).series == expected


@pytest.mark.parametrize(
    ("day", "counts"),
    [("2024-03-23", (3, 0)), ("2024-03-22", (6, 0)), ("2024-03-20", (6, 0)), ("2024-03-19", (3, 3)),
     ("2024-03-18", (3, 3)), ("2024-03-17", (3, 0))],
)  # fmt: skip
def test_the_window_includes_its_end_and_the_baseline_adjoins_it(records, day, counts):
    more = [
        {"date": when, "text": f"{text}熊猫{n}"} for when, text in ((day, "看"), ("2024-03-21", "画")) for n in "123"
    ]
    options = {"end": date(2024, 3, 22), "window": "3d", "baseline": timedelta(2), "top": 1000, "threshold": 2}
    result = hot([*records, *more], trend_scorer=lambda table: table["count"], **options, **DATED)
    row = next(row for row in result if row.word == "熊猫")
    assert (row.count, row.baseline_count, row.first_seen) == (*counts, min(day, "2024-03-21"))


def test_dates_in_any_style_and_frames(records, posts):
    styles = ["{0.year}/{0.month}/{0.day}", "{0.year}年{0.month}月{0.day}日", "{0}T10:00:00+08:00", "{1}", "{1}000"]
    restyled = []
    for number, record in enumerate(records):
        day = date.fromisoformat(record["date"])
        restyled.append(record | {"date": styles[number % 5].format(day, (day - date(1970, 1, 1)).days * 86400)})
    expected = list(hot(posts, **DATED))
    assert list(hot(restyled, **DATED)) == expected
    assert list(hot(pandas.read_csv(posts, parse_dates=["date"]), **DATED)) == expected


def test_only_new_comes_before_top(hot_with):
    expected = [word for word, row in hot_with().items() if not row.baseline_count]
    assert list(hot_with(only_new=True, top=len(expected))) == expected
    assert "暴雨" not in expected


def test_top_lifts_the_default_threshold_but_not_a_given_one(hot_with):
    assert "地铁" in hot_with("地铁一", "地铁二", top=50).keys() - hot_with("地铁一", "地铁二").keys()
    assert list(hot_with(top=50, trend_threshold=20)) == ["云栖夜市"]


def test_a_repost_counts_once_on_its_first_day(records):
    reposts = [{"date": f"2024-03-{day}", "text": "云栖夜市见"} for day in range(24, 15, -1)]
    row = next(iter(hot([*records, *reposts], **DATED)))
    assert (row.word, row.count, row.baseline_count, row.first_seen) == ("云栖夜市", 14, 1, "2024-03-16")


def test_one_text_cannot_make_a_word_hot(hot_with):
    assert "熊猫" not in hot_with("熊猫，" * 50)


def test_cases_and_scripts_count_together(hot_with):
    rows = hot_with("装了notemate", "NoteMatePlus是别的", "櫻花真美", "见 https://example.com/NoteMate")
    assert (rows["NoteMate"].count, rows["樱花"].count) == (7, 7)
    assert not {"notemate", "櫻花"} & rows.keys()


def test_no_word_is_listed_beside_its_fragment(hot_with):
    words = hot_with(*(f"{verb}夜市{noun}" for verb, noun in zip("逛去爱找", "啦吧呀咯", strict=True)), top=100)
    assert "云栖夜市" in words
    assert not [(short, long) for short, long in permutations(words, 2) if short in long]


def test_every_gives_each_period_its_own_list(posts):
    walked = hot(posts, every="7d", top=3, **DATED)
    expected = [
        (f"2024-03-{last - 6:02}/2024-03-{last}", row.word, row.score, row.first_seen)
        for last in (10, 17, 24)
        for row in hot(posts, end=f"2024-03-{last}", top=3, **DATED)
    ]
    assert [(row.period, row.word, row.score, row.first_seen) for row in walked] == expected
    assert {len(row.series) for row in walked} == {len(walked.details["series_labels"])} == {28}


def test_every_counts_the_periods_that_it_skips(records):
    kept = [record for record in records if not "2024-03-04" <= record["date"] <= "2024-03-10"]
    details = hot(kept, every="1w", **DATED).details
    assert (details["periods"], details["empty_periods"]) == (2, 1)


def test_history_stands_in_for_dates(records, hot_with):
    now, before = ([r["text"] for r in records if (r["date"] >= FIRST_DAY) == late] for late in (True, False))
    rows = list(hot([*now, *before[:20]], history=before))
    assert [(row.word, row.score, row.series, row.first_seen) for row in rows] == [
        (word, row.score, [row.baseline_count, row.count], "") for word, row in hot_with().items()
    ]


def test_the_trend_scorer_is_swapped_by_function_or_by_name(hot_with):
    def growth(table):
        return table["count"] - table["baseline_count"]

    plugin = Scorer("growth", "the gain", growth, ("count", "baseline_count"), threshold=8)
    rows = hot_with(trend_scorer="growth", plugins=plugin)
    assert (rows["云栖夜市"].score, rows["暴雨"].score) == (14, 8) and "樱花" not in rows
    assert hot_with(trend_scorer=growth, trend_threshold=8) == rows


def test_a_trend_scorer_cannot_discover():
    with pytest.raises(NewwordError, match='use `trend_scorer="trend"`'):
        discover("文本", scorer="trend")


def test_a_daily_update_keeps_words_hot_and_adds_them_once(hot_with, tmp_path):
    path = tmp_path / "userdict.txt"
    first, written = hot_with(update=path), path.read_bytes()
    second = hot_with(update=path)
    assert [line.split()[0] for line in written.decode().splitlines()] == [
        word for word, row in first.items() if row.new and not word.isascii()
    ]
    assert path.read_bytes() == written
    assert list(second) == list(first) and not second["云栖夜市"].new


def test_blocked_words_are_never_hot(hot_with, save):
    assert hot_with().keys() - hot_with(block=save("block.txt", "暴雨\nNoteMate\n")).keys() == {"暴雨", "NoteMate"}


def test_a_window_without_words_lists_nothing():
    assert hot("的", history="昨天的文本").words == []


def test_shards_and_jobs_change_no_count(posts, monkeypatch):
    def figures(result):
        return [(row.word, row.score, row.series, row.first_seen) for row in result]

    whole = sorted(figures(hot(posts, jobs=1, **DATED)))
    monkeypatch.setattr("jieba_newword.corpus.sharding.SHARD_CHARACTERS", 600)
    assert sorted(figures(hot(posts, jobs=2, **DATED))) == whole


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"end": "2025-01-07"}, "window, 2025-01-01 to 2025-01-07, is empty: the data runs from 2024-02-26 to 2024-03"),
        ({"end": "2020-01-07", "every": "7d"}, "window, 2020-01-01 to 2020-01-07, is empty"),
        ({"window": "4w"}, "baseline, 2024-01-01 to 2024-02-25, is empty: the data runs from 2024-02-26 to 2024-03-24"),
        ({"end": "03/04/2024"}, "`end`: the date '03/04/2024' is ambiguous"),
        ({"window": "90m"}, "`window` takes whole hours, days or weeks"),
        ({"window": "12h"}, "the data has dates but no times of day"),
        ({"every": 0}, "`every` takes whole hours, days or weeks"),
        ({"time_column": "day"}, "has no column 'day'"),
        ({"time_column": None}, "no text has a date: name the column of dates with `time_column`"),
        ({"history": "旧文本"}, "leave out either it or `time_column`"),
        ({"trend_threshold": "5"}, "takes a number"),
        ({"trend_scorer": "nope"}, "there is no scorer 'nope'"),
        ({"trend_scorer": Scorer("mine", "", len, ("speed",))}, "needs the column 'speed'"),
    ],
)
def test_bad_options_name_the_cause(posts, options, message):
    with pytest.raises(NewwordError, match=message):
        hot(posts, **DATED | options)


def test_bad_data_names_the_cause():
    with pytest.raises(NewwordError, match="row 2: the date '03/04/2023' is ambiguous"):
        hot([{"date": day, "text": "文本"} for day in ("2023-03-01", "03/04/2023")], **DATED)
    with pytest.raises(NewwordError, match="has only reposts of earlier texts"):
        hot([{"date": day, "text": "文本"} for day in ("2023-03-01", "2023-04-01")], **DATED)
    with pytest.raises(NewwordError, match="all of the input is also in the `history`"):
        hot("文本", history="文本")
    with pytest.raises(NewwordError, match="the `history` has no text"):
        hot("文本", history=[])
    with pytest.raises(NewwordError, match="the `history` has no text"):
        hot("文本", history="")
    with pytest.raises(NewwordError, match="the input has no text"):
        hot("", history="文本")
