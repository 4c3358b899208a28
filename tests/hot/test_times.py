"""Hours, and walks whose cost follows the data."""

from datetime import date, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given, strategies as st

from jieba_newword import NewwordError, hot
from jieba_newword.trends.periods import Period, _steps_with_text

DATED = {"column": "text", "time_column": "date"}


@pytest.fixture(scope="module")
def timed(records):
    """The sample's first weeks, a text every 20 minutes from midnight on 1 March, and a panda from 10:00 on 2 March."""
    start = datetime(2024, 3, 1)
    rows = [{"date": start + timedelta(minutes=20 * n), "text": row["text"]} for n, row in enumerate(records[:108])]
    return rows + [{"date": f"2024-03-02 10:{n}0", "text": f"{n}只熊猫。"} for n in range(6)]


def test_a_window_of_hours_ends_with_the_last_hour_of_the_data(timed):
    result = hot(timed, window="6h", **DATED)
    assert result.details["window"] == "2024-03-02T06:00 to 2024-03-02T11:59"
    assert (result[0].word, result[0].count, result[0].first_seen) == ("熊猫", 6, "2024-03-02T10:00")
    assert result[0].series == [0] * 34 + [6, 0]
    assert result.details["series_labels"][result.details["window_start"]] == "2024-03-02T06:00"
    assert list(hot(timed, window=timedelta(hours=6), **DATED)) == list(result)


@pytest.mark.parametrize("window", ["6h", "1d"])
def test_a_window_stops_short_of_the_time_that_ends_it(timed, window):
    assert hot(timed, window=window, end="2024-03-02 10:40", top=9, **DATED)["熊猫"].count == 4


def test_midnight_that_is_written_out_ends_the_day_before(records):
    rows = [{"date": f"{row['date']} 08:00", "text": row["text"]} for row in records]
    assert hot(rows, end="2024-03-24 00:00", **DATED).details["window"] == "2024-03-17 to 2024-03-23"
    assert hot(rows, end=datetime(2024, 3, 24), **DATED).details["window"] == "2024-03-18 to 2024-03-24"


def test_every_hour(timed):
    result = hot(timed, every="1h", **DATED)
    assert [row.period for row in result if row.word == "熊猫"] == ["2024-03-02T10:00/2024-03-02T10:59"]
    assert (result.details["periods"], result.details["empty_periods"]) == (35, 0)


@pytest.mark.parametrize("stray", ["1970-01-01", "0001-01-01"])
def test_a_stray_date_adds_one_point_and_no_period(records, stray):
    usual = hot(records, every="7d", **DATED)
    result = hot([*records, {"date": stray, "text": "很久以前"}], every="7d", **DATED)
    assert [(row.period, row.word, row.series[1:]) for row in result] == [(r.period, r.word, r.series) for r in usual]
    assert result.details["periods"] == usual.details["periods"]
    assert result.details["longest_gap"] == [stray, "2024-02-26"]


def test_the_command_says_when_the_window_outlasts_the_data(command, posts):
    said = [
        command("hot", posts, "--column", "text", "--time-column", "date", "--end", end).stderr
        for end in ("2024-03-24", "2024-03-25")
    ]
    assert ["after the last text, of 2024-03-24" in summary for summary in said] == [False, True]


def test_the_command_says_what_it_skipped(command, posts, save):
    stray = save("stray.csv", "date,text\n0001-01-01,很久以前\n")
    said = command("hot", posts, stray, "--column", "text", "--time-column", "date", "--every", "7d").stderr
    assert "Skipped 105,5" in said and "between 0001-01-01 and 2024-02-26" in said


def test_a_long_series_is_merged_and_loses_nothing(posts, monkeypatch):
    monkeypatch.setattr("jieba_newword.trends.series.MOST_POINTS", 6)
    result = hot(posts, **DATED)
    assert len(result[0].series) <= 7
    assert sum(result["暴雨"].series[result.details["window_start"] :]) == result["暴雨"].count
    assert sum(result["暴雨"].series) == 10


def test_each_periods_examples_are_its_own(records):
    start = date(2024, 2, 26)
    more = [{"date": start + timedelta(n // 2 * 7 // 3), "text": f"第{n}只熊猫。"} for n in range(24)]
    result = hot([*records, *more], every="7d", top=50, trend_scorer=lambda table: table["count"], **DATED)
    assert sum(row.word == "熊猫" for row in result) == 3
    for row in result:
        first, last = row.period.split("/")
        assert first <= row.example_date <= last
        assert any(str(r["date"]) == row.example_date and row.example in r["text"] for r in [*records, *more])


@given(st.sets(st.integers(0, 120)), st.integers(1, 15), st.integers(1, 15))
def test_the_windows_with_text_are_those_that_a_walk_would_find(times, window, step):
    last = Period(0, 100 - window, 100)
    walked = [steps for steps in range(101) if any(last.start <= time + steps * step < last.stop for time in times)]
    assert _steps_with_text(np.array(sorted(times), np.int64), last, step) == walked[::-1]


def test_a_period_leaves_no_scratch_behind(timed, tmp_path, monkeypatch):
    monkeypatch.setattr("jieba_newword.runtime.scratch.ROOM", 0)

    def scratch_after(every):
        with hot(timed, window="6h", every=every, workdir=tmp_path, **DATED):
            return sum(path.stat().st_size for path in tmp_path.rglob("*") if path.is_file())

    assert 0 < scratch_after("1h") < 1.5 * scratch_after("12h")


def test_a_stray_later_date_is_named_with_the_last_real_one(records):
    assert hot(records, **DATED).details["longest_gap"] is None
    result = hot([*records, {"date": "2024-04-24", "text": "天气很好\n" * 30}], **DATED)
    assert result.details["longest_gap"] == ["2024-03-24", "2024-04-24"]
    strays = [{"date": f"2024-0{month}-24", "text": text} for month, text in ((4, "天气很好"), (5, "雨很大"))]
    assert hot([*records, *strays], **DATED).details["longest_gap"] == ["2024-03-24", "2024-04-24"]
    with pytest.raises(NewwordError, match="nothing between 2024-03-24 and 2042-03-24"):
        hot([*records, {"date": "2042-03-24", "text": "天气很好"}], **DATED)


def test_the_baseline_is_named_from_where_the_data_starts(records):
    assert hot(records, **DATED).details["baseline"] == "2024-02-26 to 2024-03-17"


def test_a_holiday_is_no_wrong_date(records):
    working = [record for record in records if not "2024-03-12" <= record["date"] <= "2024-03-20"]
    assert hot(working, **DATED).details["longest_gap"] is None
