from datetime import date, datetime, timezone

import pytest

from jieba_newword import NewwordError
from jieba_newword.reading.dates import parse_day


@pytest.mark.parametrize(
    "value",
    [
        *("2023-03-05", " 2023/3/5 ", "2023.3.5", "2023年3月5日", "２０２３年３月５日", "20230305", 20230305),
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
    "value", ["昨天", "2023-02-30", "23/3/5", "2023-03", "2023-03-051", 44990, "1.68E+12", "", True]
)
def test_other_values_are_not_dates(value):
    with pytest.raises(NewwordError, match="is not a date"):
        parse_day(value)
