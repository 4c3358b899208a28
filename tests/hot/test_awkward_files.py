"""Small files from the outside data, each of which once went wrong."""

import pytest

from jieba_newword import hot, keywords

DATED = {"column": "text", "time_column": "date"}


@pytest.fixture(scope="module")
def files(data):
    return data / "files" / "awkward"


def test_a_query_that_many_typed_is_first(files):
    assert hot(files / "searchlog.csv", **DATED)[0].word == "硅谷银行"


def test_an_advert_that_differs_only_in_its_link_is_not_hot(files):
    lines = (files / "reposts_url_only.csv").read_text(encoding="utf-8").splitlines()
    advert = next(line for line in lines if "http" in line)
    words = hot(files / "reposts_url_only.csv", top=8, **DATED).words
    assert len(words) == 8 and not [word for word in words if word in advert]


def test_a_zero_date_is_no_date(files):
    assert hot(files / "mysql_zero_date.csv", **DATED).run.tally["rows without a date"] == 1


def test_a_blocked_name_leaves_no_piece(files, posts):
    assert not [word for word in hot(posts, block=files / "block_name.txt", top=100, **DATED).words if "楚南" in word]


def test_a_known_word_with_a_hyphen_is_a_keyword(files):
    assert keywords(files / "router.txt", known=files / "wifi.dict")[0].word == "Wi-Fi"
