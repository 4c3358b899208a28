import gzip
from collections import Counter

import pytest

from jieba_newword import NewwordError, Reader
from jieba_newword.plugin.registry import Registry
from jieba_newword.reading import parts
from jieba_newword.reading.records import Division, ReadOptions
from jieba_newword.reading.sources import find_sources

TEXT = "".join(f"第{number}行，{'今天的天气很好' * (number % 9 * 5)}\n" for number in range(60)) + "最后一行没有换行"


def divided(path, monkeypatch, size=100, **options):
    monkeypatch.setattr(parts, "PART_BYTES", size)
    (source,) = find_sources(path, ReadOptions(**options), Registry().all(Reader), (), Counter())
    return parts.divide(source)


def text_of(sources):
    return "".join(record.text for source in sources for record in source.records(Counter()))


@pytest.mark.parametrize(
    ("encoding", "line_end", "size"), [("utf-8", "\n", 97), ("utf-8-sig", "\r\n", 11), ("gbk", "\n", 64)]
)
def test_the_parts_hold_each_line_once(save, monkeypatch, encoding, line_end, size):
    sources = divided(save("big.txt", TEXT.replace("\n", line_end).encode(encoding)), monkeypatch, size)
    assert len(sources) > 50
    assert text_of(sources) == TEXT


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", TEXT.encode("utf-16")),
        ("a.txt", gzip.compress(TEXT.encode())),
        ("a.csv", TEXT),
        ("a", f'["{TEXT}"]'),
        ("a", f"<html>{TEXT}"),
    ],
)
def test_what_cannot_be_cut_at_any_line_end_stays_whole(save, monkeypatch, name, content):
    assert len(divided(save(name, content), monkeypatch, 50)) == 1


def test_a_bad_byte_is_reported_with_its_line_in_the_whole_file(save, monkeypatch):
    content = f"{TEXT}\n{TEXT}\n".encode() + b"\xff\n"
    with pytest.raises(NewwordError, match="line 123: the file is damaged"):
        text_of(divided(save("big.txt", content), monkeypatch, 4000))


def test_each_part_skips_and_counts_its_own_bad_bytes(save, monkeypatch):
    content = f"{TEXT}\n".encode() + b"\xff" + TEXT.encode() + b"\xff"
    tally = Counter()
    sources = divided(save("big.txt", content), monkeypatch, 4000, skip_bad_bytes=True)
    assert "".join(record.text for source in sources for record in source.records(tally)) == f"{TEXT}\n{TEXT}"
    assert tally == {"bad bytes skipped": 2}


def test_a_divided_file_in_a_folder_is_still_one_document(save, monkeypatch):
    sources = divided(save("big.txt", TEXT).parent, monkeypatch, 4000)
    first, *rest = (record.division for source in sources for record in source.records(Counter()))
    assert (first, set(rest)) == (Division.WHOLE, {Division.CONTINUED})
