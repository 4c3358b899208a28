from datetime import date, datetime, timezone

import pytest

from jieba_newword import NewwordError
from jieba_newword.reading import rows
from jieba_newword.reading.dates import parse_moment


def parse_day(value):
    return date.fromordinal(parse_moment(value).toordinal())


@pytest.mark.parametrize(
    "value",
    [
        *("2023-03-05", " 2023/3/5 ", "2023.3.5", "2023年3月5日", "２０２３年３月５日", "20230305", 20230305),
        *("20230305.0", 20230305.0),
        *("2023-03-05 23:59:59", "2023/3/5 9:05", "2023年3月5日 星期日 下午3点20分", "20230305235959", "5 Mar 2023"),
        *("2023-03-05T23:59:59.123+08:00", "2023-03-04T16:00:00Z", "2023-03-05T15:59Z", "2023-03-04 11:00 -0500"),
        *("2023/3/4 4:00 PM UTC", "Sat Mar 04 16:30:00 +0000 2023", "Sun, 05 Mar 2023 01:00:00 GMT", "March 5, 2023"),
        *(1677945600, 1678031999.5, "1677945600000", 1677945600000.0),
        *(date(2023, 3, 5), datetime(2023, 3, 5, 23), datetime(2023, 3, 4, 16, tzinfo=timezone.utc)),
    ],
)
def test_spellings_of_one_day_in_china(value):
    assert parse_day(value) == date(2023, 3, 5)


@pytest.mark.parametrize("value", ["25/03/2023", "3/25/2023 10:00", "25.03.2023"])
def test_a_year_may_come_last_if_the_rest_has_one_reading(value):
    assert parse_day(value) == date(2023, 3, 25)


@pytest.mark.parametrize("value", ["03/04/2023", "3.4.2023 10:00", "2023030512"])
def test_an_ambiguous_date_is_not_guessed(value):
    with pytest.raises(NewwordError, match="ambiguous"):
        parse_day(value)


@pytest.mark.parametrize(
    "value",
    [
        "昨天",
        "2023-02-30",
        "23/3/5",
        "2023-03",
        "2023-03-051",
        44990,
        "1.68E+12",
        "",
        True,
        "Mar 2023",
    ],
)
def test_other_values_are_not_dates(value):
    with pytest.raises(NewwordError, match="is not a date"):
        parse_day(value)


@pytest.mark.parametrize(
    ("value", "clock"),
    [
        ("2023-03-05 09:05:07", (9, 5, 7)),
        ("2023年3月5日 下午3点20分", (15, 20)),
        ("2023/3/5 上午12:30", (0, 30)),
        ("2023/3/5 中午11:30", (11, 30)),
        ("2023/3/5 3:20 PM", (15, 20)),
        ("2023-03-04T16:30:00Z", (0, 30)),
        ("2023-03-05 24:00", (23, 59, 59)),
        ("202303050905", (9, 5)),
        (1677945660, (0, 1)),
        ("Sun Mar 05 15:00:00 CST 2023", (15, 0)),
        ("Sat Mar 04 15:00:00 PST 2023", (7, 0)),
        ("Mar 5, 2023 3:00:00 PM", (15, 0)),
        ("March 5th, 2023 at 3:20pm", (15, 20)),
        ("周日, 05 Mar 2023 12:00:00 +0700 CST", (13, 0)),
        ("Sun Mar 05 12:00:00 IST 2023", (12, 0)),
        ("5 Mar 2023 12:00 Asia/Shanghai", (12, 0)),
        ("5 Mar 2023 12:10 AM", (0, 10)),
        ("05-Mar-2023 09:05", (9, 5)),
        ("05/Mar/2023:09:05:07 +0800", (9, 5, 7)),
        ("Sun Mar 05 2023 09:05:07 GMT+0900 (日本标准时间)", (8, 5, 7)),
        ("Sunday, 5 March 2023 01:00:00 -0000", (9, 0)),
    ],
)
def test_a_time_of_day_is_kept(value, clock):
    assert parse_moment(value) == datetime(2023, 3, 5, *clock)


@pytest.mark.parametrize("value", ["2023-03-05", "5 Mar 2023", 20230305])
def test_a_bare_day_gains_no_time(value):
    assert type(parse_moment(value)) is date


def days(read, *cells):
    posts = [{"date": cell, "text": f"第{number}条"} for number, cell in enumerate(cells)]
    records = read.records(posts, "text", time_column="date")
    assert [record.text for record in records] == [post["text"] for post in posts]
    return [record.day for record in records]


@pytest.mark.parametrize("sign", ["--", "—", "/", "无", "暂无", "未知", "#DIV/0!", "1900/1/0", "1900-01-00 00:00:00"])
def test_a_placeholder_is_no_date(read, sign):
    assert days(read, sign, "2023-03-05") == [None, date(2023, 3, 5)]


@pytest.mark.parametrize("zero", ["0000-00-00", "0000-00-00 00:00:00", "0", 0, 0.0, "0000/00/00", "00000000"])
def test_a_date_of_zeros_is_no_date(read, zero):
    assert days(read, zero, "2023-03-05") == [None, date(2023, 3, 5)]
    assert read.tally == {"rows without a date": 1}


@pytest.mark.parametrize("held_bytes", [1, 10**6])
def test_other_rows_settle_whether_the_day_comes_first(read, monkeypatch, held_bytes):
    monkeypatch.setattr(rows, "HELD_BYTES", held_bytes)
    april = [date(2023, 4, 3), None, date(2023, 4, 4), date(2023, 4, 25), date(2023, 4, 5)]
    assert days(read, "03/04/2023", "", "04/04/2023", "25/04/2023", "05/04/2023") == april
    assert days(read, "04/03/2023", "", "04/04/2023", "04/25/2023", "04/05/2023") == april


@pytest.mark.parametrize(
    ("cells", "row"),
    [
        (["04/04/2023", "03/04/2023", "05/04/2023"], 2),
        (["25/04/2023", "03/04/2023", "04/26/2023"], 3),
        (["25/04/2023", "04/26/2023", "03/04/2023"], 3),
    ],
)
def test_a_column_that_settles_nothing_or_both_is_refused(read, cells, row):
    with pytest.raises(NewwordError, match=f"row {row}: .*ambiguous"):
        days(read, *cells)
