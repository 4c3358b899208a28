from datetime import datetime

import pytest
from samples import parquet

from jieba_newword import Division, NewwordError, Record


def test_parquet_has_columns_dates_and_keys(read, save):
    moment = datetime(2023, 3, 5, 9)
    path = save("a.parquet", parquet(Date=[moment, None], id=[7, 8], user=[{"name": "小王"}, {"name": "小李"}]))
    assert read.full(path, "text", time_column="date", id_column="id") == [
        Record("露营装备", moment, Division.WHOLE, "7"),
        Record("围炉煮茶", None, Division.WHOLE, "8"),
    ]
    assert read(path, "user.name") == ["小王", "小李"]
    with pytest.raises(NewwordError, match="no column 'body': choose from 'text', 'Date'"):
        read(path, "body")


def test_parquet_strings_may_be_bare_bytes(read, save):
    path = save("a.parquet", parquet(body=["冲锋衣".encode(), b"\xff"], date=[b"2023-03-05"] * 2, id=[b"a", b"b"]))
    first, second = read.full(path, "body", time_column="date", id_column="id")
    assert (first.text, first.day.isoformat(), first.key, second.text) == ("冲锋衣", "2023-03-05", "a", "")
    assert read.tally == {"binary cells skipped that are not UTF-8": 1}
